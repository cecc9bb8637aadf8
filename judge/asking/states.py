"""The verbs for how things stand, and the fragments that have no verb at all."""

from judge.asking import causes, cues, deeds, ideas, movements, needs, outcomes, settings
from judge.asking.causes import state
from judge.asking.deeds import is_target
from judge.asking.frames import Frame, verb
from judge.asking.lexicon import KEYWORDS, STATES
from judge.asking.nouns import is_thing
from judge.asking.picks import Need
from judge.asking.referents import ABILITIES, ANY, CARD, PERMANENT
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.syntax import Mood, Noun
from judge.asking.teller import Teller
from judge.engine.objects import Type

_STANDING = (*PERMANENT, Type.LEGEND)


@verb("be", "sit", "become")
def be(t: Teller, f: Frame) -> None:
    subject, said = f.subject, f.clause
    if not subject or said.verb and not (said.objects or said.phrases or set(said.marks) - {"already", "still"}):
        raise Unclear("it is unclear what is so")
    if f.mark("legal"):
        noun = f.doer()
        if noun and noun.clause and noun.head == "deed":
            t.story.possibility = True
            return t.tell(noun.clause, Mood.CAN)
        if noun and noun.head == "named":
            if not t.story.acts and not t.timing and not t.story.turn:
                raise Unclear("that may be a matter of bans")
            f.objects, f.verb, t.mood, t.story.possibility = [noun], "play", Mood.CAN, True
            return deeds.play(t, f)
        return ideas.allowed(t)
    if subject.head == "there":
        f.doer()
        return _there_is(t, f)
    if t.is_player(subject):
        return _player_is(t, f)
    if f.mark("chain") or f.phrase("on", lambda noun: noun.head == "chain"):
        if subject.head == "nothing":
            f.doer()
            t.timing = Timing.RESOLVED
            return None
        return causes.on_the_chain(t, f)
    if f.mark("free"):
        return ideas.costs(t, f, None)
    if t.mood is Mood.DOES and f.mark("cheaper"):
        ideas.costs(t, f, None)
        t.story.claims[-1].name = "cheaper"
        return None
    if subject.head in ("showdown", "combat") and t.mood is Mood.TOLD and f.mark("on"):
        f.doer()
        t.fight(subject.head == "combat")
        t.timing = Timing.DURING
        return None
    if ideas.is_idea(subject) and f.mark("gone"):
        return ideas.lasts(t, f, False)
    if f.objects and f.objects[0].head == "card" and f.objects[0].article == "my" and t.mood is Mood.TOLD:
        card = t.thing(f.doer() or subject, CARD)
        deeds.nth_card(t, card, f.needed())
        t.story.act_of(card, Verb.PLAY) or deeds.start(t, card, ME)
        return None
    counted = f.objects and (
        f.objects[0].head in needs.DEEDS and t.face(subject) or any(prep == "for" for prep, _ in f.phrases)
    )
    if t.mood is not Mood.TOLD and counted and f.objects[0].article == "a":
        f.phrases.append(("as", f.needed()))
        return ideas.count(t, f)
    if (
        ideas.is_idea(subject)
        and subject.head not in ("number", "card")
        and not (subject.head in needs.DEEDS and f.objects)
    ):
        if f.phrase("on", lambda noun: noun.head in ("it", "he")) or f.phrase("at", lambda noun: noun.head == "here"):
            return ideas.lasts(t, f, True)
        if not f.mark("on"):
            raise Unclear("it is unclear what is so")
        return ideas.happens(t, f)
    if f.objects and (
        subject.head in ("that", "deed", *needs.DEEDS) or subject.head == "it" and ideas.is_idea(f.objects[0])
    ):
        noun = f.needed()
        if (
            noun.head in ("game", "point", "number", "named", "legion", "signed", "xp", "draw")
            or noun.head == "win"
            and t.story.points(ME)
        ):
            f.doer()
            f.phrase("for", lambda each: each.head == "i")
            if noun.head == "number" and t.story.points(ME) and noun.number == 8:
                return state(t, Claim("wins", player=ME))
            if noun.head == "number":
                raise Unclear("it is unclear what that number is")
            return ideas.put(t, ideas.claim_of(t, noun, ME if noun.head in ("game", "win") or t.story.sided else ""))
        f.phrases.append(("as", noun))
        return ideas.count(t, f)
    remark = t.mood is Mood.TOLD and (
        f.objects and f.objects[0].head in ("energy", "number", "spell", "action", "reaction") or "facedown" in f.marks
    )
    f.mark("only") if remark else None
    return _thing_is(
        t, f, t.things(f.doer() or subject, ANY if subject.head != "it" else CARD if remark else _STANDING)
    )


