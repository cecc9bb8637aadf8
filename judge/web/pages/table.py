"""The table. Its whole state is the scenario in the address, and each tap is one command on that."""

from collections.abc import Callable
from typing import NamedTuple

from judge.engine.objects import Zone
from judge.engine.text import sentence
from judge.inquiry import placing, position
from judge.inquiry.draft import Draft
from judge.inquiry.replay import Refused
from judge.inquiry.session import Session, Undone
from judge.report import drawing, html, layout, picture
from judge.scenario.errors import InputError, NoAnswer
from judge.web import addresses, rendering
from judge.web.exchange import Query, Reply
from judge.web.pages.answer import SiteLinks

_MOST_OPTIONS = 200
_RECENT = 6


class TableLinks(SiteLinks):
    """Why is asked of the game as it stands, and additions are made to the scenario itself."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(addresses.pack(draft.then("stop").text()))
        self.open = addresses.pack(draft.text())

    def add(self, player: str, place: str) -> str:
        return addresses.to("/table/add", s=self.open, player=player, place=place)


class Notice(NamedTuple):
    text: str
    rules: list[tuple[str, str]]


def session_of(query: Query) -> Session:
    text = addresses.scenario_of(query)
    return Session.from_text(text) if text else Session()


def notice(error: Refused | InputError | NoAnswer) -> Notice:
    if isinstance(error, Refused):
        return Notice(f"{error} {error.hint}", error.rules[:1])
    text = f"{error.problem}. {error.hint}" if isinstance(error, InputError) else str(error)
    return Notice(text[:1].upper() + text[1:], [])


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 7):
        raise InputError(f'"{text}" is not a whole number')
    return int(text)


def table(query: Query) -> Reply:
    session, undone, problem = session_of(query), None, None
    if session.stopped:
        refusal = notice(session.stopped)
        problem = refusal._replace(text=f"{refusal.text} The table starts just before that step.")
    commands: dict[str, Callable[[str], object]] = {
        "play": session.play,
        "choose": lambda number: session.choose(whole_number(number)),
        "move": lambda to: session.play(f"{query.get('mover')} moves {', '.join(query.all('unit'))} to {to}"),
        "undo": lambda _: session.undo(),
        "set": lambda key: session.set(f"{key} {query.get('value')}"),
    }
    try:
        if query.get("move") and not query.all("unit"):
            raise InputError("no unit was ticked", hint="Tick those that move together.")
        if name := next((name for name in commands if query.get(name)), None):
            done = commands[name](query.get(name))
            undone = done if isinstance(done, Undone) else None
        elif query.get("remove"):
            session = placing.opened(position.without(session.draft, whole_number(query.get("remove"))))
    except (Refused, InputError, NoAnswer) as error:
        problem = notice(error)
    return _page(session, problem, undone)


def _page(session: Session, problem: Notice | None, undone: Undone | None) -> Reply:
    links, game = TableLinks(session.draft), session.game
    seen, decision = picture.take(game), session.decision
    options = None if decision else session.options()
    lines = layout.shown(session.trace, verbose=False)
    recent, mover = lines[-_RECENT:], game.name(game.state.turn_player)
    may_move = options and any(play.step.startswith(f"{mover} moves ") for play in options.plays)
    units = [each for each in seen.pieces.values() if each.might is not None and each.player == mover]
    waits = {"resolve": bool(game.chain), "resolve chain": len(game.chain) > 1}
    waits |= {"end showdown": bool(game.state.showdown), "settle": bool(game.chain or game.state.showdown)}
    return rendering.html(
        "table",
        s=links.open,
        stopped=links.packed,
        draft=session.draft,
        board=drawing.board(seen, links),
        problem=problem,
        undone=undone,
        decision=decision,
        most_options=_MOST_OPTIONS,
        options=options,
        waits=[step for step, useful in waits.items() if useful and not game.state.winner],
        movers=units if may_move and len(units) > 1 else [],
        mover=mover,
        places=["base", *(each.name for each in seen.among(Zone.BATTLEFIELDS))],
        steps=session.steps,
        recent=recent,
        rules=html.footnotes(dict(layout.footnotes(recent) + (options.rules if options else [])).items(), links),
        placed=position.placed(session.draft),
        citations=html.citations,
        sentence=sentence,
    )
