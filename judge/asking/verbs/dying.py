"""The verbs for killing, dying and being saved."""

from judge.asking import cues, needs
from judge.asking.doings import HAS_A_UNIT_DEAL
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import agents
from judge.asking.meaning.causes import state
from judge.asking.meaning.effects import effect
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.kinds import ANY, PERMANENT, SPELL
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Act, Claim, Misfit, Thing, Timing, Unclear, Verb
from judge.asking.verbs import fighting, moving, playing
from judge.engine.objects import Type

_OF_PERMANENTS = {"ready": "readied", "banish": "banished", "bounce": "bounced", "kill": "dies"}


@verb(*_OF_PERMANENTS)
def to_a_permanent(t: Teller, f: Frame) -> None:
    if f.verb == "bounce" and f.phrase("to", lambda noun: noun.head == "base"):
        f.phrases.append(("to", Noun("base", 0)))
        return moving.move(t, f)
    if f.verb == "bounce" and not f.objects and "away" in f.marks:
        raise Unclear("that may be the recall after a combat")
    if f.verb == "bounce":
        f.phrase("to", lambda noun: noun.head == "hand")
    if (
        f.verb == "kill"
        and f.subject
        and f.objects
        and (f.subject.head == "temporary" or f.subject.head == "damage" and "combat" in f.subject.traits)
    ):
        f.phrases.append(("to", f.needed_doer()))
        f.subject, f.verb = f.needed(), "die"
        return die(t, f)
    if f.verb == "banish" and t.mood is Mood.DOES and t.story.says("Flow") and not t.story.says("banish"):
        return effect(t, f, "banished", SPELL)
    if f.verb == "kill" and f.mark("each other"):
        units = t.things(f.doer() or Noun("both", f.clause.start))
        if len(units) != 2:
            raise Unclear("it is unclear which units are meant")
        t.flags |= {"fighting", f.mark("fighting")}
        for n, unit in enumerate(units):
            unit.states.add(("attacking", "defending")[n] if not t.story.march else "plain")
        t.fight()
        for unit in units:
            state(t, Claim("dies", unit))
        return None
    if f.verb == "kill" and not f.objects and f.subject and f.subject.head == "he":
        raise Unclear("it is unclear whether he kills or dies")
    if f.verb == "kill" and _by_a_unit(t, f):
        return None
    t.flags |= {f.mark("fighting")}
    return effect(t, f, _OF_PERMANENTS[f.verb], (*PERMANENT, Type.LEGEND) if f.verb == "ready" else PERMANENT)


def _by_a_unit(t: Teller, f: Frame) -> bool:
    """One unit kills another by fighting it, unless it has an ability that can."""
    face = t.face(f.subject)
    if not f.subject or not f.objects or not t.is_unit(f.subject) or face and needs.can(face, "dies"):
        return False
    if t.story.says(HAS_A_UNIT_DEAL) and not t.story.march:
        raise Unclear("it may be a card that has them fight")
    if t.story.says("copy") and not t.story.march:
        raise Unclear("it may mean an ability that is copied")
    if f.subject.head in ("it", "he") and not t.story.march:
        return False
    killer = t.thing(f.needed_doer(), ANY if f.subject and f.subject.head == "it" else (Type.UNIT,))
    if killer.type is not Type.UNIT or killer.can("dies"):
        f.subject = t.noun_for(killer)
        return False
    victims = t.things(f.needed(), besides=killer)
    for victim in victims:
        victim.tie = victim.tie or (killer, False)
    if not t.story.march:
        defends = "defending" in killer.states or any("attacking" in each.states for each in victims)
        killer.states.add("defending" if defends else "attacking")
        for victim in victims:
            victim.states.add("attacking" if defends else "defending")
    t.fight()
    t.story.over = True
    t.flags |= {"fighting", f.mark("fighting")}
    for victim in victims:
        state(t, Claim("dies", victim))
    return True


