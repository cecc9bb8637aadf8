"""The verbs that ask whether something is kept or lost."""

from judge.asking import needs
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.nouns import is_thing
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning import agents, ideas, predicates
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import MEANINGS, Frame, verb
from judge.asking.meaning.ideas import claim_of, is_idea
from judge.asking.meaning.kinds import CARD
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import ME, Act, Claim, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.verbs import fighting
from judge.engine.objects import Type

_STATES = {"buff": "buffed", "damage": "damaged", "stun": "stunned", "empowered": "empowered"}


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
        return fighting.loses_combat(t, f)
    return lasts(t, f, False)


def lasts(t: Teller, f: Frame, kept: bool) -> None:
    """Whether something is still so at the end."""
    story = t.story
    subject, noun = f.doer(), f.object()
    if t.mood is Mood.TOLD and not kept and not noun and subject and subject.head in ("assault", "shield", "signed"):
        # "When Assault wears off" is a time.
        if subject.head == "signed":
            story.acts += [Act.turn_end()] * (not story.turn_ends)
        story.over = True
        return None
    gained = [each for each in t.nouns if noun and each.at < noun.at and each.head in ("signed", "buff")]
    if noun and noun.head == "it" and len(gained) == 1 and subject and subject.head == "he":
        noun = Noun(gained[0].head, noun.at, "the", number=gained[0].number)
    if subject and subject.head == "empower":
        subject = subject._replace(head="empowered")
    if not noun and subject and is_idea(subject):
        subject, noun = f.phrase("on", lambda each: not t.is_place(each)), subject
    if not noun and f.verb == "expire" and subject and t.mood is Mood.TOLD and t.is_unit(subject):
        f.subject, f.verb = subject, "die"
        f.phrases.append(("to", Noun("temporary", f.clause.end)))
        return MEANINGS["die"](t, f)
    if not noun:
        f.subject = subject
        if not kept:
            raise Unclear("it is unclear what ends")
        return predicates.stays(t, f)
    if (
        t.mood is Mood.TOLD
        and not kept
        and (t.is_place(noun) or noun.head == "control" or noun.head == "it" and story.holder is not None)
        and (not subject or t.is_player(subject))
    ):
        return _loses_battlefield(t, f, t.who(subject) or ME, noun)
    if subject and t.is_unit(subject) and (spell := f.phrase("through after", lambda each: t.names(each, Type.SPELL))):
        t.tell(Clause("card", tool=spell, subject=t.noun_for(t.thing(subject)), passive=True))
    t.must_be_asked()
    if kept:
        f.mark("on")
    player = t.who(subject) if subject and t.is_player(subject) else ""
    if subject and subject.head in ("attacker", "defender") and t.is_place(noun) and story.march:
        story.march.player = story.march.player or next((each.owner for each in story.march.things if each.owner), ME)
        player = story.march.player if subject.head == "attacker" else other(story.march.player)
    cause = f.phrase("from for", lambda each: each.head == "deed" and each.clause and each.clause.verb == "target")
    if (
        cause
        and cause.clause
        and (target := next(iter(cause.clause.objects), subject if cause.clause.passive else None))
    ):
        story.givens.append(Claim("chosen", t.thing(target)))
    savers = [each for each in story.things if each.saves and each.type is Type.GEAR]
    if noun.head == "both" and len(savers) == 2 and not kept:
        story.claims += [Claim("dies", each) for each in savers]
        return None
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
        elif each.head in (*_STATES, "signed", "might", "equipment") or needs.is_equipment(t.face(each)):
            if player and each.head in ("equipment", "named"):
                claim = _outlives_its_wearer(t, each, player)
            else:
                claim = _kept(t, each, None if player else subject, kept)
        elif is_thing(each) and (card := t.thing(each, CARD)) and "facedown" in card.states:
            if player and card.owner == other(player):
                raise Unclear("that is the other player's card")
            t.lean(card, player)
            claim = Claim("lies", card)
        elif kept and _is_threatened(t, each):
            claim = Claim("stays", t.thing(each))
        elif each.head == "pool" and story.turn_ends and len(story.acts) == 1 and not story.things:
            story.turn, story.sides[ME]["pool"] = ME, True
            claim = Claim("floats", player=ME)
        elif each.head == "focus" and player:
            t.fight(attack=False)
            claim = Claim("has focus", player=player)
        elif each.head == "xp" and not player:
            claim = Claim("xp", player=ME, amount=int(str(story.sides[ME].setdefault("xp", 3))))
        elif each.head in ("rune", "energy") and not kept:
            ideas.refund(t, player or ME, each)
            story.claims[-1].wanted = False
            continue
        elif each.head in KEYWORDS and (each.phrases or each.of):
            raise Unclear("it is unclear when that was given")
        elif each.head in KEYWORDS and any(KEYWORDS[each.head] in face.name for face in t.faces):
            raise Unclear("that may be a card, not the keyword")
        elif each.head in KEYWORDS and subject and not player:
            claim = Claim("has", t.thing(subject), word=KEYWORDS[each.head])
        elif player and each.article in ("the", "my", "their", "its"):
            claim = claim_of(t, each, player)
        else:
            raise Unclear("it is unclear what lasts")
        claim.wanted = kept
        ideas.put(t, claim)
    return None


