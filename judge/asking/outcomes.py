"""The verbs for what is done to a unit or a spell."""

from judge.asking import causes, cues, deeds, ideas, movements, needs
from judge.asking.causes import effect, state
from judge.asking.deeds import is_target
from judge.asking.frames import Frame, verb
from judge.asking.lexicon import STATES
from judge.asking.referents import ANY, CARD, PERMANENT, SPELL
from judge.asking.story import ME, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.asking.syntax import Mood, Noun
from judge.asking.teller import Teller
from judge.engine.objects import Type

_PLAIN = {"stun": "stunned", "buff": "buffed", "pump": "pumped", "shrink": "shrunk", "steal": "stolen"}
_PLAIN |= {"damage": "damaged", "recall": "recalled", "heal": "healed"}
_OF_PERMANENTS = {"ready": "readied", "banish": "banished", "bounce": "bounced", "kill": "dies"}


@verb(*_PLAIN)
def to_a_unit(t: Teller, f: Frame) -> None:
    if f.verb == "heal" and (noun := f.subject or f.objects and f.objects[0]) and noun.head == "damage":
        return ideas.lasts(t, f, False)
    if f.verb == "pump" and f.objects and (face := t.face(f.objects[0])) and Type.SPELL in face.types:
        f.verb = "increase"
        return ideas.modify(t, f)
    if f.verb == "recall":
        f.phrase("to", lambda noun: noun.head == "base")
    if f.clause.passive and "be" in f.clause.helpers and _PLAIN[f.verb] in STATES and not f.subject:
        raise Unclear("that is how it stands")
    return effect(t, f, _PLAIN[f.verb])


@verb(*_OF_PERMANENTS)
def to_a_permanent(t: Teller, f: Frame) -> None:
    if f.verb == "bounce" and f.phrase("to", lambda noun: noun.head == "base"):
        f.phrases.append(("to", Noun("base", 0)))
        return movements.move(t, f)
    if f.verb == "bounce":
        f.phrase("to", lambda noun: noun.head == "hand")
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
    if f.verb == "kill" and _by_a_unit(t, f):
        return None
    t.flags |= {f.mark("fighting")}
    return effect(t, f, _OF_PERMANENTS[f.verb], (*PERMANENT, Type.LEGEND) if f.verb == "ready" else PERMANENT)


def _by_a_unit(t: Teller, f: Frame) -> bool:
    """One unit kills another by fighting it, unless it has an ability that can."""
    face = t.face(f.subject)
    if not f.subject or not f.objects or not t.is_unit(f.subject) or face and needs.can(face, "dies"):
        return False
    if f.subject.head in ("it", "he") and not t.story.march:
        return False
    killer = t.thing(f.doer() or Noun("", 0), ANY if f.subject and f.subject.head == "it" else (Type.UNIT,))
    if killer.type is not Type.UNIT or killer.can("dies"):
        f.subject = t.noun_for(killer)
        return False
    victims = t.things(f.needed(), besides=killer)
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
        return deeds.play(t, f)
    player = t.actor(f)
    noun = f.object()
    agent = t.agent(tool) if (tool := f.phrase("to for with", t.is_agent)) else causes.could(t, "dies", None)
    if not agent or not agent.says("pick|kill target friendly"):
        raise Unclear("it doesn't say to what")
    noun = noun or Noun("unit", f.clause.start, "my" if player == ME else "their")
    victim = t.thing(noun, PERMANENT, besides=agent.card)
    t.own(victim, player)
    return state(t, Claim("dies", victim, agent))


