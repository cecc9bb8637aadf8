"""Holding a step's `to` against a card whose text fixes where things go."""

from itertools import islice

from judge.engine import resolving
from judge.engine.decisions import YES, Answer, Ask, Decision, ForbiddenChoice, Refusal
from judge.engine.game import Game
from judge.engine.objects import Id
from judge.rulebook.keys import Rule
from judge.scenario import references
from judge.scenario.model import Ref
from judge.scenario.stated import Statement


class _Unsettled(Exception):
    """Where things go may turn on a decision that is yet to be made."""


def refuse_contradiction(game: Game, item: Id, places: list[Ref]) -> None:
    """Raises `ForbiddenChoice` if the item, resolving now, would move things, but none to one of these places."""
    arrivals = _arrivals(game, item, Statement(places))
    for ref in places if arrivals else ():
        if not references.matching(game, ref, map(game.obj, arrivals)):
            text = f"{game.name(item)} moves only to {game.names(arrivals)}, not to {ref.text}"
            raise ForbiddenChoice(text, Rule.CHOOSE_MOVE_DESTINATION, hint="Its text says where: leave `to` out.")


def _arrivals(game: Game, item: Id, places: Statement) -> list[Id]:
    """Tried on a copy of the game. Empty where that can't tell."""

    def decide(decision: Decision) -> Answer:
        if decision.ask is Ask.MAY and YES in decision.candidates:
            return (YES,)
        answers = list(islice(decision.answers(game.signature), 2))
        if len(answers) != 1 or (decision.ask in (Ask.LOCATION, Ask.TARGET) and places.offers(game, decision)):
            raise _Unsettled
        return answers[0]

    before = game.state
    with game.supposing(decide):
        game.compelled = game.witness = None
        try:
            resolving.resolve(game, game.obj(item))
        except (_Unsettled, Refusal):
            return []
        after = game.state
    # What it plays, or sets up for later, may yet go there.
    sequels = (each.ctx and (each.ctx.origin == item or each.ctx.play.terms.by) for each in after.chain if each.pending)
    if any(sequels) or len(after.delayed) > len(before.delayed):
        return []
    were = {obj.id: obj.place for obj in before.board}
    return list(dict.fromkeys(obj.place for obj in after.board if were.get(obj.id, obj.place) != obj.place))
