"""Playing a card or using an ability, and all that can be said of doing so."""

from dataclasses import replace

from judge.asking import needs
from judge.asking.doings import REPLAYS_ITS_TARGET
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning import agents, causes, moments, routes
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.ideas import claim_of
from judge.asking.meaning.kinds import CARD
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, OFF_BOARD, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type

OPTIONS = ("repeat", "accelerate", "flow")
_ORDINALS = ("first", "second", "third")


def start(t: Teller, thing: Thing, player: str, using: bool = False, again: bool = False) -> Act:
    """Plays it; or, with `using`, activates it if it is a permanent with something to activate."""
    card, story = thing.card, t.story
    hidden = "facedown" in card.states or story.act_of(card, Verb.HIDE)
    if card.type is Type.BATTLEFIELD and not using:
        raise Unclear("a battlefield isn't played")
    if card.type is not Type.SPELL and not hidden and (using or card.type is Type.LEGEND or thing.source):
        if not card.face or not needs.activated(card.face):
            raise Misfit
        if card.face.token and not story.act_of(card) and t.story.acts and not card.born and t.mood is not Mood.CAN:
            raise Unclear("it is unclear which token that is")
        return t.act(Verb.ACTIVATE, [card], player)
    if card.in_play and not hidden and not story.involved(card):
        raise Unclear("it is on the board already")
    if card.face and card.face.token and not story.involved(card):
        return agents.make_token(t, card, player)
    if card.type is not Type.SPELL and story.involved(card) and not story.act_of(card, Verb.HIDE):
        if not agents.could(t, "bounced", card):
            raise Misfit
        t.lean(card, player)
        story.givens.append(Claim("bounced", card))
    elif story.act_of(card, Verb.PLAY) and not again:
        raise Misfit
    card.states |= {"facedown"} if hidden else set()
    return t.act(Verb.PLAY, [card], player)


def details(t: Teller, f: Frame, act: Act) -> None:
    """Everything that can be said of a play or an activation."""
    card = act.things[0]
    if f.mark("facedown"):
        if act.verb is not Verb.PLAY:
            raise Unclear("only cards are played from facedown")
        card.states.add("facedown")
    _options(f, act)
    _targets(t, f, act)
    _escape(t, f, act)
    if f.phrase("without", lambda noun: noun.clause and noun.clause.verb == "hide"):
        card.states.discard("facedown")
        card.place = card.place if card.place in OFF_BOARD else Place.HAND
    if noun := f.phrase("as", lambda noun: noun.head == "card" and noun.article == "my" and len(noun.traits) == 1):
        nth_card(t, card, noun)
    if card.says(r"deck's top.*\bplay\b") and (noun := f.phrase("into", is_target)):
        causes.found(t, card, thing := t.thing(noun, CARD, new=True))
        t.story.givens.append(Claim("played", thing))
    if (card.can("moved") or card.can("bounced")) and f.phrase("from", lambda noun: noun.head == "combat"):
        f.marks.append("away")
        t.fight()
        act.timing = act.timing or Timing.DURING
        if not act.targets:
            act.targets.append(t.story.add(Thing(Type.UNIT, owner=act.player, place=Place.HERE)))
    if card.says("(?i)\\badd "):
        f.phrase("for", lambda noun: noun.head in ("power", "energy") and not noun.number)
    if "Flow" in act.options:
        f.phrase("for", lambda noun: noun.head == "number" and card.says(f"Flow \\[{noun.number} Energy"))
    _route(t, f, act)
    if f.mark("twice", "both"):
        if not act.targets and t.mood is Mood.TOLD and len(t.story.units) == len(act.slots) == len(t.story.acts) == 1:
            t.aim(act, t.story.units[0])
        if (
            len(act.targets) == 1
            and act.verb is Verb.PLAY
            and t.mood is Mood.TOLD
            and card.named
            and not act.options
            and not card.says("2 x|Repeat")
        ):
            # "I Stupefy it twice" takes two of them.
            twin = t.story.add(replace(card, tie=(card, True), states=set()))
            answers = "Reaction" in act.speeds and any(each.uses and each.player != act.player for each in t.story.acts)
            timing = Timing.RESPONSE if answers else Timing.RESOLVED
            t.story.acts.append(Act(Verb.PLAY, [twin], act.player, list(act.targets), timing=timing))
            return
        two_targets = card.says("2 x") or act.asked and [need.most for need in act.slots] == [2]
        if len(act.targets) != 1 or not card.face or not ("Repeat" in act.options or two_targets):
            raise Unclear("it is unclear what happens twice")
        act.targets *= 2
    moments.timing(t, f, act)
    # In "with my legend exhausted", it isn't the unit that is.
    its_own = all(prep != "with" for prep, _ in f.clause.phrases)
    if card.type is Type.UNIT and act.verb is Verb.PLAY and t.mood is Mood.TOLD and its_own and f.mark("exhausted"):
        t.story.givens.append(Claim("enters", card, word="exhausted"))
    if f.mark("fresh"):
        moments.just_arrived(t, act)
    if f.mark("free") and not ("facedown" in card.states and t.mood is Mood.TOLD):
        state(t, Claim("costs", card))
    _spent_buff(t, f, act)
    replayed = any(given.name == "bounced" and given.subject is card for given in t.story.givens)
    if (
        f.mark("again")
        and not replayed
        and sum(bool(each.card) and each.things[0].face is card.face for each in t.story.acts) < 2
    ):
        raise Unclear("it is unclear what was done before")
    if f.phrases:
        f.mark("only")
    while noun := f.phrase(
        "to for",
        lambda noun: (
            noun.head == "deed"
            or noun.head in ("draw", "card", "signed", "named", "rune", "buff", "move", "stun")
            and not t.is_place(noun)
        ),
    ):
        _purpose(t, act, noun)


