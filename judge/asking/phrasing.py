"""Putting the many ways to build a sentence into the few that the grammar knows. No rewording may change the sense."""

import re
from collections.abc import Callable, Sequence

from judge.asking import cues
from judge.cards import pool
from judge.engine.objects import Face, Type

_Plainer = str | Callable[[re.Match[str]], str]

STARTS = r"(?:^|(?<=[,.?:] ))"
_ENDS = r"(?=[,.?] |if |after |$)"
_DONE_TO = r"(?:s\d+|counter|bounce|kill)"
_STATE = "exhausted|stunned|buffed|empowered|ready|damaged"
_QUOTING = r"(?:it |which |the 1 that |that )?(?=(?:deal|kill|draw|give|move|counter|return|stun|banish|[+-]\d+) )"
_GLUE = {"a", "the", "to", "it", "and", "then", ",", "damage", "its", "cards", "card", "at", "@field", "@base", "@hand"}


def _owned(found: re.Match[str]) -> str:
    """ "The Deathknell on X" is X's, but in "does it trigger on X" the word is a verb."""
    return f"{found[2]} 's {found[1]} ? " if found[0].startswith(("the ", "deathknell")) else found[0]


# Before noun phrases are gathered: `#n` is a card.
_OF_WORDS: Sequence[tuple[str, _Plainer]] = (
    (r"(?<!can )(#\d+|spell|card|unit) (?:that (?:be|get) )?(?:play from facedown|flip(?= [?,]))", r"facedown \1"),
    (
        r"\b(?:about to|going to|gonna|try to|tries to|trying to|want to|wants to) "
        r"(?=play|use|move|attack|equip|#\d+ (?:my|their|a|the|it|#))",
        "",
    ),
    (r"(^|[,.] |if |into |attack )(\d+ might) (?=attack|defend|with|get|move|[,.?])", r"\1a \2 unit "),
    (rf"\b((?:{_STATE}) \d+ might) (?!unit|#|token|attacker|defender)", r"\1 unit "),
    (r"\ba unit's (play|attack|defend|move) (?:ability|trigger) ", r"a \1 trigger "),
    (r"\bspell's ", "spell 's "),
    (r"^(.*)\bmy ((?:damage |kill )?spell|#\d+) 's target ", r"i play my \2 on their unit , \1their unit "),
    (r"^(.*)\btheir ((?:damage |kill )?spell|#\d+) 's target ", r"they play their \2 on my unit , \1my unit "),
    (r"\b(?:get to )?target (?:a new|a different|another) (?:1|target) \? $", "retarget ? "),
    (r"\b2 of (my|their) units ", r"\1 unit and \1 other unit "),
    (r"\b(move|with|on|target) 2 units (.*#\d+) 1 (?:of they )?(?=[,.] )", r"\1 a unit and another unit \2 it "),
    (r"\b(move|with|on|target) 2 units ", r"\1 a unit and another unit "),
    (r"\b(?:the )?(deathknell|(?:attack |defend |move )?trigger) (?:on|of) ((?:my |their )?#\d+) \? $", _owned),
    (
        r"\b(work on|work against) (a spell|#\d+) from facedown ",
        lambda m: f"{m[1]} {m[2].replace('a ', 'a facedown ').replace('#', 'facedown #')} ",
    ),
    (r"\bif i (?:put|aim) both (?:on|at) (?:it|he) \? $", "with both ? "),
    (r"\b(i|they) be (?=(?:play|use|move|attack|equip) )", r"\1 "),
    (r"\baim ((?:a |my |their )?(?:#\d+|spell)) at ", r"play \1 at "),
    (
        r"\bplay (?:a few|several|multiple|2) ((?:mighty )?(?:unit|spell))s (?:in (?:a|1) turn |this turn )?",
        r"play a \1 then play another \1 ",
    ),
    (r"\b(?:for each|for both|each time|for each 1|for each of they) \? $", "twice ? "),
    (r"\b(pump|hit|ready|stun|save|work on|affect) (my|their|friendly|enemy) units ", r"\1 \2 unit "),
    (r"\b(trigger (?:on|off|from)) (my|their) spells ", r"\1 \2 spell "),
    (r"\bthat (?:take|have take) (\d+) damage (?:earlier |before |this turn )*", r"with \1 damage "),
    (
        r"\b(?:the |a |my |their )?smaller units? (?:standing |sitting )?(?:with|next to|beside) ",
        "a unit smaller than ",
    ),
    (r"\b1 of (#\d+) 's (?:\d )?move ", r"a move for \1 "),
    (r"\bthe (#\d+) (swap|stun|bounce|recall|move) (?=count|trigger)", r"\1 's \2 "),
    (r"(#\d+|the unit|my unit|their unit) 's (?=attacking|defending|at |in |exhausted|stunned|buffed)", r"\1 be "),
    (rf"(#\d+|counter|respond to) (?:that|this) {_ENDS}", r"\1 it "),
    (r"\b(i|they) get (?:a card|to draw a card) (?=[?]|if |off |from )", r"\1 draw "),
    (r"\b(i|they) get (\d) cards ", r"\1 draw \2 "),
    (r"\b(take|deal) the (\d+) (?!damage|might)", r"\1 \2 damage "),
    (r"\btake (\d+) (?=[,.?] |from )", r"take \1 damage "),
    (rf"\bcan (i|they) equip (?=in |on (?:my|their) turn|{_ENDS})", r"can \1 equip a equipment "),
    (r"\bthe turn (?:it|he) (?:comes down|come down|be play|enter|lands) ", "right away "),
    (r"\b(?:that|which) (?:be been|be|have been|get) (#\d+) \? $", r"if it get \1 ? "),
    (r"\b(stop|keep) ((?:\S+ ){1,3})from ing die ", r"save \2"),
    (r"(?<=stop )((?:\S+ ){1,4})from (?:triggering|resolving|happening|going off|firing) ", r"\1"),
)

