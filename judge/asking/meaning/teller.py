"""Building a story clause by clause: who does what, and in what order."""

import re
from collections.abc import Sequence

from judge.asking import needs
from judge.asking.doings import GISTS
from judge.asking.grammar.nouns import is_thing
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning import occasions, settings
from judge.asking.meaning.frames import MEANINGS, Frame
from judge.asking.meaning.kinds import ABILITIES, ANY, CARD, TYPES
from judge.asking.meaning.referents import Referents
from judge.asking.picks import Need, Picks
from judge.asking.story import ME, THEY, Act, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Face, Type

_SCORED = dict.fromkeys(("you conquer here", "you conquer"), Verb.MOVE) | dict.fromkeys(
    ("you hold here", "you hold"), Verb.HOLD
)
"""What sets off a trigger that watches its player score."""


_PLAYERS_ONLY = {"card", "play", "flip", "counter", "respond", "pass", "pay", "hide", "ambush", "put"}


class Teller(Referents):
    def __init__(self, nouns: Sequence[Noun], faces: Sequence[Face], picks: Picks) -> None:
        super().__init__(nouns, faces, picks)
        self.mood, self.negated = Mood.TOLD, False
        self.timing: Timing | None = None
        """For the next act."""
        self.sequel = False
        self.made: list[Act] = []
        """The acts of the present clause."""
        self.flags: set[str] = set()
        self.conditions: list[Act] = []
        """Those told with an "if" that follows the question, and so in no stated order with what it names."""

    def take(self, clause: Clause, mood: Mood) -> None:
        if clause.verb not in MEANINGS:
            raise Unclear(f'"{clause.verb}" is not understood')
        if (
            clause.subject
            and clause.verb in _PLAYERS_ONLY
            and not clause.passive
            or clause.subject
            and [each.head for each in clause.objects] == ["one"]
        ):
            self.deciders.add(clause.subject.at)
        frame = Frame(clause)
        self.mood, self.negated, self.made = mood, "not" in clause.helpers, []
        self.flags = {"prospect"} if mood is Mood.TOLD and {"soon", "tries"} & set(clause.helpers) else set()
        purpose = mood is Mood.CAN and "so" in clause.links and clause.verb in ("die", "strike", "take")
        if (
            self.negated
            and mood is not Mood.TOLD
            and not purpose
            or mood is Mood.TOLD
            and ("can" in clause.helpers or "must" in clause.helpers and self.negated)
        ):
            raise Unclear("a yes or no to that could be taken either way")
        if settings.before(self, frame):
            MEANINGS["must target" if self._is_about_a_tank(frame) else clause.verb](self, frame)
        settings.after(self, frame)
        frame.finish()
        if self.negated:
            raise Unclear('its "not" is not understood')

    def _is_about_a_tank(self, frame: Frame) -> bool:
        tank = any(noun.head == "tank" or "tank" in noun.traits for noun in self.nouns)
        spell = any(noun.head == "spell" or self.names(noun, Type.SPELL) for noun in self.nouns)
        return tank and spell and self.mood is Mood.MUST and frame.verb in ("target", "aim", "hit", "go")

    def tell(self, clause: Clause, mood: Mood = Mood.TOLD) -> None:
        outer = self.mood, self.negated, self.made, self.timing, self.sequel, self.player
        self.timing, self.sequel = None, False
        acts, flags = self.story.acts, self.flags
        told = list(acts)
        self.take(clause, mood)
        self.flags = flags
        if (
            outer[2]
            and mood is Mood.TOLD
            and not {"later", "soon"} & set(clause.marks)
            and (added := [act for act in acts if act not in told])
        ):
            # What a noun is said to have been through comes before the deed that it is part of.
            acts[:] = [act for act in acts if act not in outer[2]] + outer[2]
            resolved = added[-1].uses and not outer[2][0].can("countered")
            outer[2][0].timing = outer[2][0].timing or (Timing.RESOLVED if resolved else None)
        self.mood, self.negated, self.made, timing, self.sequel, self.player = outer
        self.timing = timing or self.timing

    def denied(self) -> bool:
        """Takes the clause's "not"."""
        negated, self.negated = self.negated, False
        return negated

    def must_be_told(self) -> None:
        if self.mood is not Mood.TOLD:
            raise Unclear("that is asked, not told")

    def must_be_asked(self) -> None:
        if self.mood is Mood.TOLD:
            raise Unclear("that is told, not asked")

    @property
    def last(self) -> Act:
        told = [act for act in self.story.acts if act.things]
        if not told:
            raise Unclear("there is no deed for that to describe")
        return told[-1]

    # Who does it

    def actor(self, frame: Frame) -> str:
        """The player who is the clause's subject. With no subject, people speak of themselves."""
        noun = frame.doer()
        if noun and not self.who(noun):
            raise Unclear("only a player does that")
        self.player = self.who(noun) or ("" if frame.clause.passive else self.player or ME)
        return self.player

    def doer(self, frame: Frame, by: str = "with by from because") -> tuple[str, Thing | None]:
        """The player and the card that do something, as far as either is said."""
        subject = frame.subject
        player = self.who(subject) if subject and self.is_player(subject) else ""
        tool = frame.doer() if subject and not player else None
        frame.subject, self.player = None, player or self.player
        means = frame.phrase(by, self.is_agent) if not tool else None
        if not tool and not means:
            return player, None
        agent = self.agent(tool or means)
        if means and player and agent.type is not Type.BATTLEFIELD and by.startswith("with"):
            self.own(agent, player if agent.card.face else "")
        return player, agent

    def is_unit(self, noun: Noun | None) -> bool:
        """Whether it can be a unit, going by its words alone."""
        if not noun or noun.parts:
            return bool(noun) and self.is_unit(noun.parts[0] if noun else None)
        if face := self.face(noun):
            return Type.UNIT in face.types
        vague = (
            noun.head == "they"
            and not self.is_player(noun)
            or noun.head
            in ("it", "he", "self", "both", "my", "their", "one", "other", "another", "something", "someone")
        )
        sized = is_thing(noun) and TYPES.get(noun.head, Type.UNIT) is Type.UNIT
        return (vague or sized) and (not noun.of or noun.head == "target") and not self.is_place(noun)

    def is_agent(self, noun: Noun) -> bool:
        if noun.parts or self.is_player(noun):
            return False
        return (
            is_thing(noun)
            or noun.head in (*ABILITIES, "deed", "it", "that", "he")
            or bool(noun.of)
            or noun.head in needs.DEEDS
            or noun.head in ("signed", "damage")
            and noun.article == "the"
            and not noun.traits
        )

    def agent(self, noun: Noun | None, besides: Thing | None = None) -> Thing:
        """What does something: a card, an ability, or a deed."""
        if not noun:
            raise Unclear("it is unclear what does that")
        if noun.head == "stun" and noun.article in ("the", "its") and not noun.of and not noun.phrases:
            return self.only(needs.gist("stun"))
        if noun.head in needs.DEEDS and not noun.of and not (noun.article in ("the", "its") and self.story.acts):
            if set(noun.traits) - {"own"} or noun.phrases:
                raise Unclear("it is unclear what does that")
            noun = Noun("deed", noun.at, clause=needs.DEEDS[noun.head])
        if noun.clause and noun.head == "deed":
            told = len(self.story.acts)
            self.tell(noun.clause)
            if len(self.story.acts) == told:
                raise Unclear("that is no deed")
            noun = Noun("that", noun.at)
        if noun.head == "that" or noun.head in needs.DEEDS and not noun.of:
            act = self.story.acts[-1] if self.story.acts else None
            if (
                not act
                and noun.head == "that"
                and len(
                    cards := [
                        each for each in self.story.things if each.named and each.face and needs.standing(each.face)
                    ]
                )
                == 1
            ):
                return cards[0]
            if not act:
                raise Unclear('"that" is nothing told')
            if noun.head in ("that", "recall") and (savers := [t for t in self.story.things if t.invented and t.saves]):
                return savers[0]
            return act.things[0] if act.uses else Thing(Type.ABILITY, kind=act.verb)
        if (
            noun.head in ("signed", "number", *GISTS)
            and not noun.of
            and len(noun.phrases) == 1
            and noun.phrases[0][0] in ("from", "of")
            and self.face(noun.phrases[0][1])
        ):
            noun = noun._replace(of=noun.phrases[0][1], phrases=())
        if noun.of and noun.head not in ABILITIES and not is_thing(noun) or noun.of and noun.head == "number":
            # "Tideturner's swap" is Tideturner at work.
            card = self.thing(noun.of, ANY).card
            if not card.face or not card.says(needs.gist(noun.head, noun.number)) or noun.phrases:
                raise Misfit
            return card
        if (
            (noun.article in ("the", "its") or noun.article and noun.head in ("signed", "damage"))
            and not noun.phrases
            and (noun.head in ("signed", "number", "kill", "draw") or noun.head == "damage" and not noun.traits)
        ):
            card = self.only(needs.gist(noun.head, noun.number))
            return Thing(Type.ABILITY, source=card) if card.triggers() and card.type is not Type.SPELL else card
        return self.thing(noun, ANY, besides=besides)

    def only(self, words: str) -> Thing:
        """The one card of the story whose text says this."""
        for noun in self.nouns:
            if (face := self.face(noun)) and needs.says(face, words):
                self.things(noun, ANY)
        cards = [t for t in self.story.things if t.face and not t.invented and t.says(words)]
        if not cards and (number := re.fullmatch(r"deal (\d+) ?", words)):
            # "The 6" may be a unit's Might that it deals.
            cards = [
                t
                for t in self.story.things
                if t.named and t.face and t.face.might == int(number[1]) and t.says("deal this one's Might")
            ]
        cards = [each for each in cards if each.named] or cards
        if len(cards) != 1:
            raise Unclear("it is unclear which card does that") if cards else Misfit
        return cards[0]

    # Acts

    def act(self, verb: Verb, things: list[Thing], player: str = "", implied: bool = False) -> Act:
        if self.mood in (Mood.DOES, Mood.MUST) and not implied or self.negated and not implied:
            raise Unclear("it asks whether somebody does something")
        act = Act(verb, things, player, asked=self.mood is Mood.CAN and not implied, implied=implied)
        for thing in things:
            self.own(thing, player)
        acts = self.story.acts
        if (
            implied
            and verb is Verb.PLAY
            and things[0].type is not Type.SPELL
            and any(things[0] in each.targets for each in acts[: self._room()])
        ):
            raise Unclear("it doesn't say whether that is played again")
        if implied:
            acts.insert(self._room(), act)
        else:
            acts.append(act)
        if not implied or acts[-1] is act and self.timing is not Timing.RESPONSE:
            act.timing, act.sequel, self.timing, self.sequel = self.timing, self.sequel, None, False
            self.made.append(act)
        return act

    def _room(self) -> int:
        """Where an act goes that is only taken for granted: before whatever answers it."""
        acts = self.story.acts
        if acts and acts[0].timing is Timing.RESPONSE:
            return 0
        if told := [act for act in self.made if not act.implied]:
            return acts.index(told[0])
        answers = [act for act in acts if act.card and act.card.face and act.uses and not act.implied]
        answers = [a for a in answers if a.card and "Reaction" in a.speeds and a.timing in (None, Timing.RESPONSE)]
        if answers and (self.story.still or answers[0].timing or answers[0] in self.conditions and self.picks.either()):
            answers[0].timing = Timing.RESPONSE
            return acts.index(answers[0])
        return len(acts)

    def engage(self, thing: Thing) -> Act | None:
        """Sees to it that a spell is played, or an ability used or set off. None if it works by itself."""
        card = thing.card
        if not card.face or card.born:
            return self.story.acts[-1] if thing.kind == Verb.EQUIP else None
        if act := self.story.act_of(card, Verb.ACTIVATE) or self.story.act_of(card, Verb.PLAY):
            at_work = act.verb is Verb.ACTIVATE or needs.instructions(card.face, True) or needs.dormant(card.face)
            if at_work and thing.kind in ("", "play"):
                return act
        if card.type is Type.SPELL:
            return self.act(Verb.PLAY, [card], implied=True)
        triggers = [each for each in card.triggers(thing.kind) if not each.keyword or thing.kind]
        if needs.activated(card.face) and not thing.kind:
            if triggers and self.picks.either():
                return None if self.story.act_of(card) or card.fights else self.act(Verb.PLAY, [card], implied=True)
            return self.act(Verb.ACTIVATE, [card], implied=True)
        triggers = triggers or card.triggers(thing.kind)
        kinds = [
            kind
            for kind, event in needs.TRIGGERS.items()
            if any(event in t.pattern.kinds and t.pattern.about_me for t in triggers)
        ]
        replayed = any(card in act.targets and act.says(r"\bplay |copy") for act in self.story.acts)
        if replayed and thing.kind in ("", "play"):
            return None
        if not triggers and needs.dormant(card.face) and not self.story.involved(card):
            return self.act(Verb.PLAY, [card], implied=True)
        if not self.story.acts and len(triggers) == 1 and (scored := _SCORED.get(triggers[0].pattern.words())):
            if card.type is not Type.BATTLEFIELD:
                self.lean(card, ME)
            self.story.held_by((card.owner or ME) * (scored is Verb.HOLD))
            return self.act(scored, [], card.owner or ME, implied=True)
        if kinds and card.is_equipment and card.wearer and not self.story.acts and "play" not in kinds:
            return self.set_off(card.wearer, self.picks.one(kinds))
        if (
            not kinds
            or card.type is not Type.UNIT
            and "play" not in kinds
            or not thing.source
            and needs.standing(card.face)
        ):
            return None
        if self.story.act_of(card) or card.fights:
            return None
        if self.story.involved(card) and kinds != ["play"] and not (self.story.still and kinds != ["deathknell"]):
            return None
        return self.set_off(card, self.picks.one(kinds))

    def _stir(self, card: Thing, kind: str) -> Act | None:
        """Sets off a trigger that is being answered, whatever else is done to its card."""
        assert card.face
        triggers = card.triggers(kind)
        kinds = [
            k
            for k, event in needs.TRIGGERS.items()
            if any(event in t.pattern.kinds and t.pattern.about_me for t in triggers)
        ]
        if kinds:
            return self.set_off(card, self.picks.one(kinds))
        return occasions.arrange(self, card, kind)

    def set_off(self, card: Thing, kind: str) -> Act | None:
        if kind == "play":
            return self.act(Verb.PLAY, [card], implied=True)
        if kind in ("attack", "defend"):
            card.states.add(f"{kind}ing")
            return self.fight()
        if kind == "deathknell":
            self.tell(Clause("die", subject=self.noun_for(card)))
            return self.story.acts[-1]
        if self.story.march or kind == "hold" and self.story.acts:
            raise Unclear("it is unclear what sets that ability off")
        act = self.act(Verb.HOLD if kind == "hold" else Verb.MOVE, [card], implied=True)
        if kind == "conquer":
            self.story.held_by("")
        return act

    def unsaid_movers(self, player: str) -> list[Thing]:
        """In "I play Kai'Sa and attack" it may be with her, or with some other unit."""
        story = self.story
        handled = [
            each
            for act in story.acts
            if act.player in ("", player) and not act.asked
            for each in (*act.things, *act.targets)
        ]
        units = [
            each for each in dict.fromkeys(handled) if each.type is Type.UNIT and not each.invented and not each.born
        ]
        units = [
            each
            for each in units
            if each.owner == player
            or not each.owner
            and not any(
                each in act.targets and act.card and act.card.face and needs.hostile(act.card.face)
                for act in story.acts
            )
        ]
        return self.picks.one([*([each] for each in units), []]) if player else []

    def fight(self, attack: bool = True) -> Act:
        """The move that starts the story's showdown, which comes first unless it is told."""
        story = self.story
        if not story.march:
            later = [n for n, act in enumerate(story.acts) if act.timing is Timing.DURING or act in self.made]
            quick = all(act.card and act.speeds and act.uses for act in story.acts)
            story.acts.insert(0 if quick else later[0] if later else len(story.acts), Act(Verb.MOVE, [], implied=True))
        assert story.march
        story.march.attack |= attack
        return story.march

    def aim(self, act: Act, target: Thing, reflexive: bool = False) -> None:
        if target.card in act.things and (target.type is not Type.UNIT or not reflexive):
            raise Misfit
        if target.type in (Type.SPELL, Type.ABILITY) and target.place is not Place.TRASH:
            self.answers(act, target)
        if target not in act.targets:
            act.targets.append(target)

    def answers(self, act: Act, thing: Thing) -> None:
        """The act is a response to a spell, an ability or the playing of a permanent."""
        card, acts = thing.card, self.story.acts
        if thing.type is Type.GEAR and card.face and needs.activated(card.face) and not self.story.act_of(card):
            self.act(self.picks.one((Verb.ACTIVATE, Verb.PLAY)), [card], implied=True)
        elif thing.type in (Type.UNIT, Type.GEAR) and not self.story.act_of(card):
            if card.place_said and "facedown" not in card.states:
                raise Unclear("it is on the board already")
            self.act(Verb.PLAY, [card], implied=True)
        earlier = self.engage(thing) or self.story.act_of(card)
        if not earlier and not acts[: acts.index(act)] and card.face and thing.source:
            earlier = self._stir(card, thing.kind)
        if not earlier and not acts[: acts.index(act)]:
            raise Unclear("it is unclear what sets that ability off")
        if earlier and acts.index(earlier) > acts.index(act):
            acts.remove(earlier)
            acts.insert(acts.index(act), earlier)
        if act.timing in (Timing.RESOLVED, Timing.LATER) and act.asked:
            raise Unclear("it is unclear what is left to respond to")
        act.timing = Timing.RESPONSE
        if not card.owner and act.card and act.card is not card and card.type is not Type.BATTLEFIELD:
            if act.card.owner:
                card.owner = other(act.card.owner)
            else:
                card.tie = card.tie or (act.card, False)
        elif act.card and not act.card.owner and not act.card.tie:
            act.card.tie = (card, False)

    def aim_at(self, act: Act, noun: Noun) -> list[Thing]:
        card = act.card
        if not card or not card.face or not act.uses:
            raise Unclear("that takes no target")
        wanted = {type for need in act.slots for type in need.types} & {*CARD}
        wanted |= {Type.ABILITY} if Type.SPELL in wanted else set()
        if noun.head == "they" and not any(each.plural or (each.number or 0) > 1 or each.parts for each in self.nouns):
            if act.player != ME or wanted and Type.UNIT not in wanted:
                raise Unclear("it is unclear who that is aimed at")
            theirs = [t for t in self.story.units if t.owner == THEY] or [self.story.add(Thing(Type.UNIT, owner=THEY))]
            targets = [self.picks.one(theirs)] if wanted else []
        elif noun.of and not is_thing(noun) and noun.head not in ABILITIES or noun.of and noun.head == "number":
            source = self.agent(noun)
            if Type.SPELL not in wanted:
                raise Unclear("that is no target")
            targets = [source if source.type is Type.SPELL else Thing(Type.ABILITY, source=source)]
        elif noun.head in ("it", "he", "that"):
            if Type.SPELL in wanted and not any(t.type in wanted and t is not card for t in self._spoken(noun, ANY)):
                wanted = {Type.UNIT, Type.GEAR}
            targets = self.things(noun, wanted or (Type.UNIT,), besides=card)
            own = targets[0].owner and targets[0].owner == card.owner and needs.hostile(card.face)
            if own and any(t.owner != card.owner for t in self._spoken(noun, wanted, targets[0]) if t is not card):
                raise Misfit
        else:
            targets = self.things(noun, wanted - {Type.ABILITY} or (Type.UNIT,), besides=card)
        if noun.article.startswith("all") and wanted:
            raise Unclear("it can't be aimed at them all")
        for target in targets:
            if Type.SPELL in wanted and not wanted & {Type.UNIT, Type.GEAR} and target.type in (Type.UNIT, Type.GEAR):
                if target.face and target.face.token:
                    raise Unclear("it doesn't say what makes the token")
                # A counter "on a unit" is aimed at its ability, if that is what is going on.
                used = self.story.act_of(target, Verb.ACTIVATE) or target.triggers()
                if used:
                    target = Thing(Type.ABILITY, source=target)
                else:
                    self.answers(act, target)
            self.aim(act, target)
        return targets

    def reach(self, agent: Thing, subject: Thing, act: Act | None) -> None:
        """A card that is spoken of together with a unit is aimed at it, unless it has been aimed already."""
        card = agent.card
        if (
            not subject.card.owner
            and not subject.card.tie
            and subject is not card
            and card.says("each (other )?(enemy|friendly)")
            and not (act and act.slots)
        ):
            subject.card.tie = (card, not card.says("each (other )?enemy"))
        if act and act.verb is Verb.EQUIP and act.targets[0].invented and subject.type is Type.UNIT:
            self.story.things.remove(act.targets[0])
            act.targets = [subject]
            subject.tie = subject.tie or (act.things[0], True)
        if not act or act.card is not card or not act.uses or subject in act.targets:
            return
        assert card.face
        room = sum(need.most for need in act.slots if subject.type in need.types)
        later = self.story.act_of(subject, Verb.PLAY)
        if later and subject.type is not Type.SPELL and self.story.acts.index(later) > self.story.acts.index(act):
            return
        if (
            room
            and card.says(r"\beach (?!in turn|other's|other$)")
            and not act.targets
            and self.picks.either(Need.HOPE if self.story.general or self.story.possibility else Need.AGREE)
        ):
            subject.states.add("spared")
            subject.tie = subject.tie or (card, not needs.hostile(card.face))
            return
        if len(act.targets) < room or not act.targets and card.type is Type.SPELL and card.says(r"\beach\b|pick"):
            act.sweeping = True
            self.aim(act, subject, reflexive=True)
            act.asked |= self.mood is Mood.CAN and bool(room) and card.type is not Type.UNIT

    def lean(self, thing: Thing, player: str) -> None:
        """It is most likely this player's."""
        if not thing.card.owner and not thing.card.tie and player and thing.card.type is not Type.BATTLEFIELD:
            thing.card.owner = self.picks.one((player, other(player)), Need.FIT)
            thing.card.reassigned = thing.card.owner != player


def has_trigger(thing: Thing) -> bool:
    return bool(thing.card.face and (thing.card.triggers(thing.kind) or thing.card.saves))
