"""The shipped statements and edition tables agree with each other."""

import keyword
import os
import re
import subprocess
import sys

import pytest

from judge import rulebook
from judge.rulebook import book, cache, edition, numbering
from judge.rulebook.errors import RulebookError

TOPIC = """topic: Lanterns
sections:
  - key: lanterns
    numbers: {"1.5": "001"}
    title: Lanterns
    summary: All about lanterns.
    rules:
      - {key: lit, numbers: {"1.5": "002"}, says: A lantern is lit.}
"""


def test_keys_are_identifiers_and_numbers_are_used_once():
    rules = book.load().rules
    assert [r.key for r in rules if not re.fullmatch("[a-z][a-z_]*", r.key) or keyword.iskeyword(r.key)] == []
    assert len({rule.number for rule in rules}) == len(rules)


def test_every_statement_is_short_enough_for_a_footnote():
    assert [rule.key for rule in book.load().rules if len(rule.says) > 170 or not rule.says.endswith(".")] == []


def test_cross_references_lead_somewhere():
    rules = book.load()
    assert {key for rule in rules.rules for key in rule.see} <= rules.by_key.keys()


def test_every_rule_is_filed_under_the_section_that_its_number_falls_in():
    section = None
    for rule in book.load().rules:
        section = rule.key if rule.is_section else section
        assert rule.section == section, rule.number


def test_the_numbers_in_the_statements_agree_with_the_edition_tables():
    tables = {name: edition.load(name) for name in edition.known()}
    for rule in book.load().rules:
        for name, number in rule.numbers.items():
            assert tables[name][number].today == rule.number, (rule.key, name)


def test_every_old_number_leads_to_a_number_that_exists_or_to_none():
    targets = {entry.today for name in edition.known() for entry in edition.load(name).values()}
    assert targets - {None} == edition.load(rulebook.EDITION).keys()


def test_every_current_number_has_an_answer_in_its_own_section():
    rules = book.load()
    for number in edition.load(rulebook.EDITION):
        nearest = rules.nearest(number)
        assert nearest.number in numbering.lineage(number) or nearest.is_section, number


@pytest.mark.parametrize(
    ("old", "name", "today"),
    [
        ("416", "1.4", "417"),
        ("477.1", "1.4", "479.2"),
        ("403", "1.2", "417"),
        ("107.1", "1.2", "108.2"),
        ("725", "1.1", "809"),
        ("365.2", "1.1", None),
        ("999", "1.4", None),
        ("416", "0.9", None),
    ],
)
def test_old_numbers(old, name, today):
    assert rulebook.current_number(old, name) == today


def test_look_up_by_key():
    assert rulebook.number("illegal_target_untouched") == "359.3.e.5"
    assert rulebook.wording("illegal_target_untouched") == rulebook.statement("illegal_target_untouched")
    with pytest.raises(KeyError):
        rulebook.number("no_such_key")


def test_the_package_loads_nothing_on_import_and_no_yaml_once_cached():
    script = (
        "import sys, judge.rulebook as r; print([m for m in sys.modules if m.startswith('judge.rulebook.')]);"
        "r.wording('snapshot'); print('yaml' in sys.modules)"
    )
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True).split() for _ in range(2)]
    assert runs == [["[]", "True"], ["[]", "False"]]


def test_the_cache_follows_edits_and_ignores_example_files(tmp_path, write):
    topic = write(TOPIC, "01-lanterns.yaml")
    write("not: statements", "01-lanterns.examples.yaml")
    assert cache.read_through(tmp_path, tmp_path / "cache")["lit"] == ["002", "A lantern is lit."]
    topic.write_text(TOPIC.replace("is lit", "is hot"))
    os.utime(topic, (1, 1))
    assert cache.read_through(tmp_path, tmp_path / "cache")["lit"] == ["002", "A lantern is hot."]


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b"\xff" + b[:40], lambda b: b.replace(b'"002"', b'"003"')])
def test_a_damaged_cache_is_rebuilt(tmp_path, write, damage):
    write(TOPIC, "01-lanterns.yaml")
    cache.read_through(tmp_path, tmp_path / "cache")
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.read_through(tmp_path, tmp_path / "cache")["lit"][0] == "002"


def test_an_unwritable_cache_is_done_without(tmp_path, write):
    write(TOPIC, "01-lanterns.yaml")
    assert cache.read_through(tmp_path, write("a file", "blocked") / "cache")["lit"][0] == "002"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TOPIC.replace("key: lit", "key: lanterns"), "used twice"),
        (TOPIC.replace('"002"', "2"), "lit needs a quoted number"),
        (TOPIC + "  ]", "line 9"),
    ],
)
def test_a_broken_topic_file_is_named(tmp_path, write, text, message):
    write(text, "01-lanterns.yaml")
    with pytest.raises(RulebookError, match=f"(?s)01-lanterns.yaml.*{message}"):
        book.read(tmp_path)
