"""What any clause may say besides its verb: when it happens, and how things stand."""

from typing import TYPE_CHECKING

from judge.asking.grammar.syntax import Clause, Mood, Noun, nouns_of
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import standings
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.kinds import ANY, CARD, is_facedown
from judge.asking.story import ME, THEY, Act, Misfit, Place, Thing, Timing, Unclear, Verb, other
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
    # "Is that fine?" asks whether it is allowed, which "is he fine?" doesn't.
    if not (f.subject and (t.is_unit(f.subject) or t.is_player(f.subject))) and f.mark("fine"):
        f.marks.append("legal")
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
        takers = [act.player for act in story.acts if act.says("additional turn")]
        story.holders.setdefault(Place.HERE, next(filter(None, takers), ME))
        story.when = "later turn"
        story.acts.append(Act.turn_end(Timing.LATER))
    if mark := f.mark("my turn", "their turn", "my next turn", "their next turn", "next turn", "turn end"):
        _turn(t, mark)
    if mark := f.mark("combat", "amid", "early", "showdown"):
        t.flags |= {mark} & {"early"}
        kept = t.timing is Timing.RESPONSE or t.timing is Timing.RESOLVED and not f.verb
        t.timing = t.timing if kept else Timing.DURING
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
    if f.mark("elsewhere"):
        _combat_elsewhere(t)
    story.calm |= bool(f.mark("calm"))
    story.peace |= bool(f.mark("peace"))
    if mark := f.mark("over", "showdown over", "finished" * (f.verb in ("", "be"))):
        if not story.showdown:
            t.fight(attack=mark != "showdown over")
        story.over, t.timing = True, Timing.LATER
    if t.mood is Mood.TOLD and story.acts and f.mark("unopposed"):
        story.over |= story.showdown and not story.acts[-1].uses
        t.timing = Timing.LATER if story.over else Timing.RESOLVED
    if f.mark("response"):
        t.timing = Timing.RESPONSE
    t.sequel |= bool(f.mark("next"))
    f.mark(
        "late"
        * (t.mood is Mood.TOLD and (t.timing is Timing.DURING or bool(story.march) and f.verb in ("be", "enter")))
    )
    if story.conquering and (t.sequel or "later" in f.marks or f.verb == "score"):
        raise Unclear("it is unclear whether that showdown is over")
    if f.mark("later"):
        t.timing, t.sequel = Timing.LATER if t.mood is Mood.TOLD or story.over else Timing.RESOLVED, True
    if f.mark("earlier") and story.acts:
        raise Unclear("it is told out of order")
    if t.mood is Mood.TOLD and f.verb in ("hold", "defend") and (noun := f.phrase("with", is_facedown)):
        for card in t.things(noun, CARD):
            card.tie = (t.thing(f.subject), True) if f.subject and t.is_unit(f.subject) else None
            t.own(card, "" if card.tie else _player(t, f))
            t.put(card, Place.HERE)
    if noun := f.phrase("present with", standings.is_one_unit):
        f.mark("present")
        standings.one_unit(t, noun)
    while noun := f.phrase("present"):
        present(t, noun)
    if f.phrase("chain", lambda noun: noun.head == "nothing"):
        t.timing = Timing.RESOLVED
    if f.phrase("with", lambda noun: noun.head == "battlefield" and (noun.traits == ("lone",) or noun.number == 1)):
        story.one_battlefield = True
    if t.mood is Mood.DOES and f.verb in _DONE_FOR_A_REASON and (reason := f.phrase("for", _is_a_deed)):
        _for_doing(t, f, reason)
    if (
        t.mood is not Mood.TOLD
        and f.verb in ("win", "score")
        and not story.acts
        and (way := f.phrase("by", _is_a_deed))
    ):
        _for_doing(t, f, way)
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
                and set(each.traits) <= {"same", "own"}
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
    if any("lone" in thing.states for thing in things) or noun.number == 1 and noun.head != "named":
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
    thing.states |= {"facedown" if f.verb == "hide" else "present"}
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
        passed = story.turn_ends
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


def _is_a_deed(noun: Noun) -> bool:
    return bool(noun.head == "deed" and noun.clause and noun.clause.form is Form.ING)


def _for_doing(t: "Teller", f: Frame, deed: Noun) -> None:
    """ "Does she ready for attacking?" tells of her attack, and "for hiding a card" of the asker's deed."""
    assert deed.clause
    own = deed.clause.verb in ("move", "attack", "conquer", "hold", "defend", "retreat") and t.is_unit(f.subject)
    own |= bool(f.subject and t.is_player(f.subject))
    t.tell(deed.clause._replace(subject=deed.clause.subject or (f.subject if own else Noun("i", deed.at))))


def _combat_elsewhere(t: "Teller") -> None:
    """Between two units that nobody spoke of, with all the others out of its way."""
    story = t.story
    if story.showdown or story.holders or any(each.place is Place.HERE or each.fights for each in story.things):
        raise Unclear("it speaks of two battlefields")
    story.aside = True
    attacker = story.invent(story.first_turn, Place.BASE)
    story.acts.append(Act(Verb.MOVE, [attacker], attacker.owner, attack=True, implied=True, timing=Timing.LATER))
    story.over, t.timing = True, Timing.LATER
