"""The verbs for playing a card or using an ability."""

from judge.asking import cues, needs
from judge.asking.doings import PLAYS_A_CARD, REPLAYS_ITS_TARGET
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import agents, causes, effects, plays
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, in_a_narrower_sense, sense, verb
from judge.asking.meaning.kinds import ANY, CARD, is_facedown
from judge.asking.meaning.plays import OPTIONS
from judge.asking.meaning.teller import Teller
from judge.asking.story import Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type

_FINDS = r"deck's top|in your trash"


@verb("play", "replay", "use", "flip", "ambush", "accelerate", "flow", "quickdraw")
def play(t: Teller, f: Frame) -> None:
    if by_itself := _subject_is_played(t, f):
        f.objects, f.subject = [f.needed_doer()], None
    if in_a_narrower_sense(t, f):
        return
    player, noun = t.actor(f), _what_is_played(t, f)
    using = f.verb == "use"
    if using and _uses_its_trigger(t, f, noun, player):
        return
    things = t.things(noun, ANY if using else CARD, new=not using and f.verb != "replay" and noun.article != "the")
    facedown = [each for each in t.story.things if "facedown" in each.states]
    if f.verb == "flip" and facedown and things[0] in t.maybe_meant and things[0] not in facedown:
        raise Misfit
    for thing in things:
        _check_it_is_no_find(t, noun, thing)
        if _returns(t, f, thing, player) or _asks_of_a_told_play(t, f, thing, player) or _by_an_effect(t, f, thing):
            return
        fetcher = any(act.uses and act.says(PLAYS_A_CARD) and act.card is not thing for act in t.story.acts)
        if fetcher and t.mood is Mood.CAN and not thing.named and (thing.type is Type.UNIT or noun.head == "something"):
            raise Unclear("it may mean the unit that the card plays")
        if by_itself and not (noun.article or thing.owner):
            t.leaned.add(thing)
        _check_it_is_from_hand(t, noun, thing)
        act = _start(t, f, thing, player)
    if f.verb in ("ambush", "quickdraw"):
        _by_keyword(t, f, act, things[0])
    f.mark("soon" * (len(things) > 1 and t.mood is Mood.TOLD))
    if len(things) > 1 and (f.phrases or f.marks):
        raise Unclear("it is unclear which of them that describes")
    plays.details(t, f, act)


def _check_it_is_no_find(t: Teller, noun: Noun, thing: Thing) -> None:
    """In "I play Stacked Deck, can I play the card?", that card is one that nothing is known of."""
    finders = [act.card for act in t.story.acts if act.uses and act.player == t.player and act.says(_FINDS)]
    pointed_at = noun.article == "the" and not t.face(noun) or noun.head in ("it", "that")
    unknown = thing in finders or not (thing.named or t.story.involved(thing) or thing.place)
    if finders and pointed_at and unknown and t.mood is Mood.CAN:
        raise Unclear("it may mean the card that is found, and doesn't say which that is")


def _check_it_is_from_hand(t: Teller, noun: Noun, thing: Thing) -> None:
    acts = t.story.acts
    if thing.type is Type.UNIT and any(act.says(REPLAYS_ITS_TARGET) and not act.targets for act in acts):
        raise Unclear("it may mean the unit that the card plays")
    spells = any(act.card and act.card.type is Type.SPELL and act.player == t.player for act in acts)
    if (
        noun.head == "it"
        and thing in t.maybe_meant
        and thing.type is Type.UNIT
        and spells
        and not t.story.involved(thing)
    ):
        raise Unclear('"it" may be the spell that was played')


def _subject_is_played(t: Teller, f: Frame) -> bool:
    """ "Nidalee ambushes in", "can Rengar drop into their battlefield?"."""
    if not f.subject:
        return False
    if f.objects:
        return f.verb == "replay" and f.objects[0].head == "self"
    drops = f.clause.verb == "play" and t.names(f.subject, Type.UNIT) and bool(f.phrases)
    return drops or f.verb in ("ambush", "flip") and not t.is_player(f.subject)


