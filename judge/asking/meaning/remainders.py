"""What is left of a clause once its verb has taken its share."""

from typing import TYPE_CHECKING

from judge.asking.grammar.nouns import is_thing
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import focus, settings
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.kinds import ANY
from judge.asking.story import ME, THEY, Act, Claim, Place, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type

if TYPE_CHECKING:
    from judge.asking.meaning.teller import Teller


def take(t: "Teller", f: Frame) -> None:
    story = t.story
    _needless_words(t, f)
    if (
        story.claims
        and t.mood is Mood.DOES
        and story.claims[-1].agent
        and story.says("Deflect")
        and f.phrase("without", _pays_deflect)
    ):
        story.claims.append(Claim("pays deflect", story.claims[-1].subject, story.claims[-1].agent.card, wanted=False))
    if noun := f.phrase("through", lambda noun: noun.head == "named"):
        # "Does it get through X?": X is in its way.
        thing, attacker = t.thing(noun, ANY), t.last.things[0]
        thing.tie = thing.tie or (attacker, False)
        if thing.type is Type.SPELL:
            story.acts.append(Act(Verb.PLAY, [thing], timing=Timing.RESPONSE, implied=True))
    if "done" in t.flags and t.made:
        # "After they have already moved in" is said while that showdown lasts.
        moved = (
            Timing.DURING
            if t.made[-1] is story.march and t.made[-1].player == THEY and "after" in f.clause.links
            else Timing.LATER
        )
        t.timing = t.timing or (moved if t.made[-1].verb is Verb.MOVE else Timing.RESOLVED)
    if f.mark("fighting"):
        t.fight()
    if story.handless:
        f.phrase("without", lambda noun: noun.clause and noun.clause.verb == "discard")
    if (
        t.mood is Mood.TOLD
        and (deed := f.phrase("before", lambda noun: noun.clause and noun.clause.verb in ("move", "go", "attack")))
        and deed.clause
    ):
        t.take(deed.clause._replace(subject=deed.clause.subject or Noun("he", deed.at)), Mood.TOLD)
    for claim in story.claims if "early" in t.flags and t.mood is Mood.DOES else ():
        if claim.name not in ("dies", "triggers", "works", "healed"):
            raise Unclear("it is unclear which comes first")
        claim.word = claim.word or "early"
    if t.mood is not Mood.TOLD and story.march and (t.timing is Timing.DURING or "already" in f.clause.marks):
        for claim in (each for each in story.claims if each.name == "controls"):
            claim.word = "early"
    if story.claims and story.claims[-1].times and not story.turn_ends:
        f.mark("soon")
    if story.claims and story.claims[-1].name == "gains":
        f.phrase("on", lambda noun: noun.head == "board")
    if story.march and f.verb in ("get", "give", "have"):
        f.phrase("for", lambda noun: noun.head == "combat" and noun.article == "the")
    if t.names(f.clause.subject, Type.UNIT) and f.clause.subject and (face := t.face(f.clause.subject)):
        f.phrase("with at", lambda noun: noun.head == "might" and noun.number == face.might and not noun.article)
    _what_else_is_there(t, f)
    if (
        story.claims
        and story.claims[-1].name in ("wins", "controls", "dies", "has")
        and not story.march
        and not story.turn_ends
    ):
        f.mark("soon")
    _right_away(t, f)
    _when_it_is_done(t, f)


def _needless_words(t: "Teller", f: Frame) -> None:
    story = t.story
    if t.mood is Mood.TOLD:
        # A story holds nothing but what is told, in the order of its telling.
        several = f.clause.subject and (f.clause.subject.number or 0) > 1
        f.mark("yet")
        f.mark("only" * bool(several or f.verb not in ("", "be", "have")))
        f.mark("first" * (len(story.acts) <= len(t.made) + bool(story.march)))
    elif story.claims and story.claims[-1].amount is not None:
        f.mark("only")
    if story.claims and story.claims[-1].name in ("strikes", "damaged", "affected"):
        f.mark("back")
    if "instead" in f.marks and any(prep == "to" for prep, _ in f.clause.phrases) and f.phrase("of", t.is_place):
        f.mark("instead")
    if story.points(ME) and f.verb in ("draw", "get"):
        f.mark("instead")


