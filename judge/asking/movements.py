"""The phrases for what players do besides playing cards: moving, fighting, scoring, hiding and equipping."""

from judge.asking import cues
from judge.asking.deeds import aim_at
from judge.asking.grammar import Role, phrase
from judge.asking.story import Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.teller import PLAYERS, Teller
from judge.engine.objects import Type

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
    Role.CLAUSE,
    r"WHO (?:attack|be attacking) {(?P<victim>u\d+|i|they)} {with UNIT} {(?<=\d )and (?P<more>u\d+)}",
    r"(?:attack|attacking) with UNIT",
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
    if more and not unit:
        raise Unclear("it is unclear what attacks")
    defender = t.thing(victim, "u") if victim else None
    if who or unit or not defender:
        move(t, who, unit, more)
    else:
        t.act(Verb.MOVE, [])
    act = t.current()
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
    act = t.current()
    if act.things and (face := act.things[0].face) and "unit deals" in cues.cues(face) and not act.targets:
        t.own(aim_at(t, act, unit), act.player or t.who(""))
        t.own(act.things[0], t.player)
        return
    if act.verb not in (Verb.MOVE, Verb.HOLD) or act.things:
        raise Unclear("it is unclear what that unit does")
    act.things.append(t.thing(unit, "u", owner=act.player))


@phrase(Role.DETAIL, r"into (?P<unit>u\d+)")
def into_unit(t: Teller, unit: str) -> None:
    act = t.current()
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
    t.must_be_told()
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
    t.must_be_told()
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
    t.must_be_told()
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


@phrase(Role.CLAUSE, "WHO start a (?P<what>showdown|combat)")
def starts_a_fight(t: Teller, who: str, what: str) -> None:
    t.must_be_told()
    if t.story.march:
        raise Unclear("there is more than one attack")
    act = t.act(Verb.MOVE, [], t.who(who))
    act.attack = what == "combat"
    for later in t.story.acts:
        later.timing = later.timing or (Timing.DURING if later.asked else None)


@phrase(Role.DETAIL, "together")
def together(t: Teller) -> None:
    if t.current().verb is not Verb.MOVE or len(t.current().things) < 2:
        raise Unclear("it is unclear what happens at once")
