"""A card's name as a verb, and the verb for aiming one."""

from judge.asking import cues, needs
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import plays
from judge.asking.meaning.frames import Frame, take_as, verb
from judge.asking.meaning.kinds import ANY, CARD, PERMANENT
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import Misfit, Unclear, Verb
from judge.asking.verbs import dying
from judge.engine.objects import Type


@verb("card")
def card_as_verb(t: Teller, f: Frame) -> None:
    """As in "I Gust it"."""
    assert f.clause.tool
    tool, face = f.clause.tool, t.face(f.clause.tool)
    assert face
    if (
        f.subject
        and not f.objects
        and not t.is_player(f.subject)
        and t.is_unit(f.subject)
        and needs.says(face, "move [^.]*friendly unit")
        and t.mood is Mood.TOLD
    ):
        # "She Flashes out."
        t.player = t.thing(f.subject).owner
        f.objects = [f.needed_doer()]
        if not t.player:
            raise Unclear("it doesn't say whose that unit is")
    if "saves" in cues.cues(face) and Type.GEAR in face.types and needs.standing(face) and t.mood is Mood.TOLD:
        t.own(saver := t.thing(tool, ANY), t.actor(f))
        dying.saves(t, saver, t.thing(f.object() or Noun("it", f.clause.start)))
        return

    if Type.BATTLEFIELD in face.types and needs.says(face, "move target friendly") and f.objects:
        # "I Reaver's Row it home."
        f.phrases.append(("with", tool))
        take_as(t, f, "move")
        return
    if f.clause.passive and not f.objects:
        f.objects = [Noun("spell" if needs.says(face, r"\bcounter ") else "unit", f.clause.start - 1, "my")]
    if (
        face.token
        or Type.BATTLEFIELD in face.types
        or Type.LEGEND in face.types
        and not (f.objects and needs.slots(face, False))
        or not f.objects
        and not f.subject
        and f.clause.form is not Form.ING
        and not any(prep == "from" and t.names(each, Type.SPELL) for prep, each in f.phrases)
    ):
        raise Unclear("that is no deed")
    # "I Watcher" is to play it for its play effect.
    bare = f.subject and f.subject.head in ("i", "they") and not (f.objects or f.phrases) and t.mood is Mood.TOLD
    if face.types[0] is Type.UNIT and not (f.objects and needs.slots(face, True) or bare and needs.dormant(face)):
        raise Misfit if len(f.clause.objects) else Unclear("that is no deed")
    if f.objects and f.objects[0].head == "i" and not f.clause.passive:
        # "They Gust me."
        me, kinds = f.needed(), {type for need in needs.slots(face, True) for type in need.types}
        what = {frozenset({Type.UNIT}): "unit", frozenset({Type.SPELL}): "spell"}.get(frozenset(kinds))
        f.objects[:0] = [Noun(what, me.at, "my")] if what else [] if kinds == {Type.PLAYER} else [me]
    patient = f.object() if f.clause.passive else None
    victims = (
        t.things(patient, (Type.SPELL, Type.ABILITY) if needs.says(face, r"\bcounter ") else PERMANENT)
        if patient
        else []
    )
    if victims and victims[0].type is Type.SPELL:
        t.engage(victims[0])
    if f.clause.passive and t.mood is Mood.DOES:
        raise Unclear("it asks whether somebody does something")
    player = t.actor(f)
    thing = t.thing(tool, ANY, new=True)
    act = plays.start(t, thing, player, thing.type is Type.GEAR and bool(needs.activated(face)))
    aimless = face.types[0] is Type.SPELL and not (patient or f.objects)
    if aimless and (threat := f.phrase("from", lambda each: t.names(each, Type.SPELL))):
        # "They Flash away from my Void Seeker."
        f.phrases.append(("response", threat))
    if noun := patient or f.object(is_target):
        if t.is_place(noun):
            f.phrases.append(("at", noun))
        else:
            t.aim_at(act, t.noun_for(victims[0]) if len(victims) == 1 else noun)
    elif noun := f.object(t.is_place):
        f.phrases.append(("at", noun))
    plays.details(t, f, act)


@verb("aim")
def aim(t: Teller, f: Frame) -> None:
    player = t.actor(f)
    if noun := f.object():
        thing = (
            t.agent(noun).card if noun.article == "the" and noun.head in ("number", "damage") else t.thing(noun, CARD)
        )
        act = t.story.act_of(thing.card, Verb.PLAY, Verb.ACTIVATE) or plays.start(t, thing, player)
        act.asked |= t.mood is Mood.CAN
    else:
        act = t.last
    plays.details(t, f, act)
