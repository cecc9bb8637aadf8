"""The verbs for whatever else is done to a unit, a card or a spell."""

from judge.asking import cues, needs
from judge.asking.doings import PLAYS_A_CARD
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import agents, effects, ideas, plays, routes
from judge.asking.meaning.causes import state
from judge.asking.meaning.effects import effect
from judge.asking.meaning.frames import Frame, take_as, verb
from judge.asking.meaning.ideas import is_idea
from judge.asking.meaning.kinds import ABILITIES, CARD, PERMANENT
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, OFF_BOARD, Claim, Misfit, Place, Timing, Unclear, Verb
from judge.asking.verbs import lasting, moving, working
from judge.engine.objects import Type

_PLAIN = {"stun": "stunned", "buff": "buffed", "pump": "pumped", "shrink": "shrunk", "steal": "stolen"}
_PLAIN |= {"damage": "damaged", "recall": "recalled", "heal": "healed"}


@verb(*_PLAIN)
def to_a_unit(t: Teller, f: Frame) -> None:
    if f.verb == "heal" and (noun := f.subject or f.objects and f.objects[0]) and noun.head == "damage":
        return lasting.lasts(t, f, False)
    if f.verb == "pump" and f.objects and (face := t.face(f.objects[0])) and Type.SPELL in face.types:
        f.verb = "increase"
        return working.modify(t, f)
    if f.verb == "recall":
        f.phrase("to", lambda noun: noun.head == "base")
    if f.verb == "steal" and f.objects and effects.changes_wearer(t, f.subject, f.objects[0]):
        return effect(t, f, "attached", PERMANENT)
    return effect(t, f, _PLAIN[f.verb])


@verb("return")
def returns(t: Teller, f: Frame) -> None:
    if not any(prep == "to" for prep, _ in f.phrases):
        if not f.objects:
            raise Unclear("it is unclear where that returns")
        return effect(t, f, "bounced", PERMANENT)
    f.verb = "move"
    return moving.moved(t, f)


@verb("counter")
def counter(t: Teller, f: Frame) -> None:
    if (
        f.objects
        and (
            t.is_unit(f.objects[0])
            and f.objects[0].head not in ("it", "card", "thing")
            or f.objects[0].of
            and is_idea(f.objects[0])
            and f.objects[0].head not in ABILITIES
        )
        or not f.objects
    ):
        tool = f.subject if f.subject and not t.is_player(f.subject) else f.phrase("with")
        if not f.objects or not tool:
            raise Unclear("it is unclear what is countered")
        f.subject = tool
        return working.meets(t, f)
    return effect(t, f, "countered", (Type.SPELL, Type.ABILITY))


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
                    and act.uses
                    and not act.targets
                    and not act.card.invented
                ),
                None,
            )
        )
        if not agent and t.mood is Mood.TOLD and not t.story.acts:
            agent = t.example("targeting spell")
            agent.invented = not any((each.article, each.head) == ("the", "spell") for each in t.nouns)
        if (
            not agent
            and t.mood is Mood.CAN
            and not any(act.uses and act.player in ("", player) and not act.things[0].invented for act in t.story.acts)
        ):
            agent = t.example("targeting spell")
            agent.states.add("any spell")
        if not agent:
            raise Unclear("it is unclear what is aimed")
        t.own(agent, player)
        f.subject = t.noun_for(agent)
    if t.mood is Mood.MUST:
        raise Unclear("it asks whether something else could be chosen")
    if t.mood is Mood.DOES and f.subject and t.is_player(f.subject) and (t.any_says("pick") or not t.faces):
        raise Unclear("a player may choose something without targeting it")
    face = t.face(f.subject)
    if face and "counter" in cues.cues(face) and f.objects:
        return working.meets(t, f)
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


