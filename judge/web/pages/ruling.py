"""A bundled ruling, fixture or note, with its outcome as run today."""

from judge.corpus import display, ids, loading
from judge.corpus.entry import Entry
from judge.inquiry.draft import Draft
from judge.report import film, markdown
from judge.rulebook import book
from judge.scenario.model import Scenario, Verb
from judge.web import addresses, article, rendering
from judge.web.article import Link, Part
from judge.web.exchange import Declined, Query, Reply
from judge.web.pages.answer import drawn


def ruling(query: Query) -> Reply:
    name = query.get("name")
    if not (entries := ids.find(name)):
        raise Declined(404, f'No ruling has the id "{name}".')
    entry = next((each for each in entries if each.id.casefold() == name.casefold()), entries[0])
    scenario, title = loading.load(entry), entry.title or entry.id
    sources = [Link(each.label, each.url, each.date) for each in entry.sources if each.url.startswith("http")]
    parts = [
        Part("Its other parts", links=article.ruling_links(each for each in entries if each is not entry)),
        Part("Cards", links=article.card_links(entry.cards)),
        Part("Deciding rules", links=article.rule_links((n, book.load().nearest(n).says) for n in entry.deciding)),
        Part("Where it was published", links=sources),
    ]
    if entry.is_note:
        readings = [f"Reading {n}: {words}" for n, words in enumerate(scenario.about.readings, 1)]
        standing = f"{entry.id} · {display.standing(entry)} · {entry.credit}"
        why = f"There is no board to run. {entry.note}"
        opening = Part(paragraphs=[standing, entry.question, entry.answer, entry.reason, *readings, why])
        return article.reply(query, title, [opening, *parts])
    parts.insert(0, Part(f"The answer to {entry.id}, in words", [entry.answer]))
    result = film.run(scenario)
    if query.form == "markdown":
        return rendering.markdown(f"{markdown.render(result)}\n\n{article.as_markdown('', parts)}")
    packed = addresses.pack(_source(entry, scenario))
    return rendering.html("answer", title=title, body=drawn(result, packed), parts=parts, s=packed, tab="Look up")


def _source(entry: Entry, scenario: Scenario) -> str:
    if own := loading.own_text(entry):
        return own
    draft = Draft.of(loading.document(entry))
    stops = any(step.verb is Verb.STOP for step in scenario.steps)
    return (draft.then("stop") if stops else draft).text()
