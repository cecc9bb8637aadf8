"""The phrases that ask what a player gets and pays, and the shorthand that may end a story."""

import re

from judge.asking import cues, needs
from judge.asking.grammar import Role, phrase
from judge.asking.story import Claim, Place, Thing, Timing, Unclear, Verb
from judge.asking.subjects import FROM, agent_of, ask, player_of, reach, the_deed
from judge.asking.teller import Mood, Teller
from judge.engine.objects import Type

# What a player gets and pays


@phrase(Role.CLAUSE, r"PLAYER {get to} draw {(?:NUMBER|(?P<one>c\d+))} {(?:cards|c\d+)} " + FROM)
@phrase(
    Role.CLAUSE,
    r"PLAYER get (?:the draw|the cards|a draw) " + FROM,
    r"(?P<agent>[sut]\d+) draw {(?P<who>i|they)} {NUMBER} {(?:cards|c\d+)}",
)
def draws(t: Teller, who: str = "", number: str = "", agent: str = "", one: str = "") -> None:
    cause = agent_of(t, agent, cause=False)
    player = player_of(t, who) if who or not cause else ""
    if not who and not cause and len({act.player for act in t.story.acts}) > 1:
        player = ""
    ask(t, Claim("draws", agent=cause, player=player, amount=int(number) if number else None))


@phrase(
    Role.CLAUSE,
    r"PLAYER (?:get|score) (?:a|the|1|my) {(?P<extra>extra|bonus)} point {for (?:that|x\d+)}",
    "(?P<extra>extra) point",
    "a point",
)
@phrase(Role.CLAUSE, r"PLAYER score {(?:x\d+|@here)}", r"(?:i|that|x\d+) give WHO (?:a|the) point")
def scores(t: Teller, who: str = "", extra: str = "") -> None:
    ask(t, Claim("scores", player=player_of(t, who) if who or t.story.sided else "", amount=2 if extra else None))


@phrase(Role.CLAUSE, r"PLAYER conquer {(?P<place>x\d+|@here|b\d+)}", r"UNIT conquer {(?P<place>x\d+|@here|@open)}")
def conquers(t: Teller, who: str = "", unit: str = "", place: str = "") -> None:
    if t.mood is Mood.CAN and not t.story.acts and place == "@open":
        t.act(Verb.MOVE, [t.thing(unit, "u")] if unit else [], "" if unit else t.who(who)).to = t.place(place)
    elif place == "@open":
        raise Unclear("it is unclear which battlefield that is")
    if place[:1] == "b":
        t.place(place)
    ask(t, Claim("conquers", t.thing(unit, "u")) if unit else Claim("conquers", player=player_of(t, who)))


@phrase(Role.CLAUSE, "PLAYER win {(?P<what>the game|the combat|combat)}", "that be game")
def wins(t: Teller, who: str = "", what: str = "") -> None:
    if "combat" not in what and not t.story.points:
        raise Unclear("it doesn't give the score")
    ask(t, Claim("wins combat" if "combat" in what else "wins", player=player_of(t, who)))


@phrase(
    Role.CLAUSE,
    r"WHO (?P<verb>keep|lose) (?:control|control of (?:@here|@mine|x\d+)|@here|@mine)",
    r"WHO (?P<verb>control) (?:@here|x\d+)",
)
def controls(t: Teller, who: str, verb: str) -> None:
    aimed = any(target.type is Type.UNIT for act in t.story.acts for target in act.targets)
    if aimed and re.match(r"\w+ (\w+ control of|control) x", t.words[t.start :]):
        raise Unclear('"it" could be the unit or the battlefield')
    if verb != "control":
        t.story.held_by(t.who(who))
    ask(t, Claim("controls", player=t.who(who), wanted=verb != "lose"))


@phrase(Role.CLAUSE, r"PLAYER (?P<what>channel) {(?:a|the|NUMBER)} {rune}", "PLAYER get {(?:a|the)} (?P<what>rune|xp)")
def resources(t: Teller, what: str, who: str = "", number: str = "") -> None:
    if number not in ("", "1"):
        ask(t, Claim("channels", player=player_of(t, who), amount=int(number)))
        return
    ask(t, Claim("gets", player=player_of(t, who), word="xp" if what == "xp" else "rune"))


