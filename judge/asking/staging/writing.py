"""Writing a completed story as a scenario, in one of the ways that its circumstances could be."""

import re
from collections import Counter
from typing import Any, NamedTuple

from judge.asking import cues, needs
from judge.asking.picks import Need, Picks
from judge.asking.staging.casting import Casting
from judge.asking.staging.circumstances import Circumstances, Doubt
from judge.asking.staging.steps import Steps, called
from judge.asking.story import BATTLEFIELDS, ME, THEY, Act, Misfit, Place, Story, Thing, Timing, Unclear, Verb
from judge.engine.objects import DOMAINS, Type

_MIGHTS = ((2, 2), (9, 9), (1, 12), (12, 1))
"""For the asker's units of unsaid Might and for the opponent's: even and small, even and large, and each far ahead."""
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


def stage(story: Story, picks: Picks) -> Staged:
    Casting(story, picks).complete()
    doubts = Circumstances(story, picks).vary()
    steps = Steps(story, picks)
    _other_battlefield(story, picks, steps.turn)
    _sizes(story, picks)
    _wounds(story, picks)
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


def _sizes(story: Story, picks: Picks) -> None:
    blank = [thing for thing in story.units if not thing.face and thing.might is None]
    shrunk = story.says(r"-\d+ Might") and not story.says(r"\bdeal ") and not story.over
    for unit in (claim.subject for claim in story.claims if shrunk and claim.name == "dies" and claim.subject in blank):
        # Losing Might kills only a unit that has damage.
        if unit and not unit.damage and "undamaged" not in unit.states and picks.either():
            unit.states.add("damaged")
    if blank:
        sizes: tuple[tuple[int, int], ...] = (
            _MIGHTS if len({thing.owner for thing in blank}) > 1 or story.showdown else ((2, 2), (1, 1), (12, 12))
        )
        sensitive = story.says("Might|deal|damage|cost")
        if not (story.showdown or sensitive or any(claim.name in ("might", "state") for claim in story.claims)):
            sizes = sizes[:1]
        named = [each.face.might for each in story.units if each.named and each.face and each.face.might]
        # Whether a pump saves a unit turns on whether what it faces is about its own size.
        saved = [claim.subject for claim in story.claims if claim.despite and claim.subject]
        sizes += tuple((size, size) for each in saved if (size := each.might or each.face and each.face.might))
        if story.says("Mighty|below 5 Might"):
            sizes += ((4, 4),)
        if story.showdown and story.says("excess"):
            sizes += ((3, 2),)
        if story.showdown and named and story.says("excess"):
            sizes += ((named[0] - 1, named[0] - 1),)
        if story.showdown and named and any(given.name == "dies" and given.wanted for given in story.givens):
            sizes += ((named[0], named[0]),)
        scenery = all(
            thing.invented
            or not thing.states & {"damaged", "buffed", "stunned", "equipped"}
            and not thing.damage
            and not any(t.wearer is thing for t in story.things)
            and not any(thing in a.aimed and not a.asked for a in story.acts)
            for thing in blank
        )
        scenery &= (
            sum(thing.named for thing in story.things) > 1
            or all(thing.place_said or "own" in thing.states or thing.invented for thing in blank)
            or any(act.timing is Timing.RESPONSE for act in story.acts)
        )
        mights = picks.one(
            sizes,
            Need.HOPE
            if scenery and story.possibility and (not story.claims or all(t.invented for t in blank))
            else Need.AGREE,
        )
        for thing in blank:
            might = (
                12
                if "big" in thing.states
                else 1
                if {"small", "smaller"} & thing.states
                else mights[thing.owner == THEY]
            )
            thing.might = max(might, 5 * ("mighty" in thing.states), thing.damage + 1 + ("damaged" in thing.states))
            thing.sized = False
    for thing in list(story.things):
        if "damaged" in thing.states and not thing.damage:
            might = thing.might or (thing.face.might if thing.face else 0) or 0
            thing.damage = picks.one(sorted({1, max(1, might - 1)}))
        if (
            "equipped" in thing.states
            and thing.type is Type.UNIT
            and not any(each.wearer is thing for each in story.things)
        ):
            story.add(Thing(Type.GEAR, needs.examples("equipment")[0], invented=True, owner=thing.owner, wearer=thing))
        elif "equipped" in thing.states and thing.type is Type.GEAR and not thing.wearer:
            thing.wearer = story.add(Thing(Type.UNIT, invented=True, owner=thing.owner, might=2, place=Place.BASE))
        if "lone" in thing.states and "present" in thing.states and len(story.units) > 1:
            raise Misfit
        if "lone" in thing.states and any(_together(story, thing, each) for each in story.units):
            raise Misfit


def _wounds(story: Story, picks: Picks) -> None:
    """A named unit that a spell is told to kill may have been hurt already."""
    for unit in (given.subject for given in story.givens if given.name == "threatened" and given.subject):
        aimed = [act.things[0].face for act in story.acts if unit in act.targets and act.things[0].named]
        dealt = re.search(r"\bdeal (\d+) to target", cues.text(aimed[0])) if len(aimed) == 1 and aimed[0] else None
        might = unit.face.might if unit.named and unit.face and "undamaged" not in unit.states else None
        if dealt and might and might > int(dealt[1]) + unit.damage and picks.either(Need.FIT):
            unit.damage = might - int(dealt[1])


def _together(story: Story, one: Thing, another: Thing) -> bool:
    march = story.march
    if one is another or one.owner != another.owner or "facedown" in another.states:
        return False
    if "sole" in one.states and another.invented:
        return True
    return another in march.things if march and one in march.things else one.place is another.place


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
            kind = "token" if thing.face and thing.face.token else thing.type.lower()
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
