"""The verbs for conquering and holding."""

from judge.asking import needs
from judge.asking.grammar.syntax import Mood
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import standings
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.kinds import ANY
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import BATTLEFIELDS, ME, THEY, Act, Claim, Misfit, Place, Timing, Unclear, Verb
from judge.engine.objects import Type


@verb("conquer", "retake")
def conquer(t: Teller, f: Frame) -> None:
    story = t.story
    f.marks += ["back"] * (f.verb == "retake")
    noun = f.doer() if t.is_unit(f.subject) else None
    player = "" if noun else t.actor(f)
    noun = noun or f.phrase("with", lambda each: t.is_unit(each))
    units = t.things(noun) if noun else []
    if any(unit.type is not Type.UNIT for unit in units):
        raise Misfit
    place = f.object(lambda each: t.is_place(each) or each.head == "it") or f.phrase("at", t.is_place)
    if f.mark("back"):
        f.marks.append("again" * (t.mood is not Mood.TOLD) or "regained")
    where = t.place(place) if place else Place.HERE
    moves = [act for act in story.acts if act.verb is Verb.MOVE or act.to in BATTLEFIELDS]
    arrived = bool(moves) and moves[-1].to is not Place.BASE
    if t.mood is Mood.TOLD and not story.acts:
        _to_a_score(t, f, player)
    if f.mark("alone"):
        for unit in units:
            unit.states.add("lone")
    while len(units) == 1 and (worn := f.phrase("with", lambda each: each.head == "buff")):
        t.endow(units[0], worn)
        f.phrase("on", lambda each: each.head in ("he", "it"))
    again = any(given.name in ("conquers", "holds") for given in story.givens) or any(
        a.verb is Verb.HOLD for a in story.acts
    )
    if where not in (Place.HERE, Place.FIELD, Place.AWAY) or where is Place.AWAY and t.mood is Mood.DOES:
        raise Unclear("it speaks of two battlefields")
    times = 2 * bool(f.mark("again", "twice"))
    regained = t.mood is Mood.TOLD and again and bool(moves) and (bool(times) or "regained" in f.marks)
    if regained:
        # Whether that is a conquest may be the very question, so it is only walked back onto.
        f.mark("regained")
        arrivals = sum(act.to is not Place.BASE for act in moves)
        if arrived and arrivals <= sum(given.name == "conquers" for given in story.givens):
            raise Unclear("it doesn't say how that is taken back")
        if all(given.name != "conquers" for given in story.givens):
            story.held_by(player or ME)
        if not arrived:
            t.act(Verb.MOVE, units, player).to = Place.HERE
        story.acts[-1].timing = story.acts[-1].timing or Timing.LATER
        t.timing, story.over = Timing.LATER, True
        return
    if t.mood in (Mood.TOLD, Mood.CAN) and not t.negated and (not arrived or where is Place.AWAY):
        if where is Place.AWAY and not again and not story.holders and not any(each.place for each in story.things):
            raise Unclear("it is unclear which battlefield that is")
        act = t.act(Verb.MOVE, units or t.unsaid_movers(player), player, implied=t.mood is Mood.CAN)
        act.to = Place.AWAY if where is Place.AWAY else Place.HERE
        if where is Place.AWAY:
            story.holders.setdefault(Place.AWAY, "")
    elif again and not times and t.mood is Mood.TOLD and not f.mark("regained"):
        raise Unclear("it is unclear which battlefield that is")
    for unit in units:
        t.own(unit, player * (not any(unit in act.targets and act.can("stolen") for act in story.acts)))
    state(
        t,
        Claim(
            "conquers",
            units[0] if units else None,
            player=player,
            times=times,
            place=Place.AWAY if where is Place.AWAY else None,
        ),
    )
    f.mark("together")
    under_way = f.clause.form is Form.ING and f.clause.helpers or player == THEY and f.clause.form is Form.PLAIN
    if t.mood is Mood.TOLD and not (under_way and story.possibility and "after" not in f.clause.links):
        t.timing, story.over = Timing.LATER, True
    elif t.mood is Mood.TOLD:
        story.givens.pop()
        story.conquering = True
        story.holders.setdefault(Place.HERE, "")


