"""The phrases that tell of playing a card or using an ability, and of what it is aimed at."""

import re

from judge.asking import cues, needs
from judge.asking.grammar import Role, phrase
from judge.asking.story import ME, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.teller import PLAYERS, Mood, Teller
from judge.engine.objects import Type

EFFECTS = "pump|kill|counter|stun|stunned|bounce|return|move|target|hit|damage|banish|buff|ready|recall"
_OUTCOMES = {"kill": "dies", "hit": "affected", "damage": "damaged", "bounce": "bounced", "return": "bounced"}
_OUTCOMES |= {"pump": "pumped", "counter": "countered", "move": "moved", "banish": "banished"}

# Playing


def _play(t: Teller, word: str, player: str, verb: str = "play") -> Act:
    noun = t.noun(word)
    hidden = verb == "flip" and noun.letter not in "xh"
    thing = t.thing(word, "hidden" if hidden else "usg", new=verb != "use" or noun.letter == "s", owner=player)
    source = thing.source or thing
    if verb == "flip":
        source.states.add("facedown")
    in_play = source.type is not Type.SPELL and "facedown" not in source.states
    if in_play and (verb == "use" or source.type is Type.LEGEND or thing.source):
        if not source.face or not needs.activated(source.face):
            raise Unclear("that has nothing to activate")
        return t.act(Verb.ACTIVATE, [source], player)
    if t.story.act_of(source, Verb.PLAY) or source.type is Type.BATTLEFIELD:
        raise Unclear("something is played twice")
    if in_play and t.story.involved(source) and not t.story.act_of(source, Verb.HIDE):
        raise Unclear("something leaves play and comes back")
    if t.story.act_of(source, Verb.HIDE):
        source.states.add("facedown")
    act = t.act(Verb.PLAY, [source], player)
    if noun.where and "facedown" in source.states or noun.where in ("@hand", "@trash", "@champion"):
        t.put(source, t.place(noun.where))
    elif noun.where:
        to(t, noun.where)
    return act


@phrase(Role.CLAUSE, r"PLAYER {be ing} {ing} (?P<verb>play|use|flip|ambush|accelerate|repeat) (?P<card>[usglctxh]\d+)")
@phrase(Role.CLAUSE, r"(?P<card>[usgct]\d+) (?:be|get) (?P<verb>play|use|flip)", r"(?P<card>[usg]\d+) (?P<verb>flip)")
def play(t: Teller, verb: str, card: str, who: str = "") -> None:
    if verb == "repeat" and t.noun(card).letter == "x":
        t.used(t.thing(card, "s")).options.append("Repeat")
        t.must_be_told()
        return
    act = _play(t, card, t.who(who) if who or t.words[t.start :].split()[0] != card else "", verb)
    if verb in ("accelerate", "repeat"):
        act.options.append(verb.title())
    if verb == "ambush":
        if not t.story.march and not re.search("@theirs", t.words):
            raise Unclear("it doesn't say what is ambushed")
        act.to, act.timing = act.to or Place.HERE, act.timing or Timing.DURING


@phrase(
    Role.CLAUSE, r"PLAYER {ing} (?P<card>s\d+|g\d+(?= [uxh]\d)) {OBJECT}", r"PLAYER (?P<card>s\d+) (?P<victim>they)"
)
def card_as_verb(t: Teller, card: str, who: str = "", target: str = "", victim: str = "") -> None:
    """As in "I Gust it", and the bare "Gust on my unit"."""
    bare = not who and (not t.player or t.mood is not Mood.TOLD and not t.story.acts)
    if not who and t.mood is Mood.CAN and not target:
        raise Unclear("it asks about a card, not a deed")
    act = _play(t, card, "" if bare or not (who or target or victim) else t.who(who), "use")
    wanted = needs.targets(needs.instructions(face, True)) if (face := act.things[0].face) else []
    if victim and (act.player != ME or not any(Type.PLAYER in need.types for need in wanted)):
        if act.player != ME or not wanted or any(Type.UNIT not in need.types for need in wanted) or t.story.things[1:]:
            raise Unclear("it is unclear who that is aimed at")
        t.aim(act, t.story.add(Thing(Type.UNIT, owner=other(ME), order=t.now)))
    if target:
        aim_at(t, act, target)


@phrase(Role.CLAUSE, r"(?P<target>[usgxh]\d+) (?:be|get) {(?:hit by|target by|hit with|target with)} (?P<card>s\d+)")
def undergoes(t: Teller, target: str, card: str) -> None:
    victim = t.thing(target, "us")
    act = _play(t, card, "")
    act.passive = True
    t.aim(act, victim)


