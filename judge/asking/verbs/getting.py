"""The verbs for getting and giving."""

from dataclasses import replace

from judge.asking import needs
from judge.asking.doings import OPPOSES
from judge.asking.grammar.syntax import Mood, Noun, Unspoken
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import agents, causes, effects, ideas
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import MEANINGS, Frame, verb
from judge.asking.meaning.kinds import ABILITIES, CARD, PERMANENT
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Thing, Unclear, Verb
from judge.asking.verbs import paying, playing, stopping, working
from judge.engine.objects import Type


@verb("get", "score", "draw", "channel", "loot")
def get(t: Teller, f: Frame) -> None:
    subject = f.doer()
    player = t.who(subject) if subject and t.is_player(subject) else ""
    if (
        f.verb == "get"
        and t.mood is Mood.TOLD
        and f.clause.form is Form.PAST
        and (player or not subject)
        and f.objects
        and t.is_unit(f.objects[0])
        and (
            player
            and "have" in f.clause.helpers
            or not t.story.acts
            and not ((made := t.face(f.objects[0])) and made.token)
        )
    ):
        f.subject, f.verb = subject, "have"
        return MEANINGS["have"](t, f)
    noun = f.object()
    if f.verb != "get":
        amount = noun.number if noun else None
        if noun and noun.head == "i" and f.verb == "draw":
            player, noun = ME, f.object()
            amount = noun.number if noun else None
        fitting = {
            "draw": ("card", "number", "something", "one"),
            "score": ("point", "it", "number", "here", "hold"),
            "channel": ("rune", "number", "one"),
        }
        if noun and (
            noun.head not in fitting.get(f.verb, ()) and not (f.verb == "score" and t.is_place(noun)) or noun.clause
        ):
            raise Unclear("it is unclear what that is")
        if noun and noun.head == "hold":
            noun = None
        if noun and t.is_place(noun):
            t.place(noun._replace(plural=False))
            noun, amount = None, None
        handless = any(side.get("handless") for side in t.story.sides.values())
        if f.verb == "loot" and (handless or not any(needs.can(each, "discarded") for each in t.faces)):
            raise Unclear("there may be a draw and no discard")
        head = {"score": "point", "loot": "draw"}.get(f.verb, f.verb)
        noun = Noun(
            head,
            Unspoken.GAIN,
            noun.article if noun else "",
            noun.traits if noun else (),
            amount,
            phrases=noun.phrases if noun else (),
        )
    if not noun or f.objects:
        if subject and not player and (how := f.mark("ready", "mighty")):
            return state(t, Claim("becomes", t.thing(subject), word=how))
        if subject and player and (place := f.phrase("to", lambda each: each.head in ("number", "point"))):
            f.subject = subject
            return effects.reaches(t, f, place)
        raise Unclear("it is unclear what is got")
    diggers = [act.things[0] for act in t.story.acts if act.says(r"deck's top.*Might at most.*\bplay\b")]
    if (
        t.mood is not Mood.TOLD
        and len(diggers) == 1
        and noun.article == "a"
        and t.is_unit(noun)
        and (player or not subject)
    ):
        f.phrase("from with", lambda each: each.head in ("it", "that") or t.face(each) is diggers[0].face)
        any_unit = noun.head == "unit" and not (noun.traits or noun.phrases or noun.clause)
        causes.found(t, diggers[0], unit := t.thing(Noun("find", noun.at) if any_unit else noun, new=True))
        return t.story.claims.append(Claim("played", unit))
    if subject and effects.digs(t, subject) and t.is_unit(noun) and f.verb == "get":
        f.subject, f.objects = subject, [noun]
        return effects.played_by_effect(t, f)
    if effects.changes_wearer(t, subject, noun):
        f.subject, f.objects = subject, [noun]
        return effects.effect(t, f, "attached", PERMANENT)
    if player and f.verb == "get" and noun.head == "battlefield" and noun.article == "the" and t.story.acts:
        t.must_be_asked()
        t.story.over = True
        return state(t, Claim("controls", player=player))
    face = t.face(noun)
    if noun.head == "rune" and t.any_says("ready [^.]*rune") and f.mark("back"):
        return effects.use_rune(t, f, noun, "readied", player)
    spent = t.story.says("mandatory [^.]*kill") and t.story.says(r"\bcounter ")
    if (
        spent
        and t.mood is Mood.DOES
        and noun.head == "unit"
        and noun.article == "my"
        and not f.phrases
        and f.mark("back")
    ):
        return state(t, Claim("dies", t.thing(noun), wanted=False))
    if noun.head in ("rune", "energy", "xp") and f.mark("back"):
        return ideas.refund(t, player or ME, noun)
    if (
        subject
        and not player
        and t.is_unit(noun)
        and any(prep in ("to", "from") and t.is_place(each) for prep, each in f.phrases)
    ):
        f.subject, f.objects, f.verb = subject, [noun], "move"
        return MEANINGS["move"](t, f)
    if (
        subject
        and not player
        and t.is_unit(noun)
        and (t.face(subject) or subject.head in ("it", "that"))
        and not (face and face.token)
        and noun.head not in ("card", "token", "another")
        and f.verb == "get"
    ):
        f.subject, f.objects = subject, [noun]
        return MEANINGS["hit"](t, f)
    if (
        player
        and face
        and not face.token
        and t.mood is Mood.DOES
        and noun.article == "the"
        and (card := t.thing(noun, CARD)).says("additional cost")
        and t.story.act_of(card, Verb.PLAY)
        and card.type is not Type.SPELL
    ):
        return state(t, Claim("played", card))
    if f.verb == "get":
        f.mark("all", "both")
    if noun.article == "no" and t.mood is Mood.TOLD and noun.head == "point":
        noun, t.negated = noun._replace(article="a"), True
    if noun.head == "focus":
        f.mark("first")
    if noun.article == "its":
        f.mark("away")
    if subject and not player and face and Type.SPELL in face.types:
        f.subject, f.objects = None, [subject]
        f.clause = f.clause._replace(tool=noun, passive=True)
        return playing.card_as_verb(t, f)
    if subject and subject.head == "he" and (gainer := _gives_itself(t, noun)):
        subject = t.noun_for(gainer)
    if (
        subject
        and not player
        and f.verb == "get"
        and (noun.head == "signed" or noun.head in ("shield", "assault") and noun.article == "the")
        and len(group := t.things(subject) if t.is_unit(subject) else []) > 1
    ):
        claims = ideas.about(t, f, noun, "", group[0])
        for claim in (replace(claim, subject=each) for each in group for claim in claims):
            ideas.put(t, claim)
        return None
    holder = (
        t.thing(
            subject,
            (*PERMANENT, Type.LEGEND, Type.SPELL, Type.BATTLEFIELD)
            if f.verb != "get" or noun.head in ABILITIES
            else (Type.UNIT,),
        )
        if subject and not player and subject.head != "deed" and subject.head != "that"
        else None
    )
    agent = t.agent(subject) if subject and not player and not holder else None
    if holder and f.verb == "get" and noun.head == "deflect" and noun.number is None:
        return state(t, Claim("has", holder, word="Deflect"))
    if holder and f.verb != "get" and f.verb != "score":
        holder, agent = None, holder
    if not subject and not holder:
        player = t.player or (ME if t.story.sided and noun.head not in ("draw", "card") else "")
    for claim in ideas.about(t, f, noun, player, holder, agent):
        ideas.put(t, claim)
    return None


