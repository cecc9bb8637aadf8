"""A name finds one card, or lists candidates. It is never a guess."""

import pytest

from judge.cards import names, pool


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("HIDDEN-BLADE", "Hidden Blade"),
        ("zhonyas", "Zhonya's Hourglass"),
        ("Zhónya\u2019s hourglass", "Zhonya's Hourglass"),
        ("yasuo remorseful", "Yasuo, Remorseful"),
        ("OGN-213", "Hidden Blade"),
        ("ogn 213/298", "Hidden Blade"),
        ("Recruit", "Recruit"),
        ("smdr", "Super Mega Death Rocket!"),
        ("Ahri, Nine-Tailed Fox", "Nine-Tailed Fox"),
    ],
)
def test_found(typed, name):
    assert names.find(typed).name == name


def test_every_card_is_found_by_its_name_and_its_number():
    assert [face.name for face in pool.cards() if not names.find(face.name) is names.find(face.code) is face] == []


@pytest.mark.parametrize(
    ("typed", "ambiguous", "offered"),
    [
        ("Yasuo", True, "Yasuo, Remorseful"),
        ("watcher", True, "Thousand-Tailed"),
        ("Hiden Blade", False, "Hidden Blade"),
    ],
)
def test_candidates_are_offered(typed, ambiguous, offered):
    with pytest.raises(names.UnknownName) as raised:
        names.find(typed)
    assert raised.value.ambiguous == ambiguous and offered in raised.value.hint


@pytest.mark.parametrize("typed", ["", "???", "qqqqqq", "OGN-999"])
def test_nothing_fits(typed):
    with pytest.raises(names.UnknownName, match="no card is called"):
        names.find(typed)
