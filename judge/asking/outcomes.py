"""The phrases that ask how a story turns out."""

import re

from judge.asking import cues, needs
from judge.asking.forms import KEYWORDS
from judge.asking.grammar import Role, phrase
from judge.asking.story import Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.asking.teller import PLAYERS, Mood, Teller
from judge.engine.objects import Type

_SO = "ready|exhausted|stunned|buffed|empowered|mighty"
_EVENTS = "move|kill|die|death|target|discard|draw|damage|conquer|attack|attacking|banish|recycle|buff"
_FROM = r"{(?:off|from|off of|for) (?P<agent>[usglbtx]\d+)}"


def _ask(t: Teller, claim: Claim) -> None:
    if t.gerund:
        t.gerund, t.mood = False, Mood.DOES
    if t.mood is Mood.TOLD:
        raise Unclear("that is told, not asked")
    t.story.claims.append(claim)


def _agent(t: Teller, word: str, letters: str = "s", cause: bool = True) -> Thing | None:
    """What does the thing asked about. "That" is the last deed. With `cause`, it is seen to be played or set off."""
    if not word:
        return None
    if word in ("that", "this"):
        acts = sorted((act for act in t.story.acts if not act.asked), key=lambda act: act.order)
        if not acts:
            raise Unclear('"that" is nothing told')
        return acts[-1].things[0] if acts[-1].verb in (Verb.PLAY, Verb.ACTIVATE) else None
    thing = t.thing(word, letters)
    if thing.type is Type.SPELL or thing.source and cause:
        act = t.used(thing)
        act.asked |= t.mood is Mood.CAN and act.implied and not thing.source
    return thing


def _reach(t: Teller, agent: Thing | None, target: Thing) -> None:
    """A spell that is asked about together with a unit is aimed at it, unless it has been aimed already."""
    act = t.story.act_of(agent, Verb.PLAY, Verb.ACTIVATE) if agent else None
    if act and agent and (agent.type is Type.SPELL or act.verb is Verb.ACTIVATE) and not act.targets:
        t.aim(act, target)


def _player(t: Teller, who: str) -> str:
    if who[:1] == "h" and not t.he_plays:
        raise Unclear('"he" could be a player or a unit')
    return t.who(who)


def _deed(t: Teller) -> str:
    if not t.gerund:
        raise Unclear("the question has no subject")
    return "that"


# Triggers


@phrase(
    Role.CLAUSE,
    r"(?P<card>[uglbtxh]\d+) trigger {(?P<twice>twice)} {(?:off|from|off of|on|for|with) (?P<agent>[sux]\d+|that)}",
)
@phrase(Role.CLAUSE, r"AGENT trigger (?P<card>[uglbtxh]\d+) {(?P<twice>twice)}")
@phrase(Role.CLAUSE, r"(?P<card>t\d+) (?P<fully>happen|resolve|work|use|apply) {(?P<twice>twice)}")
@phrase(Role.CLAUSE, r"PLAYER (?P<fully>get) (?P<card>t\d+) {(?P<twice>twice)} " + _FROM)
@phrase(
    Role.CLAUSE,
    r"AGENT count as {a} {ing} (?:move|play|target|kill|die|death|attack|conquer) {x\d+} for (?P<card>[uglbt]\d+)",
)
@phrase(
    Role.CLAUSE,
    r"AGENT (?:recycle|move|kill|discard|draw|stun|buff) trigger (?P<card>[uglbtxh]\d+)",
    r"(?P<card>[uxh]\d+) get (?P<ability>t\d+)",
)
@phrase(
    Role.CLAUSE, r"AGENT count for (?P<card>[uglbt]\d+)", r"(?P<card>[uglb]\d+) (?P<fully>use|work) {(?P<twice>twice)}"
)
def triggers(
    t: Teller, card: str, agent: str = "", twice: str = "", fully: str = "", who: str = "", ability: str = ""
) -> None:
    if ability:
        holder = t.thing(card, "u")
        if (t.thing(ability).source or holder) is not holder:
            raise Misfit
        card = ability
    cause = (
        _agent(t, agent) if agent and t.words.find(f"{agent} ", t.start) < t.words.find(f"{card} ", t.start) else None
    )
    thing = t.thing(card, "uglb", besides=cause if cause and cause.type is Type.SPELL else None)
    cause = cause or _agent(t, agent)
    source = thing.source or thing
    if cause and cause is source:
        cause = None
    if not source.face or not source.named and not needs.triggers(source.face):
        raise Unclear("that has no trigger")
    if not needs.triggers(source.face, thing.kind):
        if "saves" in cues.cues(source.face) and not twice:
            return _ask(t, Claim("replaces", source))
        raise Misfit if t.noun(card).letter in "xh" or ", " in source.face.name else Unclear("that has no trigger")
    if fully and not thing.source and len(cues.abilities(source.face)) > 1:
        raise Unclear("it has several abilities")
    if cause and cause.type in (Type.UNIT, Type.GEAR, Type.LEGEND) and not t.story.involved(cause):
        if not cause.face or cause.face.token or needs.triggers(cause.face):
            raise Unclear("it doesn't say what that card does")
        t.used(cause)
    player = _player(t, who) if who else ""
    return _ask(t, Claim("triggers", source, cause, player, 2 if twice else None, thing.kind))


