"""The verbs for combat."""

from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import routes
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.verbs import marching
from judge.engine.objects import Type


@verb("attack", "contest")
def attack(t: Teller, f: Frame) -> None:
    if (
        t.mood is Mood.DOES
        and f.subject
        and t.is_unit(f.subject)
        and (size := f.phrase("for as", lambda each: each.head == "number"))
    ):
        unit = t.thing(f.needed_doer())
        if not t.story.march:
            t.story.acts.append(Act(Verb.MOVE, [unit], attack=True, implied=True, timing=Timing.LATER))
        unit.states.add("attacking")
        return state(t, Claim("might", unit, amount=size.number))
    if t.mood in (Mood.DOES, Mood.MUST) or t.negated:
        return _role(t, f, "attacks")
    by_a_player = not f.subject or t.is_player(f.subject)
    if (
        by_a_player
        and all(prep != "with" for prep, _ in f.phrases)
        and (size := f.phrase("for", lambda each: each.head in ("number", "damage") and each.number))
    ):
        f.phrases.append(("with", Noun("might", size.at, "a", number=size.number)))
    if f.subject and t.is_unit(f.subject) and not f.objects and _already_there(t, f):
        return _role(t, f, "attacks")
    march = t.story.march
    if (
        t.story.acts
        and t.story.acts[-1].uses
        and t.story.acts[-1].to is Place.HERE
        and "and" in f.clause.links
        and not f.objects
    ):
        # "I Ride the Wind it in and attack" is one deed.
        t.actor(f)
        f.phrase("with", lambda noun: noun.head in ("it", "he"))
        t.story.acts[-1].attack = True
        return state(t, Claim("attacks", player=t.player))
    if (
        march
        and march is t.story.acts[-1]
        and not march.implied
        and t.mood is Mood.TOLD
        and "and" in f.clause.links
        and not (f.objects or f.phrases or f.marks)
    ):
        # "They move in and attack" is one move.
        if t.actor(f) != march.player or not march.player:
            raise Unclear("there is more than one attack")
        march.attack = True
        return None
    if t.story.march and not t.story.march.implied and t.story.march.attack and t.mood is Mood.TOLD:
        raise Unclear("there is more than one attack")
    if (
        f.objects
        and not f.clause.passive
        and any(prep in ("into", "at", "to") for prep, _ in f.phrases)
        and t.is_unit(f.objects[0])
        and not t.is_unit(f.subject)
    ):
        f.phrases.append(("with", f.needed()))
    noun = f.object()
    if f.clause.passive and not f.subject and noun and t.is_player(noun):
        t.player = other(t.who(noun))
    act = marching.standard_move(t, f, attack=True)
    act.attack, act.to = f.verb == "attack" and t.story.holder != "", act.to or Place.HERE
    if noun and t.is_place(noun):
        routes.to(t, act, noun)
        act.attack &= t.story.holder != ""
    elif noun:
        marching.foes(t, act, noun)
    if act.to is not Place.HERE:
        raise Unclear("it speaks of two battlefields")
    return None


def _already_there(t: Teller, f: Frame) -> bool:
    """ "It is attacking" of a unit that something told has put in the fight."""
    assert f.subject
    units = t.things(f.subject)
    return t.mood is Mood.TOLD and bool(t.story.march and units[0] in t.story.march.things)


def _role(t: Teller, f: Frame, name: str) -> None:
    noun = f.doer()
    if not noun:
        raise Unclear("it is unclear whose role that is")
    claim = Claim(name, player=t.who(noun)) if t.is_player(noun) else Claim(name, t.thing(noun))
    state(t, claim)


@verb("defend")
def defend(t: Teller, f: Frame) -> None:
    if t.mood is not Mood.TOLD or t.negated:
        return _role(t, f, "defends")
    noun = f.doer() if t.is_unit(f.subject) else None
    player = "" if noun else t.actor(f)
    noun = noun or f.phrase("with", lambda each: t.is_unit(each) or each.head == "number")
    if (place := f.object(t.is_place) or f.phrase("at on", t.is_place)) and t.place(place) not in (
        Place.HERE,
        Place.FIELD,
    ):
        raise Unclear("it speaks of two battlefields")
    if not noun and any("defending" in each.states for each in t.story.units):
        raise Unclear("it may mean the card Block")
    if player:
        t.story.held_by(player)
    units = t.things(noun) if noun else []
    if not units and "alone" in f.marks:
        units = [t.story.add(Thing(Type.UNIT))]
    for unit in units:
        if unit.type is not Type.UNIT:
            raise Misfit
        t.own(unit, player)
        unit.states |= {"defending", *(["lone"] if f.mark("alone") else [])}
    if friend := f.phrase("beside with", t.is_unit):
        t.thing(friend).states.add("defending")
    while units and (noun := f.phrase("with", lambda each: each.head in ("buff", "damage"))):
        t.endow(units[0], noun)
    if foes := f.object(t.is_unit) or f.phrase("against", lambda noun: is_target(noun) or noun.head == "number"):
        for foe in t.things(foes):
            foe.states.add("attacking")
    march = t.fight()
    march.player = march.player or player and other(player)
    return None


