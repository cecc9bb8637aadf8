"""Nouns such as "the draw", "its trigger" and "a point", as claims that they come about."""

from judge.asking import needs
from judge.asking.doings import GISTS, MEANS
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.nouns import PRONOUNS, is_thing
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import agents, keywords
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.kinds import ABILITIES, ANY, CARD, KINDS, PERMANENT
from judge.asking.meaning.teller import Teller, has_trigger
from judge.asking.story import ME, THEY, Act, Claim, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type

_OF_PLAYERS = {"point": "scores", "score": "scores", "game": "wins", "xp": "gains xp", "rune": "channels"}
_OF_PLAYERS |= {"channel": "channels", "draw": "draws", "card": "draws", "conquer": "conquers", "hold": "holds"}
_OF_PLAYERS |= {"control": "controls", "focus": "has focus", "discard": "discarded", "recycle": "recycled"}
_OF_PLAYERS |= {"win": "wins combat"}
OF_UNITS = {"damage": "damaged", "buff": "buffed", "stun": "stunned", "move": "moved", "kill": "dies", "die": "dies"}
OF_UNITS |= {"recall": "recalled", "bounce": "bounced", "ready": "readied", "attack": "attacks", "heal": "healed"}
OF_UNITS |= {"empower": "empowered", "target": "chosen", "banish": "banished"}


def is_idea(noun: Noun) -> bool:
    if noun.head in ("might", "power", "number") and not noun.of:
        return noun.head == "number" and noun.article in ("the", "its", "another")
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
        times = noun.number or times
        bare = noun._replace(article="the" if times else noun.article)
        ability = t.thing(bare._replace(of=t.noun_for(holder)) if holder and not noun.of else bare, ANY)
        if (
            holder
            and holder is not ability.card
            and holder.wearer is not ability.card
            and ability.card.wearer is not holder
        ):
            raise Unclear("it asks what an ability can be aimed at")
        return Claim("works", ability, agent, player, times=times)
    owner = noun.of or next((each for prep, each in noun.phrases if prep in ("of", "from")), None)
    on = [each for prep, each in noun.phrases if prep == "on"]
    if on:
        holder = t.thing(on[0], PERMANENT)
    if len(noun.phrases) > bool(on) + bool(owner and not noun.of) or noun.clause or noun.article.startswith("no"):
        raise Unclear("it is unclear what that is")
    if head == "control" and owner and not t.is_place(owner) and (owner.head != "it" or t.any_says("control of")):
        return Claim("stolen", t.thing(owner, PERMANENT), agent)
    if owner and agent and owner.head == "named" and not holder:
        holder = t.thing(owner, ANY)
        owner = None
    elif owner and agent and t.agent(owner).card is not agent.card:
        t.engage(agent)
    agent = t.agent(owner) if owner else agent
    player = player or {"my": ME, "their": other(ME)}.get(noun.article, "")
    if "legion" in traits:
        return keywords.claim_for(t, "Legion", holder, None, player)
    if head == "signed" and traits == {"extra"} and t.any_says("extra Might"):
        times = 0
    if (kinds := traits & {*KINDS, "hunt"}) and head not in ("point", "score") and not agent:
        # "The Deathknell draw" is what that trigger does.
        agent, traits = (
            t.thing(Noun("trigger", noun.at, "its" if noun.article == "its" else "the", tuple(kinds)), ANY),
            traits - kinds,
        )
        holder, player = None, player * (player != ME)
    if traits - {"second", "extra", "own", "final", "combat" * (head == "damage"), "conquer", "hold", "token"}:
        raise Unclear("it is unclear what that is")
    if face and face.token or head == "token":
        return Claim("makes", None, agent, player, noun.number, face.name if face else "", times=times)
    if head in KEYWORDS and noun.number is not None and not noun.article:
        return Claim("has", holder or t.thing(Noun("it", noun.at)), word=KEYWORDS[head], amount=noun.number)
    if head in KEYWORDS:
        return keywords.claim_for(
            t, KEYWORDS[head], holder or (agent.card if agent and owner else None), None if owner else agent, player
        )
    if head in ("showdown", "combat"):
        return Claim(head, agent=agent, times=times)
    if head == "might" and noun.article == "the" and not traits:
        head = "bonus"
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
    if head == "bonus" and not (agent or holder) and t.any_says("Bonus Damage") and t.any_says(r"\+\d+ Might"):
        raise Unclear("several cards could give that")
    had = {word for word in ("Assault", "Shield") if holder and word in " ".join(holder.keywords)}
    if head == "bonus" and len(had) == 1 and not t.any_says(GISTS["bonus"]):
        return Claim("keyword counts", holder, word=had.pop())
    twins = [each for each in t.story.things if each.named and each.says(r"[+-]\d+ Might")]
    if (
        head == "signed"
        and holder
        and len(twins) > 1
        and not (agent or times or t.any_says(needs.gist(head, noun.number)))
    ):
        return Claim("net", holder, amount=noun.number)
    if head in ("signed", "bonus", "minus") or head == "might" and "extra" in traits:
        sign = {"bonus": r"\+\d|extra Might", "minus": r"-\d", "might": r"\+\d|extra Might"}.get(
            head
        ) or f"\\{noun.number:+}"
        if holder and holder.face and noun.article == "its" and not agent and not holder.says("give this|this has"):
            holder, agent = None, holder
        changers = [face for face in t.faces if needs.says(face, r"[+-]\d+ Might|extra Might")]
        if (
            head == "signed"
            and holder
            and not (agent or noun.article or times)
            and len(changers) > 1
            and not t.any_says(sign)
        ):
            return Claim("net", holder, amount=noun.number)
        if not any(face and needs.says(face, sign) for face in map(t.face, t.nouns)):
            sign = r"-\d" if "-" in sign else r"\+\d|extra Might"
        agent = agent or (holder if holder and "own" in traits and holder.says(sign) else None)
        source = agent if agent and agent.says(sign) else t.only(sign)
        if agent and agent.card is not source and agent.type is source.type is Type.SPELL and not t.any_says("spell"):
            raise Unclear("it is another card that gives that")
        claim = Claim("gains", holder, source, amount=noun.number, word="-" if "-" in sign else "+", times=times)
        if agent and agent is not source:
            act, claim.occasion = t.engage(agent), agent
            if holder and any(each.pattern.about_me for each in source.triggers()):
                t.reach(agent, holder, act)
        return claim
    if head == "number" and noun.article in ("the", "its", "another"):
        return Claim("damaged", holder, agent or t.only(f"deal {noun.number}"), amount=noun.number, times=times)
    if head in _OF_PLAYERS:
        if "final" in traits or head == "win" and t.story.points(player or ME):
            return Claim("wins", player=player or ME)
        givers = [each for each in t.story.things if each.named and each.says("opponent gains? 1 point")]
        if (
            head == "point"
            and noun.article == "the"
            and not agent
            and len(givers) == 1
            and player not in ("", givers[0].owner)
            and all(act.implied or act.uses for act in t.story.acts)
        ):
            agent = givers[0]
        if holder and not holder.face and head in ("point", "score"):
            if not holder.owner:
                raise Unclear("it is unclear which player that is")
            player = holder.owner
        if holder and head not in ("conquer", "hold"):
            holder, agent = None, agent or holder
        one = noun.number == 1 or "lone" in noun.traits
        return Claim(_OF_PLAYERS[head], holder, agent, player, None if one else noun.number, times=times, one=one)
    if head == "damage" and noun.plural and noun.number:
        raise Unclear("it is unclear what that number is")
    if head in OF_UNITS:
        able = holder and holder.can(OF_UNITS[head]) and not holder.says("(buff|ready|move) this")
        if (
            holder
            and not (agent and agent.card is holder)
            and (
                head == "damage"
                and noun.article == "its"
                or able
                and (noun.article == "its" or noun.article == "the" and len(t.faces) == 1)
            )
        ):
            holder, agent = None, holder
        if not holder and not agent and noun.article == "the":
            agent = t.only(MEANS.get(OF_UNITS[head], "$^"))
        return Claim(OF_UNITS[head], holder, agent, amount=noun.number, times=times)
    raise Unclear(f'"{head}" is not understood there')


