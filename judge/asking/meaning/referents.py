"""Which things on the table a noun phrase refers to."""

from judge.asking import needs
from judge.asking.grammar.nouns import UNITS, is_thing
from judge.asking.grammar.syntax import Mood, Noun, Unspoken
from judge.asking.meaning.kinds import (
    ABILITIES,
    ANY,
    IMPLIED,
    KINDS,
    OWNERS,
    PERMANENT,
    SPELL,
    TYPES,
    UNIT,
    Types,
    is_facedown,
    own_size,
)
from judge.asking.meaning.newcomers import Newcomers
from judge.asking.picks import Need
from judge.asking.story import ME, THEY, Place, Thing, Unclear, Verb
from judge.engine.objects import Type

_MOST = 7


class Referents(Newcomers):
    def thing(self, noun: Noun, types: Types = UNIT, new: bool = False, besides: Thing | None = None) -> Thing:
        found = self.things(noun, types, new, besides)
        if len(found) != 1:
            raise Unclear("it speaks of several things where one is needed")
        return found[0]

    def things(self, noun: Noun, types: Types = UNIT, new: bool = False, besides: Thing | None = None) -> list[Thing]:
        """`types` are what a vague word may be. With `new`, it is about to be played, so it is not one in play."""
        if any(part.head == "self" for part in noun.parts):
            raise Unclear("it asks about itself along with others")
        if noun.parts:
            listed = [thing for part in noun.parts for thing in self.things(part, types, new, besides)]
            if noun.parts[-1].article == "another" or "other" in noun.parts[-1].traits:
                # "Another of mine" makes the first one mine too.
                self.own(listed[0], listed[-1].owner)
                listed[-1].tie = listed[-1].tie or (listed[0], True)
            return listed
        if noun.head == "number" and not noun.article and noun.number != 1 and Type.UNIT in types:
            noun = noun._replace(head="unit")
        if noun.at not in self._meant:
            self._meant[noun.at] = found = self._find(noun, types, new, besides)
            for thing in found:
                self._describe(thing, noun, new)
        return self._meant[noun.at]

    def _spoken(self, noun: Noun, types: Types, besides: Thing | None = None) -> list[Thing]:
        """What a pronoun could stand for, the last spoken of first. With nothing before it, it looks ahead."""
        for each in self.nouns:
            unread = (
                each.at < noun.at and each.at not in (*self._meant, *self.read) and not each.article.startswith("no")
            )
            face = self.face(each)
            if unread and (
                face and face.types[0] in types and (not face.token or each.plural) or TYPES.get(each.head) in types
            ):
                self.things(each, types)
        known = [(at, thing) for at, things in sorted(self._meant.items(), reverse=True) for thing in things]
        known = [(at, each) for at, thing in known for each in (thing, thing.card) if each.type in types]
        ahead = not any(0 <= at < noun.at for at, _ in known)
        earlier = [thing for at, thing in known if ahead or at < noun.at]
        return [thing for thing in dict.fromkeys(earlier) if thing is not besides]

    def _pronoun(self, noun: Noun, types: Types, besides: Thing | None) -> list[Thing]:
        if noun.head in ("they", "both"):
            units = self._spoken(noun, types, besides)
            groups = [each for at, each in sorted(self._meant.items()) if len(each) > 1 or self._plural(at)]
            if groups and groups[-1][0].type in types:
                # After "their swords are on units", it may be either.
                kinds = {group[0].type: group for group in groups if group[0].type in types}
                return self.picks.one(list(kinds.values()))
            if noun.head == "they" and self.story.march and self.story.march.player == THEY and Type.UNIT in types:
                self.story.march.things = self.story.march.things or [self.story.add(Thing(Type.UNIT, owner=THEY))]
                return self.story.march.things
            if noun.head == "both" and len(units) == 2:
                return units
            raise Unclear('it is unclear what "they" are')
        if noun.head == "self" and besides and besides.type in types:
            return [besides]
        if noun.head == "he":
            # A unit that pumps itself may be the very one that acts.
            besides = None if besides and besides.says("give this ") else besides
            fitting = self._as_before(noun, self._spoken(noun, {Type.UNIT, Type.LEGEND} & {*types} or UNIT, besides))
            if not fitting and Type.UNIT in types and any(act.slots and not act.targets for act in self.story.acts):
                return self._pronoun(noun._replace(head="it"), UNIT, besides)
            fitting = fitting or self._understood(types, besides)
            grouped = [each for group in self._meant.values() if len(group) > 1 for each in group]
            return [self._one_of([each for each in fitting if each not in grouped] or fitting)]
        fitting = self._spoken(noun, types, besides)
        unsaid = [act for act in self.story.acts if act.verb is Verb.MOVE and not act.things and not act.implied]
        aimless = [
            a
            for a in self.story.acts
            if a.card
            and a.card.face
            and not a.targets
            and (a.card is not besides or a.implied)
            and any(Type.UNIT in n.types for n in a.slots)
        ]
        remote = fitting and all(each.place is Place.BASE and not self.story.involved(each) for each in fitting)
        if Type.UNIT in types and (not fitting and (unsaid or aimless) or remote and unsaid and self.picks.either()):
            # "They walk in, can I Gust it?"
            fitting = [self.story.add(Thing(Type.UNIT, owner=unsaid[0].player if unsaid else ""))]
            for group in [unsaid[0].things] if unsaid else [act.targets for act in aimless]:
                group += fitting
        if not fitting and tuple(types) == UNIT and self.mood is Mood.TOLD and not (self.story.things or self.faces):
            # "Stunned it on my turn."
            fitting = [self.story.add(Thing(Type.UNIT))]
        if not fitting:
            raise Unclear('"it" is nothing told')
        return [self._one_of(self._salient(self._as_before(noun, fitting), types))]

    def _understood(self, types: Types, besides: Thing | None) -> list[Thing]:
        """The one unit of the story, though no word has stood for it."""
        units = [each for each in self.story.units if not each.invented and Type.UNIT in types]
        others = [each for each in units if each is not besides]
        return others if len(units) == 1 else []

    def _one_of(self, fitting: list[Thing]) -> Thing:
        thing = self.picks.one(fitting)
        self.maybe_meant |= {thing} if len(fitting) > 1 else set()
        return thing

    def _as_before(self, noun: Noun, fitting: list[Thing]) -> list[Thing]:
        """A pronoun goes on meaning what it last meant, if it still can."""
        # The parser supplies an "it" for the "hidden" of "my Teemo hidden", which nobody said.
        supplied = {each.at for each in self.nouns if each.head != noun.head}
        same = [each.at for each in self.nouns if each.head == noun.head and each.at not in supplied]
        # A question may come before its story.
        told = [at for at in same if at < noun.at] or [at for at in same if at > noun.at]
        meant = self._meant.get(told[-1], []) if told else []
        before = [thing for thing in fitting if thing in meant]
        if not before or before[0].type is not Type.SPELL:
            return before or fitting
        # In "they Defy it, then I play Discipline, does it resolve?", the same player has gone on to another.
        since = [each for at, things in self._meant.items() if told[-1] < at < noun.at for each in things]
        spells = [each for each in since if each.type is Type.SPELL and not each.can("countered")]
        newer = [each for each in spells if each.owner == before[0].owner]
        return [thing for thing in fitting if thing in (*before, *newer)]

    def _salient(self, fitting: list[Thing], types: Types) -> list[Thing]:
        """What becomes of "it" is asked of what a card was aimed at, not of that card."""
        victims = [
            t
            for t in fitting
            if any(t in act.targets for act in self.story.acts)
            or any(c.subject is t and c.agent for c in self.story.givens)
        ]
        victims = victims or [t for t in fitting if not t.named and self.story.act_of(t, Verb.PLAY)]
        actors = [t for t in fitting if t not in victims]
        watchers = all(
            t.named and (self.story.act_of(t, Verb.PLAY, Verb.ACTIVATE) or t.triggers() or t.type is Type.GEAR)
            for t in actors
        )
        watchers &= not any(each.says("kill this") for each in actors)
        return victims if victims and watchers and set(types) <= set(PERMANENT) else fitting

    def _plural(self, at: int) -> bool:
        return any(noun.at == at and noun.plural for noun in self.nouns)

    def _find(self, noun: Noun, types: Types, new: bool, besides: Thing | None) -> list[Thing]:
        if noun.head in ("it", "he", "that", "self", "they", "both"):
            return self._pronoun(noun, types, besides)
        if (
            noun.head == "i"
            and set(types) <= set(PERMANENT)
            and (march := self.story.march)
            and march.attack
            and march.player != THEY
            and not self.story.points(ME)
        ):
            # "I attack and they stun me."
            march.things = march.things or [self.story.add(Thing(Type.UNIT, owner=ME))]
            if [each.owner for each in march.things] == [ME]:
                return march.things
        if noun.article == "no" or self.is_damage(noun):
            raise Unclear("that is nothing on the table")
        if noun.head in ("other", "another"):
            noun = noun._replace(head="one", article="the" if noun.head == "other" else "another", traits=("other",))
        if noun.head in ABILITIES and (noun.head != "thing" or noun.of or set(noun.traits) & KINDS):
            return [self.ability(noun)]
        if (face := self.face(noun)) and "a unit" in noun.traits and Type.UNIT not in face.types:
            # "My Warmog's guy" wears it, and "my Last Stand guy" has had it played on him.
            card = noun._replace(article="", traits=(), phrases=(), clause=None, at=noun.at + Unspoken.MEANT)
            unit = self.thing(Noun("unit", noun.at + Unspoken.WEARER, noun.article or "a"))
            self.endow(unit, card)
            return [unit]
        if noun.article == "its" and noun.head in ("equipment", "gear") and (wearers := self._spoken(noun, UNIT)):
            gear = self._new(noun._replace(head="equipment", article="a"), types)
            self.wear(self.picks.one(wearers), gear)
            return [gear]
        if self.is_token(noun):
            noun = noun._replace(article="the") if noun.article == "its" else noun
            if (
                (noun.number or 1) > 1
                and noun.article
                and any(
                    each.named and each.says(f"play {noun.number} \\w+ (\\w+ )?token") for each in self.story.things
                )
            ):
                # They are alike, so one stands for them all.
                noun = noun._replace(number=None, plural=False)
            if (
                noun.article in ("the", "all")
                and not self._known(noun, "", new, besides, types)
                and (token := self._just_made(noun))
            ):
                if "same" in noun.traits:
                    raise Unclear("it is unclear which token that is")
                return [token]
        if noun.head == "find":
            return [self.story.add(Thing(Type.UNIT, needs.examples("small unit")[0], place=Place.DECK))]
        if noun.head == "rune" and Type.RUNE in types and (noun.number or 1) == 1 and not noun.plural:
            runes = [each for each in self.story.things if each.type is Type.RUNE and noun.article == "the"]
            return runes or [self.story.add(Thing(Type.RUNE, label="a Fury rune"))]
        if noun.head == "target":
            return [self._target(noun)]
        named = [
            each
            for each in self.story.units
            if each.named and each.owner == OWNERS.get(noun.head) and not self.story.involved(each)
        ]
        if named and not self.picks.either():
            return named[-1:]
        if noun.head in ("my", "their", "something", "someone", "everything"):
            article = noun.head if noun.head in OWNERS else "a"
            noun = noun._replace(head="thing" if noun.head == "something" else "unit", article=article)
        if noun.head == "one" or noun.head == "number" and not noun.article and noun.number == 1:
            return [self._one(noun, types, besides)]
        if not is_thing(noun) or noun.article == "no" or (noun.number or 0) > _MOST and noun.head in TYPES:
            raise Unclear("that is nothing on the table")
        if noun.of and noun.head not in ("named", "token"):
            raise Unclear("it is unclear how that belongs to it")
        if noun.of:
            return [self._made_by(noun, self.thing(noun.of, ANY))]
        if noun.plural and not noun.article and "lone" in noun.traits:
            raise Unclear("it asks whether nothing else would do")
        owner = self._owner(noun)
        count = (noun.number or 1) if noun.head not in ("might", "power", "number", "drop") else 1
        count = 2 if noun.article.startswith("both") else count
        one_of_them = noun.plural and noun.article == "a" and noun.head in ("attacker", "defender")
        if one_of_them and (fighters := self._known(noun._replace(article="the"), owner, new, besides, types)):
            return [self.picks.one(fighters)]
        found = self._known(noun, owner, new, besides, types)
        if noun.article == "both" and len(found) != 2:
            raise Unclear("it is unclear which two are meant")
        if found and count == 1 and not noun.plural:
            found = [self.picks.one(found)]
        elif not found or len(found) < count:
            first = self._new(noun, types)
            alike = first.type is Type.SPELL  # One example is enough for "two spells".
            found += [first]
            for _ in range(count - len(found)):
                found.append(
                    self.story.add(Thing(first.type, first.face, first.named)) if alike else self._new(noun, types)
                )
            found[0].states |= {"company"} if noun.plural and count == 1 and noun.article else set()
        for thing in found:
            self.own(thing, owner)
            thing.tie = thing.tie or ((found[0], True) if thing is not found[0] else None)
        return found

    def _known(self, noun: Noun, owner: str, new: bool, besides: Thing | None, types: Types) -> list[Thing]:
        story, face = self.story, self.face(noun)
        if (noun.article, noun.head, noun.traits) == ("my", "card", ("second",)) and not story.acts:
            story.sides[ME]["cards_played"] = 1
            return []
        if (
            noun.article == "another"
            or "second" in noun.traits
            or "new" in noun.traits
            and (face or noun.article != "the")
        ):
            if (
                not {"new", "hideable"} & set(noun.traits)
                and noun.head not in UNITS
                and noun.number is None
                and not any(t.type is not Type.UNIT or face for t in story.things)
            ):
                raise Unclear("it doesn't tell of a first one")
            return []
        things = [t for t in story.things if not t.invented and (not owner or t.owner in ("", owner))]
        if any(prep == "beside" for prep, _ in noun.phrases):
            things = [t for t in things if not t.named or t.face is face]
        if not face and any(prep == "at" and each.head == "battlefield" for prep, each in noun.phrases):
            things = [t for t in things if not (t.place is Place.BASE and t.place_said) or story.involved(t)]
        if "other" in noun.traits:
            units = [t for t in things if t.type is Type.UNIT and noun.head in UNITS]
            return [t for t in units if not story.involved(t)][-1:] if noun.article == "the" and len(units) > 1 else []
        if face:
            things = [t for t in things if t.named and t.face is face and not (t is besides and t.type is Type.SPELL)]
            if face.token and noun.article == "a":
                return []
            return [t for t in things if not (new and t.type is Type.SPELL and story.act_of(t, Verb.PLAY))]
        if "new" in noun.traits and noun.article == "the":
            return [t for t in things if t.type is Type.UNIT and story.act_of(t, Verb.PLAY, Verb.MOVE)][-1:]
        if noun.article in ("a", "") and noun.head != "legend":
            return []
        wanted = (TYPES[noun.head],) if noun.head in TYPES else types if noun.head in ("card", "thing") else UNIT
        things = [t for t in things if t.type in wanted and t is not besides and not (new and story.involved(t))]
        if noun.clause and noun.clause.verb in ("target", "aim") and noun.clause.subject:
            return [t for t in things if any(t in act.targets for act in story.acts)]
        if noun.head in ("attacker", "defender"):
            march = story.march.things if story.march and noun.head == "attacker" else []
            return [t for t in things if IMPLIED[noun.head] in t.states or t in march]
        things = [t for t in things if noun.head != "token" or t.face and t.face.token]
        things = [t for t in things if not is_facedown(noun) or "facedown" in t.states or story.act_of(t, Verb.HIDE)]
        sizes = [int(trait.split()[0]) for trait in (*noun.traits, *own_size(noun)) if trait.endswith(" might")]
        things = [t for t in things if not sizes or sizes[0] == (t.might or t.face and t.face.might)]
        if noun.article == "the" and noun.head == "unit":
            if "lone" in noun.traits and all(act.slots and not act.targets for act in story.acts if act.card in things):
                # "The only unit" is what a play effect can choose, and not the unit that has it.
                things = [t for t in things if not story.act_of(t, Verb.PLAY)]
            aimed_at = [t for t in things if not t.named and any(t in act.targets for act in story.acts)]
            players = all(t in aimed_at or t.named and story.act_of(t, Verb.PLAY) for t in things)
            handled = (
                aimed_at
                if aimed_at and players
                else [t for t in things if not t.named or story.involved(t) or t.fights]
            )
            if things and not handled:
                raise Unclear("it is unclear which unit that is")
            return handled
        if noun.article == "the" and noun.head == "spell" and (vague := [t for t in things if not t.named]):
            return vague
        if noun.article == "the" or noun.head == "legend":
            return things
        # "My guy" may be a unit that was named, or somebody else.
        named = [t for t in things if t.named and t.type is Type.UNIT and not (t.face and t.face.token)]
        vague = [t for t in things if t not in named and (t.owner or t.type is Type.UNIT or story.involved(t))]
        if vague and (vague[0].owner or self.picks.one((True, False), Need.FIT)):
            return vague
        named = [t for t in named if t.owner and (story.involved(t) or t.fights)]
        return named if named and self.picks.either() else []

    def _one(self, noun: Noun, types: Types, besides: Thing | None) -> Thing:
        groups = [things for _, things in sorted(self._meant.items()) if len(things) > 1]
        if (
            not groups
            and noun.article == ""
            and not noun.traits
            and Type.UNIT in types
            and (march := self.story.march)
            and march.player == THEY
            and not any(self._plural(at) for at in self._meant)
        ):
            # "They attack, can I stun one of them?"
            march.things = march.things or [self.story.add(Thing(Type.UNIT, owner=THEY))]
            return march.things[0]
        if groups and noun.article in ("", "the") and "new" not in noun.traits:
            if (
                not noun.article
                and not noun.traits
                and not any("other" in (each.head, *each.traits) for each in self.nouns)
            ):
                return self.picks.one(groups[-1])
            return groups[-1][bool({"other", "second"} & set(noun.traits))]
        if (
            noun.article == "the"
            and "other" in noun.traits
            and len(units := self._spoken(noun, UNIT, besides)) == 1
            and self.story.says("other than that")
        ):
            return self.story.add(Thing(Type.UNIT, tie=(units[0], True)))
        if (
            noun.article == "the"
            and "new" in noun.traits
            and len(
                played := [unit for unit in self.story.units if self.story.act_of(unit, Verb.PLAY) and not unit.named]
            )
            == 1
        ):
            return played[0]
        if noun.article == "the" and {"new", "other"} & set(noun.traits):
            fitting = self._spoken(noun, UNIT, besides)
            played = [unit for unit in fitting if self.story.act_of(unit, Verb.PLAY) and not unit.named]
            spared = [unit for unit in fitting if not self.story.involved(unit)]
            if len(found := played if "new" in noun.traits else spared) != 1 or len(fitting) < 2:
                raise Unclear('it is unclear what "one" is')
            return found[0]
        earlier = [each for each in self.nouns if each.at < noun.at and is_thing(each) and each.head != "one"]
        if (
            earlier
            and earlier[-1].head == "unit"
            and earlier[-1].phrases
            and noun.phrases
            and not (noun.article or noun.traits)
        ):
            # "A unit in base with one at a battlefield."
            return self.story.add(Thing(Type.UNIT))
        if (
            not earlier
            or earlier[-1].head not in (*UNITS, "named")
            or not {"second", "new", "other"} & {*noun.traits, noun.article[2:]}
        ):
            raise Unclear('it is unclear what "one" is')
        like = self.things(earlier[-1])[0]
        if like.type is not Type.UNIT:
            raise Unclear('it is unclear what "one" is')
        return self.story.add(Thing(Type.UNIT, tie=(like, True)))

    def _target(self, noun: Noun) -> Thing:
        card = self.thing(noun.of, ANY).card if noun.of else None
        acts = [a for a in self.story.acts if a.uses and card in (None, a.card)]
        acts = [a for a in acts if a.card and a.card.face and a.slots][:1]
        if card and not acts:
            acts = [act for act in [self.engage(card)] if act]
        if not acts and not card and (spells := self._spoken(noun, SPELL)):
            acts = [act for act in [self.engage(spells[0])] if act]
        both_sides = acts and not acts[0].targets and {need.friendly for need in acts[0].slots} == {True, False}
        if both_sides and self.player == THEY != acts[0].player and noun.article in ("the", "their"):
            # Of a spell that chooses a unit on each side, it is the opponent's own that they save.
            acts[0].targets = [self.story.add(Thing(Type.UNIT, owner=THEY))]
        if (
            not acts
            or len(acts[0].targets) > 1
            or not acts[0].targets
            and len(acts[0].slots) > 1
            or noun.article not in ("the", "its", "my", "their", "")
        ):
            raise Unclear("it is unclear whose target that is")
        acts[0].targets = acts[0].targets or [self.story.add(Thing(Type.UNIT))]
        return acts[0].targets[0]