# Afterwards: `u0` is a unit, `s1` a spell.
_OF_PHRASES = (
    # A deed tucked into the subject of the question is told first: "does a spell that got countered ...".
    (rf"^does ([usg]\d+) that (?:get|be) ({_DONE_TO}) ", r"\1 get \2 , does \1 "),
    (r"^does a (counter|bounce) ([us]\d+) ", r"\2 get \1 , does \2 "),
    (r"^does (s\d+) (on [ux]\d+|from @hand|from facedown) (?!be|cost)", r"\1 \2 , does \1 "),
    (r"^can ([usg]\d+) be (flip|use|play) to save ", r"can i \2 \1 to save "),
    (r"^does (u\d+) ing die ", r"does ing \1 die "),
    (r"^be ing (.*) a (attack|move) \? $", r"does ing \1 count as a \2 ? "),
    (r"^does ([bulg]\d+) make (s\d+) (deal|cost) ", r"with \1 out , does \2 \3 "),
    (r"\bto ([ug]\d+) being play ", r"to ing play \1 "),
    (r"\b(u\d+) (?:be |get )?save by ([gs]\d+) ", r"\2 save \1 "),
    (r"(^|[,.] )([usg]\d+) play (?=to|at|into|from|with)", r"\1\2 be play "),
    (r"\b(counter|s\d+) (s\d+) play with (flow|repeat) \? $", r"\1 \2 if \2 be play with \3 ? "),
    (r"\b(ing move) with (s\d+) trigger ", r"\2 trigger "),
    (r"^can (s\d+) be (s\d+) ", r"can \2 target \1 "),
    (r"^does (s\d+) not affect deflect ", r"does \1 dodge deflect "),
    (r"\b(u\d+) ((?:have|be) (?:(?!u\d)[^,.?])+?) and (?=get |be |die )", r"\1 \2 and \1 "),
    (r"^can (i|they) (s\d+) (u\d+) to save [xh]\d+ ", r"can \1 use \2 to save \3 "),
    (r"^does (s\d+) (kill) (u\d+) with both ", r"\1 twice on \3 , does \1 \2 \3 "),
    (r"\b(after|play) (s\d+) that (?:get|be) counter ", r"\1 \2 and \2 get counter "),
    (r"^(if u\d+ get bounce (?:, )?does) x\d+ (?=count as)", r"\1 that "),
    (r"\bdoes (?:they both|both|both units|both of they) (die|survive) ", r"does both \1 "),
    (r"\bif (u\d+) does die ", r"if \1 die "),
    (r"\bpay deflect to (s\d+) (u\d+) ", r"pay deflect for \1 on \2 "),
    (r"^does (s\d+) be (?:usable|playable|castable) (?=on|in|outside)", r"can i play \1 "),
    (r"\bfor the (\d) cards \? $", r"to draw \1 ? "),
    (r"^does ing (s\d+) (u\d+) (?:get|give) i (t\d+) ", r"i \1 \2 , does i get \3 "),
    (r"^(i (?:play|flip) [su]\d+) in response to their attack ", r"they attack , \1 in combat "),
    (r"\bs(\d+) both on ", r"s\1 twice on "),
    (r"(\b(s\d+) .*, does) (?:\2|that) make (i|they) (draw|discard) ", r"\1 \3 \4 "),
    (rf"\bif ({_STATE}) {_ENDS}", r"being \1 "),
    (r"\b([ug]\d+) , (?=[ug]\d+ (?:, )?and [ug]\d+ (?:out|in play))", r"\1 and "),
)