@phrase(Role.DETAIL, r"(?:trigger|count for) (?P<card>[uglbtxh]\d+) {(?P<twice>twice)}")
def deed_triggers(t: Teller, card: str, twice: str = "") -> None:
    triggers(t, card, _deed(t), twice)


@phrase(Role.CLAUSE, rf"AGENT (?:count as|be) {{a}} {{ing}} (?P<event>{_EVENTS}) {{(?P<unit>[uxh]\d+)}}")
@phrase(Role.CLAUSE, r"(?P<agent>s\d+) (?P<event>target) {(?P<unit>[uxh]\d+)}")
def counts_as(t: Teller, agent: str, event: str, unit: str = "") -> None:
    cause = _agent(t, agent)
    if (
        agent in ("that", "this")
        and not cause
        and len(t.story.acts) == 1
        and event in ("attack", "attacking", "conquer")
    ):
        return _ask(t, Claim("happens", word=event))
    if (
        not cause
        or cause.type is Type.UNIT
        or cause.type is Type.GEAR
        and not t.story.involved(cause)
        and not t.story.acts
    ):
        raise Unclear("it is unclear what is meant to count")
    subject = t.thing(unit, "u") if unit else None
    if subject:
        _reach(t, cause, subject)
    return _ask(t, Claim("counts as", subject, cause.source or cause, word=event))


@phrase(Role.DETAIL, rf"count as {{a}} {{ing}} (?P<event>{_EVENTS}) {{(?P<unit>[uxh]\d+)}}")
def deed_counts_as(t: Teller, event: str, unit: str = "") -> None:
    counts_as(t, _deed(t), event, unit)


@phrase(
    Role.CLAUSE,
    r"AGENT {count as (?:ing play x\d+|ing play c\d+|c\d+)} (?:for|count for|count towards|count "
    r"toward|trigger|use|enable|turn on) legion",
)
@phrase(Role.CLAUSE, "legion (?:trigger|work|use|apply|count|be active|be on)", "WHO (?:get|have) legion")
@phrase(Role.DETAIL, "(?P<deed>count for|count towards|count toward|trigger|use|enable|turn on) legion")
def legion(t: Teller, agent: str = "", deed: str = "", who: str = "") -> None:
    cause = _agent(t, _deed(t) if deed else agent)
    if cause and not t.story.involved(cause):
        if cause.face and (cause.face.token or needs.activated(cause.face)):
            raise Unclear("it doesn't say how that is used")
        t.used(cause)
    first = min(t.story.acts, key=lambda act: act.order, default=None)
    if (
        not first
        or not first.things
        or any(each.named and each.face and "another card" in cues.text(each.face) for each in t.story.things)
    ):
        raise Unclear("it is unclear whose Legion that is")
    probe = t.invent("legion", t.who(who) if who else "")
    probe.tie = (first.things[0], True)
    act = t.act(Verb.PLAY, [probe], before=True)
    act.order, act.timing = act.order + 5_000, Timing.LATER
    _ask(t, Claim("legion", probe))


