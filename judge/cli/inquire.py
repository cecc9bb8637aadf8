"""`judge why`, `judge options` and `judge whatif`."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import output

if TYPE_CHECKING:
    from judge.scenario.tree import Value

File = Annotated[str, typer.Argument(metavar="FILE", help="A scenario file, a ruling's id, or - for standard input.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")]
Which = Annotated[
    str, typer.Option("--scenario", "-s", help="Which one, in a file of several: its number, id or part of its title.")
]


class Notation(StrEnum):
    MERMAID = "mermaid"
    DOT = "dot"


def document_in(file: str, which: str) -> "tuple[Value, str]":
    """The scenario that `--scenario` picks, and the file that it is in."""
    from judge.cli import inputs
    from judge.inquiry.draft import chosen
    from judge.scenario import reader

    files = dict(inputs.documents(file))
    with reader.in_file(inputs.STDIN if file == "-" else file):
        document = chosen(list(files), which)
    return document, files[document]


@contextmanager
def without_lines() -> Iterator[None]:
    """An edited scenario's line numbers are not the file's, so its errors give none."""
    from judge.scenario.errors import InputError

    try:
        yield
    except InputError as error:
        error.line = error.line if error.file else 0
        raise


def why(
    file: File,
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="SUBJECT [FACT]",
            help="An object, a player or a battlefield; then might, at, damage, trigger, drew, points or the like.",
        ),
    ],
    graph: Annotated[bool, typer.Option("--graph", help="Write the graph of causes, in Mermaid.")] = False,
    notation: Annotated[
        Notation | None, typer.Option("--format", case_sensitive=False, help="Write the graph in this notation.")
    ] = None,
    as_json: AsJson = False,
    which: Which = "",
) -> None:
    """Show only the events that decided something's fate, with their rules."""
    from judge.inquiry import views
    from judge.inquiry.why import explain_asked
    from judge.scenario import reader, runner

    # `--graph dot` reads as naturally as `--format dot`.
    if graph and words[-1].lower() in tuple(Notation):
        notation, words = Notation(words[-1].lower()), words[:-1]
    with output.reporting_errors():
        found = explain_asked(runner.run(reader.read_document(*document_in(file, which))), words)
    if as_json:
        output.show_json({"explanations": views.as_data(found)})
    else:
        output.show(views.why_graph(found, notation is Notation.DOT) if graph or notation else views.why_text(found))


def options(file: File, as_json: AsJson = False, which: Which = "") -> None:
    """List what may be played at the end of the steps, and the rule against the rest."""
    from judge.inquiry import views
    from judge.inquiry.draft import Draft
    from judge.inquiry.session import Session

    with output.reporting_errors(), without_lines():
        session = Session(Draft.of(*document_in(file, which)))
        found = session.options()
    if as_json:
        output.show_json({**views.as_data(found), "stopped": session.stopped and str(session.stopped)})
        return
    if session.stopped:
        output.show(f"{views.refusal_text(session.stopped)}\n\nJust before that step:")
    output.show(views.options_text(found))


def whatif(
    file: File,
    step: Annotated[list[str], typer.Argument(metavar="STEP", help='A step, such as "Bo responds with Flash".')],
    as_json: AsJson = False,
    which: Which = "",
) -> None:
    """Try a step at every moment when it is legal, and compare the outcomes."""
    from judge.inquiry import views
    from judge.inquiry import whatif as trying
    from judge.inquiry.draft import Draft

    with output.reporting_errors(), without_lines():
        found = trying.whatif(Draft.of(*document_in(file, which)), " ".join(step))
    if as_json:
        output.show_json(views.as_data(found))
    else:
        output.show(views.whatif_text(found))