@verb("enter")
def enter(t: Teller, f: Frame) -> None:
    noun, how = f.doer(), f.mark("ready", "exhausted", "empowered", "buffed", "stunned")
    f.mark("back")
    f.object(lambda each: each.head == "self")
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
    if nth := f.phrase("as", lambda each: (each.article, each.head) == ("my", "card") and t.mood is Mood.TOLD):
        plays.nth_card(t, thing, nth)
    replayed = any(thing in act.targets and act.says(r"\bplay ") for act in t.story.acts)
    if t.mood is Mood.TOLD and not how and (replayed or thing.born or t.story.act_of(thing, Verb.PLAY)):
        return
    afterwards = (
        how
        and thing.named
        and thing.says("if this enters")
        and not t.story.involved(thing)
        and not t.story.says(PLAYS_A_CARD)
    )
    if t.mood is Mood.TOLD and not how or not t.story.acts or afterwards:
        t.timing = Timing.LATER if afterwards and t.story.acts else t.timing
        t.lean(thing, ME * (t.mood is Mood.CAN))
        mood, t.mood = t.mood, Mood.TOLD
        act = plays.start(t, thing, thing.owner)
        t.mood = mood
        if place := f.phrase("at to on", t.is_place):
            routes.to(t, act, place)
    elif thing.face and thing.face.token and not t.story.involved(thing):
        thing.born = True
    if kept := f.phrase(
        "with", lambda noun: noun.head in ("buff", "damage") and noun.article != "no" and t.mood is not Mood.TOLD
    ):
        f.subject, f.objects = t.noun_for(thing), [kept]
        lasting.lasts(t, f, True)
    if how:
        state(t, Claim("enters", thing, word=how))
    elif not kept and t.mood is not Mood.TOLD:
        where = t.place(place) if (place := f.phrase("at to on", t.is_place)) else None
        if where in OFF_BOARD:
            raise Unclear("nothing enters there")
        if t.mood is Mood.CAN and not t.story.involved(thing):
            raise Unclear("it is unclear how that is played")
        if t.mood is Mood.CAN and thing.reassigned:
            raise Unclear("it doesn't say whose that card is")
        if t.mood is Mood.CAN and place and (act := t.story.act_of(thing, Verb.PLAY)) and not act.to:
            act.asked, act.implied = True, False
            routes.to(t, act, place)
        state(t, Claim("played", thing, place=Place.HERE if where is Place.FIELD else where))


@verb("grow")
def grow(t: Teller, f: Frame) -> None:
    unit = t.thing(f.needed_doer())
    for claim in ideas.about(t, f, Noun("bonus", f.clause.end), holder=unit):
        ideas.put(t, claim)


@verb("remove")
def remove(t: Teller, f: Frame) -> None:
    if not f.objects or f.objects[0].head not in ("buff", "damage", "stun"):
        raise Unclear("it is unclear what is removed")
    agent = t.agent(f.doer())
    unit = t.thing(f.phrase("from on") or Noun("unit", f.clause.end, "a"))
    t.reach(agent, unit, t.engage(agent))
    f.subject = t.noun_for(unit)
    lasting.lasts(t, f, False)