@verb("give", "make", "start", "let", "force")
def give(t: Teller, f: Frame) -> None:
    if f.verb == "start" and not f.objects and f.subject:
        return working.happens(t, f)
    if f.verb == "start" and f.subject and t.is_player(f.subject) and t.mood is Mood.TOLD:
        noun = f.needed()
        if noun.head not in ("showdown", "combat") or t.story.march:
            raise Unclear("it is unclear what starts")
        t.act(Verb.MOVE, [], t.actor(f)).attack = noun.head == "combat"
        return None
    if f.verb == "make" and t.mood is Mood.DOES and len(f.objects) == 1 and t.face(f.objects[0]) and f.mark("cheaper"):
        t.engage(t.agent(f.doer()))
        return paying.cheaper(t, f.needed())
    if f.verb == "force" and f.subject and f.subject.head == "tank" and f.objects:
        f.doer()
        return stopping.must_target(t, f)
    player, agent = t.doer(f, "with from")
    if (deed := f.object(lambda noun: noun.head == "deed")) and deed.clause:
        if not agent:
            raise Unclear("it is unclear what makes that so")
        t.engage(agent)
        mood = Mood.CAN if f.verb == "let" and t.mood is not Mood.TOLD else t.mood
        t.story.possibility |= mood is Mood.CAN
        t.tell(deed.clause, mood)
        for claim in t.story.claims:
            if (
                claim.subject
                and agent.card.face
                and agent.type is not Type.BATTLEFIELD
                and needs.standing(agent.card.face)
            ):
                helped = claim.agent if claim.agent and agent.says("Bonus Damage") else claim.subject
                agent.card.tie = agent.card.tie or (helped.card, "own" in helped.card.states or not agent.says(OPPOSES))
        return None
    first = f.needed()
    second = f.object()
    receiver, noun = (first, second) if second else (f.phrase("to", lambda each: not t.is_place(each)), first)
    if f.verb in ("let", "force") or f.verb == "start" and noun.head not in ("showdown", "combat"):
        raise Unclear("it is unclear what that brings about")
    if f.verb == "make" and not t.is_token(noun):
        if not (second and receiver and noun.head in ("number", "might") and noun.number is not None):
            raise Unclear("it is unclear what is made")
        if agent:
            t.reach(agent, t.thing(receiver), t.engage(agent))
        return state(t, Claim("might", t.thing(receiver), amount=noun.number))
    if (
        f.verb == "make"
        and f.phrase("at to", lambda each: each.head == "base")
        and agent
        and not agent.says("to your base|token$")
    ):
        raise Unclear("it is unclear where that is made")
    if f.verb == "make" and not agent and t.mood is Mood.CAN:
        raise Unclear("it doesn't say what makes the token")
    if f.verb == "make" and not agent and t.mood is Mood.TOLD:
        agents.make_token(t, t.thing(noun, PERMANENT), player or t.player or ME)
        return None
    holder = t.thing(receiver, besides=agent and agent.card) if receiver and not t.is_player(receiver) else None
    gainer = t.who(receiver) if receiver and not holder else player if f.verb == "make" else ""
    if f.verb == "give" and not t.story.acts and f.phrase("on", lambda each: each.head == "hold") and agent:
        t.set_off(agent.card, "hold")
    if t.mood is Mood.TOLD and holder and not agent and noun.head == "signed":
        return state(
            t,
            Claim(
                "pumped" if (noun.number or 0) > 0 else "shrunk",
                holder,
                player=player or ME,
                amount=abs(noun.number or 0),
            ),
        )
    for claim in ideas.about(t, f, noun, gainer, holder, agent):
        ideas.put(t, claim)
        if claim.name == "makes" and agent and t.mood is Mood.TOLD and not noun.number and not noun.plural:
            t.things(noun._replace(article="the"), PERMANENT)
        if agent and holder and claim.name in ("has", "keyword counts"):
            t.reach(agent, holder, t.engage(agent))
    return None


def _gives_itself(t: Teller, noun: Noun) -> Thing | None:
    """In "does he get the +2?", he is the unit whose own +2 that is."""
    signs = [needs.gist("signed", each.number) for each in noun.parts or (noun,) if each.head == "signed"]
    givers = [each for each in t.story.things if signs and each.named and each.says(signs[0])]
    return givers[0] if len(givers) == 1 and givers[0].says(f"give this {signs[0]}") else None
