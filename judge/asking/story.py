"""A question as understood: its things, what is done with them, and what is asked. Whatever is unsaid stays empty."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import StrEnum

from judge.asking import cues, needs
from judge.asking.vague import BATTLEFIELDS, OFF_BOARD, Misfit, Place, Unclear
from judge.engine.abilities import Triggered
from judge.engine.objects import Face, Type

__all__ = ["BATTLEFIELDS", "OFF_BOARD", "Misfit", "Place", "Unclear"]

ME, THEY = "Ana", "Bo"
"""The asker and their opponent."""
_IN_PLAY = {"present", "loose", "exhausted", "stunned", "buffed", "damaged", "empowered"}


def other(player: str) -> str:
    return THEY if player == ME else ME


class Timing(StrEnum):
    RESPONSE = "in response"
    RESOLVED = "once the chain has resolved"
    DURING = "during the showdown"
    LATER = "once everything is over"


@dataclass(eq=False)
class Thing:
    """Something on the table. An ability has a `source`; with none, it stands for a deed that uses no card."""

    type: Type
    face: Face | None = None
    """None for a unit that is only so much Might."""
    named: bool = False
    """The asker named this very card; any other is an example."""
    invented: bool = False
    """The asker never spoke of it at all."""
    indefinite: bool = False
    """It is just "a unit", so what holds as a rule is meant."""
    owner: str = ""
    guessed: bool = False
    """Its owner could have been either player."""
    owner_said: bool = False
    """The question says whose it is."""
    reassigned: bool = False
    """The story did not fit with its likelier owner."""
    tie: tuple[Thing, bool] | None = None
    """Another thing, and whether they have the same owner."""
    place: Place | None = None
    place_said: bool = False
    might: int | None = None
    sized: bool = True
    """Its Might is as the asker gave it."""
    cost: int | None = None
    damage: int = 0
    moves: int = 0
    """How often it has moved earlier this turn."""
    boost: int = 0
    """Might given to it earlier this turn."""
    keywords: list[str] = field(default_factory=list)
    states: set[str] = field(default_factory=set)
    wearer: Thing | None = None
    source: Thing | None = None
    kind: str = ""
    """For an ability, which one: "attack", "deathknell"."""
    label: str = ""
    beside: Thing | None = None
    """A unit that it stands with."""
    born: bool = False
    """It is a token that the story makes."""
    prompted: bool = False
    """What sets it to work was added to a story that tells of other deeds."""

    @property
    def card(self) -> Thing:
        return self.source or self

    def says(self, pattern: str) -> bool:
        """Whether its card's text has these words."""
        return bool(self.card.face and needs.says(self.card.face, pattern))

    def can(self, name: str) -> bool:
        """Whether its card's text could bring a claim of this name about."""
        return bool(self.card.face and needs.can(self.card.face, name))

    def triggers(self, kind: str = "") -> list[Triggered]:
        return needs.triggers(self.card.face, kind) if self.card.face else []

    @property
    def is_equipment(self) -> bool:
        return needs.is_equipment(self.face)

    @property
    def sweeps(self) -> bool:
        """It does something to each of some units, without choosing them."""
        return self.says(r"\beach (?!in turn|other's|other$|deal )")

    @property
    def saves(self) -> bool:
        """It replaces a death."""
        return bool(self.card.face and "saves" in cues.cues(self.card.face))

    @property
    def fights(self) -> bool:
        """It is said to attack or to defend."""
        return bool({"attacking", "defending"} & self.states)

    @property
    def in_play(self) -> bool:
        """What is said of it can be so only of a permanent on the board."""
        said = self.place_said and self.place not in OFF_BOARD or self.damage or _IN_PLAY & self.states
        return bool(said) and self.type is not Type.SPELL and "facedown" not in self.states

    @property
    def speeds(self) -> set[str]:
        """Which of Action and Reaction it can be played or used as."""
        return {"Action", "Reaction"} if "facedown" in self.states else needs.quick(self.face) if self.face else set()


class Verb(StrEnum):
    PLAY = "plays"
    ACTIVATE = "activates"
    EQUIP = "equips"
    EMPOWER = "empowers"
    MOVE = "moves"
    HIDE = "hides"
    HOLD = "holds"
    BEGIN = "starts the turn"
    END_TURN = "ends the turn"