def _there_is(t: Teller, f: Frame) -> None:
    noun = f.needed()
    if settings.is_lack(noun):
        return settings.lacks(
            t, noun._replace(traits=noun.traits, phrases=noun.phrases or (("at", Noun("board", 0)),)), ME
        )
    if t.mood is Mood.TOLD and noun.head in ("showdown", "combat"):
        if noun.article == "no":
            t.story.calm = True
        else:
            t.fight(noun.head == "combat")
            t.timing = Timing.DURING
        return None
    if t.mood is Mood.TOLD:
        return _thing_is(t, f, settings.present(t, noun))
    for claim in ideas.about(t, f, noun):
        ideas.put(t, claim)
    return None


def _player_is(t: Teller, f: Frame) -> None:
    player = t.actor(f)
    if noun := f.phrase("at on", settings.is_standing):
        if t.mood is Mood.TOLD:
            return settings.stands(t, noun, player)
        if not t.story.points(player):
            raise Unclear("it doesn't give the score")
        return state(t, Claim("score", player=player, amount=noun.number))
    if noun := f.object(lambda noun: noun.head in ("attacker", "defender") and not noun.traits):
        if t.mood is Mood.TOLD and not t.story.showdown:
            t.fight().player = player if noun.head == "attacker" else other(player)
        return state(t, Claim(noun.head[:-2] + "s", player=player))
    if t.mood is not Mood.TOLD or t.timing is not Timing.DURING:
        raise Unclear("it is unclear what is so")
    return None


def _thing_is(t: Teller, f: Frame, things: list[Thing]) -> None:
    """Takes whatever is said of them."""
    told, story = t.mood is Mood.TOLD and not t.negated, t.story
    f.mark("both", "all")
    claims: list[Claim] = []
    fighting = t.timing is Timing.DURING and told and not t.made
    for thing in things if fighting else ():
        if not story.involved(thing) and thing.type is Type.UNIT:
            thing.place = thing.place or Place.HERE
    if f.mark("present") or f.phrase("on", lambda noun: noun.head == "board" and not noun.traits):
        claims += [Claim("stays", thing) for thing in things if not told]
        for thing in things if told else ():
            thing.states.add("present")
            t.timing = t.timing or (Timing.RESOLVED if story.act_of(thing) else None)
    if mark := f.mark("gone", "stuck"):
        t.must_be_asked()
        f.phrase("at", lambda noun: noun.head == "here")
        story.over |= mark == "stuck"
        claims += [
            Claim("stays", each, wanted=False) if mark == "gone" else Claim("at", each, place=Place.HERE)
            for each in things
        ]
    if "safe" in f.marks and (noun := f.phrase("from")):
        f.mark("safe")
        danger = t.agent(noun) if t.is_agent(noun) and not ideas.is_idea(noun) else ideas.claim_of(t, noun).agent
        claims += [Claim("affected", thing, danger, wanted=False) for thing in things]
    if mark := f.mark("dead", "alive", "safe"):
        if t.mood is Mood.TOLD and mark != "dead":
            raise Unclear("it is unclear when that is so")
        claims += [
            Claim("dies", thing, wanted=mark == "dead") if mark != "safe" else Claim("harmed", thing, wanted=False)
            for thing in things
        ]
    while trait := f.mark(*STATES, "alone", "facedown"):
        for thing in things:
            if told and f.verb != "become":
                t.describe(thing, trait.replace("alone", "lone"))
            else:
                claims.append(Claim("becomes" if f.verb == "become" else "state", thing, word=trait))
    if noun := f.phrase("at on", lambda noun: noun.head in ("number", "might") and noun.number is not None):
        f.objects.append(noun._replace(article=""))
    if noun := f.phrase("at on", t.is_place) or f.phrase("to", lambda noun: noun.head == "base"):
        for thing in things:
            if told:
                t.own(
                    thing,
                    {"my": ME, "their": THEY}.get(noun.article, "") if noun.head in ("base", "hand", "trash") else "",
                )
                t.put(thing, t.place(noun))
            else:
                claims.append(Claim("at", thing, place=t.place(noun)))
    if noun := f.phrase("on to", is_target):
        wearer = t.thing(noun)
        for thing in things:
            if told:
                thing.states.discard("equipped")
                t.wear(wearer, thing)
            else:
                claims.append(Claim("state", thing, word="equipped"))
    if noun := f.phrase("beside with", lambda noun: t.is_unit(noun)):
        t.must_be_told()
        for friend in t.things(noun, besides=things[0]):
            friend.beside = things[0]
    if things[0].type is Type.BATTLEFIELD and (
        noun := f.object(lambda noun: noun.head in ("battlefield", "my", "their"))
    ):
        t.must_be_told()
        if things[0].place and (holder := {"my": ME, "their": THEY}.get(noun.article or noun.head)):
            story.held_by(holder, things[0].place)
    if noun := f.object():
        claims += _is_a(t, things, noun, told)
    if not claims and t.mood is not Mood.TOLD:
        raise Unclear("it is unclear what is asked")
    for claim in claims:
        if claim.name == "dies" and claim.subject and claim.subject.type not in PERMANENT:
            raise Misfit
        state(t, claim)


