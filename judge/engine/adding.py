"""Add abilities used in the middle of a payment."""

from collections.abc import Callable
from itertools import combinations

from judge.engine.abilities import Activated
from judge.engine.context import Context
from judge.engine.decisions import Answer, Ask, Decision, Refusal
from judge.engine.game import Game
from judge.engine.objects import Held, Id, Obj
from judge.rulebook.keys import Rule


def adders(game: Game, player: Id) -> dict[Id, Held]:
    return {
        obj.id: held
        for obj in game.state.table
        if obj.controller == player
        for held in game.traits(obj).abilities
        if _adds_in_payment(game, obj, held)
    }


def _not_in_use(game: Game, player: Id) -> dict[Id, Held]:
    return {id: held for id, held in adders(game, player).items() if id not in game.adding}


def _adds_in_payment(game: Game, obj: Obj, held: Held) -> bool:
    ability = held.ability
    if not (isinstance(ability, Activated) and ability.timing == "Reaction" and ability.adds):
        return False
    return ability.gate is None or ability.gate.holds(game.context(obj, held))


def _use(game: Game, player: Id, source: Id, held: Held) -> None:
    from judge.engine import pending, playing  # Playing pays, and paying can play.

    game.adding |= {source}
    try:
        playing.finalize(game, pending.activate(game, player, game.obj(source), held), discretionary=True, paying=True)
    finally:
        game.adding -= {source}


def _any_answer(game: Game) -> Callable[[Decision], Answer]:
    def decide(decision: Decision) -> Answer:
        answer = None if decision.impossible else next(decision.answers(game.signature), None)
        if answer is None:
            raise Refusal(decision.question, decision.rule)
        return answer

    return decide


def would_cover(game: Game, player: Id, enough: Callable[[], bool], only: Answer | None = None) -> bool:
    """Whether using these Add abilities, or all that can be used, makes enough. It is tried on a copy of the game."""
    usable = _not_in_use(game, player)
    sources = list(usable) if only is None else [int(id) for id in only]
    if not sources:
        return False
    with game.supposing(_any_answer(game)):
        for source in sources:
            before = game.state.copy()
            try:
                _use(game, player, source, usable[source])
            except Refusal:
                game.restore(before)
            if enough():
                return True
    return False


def offer(ctx: Context, player: Id, enough: Callable[[], bool]) -> None:
    """A payer who is short has to choose abilities that make it up; one who isn't uses none unless they say so."""
    game = ctx.game
    usable = _not_in_use(game, player)
    question = "which Add abilities to use"
    decision = ctx.decision(Ask.USING, Rule.ADD_WHILE_PAYING, question, list(usable), 0, len(usable), player)
    if usable and not enough() and would_cover(game, player, enough):
        decision.least = 1
        decision.allows = lambda answer: (
            would_cover(game, player, enough, answer)
            and not any(would_cover(game, player, enough, fewer) for fewer in combinations(answer, len(answer) - 1))
        )
    else:
        decision.implied = ()
    for source in game.decide(decision):
        _use(game, player, int(source), usable[int(source)])