@dataclass(eq=False)
class Act:
    verb: Verb
    things: list[Thing]
    player: str = ""
    targets: list[Thing] = field(default_factory=list)
    to: Place | None = None
    options: list[str] = field(default_factory=list)
    timing: Timing | None = None
    sequel: bool = False
    """It was told with "then"."""
    to_a_deed: bool = False
    """It is a response to "playing" or "moving" something, rather than to a spell or ability."""
    asked: bool = False
    at_once: bool = False
    """Nobody passes for it."""
    attack: bool = False
    untargeted: bool = False
    or_own: bool = False
    """It is aimed at an "it" that was taken to be the enemy, though its player's own unit was spoken of too."""
    overpaid: bool = False
    """Its Repeat is to be paid three times."""
    sweeping: bool = False
    """Its "targets" may be only what it is meant to reach."""
    underway: bool = False
    """It is a move that came before the story, which starts in its combat."""
    lasting: bool = False
    """It is a spell that has resolved, and is spoken of for what it still does."""
    resolves: bool = False
    """What follows answers what it sets off as it resolves."""
    implied: bool = False
    """It was never told, but something told needs it."""
    aimed: list[Thing | str] = field(default_factory=list)
    """Its targets in the order of the card's text, once the story is complete."""
    again: list[Thing | str] = field(default_factory=list)
    """Those of its repeat, if they differ."""

    @classmethod
    def turn_end(cls, timing: Timing | None = None) -> Act:
        """The end of the present turn, which is never told as a deed."""
        return cls(Verb.END_TURN, [], options=["turn end"], implied=True, timing=timing)

    @property
    def card(self) -> Thing | None:
        return self.things[0] if self.things else None

    @property
    def uses(self) -> bool:
        """It plays a card or activates an ability."""
        return self.verb in (Verb.PLAY, Verb.ACTIVATE)

    def says(self, pattern: str) -> bool:
        return bool(self.card and self.card.says(pattern))

    def can(self, name: str) -> bool:
        return bool(self.card and self.card.can(name))

    @property
    def slots(self) -> list[needs.Need]:
        """What it can be aimed at."""
        face = self.card.face if self.card and self.uses else None
        return needs.slots(face, self.verb is Verb.PLAY) if face else []

    @property
    def speeds(self) -> set[str]:
        if not self.card or not self.uses:
            return set()
        activates = self.verb is Verb.ACTIVATE
        return needs.ability_speeds(self.card.face) if activates and self.card.face else self.card.speeds


@dataclass(eq=False)
class Claim:
    """Something that is true or false of a run. `name` is a key of `claims.TESTS`."""

    name: str
    subject: Thing | None = None
    agent: Thing | None = None
    player: str = ""
    amount: int | None = None
    word: str = ""
    wanted: bool = True
    times: int = 0
    """How often, if that is said."""
    place: Place | None = None
    despite: Thing | None = None
    """It would be so but for this, perhaps."""
    occasion: Thing | None = None
    """What is said to set the agent off, as in "does Student get +1 from that?"."""
    before: Claim | None = None
    sequel: Act | None = None
    """For something told, an act that comes only once it is over and done with."""
    overtaken: bool = False
    """It is told not to have happened, and the story then goes on: "it survived, and they hit it again"."""
    one: bool = False
    """It says "1", which may mean any at all, or no more than one."""

    @property
    def effect(self) -> str:
        """What a card must be able to do to bring it about."""
        return "pumped" if self.name == "gains" else self.name


