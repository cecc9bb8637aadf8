"""Phrases about particular moments and abilities: a turn's start, a passive's reach, a card's own Legion."""

import re

from judge.asking import cues, needs
from judge.asking.grammar import Role, phrase
from judge.asking.story import ME, Claim, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.subjects import agent_of, ask, reach
from judge.asking.teller import Mood, Teller
from judge.engine.objects import Type

# The start of a turn


def _begin(t: Teller, things: list[Thing]) -> None:
    t.must_be_told()
    if t.story.acts:
        raise Unclear("the story runs over several turns")
    t.act(Verb.BEGIN, things)
    t.timing = Timing.RESPONSE


@phrase(
    Role.CLAUSE,
    "UNIT (?:be about to|be going to) die (?:to|from) temporary",
    "UNIT 's temporary trigger",
    "temporary trigger on UNIT",
)
def temporary_triggers(t: Teller, unit: str) -> None:
    thing = t.thing(unit, "u")
    t.describe(thing, "temporary")
    _begin(t, [thing])


@phrase(Role.CLAUSE, r"(?P<card>b\d+) trigger")
def battlefield_triggers(t: Teller, card: str) -> None:
    face = t.thing(card).face
    if not face or not needs.starts_turn(face):
        raise Unclear("it is unclear what sets that ability off")
    _begin(t, [])


# More about a deed


@phrase(Role.DETAIL, r"being (?P<trait>exhausted|stunned|buffed|empowered|ready|damaged)")
def while_so(t: Teller, trait: str) -> None:
    act = t.current()
    if len(things := act.targets or act.things) != 1 or t.story.act_of(things[0], Verb.PLAY):
        raise Unclear("it is unclear what is in that state")
    t.describe(things[0], trait)


@phrase(Role.DETAIL, r"(?:at|on|target) (?P<place>@mine|@theirs|b\d+)")
def at_a_battlefield(t: Teller, place: str) -> None:
    act = t.current()
    face = act.things[0].face if act.verb is Verb.PLAY else None
    wanted = needs.targets(needs.instructions(face, True)) if face else []
    if not any(Type.BATTLEFIELD in need.types for need in wanted):
        raise Unclear("that card chooses no battlefield")
    t.place(place)


@phrase(Role.DETAIL, "with lone @field")
def only_battlefield(t: Teller) -> None:
    if not t.story.points or not any(given.name == "conquers" for given in t.story.givens):
        raise Unclear("it is unclear which battlefield that is")
    t.story.one_battlefield = True


@phrase(Role.CLAUSE, r"PLAYER play (?:what i find|what i get|the new unit) (?:at|to) @here")
def plays_what_is_found(t: Teller, who: str = "") -> None:
    """A card that looks for a unit in the deck is given one to find."""
    act = t.last
    face = act.things[0].face if act and act.things else None
    if t.mood is not Mood.CAN or not act or not face or t.who(who) != act.player or len(t.story.acts) > 1:
        raise Unclear("it is unclear what is found")
    if not re.search(r"deck's top.*\bplay\b", cues.text(face)) or [each.place for each in act.targets] != [Place.FIELD]:
        raise Unclear("it is unclear what is found")
    t.story.deck[act.player] = [needs.examples("small unit")[0].name]
    ask(t, Claim("places", agent=act.things[0], player=act.player, word=t.story.deck[act.player][0]))


# Abilities


@phrase(Role.CLAUSE, r"(?P<agent>[ugl]\d+) (?:count|apply) {(?:to|for) UNIT}")
@phrase(Role.CLAUSE, r"(?P<agent>[ulb]\d+) (?:pump|apply to) UNIT")
def applies(t: Teller, agent: str, unit: str = "") -> None:
    source = t.thing(agent)
    units = [t.thing(unit, "u")] if unit else [u for u in t.story.things if u.type is Type.UNIT and u is not source]
    text = cues.text(source.face) if source.face else ""
    if len(units) != 1 or not source.face or not re.search(r"^each [^.]* has \+\d Might$", text):
        raise Unclear("it is unclear what that would change")
    if re.search("defending|attacking", text) and not (t.story.march or t.story.calm or units[0].states - {"lone"}):
        raise Unclear("it doesn't say whether there is a combat")
    if source.type is not Type.BATTLEFIELD:
        source.tie = source.tie or (units[0], True)
    ask(t, Claim("applies", units[0], source))


@phrase(Role.CLAUSE, "UNIT (?:count|include) himself")
def counts_itself(t: Teller, unit: str) -> None:
    thing = t.thing(unit, "u")
    if not thing.face or "extra Might equal to the count of" not in cues.text(thing.face) or t.story.things[1:]:
        raise Unclear("it is unclear what that counts")
    ask(t, Claim("applies", thing, thing))


