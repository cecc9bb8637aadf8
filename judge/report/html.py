"""The answer in HTML: a file that stands alone, and the same answer as part of a served page."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from judge import rulebook
from judge.engine.text import sentence
from judge.report import drawing, film, picture
from judge.report.drawing import Links
from judge.report.layout import Layout, Numbered, Section, lay_out
from judge.report.markup import Content, Html, joined, tag
from judge.scenario.result import Result

UNOFFICIAL = "From judge, an unofficial fan tool. The head judge has the last word."
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"


@cache
def asset(name: str) -> Html:
    return Html(files("judge.report").joinpath(name).read_text("utf-8"))


def render(result: Result, verbose: bool = False, board: bool = False) -> str:
    """With `board`, the table is also drawn before and after, for paper and for viewers that run no script."""
    result = film.run(result.scenario)
    layout = lay_out(result, verbose)
    boards = _before_and_after(result, layout) if board else None
    body = tag("main", opening(layout), account(result, layout, Links()), boards)
    return page(layout.title, body, tag("script", asset("answer.js")))


def page(title: str, main: Html, script: Content = None) -> str:
    """A file that stands alone."""
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        tag("title", title),
        tag("style", asset("answer.css")),
        tag("body", main, tag("footer", UNOFFICIAL), script),
        "</html>",
    ]
    # References survive an output stream of any encoding.
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()


def opening(layout: Layout) -> Html:
    """What was asked, and the verdict."""
    return joined(
        tag("h1", layout.title, " ", tag("small", f"Core Rules {rulebook.EDITION}")),
        tag("p", layout.question) if layout.question else None,
        tag("div.notice", [tag("p", notice) for notice in layout.notices]) if layout.notices else None,
        _verdict(layout),
    )


def account(result: Result, layout: Layout, links: Links, tools: Content = None) -> Html:
    """All that follows the verdict. `result` comes from `film.run`."""
    return joined(
        _outcomes(layout),
        [tag("p.notice", remark) for remark in layout.remarks],
        tag("p.quiet", tag("b", "Assumed: "), " · ".join(layout.assumed)) if layout.assumed else None,
        tools,
        [_walk(result, layout, section, links) for section in layout.sections],
        footnotes(layout.footnotes, links),
    )


def citations(numbers: Iterable[str]) -> Html:
    """Each leads to its entry in `footnotes`."""
    return tag("span.cites", [[tag("a.cite", number, href=f"#rule-{number}"), " "] for number in numbers])


def footnotes(notes: Iterable[tuple[str, str]], links: Links) -> Html:
    entries = [
        tag("div", tag("dt", tag("a", number, href=links.rule(number))), tag("dd", words), id=f"rule-{number}")
        for number, words in notes
    ]
    return joined(tag("h2", "The rules cited"), tag("dl.rules", entries)) if entries else Html()


def _lines(lines: list[str]) -> list[Html]:
    return [tag("p", sentence(line)) for line in lines]


def _verdict(layout: Layout) -> Html:
    lines = [line for section in layout.sections if not section.letter for line in section.summary]
    return tag(
        "section.verdict",
        _lines(lines or [layout.headline or "Every way ends in an illegal step."]),
        aria_label="Verdict",
    )


def _outcomes(layout: Layout) -> Html:
    if not any(section.letter for section in layout.sections):
        return Html()
    outcomes = [
        tag(
            "div.outcome",
            tag("p.if", tag("b.letter", section.letter), " If ", ", or ".join(section.conditions)),
            _lines(section.summary),
            tag("a.small", f"Step through {section.letter}", href=f"#walk-{section.letter}", data_walk=True),
        )
        for section in layout.sections
    ]
    return joined(
        tag("div.outcomes", outcomes),
        tag("div.outcome", tag("p.if", "Either way"), _lines(layout.either_way)) if layout.either_way else None,
        tag("p.notice", layout.more.replace(" under `choices`", "")) if layout.more else None,
    )


def _walk(result: Result, layout: Layout, section: Section, links: Links) -> Html:
    """One outcome's whole trace, beside a board that the script steps through it."""
    lines = layout.shared + section.trace
    pictures = film.pictures(result, section.outcome, lines)
    drawn = [drawing.board(each, links) for each in pictures]
    frames = list(dict.fromkeys(drawn))
    last = drawn[-1] if drawn else drawing.board(picture.take(section.outcome.game), links)
    stepper = tag(
        "div.stepper",
        tag("button", "Back", type="button", data_step=-1),
        tag("p", aria_live="polite"),
        tag("button", "Next", type="button", data_step=1),
        hidden=True,
    )
    return tag(
        "section.walk",
        tag("h2", f"How {section.letter or 'it'} comes about"),
        tag("div.stage", tag("div.now", last), [tag("template", frame) for frame in frames]),
        tag("div.told", tag("ol.trace", map(_line, lines)), stepper if drawn else None),
        id=f"walk-{section.letter}",
        data_frames=" ".join(str(frames.index(frame)) for frame in drawn) or None,
    )


def _line(numbered: Numbered) -> Html:
    number, line = numbered
    return tag(
        f"li.depth-{line.depth}",
        tag("span.n", number),
        tag("span", tag("span.text", sentence(line.text)), " ", citations(line.rules)),
        data_about=" ".join(map(str, line.about)),
    )


def _before_and_after(result: Result, layout: Layout) -> list[Html]:
    boards: list[Html] = []
    for section in layout.sections:
        game = section.outcome.game
        after = picture.take(game)
        if not boards:
            game.restore(result.start)
            boards.append(joined(tag("h2", "Before"), drawing.board(picture.take(game), Links())))
        boards.append(joined(tag("h2", f"After {section.letter}".strip()), drawing.board(after, Links())))
    return boards
