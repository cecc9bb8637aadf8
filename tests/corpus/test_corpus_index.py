"""The generated index, and what the bundled rulings must have."""

from collections import Counter

import pytest

from judge import corpus
from judge.corpus import describing, ids, loading, related, stored
from judge.corpus.entry import Credit
from judge.rulebook import EDITION, edition
from judge.scenario import reader, runner

RENEW = f"The index is out of date: run `{stored.REGENERATE}`."
ENTRIES = {entry.id: entry for entry in corpus.index()}


@pytest.fixture(scope="module")
def scenarios():
    return list(describing.bundled_scenarios())


def test_the_index_is_up_to_date(scenarios):
    def read_off(entry):
        return entry._replace(rules=(), deciding=())

    fresh = [describing.describe(scenario, position) for scenario, position in scenarios]
    stale = {entry.id for entry in set(map(read_off, fresh)) ^ set(map(read_off, corpus.index()))}
    assert not stale, RENEW
    assert all(ENTRIES[entry.id].deciding[: len(entry.deciding)] == entry.deciding for entry in fresh), RENEW


def test_ids_are_unique_and_each_finds_its_entry():
    assert len({id.casefold() for id in ENTRIES}) == len(corpus.index())
    assert [id for id, entry in ENTRIES.items() if entry not in ids.find(id)] == []


def test_every_indexed_rule_exists():
    assert {n for entry in corpus.index() for n in entry.rules + entry.deciding} <= set(edition.load(EDITION))


def test_the_file_gives_back_what_was_written(tmp_path):
    stored.write(corpus.index(), tmp_path / "index.jsonl")
    assert (tmp_path / "index.jsonl").read_text() == stored.FILE.read_text()
    assert stored.rulings() == tuple(entry for entry in corpus.index() if entry.path.startswith("rulings/"))


def test_a_ruling_says_what_its_status_needs(scenarios):
    for about in (scenario.about for scenario, _ in scenarios if scenario.about.sources):
        assert about.title and about.question and about.answer, about.id
        assert about.status == "current" or about.reason, about.id
        assert (about.status == "unsettled") == (len(about.readings) >= 2), about.id
    assert all(entry.sources for entry in stored.rulings())


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ("Origins FAQ", 97),
        ("Spiritforged FAQ", 27),
        ("Unleashed FAQ", 21),
        ("Vendetta FAQ", 42),
        ("Radiance patch notes", 22),
        ("Radiance FAQ", 14),
        ("RiftJudge FAQ", 100),
    ],
)
def test_every_numbered_entry_is_accounted_for(source, count):
    have = {s.entry.removeprefix("RJ-").lstrip("0") for e in stored.rulings() for s in e.sources if s.name == source}
    assert have >= {str(number) for number in range(1, count + 1)}


def test_one_fixture_loads_as_it_does_in_its_file():
    entry = ENTRIES["rj-064"]
    (whole,) = (each for each in reader.read_file(entry.file) if each.about.id == entry.id)
    assert corpus.scenario("RJ-064").about == whole.about
    assert loading.load(entry._replace(line=3)).about == whole.about
    with pytest.raises(KeyError):
        corpus.scenario("rj-101")


def test_rules_include_a_refusal_and_those_in_the_reason():
    scenario = corpus.scenario("ogn-faq-88")
    entry = describing.describe(scenario, result=runner.run(scenario))
    assert "727.1.b" in entry.rules
    assert entry.deciding == ("812.1.c", "727.1.b")


def test_deciding_rules_are_the_rare_ones():
    blank = ENTRIES["rj-001"]._replace(deciding=())
    cited = [("340.1", "323.5", "124"), ("340.1", "323.5"), *[("340.1",)] * 58]
    first, _, third, *_ = describing.with_deciding([blank._replace(rules=rules) for rules in cited])
    assert (first.deciding, third.deciding) == (("124", "323.5"), ("340.1",))


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("RJ-003", ["rj-003", "rj-003b"]),
        ("rj 3", ["rj-003", "rj-003b"]),
        ("RJ-003a", ["rj-003"]),
        ("rj-003B", ["rj-003b"]),
        ("RJ-024", ["rj-017"]),
        ("VEN-FAQ-40", ["ogn-faq-74"]),
        ("Vendetta FAQ 40", ["ogn-faq-74"]),
        ("rj", []),
        ("", []),
    ],
)
def test_ids_as_people_type_them(typed, found):
    assert [entry.id for entry in ids.find(typed)] == found


@pytest.mark.parametrize(
    ("name", "collection"),
    [
        ("RiftJudge FAQ RJ-064", "RiftJudge FAQ"),
        ("Vendetta FAQ VEN-FAQ-10", "Vendetta FAQ"),
        ("Club rulings #12", "Club rulings"),
        ("riftboundfaq flow/countered-destination", "riftboundfaq"),
        ("Regionals 2026", "Regionals 2026"),
        ("Core Rules 1.5", "Core Rules 1.5"),
        ("RJ-064", "RJ-064"),
    ],
)
def test_an_entry_in_the_name_is_grouped_under_its_collection(name, collection):
    assert Credit(name, "community").collection == collection


def test_related_rulings_share_cards_and_rules_and_put_official_ones_first():
    found = related.to_run(["Hidden Blade", "Flash"], ENTRIES["ven-faq-41"].rules)
    assert found[0].id == "ven-faq-41"
    assert "rbfaq-hidden-blade-2" in [entry.id for entry in found]
    assert [entry.official for entry in found] == sorted((entry.official for entry in found), reverse=True)
    assert max(Counter(entry.sources[0].label for entry in found).values()) == 1


def test_a_common_prop_or_rule_makes_nothing_related():
    assert related.to_run(["Shipyard Skulker"], ["340.1", "354"]) == []
