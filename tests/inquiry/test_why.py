import pytest

from judge import rulebook
from judge.corpus import loading
from judge.inquiry import views
from judge.inquiry.bearing import rules_for
from judge.inquiry.topics import question
from judge.inquiry.why import explain
from judge.rulebook.keys import Rule
from judge.scenario import reader, runner
from judge.scenario.errors import InputError

DODGE = """
players:
  Ana: {base: [{might: 2, id: bystander}]}
  Bo: {at: {left: [Stalwart Poro]}}
steps:
  - Ana plays Cleave targeting bystander
  - Ana plays Hidden Blade targeting Stalwart Poro
  - Bo responds with Flash targeting Stalwart Poro
"""
FIGHT = """
players:
  Ana: {base: [{might: 2, id: raider, buffed: true}, {might: 2, id: bystander}]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana plays Discipline targeting bystander
  - Ana plays Cleave targeting raider
  - Ana moves raider to left
"""


def run(text):
    return runner.run(reader.read_text(text)[0])


def story(text, subject, fact=""):
    (explanation,) = explain(run(text), subject, fact)
    return explanation, " | ".join(event.text for event in explanation.events)


def cited(explanation):
    return {number for number, _ in explanation.rules}


def test_an_unrelated_play_is_left_out():
    explanation, told = story(DODGE, "Poro")
    assert "base" in explanation.answer
    assert told.index("Hidden Blade") < told.index("Flash")
    assert "Cleave" not in told


def test_a_draw_that_did_not_happen_goes_back_to_the_response():
    explanation, told = story(DODGE, "Bo", "no draw")
    assert explanation.answer == "Bo drew nothing."
    assert "359.3.e.14.a" in cited(explanation)
    assert "Flash" in told and "Cleave" not in told


def test_a_death_in_combat_follows_from_the_attackers_boost():
    explanation, told = story(FIGHT, "guard")
    assert "trash" in explanation.answer
    assert "Cleave" in told and "Discipline" not in told


@pytest.mark.parametrize(("subject", "fact"), [("left", ""), ("Ana", "points")])
def test_a_conquest_follows_from_the_combat(subject, fact):
    _, told = story(FIGHT, subject, fact)
    assert "guard dies" in told and "Discipline" not in told


def test_might_is_summed_in_layers():
    explanation, _ = story(FIGHT + "  - stop", "raider", "might")
    assert [(term.amount, term.total) for term in explanation.might] == [(2, 2), (1, 3), (3, 6)]


def test_a_survivor_owes_it_to_the_counter():
    text = DODGE.replace("Hidden Blade", "Hextech Ray").replace("Flash targeting Stalwart Poro", "Defy targeting Ray")
    assert "Defy" in story(text, "Poro")[1]


def test_a_replaced_death_triggers_no_deathknell():
    text = """
    players: {Ana: {}, Bo: {base: [Zhonya's Hourglass], at: {left: [Watchful Sentry]}}}
    steps: [Ana plays Hextech Ray targeting Sentry]
    """
    explanation, told = story(text, "Sentry", "trigger")
    assert "did not trigger" in explanation.answer
    assert "Zhonya" in told


def test_a_countered_spell_triggers_nothing():
    text = """
    players: {Ana: {base: [Ravenbloom Student]}, Bo: {}}
    steps: [Ana plays Cleave targeting Student, Bo responds with Defy targeting Cleave]
    """
    explanation, told = story(text, "Student", "trigger")
    assert "did not trigger" in explanation.answer
    assert "Defy" in told


def test_each_outcome_that_differs_has_its_own_explanation():
    text = "players: {Ana: {}, Bo: {at: {left: [Stalwart Poro, Recruit]}}}\nsteps: [Ana plays Hidden Blade]"
    found = explain(run(text), "Poro")
    assert {each.conditions[0]: "trash" in each.answer for each in found} == {
        "Ana targets Stalwart Poro with Hidden Blade": True,
        "Ana targets Recruit with Hidden Blade": False,
    }


@pytest.mark.parametrize(("subject", "fact"), [("Yasuo", ""), ("Poro", "colour"), ("Bo", "might"), ("Flash", "might")])
def test_a_question_that_makes_no_sense_is_an_error(subject, fact):
    with pytest.raises(InputError):
        explain(run(DODGE), subject, fact)


def test_a_typed_question_is_split_into_subject_and_fact():
    assert question("didn't Watchful Sentry trigger?") == ("Watchful Sentry", "trigger")
    assert question("Bo no draw") == ("Bo", "draw")
    assert question("Stalwart Poro") == ("Stalwart Poro", "")


def test_graphs_keep_quotes_inside_their_labels():
    found = explain(run(DODGE), "Poro")
    mermaid, dot = views.why_graph(found), views.why_graph(found, dot=True)
    assert all(line.count('"') in (0, 2) for line in mermaid.splitlines())
    assert all(line.replace('\\"', "").count('"') in (0, 2) for line in dot.splitlines())
    assert mermaid.count("-->") == dot.count("->") >= len(found[0].events)


def test_the_bearing_rules_are_the_same_whatever_the_outcome():
    dodged, missed = run(DODGE), run(DODGE.replace("Flash targeting Stalwart Poro", "Flash targeting nothing"))
    assert dodged.outcomes[0].summary != missed.outcomes[0].summary
    assert rules_for(dodged.scenario) == rules_for(missed.scenario)
    assert "359.3.e.14.a" in dict(rules_for(missed.scenario))


def test_a_death_can_follow_from_losing_an_aura():
    text = """
    players: {Ana: {}, Bo: {at: {left: [Garen Commander, {might: 2, id: squire, damage: 2}]}}}
    steps: [Ana plays Hidden Blade targeting Garen]
    """
    explanation, told = story(text, "squire")
    assert "trash" in explanation.answer
    assert "Hidden Blade" in told


def test_a_payment_shows_what_changed_the_cost():
    text = "players: {Ana: {}, Bo: {at: {left: [Pouty Poro]}}}\nsteps: [Ana plays Hextech Ray targeting Poro]"
    explanation, told = story(text, "Ana", "paid")
    assert explanation.answer == "Ana paid 1 Energy and 2 Power."
    assert "Deflect" in told


@pytest.mark.parametrize(
    ("ruling", "subject", "fact", "rule"),
    [
        ("rad-faq-10", "Riven", "at", Rule.APPLIED_COST_UNPAID),
        ("rbfaq-karthus-eternal-1", "Bo", "drew", Rule.CARD_BEATS_RULES),
        ("rbfaq-lux-crownguard-1", "Cleave", "", Rule.PAID_ON_RESOLUTION),
        ("rbfaq-rebuttal-4", "Bo", "drew", Rule.TRAITS_LISTED),
        ("rbfaq-rebuttal-4", "Ana", "drew", Rule.TRAITS_LISTED),
        ("rj-044", "Ana", "points", Rule.ACTIVE_KILL),
    ],
    ids=["refused move", "doubled trigger", "unpaid ransom", "thief's draw", "victim's draw", "failed attack"],
)
def test_the_deciding_event_of_a_ruling_is_shown(ruling, subject, fact, rule):
    (explanation,) = explain(runner.run(loading.load(loading.entries_named(ruling)[0])), subject, fact)
    assert rulebook.number(rule) in cited(explanation)