@verb("die", "survive")
def die(t: Teller, f: Frame) -> None:
    noun = f.doer() or f.object(is_target)
    if f.phrase("to from because", lambda each: each.head == "temporary"):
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
        t.fight()
        t.story.givens.append(Claim("deaths", wanted=(f.verb == "die") == bool(both)))
        t.story.over, t.timing = True, Timing.LATER
        return None
    units = t.things(noun or Noun("it", f.clause.start), PERMANENT if noun and noun.head != "he" else (Type.UNIT,))
    cause = f.phrase("to from by because", t.is_agent) or f.object(t.is_agent)
    agent = t.agent(cause, besides=units[0]) if cause else None
    f.mark("both", "all", "together")
    t.flags |= {"prospect"} if t.mood is Mood.TOLD and "do" in f.clause.helpers and not t.negated else set()
    if t.mood is not Mood.TOLD and "soon" in f.clause.helpers:
        raise Unclear("it is unclear when that is")
    movements.wounds(t, f, units[0])
    negated = t.denied()
    if t.mood is not Mood.TOLD and not t.story.acts and units[0].says("^Temporary"):
        t.story.acts.append(Act(Verb.BEGIN, [units[0]], implied=True))
    if t.story.says("Temporary") and any(act.options == ["next turn"] for act in t.story.acts):
        raise Unclear("it is unclear whose turn is next")
    if t.mood is Mood.DOES and t.story.says("give [^.]*Temporary") and len(t.story.acts) == 1:
        _two_turns(t)
    for unit in units:
        if unit.type not in PERMANENT:
            raise Misfit
        dies = (f.verb == "die") != negated
        if "fighting" in t.flags and t.mood is not Mood.TOLD or not dies and t.mood is Mood.TOLD and t.story.march:
            t.fight()
            t.story.over = True
        state(t, Claim("dies", unit, agent, wanted=dies))
    return None


def _two_turns(t: Teller) -> None:
    """Whoever controls it, their next turn is one of the next two."""
    t.story.acts += [Act(Verb.END_TURN, [], options=["turn end"], implied=True) for _ in range(2)]


def _temporary(t: Teller, f: Frame, thing: Thing) -> None:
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


@verb("return")
def returns(t: Teller, f: Frame) -> None:
    if not any(prep == "to" for prep, _ in f.phrases):
        if not f.objects:
            raise Unclear("it is unclear where that returns")
        return effect(t, f, "bounced", PERMANENT)
    f.verb = "move"
    return movements._moved(t, f)


@verb("counter")
def counter(t: Teller, f: Frame) -> None:
    if f.objects and t.is_unit(f.objects[0]) and f.objects[0].head != "it" or not f.objects:
        tool = f.subject if f.subject and not t.is_player(f.subject) else f.phrase("with")
        if not f.objects or not tool:
            raise Unclear("it is unclear what is countered")
        f.subject = tool
        return ideas.meets(t, f)
    return effect(t, f, "countered", (Type.SPELL, Type.ABILITY))


@verb("hit", "affect")
def hit(t: Teller, f: Frame) -> None:
    noun = f.phrase("for", lambda noun: noun.head in ("number", "damage") and noun.number is not None)
    face = t.face(f.subject)
    if noun or f.verb == "hit" and f.clause.passive and not f.subject and not f.phrases:
        return effect(t, f, "damaged", amount=noun.number if noun else None)
    if face and "counter" in cues.cues(face) and f.objects:
        return ideas.meets(t, f)
    if f.objects and t.face(f.objects[0]) and Type.SPELL in t.face(f.objects[0]).types and f.verb == "affect":  # type: ignore[union-attr]
        return ideas.meets(t, f)
    return effect(t, f, "affected", PERMANENT)


@verb("target")
def target(t: Teller, f: Frame) -> None:
    by_player = not f.subject or t.is_player(f.subject)
    if (
        by_player
        and t.mood in (Mood.TOLD, Mood.CAN)
        and not any(prep in ("with", "by") for prep, _ in f.phrases)
        and f.objects
        and not f.clause.passive
    ):
        player = t.actor(f)
        if f.objects[0].head in ("target", "one") and {"new", "other"} & {
            *f.objects[0].traits,
            f.objects[0].article[2:],
        }:
            f.object()
            return _retargets(t, player)
        tool = f.phrase("for", t.is_agent)
        agent = (
            t.agent(tool)
            if tool
            else next(
                (
                    act.card
                    for act in reversed(t.story.acts)
                    if act.card
                    and act.card.owner in ("", player)
                    and act.verb in (Verb.PLAY, Verb.ACTIVATE)
                    and not act.targets
                ),
                None,
            )
        )
        if not agent and t.mood is Mood.TOLD and not t.story.acts:
            agent = t.example("targeting spell")
        if not agent:
            raise Unclear("it is unclear what is aimed")
        t.own(agent, player)
        f.subject = t.noun_for(agent)
    face = t.face(f.subject)
    if face and "counter" in cues.cues(face) and f.objects:
        return ideas.meets(t, f)
    return effect(t, f, "chosen", CARD if face else PERMANENT)


