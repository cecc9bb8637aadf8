"""What an answer says besides yes or no: its guesses, what it turns on, and why it wasn't run. Model-written."""

import pytest

from judge.asking import answer, display


@pytest.mark.parametrize(
    ("question", "verdict", "guess"),
    [
        ("can i gust their darius trifarian?", "no", "Darius, Trifarian is at its printed 5 Might"),
        ("they hextech ray my darius trifarian, does he die?", "no", "Darius, Trifarian is undamaged"),
        ("does vex apathetic stun tokens?", "yes", "Vex, Apathetic is at a battlefield"),
        ("they play a unit, can i gust something in response?", "no", "playing their unit triggers nothing"),
        ("does garen commander give my other units +1?", "yes", "Garen, Commander is yours and at a battlefield"),
        (
            "can vanguard sergeant go straight to the other battlefield?",
            "no",
            "nothing gives Vanguard Sergeant Ganking",
        ),
        ("can i flip my hidden card?", "yes", "the card was hidden on an earlier turn"),
        ("my 5 might defends against a 2 might, do i score?", "no", "the battlefield was yours already"),
        ("factory recall on a gold, can they crack it in response?", "yes", "their Gold is ready"),
        ("i attack with my 3 might and they incinerate it, does it die?", "no", "you mean before combat damage"),
        ("can i accelerate a unit?", "yes", "your unit has Accelerate"),
        ("they conquer, can i play an action?", "yes", "the showdown for that battlefield is still open"),
    ],
)
def test_a_verdict_names_the_guess_that_it_stands_on(question, verdict, guess):
    given = answer(question)
    assert given.verdict == verdict
    assert f"I assumed that {guess}" in given.headline


@pytest.mark.parametrize(
    ("question", "condition"),
    [
        ("can my unit go straight to the other battlefield?", "If nothing gives your unit Ganking, no:"),
        ("can my unit move the same turn i play it?", "If nothing readies your unit, no:"),
        ("they cast a damage spell, can i not so fast it?", "If their spell is aimed at your unit, yes:"),
        ("can i hide my unit?", "If your unit has Hidden, yes:"),
        ("they cull the weak, does my wraith of echoes trigger?", "If Wraith of Echoes is your only unit, no:"),
        ("i king's edict, does their ruin runner die?", "If Ruin Runner is their only unit, yes:"),
        ("they play acceptable losses, does my zhonyas die?", "If Zhonya's Hourglass is your only gear, yes:"),
        ("can i repulse a falling star?", "If Falling Star is aimed only at your unit, yes:"),
        ("they have vex apathetic out and i play a unit, is it stunned?", "If Vex, Apathetic is at a battlefield, yes"),
        ("can i flip my hidden card while they have noxus saboteur out?", "If Noxus Saboteur is at another battle"),
        ("i conquer sunken temple, can i draw?", "If your unit is Mighty, yes:"),
        ("i play show of strength, can i draw?", "If your unit is Mighty, yes:"),
        ("will my darius survive a void seeker?", "is undamaged and at its printed 5 Might to start with, yes:"),
    ],
)
def test_a_guess_about_a_card_that_is_not_pinned_down_gives_no_verdict(question, condition):
    given = answer(question)
    assert (given.kind, given.verdict) == ("ran", None)
    assert condition in given.headline


@pytest.mark.parametrize(
    "question",
    [
        "hidden blade on my guy, i flash it home, do i still draw?",
        "they have vex apathetic at a battlefield and i play a unit, is it stunned?",
        "can i gust a 5 might unit?",
        "i conquer sunken temple with a mighty unit, can i draw?",
        "on my turn i flip the waters' wage, do i get 3 gold?",
        "does leblanc fragmented draw 2 if she dies to temporary?",
        "can i move an exhausted unit?",
        "they play a vanilla unit, can i respond?",
        "factory recall on their ready gold, can they crack it in response?",
    ],
)
def test_what_was_said_is_no_guess(question):
    given = answer(question)
    assert given.verdict and "I assumed" not in given.answer


def test_a_yes_that_holds_only_in_some_positions_shows_one_where_it_does_not():
    given = answer("does falling star kill darius trifarian?")
    assert given.verdict == "yes"
    assert "It would be no with this instead" in given.answer
    assert "they agree" not in given.answer


def test_versions_that_disagree_are_set_against_each_other():
    given = answer("does hextech ray kill my guy?")
    assert given.verdict is None
    assert "yes as I read it, but no with this instead: Ana has a unit of 12 Might" in given.answer


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("they gust my frobnicated unit, do i draw?", 'I couldn\'t follow "they gust my frobnicated unit"'),
        ("i zorp yasuo remorseful's trigger, do i draw?", "I couldn't follow \"i zorp yasuo remorseful's trigger\""),
        ("is peak guardian an aura or a one time thing?", 'not one with this "or"'),
        ("i conquer, do i win?", "you don't give the score"),
        ("opponent kills my watchful sentry, does he draw?", '"he" may mean your opponent'),
        ("if i bounce it with pack of wonders, does scrapheap draw?", 'it is unclear what "it" is'),
        ("i vengeance a unit, does wraith of echoes trigger?", "whose that unit is"),
        ("they kill my other unit, does watchful sentry draw?", "what sets that card off"),
    ],
)
def test_a_yes_or_no_question_without_a_verdict_says_what_stood_in_the_way(question, reason):
    given = answer(question)
    assert given.verdict is None
    assert reason in given.answer