def _what_else_is_there(t: "Teller", f: Frame) -> None:
    story = t.story
    if noun := f.phrase("wearing"):
        t.wear(
            t.thing(f.clause.subject) if f.clause.subject and t.is_unit(f.clause.subject) else _wearer(t, f),
            t.thing(noun, ANY),
        )
    while noun := f.phrase("with", lambda noun: is_thing(noun) and noun.head == "named"):
        for thing in settings.present(t, noun):
            if (
                thing.type is Type.SPELL
                and not story.act_of(thing)
                or thing.type is Type.UNIT
                and t.made
                and not thing.place_said
            ):
                raise Unclear("it is unclear what that card does there")
            if thing.is_equipment and not thing.wearer:
                t.wear(_wearer(t, f), thing)
            if thing.type is Type.LEGEND and f.clause.subject and t.is_unit(f.clause.subject) and t.mood is Mood.TOLD:
                unit = t.things(f.clause.subject)[0]
                unit.tie = unit.tie or (thing, True)
            t.lean(thing, t.player or ME)
    units = [each for each in (f.clause.subject, *f.clause.objects) if each and t.is_unit(each)]
    if t.mood is Mood.TOLD and len(units) == 1 and (noun := f.phrase("with", _is_on_it)):
        t.already = True
        t.endow(t.thing(units[0]), noun._replace(phrases=()))
    if noun := f.phrase("at on", lambda noun: t.is_place(noun) and noun.head == "named"):
        t.place(noun)
    if f.verb in ("die", "survive", "take") and t.is_unit(f.clause.subject) and (noun := f.phrase("at on", t.is_place)):
        assert f.clause.subject
        for unit in t.things(f.clause.subject):
            if not story.act_of(unit, Verb.MOVE) or t.place(noun) is Place.BASE:
                t.put(unit, t.place(noun))


def _when_it_is_done(t: "Teller", f: Frame) -> None:
    story = t.story
    if noun := f.phrase("chain"):
        if not t.made:
            raise Unclear("it is unclear what happens while that is on the chain")
        t.answers(t.made[-1], t.thing(noun, (Type.SPELL, Type.ABILITY), besides=t.made[-1].card))
    if story.closed and t.made and t.mood is Mood.CAN:
        if "early" not in t.flags:
            raise Unclear("it doesn't say whether that is to come before combat damage")
        t.made[-1].timing = Timing.LATER
        story.claims.append(Claim("in time", t.made[-1].card))
    if t.made and t.made[-1].at_once and {"still", "early", "this turn", "soon"} & set(f.clause.marks):
        raise Unclear("it can be played, but only once the other player has passed focus")
    if t.made and t.mood is not Mood.DOES and f.mark("soon"):
        if len(t.story.acts) < 2:
            raise Unclear("it is unclear what that follows")
        act = t.made[-1]
        if "at once" in f.clause.marks and act.asked:
            focus.right_away(t, act)
        act.timing = act.timing or Timing.RESOLVED
    if {"my turn", "their turn"} & set(f.clause.marks):
        story.same_turn += t.made
    answers = (
        len(story.acts) == 2 and t.made == story.acts[1:] and story.acts[0].uses and "Reaction" in t.made[0].speeds
    )
    if answers and story.acts[0].player != t.made[0].player and f.mark("first"):
        t.made[0].timing = Timing.RESPONSE
    if t.made and t.mood is Mood.CAN and not t.story.claims:
        f.mark("instead")
        f.mark("first")


def _wearer(t: "Teller", f: Frame) -> Thing:
    """Who "attacks with" or "defends with" Equipment."""
    if f.verb in ("defend", "fight") and f.clause.subject and t.is_unit(f.clause.subject):
        return t.thing(f.clause.subject)
    acts = [act for act in t.story.acts if act.verb in (Verb.MOVE, Verb.HOLD)]
    if len(acts) != 1 or len(acts[0].things) > 1 or acts[0].implied and not acts[0].things:
        raise Unclear("it is unclear who wears that")
    acts[0].things = acts[0].things or [t.story.add(Thing(Type.UNIT, owner=acts[0].player))]
    return acts[0].things[0]


def _pays_deflect(noun: Noun) -> bool:
    deed = noun.clause
    return bool(
        deed
        and deed.verb == "pay"
        and not deed.phrases
        and {each.head for each in deed.objects} <= {"deflect", "extra"}
        and (not deed.subject or deed.subject.head in ("i", "they"))
    )


def _right_away(t: "Teller", f: Frame) -> None:
    """Asked of a unit in a showdown, it is about how things stand before any combat damage."""
    story = t.story
    of_a_unit = bool(story.claims) and all(
        claim.name in ("dies", "goes", "has", "state", "gains", "keyword counts") for claim in story.claims
    )
    if (
        t.mood is Mood.DOES
        and of_a_unit
        and story.over
        and not story.turn_ends
        and any(given.name == "conquers" for given in story.givens)
    ):
        f.mark("soon")
    unfought = story.march and (not story.march.attack or story.acts[-1].uses)
    scoring = bool(story.claims and unfought) and all(claim.name in ("scores", "conquers") for claim in story.claims)
    if (
        t.mood is Mood.DOES
        and "at once" in f.clause.marks
        and (of_a_unit or scoring)
        and not (story.over or story.turn_ends)
    ):
        story.when = "at once" * bool(f.mark("soon"))


def _is_on_it(noun: Noun) -> bool:
    """ "It gets stunned with 1 damage on it" tells how it stood."""
    on_it = [(prep, each.head) for prep, each in noun.phrases] in ([("on", "it")], [("on", "he")])
    return noun.head in ("damage", "buff") and on_it