def _retargets(t: Teller, player: str) -> None:
    """Another unit is put within reach, so that there is something new to choose."""
    acts = [act for act in t.story.acts if act.card and act.card.owner == player and act.card.type is Type.SPELL]
    if len(acts) != 1 or len(acts[0].targets) != 1 or len(t.story.acts) != 2:
        raise Unclear("it is unclear what would be aimed anew")
    if t.story.says("choices|new target"):
        raise Unclear("a card may let it be aimed anew")
    spare = t.story.invent("", Place.FIELD)
    spare.tie = (acts[0].targets[0], True)
    t.story.claims.append(Claim("retargets", spare, acts[0].card, player))


@verb("deal", "strike")
def deal(t: Teller, f: Frame) -> None:
    if f.objects and f.objects[0].traits == ("extra",) and f.objects[0].head == "damage":
        return _extra_damage(t, f)
    noun = f.object(lambda noun: noun.head in ("damage", "number") and set(noun.traits) <= {"combat"})
    if noun and noun.phrases:
        raise Unclear("it is unclear what damage that is")
    if f.object(lambda noun: noun.head == "lethal"):
        t.flags.add("prospect" * t.story.still)
        f.objects += [] if f.phrases else [Noun("unit", f.clause.end, "the")]
        return effect(t, f, "dies")
    if not noun and f.verb == "deal":
        raise Unclear("it is unclear what is dealt")
    amount = noun.number if noun else None
    face = t.face(f.subject) or (
        t.thing(f.subject, (Type.UNIT,)).face if f.subject and f.subject.head == "he" else None
    )
    fighter = t.is_unit(f.subject) and (not face or not needs.can(face, "damaged") or noun and "combat" in noun.traits)
    if (
        f.subject
        and fighter
        and f.subject.head != "it"
        or f.verb == "strike"
        or f.subject
        and f.subject.head == "it"
        and t.thing(f.subject, ANY).type is Type.UNIT
        and not needs.can(t.thing(f.subject, ANY).face or needs.examples("unit")[0], "damaged")
    ):
        unit = t.thing(f.doer() or Noun("it", f.clause.start))
        if tool := f.phrase("with", t.is_agent):
            agent = t.agent(tool)
            t.reach(agent, unit, t.engage(agent))
        if not t.story.acts or t.story.march and not t.story.involved(unit):
            if not unit.fights:
                unit.states.add("defending" if "exhausted" in unit.states else t.picks.one(("defending", "attacking")))
            t.fight()
        return state(t, Claim("strikes", unit, amount=amount))
    return effect(t, f, "damaged", amount=amount)


