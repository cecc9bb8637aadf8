"""The phrases that tell a story: how it is joined up, what stands where, and what the players do."""

import re

from judge.asking import cues, needs
from judge.asking.grammar import Role, phrase
from judge.asking.story import ME, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.teller import PLAYERS, Mood, Teller
from judge.engine.objects import Type

EFFECTS = "kill|counter|stun|stunned|bounce|return|move|target|hit|damage|banish|buff|ready|recall"
_STATES = "buffed|stunned|exhausted|ready|empowered|damaged|mighty|alone|attacking|defending|facedown"
_OUTCOMES = {"kill": "dies", "hit": "affected", "damage": "damaged", "bounce": "bounced", "return": "bounced"}
_OUTCOMES |= {"counter": "countered", "move": "moved", "banish": "banished"}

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
    act = _current(t)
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
    if not _current(t).asked or t.story.march not in (None, t.last):
        raise Unclear("it asks when something happens")
    _current(t).timing = _current(t).timing or Timing.RESOLVED


@phrase(Role.DETAIL, "at end of turn")
def at_end_of_turn(t: Teller) -> None:
    if t.mood is not Mood.DOES:
        raise Unclear("something is done as the turn ends")
    t.act(Verb.END_TURN, [], before=True).order += 5_000


# The position


@phrase(
    Role.CLAUSE,
    r"PLAYER (?:have|control) (?P<card>[usglb]\d+) {(?:out|in play|up|down)} {and (?P<more>[ugl]\d+)} "
    r"{(?:out|in play)}",
)
@phrase(Role.SETTING, r"with (?P<card>[uglb]\d+) (?:out|in play|up|down)")
@phrase(Role.CLAUSE, r"(?P<card>[uglb]\d+) be (?:out|in play)")
def have(t: Teller, card: str, who: str = "", more: str = "") -> None:
    if who:
        _told(t)
    for word in filter(None, (card, more)):
        thing = t.thing(word, owner=t.who(who) if who else "")
        if thing.type is Type.SPELL and "facedown" not in thing.states:
            thing.place = Place.HAND
        if thing.type is Type.BATTLEFIELD and who:
            raise Unclear("having a battlefield may mean controlling it, or bringing it")


@phrase(Role.CLAUSE, r"PLAYER have (?P<card>[usgc]\d+) facedown {at PLACE}")
@phrase(Role.CLAUSE, r"(?P<card>[usgcx]\d+) be facedown {at PLACE}")
def facedown(t: Teller, card: str, who: str = "", place: str = "") -> None:
    _told(t)
    thing = t.thing(card, "hidden", owner=t.who(who) if who else "")
    thing.states.add("facedown")
    if place:
        t.put(thing, t.place(place))


@phrase(Role.CLAUSE, r"(?P<card>[ugxh]\d+) be {(?P<alone>alone)} (?:at|in|on) PLACE")
def stands(t: Teller, card: str, place: str, alone: str = "") -> None:
    _told(t)
    thing = t.thing(card, "ug")
    t.put(thing, t.place(place))
    if alone:
        t.describe(thing, "lone")


@phrase(
    Role.CLAUSE,
    rf"UNIT (?:be|'s) (?P<trait>{_STATES}|\d+ might)",
    r"UNIT have (?P<trait>\d+ might|\d+ damage|a buff) {equipped}",
)
@phrase(Role.CLAUSE, r"UNIT have (?P<trait>(?:assault|shield|deflect|tank|ganking|temporary|backline)(?: \d)?)")
def is_so(t: Teller, unit: str, trait: str) -> None:
    _told(t)
    t.describe(t.thing(unit, "u"), {"a buff": "buffed", "alone": "lone"}.get(trait, trait))


