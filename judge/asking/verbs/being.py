"""The verbs for how things stand."""

from judge.asking import needs
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.nouns import UNITS
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import effects, ideas, keywords, plays, predicates, settings, standings
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, take_as, verb
from judge.asking.meaning.ideas import claim_of, is_idea
from judge.asking.meaning.kinds import ANY, CARD, PERMANENT
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, THEY, Claim, Place, Timing, Unclear, Verb, other
from judge.asking.verbs import counting, funding, lasting, paying, playing, working
from judge.engine.objects import Type

_STANDING = (*PERMANENT, Type.LEGEND)


@verb("be", "sit", "become")
def be(t: Teller, f: Frame) -> None:
    if f.verb == "sit" and not f.subject and any(standings.is_standing(each) for _, each in f.phrases):
        return _player_is(t, f)
    subject, said = f.subject, f.clause
    if not subject or said.verb and not (said.objects or said.phrases or set(said.marks) - {"already", "still"}):
        raise Unclear("it is unclear what is so")
    if f.mark("legal"):
        return _is_legal(t, f)
    if (
        t.mood is Mood.TOLD
        and len(f.objects) == 1
        and t.names(f.objects[0], Type.UNIT)
        and subject.head in UNITS
        and "lone" in subject.traits
    ):
        # "Their only unit is Ruin Runner."
        subject, f.objects = f.objects[0], [subject]
        f.subject = subject
    if t.mood is Mood.TOLD and subject.head == "that" and f.objects and f.objects[0].head in UNITS:
        f.subject = subject = subject._replace(head="it")
    if t.mood is Mood.TOLD and t.names(subject, Type.SPELL) and f.mark("present", "on"):
        settings.present(t, f.needed_doer())
        t.timing = Timing.RESOLVED
        return None
    if (
        f.mark("enough")
        and t.mood is not Mood.TOLD
        or t.mood is not Mood.TOLD
        and f.object(lambda noun: noun.head == "lethal" and not noun.phrases)
    ):
        return _enough(t, f)
    if t.mood is Mood.TOLD and t.names(subject, Type.SPELL) and not t.story.acts and not t.negated and f.mark("enough"):
        f.marks.append("lethal")
        take_as(t, f, "")
        return None
    if (
        t.mood is Mood.TOLD
        and subject.head == "legion"
        and not (subject.of or t.negated or t.story.acts)
        and f.mark("on")
    ):
        f.doer()
        t.story.sides[ME]["cards_played"] = 1
        return None
    if subject.head == "there":
        f.doer()
        return _there_is(t, f)
    if t.is_player(subject):
        return _player_is(t, f)
    if subject.head == "battlefield" and (f.mark("uncontrolled") or [each.head for each in f.objects] == ["my"]):
        return _battlefield_is(t, f)
    if f.mark("chain") or f.phrase("on", lambda noun: noun.head == "chain"):
        if subject.head == "nothing":
            f.doer()
            t.timing = Timing.RESOLVED
            return None
        return effects.on_the_chain(t, f)
    if subject.head == "deflect" and f.mark("free"):
        f.subject = f.phrase("for", t.is_player)
        keywords.deflect(t, f, subject)
        t.story.claims[-1].wanted = False
        return None
    if t.mood is Mood.DOES and funding.is_its_power(t, subject) and f.mark("free"):
        return funding.owes_power(t, f, f.needed_doer(), "", False)
    if f.mark("free"):
        return paying.costs(t, f, None)
    if t.mood is Mood.DOES and f.mark("cheaper"):
        paying.costs(t, f, None)
        t.story.claims[-1].name = "cheaper"
        return None
    if subject.head in ("showdown", "combat") and t.mood is Mood.TOLD and f.mark("on"):
        f.doer()
        t.fight(subject.head == "combat")
        t.timing = Timing.DURING
        return None
    if is_idea(subject) and f.mark("gone"):
        return lasting.lasts(t, f, False)
    if t.mood is Mood.DOES and t.names(subject, Type.SPELL) and [each.head for each in f.objects] == ["signed"]:
        take_as(t, f, "give")
        return None
    if f.objects and f.objects[0].head == "card" and f.objects[0].article == "my" and t.mood is Mood.TOLD:
        card = t.thing(f.doer() or subject, CARD)
        plays.nth_card(t, card, f.needed())
        if not t.story.act_of(card, Verb.PLAY):
            plays.start(t, card, ME)
        return None
    counted = f.objects and (
        f.objects[0].head in needs.DEEDS and t.face(subject) or any(prep == "for" for prep, _ in f.phrases)
    )
    if t.mood is not Mood.TOLD and counted and f.objects[0].article == "a":
        f.phrases.append(("as", f.needed()))
        return counting.count(t, f)
    if is_idea(subject) and subject.head not in ("number", "card") and not (subject.head in needs.DEEDS and f.objects):
        if f.phrase("on", lambda noun: noun.head in ("it", "he")) or f.phrase("at", lambda noun: noun.head == "here"):
            return lasting.lasts(t, f, True)
        if not f.mark("on") or f.objects:
            raise Unclear("it is unclear what is so")
        return working.happens(t, f)
    if f.objects and (
        subject.head in ("that", "deed", *needs.DEEDS)
        or subject.head == "it"
        and (is_idea(f.objects[0]) or f.objects[0].head == "number" and t.story.says("Bonus Damage"))
        and not (f.objects[0].head == "signed" and not t.any_says(needs.gist("signed", f.objects[0].number)))
        and t.mood is not Mood.TOLD
    ):
        return _amounts_to(t, f)
    remark = t.mood is Mood.TOLD and (
        f.objects
        and f.objects[0].head in ("energy", "power", "number", "spell", "action", "reaction")
        or "facedown" in f.marks
    )
    if remark:
        f.mark("only")
    return predicates.thing_is(
        t, f, t.things(f.doer() or subject, ANY if subject.head != "it" else CARD if remark else _STANDING)
    )


