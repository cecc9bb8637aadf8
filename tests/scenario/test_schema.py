"""The JSON Schema agrees with the reader."""

import json
import re
from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from judge import bundled
from judge.abilities.keywords import GRANTABLE
from judge.engine.modes import MODES
from judge.scenario import checking, claims, model, reader, sides

SCHEMA = json.loads(files("judge.scenario").joinpath("schema.json").read_text("utf-8"))
DEFINED = SCHEMA["definitions"]
VALIDATOR = Draft7Validator(SCHEMA)


def typed(value):
    """As an editor's YAML 1.2 would type it."""
    content = value.content
    if isinstance(content, dict):
        return {key: typed(each) for key, (_, each) in content.items()}
    if isinstance(content, list):
        return list(map(typed, content))
    if re.fullmatch(r"[+-]?[0-9]+(\.[0-9]+)?", content):
        return float(content)
    return None if value.empty else {"true": True, "false": False}.get(content, content)


@pytest.mark.parametrize(
    ("described", "keys"),
    [
        (SCHEMA, reader.KEYS),
        (DEFINED["side"], sides.SIDE_KEYS),
        (DEFINED["object"], sides.OBJECT_KEYS),
        (DEFINED["facts"], claims.OBJECT_FACTS + claims.PLAYER_FACTS + claims.BATTLEFIELD_FACTS),
        (DEFINED["game"], claims.GAME_FACTS),
        (DEFINED["source"], model.Source._fields),
    ],
)
def test_its_keys_are_the_readers(described, keys):
    assert set(described["properties"]) == set(keys)


def test_its_words_are_the_readers():
    Draft7Validator.check_schema(SCHEMA)
    top = SCHEMA["properties"]
    assert (top["mode"]["enum"], top["status"]["enum"]) == (list(MODES), list(reader.STATUSES))
    assert set(reader.EDITIONS) == set(map(str, top["rules"]["enum"]))
    assert set(DEFINED["object"]["properties"]["keywords"]["anyOf"][0]["examples"]) == set(GRANTABLE)


@pytest.mark.parametrize(
    "folder",
    [bundled.RULES, bundled.RULINGS, bundled.SCENARIOS, Path(__file__).parents[1] / "acceptance"],
    ids=lambda folder: folder.name,
)
def test_fixtures_are_valid(folder):
    found = [(file, each) for file in checking.fixture_files([folder]) for each in reader.file_documents(file)]
    errors = [(file, each, error) for file, each in found for error in VALIDATOR.iter_errors(typed(each))]
    assert found and [f"{file.name}:{each.line}: {error.message}" for file, each, error in errors] == []


@pytest.mark.parametrize("side", ["{bsae: []}", "{points: many}", "{base: [{card: Gust, might: 1}]}"])
def test_it_catches_mistakes(side):
    assert not VALIDATOR.is_valid(yaml.safe_load(f"players: {{Ana: {side}, Bo: {{}}}}"))
