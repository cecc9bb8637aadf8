"""Nouns such as "the draw", "its trigger" and "a point", and the light verbs that ask whether they come about."""

from judge.asking import causes, cues, needs
from judge.asking.causes import state
from judge.asking.doings import MEANS, OPPOSES
from judge.asking.frames import MEANINGS, Frame, verb
from judge.asking.lexicon import KEYWORDS
from judge.asking.nouns import PRONOUNS, is_thing
from judge.asking.picks import Need
from judge.asking.referents import ABILITIES, ANY, CARD, PERMANENT
from judge.asking.story import ME, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.syntax import Clause, Mood, Noun
from judge.asking.teller import Teller, has_trigger
from judge.engine.objects import Type

_OF_PLAYERS = {"point": "scores", "score": "scores", "game": "wins", "xp": "gains xp", "rune": "channels"}
_OF_PLAYERS |= {"channel": "channels", "draw": "draws", "card": "draws", "conquer": "conquers", "hold": "holds"}
_OF_PLAYERS |= {"control": "controls", "focus": "has focus", "discard": "discarded", "recycle": "recycled"}
_OF_PLAYERS |= {"win": "wins combat"}
_OF_UNITS = {"damage": "damaged", "buff": "buffed", "stun": "stunned", "move": "moved", "kill": "dies", "die": "dies"}
_OF_UNITS |= {"recall": "recalled", "bounce": "bounced", "ready": "readied", "attack": "attacks", "heal": "healed"}
_OF_UNITS |= {"empower": "empowered", "target": "chosen"}
_WATCHING = "off from with by because"


def is_idea(noun: Noun) -> bool:
    if noun.head in ("might", "power", "number") and not noun.of:
        return noun.head == "number" and noun.article in ("the", "its")
    pointing = noun.head in PRONOUNS or noun.head in ("they", "i", "deed", "and", "player")
    return (
        not is_thing(noun)
        and not pointing
        or noun.head == "card"
        and not set(noun.traits) - {"extra", "second"}
        and not noun.clause
        and noun.article not in ("my", "their")
    )


def claim_of(t: Teller, noun: Noun, player: str = "", holder: Thing | None = None, agent: Thing | None = None) -> Claim:
    """That the thing spoken of comes about: for a player, for the unit `holder`, by way of `agent`."""
    head, face, traits = noun.head, t.face(noun), set(noun.traits)
    times = 2 * bool(noun.article == "another" or traits & {"second", "extra"})
    if noun.article == "no":
        raise Unclear("a yes or no to that could be taken either way")
    if head in ABILITIES and (head != "thing" or noun.of or traits):
        bare = noun._replace(article="the" if times else noun.article)
        ability = t.thing(bare._replace(of=t.noun_for(holder)) if holder and not noun.of else bare, ANY)
        return Claim("works", ability, agent, player, times=times)
    owner = noun.of or next((each for prep, each in noun.phrases if prep in ("of", "from")), None)
    if on := next((each for prep, each in noun.phrases if prep == "on"), None):
        holder = t.thing(on, PERMANENT)
    if len(noun.phrases) > bool(on) + bool(owner and not noun.of) or noun.clause or noun.article.startswith("no"):
        raise Unclear("it is unclear what that is")
    if owner and agent and owner.head == "named" and not holder:
        owner, holder = None, t.thing(owner, ANY)
    elif owner and agent and t.agent(owner).card is not agent.card:
        t.engage(agent)
    agent = t.agent(owner) if owner else agent
    player = player or {"my": ME, "their": other(ME)}.get(noun.article, "")
    if traits - {"second", "extra", "own", "final", "combat" * (head == "damage"), "conquer", "hold", "token"}:
        raise Unclear("it is unclear what that is")
    if face and face.token or head == "token":
        return Claim("makes", None, agent, player, noun.number, face.name if face else "", times=times)
    if head in KEYWORDS:
        return _keyword(
            t, KEYWORDS[head], holder or (agent.card if agent and owner else None), None if owner else agent, player
        )
    if head in ("showdown", "combat"):
        return Claim(head, agent=agent, times=times)
    if head == "discount":
        return Claim("changes cost", holder, agent or t.only("costs? .*less|is less"))
    granted = next(
        (
            word
            for word in ("Assault", "Shield")
            if any(face and needs.says(face, f"give [^.]*{word} {noun.number}") for face in map(t.face, t.nouns))
        ),
        "",
    )
    if (
        head == "signed"
        and granted
        and holder
        and not any(face and needs.says(face, needs.gist(head, noun.number)) for face in map(t.face, t.nouns))
    ):
        return Claim("keyword counts", holder, word=granted)
    if head in ("signed", "bonus", "minus") or head == "might" and "extra" in traits:
        sign = {"bonus": r"\+\d|extra Might", "minus": r"-\d", "might": r"\+\d|extra Might"}.get(
            head
        ) or f"\\{noun.number:+}"
        if holder and holder.face and noun.article == "its" and not agent and not holder.says("give this|this has"):
            holder, agent = None, holder
        if not any(face and needs.says(face, sign) for face in map(t.face, t.nouns)):
            sign = r"-\d" if "-" in sign else r"\+\d|extra Might"
        source = agent if agent and agent.says(sign) else t.only(sign)
        if agent and agent is not source:
            act = t.engage(agent)
            if holder and any(each.pattern.about_me for each in source.triggers()):
                t.reach(agent, holder, act)
        return Claim("gains", holder, source, amount=noun.number, word="-" if "-" in sign else "+", times=times)
    if head == "number" and noun.article in ("the", "its"):
        return Claim("damaged", holder, agent or t.only(f"deal {noun.number}"), amount=noun.number)
    if head in _OF_PLAYERS:
        if "final" in traits or head == "win" and t.story.points(player or ME):
            return Claim("wins", player=player or ME)
        if holder and head not in ("conquer", "hold"):
            holder, agent = None, agent or holder
        return Claim(_OF_PLAYERS[head], holder, agent, player, noun.number if noun.number != 1 else None, times=times)
    if head in _OF_UNITS:
        able = holder and holder.can(_OF_UNITS[head]) and not holder.says("(buff|ready|move) this")
        if holder and (head == "damage" and noun.article == "its" or able and noun.article in ("its", "the")):
            holder, agent = None, holder
        if not holder and not agent and noun.article == "the":
            agent = t.only(MEANS.get(_OF_UNITS[head], "$^"))
        return Claim(_OF_UNITS[head], holder, agent, amount=noun.number, times=times)
    raise Unclear(f'"{head}" is not understood there')