# What becomes of a unit


@phrase(
    Role.CLAUSE, r"UNIT (?P<verb>die|be die|get kill|be kill|survive|stay alive) {(?:to|from|by)} {(?P<agent>[st]\d+)}"
)
@phrase(Role.CLAUSE, "AGENT (?P<verb>kill) UNIT")
def dies(t: Teller, unit: str, verb: str, agent: str = "") -> None:
    cause = _agent(t, agent, "su")
    subject = t.thing(unit, "u", besides=cause)
    if cause and cause.type is Type.UNIT:
        if not t.story.march or len(t.story.acts) > 1:
            raise Unclear("it doesn't say how one unit kills the other")
        cause = None
    _reach(t, cause, subject)
    _ask(t, Claim("dies", subject, cause, wanted=verb not in ("survive", "stay alive")))


@phrase(
    Role.CLAUSE,
    r"UNIT take {the} {NUMBER} damage {from (?P<agent>[st]\d+)}",
    r"UNIT (?:get|be) (?:hit|damaged) {by (?P<agent>[st]\d+)}",
)
@phrase(
    Role.CLAUSE,
    r"AGENT (?:deal|does) {(?:the|its)} {NUMBER} damage {to UNIT}",
    r"AGENT deal NUMBER {to UNIT}",
    "AGENT damage UNIT",
)
def damaged(t: Teller, unit: str = "", agent: str = "", number: str = "") -> None:
    cause = _agent(t, agent, "sut")
    subject = t.thing(unit, "u", besides=cause) if unit else None
    if not cause and not subject or cause and cause.type not in (Type.SPELL, Type.ABILITY, Type.UNIT):
        raise Unclear("it is unclear what deals the damage")
    if subject:
        _reach(t, cause, subject)
    _ask(t, Claim("damaged", subject, cause, amount=int(number) if number else None))


@phrase(
    Role.CLAUSE,
    r"(?P<agent>[stx]\d+) (?:hit|affect|work on|work against) (?P<unit>[ugxh]\d+)",
    r"UNIT be affect by (?P<agent>[st]\d+)",
)
def affected(t: Teller, agent: str, unit: str) -> None:
    cause = _agent(t, agent)
    subject = t.thing(unit, "u")
    _reach(t, cause, subject)
    if cause and (act := t.story.act_of(cause, Verb.PLAY)) and act.implied and len(t.story.acts) == 1:
        act.asked = True
    _ask(t, Claim("affected", subject, cause))


@phrase(Role.CLAUSE, r"(?P<agent>[sglx]\d+|that) save UNIT {from (?P<threat>[st]\d+)}")
@phrase(Role.CLAUSE, r"PLAYER save UNIT {from (?P<threat>[st]\d+)} with (?P<agent>[sgl]\d+)")
@phrase(
    Role.CLAUSE,
    r"PLAYER (?:use|play|(?P<flip>flip)) (?P<agent>[sgl]\d+) {in response} to save UNIT {from (?P<threat>[st]\d+)}",
)
def saves(t: Teller, agent: str, unit: str, threat: str = "", who: str = "", flip: str = "") -> None:
    subject = t.thing(unit, "u", owner=t.who(who) if who else "")
    danger = t.thing(threat) if threat else None
    if danger:
        t.used(danger).order -= 0.2
        _reach(t, danger, subject)
        holder = danger.source or danger
        holder.tie = holder.tie or (subject, False)
    saver = _agent(t, agent, "sg")
    if not saver or saver is danger:
        raise Misfit
    saver.tie = saver.tie or (subject, True)
    if flip:
        saver.states.add("facedown")
        t.used(saver).asked = t.mood is Mood.CAN
    if saver.face and "Equipment" in saver.face.tags and not saver.wearer:
        t.wear(subject, saver)
    if act := t.story.act_of(saver, Verb.PLAY):
        act.timing = act.timing or (Timing.RESPONSE if act.implied else None)
        if saver.type is Type.SPELL and saver.face and "counter" not in cues.cues(saver.face):
            _reach(t, saver, subject)
    if not any(saver not in each.things for each in t.story.acts):
        t.dies(subject).order -= 1
    t.claim(Claim("saves", subject, saver))


