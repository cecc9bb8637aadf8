"""An answer that has no outcome or trace, in each format: a note, or only the rules that bear on a scenario."""

from typing import Any, NamedTuple

from judge import rulebook
from judge.corpus.entry import Entry
from judge.report import html, markdown, text
from judge.report.markup import tag
from judge.scenario.reader import FORMAT


class Leaflet(NamedTuple):
    title: str
    paragraphs: list[str]
    rules: list[tuple[str, str]]
    facts: dict[str, Any]
    """The same, for JSON."""

    @property
    def heading(self) -> str:
        return f"{self.title} (Core Rules {rulebook.EDITION})"

    def as_data(self) -> dict[str, Any]:
        return {"format": FORMAT, "rules": rulebook.EDITION} | self.facts

    def as_text(self) -> str:
        blocks = [*map(text.paragraph, [self.heading, *self.paragraphs]), text.footnote_lines(self.rules)]
        return "\n\n".join("\n".join(block) for block in blocks if block)

    def as_markdown(self) -> str:
        rules = "\n".join(f"- **{number}** {markdown.escaped(words)}" for number, words in self.rules)
        blocks = [f"**{markdown.escaped(self.heading)}**", *map(markdown.escaped, self.paragraphs), rules]
        return "\n\n".join(filter(None, blocks))

    def as_html(self) -> str:
        rules = tag("dl.rules", [tag("div", tag("dt", number), tag("dd", words)) for number, words in self.rules])
        paragraphs = [tag("p", words) for words in self.paragraphs]
        return html.page(self.title, tag("main", tag("h1", self.heading), paragraphs, rules if self.rules else None))


def of_note(entry: Entry, readings: tuple[str, ...]) -> Leaflet:
    standing = "" if entry.status == "current" else f"This ruling is {entry.status}."
    paragraphs = [
        entry.question,
        entry.answer,
        f"{standing} {entry.reason}".strip(),
        *(f"Reading {n}: {words}" for n, words in enumerate(readings, 1)),
        f"This is a note, with no board to run. {entry.note}",
        entry.credit and f"Source: {entry.credit}",
    ]
    said = {key: value for key, value in entry.as_data().items() if key != "rules"}
    facts: dict[str, Any] = said | {"readings": readings, "verdict": None, "assumed": [], "outcomes": []}
    return Leaflet(entry.title or entry.id, list(filter(None, paragraphs)), [], facts)


def of_rules(question: str, rules: list[tuple[str, str]]) -> Leaflet:
    """Without the scenario's title, which often gives the outcome away."""
    facts = {"question": question, "bearing": [{"number": number, "statement": words} for number, words in rules]}
    return Leaflet("The rules that bear on it", [question] if question else [], rules, facts)
