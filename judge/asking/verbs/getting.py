"""The verbs for getting."""

from dataclasses import replace
from typing import NamedTuple

from judge.asking import needs
from judge.asking.grammar.syntax import Mood, Noun, Unspoken
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import causes, effects, ideas
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import MEANINGS, Frame, take_as, verb
from judge.asking.meaning.kinds import ABILITIES, CARD, PERMANENT
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Thing, Unclear, Verb
from judge.asking.verbs import wielding
from judge.engine.objects import Type

_OBJECTS = {
    "draw": ("card", "number", "something", "one"),
    "score": ("point", "it", "number", "here", "hold"),
    "channel": ("rune", "number", "one"),
}
"""What may follow each verb that says by itself what is got."""


class _Gain(NamedTuple):
    """Who or what gets what."""

    getter: Noun | None
    """The subject, if it is no player."""
    player: str
    noun: Noun


@verb("get", "score", "draw", "channel", "loot")
def get(t: Teller, f: Frame) -> None:
    player = t.who(f.subject) if f.subject and t.is_player(f.subject) else ""
    if f.verb == "get" and _means_have(t, f, player):
        take_as(t, f, "have")
        return
    if player and any(prep in ("for", "by") and each.head == "deed" for prep, each in f.phrases):
        t.player = player  # In "do they draw for holding?", it is they who hold.
    subject = f.doer()
    anybody = bool(subject and subject.head == "someone" and f.verb in ("score", "draw") and t.mood is Mood.DOES)
    getter = None if player or anybody else subject
    if f.verb == "draw" and f.object(lambda noun: noun.head == "i"):
        if getter and getter.head != "deed" and any(needs.can(face, "draws") for face in {*t.faces} - {t.face(getter)}):
            raise Unclear("it may be by way of another card")
        player = ME
    noun = f.object() if f.verb == "get" else _implied_by_the_verb(t, f)
    if not noun or f.objects:
        _gets_to_be(t, f, subject, player)
        return
    if anybody:
        ideas.put(t, ideas.claim_of(t, noun))
        return
    gain = _Gain(getter, player, noun)
    if not any(each(t, f, gain) for each in (_from_the_deck, _into_their_hands, _gets_back, _does_to, _comes_down)):
        _gains(t, f, gain)


def _means_have(t: Teller, f: Frame, player: str) -> bool:
    """ "I've got Karthus out." """
    past = t.mood is Mood.TOLD and f.clause.form is Form.PAST
    if not (past and (player or not f.subject) and f.objects and t.is_unit(f.objects[0])):
        return False
    made = t.face(f.objects[0])
    return bool(player and "have" in f.clause.helpers or not t.story.acts and not (made and made.token))


def _implied_by_the_verb(t: Teller, f: Frame) -> Noun:
    """To draw 2 is to get two draws."""
    noun = f.object()
    amount = noun.number if noun else None
    if noun and (
        noun.clause or noun.head not in _OBJECTS.get(f.verb, ()) and not (f.verb == "score" and t.is_place(noun))
    ):
        raise Unclear("it is unclear what that is")
    if noun and t.is_place(noun):
        t.place(noun._replace(plural=False))
        noun, amount = None, None
    if f.verb == "loot" and (t.story.handless or not any(needs.can(each, "discarded") for each in t.faces)):
        raise Unclear("there may be a draw and no discard")
    gain = Noun({"score": "point", "loot": "draw"}.get(f.verb, f.verb), Unspoken.GAIN, number=amount)
    if not noun or noun.head == "hold":
        return gain
    return gain._replace(article=noun.article, traits=noun.traits, phrases=noun.phrases)


def _gets_to_be(t: Teller, f: Frame, subject: Noun | None, player: str) -> None:
    if subject and not player and (how := f.mark("ready", "mighty")):
        state(t, Claim("becomes", t.thing(subject), word=how))
    elif subject and player and (score := f.phrase("to", lambda each: each.head in ("number", "point"))):
        f.subject = subject
        effects.reaches(t, f, score)
    else:
        raise Unclear("it is unclear what is got")


def _from_the_deck(t: Teller, f: Frame, gain: _Gain) -> bool:
    noun = gain.noun
    diggers = [act.things[0] for act in t.story.acts if act.says(r"deck's top.*Might at most.*\bplay\b")]
    if t.mood is not Mood.TOLD and len(diggers) == 1 and noun.article == "a" and t.is_unit(noun) and not gain.getter:
        f.phrase("from with", lambda each: each.head in ("it", "that") or t.face(each) is diggers[0].face)
        any_unit = noun.head == "unit" and not (noun.traits or noun.phrases or noun.clause)
        causes.found(t, diggers[0], unit := t.thing(Noun("find", noun.at) if any_unit else noun, new=True))
        t.story.claims.append(Claim("played", unit))
    elif effects.digs(t, gain.getter) and t.is_unit(noun) and f.verb == "get":
        f.subject, f.objects = gain.getter, [noun]
        effects.played_by_effect(t, f)
    else:
        return False
    return True


def _into_their_hands(t: Teller, f: Frame, gain: _Gain) -> bool:
    """A unit gets Equipment, or a player the battlefield."""
    noun = gain.noun
    if effects.changes_wearer(t, gain.getter, noun):
        f.subject, f.objects = gain.getter, [noun]
        effects.effect(t, f, "attached", PERMANENT)
    elif gain.player and (noun.article, noun.head) == ("the", "battlefield") and t.story.acts:
        t.must_be_asked()
        t.story.over = True
        state(t, Claim("controls", player=gain.player))
    else:
        return False
    return True


