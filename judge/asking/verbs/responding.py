"""The verbs for responding and passing."""

from judge.asking import needs
from judge.asking.grammar.syntax import Mood
from judge.asking.meaning import focus, plays
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.kinds import ANY
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import ME, THEY, Timing, Unclear, Verb, other
from judge.engine.objects import Type


@verb("respond")
def respond(t: Teller, f: Frame) -> None:
    if f.clause.passive and f.objects and f.phrases[-1:] == []:
        raise Unclear("it is unclear what is responded to")
    if t.timing in (Timing.RESOLVED, Timing.LATER):
        raise Unclear("it is unclear what is left to respond to")
    player = t.actor(f)
    if noun := f.object():
        f.phrases.append(("response", noun))
    if (noun := f.phrase("by", lambda noun: noun.head == "deed")) and noun.clause:
        t.timing = Timing.RESPONSE
        t.take(noun.clause._replace(phrases=noun.clause.phrases), t.mood)
        act = t.last
    elif noun := f.phrase("with", is_target):
        thing = t.thing(noun, ANY, new=True)
        act = plays.start(
            t,
            thing,
            player,
            thing.type in (Type.GEAR, Type.LEGEND) and bool(thing.face and needs.activated(thing.face)),
        )
    elif t.mood is Mood.CAN:
        thing = t.example("response")
        act = t.act(Verb.PLAY, [thing], player)
        act.to_a_deed = not f.phrases and len(t.story.acts) > 1 and t.story.acts[-2].verb is Verb.MOVE
    else:
        raise Unclear("it doesn't say what the response is")
    act.timing = Timing.RESPONSE
    plays.details(t, f, act)


@verb("pass")
def passes(t: Teller, f: Frame) -> None:
    """A step waits for its player in any case, provided that this pass ends nothing."""
    if t.mood is Mood.DOES and f.subject and f.subject.head == "focus" and not f.objects:
        f.doer()
        return focus.passes(t)
    t.must_be_told()
    player, story, t.focus = t.actor(f), t.story, ""
    f.object(lambda noun: noun.head in ("focus", "priority"))
    f.phrase("to", lambda noun: noun.head == "i")
    others = any(act.player not in ("", player) for act in story.acts)
    others &= not story.march
    both = story.passed if player == THEY else story.sides[THEY].get("passed")
    if both and story.acts == [story.march]:
        story.passed = story.closed = story.over = True
        t.player, t.timing = "", Timing.LATER
        return None
    if (
        player == ME
        and (story.march or "focus" in [noun.head for noun in f.clause.objects])
        and not story.passed
        and not any(act.uses for act in story.acts)
    ):
        t.fight(attack=False).player = story.march.player if story.march and story.march.player else ME
        story.passed, t.player, t.timing = True, "", Timing.DURING
        return None
    if player == THEY and not story.acts and "focus" in [noun.head for noun in f.clause.objects]:
        t.fight(attack=False).player = THEY
        t.timing = Timing.DURING
    if player == ME or others or not story.acts or story.sides[player].get("passed"):
        raise Unclear("that pass may end something")
    if story.march and not story.march.player:
        story.march.player = t.picks.one((player, other(player)), Need.FIT)
    story.sides[player]["passed"] = True
    t.player = ""
    return None
