"""The phrases that join a story up, and say when it happens and what stands where."""

import re

from judge.asking import cues
from judge.asking.grammar import Role, phrase
from judge.asking.story import Place, Timing, Unclear, Verb, other
from judge.asking.teller import PLAYERS, Mood, Teller
from judge.engine.objects import Type

_STATES = "buffed|stunned|exhausted|ready|empowered|damaged|mighty|alone|attacking|defending|facedown"

# Links


@phrase(Role.LINK, r"(?P<word>[,.?:()]|and|then)")
def link(t: Teller, word: str) -> None:
    if word in ".?:":
        t.sentence = []
    if word not in ("and", "then"):
        t.mood = Mood.TOLD
    t.now = max(t.now, t.furthest) + 2
    if word == "then" and re.match(r"then ([,.?] |$)", t.words[t.start :]):
        raise Unclear("it is unclear what follows what")
    if word == "then":
        t.sequel = True


@phrase(Role.LINK, "(?P<word>if|after)")
def subordinate(t: Teller, word: str) -> None:
    """What follows happens before the rest of its sentence."""
    told = [act.order for act in t.sentence if not act.asked]
    t.mood, t.now = Mood.TOLD, min(told) - 1.5 if told else t.now + 2
    if word == "after":
        for act in t.sentence:
            act.timing = act.timing or Timing.RESOLVED
        t.after = not t.sentence
    t.player = "" if told else t.player


@phrase(Role.LINK, "{in response} to WHO ing", "{in response} to ing")
def in_response_to_deed(t: Teller, who: str = "") -> None:
    act = t.current()
    if act.timing is not Timing.RESPONSE and not t.words.startswith("in response", t.start):
        raise Unclear("that is no response")
    act.timing, act.to_a_deed = Timing.RESPONSE, True
    subordinate(t, "if")
    t.player = t.who(who) if who else other(act.player)


@phrase(Role.LINK, "(?P<word>can|does|does ing)")
def opener(t: Teller, word: str) -> None:
    if t.asking:
        raise Unclear("it asks more than one thing")
    t.asking, t.gerund, t.story.possibility = True, word == "does ing", word == "can"
    t.mood = Mood.TOLD if t.gerund else Mood.CAN if word == "can" else Mood.DOES
    t.now, t.player, t.sentence = max(t.now, t.furthest) + 2, "", []
    t.timing = t.timing or (Timing.RESOLVED if t.after else None)


# Settings


@phrase(Role.SETTING, "on (?P<whose>my|their) turn")
def turn(t: Teller, whose: str) -> None:
    if t.story.turn not in ("", PLAYERS[whose]) or any(act.order < t.now - 1 for act in t.story.acts):
        raise Unclear("the story may run over several turns")
    t.story.turn, t.story.sided = PLAYERS[whose], True


@phrase(Role.SETTING, "in (?P<what>combat|showdown)")
def during(t: Teller, what: str) -> None:
    t.fight(attack=what == "combat", during=True)
    _time(t, Timing.DURING)


@phrase(Role.SETTING, "outside combat")
def calm(t: Teller) -> None:
    t.story.calm = True


@phrase(Role.SETTING, "after combat")
def after_combat(t: Teller) -> None:
    if not t.story.march:
        raise Unclear("there was no combat")
    t.story.over = True
    _time(t, Timing.LATER)


@phrase(Role.SETTING, "in response")
def in_response(t: Teller) -> None:
    _time(t, Timing.RESPONSE)


def _time(t: Teller, timing: Timing) -> None:
    if t.last and t.last_at == t.now:
        t.last.timing = timing if t.last.timing is not Timing.RESPONSE else t.last.timing
    else:
        t.timing = timing


@phrase(Role.DETAIL, "right away")
def right_away(t: Teller) -> None:
    """A story keeps to one turn in any case. Whether an outcome is immediate is another matter."""
    if not t.current().asked or t.story.march not in (None, t.last):
        raise Unclear("it asks when something happens")
    act = t.current()
    act.timing = act.timing or Timing.RESOLVED
    if act.verb is Verb.PLAY and "facedown" not in act.things[0].states:
        return
    if len(act.things) != 1:
        raise Unclear("it is unclear what has only just arrived")
    # "The turn that I play it" tells of playing it, or of hiding it.
    thing = act.things[0]
    if any(thing in each.things and each is not act for each in t.story.acts):
        return
    told = len(t.story.acts) > 1 or not t.words.startswith("can ")
    if told or thing.face and "Accelerate" in cues.keywords(thing.face) or thing.type is Type.LEGEND:
        raise Unclear("it is unclear how that has only just arrived")
    hides = act.verb is Verb.PLAY
    t.act(Verb.HIDE if hides else Verb.PLAY, [thing], before=True).to = Place.HERE if hides else None