@verb("sacrifice")
def sacrifice(t: Teller, f: Frame) -> None:
    face = t.face(f.objects[0]) if f.objects else None
    if face and needs.says(face, r"activate[^:]*kill this"):
        f.verb = "use"
        return playing.play(t, f)
    if face and needs.says(face, r"optionally, for \[kill this") and f.objects:
        t.own(card := t.thing(f.needed(), PERMANENT), t.actor(f))
        t.engage(Thing(Type.ABILITY, source=card))
        return state(t, Claim("dies", card, card))
    player = t.actor(f)
    noun = f.object()
    agent = t.agent(tool) if (tool := f.phrase("to for with", t.is_agent)) else agents.could(t, "dies", None)
    if not agent and f.clause.form is not Form.ING and not t.any_says("kill"):
        raise Unclear("it doesn't say to what")
    agent = agent or t.only(r"kill an? [\w ]*friendly[\w ]* picked")
    if not agent.says("pick|kill target friendly"):
        raise Unclear("it doesn't say to what")
    noun = noun or Noun("unit", f.clause.start, "my" if player == ME else "their")
    victim = t.thing(noun, PERMANENT, besides=agent.card)
    t.own(victim, player)
    return state(t, Claim("dies", victim, agent))


@verb("die", "survive")
def die(t: Teller, f: Frame) -> None:
    noun = f.doer() or f.object(is_target)
    if f.phrase(
        "to from because",
        lambda each: (
            each.head == "temporary" or each.head == "it" and any("temporary" in (n.head, *n.traits) for n in t.nouns)
        ),
    ):
        return _temporary(t, f, t.thing(noun or Noun("it", f.clause.start), PERMANENT))
    if (
        f.phrase("to from", lambda each: each.head == "damage" and "combat" in each.traits)
        or f.mark("fighting")
        or f.object(lambda each: each.head == "combat")
    ):
        t.flags.add("fighting")
    both = noun and (
        noun.head == "everything" or noun.article == "both" and noun.head in ("player", "unit") and not t.story.units
    )
    if (
        noun
        and (noun.head in ("nobody", "nothing") or both)
        and not (noun.head == "everything" and t.story.acts and not t.story.march)
    ):
        t.must_be_told()
        f.mark("fighting")
        f.phrase("because", lambda each: each.head == "stun")
        t.fight()
        if (
            (f.verb == "die") != bool(both)
            and t.story.march
            and t.story.march.player == ME
            and not any(each.owner != ME for each in t.story.units)
        ):
            agents.wall(t)
        t.story.givens.append(Claim("deaths", wanted=(f.verb == "die") == bool(both)))
        t.story.over, t.timing = True, Timing.LATER
        return None
    units = t.things(noun or Noun("it", f.clause.start), PERMANENT if noun and noun.head != "he" else (Type.UNIT,))
    for unit in units[1:] if "fighting" not in t.flags and not t.story.march else ():
        unit.tie, units[0].tie = unit.tie or (units[0], True), units[0].tie or (unit, True)
    f.object(lambda each: each.head == "damage" and each.article == "the" and not each.number and f.verb == "survive")
    cause = f.phrase("to from by because", t.is_agent) or f.object(t.is_agent)
    agent = t.agent(cause, besides=units[0]) if cause else None
    if f.mark("both", "all") == "both" and len(units) < 2:
        raise Unclear("it is unclear which two are meant")
    if t.mood is not Mood.TOLD and noun and noun.head in ("something", "someone") and len(t.story.units) > 2:
        raise Unclear("it is unclear which units are meant")
    t.flags |= (
        {"fighting"}
        if len(units) > 1 and t.story.acts == [t.story.march] and not agent and t.mood is Mood.TOLD
        else set()
    )
    t.flags |= {"together"} if f.mark("together") and len(units) > 1 else set()
    if t.mood is not Mood.TOLD:
        if len(units) == 1 and units[0].says("dies, if this is alone") and t.story.acts and f.mark("alone"):
            return state(t, Claim("triggers", units[0]))
        f.mark("alone" * (not t.story.showdown and not t.story.says("alone")))
    t.flags |= {"prospect"} if t.mood is Mood.TOLD and "do" in f.clause.helpers and not t.negated else set()
    if t.mood is not Mood.TOLD and "soon" in f.clause.helpers:
        raise Unclear("it is unclear when that is")
    fighting.wounds(t, f, units[0])
    if t.mood is Mood.DOES and t.story.says(r"-\d+ Might"):
        # "Does it die at 0?" gives the reason why it might.
        f.phrase("at", lambda each: each.head in ("number", "signed", "might") and (each.number or 0) <= 0)
    negated = t.denied()
    if t.mood is not Mood.TOLD and not t.story.acts and units[0].says("^Temporary"):
        t.story.acts.append(Act(Verb.BEGIN, [units[0]], implied=True))
    if t.story.says("Temporary") and any(act.options == ["next turn"] for act in t.story.acts):
        raise Unclear("it is unclear whose turn is next")
    if t.mood is Mood.DOES and t.story.says("give [^.]*Temporary") and len(t.story.acts) == 1:
        _two_turns(t)
    over = t.mood is Mood.TOLD and f.verb == "die" and f.clause.form is Form.PAST and not negated
    t.flags |= {"past"} if over else set()
    for unit in units:
        if unit.type not in PERMANENT:
            raise Misfit
        dies = (f.verb == "die") != negated
        if "fighting" in t.flags and not dies and t.mood is Mood.TOLD and not unit.fights and not t.story.march:
            unit.states.add(t.picks.one(("attacking", "defending")))
            t.fight()
        if "fighting" in t.flags and t.mood is not Mood.TOLD or not dies and t.mood is Mood.TOLD and t.story.march:
            t.fight()
            t.story.over = True
        state(t, Claim("dies", unit, agent, wanted=dies))
    t.timing = t.timing or (Timing.RESOLVED if over and agent else None)
    return None