def _enough(t: Teller, f: Frame) -> None:
    """ "Is that enough to finish it?" asks whether it does."""
    subject = f.needed_doer()
    f.mark("alone")
    if subject.head not in ("that", "it"):
        t.engage(t.agent(subject))
    if (deed := f.phrase("to", lambda noun: noun.head == "deed")) and deed.clause:
        doer = Noun("i" if deed.clause.verb in ("win", "score", "conquer", "draw") else "that", subject.at)
        fighter = doer.head == "that" and subject.head not in ("it", "he") and t.is_unit(subject)
        return t.tell(deed.clause._replace(subject=subject if fighter else doer), Mood.DOES)
    if f.phrase("for", lambda noun: noun.head in ("win", "game") and t.story.points(ME)):
        return state(t, Claim("wins", player=ME))
    if prize := f.phrase("for", lambda noun: noun.head in ("point", "draw", "xp", "buff")):
        return ideas.put(t, claim_of(t, prize, ME))
    if watcher := f.phrase("for", t.face):
        return working.sets_off(t, f, watcher, None)
    if t.story.points(ME) >= 6 and [act.verb for act in t.story.acts] == [Verb.HOLD]:
        return state(t, Claim("wins", player=ME))
    last = t.last
    if last.card and not last.targets and len(t.story.units) == 1:
        t.reach(last.card, t.story.units[0], last)
    if not (last.can("dies") and len(last.targets) == 1 and last.targets[0].owner != (last.player or "?")):
        raise Unclear("it is unclear what that is enough for")
    return state(t, Claim("dies", last.targets[0]))


def _there_is(t: Teller, f: Frame) -> None:
    noun = f.needed()
    if standings.is_lack(noun):
        f.mark("present")
        f.phrase("to", lambda each: each.head == "deed")
        return standings.lacks(t, noun._replace(phrases=noun.phrases or (("at", Noun("board", 0)),)), "")
    if t.mood is Mood.TOLD and noun.head in ("showdown", "combat"):
        if noun.article == "no":
            t.story.peace |= noun.head == "combat"
            t.story.calm |= noun.head == "showdown"
        else:
            t.fight(noun.head == "combat")
            t.timing = Timing.DURING
        return None
    if t.mood is Mood.TOLD:
        return predicates.thing_is(t, f, settings.present(t, noun))
    for claim in ideas.about(t, f, noun):
        ideas.put(t, claim)
    return None