def aim_at(t: Teller, act: Act, word: str) -> Thing:
    face = act.things[0].face if act.things else None
    if not face or act.verb not in (Verb.PLAY, Verb.ACTIVATE):
        raise Unclear("that takes no target")
    wanted = {type for need in needs.targets(needs.instructions(face, act.verb is Verb.PLAY)) for type in need.types}
    letters = "".join(
        letter for letter, type in (("s", Type.SPELL), ("g", Type.GEAR), ("u", Type.UNIT)) if type in wanted
    )
    if letters == "s" and t.noun(word).letter == "x":
        letters = (
            "st"
            if any(each.type in (Type.SPELL, Type.ABILITY) and each not in act.things for each in t.spoken)
            else "ug"
        )
    target = t.thing(word, letters or "u", besides=act.things[0])
    if letters == "s" and target.type in (Type.UNIT, Type.GEAR):
        t.responds_to(act, target, directly=True)
    t.aim(act, target)
    return target


@phrase(Role.DETAIL, r"(?:on|at|onto|against|target|to target) OBJECT {and (?P<more>[ug]\d+)}")
def aimed(t: Teller, target: str, more: str = "") -> None:
    for word in filter(None, (target, more)):
        aim_at(t, t.current(), word)


@phrase(
    Role.DETAIL,
    r"(?:twice on|on both|both at|both on|on) (?P<target>[uxh]\d+) (?:twice|both times)",
    r"twice (?:on|at) (?P<target>[uxh]\d+)",
)
def aimed_twice(t: Teller, target: str) -> None:
    act = t.current()
    act.targets.append(aim_at(t, act, target))


@phrase(Role.DETAIL, r"(?:with no|without a|without) (?:target|legal target|valid target)")
def untargeted(t: Teller) -> None:
    t.current().untargeted = True


@phrase(Role.CLAUSE, rf"PLAYER {{ing}} (?P<verb>{EFFECTS}) OBJECT {{(?:to|into|onto) PLACE}} (?:with|use|via) TOOL")
@phrase(
    Role.CLAUSE,
    rf"TOOL (?P<verb>{EFFECTS}) OBJECT",
    rf"OBJECT (?:be|get) (?P<verb>{EFFECTS}) {{to PLACE}} (?:by|with) TOOL",
)
def effect(t: Teller, verb: str, target: str, tool: str, who: str = "", place: str = "") -> None:
    if t.mood is Mood.DOES:
        raise Unclear("that is asked, not told")
    player = t.who(who) if who else ""
    if t.words.index(f"{target} ") < t.words.index(f"{tool} "):
        t.thing(target, "st" if verb == "counter" else "u")
    thing = t.thing(tool, "sg", owner=player)
    if thing.source and thing.source.face and not needs.activated(thing.source.face):
        raise Unclear("a trigger is aimed")
    act = t.story.act_of(thing, Verb.PLAY, Verb.ACTIVATE)
    if act and t.mood is Mood.CAN:
        raise Unclear("it asks about a deed that it has told")
    t.last, t.last_at = act or _play(t, tool, player, "use"), t.now
    purpose(t, verb, target)
    if place:
        to(t, place)


@phrase(Role.DETAIL, rf"to (?P<verb>{EFFECTS}) OBJECT")
def purpose(t: Teller, verb: str, target: str) -> None:
    act = t.current()
    victim, tool = aim_at(t, act, target), act.things[0]
    verb = verb.replace("stunned", "stun")
    act.sweeping = verb == "pump"
    word = {
        "pump": r" \+\d|buff",
        "bounce": "return",
        "kill": "kill|deal| -",
        "hit": "",
        "target": "",
        "damage": "deal",
    }.get(verb, verb)
    if not tool.face or not re.search(word, cues.text(tool.face)):
        raise Unclear(f"that card doesn't {verb}")
    if act.asked and verb in _OUTCOMES:
        t.story.claims.append(Claim(_OUTCOMES[verb], victim, tool))
    elif verb == "kill" and not t.story.still:
        t.story.givens.append(Claim("threatened", victim))