def _two_turns(t: Teller) -> None:
    """Whoever controls it, their next turn is one of the next two."""
    t.story.acts += [Act.turn_end() for _ in range(2)]


def _temporary(t: Teller, f: Frame, thing: Thing) -> None:
    if t.mood is not Mood.TOLD and thing.named and not thing.says("Temporary") and not thing.keywords:
        raise Unclear("it is unclear what makes that Temporary")
    if thing in t.maybe_meant and not thing.named and t.story.says("^Temporary|\\. Temporary"):
        raise Misfit
    t.describe(thing, "temporary")
    if not t.story.acts:
        t.story.acts.append(Act(Verb.BEGIN, [thing], implied=True))
    elif t.story.acts[0].verb not in (Verb.BEGIN, Verb.HOLD):
        t.must_be_asked()
        _two_turns(t)
    if "soon" in f.clause.helpers:
        t.timing = Timing.RESPONSE
    else:
        (t.story.givens if t.mood is Mood.TOLD else t.story.claims).append(Claim("dies", thing))


@verb("save")
def save(t: Teller, f: Frame) -> None:
    danger = f.phrase("from", t.is_agent)
    t.flags |= (
        {"fighting"} if f.phrase("from", lambda noun: noun.head == "combat" or "combat" in noun.traits) else set()
    )
    f.phrase("from", lambda noun: noun.head == "die" or noun.clause and noun.clause.verb == "die")
    f.phrase("from", lambda noun: noun.head == "banish" and t.story.says("dies, instead: banish"))
    f.phrase(
        "without",
        lambda noun: (
            noun.clause and noun.clause.verb == "flip" and any("facedown" in each.states for each in t.story.things)
        ),
    )
    if (
        t.mood is not Mood.TOLD
        and f.subject
        and f.objects
        and (f.objects[0].head == "both" or f.objects[0].head == "they" and f.mark("all", "both"))
    ):
        return _saves_all(t, f)
    if f.clause.passive and f.objects:
        t.things(f.objects[0])
    subject = (
        t.thing(f.objects[0], PERMANENT)
        if f.objects and not f.subject or f.objects and f.objects[0].head not in ("it", "he")
        else None
    )
    if f.subject and f.subject.head == "shield" and f.objects:
        return _shields(t, f, subject or t.thing(f.objects[0]), danger)
    savers = [each for each in t.story.things if each.saves]
    if (
        f.subject
        and f.subject.head == "it"
        and len(savers) == 1
        and not any(act.card and act.card.named for act in t.story.acts)
    ):
        f.subject = t.noun_for(savers[0])
    player, saver = t.doer(f)
    saver = saver or next((each for each in savers if not each.says("instead: banish")), None)
    if not saver:
        raise Unclear("it doesn't say what saves it")
    subject = subject or t.thing(f.objects[0] if f.objects else Noun("it", f.clause.start), besides=saver)
    f.object()
    if player and subject in t.maybe_meant and subject.owner not in ("", player):
        raise Misfit
    t.lean(subject, player)
    return saves(t, saver, subject, t.agent(danger) if danger and danger.head != "deed" else None)


