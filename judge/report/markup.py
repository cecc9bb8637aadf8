"""HTML in which text stays text. The report can't use the web extra's templates, since it has to work without them."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from judge.report.layout import printable


class Html(str):
    """Markup that is already safe. Template engines know it by `__html__`."""

    def __html__(self) -> str:
        return str(self)


Content: TypeAlias = str | int | None | Iterable["Content"]


def joined(*content: Content) -> Html:
    return Html("".join(map(_written, content)))


def tag(name: str, /, *content: Content, **attributes: str | int | None) -> Html:
    """`name` may carry classes, as in "p.quiet". An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    named = {"class": " ".join(classes) or None} | {key.replace("_", "-"): each for key, each in attributes.items()}
    written = "".join(
        f" {key}" if each is True else f' {key}="{_written(str(each))}"'
        for key, each in named.items()
        if each is not None and each is not False
    )
    return Html(f"<{name}{written}>{joined(*content)}</{name}>")


def _written(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str | int):
        return escape(printable(str(content)))
    return "" if content is None else joined(*content)
