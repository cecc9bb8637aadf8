"""Finding the cards that a question names: in full, by a fragment, a nickname, a description or a misspelling."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from judge.asking import cues, talk
from judge.asking.grammar.lexicon import ADJECTIVES, NOUNS
from judge.asking.ordinary import ORDINARY, VERBS
from judge.cards import names, pool
from judge.engine.objects import Face, Type

_COLOURS = {"Fury": "red", "Calm": "green", "Mind": "blue", "Body": "orange", "Chaos": "purple", "Order": "yellow"}
_NICKNAMES = names.NICKNAMES | {
    "rtw": "Ride the Wind",
    "fof": "Fight or Flight",
    "nsf": "Not So Fast",
    "ga": "Guardian Angel",
    "zhonya": "Zhonya's Hourglass",
    "reaver": "Reaver's Row",
    "ravenbloom tome": "Ravenborn Tome",
    "war camp": "Trifarian War Camp",
    "baron": "Baron Nashor",
    "trophy hunter": "Rengar, Trophy Hunter",
    "pirate haven": "Pirate's Haven",
    "soldier": "Sand Soldier",
    "aurora": "Dazzling Aurora",
    "thousand tailed": "Thousand-Tailed Watcher",
    "yi's buff": "Wuju Bladesman",
}
_USUAL = names.USUAL | {"student": "Ravenbloom Student", "merchant": "Traveling Merchant", "hook": "Baited Hook"}
_SHORT = {"masteryi": ["yi"], "leesin": ["lee"], "missfortune": ["mf"], "twistedfate": ["tf"], "drmundo": ["mundo"]}
_SHORT |= {"malzahar": ["malz"], "viktor": ["vik", "victor"], "heimerdinger": ["heimer"], "volibear": ["voli"]}
_SHORT |= {"tryndamere": ["trynd", "trynda"], "blitzcrank": ["blitz"], "renataglasc": ["renata"], "ezreal": ["ez"]}
_SHORT |= {"jarvaniv": ["jarvan"], "mordekaiser": ["morde"], "caitlyn": ["cait"], "kogmaw": ["kog"], "khazix": ["kha"]}
_SMALL = frozenset({"the", "of", "to", "a", "an", "in", "and", "or", "for", "at", "from", "on", "you", "your", "up"})
_FUNCTION_WORDS = _SMALL | {"i", "my", "as", "he", "her", "him", "his", "she", "it", "is", "me", "we", "so", "do"}
_BEFORE_A_NOUN = {
    "play",
    "plays",
    "played",
    "playing",
    "cast",
    "casts",
    "use",
    "uses",
    "used",
    "with",
    "my",
    "their",
    "a",
}
_BEFORE_A_NOUN |= {"flip", "flips", "flipped", "hide", "hid", "defy", "counter", "counters", "does", "for", "on", "of"}
_ENDINGS = (
    ("'s", ""),
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ed", ""),
    ("'d", ""),
    ("d", ""),
    ("ied", "y"),
    ("ing", ""),
    ("ing", "e"),
    ("able", ""),
)
_GEAR_AS_VERBS = {"hook", "zhonya", "hourglass"}
_LONGEST = 8
_WITH_LEGENDS = (".legends", ".starter")
"""The card modules that hold legends and signature cards."""


class Mention(NamedTuple):
    start: int
    end: int
    text: str
    faces: tuple[Face, ...]
    """What it may be, the usual meaning first."""
    ending: str = ""
    """As in "gusted" and "Yasuo's"."""
    sure: bool = True
    """False if it may be no card at all, or another one."""


def _key(text: str) -> str:
    return names.plain(text).replace(" ", "")


def _champion_names(name: str) -> list[str]:
    return [_key(name), *_SHORT.get(_key(name), ())]


def _titled(name: str) -> Iterator[str]:
    """Ways to call a card with a name such as "Darius, Trifarian"."""
    champion, _, title = name.partition(", ")
    words = names.plain(title).split()
    titles = ["", *("".join(words[:n]) for n in range(1, len(words) + 1) if words[n - 1] not in _SMALL), words[-1]]
    # Most modules hold one domain and are named for it, which saves loading them.
    group = pool.catalogue()[name].partition(".")[2].title()
    domains = (group,) if group in _COLOURS else pool.named(name).domains
    colours = [word for domain in domains for word in (domain.lower(), _COLOURS[domain])]
    for short in _champion_names(champion):
        yield from (short + each for each in (*titles, "unit"))
        yield from (each + short for each in (*colours, "".join(words)))


def _by_champion(face: Face, champions: Collection[str]) -> Iterator[str]:
    """Ways to call a legend or a signature spell."""
    for name in (name for tag in face.tags if tag in champions for name in _champion_names(tag)):
        if Type.LEGEND in face.types:
            yield from (name, f"{name}legend", f"{name}slegend", f"legend{name}", name + _key(face.name))
        elif "Signature" in face.supertypes and Type.SPELL in face.types:
            yield from (f"{name}{s}signature{spell}" for s in ("", "s") for spell in ("", "spell"))


def _fragments(name: str) -> Iterator[str]:
    words = names.plain(name).split()
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            part = words[start:end]
            telling = any(
                word not in ORDINARY and word.removesuffix("s") not in ORDINARY and len(word) > 2 for word in part
            )
            if part[0] not in _SMALL and part[-1] not in _SMALL and (telling or len(part) > 2):
                yield "".join(part)
    if "the" in words and len(words) > 2:
        yield "".join(word for word in words if word != "the")


@cache
def _aliases() -> dict[str, list[str]]:
    """Card names, by the letters of each way to say them. A whole name hides a description, and that a fragment."""
    catalogue = pool.catalogue()
    champions = {name.partition(", ")[0] for name in catalogue if ", " in name}
    fragments: dict[str, list[str]] = {}
    described: dict[str, list[str]] = {}
    for name in catalogue:
        for key in _fragments(name):
            fragments.setdefault(key, []).append(name)
        for key in _titled(name) if ", " in name else ():
            described.setdefault(key, []).append(name)
    for face in (face for module in pool.MODULES if module.endswith(_WITH_LEGENDS) for face in pool.module(module)):
        for key in _by_champion(face, champions):
            described.setdefault(key, []).append(face.name)
    found = fragments | described
    found |= {word: [name, *found.get(word, ())] for word, name in _USUAL.items()}
    found |= {_key(nickname): [name] for nickname, name in _NICKNAMES.items()}
    runes = {f"{domain} Rune" for domain in _COLOURS}
    return found | {_key(name): [name] for name in (*catalogue, *(t.name for t in pool.tokens())) if name not in runes}


def _faces(alias: str) -> tuple[Face, ...]:
    """The usual meaning first, then in the order of printing."""
    faces = tuple(map(pool.named, dict.fromkeys(_aliases().get(alias, ()))))
    if len(faces) < 2:
        return faces
    sets = list(pool.SETS)
    return tuple(sorted(faces, key=lambda f: (f.name != _USUAL.get(alias), sets.index(f.code[:3]), f.code)))


def _letters(words: Sequence[str]) -> str:
    return "".join(word for word in words if word not in (",", ":")).replace("'", "")


def _spans(words: Sequence[str], start: int, longest: int) -> Iterator[Sequence[str]]:
    for end in range(min(len(words), start + longest), start, -1):
        span = words[start:end]
        if span[0][0].isalpha() and span[-1][0].isalpha() and all(w[0].isalpha() or w in ",:" for w in span):
            yield span


def _punctuated_as(span: Sequence[str], faces: Sequence[Face]) -> bool:
    """A comma ends a name, unless the name has one."""
    return "," not in span or all(", " in face.name or Type.LEGEND in face.types for face in faces)


def _exact(words: Sequence[str], start: int) -> Mention | None:
    for span in _spans(words, start, _LONGEST):
        text, end = " ".join(span), start + len(span)
        suffered = start and words[start - 1] in ("got", "gets") and text.removesuffix("ed") in VERBS
        if len(span) == 1 and span[0] in ORDINARY and not (names.whole(text) or suffered):
            continue
        for ending, restored in (("", ""), *_ENDINGS):
            stem = _letters([*span[:-1], span[-1].removesuffix(ending) + restored])
            faces = _faces(stem) if span[-1].endswith(ending) else ()
            if ending not in ("", "s", "'s") and not (ending == "es" and stem.endswith("ss")):
                telling = names.whole(stem) or len(faces) == 1 and ending == "ed" and stem not in ORDINARY
                spells = tuple(face for face in faces if Type.SPELL in face.types and telling)
                faces = faces if stem in _GEAR_AS_VERBS else spells
            if faces and _punctuated_as(span, faces) and not _by_chance(span, faces[0]):
                return Mention(start, end, text, faces, ending)
    if (
        start + 1 < len(words)
        and words[start + 1].isdecimal()
        and (face := names.whole(" ".join(words[start : start + 2])))
    ):
        return Mention(start, start + 2, face.code, (face,))
    return None


def _by_chance(span: Sequence[str], face: Face) -> bool:
    """Small words that run together into a name, such as "a kali"."""
    return len(span) > 1 and span[0] in _FUNCTION_WORDS and span[0] not in names.plain(face.name).split()


def _misspelt(words: Sequence[str], start: int, known: Collection[str], longer_than: int) -> Mention | None:
    for span in _spans(words, start, 4):
        letters = _letters(span)
        odd = [
            w
            for w in span
            if len(w) > 3 and w not in known and w not in ORDINARY and w.replace("'", "") not in _aliases()
        ]
        if (
            len(span) <= longer_than
            or len(letters) < 6
            or not (odd or longer_than or len(span) > 2)
            or {span[0], span[-1]} & _SMALL
        ):
            continue
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        slips = 1 if len(letters) < 10 or not odd else 2 if len(letters) < 15 else 3
        slips += 1 if longer_than and odd and len(letters) > 14 else 0
        slips = min(slips, len(span[0]) - 1, len(span[-1]) - 1) if len(span) > 1 else slips
        near = process.extractOne(letters, _by_initial(letters[0]), scorer=OSA.distance, score_cutoff=slips)
        if near and _punctuated_as(span, faces := _faces(near[0])):
            whole = names.whole(near[0]) or any(_key(face.name.partition(",")[0]) == near[0] for face in faces)
            if len(span) == 1 and not whole and (len(letters) < 9 or near[1] > 1):
                continue
            sure = len(span) > 1 or len(letters) > 7
            return Mention(start, start + len(span), " ".join(span), faces, sure=sure)
    return None


@cache
def _by_initial(letter: str) -> list[str]:
    return [key for key in _aliases() if key[0] == letter and len(key) > 4]


def _in_context(mention: Mention, words: Sequence[str]) -> Mention | None:
    before, after = words[mention.start - 1] if mention.start else "", list(words[mention.end : mention.end + 3])
    name = mention.faces[0].name.lower()
    if name in VERBS and len(mention.faces) == 1 and (before not in _BEFORE_A_NOUN or mention.ending not in ("", "'s")):
        is_card = name == "retreat" and not {"base", "home", "from", "back"} & set(after)
        if (
            name != "retreat"
            and before in ("i", "they")
            and after[:1] in (["my"], ["their"], ["it"])
            and any(Type.SPELL in face.types for face in _faces(_letters(after[1:2])) + _faces(_letters(after[1:3])))
            and "counter" in cues.cues(mention.faces[0])
        ):
            return mention
        if "counter" in cues.cues(mention.faces[0]) and ({"spell", "spells"} & set(words) or before in ("got", "gets")):
            return mention
        opens = before in ("can", "will") and list(words[: mention.start - 1][-1:]) in ([], [","], ["."])
        sure = (after[:1] == ["on"] or opens) and not mention.ending
        return mention._replace(sure=sure) if is_card or (not before and not mention.ending) else None
    if (usual := _USUAL.get(_letters([mention.text.removesuffix(mention.ending)]))) and usual == mention.faces[0].name:
        return mention._replace(faces=mention.faces[:1], sure=mention.sure and name != "super mega death rocket!")
    return mention


def _narrowed(mention: Mention, others: Sequence[Mention]) -> Mention:
    """A fragment means the card that the question names more fully elsewhere."""
    named = {other.faces[0] for other in others if len(other.faces) == 1}
    same = tuple(face for face in mention.faces if face in named and Type.LEGEND not in face.types)
    return mention._replace(faces=same) if same else mention


def find(words: Sequence[str], known: Collection[str] = ()) -> list[Mention]:
    """`known` are words that are no misspelling of anything."""
    found: list[Mention] = []
    start = 0
    while start < len(words):
        mention = _exact(words, start)
        if (
            not mention
            or len(mention.faces) > 1
            or names.plain(mention.faces[0].name).count(" ") >= mention.end - start
        ):
            mention = _misspelt(words, start, known, mention.end - start if mention else 0) or mention
        if mention and (words[start],) in talk.JARGON and mention.end == start + 1:
            mention = None
        if mention and (mention := _in_context(mention, words)):
            found.append(mention)
        start = mention.end if mention else start + 1
    found = [mention for mention in found if not _flashes_in(mention, words, found)]
    found += _shortened(words, found)
    return [_narrowed(mention, found) for mention in sorted(found, key=lambda each: each.start)]


def _flashes_in(mention: Mention, words: Sequence[str], found: Sequence[Mention]) -> bool:
    """To "flash in a Long Sword" is to play it as a Reaction."""
    if list(words[mention.start : mention.end + 1]) != ["flash", "in"]:
        return False
    starts = (mention.end + 1, mention.end + 2)
    return any(each.start in starts and each.faces[0].types[0] in (Type.UNIT, Type.GEAR) for each in found)


def _shortened(words: Sequence[str], found: Sequence[Mention]) -> list[Mention]:
    """After "Soaring Scout", "the scout" is that card."""
    taken = {at for mention in found for at in range(mention.start, mention.end)}
    short = []
    for at, whole in enumerate(words):
        word = whole.removesuffix("'s")
        if (
            at
            and at not in taken
            and words[at - 1] in ("the", "my", "their")
            and (word,) not in NOUNS
            and (word,) not in ADJECTIVES
        ):
            faces = {
                m.faces[0]
                for m in found
                if m.end < at and len(m.faces) == 1 and word in names.plain(m.faces[0].name).split()
            }
            short += [Mention(at, at + 1, whole, tuple(faces), whole[len(word) :])] * (len(faces) == 1)
    return short
