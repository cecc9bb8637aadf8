"""The phrases that ask what triggers, and what becomes of a unit or a spell."""

import re

from judge.asking import cues, needs
from judge.asking.forms import KEYWORDS
from judge.asking.grammar import Role, phrase
from judge.asking.story import Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.asking.subjects import FROM, agent_of, ask, player_of, reach, the_deed
from judge.asking.teller import PLAYERS, Mood, Teller
from judge.engine.objects import Type

_SO = "ready|exhausted|stunned|buffed|empowered|mighty"
_EVENTS = "move|kill|die|death|target|discard|draw|damage|conquer|attack|attacking|banish|recycle|buff"

# Triggers


@phrase(
    Role.CLAUSE,
    r"(?P<card>[uglbtxh]\d+) trigger {(?P<twice>twice)} {(?:off|from|off of|on|for|with) (?P<agent>[sux]\d+|that)}",
)
@phrase(Role.CLAUSE, r"AGENT trigger (?P<card>[uglbtxh]\d+) {(?P<twice>twice)}")
@phrase(Role.CLAUSE, r"(?P<card>t\d+) (?P<fully>happen|resolve|work|use|apply) {(?P<twice>twice)}")
@phrase(Role.CLAUSE, r"PLAYER (?P<fully>get) (?P<card>t\d+) {(?P<twice>twice)} " + FROM)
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
        agent_of(t, agent) if agent and t.words.find(f"{agent} ", t.start) < t.words.find(f"{card} ", t.start) else None
    )
    thing = t.thing(card, "uglb", besides=cause if cause and cause.type is Type.SPELL else None)
    cause = cause or agent_of(t, agent)
    source = thing.source or thing
    if cause and cause is source:
        cause = None
    if source.face and not needs.triggers(source.face) and "count as a move for" in t.words and agent:
        return counts_as(t, agent, "move", card)
    if not source.face or not source.named and not needs.triggers(source.face):
        raise Unclear("that has no trigger")
    if not needs.triggers(source.face, thing.kind):
        if "saves" in cues.cues(source.face) and not twice:
            return ask(t, Claim("replaces", source))
        raise Misfit if t.noun(card).letter in "xh" or ", " in source.face.name else Unclear("that has no trigger")
    if fully and not thing.source and len(cues.abilities(source.face)) > 1:
        raise Unclear("it has several abilities")
    if cause and cause.type in (Type.UNIT, Type.GEAR, Type.LEGEND) and not t.story.involved(cause):
        if not cause.face or cause.face.token or needs.triggers(cause.face):
            raise Unclear("it doesn't say what that card does")
        t.used(cause)
    player = player_of(t, who) if who else ""
    return ask(t, Claim("triggers", source, cause, player, 2 if twice else None, thing.kind))


@phrase(Role.DETAIL, r"(?:trigger|count for) (?P<card>[uglbtxh]\d+) {(?P<twice>twice)}")
def deed_triggers(t: Teller, card: str, twice: str = "") -> None:
    triggers(t, card, the_deed(t), twice)


@phrase(Role.CLAUSE, rf"AGENT (?:count as|be) {{a}} {{ing}} (?P<event>{_EVENTS}) {{(?P<unit>[uxh]\d+)}}")
@phrase(Role.CLAUSE, r"(?P<agent>s\d+) (?P<event>target) {(?P<unit>[uxh]\d+)}")
def counts_as(t: Teller, agent: str, event: str, unit: str = "") -> None:
    cause = agent_of(t, agent)
    if (
        agent in ("that", "this")
        and not cause
        and len(t.story.acts) == 1
        and event in ("attack", "attacking", "conquer")
    ):
        return ask(t, Claim("happens", word=event))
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
        reach(t, cause, subject)
    return ask(t, Claim("counts as", subject, cause.source or cause, word=event))


@phrase(Role.DETAIL, rf"count as {{a}} {{ing}} (?P<event>{_EVENTS}) {{(?P<unit>[uxh]\d+)}}")
def deed_counts_as(t: Teller, event: str, unit: str = "") -> None:
    counts_as(t, the_deed(t), event, unit)


@phrase(
    Role.CLAUSE,
    r"AGENT {count as (?:ing play x\d+|ing play c\d+|c\d+)} (?:for|count for|count towards|count "
    r"toward|trigger|use|enable|turn on) legion",
)
@phrase(Role.CLAUSE, "legion (?:trigger|work|use|apply|count|be active|be on)", "WHO (?:get|have) legion")
@phrase(Role.DETAIL, "(?P<deed>count for|count towards|count toward|trigger|use|enable|turn on) legion")
def legion(t: Teller, agent: str = "", deed: str = "", who: str = "") -> None:
    cause = agent_of(t, the_deed(t) if deed else agent)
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
    ask(t, Claim("legion", probe))


