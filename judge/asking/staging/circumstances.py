"""What the text of a story's cards turns on that the story doesn't tell: tried both ways, or noted as a doubt."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from judge.asking import cues, needs
from judge.asking.doings import PLAYS_A_CARD
from judge.asking.picks import Need, Picks
from judge.asking.story import BATTLEFIELDS, Place, Story, Thing, Unclear, Verb, other
from judge.engine.abilities import Ability, Condition, Instructed, Replacement, Triggered
from judge.engine.events import Kind
from judge.engine.objects import Type
from judge.engine.text import Node

_SHOWN_BY_THE_RUN = re.compile(
    r"^(not \()?(this is (at a battlefield|in combat|in a showdown|attacking|Mighty)|it is (not Empowered|in combat)"
    r"|all are at one location.*|.* was done|this was played from \w+|there is (up to 1 x )?target .*"
    r"|the excess damage.*"
    r"|the (total )?Might of (target|them|it).*|(target|its).* Might is at .*|a (showdown|combat) is under way"
    r"|target \w+( \w+)?( at a battlefield)? is (attacking|at a base|enemy|you control)"
    r"|it is an? (base|spell|unit|\().*|\(it is a base.*|no two share a location"
    r"|it is friendly to that player|the count of .* among them.*"
    r"|there is a Mighty unit you control here|target .* is (enemy|friendly|you control)"
    r"|this is not among those that just did so|you are the attacker|it is in a showdown.*)\)?$"
)
_ALONE = r"\balone\b|one on one|count of each unit you control at .* is exactly 0"
_SPARE_CARDS = (
    r"in (the|your|their|its|that|target)[\w' ]* (hand|trash)|'s (hand|trash)\b(?<!owner's hand)|discard|cards? in"
)
_SHALLOW = ("triggers", "chained", "countered", "chosen", "pays deflect")
"""Claims that are settled before any instruction is carried out."""
_OF_ROLES = ("attacks", "defends", "keyword counts", "showdown", "combat")
"""Claims that turn only on what moves where."""
_TRUE_OF_NOTHING = r"not \(|at most|less than|exactly"
"""A condition that an empty table meets, so that meeting it proves nothing."""
_WHOSE_TURN = r"it is (your|an opponent's) turn"


def unmet(card: str, condition: str) -> str:
    return f"it doesn't say whether the condition \"{condition}\" in {card}'s text is met"


def _mentions(state: str) -> Callable[[Story], bool]:
    return lambda story: any(state in t.states or f"un{state}" in t.states for t in story.things)


def _only_asks_of_a_status(story: Story) -> bool:
    statuses = [claim.name == "state" and claim.word in ("empowered", "buffed") for claim in story.claims]
    return bool(statuses) and all(statuses)


def _all_placed(story: Story) -> bool:
    return all(act.to for act in story.acts if act.verb is Verb.PLAY and act.things[0].type is Type.UNIT)


def _turn_is_told(story: Story) -> bool:
    return bool(story.turn or story.march)


def _to_suppose(ability: Ability, unsettled: list[Condition]) -> frozenset[Node]:
    # Of "this is attacking and ...", the run itself settles the first part.
    simple = [each for each in unsettled if not each.parts or not all(isinstance(p, Condition) for p in each.parts)]
    return frozenset([*simple, *needs.tallies(ability)])


_QUALIFIERS: dict[str, Callable[[Story], bool]] = {
    r"opponent's turn|your turn(?! ends)": _turn_is_told,
    r"(second|third) time|times this turn": lambda story: story.first_card or any(c.times for c in story.claims),
    r"Energy spent|Power you have spent": lambda story: False,
    r"showdown is under way": lambda story: story.calm or story.showdown,
    r"a stunned ": _mentions("stunned"),
    r"a buffed ": _mentions("buffed"),
    r"played to (a battlefield|here)": _all_placed,
    r"\d or more at once(?<!1 or more at once)": lambda story: False,
}
"""Words in a trigger, and whether a story settles them."""


class Doubt(NamedTuple):
    """An ability turns on something unsaid."""

    why: str
    kinds: frozenset[Kind]
    """It matters only if one of these happens; with none, it always does."""
    subject: Thing | None
    card: Thing
    instructed: bool
    """It lies in what the ability does, which has no bearing on when it can be used."""
    either_way: bool
    """Otherwise it casts doubt on a no, and on a yes only if supposing `unsaid` would overturn it."""
    unsaid: frozenset[Node] = frozenset()


class Circumstances:
    def __init__(self, story: Story, picks: Picks) -> None:
        self.story, self.picks, self.sides = story, picks, story.sides
        self._varied: set[object] = set()

    def vary(self) -> list[Doubt]:
        doubts = []
        story = self.story
        if (
            any(claim.name in ("lies", "controls") for claim in story.claims)
            and any(act.targets for act in story.acts)
            and not any("lone" in each.states for each in story.things)
        ):
            self._company()
        if any(each.face and each.face.name == "Reflection" and not each.born for each in story.things):
            raise Unclear("it doesn't say what that is a copy of")
        for thing in [each for each in self.story.things if not each.invented and each.face]:
            assert thing.face
            if (
                thing.owner
                and thing.says("your points")
                and self.story.points(other(thing.owner))
                and not self.story.points(thing.owner)
            ):
                raise Unclear("it is unclear whose points those are")
            for ability in cues.abilities(thing.face):
                if ability in needs.activated(thing.face) and not self.story.act_of(thing, Verb.ACTIVATE):
                    continue
                if (
                    not story.act_of(thing, Verb.PLAY)
                    and not story.says(PLAYS_A_CARD)
                    and re.search(r"(if this enters|when this is played)", ability.words())
                    and not isinstance(ability, Triggered)
                ):
                    continue
                if not story.claims and isinstance(ability, Triggered):
                    continue
                kinds = frozenset(ability.pattern.kinds if isinstance(ability, Triggered) else ())
                own = (
                    isinstance(ability, Triggered)
                    and ability.pattern.about_me
                    and kinds <= {Kind.PLAY, Kind.DIE, Kind.MOVE, Kind.ATTACK, Kind.DEFEND}
                )
                deep = self._deep(thing)
                unsettled = self._unsettled(thing, ability, deep)
                found = [self._of_conditions(thing, unsettled)] if unsettled else []
                found += self._unsaid(thing, ability, deep, bool(unsettled))
                if found and thing.named:
                    subject, instructed = thing if own else None, isinstance(ability, Instructed)
                    unsaid = _to_suppose(ability, unsettled)
                    doubts += [Doubt(why, kinds, subject, thing, instructed, always, unsaid) for why, always in found]
        return doubts

    def _once(self, what: object, need: Need = Need.AGREE) -> bool:
        """Either way the first time that it comes up, and nothing more after that."""
        if what in self._varied:
            return False
        self._varied.add(what)
        return self.picks.either(need)

    def _met(self, thing: Thing, words: str) -> bool:
        """A condition in a card's text, tried both ways."""
        assert thing.face
        met = self._once((thing, words))
        self.story.conditions.setdefault((thing.face.name, words), met)
        return met

    def _deep(self, thing: Thing) -> bool:
        """What is asked is not settled until its instructions are carried out."""
        settled = _SHALLOW + _OF_ROLES * (not thing.says(r"if [^.]*\bmove "))
        return any(claim.name not in settled for claim in self.story.claims)

    def _unsettled(self, thing: Thing, ability: Ability, deep: bool) -> list[Condition]:
        """Its conditions that are neither shown by the run nor tried both ways."""
        conditions = list(needs.conditions(ability, effects_too=deep))
        unsettled = [
            words
            for words in dict.fromkeys(each.words() for each in conditions)
            if not _SHOWN_BY_THE_RUN.match(words) and not re.search(_ALONE, words) and not self._varies(thing, words)
        ]
        return [each for each in conditions if each.words() in unsettled]

    def _of_conditions(self, thing: Thing, unsettled: list[Condition]) -> tuple[str, bool]:
        assert thing.face
        story, words = self.story, "; ".join(each.words() for each in unsettled)
        turn_guessed = not (_turn_is_told(story) or any(act.verb is Verb.BEGIN for act in story.acts))
        met_by_chance = re.search(_TRUE_OF_NOTHING, words) or turn_guessed and re.search(_WHOSE_TURN, words)
        return unmet(thing.face.name, unsettled[0].words()), bool(met_by_chance)

    def _unsaid(self, thing: Thing, ability: Ability, deep: bool, conditional: bool) -> list[tuple[str, bool]]:
        """Each reason for doubt, and whether it holds either way."""
        assert thing.face
        story, text, name = self.story, ability.words(), thing.face.name
        found = []
        more = f"it doesn't say all that {name} turns on"
        vague = [each for each in story.things if not each.named and not each.invented]
        if "champion unit" in text and any(not each.face for each in vague):
            found.append(("it doesn't say which unit that is", True))
        if re.search("spell with Energy cost[^:]* is played", text) and any(
            each.type is Type.SPELL and "dear" not in each.states for each in vague
        ):
            found.append(("it doesn't say what that spell costs", True))
        resized = thing.might is not None or thing.boost or story.says(r"\d Might|Assault|Shield|buff|base Might|swap")
        if "if this is Mighty" in text and not resized and "buffed" not in thing.states:
            found.append((f"it doesn't say what Might {name} has by then", False))
        if isinstance(ability, Triggered) and re.search(r"a card is played by you.*second time", text):
            if (
                not story.first_card
                and "cards_played" not in self.sides.get(thing.owner, {})
                and self._once("second card", Need.HOPE if story.hopeful else Need.AGREE)
            ):
                self.sides[thing.owner]["cards_played"] = 1
        elif isinstance(ability, Triggered):
            words = ability.pattern.words()
            found += [
                (more, False) for each, settled in _QUALIFIERS.items() if re.search(each, words) and not settled(story)
            ]
        elif isinstance(ability, Replacement):
            found += [
                (more, False) for each in ("a buffed ", "a stunned ") if each in text and not _QUALIFIERS[each](story)
            ]
        if (
            "this is in combat" in text
            and not isinstance(ability, Triggered)
            and not (story.showdown or story.calm)
            and thing.place in BATTLEFIELDS
            and (
                "can't" in text
                and not _only_asks_of_a_status(story)
                or any(claim.name in ("dies", "might", "gains", "damaged") for claim in story.claims)
            )
        ):
            found.append((f"it doesn't say whether {name} is in combat", True))
        if (
            "extra Might equal to your points" in text
            and "points" not in self.sides[thing.owner]
            and self._once((thing, "points"))
        ):
            self.sides[thing.owner]["points"] = 5
        unseen = any(claim.name != "burns out" for claim in story.claims) or not story.claims
        looks = (
            unseen
            and re.search(r"deck's top|reveal [^,]*until", text)
            and not any(each.place is Place.DECK for each in story.things)
        )
        side = self.sides.get(thing.owner, {})
        counted = "(?! each rune)" * ("ready runes" in side) + "(?! each card in your trash)" * ("trashed" in side)
        counts = re.search("how many of|count of" + counted, re.sub(_ALONE, "", text)) and not any(
            c.name == "counts itself" for c in story.claims
        )
        # A discount for earlier deeds, or for a bystander's Might, is unsaid only if the story tells of none.
        bare = len(story.acts) < 2 and all(each is thing or each.invented for each in story.units)
        priced = any(c.name in ("costs", "paid") for c in story.claims)
        counts = counts or bare and priced and bool(re.search("less by .*(times this turn|highest Might)", text))
        if (deep or not isinstance(ability, Instructed)) and (looks or counts) and not (found or conditional):
            found.append((more, bool(counts) and any(c.amount is not None for c in story.claims)))
        if deep and re.search(r"not \(\[channel", text) and "ready runes" not in side:
            found.append((more, False))
        hurt = story.says(r"\bdeal ") or any(t.damage or {"damaged", "undamaged"} & t.states for t in story.things)
        if (
            deep
            and "each damaged " in text
            and not hurt
            and not any(c.subject and c.subject.named for c in story.claims)
        ):
            found.append((more, False))
        if (
            re.search("(affected|gear)'s Energy cost", text)
            and any(c.name in ("dies", "damaged") for c in story.claims)
            and not any(c.name == "given up" for c in story.givens)
            and not side.get("handless")
        ):
            found.append((more, True))
        if (
            thing.type is Type.SPELL
            and story.march
            and story.march.implied
            and not any(each.fights for each in story.units)
            and "is attacking" in text
        ):
            found.append(("it doesn't say what is attacking", True))
        if (
            thing.type is Type.SPELL
            and not story.march
            and story.claims
            and re.search("in combat|showdown|attacking|defending", text)
        ):
            found.append((f"{name} needs a combat", False))
        if re.search(_ALONE, text) and not any({"lone", "company"} & each.states for each in story.things):
            self._company()
        if re.search(_SPARE_CARDS, text) and not any(
            side.get("handless") or "trashed" in side for side in self.sides.values()
        ):
            if "spare" not in self._varied and (
                not story.claims
                or any(c.name in ("discarded", "recycled") for c in story.claims)
                or self.picks.one((True, False), Need.FIT)
            ):
                self._spare_cards()
            self._varied.add("spare")
        return found

    def _spare_cards(self) -> None:
        spare = [needs.examples(kind)[0] for kind in ("unit", "slow spell")]
        things = self.story.things
        spare = [face for face in spare if not any(each.face is face for each in things if each.label != "spare")]
        for player in self.sides:
            told = {each.place for each in things if each.owner == player and each.place_said and not each.named}
            for face in spare:
                for place in (each for each in (Place.HAND, Place.TRASH) if each not in told):
                    self.sides[player][place.value] = [
                        *cast(list[str], self.sides[player].get(place.value, [])),
                        face.name,
                    ]

    def _varies(self, thing: Thing, words: str) -> bool:
        """Tries a condition both ways, if that can be done."""
        story = self.story
        played, side = story.act_of(thing, Verb.PLAY), self.sides.get(thing.owner, {})
        if state := re.fullmatch(r"this is (Empowered|buffed)( and .*in combat.*)?", words):
            settled = played or story.act_of(thing, Verb.EMPOWER) or {state[1].lower(), "unbuffed"} & thing.states
            spoken = any(
                state[1].lower() in (c.word, c.name) and thing in (c.subject, not c.subject and c.agent)
                for c in (*story.claims, *story.givens)
            )
            if not settled and not spoken:
                thing.states |= {state[1].lower()} if self._met(thing, f"this is {state[1]}") else set()
        elif re.fullmatch(r"[^()]*\bXP\b[^()]* \d+", words):
            if "xp" not in side and thing.owner:
                side["xp"] = 20 * self._met(thing, words)
        elif re.fullmatch(r"[^()]*count of each rune[^()]* \d+", words):
            return "ready runes" in side
        elif words == "there is a ready enemy unit here":
            foes = [
                each
                for each in story.units
                if each.owner != thing.owner and not {"ready", "exhausted"} & each.states and not story.act_of(each)
            ]
            for foe in foes if foes and self._once("they are exhausted") else ():
                foe.states.add("exhausted")
        elif words.startswith("the count of each unit you control at that location"):
            return bool(story.march and len(story.march.things) > 1)
        elif words.startswith("the times this turn that this moves"):
            return bool(thing.moves or story.act_of(thing, Verb.MOVE))
        elif words == "you have played another card this turn":
            others = any(
                act.player == thing.owner and act is not played and act.verb is Verb.PLAY for act in story.acts
            )
            if "cards_played" not in side and not others and not story.first_card and (played or story.act_of(thing)):
                side["cards_played"] = int(self._met(thing, words))
        elif state := re.fullmatch(r"target [\w ]*unit is (Empowered|buffed|stunned)", words):
            return any(state[1].lower() in each.states for each in story.things)
        elif words.startswith("it is played to "):
            return _all_placed(story)
        elif words == "the additional cost was paid":
            if played and "the additional cost" not in played.options and self._met(thing, words):
                played.options.append("the additional cost")
        else:
            return bool(
                re.fullmatch(rf"(not \()?{_WHOSE_TURN}\)?", words)
                and (
                    _turn_is_told(story)
                    or any(
                        act.verb is Verb.ACTIVATE and act.card and act.card.face and not needs.quick(act.card.face)
                        for act in story.acts[:1]
                    )
                )
            )
        return True

    def _company(self) -> None:
        """Nobody said whether the units are alone, so each side is tried with one more."""
        story = self.story
        for player in self.sides:
            units = [each for each in story.units if each.owner == player and each.place in (Place.BASE, *BATTLEFIELDS)]
            if (
                len(units) > 1
                and len([unit for unit in units if not unit.invented]) < 2
                and "company" not in self._varied
            ):
                raise Unclear("it doesn't say which units are alone")
            if len(units) == 1 and self._once((player, "company")):
                friend = story.invent(player, units[0].place)
                if move := story.act_of(units[0], Verb.MOVE):
                    move.things.append(friend)
        self._varied.add("company")
