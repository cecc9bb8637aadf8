"""What any clause may say besides its verb: when it happens, and how things stand."""

from typing import TYPE_CHECKING

from judge.asking.grammar.nouns import is_thing
from judge.asking.grammar.syntax import Clause, Mood, Noun, nouns_of
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import focus, standings
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.kinds import ANY, CARD, is_facedown
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type

if TYPE_CHECKING:
    from judge.asking.meaning.teller import Teller


_DONE_FOR_A_REASON = {"ready", "hit", "die", "deal", "grow", "buff", "stun", "empower"}


def before(t: "Teller", f: Frame) -> bool:
    """Takes the time that a clause gives. False if that leaves nothing for its verb to do."""
    story = t.story
    story.still |= bool(f.mark("still"))
    if all([f.clause.form is Form.PAST, t.mood is Mood.TOLD, {"already", "this turn", "earlier"} & set(f.marks)]):
        t.flags.add("done")
    f.mark("already")
    f.mark("this turn")
    if f.mark("last turn") and not _last_turn(t, f):
        return False
    _into_a_fight(t, f)
    if f.mark("turn start"):
        if story.acts:
            raise Unclear("the story runs over several turns")
        story.turn = story.turn or ME
        story.acts.append(Act(Verb.BEGIN, [], story.turn, implied=True))
    if f.mark("extra turn"):
        if not story.says("additional turn"):
            raise Unclear("it is unclear which turn that is")
        f.mark("again")
        story.holders.setdefault(Place.HERE, ME)
        story.when = "later turn"
        story.acts.append(Act.turn_end(Timing.LATER))
    if mark := f.mark("my turn", "their turn", "my next turn", "their next turn", "next turn", "turn end"):
        _turn(t, mark)
    if mark := f.mark("combat", "amid", "early", "showdown"):
        t.flags |= {mark} & {"early"}
        t.timing = t.timing if t.timing is Timing.RESPONSE else Timing.DURING
        if f.verb not in ("die", "kill") or mark != "combat":
            t.fight(attack=mark != "showdown" or f.verb in ("die", "kill"))
        else:
            f.marks.append("fighting")
    if f.verb in ("play", "hide", "make", "use", "equip") and t.mood is Mood.TOLD and not story.acts:
        story.first_card |= bool(f.mark("nothing else"))
    if f.verb in ("play", "flip", "ambush", "win", "die") and f.mark("defense"):
        _on_defense(t, f)
    if t.mood is Mood.TOLD and f.subject and t.is_unit(f.subject) and f.verb in ("die", "leave", "hold", "conquer"):
        if role := f.phrase("as", lambda noun: noun.head in ("unit", "attacker", "defender") and "lone" in noun.traits):
            t.tell(Clause("be", subject=f.subject, objects=(role,)))
        elif f.verb == "die" and f.mark("alone"):
            t.describe(t.thing(f.subject), "lone")
    story.calm |= bool(f.mark("calm"))
    story.peace |= bool(f.mark("peace"))
    if mark := f.mark("over", "showdown over"):
        if not story.showdown:
            t.fight(attack=mark == "over")
        story.over, t.timing = True, Timing.LATER
    if t.mood is Mood.TOLD and story.acts and f.mark("unopposed"):
        story.over |= story.showdown and not story.acts[-1].uses
        t.timing = Timing.LATER if story.over else Timing.RESOLVED
    if f.mark("response"):
        t.timing = Timing.RESPONSE
    t.sequel |= bool(f.mark("next"))
    if f.mark("later"):
        t.timing, t.sequel = Timing.LATER if t.mood is Mood.TOLD or story.over else Timing.RESOLVED, True
    if f.mark("earlier") and story.acts:
        raise Unclear("it is told out of order")
    if t.mood is Mood.TOLD and f.verb in ("hold", "defend") and (noun := f.phrase("with", is_facedown)):
        for card in t.things(noun, CARD):
            card.tie = (t.thing(f.subject), True) if f.subject and t.is_unit(f.subject) else None
            t.own(card, "" if card.tie else _player(t, f))
            t.put(card, Place.HERE)
    while noun := f.phrase("present"):
        present(t, noun)
    if f.phrase("chain", lambda noun: noun.head == "nothing"):
        t.timing = Timing.RESOLVED
    if f.phrase("with", lambda noun: noun.head == "battlefield" and (noun.traits == ("lone",) or noun.number == 1)):
        story.one_battlefield = True
    if t.mood is Mood.DOES and f.verb in _DONE_FOR_A_REASON and (reason := f.phrase("for", _is_a_deed)):
        _for_doing(t, f, reason)
    if noun := f.phrase("with", standings.is_count):
        standings.count(t, noun, _player(t, f))
    while noun := f.phrase("with without", standings.is_lack):
        f.mark("present")
        standings.lacks(t, noun, _player(t, f))
    if f.verb != "be" and (
        noun := f.phrase("with", lambda noun: noun.head == "xp" and standings.is_standing(noun))
        or f.phrase(
            "at on from",
            lambda noun: (
                standings.is_standing(noun)
                and (
                    noun.at < f.clause.start + 3
                    or noun.head != "number"
                    or f.verb in ("conquer", "hold", "win", "score")
                )
            ),
        )
    ):
        standings.stands(t, noun, _player(t, f))
    return True