@sense("replay")
def _gets_back_what_was_spent(t: Teller, f: Frame) -> bool:
    if not (t.mood is Mood.DOES and f.objects and t.is_unit(f.objects[0]) and t.story.says(r"\bcounter ")):
        return False
    t.actor(f)
    state(t, Claim("stays", t.thing(f.needed())))
    return True


@sense("play", "replay", "use", "flip", "ambush", "accelerate", "flow", "quickdraw", "put")
def _a_card_plays_it(t: Teller, f: Frame) -> bool:
    def plays_cards(noun: Noun) -> bool:
        return bool((face := t.face(noun)) and not t.is_place(noun) and needs.says(face, r"\bplay\b"))

    if not f.subject or t.is_player(f.subject) or t.who(f.subject):
        means = f.phrase("from with", plays_cards) if f.verb in ("play", "replay") else None
        if not means:
            return False
        f.phrases.insert(0, ("by", means))
    effects.played_by_effect(t, f)
    return True


@sense("play", "replay", "put")
def _puts_it_back(t: Teller, f: Frame) -> bool:
    if not f.objects or not effects.comes_back(t, f, f.objects[0]):
        return False
    f.object()
    t.actor(f)
    return True


def _what_is_played(t: Teller, f: Frame) -> Noun:
    """With what the verb says of it."""
    if f.verb == "ambush" and not f.objects:
        return Noun("unit", f.clause.start, "a", ("ambush",))
    if f.verb == "play" and not f.objects and t.mood is Mood.CAN and t.story.passed and f.mark("again"):
        return Noun("action", f.clause.end, "a")
    noun = f.needed()
    if "first" in noun.traits and t.mood is Mood.CAN:
        raise Unclear("it asks who goes first")
    vague = noun.article in ("a", "", "my", "their") or noun.article == "the" and is_facedown(noun)
    if f.verb == "flip" and vague and noun.head in ("card", "thing", "something", "unit", "spell", "gear"):
        hidden = any("facedown" in each.states or t.story.act_of(each, Verb.HIDE) for each in t.story.things)
        return noun._replace(traits=(*noun.traits, "facedown"), article="the" if hidden else noun.article)
    if f.verb == "flow" and (noun.article, noun.head) == ("a", "spell"):
        return noun._replace(traits=(*noun.traits, f.verb))
    from_hand = any(each.head == "hand" for prep, each in (*f.phrases, *noun.phrases) if prep == "from")
    if f.verb == "play" and from_hand and not t.face(noun):
        # A "hidden card" in hand is one that has the keyword.
        return noun._replace(traits=tuple(each.replace("facedown", "hideable") for each in noun.traits))
    return noun


def _uses_its_trigger(t: Teller, f: Frame, noun: Noun, player: str) -> bool:
    """ "I use Reaver's Row to pull it back", of a card with nothing to activate."""
    purpose = next((each.clause for prep, each in f.phrases if prep == "to" and each.head == "deed"), None)
    if not purpose or noun.head not in ("named", "it"):
        return False
    card = t.thing(noun, ANY)
    if not card.face or card.type is Type.SPELL or needs.activated(card.face) or not card.triggers():
        return False
    f.phrase("to", lambda each: each.clause is purpose)
    t.lean(card, player)
    t.tell(purpose._replace(subject=t.noun_for(card)), t.mood)
    return True


def _asks_of_a_told_play(t: Teller, f: Frame, thing: Thing, player: str) -> bool:
    """ "Cull the Weak with no units, can I cast it?" """
    story, earlier = t.story, t.story.act_of(thing, Verb.PLAY)
    anew = {"again", "later", "next turn"} & set(f.clause.marks) or any(prep == "from" for prep, _ in f.phrases)
    if t.mood is not Mood.CAN or not earlier or f.verb not in ("play", "flip") or anew:
        return False
    if thing.type is not Type.SPELL and not f.phrases and thing.says("additional cost") and len(story.acts) == 1:
        state(t, Claim("played", thing))
        return True
    if earlier is not t.last or len(story.acts) > 1 + bool(story.march) or story.givens:
        raise Unclear("it is unclear whether that is played again")
    t.own(thing, player)
    if t.timing and story.march and story.march not in story.acts[: story.acts.index(earlier)]:
        raise Unclear("it is unclear when that is played")
    earlier.asked = True
    thing.states |= {"facedown"} if f.verb == "flip" else set()
    plays.details(t, f, earlier)
    return True


