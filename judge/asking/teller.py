"""Building a story phrase by phrase: who and what each word refers to, and in what order things happen."""

from enum import Enum, auto

from judge.asking import cues, needs
from judge.asking.forms import KEYWORDS
from judge.asking.nouns import LETTERS, Noun
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Picks, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Face, Type

PLAYERS = {"i": ME, "my": ME, "friendly": ME, "they": THEY, "their": THEY, "enemy": THEY, "its": THEY}
_TYPES = {letter: type for type, letter in LETTERS.items()}
_PLACES = {"@base": Place.BASE, "@hand": Place.HAND, "@trash": Place.TRASH, "@champion": Place.CHAMPION}
_PLACES |= {"@field": Place.FIELD, "@away": Place.AWAY}
_HOLDERS = {"@open": "", "@mine": ME, "@theirs": THEY}
_ROLES = {"attacker": "attacking", "defender": "defending"}
_GRANTABLE = {"Assault", "Shield", "Deflect", "Hunt", "Ganking", "Tank", "Backline", "Temporary"}
_LAST = 10_000


class Mood(Enum):
    TOLD = auto()
    CAN = auto()
    DOES = auto()


class Teller:
    def __init__(self, words: str, nouns: list[Noun], picks: Picks) -> None:
        self.words, self.nouns, self.picks, self.story = words, nouns, picks, Story()
        self.start = 0
        """Where in `words` the present phrase begins."""
        self.mood = Mood.TOLD
        self.asking = False
        self.gerund = False
        """The subject of the question is a deed: "does hiding a card ..."."""
        self.now: float = 0
        """Where in the story the present clause happens."""
        self.furthest: float = 0
        self.after = self.sequel = False
        """What comes next was introduced with "after", or with "then"."""
        self.last_at: float = -1
        self.sentence: list[Act] = []
        self.last: Act | None = None
        self.timing: Timing | None = None
        """For the next act."""
        self.player = ""
        self.he_plays = False
        self.spoken: list[Thing] = []
        self._besides: Thing | None = None
        self._meant: dict[str, Thing] = {}

    # Players and places

    def who(self, word: str | None) -> str:
        """The player that a word names; with no word, whoever was acting."""
        if word and word[0] == "h":
            if not self.he_plays and any(thing.type in (Type.UNIT, Type.LEGEND) for thing in self.spoken):
                raise Unclear('"he" could be a player or a unit')
            self.he_plays, word = True, "they"
        self.player = PLAYERS[word] if word else self.player or ME
        self.story.sided = True
        return self.player

    def own(self, thing: Thing, player: str) -> None:
        if player and thing.owner not in ("", player):
            raise Misfit
        thing.owner = thing.owner or player

    def place(self, word: str) -> Place:
        word = word.split()[-1]
        if word[0] == "b":
            self.thing(word)
        if word in _HOLDERS:
            if self.story.holder not in (None, _HOLDERS[word]):
                raise Unclear("it speaks of two battlefields")
            self.story.holder, self.story.sided = _HOLDERS[word], True
        return _PLACES.get(word, Place.HERE)

    def put(self, thing: Thing, place: Place) -> None:
        """Where it is as the story starts."""
        if thing.place not in (None, place) or any(thing in (*act.things, *act.targets) for act in self._earlier()):
            raise Unclear("something is said to be in two places")
        thing.place, thing.place_said = place, True

    def _earlier(self) -> list[Act]:
        return [act for act in self.story.acts if act.order < self.now - 1 and not act.asked]

    # Things

    def noun(self, word: str) -> Noun:
        return self.nouns[int(word[1:])]

    def thing(
        self, word: str, letters: str = "usgl", new: bool = False, owner: str = "", besides: Thing | None = None
    ) -> Thing:
        """`letters` are what "it" may be. With `new`, it is about to be played, so it is none of those in play."""
        if word not in self._meant:
            self._besides = besides
            self._meant[word] = self._find(self.noun(word), word, letters, new, owner)
        self.spoken.append(self._meant[word])
        return self._meant[word]

    def _find(self, noun: Noun, word: str, letters: str, new: bool, owner: str) -> Thing:
        if noun.letter == "t":
            return self._ability(noun, word)
        if noun.letter in "xh":
            thing = self._pronoun(noun, word, letters)
        else:
            said = next((PLAYERS[each] for each in (noun.article, *noun.traits) if each in PLAYERS), "")
            if (
                noun.article == "its"
                and not self.he_plays
                or {"enemy", "friendly"} & set(noun.traits)
                and self.player == THEY
            ):
                raise Unclear("it is unclear whose that is")
            self.story.sided |= bool(said)
            said = "" if noun.letter == "b" else said or owner
            thing = self._known(noun, said, new) or self._new(noun, word, letters)
            self.own(thing, said)
        self._describe(thing, noun, new)
        return thing

    def _pronoun(self, noun: Noun, word: str, letters: str) -> Thing:
        if noun.letter == "h" and self.he_plays:
            raise Unclear('"he" could be a player or a unit')
        letters = "usg" if letters == "hidden" else letters
        fitting = [t for t in dict.fromkeys(reversed(self.spoken)) if LETTERS.get(t.type, "t") in letters]
        fitting = [thing for thing in fitting if thing is not self._besides]
        if noun.letter == "h":
            fitting = [thing for thing in fitting if thing.type in (Type.UNIT, Type.LEGEND)]
            fitting = [
                t for t in fitting if t.face and t.named and (", " in t.face.name or t.type is Type.LEGEND)
            ] or fitting
        return self.picks.one(f"what {word} is", fitting)

    def _known(self, noun: Noun, owner: str, new: bool) -> Thing | None:
        if noun.article == "another" or "other" in noun.traits:
            return None
        things = [t for t in self.story.things if not t.invented and (not owner or t.owner in ("", owner))]
        if noun.face:
            things = [t for t in things if t.named and t.face is noun.face]
            things = [t for t in things if not (t is self._besides and t.type is Type.SPELL)]
            things = [t for t in things if not (new and t.type is Type.SPELL and self.story.act_of(t, Verb.PLAY))]
        elif noun.article == "a" or noun.head in _ROLES or noun.letter == "c" and noun.article != "the":
            return None
        else:
            things = [t for t in things if noun.letter == "c" or t.type is _TYPES[noun.letter]]
            things = [t for t in things if t is not self._besides]
            things = [t for t in things if not t.named or self.story.involved(t) or noun.article in ("the", "that")]
            things = [t for t in things if not (new and self.story.involved(t))]
            things = [t for t in things if noun.head != "token" or t.face and t.face.token]
            sizes = [int(trait.split()[0]) for trait in noun.traits if trait.endswith("might")]
            things = [t for t in things if not sizes or t.might == sizes[0]]
            unsure = things and owner and not things[0].owner
            if unsure and (
                self.story.act_of(things[0], Verb.MOVE)
                and things[0].named
                or self.picks.one(f"another in {self.now}", (False, True))
            ):
                return None
        if len(things) > 1:
            raise Unclear("several things fit one phrase")
        return things[0] if things else None

    def _new(self, noun: Noun, word: str, letters: str) -> Thing:
        face = noun.face
        printed = [KEYWORDS[t] for t in noun.traits if t in KEYWORDS and KEYWORDS[t] not in _GRANTABLE]
        if not face and printed and noun.letter != "c":
            face = needs.plainest(_TYPES[noun.letter], printed[0])
        elif not face and "repeated" in noun.traits:
            face = needs.plainest(Type.SPELL, "Repeat")
        elif not face and ("facedown" in noun.traits or letters == "hidden"):
            faces = needs.examples("hidden card")
            faces = [each for each in faces if noun.letter in ("c", LETTERS[each.types[0]])]
            face = self.picks.one(word, faces)
        elif not face and noun.head not in ("unit", *_ROLES):
            face = self.picks.one(word, needs.examples(" ".join([*({"damage", "kill"} & set(noun.traits)), noun.head])))
        type = face.types[0] if face else Type.UNIT
        return self.story.add(Thing(type, face, named=bool(noun.face), order=self.now))

    def invent(self, what: str, owner: str = "") -> Thing:
        face = self.picks.one(f"{what} {self.now}", needs.examples(what))
        return self.story.add(Thing(face.types[0], face, invented=True, order=self.now, owner=owner))

    def named(self, face: Face) -> Thing:
        known = next((thing for thing in self.story.things if thing.face is face), None)
        return known or self.story.add(Thing(face.types[0], face, named=True, order=self.now))

    def _describe(self, thing: Thing, noun: Noun, new: bool) -> None:
        for trait in (*noun.traits, *([_ROLES[noun.head]] if noun.head in _ROLES else [])):
            self.describe(thing, trait)
        if noun.battlefield:
            self.named(noun.battlefield)
        if noun.beside:
            if not noun.beside.might:
                raise Misfit
            thing.beside = self.named(noun.beside)
            thing.tie = (thing.beside, True)
        if noun.worn:
            self.wear(thing, self.named(noun.worn))
        if noun.where and not new:
            self.put(thing, self.place(noun.where))

    def describe(self, thing: Thing, trait: str) -> None:
        first, _, second = trait.partition(" ")
        if trait in ("enemy", "friendly", "same", "other", "damage", "kill"):
            return
        if second == "side":
            self.own(thing, PLAYERS[first])
        elif first in KEYWORDS:
            keyword = KEYWORDS[first]
            if not (thing.face and keyword in cues.keywords(thing.face) and not second):
                if keyword not in _GRANTABLE or thing.type is not Type.UNIT:
                    raise Unclear(f"it has no {keyword}")
                thing.keywords.append(f"{keyword} {second}".strip())
        elif trait in ("facedown", "repeated", "accelerated", "attacking", "defending"):
            thing.states.add(trait)
        elif any(thing in (*act.things, *act.targets) for act in self._earlier()):
            if not (second == "might" and thing.might == int(first)):
                self.story.givens.append(Claim("state", thing, word=trait))
        elif thing.type is not Type.UNIT and trait not in ("exhausted", "ready", "empowered"):
            raise Misfit
        elif second == "might":
            thing.might = int(first)
        elif second == "damage":
            thing.damage = int(first)
        else:
            thing.states.add(trait)

    def wear(self, unit: Thing, gear: Thing) -> None:
        if not gear.face or "Equipment" not in gear.face.tags or unit.type is not Type.UNIT:
            raise Unclear("that can't be worn")
        gear.wearer, gear.tie = unit, (unit, True)

    def _ability(self, noun: Noun, word: str) -> Thing:
        def has_it(thing: Thing) -> bool:
            if not thing.face or thing.type is Type.ABILITY:
                return False
            return bool(needs.triggers(thing.face, noun.head)) or "ability" in noun.traits and thing.named

        if noun.of:
            source = self._find(noun.of, word, "", False, "")
            self.spoken.append(source)
            if not has_it(source) and not (source.type is Type.SPELL and noun.traits[0].isdigit()):
                raise Misfit
        else:
            owner = PLAYERS[noun.article] if noun.article in ("my", "their") else ""
            having = [t for t in reversed(self.story.things) if has_it(t) and not t.invented]
            having = [t for t in having if not owner or t.owner in ("", owner)]
            if not having and noun.head == "deathknell":
                having = [self._given_deathknell()]
            elif not having and noun.article == "a" and noun.head in ("attack", "defend", "play", "move"):
                having = [self.story.add(Thing(Type.UNIT, needs.examples(f"{noun.head} trigger")[0], order=self.now))]
            source = self.picks.one(f"whose {word} is", having)
            self.own(source, owner)
        if source.type is Type.SPELL and not noun.head:
            return source
        return Thing(Type.ABILITY, source=source, kind=noun.head, order=self.now, tie=(source, True))

    def _given_deathknell(self) -> Thing:
        """The one unit spoken of must be a unit with Deathknell."""
        blank = [thing for thing in self.story.things if thing.type is Type.UNIT and not thing.face]
        if len(blank) > 1 or any(thing.might is not None for thing in blank):
            raise Unclear("it is unclear whose Deathknell that is")
        thing = blank[0] if blank else self.story.add(Thing(Type.UNIT, order=self.now))
        thing.face = needs.plainest(Type.UNIT, "Deathknell")
        self.spoken.append(thing)
        return thing

    # Acts and claims

    def current(self) -> Act:
        if not self.last or self.last_at != self.now:
            raise Unclear("there is no deed for that to describe")
        return self.last

    def must_be_told(self) -> None:
        if self.mood is not Mood.TOLD:
            raise Unclear("that is asked, not told")

    def act(self, verb: Verb, things: list[Thing], player: str = "", before: bool = False) -> Act:
        """With `before`, it is something that the present clause takes for granted."""
        if self.mood is Mood.DOES and not before:
            raise Unclear("it asks whether somebody does something")
        asked = self.mood is Mood.CAN and not before
        order = self.now + len(self.story.acts) / 100 + (-0.5 if before else _LAST * asked)
        act = Act(verb, things, order, player, asked=asked, implied=before)
        for thing in things:
            self.own(thing, player)
        self.story.acts.append(act)
        if before and self.timing is Timing.RESOLVED:
            act.timing = Timing.RESOLVED
        if not before:
            act.timing, act.sequel, self.timing, self.sequel = self.timing, self.sequel, None, False
            self.last, self.last_at = act, self.now
            self.sentence.append(act)
        return act

    def used(self, thing: Thing, player: str = "") -> Act:
        """The act in which something is played, activated or set off, which is added if it hasn't been told."""
        if thing.source:
            return self._set_off(thing.source, thing.kind)
        self.own(thing, player)
        if act := self.story.act_of(thing, Verb.PLAY, Verb.ACTIVATE):
            return act
        activates = thing.type is not Type.SPELL and thing.face and needs.activated(thing.face)
        act = self.act(Verb.ACTIVATE if activates else Verb.PLAY, [thing], before=True)
        act.order = min(act.order, thing.order + 0.4)
        return act

    def _set_off(self, thing: Thing, kind: str) -> Act:
        assert thing.face
        own = [each for each in needs.triggers(thing.face, kind) if not each.keyword or kind]
        if not own and needs.activated(thing.face):
            return self.used(thing)
        own = own or needs.triggers(thing.face)
        kinds = [
            k
            for k, event in needs.TRIGGERS.items()
            if any(event in t.pattern.kinds and t.pattern.about_me for t in own)
        ]
        if not kinds or len(own) > 1:
            raise Unclear("it is unclear what sets that ability off")
        if told := self.story.act_of(thing):
            return told
        match kind or self.picks.one("what sets it off", kinds):
            case "play":
                return self.act(Verb.PLAY, [thing], before=True)
            case "attack" | "defend" as role:
                thing.states.add(f"{role}ing")
                return self.fight()
            case "move":
                return self.act(Verb.MOVE, [thing], before=True)
            case "deathknell":
                return self.dies(thing)
        raise Unclear("it is unclear what sets that ability off")

    def fight(self, attack: bool = True, during: bool = False) -> Act:
        march = self.story.march
        if march and march is self.last and self.last_at == self.now and during:
            if not march.asked:
                raise Unclear("nothing moves by itself in a showdown")
            self.story.acts.insert(0, Act(Verb.MOVE, [], self.now - 0.5, march.player, implied=True))
        act = self.story.march or self.act(Verb.MOVE, [], before=True)
        act.attack |= attack
        if act.implied:
            act.order = min(
                [act.order, *(a.order - 0.01 for a in self.story.acts if a is not act and a.order > self.now - 1)]
            )
        return act

    def suffers(self, thing: Thing, what: str, player: str = "") -> Act:
        """Something is done to it by a card that the asker doesn't name."""
        means = self.invent(what, player)
        if not player and what != "bounce":
            means.tie = (thing, False)
        act = self.act(Verb.PLAY, [means], before=True)
        act.order, act.targets = act.order + 0.5, [thing]
        act.timing, self.timing = self.timing, None
        return act

    def dies(self, unit: Thing, in_combat: bool = False) -> Act:
        spells = [act for act in self.story.acts if act.verb in (Verb.PLAY, Verb.ACTIVATE) and unit in act.targets]
        if cause := next(iter(spells), self.story.march):
            self.story.givens.append(Claim("dies", unit))
            self.timing = None if spells else Timing.LATER
            return cause
        if unit.type is not Type.UNIT:
            raise Unclear("it is unclear how that dies")
        if not in_combat and (
            unit.place is Place.BASE or self.story.acts or self.picks.one("by a spell", (True, False))
        ):
            return self.suffers(unit, "kill")
        unit.states.add("defending")
        killer = self.story.add(Thing(Type.UNIT, invented=True, might=20, tie=(unit, False), order=self.now))
        act = self.act(Verb.MOVE, [killer], before=True)
        act.attack, self.timing = True, Timing.LATER
        return act

    def claim(self, claim: Claim) -> None:
        (self.story.givens if self.mood is Mood.TOLD else self.story.claims).append(claim)

    def aim(self, act: Act, target: Thing) -> None:
        if target in act.things:
            raise Misfit
        if target.type in (Type.SPELL, Type.ABILITY) and target.place is not Place.TRASH:
            earlier = self.used(target)
            earlier.order, act.timing = min(earlier.order, act.order - 0.01), act.timing or Timing.RESPONSE
        if target not in act.targets:
            act.targets.append(target)

    def responds_to(self, act: Act, thing: Thing, directly: bool = False) -> None:
        if (
            act.asked
            and not directly
            and thing.face
            and thing.type is not Type.SPELL
            and needs.instructions(thing.face, True)
        ):
            raise Unclear("a permanent can't be responded to, but its play effect can")
        if thing.type is Type.GEAR and thing.face and needs.activated(thing.face) and not self.story.act_of(thing):
            self.act(self.picks.one("which use", (Verb.ACTIVATE, Verb.PLAY)), [thing], before=True)
        earlier = self.used(thing)
        earlier.order, act.timing = min(earlier.order, act.order - 0.01), Timing.RESPONSE
        holder = thing.source or thing
        if not holder.owner and act.player:
            holder.owner = other(act.player)
        elif not holder.owner and not holder.tie and act.things and act.things[0] is not holder:
            holder.tie = (act.things[0], False)
