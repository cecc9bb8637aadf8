"""No input gives a traceback, or makes the engine fail. The seeds are fixed; FUZZ_EXAMPLES asks for a longer run."""

import os
import re

import fuzz_targets as targets
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judge.cards import pool
from judge.scenario import claims, reader, sides

quick = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "150")),
    suppress_health_check=list(HealthCheck),
)
words = st.sampled_from(targets.WORDS)
tails = st.lists(st.one_of(words, words, words, st.text(max_size=4)), max_size=7).map(" ".join)
KEYS = (*reader.KEYS, *sides.SIDE_KEYS, *sides.OBJECT_KEYS, *claims.OBJECT_FACTS, *claims.PLAYER_FACTS)
MARKS = (*"[]{}:,-#&*!|>'\"\t\n", "---", "```", "~", "-1", "true", "unknown", "none", '"\\e[2J"', "{}", "[]", "")


def sentences(*verbs):
    return st.tuples(st.sampled_from(["Ana", "Bo", "now Bo"]), st.sampled_from(verbs), tails).map(" ".join)


@quick
@given(sentences("plays", "plays Charm", "responds with", "activates", "equips", "moves", "hides", "empowers") | tails)
def test_steps(sentence):
    targets.step(sentence)


@quick
@given(sentences("targets", "picks", "accepts", "resolves", "assigns damage to", "starts with", "mulligans") | tails)
def test_choices(sentence):
    targets.choice(sentence)


@quick
@given(
    st.sampled_from(targets.SAMPLES),
    st.lists(st.tuples(st.integers(0, 400), words | st.sampled_from(KEYS) | st.sampled_from(MARKS)), max_size=3),
)
def test_scenarios_with_words_changed(sample, changes):
    pieces = re.findall(r"\w+|\W+", sample[sample.index("players:") :])
    for place, piece in changes:
        pieces[place % len(pieces)] = piece
    targets.scenario("".join(pieces))


@quick
@given(st.sampled_from(targets.SAMPLES), st.data())
def test_scenarios_with_lines_dropped_or_swapped(sample, data):
    lines = sample[sample.index("players:") :].splitlines()
    one, other = (data.draw(st.integers(0, len(lines) - 1)) for _ in range(2))
    lines[one], lines[other] = lines[other], data.draw(st.sampled_from([lines[one], lines[other], ""]))
    targets.scenario("\n".join(lines))


@quick
@given(st.sampled_from(targets.SAMPLES), st.data())
def test_scenarios_with_another_card(sample, data):
    [scenario] = reader.read_text(sample)
    if written := [face for face in scenario.cards if face.code and face.name in sample]:
        old = data.draw(st.sampled_from(written))
        names = [face.name.replace(",", "") for face in pool.cards() if face.types == old.types]
        targets.scenario(sample.replace(old.name, data.draw(st.sampled_from(names))))


@quick
@given(st.binary(max_size=60) | st.lists(st.sampled_from(MARKS + KEYS[:12])).map(lambda x: " ".join(x).encode()))
def test_files(content):
    targets.file(content)


_SETTINGS = st.sampled_from((*targets.WORDS, *KEYS, *MARKS))
_COMMANDS = st.tuples(
    st.sampled_from(["add Ana", "add Bo Recruit with", "add Bo Poro", "set", "set Bo", "remove", "why", "rewind"]),
    st.lists(_SETTINGS, max_size=3).map(" ".join),
).map(" ".join)
_PLAYS = st.sampled_from(
    ["Ana plays Charm", "Ana moves Yasuo to left", "Bo responds with Flash", "1", "2", "settle", "resolve", "undo"]
)


@quick
@given(st.lists(_COMMANDS | _PLAYS | sentences("targets", "picks"), max_size=5))
def test_table_commands(lines):
    targets.table("\n".join(lines))


@quick
@given(st.lists(st.sampled_from((*targets.DECK_WORDS, "\nCount,Name,Id\n", *'\n\n,,;\t" 13')) | st.text(max_size=3)))
def test_deck_lists(pieces):
    targets.deck_list("".join(pieces).encode())


@quick
@given(st.sampled_from(["Can I", "I play", "If my opponent plays", "Does", "what is", ""]), tails, tails)
def test_questions(opening, story, asked):
    targets.question(f"{opening} {story}, does {asked}?")


@quick
@given(
    st.lists(
        st.from_regex(r"\n[0-9]{3}(\.[0-9]{1,2}(\.[a-z])?)?\. ?", fullmatch=True)
        | st.sampled_from(["See rule ", "Example: ", "<div>", "</div>", "&#27;", "**", "-\n", "Core Rules "])
        | st.text(max_size=8)
    )
)
def test_rules_import(pieces):
    targets.rulebook("".join(pieces))