@phrase(Role.CLAUSE, r"AGENT (?:stop|dodge) (?P<victim>[stx]\d+)", r"(?P<agent>that) shut (?P<victim>x\d+) off")
@phrase(Role.CLAUSE, r"(?P<agent>s\d+) (?:counter|work on|work against|hit) (?P<victim>[stx]\d+)")
def stops(t: Teller, agent: str, victim: str) -> None:
    cause = _agent(t, agent)
    thing = t.thing(victim, "st", besides=cause)
    if cause and cause.face and "saves" in cues.cues(cause.face) and thing.source and thing.kind == "deathknell":
        return _stops_deathknell(t, cause, thing.source)
    if not cause or cause.source or cause.type is not Type.SPELL:
        raise Unclear("it is unclear what does the stopping")
    act = t.used(cause)
    if not re.search("stop|dodge|shut", t.words) and not (cause.face and "counter" in cues.cues(cause.face)):
        raise Unclear("that card counters nothing")
    if act.implied:
        t.responds_to(act, thing)
        if cause.face and "counter" in cues.cues(cause.face):
            t.aim(act, thing)
            act.asked = True
    t.used(thing)
    return _ask(t, Claim("stops", thing, cause))


def _stops_deathknell(t: Teller, saver: Thing, unit: Thing) -> None:
    if t.story.acts or not saver.face:
        raise Unclear("it is unclear how that is saved")
    saver.tie = (unit, True)
    if "Equipment" in saver.face.tags:
        t.wear(unit, saver)
    t.dies(unit)
    _ask(t, Claim("triggers", unit, word="deathknell", wanted=False))


@phrase(Role.CLAUSE, r"(?P<card>[sx]\d+) (?P<verb>resolve|work|happen|fizzle|get counter|be counter)")
def resolves(t: Teller, card: str, verb: str) -> None:
    thing = t.thing(card, "s")
    if t.mood is not Mood.DOES or len({t.used(thing), *t.story.acts}) < 2 and verb != "fizzle":
        raise Unclear("nothing is said to stand in its way")
    _ask(
        t, Claim("countered" if "counter" in verb else "fizzles" if verb == "fizzle" else "resolves", thing, word=verb)
    )


@phrase(Role.CLAUSE, r"UNIT (?:be|be at|have|go to|become|end at|stay at|play to) NUMBER {might}")
def might(t: Teller, unit: str, number: str) -> None:
    _ask(t, Claim("might", t.thing(unit, "u"), amount=int(number)))


@phrase(Role.CLAUSE, r"UNIT (?P<verb>get|keep|have|lose) {(?:the|its|a)} (?P<number>[+-]\d+) {might}")
def gains(t: Teller, unit: str, verb: str, number: str) -> None:
    _ask(t, Claim("gains", t.thing(unit, "u"), amount=int(number), wanted=verb != "lose"))


