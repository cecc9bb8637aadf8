"""Model-written questions, model-labelled from the rules: each kind of phrasing, and where it must stop."""

import pytest

from judge.asking import answer
from judge.asking.judging import claims, verdicts


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Can I Defy a Hidden Blade played from facedown?", "yes"),
        ("Does Zhonya's stop Deathknell from triggering?", "yes"),
        ("If I conquer at 7 points with only one battlefield do I win?", "no"),
        ("if i conquer at 7 points do i win?", None),
        ("If I kill Watchful Sentry with Hextech Ray does my opponent draw?", "yes"),
        ("i vengeance watchful sentry, do i draw?", None),
        ("can i move a unit while exhausted?", "no"),
        ("can i move a unit while stunned?", "yes"),
        ("can i move a vanilla unit the turn i play it?", "no"),
        ("can i move legion rearguard the turn i play it?", None),
        ("can i flip a card the turn i hide it?", "no"),
        ("hextech ray (deal 3) on a 3 might unit, it dies right?", "yes"),
        ("hextech ray (deal 5) on a 4 might unit, it dies right?", None),
        ("can i gust or rebuke a recruit?", "yes"),
        ("can i gust or rebuke a 6 might unit?", None),
        ("my sprite is about to die to temporary, can i play cleave?", "no"),
        ("frozen fortress triggers and i flash my 1 might unit home, does it still take the 1?", "no"),
        ("does wuju bladesman apply to my lone defender?", "yes"),
        ("does wuju bladesman apply to my lone attacker?", "no"),
        ("does noxus hopeful count for its own legion?", "no"),
        ("3 might attacks into a 3 might, do they both die?", "yes"),
        ("i hold with ahri alluring, do i get 2 points?", "yes"),
        ("i hold with shipyard skulker, do i get 2 points?", "no"),
    ],
)
def test_a_phrasing_gets_its_verdict_or_none(question, expected):
    assert answer(question).verdict == expected


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Do I pay Deflect for Unchecked Power?", "No: Unchecked Power does not cost extra for Deflect."),
        ("they vengeance my guy, does it survive?", "No: your unit dies."),
        ("they hidden blade my guy, do i draw 2?", "Yes: you draw 2."),
        ("can i gust a unit in base?", "No: you cannot play Gust on their unit"),
        ("can i move an exhausted unit?", "No: you cannot move your unit like that."),
        ("can i play pit rookie during a showdown?", "No: you cannot play Pit Rookie like that."),
        ("does smoke screen kill an undamaged 3 might?", "No: Smoke Screen does not make their unit die."),
        ("can i defy their defy?", "Yes: you can play your Defy on their Defy."),
        ("i possession their guy and it dies, does it go in my trash?", "No: their unit does not end up in your trash"),
        ("stupefy on a recruit, still get the card?", "Yes: you draw."),
        ("can pit rookie give the buff to itself?", "No: Pit Rookie cannot target itself."),
    ],
)
def test_a_verdict_says_the_thing_that_was_asked(question, opening):
    assert answer(question).answer.startswith(opening)


def test_every_claim_that_can_be_asked_has_words():
    only_told = {"threatened", "passes", "reaches"}
    assert set(verdicts.SAID) == set(claims.TESTS) - only_told


def test_the_reading_says_which_cards_are_only_examples():
    assert answer("can they defy my ambush unit?").reading[-1].startswith("Soulspinner is an example of mine")
    assert not any("example" in line for line in answer("can i gust a recruit?").reading)