def _keyword(t: Teller, name: str, holder: Thing | None, agent: Thing | None, player: str) -> Claim:
    story = t.story
    if name == "Legion":
        return _legion(t, holder, player)
    if name == "Deflect":
        return _deflect(t, agent, holder, player)
    having = [u for u in story.units if name in " ".join([*u.keywords, cues.text(u.face) if u.face else ""])]
    if not holder and not having and (givers := [a for a in story.acts if a.says(name)]):
        having = givers[0].targets
    if not holder and not having and name in ("Assault", "Shield"):
        blank = [unit for unit in story.units if not unit.face and not unit.invented]
        march = story.march
        if not story.units and march and (march.player or story.holder):
            blank = [
                story.add(
                    Thing(Type.UNIT, owner=ME, states={"attacking" * (march.attack and march.player == ME) or "plain"})
                )
            ]
            march.things += blank * (march.player == ME and not march.things)
            blank[0].states |= {"defending"} if march.player != ME else set()
        for unit in blank[:1] if len(blank) == 1 else ():
            t.describe(unit, name.lower())
            having = [unit]
    if not holder and len(having) != 1:
        raise Unclear(f"it is unclear whose {name} that is")
    unit = holder or having[0]
    if name in ("Assault", "Shield"):
        if not unit.face and not story.says(name) and name not in " ".join(unit.keywords):
            t.describe(unit, name.lower())
        return Claim("keyword counts", unit, word=name)
    if unit.face and unit.triggers(name.lower()):
        return Claim("works", Thing(Type.ABILITY, source=unit, kind=name.lower()), agent)
    if name not in ("Ganking", "Tank", "Backline", "Temporary"):
        raise Unclear(f"it is unclear what would count as having {name}")
    return Claim("has", unit, word=name)


def _legion(t: Teller, holder: Thing | None, player: str) -> Claim:
    story = t.story
    named = [each for each in story.things if each.named and each.says("played another card")]
    card = holder or next(iter(named), None)
    story.first_card = True
    if not card and (not story.acts or not story.acts[0].things and not story.acts[0].player):
        raise Unclear("it is unclear whose Legion that is")
    if not card:
        card = t.example("legion")
        first = next(act for act in story.acts if act.things or act.player)
        card.owner, card.tie = player, (first.things[0], True) if first.things and not player else None
    if not card.face or not card.says("played another card"):
        raise Misfit
    if not story.act_of(card, Verb.PLAY) and (card.type is not Type.GEAR or len(story.acts) == 0):
        story.acts.append(Act(Verb.PLAY, [card], timing=Timing.LATER, implied=True))
    if needs.activated(card.face):
        story.acts.append(Act(Verb.ACTIVATE, [card], timing=Timing.LATER, asked=True))
    return Claim("legion", card)


def _deflect(t: Teller, agent: Thing | None, unit: Thing | None, player: str) -> Claim:
    story = t.story
    if not agent:
        acts = [act for act in story.acts if act.verb in (Verb.PLAY, Verb.ACTIVATE, Verb.EQUIP) and act.card]
        acts = [act for act in acts if not player or act.things[0].owner in ("", player)]
        acts = [
            act
            for act in acts
            if not (act.card and act.card.face and "Deflect" in cues.keywords(act.card.face) and len(acts) > 1)
        ]
        if not story.acts and unit:
            agent = t.example("targeting spell")
        elif len(acts) != 1:
            raise Unclear("it is unclear what Deflect would tax")
        else:
            agent = acts[0].things[0]
    card, act = agent.card, t.engage(agent)
    t.own(card, player if agent.card.type is not Type.BATTLEFIELD else "")
    units = [each for each in story.units if each is not card and not each.invented]
    warded = [u for u in units if "Deflect" in " ".join([*u.keywords, cues.text(u.face) if u.face else ""])]
    unit = unit or next(iter(warded or act and act.targets or units), None) or story.add(Thing(Type.UNIT))
    if len(warded) > 1 or len(units) > 1 and not warded and not (act and len(act.targets) == 1):
        raise Unclear("it is unclear whose Deflect that is")
    if not unit.face and not story.says("Deflect"):
        t.describe(unit, "deflect") if "Deflect" not in " ".join(unit.keywords) else None
    elif unit.face and not story.says("Deflect") and not unit.keywords:
        raise Misfit
    unit.tie = unit.tie or (card, False)
    if card.type is Type.UNIT and not story.act_of(card, Verb.PLAY):
        unit.place = unit.place or Place.HERE
    t.reach(agent, unit, act)
    return Claim("pays deflect", unit, card)


def deflect(t: Teller, f: Frame, noun: Noun) -> None:
    t.must_be_asked()
    player, agent = t.doer(f, "")
    f.phrases += noun.phrases
    unit = None
    while each := f.phrase("for on with to against", lambda each: each.head == "deed" or t.is_agent(each)):
        thing = t.agent(each)
        unit, agent = (
            (thing, agent)
            if thing.type is Type.UNIT
            and not each.of
            and (
                agent
                or not thing.face
                or not needs.slots(thing.face, True)
                and not thing.triggers()
                or thing.says("^Deflect")
            )
            else (unit, thing)
        )
    claim = _deflect(t, agent, unit, player)
    claim.times = 2 * bool(f.mark("twice", "again"))
    t.story.claims.append(claim)