@phrase(
    Role.CLAUSE,
    rf"(?P<unit>[ugxh]\d+) (?P<verb>be|stay|get|become|enter) (?P<state>{_SO})",
    "UNIT (?P<state>ready|exhaust)",
)
@phrase(Role.CLAUSE, "UNIT (?P<verb>keep|lose|get) (?:the|its|her|a) (?P<state>buff)")
@phrase(Role.CLAUSE, r"(?P<agent>s\d+) (?P<state>ready|exhaust|stun) UNIT")
def state(t: Teller, unit: str, state: str, verb: str = "", agent: str = "") -> None:
    cause = _agent(t, agent)
    subject = t.thing(unit, "ug")
    state = {"buff": "buffed", "exhaust": "exhausted", "stun": "stunned"}.get(state, state)
    _reach(t, cause, subject)
    if verb == "enter":
        if not t.story.acts:
            t.act(Verb.PLAY, [subject], before=True)
        return _ask(t, Claim("enters", subject, word=state))
    if verb in ("keep", "lose", "stay") and not any(
        each.face and state[:4] in cues.text(each.face) for each in t.story.things
    ):
        subject.states.add(state)
    elif verb in ("keep", "lose", "stay") and state not in subject.states:
        raise Unclear("it is unclear how it came to be so")
    if verb in ("", "get", "become"):
        subject.states |= {"exhausted"} if state == "ready" and "ready" not in subject.states else set()
        return _ask(t, Claim("becomes", subject, cause, word=state))
    return _ask(t, Claim("state", subject, word=state, wanted=verb != "lose"))


@phrase(
    Role.CLAUSE,
    "UNIT (?P<verb>heal|get heal|be heal|keep the damage|keep its damage)",
    "the damage (?P<verb>stay|heal|go away|reset)",
)
def heals(t: Teller, verb: str, unit: str = "") -> None:
    units = [thing for thing in t.story.things if thing.type is Type.UNIT]
    if not unit and len(units) != 1:
        raise Unclear("it is unclear whose damage that is")
    _ask(t, Claim("heals", t.thing(unit, "u") if unit else units[0], wanted=verb.split()[0] not in ("keep", "stay")))


@phrase(
    Role.CLAUSE,
    r"(?P<card>[usgxh]\d+) (?:go|return|go back|get move|be move|get return|be return|be recall|get recall) "
    r"(?:to|into|in) PLACE",
)
@phrase(Role.CLAUSE, r"(?P<card>[usgxh]\d+) (?:get|be) (?P<place>banish)")
def ends_up(t: Teller, card: str, place: str) -> None:
    where = place.split()[-1].removeprefix("@")
    if where not in ("base", "hand", "trash", "banish") or " " in place:
        raise Unclear("it is unclear where that is")
    _ask(t, Claim("at", t.thing(card, "usg"), word=where))


@phrase(Role.CLAUSE, r"(?P<card>[uxh]\d+|i|they) (?:be|count as|become) (?P<role>attacking|defending|u\d+)")
def role(t: Teller, card: str, role: str) -> None:
    word = {"attacking": "attacker", "defending": "defender"}.get(role) or t.noun(role).head
    if word not in ("attacker", "defender") or role[0] == "u" and t.noun(role).traits:
        raise Unclear("that is no role")
    _ask(
        t,
        Claim("role", player=t.who(card), word=word)
        if card in PLAYERS
        else Claim("role", t.thing(card, "u"), word=word),
    )