def _applied(table: Sequence[tuple[str, _Plainer]], text: str) -> str:
    for pattern, plainer in table:
        text = re.sub(pattern, plainer, text)
    return text


def _unquoted(text: str, faces: Sequence[Face]) -> str:
    """A bracket after a card goes if it only repeats its text or Might, and so does a remark of its cost."""

    def rest(found: re.Match[str]) -> str:
        face, quoted = faces[int(found[1])], found[2]
        own = set(re.findall(r"[+-]?\w+", cues.text(face).lower()))
        opening = re.match(_QUOTING, quoted)
        repeats = opening and set(quoted[opening.end() :].split()) <= own | _GLUE
        return f"#{found[1]} " if repeats or quoted.removeprefix("a ") == f"{face.might} might " else found[0]

    if (price := re.search(r"(?<=\? )it (?:lone )?cost (\d+) (?:energy )?(?:\. )?$", text)) and faces:
        text = text[: price.start()] if faces[-1].energy == int(price[1]) else text
    return re.sub(r"#(\d+) \( ([^()]+)\) ", rest, text)


def made_by(face: Face) -> Face | None:
    """The one kind of token that a card makes."""
    made = [token for token in pool.tokens() if f"{token.name} token" in cues.text(face)]
    return made[0] if len(made) == 1 and Type.UNIT in made[0].types else None


def _singular(text: str) -> str:
    """A bare plural speaks of any one: "does it work on tokens?"."""
    text = re.sub(r"\b(does|can|on|hit|target|to|against|#\d+) (unit|token|spell)s\b(?! and)", r"\1 a \2", text)
    text = re.sub(r"(?<=#\d )(unit|token|spell)s\b", r"a \1", text)
    return re.sub(r"\b(with|on) 1 (unit|#)", r"\1 a lone \2", text)


def of_words(words: Sequence[str], faces: Sequence[Face]) -> tuple[list[str], list[Face]]:
    """Also gives the faces, among which "Sprite Mother's token" is the token that she makes."""
    meant = list(faces)

    def token(found: re.Match[str]) -> str:
        made = made_by(faces[int(found[1])])
        # "Recruit" is table talk for any unit token.
        if not made or found[2] and faces[int(found[2])].name not in (made.name, "Recruit"):
            return found[0]
        meant[int(found[1])] = made
        return f"#{found[1]} "

    text = "".join(f"{word} " for word in words if word not in ("still", "own"))
    text = re.sub(r"(?:(?<=my )|(?<=their )|(?<=the ))#(\d+) (?:'s )?(?:#(\d+)|token) ", token, text)
    return _singular(_applied(_OF_WORDS, _unquoted(text, faces))).split(), meant


def _straightened(text: str) -> str:
    """Every question comes to open with "can" or "does": "is it stunned" becomes "does it be stunned"."""
    text = re.sub(
        rf"{STARTS}be ((?:[a-z]\d+|i|they|that|this|deflect|legion|shield|assault)(?: on [ux]\d+)?) ",
        r"does \1 be ",
        text,
    )
    text = re.sub(r"(?<=out )be ([a-z]\d+) ", r"does \1 be ", text)
    text = re.sub(rf"{STARTS}be a ", "does be a ", text)
    text = re.sub(r"(?:, (?:right|correct|yes|yeah)|(?<!be )(?<!that )(?<!to )(?:right|correct|yeah)) \? $", "? ", text)
    if not re.search(r"\b(does|can (i|they|[a-z]\d))\b", text) and text.endswith("? "):
        text = re.sub(r"\b(i|they) can ", r", can \1 ", text, count=1).removeprefix(", ")
    if text.endswith("? ") and not re.search(r"\b(can|does)\b", text) and (last := list(re.finditer("[,.] ", text))):
        text = f"{text[: last[-1].end()]}does {text[last[-1].end() :].removeprefix('and ')}"
    return text


def _told_first(text: str) -> str:
    """A question that mentions no card before its "if" is put after it, so that what it refers to is known."""
    found = re.fullmatch(r"(does (?:(?![usglbc]\d).)+? )(if (?:(?![?.]).)+ )[?]? ?", text)
    return f"{found[2]}, {found[1]}? " if found else text


def of_phrases(text: str, asking: bool) -> str:
    return _applied(_OF_PHRASES, _told_first(_straightened(text)) if asking else text)