@dataclass
class Story:
    things: list[Thing] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    givens: list[Claim] = field(default_factory=list)
    """What the asker says has happened."""
    wording: str = ""
    """The words of the clauses that ask."""
    anybody: bool = False
    """They name no player, or only "someone"."""
    aloof: bool = False
    """It speaks of the opponent, and never of the asker."""
    possibility: bool = False
    """It asks what can be, rather than what is."""
    necessity: bool = False
    """It asks what has to be."""
    relative: bool = False
    """It says "friendly" or "enemy", which is as the asker's cards see it."""
    when: str = ""
    """It asks about "this turn" only, up to its end, about a "later turn" only, or about what is so "at once"."""
    late: str = ""
    """It asks whether something happens once the "combat" or the "turn" is ending, or just "later"."""
    twice: bool = False
    """It says "twice", so both times are in the story."""
    scene: bool = False
    """It says "there", so its units are at a battlefield."""
    only_no: bool = False
    """It asks about a moment that may not exist, so only a no holds however it is meant."""
    contrary: bool = False
    """It asks whether something is stopped, so the answer is the opposite of whether that can be done."""
    only_yes: bool = False
    """It asks whether something can be done with some card or other, so a no for the one tried proves nothing."""
    general: bool = False
    """It asks how cards meet, and tells of no game."""
    every: bool = False
    """It asks about "both" or "all", so one exception is a no."""
    already: bool = False
    """It says that something is so already, so that "again" asks about this time only."""
    still: bool = False
    """It asks whether something happens in spite of a response."""
    sided: bool = False
    """It speaks of the players."""
    doer: str = ""
    """The player that it asks about, as in "do they get the buff?"."""
    chooser: str = ""
    """Whose choices it asks about, where it asks about no deed."""
    turn: str = ""
    same_turn: list[Act] = field(default_factory=list)
    """The acts that are said to be on the turn that is under way."""
    holders: dict[Place, str] = field(default_factory=dict)
    """Who has units at each battlefield as it starts; empty for nobody."""
    over: bool = False
    """It tells how its showdown ends."""
    conquering: bool = False
    """ "They conquer" was taken to tell only of the move, with its showdown still open."""
    bare: dict[str, Place | None] = field(default_factory=dict)
    """The players who have no units, or none in some place."""
    counted: set[str] = field(default_factory=set)
    """The players all of whose units are told of."""
    aside: bool = False
    """None of the units that it speaks of is in its combat."""
    closed: bool = False
    """Both players pass as its showdown opens."""
    calm: bool = False
    """There is no showdown."""
    passed: bool = False
    """The asker passes focus as its showdown opens."""
    peace: bool = False
    """There is no combat."""
    gearless: set[str] = field(default_factory=set)
    """The players who have no gear."""
    first_card: bool = False
    """No card has been played before it starts."""
    one_battlefield: bool = False
    """The other battlefield has not been scored."""
    conditions: dict[tuple[str, str], bool] = field(default_factory=dict)
    """Whether each that nobody spoke of is met in this version, by its card's name and its words."""

    sides: dict[str, dict[str, object]] = field(default_factory=lambda: {ME: {}, THEY: {}})
    """What is said of each player's points, XP, runes and hand, under a scenario's keys."""

    def add(self, thing: Thing) -> Thing:
        self.things.append(thing)
        return thing

    def invent(self, owner: str, place: Place | None) -> Thing:
        """A unit that the asker never spoke of."""
        return self.add(Thing(Type.UNIT, invented=True, owner=owner, place=place))

    def act_of(self, thing: Thing, *verbs: Verb) -> Act | None:
        return next((act for act in self.acts if thing in act.things and (not verbs or act.verb in verbs)), None)

    def says(self, pattern: str) -> bool:
        return any(thing.says(pattern) for thing in self.things)

    def asks(self, pattern: str) -> str:
        """The words that match, if it asks with them."""
        return found[0] if (found := re.search(pattern, self.wording)) else ""

    def able(self, name: str) -> list[Thing]:
        """The named cards that could bring a claim of this name about."""
        return [each for each in self.things if each.named and each.can(name)]

    def told_played(self, thing: Thing) -> bool:
        """It is told that an effect plays it."""
        return any(given.name == "played" and given.subject is thing for given in self.givens)

    def unplaced(self, unit: Thing) -> bool:
        """Nothing that is told shows where it is."""
        return not (unit.place_said or unit.fights or self.involved(unit))

    def involved(self, thing: Thing) -> bool:
        return any(thing in act.things or thing in act.targets for act in self.acts)

    @property
    def cards(self) -> list[Thing]:
        """The named ones, other than battlefields."""
        return [each for each in self.things if each.named and each.type is not Type.BATTLEFIELD]

    @property
    def asked_about(self) -> set[Thing]:
        """The cards and units that its claims speak of."""
        return {each.card for claim in self.claims for each in (claim.subject, claim.agent) if each}

    @property
    def units(self) -> list[Thing]:
        return [thing for thing in self.things if thing.type is Type.UNIT]

    @property
    def march(self) -> Act | None:
        """The first move to the story's battlefield."""
        return next((act for act in self.acts if act.verb is Verb.MOVE and act.to in (None, Place.HERE)), None)

    @property
    def first_turn(self) -> str:
        return self.turn or next((act.player for act in self.acts if act.player), ME)

    @property
    def showdown(self) -> bool:
        """Whether something goes to a battlefield, which may start one."""
        return any(act.to in BATTLEFIELDS and act.verb is not Verb.HIDE for act in self.acts) or bool(self.march)

    @property
    def turn_ends(self) -> bool:
        return any(act.verb is Verb.END_TURN for act in self.acts)

    @property
    def handless(self) -> bool:
        """Somebody is said to have no cards in hand."""
        return any(side.get("handless") for side in self.sides.values())

    @property
    def hopeful(self) -> bool:
        """It asks whether there is a way, so one will do: "can I ...?", or a bare "does this trigger that?"."""
        related = all(claim.agent and claim.agent.card.face and claim.wanted or claim.despite for claim in self.claims)
        return self.possibility or self.general and related and not self.necessity

    @property
    def holder(self) -> str | None:
        return self.holders.get(Place.HERE)

    def held_by(self, player: str, place: Place = Place.HERE) -> None:
        if self.holders.setdefault(place, player) != player:
            raise Misfit

    def points(self, player: str) -> int:
        return int(str(self.sides[player].get("points", 0)))
