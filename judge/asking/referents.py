"""What each noun phrase refers to: a player, a place, or things on the table."""

from collections.abc import Callable, Collection, Sequence

from judge.asking import cues, needs
from judge.asking.lexicon import KEYWORDS, STATES
from judge.asking.nouns import PLACES, UNITS, is_thing
from judge.asking.picks import Need, Picks
from judge.asking.story import ME, THEY, Claim, Misfit, Place, Story, Thing, Unclear, Verb, other
from judge.asking.syntax import Clause, Noun
from judge.engine.objects import Face, Type

Types = Collection[Type]
UNIT, SPELL = (Type.UNIT,), (Type.SPELL,)
PERMANENT = (Type.UNIT, Type.GEAR)
CARD = (Type.UNIT, Type.GEAR, Type.SPELL)
ANY = (*CARD, Type.LEGEND, Type.BATTLEFIELD, Type.ABILITY)

ABILITIES = {"trigger", "ability", "thing", "deathknell", "vision", "weaponmaster", "hunt", "disarm"}
_OWNERS = {"my": ME, "friendly": ME, "their": THEY, "enemy": THEY}
_ZONES = {"base": Place.BASE, "hand": Place.HAND, "trash": Place.TRASH, "champion": Place.CHAMPION, "deck": Place.DECK}
_TYPES = dict.fromkeys(("spell", "action", "reaction"), Type.SPELL) | {"legend": Type.LEGEND}
_TYPES |= dict.fromkeys(("gear", "equipment", "seal"), Type.GEAR) | dict.fromkeys(UNITS, Type.UNIT)
_IMPLIED = {"attacker": "attacking", "defender": "defending", "ganker": "ganking", "enemy": "enemy"}
_GRANTABLE = {"Assault", "Shield", "Deflect", "Hunt", "Ganking", "Tank", "Backline", "Temporary"}
_KINDS = {"attack", "defend", "play", "move", "conquer", "hold", "deathknell"}
_DONE = {"countered": "counter", "bounced": "bounce", "recalled": "recall"}
_SILENT = {
    "friendly",
    "enemy",
    "same",
    "other",
    "second",
    "first",
    "next",
    "faceup",
    "token",
    "chosen",
    "new",
    "hideable",
    "champion",
}
_FLAGS = {"own", "facedown", "repeated", "accelerated", "attacking", "defending", "lone", "big", "small", "smaller"}
_MOST = 7


