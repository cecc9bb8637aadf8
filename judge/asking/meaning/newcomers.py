"""Things that a question speaks of for the first time, and the example cards that stand for vague ones."""

from judge.asking import needs
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning.descriptions import Descriptions
from judge.asking.meaning.kinds import ANY, GRANTABLE, KINDS, OWNERS, TYPES, Types, is_facedown
from judge.asking.picks import Need
from judge.asking.story import ME, Misfit, Place, Thing, Unclear
from judge.engine.objects import Type

_EFFECTS = {"damage", "kill", "pump", "harmful", "removal"}
_SPEEDS = {"action", "reaction"}


class Newcomers(Descriptions):
    def _made_by(self, noun: Noun, maker: Thing) -> Thing:
        """ "My Sprite Mother token". "Recruit" is table talk for any unit token."""
        assert noun.of
        made, said = needs.token_of(maker.face) if maker.face else None, self.face(noun)
        if not made or noun.head != "token" and not (said and said.name in (made.name, "Recruit")):
            raise Unclear("it is unclear how that belongs to it")
        if self.story.involved(maker) or maker.type is Type.UNIT and noun.article not in OWNERS and not noun.of.article:
            raise Unclear("it speaks of a token that the story makes")
        if maker.type is not Type.UNIT:
            self.engage(maker)
            return self.story.add(Thing(made.types[0], made, born=True, tie=(maker, True)))
        maker.face, maker.type = made, made.types[0]
        self.own(maker, self._owner(noun))
        return maker

    def _just_made(self, noun: Noun) -> Thing | None:
        """After "I play Sprite Call", "the Sprite" is the one that it makes."""
        said = self.face(noun)
        makers = [
            each
            for each in self.story.things
            if each.named
            and each.can("makes")
            and (self.story.act_of(each) or (noun.article == "the" or noun.plural) and self.story.acts)
        ]
        for maker in makers:
            made = needs.token_of(maker.face) if maker.face else None
            if not said or maker.says(f"{said.name}[^.]* token") or said is made:
                if (
                    not made
                    or said not in (None, made)
                    or len(makers) > 1
                    or any(each.born for each in self.story.things)
                ):
                    raise Unclear("it is unclear which token that is")
                return self.story.add(Thing(made.types[0], made, named=bool(said), born=True, tie=(maker, True)))
        return None

    def _new(self, noun: Noun, types: Types) -> Thing:
        self.story.first_card |= noun.head in ("card", "spell") and "first" in noun.traits
        face, traits = self.face(noun), set(noun.traits)
        if (
            self.is_token(noun)
            and (noun.plural or noun.article in ("the", "my", "their", "its", "", "all", "both"))
            and (token := self._just_made(noun))
        ):
            return token
        type = TYPES.get(noun.head) or (None if noun.head in ("card", "thing") else Type.UNIT)
        type = type or (
            next(iter(types)) if len(types) == 1 or Type.SPELL not in types or Type.UNIT not in types else None
        )
        traits |= {"facedown"} if is_facedown(noun) else set()
        printed = [KEYWORDS[t] for t in traits if t in KEYWORDS and KEYWORDS[t] not in GRANTABLE]
        printed += [
            KEYWORDS[n.head]
            for prep, n in noun.phrases
            if prep == "with" and n.head in KEYWORDS and KEYWORDS[n.head] not in GRANTABLE
        ]
        printed += ["Repeat"] * ("repeated" in traits) + ["Accelerate"] * ("accelerated" in traits)
        hidden = {"facedown", "flipped", "hideable"} & traits
        if face:
            if any(
                trait.startswith("a ")
                and trait[2:] not in ("card", "token" * face.token, *(t.lower() for t in face.types))
                for trait in traits
            ):
                raise Misfit
        elif noun.head == "legend":
            raise Unclear("it doesn't say which legend")
        elif type is Type.SPELL and (printed or hidden) and (kinds := (traits | {noun.head}) & set(needs.SPELL_KINDS)):
            face = needs.plainest(type, printed[0] if printed else "Hidden", frozenset(kinds))
        elif printed:
            face = needs.plainest(type or Type.UNIT, printed[0])
        elif hidden and noun.head == "token":
            raise Misfit
        elif hidden:
            face = self.picks.one([each for each in needs.examples("hidden card") if type in (None, each.types[0])])
        elif noun.head == "token" or "token" in traits:
            face = self.picks.one(needs.examples("token"))
        elif type is not Type.UNIT:
            head = noun.head if noun.head in TYPES else type.lower() if type else "card"
            said = sorted(traits & set(needs.SPELL_KINDS))
            examples = needs.examples(
                " ".join([*said, head]).removesuffix(" spell" * (said in (["action"], ["reaction"])))
            )
            # "Can I play anything?" needs only one thing that can be played.
            anything = noun.head == "thing" and self.mood is Mood.CAN
            if anything and (
                self._hand_is_told()
                or any(each.at > noun.at and each.article == "a" and each.head in TYPES for each in self.nouns)
            ):
                raise Unclear('it is unclear what "anything" takes in')
            face = self.picks.one(examples, Need.HOPE if anything else Need.AGREE)
        thing = Thing(face.types[0] if face else Type.UNIT, face, named=noun.head == "named")
        thing.indefinite = noun.article in ("a", "")
        words = set() if thing.named else {noun.head, *traits}
        if "pump" in words:
            thing.states.add("any amount")
        if thing.type is Type.SPELL and words & _EFFECTS and not (words & _SPEEDS or hidden):
            thing.states.add("any speed")
        if thing.type is Type.BATTLEFIELD:
            fields = [each for each in self.story.things if each.type is Type.BATTLEFIELD]
            thing.place = self.picks.one((Place.HERE, Place.AWAY)[len(fields) :][:1])
        return self.story.add(thing)

    def _hand_is_told(self) -> bool:
        held = any(each.place is Place.HAND and not self.story.involved(each) for each in self.story.things)
        return held or self.story.handless

    def example(self, what: str, need: Need = Need.AGREE) -> Thing:
        """A card that the story needs and the asker doesn't name."""
        face = self.picks.one(needs.examples(what), need)
        return self.story.add(Thing(face.types[0], face, invented=True))

    def ability(self, noun: Noun) -> Thing:
        kind = next((each for each in (*noun.traits, noun.head) if each in KINDS or each in KEYWORDS), "")
        gists = set(noun.traits) & {"kill", "damage", "draw", "stun", "pump"}
        if kind == "move" and noun.head == "ability" and not any(needs.triggers(face, kind) for face in self.faces):
            kind, gists = "", gists | {kind}
        if set(noun.traits) - gists - {kind, "own", "triggered", "activated", "passive", "second", "attacking"}:
            raise Unclear("it is unclear which ability that is")

        def has_it(thing: Thing) -> bool:
            anything = noun.head != "trigger" and not kind and thing.named
            fits = thing.face and all(thing.says(needs.gist(each.replace("pump", "bonus"), None)) for each in gists)
            return bool(fits and thing.face and (thing.triggers(kind) or anything and thing.face.abilities))

        holder = noun.of or next((each for prep, each in noun.phrases if prep in ("of", "on", "from")), None)
        if holder and (holder.head == "named" or len(noun.phrases) < 2):
            source = self.thing(holder, ANY).card
            if kind == "deathknell" and not source.face and source.might is None:
                source.face = needs.plainest(Type.UNIT, "Deathknell")
            elif kind in KINDS and not source.face and source.might is None:
                source.face = needs.examples(f"{kind} trigger")[0]
            if not has_it(source):
                raise Misfit
            self.own(source, self._owner(noun) if noun.article != "its" else "")
        else:
            owner = OWNERS.get(noun.article, "")
            having = [
                t
                for t in self._spoken(noun, ANY)
                if has_it(t)
                and (t.type is not Type.SPELL or noun.head == "ability")
                and not t.source
                and t.owner in ("", owner or t.owner)
            ]
            source = self.picks.one(having) if having else self._given(kind, noun)
            self.own(source, owner)
        ability = source if source.type is Type.SPELL and not kind else Thing(Type.ABILITY, source=source, kind=kind)
        for target in (each for prep, each in noun.phrases if prep == "on" and noun.of):
            self.tell(Clause("target", subject=self.noun_for(ability), objects=(target,)))
        return ability

    def _given(self, kind: str, noun: Noun) -> Thing:
        """The one unit spoken of must be a unit with such an ability."""
        blank = [thing for thing in self.story.units if not thing.face and not thing.invented]
        if (
            not kind
            or len(blank) > 1
            or any(thing.might is not None for thing in blank)
            or any(t.named for t in self.story.units)
        ):
            raise Misfit if any(t.named for t in self.story.things) else Unclear("it is unclear whose ability that is")
        thing = blank[0] if blank else self.story.add(Thing(Type.UNIT))
        only_i = {each.head for each in self.nouns} & {"i", "they"} == {"i"}
        if not blank and noun.article not in OWNERS and only_i and not self.any_says(r"\bcounter |enemy"):
            thing.owner = ME
        thing.face = (
            needs.plainest(Type.UNIT, KEYWORDS[kind]) if kind in KEYWORDS else needs.examples(f"{kind} trigger")[0]
        )
        return thing