@phrase(Role.CLAUSE, r"PLAYER {ing} (?P<verb>counter|bounce|stun|stunned|kill) OBJECT")
@phrase(Role.CLAUSE, r"OBJECT (?:get|be) (?P<verb>counter|bounce)", "OBJECT get (?P<verb>stunned)")
def by_some_means(t: Teller, verb: str, target: str, who: str = "") -> None:
    t.must_be_told()
    victim = t.thing(target, "s" if verb == "counter" else "u")
    if (victim.type is Type.SPELL) != (verb == "counter") or victim.source:
        raise Unclear("no ordinary card does that")
    if verb == "kill" and t.story.acts:
        t.dies(victim)
        return
    earlier = t.used(victim) if verb == "counter" else None
    act = t.suffers(victim, verb.replace("stunned", "stun"), t.who(who) if who else "")
    t.last, t.last_at = act, t.now
    if earlier:
        act.order, act.timing = earlier.order + 0.001, Timing.RESPONSE
    if who and verb != "bounce" and not victim.owner:
        victim.owner = other(t.player)


@phrase(Role.CLAUSE, r"UNIT (?:die|get kill|be kill) {(?P<combat>in combat|to combat damage|from combat damage)}")
def dies(t: Teller, unit: str, combat: str = "") -> None:
    t.must_be_told()
    t.dies(t.thing(unit, "u"), bool(combat))


@phrase(
    Role.CLAUSE,
    r"PLAYER respond {to (?P<what>[usgtxc]\d+|that)} {(?:with|by ing play|by ing use|by (?P<flip>ing flip)) CARD}",
)
@phrase(Role.CLAUSE, r"(?P<what>[st]\d+) be respond to")
def respond(t: Teller, who: str = "", what: str = "", card: str = "", flip: str = "") -> None:
    thing = t.thing(what, "usgt") if what and what != "that" else None
    player = t.who(who) if who or not thing or card else ""
    if card:
        gear_in_play = t.noun(card).letter in "gl" and (face := t.noun(card).face) and needs.activated(face)
        act = _play(t, card, player, "flip" if flip else "use" if gear_in_play else "play")
    elif t.mood is Mood.CAN and (not t.story.march or thing and thing.source):
        act = t.act(Verb.PLAY, [t.invent("response", player)], player)
    else:
        raise Unclear("it doesn't say what the response is")
    act.timing = Timing.RESPONSE
    if thing:
        t.responds_to(act, thing)


@phrase(Role.DETAIL, r"in response to (?P<what>[usgtx]\d+)", r"with (?P<what>[ts]\d+) (?:up|on the chain|pending)")
@phrase(Role.DETAIL, r"before (?P<what>[ts]\d+) resolve")
def in_response_to(t: Teller, what: str) -> None:
    act = t.current()
    t.responds_to(act, t.thing(what, "st", besides=act.things[0] if act.things else None))


@phrase(Role.CLAUSE, r"(?P<what>[ts]\d+) (?:be|go) on the chain")
def on_the_chain(t: Teller, what: str) -> None:
    t.must_be_told()
    t.used(t.thing(what))
    t.timing = Timing.RESPONSE


@phrase(
    Role.DETAIL,
    "(?:with|and pay|and pay for|and pay the) (?P<option>repeat|accelerate|flow) {cost}",
    r"and (?P<option>repeat|accelerate) x\d+",
)
def option(t: Teller, option: str) -> None:
    t.current().options.append(option.title())


@phrase(
    Role.DETAIL,
    "(?:with no|without a|without|if WHO have no) {(?P<whose>friendly|enemy)} (?:units|unit) {(?:in play|out)}",
)
def without_units(t: Teller, who: str = "", whose: str = "") -> None:
    act = t.current()
    if not act.asked or act.targets or len(t.story.things) > 1:
        raise Unclear("it is unclear which units are missing")
    t.story.bare = [PLAYERS[who or whose]] if who or whose else [ME, other(ME)]


@phrase(Role.DETAIL, "{just} to (?:draw|get the draw|channel|get the rune) {NUMBER}")
def motive(t: Teller, number: str = "") -> None:
    act = t.current()
    if not act.asked:
        raise Unclear("it is unclear whether that happens")
    name = "draws" if "draw" in t.words[t.start :] else "gets"
    t.story.claims.append(Claim(name, player=act.player, word="rune", amount=int(number) if number else None))


@phrase(Role.DETAIL, "from facedown")
def from_facedown(t: Teller) -> None:
    if t.current().verb is not Verb.PLAY:
        raise Unclear("only cards are played from facedown")
    t.current().things[0].states.add("facedown")


