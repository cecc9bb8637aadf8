"""`judge new` and `judge schema`: what a user starts a scenario from."""

import json
from importlib.resources import files

from judge.cli import output


def new() -> None:
    """Print a commented starter scenario."""
    output.show(files("judge.cli").joinpath("starter.yaml").read_text("utf-8").rstrip())


def schema() -> None:
    """Print the JSON Schema of scenarios, for completion in an editor."""
    from judge.cards import pool

    document = json.loads(files("judge.scenario").joinpath("schema.json").read_text("utf-8"))
    document["definitions"]["card"]["examples"] = sorted({face.name for face in (*pool.cards(), *pool.tokens())})
    output.show(json.dumps(document, indent=2))
