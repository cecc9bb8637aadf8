"""Which cards the names in a question are tried as."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from judge.asking import cues, needs
from judge.asking.doings import GIVES_POINTS
from judge.asking.grammar import wordforms
from judge.asking.recognition import Mention
from judge.engine.objects import Face, Type

_TELLING = {"ambush": "Ambush", "reaction": "Reaction", "flip": "Hidden", "accelerate": "Accelerate"}
"""A word that shows which of a champion's cards is meant, and what that card says."""


_OF_UNITS = {"attack", "defend", "hold", "conquer", "die", "gank", "win"}
"""Verbs that no legend is the subject of."""


def alternatives(words: Sequence[str], mentions: Sequence[Mention]) -> list[Mention]:
    """ "Gust or Rebuke" is read like a name that fits both, so both must give the same answer."""
    faces = [face for mention in mentions for face in mention.faces]
    out: list[Mention] = []
    for mention in mentions:
        pair = (*out[-1].faces, *mention.faces) if out else ()
        tools = all(face.types[0] in (Type.SPELL, Type.GEAR) and faces.count(face) == 1 for face in pair)
        if out and tools and list(words[out[-1].end : mention.start]) == ["or"]:
            out[-1] = out[-1]._replace(end=mention.end, faces=pair, sure=out[-1].sure and mention.sure)
        else:
            out.append(mention)
    return out


def without_champions(words: Sequence[str], mentions: Sequence[Mention]) -> list[Mention]:
    """In "Master Yi's Highlander", the champion only says whose spell that is."""
    out: list[Mention] = []
    for mention in mentions:
        last = out[-1] if out else None
        owns = (
            last
            and last.end == mention.start
            and last.ending == "'s"
            and all(", " in each.name or Type.LEGEND in each.types for each in last.faces)
        )
        if last and owns and all(Type.SPELL in each.types for each in mention.faces):
            out[-1] = mention._replace(start=last.start, text=" ".join(words[last.start : mention.end]))
        else:
            out.append(mention)
    return out


def either_retreat(mention: Mention) -> Mention:
    """To "retreat" a unit may be to play Retreat on it or to move it home, so both must give the same answer."""
    if mention.sure or mention.faces[0].name != "Retreat":
        return mention
    return mention._replace(faces=(*mention.faces, needs.examples("moved")[0]), sure=True)


def pertinent(faces: tuple[Face, ...], plain: Sequence[str], mentions: Sequence[Mention]) -> tuple[Face, ...]:
    """A name that fits several cards means the one that gives "the +2", or changes the price that is asked about."""
    others = [face for mention in mentions if mention.faces != faces for face in mention.faces]
    faces = _units_only(faces, plain, mentions)
    told = [f"{face.name} token" for face in others if face.token] + [GIVES_POINTS] * _owns_a_point(plain)
    if "play" not in plain and (able := _told_apart(faces, told, others)):
        return able
    signs = [needs.gist("signed", int(word)) for word in plain if re.fullmatch(r"[+-]\d+", word)]
    if len(signs) == 1 and (able := _told_apart(faces, signs, others)):
        return able
    told = [pattern for word, pattern in _TELLING.items() if word in plain and not {"have", "has"} & set(plain)]
    if able := _told_apart(faces, told, others):
        return able
    champion = all(", " in face.name or Type.LEGEND in face.types for face in faces)
    fitting = tuple(face for face in faces if "cost change" in cues.cues(face) and "spell" in cues.text(face))
    return fitting if champion and fitting and {"free", "cost"} & set(plain) and "deflect" not in plain else faces


def consistent(faces: Sequence[Face], mentions: Sequence[Mention]) -> bool:
    """A name that is used twice means the same card both times."""
    pairs = {(mention.faces, face) for mention, face in zip(mentions, faces, strict=True)}
    return len(pairs) == len({mention.faces for mention in mentions})


def unsure(mentions: Sequence[Mention], fitting: Iterable[Sequence[Face]]) -> Mention | None:
    """One that may be no card at all, given the ways of naming them that fit the story."""
    for n, mention in enumerate(mentions):
        retreats = mention.faces[0].name == "Retreat" and len(mention.faces) > 1
        if not mention.sure or retreats and all(faces[n].name != "Retreat" for faces in fitting if faces):
            return mention
    return None


def _told_apart(faces: Sequence[Face], patterns: Sequence[str], others: Sequence[Face]) -> tuple[Face, ...]:
    """Those that say the one pattern which no other card in the question accounts for."""
    left = [pattern for pattern in patterns if not any(needs.says(each, pattern) for each in others)]
    return tuple(face for face in faces if len(left) == 1 and needs.says(face, left[0]))


def _units_only(faces: tuple[Face, ...], plain: Sequence[str], mentions: Sequence[Mention]) -> tuple[Face, ...]:
    """A champion who attacks or holds is not the legend of that name."""
    names = {f"#{n}" for n, mention in enumerate(mentions) if mention.faces == faces}
    verbs = {verb for at, word in enumerate(plain) if word in names for verb, _, _ in wordforms.verbs(plain, at + 1)}
    units = tuple(face for face in faces if Type.UNIT in face.types)
    return units if units and verbs & _OF_UNITS else faces


def _owns_a_point(plain: Sequence[str]) -> bool:
    return any(one in ("his", "her", "'s") and another == "point" for one, another in pairwise(plain))