@verb("hold")
def hold(t: Teller, f: Frame) -> None:
    story = t.story
    if f.objects and is_target(f.objects[0]) and not t.is_place(f.objects[0]) and f.objects[0].head != "it":
        t.wear(t.thing(f.needed_doer()), t.thing(f.needed(), ANY))
        return
    noun = f.doer() if t.is_unit(f.subject) else None
    player = "" if noun else t.actor(f)
    noun = noun or f.phrase("with", lambda each: t.is_unit(each))
    units = t.things(noun) if noun else []
    place = f.object(lambda each: t.is_place(each) or each.head in ("it", "one")) or f.phrase("at", t.is_place)
    if place and place.head == "named" and place.article == "their" and not player:
        raise Unclear("it may be theirs only in that they brought it")
    if place and place.article == "both":
        t.must_be_told()
        story.held_by(player or ME, Place.AWAY)
    elif place and place.head != "one" and t.place(place) not in (Place.HERE, Place.FIELD):
        raise Unclear("it speaks of two battlefields")
    f.mark("together" * (len(units) > 1))
    if len(units) == 1 and f.mark("alone"):
        f.mark("all")
        units[0].states.add("lone")
    story.one_battlefield |= bool(f.mark("only") or place and place.head == "one")
    f.phrase("for", lambda each: each.head == "i")
    _to_a_score(t, f, player)
    sitting = t.mood is Mood.TOLD and f.clause.form is Form.ING and not story.acts and not t.negated
    if sitting and any(each.head == "they" for each in t.nouns) and t.picks.either(Need.FIT):
        # "Is holding" may say only where it stands.
        for unit in units:
            t.put(unit, Place.HERE)
            t.own(unit, player or story.holder or "")
        if player:
            story.held_by(player)
        return
    if any(act.verb is not Verb.BEGIN for act in story.acts) or any(unit.type is not Type.UNIT for unit in units):
        raise Unclear("the story runs over several turns")
    story.acts[:] = [Act(Verb.HOLD, units, player)]
    for unit in units:
        t.own(unit, player)
    if t.mood is Mood.TOLD and not t.negated:
        t.timing = Timing.LATER
    else:
        state(t, Claim("holds", units[0] if units else None, player=player))


@verb("burn")
def burn_out(t: Teller, f: Frame) -> None:
    player = t.actor(f)
    if t.mood is Mood.TOLD:
        return _runs_out(t, player)
    if t.story.sides[player].get("ready runes") == 12 and not t.story.acts:
        t.story.turn = player
        t.story.acts.append(Act(Verb.BEGIN, [], player, implied=True))
        t.story.held_by("")
    elif "deck_size" not in t.story.sides[player]:
        raise Unclear("it doesn't say how many cards are left")
    return state(t, Claim("burns out", player=player))


def _runs_out(t: Teller, player: str) -> None:
    """The plainest way is the turn's own draw, with cards in the trash to make a new deck of."""
    story = t.story
    if story.acts or t.negated or "deck_size" in story.sides[player]:
        raise Unclear("it is unclear how the deck runs out")
    story.sides[player] |= {"deck_size": 0, "trashed": True, "trash": [needs.examples("unit")[0].name] * 3}
    story.turn = player
    story.acts.append(Act(Verb.BEGIN, [], player, implied=True))
    story.held_by("")
    story.givens.append(Claim("burns out", player=player))


def _to_a_score(t: Teller, f: Frame, player: str) -> None:
    """ "To go to 7" gives the score before it."""
    if (deed := f.phrase("to", lambda each: each.clause and each.clause.verb in ("go", "hit", "get"))) and deed.clause:
        scores = [*deed.clause.objects, *(each for _, each in deed.clause.phrases)]
        f.phrases += [("to", each) for each in scores]
    noun = f.phrase("to", lambda each: each.head in ("number", "point") and each.number)
    if noun := noun or f.phrase("for", lambda each: each.head == "number" and standings.is_standing(each)):
        assert noun.number
        t.story.sides[player or ME].setdefault("points", noun.number - 1)
        t.story.givens.append(Claim("reaches", player=player, amount=noun.number))
