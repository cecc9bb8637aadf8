"""The box of `judge ask`."""

from judge import asking, corpus
from judge.corpus.entry import Entry
from judge.report import film, markdown
from judge.scenario import runner
from judge.web import addresses, article, rendering
from judge.web.article import Link, Part
from judge.web.exchange import Query, Reply
from judge.web.pages.answer import drawn

_RULES_SHOWN = 5


def ask(query: Query) -> Reply:
    question = query.get("ask") or query.get("q") or query.get("question")
    if not question.strip() and query.form == "html":
        return rendering.html("ask", question="", answer=None)
    answer = asking.answer(question)
    packed = addresses.pack(answer.scenario) if answer.scenario else ""
    if query.form == "json":
        return rendering.data(answer.as_data() | {"link": addresses.to("/answer", s=packed) if packed else None})
    choices = [Link(choice.card, addresses.to("/ask", q=choice.question)) for choice in answer.choices]
    parts = [] if choices else _pointers(answer)
    if query.form == "markdown":
        opening = [Part(paragraphs=[answer.headline], links=choices), Part("I read this as", answer.reading)]
        blocks = [article.as_markdown(question, opening), markdown.render(answer.result) if answer.result else ""]
        return rendering.markdown("\n\n".join(filter(None, [*blocks, article.as_markdown("", parts)])))
    body = drawn(film.run(answer.result.scenario), packed, opening=False) if answer.result else ""
    return rendering.html("ask", question=question, answer=answer, s=packed, choices=choices, body=body, parts=parts)


def _pointers(answer: asking.Answer) -> list[Part]:
    cards = Part("Cards", links=article.card_links(answer.cards))
    if answer.result:
        return [cards, Part("Related rulings", links=article.ruling_links(answer.rulings))]
    links = zip(article.ruling_links(answer.rulings), answer.rulings, strict=True)
    rulings = Part("Closest rulings", links=[link._replace(text=f"{link.text}. {_today(e)}") for link, e in links])
    rules = Part("Closest rules", links=article.rule_links(answer.statements[:_RULES_SHOWN]))
    return [rulings, rules, cards] if answer.kind == "ruling" else [rules, rulings, cards]


def _today(entry: Entry) -> str:
    if entry.is_note:
        return entry.answer
    outcomes = runner.run(corpus.scenario(entry.id)).outcomes
    return f"Run today: {' '.join(outcomes[0].summary) if len(outcomes) == 1 else 'it depends on a choice.'}"
