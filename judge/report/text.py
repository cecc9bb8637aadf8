"""The answer as plain text, 80 columns wide and readable without colour."""

from textwrap import wrap

from judge import rulebook
from judge.engine.game import Game
from judge.engine.text import sentence
from judge.report import board
from judge.report.layout import Layout, Numbered, lay_out, printable
from judge.scenario.result import Result

WIDTH = 80
_RULE_COLUMN = 20


def paragraph(text: str, first: str = "", rest: str | None = None, width: int = WIDTH) -> list[str]:
    rest = " " * len(first) if rest is None else rest
    return wrap(printable(text), width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False) or [first]


def trace_lines(lines: list[Numbered]) -> list[str]:
    """Each line with its rules in a column on the right."""
    written = []
    for number, line in lines:
        lead = f"{number:>2}  {'  ' * line.depth}"
        left = paragraph(sentence(line.text), lead, " " * (len(lead) + 1), WIDTH - _RULE_COLUMN - 2)
        right = wrap(", ".join(line.rules), _RULE_COLUMN)
        for index in range(max(len(left), len(right))):
            text, rules = (column[index] if index < len(column) else "" for column in (left, right))
            written.append(f"{text:<{WIDTH - _RULE_COLUMN}}{rules}".rstrip())
    return written


def footnote_lines(notes: list[tuple[str, str]]) -> list[str]:
    column = max((len(number) for number, _ in notes), default=0) + 2
    return [line for number, text in notes for line in paragraph(text, f"{number:<{column}}")]


def board_lines(game: Game, heading: str) -> list[str]:
    rows = [(printable(label), text) for label, text in board.rows(game)]
    column = min(24, max(len(label) for label, _ in rows) + 2)
    return [heading, *(line for label, text in rows for line in paragraph(text, f"  {label + ' ':<{column}}"))]


def boards(result: Result, layout: Layout) -> list[list[str]]:
    pictures = []
    for index, section in enumerate(layout.sections):
        game = section.outcome.game
        after = board_lines(game, f"After ({section.letter})" if section.letter else "After")
        if not index:
            game.restore(result.start)
            pictures.append(board_lines(game, "Before"))
        pictures.append(after)
    return pictures


def _heading(layout: Layout) -> list[str]:
    edition = f"Core Rules {rulebook.EDITION}"
    title = paragraph(layout.title, width=WIDTH - len(edition) - 2)
    return [
        f"{title[0]:<{WIDTH - len(edition)}}{edition}",
        *title[1:],
        *(paragraph(layout.question) if layout.question else []),
    ]


def _verdict(layout: Layout) -> list[list[str]]:
    blocks = [paragraph(layout.headline, "  ")] if layout.headline else []
    for section in layout.sections:
        lines = []
        for index, condition in enumerate(section.conditions):
            lines += paragraph(condition, f"  {section.letter}  If " if not index else "     or ")
        indent = "       " if section.letter else "  "
        blocks.append(lines + [line for text in section.summary for line in paragraph(text, indent, indent + "  ")])
    if layout.either_way:
        blocks.append(
            ["  Either way", *(line for text in layout.either_way for line in paragraph(text, " " * 7, " " * 9))]
        )
    if layout.more:
        blocks.append(paragraph(layout.more, "  "))
    return blocks


def render(result: Result, verbose: bool = False, with_board: bool = False, heading: bool = True) -> str:
    layout = lay_out(result, verbose)
    blocks = [
        _heading(layout) * heading,
        [line for notice in layout.notices for line in paragraph(notice)],
        *_verdict(layout),
    ]
    blocks.append(paragraph(" · ".join(layout.assumed), "Assumed  ") if layout.assumed else [])
    blocks += boards(result, layout) if with_board else []
    blocks.append(trace_lines(layout.shared))
    blocks += [[f"Then, in {each.letter}", *trace_lines(each.trace)] for each in layout.sections if each.trace]
    blocks.append(footnote_lines(layout.footnotes))
    blocks.append([line for remark in layout.remarks for line in paragraph(remark, "", "  ")])
    return "\n\n".join("\n".join(block) for block in blocks if block)
