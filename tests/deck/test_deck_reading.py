"""The same deck, however it is written; and what is said of a list that can't be read."""

import csv
import io
import json
import re

import pytest
from deck_samples import DAY, LEGAL, LEGEND, checked, edited
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.cards import pool
from judge.deck import reader, report
from judge.deck.model import Part, Terms


def contents(deck):
    assert not deck.unread
    return sorted((entry.part, entry.face.name) for entry in deck.entries for _ in range(entry.copies))


SAMPLE = reader.read_text(LEGAL)


@pytest.mark.parametrize(
    "line",
    [
        *("3x Charm", "3 x Charm", "3× Charm", "x3 Charm", "Charm x3", "Charm ×3", "Charm (3)", "Charm (x3)"),
        *("- 3 Charm", "3\tCharm", "3,Charm,,", '"3";"Charm"', "Charm,3", "Charm\t3", "  3  CHARM  ", "3 - Charm"),
        *("3 Charm [OGN-043]", "3 Charm (OGN-043/298)", "3 Charm (OGN) 43", "3 Charm OGN-043a", "Charm x3 [OGN-043]"),
        *("Charm [OGN-043] x3", "3 OGN-043 Charm", "3 OGN-043", "3 OGN-043/298", "OGN-043a/298 x3", "3 ogn-043-2"),
        *("3 Charm (Alternate Art)", "3 Charm (Showcase) [OGN-043*]", "3 Charm [SFD-250]", "Charm\nCharm\nCharm"),
        *("OGN-043-1 OGN-043-2 OGN-043a-1", "2 Charm\n// a remark\n0 Cleave\n1 Charm"),
        *("Charm: 3", "3 Charm # from the side", "Charm x3  // or Defy", "３ Charm", "Charm（３）"),
    ],
)
def test_spellings_of_a_line(line):
    assert contents(reader.read_text(edited({"3 Charm": line}))) == contents(SAMPLE)


@pytest.mark.parametrize(
    "changes",
    [
        {"Main Deck:": "MainDeck:", "Runes:": "Rune Pool:"},
        {"Main Deck:": "MAIN DECK (39)", "Runes:": "Rune Deck - 12 cards", "Sideboard:": "Side Deck: 4"},
        {"Main Deck:": "## Units", "3 Defy": "**Spells**\n3 Defy", "Sideboard:": "// Sideboard"},
        {"Legend:\n1": "Legend:", "Champion:\n1": "Chosen Champion:"},
        {"Legend:\n": "", "Main Deck:\n": "", "Battlefields:\n": "", "Runes:\n": ""},
        {"Sideboard:\n1 Smoke Screen\n3": "SB: 1 Smoke Screen\nSB: 3"},
        {"Legend:": "Ana's forge\n2026 store final\n\nLegend:"},
        {"Legend:": "Deck: Ana's forge\nLegend:", "3 Stupefy": "3 Stupefy\nTotal: 60 cards"},
        {"Legend:": "Ornn, Fire Below the Mountain\nLegend:"},
        {LEGEND: "1 Fire Below the Mountain", "Ornn, Blacksmith": "Ornn - Blacksmith", "n's": "n’s"},
        {LEGEND: "1 Ornn - Fire Below the Mountain (Overnumbered)", "Calm Rune": "Calm Rune [SFD-R02]"},
    ],
    ids=str,
)
def test_spellings_of_a_list(changes):
    assert contents(reader.read_text(edited(changes))) == contents(SAMPLE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows(encoding):
    data = LEGAL.replace("'", "’").replace("\n", "\r\n").encode(encoding)
    assert contents(reader.read_bytes(data, "")) == contents(SAMPLE)


def sheet(headings, row, separator=","):
    text = io.StringIO()
    rows = (
        row.format(e=entry, sideboard="sideboard" * (entry.part is Part.SIDEBOARD)).split("|")
        for entry in SAMPLE.entries
    )
    csv.writer(text, delimiter=separator).writerows([headings.split("|"), *rows])
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("Section|Qty|Card Name", "{e.part}|{e.copies}|{e.face.name}"),
        ("Card ID|Name|Price|Quantity|Zone", "{e.face.code}|{e.face.name}|0.25|{e.copies}.0|{e.part}"),
    ],
)
def test_a_spreadsheet_is_read_by_its_headings(headings, row, separator):
    deck = reader.read_text(f"sep={separator}\nAna's forge\n" + sheet(headings, row, separator))
    assert (contents(deck), deck.title) == (contents(SAMPLE), "Ana's forge")


def test_a_column_of_remarks_counts_only_where_it_says_sideboard():
    check = checked(sheet("Count|Name|Checked by|Remarks", "{e.copies}|{e.face.name}|Cy|{sideboard}"))
    assert check.verdict == "legal" and check.deck.part(Part.SIDEBOARD)


