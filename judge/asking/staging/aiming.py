"""Filling in a story: what each card is aimed at."""

import re
from collections.abc import Callable

from judge.asking import cues, needs
from judge.asking.doings import PLAYS_A_CARD
from judge.asking.needs import Need as Slot
from judge.asking.picks import Need, Picks
from judge.asking.story import ME, THEY, Act, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.events import Kind
from judge.engine.objects import DOMAINS, Type
from judge.engine.text import Node

Target = Thing | str
_STATES = {"attacking": "attacking", "exhausted": "exhausted", "equipped": "equipped"}


class Aiming:
    def __init__(self, story: Story, picks: Picks, owner: Callable[[Thing, Need], str]) -> None:
        self.story, self.picks, self.owner = story, picks, owner
        self.wanted: dict[Thing, Place | None] = {}
        """Where each target has to be for the first card aimed at it."""
        self.free = Need.HOPE if story.hopeful else Need.AGREE

    def _invent(self, owner: str, type: Type = Type.UNIT, example: str = "", place: Place | None = None) -> Thing:
        face = needs.examples(example)[0] if example else None
        return self.story.add(Thing(type, face, invented=True, owner=owner, place=place))

    def aim(self, act: Act) -> None:
        card, story = act.things[0], self.story
        if not card.face:
            if act.targets:
                raise Unclear("that takes no target")
            return
        wanted = [need for need in needs.targets(self._texts(act)) if Type.PLAYER not in need.types]
        slots: list[list[Target]] = [[] for _ in wanted]
        repeated = "Repeat" in act.options
        told = list(dict.fromkeys(act.targets)) if repeated else act.targets
        single = repeated and sum(need.most for need in wanted) == 1 and len(told) == 2
        for target in told[:1] if single else told:
            self._assign(act, target, wanted, slots)
        self._fodder(act)
        if story.bare:
            for player in (ME, THEY):
                if story.bare.get(player, Place.BASE) and not any(unit.owner == player for unit in story.units):
                    self._invent(player, place=Place.BASE if player in story.bare else Place.FIELD)
        if (
            act.untargeted
            or story.bare
            and act.asked
            or len(story.gearless) > 1
            and all(need.types == {Type.GEAR} for need in wanted)
        ):
            act.aimed = [each for slot in slots for each in slot]
            if (
                any(Type.SPELL in need.types and need.place is not Place.TRASH for need in wanted)
                and story.acts[0] is act
            ):
                self._something_to_counter(act)
            return
        if (
            not any(Type.UNIT in need.types for need in wanted)
            and card.type is Type.SPELL
            and card.named
            and card.says(r"\bunit\b(?! token)")
        ):
            for player in sorted({ME, THEY} - {unit.owner for unit in story.units} - set(story.bare)):
                if all(unit.owner for unit in story.units) and not story.march and (wanted or not act.targets):
                    self._invent(player, place=Place.FIELD if not act.targets else Place.BASE)
        foe = other(act.player)
        if (
            wanted
            and card.says("to each enemy unit at target")
            and foe not in story.bare
            and not story.march
            and all(unit.owner == act.player for unit in story.units)
        ):
            self._invent(foe, place=Place.HERE)
        for need, slot in zip(wanted, slots, strict=True):
            while len(slot) < (1 if need.optional else need.most) and not (need.optional and act.targets):
                slot.append(self._filler(act, need, [each for taken in slots for each in taken]))
        act.aimed = [each for slot in slots for each in slot]
        if single:
            self._assign(act, told[1], wanted, [act.again])
        elif repeated and act.aimed and len(set(act.targets)) == len(act.targets):
            self._aim_again(act, wanted[0])

    def _texts(self, act: Act) -> list[Node]:
        card = act.things[0]
        assert card.face
        abilities = needs.instructions(card.face, act.verb is Verb.PLAY)
        if act.verb is Verb.ACTIVATE and len(abilities) > 1:
            raise Unclear("it doesn't say which ability is used")
        texts: list[Node] = list(abilities)
        if (modes := needs.modes(abilities)) and card.type is not Type.UNIT:
            if "Repeat" in act.options:
                raise Unclear("it doesn't say which modes are chosen")
            number = self.picks.one(range(len(modes)), self.free)
            texts.append(modes[number])
            act.options.append(f"mode {number + 1}")
        return texts

    def _fodder(self, act: Act) -> None:
        """A unit to pay a cost with."""
        card, story = act.things[0], self.story
        if not card.face or act.player in story.bare or not card.says(r"mandatory [^.]*friendly unit"):
            return
        spare = [t for t in story.units if t.owner in ("", act.player) and t is not card and t.place is not Place.TRASH]
        if not spare:
            self._invent(act.player, Type.UNIT, "big unit", Place.BASE)

    def _aim_again(self, act: Act, need: Slot) -> None:
        first = act.aimed[0]
        if not isinstance(first, Thing) or first.type is not Type.UNIT:
            raise Unclear("it doesn't say what the repeat is aimed at")
        if len(act.aimed) == 1 and not act.targets and self.picks.either():
            again = self._invent(self.owner(first, Need.AGREE), place=first.place)
            act.again, self.wanted[again] = [again], need.place

    def _assign(self, act: Act, target: Thing, wanted: list[Slot], slots: list[list[Target]]) -> None:
        card = act.things[0]
        assert card.face
        if not target.card.owner and target.card.tie:
            self.owner(target, Need.AGREE)
        room = [n for n, need in enumerate(wanted) if len(slots[n]) < need.most and Type.BATTLEFIELD not in need.types]
        fitting = [n for n in room if target.type in wanted[n].types and self._side_fits(act, wanted[n], target)]
        if not fitting and (not room or act.sweeping and card.sweeps):
            # It is in the way of an effect that chooses no such thing.
            if card.says(r"\bcounter ") and target.type in (Type.UNIT, Type.ABILITY):
                raise Misfit
            if (
                not card.says(r"\beach\b|\ball\b|pick|Weaponmaster|Quick-Draw|instead")
                or act.asked
                and not (act.implied or act.sweeping or card.says("mandatory"))
            ):
                raise Unclear("that card has no room for such a target")
            if card.says(r"in [^.,]*hand[^.]*\bplay ") and target.place is not Place.HAND:
                raise Unclear("that card takes it from a hand")
            friendly = card.says("each friendly|each [^,]*(?<!not )you control|friendly unit picked") and not card.says(
                "enemy"
            )
            sides = (act.player, other(act.player))[:: 1 if friendly or not needs.hostile(card.face) else -1]
            target.owner = target.owner or self.picks.one(
                sides[: 2 - friendly], Need.HOPE if self.story.hopeful else Need.FIT
            )
            self.wanted.setdefault(target, Place.FIELD if card.says("battlefield|combat|here") else None)
            return
        if not fitting and (not act.asked or len(wanted) > 1 or card.guessed or act.to and target.type is Type.LEGEND):
            raise Misfit
        if act.to and len(act.targets) == 1:
            # What is sent somewhere is what the card moves.
            fitting = [n for n in fitting if card.says(f"move target {re.escape(wanted[n].words)}")] or fitting
        harmed = any(claim.name in ("dies", "damaged", "affected", "pays deflect") for claim in self.story.claims)
        first = self.story.claims and not (act.sweeping or act.asked or harmed or card.says("each (deal|other)"))
        unowned = not target.owner and (target.place_said or not self.story.claims)
        index = self.picks.one(
            fitting or room,
            Need.FIT
            if first and (len({need.friendly for need in wanted}) > 1 or card.says(r"\bkill target"))
            else Need.AGREE
            if unowned
            else self.free,
        )
        need = wanted[index]
        if act.sweeping and need.friendly and not target.card.owner and card.says("each enemy"):
            raise Unclear("it is unclear whose that unit is")
        slots[index].append(target)
        if not target.card.owner:
            target.card.owner = self._side(act, need, target)
        self._suit(need, target)

    def _side(self, act: Act, need: Slot, target: Thing) -> str:
        """Whose a target is, where that isn't said."""
        card, story = act.things[0], self.story
        assert card.face
        if need.friendly is not None:
            return act.player if need.friendly else other(act.player)
        later = [each for each in story.acts[story.acts.index(act) + 1 :] if target in each.things and each.player]
        own_gain = any(
            claim.name in ("draws", "works", "channels") and claim.player == act.player for claim in story.claims
        )
        if later:
            return later[0].player
        watching = any(
            c.subject and c.subject.card is target and c.name in ("triggers", "works", "gains", "keeps")
            for c in story.claims
        )
        if watching and target.says("by you|friendly"):
            if act.player == THEY and (story.general or needs.hostile(card.face)):
                return ME
            return (
                act.player
                if story.general or not (card.named and needs.hostile(card.face))
                else self.owner(target, Need.AGREE)
            )
        if own_gain and (card.says("controller draw") or target.triggers() or card.invented and not card.owner_said):
            return self.owner(target, self.free if story.general else Need.AGREE)
        if card.says("if that unit is (enemy|friendly)"):
            return self.owner(target, Need.AGREE)
        sides = (act.player, other(act.player))[:: -1 if needs.hostile(card.face) else 1]
        return sides[0] if needs.hostile(card.face) else self.picks.one(sides, Need.HOPE if story.hopeful else Need.FIT)

    def _suit(self, need: Slot, target: Thing) -> None:
        """What is unsaid of a target is as its card needs it."""
        if not self.story.act_of(target, Verb.MOVE):
            self.wanted.setdefault(target, need.place)
        domain = next((each for each in DOMAINS if f"{each} " in need.words), "")
        if domain and target.invented and target.type is Type.UNIT:
            target.face = needs.plainest_of(domain)
        if "attacking" in need.words and not self.story.march:
            raise Unclear("that card needs a combat")
        if (
            self.story.says(r"\bready (target|that|it)\b")
            and not self.story.act_of(target)
            and "ready" not in target.states
            and (target.triggers() or self.story.says("when [^:]* becomes ready"))
        ):
            target.states.add("exhausted")
        for state in _STATES:
            if (
                re.search(rf"\b{state} (?:\w+ )?unit", need.words)
                and not self.story.act_of(target)
                and not {"defending", "ready"} & target.states
            ):
                target.states.add(state)
                target.place = Place.HERE if state == "attacking" else target.place

    def _side_fits(self, act: Act, need: Slot, thing: Thing) -> bool:
        return need.friendly is None or not thing.card.owner or need.friendly == (thing.card.owner == act.player)

    def _filler(self, act: Act, need: Slot, taken: list[Target]) -> Target:
        story, card = self.story, act.things[0]
        assert card.face
        if Type.BATTLEFIELD in need.types:
            return Place.FIELD.value
        if Type.SPELL in need.types and need.place is not Place.TRASH:
            earlier = story.acts[: story.acts.index(act)]
            act.timing = act.timing or Timing.RESPONSE
            if earlier and earlier[-1].card and earlier[-1].card.type is Type.SPELL:
                if earlier[-1].player == act.player:
                    raise Unclear("it doesn't say who counters that")
                return earlier[-1].card
            if any(act in story.acts and act.card in each.targets for each in story.acts):
                return self._something_to_counter(act)
            raise Unclear("it doesn't say what is countered")
        if not need.types & {Type.UNIT, Type.GEAR, Type.SPELL}:
            raise Unclear("it doesn't say what that is aimed at")
        later = [each.card for each in story.acts[story.acts.index(act) :] if each.verb is Verb.PLAY]
        known = [
            t
            for t in story.things
            if t.type in need.types and t not in (*taken, *later) and self._side_fits(act, need, t)
        ]
        known = [
            t for t in known if (t.place is Place.TRASH) == (need.place is Place.TRASH) and not t.born and t is not card
        ]
        known = [
            t
            for t in known
            if story.involved(t)
            or not {"facedown", "spared"} & t.states
            and not self._onlooker(t)
            and not (
                story.hopeful and t.named and t.face and not t.owner and needs.standing(t.face) and len(story.acts) > 1
            )
            and t.place not in (Place.HAND, Place.DECK)
        ]
        known = [
            t
            for t in known
            if need.friendly is not None or not t.owner or (t.owner == act.player) != needs.hostile(card.face)
        ] or [t for t in known if story.involved(t) and not story.march]
        known = [t for t in known if needs.hostile(card.face) or not self._about_to_be_harmed(t, act)]
        asked = [claim.subject for claim in story.claims if claim.name not in ("triggers", "works", "gains")]
        central: list[Thing | None] = [
            thing
            for thing in known
            if story.involved(thing)
            or thing.fights
            or thing in asked
            and thing.owner
            or thing in self.wanted
            or thing.place is Place.TRASH
        ]
        if card.invented or not card.named:
            # What a response is aimed at is what was threatened.
            answers = [each for each in story.acts[story.acts.index(act) + 1 :][:1] if each.timing is Timing.RESPONSE]
            threatened = [each for each in central if answers and (each in answers[0].targets or each in asked)]
            central, known = [] if card.invented else threatened, []
        if (
            act.targets
            and story.claims
            and any(thing in each.aimed for each in story.acts for thing in central if each is not act)
        ):
            central.append(None)
        repeats = [each for each in taken if "repeats allowed" in cues.text(card.face)][:1]
        thing = self.picks.one([*(central or [None, *known]), *repeats], self.free)
        if isinstance(thing, str):
            return thing
        if not thing:
            type = min(need.types, key=[Type.UNIT, Type.GEAR, Type.SPELL, Type.ABILITY, *Type].index)
            example = "equipment" if "Equipment" in need.words else "small unit" if type is Type.UNIT else type.lower()
            thing = self._invent("", type, example * (type is not Type.UNIT or need.place is Place.TRASH))
            thing.owner = (
                "" if need.friendly is not None else other(act.player) if needs.hostile(card.face) else act.player
            )
        if not thing.owner and need.friendly is not None:
            thing.owner = act.player if need.friendly else other(act.player)
        self._suit(need, thing)
        return thing

    def _about_to_be_harmed(self, unit: Thing, act: Act) -> bool:
        """The same player goes on to aim a harmful card at it."""
        later = self.story.acts[self.story.acts.index(act) + 1 :]
        harmful = [each for each in later if each.card and each.card.face and needs.hostile(each.card.face)]
        return unit.owner != act.player and any(unit in each.targets and each.player == act.player for each in harmful)

    def _something_to_counter(self, act: Act) -> Thing:
        spell = self._invent(other(act.player), Type.SPELL, "cheap spell")
        self.story.acts.insert(self.story.acts.index(act), Act(Verb.PLAY, [spell], spell.owner, implied=True))
        act.timing = act.timing or Timing.RESPONSE
        return spell

    def _onlooker(self, thing: Thing) -> bool:
        """It is asked about for what it does to others, or when others do something."""
        if thing.named and thing.says("spell you control") and any(act.asked for act in self.story.acts):
            return True
        patterns = [each.pattern for each in thing.triggers()] if thing.face else []
        watches = all(not pattern.about_me and Kind.CHOOSE not in pattern.kinds for pattern in patterns)
        if any(pattern.about_me and Kind.CHOOSE in pattern.kinds for pattern in patterns):
            return False
        return any(
            thing is (c.agent and c.agent.card)
            or thing is c.despite
            or c.subject
            and thing is c.subject.card
            and c.name in ("triggers", "works")
            and watches
            for c in self.story.claims
        )

    def _supply_spell(self, spell: Thing) -> None:
        """One that an effect is told to play has something to be aimed at."""
        assert spell.face
        for need in (
            each for each in needs.slots(spell.face, True) if Type.UNIT in each.types and each.place is not Place.TRASH
        ):
            side = (
                spell.owner
                if need.friendly or need.friendly is None and not needs.hostile(spell.face)
                else other(spell.owner)
            )
            if side not in self.story.bare and not any(
                unit.owner == side and not self.story.act_of(unit) for unit in self.story.units
            ):
                self.wanted[self._invent(side)] = need.place or Place.FIELD

    def supply(self) -> None:
        """A trigger that is asked about is given something to choose."""
        story = self.story
        cards = story.asked_about
        for claim in (each for each in story.claims if each.name == "gains" and not each.subject and each.agent):
            assert claim.agent
            if claim.agent.says("each enemy unit(?! here)") and not any(
                unit.owner == other(claim.agent.card.owner) for unit in story.units
            ):
                story.add(
                    Thing(Type.UNIT, invented=True, owner=other(claim.agent.card.owner), might=6, place=Place.FIELD)
                )
        for spell in [
            each for each in story.things if each.type is Type.SPELL and each.face and story.told_played(each)
        ]:
            self._supply_spell(spell)
        cards |= {each for act in story.acts if act.says(PLAYS_A_CARD) for each in act.targets if each.named}
        for card in [thing for thing in story.things if thing in cards and thing.face]:
            assert card.face
            unplayed = [
                each
                for each in card.triggers()
                if not (Kind.PLAY in each.pattern.kinds and each.pattern.about_me and story.act_of(card, Verb.PLAY))
            ]
            for need in needs.targets(unplayed):
                if card.type is Type.BATTLEFIELD and "here" in need.words and not story.units and not story.bare:
                    self._invent(ME, place=card.place)
                if (
                    need.types == {Type.UNIT}
                    and "here" not in need.words
                    and need.place is not Place.TRASH
                    and card.owner
                ):
                    side = (
                        card.owner
                        if need.friendly or need.friendly is None and not needs.hostile(card.face)
                        else other(card.owner)
                    )
                    if (
                        not any(unit.owner == side and unit is not card for unit in story.units)
                        and side not in story.bare
                    ):
                        self.wanted[self._invent(side)] = need.place or Place.BASE