@phrase(Role.CLAUSE, r"{(?:its|the|her)} (?P<keyword>assault|shield) (?:apply|count|work|trigger|use|be active|help)")
@phrase(Role.CLAUSE, r"UNIT 's (?P<keyword>assault|shield) (?:apply|count|work|trigger|use|be active|help)")
@phrase(Role.CLAUSE, r"UNIT get {(?:its|the|her)} (?P<keyword>assault|shield) {bonus}")
def combat_keyword(t: Teller, keyword: str, unit: str = "") -> None:
    name = KEYWORDS[keyword]
    units = [t.thing(unit, "u")] if unit else [thing for thing in t.story.things if thing.type is Type.UNIT]
    having = [u for u in units if name in " ".join([*u.keywords, *(cues.keywords(u.face) if u.face else ())])]
    if not units and len(t.story.things) == len(t.story.acts) == 1:
        units = [t.story.add(Thing(Type.UNIT, order=t.now))]
        _reach(t, t.story.things[0], units[0])
    if not having and len(units) == 1 and not units[0].face:
        t.describe(units[0], keyword)
    if len(having or units) != 1:
        raise Unclear(f"it is unclear whose {name} that is")
    _ask(t, Claim("keyword counts", (having or units)[0], word=name))


# What a player gets and pays


@phrase(Role.CLAUSE, r"PLAYER {get to} draw {(?:NUMBER|(?P<one>c\d+))} {(?:cards|c\d+)} " + _FROM)
@phrase(
    Role.CLAUSE,
    r"PLAYER get (?:the draw|the cards|a draw) " + _FROM,
    r"(?P<agent>[sut]\d+) draw {(?P<who>i|they)} {NUMBER} {(?:cards|c\d+)}",
)
def draws(t: Teller, who: str = "", number: str = "", agent: str = "", one: str = "") -> None:
    cause = _agent(t, agent, cause=False)
    player = _player(t, who) if who or not cause else ""
    if not who and not cause and len({act.player for act in t.story.acts}) > 1:
        player = ""
    _ask(t, Claim("draws", agent=cause, player=player, amount=int(number) if number else None))


@phrase(
    Role.CLAUSE,
    r"PLAYER (?:get|score) (?:a|the|1|my) {(?P<extra>extra|bonus)} point {for (?:that|x\d+)}",
    "(?P<extra>extra) point",
    "a point",
)
@phrase(Role.CLAUSE, r"PLAYER score {(?:x\d+|@here)}", r"(?:i|that|x\d+) give WHO (?:a|the) point")
def scores(t: Teller, who: str = "", extra: str = "") -> None:
    _ask(t, Claim("scores", player=_player(t, who) if who or t.story.sided else "", amount=2 if extra else None))


@phrase(Role.CLAUSE, r"PLAYER conquer {(?P<place>x\d+|@here|b\d+)}", r"UNIT conquer {(?P<place>x\d+|@here|@open)}")
def conquers(t: Teller, who: str = "", unit: str = "", place: str = "") -> None:
    if t.mood is Mood.CAN and not t.story.acts and place == "@open":
        t.act(Verb.MOVE, [t.thing(unit, "u")] if unit else [], "" if unit else t.who(who)).to = t.place(place)
    elif place == "@open":
        raise Unclear("it is unclear which battlefield that is")
    if place[:1] == "b":
        t.place(place)
    _ask(t, Claim("conquers", t.thing(unit, "u")) if unit else Claim("conquers", player=_player(t, who)))


@phrase(Role.CLAUSE, "PLAYER win {(?P<what>the game|the combat|combat)}", "that be game")
def wins(t: Teller, who: str = "", what: str = "") -> None:
    if "combat" not in what and not t.story.points:
        raise Unclear("it doesn't give the score")
    _ask(t, Claim("wins combat" if "combat" in what else "wins", player=_player(t, who)))


@phrase(
    Role.CLAUSE,
    r"WHO (?P<verb>keep|lose) (?:control|control of (?:@here|@mine|x\d+)|@here|@mine)",
    r"WHO (?P<verb>control) (?:@here|x\d+)",
)
def controls(t: Teller, who: str, verb: str) -> None:
    if verb != "control":
        t.story.held_by(t.who(who))
    _ask(t, Claim("controls", player=t.who(who), wanted=verb != "lose"))


@phrase(Role.CLAUSE, r"PLAYER (?P<what>channel) {(?:a|the|1)} {rune}", "PLAYER get {(?:a|the)} (?P<what>rune|xp)")
def resources(t: Teller, what: str, who: str = "") -> None:
    _ask(t, Claim("gets", player=_player(t, who), word="xp" if what == "xp" else "rune"))


