"""Writing a completed story as a scenario, in one of the ways that its circumstances could be."""

from collections import Counter
from typing import Any, NamedTuple

from judge.asking import needs
from judge.asking.picks import Picks
from judge.asking.staging import sizing
from judge.asking.staging.casting import Casting
from judge.asking.staging.circumstances import Circumstances, Doubt
from judge.asking.staging.steps import Steps, called
from judge.asking.story import BATTLEFIELDS, ME, Act, Misfit, Place, Story, Thing, Unclear, Verb
from judge.engine.objects import DOMAINS, Type
from judge.scenario.result import Result

_ORDINALS = ("", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ", "eighth ", "ninth ")
_SCENARIO_KEYS = {"points", "xp", "cards_played", "hand", "trash", "runes", "deck_size"}

_BELOW = 4
POOL_ENERGY, POOL_POWER = 30, 5 * len(DOMAINS)
_PLENTY = {"energy": POOL_ENERGY} | dict.fromkeys(DOMAINS, POOL_POWER // len(DOMAINS))
Data = dict[str, Any]


class Staged(NamedTuple):
    story: Story
    data: Data
    """The scenario."""
    asked: dict[int, Act]
    """The steps whose legality is in question, by their place in the list."""
    doubts: list[Doubt]
    starts: dict[Act, int]
    """Where each act stands among the steps."""

    def asked_by_line(self, result: Result) -> dict[int, Act]:
        """An outcome names the step that was refused by its line."""
        return {result.scenario.steps[index].line: act for index, act in self.asked.items()}


def stage(story: Story, picks: Picks) -> Staged:
    Casting(story, picks).complete()
    doubts = Circumstances(story, picks).vary()
    steps = Steps(story, picks)
    _other_battlefield(story, picks, steps.turn)
    sizing.complete(story, picks)
    _labels(story)
    data: Data = {"turn": steps.turn}
    if story.acts and story.acts[0].verb in (Verb.HOLD, Verb.BEGIN):
        data["phase"] = "start"
    sides: dict[str, Data] = {
        player: {key: value for key, value in side.items() if key in _SCENARIO_KEYS}
        | ({"runes": {"Fury": 0}} if side.get("broke") else {})
        | ({"pool": dict(_PLENTY)} if side.get("pool") else {})
        for player, side in story.sides.items()
    }
    for player, side in story.sides.items():
        if counts := {
            key: {"Fury": side[said]}
            for said, key in (("ready runes", "runes"), ("spent runes", "exhausted_runes"))
            if said in side
        }:
            if "ready runes" in side and any(
                act.player == player
                and (
                    act.asked
                    and act.verb is not Verb.MOVE
                    or act.uses
                    and act.card
                    and act.card.face
                    and act.card.face.power
                )
                for act in story.acts
            ):
                raise Unclear("it may be a matter of what can be paid")
            # The runes are there to be counted, so all is paid from the pool.
            sides[player] |= counts | {"pool": dict(_PLENTY)}
    if story.march and story.march.underway:
        data["attacker"] = story.march.player
        for unit in story.march.things:
            unit.place = Place.HERE
            unit.states |= set() if "ready" in unit.states else {"exhausted"}
    for thing in story.things:
        if thing.type is Type.BATTLEFIELD:
            data.setdefault("battlefields", {})[str(thing.place)] = called(thing)
        elif thing.type is Type.RUNE:
            sides[thing.owner]["exhausted_runes" if "exhausted" in thing.states else "runes"] = {"Fury": 1}
        elif not thing.wearer and not thing.born:
            _list(story, thing, sides[thing.owner])
    for listed in (each for each in sides.values() if "deck" in each and "deck_size" not in each):
        # Whatever looks for that card finds nothing else of use.
        listed["deck"] += [needs.examples("slow spell")[0].name] * _BELOW * story.says("Might at most")
    steps.write()
    data |= {"players": sides, "steps": steps.steps} | ({"choices": steps.choices} if steps.choices else {})
    return Staged(story, data, steps.asked, doubts, steps.starts)


def _other_battlefield(story: Story, picks: Picks, turn: str) -> None:
    """Near the end of a game it matters whether the turn player has scored the other battlefield."""
    unsaid = not story.one_battlefield and Place.AWAY not in story.holders
    unsaid &= not (any(given.name == "reaches" for given in story.givens) and story.acts[-1].verb is Verb.HOLD)
    if story.points(turn) >= 6 and unsaid and picks.either():
        story.add(Thing(Type.UNIT, invented=True, owner=turn, might=2, place=Place.AWAY))


def _labels(story: Story) -> None:
    faces = Counter(thing.face for thing in story.things)
    used: Counter[str] = Counter()
    for thing in story.things:
        if (
            not thing.born
            and thing.type not in (Type.RUNE, Type.BATTLEFIELD)
            and (not thing.face or faces[thing.face] > 1 or thing.face.token)
        ):
            whose = "your" if thing.owner == ME else "their"
            kind = thing.face.name if thing.face and thing.face.token else thing.type.lower()
            thing.label = f"{whose} {_ORDINALS[used[whose + kind]]}{kind}"
            used[whose + kind] += 1
            if used[whose + kind] == len(_ORDINALS):
                raise Unclear("there are too many things in it")


def _entry(story: Story, thing: Thing) -> Data | str:
    entry: Data = {"card": thing.face.name} if thing.face else {"might": thing.might}
    worn = [each for each in story.things if each.wearer is thing]
    bonus = sum(each.face.might_bonus or 0 for each in worn if each.face) + ("buffed" in thing.states) + thing.boost
    if (
        thing.face
        and thing.might is not None
        and thing.might not in (thing.face.might, (thing.face.might or 0) + bonus)
    ):
        raise Misfit
    if not thing.face and thing.might and "in all" in thing.states:
        entry["might"] = thing.might - bonus
    if not thing.face and (thing.cost is not None or thing.place in (Place.HAND, Place.TRASH, Place.DECK)):
        entry["cost"] = thing.might if thing.cost is None else thing.cost
    states = sorted(thing.states & {"exhausted", "stunned", "buffed", "empowered"})
    details = {
        "id": thing.label,
        "damage": thing.damage,
        "moved": thing.moves,
        "this_turn": f"{thing.boost:+}" * bool(thing.boost),
        "keywords": thing.keywords,
        "equipment": [_entry(story, each) for each in worn],
    }
    entry |= {key: value for key, value in details.items() if value} | dict.fromkeys(states, True)
    return str(entry["card"]) if list(entry) == ["card"] else entry


def _list(story: Story, thing: Thing, side: Data) -> None:
    entry, place = _entry(story, thing), (thing.place or Place.BASE).value
    if thing.type is Type.LEGEND or thing.place is Place.CHAMPION:
        key = "legend" if thing.type is Type.LEGEND else "champion"
        if key in side or thing.type is Type.LEGEND and thing.place:
            raise Misfit
        side[key] = entry
    elif thing.place is Place.FIELD:
        raise Unclear("it doesn't say how that comes to be at a battlefield")
    elif thing.place in BATTLEFIELDS:
        side.setdefault("hidden" if "facedown" in thing.states else "at", {}).setdefault(place, []).append(entry)
    else:
        side.setdefault(place, []).append(entry)
