"""Reading, importing, comparing and adopting an official text."""

import json
import re
from pathlib import Path

import pytest

from judge import rulebook
from judge.rulebook import adopt, diff, document, edition, importing, store
from judge.rulebook.document import Passage
from judge.rulebook.errors import RulebookError

SHELVE = "To shelve a scroll, slide it beneath the pile that it first came from."


def passages(text):
    return document.parse(text, Path("rules.txt")).passages


def next_edition(toy):
    """Everything renumbered, 418.1 reworded, 418.2 dropped and one rule added."""
    text = re.sub(r"(?m)^41(\d)", r"52\1", toy["1.5"]).replace("2030-06-01", "2031-01-15")
    text = text.replace("with chalk", "with charcoal")
    return text.replace("528.2. Wax fills every groove at dawn, however deep.", "529. Cats may sit wherever they like.")


def changes(result):
    return {kind: [(c.old, c.new) for c in result.of_kind(kind)] for kind in diff.KINDS if result.of_kind(kind)}


def test_extraction_damage_is_undone():
    text = "101.  The  \ufb01rst lantern\u200b is\r\nthe Top-\nMost one .\n\x0c102.\nIt \x1b[31mglows.\n"
    assert passages(text) == [Passage("101", "The first lantern is the Top-Most one."), Passage("102", "It [31mglows.")]


def test_a_wrapped_citation_does_not_start_a_rule():
    text = "101. One. See rule\n102. Two for more.\n102. Two, as in\n900. of old.\n103. Three.\n104. Four.\n"
    assert [(p.number, p.text) for p in passages(text)][:3] == [
        ("101", "One."),
        ("102", "Two, as in 900. of old."),
        ("103", "Three."),
    ]


def test_examples_are_kept_apart_and_pointers_dropped():
    text = "101. Pick a hat (e.g. a cap).\nSee rule 5. \n102. Wear it.\nSee rule 101. Hats for more.\ne.g., Cy does."
    assert passages(text)[1] == Passage("102", "Wear it.", "e.g., Cy does.")
    assert passages(text)[0].examples == ""


def test_html_rows_and_a_split_number():
    row = '<div class="row"><div class="id">{}</div><div class="text">{}</div></div>\n'
    text = row.format("101.", "Di&#x27;s hat , worn.") + row.format("101.", "1 The brim.")
    assert passages(text) == [Passage("101", "Di's hat, worn."), Passage("101.1", "The brim.")]


@pytest.mark.parametrize("form", ["utf-8", "utf-8-sig", "utf-16", "pdf"])
def test_an_import_changes_the_wording_but_not_our_statement(toy, write, as_pdf, form):
    ours = rulebook.statement("recycle_defined")
    done = importing.import_file(write(as_pdf(toy["1.5"]) if form == "pdf" else toy["1.5"].encode(form)))
    assert (done.edition, done.rules) == ("1.5", 12)
    assert rulebook.wording("recycle_defined") == SHELVE
    assert rulebook.statement("recycle_defined") == ours


def test_a_bare_heading_and_a_missing_rule_keep_our_statement(toy, write):
    importing.import_file(write(toy["1.5"]))
    assert [rulebook.wording(key) for key in ("recycle", "snapshot")] == [
        rulebook.statement(key) for key in ("recycle", "snapshot")
    ]


def test_an_older_edition_speaks_only_for_rules_that_have_not_changed(toy, write):
    assert importing.import_file(write(toy["1.4"])).in_force == 10
    assert rulebook.wording("recycle_defined") == SHELVE
    assert not store.official("417.2").in_force
    importing.import_file(write(toy["1.5"]))
    importing.import_file(write(toy["1.4"]))
    assert store.official("417.2").text.endswith("hum a long tune.")


def test_a_newer_edition_speaks_only_for_rules_that_it_keeps(toy, write):
    done = importing.import_file(write(next_edition(toy)))
    assert (done.edition, done.known) == ("2031-01-15", False)
    assert rulebook.wording("recycle_defined") == SHELVE
    assert rulebook.wording("deal_defined") == rulebook.statement("deal_defined")


def test_what_is_not_the_rulebook_is_refused_and_the_earlier_import_survives(toy, write, as_pdf, tmp_path):
    stored = importing.import_file(write(toy["1.5"])).path
    before = stored.read_bytes()
    other = "Riftbound Core Rules\n" + "".join(f"{n}. Wash {n} cups.\n" for n in range(100, 140))
    for content, message in [
        ("", "no numbered rules"),
        (other, "0 of its 40 numbered rules"),
        (toy["1.5"].partition("418.")[0], "only part of Core Rules 1.5: 8 of its 12"),
        (next_edition(toy).partition("528.")[0], "only 8 rules"),
        (b"\x89PNG\0\0", "neither a PDF nor text"),
        (as_pdf(toy["1.5"])[:300], "damaged or locked"),
        (as_pdf(" "), "no text"),
        ("414. Tilt\n" * 500_001, "over 5,000,000 bytes"),
    ]:
        with pytest.raises(RulebookError, match=message):
            importing.import_file(write(content))
    for path, message in [(tmp_path, "not a file"), (tmp_path / "absent", "Cannot read")]:
        with pytest.raises(RulebookError, match=message):
            importing.import_file(path)
    assert stored.read_bytes() == before