@phrase(
    Role.CLAUSE,
    r"PLAYER (?:get|make) (?P<token>[ug]\d+)",
    r"(?P<agent>[usglbxh]\d+) (?:make|give i) (?P<token>[ug]\d+)",
)
def tokens(t: Teller, token: str, who: str = "", agent: str = "") -> None:
    noun = t.noun(token)
    if noun.traits or noun.where or not (noun.face.token if noun.face else noun.head == "token"):
        raise Unclear("that is no token")
    cause = _agent(t, agent, "usgl")
    _ask(
        t,
        Claim("makes", agent=cause, player="" if agent else _player(t, who), word=noun.face.name if noun.face else ""),
    )


@phrase(
    Role.CLAUSE,
    r"PLAYER {have to} pay {for} {the} {extra} {for} deflect {(?:cost|tax)} {(?P<twice>twice)} "
    r"{(?:for|on|with) (?P<agent>[stx]\d+)} {on (?P<on>u\d+)}",
)
@phrase(
    Role.CLAUSE,
    r"deflect (?:apply|work|trigger|count|matter|tax) {(?P<twice>twice)} {(?:to|on|against|for)} {(?P<agent>[stx]\d+)}",
)
@phrase(Role.CLAUSE, r"(?P<agent>[stx]\d+) (?:trigger|have to pay|pay) {for} deflect")
@phrase(Role.CLAUSE, r"(?P<agent>[stx]\d+) (?P<evades>dodge) deflect")
def deflect(t: Teller, who: str = "", agent: str = "", twice: str = "", on: str = "", evades: str = "") -> None:
    cause = _agent(t, agent)
    if cause and on:
        _reach(t, cause, t.thing(on, "u"))
    if not cause:
        acts = [act for act in t.story.acts if act.verb in (Verb.PLAY, Verb.ACTIVATE)]
        cause = acts[0].things[0] if len(acts) == 1 else None
    if not cause:
        raise Unclear("it is unclear what Deflect would tax")
    holder = cause.source or cause
    t.own(holder, t.who(who) if who else "")
    units = [thing for thing in t.story.things if thing.type is Type.UNIT and thing is not holder]
    unit = units[0] if units else t.story.add(Thing(Type.UNIT, order=t.now))
    if len(units) > 1 or unit.face and "Deflect" not in cues.keywords(unit.face) and not unit.keywords:
        raise Unclear("it is unclear whose Deflect that is")
    t.describe(unit, "deflect")
    unit.tie = unit.tie or (holder, False)
    if cause.source and cause.kind != "play":
        unit.place = unit.place or Place.HERE
    _reach(t, cause, unit)
    _ask(t, Claim("pays deflect", unit, holder, amount=2 if twice else None, wanted=not evades))


@phrase(Role.CLAUSE, r"(?P<card>[usgx]\d+) {on UNIT} (?:cost NUMBER|be free) {energy}")
def costs(t: Teller, card: str, unit: str = "", number: str = "") -> None:
    thing = t.thing(card, "usg")
    act = t.story.act_of(thing, Verb.PLAY) or t.act(Verb.PLAY, [thing], before=True)
    act.timing = act.timing or (Timing.DURING if t.story.march and thing.type is Type.SPELL else None)
    if unit:
        t.aim(act, t.thing(unit, "u"))
    _ask(t, Claim("costs", thing, amount=int(number) if number else None))


