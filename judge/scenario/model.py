"""A scenario as read: a position, steps, choices and expectations."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from judge.engine.abilities import Ability
from judge.engine.modes import Mode
from judge.engine.objects import Face, Zone
from judge.engine.price import Resource


class Thing(NamedTuple):
    """An object in the position."""

    face: Face
    line: int
    label: str = ""
    owner: str = ""
    damage: int = 0
    exhausted: bool = False
    stunned: bool = False
    buffs: int = 0
    empowered: int = 0
    this_turn: int = 0
    moved: int = 0
    keywords: tuple[Ability, ...] = ()
    equipment: tuple[Thing, ...] = ()
    banished_with: tuple[Thing, ...] = ()
    copy_of: Face | None = None
    named: str = ""


class Side(NamedTuple):
    name: str
    line: int
    stated: frozenset[str]
    legends: list[Thing]
    base: list[Thing]
    at: dict[str, list[Thing]]
    hidden: dict[str, list[Thing]]
    zones: dict[Zone, list[Thing]]
    """The cards off the board."""
    runes: list[tuple[Face, bool]]
    """Each with whether it is exhausted."""
    pool: tuple[Resource, ...]
    numbers: dict[str, int]
    scored: list[str]
    conquered: list[str]
    chosen_champion: str
    extra_legends: tuple[Face, ...]


class Position(NamedTuple):
    mode: Mode
    sides: list[Side]
    battlefields: dict[str, Thing]
    turn: str
    phase: str
    turn_number: int | None
    attacker: str
    lines: dict[str, int]
    """The top-level keys that were stated, and where."""


class Sort(StrEnum):
    OBJECT = "object"
    PLAYER = "player"
    PLACE = "place"
    WORD = "word"


class Ref(NamedTuple):
    """A mention in a step, choice or expectation."""

    text: str
    line: int
    sort: Sort
    label: str = ""
    face: Face | None = None
    whose: str = ""
    special: str = ""
    """One of: base, legend, rune, unknown, same."""
    newest: bool = False
    ability: bool = False
    times: int = 0
    """The share of split damage."""
    where: str = ""
    """A battlefield's id, or base."""


class Verb(StrEnum):
    PLAY = "plays"
    ACTIVATE = "activates"
    MOVE = "moves"
    HIDE = "hides"
    PASS = "passes"
    END_TURN = "ends the turn"
    CONCEDE = "concedes"
    RESOLVE = "resolve"
    RESOLVE_CHAIN = "resolve chain"
    END_SHOWDOWN = "end showdown"
    SETTLE = "settle"
    STOP = "stop"
    CHECK = "check"


class Step(NamedTuple):
    verb: Verb
    text: str
    line: int
    player: str = ""
    objects: tuple[Ref, ...] = ()
    responds: bool = False
    now: bool = False
    from_zone: Zone | None = None
    from_place: str = ""
    ability: int = 0
    keyword: str = ""
    """The ability to activate, if it is Equip or Empower."""
    places: tuple[Ref, ...] = ()
    targets: tuple[tuple[Ref, ...], ...] | None = None
    """One list, or one for each execution."""
    options: tuple[Ref, ...] = ()
    shown: tuple[Ref, ...] = ()
    using: tuple[Ref, ...] = ()
    illegal: bool = False
    rules: tuple[str, ...] = ()
    check: Expectations | None = None


class Says(StrEnum):
    TARGETS = "targets"
    ACCEPTS = "accepts"
    DECLINES = "declines"
    PICKS = "picks"
    RESOLVES = "resolves"
    APPLIES = "applies"
    ASSIGNS = "assigns"
    STARTS = "starts"
    MULLIGANS = "mulligans"


class Choice(NamedTuple):
    says: Says
    text: str
    line: int
    player: str
    source: Ref | None = None
    values: tuple[Ref, ...] = ()
    ability: int = 0
    after: int = 0


Expected = int | bool | str | Ref | tuple[Ref, ...] | tuple[str, ...] | dict[str, int]


class Fact(NamedTuple):
    name: str
    value: Expected
    text: str
    line: int


class Claim(NamedTuple):
    """Facts about one subject; with no subject, about the game or the trace."""

    subject: Ref | None
    facts: tuple[Fact, ...]


Claims = tuple[Claim, ...]


class Expectations(NamedTuple):
    always: Claims = ()
    sometimes: tuple[Claims, ...] = ()
    never: tuple[Claims, ...] = ()

    def __bool__(self) -> bool:
        return any(claim.facts for claims in (self.always, *self.sometimes, *self.never) for claim in claims)


class Source(NamedTuple):
    name: str
    authority: str
    entry: str = ""
    date: str = ""
    url: str = ""


class About(NamedTuple):
    """What a scenario says about itself, as a fixture or a ruling."""

    file: str
    line: int
    id: str = ""
    title: str = ""
    question: str = ""
    answer: str = ""
    edition: str = ""
    rule: str = ""
    sources: tuple[Source, ...] = ()
    status: str = "current"
    reason: str = ""
    readings: tuple[str, ...] = ()
    note: str = ""
    """Why no board can show it. A note has no position."""


class Scenario(NamedTuple):
    about: About
    position: Position | None
    cards: tuple[Face, ...]
    """Every card that it names."""
    steps: tuple[Step, ...] = ()
    choices: tuple[Choice, ...] = ()
    expect: Expectations = Expectations()
    published: Claims = ()
