"""What must hold for any input. Hypothesis and atheris both drive these."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path

from judge import asking
from judge.asking import display
from judge.cli.prompt import Prompt
from judge.deck import checking as deck_checking
from judge.deck import reader as deck_reader
from judge.deck import report as deck_report
from judge.deck.model import Terms
from judge.inquiry.session import Session
from judge.report import data, markdown, text
from judge.rulebook import document, recognition
from judge.rulebook.errors import RulebookError
from judge.scenario import checking, decoding, reader, runner
from judge.scenario.errors import InputError, NoAnswer

SAMPLES = [path.read_text("utf-8") for path in sorted(Path(__file__).parents[1].glob("acceptance/*.yaml"))]
TERMS = Terms(date(2026, 12, 1))
DECK_WORDS = (
    *("Legend:", "Champion:", "Main Deck", "Runes", "Battlefields", "Sideboard:", "SB:", "Extra Legends", "Total"),
    *("Count,", "Name,", "Section,", "Id", "x3", "3x", "(3)", "[OGN-043]", "OGN-043-1", "(OGN) 43", "(Foil)", "//"),
    *("Charm", "Calm Rune", "Neeko, Blending In", "Spiderling", "Recruit", "Blind Monk", "Forgefire Cape"),
)
TABLE = """\
players:
  Ana:
    legend: Blind Monk
    base: [Yasuo Remorseful, Long Sword, Seal of Rage, {card: Recruit, count: 2}, {might: 4, id: brute}]
  Bo:
    at: {left: [Stalwart Poro, {might: 2, id: guard}]}
    hidden: {left: Hidden Blade}
"""
WORDS = (
    *("Ana", "Bo", "Bo's", "Ana's", "plays", "responds with", "responds by activating", "activates", "equips"),
    *("empowers", "moves", "hides", "passes", "ends the turn", "concedes", "resolve", "chain", "settle", "stop"),
    *("now", "from", "to", "at", "targeting", "with", "showing off", "using", "ability", "and", "then", ","),
    *("targets", "picks", "for", "accepts", "declines", "resolves", "applies", "first", "assigns damage to"),
    *("starts with", "mulligans", "keeps", "after step", "nothing", "the same", "the new", "the", "a", "legend"),
    *("base", "left", "right", "hidden", "trash", "Accelerate", "Repeat", "mode", "cost", "0", "1", "2", "99"),
    *("Fury rune", "brute", "guard", "Recruit", "Yasuo", "Yasuo's ability", "Poro", "Long Sword", "Seal", "Flash"),
    *("Gust", "Charm", "Hidden Blade", "Fight or Flight", "OGN-213"),
)


def scenario(source: str) -> None:
    """It is answered or refused in words, and the engine never fails."""
    try:
        for each in reader.read_text(source, "fuzz.yaml"):
            result = runner.run(each)
            checking.failures(result)
            json.dumps(data.as_data(result))
            assert "\x1b" not in text.render(result, with_board=True) + markdown.render(result)
    except InputError as error:
        assert error.problem and error.file == "fuzz.yaml"
    except NoAnswer as error:
        if error.__cause__:
            raise


def file(content: bytes) -> None:
    scenario(decoding.decode(content))


def step(sentence: str) -> None:
    scenario(f"{TABLE}steps: [{json.dumps(sentence)}]")


def choice(sentence: str) -> None:
    scenario(f"{TABLE}steps: [Ana moves Yasuo to left]\nchoices: [{json.dumps(sentence)}]")


def table(typed: str) -> None:
    """Each line gets a reply that is no fault of ours, and what is left can be saved and opened again."""
    prompt = Prompt(Session.from_text(TABLE), lambda _: False)
    del prompt.commands["save"]  # It would write wherever the input says.
    for line in typed.split("\n"):
        reply = " ".join(prompt.reply(line).split())
        assert "fault in judge" not in reply, reply
    assert Session.from_text(prompt.session.text()).situation == prompt.session.situation


def question(words: str) -> None:
    with suppress(InputError):
        answer = asking.answer(words)
        assert display.render(answer, False) and json.dumps(answer.as_data())
        assert answer.verdict is None or answer.kind == "ran"


def deck_list(content: bytes) -> None:
    """It is read, checked and reported, and is never legal unless every line was read."""
    check = deck_checking.check(deck_reader.read_bytes(content, "fuzz.txt"), TERMS)
    assert "\x1b" not in deck_report.as_text([check], TERMS, table=True)
    [said] = json.loads(json.dumps(deck_report.as_data([check], TERMS)))["decks"]
    assert not said["legal"] or (said["counts"]["main"], said["counts"]["runes"], said["unread"]) == (40, 12, [])


def rulebook(source: str) -> None:
    parsed = document.parse(source, Path("fuzz.txt"))
    assert all(passage.text.isprintable() for passage in parsed.passages)
    with suppress(RulebookError):
        recognition.recognise(parsed)
