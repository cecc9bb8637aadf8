"""The deck check's findings, as text and as data."""

from judge import rulebook
from judge.deck import bans, tournament
from judge.deck.model import Check, Deck, Finding, Part, Terms, total
from judge.engine.text import counted
from judge.report.layout import printable

_VERDICTS = {"legal": "LEGAL", "illegal": "ILLEGAL", "unreadable": "UNREADABLE"}


def _counts(deck: Deck) -> dict[str, int]:
    parts = {"runes": Part.RUNES, "battlefields": Part.BATTLEFIELDS, "sideboard": Part.SIDEBOARD}
    return {"main": total(deck.main)} | {name: total(deck.part(part)) for name, part in parts.items()}


def _finding(finding: Finding) -> str:
    numbers = ", ".join(map(str, finding.lines))
    where = f"line{'s' * (len(finding.lines) > 1)} {numbers}: " if numbers else ""
    rules = f" [{', '.join(map(str, finding.rules))}]" if finding.rules else ""
    return f"  {'-' if finding.is_fault else 'Note:'} {where}{finding.text}{rules}"


def _details(check: Check) -> list[str]:
    deck = check.deck
    lines = [f"{deck.file}: {_VERDICTS[check.verdict]}"]
    if deck.title:
        lines.append(f"  Title: {deck.title}")
    if deck.entries:
        legend, champion = (face.name if face else "none" for face in (deck.legend, check.champion))
        lines.append(f"  Legend: {legend}. Chosen Champion: {champion}.")
        sizes = "Main Deck {main}, runes {runes}, battlefields {battlefields}, sideboard {sideboard}"
        lines.append(f"  {sizes.format(**_counts(deck))}{', of the lines that were read' * bool(deck.unread)}.")
    lines += [f"  ? {f'line {e.line}: ' * bool(e.line)}{e.problem}. {e.hint}".rstrip() for e in deck.unread]
    return lines + [_finding(finding) for finding in check.faults + check.notes]


def _table(checks: list[Check]) -> list[str]:
    rows = [("List", "Legend", "Verdict", "Faults", "Notes")]
    for check in checks:
        deck = check.deck
        legend = deck.legend.name if deck.legend else "-"
        faults, notes = len(check.faults) + len(deck.unread), len(check.notes)
        rows.append((_one_line(deck.file), legend, _VERDICTS[check.verdict], str(faults), str(notes)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    verdicts = [check.verdict for check in checks]
    tally = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in _VERDICTS if verdict in verdicts)
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return [*lines, f"{counted(len(checks), 'list')}: {tally}."]


def _terms(terms: Terms) -> list[str]:
    if terms.casual:
        return [f"Checked for {terms.mode} under Core Rules {rulebook.EDITION} alone, with no ban list."]
    later = " Any ban announced since then is missing." * (terms.on > bans.as_of())
    return [
        f"Checked for a constructed {terms.mode} event on {terms.on}, "
        f"under Core Rules {rulebook.EDITION} and the Tournament Rules (TR) of {tournament.EDITION}.",
        f"The ban data is as of {bans.as_of()}.{later}",
    ]


def _one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")


def as_text(checks: list[Check], terms: Terms, table: bool = False) -> str:
    """Under a table, only the lists with something to say get a paragraph."""
    blocks = [_table(checks)] if table else []
    blocks += [_details(check) for check in checks if not table or check.findings or check.deck.unread]
    cited = dict.fromkeys(rule for check in checks for finding in check.faults + check.notes for rule in finding.rules)
    width = max((len(str(rule)) for rule in cited), default=0)
    blocks += [[f"{rule!s:{width}}  {' '.join(rule.says.split())}" for rule in cited], _terms(terms)]
    return "\n\n".join("\n".join(map(_one_line, block)) for block in blocks if block)


def _finding_data(finding: Finding) -> dict[str, object]:
    return {"text": finding.text, "lines": finding.lines, "rules": [str(rule) for rule in finding.rules]}


def _check_data(check: Check) -> dict[str, object]:
    deck = check.deck
    return {
        "file": deck.file,
        "title": deck.title,
        "verdict": check.verdict,
        "legal": check.verdict == "legal",
        "legend": deck.legend.name if deck.legend else None,
        "champion": check.champion.name if check.champion else None,
        "counts": _counts(deck),
        "faults": [_finding_data(finding) for finding in check.faults],
        "notes": [_finding_data(finding) for finding in check.notes],
        "unread": [{"line": error.line or None, "text": error.problem, "hint": error.hint} for error in deck.unread],
    }


def as_data(checks: list[Check], terms: Terms) -> dict[str, object]:
    return {
        "legal": all(check.verdict == "legal" for check in checks),
        "format": "casual" if terms.casual else "constructed",
        "mode": terms.mode,
        "on": terms.on.isoformat(),
        "core_rules": rulebook.EDITION,
        "tournament_rules": None if terms.casual else tournament.EDITION.isoformat(),
        "bans_as_of": None if terms.casual else bans.as_of().isoformat(),
        "decks": [_check_data(check) for check in checks],
    }
