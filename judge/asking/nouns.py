"""Gathering noun phrases, so that the grammar sees each as one word: `u0` for a unit, `s1` for a spell.

The letters are those of `LETTERS`, with `t` for an ability, `c` for a card of any type, `x` for "it" and `h` for "he".
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.asking.forms import KEYWORDS
from judge.engine.objects import Face, Type

LETTERS = {Type.UNIT: "u", Type.SPELL: "s", Type.GEAR: "g", Type.LEGEND: "l", Type.BATTLEFIELD: "b"}
_HEADS = {"unit": "u", "token": "u", "attacker": "u", "defender": "u", "might": "u", "spell": "s", "action": "s"}
_HEADS |= {"reaction": "s", "gear": "g", "equipment": "g", "card": "c", "it": "x", "he": "h", "her": "h"}
_KEYWORD = "|".join(KEYWORDS)
_STATE = "buffed|stunned|exhausted|empowered|damaged|facedown|lone|attacking|defending|mighty|repeated|accelerated"
_ADJECTIVE = (
    rf"\d+ might|{_STATE}|equipped(?= unit)|enemy|friendly|same|other|(?:damage|kill)(?= "
    rf"spell)|(?:{_KEYWORD})(?: \d)?(?= unit| spell| gear)"
)
_ON_IT = "(?: equipped| on it| on he| on her| marked)?"
_DETAIL = (
    rf"(?:with|that have|which have) (?:\d+ might|\d+ damage{_ON_IT}|a buff{_ON_IT}|(?:{_KEYWORD})(?: \d)?)"
    rf"|that be (?:{_STATE})|and \d+ damage(?<=might and . damage){_ON_IT}"
)
_KIND = "attack|defend|play|move|conquer|hold"
_ABILITY = (
    rf"(?:(?P<kind>{_KIND}) (?:trigger|ability)|(?P<keyword>deathknell|vision)(?: trigger(?! [?,.]| if| twice| "
    rf"off| from| after| $)| ability)?|(?P<word>trigger|ability|(?<='s "
    rf")(?:swap|recall|move|stun|draw|bounce|reduce|bonus|\d(?! might))))"
)
_NOUN = re.compile(
    rf"(?:(?P<article>a|the|my|their|another|its(?= #| unit| spell)|that(?= unit| spell)) (?P<ready>ready )?)?"
    rf"(?P<adjectives>(?:(?:{_ADJECTIVE}) )*?)"
    rf"(?P<head>#\d+|(?:(?<=a )|(?<=my )|(?<=their )|(?<=the ))\d+ might(?! unit| #| defender| attacker| token)"
    rf"|{'|'.join(word for word in _HEADS if word != 'might')}) "
    rf"(?:(?<=\d )(?:token|unit|legend) )?(?P<details>(?:(?:{_DETAIL}) )*)"
)
_WORN = re.compile(
    r"(?:(?P<loosely>with)|wear|equipped with) (?:a )?#(?P<gear>\d+) "
    r"(?P<surely>equipped |on it |on he |on (?=[,.?]|and|be|get))?"
)
_TOOL_FOLLOWS = re.compile(
    r"\b(?:save|equip|equipped|kill|target|hit|stun|bounce|move|buff|ready|to|on|return|banish) $"
)
_WHERE = re.compile(r"(?:that be |sitting |standing )?(?:at|in|on) (?:(my|their) )?(?:the )?(@\w+|#\d+) ")
_LARGER = re.compile(r"smaller than #(\d+) ")
_OF_NOUN = re.compile(rf"(?P<mark>'s )?{_ABILITY} ")
_OF_ARTICLE = re.compile(rf"(?:(?P<article>its|her|the|my|their|a) |(?=deathknell)){_ABILITY} (?!unit)")


class Noun(NamedTuple):
    letter: str
    head: str
    face: Face | None = None
    article: str = ""
    traits: tuple[str, ...] = ()
    """Such as "buffed", "4 might" and "shield 2"."""
    where: str = ""
    battlefield: Face | None = None
    worn: Face | None = None
    beside: Face | None = None
    """A larger unit that it stands with."""
    of: "Noun | None" = None
    """For an ability, whose it is, if that is said; `head` is then its kind."""


def _letter(face: Face) -> str:
    return LETTERS[face.types[0]]


def _ability(match: re.Match[str], of: Noun | None, article: str = "") -> Noun:
    return Noun("t", match["kind"] or match["keyword"] or "", article=article, traits=(match["word"] or "",), of=of)


def _noun(text: str, start: int, faces: Sequence[Face]) -> tuple[Noun, int] | None:
    if own := _OF_ARTICLE.match(text, start):
        return _ability(own, None, own["article"] or "the"), own.end()
    if not (match := _NOUN.match(text, start)):
        return None
    head, end = match["head"], match.end()
    face = faces[int(head[1:])] if head[0] == "#" else None
    details = re.sub(r"\b(with|that|which|have|be|and|equipped|on|it|he|her|marked) ", "", match["details"])
    details = details.replace("a buff", "buffed")
    said = f"{match['ready'] or ''}{match['adjectives']}{details}{head if head[0].isdigit() else ''}"
    traits = tuple(re.findall(rf"\d+ (?:might|damage)|(?:{_KEYWORD}) \d(?! might| damage)\b|\w+", said))
    head = "unit" if head[0].isdigit() else head
    noun = Noun(_letter(face) if face else _HEADS[head], head, face, match["article"] or "", traits)
    if noun.letter in "uxh" and (worn := _WORN.match(text, end)):
        gear = faces[int(worn["gear"])]
        doubtful = worn["loosely"] and not worn["surely"] and _TOOL_FOLLOWS.search(text, 0, start)
        if "Equipment" in gear.tags and not doubtful:
            noun, end = noun._replace(worn=gear), worn.end()
    if (noun.letter != "s" or "facedown" in traits) and (where := _WHERE.match(text, end)):
        named = faces[int(where[2][1:])] if where[2][0] == "#" else None
        if not named or Type.BATTLEFIELD in named.types:
            noun, end = noun._replace(where="@here" if named else where[2], battlefield=named), where.end()
            noun = noun._replace(traits=(*traits, f"{where[1]} side")) if where[1] else noun
    if noun.letter == "u" and not face and (larger := _LARGER.match(text, end)):
        noun, end = noun._replace(beside=faces[int(larger[1])]), larger.end()
    # In "does Yasuo trigger", the last word is a verb.
    ability = _OF_NOUN.match(text, end) if face else None
    if ability and (ability["mark"] or ability["word"] != "trigger"):
        return _ability(ability, noun), ability.end()
    return noun, end


def gather(words: Sequence[str], faces: Sequence[Face]) -> tuple[str, list[Noun]]:
    """In `words`, `#n` is the nth of `faces`. Every word of the result has a space after it."""
    text, out, nouns, start = " ".join(words) + " ", "", list[Noun](), 0
    while start < len(text):
        if found := _noun(text, start, faces):
            out += f"{found[0].letter}{len(nouns)} "
            nouns.append(found[0])
            start = found[1]
        else:
            end = text.index(" ", start) + 1
            out, start = out + text[start:end], end
    return out, nouns