def _is_a(t: Teller, things: list[Thing], noun: Noun, told: bool) -> list[Claim]:
    if (
        noun.head in ("number", "might", "power", "signed")
        and noun.number is not None
        and not noun.phrases
        and not noun.traits
    ):
        if things[0].type is not Type.UNIT:
            if things[0].face and told and noun.head == "number" and things[0].face.energy == noun.number:
                return []
            raise Misfit
        if noun.head == "signed":
            return [ideas.claim_of(t, noun, holder=thing) for thing in things]
        if told:
            for thing in things:
                t.describe(thing, f"{noun.number} might")
            return []
        if noun.head == "number" and things[0].says("costs less") and not t.story.involved(things[0]):
            t.story.acts.append(Act(Verb.PLAY, things, timing=Timing.LATER, implied=True))
            return [Claim("costs", things[0], amount=noun.number)]
        return [Claim("might", thing, amount=noun.number) for thing in things]
    if noun.head == "energy" and told and things[0].face and things[0].face.energy == noun.number:
        return []
    if noun.head in ("attacker", "defender") and not told and not noun.traits:
        return [Claim(noun.head[:-2] + "s", thing) for thing in things]
    t.must_be_told()
    face, thing = things[0].face, things[0]
    if "lone" in noun.traits and noun.head in ("unit", "thing", "attacker", "defender") and len(things) == 1:
        t.own(thing, {"my": ME, "their": THEY}.get(noun.article, ""))
        thing.states |= {"lone", *([noun.head[:-2] + "ing"] if noun.head in ("attacker", "defender") else [])}
        thing.states |= set() if noun.phrases or thing.fights else {"sole"}
        for _, place in noun.phrases:
            t.put(thing, t.place(place))
        return []
    # "It's a token", "it's an Action": true remarks change nothing.
    true = {"token": face and face.token, "action": face and "Action" in cues.keywords(face)}
    true |= {"reaction": face and "Reaction" in cues.keywords(face)} | {
        type.lower(): thing.type is type for type in CARD
    }
    t.own(thing, {"my": ME, "their": THEY}.get(noun.head, {"my": ME, "their": THEY}.get(noun.article, "")))
    true |= {"my": True, "their": True}
    if not true.get(noun.head) or noun.traits or noun.phrases or noun.clause:
        raise Misfit if noun.head in true else Unclear("it is unclear what that is")
    return []