def about(
    t: Teller, f: Frame, noun: Noun, player: str = "", holder: Thing | None = None, agent: Thing | None = None
) -> list[Claim]:
    """The claims that a noun makes, with the rest of the clause."""
    source = f.phrase(
        "from by because for",
        lambda each: t.is_agent(each) and not (each.head == "it" and noun.head in ("point", "conquer")),
    )
    f.phrase("for from", lambda each: each.head in ("it", "that") and noun.head in ("point", "conquer"))
    agent = t.agent(source) if source else agent
    if not holder and (
        on := f.phrase("on to", lambda each: is_thing(each) and not t.is_place(each) or each.head in ("it", "he"))
    ):
        holder = t.thing(on, CARD, besides=agent and agent.card)
    claims = [claim_of(t, each, player, holder, agent) for each in noun.parts or (noun,)]
    again = f.mark("twice", "again")
    for claim in claims:
        claim.times = claim.times or 2 * bool(again)
    return claims


def put(t: Teller, claim: Claim) -> None:
    """States it, with the ability that it is about set going if the story doesn't do that."""
    if claim.name in ("works", "triggers") and claim.subject and not claim.agent:
        card = claim.subject.card
        untold = not t.story.involved(card) and card.face and all(each.pattern.about_me for each in card.triggers())
        if not t.story.acts or t.mood is Mood.TOLD or card.type is Type.SPELL or untold and t.story.still:
            t.engage(
                claim.subject if claim.subject.source or card.type is Type.SPELL else Thing(Type.ABILITY, source=card)
            )
    elif claim.name in ("holds", "scores") and not t.story.acts and t.story.units:
        t.story.acts.append(Act(Verb.HOLD, t.story.units[:1], claim.player))
    elif (
        claim.name in ("works", "triggers")
        and claim.subject
        and claim.agent
        and claim.agent.card is not claim.subject.card
    ):
        if (
            claim.agent.face
            and claim.agent.face.token
            and not t.story.involved(claim.agent)
            and not claim.agent.born
            and not t.story.acts
        ):
            causes.make_token(t, claim.agent, "")
        if claim.agent.born:
            claim.agent = None
            return state(t, claim)
        act, card = t.engage(claim.agent), claim.subject.card
        if (
            card.face
            and card.type in PERMANENT
            and all(each.pattern.about_me for each in card.triggers(claim.subject.kind))
        ):
            t.reach(claim.agent, card, act)
        if (
            not act
            and not t.story.involved(claim.agent.card)
            and claim.agent.card.face
            and not has_trigger(claim.agent)
        ):
            if (
                claim.agent.card.type in PERMANENT
                and not claim.agent.card.face.token
                and not needs.standing(claim.agent.card.face)
            ):
                t.act(Verb.PLAY, [claim.agent.card], implied=True)
            else:
                raise Unclear("it doesn't say what that card does")
        elif (
            act
            and claim.agent.card.type is Type.UNIT
            and act.implied
            and not claim.agent.source
            and act.verb is not Verb.PLAY
        ):
            raise Unclear("it doesn't say what that card does")
    return state(t, claim)