def _player_is(t: Teller, f: Frame) -> None:
    player = t.actor(f)
    if t.mood is Mood.TOLD and (noun := f.phrase("on", lambda each: t.names(each, Type.LEGEND))):
        return t.own(t.thing(noun, ANY), player)
    if t.mood is Mood.TOLD and t.story.acts and t.story.acts[-1].verb is Verb.BEGIN and not f.phrases:
        return None
    if noun := f.phrase(
        "at on",
        lambda each: (
            standings.is_standing(each) or each.head == "number" and (each.number or 0) < 8 and not each.article
        ),
    ):
        if t.mood is Mood.TOLD:
            return standings.stands(t, noun, player)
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


def _is_legal(t: Teller, f: Frame) -> None:
    noun = f.doer()
    if noun and noun.clause and noun.head == "deed":
        t.story.possibility = True
        return t.tell(noun.clause, Mood.CAN)
    if noun and noun.head == "named":
        if not (t.story.acts or t.timing or t.story.turn or t.story.bare):
            raise Unclear("that may be a matter of bans")
        f.objects, f.verb, t.mood, t.story.possibility = [noun], "play", Mood.CAN, True
        return playing.play(t, f)
    return working.allowed(t)


def _amounts_to(t: Teller, f: Frame) -> None:
    """ "Is that a point?", "is that a move?"."""
    noun = f.needed()
    if noun.head == "ready" and not noun.article:
        raise Unclear("that is how it stands")
    if noun.head == "damage" and noun.number and not noun.phrases and len(hitters := t.story.able("damaged")) == 1:
        f.doer()
        return state(t, Claim("damaged", agent=hitters[0], amount=noun.number))
    if (
        noun.head in ("game", "point", "number", "named", "legion", "signed", "xp", "draw")
        or noun.head == "card"
        and (noun.number or 0) > 1
        and t.story.says("draw")
        or noun.head in KEYWORDS
        and noun.number
        or noun.head == "win"
        and t.story.points(t.unnamed_player())
    ):
        f.doer()
        f.phrase("for", lambda each: each.head == "i")
        if noun.head == "number" and t.story.points(ME) and noun.number == 8:
            return state(t, Claim("wins", player=ME))
        aimed = list(dict.fromkeys(each for act in t.story.acts for each in act.targets))
        if noun.head == "signed" and len(aimed) == 1 and not t.any_says(needs.gist("signed", noun.number)):
            return state(t, Claim("net", aimed[0], amount=noun.number))
        hitters = t.story.able("damaged")
        placed = any(each.type is Type.BATTLEFIELD for each in t.story.things)
        if (
            noun.head == "number"
            and len(hitters) == 1
            and hitters[0].says(r"\d x target|each of")
            and not placed
            and f.mark("each")
        ):
            return state(t, Claim("damaged", agent=hitters[0], amount=noun.number))
        if noun.head == "number" and len(hitters) == 1 and t.story.says("Bonus Damage") and not t.story.says("Might"):
            t.engage(hitters[0])
            return state(t, Claim("deals in all", agent=hitters[0], amount=noun.number))
        if noun.head == "number":
            raise Unclear("it is unclear what that number is")
        sided = noun.article != "their" and (noun.head in ("game", "win") or t.story.sided)
        return ideas.put(t, claim_of(t, noun, t.unnamed_player() * sided))
    f.phrases.append(("as", noun))
    return counting.count(t, f)


def _battlefield_is(t: Teller, f: Frame) -> None:
    """Uncontrolled, or the asker's."""
    where, mine = t.place(f.needed_doer()), bool(f.object())
    if t.mood is Mood.TOLD and not t.story.acts and not mine:
        t.story.held_by("", Place.HERE if where is Place.FIELD else where)
        return
    t.must_be_asked()
    if where is not Place.HERE or not t.story.acts:
        raise Unclear("it is unclear which battlefield that is")
    t.story.every = True
    t.story.claims += [Claim("controls", player=player, wanted=mine) for player in ((ME,) if mine else (ME, THEY))]