@phrase(Role.DETAIL, "(?:from|out of|off) PLACE")
def from_(t: Teller, place: str) -> None:
    act, where = t.current(), t.place(place)
    off_board = where in (Place.HAND, Place.TRASH, Place.CHAMPION)
    things = act.things if act.verb is Verb.MOVE or off_board and not act.targets else act.targets
    if off_board and act.targets and where is Place.HAND:
        things = act.things
    if not things:
        if act.verb is not Verb.MOVE:
            raise Unclear("it doesn't say what comes from there")
        things.append(t.story.add(Thing(Type.UNIT, owner=act.player, order=t.now)))
    for thing in things:
        t.put(thing, where)


@phrase(Role.DETAIL, "(?:to|into|onto) PLACE", "at (?P<place>@here)", "(?P<place>in|over)")
def to(t: Teller, place: str) -> None:
    act = t.current()
    where = Place.HERE if place in ("in", "over") else t.place(place)
    face = act.things[0].face if act.things else None
    by_effect = face and (Type.SPELL in face.types and act.verb is Verb.PLAY or act.verb is Verb.ACTIVATE)
    if face and by_effect and not needs.has_destination(needs.instructions(face, act.verb is Verb.PLAY)):
        if not re.search({Place.BASE: "base|recall", Place.HAND: "hand"}.get(where, "$^"), cues.text(face)):
            raise Unclear("that card sends nothing there")
        return
    if where in (Place.HAND, Place.TRASH, Place.CHAMPION) or act.to not in (None, Place.HERE, where):
        raise Unclear("nothing goes there like that")
    movers = act.targets or act.things
    if where is Place.BASE and place.split()[0] in PLAYERS:
        for mover in movers:
            if mover.owner != PLAYERS[place.split()[0]] and act.asked:
                raise Unclear("it may be asking about the other player's base")
    if where is Place.AWAY:
        # The battlefield that it goes to is the one that matters.
        if (
            t.story.march not in (None, act)
            or t.story.holder is not None
            or any(each.type is Type.BATTLEFIELD for each in t.story.things)
        ):
            raise Unclear("it speaks of two battlefields")
        for mover in movers if act.verb is Verb.MOVE or act.targets else ():
            mover.place, mover.place_said = Place.AWAY, True
        if act.verb is not Verb.MOVE and not act.targets:
            raise Unclear("it speaks of two battlefields")
    act.to = Place.BASE if where is Place.BASE else Place.HERE


@phrase(Role.DETAIL, "(?:away|out|back)")
def away(t: Teller) -> None:
    to(
        t,
        "@base"
        if t.current().verb is Verb.MOVE
        or not re.search("hand", " ".join(cues.text(each.face) for each in t.current().things if each.face))
        else "@hand",
    )


# Aiming a card that is already being played


@phrase(Role.DETAIL, "(?:twice|both times)")
def twice(t: Teller) -> None:
    act = t.current()
    if len(act.targets) != 1 or not re.search(r"\btarget [uxh]\d+ $", t.words[: t.start]):
        raise Unclear("it is unclear what happens twice")
    act.targets *= 2


@phrase(
    Role.CLAUSE,
    "both {target} {go} {(?:at|on|hit|to)} UNIT",
    "PLAYER (?:target|hit) UNIT (?:twice|both times|with both)",
)
def both_at(t: Teller, unit: str, who: str = "") -> None:
    if (
        not t.last
        or t.last.verb is not Verb.PLAY
        or t.last.targets
        or who
        and t.who(who) != (t.last.player or t.player)
    ):
        raise Unclear("it is unclear what is aimed")
    if t.mood is not Mood.CAN:
        t.must_be_told()
    t.last.asked |= t.mood is Mood.CAN
    t.last.targets.append(aim_at(t, t.last, unit))


@phrase(Role.CLAUSE, "PLAYER target OBJECT")
def then_targets(t: Teller, target: str, who: str = "") -> None:
    if t.mood is Mood.DOES or not t.last or t.last.targets or t.who(who) != (t.last.player or t.player):
        raise Unclear("it is unclear what is aimed")
    t.last.asked |= t.mood is Mood.CAN
    t.last_at = t.now
    aim_at(t, t.last, target)


@phrase(Role.DETAIL, "if (?:nothing give|x\\d+ doesn't have|x\\d+ have no) {x\\d+} ganking", "without ganking")
def without_ganking(t: Teller) -> None:
    act = t.current()
    for thing in (*act.things, *act.targets):
        if thing.keywords or thing.face and thing.type is Type.UNIT and "Ganking" in cues.text(thing.face):
            raise Misfit