def stays(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    noun = f.doer() or Noun("it", f.clause.start)
    things = t.things(noun, CARD if noun.head == "card" else PERMANENT)
    for trait in set(f.marks) & STATES:
        for thing in things:
            if not causes.could(t, trait, thing) and not t.story.act_of(thing, Verb.EMPOWER):
                thing.states.add(trait)
    if "facedown" in things[0].states and not t.story.act_of(things[0]):
        f.phrase("at", lambda noun: noun.head == "here")
        return state(t, Claim("lies", things[0]))
    if not f.marks and not f.phrases and not f.objects:
        f.marks.append("present")
    return _thing_is(t, f, things)


@verb("have", "control", "wear")
def have(t: Teller, f: Frame) -> None:
    subject = f.doer()
    noun = f.needed()
    player = t.who(subject) if subject and t.is_player(subject) else "" if subject else t.player or ME
    if not player:
        return _thing_has(t, f, t.things(subject or noun, CARD if noun.head in KEYWORDS else (Type.UNIT,)), noun)
    t.player = player
    if (
        t.is_place(noun)
        or noun.head == "control"
        or noun.head == "it"
        and f.verb == "control"
        and not any(act.targets for act in t.story.acts)
    ):
        if noun.head == "named" and f.verb == "have" and t.mood is Mood.TOLD:
            t.place(noun)
        elif noun.head == "hand":
            settings.lacks(t, noun, player)
        elif t.mood is Mood.TOLD and not t.negated and not t.story.acts and noun.head != "control":
            where = t.place(noun)
            t.story.held_by(player, Place.HERE if where is Place.FIELD else where)
        elif (
            noun.head == "control"
            and any(each.head != "battlefield" for _, each in noun.phrases)
            or noun.head not in ("control", "it")
            and t.place(noun) not in (Place.HERE, Place.FIELD)
        ):
            raise Unclear("it is unclear which battlefield that is")
        else:
            state(t, Claim("controls", player=player))
        return None
    if t.mood is not Mood.TOLD:
        f.mark("first")
        if noun.head not in ("focus", "legion"):
            raise Unclear("it is unclear what is asked")
        return ideas.put(t, ideas.claim_of(t, noun, player))
    if t.denied():
        noun = noun._replace(article="no")
    if (
        noun.head in ("nobody", "nothing")
        and f.phrase("at", lambda each: each.head == "here")
        or noun.head in ("nobody", "nothing")
        and [each.head for _, each in noun.phrases] == ["here"]
    ):
        t.story.held_by(
            t.story.holder
            if t.story.holder in ("", other(player)) and t.story.holder is not None
            else t.picks.one(("", other(player)))
        )
        t.story.bare[player] = Place.FIELD
        return None
    if settings.is_lack(noun):
        place = f.phrase("at on", t.is_place)
        f.mark("present")
        return settings.lacks(
            t,
            noun._replace(
                traits=noun.traits or ("friendly",) * (noun.head == "unit"),
                phrases=noun.phrases or (("at", place),) * bool(place),
            ),
            player,
        )
    if settings.is_standing(noun) and noun.head != "number":
        return settings.stands(t, noun, player)
    if noun.head == "focus":
        t.fight(attack=False)
        t.timing = Timing.DURING
        return None
    things = t.things(noun, ANY)
    for thing in things:
        if thing.source:
            raise Unclear("that is not on the board")
        t.own(thing, player if thing.type is not Type.BATTLEFIELD else "")
        if thing.type is Type.SPELL and "facedown" not in (*thing.states, *f.marks):
            thing.place = thing.place or Place.HAND
    if f.mark("only") or "lone" in things[0].states:
        things[0].states |= {"lone"} if things[0].place or f.phrases else {"lone", "sole"}
        f.mark("present")
    f.mark("chain")
    return _thing_is(t, f, things)


def _thing_has(t: Teller, f: Frame, things: list[Thing], noun: Noun) -> None:
    f.phrase("on", lambda each: each.head in ("it", "he"))
    f.mark("equipped", "on")
    if noun.phrases and noun.phrases[0][0] in ("on", "at") and noun.phrases[0][1].head in ("it", "he"):
        noun = noun._replace(phrases=noun.phrases[1:])
    if t.mood is Mood.TOLD:
        has = not t.denied()
        for thing in things:
            for each in noun.parts or (noun,):
                t.endow(thing, each, has)
        return
    for thing in things:
        if noun.head in ("might", "power") and noun.number is not None:
            state(t, Claim("might", thing, amount=noun.number))
        elif noun.head in KEYWORDS and noun.number is None:
            state(t, Claim("has", thing, word=KEYWORDS[noun.head]))
        else:
            f.subject, f.objects = t.noun_for(thing), [noun]
            ideas.lasts(t, f, True)


@verb("")
def fragment(t: Teller, f: Frame) -> None:
    """Told: "Gust on my unit", "Karthus out". Asked: "dead?", "a point?", "legal?"."""
    noun = f.subject
    if t.mood is not Mood.TOLD:
        return _asked(t, f)
    if not noun:
        if not f.clause.marks and not f.clause.phrases:
            raise Unclear("nothing is said")
        if set(f.marks) & STATES or "facedown" in f.marks:
            return _thing_is(t, f, t.things(Noun("it", f.clause.start), PERMANENT))
        return None
    if settings.is_lack(noun):
        f.doer()
        return settings.lacks(t, noun, ME)
    if noun.head == "nothing" or noun.head in ("trigger", "ability") and "chain" in f.marks:
        return be(t, f)
    if (
        noun.head == "damage"
        and noun.number
        and (on := f.phrase("on", is_target) or next((n for p, n in noun.phrases if p == "on"), None))
    ):
        f.doer()
        return t.describe(t.thing(on), f"{noun.number} damage")
    if noun.head in ABILITIES - {"thing"} or not is_target(noun):
        raise Unclear("it is unclear what is said of that")
    things = t.things(f.doer() or noun, ANY)
    thing, face = things[0], things[0].face
    aimed = any(
        prep in ("on", "at", "against") and is_target(each) and not t.is_place(each) for prep, each in f.phrases
    )
    acting = (
        aimed
        or t.timing is Timing.RESPONSE
        or any(each.head == "deed" for _, each in f.phrases)
        or any(prep in ("to", "from", "response") for prep, _ in f.phrases)
    )
    acting |= t.sequel and thing.type in PERMANENT and not f.marks and not f.phrases and not t.story.involved(thing)
    if t.sequel and not acting and thing.type in PERMANENT and not t.story.involved(thing):
        raise Unclear("it is unclear whether that is played")
    if face and "Equipment" in face.tags and aimed:
        return _thing_is(t, f, things)
    if (
        thing.type is Type.UNIT
        and not aimed
        and any(prep == "to" and t.is_place(each) for prep, each in f.phrases)
        and t.timing is not Timing.RESPONSE
    ):
        f.subject, f.verb = noun, "move"
        movements.standard_move(t, f)
        return None
    if thing.type is Type.UNIT and (foe := f.phrase("against into", lambda each: t.is_unit(each))):
        thing.states.add("attacking")
        for each in t.things(foe):
            each.states.add("defending")
        t.fight()
        return None
    lying = "facedown" in (*thing.states, *f.marks) and not acting
    held = thing.place in (Place.HAND, Place.TRASH) or any(
        each.head in ("hand", "trash") and prep == "at" for prep, each in f.phrases
    )
    if (
        thing.type is Type.UNIT
        and acting
        and not (aimed or t.timing is Timing.RESPONSE or "facedown" in f.marks or face and needs.activated(face))
    ):
        acting = all(each.head != "deed" for _, each in f.phrases)
    if thing.type is Type.SPELL and not lying and not held or acting and face and thing.type is not Type.BATTLEFIELD:
        if len(things) > 1:
            raise Unclear("it is unclear in what order those are played")
        if not thing.named and not acting and not f.marks:
            raise Unclear("it is unclear what is said of that")
        f.mark("chain")
        act = deeds.start(
            t,
            thing,
            t.player,
            bool(face and needs.activated(face) and (thing.type is not Type.UNIT or not needs.slots(face, True))),
        )
        return deeds.details(t, f, act)
    if not f.marks and not f.phrases and not noun.article and thing.type in (Type.LEGEND, Type.GEAR):
        thing.owner = thing.owner or t.picks.one((ME, THEY), Need.FIT)
    return _thing_is(t, f, things)


def _asked(t: Teller, f: Frame) -> None:
    noun = f.subject
    if "legal" in f.marks and noun and t.face(noun) and t.story.acts and not t.story.involved(t.thing(noun, ANY)):
        f.mark("legal")
        t.mood, t.story.possibility = Mood.CAN, True
        return deeds.details(t, f, deeds.start(t, t.thing(f.doer() or noun, ANY), ME))
    if f.mark("legal"):
        f.doer() if noun and noun.head in ("that", "it") else None
        return ideas.allowed(t)
    if not noun:
        if f.mark("free"):
            return ideas.costs(t, f, None)
        if f.mark("enough"):
            f.marks.append("dead")
        return _thing_is(t, f, t.things(Noun("it", f.clause.start), (Type.UNIT,)))
    if ideas.is_idea(noun) or (face := t.face(noun)) and face.token and not f.marks and not f.phrases:
        f.doer()
        player = t.who(each) if (each := f.phrase("for", t.is_player)) else ME * t.story.sided
        if noun.head == "number":
            raise Unclear("it is unclear what that number is")
        if noun.head in ("rune", "energy") and f.mark("back"):
            return ideas.refund(t, ME, noun)
        for claim in ideas.about(t, f, noun, player if noun.head not in ("draw", "card") or each else ""):
            ideas.put(t, claim)
        return None
    usable = face and (Type.SPELL in face.types or Type.LEGEND in face.types and needs.activated(face))
    if usable and (f.clause.phrases or f.clause.marks) and not set(f.marks) & {"gone", "free"}:
        t.mood, t.story.possibility = Mood.CAN, True
        return deeds.details(t, f, deeds.start(t, t.thing(f.doer() or noun, ANY), ME))
    return be(t, f)


__all__ = ["is_thing", "outcomes"]