@phrase(Role.CLAUSE, r"UNIT have (?P<gear>g\d+) (?:equipped|on)", r"(?P<gear>g\d+) be (?:equipped to|on) UNIT")
@phrase(
    Role.CLAUSE, r"UNIT be (?:wear|equipped with) (?P<gear>g\d+)", r"WHO have (?P<gear>g\d+) (?:equipped to|on) UNIT"
)
def wears(t: Teller, unit: str, gear: str, who: str = "") -> None:
    _told(t)
    t.wear(t.thing(unit, "u", owner=t.who(who) if who else ""), t.thing(gear))


@phrase(Role.CLAUSE, "WHO (?:be at|be on|have) NUMBER (?P<what>point|xp)", "WHO (?:be at|be on) (?P<number>[67])")
@phrase(Role.SETTING, "(?:at|on) NUMBER (?P<what>point)", "^(?:at|on) (?P<number>[67])")
def standing(t: Teller, number: str, what: str = "point", who: str = "") -> None:
    (t.story.points if what == "point" else t.story.xp)[t.who(who)] = int(number)


def _told(t: Teller) -> None:
    if t.mood is not Mood.TOLD:
        raise Unclear("that is asked, not told")


# Playing


def _current(t: Teller) -> Act:
    if not t.last or t.last_at != t.now:
        raise Unclear("there is no deed for that to describe")
    return t.last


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
        return _told(t)
    act = _play(t, card, t.who(who) if who or t.words[t.start :].split()[0] != card else "", verb)
    if verb in ("accelerate", "repeat"):
        act.options.append(verb.title())
    if verb == "ambush":
        if not t.story.march and not re.search("@theirs", t.words):
            raise Unclear("it doesn't say what is ambushed")
        act.to, act.timing = act.to or Place.HERE, act.timing or Timing.DURING
    return None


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
        _aim(t, act, target)


@phrase(Role.CLAUSE, r"(?P<target>[usgxh]\d+) (?:be|get) {(?:hit by|target by|hit with|target with)} (?P<card>s\d+)")
def undergoes(t: Teller, target: str, card: str) -> None:
    victim = t.thing(target, "us")
    act = _play(t, card, "")
    act.passive = True
    t.aim(act, victim)


def _aim(t: Teller, act: Act, word: str) -> Thing:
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
        _aim(t, _current(t), word)


@phrase(
    Role.DETAIL,
    r"(?:twice on|on both|both at|both on|on) (?P<target>[uxh]\d+) (?:twice|both times)",
    r"twice (?:on|at) (?P<target>[uxh]\d+)",
)
def aimed_twice(t: Teller, target: str) -> None:
    act = _current(t)
    act.targets.append(_aim(t, act, target))


@phrase(Role.DETAIL, r"(?:with no|without a|without) (?:target|legal target|valid target)")
def untargeted(t: Teller) -> None:
    _current(t).untargeted = True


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
    act = _current(t)
    victim, tool = _aim(t, act, target), act.things[0]
    verb = verb.replace("stunned", "stun")
    word = {"bounce": "return", "kill": "kill|deal| -", "hit": "", "target": "", "damage": "deal"}.get(verb, verb)
    if not tool.face or not re.search(word, cues.text(tool.face)):
        raise Unclear(f"that card doesn't {verb}")
    if act.asked and verb in _OUTCOMES:
        t.story.claims.append(Claim(_OUTCOMES[verb], victim, tool))
    elif verb == "kill" and not t.story.still:
        t.story.givens.append(Claim("threatened", victim))


@phrase(Role.CLAUSE, r"PLAYER {ing} (?P<verb>counter|bounce|stun|stunned|kill) OBJECT")
@phrase(Role.CLAUSE, r"OBJECT (?:get|be) (?P<verb>counter|bounce)", "OBJECT get (?P<verb>stunned)")
def by_some_means(t: Teller, verb: str, target: str, who: str = "") -> None:
    _told(t)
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
    _told(t)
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
    elif t.mood is Mood.CAN and not t.story.march:
        act = t.act(Verb.PLAY, [t.invent("response", player)], player)
    else:
        raise Unclear("it doesn't say what the response is")
    act.timing = Timing.RESPONSE
    if thing:
        t.responds_to(act, thing)


