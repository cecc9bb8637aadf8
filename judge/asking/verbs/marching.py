"""The Standard Move, and all that can be said of one."""

from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import moments, routes
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.kinds import ANY, CARD, is_facedown
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import Act, Misfit, Place, Thing, Unclear, Verb, other
from judge.engine.objects import Type


def standard_move(t: Teller, f: Frame, attack: bool = False) -> Act:
    story = t.story
    by_unit = t.is_unit(f.subject)
    noun = f.doer() if by_unit else None
    player = "" if by_unit else t.actor(f)
    noun = (
        noun
        or (f.object(is_target) if not attack else None)
        or f.phrase("with", lambda each: t.is_unit(each) or each.head == "number")
    )
    movers = t.things(noun) if noun else t.unsaid_movers(player)
    if by_unit and (friends := f.phrase("with beside", t.is_unit)):
        movers = [*movers, *t.things(friends, besides=movers[0])]
    if any(mover.type is not Type.UNIT for mover in movers):
        raise Misfit
    if player and any(mover.owner == other(player) for mover in movers):
        if noun and noun.head in ("it", "he"):
            raise Misfit
        raise Unclear("it doesn't say what moves the enemy")
    for mover in movers[1:]:
        mover.tie = mover.tie or (movers[0], True)
    if (
        t.mood is Mood.CAN
        and story.still
        and any(act.says(r"may \(move") and act.player in ("", player) for act in story.acts)
    ):
        raise Unclear("it may mean that card's move")
    placeable = any(each.says("is played to") and story.unplaced(each) for each in movers)
    if f.verb == "go" and (placeable or any(map(story.told_played, movers))):
        raise Unclear("it may mean where that is played")
    march = story.march
    if attack and march and march.implied and not march.things and t.mood is Mood.TOLD:
        act = march
        act.things, act.player, act.implied = movers, player or act.player, False
        for mover in movers:
            t.own(mover, act.player)
    else:
        if march and march.implied and t.mood is not Mood.CAN:
            raise Unclear("nothing moves by itself in a showdown")
        act = t.act(Verb.MOVE, movers, player)
        if march and march.implied:
            march.player = march.player or player or movers[0].owner
    act.attack |= "attack" in t.flags
    _route(t, f, act)
    if f.verb in ("retreat", "leave") or f.mark("away"):
        home = movers and all(
            each.place is Place.BASE
            or (first := story.act_of(each))
            and first.verb is Verb.PLAY
            and not first.to
            and "facedown" not in each.states
            for each in movers
        )
        if home and f.verb == "move":
            act.to = act.to or Place.HERE
        act.to = act.to or (Place.AWAY if f.verb == "gank" else Place.BASE)
    if f.mark("back") and not act.to:
        act.to = Place.HERE if any(each.to is Place.BASE for each in story.acts) else Place.BASE
    if not act.to and any(
        set(movers) & set(each.things) and each.verb is Verb.MOVE and each.to is not Place.BASE
        for each in story.acts
        if each is not act
    ):
        act.to = Place.BASE
    if f.verb == "gank":
        for mover in movers or [_one(t, act)]:
            _has_ganking(t, f, mover, act)
        if act.to is Place.BASE and not any(each.head == "base" for each in t.nouns):
            if movers and all(mover.place is Place.HERE for mover in movers):
                act.to = Place.AWAY
            elif act.asked:
                raise Unclear("it is unclear where that goes")
        if not act.to or not any(mover.place for mover in movers):
            routes.across(t, act)
    from_anywhere = (
        act.asked
        and len(story.acts) == 1
        and act.to is not Place.BASE
        and not any(each.place or "exhausted" in each.states for each in act.things)
    )
    if (
        from_anywhere
        and (f.verb == "jump" or any("ganking" in (each.head, *each.traits) for each in t.nouns))
        and not any(each.head == "ganking" for _, each in f.phrases)
    ):
        raise Unclear("it doesn't say where that moves from")
    if f.mark("alone"):
        t.describe(_one(t, act), "lone")
    f.mark("all", "both")
    f.mark("together" * (len(movers) > 1))
    if f.mark("together") and len(movers) < 2 and not (movers and "company" in movers[0].states):
        raise Unclear("it is unclear what happens at once")
    if f.mark("fresh"):
        _one(t, act)
        moments.just_arrived(t, act)
    if f.mark("again") and not any(set(movers) & {*each.things, *each.targets} for each in story.acts[:-1]):
        raise Unclear("it is unclear what was done before")
    moments.timing(t, f, act)
    if (noun := f.phrase("to", lambda each: each.head == "deed")) and noun.clause:
        if (
            noun.clause.verb not in ("apply", "attack", "fight", "defend")
            or not all(t.is_place(each) and t.place(each) for each in noun.clause.objects)
            or noun.clause.phrases
        ):
            raise Unclear("it is unclear what the move is for")
        act.attack |= noun.clause.verb == "attack"
    if noun := f.phrase("with without", lambda each: each.head == "ganking"):
        t.endow(_one(t, act), noun, ("with", noun) in f.clause.phrases)
        if not act.to:
            routes.across(t, act)
    return act


def _one(t: Teller, act: Act) -> Thing:
    if not act.things:
        act.things.append(t.story.add(Thing(Type.UNIT, owner=act.player)))
    return act.things[0]


def _route(t: Teller, f: Frame, act: Act) -> None:
    if f.mark("across"):
        routes.across(t, act)
    if noun := f.phrase("from", t.is_place):
        where = t.place(noun)
        _one(t, act)
        for mover in act.things:
            if t.story.act_of(mover, Verb.MOVE, Verb.PLAY, Verb.HOLD) is act:
                mover.place, mover.place_said = where, True
        if where is not Place.BASE and not any(prep == "to" for prep, _ in f.phrases):
            act.to = Place.BASE
        elif where is Place.FIELD:
            t.place_spoken = None
    if noun := f.phrase("to", t.is_place) or f.phrase("at on", t.is_place):
        routes.to(t, act, noun)
    if noun := f.phrase("on", t.is_player) or f.phrase(
        "into at against",
        lambda noun: t.is_unit(noun) or noun.head == "number" or t.is_player(noun) or t.names(noun, Type.LEGEND),
    ):
        foes(t, act, noun)


def foes(t: Teller, act: Act, noun: Noun) -> None:
    act.attack, act.to = True, act.to or Place.HERE
    if t.is_player(noun):
        act.player = act.player or other(t.who(noun))
        return
    if t.names(noun, Type.LEGEND):
        legend = t.thing(noun, ANY)
        legend.tie = legend.tie or ((act.things[0], False) if act.things else None)
        t.own(legend, other(act.player) if act.player else "")
        return
    if is_facedown(noun):
        for card in t.things(noun, CARD):
            t.put(card, Place.HERE)
            t.own(card, other(act.player) if act.player else "")
            card.tie = card.tie or ((act.things[0], False) if act.things else None)
        return
    for foe in t.things(noun, besides=act.card):
        if foe.type is not Type.UNIT or foe in act.things or foe.owner and foe.owner == act.player:
            raise Misfit
        foe.states.add("defending")


def _has_ganking(t: Teller, f: Frame, mover: Thing, act: Act) -> None:
    """A unit that is said to gank has Ganking. Whether one can gank may be asking just that."""
    if act.asked and mover.face:
        return
    if act.asked and len(t.story.things) == 1 and not (mover.keywords or mover.states or f.clause.phrases):
        raise Unclear("it doesn't say whether that unit has Ganking")
    t.describe(mover, "ganking")