# What becomes of a unit


@phrase(
    Role.CLAUSE, r"UNIT (?P<verb>die|be die|get kill|be kill|survive|stay alive) {(?:to|from|by)} {(?P<agent>[st]\d+)}"
)
@phrase(Role.CLAUSE, "AGENT (?P<verb>kill) UNIT")
def dies(t: Teller, unit: str, verb: str, agent: str = "") -> None:
    cause = agent_of(t, agent, "su")
    subject = t.thing(unit, "u", besides=cause)
    if cause and cause.type is Type.UNIT:
        if not t.story.march or len(t.story.acts) > 1:
            raise Unclear("it doesn't say how one unit kills the other")
        cause = None
    reach(t, cause, subject)
    ask(t, Claim("dies", subject, cause, wanted=verb not in ("survive", "stay alive")))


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
    cause = agent_of(t, agent, "sut")
    subject = t.thing(unit, "u", besides=cause) if unit else None
    if not cause and not subject or cause and cause.type not in (Type.SPELL, Type.ABILITY, Type.UNIT):
        raise Unclear("it is unclear what deals the damage")
    if subject:
        reach(t, cause, subject)
    ask(t, Claim("damaged", subject, cause, amount=int(number) if number else None))


@phrase(
    Role.CLAUSE,
    r"(?P<agent>[stx]\d+) (?:hit|affect|work on|work against) (?P<unit>[ugxh]\d+)",
    r"UNIT be affect by (?P<agent>[st]\d+)",
)
def affected(t: Teller, agent: str, unit: str) -> None:
    cause = agent_of(t, agent)
    subject = t.thing(unit, "u")
    if agent[0] == "t" and (share := t.noun(agent).traits[0]).isdigit():
        return _splashed(t, cause, subject, int(share))
    reach(t, cause, subject)
    if cause and (act := t.story.act_of(cause, Verb.PLAY)) and act.implied and len(t.story.acts) == 1:
        act.asked = True
    return ask(t, Claim("affected", subject, cause))


def _splashed(t: Teller, cause: Thing | None, subject: Thing, amount: int) -> None:
    """As in "Crescent Strike's 1": the part of a spell that hits whatever is there."""
    if not cause or not cause.face or f"deal {amount} to each" not in cues.text(cause.face):
        raise Unclear("it is unclear which part of that card is meant")
    subject.spared, subject.place = True, subject.place or Place.FIELD
    subject.tie = subject.tie or (cause, False)
    if subject.beside:
        subject.beside.tie = subject.beside.tie or (cause, False)
    ask(t, Claim("damaged", subject, cause, amount=amount))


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
        reach(t, danger, subject)
        holder = danger.source or danger
        holder.tie = holder.tie or (subject, False)
    saver = agent_of(t, agent, "sg")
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
            reach(t, saver, subject)
    if not any(saver not in each.things for each in t.story.acts):
        t.dies(subject).order -= 1
    t.claim(Claim("saves", subject, saver))


@phrase(Role.CLAUSE, r"AGENT (?:stop|dodge) (?P<victim>[stx]\d+)", r"(?P<agent>that) shut (?P<victim>x\d+) off")
@phrase(Role.CLAUSE, r"(?P<agent>s\d+) (?:counter|work on|work against|hit) (?P<victim>[stx]\d+)")
def stops(t: Teller, agent: str, victim: str) -> None:
    cause = agent_of(t, agent)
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
    return ask(t, Claim("stops", thing, cause))


def _stops_deathknell(t: Teller, saver: Thing, unit: Thing) -> None:
    if t.story.acts or not saver.face:
        raise Unclear("it is unclear how that is saved")
    saver.tie = (unit, True)
    if "Equipment" in saver.face.tags:
        t.wear(unit, saver)
    t.dies(unit)
    ask(t, Claim("triggers", unit, word="deathknell", wanted=False))


@phrase(Role.CLAUSE, r"(?P<card>[sx]\d+) (?P<verb>resolve|work|happen|fizzle|get counter|be counter)")
def resolves(t: Teller, card: str, verb: str) -> None:
    thing = t.thing(card, "s")
    if t.mood is not Mood.DOES or len({t.used(thing), *t.story.acts}) < 2 and verb != "fizzle":
        raise Unclear("nothing is said to stand in its way")
    ask(t, Claim("countered" if "counter" in verb else "fizzles" if verb == "fizzle" else "resolves", thing, word=verb))