@phrase(Role.DETAIL, r"in response to (?P<what>[usgtx]\d+)", r"with (?P<what>[ts]\d+) (?:up|on the chain|pending)")
@phrase(Role.DETAIL, r"before (?P<what>[ts]\d+) resolve")
def in_response_to(t: Teller, what: str) -> None:
    act = _current(t)
    t.responds_to(act, t.thing(what, "st", besides=act.things[0] if act.things else None))


@phrase(Role.CLAUSE, r"(?P<what>[ts]\d+) (?:be|go) on the chain")
def on_the_chain(t: Teller, what: str) -> None:
    _told(t)
    t.used(t.thing(what))
    t.timing = Timing.RESPONSE


@phrase(
    Role.DETAIL,
    "(?:with|and pay|and pay for|and pay the) (?P<option>repeat|accelerate|flow) {cost}",
    r"and (?P<option>repeat|accelerate) x\d+",
)
def option(t: Teller, option: str) -> None:
    _current(t).options.append(option.title())


@phrase(
    Role.DETAIL,
    "(?:with no|without a|without|if WHO have no) {(?P<whose>friendly|enemy)} (?:units|unit) {(?:in play|out)}",
)
def without_units(t: Teller, who: str = "", whose: str = "") -> None:
    act = _current(t)
    if not act.asked or act.targets or len(t.story.things) > 1:
        raise Unclear("it is unclear which units are missing")
    t.story.bare = [PLAYERS[who or whose]] if who or whose else [ME, other(ME)]


@phrase(Role.DETAIL, "{just} to (?:draw|get the draw|channel|get the rune) {NUMBER}")
def motive(t: Teller, number: str = "") -> None:
    act = _current(t)
    if not act.asked:
        raise Unclear("it is unclear whether that happens")
    name = "draws" if "draw" in t.words[t.start :] else "gets"
    t.story.claims.append(Claim(name, player=act.player, word="rune", amount=int(number) if number else None))


@phrase(Role.DETAIL, "from facedown")
def from_facedown(t: Teller) -> None:
    if _current(t).verb is not Verb.PLAY:
        raise Unclear("only cards are played from facedown")
    _current(t).things[0].states.add("facedown")


@phrase(Role.DETAIL, "(?:from|out of|off) PLACE")
def from_(t: Teller, place: str) -> None:
    act, where = _current(t), t.place(place)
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
    act = _current(t)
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
        if _current(t).verb is Verb.MOVE
        or not re.search("hand", " ".join(cues.text(each.face) for each in _current(t).things if each.face))
        else "@hand",
    )


# Moving and scoring


@phrase(
    Role.CLAUSE,
    r"PLAYER {ing} move UNIT {and (?P<more>u\d+)}",
    r"UNIT {and (?P<more>u\d+)} (?:move|go)",
    "WHO move",
    "{ing} move",
)
def move(t: Teller, who: str = "", unit: str = "", more: str = "") -> None:
    player = t.who(who) if who or not unit else ""
    movers = [t.thing(word, "u") for word in (unit, more) if word]
    if player and any(mover.owner == other(player) for mover in movers):
        raise Unclear("it doesn't say what moves the enemy")
    for mover in movers[1:]:
        mover.tie = mover.tie or (movers[0], True)
    t.act(Verb.MOVE, movers, player)


