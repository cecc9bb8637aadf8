"""Table talk: cutting a question into words, and putting players' words into the rulebook's."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

Glossary = Mapping[tuple[str, ...], tuple[str, ...]]
Senses = dict[tuple[str, ...], list[str]]

# Every mark but a quotation mark is kept, so that nothing that the asker wrote can vanish unread.
_WORD = re.compile(
    r"\+\d+/\+\d+|\dv\d|\d{3}(?:\.\w{1,2})+|(?<![\w])[+-]\d+|\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:'[a-z]+)*|"
    r"[^\s\"'*\[\]_-]"
)
_MARKS = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "“": '"', "”": '"', "—": ",", "–": ",", "−": "-", "!": ".", ";": "."}
)


def cut(text: str) -> list[str]:
    text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    text = re.sub(r"\b(dr|b|f|vs)\.", r"\1 ", text.casefold().translate(_MARKS))
    return _WORD.findall(re.sub(" - |-+>|=>|→", " , ", text))


def senses(table: str) -> Senses:
    """Reads entries of the form `meaning: one way, another way`, separated by semicolons or line ends."""
    found: Senses = {}
    for meaning, ways in (entry.split(":") for entry in re.split(r"[;\n]", table) if entry.strip()):
        for way in ways.split(","):
            found.setdefault(tuple(way.split()), []).append(meaning.strip())
    return found


def glossary(table: str) -> Glossary:
    """The same, where each way has one meaning."""
    return {way: tuple(meanings[-1].split()) for way, meanings in senses(table).items()}


def translate(words: Sequence[str], table: Glossary) -> list[str]:
    """The longest phrase wins."""
    out: list[str] = []
    start = 0
    while start < len(words):
        size = next(
            (n for n in range(min(8, len(words) - start), 0, -1) if tuple(words[start : start + n]) in table), 0
        )
        out += table[tuple(words[start : start + size])] if size else [words[start]]
        start += size or 1
    return out


JARGON = glossary("""
exhaust: tap, taps, tapping, rest it; exhausted: tapped, rested; ready: untap, untaps, untapped, untapping, unexhaust
the chain: the stack; a chain: a stack; chain item: chain link; play: cast, casts, casting; played: casted
unit: creature, character, guy, dude, minion, monster; units: creatures, characters, guys, dudes, minions, monsters
energy: mana; trash: graveyard, discard pile, grave, gy, bin; banish: exile, exiles; banished: exiled; deflect: ward
reaction: instant speed, reaction speed; a reaction: an instant; action: action speed
conquer: capture, captures, capturing
conquered: captured; trigger: proc, procs, procing, proccing; triggered: procced, proced; passive: aura, static
ganking: flanking, gank; battlefield: battlefueled, battleground, bf, battle field, battlefeild, batlefield
battlefields: bfs, battlegrounds; facedown: face down; deathknell: death knell, deathrattle, deathkneel, deathnell
showdown: show down; counter: negate, negates; countered: negated
final point: 8th point, eighth point, last point, winning point
play effect: wypm, etb, on play effect, on play ability, on play trigger, play trigger, play ability
play effect: when you play me effect
attack trigger: on attack trigger, on attack effect, when i attack trigger, when i attack effect, when i attack ability
attack trigger: attack effect, attack ability, on attack ability; opponent: opp, oppo; opponent's: opp's, opps
flip: unhide, unhides; equipment: equipments, weapon; gear: gears, artifact; main deck: library; +1: +1/+1; +2: +2/+2
quickdraw: quick draw; weaponmaster: weapon master; burn out: burnout, deck out, decked out, decking out; damage: dmg
""")


def joined(words: Sequence[str]) -> str:
    return re.sub(r" ([,.?:)])", r"\1", " ".join(words)).replace("( ", "(")
