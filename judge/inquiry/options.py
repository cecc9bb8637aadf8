"""What each player may do once the steps are over, and the rule against everything else that they hold."""

from collections.abc import Iterator
from typing import NamedTuple

from judge import rulebook
from judge.engine import discretionary
from judge.engine.abilities import AdditionalCost, Instructed
from judge.engine.decisions import Refusal, Shortage
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, Obj, Player, Type, Zone
from judge.inquiry import menus
from judge.inquiry.draft import Draft
from judge.inquiry.replay import Replay, lines_of_play, replay
from judge.report import picture
from judge.rulebook.numbering import in_order
from judge.scenario.errors import InputError

_TRIES = 200


class Play(NamedTuple):
    player: str
    step: str
    """A sentence that can be typed, or added to `steps`, as it is."""
    now: bool
    """False if others have to pass first; the step implies their passes."""
    choices: list[str]
    """The options of the first decision that the step leaves open."""


class Barred(NamedTuple):
    player: str
    step: str
    reason: str
    rules: list[str]


class Options(NamedTuple):
    situation: str
    priority: str
    """Empty once the game is over, and while a decision is open."""
    decision: menus.Menu | None
    plays: list[Play]
    barred: list[Barred]
    unclear: list[str]
    """The steps that could not be tried, and why."""
    rules: list[tuple[str, str]]


def situation(game: Game) -> str:
    state = game.state
    if state.winner:
        return f"{game.name(state.winner)} has won the game."
    where = f" at {game.name(state.showdown.place)}" if state.showdown else ""
    chain = f" Chain, oldest first: {', '.join(map(game.name, game.chain))}." if game.chain else ""
    holder = f" {game.name(state.priority)} has priority." if state.priority else ""
    return f"{picture.moment(game)}{where}.{chain}{holder}"


def options(draft: Draft) -> Options:
    """The draft's own steps have to be legal. Every play is found by trying it, so none can disagree with a run."""
    at = replay(draft.scenario())
    while at.pause and len(only := menus.entries(at)) == 1:
        draft = menus.stating(draft, at, only[0])
        at = replay(draft.scenario())
    game = at.game
    if at.pause or game.state.winner:
        open_decision = menus.menu(at, menus.entries(at)) if at.pause else None
        return Options("A decision is open." if at.pause else situation(game), "", open_decision, [], [], [], [])
    found = Options(situation(game), game.name(game.state.priority), None, [], [], [], [])
    for player in game.turn_order(game.state.priority):
        for ways in dict.fromkeys(_candidates(game, player)):
            _try(draft, game, player, ways, found)
        if "hand" in player.unsaid or any(card.face.unknown for card in game.zone(Zone.HAND, player.id)):
            found.unclear.append(f"The cards in {player.label}'s hand that the position doesn't name.")
    return found._replace(rules=in_order(set(found.rules)))


def _try(draft: Draft, game: Game, player: Player, ways: tuple[str, ...], found: Options) -> None:
    """`ways` are the forms of one play. It is barred, for the first one's reason, only if all of them are."""
    refusals: list[Refusal] = []
    waiting, legal = list(ways), False
    while waiting:
        step = waiting.pop(0)
        try:
            tried = replay(draft.then(step).scenario(), until=len(draft.steps) + 1)
            ends = _ends(tried)
        except InputError as error:
            found.unclear.append(f"{step}: {error.problem}. {error.hint}".strip())
            return
        if not ends:
            found.unclear.append(f"{step}: it leaves too many decisions open to try.")
            return
        if refusal := ends[-1].refusal:
            refusals.append(refusal)
            if isinstance(refusal, Shortage) and " using " not in step:
                waiting += [f"{step} using {names}" for names in _adders(game, player)]
            continue
        choices = [entry.line for entry in menus.entries(tried)] if tried.pause else []
        now = game.state.priority == player.id or discretionary.neutral_open(game)
        found.plays.append(Play(player.label, step.removeprefix("now "), now, choices))
        legal = True
    if not legal and not _only_if_legal(game, player, ways):
        keys = list(dict.fromkeys(refusals[0].rules))
        numbers = [rulebook.number(key) for key in keys]
        found.barred.append(Barred(player.label, ways[0].removeprefix("now "), refusals[0].text, numbers))
        found.rules.append((numbers[0], rulebook.wording(keys[0])))