@phrase(
    Role.CLAUSE, r"WHO (?:attack|be attacking) {(?P<victim>u\d+|i|they)} {with UNIT}", r"(?:attack|attacking) with UNIT"
)
@phrase(
    Role.CLAUSE,
    r"UNIT {and (?P<more>u\d+)} (?:attack|attacking|be attacking) {together} {(?P<alone>alone)} {into} "
    r"{(?P<victim>[uxh]\d+|i|they)}",
)
@phrase(
    Role.CLAUSE,
    r"WHO attack PLACE {with UNIT}",
    "UNIT attack PLACE",
    r"(?P<victim>[uxh]\d+) (?:be|get) attack {by UNIT}",
)
def attack(
    t: Teller, who: str = "", unit: str = "", more: str = "", victim: str = "", place: str = "", alone: str = ""
) -> None:
    if victim in PLAYERS:
        who, victim = who or ("i" if victim == "they" else "they"), ""
    if t.story.march:
        raise Unclear("there is more than one attack")
    defender = t.thing(victim, "u") if victim else None
    move(t, who, unit, more)
    act = _current(t)
    act.attack, act.to = True, t.place(place) if place else Place.HERE
    if act.to not in (Place.HERE, Place.FIELD):
        raise Unclear("it speaks of two battlefields")
    act.to = Place.HERE
    if defender:
        defender.states.add("defending")
    if alone:
        t.describe(act.things[0], "lone")


@phrase(Role.DETAIL, r"with UNIT")
def with_unit(t: Teller, unit: str) -> None:
    act = _current(t)
    if act.things and (face := act.things[0].face) and "unit deals" in cues.cues(face) and not act.targets:
        t.own(_aim(t, act, unit), act.player or t.who(""))
        t.own(act.things[0], t.player)
        return
    if act.verb not in (Verb.MOVE, Verb.HOLD) or act.things:
        raise Unclear("it is unclear what that unit does")
    act.things.append(t.thing(unit, "u", owner=act.player))


@phrase(Role.DETAIL, r"into (?P<unit>u\d+)")
def into_unit(t: Teller, unit: str) -> None:
    act = _current(t)
    if act.verb is not Verb.MOVE:
        raise Unclear("it is unclear what that unit does")
    act.attack = True
    t.thing(unit).states.add("defending")


@phrase(
    Role.CLAUSE,
    r"UNIT (?:defend|defending) {(?P<alone>alone)} {PLACE} {against (?P<foe>u\d+)}",
    r"WHO (?:defend|be defending) {PLACE} {with UNIT}",
)
def defend(t: Teller, who: str = "", unit: str = "", place: str = "", foe: str = "", alone: str = "") -> None:
    _told(t)
    if place and t.place(place) not in (Place.HERE, Place.FIELD):
        raise Unclear("it speaks of two battlefields")
    if who:
        t.story.held_by(t.who(who))
    if unit:
        t.thing(unit, "u", owner=t.player if who else "").states.update({"defending", *(["lone"] if alone else [])})
    if foe:
        t.thing(foe).states.add("attacking")
    t.fight()


@phrase(
    Role.CLAUSE,
    r"PLAYER {ing} (?P<verb>conquer|hold) {(?P<place>@\w+|b\d+|x\d+)}",
    r"UNIT (?P<verb>conquer|hold) {PLACE}",
)
@phrase(Role.CLAUSE, "PLAYER (?P<verb>take) PLACE", "UNIT (?P<verb>take) PLACE")
def scores(t: Teller, verb: str, who: str = "", unit: str = "", place: str = "") -> None:
    _told(t)
    if place and place[0] != "x" and t.place(place) not in (Place.HERE, Place.FIELD):
        raise Unclear("it speaks of two battlefields")
    things = [t.thing(unit, "u")] if unit else []
    player = "" if unit else t.who(who)
    if verb == "hold":
        if t.story.acts:
            raise Unclear("the story runs over several turns")
        t.act(Verb.HOLD, things, player)
    else:
        if not t.story.march and not any(act.to for act in t.story.acts):
            t.act(Verb.MOVE, things, player).to = Place.HERE
        t.story.givens.append(Claim("conquers", things[0] if things else None, player=player))
    t.timing, t.story.over = Timing.LATER, True


