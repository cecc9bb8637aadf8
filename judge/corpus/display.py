"""Lists of rulings, in text and in Markdown."""

from collections.abc import Iterable, Sequence

from judge.corpus.entry import Entry
from judge.report.markdown import escaped
from judge.report.text import paragraph


def standing(entry: Entry) -> str:
    status = "holds" if entry.status == "current" else entry.status
    return f"note, {status}".removesuffix(", holds") if entry.is_note else status


def lines(entries: Iterable[Entry], indent: str = "", with_reason: bool = False) -> list[str]:
    under = indent + "    "
    found = []
    for entry in entries:
        found += paragraph(f"{entry.id}  {entry.title}", indent, under)
        found += paragraph(f"{standing(entry).capitalize()} · {entry.credit}", under)
        found += paragraph(entry.reason, under) if with_reason and entry.reason else []
    return found


def related_text(entries: Sequence[Entry]) -> str:
    return "\n".join(["Related rulings (`judge run ID` shows one)", *lines(entries, "  ")])


def related_markdown(entries: Sequence[Entry]) -> str:
    items = (f"- `{e.id}` {escaped(e.title)}: *{standing(e)}*, {escaped(e.credit)}" for e in entries)
    return "\n".join(["**Related rulings**", *items])