def _player(t: "Teller", f: Frame) -> str:
    """The clause's subject if that is a player, or else the asker."""
    return t.who(f.subject) if f.subject and t.is_player(f.subject) else ME


def _into_a_fight(t: "Teller", f: Frame) -> None:
    """What goes "into the fight" goes to the battlefield where one is under way, unless that very move starts it."""
    noun = (
        f.phrase(
            "to into",
            lambda each: (
                each.head in ("combat", "showdown", "attack")
                and not each.of
                and not each.phrases
                and set(each.traits) <= {"same"}
            ),
        )
        if f.verb != "respond"
        else None
    )
    if not noun:
        return
    f.phrases.insert(0, ("to", Noun("here", noun.at)))
    if (
        f.verb in ("move", "go", "gank")
        and (noun.article in ("", "a") or "together" in f.marks)
        and not noun.clause
        and not t.story.march
        and not (f.objects and f.subject and not t.is_player(f.subject))
    ):
        t.flags.add("attack")
        return
    march = t.fight(attack=noun.head != "showdown")
    t.timing = t.timing if t.timing in (Timing.RESPONSE, Timing.RESOLVED) else Timing.DURING
    starter = {"my": ME, "their": THEY}.get(noun.article, "") * (noun.head == "attack")
    if clause := noun.clause:
        t.heeded.add(noun.at)
        role = (
            clause.objects[0].head.removesuffix("er")
            if clause.verb == "be" and len(clause.objects) == 1
            else clause.verb * (not clause.objects)
        )
        if (
            role not in ("start", "attack", "defend")
            or clause.phrases
            or set(clause.marks) - {"already"}
            or "not" in clause.helpers
        ):
            raise Unclear("it is unclear which fight that is")
        starter = t.who(clause.subject)
        starter = other(starter) if role == "defend" and starter else starter
    if starter and march.player not in ("", starter):
        raise Misfit
    march.player = march.player or starter


def after(t: "Teller", f: Frame) -> None:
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
        t.timing = t.timing or (Timing.LATER if t.made[-1].verb is Verb.MOVE else Timing.RESOLVED)
    if f.mark("fighting"):
        t.fight()
    if any(side.get("handless") for side in story.sides.values()):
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
    if story.claims and story.claims[-1].times and all(act.verb is not Verb.END_TURN for act in story.acts):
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
        and all(act.verb is not Verb.END_TURN for act in story.acts)
    ):
        f.mark("soon")
    _when_it_is_done(t, f)


def _wearer(t: "Teller", f: Frame) -> Thing:
    """Who "attacks with" or "defends with" Equipment."""
    if f.verb in ("defend", "fight") and f.clause.subject and t.is_unit(f.clause.subject):
        return t.thing(f.clause.subject)
    acts = [act for act in t.story.acts if act.verb in (Verb.MOVE, Verb.HOLD)]
    if len(acts) != 1 or len(acts[0].things) > 1 or acts[0].implied and not acts[0].things:
        raise Unclear("it is unclear who wears that")
    acts[0].things = acts[0].things or [t.story.add(Thing(Type.UNIT, owner=acts[0].player))]
    return acts[0].things[0]


