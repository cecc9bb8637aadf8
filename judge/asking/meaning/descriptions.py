"""What the rest of a noun phrase says of the thing that it names."""

from judge.asking import cues, needs
from judge.asking.grammar.lexicon import KEYWORDS, STATES
from judge.asking.grammar.nouns import UNITS
from judge.asking.grammar.syntax import Clause, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning.kinds import ABILITIES, ANY, GRANTABLE, IMPLIED, KINDS, OWNERS, own_size
from judge.asking.meaning.whereabouts import Whereabouts
from judge.asking.story import Claim, Misfit, Thing, Unclear
from judge.engine.objects import Type

_DONE = {"countered": "counter", "bounced": "bounce", "recalled": "recall", "ambushed": "ambush", "flowed": "flow"}
_PAID = {"repeat": "repeated", "accelerate": "accelerated"}
"""A named card is not said to be "with" these unless they are paid."""
_SILENT = {
    "my",
    "their",
    "friendly",
    "enemy",
    "same",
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
_FLAGS = {
    "plain",
    "own",
    "other",
    "facedown",
    "repeated",
    "accelerated",
    "attacking",
    "defending",
    "lone",
    "big",
    "small",
    "smaller",
}


class Descriptions(Whereabouts):
    def _describe(self, thing: Thing, noun: Noun, new: bool) -> None:
        if thing.source or noun.head in ABILITIES - {"thing"}:
            return
        bare = Noun("it", noun.at)
        for trait in (*noun.traits, *own_size(noun), IMPLIED.get(noun.head, "")):
            if trait.startswith("#"):
                mention, at = trait[1:].split()
                tool = Noun("named", int(at), mention=int(mention))
                self.tell(Clause("card", tool=tool, subject=bare, passive=True))
            elif trait in _DONE:
                self.tell(Clause(_DONE[trait], subject=bare, passive=True))
            elif (
                trait
                and not trait.startswith("a ")
                and not (trait in needs.SPELL_KINDS and thing.type is Type.SPELL and not thing.named)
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
            elif prep == "beside":
                thing.beside = self.thing(part, besides=thing)
                thing.tie = thing.tie or (thing.beside, True)
            elif prep == "facedown":
                thing.states.add("facedown")
            elif (
                prep == "from"
                and self.is_place(part)
                and (part.head in ("hand", "trash", "champion") or thing.type is Type.UNIT and not new)
            ):
                self.comes_from(thing, part)
            elif prep == "from" and thing.is_equipment and (part.head in UNITS or self.names(part, Type.UNIT)):
                self.wear(self.thing(part), thing)
            elif prep == "from" and self._only_its_maker(thing, part):
                pass
            elif prep == "from" and thing.born:
                self.thing(part, ANY)
            elif prep == "from":
                if self.is_place(part):
                    raise Unclear("that is no place for it")
                self.tell(Clause("play", subject=part, objects=(bare,)))
            elif prep == "on" and thing.type is Type.SPELL:
                if new:
                    raise Unclear("that is what it is played on")
                # It isn't played by whoever is responding to it.
                player, self.player = self.player, ""
                self.tell(Clause(subject=bare, phrases=((prep, part),)))
                self.player = player
            elif prep == "on":
                if new:
                    raise Unclear("that is what it is played on")
                self.wear(self.thing(part), thing)
            elif prep == "of":
                if part.head not in OWNERS:
                    raise Unclear("it is unclear whose that is")
                self.own(thing, OWNERS[part.head])
            elif prep == "with" and part.head in _PAID and thing.named:
                if part.article or part.plural:
                    raise Unclear("it doesn't say which of those are paid")
                thing.states.add(_PAID[part.head])
            elif prep == "with" and self.names(part, Type.SPELL):
                raise Unclear("that is what is done to it")
            else:
                self.endow(thing, part, prep != "without")
        if clause := noun.clause:
            self.heeded.add(noun.at)
            if (
                clause.links
                or not thing.named
                and thing.type is not Type.UNIT
                and not clause.passive
                and not clause.subject
                and clause.verb != "be"
            ):
                raise Unclear("it doesn't say which card that is")
            if clause.verb == "hide" and clause.subject and clause.form is Form.PAST and not clause.marks:
                clause = clause._replace(marks=("last turn",))
            elif clause.verb == "hide" and ("next turn" in clause.marks or self.story.turn_ends):
                raise Unclear("it is told out of order")
            self.tell(
                clause._replace(objects=(bare, *clause.objects)) if clause.subject else clause._replace(subject=bare)
            )

    def _only_its_maker(self, token: Thing, maker: Noun) -> bool:
        """A token that is about to hold was made on an earlier turn."""
        face = self.face(maker)
        holds = any(each.head in ("hold", "temporary") or "hold" in each.traits for each in self.nouns)
        return bool(face and token.face and needs.token_of(face) is token.face and holds and not token.born)

    def endow(self, thing: Thing, noun: Noun, has: bool = True) -> None:
        """It has this, or hasn't: so much Might or damage, a buff, a keyword, a piece of Equipment."""
        has = has and noun.article != "no"
        if not has and not thing.face and noun.head in ("ability", "trigger") and not noun.phrases:
            thing.states.add("plain")
            return
        if (
            has
            and noun.head in ("signed", "damage")
            and [prep for prep, _ in noun.phrases] == ["from"]
            and self.names(noun.phrases[0][1], Type.SPELL)
        ):
            # "It has 3 damage from Hextech Ray."
            self.endow(thing, noun.phrases[0][1])
            self.story.acts[-1].lasting = True
            return
        if has and not thing.face and noun.head in ("ability", "trigger") and set(noun.traits) & KINDS and not noun.of:
            self.thing(noun._replace(of=self.noun_for(thing)), ANY)
            return
        another = noun.article in OWNERS and noun.head in ("might", "power")
        if set(noun.traits) - {"own"} or noun.phrases or noun.clause or noun.of or another:
            raise Unclear("it is unclear what it has")
        if not has and thing.type is Type.SPELL:
            raise Misfit if thing in self.maybe_meant else Unclear("it is unclear what it lacks")
        if not has:
            printed = thing.face and (KEYWORDS.get(noun.head, "?") in cues.text(thing.face) or noun.head == "ability")
            if (
                printed
                or noun.head not in ("damage", "buff", "ability", "equipment")
                and KEYWORDS.get(noun.head) not in GRANTABLE
            ):
                raise Unclear("it is unclear what it lacks")
            thing.states.add({"damage": "undamaged", "buff": "unbuffed"}.get(noun.head, "plain"))
        elif self.names(noun, Type.SPELL) and not self.story.possibility:
            self.tell(Clause("card", tool=noun, subject=self.noun_for(thing), passive=True))
        elif noun.head in ("named", "equipment"):
            if (face := self.face(noun)) and not needs.is_equipment(face):
                raise Unclear("that can't be worn")
            for gear in self.things(noun, (Type.GEAR,)):
                self.wear(thing, gear)
        elif noun.head in KEYWORDS:
            self.describe(thing, f"{noun.head} {noun.number or ''}".strip())
        elif noun.head in ("might", "power", "damage") and noun.number is not None:
            self.describe(thing, f"{noun.number} {noun.head.replace('power', 'might')}")
        elif noun.head in ("buff", "damage") and not noun.plural and (noun.number or 1) == 1:
            self.describe(thing, {"buff": "buffed", "damage": "damaged"}[noun.head])
        elif noun.head == "signed" and noun.article == "the" and self.any_says(needs.gist("signed", noun.number)):
            raise Unclear("it has that from a card")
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
            if not thing.face and thing.might is None and keyword not in GRANTABLE and not self.story.involved(thing):
                thing.face = needs.plainest(Type.UNIT, keyword)
            if not (
                thing.face
                and keyword in cues.keywords(thing.face)
                and (not second or thing.says(f"{keyword} {second}"))
            ):
                if keyword == "Ganking" and thing.says(f"this has [^.]*{keyword}"):
                    return
                if (
                    keyword not in GRANTABLE
                    or thing.type is not Type.UNIT
                    or thing.face
                    and keyword in cues.text(thing.face)
                ):
                    raise Unclear(f"it has no {keyword}")
                thing.keywords += {f"{keyword} {second}".strip()} - set(thing.keywords)
        elif trait == "normal":
            thing.states |= {"plain"} if not thing.face else set()
        elif trait in _FLAGS or trait == "flipped":
            thing.states |= {trait, trait.replace("flipped", "facedown")}
        elif second == "cost":
            if thing.face and thing.face.energy != int(first):
                raise Unclear("it doesn't cost that")
            thing.cost = int(first)
        elif trait not in STATES and second not in ("might", "damage"):
            raise Unclear(f'"{trait}" is not understood there')
        elif thing.type is not Type.UNIT and trait not in ("exhausted", "ready", "empowered", "equipped", "loose"):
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
        if not gear.is_equipment or unit.type is not Type.UNIT or self.story.act_of(gear):
            raise Unclear("that can't be worn")
        gear.wearer, gear.tie = unit, (unit, True)
        self.own(unit, gear.owner)
