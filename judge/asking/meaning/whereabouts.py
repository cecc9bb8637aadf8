"""Which player or place a noun phrase refers to."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from judge.asking import needs
from judge.asking.grammar.nouns import PLACES, is_thing
from judge.asking.grammar.syntax import Clause, Mood, Noun, players_in
from judge.asking.meaning.kinds import CARD, IMPLIED, OWNERS, PERMANENT, UNIT, Types
from judge.asking.picks import Picks
from judge.asking.story import ME, THEY, Act, Misfit, Place, Story, Thing, Unclear, Verb, other
from judge.engine.objects import Face, Type

_ZONES = {"base": Place.BASE, "hand": Place.HAND, "trash": Place.TRASH, "champion": Place.CHAMPION, "deck": Place.DECK}


class Whereabouts(ABC):
    def __init__(self, nouns: Sequence[Noun], faces: Sequence[Face], picks: Picks) -> None:
        self.nouns, self.faces, self.picks, self.story = nouns, faces, picks, Story()
        self.mood = Mood.TOLD
        self.player = ""
        """Whoever is acting."""
        self.place_spoken: Place | None = None
        self.already = False
        """The present clause tells how things stood before the deed that it goes with."""
        self.zone_owner = ""
        """Whose the base, hand or trash last spoken of is."""
        self.read: set[int] = set()
        """Where the words of the clauses that are done with stand."""
        self.heeded: set[int] = set()
        """Where the nouns stand whose relative clauses have been taken in."""
        self.deciders: set[int] = set()
        """Where a "they" stands that does what only a player can."""
        self.maybe_meant: set[Thing] = set()
        """What a pronoun was taken for, where it could have been something else."""
        self._meant: dict[int, list[Thing]] = {}

    @abstractmethod
    def thing(self, noun: Noun, types: Types = UNIT, new: bool = False, besides: Thing | None = None) -> Thing: ...

    @abstractmethod
    def things(
        self, noun: Noun, types: Types = UNIT, new: bool = False, besides: Thing | None = None
    ) -> list[Thing]: ...

    @abstractmethod
    def _spoken(self, noun: Noun, types: Types, besides: Thing | None = None) -> list[Thing]: ...

    @abstractmethod
    def engage(self, thing: Thing) -> Act | None: ...

    @abstractmethod
    def tell(self, clause: Clause) -> None:
        """Takes in a clause that is tucked inside another."""

    def noun_for(self, thing: Thing) -> Noun:
        """A pronoun that can mean only this."""
        at = -1 - len(self._meant)
        self._meant[at] = [thing]
        return Noun("it", at)

    def is_known(self, noun: Noun) -> bool:
        """It has been taken to mean something on the table."""
        return noun.at in self._meant

    def face(self, noun: Noun | None) -> Face | None:
        return self.faces[noun.mention] if noun and noun.head == "named" else None

    def is_token(self, noun: Noun | None) -> bool:
        return bool(noun and (noun.head == "token" or (face := self.face(noun)) and face.token))

    def is_damage(self, noun: Noun) -> bool:
        """ "The 6", where a card deals 6."""
        return (noun.article, noun.head) == ("the", "number") and self.any_says(f"deal {noun.number} ")

    def any_says(self, pattern: str) -> bool:
        """Whether a card that the question names has these words, be it in the story yet or not."""
        return any(needs.says(face, pattern) for face in self.faces)

    def names(self, noun: Noun | None, type: Type) -> bool:
        """Whether it is the name of a card of this type."""
        return bool((face := self.face(noun)) and type in face.types)

    def who(self, noun: Noun | None) -> str:
        """The player that a noun names, if it names one."""
        if noun and noun.head == "he" and self._he_plays(noun):
            units = [self.face(each) for each in self.nouns if each.at < noun.at and self.names(each, Type.UNIT)]
            if self.mood is not Mood.TOLD and any(face and needs.triggers(face) for face in units):
                raise Unclear('"he" may be the opponent or the unit')
            noun = noun._replace(head="they")
        if noun and noun.head == "player" and (noun.of or noun.article == "its"):
            thing = self.thing(noun.of or Noun("it", noun.at), CARD)
            self.own(thing, thing.owner or self.picks.one((THEY, ME) if self.story.sided else (ME,)))
            return thing.owner
        if not noun or noun.head not in ("i", "they") or not self.is_player(noun) and noun in self.nouns:
            return ""
        self.story.sided = True
        return ME if noun.head == "i" else THEY

    def unnamed_player(self) -> str:
        """Whom "is that a point?" is about: the asker, unless only the opponent is spoken of."""
        theirs = {act.player for act in self.story.acts} == {THEY}
        return THEY if theirs and "i" not in players_in(self.nouns) else ME

    def _he_plays(self, noun: Noun) -> bool:
        """ "He" is the opponent if it was first said before any unit was."""
        first = next((each for each in self.nouns if each.head == "he" or each.article == "its"), noun)
        faces = [(each, self.face(each)) for each in self.nouns if each.at < first.at]
        return (
            not any(face.types[0] in (Type.UNIT, Type.LEGEND) if face else is_thing(each) for each, face in faces)
            and first.at >= 0
        )

    def is_player(self, noun: Noun) -> bool:
        earlier = [each for each in self.nouns if each.at < noun.at]
        units = any(each.plural and is_thing(each) and each.article != "no" for each in earlier) and not any(
            each.head == "they" or (each.head, each.at) == ("he", 0) for each in earlier
        )
        return (
            noun.head in ("i", "player")
            or noun.head == "they"
            and (not units or noun.at in self.deciders)
            or noun.head == "he"
            and self._he_plays(noun)
        )

    def is_place(self, noun: Noun) -> bool:
        face = self.face(noun)
        if noun.head == "it":
            earlier = [each for each in self.nouns if each.at < noun.at and (is_thing(each) or each.head in PLACES)]
            return bool(earlier) and all(each.head != "it" and self.is_place(each) for each in earlier)
        if noun.head in ("one", "other"):
            return any(
                each.at < noun.at and each.head not in ("one", "other", "it") and self.is_place(each)
                for each in self.nouns
            )
        return noun.head in PLACES or bool(face and Type.BATTLEFIELD in face.types)

    def place(self, noun: Noun) -> Place:
        self.zone_owner = self._owner(noun) if noun.head in _ZONES and noun.article != "its" else ""
        if noun.of:
            self.put(self.thing(noun.of, PERMANENT), _ZONES.get(noun.head, Place.HERE))
            return _ZONES.get(noun.head, Place.HERE)
        if noun.head in _ZONES:
            if noun.number or noun.clause or noun.phrases or set(noun.traits) - {"own", "enemy"}:
                raise Unclear("it is unclear where that is")
            return _ZONES[noun.head]
        if noun.head in ("here", "it"):
            self.story.scene = True
            self._pin()
            return self.place_spoken or Place.HERE
        if noun.head == "named":
            field = self.thing(noun._replace(article=""), (Type.BATTLEFIELD,))
            if field.type is not Type.BATTLEFIELD or not field.place:
                raise Misfit
            self.place_spoken = field.place
        else:
            self.place_spoken = self._battlefield(noun)
        if (holder := self._holder(noun)) is not None:
            taken = self.story.holders.get(Place.HERE, holder) != holder and noun.head != "named"
            self.place_spoken = Place.AWAY if taken or self.place_spoken is Place.AWAY else Place.HERE
            self.story.held_by(holder, self.place_spoken)
            self.story.sided |= bool(holder)
        return self.place_spoken

    def _pin(self) -> None:
        """Pointing back at "a battlefield" makes it the story's own."""
        placed = [each for each in self.story.things if each.place is Place.FIELD and each.place_said]
        if self.place_spoken is Place.FIELD and placed:
            placed[-1].place = self.place_spoken = Place.HERE

    def _battlefield(self, noun: Noun) -> Place:
        known = {
            "open",
            "enemy",
            "friendly",
            "own",
            "same",
            "other",
            "left",
            "right",
            "first",
            "second",
            "lone",
            "occupied",
        }
        many = (noun.number or 1) > 1 or noun.article.startswith(("all", "both", "no"))
        if set(noun.traits) - known or many or noun.head == "board" and "open" not in noun.traits:
            raise Unclear("it is unclear which battlefield that is")
        self.story.one_battlefield |= "lone" in noun.traits or noun.number == 1 and not self.story.acts
        if {"other", "right", "second"} & {*noun.traits, noun.head} or noun.article == "another":
            return Place.AWAY if self.place_spoken is not Place.AWAY or "right" in noun.traits else Place.HERE
        if noun.article == "the" or {"same", "left"} & set(noun.traits):
            if set(noun.traits) <= {"same"} and not (noun.clause or noun.phrases):
                self._pin()
            return Place.AWAY if self.place_spoken is Place.AWAY and "left" not in noun.traits else Place.HERE
        return Place.FIELD

    def _holder(self, noun: Noun) -> str | None:
        said = next((OWNERS[word] for word in (noun.article, *noun.traits) if word in OWNERS), None)
        if clause := noun.clause:
            self.heeded.add(noun.at)
            self.deciders |= {clause.subject.at} if clause.subject else set()
            if (
                clause.links
                and clause.verb == "have"
                and len(clause.objects) == 1
                and not clause.helpers
                and not clause.phrases
            ):
                return self._held_with(self.who(clause.subject), clause.objects[0])
            if clause.verb == "be" and clause.subject and not (clause.objects or clause.phrases or clause.helpers):
                for lying in self.things(clause.subject, CARD):
                    lying.states |= {"facedown"} & set(clause.marks)
                    self.put(lying, Place.HERE)
                if set(clause.marks) <= {"facedown"}:
                    return None
            if clause.verb in ("attack", "conquer") and clause.subject and not clause.objects and not clause.phrases:
                self.tell(clause)
                return None
            if (
                clause.verb not in ("control", "hold", "have")
                or clause.objects
                or clause.phrases
                or set(clause.helpers) - {"be"}
            ):
                raise Unclear("it is unclear which battlefield that is")
            return "" if clause.subject and clause.subject.head == "nobody" else self.who(clause.subject)
        for prep, thing in noun.phrases:
            if (
                is_thing(thing)
                and thing.article != "no"
                and (prep == "under" or (thing.number or 0) > 1 and "enemy" in thing.traits)
            ):
                for unit in self.things(thing):
                    if unit.is_equipment:
                        raise Unclear('"it" could be the unit or the battlefield')
                    self.put(unit, Place.HERE)
                self.story.scene = True
                return said
            if thing.head not in ("nobody", "nothing") and (thing.article, thing.head) != ("no", "unit"):
                raise Unclear("it is unclear which battlefield that is")
            if any(each == "of" for each, _ in thing.phrases):
                # "With nothing of mine there."
                return THEY if said == THEY else self.picks.one(("", THEY))
            return ""
        return "" if "open" in noun.traits else said

    def _held_with(self, player: str, noun: Noun) -> str:
        """ "Where I have a unit", "where I have nobody"."""
        if player and noun.head == "unit" and noun.article == "a" and not noun.traits and not noun.phrases:
            return player
        if player and is_thing(noun) and noun.article != "no":
            for thing in self.things(noun, CARD):
                self.own(thing, player)
                self.put(thing, Place.HERE)
            return player
        if not player or noun.head not in ("nobody", "nothing") and (noun.article, noun.head) != ("no", "unit"):
            raise Unclear("it is unclear which battlefield that is")
        return self.picks.one(("", other(player)))

    def own(self, thing: Thing, player: str) -> None:
        if player and thing.card.owner not in ("", player):
            raise Misfit
        thing.card.owner = thing.card.owner or player

    def put(self, thing: Thing, place: Place) -> None:
        """Where it is, at the point in the story that has been reached."""
        moved = any(
            thing in (*act.things, *act.targets) and (act.to or act.verb is Verb.MOVE) for act in self.story.acts
        )
        self.own(thing, self.zone_owner if place in _ZONES.values() else "")
        if thing.type is Type.GEAR and place is Place.BASE and not thing.wearer:
            thing.states.add("loose")
            return
        if place is Place.FIELD and thing.place is Place.BASE and thing.place_said and not self.story.involved(thing):
            raise Misfit
        if moved or thing.place not in (None, place, Place.FIELD) and place is not Place.FIELD:
            raise Unclear("something is said to be in two places")
        if (act := self.story.act_of(thing, Verb.PLAY)) and thing.type is Type.UNIT and "facedown" not in thing.states:
            act.to = Place.HERE if place is Place.FIELD else place
        elif place is not Place.FIELD or not thing.place:
            thing.place, thing.place_said = place, True

    def comes_from(self, thing: Thing, noun: Noun) -> None:
        thing.place, thing.place_said = self.place(noun), True
        self.own(thing, self.zone_owner)

    def _owner(self, noun: Noun) -> str:
        words = (*noun.article.split(), *noun.traits, IMPLIED.get(noun.head, ""))
        said = next((OWNERS[word] for word in words if word in OWNERS), "")
        if noun.article == "its" and not self._spoken(noun, (Type.UNIT, Type.LEGEND)):
            said = THEY
        elif noun.article == "its" or {"enemy", "friendly"} & set(words) and self.player == THEY:
            raise Unclear("it is unclear whose that is")
        self.story.sided |= bool(said)
        self.story.relative |= bool({"enemy", "friendly"} & set(words)) and noun.number is None
        return said
