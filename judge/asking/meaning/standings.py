"""What a player is said to have so much of, or none of: points, XP, runes, cards and units."""

from typing import TYPE_CHECKING

from judge.asking import needs
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning.kinds import OWNERS
from judge.asking.story import ME, THEY, Place, Unclear, Verb
from judge.engine.objects import Type

if TYPE_CHECKING:
    from judge.asking.meaning.teller import Teller


_POINTS = range(5, 8)
"""A bare number after "at" or "on" is a score only near the end of a game."""


def is_standing(noun: Noun) -> bool:
    bare = noun.head == "number" and noun.number in _POINTS
    return (
        not noun.article
        and not noun.traits
        and not noun.phrases
        and (bare or noun.head in ("point", "xp") and noun.number is not None)
    )


def stands(t: "Teller", noun: Noun, player: str) -> None:
    if any(act.verb is Verb.MOVE for act in t.story.acts) and noun.head != "xp" and (noun.number or 0) >= _POINTS[0]:
        raise Unclear("it is unclear when that is the score")
    t.story.sides[player]["xp" if noun.head == "xp" else "points"] = noun.number
    t.story.sided = True


def is_count(noun: Noun) -> bool:
    """Of runes, or of the cards in a deck or a trash."""
    counted = noun.head == "rune" and not noun.traits or noun.head == "card" and noun.traits in (("deck",), ("trash",))
    return counted and 0 < (noun.number or 0) <= 12 and not noun.phrases


def count(t: "Teller", noun: Noun, player: str) -> None:
    assert noun.number
    if noun.traits == ("deck",):
        t.story.sides[player]["deck_size"] = noun.number
        return
    if noun.traits == ("trash",):
        t.story.sides[player] |= {"trashed": True, "trash": [needs.examples("unit")[0].name] * noun.number}
        return
    # So many runes matter here only to a card that counts or channels them.
    if (
        noun.number < 12
        and not t.any_says("count of [^.]*rune|channel")
        or any(each.head == "power" for each in t.nouns)
    ):
        raise Unclear("it may be a matter of what can be paid")

    t.story.sides[player]["ready runes"] = noun.number


def is_lack(noun: Noun) -> bool:
    none = (
        noun.article == "no"
        and noun.head in ("rune", "card", "unit", "enemy", "gear", "energy", "xp", "hand", "deck")
        or noun.head in ("xp", "card")
        and noun.number == 0
    )
    return none or noun.head == "hand" and noun.traits == ("open",)


def lacks(t: "Teller", noun: Noun, player: str) -> None:
    """ "No runes", "an empty hand", "no units at a battlefield"."""
    story, places = t.story, [place for prep, place in noun.phrases if prep == "at"]
    player = player if noun.head == "gear" else player or ME
    mine = [prep for prep, _ in noun.phrases if prep == "of"]
    if len(places) + len(mine) != len(noun.phrases) or noun.clause:
        raise Unclear("it is unclear what is lacking")
    if noun.head == "enemy":
        noun = noun._replace(head="unit", traits=("enemy",))
    if noun.head == "gear" and not noun.traits and all(place.head == "board" for place in places):
        story.gearless |= {player} if player and (mine or t.player) else {ME, THEY}
    elif (
        noun.head == "unit"
        and noun.traits == ("other",)
        and not places
        and len(named := [each for each in t.nouns if t.names(each, Type.UNIT)]) == 1
    ):
        t.own(unit := t.thing(named[0]), player)
        unit.states |= {"lone", "sole"}
    elif noun.head == "unit":
        sides = {"friendly": [player], "enemy": [THEY if player == ME else ME]}
        whose = (
            [player]
            if mine or places and places[0].article == "my"
            else sides.get(noun.traits[0])
            if noun.traits
            else [ME, THEY]
            if places
            else t.picks.one(([player], [ME, THEY])[: 1 + (t.mood is not Mood.TOLD)])
        )
        where = places[0].head if places else "board"
        if (
            not whose
            or where not in ("board", "battlefield")
            or places
            and (
                places[0].article not in ("a", "", "the", "my" * (where == "board"))
                or where == "battlefield"
                and places[0].article == "the"
            )
        ):
            raise Unclear("it is unclear which units are missing")
        story.bare |= dict.fromkeys(whose, Place.FIELD if where == "battlefield" else None)
    elif noun.head in ("rune", "energy") and not places and set(noun.traits) <= {"ready"}:
        story.sides[player]["broke"] = True
    elif noun.head == "deck":
        story.sides[player]["deck_size"] = 0
    elif noun.head == "xp":
        story.sides[player]["xp"] = 0
    elif noun.head == "hand" or [place.head for place in places] == ["hand"]:
        story.sides[player]["handless"] = True
    else:
        raise Unclear("it is unclear what is lacking")


def all_told(clause: Clause) -> set[str]:
    """Whose units "all my units are in base" or "their only unit is stunned" leaves none of unsaid."""
    noun = clause.subject
    if clause.verb not in ("be", "have", "sit") or not noun or noun.head != "unit" or noun.phrases or noun.clause:
        return set()
    whole = noun.traits == ("lone",) or noun.plural and not (noun.traits or noun.number)
    return {OWNERS[word] for word in noun.article.split() if word in OWNERS and whole}


def is_one_unit(noun: Noun) -> bool:
    on_the_board = all(prep == "at" and place.head == "board" for prep, place in noun.phrases)
    return (noun.head, noun.article, noun.traits) == ("unit", "", ("lone",)) and on_the_board and not noun.clause


def one_unit(t: "Teller", noun: Noun) -> None:
    """ "With only one unit out" may be of the asker's side, or of the whole board."""
    if t.story.units or not any(sum(need.most for need in needs.slots(face, True)) == 2 for face in t.faces):
        raise Unclear("it is unclear where that is the only one")
    unit = t.thing(noun._replace(phrases=()))
    unit.states.add("sole")
    t.own(unit, ME)
    whole = any(place.article == "the" for _, place in noun.phrases)
    t.story.bare[THEY] = None if whole else t.picks.one((None, Place.FIELD))
