"""`judge table`: reading lines from a terminal or a pipe."""

import codecs
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import output
from judge.cli.inquire import Which, document_in, without_lines

if TYPE_CHECKING:
    from judge.inquiry.session import Session


def _typed(session: "Session", commands: Callable[[], list[str]]) -> Callable[[str], str | None]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document

    from judge.inquiry.completing import completions

    class Names(Completer):
        def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
            for text, replaced in completions(session, document.text_before_cursor, commands()):
                yield Completion(text, -replaced)

    terminal: PromptSession[str] = PromptSession(completer=Names(), complete_while_typing=False)

    def read(prompt: str) -> str | None:
        try:
            return terminal.prompt(prompt)
        except KeyboardInterrupt:
            return ""
        except EOFError:
            return None

    return read


def _piped_lines() -> Iterator[str]:
    """Each as it comes, since another program may be waiting for the reply."""
    from judge.cli import inputs
    from judge.scenario import decoding, limits, reader

    with output.reporting_errors(), reader.in_file(inputs.STDIN):
        while data := sys.stdin.buffer.readline(limits.FILE_BYTES + 1):
            if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Its lines don't end at a byte.
                data += inputs.piped()
            yield from decoding.clean(decoding.decode(data)).removesuffix("\n").split("\n")


def _piped() -> Callable[[str], str | None]:
    lines = _piped_lines()

    def read(prompt: str) -> str | None:
        line = next(lines, None)
        if (typed := (line or "").strip()) or prompt != "> ":
            output.show(prompt + typed)
        return line

    return read


def table(
    file: Annotated[
        str, typer.Argument(metavar="[FILE]", help="A scenario or ruling to start from.", show_default=False)
    ] = "",
    which: Which = "",
) -> None:
    """Step through a game one sentence at a time, with undo."""
    from judge.cli.prompt import Prompt
    from judge.inquiry import views
    from judge.inquiry.draft import Draft
    from judge.inquiry.session import Session

    def confirm(question: str) -> bool:
        answer = (read(question) or "").strip()
        # From a pipe, the next line may be a command that never saw the question coming.
        if answer.lower() not in ("y", "yes", "n", "no") and not interactive:
            waiting.append(answer)
        return answer.lower() in ("y", "yes")

    with output.reporting_errors(), without_lines():
        session = Session(Draft.of(*document_in(file, which)) if file else None)
        prompt, interactive = Prompt(session, confirm), sys.stdin.isatty()
        output.show("Type a step or a command; `help` lists them." + " Tab completes names." * interactive)
        if session.stopped:
            output.show(f"{views.refusal_text(session.stopped)}\nThe table starts just before that step.")
        output.show(prompt.played(session.trace))
    read = _typed(session, lambda: [*prompt.commands, "quit"]) if interactive else _piped()
    waiting: list[str] = []
    while (line := waiting.pop() if waiting else read("> ")) is not None:
        line = line.strip().removeprefix("- ")
        if line.lower() in ("quit", "exit"):
            break
        if line and not line.startswith("#"):
            output.show(prompt.reply(line))
            sys.stdout.flush()
