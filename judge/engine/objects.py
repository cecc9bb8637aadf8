"""Game objects, the zones that hold them, and their printed and current characteristics."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Self

if TYPE_CHECKING:
    from judge.engine.abilities import Ability, Duration
    from judge.engine.context import Context
    from judge.engine.price import Resource
    from judge.engine.text import Node

Id = int
NOBODY: Id = 0
LIVES = 100_000
"""An id is `serial * LIVES + life`: the serial follows a card for the whole game, the life changes with its zone."""

DOMAINS = ("Fury", "Calm", "Mind", "Body", "Chaos", "Order")


class Zone(StrEnum):
    PLAYERS = "the table"
    BASES = "the bases"
    BATTLEFIELDS = "the Battlefield Zone"
    LEGEND = "Legend Zone"
    BOARD = "the board"
    RUNES = "the runes"
    FACEDOWN = "hidden"
    CHAIN = "chain"
    HAND = "hand"
    DECK = "deck"
    RUNE_DECK = "rune deck"
    TRASH = "trash"
    BANISHMENT = "banishment"
    CHAMPION = "champion zone"
    GONE = "gone"


IN_PLAY = frozenset({Zone.BATTLEFIELDS, Zone.LEGEND, Zone.BOARD, Zone.RUNES})
OWNED = frozenset({Zone.HAND, Zone.DECK, Zone.RUNE_DECK, Zone.TRASH, Zone.BANISHMENT, Zone.CHAMPION})


class Type(StrEnum):
    UNIT = "Unit"
    GEAR = "Gear"
    SPELL = "Spell"
    RUNE = "Rune"
    LEGEND = "Legend"
    BATTLEFIELD = "Battlefield"
    ABILITY = "Ability"
    PLAYER = "Player"
    BASE = "Base"


class Role(StrEnum):
    NONE = "none"
    ATTACKER = "attacker"
    DEFENDER = "defender"


class Face:
    """What is printed on a card or token: its copyable traits."""

    def __init__(
        self,
        name: str,
        types: tuple[Type, ...],
        *,
        code: str = "",
        supertypes: tuple[str, ...] = (),
        domains: tuple[str, ...] = (),
        energy: int = 0,
        power: int = 0,
        might: int | None = None,
        might_bonus: int | None = None,
        tags: tuple[str, ...] = (),
        abilities: tuple[Ability, ...] = (),
        effect_text: tuple[Ability, ...] = (),
        token: bool = False,
        unknown: bool = False,
    ) -> None:
        self.name = name
        self.types = types
        self.code = code
        self.supertypes = supertypes
        self.domains = domains
        self.energy = energy
        self.power = power
        self.might = might
        self.might_bonus = might_bonus
        self.tags = tags
        self.abilities = abilities
        self.effect_text = effect_text
        self.token = token
        self.unknown = unknown
        self.is_ability = Type.ABILITY in types
        """It stands for an ability on the chain, which is no card."""
        self.plain: Traits | None = None

    def __repr__(self) -> str:
        return f"Face({self.name!r})"


class Held(NamedTuple):
    """One instance of an ability on an object. `giver` is the Equipment that lends it, if any."""

    ability: Ability
    giver: Id = NOBODY
    stamp: int = 0


class Traits(NamedTuple):
    """An object's characteristics after the layers."""

    face: Face
    types: tuple[Type, ...]
    tags: tuple[str, ...]
    might: int
    abilities: tuple[Held, ...]
    keywords: dict[str, int]
    sums: tuple[tuple[str, int], ...] = ()
    """What contributed to Might, in layer order."""


class Layer(StrEnum):
    EXISTENCE = "existence"
    COPY = "copy"
    TYPE = "type"
    TAG = "tag"
    CONTROL = "control"
    BASE_MIGHT = "base Might"
    ABILITY = "ability"
    MISSING_ABILITY = "ability it lacks"
    MIGHT = "Might"
    RAISE_MIGHT = "Might raised to"


class Change(NamedTuple):
    """One continuous effect on one object, with its amounts worked out."""

    layer: Layer
    amount: int = 0
    word: str = ""
    ability: Ability | None = None
    face: Face | None = None
    floor: int | None = None
    why: str = ""
    stamp: int = 0
    giver: Id = NOBODY


class Lasting(NamedTuple):
    """A change left on an object by a resolved spell or ability."""

    change: Change
    duration: Duration
    ctx: Context


class Obj:
    """A game object. Fields hold immutable values, so that a shallow copy is a whole copy."""

    label: str = ""
    place: Id = NOBODY
    exhausted: bool = False
    stunned: bool = False
    damage: int = 0
    damaged_by: frozenset[Id] = frozenset()
    buffs: int = 0
    empowered: int = 0
    role: Role = Role.NONE
    attached_to: Id = NOBODY
    attached_at: int = 0
    effects: tuple[Lasting, ...] = ()
    named: str = ""
    stamp: int = 0
    linked_to: Id = NOBODY
    shuffled: bool = False
    hidden_on: int = -1
    # A battlefield:
    contested_by: Id = NOBODY
    replaced: tuple[Face, ...] = ()
    # A chain item. A permanent keeps `ctx`, as the record of how it was played.
    ctx: Context | None = None
    pending: bool = False
    unordered: Id = NOBODY
    """Shared by simultaneous triggers whose order has yet to be asked."""
    executions: tuple[dict[Node, tuple[int, ...]], ...] = ()
    # A snapshot, or an object that has changed zones:
    frozen: Traits | None = None
    moved_by: Id = NOBODY

    def __init__(self, id: Id, face: Face, owner: Id, zone: Zone) -> None:
        self.id = id
        self.face = face
        self.owner = owner
        self.controller = owner
        self.first_controller = owner
        self.zone = zone

    @property
    def serial(self) -> int:
        return self.id // LIVES

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def __repr__(self) -> str:
        return f"<{self.label or self.face.name} in {self.zone}>"


class Player(Obj):
    LATE = 20
    """The turn count of a player in a game that is simply late."""

    team: int = 0
    base: Id = NOBODY
    points: int = 0
    xp: int = 0
    turns: int = 0
    pool: tuple[Resource, ...] = ()
    runes_stated: bool = True
    removed: bool = False
    unsaid: frozenset[str] = frozenset()
    """The parts of this side that are as they are only by default."""
    chosen_champion: str = ""
    extra_legends: tuple[Face, ...] = ()
    drew: int = 0
    channeled: int = 0
    paid_energy: int = 0
    paid_power: int = 0
    revealed: frozenset[int] = frozenset()


UNKNOWN_CARD = Face("an unknown card", (), unknown=True)
UNKNOWN_RUNE = Face("a rune", (Type.RUNE,), unknown=True)
BLANK_BATTLEFIELD = Face("blank", (Type.BATTLEFIELD,))
ABILITY = Face("ability", (Type.ABILITY,))
