"""When a deed is done."""

from judge.asking import cues, needs
from judge.asking.grammar.syntax import Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.kinds import PERMANENT
from judge.asking.meaning.teller import Teller
from judge.asking.story import Act, Timing, Unclear, Verb, other
from judge.engine.objects import Type


def timing(t: Teller, f: Frame, act: Act) -> None:
    if noun := f.phrase("response") or f.phrase("to", lambda each: f.verb == "respond" and not _is_a_purpose(each)):
        if noun.head == "deed" or noun.head in needs.DEEDS and not noun.of:
            t.story.acts.remove(act)
            player, t.player = t.player, other(act.player)
            made, t.made = t.made, []
            earlier = t.agent(noun)
            t.made = made
            t.story.acts.append(act)
            t.player, act.timing, act.to_a_deed = player, Timing.RESPONSE, earlier.type is not Type.SPELL
        else:
            thing = t.agent(noun, besides=act.card)
            if act.asked and thing.type in PERMANENT and thing.face and needs.instructions(thing.face, True):
                if "Reaction" in act.speeds:
                    raise Unclear("a permanent can't be responded to, but its play effect can")
                t.story.only_no = True  # It is too slow for either.
            if thing.type is Type.ABILITY and not thing.source:
                act.timing, act.to_a_deed = Timing.RESPONSE, True
            else:
                t.answers(act, thing)


def just_arrived(t: Teller, act: Act) -> None:
    """ "The turn that I play it" tells of playing it, or of hiding it."""
    thing = act.things[0]
    if any(thing in each.things and each is not act for each in t.story.acts):
        return
    if len(act.things) > 1 or thing.face and "Accelerate" in cues.keywords(thing.face) or thing.type is Type.LEGEND:
        raise Unclear("it is unclear how that has only just arrived")
    hides = act.verb is Verb.PLAY
    t.story.acts.insert(
        t.story.acts.index(act), Act(Verb.HIDE if hides else Verb.PLAY, [thing], act.player, implied=True)
    )
    thing.states |= {"facedown"} if hides else set()
    act.timing = Timing.RESOLVED


def _is_a_purpose(noun: Noun) -> bool:
    return bool(noun.head == "deed" and noun.clause and noun.clause.form is Form.PLAIN)
