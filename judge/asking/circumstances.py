"""Trying both sides of each condition in the text of a story's cards, or giving up."""

import re
from typing import Any, NamedTuple

from judge.asking import cues, needs
from judge.asking.story import Picks, Place, Story, Thing, Unclear, Verb
from judge.engine.abilities import Ability, Triggered
from judge.engine.events import Kind
from judge.engine.objects import Type

_SHOWN_BY_THE_RUN = re.compile(
    r"^(not \()?(this is (at a battlefield|in combat|in a showdown|attacking|Mighty)|it is not Empowered|all "
    r"are at one location"
    r"|.* was done|this was played from \w+|there is up to 1 x target .*|the (total )?Might of "
    r"(target|them|it).*|the excess damage.*"
    r"|target \w+( \w+)? is (stunned|attacking|at a base|buffed|Empowered)|a (showdown|combat) is under way|it "
    r"is an? (base|spell|unit)|it is friendly to that player|target friendly unit is you control)\)?$"
)
_ALONE = r"\balone\b|count of each unit you control at .* is exactly 0"
_SPARE_CARDS = (
    r"in (the|your|their|its|that|target)[\w' ]* (hand|trash)|'s (hand|trash)\b(?<!owner's hand)|discard|cards? in"
)
_SECOND_CARD = r"a card is played by you.*second time"
_RECORDED = {Kind.PLAY, Kind.DIE, Kind.MOVE, Kind.ATTACK, Kind.DEFEND, Kind.CONQUER, Kind.HOLD, Kind.WIN_COMBAT}


class Doubt(NamedTuple):
    """A trigger turns on something unsaid, which matters only if its event happens."""

    kinds: frozenset[Kind]
    subject: Thing | None
    why: str


class Circumstances:
    def __init__(self, story: Story, picks: Picks, sides: dict[str, dict[str, Any]]) -> None:
        self.story, self.picks, self.sides = story, picks, sides
        self._varied: set[str] = set()

    def vary(self) -> list[Doubt]:
        doubts = []
        for thing in [each for each in self.story.things if not each.invented]:
            for ability in cues.abilities(thing.face) if thing.face else ():
                if self._unused(thing, ability):
                    continue
                try:
                    self._of_ability(thing, ability)
                except Unclear as unclear:
                    if not isinstance(ability, Triggered) or not set() < ability.pattern.kinds <= _RECORDED:
                        raise
                    mine = ability.pattern.about_me and thing.type is Type.UNIT
                    own = mine and ability.pattern.kinds <= {Kind.PLAY, Kind.DIE, Kind.MOVE}
                    doubts.append(Doubt(frozenset(ability.pattern.kinds), thing if own else None, str(unclear)))
        return doubts

    def _unused(self, thing: Thing, ability: Ability) -> bool:
        assert thing.face
        return ability in needs.activated(thing.face) and not self.story.act_of(thing, Verb.ACTIVATE)

    def _once(self, what: str) -> bool:
        """Either way the first time that it comes up, and nothing more after that."""
        if what in self._varied:
            return False
        self._varied.add(what)
        return self.picks.one(what, (False, True))

    def _of_ability(self, thing: Thing, ability: Ability) -> None:
        assert thing.face
        story, text, name = self.story, ability.words(), thing.face.name
        superficial = all(claim.name == "triggers" for claim in story.claims)
        for words in dict.fromkeys(needs.conditions(ability, effects_too=not superficial)):
            if not _SHOWN_BY_THE_RUN.match(words) and not re.search(_ALONE, words):
                self._condition(thing, words)
        if isinstance(ability, Triggered) and ability.pattern.kinds == {Kind.PLAY} and re.search(_SECOND_CARD, text):
            side = self.sides.get(thing.owner, {})
            if any(act.player == thing.owner for act in story.acts) and self._once(f"{thing.owner} has played a card"):
                side["cards_played"] = 1
        elif (
            re.search(r"(second|third) time|times this turn", text)
            and not self._only_counts()
            or not superficial
            and re.search(r"deck's top|count of", re.sub(_ALONE, "", text))
            and not self._beside_the_point()
        ):
            raise Unclear(f"{name} turns on more of the game than it tells")
        fights = re.search("in combat|showdown|attacking|defending", text)
        if thing.type is Type.SPELL and not story.march and story.claims and fights:
            raise Unclear(f"{name} needs a combat")
        if re.search(_ALONE, text) and not any("lone" in each.states for each in story.things):
            self._company()
        if re.search(_SPARE_CARDS, text) and (self._asks_about_discards() or self._once("there are spare cards")):
            for side in self.sides.values():
                spare = [needs.examples(kind)[0] for kind in ("unit", "slow spell")]
                names = [face.name for face in spare if not any(each.face is face for each in story.things)]
                side["hand"], side["trash"] = names, names.copy()

    def _condition(self, thing: Thing, words: str) -> None:
        assert thing.face
        story, name = self.story, f"{thing.face.name}, {self.story.name(thing)},"
        played, side = story.act_of(thing, Verb.PLAY), self.sides.get(thing.owner, {})
        if state := re.fullmatch("this is (Empowered|buffed)", words):
            if not played and not story.act_of(thing, Verb.EMPOWER) and state[1].lower() not in thing.states:
                thing.states |= {state[1].lower()} if self._once(f"{name} is {state[1]}") else set()
        elif re.fullmatch(r"[^()]*\bXP\b[^()]* \d+", words):
            if thing.owner not in story.xp:
                story.xp[thing.owner] = 20 * self._once(f"XP for {name}")
        elif words == "you have played another card this turn":
            others = any(act.player == thing.owner and act is not played for act in story.acts)
            if played and "cards_played" not in side and not others and not story.first_card:
                side["cards_played"] = int(self._once("a card was played"))
        elif words == "the additional cost was paid":
            if played and "the additional cost" not in played.options and self._once(f"{name} is paid for"):
                played.options.append("the additional cost")
        elif "times this turn" in words and self._only_counts():
            return
        elif not (re.fullmatch(r"(not \()?it is (your|an opponent's) turn\)?", words) and (story.turn or story.march)):
            raise Unclear(f"{thing.face.name} asks whether {words}")

    def _company(self) -> None:
        """Nobody said whether the units are alone, so each side is tried with one more."""
        story = self.story
        if "company" in self._varied:
            return
        for player in self.sides:
            units = [each for each in story.things if each.type is Type.UNIT and each.owner == player]
            units = [each for each in units if each.place in (Place.BASE, Place.HERE, Place.AWAY)]
            if len(units) > 1 or any(
                each.owner == player and each.type is Type.UNIT and each not in units for each in story.things
            ):
                raise Unclear("it doesn't say whether a unit is alone")
            if units and self._once(f"{player} has company"):
                assert units[0].place
                friend = story.invent(player, units[0].place)
                if move := story.act_of(units[0], Verb.MOVE):
                    move.things.append(friend)
        self._varied.add("company")

    def _asks_about_discards(self) -> bool:
        return any(claim.word == "discard" for claim in self.story.claims)

    def _only_counts(self) -> bool:
        claims = self.story.claims
        return bool(claims) and all(claim.name == "counts as" and claim.word == "move" for claim in claims)

    def _beside_the_point(self) -> bool:
        """Nothing asked can turn on what a card finds or counts, or the story supplies it."""
        return all(
            c.name in ("countered", "places")
            or c.name == "counts as" and c.word in ("kill", "die")
            or c.name == "applies" and c.agent is c.subject
            for c in self.story.claims
        )  # fmt: skip