def _gets_back(t: Teller, f: Frame, gain: _Gain) -> bool:
    noun = gain.noun
    spent = t.story.says("mandatory [^.]*kill") and t.story.says(r"\bcounter ") and t.mood is Mood.DOES
    readied = noun.head == "rune" and t.any_says("ready [^.]*rune")
    if readied and (f.mark("back") or t.story.still and t.mood is Mood.DOES and not t.any_says("channel")):
        effects.use_rune(t, f, noun, "readied", gain.player)
    elif spent and (noun.article, noun.head) == ("my", "unit") and not f.phrases and f.mark("back"):
        state(t, Claim("dies", t.thing(noun), wanted=False))
    elif noun.head in ("rune", "energy", "xp", "power") and f.mark("back"):
        ideas.refund(t, gain.player or ME, noun)
    else:
        return False
    return True


def _does_to(t: Teller, f: Frame, gain: _Gain) -> bool:
    """A card "gets" a unit that it moves or hits."""
    card, noun = gain.getter, gain.noun
    if not card or not (t.is_unit(noun) or noun.head in ("gear", "equipment") and t.any_says("kill each gear")):
        return False
    if any(prep in ("to", "from") and t.is_place(each) for prep, each in f.phrases):
        f.subject, f.objects = card, [noun]
        return take_as(t, f, "move")
    gained = (
        t.is_token(noun)
        or noun.head == "something"
        and t.is_unit(card)
        or noun.head in ("card", "another")
        or noun.head == "one"
        and bool(noun.traits)
    )
    if f.verb != "get" or gained or not (t.face(card) or card.head in ("it", "that")):
        return False
    f.subject, f.objects = card, [noun]
    MEANINGS["hit"](t, f)
    return True


def _comes_down(t: Teller, _: Frame, gain: _Gain) -> bool:
    """ "Do I still get the Patron?", of a permanent with an additional cost."""
    face = t.face(gain.noun)
    if not (gain.player and face and not face.token and t.mood is Mood.DOES and gain.noun.article == "the"):
        return False
    card = t.thing(gain.noun, CARD)
    if not card.says("additional cost") or not t.story.act_of(card, Verb.PLAY) or card.type is Type.SPELL:
        return False
    state(t, Claim("played", card))
    return True


def _gains(t: Teller, f: Frame, gain: _Gain) -> None:
    noun, getter = gain.noun, gain.getter
    if f.verb == "get":
        f.mark("all", "both")
    f.mark("free" * (f.verb == "draw" and t.story.handless))
    if noun.article == "no" and t.mood is Mood.TOLD and noun.head == "point":
        noun, t.negated = noun._replace(article="a"), True
    f.mark("first" * (noun.head == "focus"))
    f.mark("away" * (noun.article == "its"))
    if getter and t.names(noun, Type.SPELL):
        f.subject, f.objects = None, [getter]
        f.clause = f.clause._replace(tool=noun, passive=True)
        wielding.card_as_verb(t, f)
    elif getter:
        gainer = _gives_itself(t, noun) if getter.head == "he" else None
        _a_thing_gains(t, f, t.noun_for(gainer) if gainer else getter, noun, gain.player)
    else:
        player = gain.player or t.player or ME * (t.story.sided and noun.head not in ("draw", "card"))
        for claim in ideas.about(t, f, noun, player):
            ideas.put(t, claim)


def _a_thing_gains(t: Teller, f: Frame, getter: Noun, noun: Noun, player: str) -> None:
    might = noun.head == "signed" or noun.head in ("shield", "assault") and noun.article == "the"
    if f.verb == "get" and might and t.is_unit(getter) and len(group := t.things(getter)) > 1:
        shared = ideas.about(t, f, noun, "", group[0])
        claims = [replace(claim, subject=each) for each in group for claim in shared]
    elif getter.head in ("deed", "that"):
        claims = ideas.about(t, f, noun, player, agent=t.agent(getter))
    else:
        anything = f.verb != "get" or noun.head in ABILITIES
        thing = t.thing(getter, (*CARD, Type.LEGEND, Type.BATTLEFIELD) if anything else (Type.UNIT,))
        if f.verb in ("draw", "channel") and not thing.card.face:
            raise Unclear("only a player or a card does that")
        if f.verb == "get" and noun.head == "deflect" and noun.number is None:
            claims = [Claim("has", thing, word="Deflect")]
        elif f.verb in ("get", "score"):
            claims = ideas.about(t, f, noun, holder=thing)
        else:
            claims = ideas.about(t, f, noun, player, agent=thing)
    for claim in claims:
        ideas.put(t, claim)


def _gives_itself(t: Teller, noun: Noun) -> Thing | None:
    """In "does he get the +2?", he is the unit whose own +2 that is."""
    signs = [needs.gist("signed", each.number) for each in noun.parts or (noun,) if each.head == "signed"]
    givers = [each for each in t.story.things if signs and each.named and each.says(signs[0])]
    return givers[0] if len(givers) == 1 and givers[0].says(f"give this {signs[0]}") else None
