"""The answers of `judge rule` and `judge rules diff` as text, 80 columns wide."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

from judge.rulebook.answers import Json

_WIDTH = 80
_FIXTURES_SHOWN = 5
_HEADINGS = {"changed": "Changed", "examples_changed": "Changed in their examples only", "came": "Came", "went": "Went"}


def rule_text(answer: Json) -> str:
    blocks = [[_wrap(note) for note in answer["notes"]]]
    if answer["rule"]:
        blocks += _rule_blocks(answer)
    blocks += [
        _table("Matching rules", [(rule["number"], _says(rule)) for rule in answer["matches"]]),
        _table("Sub-rules", [(rule["number"], _sub_rule(rule)) for rule in answer["sub_rules"]]),
        _table("Related", [(rule["number"], _says(rule)) for rule in answer["related"]]),
        list(_fixture_lines(answer["fixtures"])),
    ]
    return _joined(blocks)


def diff_text(answer: Json) -> str:
    counts = ", ".join(f"{count} {kind.replace('_', ' ')}" for kind, count in answer["counts"].items())
    fixtures = [f"  {fixture['id']}: {', '.join(fixture['rules'])}" for fixture in answer["fixtures"]]
    return _joined(
        [
            [f"Core Rules {answer['old']} to {answer['new']}", _wrap(counts)],
            *(_table(heading, list(map(_change, answer[kind]))) for kind, heading in _HEADINGS.items()),
            _table("Moved, with the same wording", list(_moves(answer["moved"]))),
            _table(
                f"Our rules to reread, by their {answer['edition']} numbers ({len(answer['our_rules'])})",
                [(rule["number"], rule["key"]) for rule in answer["our_rules"]],
            ),
            [f"Fixtures that cite them ({len(fixtures)})", *(_wrap(line, "", " " * 6) for line in fixtures)],
        ]
    )


def _rule_blocks(answer: Json) -> Iterator[list[str]]:
    rule, section, official = answer["rule"], answer["section"], answer["official"]
    heading = f"{rule['number']}  {rule['title'] or 'in ' + section['number'] + ' ' + section['title']}"
    yield [heading + f"  Core Rules {answer['edition']}".rjust(_WIDTH - len(heading))]
    yield [_wrap(rule["says"], "  ")]
    if official and not official["heading"]:
        caveat = "" if official["in_force"] else f" (worded differently in {answer['edition']})"
        yield [
            f"Official wording: {official['number']} in edition {official['edition']}{caveat}",
            *(_wrap(text, "  ") for text in (official["text"], official["examples"]) if text),
        ]
    earlier = [f"{number} in {name}" for name, number in rule["numbers"].items() if name != answer["edition"]]
    yield [f"Key      {rule['key']}", *([_wrap(", ".join(earlier), "Earlier  ")] if earlier else [])]


def _says(rule: Json) -> str:
    return f"{rule['title']}: {rule['says']}" if rule["title"] else str(rule["says"])


def _sub_rule(rule: Json) -> str:
    """Official wording is quoted, so that it is never mistaken for ours."""
    official = rule["official"]
    return (
        f"“{official['text']}”" if official and official["in_force"] and not official["heading"] else str(rule["says"])
    )


def _fixture_lines(fixtures: list[Json]) -> Iterator[str]:
    if fixtures:
        more = f" ({_FIXTURES_SHOWN} of {len(fixtures)}; --json lists all)" if len(fixtures) > _FIXTURES_SHOWN else ""
        yield f"Fixtures that show it{more}"
    for fixture in fixtures[:_FIXTURES_SHOWN]:
        yield _wrap(fixture["title"], "  ")
        yield f"    {fixture['run']}"


def _change(change: Json) -> tuple[str, str]:
    numbers = dict.fromkeys(number for number in (change["old"], change["new"]) if number)
    ours = change["ours"]
    text = change["new_text"] or change["old_text"] or (f"(our {ours['number']}) {ours['says']}" if ours else "")
    return " > ".join(numbers), textwrap.shorten(text, 110, placeholder=" ...")


def _moves(moved: list[Json]) -> Iterator[tuple[str, str]]:
    """One line for each run of rules that shifted together: a renumbering moves thousands."""

    def shift(move: Json) -> tuple[object, ...]:
        (old, _, old_rest), (new, _, new_rest) = move["old"].partition("."), move["new"].partition(".")
        return (int(new) - int(old),) if old_rest == new_rest else (move["old"], move["new"])

    for _, group in groupby(moved, shift):
        first, *rest = group
        span = f"and {len(rest)} more, up to {rest[-1]['old']} > {rest[-1]['new']}" if rest else ""
        yield f"{first['old']} > {first['new']}", span


def _table(heading: str, rows: list[tuple[str, str]]) -> list[str]:
    if not rows:
        return []
    width = max(len(label) for label, _ in rows)
    return [heading, *(_wrap(text, f"  {label:<{width}}  ") or f"  {label}" for label, text in rows)]


def _wrap(text: str, lead: str = "", hang: str | None = None) -> str:
    indent = " " * len(lead) if hang is None else hang
    return textwrap.fill(
        text, _WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
    )


def _joined(blocks: list[list[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block)