def test_a_spreadsheet_may_have_headers_and_unquoted_commas():
    deck = reader.read_text("Count,Name\n" + re.sub(r"(?m)^(\d) ", r"\1,", LEGAL).replace(":", ":,"))
    assert contents(deck) == contents(SAMPLE)


def test_a_cell_that_is_no_count_is_not_a_remark():
    (error,) = reader.read_text("Count,Name\n#DIV/0!,Charm\n3,Defy").unread
    assert error.line == 2 and "#DIV/0!" in error.problem


@pytest.mark.parametrize("piece", ["3 Charm\n", "OGN-043-1 "])
def test_a_list_has_a_longest_length(piece):
    assert not reader.read_text(piece * reader.MOST_LINES).unread
    (error,) = reader.read_text(piece * (reader.MOST_LINES + 1)).unread
    assert "5,000" in error.problem


def test_a_bad_line_is_not_held_against_the_whole_pool(monkeypatch):
    compared = []
    monkeypatch.setattr("judge.cards.names.near", lambda _, among: compared.extend(among) or [])
    assert reader.read_text("3 Zork Thing").unread and 0 < len(compared) < 100


def test_tabletop_simulator_ids():
    cards = (entry for entry in SAMPLE.entries if entry.part is not Part.SIDEBOARD)
    check = checked(" ".join(f"{entry.face.code}-1" for entry in cards for _ in range(entry.copies)))
    assert (check.verdict, check.champion.name) == ("legal", "Ornn, Blacksmith")


def test_every_card_is_read_by_its_name_and_by_its_number():
    for form in ("{0.name}", "2 {0.name}", "{0.name} x2", "2x {0.name} [{0.code}]", "{0.code}"):
        deck = reader.read_text("\n".join(map(form.format, pool.cards())))
        assert [entry.face for entry in deck.entries] == list(pool.cards())


def test_a_sideboard_without_a_header_is_asked_about_not_assumed():
    (fault,) = checked(re.sub(r".*:\n", "", LEGAL)).faults
    assert "44 cards" in fault.text and "sideboard of 4" in fault.text


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("3 Clokwork Keeper", '"Clockwork Keeper"'),
        ("3 Clockwork Keep", '"Clockwork Keeper"'),
        ("3 Ahri", '"Ahri, Alluring"'),
        ("1 Ahri", '"Nine-Tailed Fox"'),
        ("3 Clockwork Keeper [OGN-045]", "OGN-045 is Defy"),
        ("3 OGN-999", "Give the card's name"),
        ("3 Recruit", "token"),
        ("-3 Clockwork Keeper", '"Clockwork Keeper"'),
        ("3 Clockwork Keeper (sideboard)", '"Clockwork Keeper"'),
    ],
)
def test_a_line_is_never_guessed_at(line, said):
    check = checked(edited({"3 Clockwork Keeper": line}))
    (error,) = check.deck.unread
    assert (check.verdict, error.line, check.faults) == ("unreadable", 9, [])
    assert said in str(error)


def test_a_mistyped_card_is_not_taken_for_a_title():
    assert checked(f"Solari Sheildbearer\n{LEGAL}").verdict == "unreadable"


def test_faults_are_still_found_beside_an_unread_line():
    check = checked(edited({"3 Charm": "3 Chram", "3 Defy": "4 Defy"}))
    assert [fault.lines for fault in check.faults] == [(10,)]


_PIECES = [*LEGAL.split(), *'\n\n\n x×:;,()[]*#-/\t"\x1b²٣', "OGN-", "043", "SB:", "9" * 30, "Neeko, Blending In"]
_NOISE = st.lists(st.sampled_from(_PIECES) | st.text(max_size=4), max_size=12).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.integers(0, len(LEGAL)), st.integers(0, 30), _NOISE), max_size=4), st.booleans())
def test_any_damage_gets_a_printable_answer(damage, casual):
    text = LEGAL
    for start, length, noise in damage:
        text = text[:start] + noise + text[start + length :]
    check, terms = checked(text, casual=casual), Terms(DAY, casual=casual)
    assert "\x1b" not in report.as_text([check], terms, table=True)
    data = json.loads(json.dumps(report.as_data([check], terms)))["decks"][0]
    assert all(fault["rules"] for fault in data["faults"])
    if data["legal"]:
        assert data["counts"]["main"] >= 40 and (data["counts"]["runes"], data["unread"]) == (12, [])


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.binary(max_size=200))
def test_bytes_that_are_no_list_are_unreadable(data):
    assert reader.read_bytes(data, "").unread