@verb("fight", "trade")
def fight(t: Teller, f: Frame) -> None:
    if t.mood is Mood.DOES and f.verb == "fight" and f.subject and not f.objects and t.story.acts:
        march = t.story.march
        if (
            t.story.says("their Might|'s Might (damage|to)")
            or march
            and any(act.targets for act in t.story.acts[t.story.acts.index(march) :])
        ):
            raise Unclear("it may ask whether damage is dealt")
        return state(
            t, Claim("fights", t.thing(f.needed_doer())) if t.is_unit(f.subject) else Claim("combat", player=t.actor(f))
        )
    t.must_be_told()
    if not f.subject or not t.is_unit(f.subject):
        raise Unclear("it is unclear what fights")
    if len(f.subject.parts) == 2 and not f.objects:
        f.subject, f.objects = f.subject.parts[0], [f.subject.parts[1]]
    unit, noun = t.thing(f.needed_doer()), f.object(is_target) or f.phrase("with against", is_target)
    attacks = not t.picks.either() if not unit.fights else "attacking" in unit.states
    foes = t.things(noun, besides=unit) if noun else []
    if any(foe.type is not Type.UNIT for foe in foes):
        raise Unclear("only units fight")
    for each in (unit, *foes):
        each.states.add("attacking" if attacks == (each is unit) else "defending")
    t.fight()
    if f.verb == "trade":
        t.story.givens += [Claim("dies", each) for each in (unit, *foes)]
        t.story.over, t.timing = True, Timing.LATER
    return None


@verb("win")
def win(t: Teller, f: Frame) -> None:
    if (
        f.subject
        and f.subject.head in ("point", "that")
        and t.story.points(ME) >= 6
        and t.story.acts
        and t.mood is not Mood.TOLD
    ):
        # "Does that point win it?"
        f.subject = Noun("i", f.subject.at)
        f.object(lambda each: each.head == "it")
    noun = f.object(lambda noun: noun.head in ("game", "combat", "showdown", "attack") and not noun.phrases)
    game = (
        noun.head == "game"
        if noun
        else not t.is_unit(f.subject)
        and bool(t.story.points(ME) or t.story.points(other(ME)))
        and t.mood is not Mood.TOLD
    )
    if not game and not noun and t.mood is not Mood.TOLD and any(given.name == "conquers" for given in t.story.givens):
        raise Unclear("it doesn't give the score")
    if not game:
        return _result(t, f, "wins combat")
    t.story.only_yes |= t.mood is Mood.CAN and "this turn" in f.clause.marks
    f.mark("soon")
    way = f.phrase("from on with", lambda noun: noun.head in ("that", "it", "hold", "conquer"))
    if way and way.head == "hold" and not t.story.acts:
        t.story.acts.append(Act(Verb.HOLD, [], t.who(f.subject) or ME))
    f.phrase("at", lambda noun: noun.head == "here")
    return state(t, Claim("wins", player=t.actor(f)))


def _result(t: Teller, f: Frame, name: str) -> None:
    noun = f.doer() if t.is_unit(f.subject) else None
    unit, player = (t.thing(noun), "") if noun else (None, t.actor(f))
    if place := f.phrase("at", t.is_place):
        t.place(place)
    wounds(t, f, unit)
    if role := f.phrase("as", lambda noun: noun.head in ("attacker", "defender")):
        t.story.givens.append(Claim(role.head[:-2] + "s", unit, player=player))
    if not t.story.showdown:
        t.must_be_told()
        if unit:
            unit.states.add(t.picks.one(("attacking", "defending")) if not unit.fights else "plain")
        t.fight()
    elif t.story.march and t.mood is Mood.TOLD and t.story.holder is None:
        t.story.march.attack = True
    state(t, Claim(name, unit, player=player))
    if "prospect" in t.flags:
        t.timing = Timing.DURING
    elif t.mood is Mood.TOLD:
        t.timing, t.story.over = Timing.LATER, True


def wounds(t: Teller, f: Frame, unit: Thing | None) -> None:
    """ "With 3 damage on it", of a unit that comes through a fight."""
    if unit and (noun := f.phrase("with", lambda noun: noun.head == "damage" and noun.number)):
        t.story.givens.append(Claim("takes in combat", unit, amount=noun.number))
        t.story.add(Thing(Type.UNIT, might=noun.number, tie=(unit, False), states={"fighting"}))
        f.phrase("on", lambda noun: noun.head in ("it", "he"))


def loses_combat(t: Teller, f: Frame) -> None:
    _result(t, f, "loses combat")