def test_a_failed_write_leaves_the_earlier_import_and_no_litter(toy, write, monkeypatch):
    stored = importing.import_file(write(toy["1.5"])).path
    before = stored.read_bytes()

    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(RulebookError, match=r"No space left.*JUDGE_DATA_DIR"):
        importing.import_file(write(toy["1.5"].replace("chalk.", "CHALK.")))
    assert (list(stored.parent.iterdir()), stored.read_bytes()) == ([stored], before)


@pytest.mark.parametrize(
    "content",
    [
        "{",
        "[]",
        json.dumps({"format": 2, "matched_to": "1.5", "rules": []}),
        json.dumps({"format": 1, "matched_to": "1.4", "rules": [["417.1", "Stale words here.", "", "417.1", True]]}),
        json.dumps({"format": 1, "matched_to": "1.5", "rules": [["417.1", None, "", "417.1", True]]}),
    ],
)
def test_an_unusable_store_falls_back_to_our_statement(content):
    store.folder().mkdir(parents=True)
    (store.folder() / "1.5.json").write_text(content)
    assert rulebook.wording("recycle_defined") == rulebook.statement("recycle_defined")
    assert store.unusable() == [store.folder() / "1.5.json"]


@pytest.mark.parametrize("way", ["fingerprints", "old file alone", "against", "imported"])
def test_diff_between_known_editions(toy, write, way):
    old, new = write(toy["1.4"], "old.txt"), write(toy["1.5"], "new.txt")
    if way == "imported":
        importing.import_file(old)
    result = diff.of_file(old) if way == "old file alone" else diff.of_file(new, old if way == "against" else None)
    found = changes(result)
    assert (result.old.name, result.new.name) == ("1.4", "1.5")
    assert found["changed"] == [("415.2", "417.2")]
    assert found["examples_changed"] == [("415.1.b", "417.1.b")]
    assert (found["came"], found["went"]) == ([(None, "418.2")], [("415.3", None)])
    # Three rules read alike, so only their neighbours can tell them apart.
    assert {("414.1.a", "416.1.a"), ("415.1.a", "417.1.a"), ("416.1.a", "418.1.a")} <= set(found["moved"])
    assert bool(result.old.passages) == (way != "fingerprints")


def test_diff_of_a_renumbered_edition_needs_no_import(toy, write):
    found = changes(diff.of_file(write(next_edition(toy))))
    assert len(found.pop("moved")) == 10
    assert found == {"changed": [("418.1", "528.1")], "came": [(None, "529")], "went": [("418.2", None)]}


def test_a_reissue_with_one_correction_is_compared_with_the_current_edition(toy, write, monkeypatch):
    monkeypatch.setattr("judge.rulebook.recognition._SAME_EDITION", 0.9)  # one rule is a lot in so small a book
    result = diff.of_file(write(toy["1.5"].replace("with chalk", "with charcoal")))
    assert (result.old.name, changes(result)["changed"]) == ("1.5", [("418.1", "418.1")])


def test_adopting_an_edition_carries_every_number_over(toy, write, tmp_path):
    topic = write('numbers: {"1.5": "417.1", "1.4": "415.1"}\nnumbers: {"1.5": "418.2"}\n', "11-actions.yaml")
    assert adopt.adopt(write(next_edition(toy)), "1.6", tmp_path) == ["418.2"]
    assert topic.read_text().splitlines()[0] == 'numbers: {"1.6": "527.1", "1.5": "417.1", "1.4": "415.1"}'
    asked = [("415.1", "1.4"), ("417.1", "1.5"), ("418.2", "1.5"), ("415.3", "1.4"), ("529", "1.6")]
    assert [rulebook.current_number(*each) for each in asked] == ["527.1", "527.1", None, None, "529"]


@pytest.mark.parametrize(("name", "message"), [("1.5", "must be a new name"), ("1.6", "already known")])
def test_an_edition_is_adopted_only_once(toy, write, tmp_path, name, message):
    with pytest.raises(RulebookError, match=message):
        adopt.adopt(write(toy["1.5"]), name, tmp_path)
    assert edition.known() == ["1.4", "1.5"]


@pytest.mark.parametrize("page", ["101. Di wears a hat.\n1", "Page 1 of 9\n101. Di wears a hat."])
def test_a_page_number_is_no_part_of_a_rule(write, as_pdf, page):
    found = document.read(write(as_pdf(page)))
    assert (found.preamble, found.passages) == ("", [Passage("101", "Di wears a hat.")])