def about(
    t: Teller, f: Frame, noun: Noun, player: str = "", holder: Thing | None = None, agent: Thing | None = None
) -> list[Claim]:
    """The claims that a noun makes, with the rest of the clause."""
    f.phrase("for", lambda each: _only_a_reason(t, each))
    source = f.phrase(
        "from by because for",
        lambda each: t.is_agent(each) and not (each.head == "it" and noun.head in ("point", "conquer")),
    )
    f.phrase("for from", lambda each: each.head in ("it", "that") and noun.head in ("point", "conquer"))
    occasion = None
    if source and source.clause and not source.clause.subject and agent and agent.type is Type.UNIT:
        # "Does she draw for conquering?" is about her own conquest.
        t.agent(source._replace(clause=source.clause._replace(subject=t.noun_for(agent))))
    elif source and agent and agent.triggers() and source.head in ("it", "that"):
        # In "does Lux draw off it?", it only sets her off.
        t.engage(occasion := t.agent(source, besides=agent.card))
    elif source:
        agent = t.agent(source)
    if not holder and (
        on := f.phrase("on to", lambda each: is_thing(each) and not t.is_place(each) or each.head in ("it", "he"))
    ):
        holder = t.thing(on, CARD, besides=agent and agent.card)
    claims = [claim_of(t, each, player, holder, agent) for each in noun.parts or (noun,)]
    again = f.mark("twice", "again")
    for claim in claims:
        claim.times, claim.occasion = claim.times or 2 * bool(again), claim.occasion or occasion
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
        t.story.only_yes |= t.mood is Mood.CAN and claim.name == "scores"  # It may conquer instead.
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
            agents.make_token(t, claim.agent, "")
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
    if (
        claim.name == "buffed"
        and claim.times
        and claim.subject
        and sum(each.can("buffed") for each in t.story.things) < 2
    ):
        claim.subject.states.add("buffed")
    return state(t, claim)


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


def _only_a_reason(t: Teller, noun: Noun) -> bool:
    """ "For killing it" and "for defending" name what has been told already."""
    clause, story = noun.clause, t.story
    moving = noun.head == "move" and noun.article == "the" or clause and clause.verb == "move" and not clause.phrases
    if moving and not (clause and clause.objects) and any(given.despite for given in story.givens):
        return any(each.triggers("move") for each in story.things)
    if noun.head != "deed" or not clause or clause.subject or clause.phrases or clause.marks:
        return False
    if clause.verb == "win" and story.march and all(each.head == "combat" for each in clause.objects):
        t.tell(clause._replace(subject=Noun("they" if t.player == THEY else "i", noun.at)))
        return True
    if clause.verb == "kill":
        return [each.head for each in clause.objects] == ["it"] and any(act.can("dies") for act in story.acts)
    return clause.verb == "defend" and not clause.objects and bool(story.march and story.march.player == other(ME))
