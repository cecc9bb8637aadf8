"""Building a story clause by clause: who or what does each thing."""

import re

from judge.asking import needs
from judge.asking.doings import GISTS
from judge.asking.grammar.nouns import is_thing
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning import denials, remainders, settings, standings
from judge.asking.meaning.deeds import Deeds
from judge.asking.meaning.frames import MEANINGS, Frame
from judge.asking.meaning.kinds import ABILITIES, ANY, CARD, PERMANENT, TYPES
from judge.asking.story import ME, THEY, Act, Misfit, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type

_PLAYERS_ONLY = {"card", "play", "flip", "counter", "respond", "pass", "pay", "hide", "ambush", "put"}


class Teller(Deeds):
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
        if mood is Mood.TOLD and clause.verb == "kill" and clause.helpers == ("can", "not"):
            clause = clause._replace(helpers=("not",))
        frame = Frame(clause)
        self.taken.add(clause.start)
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
        doer = None if mood is Mood.TOLD or clause.passive or clause.verb in ("take", "lose") else clause.subject
        if doer and doer.head in ("i", "they") and self.is_player(doer):
            self.story.doer = ME if doer.head == "i" else THEY
        self.story.counted |= standings.all_told(clause) if mood is Mood.TOLD else set()
        given = len(self.story.givens)
        if settings.before(self, frame):
            MEANINGS["must target" if self._is_about_a_tank(frame) else clause.verb](self, frame)
        denials.check_tense(clause, self.story.givens[given:])
        remainders.take(self, frame)
        frame.finish()
        if (
            "response" in clause.marks
            and clause.verb
            and mood is Mood.TOLD
            and not self.made
            and self.timing is Timing.RESPONSE
            and clause.verb not in ("be", "trigger")
        ):
            raise Unclear("it is unclear what the response is")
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
            and not {"later", "soon", "at once"} & set(clause.marks)
            and (added := [act for act in acts if act not in told])
        ):
            # What a noun is said to have been through comes before the deed that it is part of.
            acts[:] = [act for act in acts if act not in outer[2]] + outer[2]
            resolved = added[-1].uses and not outer[2][0].can("countered") and clause.verb not in ("target", "aim")
            deed, threat = outer[2][0], added[-1]
            escapes = "Reaction" in deed.speeds and threat.player not in ("", deed.player) and threat.can("dies")
            deed.timing = deed.timing or (Timing.RESOLVED if resolved and not escapes else None)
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

    def actor(self, frame: Frame) -> str:
        """The player who is the clause's subject. With no subject, people speak of themselves."""
        noun = frame.doer()
        if (
            noun
            and self.names(noun, Type.LEGEND)
            and frame.verb in ("hold", "conquer")
            and all(each.head != "they" for each in self.nouns)
        ):
            # A player goes by the name of their legend.
            self.lean(legend := self.thing(noun, ANY), ME)
            self.player = legend.owner
            return self.player
        if noun and self.names(noun, Type.LEGEND) and frame.verb == "move":
            raise Misfit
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
            return Type.UNIT in face.types or "a unit" in noun.traits
        if self.is_damage(noun):
            return False
        if noun.head == "he" and not noun.at:
            return False  # It opens the question, so it is the opponent.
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

    def aim_at(self, act: Act, noun: Noun) -> list[Thing]:
        card = act.card
        if not card or not card.face or not act.uses:
            raise Unclear("that takes no target")
        wanted = {type for need in act.slots for type in need.types} & {*CARD}
        wanted |= {Type.ABILITY} if Type.SPELL in wanted else set()
        if noun.head == "they" and not any(each.plural or (each.number or 0) > 1 or each.parts for each in self.nouns):
            if act.player != ME or wanted and (Type.UNIT not in wanted or all(need.friendly for need in act.slots)):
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
                aimers = [each.things[0] for each in self.story.acts if each is not act and each.slots]
                noun = self.noun_for(aimers[0]) if len(aimers) == 1 else noun
            targets = self.things(noun, wanted or (Type.UNIT,), besides=card)
            others = [each for each in self._spoken(noun, wanted, targets[0]) if each is not card]
            if _is_meant_for_another(act, targets[0], others):
                raise Misfit
            act.or_own |= targets[0].owner != card.owner and any(each.owner == card.owner != "" for each in others)
        else:
            reached = PERMANENT if card.says("each [^.]*gear") else (Type.UNIT,)
            targets = self.things(noun, wanted - {Type.ABILITY} or reached, besides=card)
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


def has_trigger(thing: Thing) -> bool:
    return bool(thing.card.face and (thing.card.triggers(thing.kind) or thing.card.saves))


def _is_meant_for_another(act: Act, target: Thing, others: list[Thing]) -> bool:
    """ "It" was taken for a thing on the wrong side for that card, though one on the right side was spoken of."""
    card = act.things[0]
    if not (card.face and card.owner and target.owner):
        return False
    if act.slots and all(need.friendly for need in act.slots):
        return target.owner != card.owner and any(each.owner == card.owner for each in others)
    return target.owner == card.owner and needs.hostile(card.face) and any(each.owner != card.owner for each in others)
