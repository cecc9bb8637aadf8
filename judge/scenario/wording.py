"""An answer to a decision, as the line under `choices` that would state it."""

from collections import Counter

from judge.engine.decisions import YES, Answer, Ask, Decision, Option
from judge.engine.game import Game
from judge.engine.objects import Zone
from judge.scenario import references


def _value(game: Game, decision: Decision, option: Option) -> str:
    if isinstance(option, str):
        return option.strip()
    obj = game.obj(option)
    if obj.zone is Zone.BASES:
        return "base" if obj.owner == decision.player else game.name(obj)
    name = game.name(obj)
    alike = (game.obj(other) for other in decision.candidates if isinstance(other, int) and not obj.label)
    if obj.zone is Zone.BOARD and any(
        o.face is obj.face and o.place != obj.place and game.name(o) == name for o in alike
    ):
        return f"{references.place_word(game, obj)}'s {name}"
    return name


def _values(game: Game, decision: Decision, answer: Answer, separator: str = ", ") -> str:
    words = [_value(game, decision, option) for option in answer]
    # A name given twice means two objects, unless only one goes by it.
    namesakes = [_value(game, decision, option) for option in decision.candidates] if decision.repeats else []
    again = [n > 0 and answer[n] == answer[n - 1] and namesakes.count(word) > 1 for n, word in enumerate(words)]
    return separator.join("the same" if same else word for word, same in zip(words, again, strict=True)) or "nothing"


def choice_line(game: Game, decision: Decision, answer: Answer) -> str:
    who, values = game.name(decision.player), _values(game, decision, answer)
    source = game.title(decision.sources[0]) if decision.sources else "Burn Out"
    match decision.ask:
        case Ask.TARGET:
            return f"{who} targets {values} with {source}"
        case Ask.MAY:
            return f"{who} {'accepts' if answer == (YES,) else 'declines'} {source}"
        case Ask.TRIGGER_ORDER | Ask.EFFECT_ORDER:
            assert decision.named
            sources, numbers = decision.named[answer[0]]
            name = game.title(sources[-1] if len(sources) == 2 else sources[0])
            twins = sum(other[:1] == sources[:1] and other == sources for other, _ in decision.named.values()) > 1
            verb = "resolves" if decision.ask is Ask.TRIGGER_ORDER else "applies"
            return f"{who} {verb} {name}{f' ability {numbers[0]}' if twins and numbers else ''} first"
        case Ask.TERMS if decision.named:
            giver = game.title(decision.named[(answer or decision.candidates)[0]][0][0])
            return f"{who} {'accepts' if answer else 'declines'} {giver}"
        case Ask.ABILITY:
            return f"{who} activates {source} {values}"
        case Ask.ASSIGN:
            return f"{who} assigns damage to {_values(game, decision, answer, ' then ')}"
        case Ask.START:
            return f"{who} starts with {values}"
        case Ask.MULLIGAN:
            return f"{who} mulligans {values}" if answer else f"{who} keeps"
        case Ask.SPLIT:
            values = ", ".join(f"{_value(game, decision, unit)} {n}" for unit, n in Counter(answer).items())
    return f"{who} picks {values} for {source}"


def taken_for_granted(game: Game, decision: Decision, answer: Answer) -> str:
    who = game.name(decision.player)
    if decision.ask is Ask.MODE:
        return f"{who} takes {answer[0]} of {game.title(decision.sources[0])}, the only one that does anything"
    action = decision.question.removeprefix("whether to ") if decision.ask is Ask.MAY else f"use {answer[0]}"
    return f"{who} goes on to {action} (`declines` says otherwise)"