def _ends(tried: Replay) -> list[Replay]:
    """Lines of play up to the first in which the step goes through."""
    ends = []
    for end in lines_of_play(tried, _TRIES):
        ends.append(end)
        if not end.refusal:
            break
    return ends


def _only_if_legal(game: Game, player: Player, ways: tuple[str, ...]) -> bool:
    """Nobody wonders why a card in the trash can't be played, or why they can't move on another's turn."""
    dormant = " from trash" in ways[0] or " from banishment" in ways[0]
    moving = ways[0].startswith(f"now {player.label} moves ") and player.id != game.state.turn_player
    return (dormant and "Flow" not in ways[0]) or moving


def _adders(game: Game, player: Player) -> list[str]:
    def adds(obj: Obj) -> bool:
        return any(isinstance(h.ability, Instructed) and h.ability.adds for h in discretionary.abilities(game, obj))

    names = [
        picture.called(game, o)
        for o in game.with_abilities()
        if o.controller == player.id and adds(o) and not o.exhausted
    ]
    return list(dict.fromkeys([*names, ", ".join(names)])) if names else []


def _candidates(game: Game, player: Player) -> Iterator[tuple[str, ...]]:
    who = player.label
    zones = (Zone.HAND, Zone.CHAMPION, Zone.TRASH, Zone.BANISHMENT)
    cards = [card for zone in zones for card in game.zone(zone, player.id) if not card.face.unknown]
    cards += [card for card in game.zone(Zone.FACEDOWN) if card.controller == player.id and not card.face.unknown]
    for card in cards:
        elsewhere = any(other.face is card.face and other.zone is not card.zone for other in cards)
        name = card.label or card.face.name
        source = f" from {card.zone}" if elsewhere or card.zone is not Zone.HAND else ""
        yield tuple(
            f"{who} {'responds with' if game.chain else 'plays'} {name}{source}{end}" for end in _ways(game, card)
        )
        if card.zone in (Zone.HAND, Zone.CHAMPION) and game.has(card, "Hidden"):
            own_first = sorted(game.battlefields, key=lambda place: place.controller != player.id)
            yield tuple(f"now {who} hides {name}{source} at {game.name(place)}" for place in own_first)
    for obj in game.with_abilities():
        held = discretionary.abilities(game, obj) if obj.zone in IN_PLAY else []
        verb = "responds by activating" if game.chain else "activates"
        for number, each in enumerate(held, 1):
            if obj.controller == player.id or getattr(each.ability, "anyone", False):
                yield (f"{who} {verb} {picture.called(game, obj)}{f' ability {number}' * (len(held) > 1)}",)
    for unit in game.units():
        if unit.controller == player.id:
            places = {player.base: "base"} | {place.id: game.name(place) for place in game.battlefields}
            name = picture.called(game, unit)
            yield tuple(f"now {who} moves {name} to {to}" for id, to in places.items() if id != unit.place)
    if player.id == game.state.priority:
        yield (f"{who} ends the turn" if discretionary.neutral_open(game) else f"{who} passes",)


def _ways(game: Game, card: Obj) -> list[str]:
    """The places and optional costs that a card might be played with."""
    abilities = [held.ability for held in game.traits(card).abilities]
    costs = [a.keyword or "the additional cost" for a in abilities if isinstance(a, AdditionalCost) and a.optional]
    extras = ["", *(f" with {cost}" for cost in dict.fromkeys(costs))]
    if card.zone is Zone.TRASH and game.has(card, "Flow"):
        extras.insert(0, " with Flow")
    anywhere = Type.SPELL not in card.face.types and card.zone is not Zone.FACEDOWN
    places = [" to base", *(f" to {game.name(place)}" for place in game.battlefields)] if anywhere else [""]
    return [place + extra for extra in extras for place in places]