def _saves_all(t: Teller, f: Frame) -> None:
    """The units that are told to die are only about to."""
    story, units = t.story, t.things(f.needed())
    _, saver = t.doer(f)
    if not saver or not story.acts or len(units) < 2:
        raise Unclear("it is unclear what it is saved from")
    for unit in units:
        saves(t, saver, unit)
    story.every = True


def saves(t: Teller, saver: Thing, subject: Thing, danger: Thing | None = None) -> None:
    story, card = t.story, saver.card
    if not card.face or card is danger or card is subject and "saves" not in cues.cues(card.face):
        raise Misfit
    if "facedown" in card.states and t.mood is Mood.CAN and not story.act_of(card):
        raise Unclear("it doesn't say whether that is played")
    if t.mood is Mood.TOLD and card.says("if a buffed") and not t.negated:
        subject.states.add("buffed")
    if card is not subject and card.type is not Type.BATTLEFIELD:
        card.tie = card.tie or (subject, True)
    if card.type is Type.UNIT and card is not subject and card.says(r"\bhere\b") and not (card.place or subject.place):
        subject.beside = card
    if card.is_equipment and not card.wearer and not story.act_of(card) and "loose" not in card.states:
        t.wear(subject, card)
    mine = story.act_of(card, Verb.PLAY, Verb.ACTIVATE)
    if mine and mine.sequel and not any(act.can("dies") for act in story.acts if act is not mine):
        raise Unclear("it is unclear what it is saved from")
    answers = story.acts[story.acts.index(mine) + 1 :] if mine else []
    if mine and not mine.speeds and not mine.asked and (answers or story.march):
        raise Unclear("it is unclear when that is done")
    if any(act.timing is Timing.RESPONSE and act.can("dies") for act in answers):
        raise Unclear("that is answered before it can save anything")
    if mine:
        story.acts.remove(mine)

    if danger:
        threat = t.engage(danger)
        t.reach(danger, subject, threat)
        if threat:
            threat.asked = False
        danger.card.tie = danger.card.tie or (subject, False)
    elif not story.acts:
        t.tell(Clause("die", subject=t.noun_for(subject), marks=("combat",) * ("fighting" in t.flags)))
    story.givens[:] = [
        each for each in story.givens if not (each.name == "dies" and (each.subject is subject or t.mood is Mood.MUST))
    ]
    if mine:
        story.acts.append(mine)
    if mine or not card.saves or not needs.standing(card.face):
        mine = t.engage(saver)
        if mine and mine.card is card:
            mine.timing = mine.timing or (
                Timing.RESPONSE if story.acts[0].verb is not Verb.MOVE or len(story.acts) > 2 else Timing.DURING
            )
            mine.timing = Timing.DURING if mine.timing is Timing.LATER else mine.timing
            mine.asked |= t.mood is Mood.CAN
            if "counter" not in cues.cues(card.face) and card.type is not Type.GEAR or mine.verb is Verb.ACTIVATE:
                t.reach(saver, subject, mine)
    aimed = [act.things[0] for act in story.acts if subject in act.targets and act.card is not card]
    danger = danger or (aimed[0] if len(aimed) == 1 and aimed[0].named and aimed[0].can("bounced") else None)
    deadly = not danger or not danger.card.face or danger.can("dies")
    claim = (
        Claim(
            "gone" if card.saves and story.says("dies, instead: banish") else "dies",
            subject,
            wanted=t.denied(),
            despite=card,
        )
        if deadly
        else Claim("affected", subject, danger, wanted=False, despite=card)
    )
    (story.givens if t.mood is Mood.TOLD else story.claims).append(claim)


def _shields(t: Teller, f: Frame, unit: Thing, danger: Noun | None) -> None:
    t.must_be_asked()
    f.doer()
    f.object()
    if unit.named and not t.story.says("Shield"):
        raise Unclear("it has no Shield")
    t.describe(unit, "shield")
    dangers = [each for each in t.faces if Type.SPELL in each.types]
    if not dangers or not all(needs.can(each, "damaged") for each in dangers):
        raise Unclear("it is unclear what it is safe from")
    if not (t.story.calm or t.story.peace or t.story.showdown):
        raise Unclear("it doesn't say whether there is a combat")
    state(t, Claim("dies", unit, t.agent(danger) if danger else None, wanted=False))
