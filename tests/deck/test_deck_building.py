"""Each rule of deck building, broken alone in a list that is otherwise legal."""

from datetime import date

import pytest
from deck_samples import DAY, LEGAL, LEGEND, broken, checked, edited

from judge.cards import names, pool
from judge.deck import abilities, bans, checking, reader
from judge.deck.model import Terms
from judge.engine.modes import MODES
from judge.engine.objects import Type

NEEKO = {"1 Forgefire Cape": "1 Neeko, Blending In"}


@pytest.mark.parametrize("mode", MODES)
def test_the_sample_is_legal_and_needs_three_battlefields_in_every_mode(mode):
    assert checked(LEGAL, mode=mode).verdict == "legal"
    assert broken(checked(edited({"1 Bandle Tree\n": ""}), mode=mode)) == ["103.5.a"]


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ({LEGEND: ""}, ["103.2"]),
        ({LEGEND: f"{LEGEND}\n1 Nine-Tailed Fox"}, ["103.2"]),
        ({"Ornn, Blacksmith": "Ahri, Alluring"}, ["103.3.a.2"]),
        ({"Ornn, Blacksmith": "Shurelya's Requiem"}, ["103.3.a.2"]),
        ({"Champion:\n1 Ornn, Blacksmith": "1 Ahri, Alluring"}, ["103.3.a.2"]),
        ({"Champion:\n": ""}, []),
        ({"Champion:": "Champion:\n1 Ornn, Forge God", "3 Charm": "2 Charm"}, ["103.3.a"]),
        ({"3 Charm": "2 Charm"}, ["103.3"]),
        ({"2 Pit Crew": "3 Pit Crew"}, ["TR 402.1"]),
        ({"3 Charm": "4 Charm", "3 Defy": "2 Defy"}, ["103.3.b"]),
        ({"2 Pit Crew": "2 Charm"}, ["103.3.b"]),
        ({"3 Charm": "3 Ornn, Blacksmith"}, ["103.3.b"]),
        ({"3 Charm": "3 Ornn, Forge God"}, []),
        ({"1 Smoke Screen": "2 Smoke Screen"}, ["103.3.b"]),
        ({"3 Charm": "3 Cleave"}, ["103.2.b.1"]),
        ({"3 Stupefy": "3 Cleave"}, ["103.2.b.1"]),
        ({"Forgefire Cape": "Highlander"}, ["103.2.b.1", "103.3.d.2"]),
        ({"Forgefire Cape": "Fox-Fire"}, ["103.3.d.2"]),
        ({"Rabadon's Deathcrown": "Forgefire Cape"}, ["825.3.a"]),
        ({"3 Stupefy": "1 Forgefire Cape"}, ["825.3.a"]),
        ({"3 Charm": "2 Charm\n1 Shurelya's Requiem"}, []),
        ({"2 Pit Crew": "2 Shurelya's Requiem"}, ["825.3.a", "103.3.d.1"]),
        ({"7 Calm": "6 Calm"}, ["103.4.a"]),
        ({"7 Calm": "8 Calm"}, ["103.4.a"]),
        ({"7 Calm": "7 Fury"}, ["103.2.b.1"]),
        ({"7 Calm Rune": "6 Calm Rune\n1 Meditation"}, ["103.4.a"]),
        ({"3 Charm": "3 Calm Rune"}, ["103.3"]),
        ({"Bandle Tree": "Hallowed Tomb"}, ["103.5.c"]),
        ({"3 Stupefy": "3 Stupefy\n3 Meditation\n3 Sprite Call"}, []),
        ({"3 Stupefy": "3 Stupefy\n3 Meditation\n3 Sprite Call\n1 Pit Crew"}, ["TR 601.1.c.1"]),
        ({"3 Stupefy": "1 Back-Alley Bar"}, ["TR 601.1.c.2"]),
        ({"3 Stupefy": "1 Blind Monk"}, ["TR 601.1.c.2"]),
        ({"3 Stupefy": "1 Zhonya's Hourglass"}, ["TR 601.2.d"]),
        ({"Sideboard:": "Extra Legends:\n1 Blind Monk\nSideboard:"}, ["103.2"]),
        (NEEKO, []),
        (NEEKO | {LEGEND: f"{LEGEND}\n1 Blind Monk\n1 The Boss\n1 Loose Cannon"}, []),
        ({"3 Stupefy": "1 Neeko, Blending In\n1 Blind Monk"}, []),
        (NEEKO | {"3 Stupefy": "1 Neeko, Blending In\nBlind Monk\nThe Boss\nLoose Cannon\nDark Child"}, ["103.1"]),
        (NEEKO | {"Sideboard:": "Extra Legends:\n2 Blind Monk\nSideboard:"}, ["103.1"]),
        (NEEKO | {"Sideboard:": f"Extra Legends:\n{LEGEND}\nSideboard:"}, ["103.1"]),
    ],
    ids=str,
)
def test_one_change(changes, rules):
    assert broken(checked(edited(changes))) == rules


