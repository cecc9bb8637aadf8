"""Putting deeds into a story in their order, both those that are told and those that are taken for granted."""

from collections.abc import Sequence

from judge.asking import needs
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning import focus, occasions
from judge.asking.meaning.referents import Referents
from judge.asking.picks import Need, Picks
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Face, Type

_SCORED = dict.fromkeys(("you conquer here", "you conquer"), Verb.MOVE) | dict.fromkeys(
    ("you hold here", "you hold"), Verb.HOLD
)
"""What sets off a trigger that watches its player score."""


class Deeds(Referents):
    def __init__(self, nouns: Sequence[Noun], faces: Sequence[Face], picks: Picks) -> None:
        super().__init__(nouns, faces, picks)
        self.negated = False
        self.timing: Timing | None = None
        """For the next act."""
        self.sequel = False
        self.focus = ""
        """Who has just been said to have focus."""
        self.followed = False
        """The next clause opens with "then"."""
        self.made: list[Act] = []
        """The acts of the present clause."""
        self.flags: set[str] = set()
        self.taken: set[int] = set()
        """Where each clause starts that has been gone through part by part."""
        self.leaned: set[Thing] = set()
        """The things that were given their likelier owner."""
        self.intended: list[Claim] = []
        """What somebody only wants or tries to bring about."""
        self.conditions: list[Act] = []
        """Those told with an "if" that follows the question, and so in no stated order with what it names."""

    @property
    def last(self) -> Act:
        told = [act for act in self.story.acts if act.things]
        if not told:
            raise Unclear("there is no deed for that to describe")
        return told[-1]

    def act(self, verb: Verb, things: list[Thing], player: str = "", implied: bool = False) -> Act:
        if self.mood in (Mood.DOES, Mood.MUST) and not implied or self.negated and not implied:
            raise Unclear("it asks whether somebody does something")
        if implied and verb is Verb.PLAY and things[0].in_play and not self.story.involved(things[0]):
            raise Unclear("it is on the board already")
        act = Act(verb, things, player, asked=self.mood is Mood.CAN and not implied, implied=implied)
        for thing in things:
            self.own(thing, player)
        if (
            act.asked
            and act.uses
            and self.focus not in ("", player)
            and self.timing in (Timing.DURING, Timing.RESOLVED)
            and not self.sequel
        ):
            focus.hurry(self, act)
        self.focus = ""
        acts = self.story.acts
        if (
            implied
            and verb is Verb.PLAY
            and things[0].type is not Type.SPELL
            and any(things[0] in each.targets for each in acts[: self._room()])
        ):
            raise Unclear("it doesn't say whether that is played again")
        if implied:
            # What lasts for the turn comes before the deed that it is to bear on.
            lasting = act.says("this turn: ") and "Reaction" not in act.speeds and bool(self.conditions)
            acts.insert(0 if lasting else self._room(), act)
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
        if answers and self.mood is Mood.CAN and self.story.still and not answers[0].timing:
            raise Unclear("it doesn't say whether that is a response, or comes afterwards")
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
            card.prompted |= self._is_beside_the_story(card)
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
        if card.type is Type.GEAR and self.mood is Mood.CAN and len(triggers) > 1:
            raise Unclear("it doesn't say which ability is used")
        if self.story.involved(card) and kinds != ["play"] and not (self.story.still and kinds != ["deathknell"]):
            return None
        card.prompted |= self._is_beside_the_story(card)
        return self.set_off(card, self.picks.one(kinds))

    def _is_beside_the_story(self, card: Thing) -> bool:
        """In "I play a spell, does Lecturing Yordle draw?", it is asked whether that is what sets the card off."""
        story = self.story
        told = [act for act in story.acts if not act.implied]
        others = any("other" in noun.traits or noun.article == "another" for noun in self.nouns)
        answered = any(act.timing is Timing.RESPONSE for act in story.acts[:1]) or story.still and not others
        has_a_part = card.says("Legion") or story.involved(card) or any(each.subject is card for each in story.givens)
        return self.mood is Mood.DOES and bool(told or others) and not (answered or has_a_part)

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
        if self.story.march or kind == "hold" and any(act.timing is not Timing.RESPONSE for act in self.story.acts):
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
            if act.player in ("", player) and (not act.asked or self.sequel)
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
        if target.card in act.things and (target.type not in (Type.UNIT, Type.GEAR) or not reflexive):
            raise Misfit
        if target.born and self.story.acts[0] is act:
            raise Unclear("it is unclear which token that is")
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
            act.timing = Timing.RESPONSE
            earlier = self._stir(card, thing.kind)
        if not earlier and not acts[: acts.index(act)]:
            raise Unclear("it is unclear what sets that ability off")
        if earlier and acts.index(earlier) > acts.index(act):
            acts.remove(earlier)
            acts.insert(acts.index(act), earlier)
        if act.timing in (Timing.RESOLVED, Timing.LATER) and act.asked:
            raise Unclear("it is unclear what is left to respond to")
        act.timing = Timing.RESPONSE
        if card in act.targets and act.slots and all(need.friendly for need in act.slots):
            return
        if card in act.targets and act.card and act.says(r"\+\d+ Might") and not act.says(r"-\d+ Might"):
            self.lean(card, act.card.owner)
            return
        if not card.owner and act.card and act.card is not card and card.type is not Type.BATTLEFIELD:
            if act.card.owner:
                card.owner = other(act.card.owner)
                self.leaned |= {card} if self.story.act_of(card, Verb.MOVE) else set()
            else:
                card.tie = card.tie or (act.card, False)
        elif act.card and not act.card.owner and not act.card.tie:
            act.card.tie = (card, False)

    def reach(self, agent: Thing, subject: Thing, act: Act | None) -> None:
        """A card that is spoken of together with a unit is aimed at it, unless it has been aimed already."""
        card = agent.card
        unowned = not (subject.card.owner or subject.card.tie or act and act.slots) and subject is not card
        if unowned and card.says("each (other )?(enemy|friendly)"):
            subject.card.tie = (card, not card.says("each (other )?enemy"))
        elif unowned and card.says("target enemy unit") and not card.says("friendly"):
            subject.card.tie = (card, False)
        if subject.card.owner == THEY and card.says("(each|target) (other )?enemy") and not card.says("friendly"):
            self.lean(card, ME)
        if act and act.verb is Verb.EQUIP and act.targets[0].invented and subject.type is Type.UNIT:
            self.story.things.remove(act.targets[0])
            act.targets = [subject]
            subject.tie = subject.tie or (act.things[0], True)
        if not act or act.card is not card or not act.uses or subject in act.targets:
            return
        assert card.face
        if subject is card and card.says("move this and"):
            return
        room = sum(need.most for need in act.slots if subject.type in need.types)
        room *= 1 + ("Repeat" in act.options and act.sweeping)
        later = self.story.act_of(subject, Verb.PLAY)
        if later and subject.type is not Type.SPELL and self.story.acts.index(later) > self.story.acts.index(act):
            if room and not act.targets and not card.sweeps and self.mood is Mood.CAN:
                raise Unclear("it is told out of order")
            return
        if (
            room
            and card.sweeps
            and not act.targets
            and self.picks.either(Need.HOPE if self.story.general or self.story.possibility else Need.AGREE)
        ):
            subject.states.add("spared")
            subject.tie = subject.tie or (card, not needs.hostile(card.face))
            return
        if len(act.targets) < room or not act.targets and card.type is Type.SPELL and card.says(r"\beach\b|pick"):
            act.sweeping = True
            self.aim(act, subject, reflexive=True)
            act.asked |= (
                self.mood is Mood.CAN
                and bool(room)
                and (
                    card.type is not Type.UNIT
                    or "facedown" in card.states
                    or subject is card
                    and card.says("target (an)?other")
                )
            )

    def lean(self, thing: Thing, player: str) -> None:
        """It is most likely this player's."""
        if not thing.card.owner and not thing.card.tie and player and thing.card.type is not Type.BATTLEFIELD:
            thing.card.owner = self.picks.one((player, other(player)), Need.FIT)
            thing.card.reassigned = thing.card.owner != player
            self.leaned.add(thing.card)
