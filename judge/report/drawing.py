"""A picture of the table, in HTML. Every mark is a word, so none depends on colour."""

from judge.engine.objects import Zone
from judge.report.markup import Content, Html, tag
from judge.report.picture import OFF_BOARD, Picture, Piece


class Links:
    """Where the parts of an answer lead. In a file that stands alone, they lead nowhere."""

    def piece(self, piece: Piece) -> str | None:
        return None

    def rule(self, number: str) -> str | None:
        return None

    def add(self, player: str, place: str) -> str | None:
        """`place` is a battlefield, `base` or `hand`. With no player, it is the battlefield's own card."""
        return None


def board(picture: Picture, links: Links) -> Html:
    first, *others = players = picture.among(Zone.PLAYERS)
    chain = [_piece(each, links, each.player) for each in reversed(picture.among(Zone.CHAIN))]
    return tag(
        "div.board",
        tag("p.turn", picture.turn),
        tag("div.chain", _row("Chain, newest first", chain)) if chain else None,
        _side(picture, first, links),
        tag("div.fields", [_field(picture, each, players, links) for each in picture.among(Zone.BATTLEFIELDS)]),
        [_side(picture, player, links) for player in others],
    )


def _piece(piece: Piece, links: Links, *more: str) -> Html:
    href = links.piece(piece)
    marks = [f"{piece.damage} damage"] * bool(piece.damage) + [*piece.marks, *more]
    return tag(
        ("a" if href else "span") + ".piece" + ".exhausted" * ("exhausted" in marks),
        None if piece.might is None else [tag("b.might", piece.might, tag("small", " Might")), " "],
        tag("span", piece.name, [" ", tag("small", " · ".join(marks))] if marks else None),
        href=href,
        data_serial=piece.serial,
        data_sheet=bool(href),
    )


def _row(label: str, content: list[Html]) -> Content:
    return tag("div.row", tag("span.label", label), tag("div", content)) if content else None


def _adding(links: Links, player: str, place: str) -> list[Html]:
    href = links.add(player, place)
    return [tag("a.add", "+", href=href, aria_label=f"Add for {player}: {place}")] if href else []


def _heading(piece: Piece, links: Links, extra: Content = None) -> Html:
    href = links.piece(piece)
    name = f"{piece.name}: {piece.card}" if piece.card and piece.card != piece.name else piece.name
    title = tag("a" if href else "b", name, href=href, data_sheet=bool(href))
    return tag("p.heading", title, " ", tag("small", " · ".join(piece.marks)), extra, data_serial=piece.serial)


def _side(picture: Picture, player: Piece, links: Links) -> Html:
    def pieces(zone: Zone) -> list[Html]:
        found = picture.among(zone, player.name)
        unknown = sum(not each.subject for each in found)
        counted = [tag("span.piece", f"{unknown} unnamed")] if unknown else []
        return [_piece(each, links) for each in found if each.subject] + counted

    return tag(
        "div.side",
        _heading(player, links),
        _row("Legend", pieces(Zone.LEGEND)),
        _row("Base", pieces(Zone.BOARD) + _adding(links, player.name, "base") or [tag("small", "empty")]),
        [
            _row(zone.split()[0].title(), pieces(zone) + _adding(links, player.name, "hand") * (zone is Zone.HAND))
            for zone in OFF_BOARD
        ],
    )


def _field(picture: Picture, place: Piece, players: list[Piece], links: Links) -> Html:
    def there(player: str) -> list[Html]:
        found = [each for zone in (Zone.BOARD, Zone.FACEDOWN) for each in picture.among(zone, player, place.name)]
        return [_piece(each, links) for each in found] + _adding(links, player, place.name)

    choose, label = links.add("", place.name), f"Card for the battlefield {place.name}"
    return tag(
        "div.field",
        _heading(place, links, tag("a.small", "Card", href=choose, aria_label=label) if choose else None),
        [_row(player.name, there(player.name)) for player in players],
    )