@phrase(
    Role.CLAUSE,
    r"PLAYER (?:get|make) (?P<token>[ug]\d+)",
    r"(?P<agent>[usglbxh]\d+) (?:make|give i) (?P<token>[ug]\d+)",
)
def tokens(t: Teller, token: str, who: str = "", agent: str = "") -> None:
    noun = t.noun(token)
    if noun.traits or noun.where or not (noun.face.token if noun.face else noun.head == "token"):
        raise Unclear("that is no token")
    cause = agent_of(t, agent, "usgl")
    ask(
        t,
        Claim(
            "makes", agent=cause, player="" if agent else player_of(t, who), word=noun.face.name if noun.face else ""
        ),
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
    cause = agent_of(t, agent)
    if cause and on:
        reach(t, cause, t.thing(on, "u"))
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
    reach(t, cause, unit)
    ask(t, Claim("pays deflect", unit, holder, amount=2 if twice else None, wanted=not evades))


@phrase(Role.CLAUSE, r"(?P<card>[usgx]\d+) {on UNIT} (?:cost NUMBER|be free) {energy}")
def costs(t: Teller, card: str, unit: str = "", number: str = "") -> None:
    thing = t.thing(card, "usg")
    act = t.story.act_of(thing, Verb.PLAY) or t.act(Verb.PLAY, [thing], before=True)
    act.timing = act.timing or (Timing.DURING if t.story.march and thing.type is Type.SPELL else None)
    if unit:
        t.aim(act, t.thing(unit, "u"))
        if thing.face and not t.story.sided and not needs.hostile(thing.face):
            thing.tie = thing.tie or (act.targets[0], True)
    ask(t, Claim("costs", thing, amount=int(number) if number else None))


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
    ask(t, Claim(f"changes {what}", played, source))


@phrase(
    Role.CLAUSE,
    "AGENT start {a} (?P<what>showdown|combat)",
    "be a (?P<what>showdown|combat)",
    "a (?P<what>showdown|combat) (?:start|happen)",
)
@phrase(Role.DETAIL, "(?P<deed>start) {a} (?P<what>showdown|combat)")
def starts(t: Teller, what: str, agent: str = "", deed: str = "") -> None:
    agent_of(t, the_deed(t) if deed else agent)
    if len(t.story.acts) != 1:
        raise Unclear("it is unclear which deed is meant")
    ask(t, Claim("happens", word=what))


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
    ask(t, Claim("bounced" if "bounce" in verb else "dies", units[0], wanted=verb != "survive"))


@phrase(Role.CLAUSE, r"(?P<agent>s\d+) heal UNIT")
def spell_heals(t: Teller, agent: str, unit: str) -> None:
    cause, subject = agent_of(t, agent), t.thing(unit, "u")
    if len(t.story.acts) > 1:
        raise Unclear("something else may heal it")
    subject.states.add("damaged")
    reach(t, cause, subject)
    ask(t, Claim("heals", subject, cause))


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
    ask(t, Claim("affected", t.last.targets[0], t.last.things[0]))


@phrase(Role.CLAUSE, "PLAYER (?P<what>discard)")
def discards(t: Teller, what: str, who: str = "") -> None:
    ask(t, Claim("gets", player=player_of(t, who), word=what))


@phrase(Role.CLAUSE, "WHO (?:get|score) (?P<number>[2-4]) point")
def scores_several(t: Teller, who: str, number: str) -> None:
    ask(t, Claim("points", player=t.who(who), amount=int(number)))


@phrase(Role.CLAUSE, "WHO (?:go|get) to NUMBER {point}")
def reaches(t: Teller, who: str, number: str) -> None:
    if int(number) <= t.story.points.get(t.who(who), int(number)):
        raise Unclear("it doesn't give the score")
    ask(t, Claim("points", player=t.player, amount=int(number) - t.story.points[t.player]))


@phrase(Role.CLAUSE, "WHO lose the draw")
def loses_draw(t: Teller, who: str) -> None:
    ask(t, Claim("draws", player=t.who(who), wanted=False))


@phrase(Role.CLAUSE, "both (?P<verb>die|survive)")
def both_fates(t: Teller, verb: str) -> None:
    units = [thing for thing in t.story.things if thing.type is Type.UNIT]
    if len(units) != 2:
        raise Unclear("it is unclear which units are meant")
    for unit in units:
        ask(t, Claim("dies", unit, wanted=verb == "die"))


@phrase(Role.CLAUSE, "(?:its|the|her) (?:owner|controller) draw {NUMBER}")
def controller_draws(t: Teller, number: str = "") -> None:
    units = [thing for thing in t.story.things if thing.type is Type.UNIT]
    if len(units) != 1 or not t.story.involved(units[0]) or re.search(r"\b(they|i) ", t.words):
        raise Unclear("it is unclear whose controller that is")
    ask(t, Claim("draws", units[0], amount=int(number) if number else None))
