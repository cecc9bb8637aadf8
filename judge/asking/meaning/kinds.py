"""The kinds of thing that a word can stand for."""

from collections.abc import Collection

from judge.asking.grammar.nouns import UNITS
from judge.asking.grammar.syntax import Noun
from judge.asking.story import ME, THEY
from judge.engine.objects import Type

Types = Collection[Type]
UNIT, SPELL = (Type.UNIT,), (Type.SPELL,)
PERMANENT = (Type.UNIT, Type.GEAR)
CARD = (Type.UNIT, Type.GEAR, Type.SPELL)
ANY = (*CARD, Type.LEGEND, Type.BATTLEFIELD, Type.ABILITY)
ABILITIES = {"trigger", "ability", "thing", "deathknell", "vision", "weaponmaster", "hunt", "disarm"}
OWNERS = {"my": ME, "friendly": ME, "their": THEY, "enemy": THEY}
IMPLIED = {"attacker": "attacking", "defender": "defending", "ganker": "ganking", "enemy": "enemy"}
KINDS = {"attack", "defend", "play", "move", "conquer", "hold", "deathknell", "end", "start"}
GRANTABLE = {"Assault", "Shield", "Deflect", "Hunt", "Ganking", "Tank", "Backline", "Temporary"}
TYPES = dict.fromkeys(("spell", "action", "reaction", "counterspell", "removal", "pump"), Type.SPELL) | {
    "legend": Type.LEGEND
}
TYPES |= dict.fromkeys(("gear", "equipment", "seal"), Type.GEAR) | dict.fromkeys(UNITS, Type.UNIT)


def own_size(noun: Noun) -> tuple[str, ...]:
    """ "A 4 might", "my 5" and "a 2 drop" describe themselves."""
    if noun.head in ("might", "power", "number", "drop") and noun.number is not None:
        return (f"{noun.number} {'cost' if noun.head == 'drop' else 'might'}",)
    return ()


def is_facedown(noun: Noun) -> bool:
    """ "My hidden card", "the card facedown there", "the card that I hid"."""
    hid = noun.clause and (noun.clause.verb == "hide" or "facedown" in noun.clause.marks)
    return bool(hid) or "facedown" in (*noun.traits, *(prep for prep, _ in noun.phrases))