def _loses_battlefield(t: Teller, f: Frame, player: str, place: Noun) -> None:
    """The plainest way to lose it is to leave it."""
    if place.head != "control" and t.place(place) not in (Place.HERE, Place.FIELD):
        raise Unclear("it speaks of two battlefields")
    f.mark("again", "soon")
    if any(act.verb is Verb.MOVE and act.player != player for act in t.story.acts) or t.story.givens[1:]:
        raise Unclear("it is unclear how that is lost")
    if not t.story.showdown:
        t.story.held_by(player)
    t.act(Verb.MOVE, [], player).to = Place.BASE
    t.timing = Timing.LATER


def bearers(t: Teller, noun: Noun) -> list[Thing]:
    """The units that are said to have such a buff, stun or damage from the start."""
    word = _STATES.get(noun.head)
    return [unit for unit in t.story.units if word in unit.states or word == "damaged" and unit.damage]


def _kept(t: Teller, noun: Noun, subject: Noun | None, kept: bool) -> Claim:
    story = t.story
    subject = subject or next((each for prep, each in noun.phrases if prep == "on"), None)
    if not subject and not story.units and noun.head in _STATES:
        story.add(Thing(Type.UNIT, owner=ME))
    told = bearers(t, noun) or [each for each in story.units if not each.invented]
    unit = t.thing(subject) if subject else t.picks.one(told, Need.AGREE)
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
    word = _STATES[noun.head]
    if noun.of:
        giver = t.agent(noun)
        if not giver.can(word) or any(act.verb is not Verb.END_TURN and act.card is not giver for act in story.acts):
            raise Unclear("it is unclear when that was given")
        t.reach(giver, unit, t.engage(giver))
        story.acts.sort(key=lambda act: act.verb is Verb.END_TURN)
    if noun.traits or noun.number and (word != "damaged" or noun.article != "the") or not story.acts:
        raise Unclear("it is unclear what lasts")
    if (
        word not in unit.states
        and not (word == "damaged" and unit.damage)
        and not any(g.name == word for g in story.givens)
    ):
        if agents.could(t, word, unit) or word == "damaged" and story.march:
            story.givens.append(Claim(word, unit))
        else:
            unit.states.add(word)
    return Claim("state", unit, word=word)


def _outlives_its_wearer(t: Teller, noun: Noun, player: str) -> Claim:
    gear = t.thing(noun, (Type.GEAR,))
    dies = any(given.subject is gear.wearer and given.name in ("dies", "threatened") for given in t.story.givens)
    if not gear.wearer or not (dies or any(gear.wearer in act.targets and act.can("bounced") for act in t.story.acts)):
        raise Unclear("a player may keep it though it is no longer worn")

    t.own(gear.wearer, player)
    return Claim("stays", gear)


def _is_threatened(t: Teller, noun: Noun) -> bool:
    """To "keep" a unit that a spell would kill or return is for it to stay on the board."""
    placed = any(t.is_place(each) for each in t.nouns if each.head not in ("it", "base"))
    threats = [act for act in t.story.acts if act.player == other(ME) and (act.can("dies") or act.can("bounced"))]
    plain = not (placed or t.story.march or t.story.says("control of|buff"))
    taken_back = any(act.player == ME and act.can("bounced") for act in t.story.acts)
    own = noun.article in ("", "my") or noun.article == "the" and noun.head == "unit"
    return bool(threats) and plain and not taken_back and t.is_unit(noun) and own