def nth_card(t: Teller, card: Thing, noun: Noun) -> None:
    """ "As my second card", "as my last card"."""
    side = t.story.sides[ME]
    t.own(card, ME)
    if noun.traits == ("lone",):
        side["handless"] = True
    elif (
        noun.traits[:1]
        and noun.traits[0] in _ORDINALS
        and (told := sum(act.verb is Verb.PLAY and act.card is not card for act in t.story.acts))
        in (0, _ORDINALS.index(noun.traits[0]))
    ):
        side["cards_played"] = _ORDINALS.index(noun.traits[0]) - told
    else:
        raise Unclear("it is unclear how many cards have been played")


def is_option(noun: Noun) -> bool:
    return noun.head in OPTIONS or noun.head == "cost" and bool(set(noun.traits) & {*OPTIONS, "extra"})


def option_of(noun: Noun) -> str:
    said = next(word for word in (noun.head, *noun.traits) if word in (*OPTIONS, "extra"))
    return "the additional cost" if said == "extra" else said.title()


def _purpose(t: Teller, act: Act, noun: Noun) -> None:
    """ "To stun it" and "just for the draw" say what the card is to do."""
    card = act.things[0]
    mood = Mood.CAN if act.asked else Mood.TOLD
    if noun.clause and noun.head == "deed":
        if noun.clause.subject:
            raise Unclear("it is unclear who does that")
        if noun.clause.verb == "draw" and [each.head for each in noun.clause.objects] == ["it"]:
            noun = noun._replace(clause=noun.clause._replace(objects=()))
        assert noun.clause
        if noun.clause.verb == "survive":
            _to_survive(t, act, noun.clause)
        elif noun.clause.verb == "get" and noun.clause.objects and t.is_unit(noun.clause.objects[0]):
            t.tell(noun.clause._replace(subject=t.noun_for(card), verb="hit"), mood)
        elif noun.clause.verb in ("draw", "get", "channel", "score", "conquer", "win"):
            t.tell(noun.clause._replace(phrases=(*noun.clause.phrases, ("from", t.noun_for(card)))), mood)
        else:
            deeds = len(t.story.acts)
            t.tell(noun.clause._replace(subject=t.noun_for(card)), mood)
            if act.verb is Verb.ACTIVATE and any(
                each.verb is Verb.MOVE and each.asked for each in t.story.acts[deeds:]
            ):
                raise Unclear("it is the ability that is to move it")
    else:
        state(t, claim_of(t, noun, act.player, agent=card))


def _to_survive(t: Teller, act: Act, clause: Clause) -> None:
    """The card answers a spell that deals so much."""
    threats = [each for each in t.story.acts if each is not act and each.can("dies") and len(each.targets) == 1]
    if act.asked and len(threats) == 1 and not (clause.objects or clause.phrases or clause.marks):
        t.reach(act.things[0], threats[0].targets[0], act)
        t.story.claims.append(Claim("dies", threats[0].targets[0], wanted=False))
        return
    amounts = [noun.number for noun in clause.objects if noun.head in ("damage", "number") and noun.number]
    if len(act.targets) != 1 or len(amounts) != 1 or clause.phrases or len(t.story.acts) > 1 or act.asked:
        raise Unclear("it is unclear what it is to survive")
    if (
        not act.says(r"\+\d+ Might")
        or act.says("Shield|Assault|-\\d")
        or act.targets[0].owner not in ("", act.player)
        or any(noun.traits for noun in clause.objects)
        or clause.marks
    ):
        raise Unclear("that may be combat damage")
    threat = t.example(f"damaged {amounts[0]}")
    threat.tie, act.timing = (act.things[0], False), Timing.RESPONSE
    t.story.acts.insert(0, Act(Verb.PLAY, [threat], targets=list(act.targets), implied=True))
    t.story.givens.append(Claim("damaged", act.targets[0], amount=amounts[0]))


def _options(f: Frame, act: Act) -> None:
    while noun := f.phrase("with", is_option):
        if noun.plural:
            raise Unclear("it doesn't say which of those are paid")
        act.options.append(option_of(noun))
    if f.phrase("with", lambda noun: noun.head == "target" and noun.article == "no") or f.phrase(
        "without", lambda noun: noun.head == "target"
    ):
        act.untargeted = True
    if f.phrase("without", lambda n: n.head in OPTIONS or n.clause and n.clause.verb in (*OPTIONS, "ambush")):
        if act.options:
            raise Misfit
        act.things[0].states.add("unaccelerated")


