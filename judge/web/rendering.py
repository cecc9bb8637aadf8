"""Replies in each form. Templates escape whatever they are given."""

import json
from typing import Any

from jinja2 import Environment, PackageLoader

from judge import rulebook
from judge.web import addresses
from judge.web.exchange import MEDIA, Form, Reply


def _shown(value: Any) -> Any:
    if type(value) is not str or value.isprintable():
        return value
    from judge.report.layout import printable

    return printable(value)


_TEMPLATES = Environment(
    loader=PackageLoader("judge.web"),
    autoescape=True,
    finalize=_shown,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"to": addresses.to, "page": addresses.page, "edition": rulebook.EDITION}


def html(template: str, status: int = 200, /, **values: Any) -> Reply:
    return Reply(_TEMPLATES.get_template(f"{template}.html").render(values), status)


def markdown(text: str, status: int = 200) -> Reply:
    return Reply(text + "\n", status, MEDIA["markdown"])


def data(value: object, status: int = 200) -> Reply:
    return Reply(json.dumps(value), status, MEDIA["json"])


def problem(form: Form, status: int, message: str, packed: str = "") -> Reply:
    """With `packed`, the page offers ways to mend that scenario."""
    message = message[:1].upper() + message[1:]
    if form == "json":
        return data({"error": message}, status)
    if form == "html":
        return html("problem", status, message=message, s=packed)
    from judge.report.markdown import escaped

    return markdown(escaped(message), status)
