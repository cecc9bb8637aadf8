"""The answer in the Markdown that Discord shows: no tables, no HTML, and nothing of the user's taken as markup."""

import re

from judge import rulebook
from judge.engine.text import sentence
from judge.report import text
from judge.report.layout import Numbered, lay_out, printable
from judge.scenario.result import Result

_BREAK = "\u200b"


def escaped(words: str) -> str:
    plain = re.sub(r"([\\*_~`|\[\]<>#])", r"\\\1", printable(words))
    return plain.replace("@", f"@{_BREAK}")  # A pasted name must not ping anyone.


def _trace(lines: list[Numbered]) -> list[str]:
    return [
        f"`{n:>2}` {'↳ ' * bool(line.depth)}{escaped(sentence(line.text))} ({', '.join(line.rules)})"
        for n, line in lines
    ]


def render(result: Result, verbose: bool = False, with_board: bool = False) -> str:
    layout = lay_out(result, verbose)
    blocks = [
        [
            f"**{escaped(layout.title)}** (Core Rules {rulebook.EDITION})",
            *map(escaped, filter(None, [layout.question, *layout.notices])),
        ]
    ]
    blocks.append([f"**{escaped(layout.headline)}**"] if layout.headline else [])
    for section in layout.sections:
        lead = [f"**{section.letter}.** If {escaped(', or '.join(section.conditions))}"] if section.letter else []
        blocks.append(lead + [f"> {escaped(line)}" for line in section.summary])
    blocks.append(
        ["**Either way**", *(f"> {escaped(line)}" for line in layout.either_way)] if layout.either_way else []
    )
    blocks.append([layout.more] if layout.more else [])
    blocks.append([f"*Assumed:* {escaped(' · '.join(layout.assumed))}"] if layout.assumed else [])
    for picture in text.boards(result, layout) if with_board else ():
        blocks.append(["```", *(line.replace("`", "'") for line in picture), "```"])
    blocks.append(_trace(layout.shared))
    blocks += [[f"**Then, in {each.letter}**", *_trace(each.trace)] for each in layout.sections if each.trace]
    blocks.append([f"- **{number}** {escaped(words)}" for number, words in layout.footnotes])
    blocks.append([escaped(remark) for remark in layout.remarks])
    return "\n\n".join("\n".join(block) for block in blocks if block)
