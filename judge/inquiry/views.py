"""The answers to inquiries as text, as JSON data, and as graphs."""

from typing import Any

from judge.engine.text import sentence
from judge.inquiry.menus import Menu
from judge.inquiry.options import Options
from judge.inquiry.replay import Refused
from judge.inquiry.session import Undone
from judge.inquiry.whatif import Ending, WhatIf
from judge.inquiry.why import Explanation
from judge.report.layout import Numbered, printable
from judge.report.text import footnote_lines, paragraph, trace_lines
from judge.scenario.result import TraceLine

_MOST = 6
_MOST_OPTIONS = 40


def as_data(value: Any) -> Any:
    """Any answer of this package, ready for `json.dumps`."""
    if hasattr(value, "_asdict"):
        return {key: as_data(each) for key, each in value._asdict().items()}
    return [as_data(each) for each in value] if isinstance(value, list | tuple) else value


def _joined(blocks: list[list[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _indented(texts: list[str], lead: str) -> list[str]:
    return [line for text in texts for line in paragraph(text, lead, " " * (len(lead) + 2))]


def _some(texts: list[str]) -> list[str]:
    return texts[:_MOST] + [f"and {len(texts) - _MOST} more"] * (len(texts) > _MOST)


def why_text(explanations: list[Explanation], footnotes: bool = True) -> str:
    blocks = []
    for each in explanations[: 2 * _MOST]:
        lead = [f"{'or' if index else 'If'} {way}" for index, way in enumerate(_some(each.conditions))]
        blocks.append(_indented([*lead, sentence(each.answer)], ""))
        blocks.append(
            [
                printable(f"  {t.layer:<9} {t.source:<34} {t.amount:>{'+' * bool(n)}3} = {t.total:<6} {t.rule}")
                for n, t in enumerate(each.might)
            ]
        )
        lines = (TraceLine(e.n, e.text, tuple(e.rules), (), 0, False, (), ()) for e in each.events)
        blocks += [trace_lines([Numbered(n, line) for n, line in enumerate(lines, 1)]), _indented(each.notes, "")]
    blocks.append(
        [f"There are {more} more explanations; `choices` narrows them."]
        if (more := max(0, len(explanations) - 2 * _MOST))
        else []
    )
    notes = list(dict.fromkeys(rule for each in explanations[: 2 * _MOST] for rule in each.rules))
    return _joined([*blocks, footnote_lines(notes) if footnotes else []])


def why_graph(explanations: list[Explanation], dot: bool = False) -> str:
    """Mermaid, or DOT. Each explanation's last events lead to its answer."""

    def node(id: str, text: str) -> str:
        text = printable(" ".join(text.split()))
        if dot:
            return '  {} [label="{}"];'.format(id, text.replace("\\", "\\\\").replace('"', '\\"'))
        return '  {}["{}"]'.format(id, "".join(f"#{ord(c)};" if c in '"#<>&`' else c for c in text))

    lines = ["digraph why {", "  node [shape=box];"] if dot else ["flowchart TD"]
    for index, each in enumerate(explanations):
        lines += [node(f"e{index}_{e.n}", f"{sentence(e.text)} ({', '.join(e.rules)})") for e in each.events]
        lines.append(node(f"e{index}_end", "".join(f"If {way}: " for way in each.conditions[:1]) + each.answer))
        edges = [(cause, str(event.n)) for event in each.events for cause in event.because]
        edges += [(event.n, "end") for event in each.events if all(event.n != cause for cause, _ in edges)]
        lines += [f"  e{index}_{a} {'->' if dot else '-->'} e{index}_{b}{';' * dot}" for a, b in edges]
    return "\n".join(lines + ["}"] * dot)


def menu_text(menu: Menu) -> str:
    lines = paragraph(f"{menu.player} decides {menu.question} ({menu.rule}):") + _indented(menu.text, "     ")
    lines += [line for n, text in enumerate(menu.options[:_MOST_OPTIONS], 1) for line in paragraph(text, f"{n:>3}) ")]
    more = len(menu.options) - _MOST_OPTIONS
    return "\n".join(lines + [f"     and {more} more: write the choice out, in the same form"] * (more > 0))


def refusal_text(refused: Refused) -> str:
    lines = paragraph(str(refused)) + (paragraph(refused.hint) if refused.hint else [])
    return "\n".join(lines + footnote_lines(refused.rules[:1]))


def options_text(options: Options, footnotes: bool = True) -> str:
    blocks = [paragraph(options.situation), [menu_text(options.decision)] if options.decision else []]
    for player in dict.fromkeys([play.player for play in options.plays] + [each.player for each in options.barred]):
        plays = [play for play in options.plays if play.player == player]
        lines = (
            paragraph(f"{player} may{'' if plays[0].now else f', once {options.priority} has passed'}:")
            if plays
            else []
        )
        for play in plays:
            lines += _indented([play.step], "  ") + _indented(_some(play.choices), "      ")
        barred = [f"{e.step}: {e.reason} ({e.rules[0]})" for e in options.barred if e.player == player]
        blocks += [lines, paragraph(f"{player} may not:") + _indented(barred, "  ") if barred else []]
    blocks.append(["Not tried:", *_indented(options.unclear, "  ")] if options.unclear else [])
    return _joined([*blocks, footnote_lines(options.rules) if footnotes else []])


def _endings(endings: list[Ending]) -> list[str]:
    lines = []
    for ending in endings[:_MOST]:
        several = len(endings) > 1
        lines += _indented([f"If {'; '.join(ending.choices)}"] * several, "    ")
        lines += _indented(ending.summary, "      " if several else "    ")
    return lines + [f"    and {len(endings) - _MOST} more outcomes"] * (len(endings) > _MOST)


def whatif_text(answer: WhatIf) -> str:
    count = sum(len(branch.windows) for branch in answer.branches)
    verdict = {0: "There is no window for it.", 1: "There is one window for it."}.get(
        count, f"There are {count} windows for it."
    )
    matters = " When it is done matters." if len(answer.branches) > 1 else " All end the same." * (count > 1)
    blocks = [paragraph(f"What if {answer.step}?") + (paragraph(verdict + matters) if answer.baseline else [])]
    blocks.append(["As written", *_endings(answer.baseline)] if count else [])
    for branch in answer.branches:
        lines = [
            line for n, each in enumerate(branch.windows) for line in paragraph(each.when, "   or " if n else "Done  ")
        ]
        lines += ["    It ends as it would have anyway."] if branch.same else _endings(branch.outcomes)
        gone = "No longer" if len(branch.outcomes) == 1 else "No longer certain"
        blocks.append(lines + _indented([f"{gone}: {' '.join(branch.lost)}"] * bool(branch.lost), "    "))
    for closed in answer.closed:
        reason = paragraph(f"Illegal: {closed.reason} ({closed.rules[0]}).", "", "  ")
        blocks.append(reason + _indented(_some(closed.moments), "    "))
    blocks.append(
        [] if answer.complete else ["There were too many open decisions to follow them all; `choices` narrows them."]
    )
    return _joined(blocks)


def undone_text(undone: list[Undone]) -> str:
    return "\n".join(
        line for each in undone for line in paragraph(f"Taken back: {each.step}") + _indented(each.put_back, "  - ")
    )