def hideable(noun: Noun) -> Noun:
    return noun._replace(traits=(*noun.traits, "hideable"))


def present(t: "Teller", noun: Noun) -> list[Thing]:
    things = t.things(noun, ANY)
    if (
        len(things) == 1
        and things[0].type is Type.SPELL
        and things[0].says("this turn: ")
        and "facedown" not in things[0].states
    ):
        if not t.story.act_of(things[0]):
            t.story.acts.insert(0, Act(Verb.PLAY, things, lasting=True))
        return things
    if any(thing.source or thing.type is Type.SPELL and "facedown" not in thing.states for thing in things):
        raise Unclear("that is not on the board")
    if any("lone" in thing.states for thing in things) or noun.number == 1:
        raise Unclear("it is unclear where that is the only one")
    return things


def _last_turn(t: "Teller", f: Frame) -> bool:
    """What was played or hidden on an earlier turn is simply there."""
    t.must_be_told()
    if f.verb in ("be", "have", "sit") and (not t.story.acts or any(map(is_facedown, nouns_of(f.clause)))):
        return True
    if f.verb == "conquer" and not t.story.acts and not f.objects:
        t.story.held_by(t.actor(f))
        return False
    if f.verb not in ("play", "hide"):
        raise Unclear("the story runs over several turns")
    player = t.actor(f)
    thing = t.thing(hideable(f.needed()) if f.verb == "hide" else f.needed(), CARD)
    t.own(thing, player)
    thing.states |= {"facedown"} if f.verb == "hide" else set()
    if place := f.phrase("at on to", t.is_place):
        t.put(thing, t.place(place))
    if thing.type is Type.SPELL and f.verb == "play":
        raise Unclear("the story runs over several turns")
    return False


def _turn(t: "Teller", mark: str) -> None:
    story = t.story
    player = {"my": ME, "their": THEY}.get(mark.split()[0], "")
    story.sided |= bool(player)
    if "next" not in mark and player:
        passed = any(act.verb is Verb.END_TURN for act in story.acts)
        slow = [act.player for act in story.acts if act.verb in (Verb.MOVE, Verb.HIDE, Verb.HOLD) and act.player]
        told = [act.player for act in story.acts if act.player and act not in t.conditions]
        before = story.turn or next(iter(slow or told), player)
        if not passed and (before == player or not story.acts and not story.turn):
            story.turn = player
            return
        if not story.turn and not slow and t.mood is Mood.TOLD:
            raise Unclear("it is unclear whose turn it is")
        story.turn = before
    if t.mood is Mood.DOES:
        story.when = "this turn" if mark == "turn end" else "later turn"
    story.acts.append(Act(Verb.END_TURN, [], options=[player or mark], implied=True, timing=Timing.LATER))
    t.timing = Timing.LATER


def _on_defense(t: "Teller", f: Frame) -> None:
    march = t.fight()
    if f.subject and t.is_unit(f.subject):
        t.thing(f.subject).states.add("defending")
        return
    attacker = THEY if (t.who(f.subject) or ME) == ME else ME
    if march.player not in ("", attacker):
        raise Misfit
    march.player, t.timing = attacker, t.timing or Timing.DURING


def _pays_deflect(noun: Noun) -> bool:
    deed = noun.clause
    return bool(
        deed
        and deed.verb == "pay"
        and not deed.phrases
        and {each.head for each in deed.objects} <= {"deflect", "extra"}
        and (not deed.subject or deed.subject.head in ("i", "they"))
    )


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
        for thing in present(t, noun):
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
            t.lean(thing, t.player or ME)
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
    if t.made and t.mood is Mood.CAN and not t.story.claims:
        f.mark("instead")
        f.mark("first")


def _is_a_deed(noun: Noun) -> bool:
    return bool(noun.head == "deed" and noun.clause and noun.clause.form is Form.ING)


def _for_doing(t: "Teller", f: Frame, deed: Noun) -> None:
    """ "Does she ready for attacking?" tells of her attack, and "for hiding a card" of the asker's deed."""
    assert deed.clause
    own = deed.clause.verb in ("move", "attack", "conquer", "hold", "defend", "retreat") and t.is_unit(f.subject)
    t.tell(deed.clause._replace(subject=deed.clause.subject or (f.subject if own else Noun("i", deed.at))))
