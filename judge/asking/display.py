"""An answer as plain text, 80 columns wide."""

from judge import corpus
from judge.asking.result import Answer
from judge.cards import names
from judge.corpus import Entry, display
from judge.report import card, text
from judge.report.text import footnote_lines, paragraph
from judge.scenario import runner

_RULES_SHOWN, _CARDS_SHOWN = 5, 4


def _ruling(entry: Entry) -> list[str]:
    lines = display.lines([entry], "  ", with_reason=entry.status != "current")
    for lead, words in (("Q  ", entry.question), ("A  ", entry.answer)):
        lines += paragraph(words, f"      {lead}") if words else []
    if not entry.is_note:
        outcomes = runner.run(corpus.scenario(entry.id)).outcomes
        today = outcomes[0].summary if len(outcomes) == 1 else [f"{len(outcomes)} outcomes, by the players' choices."]
        lines += paragraph(" ".join(today), "      Run today: ", " " * 9)
    return lines


def render(answer: Answer, verbose: bool = False) -> str:
    blocks = []
    if answer.reading:
        blocks.append(["I read this as:", *(line for each in answer.reading for line in paragraph(each, "  ", "    "))])
    blocks.append(paragraph(answer.headline))
    if answer.choices:
        blocks.append([f"  {n:>2}  {choice.card}" for n, choice in enumerate(answer.choices, 1)])
    elif answer.result:
        blocks.append([text.render(answer.result, verbose, heading=False)])
    else:
        rulings = (
            [["Closest rulings (`judge run ID` shows one)"], *map(_ruling, answer.rulings)] if answer.rulings else []
        )
        rules = [["Closest rules", *footnote_lines(answer.statements[:_RULES_SHOWN])]] if answer.rules else []
        blocks += rulings + rules if answer.kind == "ruling" else rules + rulings
        faces = [names.find(name) for name in answer.cards[:_CARDS_SHOWN] if not answer.answer.startswith(name)]
        blocks += [["Cards", *(card.render(face) for face in faces)]] if faces else []
    return "\n\n".join("\n".join(block) for block in blocks if any(block))