class Referents:
    tell: Callable[[Clause], None]
    """Takes in a clause that is tucked inside another."""

    def __init__(self, nouns: Sequence[Noun], faces: Sequence[Face], picks: Picks) -> None:
        self.nouns, self.faces, self.picks, self.story = nouns, faces, picks, Story()
        self.player = ""
        """Whoever is acting."""
        self.place_spoken: Place | None = None
        self.already = False
        """The present clause tells how things stood before the deed that it goes with."""
        self.zone_owner = ""
        """Whose the base, hand or trash last spoken of is."""
        self.read: set[int] = set()
        """Where the words of the clauses that are done with stand."""
        self._meant: dict[int, list[Thing]] = {}

    def face(self, noun: Noun | None) -> Face | None:
        return self.faces[noun.mention] if noun and noun.head == "named" else None

    # Players and places

    def who(self, noun: Noun | None) -> str:
        """The player that a noun names, if it names one."""
        if noun and noun.head == "he" and self._he_plays(noun):
            noun = noun._replace(head="they")
        if noun and noun.head == "player" and (noun.of or noun.article == "its"):
            thing = self.thing(noun.of or Noun("it", noun.at), CARD)
            self.own(thing, thing.owner or self.picks.one((THEY, ME) if self.story.sided else (ME,)))
            return thing.owner
        if not noun or noun.head not in ("i", "they") or not self.is_player(noun) and noun in self.nouns:
            return ""
        self.story.sided = True
        return ME if noun.head == "i" else THEY

    def _he_plays(self, noun: Noun) -> bool:
        """ "He" is the opponent if it was first said before any unit was."""
        first = next((each for each in self.nouns if each.head == "he"), noun)
        faces = [(each, self.face(each)) for each in self.nouns if each.at < first.at]
        return (
            not any(face.types[0] in (Type.UNIT, Type.LEGEND) if face else is_thing(each) for each, face in faces)
            and first.at >= 0
        )

    def is_player(self, noun: Noun) -> bool:
        earlier = [each for each in self.nouns if each.at < noun.at]
        units = any(each.plural and is_thing(each) for each in earlier) and not any(
            each.head == "they" for each in earlier
        )
        return (
            noun.head in ("i", "player")
            or noun.head == "they"
            and not units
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
            return self.place_spoken or Place.HERE
        if noun.head == "named":
            field = self.thing(noun._replace(article=""), (Type.BATTLEFIELD,))
            assert field.place
            self.place_spoken = field.place
        else:
            self.place_spoken = self._battlefield(noun)
        if (holder := self._holder(noun)) is not None:
            taken = self.story.holders.get(Place.HERE, holder) != holder and noun.head != "named"
            self.place_spoken = Place.AWAY if taken or self.place_spoken is Place.AWAY else Place.HERE
            self.story.held_by(holder, self.place_spoken)
            self.story.sided |= bool(holder)
        return self.place_spoken

    def _battlefield(self, noun: Noun) -> Place:
        known = {"open", "enemy", "friendly", "own", "same", "other", "left", "right", "first", "second", "lone"}
        many = (noun.number or 1) > 1 or noun.article.startswith(("all", "both", "no"))
        if set(noun.traits) - known or many or noun.head == "board" and "open" not in noun.traits:
            raise Unclear("it is unclear which battlefield that is")
        self.story.one_battlefield |= "lone" in noun.traits or noun.number == 1 and not self.story.acts
        if {"other", "right", "second"} & {*noun.traits, noun.head} or noun.article == "another":
            return Place.AWAY if self.place_spoken is not Place.AWAY or "right" in noun.traits else Place.HERE
        if noun.article == "the" or {"same", "left"} & set(noun.traits):
            return Place.AWAY if self.place_spoken is Place.AWAY and "left" not in noun.traits else Place.HERE
        return Place.FIELD

    def _holder(self, noun: Noun) -> str | None:
        said = next((_OWNERS[word] for word in (noun.article, *noun.traits) if word in _OWNERS), None)
        if clause := noun.clause:
            if (
                clause.links
                and clause.verb == "have"
                and len(clause.objects) == 1
                and not clause.helpers
                and not clause.phrases
            ):
                return self._held_with(self.who(clause.subject), clause.objects[0])
            if clause.verb == "attack" and clause.subject and not clause.objects and not clause.phrases:
                self.tell(clause)
                return None
            if clause.verb not in ("control", "hold", "have") or clause.objects or clause.phrases or clause.helpers:
                raise Unclear("it is unclear which battlefield that is")
            return "" if clause.subject and clause.subject.head == "nobody" else self.who(clause.subject)
        for _, thing in noun.phrases:
            if thing.head not in ("nobody", "nothing") and (thing.article, thing.head) != ("no", "unit"):
                raise Unclear("it is unclear which battlefield that is")
            return ""
        return "" if "open" in noun.traits else said

    def _held_with(self, player: str, noun: Noun) -> str:
        """ "Where I have a unit", "where I have nobody"."""
        if player and noun.head == "unit" and noun.article == "a" and not noun.traits and not noun.phrases:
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
        if moved or thing.place not in (None, place, Place.FIELD) and place is not Place.FIELD:
            raise Unclear("something is said to be in two places")
        if (act := self.story.act_of(thing, Verb.PLAY)) and thing.type is Type.UNIT and "facedown" not in thing.states:
            act.to = Place.HERE if place is Place.FIELD else place
        elif place is not Place.FIELD or not thing.place:
            thing.place, thing.place_said = place, True

    def comes_from(self, thing: Thing, noun: Noun) -> None:
        thing.place, thing.place_said = self.place(noun), True
        self.own(thing, self.zone_owner)

    # Things

    def thing(self, noun: Noun, types: Types = UNIT, new: bool = False, besides: Thing | None = None) -> Thing:
        found = self.things(noun, types, new, besides)
        if len(found) != 1:
            raise Unclear("it speaks of several things where one is needed")
        return found[0]

    def things(self, noun: Noun, types: Types = UNIT, new: bool = False, besides: Thing | None = None) -> list[Thing]:
        """`types` are what a vague word may be. With `new`, it is about to be played, so it is not one in play."""
        if noun.parts:
            return [thing for part in noun.parts for thing in self.things(part, types, new, besides)]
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
                face and face.types[0] in types and (not face.token or each.plural) or _TYPES.get(each.head) in types
            ):
                self.things(each, types)
        known = [(at, thing) for at, things in sorted(self._meant.items(), reverse=True) for thing in things]
        known = [(at, each) for at, thing in known for each in (thing, thing.card) if each.type in types]
        earlier = [thing for at, thing in known if at < noun.at] or [thing for _, thing in known]
        return [thing for thing in dict.fromkeys(earlier) if thing is not besides]

    def _pronoun(self, noun: Noun, types: Types, besides: Thing | None) -> list[Thing]:
        if noun.head in ("they", "both"):
            units = self._spoken(noun, types, besides)
            groups = [each for at, each in sorted(self._meant.items()) if len(each) > 1 or self._plural(at)]
            if groups and groups[-1][0].type in types:
                return groups[-1]
            if noun.head == "they" and self.story.march and self.story.march.player == THEY and Type.UNIT in types:
                self.story.march.things = self.story.march.things or [self.story.add(Thing(Type.UNIT, owner=THEY))]
                return self.story.march.things
            if noun.head == "both" and len(units) == 2:
                return units
            raise Unclear('it is unclear what "they" are')
        if noun.head == "he":
            fitting = self._spoken(noun, {Type.UNIT, Type.LEGEND} & {*types} or UNIT, besides)
            return [self.picks.one(fitting)]
        fitting = self._spoken(noun, types, besides)
        unsaid = [act for act in self.story.acts if act.verb is Verb.MOVE and not act.things and not act.implied]
        aimless = [
            a
            for a in self.story.acts
            if a.card
            and a.card.face
            and not a.targets
            and a.card is not besides
            and any(Type.UNIT in n.types for n in a.slots)
        ]
        if not fitting and Type.UNIT in types and (unsaid or aimless):
            # "They walk in, can I Gust it?"
            fitting = [self.story.add(Thing(Type.UNIT, owner=unsaid[0].player if unsaid else ""))]
            for group in [unsaid[0].things] if unsaid else [act.targets for act in aimless]:
                group += fitting
        if not fitting:
            raise Unclear('"it" is nothing told')
        return [self.picks.one(self._salient(fitting, types))]

    def _salient(self, fitting: list[Thing], types: Types) -> list[Thing]:
        """What becomes of "it" is asked of what a card was aimed at, not of that card."""
        victims = [
            t
            for t in fitting
            if any(t in act.targets for act in self.story.acts)
            or any(c.subject is t and c.agent for c in self.story.givens)
        ]
        actors = [t for t in fitting if t not in victims]
        watchers = all(
            t.named and (self.story.act_of(t, Verb.PLAY, Verb.ACTIVATE) or t.triggers() or t.type is Type.GEAR)
            for t in actors
        )
        return victims if victims and watchers and set(types) <= set(PERMANENT) else fitting

    def _plural(self, at: int) -> bool:
        return any(noun.at == at and noun.plural for noun in self.nouns)

    def _find(self, noun: Noun, types: Types, new: bool, besides: Thing | None) -> list[Thing]:
        if noun.head in ("it", "he", "that", "self", "they", "both"):
            return self._pronoun(noun, types, besides)
        if noun.article == "no":
            raise Unclear("that is nothing on the table")
        if noun.head in ("other", "another"):
            noun = noun._replace(head="one", article="the" if noun.head == "other" else "another", traits=("other",))
        if noun.head == "number" and not noun.article and noun.number != 1 and Type.UNIT in types:
            noun = noun._replace(head="unit")
        if noun.head in ABILITIES and (noun.head != "thing" or noun.of or set(noun.traits) & _KINDS):
            return [self.ability(noun)]
        if noun.head == "find":
            return [self.story.add(Thing(Type.UNIT, needs.examples("small unit")[0], place=Place.DECK))]
        if noun.head == "rune" and Type.RUNE in types and (noun.number or 1) == 1 and not noun.plural:
            runes = [each for each in self.story.things if each.type is Type.RUNE and noun.article == "the"]
            return runes or [self.story.add(Thing(Type.RUNE, label="a Fury rune"))]
        if noun.head == "target":
            return [self._target(noun)]
        if noun.head in ("my", "their", "something", "someone", "everything"):
            article = noun.head if noun.head in _OWNERS else "a"
            noun = noun._replace(head="thing" if noun.head == "something" else "unit", article=article)
        if noun.head == "one" or noun.head == "number" and not noun.article and noun.number == 1:
            return [self._one(noun, types, besides)]
        if not is_thing(noun) or noun.article == "no" or (noun.number or 0) > _MOST and noun.head in _TYPES:
            raise Unclear("that is nothing on the table")
        if noun.of and noun.head not in ("named", "token"):
            raise Unclear("it is unclear how that belongs to it")
        if noun.of:
            return [self._made_by(noun, self.thing(noun.of, ANY))]
        owner = self._owner(noun)
        count = (noun.number or 1) if noun.head not in ("might", "power", "number", "drop") else 1
        count = 2 if noun.article.startswith("both") else count
        found = self._known(noun, owner, new, besides, types)
        if noun.article == "both" and len(found) != 2:
            raise Unclear("it is unclear which two are meant")
        if found and count == 1 and not noun.plural:
            found = [self.picks.one(found)]
        elif not found or len(found) < count:
            found += [self._new(noun, types) for _ in range(count - len(found))]
            found[0].states |= {"company"} if noun.plural and count == 1 and noun.article else set()
        for thing in found:
            self.own(thing, owner)
            thing.tie = thing.tie or ((found[0], True) if thing is not found[0] else None)
        return found

    def _owner(self, noun: Noun) -> str:
        words = (*noun.article.split(), *noun.traits, _IMPLIED.get(noun.head, ""))
        said = next((_OWNERS[word] for word in words if word in _OWNERS), "")
        if noun.article == "its" and not self._spoken(noun, (Type.UNIT, Type.LEGEND)):
            said = THEY
        elif noun.article == "its" or {"enemy", "friendly"} & set(words) and self.player == THEY:
            raise Unclear("it is unclear whose that is")
        self.story.sided |= bool(said)
        self.story.relative |= bool({"enemy", "friendly"} & set(words)) and noun.number is None
        return said

    def _known(self, noun: Noun, owner: str, new: bool, besides: Thing | None, types: Types) -> list[Thing]:
        story, face = self.story, self.face(noun)
        if noun.article == "another" or {"second", "new"} & set(noun.traits):
            if (
                "new" not in noun.traits
                and noun.head not in UNITS
                and not any(t.type is not Type.UNIT or face for t in story.things)
            ):
                raise Unclear("it doesn't tell of a first one")
            return []
        things = [t for t in story.things if not t.invented and (not owner or t.owner in ("", owner))]
        if "other" in noun.traits:
            units = [t for t in things if t.type is Type.UNIT and noun.head in UNITS]
            return [t for t in units if not story.involved(t)][-1:] if noun.article == "the" and len(units) > 1 else []
        if face:
            things = [t for t in things if t.named and t.face is face and not (t is besides and t.type is Type.SPELL)]
            if face.token and noun.article == "a":
                return []
            return [t for t in things if not (new and t.type is Type.SPELL and story.act_of(t, Verb.PLAY))]
        if noun.article in ("a", "") and noun.head != "legend":
            return []
        wanted = (_TYPES[noun.head],) if noun.head in _TYPES else types if noun.head in ("card", "thing") else UNIT
        things = [t for t in things if t.type in wanted and t is not besides and not (new and story.involved(t))]
        if noun.head in ("attacker", "defender"):
            march = story.march.things if story.march and noun.head == "attacker" else []
            return [t for t in things if _IMPLIED[noun.head] in t.states or t in march]
        things = [t for t in things if noun.head != "token" or t.face and t.face.token]
        things = [
            t for t in things if "facedown" not in noun.traits or "facedown" in t.states or story.act_of(t, Verb.HIDE)
        ]
        sizes = [int(trait.split()[0]) for trait in (*noun.traits, *_own_size(noun)) if trait.endswith(" might")]
        things = [t for t in things if not sizes or sizes[0] == (t.might or t.face and t.face.might)]
        if noun.article == "the" or noun.head == "legend":
            return things
        # "My guy" may be a unit that was named, or somebody else.
        named = [t for t in things if t.named and t.type is Type.UNIT and not (t.face and t.face.token)]
        vague = [t for t in things if t not in named and (t.owner or t.type is Type.UNIT or story.involved(t))]
        if vague and (vague[0].owner or self.picks.one((True, False), Need.FIT)):
            return vague
        named = [t for t in named if t.owner and story.involved(t)]
        return named if named and self.picks.either() else []

    def _one(self, noun: Noun, types: Types, besides: Thing | None) -> Thing:
        groups = [things for _, things in sorted(self._meant.items()) if len(things) > 1]
        if groups and noun.article in ("", "the") and "new" not in noun.traits:
            return groups[-1][bool({"other", "second"} & set(noun.traits))]
        if noun.article == "the" and {"new", "other"} & set(noun.traits):
            fitting = self._spoken(noun, UNIT, besides)
            played = [unit for unit in fitting if self.story.act_of(unit, Verb.PLAY) and not unit.named]
            spared = [unit for unit in fitting if not self.story.involved(unit)]
            if len(found := played if "new" in noun.traits else spared) != 1 or len(fitting) < 2:
                raise Unclear('it is unclear what "one" is')
            return found[0]
        earlier = [each for each in self.nouns if each.at < noun.at and is_thing(each) and each.head != "one"]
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
        acts = [a for a in self.story.acts if a.verb in (Verb.PLAY, Verb.ACTIVATE) and card in (None, a.card)]
        acts = [a for a in acts if a.card and a.card.face and a.slots][:1]
        if card and not acts:
            acts = [Act for Act in [self.engage(card)] if Act]
        if not acts and not card and (spells := self._spoken(noun, SPELL)):
            acts = [act for act in [self.engage(spells[0])] if act]
        if not acts or len(acts[0].targets) > 1 or noun.article not in ("the", "its", "my", "their", ""):
            raise Unclear("it is unclear whose target that is")
        acts[0].targets = acts[0].targets or [self.story.add(Thing(Type.UNIT))]
        return acts[0].targets[0]

    def engage(self, thing: Thing):  # type: ignore[no-untyped-def]
        raise NotImplementedError

    def _made_by(self, noun: Noun, maker: Thing) -> Thing:
        """ "My Sprite Mother token". "Recruit" is table talk for any unit token."""
        assert noun.of
        made, said = needs.token_of(maker.face) if maker.face else None, self.face(noun)
        if not made or noun.head != "token" and not (said and said.name in (made.name, "Recruit")):
            raise Unclear("it is unclear how that belongs to it")
        if (
            self.story.involved(maker)
            or maker.type is Type.UNIT
            and noun.article not in _OWNERS
            and not noun.of.article
        ):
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
        makers = [each for each in self.story.things if each.named and each.can("makes") and self.story.act_of(each)]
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
        face, traits = self.face(noun), set(noun.traits)
        if (
            (noun.head == "token" or face and face.token)
            and noun.article in ("the", "my", "their", "its", "")
            and (token := self._just_made(noun))
        ):
            return token
        type = _TYPES.get(noun.head) or (None if noun.head in ("card", "thing") else Type.UNIT)
        type = type or (
            next(iter(types)) if len(types) == 1 or Type.SPELL not in types or Type.UNIT not in types else None
        )
        traits |= {"facedown"} if any(prep == "facedown" for prep, _ in noun.phrases) else set()
        printed = [KEYWORDS[t] for t in traits if t in KEYWORDS and KEYWORDS[t] not in _GRANTABLE]
        printed += [
            KEYWORDS[n.head]
            for prep, n in noun.phrases
            if prep == "with" and n.head in KEYWORDS and KEYWORDS[n.head] not in _GRANTABLE
        ]
        printed += ["Repeat"] * ("repeated" in traits) + ["Accelerate"] * ("accelerated" in traits)
        if face:
            if any(
                trait.startswith("a ")
                and trait[2:] not in ("card", "token" * face.token, *(t.lower() for t in face.types))
                for trait in traits
            ):
                raise Misfit
        elif noun.head == "legend":
            raise Unclear("it doesn't say which legend")
        elif printed:
            face = needs.plainest(type or Type.UNIT, printed[0])
        elif {"facedown", "flipped", "hideable"} & traits:
            face = self.picks.one([each for each in needs.examples("hidden card") if type in (None, each.types[0])])
        elif noun.head == "token" or "token" in traits:
            face = self.picks.one(needs.examples("token"))
        elif type is not Type.UNIT:
            head = noun.head if noun.head in _TYPES else type.lower() if type else "card"
            kinds = sorted(traits & {"damage", "kill", "pump", "action", "reaction"})
            face = self.picks.one(
                needs.examples(" ".join([*kinds, head]).removesuffix(" spell" * (kinds in (["action"], ["reaction"]))))
            )
        thing = Thing(face.types[0] if face else Type.UNIT, face, named=noun.head == "named")
        if thing.type is Type.BATTLEFIELD:
            fields = [each for each in self.story.things if each.type is Type.BATTLEFIELD]
            thing.place = self.picks.one((Place.HERE, Place.AWAY)[len(fields) :][:1])
        return self.story.add(thing)

    def example(self, what: str, need: Need = Need.AGREE) -> Thing:
        """A card that the story needs and the asker doesn't name."""
        face = self.picks.one(needs.examples(what), need)
        return self.story.add(Thing(face.types[0], face, invented=True))

    def ability(self, noun: Noun) -> Thing:
        kind = next((each for each in (*noun.traits, noun.head) if each in _KINDS or each in KEYWORDS), "")
        gists = set(noun.traits) & {"kill", "damage", "draw", "stun", "pump"}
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
            elif kind in _KINDS and not source.face and source.might is None:
                source.face = needs.examples(f"{kind} trigger")[0]
            if not has_it(source):
                raise Misfit
            self.own(source, self._owner(noun) if noun.article != "its" else "")
        else:
            owner = _OWNERS.get(noun.article, "")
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
        return source if source.type is Type.SPELL and not kind else Thing(Type.ABILITY, source=source, kind=kind)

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
        thing.face = (
            needs.plainest(Type.UNIT, KEYWORDS[kind]) if kind in KEYWORDS else needs.examples(f"{kind} trigger")[0]
        )
        return thing

    # Descriptions

    def _describe(self, thing: Thing, noun: Noun, new: bool) -> None:
        if thing.source or noun.head in ABILITIES - {"thing"}:
            return
        bare = Noun("it", noun.at)
        for trait in (*noun.traits, *_own_size(noun), _IMPLIED.get(noun.head, "")):
            if trait.startswith("#"):
                mention, at = trait[1:].split()
                tool = Noun("named", int(at), mention=int(mention))
                self.tell(Clause("card", tool=tool, subject=bare, passive=True))
            elif trait in _DONE:
                self.tell(Clause(_DONE[trait], subject=bare, passive=True))
            elif (
                trait
                and not trait.startswith("a ")
                and not (
                    trait in ("damage", "kill", "pump", "action", "reaction")
                    and thing.type is Type.SPELL
                    and not thing.named
                )
            ):
                self.describe(thing, trait)
        for prep, part in noun.phrases:
            if prep == "at":
                if (
                    not self.is_place(part)
                    or thing.type is Type.SPELL
                    and not ("facedown" in thing.states or part.head in ("hand", "trash"))
                ):
                    raise Unclear("that is no place for it")
                if new and "facedown" not in thing.states and part.head not in ("hand", "trash", "champion"):
                    raise Unclear("that is where it goes, not where it is")
                self.put(thing, self.place(part))
            elif prep == "facedown":
                thing.states.add("facedown")
            elif (
                prep == "from"
                and self.is_place(part)
                and (part.head in ("hand", "trash", "champion") or thing.type is Type.UNIT and not new)
            ):
                self.comes_from(thing, part)
            elif prep == "from":
                if self.is_place(part):
                    raise Unclear("that is no place for it")
                self.tell(Clause("play", subject=part, objects=(bare,)))
            elif prep == "on" and thing.type is Type.SPELL:
                if new:
                    raise Unclear("that is what it is played on")
                self.tell(Clause(subject=bare, phrases=((prep, part),)))
            elif prep == "on":
                if new:
                    raise Unclear("that is what it is played on")
                self.wear(self.thing(part), thing)
            elif prep == "of":
                if part.head not in _OWNERS:
                    raise Unclear("it is unclear whose that is")
                self.own(thing, _OWNERS[part.head])
            else:
                self.endow(thing, part, prep != "without")
        if clause := noun.clause:
            if (
                clause.links
                or not thing.named
                and thing.type is not Type.UNIT
                and not clause.passive
                and not clause.subject
                and clause.verb != "be"
            ):
                raise Unclear("it doesn't say which card that is")
            self.tell(
                clause._replace(objects=(bare, *clause.objects)) if clause.subject else clause._replace(subject=bare)
            )

    def endow(self, thing: Thing, noun: Noun, has: bool = True) -> None:
        """It has this, or hasn't: so much Might or damage, a buff, a keyword, a piece of Equipment."""
        has = has and noun.article != "no"
        if set(noun.traits) - {"own"} or noun.phrases or noun.clause or noun.of:
            raise Unclear("it is unclear what it has")
        if not has:
            printed = thing.face and (KEYWORDS.get(noun.head, "?") in cues.text(thing.face) or noun.head == "ability")
            if (
                printed
                or noun.head not in ("damage", "buff", "ability", "equipment")
                and KEYWORDS.get(noun.head) not in _GRANTABLE
            ):
                raise Unclear("it is unclear what it lacks")
            thing.states.add({"damage": "undamaged", "buff": "unbuffed"}.get(noun.head, "plain"))
        elif noun.head in ("named", "equipment"):
            if (face := self.face(noun)) and "Equipment" not in face.tags:
                raise Unclear("that can't be worn")
            self.wear(thing, self.thing(noun, (Type.GEAR,)))
        elif noun.head in KEYWORDS:
            self.describe(thing, f"{noun.head} {noun.number or ''}".strip())
        elif noun.head in ("might", "power", "damage") and noun.number is not None:
            self.describe(thing, f"{noun.number} {noun.head.replace('power', 'might')}")
        elif noun.head in ("buff", "damage") and not noun.plural and (noun.number or 1) == 1:
            self.describe(thing, {"buff": "buffed", "damage": "damaged"}[noun.head])
        elif noun.head == "signed" and thing.type is Type.UNIT and not self._changed(thing, "Might"):
            thing.boost += noun.number or 0
        else:
            raise Unclear("it is unclear what it has")

    def _changed(self, thing: Thing, words: str) -> bool:
        """Whether something told may have done this to it."""
        cards = [t for t in self.story.things if t.face and self.story.acts and t.says(words)]
        return any(self.story.involved(card) or card.triggers() for card in cards if card.face)

    def describe(self, thing: Thing, trait: str) -> None:
        first, _, second = trait.partition(" ")
        if trait in _SILENT:
            return
        if first in KEYWORDS:
            keyword = KEYWORDS[first]
            if not (thing.face and keyword in cues.keywords(thing.face) and not second):
                if (
                    keyword not in _GRANTABLE
                    or thing.type is not Type.UNIT
                    or thing.face
                    and keyword in cues.text(thing.face)
                ):
                    raise Unclear(f"it has no {keyword}")
                thing.keywords.append(f"{keyword} {second}".strip())
        elif trait in _FLAGS or trait == "flipped":
            thing.states.add(trait.replace("flipped", "facedown"))
        elif second == "cost":
            if thing.face and thing.face.energy != int(first):
                raise Unclear("it doesn't cost that")
            thing.cost = int(first)
        elif trait not in STATES and second not in ("might", "damage"):
            raise Unclear(f'"{trait}" is not understood there')
        elif thing.type is not Type.UNIT and trait not in ("exhausted", "ready", "empowered", "equipped"):
            raise Misfit
        elif second == "might":
            if thing.face and thing.face.might is None:
                raise Misfit
            if thing.might is None and not (self.story.involved(thing) and self._changed(thing, "Might")):
                thing.might = int(first)
            elif thing.might != int(first):
                self.story.givens.append(Claim("might", thing, amount=int(first)))
        elif (
            self.story.act_of(thing)
            or self.story.involved(thing)
            and not self.already
            and self._changed(thing, second or trait[:4])
        ):
            self.story.givens.append(Claim("state", thing, word=second or trait, amount=int(first) if second else None))
        elif second:
            thing.damage = int(first)
        else:
            thing.states.add(trait)

    def wear(self, unit: Thing, gear: Thing) -> None:
        if not gear.face or "Equipment" not in gear.face.tags or unit.type is not Type.UNIT or self.story.act_of(gear):
            raise Unclear("that can't be worn")
        gear.wearer, gear.tie = unit, (unit, True)
        self.own(unit, gear.owner)


def _own_size(noun: Noun) -> tuple[str, ...]:
    """ "A 4 might", "my 5" and "a 2 drop" describe themselves."""
    if noun.head in ("might", "power", "number", "drop") and noun.number is not None:
        return (f"{noun.number} {'cost' if noun.head == 'drop' else 'might'}",)
    return ()
