"""The answer to a scenario, and why one thing in it ended as it did."""

from judge.corpus import describing
from judge.engine.objects import Zone
from judge.engine.text import listing, sentence
from judge.inquiry import why as explaining
from judge.report import data, film, html, markdown
from judge.report.drawing import Links
from judge.report.layout import lay_out
from judge.report.markup import Html, joined, tag
from judge.report.picture import Piece
from judge.scenario import reader, runner
from judge.scenario.errors import InputError
from judge.scenario.model import Scenario
from judge.scenario.result import Result
from judge.web import addresses, article, limits, rendering
from judge.web.article import Part
from judge.web.exchange import Declined, Query, Reply, redirect

_MOST_EXPLANATIONS = 12
_FACTS = {
    "unit": {"": "Its fate", "might": "Might", "damage": "Damage", "trigger": "Triggers"},
    "player": {"": "Everything", "points": "Points", "drew": "Draws"},
    "other": {"": "Its fate", "trigger": "Triggers"},
}


class SiteLinks(Links):
    def __init__(self, packed: str) -> None:
        self.packed = packed

    def piece(self, piece: Piece) -> str | None:
        kind = "player" if piece.zone is Zone.PLAYERS else "other" if piece.might is None else "unit"
        address = addresses.to("/why", s=self.packed, subject=piece.subject, kind=kind, card=piece.card)
        return address if piece.subject else None

    def rule(self, number: str) -> str:
        return addresses.page("rule", number)


def only_scenario(text: str) -> Scenario:
    first, *others = reader.read_text(text)
    if others:
        raise InputError(f"there are {len(others) + 1} scenarios here", hint="The site runs one at a time.")
    return first


def whole(result: Result) -> Result:
    """Some of the outcomes would mislead, so a run that was cut short is refused."""
    if result.complete:
        return result
    decisions = listing([f"{player} decides {question}" for player, question in result.questions[:4]])
    raise Declined(
        422,
        f"There are too many ways for this to go: the site follows {limits.RUNS:,} at most. "
        f"State some of the open decisions, at the table or under `choices`: {decisions}.",
    )


def drawn(result: Result, packed: str, verbose: bool = False, opening: bool = True) -> Html:
    """`result` comes from `film.run`."""
    tools = tag(
        "p.tools",
        tag("a.button", "Change", href=addresses.to("/table", s=packed)),
        tag("a.button", "YAML", href=addresses.to("/yaml", s=packed)),
        tag("a.button", "Share link", href=addresses.to("/answer", s=packed), data_share=True),
        tag("a.button", "Save file", href=addresses.to("/answer", s=packed, file=1)),
    )
    layout = lay_out(result, verbose)
    return joined(html.opening(layout) if opening else None, html.account(result, layout, SiteLinks(packed), tools))


def answer(query: Query) -> Reply:
    text = addresses.scenario_of(query)
    if not text and query.form == "html":
        return redirect("/table")
    scenario, packed, verbose = only_scenario(text), addresses.pack(text), bool(query.get("verbose"))
    result = whole((film.run if query.form == "html" else runner.run)(scenario))
    if query.get("file") and query.form == "html":
        saved = (("content-disposition", 'attachment; filename="answer.html"'),)
        return Reply(html.render(result, verbose, board=True), headers=saved)
    rulings, link = describing.related_to(result), addresses.to("/answer", s=packed)
    if query.form == "json":
        return rendering.data(data.as_data(result) | {"related": [each.brief() for each in rulings], "link": link})
    parts = [Part("Related rulings", links=article.ruling_links(rulings))]
    if query.form == "markdown":
        return rendering.markdown(f"{markdown.render(result, verbose)}\n\n{article.as_markdown('', parts)}".strip())
    body, title = drawn(result, packed, verbose), scenario.about.title or "Answer"
    return rendering.html("answer", title=title, body=body, parts=parts, s=packed, verbose=verbose)


def why(query: Query) -> Reply:
    text = addresses.scenario_of(query)
    result, packed = whole(runner.run(only_scenario(text))), addresses.pack(text)
    subject, fact, kind, card = map(query.get, ("subject", "fact", "kind", "card"))
    found = explaining.explain(result, subject, fact)
    shown = found[:_MOST_EXPLANATIONS]
    facts = [
        (label, addresses.to("/why", s=packed, subject=subject, kind=kind, card=card, fact=each), each == fact)
        for each, label in _FACTS.get(kind, _FACTS["other"]).items()
    ]
    rules = html.footnotes(dict.fromkeys(rule for each in shown for rule in each.rules), SiteLinks(packed))
    return rendering.html(
        "why",
        subject=subject,
        card=card,
        facts=facts,
        explanations=shown,
        more=len(found) - len(shown),
        rules=rules,
        citations=html.citations,
        sentence=sentence,
        s=packed,
    )
