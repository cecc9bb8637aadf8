"""`judge check`, `judge rulings`, `judge run ID` and `judge card`, as a user types them."""

import concurrent.futures
import json
import multiprocessing
from functools import partial
from xml.etree import ElementTree

import pytest

from judge.corpus import suite
from judge.corpus.filters import Filter

BOARD = """
players: {Ana: {}, Bo: {at: {left: [Stalwart Poro]}}}
steps: [Ana plays %s targeting Stalwart Poro]
expect: {Stalwart Poro: {at: %s}}
"""
OWN = {
    "holds": "source: {name: Club FAQ CF-001, authority: community}" + BOARD % ("Hextech Ray", "trash"),
    "old": "source: {name: Club FAQ CF-002, authority: community}\nstatus: superseded\nreason: It changed.\n"
    "published: {Stalwart Poro: {at: trash}}" + BOARD % ("Gust", "hand"),
    "open": "source: {name: Head judge, authority: official}\nstatus: unsettled\nreadings: [This., That.]"
    + BOARD % ("Gust", "hand"),
    "wrong <&>": "source: {name: Head judge, authority: official}" + BOARD % ("Hextech Ray", "hand"),
    "procedure": "source: {name: Head judge, authority: official}\nanswer: Cut <it>.\nnote: No board shows it.\n",
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "own.yaml").write_text("---\n".join(f"title: {title}\n{body}" for title, body in OWN.items()))
    return tmp_path


def test_check_closes_with_a_table_by_source(judge, folder):
    lines = judge("check", folder, status=1).splitlines()
    assert [" ".join(line.split()) for line in lines[-6:]] == [
        "Source hold superseded mistaken unsettled notes failing",
        "Head judge 0 0 0 1 1 1",
        "Club FAQ 1 1 0 0 0 0",
        "All, each counted once 1 1 0 1 1 1",
        "",
        "3 passed, 1 failed",
    ]


@pytest.mark.parametrize(
    ("filters", "titles"),
    [
        (["--source", "club"], ["holds", "old"]),
        (["--source", "CF-002"], ["old"]),
        (["--authority", "community"], ["holds", "old"]),
        (["--status", "superseded", "--status", "unsettled"], ["old", "open"]),
        (["--card", "gust", "--card", "stalwart poro"], ["old", "open"]),
        (["--rule", "418", "--source", "club"], ["holds"]),
        (["--status", "note"], []),
    ],
)
def test_check_filters(judge, folder, filters, titles):
    assert [row["title"] for row in json.loads(judge("check", folder, "--json", *filters))["results"]] == titles


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        (["--source", "nobody"], "No fixture fits"),
        (["--card", "Hiden Blade"], '"Hidden Blade"'),
        (["--rule", "999"], "not the number or name of a rule"),
        (["--junit", "own.yaml"], "would overwrite"),
        (["--junit", "."], "can't be written"),
    ],
)
def test_check_refuses_bad_options(judge, folder, monkeypatch, filters, message):
    monkeypatch.chdir(folder)
    assert message in judge("check", folder, *filters, status=2)


def test_no_filter_hides_what_cannot_be_read(judge, folder):
    (folder / "broken.yaml").write_text("players: {Ana: {base: [No Such Card]}, Bo: {}}")
    assert judge("check", folder, "--source", "club", status=2).endswith("2 passed, 1 failed\n")


def test_junit_counts_notes_as_skipped(judge, folder):
    judge("check", folder, "--junit", folder / "out" / "report.xml", status=1)
    root = ElementTree.parse(folder / "out" / "report.xml").getroot()
    assert [root.get(count) for count in ("tests", "failures", "errors", "skipped")] == ["5", "1", "0", "1"]
    assert [case.get("name") for case in root.iterfind(".//testcase[failure]")] == ["wrong <&>"]


def checked(folder, processes):
    return [
        each for batch in suite.run(suite.plan([folder / "own.yaml"], Filter(), processes), processes) for each in batch
    ]


