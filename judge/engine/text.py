"""The tree that card text is made of, and small helpers for writing English."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby


class Node:
    """A piece of card text. It describes itself by filling `template` with the words of its parts."""

    opaque = False
    """Whether choices inside it belong to it, rather than to the text around it."""
    optional = False
    """Whether a player may pass it up."""

    def __init__(self, template: str, *parts: Node | str | int) -> None:
        self.template = template
        self.parts = parts

    def words(self, seen: set[Node] | None = None) -> str:
        """`seen` holds the choices already introduced, which are referred back to from then on."""
        seen = set() if seen is None else seen
        return self.template.format(*(part.words(seen) if isinstance(part, Node) else part for part in self.parts))

    def walk(self, deep: bool = False) -> Iterator[Node]:
        for part in self.parts:
            if isinstance(part, Node):
                yield part
                if deep or not part.opaque:
                    yield from part.walk(deep)


def joined(separator: str, parts: Iterable[Node | str | int]) -> Node:
    listed = tuple(parts)
    return Node(separator.join("{}" for _ in listed), *listed)


def listing(names: Iterable[str], last: str = "and") -> str:
    words = list(names)
    if len(set(words)) < len(words):
        words = [_several(name, len(list(run))) for name, run in groupby(words)]
    if len(words) < 2:
        return words[0] if words else "nothing"
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def _several(name: str, n: int) -> str:
    if n == 1:
        return name
    article, _, rest = name.partition(" ")
    return f"{n} {rest}s" if article in ("a", "an") and rest else f"{name} (x{n})"


def counted(n: int, noun: str) -> str:
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"


def indefinite(phrase: str) -> str:
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"{'an' if phrase[:1].lower() in 'aeio' or phrase.startswith('unc') else 'a'} {phrase}"


def sentence(text: str) -> str:
    """With a capital, unless it opens with someone's own lower-case id."""
    return text[0].upper() + text[1:] if text.startswith(("the ", "a ", "an ", "your ", "their ")) else text


def second_person(phrase: str) -> str:
    """A verb phrase as it follows "you"."""
    verb, space, rest = phrase.partition(" ")
    irregular = {"is": "are", "has": "have", "was": "were", "reaches": "reach"}
    return irregular.get(verb, verb.removesuffix("s")) + space + rest