@phrase(Role.CLAUSE, r"UNIT (?:be|be at|have|go to|become|end at|stay at|play to) NUMBER {might}")
def might(t: Teller, unit: str, number: str) -> None:
    ask(t, Claim("might", t.thing(unit, "u"), amount=int(number)))


@phrase(Role.CLAUSE, r"UNIT (?P<verb>get|keep|have|lose|be) {(?:the|its|a)} (?P<number>[+-]\d+) {might} " + FROM)
def gains(t: Teller, unit: str, verb: str, number: str, agent: str = "") -> None:
    cause, subject = agent_of(t, agent), t.thing(unit, "u")
    if cause and (cause.type is not Type.SPELL or not subject.face or not needs.triggers(subject.face)):
        raise Unclear("it is unclear how that gives Might")
    if cause:
        cause.tie = cause.tie or (subject, True)
    ask(t, Claim("gains", t.thing(unit, "u"), amount=int(number), wanted=verb != "lose"))


@phrase(
    Role.CLAUSE,
    rf"(?P<unit>[ugxh]\d+) (?P<verb>be|stay|get|become|enter) (?P<state>{_SO})",
    "UNIT (?P<state>ready|exhaust)",
)
@phrase(Role.CLAUSE, "UNIT (?P<verb>keep|lose|get) (?:the|its|her|a) (?P<state>buff)")
@phrase(Role.CLAUSE, r"(?P<agent>s\d+|that) (?P<state>ready|exhaust|stun) UNIT")
def state(t: Teller, unit: str, state: str, verb: str = "", agent: str = "") -> None:
    cause = agent_of(t, agent)
    subject = t.thing(unit, "ug")
    if agent and not cause:
        raise Unclear("it is unclear what would do that")
    state = {"buff": "buffed", "exhaust": "exhausted", "stun": "stunned"}.get(state, state)
    reach(t, cause, subject)
    if verb == "enter":
        if not t.story.acts:
            t.act(Verb.PLAY, [subject], before=True)
        return ask(t, Claim("enters", subject, word=state))
    if verb in ("keep", "lose", "stay") and not any(
        each.face and state[:4] in cues.text(each.face) for each in t.story.things
    ):
        subject.states.add(state)
    elif verb in ("keep", "lose", "stay") and state not in subject.states:
        raise Unclear("it is unclear how it came to be so")
    if verb in ("", "get", "become"):
        subject.states |= {"exhausted"} if state == "ready" and "ready" not in subject.states else set()
        return ask(t, Claim("becomes", subject, cause, word=state))
    return ask(t, Claim("state", subject, word=state, wanted=verb != "lose"))


@phrase(
    Role.CLAUSE,
    "UNIT (?P<verb>heal|get heal|be heal|keep the damage|keep its damage)",
    "the damage (?P<verb>stay|heal|go away|reset)",
)
def heals(t: Teller, verb: str, unit: str = "") -> None:
    units = [thing for thing in t.story.things if thing.type is Type.UNIT]
    if not unit and len(units) != 1:
        raise Unclear("it is unclear whose damage that is")
    ask(t, Claim("heals", t.thing(unit, "u") if unit else units[0], wanted=verb.split()[0] not in ("keep", "stay")))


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
    ask(t, Claim("at", t.thing(card, "usg"), word=where))


@phrase(Role.CLAUSE, r"(?P<card>[uxh]\d+|i|they) (?:be|count as|become) (?P<role>attacking|defending|u\d+)")
def role(t: Teller, card: str, role: str) -> None:
    word = {"attacking": "attacker", "defending": "defender"}.get(role) or t.noun(role).head
    if word not in ("attacker", "defender") or role[0] == "u" and t.noun(role).traits:
        raise Unclear("that is no role")
    ask(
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
        reach(t, t.story.things[0], units[0])
    if not units and not t.story.things and (march := t.story.march) and (march.player or t.story.holder):
        units = [t.story.add(Thing(Type.UNIT, owner=march.player or t.story.holder or "", order=t.now))]
        units[0].states.add("attacking" if march.player else "defending")
    if not having and len(units) == 1 and not units[0].face:
        t.describe(units[0], keyword)
    if len(having or units) != 1:
        raise Unclear(f"it is unclear whose {name} that is")
    ask(t, Claim("keyword counts", (having or units)[0], word=name))


@phrase(Role.CLAUSE, "UNIT take combat damage")
def combat_damage(t: Teller, unit: str) -> None:
    if not t.story.march:
        t.fight()
    thing = t.thing(unit, "u")
    if not {"attacking", "defending"} & thing.states and not t.story.act_of(thing, Verb.MOVE):
        thing.states.add(t.picks.one("its role", ("attacking", "defending")))
    t.story.over = True
    ask(t, Claim("takes in combat", thing))
