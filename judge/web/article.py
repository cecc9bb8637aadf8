"""A page of text and links, written as HTML or as Markdown."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judge.corpus import display
from judge.corpus.entry import Entry
from judge.report.markdown import escaped
from judge.web import addresses, rendering
from judge.web.exchange import Query, Reply


class Link(NamedTuple):
    label: str
    address: str
    text: str = ""


class Part(NamedTuple):
    heading: str = ""
    paragraphs: Sequence[str] = ()
    links: Sequence[Link] = ()


def rule_links(rules: Iterable[tuple[str, str]]) -> list[Link]:
    return [Link(number, addresses.page("rule", number), words) for number, words in rules]


def card_links(names: Iterable[str]) -> list[Link]:
    return [Link(name, addresses.page("card", name)) for name in names]


def ruling_links(entries: Iterable[Entry]) -> list[Link]:
    def about(entry: Entry) -> str:
        return f"{display.standing(entry).capitalize()} · {entry.credit}" if entry.sources else ""

    return [Link(entry.title or entry.id, addresses.page("ruling", entry.id), about(entry)) for entry in entries]


def as_markdown(title: str, parts: Iterable[Part]) -> str:
    def item(link: Link) -> str:
        path, mark, query = link.address.partition("?")
        ours = path.startswith("/") and not path.startswith(("/api/", "/table"))
        address = f"{path}{'.md' * ours}{mark}{query}"
        return f"- [{escaped(link.label)}]({address})" + f": {escaped(link.text)}" * bool(link.text)

    blocks = [f"# {escaped(title)}" if title else ""]
    for part in (part for part in parts if any(part.paragraphs) or part.links):
        blocks += [f"## {escaped(part.heading)}" if part.heading else "", *map(escaped, part.paragraphs)]
        blocks.append("\n".join(map(item, part.links)))
    return "\n\n".join(filter(None, blocks))


def reply(query: Query, title: str, parts: list[Part], status: int = 200) -> Reply:
    if query.form == "markdown":
        return rendering.markdown(as_markdown(title, parts), status)
    return rendering.html("article", status, title=title, parts=parts, q=query.get("q"))