def kennen(champion, cards="39 Spiderling", sideboard=""):
    rest = "12 Chaos Rune\nAltar to Unity\nBandle Tree\nHallowed Tomb"
    return f"1 Heart of the Tempest\nChampion: {champion}\n{cards}\n{rest}\nSideboard\n{sideboard}"


def test_a_card_may_lift_its_own_copy_limit():
    assert checked(kennen("Kennen, Storm of Shuriken", sideboard="10 Spiderling")).verdict == "legal"


def test_sharing_a_species_with_the_legend_is_not_enough():
    assert broken(checked(kennen("Fizz, Trickster"))) == ["103.3.a.2"]


def test_a_fourth_signature_card_in_the_sideboard_is_also_a_fourth_copy():
    text = kennen("Kennen, Storm of Shuriken", "36 Spiderling\n3 Lightning Rush", "1 Lightning Rush")
    check = checked(text)
    assert broken(check) == ["103.3.b"]
    assert any("Signature" in note.text for note in check.notes)


def test_every_legend_has_one_champion_tag_and_a_champion():
    champions = list(filter(abilities.is_champion_unit, pool.cards()))
    for legend in (face for face in pool.cards() if Type.LEGEND in face.types):
        assert len(abilities.champion_tags(legend)) == 1
        assert any(abilities.belongs_to(face, legend) for face in champions), legend


def test_casual_play_has_no_maximum_no_bans_and_no_sideboard():
    text = edited({"2 Pit Crew": "3 Pit Crew", "Bandle Tree": "Obelisk of Power", "3 Stupefy": "3 Charm"})
    assert broken(checked(text)) == ["TR 402.1", "103.3.b", "TR 601.2.d"]
    assert checked(text, casual=True).verdict == "legal"
    assert broken(checked(edited({"3 Charm": "2 Charm"}), casual=True)) == ["103.3"]


def test_a_ban_begins_on_its_day():
    text = edited({"Bandle Tree": "Aspirant's Climb"})
    assert checked(text, date(2026, 7, 23)).verdict == "legal"
    assert broken(checked(text, date(2026, 7, 24))) == ["TR 601.2.d"]


def test_some_bans_are_for_teams_only_and_some_are_doubted_there():
    duel, teams = bans.in_force(Terms(DAY)), bans.in_force(Terms(DAY, "2v2"))
    assert teams.keys() - duel.keys() == {"Wuju Bladesman"}
    assert teams["Fight or Flight"].caveats and not duel["Fight or Flight"].caveats
    assert not teams["Scrapheap"].caveats


def test_the_ban_list_spells_each_name_as_the_card_does():
    banned = list(bans.in_force(Terms(date.max, "2v2")))
    assert banned and [names.whole(name).name for name in banned] == banned


def test_teammates_share_no_legend_and_no_battlefield():
    def team(changes):
        decks = [reader.read_text(LEGAL), reader.read_text(edited(changes))]
        return [broken(check) for check in checking.check_all(decks, Terms(DAY, "2v2"))]

    ahri = {LEGEND: "Nine-Tailed Fox", "Ornn, Blacksmith": "Ahri, Alluring"}
    ahri |= {"1 Forgefire Cape\n1 Rabadon's Deathcrown": "2 Fox-Fire"}
    two = {"Altar to Unity": "Back-Alley Bar", "Bandle Tree": "Fortified Position"}
    three = two | {"Hallowed Tomb": "Navori Fighting Pit"}
    assert team(ahri | three) == [[], []]
    assert team(three) == [["491.8.h"]] * 2
    assert team(ahri | two) == [["491.8.i"]] * 2
