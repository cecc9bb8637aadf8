"""The command line. It holds no rules logic, and each command imports what it needs only when it runs."""

import codecs
import gc
import io
import os
import sys
from typing import TYPE_CHECKING

from judge.cli import output, running

if TYPE_CHECKING:
    import typer


def build(only: str = "") -> "typer.Typer":
    from judge.cli import commands

    return commands.build(only)


def _prepare() -> list[str]:
    """Set the process up, and give its arguments."""
    # Loading the cards makes many objects and no garbage.
    gc.set_threshold(200_000, 20, 100)
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # Closed, as by `<&-`.
    codecs.register_error("nearest_ascii", output.nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest_ascii")
    # Typer and the commands quote arguments back in their messages.
    return [each if os.path.exists(each) else output.as_text(each.replace("\r", "")) for each in sys.argv[1:]]


def _answered_plainly(arguments: list[str]) -> bool:
    """The two commands that someone waits for at a table skip Typer's set-up, when their arguments are simple."""
    if arguments[:1] == ["ask"]:
        from judge.cli import ask

        return ask.answer_plainly(arguments[1:])
    return arguments[:1] == ["run"] and running.answer_plainly(arguments[1:])


def main() -> None:
    try:
        try:
            arguments = _prepare()
            if not _answered_plainly(arguments):
                build(arguments[0] if arguments else "")(arguments, prog_name="judge")
        finally:
            output.flush()
    except KeyboardInterrupt:
        sys.exit(output.INTERRUPTED)
    except OSError as error:
        output.discard_the_rest()
        where = f"{error.filename}: " if error.filename else ""
        sys.stderr.write(output.as_text(f"Reading or writing failed: {where}{error.strerror or error}.\n"))
        sys.exit(output.UNREADABLE)
    except Exception as error:
        if os.environ.get("JUDGE_TRACEBACK"):
            raise
        from judge.scenario.errors import failure

        sys.stderr.write(output.as_text(f"No answer. {failure(error)}\n"))
        sys.exit(output.NO_ANSWER)