def test_a_general_question_needs_no_excuse():
    assert answer("how does the mulligan work?").answer.startswith("I didn't run this. ")


def test_what_happens_is_answered_with_the_outcome():
    given = answer("what happens if they hextech ray my recruit?")
    assert (given.kind, given.verdict) == ("ran", None)
    assert given.answer.startswith("As I read it: Your Recruit dies.")


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        (
            "i disintegrate a unit on fortified position, is that a showdown and do they get the defend trigger?",
            ['"is that a showdown?" No: ', '"do they get the defend trigger?" No: '],
        ),
        ("garen rugged attacks, is he 7 or 9?", ['"is he 7?" Yes: ', '"is he 9?" No: ']),
        (
            "they wind wall my progress day. where does the card go and do i get my runes back?",
            ['"where does the card go?" No verdict.', '"do i get my runes back?" No: '],
        ),
    ],
)
def test_each_part_of_a_twofold_question_is_answered_and_the_whole_has_no_verdict(question, parts):
    given = answer(question)
    assert (given.kind, given.verdict) == ("ran", None)
    assert [part for part in parts if part not in given.answer] == []


def test_a_condition_that_may_cover_both_parts_keeps_either_from_being_answered():
    given = answer("they hidden blade my unit, do i draw and does it die if i flash it?")
    assert "Yes: " not in given.answer


def test_a_later_part_is_asked_of_the_deed_in_an_earlier_one():
    given = answer("they hidden blade my unit, can i flash it, and do i draw 2?")
    assert '"can i flash it?" Yes: ' in given.answer
    assert '"do i draw 2?" No: ' in given.answer


@pytest.mark.parametrize("question", ["how does gust work?", "what does gust do", "gust"])
def test_a_question_about_one_card_gets_its_text(question):
    assert answer(question).answer.startswith("Gust (Spell · Chaos · costs 1 Energy). Reaction. Return target unit")


def test_the_terminal_shows_the_outcome_once_and_the_cards_of_a_lookup():
    assert display.render(answer("they hextech ray my recruit, does it die?")).count("Nobody controls left.") == 1
    assert "Peak Guardian  OGN-" in display.render(answer("is peak guardian an aura or a one time thing?"))


def test_a_unit_that_is_not_named_has_no_known_cost():
    assert answer("is the champion in my champion zone free?").verdict is None


def test_the_reading_calls_a_token_by_its_name():
    assert "Ana plays Factory Recall targeting their Gold." in answer("can i factory recall their gold?").reading


def test_the_reading_says_that_one_unit_is_targeted_twice():
    assert "Bo plays Falling Star targeting your unit twice." in answer("can i repulse a falling star?").reading


def test_a_verdict_gives_a_token_of_two_words_its_name_once():
    assert answer("they hextech ray my sand soldier, does it die?").answer.startswith("Yes: your Sand Soldier dies.")


def test_an_unsaid_condition_is_quoted_if_it_could_overturn_a_yes():
    given = answer("they monster harpoon my 8 might, does it take 2?")
    assert given.verdict is None
    assert 'the condition "there is a facedown card you control" in Monster Harpoon\'s text' in given.answer


@pytest.mark.parametrize(
    "question",
    [
        "i hidden blade master yi meditative, does he die?",
        "they monster harpoon my 2 might, does it die?",
        "i vengeance spiderling, does it die?",
    ],
)
def test_a_yes_stands_if_an_unsaid_condition_or_count_makes_no_difference(question):
    assert answer(question).verdict == "yes"


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("they hextech ray my recruit, does it just die?", ""),
        ("does flurry of blades hit all units at battlefields?", ""),
        ("does the ruination just kill their units?", '"just"'),
        ("can i accelerate any unit?", '"any unit"'),
        ("i hold startipped peak, do i automatically channel?", '"automatically"'),
    ],
)
def test_a_word_that_changes_what_is_asked_is_named_and_one_that_does_not_is_let_be(question, word):
    given = answer(question)
    assert given.verdict == (None if word else "yes")
    assert word in given.answer


def test_an_answer_does_not_repeat_its_verdict_as_the_outcome():
    given = answer("i vengeance their vanguard sergeant at a battlefield, does it die?")
    assert given.answer.startswith("Yes: Vanguard Sergeant dies.")
    assert given.answer.count("Vanguard Sergeant dies") == 1


def test_of_several_deeds_the_one_that_is_refused_is_named():
    given = answer("can i gust their 5 might and then play discipline on my unit?")
    assert given.answer.startswith("No: you cannot play Gust")