def _by_an_effect(t: Teller, f: Frame, thing: Thing) -> bool:
    """Tokens, and cards that an effect finds, are played by no deed of a player's."""
    story = t.story
    asks_to_play = t.mood is Mood.CAN and f.verb != "use"
    if asks_to_play and thing.face and thing.face.token and agents.could(t, "bounced", thing):
        f.phrase("from", lambda each: each.head == "hand")
        f.mark("again")
        story.possibility = False
        story.claims.append(Claim("at", thing, place=Place.HAND))
        return True
    if asks_to_play and thing.born and not story.act_of(thing):
        effects.token_enters(t, f, thing)
        return True
    if thing.place is Place.DECK and not thing.tie:
        causes.found(t, t.last.things[0], thing)
        story.givens.append(Claim("played", thing))
    if not story.told_played(thing):
        return False
    if not (place := f.phrase("to at on", t.is_place)):
        raise Unclear("it is unclear how that is played")
    where = t.place(place)
    state(t, Claim("played", thing, place=Place.HERE if where is Place.FIELD else where))
    return True


def _start(t: Teller, f: Frame, thing: Thing, player: str) -> Act:
    if f.verb == "flip":
        thing.card.states.add("facedown")
    if f.verb == "accelerate" and not thing.face and thing.might is None:
        thing.face = needs.plainest(Type.UNIT, "Accelerate")
    t.own(thing, player)
    returned = "again" in f.marks and any(
        thing in each.targets and each.says("counter .*hand") for each in t.story.acts
    )
    t.timing = t.timing or (Timing.RESOLVED if returned else None)
    using = f.verb == "use" and "facedown" not in f.marks
    act = plays.start(t, thing, player, using, again=f.verb == "flow" or returned)
    act.options += [f.verb.title()] * (f.verb in OPTIONS)
    return act


def _by_keyword(t: Teller, f: Frame, act: Act, card: Thing) -> None:
    """It is played with Ambush or Quick-Draw."""
    story = t.story
    if not card.named and card.might is None:
        card.face = needs.plainest(card.type, KEYWORDS[f.verb])
    if not card.face or f.verb not in cues.text(card.face).lower().replace("-", ""):
        raise Misfit
    act.timing = act.timing or (Timing.DURING if story.march else None)
    if act.timing is Timing.LATER and story.march:
        raise Unclear("it is unclear whether the showdown is over")
    act.to = Place.HERE if f.verb == "ambush" else None
    described = any(each.clause or each.phrases or "open" in each.traits for _, each in f.phrases if t.is_place(each))
    unsaid = f.verb == "ambush" and not story.march and act.timing is not Timing.RESPONSE and not described
    if unsaid and (any(each.head == "base" for _, each in f.phrases) or t.picks.either()):
        t.fight()
        act.timing = Timing.RESOLVED if act.timing is Timing.RESOLVED else Timing.DURING


def _returns(t: Teller, f: Frame, card: Thing, player: str) -> bool:
    """A card that plays itself from the trash, when its trigger lets it."""
    spoken_of = (*t.story.givens, *(each for each in t.story.claims if each.name in ("given up", "dies")))
    gone = f.verb == "replay" or card.place is Place.TRASH or any(each.subject is card for each in spoken_of)
    if not gone or not card.says("when [^.]*: play this"):
        return False
    t.must_be_asked()
    if any(act.card is not card and act.says("target [^.]*trash") for act in t.story.acts):
        raise Unclear("it may mean the other card's way of bringing it back")
    f.mark("back")
    f.phrase("from", lambda each: each.head in ("that", "it") or (each.article, each.head) == ("the", "spell"))
    t.lean(card, player)
    if not t.story.involved(card):
        card.place, card.place_said = card.place or Place.TRASH, True
    t.story.claims[:] = [*(each for each in t.story.claims if each.name != "works"), Claim("returns", card)]
    return True
