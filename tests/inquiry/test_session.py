import pytest

from judge.inquiry.completing import completions
from judge.inquiry.draft import Draft
from judge.inquiry.replay import Refused
from judge.inquiry.session import Session
from judge.scenario import facts, reader, runner
from judge.scenario.errors import InputError


def table(*additions):
    session = Session()
    for each in additions:
        session.add(each)
    return session


def where(session, name):
    game = session.game
    (obj,) = [obj for obj in game.state.objects.values() if name in (obj.label, obj.face.name)]
    return facts.where(game, obj)


@pytest.fixture
def session():
    return table("Bo Stalwart Poro at left", "Bo 4-Might unit at left with id guard")


def test_an_open_decision_is_a_menu_and_blocks_other_steps(session):
    session.play("Ana plays Hidden Blade")
    assert session.decision.options[1] == "Ana targets guard with Hidden Blade"
    with pytest.raises(InputError):
        session.play("settle")
    with pytest.raises(InputError):
        session.choose(3)
    session.choose(2)
    session.play("settle")
    assert (where(session, "guard"), where(session, "Stalwart Poro")) == ("trash", "left")


def test_an_illegal_step_changes_nothing(session):
    session.play("Ana plays Hidden Blade targeting guard")
    before = session.text()
    with pytest.raises(Refused) as refused:
        session.play("Bo responds with Cleave targeting guard")
    assert refused.value.rules[0][0] == "309.1.a"
    with pytest.raises(InputError):
        session.play("Bo responds with Flsh")
    assert session.text() == before


@pytest.mark.parametrize("more", [[], ["resolve"], ["settle"]])
def test_a_saved_session_replays_to_the_same_end(session, more):
    for step in ["Ana plays Hidden Blade targeting Poro", "Bo responds with Flash targeting Poro", *more]:
        session.play(step)
    result = runner.run(reader.read_text(session.text())[0])
    assert (result.verdict, result.warnings) == ("resolved", [])
    assert [line.text for line in result.outcomes[0].trace] == [line.text for line in session.trace]


def test_undo_forgets_the_choices_of_the_step(session):
    session.add("Ana 3-Might unit with id raider")
    for _ in range(2):
        session.play("Ana moves raider to left")
        session.play("Ana plays Cleave targeting raider")
        session.add("Bo Recruit at left")
        session.play("settle")
        assert session.decision.player == "Ana"
        session.choose(1)
        session.rewind(3)
        assert (session.steps, session.draft.choices) == ([], ())


def test_rewind_lists_what_to_put_back_newest_first(session):
    session.play("Ana plays Hidden Blade targeting Poro")
    session.play("settle")
    settled, played = session.rewind(2)
    tasks = settled.put_back
    assert [next(n for n, task in enumerate(tasks) if word in task) for word in ("Blade", "deck", "Poro")] == [0, 1, 2]
    assert "hand" in played.put_back[0]
    assert where(session, "Stalwart Poro") == "left"
    with pytest.raises(InputError):
        session.undo()


def test_a_files_steps_are_unsettled_and_can_be_undone():
    session = Session.from_text("""
    players: {Ana: {}, Bo: {at: {left: [Recruit]}}}
    steps: [Ana plays Hidden Blade targeting Recruit, {check: {Recruit: {at: left}}}]
    expect: {Recruit: {at: gone}}
    """)
    assert where(session, "Hidden Blade") == "chain"
    assert session.undo().step == "Ana plays Hidden Blade targeting Recruit"
    assert not session.game.chain


def test_a_file_opens_just_before_its_illegal_step():
    session = Session.from_text("players: {Ana: {}, Bo: {}}\nsteps: [Ana plays Stalwart Poro, Bo plays Flash, settle]")
    assert (session.steps, session.stopped.step) == (["Ana plays Stalwart Poro"], "Bo plays Flash")


def test_stating_a_hand_keeps_the_cards_already_played(session):
    session.play("Ana plays Hidden Blade targeting Poro")
    session.add("Ana Cleave to hand")
    assert (where(session, "Hidden Blade"), where(session, "Cleave")) == ("chain", "hand")


@pytest.mark.parametrize(
    ("command", "side"),
    [
        ("Bo's Call to Battle", {"hand": ["Call to Battle"]}),
        ("Bo Hidden Blade to trash", {"trash": ["Hidden Blade"]}),
        ("Bo Green Father", {"legend": ["Green Father"]}),
        ("Bo 3 Recruit at right", {"at": {"right": [{"card": "Recruit", "count": "3"}]}}),
        ("Bo {might: 4, id: brute}", {"base": [{"might": "4", "id": "brute"}]}),
        (
            "Bo Stalwart Poro with 1 damage, exhausted, Long Sword",
            {"base": [{"card": "Stalwart Poro", "damage": "1", "exhausted": "true", "equipment": ["Long Sword"]}]},
        ),
    ],
)
def test_add(command, side):
    assert table(command).draft.position["players"]["Bo"] == side


@pytest.mark.parametrize("command", ["", "Bo", "Cy Recruit", "Bo Flash at left", "Bo Recruit at moon", "Bo {might"])
def test_a_bad_add_changes_nothing(command):
    session = Session()
    with pytest.raises(InputError):
        session.add(command)
    assert session.draft == Draft.empty()


def test_opposing_units_share_a_battlefield_only_in_combat(session):
    with pytest.raises(InputError, match="attacking"):
        session.add("Ana Recruit at left")
    session.add_attacking("Ana Recruit at left")
    assert session.game.name(session.game.state.showdown.attacker) == "Ana"


def test_set_and_remove(session):
    for command in ("players Ana, Bo, Cy", "turn Bo", "Bo points 7", "Bo runes Calm 2", "left Void Gate"):
        session.set(command)
    session.remove("guard")
    assert session.draft.position == {
        "players": {
            "Ana": {},
            "Bo": {"at": {"left": ["Stalwart Poro"]}, "points": "7", "runes": {"Calm": "2"}},
            "Cy": {},
        },
        "turn": "Bo",
        "battlefields": {"left": "Void Gate"},
    }


def test_removing_a_check_keeps_each_choice_with_its_step():
    draft = Draft.from_text("""
    players: {Ana: {legend: Deceiver}, Bo: {}}
    steps: [{check: {Ana: {points: 0}}}, Ana ends the turn]
    choices: [Ana declines Deceiver after step 2]
    """)
    assert draft.choices == ("Ana declines Deceiver after step 1",)


def test_completion(session):
    assert completions(session, "Ana plays Hidden Bl") == [("Hidden Blade", 9)]
    assert completions(session, "Ana plays Cleave targeting por") == [("Stalwart Poro", 3)]
    assert completions(session, "rew", ["rewind"]) == [("rewind", 3)]


def test_one_of_two_like_units_can_be_chosen_twice():
    survivors = []
    for number in (1, 2):
        session = table("Bo 2 Recruit at left")
        session.play("Ana plays Falling Star")
        session.choose(number)
        session.play("settle")
        survivors.append(len(session.game.units()))
    assert sorted(survivors) == [0, 1]


def test_remove_tells_like_objects_apart_by_place():
    session = table("Bo Recruit at left", "Bo Recruit at right")
    with pytest.raises(InputError):
        session.remove("Recruit")
    session.remove("Recruit at left")
    assert where(session, "Recruit") == "right"


def test_removing_one_side_of_a_starting_combat_leaves_no_attacker():
    session = table("Bo Recruit at left")
    session.add_attacking("Ana Stalwart Poro at left")
    session.remove("Poro")
    assert "attacker" not in session.text() and not session.game.state.showdown
