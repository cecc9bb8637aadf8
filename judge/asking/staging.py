"""Writing a completed story as a scenario, in one of the ways that its circumstances could be."""

import re
from collections import Counter
from typing import Any, NamedTuple

from judge.asking import cues, needs
from judge.asking.casting import Casting
from judge.asking.circumstances import Circumstances, Doubt
from judge.asking.story import ME, THEY, Act, Misfit, Picks, Place, Story, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type

_MIGHTS = ((2, 2), (9, 9), (1, 12), (12, 1))
"""For the asker's units of unsaid Might and for the opponent's: even and small, even and large, and each far ahead."""
_ORDINALS = ("", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ")
_AT_ONCE = {"might", "gains", "keyword counts", "applies", "shrinks", "costs"}
_BY_THE_END = {
    "triggers",
    "scores",
    "points",
    "conquers",
    "wins",
    "wins combat",
    "controls",
    "happens",
    "role",
    "legion",
    "saves",
    "replaces",
    "heals",
}

Data = dict[str, Any]


class Staged(NamedTuple):
    story: Story
    data: Data
    """The scenario."""
    asked: dict[int, Act]
    """The steps whose legality is in question, by their place in the list."""
    doubts: list[Doubt]


def stage(story: Story, picks: Picks) -> Staged:
    Casting(story, picks).complete()
    return _Stage(story, picks).staged()


def called(thing: Thing) -> str:
    if thing.source:
        return f"{called(thing.source)}'s ability"
    return thing.label or (thing.face.name if thing.face else "")


class _Stage:
    def __init__(self, story: Story, picks: Picks) -> None:
        self.story, self.picks = story, picks
        self.sides: dict[str, Data] = {ME: {}, THEY: {}}
        self.turn = story.turn or next((act.player for act in story.acts if act.player), ME)

    def staged(self) -> Staged:
        story = self.story
        doubts = Circumstances(story, self.picks, self.sides).vary()
        self._sizes()
        self._labels()
        data: Data = {"turn": self.turn}
        if any(act.verb in (Verb.HOLD, Verb.BEGIN) for act in story.acts):
            data["phase"] = "start"
        for thing in story.things:
            if thing.type is Type.BATTLEFIELD:
                data["battlefields"] = {Place.HERE.value: called(thing)}
            elif not thing.wearer:
                self._list(thing)
        for what, totals in (("points", story.points), ("xp", story.xp), ("deck", story.deck)):
            for player, total in totals.items():
                self.sides[player][what] = total
        steps, choices, asked = self._steps()
        data |= {"players": self.sides, "steps": steps} | ({"choices": choices} if choices else {})
        return Staged(story, data, asked, doubts)

    # What is unsaid

    def _either(self, what: str) -> bool:
        return self.picks.one(what, (False, True))

    def _sizes(self) -> None:
        story = self.story
        blank = [thing for thing in story.things if thing.type is Type.UNIT and not thing.face and thing.might is None]
        if blank:
            owners = {thing.owner for thing in blank}
            sizes: tuple[tuple[int, int], ...] = (
                _MIGHTS if len(owners) > 1 or story.march else ((2, 2), (1, 1), (12, 12))
            )
            texts = " ".join(cues.text(thing.face) for thing in story.things if thing.face)
            if not (
                story.march
                or re.search("Might|deal|cost", texts)
                or any(act.to for act in story.acts)
                or any(c.name in ("might", "state") for c in story.claims)
            ):
                sizes = sizes[:1]
            mights = self.picks.one("Might", sizes, free=not story.claims and all(thing.invented for thing in blank))
            for thing in blank:
                thing.might = max(
                    mights[thing.owner == THEY],
                    5 * ("mighty" in thing.states),
                    thing.damage + 1 + ("damaged" in thing.states),
                )
                thing.sized = False
                if thing.beside and thing.beside.face:
                    thing.might = min(thing.might, (thing.beside.face.might or 0) - 1)
        for thing in story.things:
            if "damaged" in thing.states and not thing.damage:
                might = thing.might or (thing.face.might if thing.face else 0) or 0
                thing.damage = self.picks.one("damage", sorted({1, max(1, might - 1)}))
            if "equipped" in thing.states and not any(each.wearer is thing for each in story.things):
                story.add(
                    Thing(Type.GEAR, needs.examples("equipment")[0], invented=True, owner=thing.owner, wearer=thing)
                )
        for thing in story.things:
            if "lone" in thing.states and any(self._together(thing, each) for each in story.things):
                raise Misfit
        if (
            story.points.get(self.turn, 0) >= 6
            and not story.one_battlefield
            and not any(t.place is Place.AWAY for t in story.things)
            and self._either("the other battlefield is scored")
        ):
            story.add(Thing(Type.UNIT, invented=True, owner=self.turn, might=2, place=Place.AWAY))

    def _together(self, one: Thing, another: Thing) -> bool:
        march = self.story.march
        if one is another or another.type is not Type.UNIT or one.owner != another.owner:
            return False
        return another in march.things if march and one in march.things else one.place is another.place

    def _labels(self) -> None:
        faces = Counter(thing.face for thing in self.story.things)
        used: Counter[str] = Counter()
        for thing in self.story.things:
            if not thing.face or faces[thing.face] > 1 or thing.face.token:
                whose = "your" if thing.owner == ME else "their"
                kind = "token" if thing.face and thing.face.token else thing.type.lower()
                thing.label = f"{whose} {_ORDINALS[used[whose + kind]]}{kind}"
                used[whose + kind] += 1
                if used[whose + kind] == len(_ORDINALS):
                    raise Unclear("there are too many things in it")

    # The position

    def _entry(self, thing: Thing) -> Data | str:
        entry: Data = {"card": thing.face.name} if thing.face else {"might": thing.might}
        worn = [each for each in self.story.things if each.wearer is thing]
        as_printed = thing.face and thing.might == thing.face.might and not worn and "buffed" not in thing.states
        if thing.face and thing.might is not None and not as_printed:
            raise Unclear("it is unclear how that unit comes by its Might")
        if not thing.face and thing.sized and (worn or "buffed" in thing.states):
            raise Unclear("it is unclear whether that Might includes its bonuses")
        if not thing.face and not thing.sized and thing.place is Place.HAND:
            entry["cost"] = thing.might
        states = sorted(thing.states & {"exhausted", "stunned", "buffed", "empowered"})
        details = {
            "id": thing.label,
            "damage": thing.damage,
            "keywords": thing.keywords,
            "equipment": [self._entry(each) for each in worn],
        }
        entry |= {key: value for key, value in details.items() if value} | dict.fromkeys(states, True)
        return str(entry["card"]) if list(entry) == ["card"] else entry

    def _list(self, thing: Thing) -> None:
        side, entry = self.sides[thing.owner], self._entry(thing)
        place = (thing.place or Place.BASE).value
        if thing.type is Type.LEGEND or thing.place is Place.CHAMPION:
            key = "legend" if thing.type is Type.LEGEND else "champion"
            if key in side:
                raise Misfit
            side[key] = entry
        elif thing.place is Place.FIELD:
            raise Unclear("it doesn't say how that comes to be at a battlefield")
        elif thing.place in (Place.HERE, Place.AWAY):
            side.setdefault("hidden" if "facedown" in thing.states else "at", {}).setdefault(place, []).append(entry)
        else:
            side.setdefault(place, []).append(entry)

    # The steps

    def _steps(self) -> tuple[list[str], list[str], dict[int, Act]]:
        steps: list[str] = []
        choices: list[str] = []
        asked = {}
        for index, act in enumerate(self.story.acts):
            timing = self._timing(act, self.story.acts[:index]) if index else Timing.RESOLVED
            if timing is Timing.LATER or act.verb is Verb.HOLD:
                steps.append("settle")
            if act.asked:
                asked[len(steps)] = act
            if act.verb not in (Verb.HOLD, Verb.BEGIN):
                steps.append(self._sentence(act, timing is Timing.RESPONSE, choices))
        return steps + ["resolve chain", "stop"] * self._stops_early(), choices, asked

    def _timing(self, act: Act, earlier: list[Act]) -> Timing:
        story, last = self.story, earlier[-1]
        card = act.things[0] if act.things else None
        speeds = needs.quick(card.face) if card and card.face and act.verb in (Verb.PLAY, Verb.ACTIVATE) else set()
        speeds = {"Action", "Reaction"} if card and "facedown" in card.states else speeds
        showdown = any(each.verb is Verb.MOVE or each.to is Place.HERE and each.aimed for each in earlier)
        triggers = any(each.named and each.face and needs.triggers(each.face) for each in story.things)
        permanent = last.verb is Verb.PLAY and last.things[0].type is not Type.SPELL
        if act.to_a_deed and act.asked and (last.verb is Verb.MOVE or permanent and triggers):
            raise Unclear("the deed can't be responded to, but what it sets off can")
        if last.verb is Verb.BEGIN and act.timing is not Timing.RESPONSE:
            raise Unclear("it doesn't say whether that is a response, or comes afterwards")
        if act.timing in (Timing.RESPONSE, Timing.LATER):
            return act.timing
        options = []
        answerable = triggers and last.verb is Verb.MOVE or last.verb is not Verb.MOVE and last.player != act.player
        if "Reaction" in speeds and answerable and act.timing is not Timing.RESOLVED:
            options.append(Timing.RESPONSE)
            earlier_text = cues.text(last.things[0].face) if last.things[0].face else ""
            if act.asked and (
                act.sequel
                or set(act.aimed) & set(last.aimed) - {Place.HERE.value}
                and re.search("give|move|buff", earlier_text)
            ):
                raise Unclear("it doesn't say whether that is a response, or comes afterwards")
            if story.still and not act.sequel or not showdown and act.player != self.turn or act.asked:
                return Timing.RESPONSE if last.verb is not Verb.MOVE or not act.asked else Timing.DURING
        if not showdown or speeds or act.timing is Timing.DURING or act.asked and not act.sequel:
            options.append(Timing.DURING)
        if showdown and act.timing is not Timing.DURING and (not speeds or act.sequel and act.player == self.turn):
            options.append(Timing.LATER)
        return self.picks.one(f"when step {len(earlier)} is", options)

    def _sentence(self, act: Act, responds: bool, choices: list[str]) -> str:
        player, things = act.player or self.turn, " and ".join(map(called, act.things))
        match act.verb:
            case Verb.END_TURN:
                return f"{self.turn} {act.verb}"
            case Verb.MOVE:
                return f"{'now ' * responds}{player} moves {things} to {act.to or Place.HERE}"
            case Verb.HIDE:
                return f"{'now ' * responds}{player} hides {things} at {Place.HERE}"
            case Verb.EQUIP | Verb.EMPOWER if responds:
                raise Unclear("that is no response")
            case Verb.EQUIP:
                return f"{player} equips {things} to {called(act.targets[0])}"
        card = act.things[0]
        verb = act.verb if not responds else "responds with" if act.verb is Verb.PLAY else "responds by activating"
        words = f"{player} {verb} {things}" + " from hidden" * ("facedown" in card.states and act.verb is Verb.PLAY)
        words += f" from {card.place}" * (card.place in (Place.TRASH, Place.CHAMPION) and act.verb is Verb.PLAY)
        aimed = " and ".join(each if isinstance(each, str) else called(each) for each in act.aimed)
        if aimed and "Repeat" in act.options:
            aimed += " then " + (
                " and ".join(each if isinstance(each, str) else called(each) for each in act.again) or aimed
            )
        if act.verb is Verb.PLAY and card.type is not Type.SPELL:
            choices += [f"{player} targets {aimed} with {things}"] * bool(aimed)
            if act.untargeted or act.asked and act.targets and card.face and needs.instructions(card.face, True):
                raise Unclear("it asks about the target of a play effect")
        elif aimed or act.untargeted:
            words += f" targeting {aimed or 'nothing'}"
        words += f" to {act.to}" * bool(act.to)
        return words + f" with {' and '.join(dict.fromkeys(act.options))}" * bool(act.options)

    def _stops_early(self) -> bool:
        """Whether it asks about the moment before combat damage."""
        story = self.story
        names = {claim.name for claim in story.claims}
        fight = story.march or any(act.to is Place.HERE and act.aimed for act in story.acts)
        if (
            not fight
            or not names
            or story.over
            or story.givens
            or story.acts[-1].verb is Verb.END_TURN
            or names <= _BY_THE_END
        ):
            return False
        if names <= _AT_ONCE or all(claim.agent and claim.agent.type is not Type.UNIT for claim in story.claims):
            return True
        return len(story.acts) > 1 and self._either("it asks before combat damage")
