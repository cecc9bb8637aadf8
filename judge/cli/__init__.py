"""The command line. It holds no rules logic, and each command imports what it needs only when it runs."""

import gc
import os
import sys
from typing import TYPE_CHECKING

from judge.cli import output, running, streams

if TYPE_CHECKING:
    import typer


def build(only: str = "") -> "typer.Typer":
    from judge.cli import commands

    return commands.build(only)


def _arguments() -> list[str]:
    # Typer and the commands quote arguments back in their messages.
    return [each if os.path.exists(each) else output.as_text(each.replace("\r", "")) for each in sys.argv[1:]]


def _answered_plainly(arguments: list[str]) -> bool:
    """The two commands that someone waits for at a table skip Typer's set-up, when their arguments are simple."""
    if arguments[:1] == ["ask"]:
        from judge.cli import ask

        return ask.answer_plainly(arguments[1:])
    return arguments[:1] == ["run"] and running.answer_plainly(arguments[1:])


def _through_typer(arguments: list[str]) -> None:
    app = build(arguments[0] if arguments else "")
    if not arguments or arguments[0].startswith("-"):  # No command: it may be a shell, or about one.
        from judge.cli import completion

        completion.mend_zsh_script()
        if completion.answer(app):
            return
    app(arguments, prog_name="judge")


def _carry_out(arguments: list[str]) -> None:
    try:
        with output.reporting_errors():
            if not _answered_plainly(arguments):
                _through_typer(arguments)
    finally:
        sys.stdout.flush()


def _fault(error: Exception) -> str:
    """For a failure outside a run, where there may be no scenario to send."""
    return (
        f"No answer. The command failed ({type(error).__name__}: {error}). This is a fault in judge, not a ruling: "
        "please report it, with the command, any file that it read, and `judge --version`."
    )


def main() -> None:
    # Loading the cards makes many objects and no garbage.
    gc.set_threshold(200_000, 20, 100)
    with streams.sturdy():
        try:
            _carry_out(_arguments())
        except KeyboardInterrupt:
            sys.exit(output.INTERRUPTED)
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            output.fail(f"Reading or writing failed: {where}{error.strerror or error}.")
        except Exception as error:
            if os.environ.get("JUDGE_TRACEBACK"):
                raise
            output.fail(_fault(error), output.NO_ANSWER)