@verb("discard", "recycle")
def discard(t: Teller, f: Frame) -> None:
    name = {"discard": "discarded", "recycle": "recycled"}[f.verb]
    runes = [each for each in t.story.things if each.type is Type.RUNE]
    if f.objects and (f.objects[0].head == "rune" or runes and f.objects[0].head in ("it", "one")):
        noun = f.needed()
        return effects.use_rune(t, f, noun if noun.head == "rune" else t.noun_for(runes[0]), name, t.actor(f))
    if f.objects and f.objects[0].head in ("named", "it"):
        tool = f.phrase("to with for", t.is_agent)
        tool = tool.of if tool and tool.of else tool
        if f.verb != "discard" or not tool:
            raise Unclear("it is unclear how that is given up")
        player, card = t.actor(f), t.thing(f.needed(), CARD)
        t.own(card, player)
        card.place, card.place_said = Place.HAND, True
        t.own(means := t.agent(tool), player)
        t.engage(means)
        return state(t, Claim("given up", card))
    count = f.object(lambda noun: noun.head in ("card", "something", "one", "number"))
    if (
        t.mood is Mood.CAN
        and any(each.clause and prep == "to" for prep, each in f.phrases)
        and t.any_says(f"activate[^:]*{f.verb}")
    ):
        # "Can I recycle a card to pump her?" is to use the ability that costs that.
        if (
            count
            and ((count.number or 1) > 1 or any(each.head != "trash" for _, each in count.phrases))
            or not t.only(f"activate[^:]*{f.verb}").says(f"{f.verb} [^:]*trash")
        ):
            raise Unclear("it asks how that cost is paid")
        f.object(lambda noun: noun.head == "trash")
        f.phrase("from", lambda noun: noun.head == "trash")
        return plays.details(t, f, t.act(Verb.ACTIVATE, [t.only(f"activate[^:]*{f.verb}")], t.actor(f)))
    if count and any(each.head != "hand" or f.verb == "recycle" for _, each in count.phrases):
        raise Unclear("it is unclear where that card comes from")
    player, agent = t.doer(f)
    f.mark("together")
    if t.mood is Mood.TOLD and not agent and not agents.could(t, name, None):
        if any(each.named and each.can(name) and not each.says(f"is {name}") for each in t.story.things):
            raise Unclear("it doesn't say with what")
        if t.story.sides[player or ME] or t.any_says("played (by|another)"):
            raise Unclear("the card that would do it may count as well")
        t.act(Verb.PLAY, [t.example(f"{name} {count and count.number or 1}")], player or ME).things[0].invented = False
        t.story.sides[player or ME]["hand"] = [needs.examples("unit")[0].name] * 2
    return state(t, Claim(name, agent=agent, player=player, amount=count.number if count else None))


@verb("resolve", "fizzle")
def resolve(t: Teller, f: Frame) -> None:
    if f.verb == "resolve" and f.subject and f.subject.head == "damage" and t.mood is Mood.DOES:
        return working.happens(t, f)
    if (
        f.verb == "resolve"
        and t.mood is Mood.TOLD
        and f.subject
        and t.is_player(f.subject)
        and f.objects
        and t.face(f.objects[0])
    ):
        take_as(t, f, "play")
        t.timing = Timing.RESOLVED
        return None
    thing = (
        t.agent(f.doer() or Noun("that", f.clause.start), None)
        if not f.clause.subject or f.clause.subject.head != "it"
        else t.thing(f.needed_doer(), (Type.SPELL, Type.ABILITY))
    )
    if thing.type is not Type.SPELL and not thing.source and not (thing.face and needs.instructions(thing.face, True)):
        raise Misfit if thing.face else Unclear("it is unclear what resolves")
    t.engage(thing)
    if t.mood is Mood.TOLD and f.verb == "resolve" and not t.negated:
        if thing.type is Type.UNIT and not t.story.act_of(thing):
            t.act(Verb.PLAY, [thing])
        if not t.story.acts:
            raise Unclear("it is unclear what sets that ability off")
        if len(t.story.acts) > 1 + bool(t.story.march) and t.story.act_of(thing.card) is not t.story.acts[-1]:
            raise Unclear("it is unclear what is still on the chain")
        t.story.acts[-1].implied = False
        t.timing = Timing.RESOLVED
        return None
    if thing in t.maybe_meant and t.story.acts[-1].card is thing and f.verb == "fizzle":
        raise Misfit  # Nothing has come after it to make it miss.
    if t.mood is Mood.CAN or len(t.story.acts) < 2 and f.verb == "resolve":
        raise Unclear("nothing is said to stand in its way")
    return state(t, Claim(f"{f.verb}s", thing))


@verb("trash")
def trash(t: Teller, f: Frame) -> None:
    if not f.clause.passive:
        raise Unclear("it is unclear how that is given up")
    f.phrases.append(("to", Noun("trash", f.clause.end)))
    moving.moved(t, f)
