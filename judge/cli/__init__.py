"""The command line. It holds no rules logic, and each command imports what it needs only when it runs."""

import codecs
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from judge.cli import output

_COMMANDS = {
    "run": "run",
    "check": "check",
    "new": "new",
    "card": "card",
    "rule": "rule",
    "rulings": "rulings",
    "coverage": "coverage",
    "ask": "ask",
    "why": "inquire",
    "options": "inquire",
    "whatif": "inquire",
    "table": "table",
    "deck": "deck",
    "serve": "serve",
    "schema": "new",
}
"""Each command, in the order of the help, with the module whose function of that name it is."""


def _version(wanted: bool) -> None:
    if wanted:
        from judge import __version__, rulebook
        from judge.cards.pool import SETS

        typer.echo(f"judge {__version__}\nCore Rules {rulebook.EDITION}\nCard sets: {', '.join(SETS.values())}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_version, is_eager=True, help="Show the version, rules edition and card sets."
        ),
    ] = False,
) -> None:
    """A rules judge for Riftbound. An unofficial fan tool: the head judge has the last word."""


def build(only: str = "") -> typer.Typer:
    """With `only`, just that command is set up, which is quicker."""
    app = typer.Typer(
        no_args_is_help=True, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_options)
    for name in [only] if only in _COMMANDS else _COMMANDS:
        app.command(name)(getattr(import_module(f"judge.cli.{_COMMANDS[name]}"), name))
    if only not in _COMMANDS:
        app.add_typer(import_module("judge.cli.rule").rules_app, name="rules")
    return app


def _prepare() -> list[str]:
    """Set the process up, and give its arguments."""
    # Loading the cards makes many objects and no garbage.
    gc.set_threshold(200_000, 20, 100)
    codecs.register_error("nearest_ascii", output.nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest_ascii")
    # Typer and the commands quote arguments back in their messages.
    return [each if os.path.exists(each) else output.as_text(each.replace("\r", "")) for each in sys.argv[1:]]


def main() -> None:
    try:
        try:
            arguments = _prepare()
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
