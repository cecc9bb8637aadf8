"""The commands, as Typer presents them."""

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

        output.show(f"judge {__version__}\nCore Rules {rulebook.EDITION}\nCard sets: {', '.join(SETS.values())}")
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
