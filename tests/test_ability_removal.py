"""No card's fixtures are empty: take any ability away, and one of them fails."""

import pytest
import removals

from judge.cards import names, pool
from judge.deck import abilities
from judge.deck.model import Entry, Part
from judge.engine.objects import Type
from judge.scenario import reader

FACES = [face for face in (*pool.cards(), *pool.tokens()) if face.abilities or face.effect_text]


@pytest.mark.parametrize("face", FACES, ids=lambda face: face.name)
def test_a_fixture_notices_each_removal(face):
    survivors = [str(removal) for removal in removals.removals(face) if removals.survives(removal)]
    assert not survivors, f"Add an expectation to {removals.own_file(face)} that needs this text."


def test_every_card_with_text_has_a_fixture_file():
    # A basic rune prints no text: the rules give it its abilities.
    files = [removals.own_file(face) for face in FACES if Type.RUNE not in face.types]
    assert [file for file in files if not file.is_file()] == []


@pytest.mark.parametrize(
    "face", [face for face in FACES if any(map(removals.builds_decks, face.abilities))], ids=lambda face: face.name
)
def test_the_deck_check_notices_each_deck_building_ability(face):
    def effects():
        entries = [Entry(face, 1, 1, Part.MAIN)]
        return abilities.is_unique(face), abilities.is_unlimited(face), abilities.extra_legends(entries)

    printed = effects()
    for ability in filter(removals.builds_decks, face.abilities):
        left = tuple(other for other in face.abilities if other is not ability)
        with removals.Removal(face, "abilities", left, ability).applied():
            assert effects() != printed


@pytest.mark.parametrize(
    ("expectation", "noticed"),
    [("{buffed: true}", True), ("{exhausted: false}", False), ("{buffed: true, might: 9}", False)],
    ids=["one that needs the ability", "one that is beside the point", "one that fails anyway"],
)
def test_only_a_real_expectation_counts(expectation, noticed):
    (scenario,) = reader.read_text(
        "players: {Ana: {legend: Blind Monk, base: [{might: 2, id: pupil}]}, Bo: {}}\n"
        "steps: [Ana activates Blind Monk targeting pupil]\n"
        f"expect: {{pupil: {expectation}}}"
    )
    (removal,) = removals.removals(names.find("Blind Monk"))
    assert removals.notices(scenario, removal) is noticed