@phrase(Role.CLAUSE, r"(?P<agent>[uglbt]\d+) (?P<verb>reduce) {the cost of} (?P<card>[usg]\d+) {'s cost}")
@phrase(
    Role.CLAUSE,
    r"(?P<agent>[uglbt]\d+) (?P<verb>increase|add to|add damage to|apply to|work with|work on|affect) "
    r"{the damage of} (?P<card>s\d+) {'s damage}",
)
@phrase(Role.CLAUSE, r"(?P<card>s\d+) get {the} bonus damage from (?P<agent>[uglb]\d+)")
def modifies(t: Teller, agent: str, card: str, verb: str = "increase") -> None:
    thing, played = t.thing(agent), t.thing(card)
    source = thing.source or thing
    text = cues.text(source.face) if source.face else ""
    what = "damage" if "Bonus Damage" in text else "cost" if "costs" in text else ""
    if (
        not what
        or verb == "reduce"
        and what != "cost"
        or verb in ("increase", "add to", "add damage to")
        and what != "damage"
    ):
        raise Unclear("it is unclear what that would change")
    if source.face and needs.activated(source.face):
        t.used(source).order -= 0.2
    if not t.story.act_of(played, Verb.PLAY):
        t.act(Verb.PLAY, [played], before=True)
    if source.type is not Type.BATTLEFIELD and "enemy" not in text:
        source.tie = source.tie or (played, True)
    _ask(t, Claim(f"changes {what}", played, source))


@phrase(
    Role.CLAUSE,
    "AGENT start {a} (?P<what>showdown|combat)",
    "be a (?P<what>showdown|combat)",
    "a (?P<what>showdown|combat) (?:start|happen)",
)
@phrase(Role.DETAIL, "(?P<deed>start) {a} (?P<what>showdown|combat)")
def starts(t: Teller, what: str, agent: str = "", deed: str = "") -> None:
    _agent(t, _deed(t) if deed else agent)
    if len(t.story.acts) != 1:
        raise Unclear("it is unclear which deed is meant")
    _ask(t, Claim("happens", word=what))


@phrase(Role.CLAUSE, r"{(?:that|this|x\d+)} {be} (?:legal|allowed|possible)", r"WHO does (?:that|this)")
def allowed(t: Teller, who: str = "") -> None:
    if t.mood is Mood.TOLD or not t.last or who and t.who(who) != t.last.player:
        raise Unclear("there is no deed to allow")
    t.last.asked = t.story.possibility = True


# Shorthand at the end of a story: "still bounced?", "dead?"


@phrase(Role.CLAUSE, "(?P<verb>die|survive|bounce|get bounce)", "UNIT (?:get|be) (?P<verb>bounce)")
def fate(t: Teller, verb: str, unit: str = "") -> None:
    units = [t.thing(unit, "u")] if unit else [thing for thing in t.story.things if thing.type is Type.UNIT]
    if len(units) != 1:
        raise Unclear("it is unclear which unit is meant")
    _ask(t, Claim("bounced" if "bounce" in verb else "dies", units[0], wanted=verb != "survive"))


@phrase(Role.CLAUSE, r"(?P<agent>s\d+) heal UNIT")
def spell_heals(t: Teller, agent: str, unit: str) -> None:
    cause, subject = _agent(t, agent), t.thing(unit, "u")
    if len(t.story.acts) > 1:
        raise Unclear("something else may heal it")
    subject.states.add("damaged")
    _reach(t, cause, subject)
    _ask(t, Claim("heals", subject, cause))


@phrase(Role.CLAUSE, r"(?:that|x\d+) work")
def works(t: Teller) -> None:
    """Of a single deed: it is legal, and does what its card says."""
    if (
        t.mood is not Mood.DOES
        or len(t.story.acts) != 1
        or not t.last
        or not t.last.targets
        or t.last.things[0].type is not Type.SPELL
    ):
        raise Unclear("it is unclear what would count as working")
    t.last.asked = True
    _ask(t, Claim("affected", t.last.targets[0], t.last.things[0]))


@phrase(Role.CLAUSE, "PLAYER (?P<what>discard)")
def discards(t: Teller, what: str, who: str = "") -> None:
    _ask(t, Claim("gets", player=_player(t, who), word=what))