@phrase(
    Role.CLAUSE,
    "PLAYER (?P<verb>win|lose) {(?:combat|the combat|a combat|the showdown)} {as (?P<role>u\\d+)}",
    "UNIT (?P<verb>win|lose) {(?:combat|the combat|a combat)}",
)
def fights_it_out(t: Teller, verb: str, who: str = "", unit: str = "", role: str = "") -> None:
    _told(t)
    if not t.story.march or role and t.noun(role).head not in ("attacker", "defender"):
        raise Unclear("there was no combat")
    subject, player = (t.thing(unit, "u"), "") if unit else (None, t.who(who))
    t.story.givens.append(Claim(f"{verb}s combat", subject, player=player))
    if role:
        t.story.givens.append(Claim("role", player=player, word=t.noun(role).head))
    t.timing, t.story.over = Timing.LATER, True


# Hiding, equipping and empowering


@phrase(Role.CLAUSE, r"PLAYER {ing} hide CARD {at PLACE}")
def hide(t: Teller, card: str, who: str = "", place: str = "") -> None:
    player = t.who(who)
    thing = t.thing(card, "hidden", new=True, owner=player)
    where = t.place(place) if (place := place or t.noun(card).where) else Place.HERE
    if where not in (Place.HERE, Place.FIELD) or t.story.involved(thing):
        raise Unclear("it is unclear where that is hidden")
    t.act(Verb.HIDE, [thing], player).to = Place.HERE


@phrase(
    Role.CLAUSE,
    r"PLAYER {ing} (?:equip|equipped) (?P<gear>[gx]\d+) {(?:to|on|onto) UNIT}",
    r"PLAYER {ing} (?:equip|equipped) UNIT with (?P<gear>g\d+)",
)
def equip(t: Teller, gear: str, who: str = "", unit: str = "") -> None:
    player = t.who(who)
    thing = t.thing(gear, "g", owner=player)
    if not thing.face or "Equip" not in cues.keywords(thing.face):
        raise Misfit
    if "Quick-Draw" in cues.keywords(thing.face) and not t.story.involved(thing) and not thing.wearer:
        raise Unclear("it may be played with Quick-Draw, or equipped from the base")
    act = t.act(Verb.EQUIP, [thing], player)
    act.targets = [t.thing(unit, "u") if unit else t.story.add(Thing(Type.UNIT, invented=True))]
    act.targets[0].owner = act.targets[0].owner or player


@phrase(Role.CLAUSE, r"PLAYER empower (?P<card>[uglxh]\d+)")
def empower(t: Teller, card: str, who: str = "") -> None:
    thing = t.thing(card, "ugl", owner=t.who(who))
    if not thing.face or "Empower" not in cues.keywords(thing.face):
        raise Unclear("it doesn't say what empowers that")
    t.act(Verb.EMPOWER, [thing], t.player)


# Aiming a card that is already being played


@phrase(Role.DETAIL, "(?:twice|both times)")
def twice(t: Teller) -> None:
    act = _current(t)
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
        _told(t)
    t.last.asked |= t.mood is Mood.CAN
    t.last.targets.append(_aim(t, t.last, unit))


@phrase(Role.CLAUSE, "PLAYER target OBJECT")
def then_targets(t: Teller, target: str, who: str = "") -> None:
    if t.mood is Mood.DOES or not t.last or t.last.targets or t.who(who) != (t.last.player or t.player):
        raise Unclear("it is unclear what is aimed")
    t.last.asked |= t.mood is Mood.CAN
    t.last_at = t.now
    _aim(t, t.last, target)


@phrase(Role.DETAIL, "if (?:nothing give|x\\d+ doesn't have|x\\d+ have no) {x\\d+} ganking", "without ganking")
def without_ganking(t: Teller) -> None:
    act = _current(t)
    for thing in (*act.things, *act.targets):
        if thing.keywords or thing.face and thing.type is Type.UNIT and "Ganking" in cues.text(thing.face):
            raise Misfit