def _extra_damage(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    f.object()
    f.mark("all", "both")
    subject = t.agent(f.doer()) if f.subject and not t.is_player(f.subject) else None
    spell = (
        subject
        if subject and subject.type is Type.SPELL
        else next((act.card for act in t.story.acts if act.can("damaged")), None)
    )
    if subject and spell and subject is not spell and f.verb == "take":
        t.reach(spell, subject, t.engage(spell))
    f.subject = None
    ideas.changes(t, t.only("Bonus Damage"), spell, "changes damage")


@verb("take")
def take(t: Teller, f: Frame) -> None:
    noun = f.objects[0] if f.objects else None
    if noun and (t.is_place(noun) or noun.head == "it" and f.subject and t.is_player(f.subject) and t.story.showdown):
        return movements.conquer(t, f)
    if noun and f.subject and is_target(noun) and noun.head not in ("something", "number") and t.face(f.subject):
        return effect(t, f, "stolen")
    if noun and noun.head == "damage" and noun.traits == ("extra",):
        return _extra_damage(t, f)
    if noun and noun.head == "lethal" and f.subject:
        f.object()
        f.verb = "die"
        return die(t, f)
    if noun and noun.head == "something":
        f.objects[0] = noun = Noun("damage", noun.at)
    if not noun or noun.head not in ("damage", "number") or set(noun.traits) - {"combat"} or not f.subject:
        raise Unclear("it is unclear what is taken")
    f.object()
    f.phrases += noun.phrases
    if "combat" in noun.traits:
        t.flags.add("fighting")
        t.fight()
    t.flags |= {"fighting"} if t.timing is Timing.DURING and t.mood is Mood.TOLD and not f.phrases else set()
    f.objects, f.subject = [Noun("unit", f.subject.at, "my") if f.subject.head == "i" else f.subject], None
    t.things(f.objects[0])
    return effect(
        t,
        f,
        "takes in combat" if "combat" in noun.traits and t.mood is not Mood.TOLD else "damaged",
        amount=noun.number,
    )


@verb("save")
def save(t: Teller, f: Frame) -> None:
    danger = f.phrase("from", t.is_agent)
    t.flags |= (
        {"fighting"} if f.phrase("from", lambda noun: noun.head == "combat" or "combat" in noun.traits) else set()
    )
    f.phrase("from", lambda noun: noun.head == "die" or noun.clause and noun.clause.verb == "die")
    if f.clause.passive and f.objects:
        t.things(f.objects[0])
    subject = (
        t.thing(f.objects[0], PERMANENT)
        if f.objects and not f.subject or f.objects and f.objects[0].head not in ("it", "he")
        else None
    )
    player, saver = t.doer(f)
    saver = saver or next((each for each in t.story.things if each.saves), None)
    if not saver:
        raise Unclear("it doesn't say what saves it")
    subject = subject or t.thing(f.objects[0] if f.objects else Noun("it", f.clause.start), besides=saver)
    f.object()
    t.lean(subject, player)
    saves(t, saver, subject, t.agent(danger) if danger and danger.head != "deed" else None)


def saves(t: Teller, saver: Thing, subject: Thing, danger: Thing | None = None) -> None:
    story, card = t.story, saver.card
    if not card.face or card is danger or card is subject and "saves" not in cues.cues(card.face):
        raise Misfit
    if card is not subject and card.type is not Type.BATTLEFIELD:
        card.tie = card.tie or (subject, True)
    if "Equipment" in card.face.tags and not card.wearer and not story.act_of(card):
        t.wear(subject, card)
    mine = story.act_of(card, Verb.PLAY, Verb.ACTIVATE)
    if mine:
        story.acts.remove(mine)
    if danger:
        t.reach(danger, subject, t.engage(danger))
        danger.card.tie = danger.card.tie or (subject, False)
    elif not story.acts:
        t.tell(_dying(t, subject))
    story.givens[:] = [each for each in story.givens if not (each.name == "dies" and each.subject is subject)]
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
    deadly = not danger or not danger.card.face or danger.can("dies")
    claim = (
        Claim("dies", subject, wanted=t.denied(), despite=card)
        if deadly
        else Claim("affected", subject, danger, wanted=False, despite=card)
    )
    (story.givens if t.mood is Mood.TOLD else story.claims).append(claim)


def _dying(t: Teller, unit: Thing):  # type: ignore[no-untyped-def]
    from judge.asking.syntax import Clause

    return Clause("die", subject=t.noun_for(unit), marks=("combat",) * ("fighting" in t.flags))


@verb("enter")
def enter(t: Teller, f: Frame) -> None:
    noun, how = f.doer(), f.mark("ready", "exhausted", "empowered", "buffed", "stunned")
    thing = t.thing(noun or Noun("it", f.clause.start), PERMANENT)
    if (
        how
        and (act := t.story.act_of(thing) or next((a for a in t.story.acts if thing in a.targets), None))
        and act.verb is not Verb.PLAY
        or how
        and act
        and act.card
        and act.card.face
        and act.card is not thing
        and act.can("moved")
    ):
        raise Unclear("it arrives by a move")
    replayed = any(thing in act.targets and act.says(r"\bplay ") for act in t.story.acts)
    if t.mood is Mood.TOLD and not how and (replayed or thing.born or t.story.act_of(thing, Verb.PLAY)):
        return None
    if t.mood is Mood.TOLD and not how or not t.story.acts:
        mood, t.mood = t.mood, Mood.TOLD
        act = deeds.start(t, thing, thing.owner)
        t.mood = mood
        if place := f.phrase("at to on", t.is_place):
            deeds.to(t, act, place)
    elif thing.face and thing.face.token and not t.story.involved(thing):
        thing.born = True
    if how:
        state(t, Claim("enters", thing, word=how))
    elif t.mood is not Mood.TOLD:
        where = t.place(place) if (place := f.phrase("at to on", t.is_place)) else None
        if t.mood is Mood.CAN and not t.story.involved(thing):
            raise Unclear("it is unclear how that is played")
        state(t, Claim("played", thing, place=Place.HERE if where is Place.FIELD else where))


@verb("grow")
def grow(t: Teller, f: Frame) -> None:
    unit = t.thing(f.doer() or Noun("it", f.clause.start))
    ideas.put(t, ideas.claim_of(t, Noun("bonus", f.clause.end), holder=unit))


@verb("remove")
def remove(t: Teller, f: Frame) -> None:
    if not f.objects or f.objects[0].head not in ("buff", "damage", "stun"):
        raise Unclear("it is unclear what is removed")
    agent = t.agent(f.doer())
    unit = t.thing(f.phrase("from on") or Noun("unit", f.clause.end, "a"))
    t.reach(agent, unit, t.engage(agent))
    f.subject = t.noun_for(unit)
    ideas.lasts(t, f, False)


@verb("discard", "recycle")
def discard(t: Teller, f: Frame) -> None:
    name = {"discard": "discarded", "recycle": "recycled"}[f.verb]
    runes = [each for each in t.story.things if each.type is Type.RUNE]
    if f.objects and (f.objects[0].head == "rune" or runes and f.objects[0].head in ("it", "one")):
        noun = f.needed()
        return causes.use_rune(t, f, noun if noun.head == "rune" else t.noun_for(runes[0]), name, t.actor(f))
    if f.objects and f.objects[0].head in ("named", "it"):
        tool = f.phrase("to with for", t.is_agent)
        if f.verb != "discard" or not tool:
            raise Unclear("it is unclear how that is given up")
        player, card = t.actor(f), t.thing(f.needed(), CARD)
        t.own(card, player)
        card.place, card.place_said = Place.HAND, True
        t.own(agent := t.agent(tool), player)
        t.engage(agent)
        return state(t, Claim("given up", card))
    noun = f.object(lambda noun: noun.head in ("card", "something", "one", "number"))
    player, agent = t.doer(f)
    if t.mood is Mood.TOLD and not agent and not causes.could(t, name, None):
        raise Unclear("it doesn't say with what")
    return state(t, Claim(name, agent=agent, player=player, amount=noun.number if noun else None))


@verb("resolve", "fizzle")
def resolve(t: Teller, f: Frame) -> None:
    thing = (
        t.agent(f.doer() or Noun("that", f.clause.start), None)
        if not f.clause.subject or f.clause.subject.head != "it"
        else t.thing(f.doer() or Noun("", 0), (Type.SPELL, Type.ABILITY))
    )
    if thing.type is not Type.SPELL and not thing.source and not (thing.face and needs.instructions(thing.face, True)):
        raise Misfit if thing.face else Unclear("it is unclear what resolves")
    t.engage(thing)
    if t.mood is Mood.TOLD and f.verb == "resolve" and not t.negated:
        if thing.type is Type.UNIT and not t.story.act_of(thing):
            t.act(Verb.PLAY, [thing])
        if len(t.story.acts) > 1 + bool(t.story.march) and t.story.act_of(thing.card) is not t.story.acts[-1]:
            raise Unclear("it is unclear what is still on the chain")
        t.story.acts[-1].implied = False
        t.timing = Timing.RESOLVED
        return
    if t.mood is Mood.CAN or len(t.story.acts) < 2 and f.verb == "resolve":
        raise Unclear("nothing is said to stand in its way")
    state(t, Claim(f"{f.verb}s", thing))


__all__ = ["SPELL"]