@verb("get", "score", "draw", "channel", "loot")
def get(t: Teller, f: Frame) -> None:
    subject = f.doer()
    player = t.who(subject) if subject and t.is_player(subject) else ""
    noun = f.object()
    if f.verb != "get":
        amount = noun.number if noun else None
        if noun and noun.head == "i" and f.verb == "draw":
            player, noun = ME, f.object()
            amount = noun.number if noun else None
        fitting = {
            "draw": ("card", "number", "something", "one"),
            "score": ("point", "it", "number", "here"),
            "channel": ("rune", "number", "one"),
        }
        if noun and (
            noun.head not in fitting.get(f.verb, ()) and not (f.verb == "score" and t.is_place(noun)) or noun.clause
        ):
            raise Unclear("it is unclear what that is")
        if noun and t.is_place(noun):
            t.place(noun)
            noun, amount = None, None
        head = {"score": "point", "loot": "draw"}.get(f.verb, f.verb)
        noun = Noun(
            head,
            -3000,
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
            return causes.reaches(t, f, place)
        raise Unclear("it is unclear what is got")
    face = t.face(noun)
    if noun.head in ("rune", "energy", "xp") and f.mark("back"):
        return refund(t, player or ME, noun)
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
    if noun.head == "focus":
        f.mark("first")
    f.mark("away") if noun.article == "its" else None
    if subject and not player and (face and Type.SPELL in face.types or noun.head in ("spell",)):
        from judge.asking import deeds

        f.subject, f.objects = None, [subject]
        f.clause = f.clause._replace(tool=noun, passive=True)
        return deeds.card_as_verb(t, f)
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
    if holder and f.verb != "get" and f.verb != "score":
        holder, agent = None, holder
    if not subject and not holder:
        player = t.player or (ME if t.story.sided and noun.head not in ("draw", "card") else "")
    for claim in about(t, f, noun, player, holder, agent):
        put(t, claim)
    return None


def refund(t: Teller, player: str, noun: Noun) -> None:
    t.must_be_asked()
    acts = [
        act
        for act in t.story.acts
        if act.card and act.card.face and act.verb in (Verb.PLAY, Verb.ACTIVATE, Verb.EMPOWER, Verb.EQUIP)
    ]
    if noun.head == "xp" or len(acts) != 2 or acts[1].timing not in (None, Timing.RESPONSE):
        raise Unclear("it is unclear what would come back")
    t.own(acts[0].things[0], player)
    assert acts[0].things[0].face
    t.story.sides[player]["runes"] = dict.fromkeys(
        acts[0].things[0].face.domains, 12 // len(acts[0].things[0].face.domains)
    )
    t.story.claims.append(Claim("refunded", player=player))


@verb("give", "make", "start", "let", "force")
def give(t: Teller, f: Frame) -> None:
    if f.verb == "start" and not f.objects and f.subject:
        return happens(t, f)
    if f.verb == "start" and f.subject and t.is_player(f.subject) and t.mood is Mood.TOLD:
        noun = f.needed()
        if noun.head not in ("showdown", "combat") or t.story.march:
            raise Unclear("it is unclear what starts")
        t.act(Verb.MOVE, [], t.actor(f)).attack = noun.head == "combat"
        return None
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
                agent.card.tie = agent.card.tie or (claim.subject.card, not agent.says(OPPOSES))
        return None
    first = f.needed()
    second = f.object()
    receiver, noun = (first, second) if second else (f.phrase("to", lambda each: not t.is_place(each)), first)
    if f.verb in ("let", "force") or f.verb == "start" and noun.head not in ("showdown", "combat"):
        raise Unclear("it is unclear what that brings about")
    if f.verb == "make" and not (noun.head == "token" or (face := t.face(noun)) and face.token):
        if not (receiver and noun.head in ("number", "might") and noun.number is not None):
            raise Unclear("it is unclear what is made")
        if agent:
            t.reach(agent, t.thing(receiver), t.engage(agent))
        return state(t, Claim("might", t.thing(receiver), amount=noun.number))
    if f.verb == "make" and not agent and t.mood is Mood.TOLD:
        causes.make_token(t, t.thing(noun, PERMANENT), player or t.player or ME)
        return None
    holder = t.thing(receiver, besides=agent and agent.card) if receiver and not t.is_player(receiver) else None
    gainer = t.who(receiver) if receiver and not holder else player if f.verb == "make" else ""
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
    for claim in about(t, f, noun, gainer, holder, agent):
        put(t, claim)
        if agent and holder and claim.name in ("has", "keyword counts"):
            t.reach(agent, holder, t.engage(agent))
    return None


@verb("trigger", "enable")
def trigger(t: Teller, f: Frame) -> None:
    cause = f.doer() if f.objects else None
    noun = f.object() or f.doer()
    if not noun:
        noun = Noun("trigger", f.clause.start, "the")
    by_player = cause and t.is_player(cause)
    agent = t.agent(cause) if cause and not by_player else None
    if means := f.phrase("from by with for on because", t.is_agent):
        if agent or means.head in ("attacker", "defender"):
            raise Unclear("it is unclear what sets it off")
        agent = t.agent(means)
    sets_off(t, f, noun, agent)


def sets_off(t: Teller, f: Frame, noun: Noun, agent: Thing | None) -> None:
    times = 2 * bool(f.mark("twice", "again"))
    if noun.head in KEYWORDS and noun.head not in ABILITIES:
        own = noun.article == "its" and agent
        if agent and not agent.born and not own:
            t.engage(agent) or t.story.involved(agent.card) or not agent.card.face or t.act(
                Verb.PLAY, [agent.card], implied=True
            )
        f.mark("fresh", "soon") if own else None
        claim = claim_of(
            t,
            noun._replace(article="the"),
            holder=agent.card if own and agent else None,
            agent=agent if noun.head == "deflect" else None,
        )
        claim.times = times
        return state(t, claim)
    if noun.of and noun.head not in ABILITIES and is_idea(noun):
        noun = t.noun_for(Thing(Type.ABILITY, source=t.agent(noun).card))
    if is_idea(noun) and noun.head not in ABILITIES:
        raise Unclear("it is unclear what triggers")
    thing = t.thing(
        noun,
        (*PERMANENT, Type.LEGEND, Type.BATTLEFIELD, Type.ABILITY),
        besides=agent if agent and agent.type is Type.SPELL else None,
    )
    card = thing.card
    if card.face and not card.triggers() and card.saves and not times:
        if agent:
            t.engage(agent)
        f.mark("alone")
        return state(t, Claim("replaces", card))
    if card.type is Type.SPELL and t.mood is not Mood.TOLD and t.story.act_of(card):
        return state(t, Claim("resolves", card, word="work"))
    if not card.face or not card.triggers(thing.kind):
        raise Misfit if card.face or noun.head in ("it", "he") else Unclear("that has no trigger")
    if agent and agent.card is card:
        agent = None
    if card.type is Type.BATTLEFIELD and t.mood is Mood.TOLD and not t.story.acts and needs.starts_turn(card.face):
        t.story.acts.append(Act(Verb.BEGIN, [], implied=True))
    put(t, Claim("triggers", thing, agent, times=times))
    if t.mood is Mood.TOLD:
        t.timing = Timing.RESPONSE
    return None


@verb("work", "apply", "happen", "do")
def happens(t: Teller, f: Frame) -> None:
    if f.verb == "do":
        if f.objects and f.objects[0].head in ("damage", "number", "lethal"):
            from judge.asking import outcomes

            f.verb = "deal"
            return outcomes.deal(t, f)
        if (
            f.subject
            and t.is_player(f.subject)
            and f.object(lambda noun: noun.head in ("that", "it"))
            and t.mood is Mood.CAN
        ):
            t.actor(f)
            return allowed(t)
        if not f.object(lambda noun: noun.head == "something"):
            raise Unclear("it is unclear what is done")
    if (
        f.objects
        or any(prep in ("on", "against", "with", "to", "for") and not t.is_place(noun) for prep, noun in f.phrases)
        and f.subject
        and not is_idea(f.subject)
    ):
        return meets(t, f)
    noun = f.doer() or Noun("that", f.clause.start)
    if noun.head in ("showdown", "combat") and t.mood is Mood.TOLD and f.verb == "start" and noun.article != "no":
        t.fight(noun.head == "combat")
        t.timing = Timing.DURING
        return None
    if is_idea(noun):
        if noun.head == "deflect":
            f.subject = None
            return deflect(t, f, noun)
        for claim in about(t, f, noun):
            put(t, claim)
        return None
    t.must_be_asked()
    thing = t.agent(noun)
    act = t.story.act_of(thing.card, Verb.PLAY, Verb.ACTIVATE)
    if thing.type is Type.ABILITY and not thing.source:
        raise Unclear("it is unclear what would count as working")
    if (
        act
        and len(t.story.acts) - bool(t.story.march) - bool(act.timing is Timing.RESPONSE and act is t.story.acts[-1])
        == 1
    ):
        act.asked = True
    return put(t, Claim("works", thing, times=2 * bool(f.mark("twice", "again"))))


def allowed(t: Teller) -> None:
    t.must_be_asked()
    act = t.last
    act.asked = t.story.possibility = True
    t.story.claims += [given for given in t.story.givens if given.agent and given.agent.card is act.card]
    t.story.givens[:] = [given for given in t.story.givens if given not in t.story.claims]


def meets(t: Teller, f: Frame) -> None:
    """ "Does this work on that?" means whatever the first card does to such a thing."""
    t.must_be_asked()
    agent = t.agent(f.doer())
    noun = f.object() or f.phrase("on against with to for", lambda noun: not t.is_place(noun))
    if not noun or not agent.card.face:
        raise Unclear("it is unclear what would count as working")
    face = agent.card.face
    if noun.head == "damage" and "combat" in noun.traits:
        t.fight()
        return state(t, Claim("applies", None, agent))
    if "counter" in cues.cues(face) and agent.type is Type.SPELL:
        act = t.engage(agent)
        assert act
        victim = t.aim_at(act, noun)[0]
        act.asked = True
        return state(t, Claim("countered", act.targets[-1] if victim.card is act.targets[-1].card else victim))
    thing = t.agent(noun, besides=agent.card)
    if thing.type is Type.UNIT and "saves" in cues.cues(face) and not t.story.acts and not (thing.triggers()):
        from judge.asking import outcomes

        return outcomes.saves(t, agent, thing)
    if needs.standing(face) or needs.says(face, r"^activate[^.]*: this turn") and thing.type is Type.SPELL:
        return changes(t, agent, thing)
    if (
        agent.type is not Type.SPELL
        and needs.triggers(face)
        and not needs.activated(face)
        and (thing.type is not Type.UNIT or not thing.face)
    ):
        if thing.type is Type.UNIT or any(each.pattern.about_me or each.zone for each in agent.triggers()):
            raise Unclear("it is unclear what would count as working")
        return put(t, Claim("triggers", agent, thing))
    if thing.type not in PERMANENT or agent.type not in (Type.SPELL, Type.ABILITY) and not needs.activated(face):
        raise Unclear("it is unclear what would count as working")
    fresh = not t.story.act_of(agent.card)
    state(t, Claim("affected", thing, agent))
    if (
        fresh
        and (act := t.story.act_of(agent.card, Verb.PLAY, Verb.ACTIVATE))
        and len(t.story.acts) == 1 + bool(t.story.march)
    ):
        act.asked = True
    return None


def changes(t: Teller, agent: Thing, thing: Thing | None, name: str = "applies") -> None:
    """Whether a passive ability makes a difference to a card."""
    card = agent.card
    assert card.face
    if not needs.standing(card.face) and not t.engage(agent):
        raise Unclear("it is unclear what sets that ability off")
    if thing and thing.card.owner == other(ME) and not card.says(OPPOSES):
        t.lean(card, ME)
    if (
        thing
        and (thing.type is not Type.UNIT or name == "changes cost" or card.says("cost"))
        and not t.story.act_of(thing.card)
    ):
        t.engage(thing) if thing.type is not Type.UNIT or name != "changes cost" else t.act(
            Verb.PLAY, [thing], implied=True
        )
    elif thing and thing.face and card.says("trigger") and not t.story.acts:
        t.engage(Thing(Type.ABILITY, source=thing.card))
    if (
        thing
        and card.type is not Type.BATTLEFIELD
        and card is not thing.card
        and not card.tie
        and not card.says(OPPOSES)
    ):
        card.tie = (thing.card, True)
    t.story.claims.append(Claim(name, thing, agent, wanted=not t.denied()))


@verb("reduce", "increase")
def modify(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    agent = t.agent(f.doer())
    f.object(
        lambda noun: noun.head == "damage" and not noun.of and not noun.phrases and not noun.traits and bool(f.phrases)
    )
    noun = f.object() or f.phrase("to")
    if not noun or not agent.card.face:
        raise Unclear("it is unclear what that would change")
    if noun.head == "might" and f.verb == "reduce" and noun.of:
        return state(t, Claim("shrunk", t.thing(noun.of), agent))
    if noun.head == "damage" and noun.traits == ("combat",):
        t.fight()
        return state(t, Claim("changes damage", None, agent))
    what = "damage" if agent.says("Bonus Damage") else "cost" if agent.says("cost") else ""
    inner = noun.of or next((each for _, each in noun.phrases), None) if noun.head in ("cost", "damage") else noun
    if (
        not inner
        or what != {"reduce": "cost", "increase": "damage"}[f.verb]
        or noun.head in ("cost", "damage")
        and (noun.head != what or noun.traits)
    ):
        raise Misfit if agent.card.named else Unclear("it is unclear what that would change")
    return changes(t, agent, t.agent(inner), f"changes {what}")


@verb("stop", "dodge", "ignore")
def stop(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    if f.objects and f.objects[0].head == "deflect" and f.verb != "stop":
        deflect(t, f, f.needed())
        t.story.claims[-1].wanted = False
        return None
    player, agent = t.doer(f, "with by")
    agent = agent or next(
        (act.card for act in reversed(t.story.acts) if act.card and act.card.owner == player and player), None
    )
    agent = agent or next((each for each in t.story.things if each.place is Place.HAND and each.owner == player), None)
    if not agent or not agent.card.face:
        raise Unclear("it is unclear what does the stopping")
    noun = f.needed()
    if (deed := f.phrase("from", lambda noun: noun.head == "deed")) and deed.clause:
        if deed.clause.verb == "die":
            from judge.asking import outcomes

            return outcomes.saves(t, agent, t.thing(noun))
        if deed.clause.verb not in ("trigger", "resolve", "happen") or deed.clause.objects or deed.clause.phrases:
            return _prevents(t, agent, deed.clause._replace(subject=noun))
    if noun.head == "deathknell" and agent.card.saves and not t.story.acts:
        from judge.asking import outcomes

        ability = t.thing(noun, ANY)
        outcomes.saves(t, agent, ability.card)
        t.story.claims[-1] = Claim("triggers", ability, wanted=False, despite=agent.card)
        return None
    if is_idea(noun) and noun.head not in ABILITIES:
        claim = claim_of(t, noun)
        if claim.agent:
            t.engage(claim.agent)
    else:
        used = [
            act.things[0]
            for act in t.story.acts
            if act.uses and act.card is not agent.card and act.things[0].type is not Type.SPELL
        ]
        if (
            noun.head in ("it", "that")
            and used
            and not any(each.type is Type.SPELL and each is not agent.card for each in t.story.things)
        ):
            noun = t.noun_for(Thing(Type.ABILITY, source=used[-1]))
        thing = (
            t.thing(noun, (Type.SPELL, Type.ABILITY), besides=agent.card)
            if noun.head in ("it", "that")
            else t.agent(noun, besides=agent.card)
        )
        if not thing.card.face or thing.type is Type.UNIT and not thing.card.triggers():
            raise Unclear("it is unclear what is stopped")
        if (
            agent.card.type is Type.UNIT
            and thing.type is Type.SPELL
            and (f.verb != "stop" or agent.says("this (is targeted|moves|would|takes|dies|becomes|is returned)"))
        ):
            thing.tie = thing.tie or (agent.card, False)
            state(t, Claim("affected", agent.card, thing, wanted=False))
            return None
        t.engage(thing if thing.type is Type.SPELL or thing.source else Thing(Type.ABILITY, source=thing))
        claim = Claim("takes effect", thing)
        if agent.card.type is not Type.BATTLEFIELD and not agent.card.tie:
            thing.card.tie = thing.card.tie or (agent.card, False)
            t.own(agent, "" if agent.card.owner else other(thing.card.owner) if thing.card.owner else ME)
    if agent.type is Type.SPELL and not t.story.act_of(agent):
        act = Act(
            Verb.PLAY,
            [agent],
            timing=Timing.RESPONSE,
            implied=True,
            asked="counter" in cues.cues(agent.card.face) or t.mood is Mood.CAN,
        )
        t.story.acts.append(act)
        if act.asked and claim.subject and claim.name == "takes effect" and "counter" in cues.cues(agent.card.face):
            t.aim_at(act, t.noun_for(claim.subject))
    claim.wanted, claim.despite = False, agent.card
    t.story.claims.append(claim)
    return None


def _prevents(t: Teller, agent: Thing, clause: Clause) -> None:
    """ "Does it stop me from playing a unit?" asks the opposite of "can I?"."""
    story = t.story
    if (
        not agent.card.face
        or not clause.subject
        or clause.verb not in ("move", "play", "card", "flip", "hide", "use", "attack")
    ):
        raise Unclear("it is unclear what is stopped")
    if not needs.standing(agent.card.face):
        act = t.engage(agent)
        if t.is_unit(clause.subject):
            t.reach(agent, unit := t.thing(clause.subject), act)
            unit.tie = unit.tie or (agent.card, True)
    story.possibility = story.contrary = True
    t.tell(clause._replace(marks=(*clause.marks, "later") if story.acts else clause.marks), Mood.CAN)


@verb("stack")
def stack(t: Teller, f: Frame) -> None:
    """Two instances of a keyword add up if the unit ends with more than any one of them gives."""
    t.must_be_asked()
    noun = f.doer()
    names = [name for name in ("Assault", "Shield", "Deflect") if t.story.says(f"give [^.]*{name}|has {name}")]
    if not noun or len(names) != 1 or noun.head not in (names[0].lower(), "that", "it", "they"):
        raise Unclear("it is unclear what would add up")
    f.phrase("with", lambda each: each.head == names[0].lower())
    units = [
        unit
        for unit in t.story.units
        if unit.face and names[0] in cues.keywords(unit.face) and not unit.says(f"has {names[0]}")
    ]
    if len(units) != 1:
        raise Unclear("it is unclear what would add up")
    t.story.claims.append(Claim("stacks", units[0], word=names[0]))


@verb("see")
def see(t: Teller, f: Frame) -> None:
    """A trigger "sees" what sets it off."""
    t.must_be_asked()
    watcher, noun = f.doer(), f.needed()
    if not watcher or noun.head not in ("self", "it", "that"):
        raise Unclear("it is unclear what is seen")
    sets_off(t, f, watcher, None)


@verb("count", "consider")
def count(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    if f.verb == "consider" and len(f.objects) == 2:
        f.subject, f.phrases = f.object(), [*f.phrases, ("as", f.needed())]
    if f.subject and f.object(lambda noun: noun.head == "self"):
        thing = t.thing(f.doer() or Noun("", 0), PERMANENT)
        if f.phrase("for", lambda noun: noun.head == "legion"):
            return state(t, _legion(t, thing, ""))
        if not thing.face or not thing.says("extra Might equal to the count of") or len(t.story.things) > 1:
            raise Unclear("it is unclear what that counts")
        return state(t, Claim("counts itself", thing))
    if f.subject and (trait := f.mark("as mighty", "as buffed")):
        unit = t.thing(f.doer() or Noun("", 0))
        return state(t, Claim("state", unit, word=trait.removeprefix("as ")))
    what, watcher = f.phrase("as"), f.phrase("for to", lambda noun: not t.is_place(noun))
    if not what and not watcher:
        return happens(t, f)
    noun = f.doer()
    if not noun:
        raise Unclear("it is unclear what is meant to count")
    if what and not watcher:
        watcher = next(
            (each for prep, each in (*what.phrases, *(what.clause.phrases if what.clause else ())) if prep == "for"),
            None,
        )
    if watcher:
        return _counts_for(t, f, noun, what, watcher)
    assert what
    return counts_as(t, noun, what)


def _counts_for(t: Teller, f: Frame, noun: Noun, what: Noun | None, watcher: Noun) -> None:
    face = t.face(watcher.of or watcher)
    if is_idea(watcher) and watcher.head not in (*ABILITIES, *KEYWORDS):
        raise Unclear("it is unclear what that counts for")
    if face and not needs.triggers(face):
        if what and what.head == "move":
            t.thing(watcher, ANY)
            return counts_as(t, noun, what, t.thing(watcher))
        raise Misfit if ", " in face.name else Unclear("it is unclear what that counts for")
    if face and needs.says(face, "a card is played by you for the second time") and not t.story.acts:
        t.story.sides[ME]["cards_played"] = 1
        t.lean(t.thing(watcher, ANY), ME)
    elif face and needs.says(face, "(second|third) time|times this turn"):
        if what and what.head == "move":
            return counts_as(t, noun, what, t.thing(watcher))
        raise Unclear("it is unclear how many it has counted")
    if (
        what
        and what.clause
        and what.clause.objects
        and what.clause.objects[0].head not in ("card", "spell", "unit", "one", "it", "he", "gear")
    ):
        raise Unclear("it is unclear what is meant to count")
    agent = t.agent(noun)
    if agent.face and agent.face.token and not t.story.involved(agent):
        causes.make_token(t, agent, "")
    if what and (twice := what.clause and "twice" in what.clause.marks or what.number == 2):
        f.marks.append("twice" * bool(twice))
    return sets_off(t, f, watcher, agent)


def counts_as(t: Teller, noun: Noun, what: Noun, unit: Thing | None = None) -> None:
    head, clause = what.head, what.clause if what.head == "deed" else None
    if clause:
        head = {"choose": "target", "win": "win"}.get(clause.verb, clause.verb)
        if clause.phrases or clause.marks or len(clause.objects) > 1 or clause.subject:
            raise Unclear("it is unclear what is meant to count")
    if head in ("attacker", "defender", "attack", "defend") and (
        t.is_player(noun)
        or is_thing(noun)
        and not t.face(noun)
        or noun.head == "he"
        or t.face(noun)
        and Type.UNIT in t.face(noun).types
    ):  # type: ignore[union-attr]
        name = head.removesuffix("er") + "s"
        return state(t, Claim(name, player=t.who(noun)) if t.is_player(noun) else Claim(name, t.thing(noun)))
    if head == "one" and what.phrases:
        what = what.phrases[0][1]
        head = what.head
    if what.of and head == "move":
        unit, what = t.thing(what.of), what._replace(of=None, number=None)
    agent = t.agent(noun)
    if (
        clause
        and clause.objects
        and clause.objects[0].head not in ("unit", "card", "something")
        or clause
        and clause.objects
        and clause.objects[0].article not in ("a", "")
    ):
        unit = t.thing(clause.objects[0], PERMANENT, besides=agent.card)
    if (
        agent.type in PERMANENT
        and not t.story.involved(agent)
        and not (agent.face and (needs.activated(agent.face) or needs.instructions(agent.face, True)))
        and not t.story.acts
    ):
        raise Unclear("it is unclear what is meant to count")
    if not clause and (what.traits or what.phrases or what.of or what.number):
        raise Unclear("it is unclear what is meant to count")
    name = {"damage": "damaged", "deal": "damaged", "banish": "banished", "ready": "readied"}.get(
        head
    ) or _OF_UNITS.get(head)
    name = name or {
        "conquer": "conquers",
        "discard": "discarded",
        "draw": "draws",
        "recycle": "recycled",
        "showdown": "showdown",
        "combat": "combat",
        "win": "wins combat",
    }.get(head)
    if not name:
        raise Unclear("it is unclear what is meant to count")
    claim = Claim(name, unit, agent, word="counts")
    if name in ("attacks", "conquers", "showdown", "combat", "wins combat"):
        t.engage(agent)
        claim.agent = None
    return state(t, claim)


@verb("keep", "stay")
def keep(t: Teller, f: Frame) -> None:
    lasts(t, f, True)


@verb("expire", "end")
def expire(t: Teller, f: Frame) -> None:
    lasts(t, f, False)


@verb("lose")
def lose(t: Teller, f: Frame) -> None:
    if (
        f.object(lambda noun: noun.head == "game")
        or not f.objects
        and t.mood is not Mood.TOLD
        and any({"deck_size", "points"} & set(side) for side in t.story.sides.values())
    ):
        return state(t, Claim("wins", player=other(t.actor(f))))
    if not f.objects or f.object(lambda noun: noun.head == "combat"):
        from judge.asking import movements

        return movements.loses_combat(t, f)
    return lasts(t, f, False)


def lasts(t: Teller, f: Frame, kept: bool) -> None:
    """Whether something is still so at the end."""
    story = t.story
    subject, noun = f.doer(), f.object()
    if t.mood is Mood.TOLD and not kept and not noun and subject and subject.head in ("assault", "shield", "signed"):
        # "When Assault wears off" is a time.
        if subject.head == "signed":
            story.acts += [Act(Verb.END_TURN, [], options=["turn end"], implied=True)] * (
                not any(a.verb is Verb.END_TURN for a in story.acts)
            )
        story.over = True
        return None
    if not noun and subject and is_idea(subject):
        subject, noun = f.phrase("on", lambda each: not t.is_place(each)), subject
    elif not noun:
        f.subject = subject
        from judge.asking import states

        if not kept:
            raise Unclear("it is unclear what ends")
        return states.stays(t, f)
    t.must_be_asked()
    player = t.who(subject) if subject and t.is_player(subject) else ""
    if cause := f.phrase("from", lambda each: each.head == "deed" and each.clause and each.clause.verb == "target"):
        story.givens += (
            [Claim("chosen", t.thing(cause.clause.objects[0]))] if cause.clause and cause.clause.objects else []
        )
    for each in noun.parts or (noun,):
        if each.head == "control" or t.is_place(each):
            for _, place in each.phrases if each.head == "control" else [("", each)]:
                if (
                    place.head == "it"
                    and any(act.targets for act in story.acts)
                    or t.place(place) not in (Place.HERE, Place.FIELD)
                ):
                    raise Unclear('"it" could be the unit or the battlefield')
            if not player:
                raise Unclear("it is unclear which player that is")
            story.held_by(player)
            claim = Claim("controls", player=player)
        elif (
            each.head in ("buff", "damage", "stun", "empowered", "signed", "might", "equipment")
            or t.face(each)
            and "Equipment" in t.face(each).tags
        ):  # type: ignore[union-attr]
            claim = _kept(t, each, None if player else subject, kept)
        elif each.head == "xp" and not player:
            claim = Claim("xp", player=ME, amount=int(str(story.sides[ME].setdefault("xp", 3))))
        elif each.head in ("rune", "energy") and not kept:
            refund(t, player or ME, each)
            story.claims[-1].wanted = False
            continue
        elif each.head in KEYWORDS and subject and not player:
            claim = Claim("has", t.thing(subject), word=KEYWORDS[each.head])
        elif player and each.article in ("the", "my", "their", "its"):
            claim = claim_of(t, each, player)
        else:
            raise Unclear("it is unclear what lasts")
        claim.wanted = kept
        put(t, claim)
    return None


def _kept(t: Teller, noun: Noun, subject: Noun | None, kept: bool) -> Claim:
    story = t.story
    subject = subject or next((each for prep, each in noun.phrases if prep == "on"), None)
    if not subject and not story.units and noun.head in ("buff", "damage", "stun", "empowered"):
        story.add(Thing(Type.UNIT, owner=ME))
    unit = t.thing(subject) if subject else t.picks.one([each for each in story.units if not each.invented], Need.AGREE)
    if noun.head == "might":
        if kept or noun.number:
            raise Unclear("it is unclear what Might that is")
        return Claim("no weaker", unit)
    if noun.head == "signed":
        return Claim(
            "keeps", unit, claim_of(t, noun, holder=unit).agent if not unit.boost else None, amount=noun.number
        )
    if noun.head in ("equipment", "named"):
        worn = [each for each in story.things if each.wearer is unit]
        gear = t.thing(noun, (Type.GEAR,)) if not worn or noun.head == "named" else t.picks.one(worn)
        if not gear.wearer and not story.act_of(gear):
            t.wear(unit, gear)
        return Claim("state", gear, word="equipped")
    word = {"buff": "buffed", "damage": "damaged", "stun": "stunned", "empowered": "empowered"}[noun.head]
    if set(noun.traits) or noun.of or noun.number or not story.acts:
        raise Unclear("it is unclear what lasts")
    if (
        word not in unit.states
        and not (word == "damaged" and unit.damage)
        and not any(g.name == word for g in story.givens)
    ):
        if causes.could(t, word, unit) or word == "damaged" and story.march:
            story.givens.append(Claim(word, unit))
        else:
            unit.states.add(word)
    return Claim("state", unit, word=word)


@verb("cost")
def cost(t: Teller, f: Frame) -> None:
    noun = f.object(lambda noun: noun.head in ("number", "energy") and noun.number is not None)
    f.mark("only")
    if not noun:
        raise Unclear("it is unclear what it costs")
    costs(t, f, noun.number)


def costs(t: Teller, f: Frame, amount: int | None) -> None:
    subject = f.doer() or Noun("it", f.clause.start)
    thing = t.thing(subject, CARD)
    if t.mood is Mood.TOLD:
        if not thing.face or thing.face.energy != amount:
            raise Misfit if subject.head == "it" else Unclear("it is unclear how it comes to cost that")
        return
    act = t.story.act_of(thing, Verb.PLAY) or t.act(Verb.PLAY, [thing], implied=True)
    act.timing = act.timing or (Timing.DURING if t.story.march and thing.type is Type.SPELL else None)
    if noun := f.phrase("on"):
        t.aim_at(act, noun)
        if thing.face and not t.story.sided and not needs.hostile(thing.face):
            thing.tie = thing.tie or (act.targets[0], True)
    if f.mark("facedown"):
        thing.states.add("facedown")
    t.story.claims.append(Claim("costs", thing, amount=amount))