def _targets(t: Teller, f: Frame, act: Act) -> None:
    card = act.things[0]
    if "lethal" in f.marks and card.type is Type.SPELL and not act.targets:
        act.targets.append(t.story.add(Thing(Type.UNIT, tie=(card, False))))
    if act.targets and f.mark("lethal"):
        t.story.givens.append(Claim("threatened", act.targets[0]))
    if f.phrase("as", lambda noun: noun.head == "reaction"):
        act.timing = Timing.RESPONSE
    while noun := f.phrase("on at against", lambda noun: is_target(noun) and not t.is_place(noun)):
        t.aim_at(act, noun)
    slots = act.slots if card.face else []
    if any(need.friendly for need in slots) and (
        noun := f.phrase(
            "with", lambda noun: t.is_unit(noun) and not noun.of and "lone" not in noun.traits and noun.number != 1
        )
    ):
        for each in t.aim_at(act, noun):
            each.tie = each.tie or (card, True)
    if (
        sum(need.most for need in slots) > 1
        and act.targets
        and (noun := f.phrase("into against with", lambda noun: t.is_unit(noun) and not t.is_place(noun)))
    ):
        t.aim_at(act, noun)
    if (
        act.targets
        and card.face
        and (
            noun := f.phrase(
                "to for",
                lambda noun: (
                    noun.head in ("number", "might", "damage") and noun.number is not None and not noun.article
                ),
            )
        )
    ):
        if card.says(r"[+-]\d+ Might") and noun.head != "damage":
            t.story.givens.append(Claim("passes", act.targets[0], card, amount=noun.number))
        elif not card.says(f"deal {noun.number} "):
            raise Unclear("it is unclear what that number is")


def _route(t: Teller, f: Frame, act: Act) -> None:
    """To ask whether a spell can send a unit somewhere is to ask whether it gets there."""
    card = act.things[0]
    phrases = [*f.phrases, *(each for noun in f.clause.objects for each in noun.phrases if t.face(each[1]))]
    routed = any(prep in ("from", "to") for prep, _ in phrases) or {"away", "across"} & set(f.marks)
    routes.places(t, f, act)
    if not (routed and act.asked and act.targets and card.type is Type.SPELL) or f.phrases:
        return
    if card.can("moved"):
        t.story.claims.append(Claim("moved", act.targets[-1], card))
    elif card.says("^[^.]*\\.? ?return target"):
        t.story.claims.append(Claim("bounced", act.targets[-1], card))
    elif card.says(REPLAYS_ITS_TARGET) and act.targets[-1].face and act.targets[-1].face.token:
        t.story.claims.append(Claim("played", act.targets[-1]))
    else:
        return
    goal = next((noun for prep, noun in phrases if prep == "to" and noun.head in ("base", "hand")), None)
    if goal and (place := t.place(goal)) and t.zone_owner:
        t.story.claims.append(Claim("goes", act.targets[-1], place=place, word=t.zone_owner))


def _spent_buff(t: Teller, f: Frame, act: Act) -> None:
    card = act.things[0]
    if (deed := f.phrase("by", lambda noun: noun.clause and noun.clause.verb == "spend")) and deed.clause:
        if (
            [each.head for each in deed.clause.objects] != ["buff"]
            or deed.clause.phrases
            or not card.says("optional additional cost[^.]*spend")
        ):
            raise Unclear("it is unclear what that is spent on")
        act.options.append("the additional cost")
        if not any("buffed" in each.states for each in t.story.units):
            t.story.invent(act.player, Place.BASE).states.add("buffed")


def _escape(t: Teller, f: Frame, act: Act) -> None:
    """ "Away from their spell" and "to dodge it" make a response of it, to a spell that is aimed at the same unit."""

    def is_a_spell(noun: Noun) -> bool:
        return noun.head in ("spell", "removal") or t.names(noun, Type.SPELL)

    def is_a_dodge(noun: Noun) -> bool:
        deed = noun.clause
        plain = deed and deed.verb == "dodge" and not (deed.phrases or deed.marks or act.asked)
        return bool(plain and deed and len(deed.objects) == 1 and is_a_spell(deed.objects[0]))

    if len(act.targets) != 1 or act.targets[0].type is not Type.UNIT or "Reaction" not in act.speeds:
        return
    dodge = f.phrase("to", is_a_dodge)
    if not (noun := dodge.clause.objects[0] if dodge and dodge.clause else f.phrase("from", is_a_spell)):
        return
    vague = noun.head == "spell" and not noun.traits
    threat = t.thing(noun._replace(traits=("harmful",)) if vague else noun, (Type.SPELL,), besides=act.card)
    t.answers(act, threat)
    t.reach(threat, act.targets[0], t.story.act_of(threat))
    if act.asked:
        t.story.claims.append(Claim("affected", act.targets[0], threat, wanted=False))