def test_spawned_processes_give_the_same_results(folder, monkeypatch):
    spawning = partial(concurrent.futures.ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", spawning)
    monkeypatch.setattr(suite, "POOL_BYTES", 100)
    jobs = suite.plan([folder / "own.yaml"], Filter(), 2)
    assert len(jobs) == 2
    assert [each for batch in suite._pooled(jobs, 2) for each in batch] == checked(folder, 1)


@pytest.mark.parametrize(("pool_bytes", "error"), [(suite.POOL_BYTES, AssertionError), (100, OSError)])
def test_little_work_needs_no_pool_and_much_does_without(folder, monkeypatch, pool_bytes, error):
    def no_pool(*_, **__):
        raise error

    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", no_pool)
    monkeypatch.setattr(suite, "POOL_BYTES", pool_bytes)
    assert [each.check.title for each in checked(folder, 4)] == list(OWN)


def test_rulings_lists_by_filter_with_official_ones_first(judge):
    def listed(*filters):
        return [ruling["id"] for ruling in json.loads(judge("rulings", "--json", *filters))["rulings"]]

    assert listed("--card", "Svellsongur", "--status", "superseded") == ["sfd-faq-18"]
    assert listed("--source", "Origins FAQ 1") == ["ogn-faq-01"]
    assert "rj-064" in listed("--rule", "323.13", "--status", "superseded")
    assert listed("hidden", "blade", "smite") == ["ven-faq-42"]
    blades = listed("--card", "Hidden Blade")
    assert blades.index("ven-faq-41") < blades.index("rbfaq-hidden-blade-2")
    assert "RiftJudge FAQ" in judge("rulings", "--source", "nobody")
    assert max(map(len, judge("rulings").splitlines())) <= 80


def test_run_takes_an_id_and_runs_each_part(judge):
    answers = [json.loads(line) for line in judge("run", "RJ-003", "--json").splitlines()]
    assert [answer["status"] for answer in answers] == ["current", "mistaken"]
    assert "rj-003" not in [ruling["id"] for ruling in answers[0]["related"]]


def test_a_file_wins_over_an_id(judge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rj-003").write_text("title: mine" + BOARD % ("Gust", "hand"))
    assert json.loads(judge("run", "rj-003", "--json"))["title"] == "mine"


def test_a_misspelt_id_or_file_gets_a_suggestion(judge, folder):
    assert 'Did you mean "ven-faq-10"?' in judge("run", "ven-fak-10", status=2)
    assert f'Did you mean "{folder / "own.yaml"}"?' in judge("run", folder / "ownn.yml", status=2)


def test_a_note_prints_its_answer_and_reason(judge, tmp_path):
    (note := tmp_path / "note.yaml").write_text(OWN["procedure"])
    assert all(words in judge("run", note) for words in ("Cut <it>.", "No board shows it."))
    assert "Cut &lt;it&gt;." in judge("run", note, "--format", "html")
    assert json.loads(judge("run", "ogn-faq-59", "--json"))["is_note"]


@pytest.mark.parametrize("format", ["text", "markdown", "json"])
def test_run_points_to_related_rulings(judge, tmp_path, format):
    (file := tmp_path / "mine.yaml").write_text(
        "players: {Ana: {base: [Aphelios Exalted, Svellsongur]}, Bo: {}}\n"
        "steps: [Ana equips Svellsongur to Aphelios Exalted, resolve, stop]"
    )
    answer = judge("run", file, "--format", format).lower()
    assert all(words in answer for words in ("ven-faq-10", "sfd-faq-18", "superseded"))


@pytest.mark.parametrize("format", ["text", "markdown", "json", "html"])
def test_rules_only_gives_nothing_away(judge, tmp_path, format):
    (file := tmp_path / "mine.yaml").write_text("title: It dies" + BOARD % ("Hextech Ray", "hand"))
    answer = judge("run", file, "--rules-only", "--format", format)
    assert "418" in answer
    assert not any(words in answer for words in ("Stalwart", "It dies", "Expectation", "elated"))


def test_card_lists_the_rulings_about_it_first(judge):
    assert "sfd-faq-18" in judge("card", "Svellsongur")
    rulings = json.loads(judge("card", "Hidden Blade", "--json"))["rulings"]
    assert "Hidden Blade" in rulings[0]["title"] and "Hidden Blade" not in rulings[-1]["title"]