@phrase(Role.DETAIL, "at end of turn")
def at_end_of_turn(t: Teller) -> None:
    if t.mood is not Mood.DOES:
        raise Unclear("something is done as the turn ends")
    t.act(Verb.END_TURN, [], before=True).order += 5_000


# The position


@phrase(
    Role.CLAUSE,
    r"PLAYER (?:have|control) (?P<card>[usglb]\d+) {(?:out|in play|up|down)} {and (?P<more>[ugl]\d+)} "
    r"{and (?P<last>[ugl]\d+)} {(?:out|in play)}",
)
@phrase(Role.SETTING, r"with (?P<card>[uglb]\d+) (?:out|in play|up|down)")
@phrase(Role.CLAUSE, r"(?P<card>[uglb]\d+) {be} (?:out|in play)")
def have(t: Teller, card: str, who: str = "", more: str = "", last: str = "") -> None:
    if who:
        t.must_be_told()
    for word in filter(None, (card, more, last)):
        thing = t.thing(word, owner=t.who(who) if who else "")
        if thing.type is Type.SPELL and "facedown" not in thing.states:
            thing.place = Place.HAND
        if thing.type is Type.BATTLEFIELD and who:
            raise Unclear("having a battlefield may mean controlling it, or bringing it")


@phrase(Role.CLAUSE, r"PLAYER have (?P<card>[usgc]\d+) facedown {at PLACE}")
@phrase(Role.CLAUSE, r"(?P<card>[usgcx]\d+) be facedown {at PLACE}")
def facedown(t: Teller, card: str, who: str = "", place: str = "") -> None:
    t.must_be_told()
    thing = t.thing(card, "hidden", owner=t.who(who) if who else "")
    thing.states.add("facedown")
    if place:
        t.put(thing, t.place(place))


@phrase(Role.CLAUSE, r"(?P<card>[ugxh]\d+) be {(?P<alone>alone)} (?:at|in|on) PLACE")
def stands(t: Teller, card: str, place: str, alone: str = "") -> None:
    t.must_be_told()
    thing = t.thing(card, "ug")
    t.put(thing, t.place(place))
    if alone:
        t.describe(thing, "lone")


@phrase(
    Role.CLAUSE,
    rf"UNIT (?:be|'s) (?P<trait>{_STATES}|\d+ might)",
    r"UNIT have (?P<trait>\d+ might|\d+ damage|a buff) {(?:equipped|marked|on [xh]\d+)}",
)
@phrase(Role.CLAUSE, r"UNIT have (?P<trait>(?:assault|shield|deflect|tank|ganking|temporary|backline)(?: \d)?)")
def is_so(t: Teller, unit: str, trait: str) -> None:
    t.must_be_told()
    t.describe(t.thing(unit, "u"), {"a buff": "buffed", "alone": "lone"}.get(trait, trait))


@phrase(Role.CLAUSE, r"UNIT have (?P<gear>g\d+) (?:equipped|on)", r"(?P<gear>g\d+) be (?:equipped to|on) UNIT")
@phrase(
    Role.CLAUSE, r"UNIT be (?:wear|equipped with) (?P<gear>g\d+)", r"WHO have (?P<gear>g\d+) (?:equipped to|on) UNIT"
)
def wears(t: Teller, unit: str, gear: str, who: str = "") -> None:
    t.must_be_told()
    t.wear(t.thing(unit, "u", owner=t.who(who) if who else ""), t.thing(gear))


@phrase(Role.CLAUSE, "WHO (?:be at|be on|have) NUMBER (?P<what>point|xp)", "WHO (?:be at|be on) (?P<number>[67])")
@phrase(Role.SETTING, "(?:at|on) NUMBER (?P<what>point)", "^(?:at|on) (?P<number>[67])")
def standing(t: Teller, number: str, what: str = "point", who: str = "") -> None:
    (t.story.points if what == "point" else t.story.xp)[t.who(who)] = int(number)