@phrase(
    Role.CLAUSE,
    r"(?P<card>[ugxh]\d+) (?:turn on|trigger|use|enable|count for) its legion (?P<soon>right away)",
    r"(?P<card>[ugxh]\d+) count himself for legion",
    r"(?P<card>[ugxh]\d+) count for its legion",
)
def own_legion(t: Teller, card: str, soon: str = "") -> None:
    thing = t.thing(card, "ug")
    if not thing.face or t.story.acts or "you have played another card" not in cues.text(thing.face):
        raise Unclear("it is unclear whose Legion that is")
    t.story.first_card = True
    t.act(Verb.PLAY, [thing], before=True)
    if needs.activated(thing.face):
        t.act(Verb.ACTIVATE, [thing], before=True).asked = True
    ask(t, Claim("own legion", thing))


@phrase(Role.CLAUSE, r"(?P<agent>[uglb]\d+) give {i} (?:a|the|1) (?P<what>rune) {(?P<twice>twice)}")
def gives(t: Teller, agent: str, what: str, twice: str = "") -> None:
    source = t.thing(agent, owner=ME)
    ask(t, Claim("gets", agent=source, player=ME, word=what, amount=2 if twice else None))


@phrase(Role.CLAUSE, r"(?P<agent>[gl]\d+) (?:work on|work for|work with|apply to) UNIT")
def saves_such(t: Teller, agent: str, unit: str) -> None:
    """For a card that replaces deaths, to work is to save."""
    saver, subject = t.thing(agent), t.thing(unit, "u")
    if not saver.face or "saves" not in cues.cues(saver.face) or t.story.acts:
        raise Unclear("it is unclear what would count as working")
    saver.tie = saver.tie or (subject, True)
    if "Equipment" in saver.face.tags:
        t.wear(subject, saver)
    t.dies(subject)
    ask(t, Claim("saves", subject, saver))


# More outcomes


@phrase(Role.CLAUSE, "UNIT lose {any} might", r"(?P<agent>s\d+) reduce UNIT 's might")
def loses_might(t: Teller, unit: str, agent: str = "") -> None:
    cause, subject = agent_of(t, agent), t.thing(unit, "u")
    reach(t, cause, subject)
    ask(t, Claim("shrinks", subject))


@phrase(Role.CLAUSE, r"(?P<role>u\d+) (?P<verb>keep|lose) (?:control|control of @here|@here)")
def defender_controls(t: Teller, role: str, verb: str) -> None:
    attackers = [thing for thing in t.story.things if "attacking" in thing.states and thing.owner]
    if t.noun(role).head != "defender" or t.noun(role).traits or not attackers:
        raise Unclear("it is unclear which player that is")
    ask(t, Claim("controls", player=other(attackers[0].owner), wanted=verb == "keep"))


@phrase(Role.CLAUSE, r"(?P<card>[sx]\d+) resolve")
def has_resolved(t: Teller, card: str) -> None:
    t.must_be_told()
    spell = t.thing(card, "s")
    if len(t.story.acts) > bool(t.story.act_of(spell)) + bool(t.story.march):
        raise Unclear("it is unclear what is still on the chain")
    t.used(spell)
    t.timing = Timing.RESOLVED


@phrase(Role.CLAUSE, "they pass {(?:focus|priority)} {to i}")
def they_pass(t: Teller) -> None:
    """A step waits for its player in any case, provided that this pass ends nothing."""
    t.must_be_told()
    if t.words.count("pass") > 1 or any(act.player != other(ME) for act in t.story.acts):
        raise Unclear("that pass may end something")
    if not t.story.acts and not re.match(r"they pass focus (to i )?in (showdown|combat)", t.words[t.start :]):
        raise Unclear("it is unclear what is passed")
    if t.story.acts and "can i respond" not in t.words and not t.story.march:
        raise Unclear("it is unclear what is passed")
    t.player = ""


@phrase(Role.CLAUSE, "WHO retarget")
def retargets(t: Teller, who: str) -> None:
    """Another unit is put within reach, so that there is something new to choose."""
    acts = [act for act in t.story.acts if act.player == t.who(who) and act.verb is Verb.PLAY]
    if (
        len(acts) != 1
        or len(acts[0].targets) != 1
        or len(t.story.acts) != 2
        or acts[0].things[0].type is not Type.SPELL
    ):
        raise Unclear("it is unclear what would be aimed anew")
    if any(each.face and re.search("choices|new target", cues.text(each.face)) for each in t.story.things):
        raise Unclear("a card may let it be aimed anew")
    spare = t.story.invent("", Place.FIELD)
    spare.tie, spare.spared = (acts[0].targets[0], True), True
    ask(t, Claim("retargets", spare, acts[0].things[0], t.player))


@phrase(Role.CLAUSE, r"(?P<card>[ugxh]\d+) stay in play")
def stays(t: Teller, card: str) -> None:
    thing = t.thing(card, "ug")
    if thing.type is Type.GEAR and not thing.wearer and not t.story.involved(thing):
        raise Unclear("it is unclear what would remove that")
    ask(t, Claim("stays", thing))
