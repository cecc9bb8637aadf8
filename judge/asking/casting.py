"""Filling in a story: whose each thing is, what each card is aimed at, and how it opens."""

import re

from judge.asking import cues, needs
from judge.asking.needs import Need
from judge.asking.placing import Placing
from judge.asking.story import ME, THEY, Act, Misfit, Picks, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.events import Kind
from judge.engine.objects import Type
from judge.engine.text import Node

BYSTANDER = "who has the bystander"


class Casting:
    def __init__(self, story: Story, picks: Picks) -> None:
        self.story, self.picks = story, picks
        self._tying: set[Thing] = set()
        self._wanted: dict[Thing, Place | None] = {}
        """Where each target has to be for the first card aimed at it."""

    def complete(self) -> None:
        story = self.story
        if story.things and all(thing.invented for thing in story.things) and len(story.acts) == 1:
            raise Unclear("it speaks of nothing in particular")
        self._unplayed()
        story.acts.sort(key=lambda act: act.order)
        if not story.acts and not any(claim.name in ("might", "state", "gains", "applies") for claim in story.claims):
            raise Unclear("nothing happens in it")
        texts = " ".join(cues.text(thing.face) for thing in story.things if thing.face)
        if not story.acts and not story.calm and re.search("Assault|Shield|attack|defend|combat", texts):
            raise Unclear("it doesn't say whether there is a combat")
        for act in story.acts:
            if story.own and any(target.owner == story.own for target in act.targets) and len(story.acts) == 1:
                act.things[0].owner = act.things[0].owner or story.own
            elif story.own and act.targets and not act.things[0].owner and not act.things[0].invented:
                raise Unclear("it is unclear who aims at their own")
        self._asker_first()
        for act in story.acts:
            if act.verb is Verb.BEGIN and not act.things:
                act.player = story.turn or self.picks.one("whose turn starts", (ME, THEY))
        self._sides()
        for act in list(story.acts):
            act.player = act.player or (self.owner(act.things[0]) if act.things else "")
            if act.verb in (Verb.PLAY, Verb.ACTIVATE):
                self._aim(act)
        self._bystanders()
        self._opening()
        Placing(story, self.picks, self._wanted).complete()

    def _invent(self, owner: str, type: Type = Type.UNIT, example: str = "", place: Place | None = None) -> Thing:
        face = needs.examples(example)[0] if example else None
        return self.story.add(Thing(type, face, invented=True, owner=owner, place=place))

    # Who has what

    def _unplayed(self) -> None:
        story = self.story
        for thing in story.things:
            if (
                thing.type is Type.SPELL
                and not story.involved(thing)
                and "facedown" not in thing.states
                and not thing.place
            ):
                raise Unclear("it doesn't say when a spell is played")
            if {"attacking", "defending"} & thing.states and not story.march:
                story.acts.append(Act(Verb.MOVE, [], -100, attack=True, implied=True))
            act = story.act_of(thing, Verb.PLAY)
            for state, option in (("repeated", "Repeat"), ("accelerated", "Accelerate")):
                if state in thing.states and not act:
                    raise Unclear("it doesn't say when that is played")
                if state in thing.states and act:
                    act.options.append(option)
        if sum(thing.type is Type.BATTLEFIELD for thing in story.things) > 1:
            raise Unclear("it speaks of two battlefields")

    def owner(self, thing: Thing, free: bool = False) -> str:
        if not thing.owner and thing.source:
            thing.owner = self.owner(thing.source)
        if not thing.owner and thing not in self._tying:
            self._tying.add(thing)
            ties = [thing.tie] if thing.tie else []
            ties += [
                (each, each.tie[1]) for each in self.story.things if each.tie and each.tie[0] is thing and each.owner
            ]
            if ties and (ties[0][0].owner or ties[0][0] not in self._tying):
                known = self.owner(ties[0][0])
                thing.owner = known if ties[0][1] else other(known)
        if not thing.owner:
            anybody = self.story.sided or any(each.owner for each in self.story.things)
            thing.owner = self.picks.one(f"who has {self.story.name(thing)}", (ME, THEY) if anybody else (ME,), free)
            thing.guessed = anybody
        return thing.owner

    def _asker_first(self) -> None:
        """Where nobody else is said to do or have anything, the first deed is the asker's."""
        story = self.story
        told = [thing for thing in story.things if not thing.invented]
        gainers = {claim.player if claim.name in ("draws", "gets", "makes") else "" for claim in story.claims}
        if len(told) == len(gainers) == 1 and told[0].type is Type.UNIT and not any(act.player for act in story.acts):
            # "Watchful Sentry dies, do I draw?" is asked of one's own.
            told[0].owner = told[0].owner or gainers.pop()
        first = story.acts[0] if story.acts else None
        if not first or not first.things or first.passive or first.things[0].tie or first.things[0].invented:
            return
        said = {story.turn, story.holder, *(each.owner for each in story.things), *(c.player for c in story.claims)}
        mine = (
            any(each.owner for each in first.targets)
            or first.verb is Verb.MOVE
            and (story.holder or any(each.owner for each in story.things))
        )
        if THEY not in said and not mine and not any(act.player for act in story.acts) and len(story.acts) == 1:
            first.things[0].owner = first.things[0].owner or ME

    def _sides(self) -> None:
        """Who makes the move that the story turns on, and so whose the attackers and defenders are."""
        story, march = self.story, self.story.march
        if not march:
            return
        if story.calm:
            raise Unclear("it both has a showdown and has none")
        roles = [(t, "attacking" in t.states) for t in story.things if {"attacking", "defending"} & t.states]
        roles += [(thing, True) for thing in march.things]
        march.attack |= any({"attacking", "defending"} & thing.states for thing in story.things)
        known = [thing.owner if attacks else other(thing.owner) for thing, attacks in roles if thing.owner]
        known += [other(story.holder)] if story.holder and march.attack else []
        march.player = march.player or next(iter(known), story.turn)
        if not march.player and roles:
            march.player = self.owner(roles[0][0]) if roles[0][1] else other(self.owner(roles[0][0]))
        march.player = march.player or self.picks.one("who attacks", (THEY, ME))
        for thing, attacks in roles:
            if thing.owner not in ("", side := march.player if attacks else other(march.player)):
                raise Misfit
            thing.owner = side
            if thing not in march.things:
                thing.place = Place.HERE

    # Targets

    def _aim(self, act: Act) -> None:
        card = act.things[0]
        if not card.face:
            if act.targets:
                raise Unclear("that takes no target")
            return
        abilities = needs.instructions(card.face, act.verb is Verb.PLAY)
        if act.verb is Verb.ACTIVATE and len(abilities) > 1:
            raise Unclear("it doesn't say which ability is used")
        texts: list[Node] = list(abilities)
        if modes := needs.modes(abilities):
            if card.type is Type.UNIT or "Repeat" in act.options:
                raise Unclear("it doesn't say which modes are chosen")
            number = self.picks.one(f"mode of {self.story.name(card)}", range(len(modes)), free=True)
            texts.append(modes[number])
            act.options.append(f"mode {number + 1}")
        wanted = [need for need in needs.targets(texts) if Type.PLAYER not in need.types]
        slots: list[list[Thing | str]] = [[] for _ in wanted]
        repeated = "Repeat" in act.options
        for target in dict.fromkeys(act.targets) if repeated else act.targets:
            self._assign(act, target, wanted, slots)
        self._fodder(act)
        if self.story.bare:
            for player in sorted({ME, THEY} - set(self.story.bare)):
                self._invent(player, place=Place.FIELD)
            return
        if act.untargeted:
            return
        if (
            not wanted
            and not act.targets
            and card.type is Type.SPELL
            and card.named
            and re.search(r"\bunit\b(?! token)", cues.text(card.face))
        ):
            for player in sorted({ME, THEY} - {t.owner for t in self.story.things if t.type is Type.UNIT}):
                if not any(t.type is Type.UNIT and not t.owner for t in self.story.things) and not self.story.march:
                    self._invent(player, place=Place.FIELD)
        for need, slot in zip(wanted, slots, strict=True):
            while len(slot) < (1 if need.optional else need.most):
                if need.optional and act.targets:
                    break
                slot.append(self._filler(act, need, [each for taken in slots for each in taken]))
        act.aimed = [each for slot in slots for each in slot]
        if repeated and act.aimed and len(set(act.targets)) == len(act.targets):
            self._aim_again(act, wanted[0])

    def _fodder(self, act: Act) -> None:
        """A unit to pay a cost with."""
        card, story = act.things[0], self.story
        if not card.face or story.bare or not re.search(r"mandatory [^.]*friendly unit", cues.text(card.face)):
            return
        if not any(t.type is Type.UNIT and t.owner in ("", act.player) and t is not card for t in story.things):
            self._invent(act.player, Type.UNIT, "unit", Place.BASE)

    def _aim_again(self, act: Act, need: Need) -> None:
        first = act.aimed[0]
        if len(act.aimed) > 1 or not isinstance(first, Thing) or first.type is not Type.UNIT:
            raise Unclear("it doesn't say what the repeat is aimed at")
        if self.picks.one("the repeat has its own target", (False, True)):
            again = self._invent(self.owner(first), place=first.place)
            act.again, self._wanted[again] = [again], need.place

    def _assign(self, act: Act, target: Thing, wanted: list[Need], slots: list[list[Thing | str]]) -> None:
        card = act.things[0]
        assert card.face
        if not target.owner and (target.tie or target.source):
            self.owner(target)
        room = [n for n, need in enumerate(wanted) if len(slots[n]) < need.most and Type.BATTLEFIELD not in need.types]
        fitting = [n for n in room if target.type in wanted[n].types and self._side_fits(act, wanted[n], target)]
        if not fitting and not room:
            # It is in the way of an effect that chooses no such thing.
            if (
                any(Type.BATTLEFIELD not in need.types for need in wanted)
                or not (act.implied or act.sweeping)
                and act.asked
                or card.type is not Type.SPELL
            ):
                raise Unclear("that card has no room for such a target")
            target.owner = target.owner or (other(act.player) if needs.hostile(card.face) else self.owner(target))
            self._wanted.setdefault(
                target, Place.FIELD if re.search("battlefield|combat", cues.text(card.face)) else None
            )
            return
        if not fitting and (not act.asked or len(wanted) > 1 or card.guessed):
            raise Misfit
        index = self.picks.one(f"slot of {self.story.name(card)}", fitting or room, free=True)
        need = wanted[index]
        slots[index].append(target)
        if not target.owner and need.friendly is not None:
            target.owner = act.player if need.friendly else other(act.player)
        elif (
            not target.owner
            and needs.hostile(card.face)
            and not any(claim.name in ("draws", "gets") and claim.player == act.player for claim in self.story.claims)
            and (act.asked or not self.story.sided or target.type is Type.SPELL or self._at_their_cost(act))
        ):
            target.owner = other(act.player)
        self.owner(target, free=not act.asked)
        self._wanted.setdefault(target, need.place)
        if "attacking" in need.words and not self.story.march:
            raise Unclear("that card needs a combat")

    def _at_their_cost(self, act: Act) -> bool:
        """To ask what the other player gets out of it is to say that the victim is theirs."""
        return bool(self.story.claims) and all(claim.player == other(act.player) for claim in self.story.claims)

    def _side_fits(self, act: Act, need: Need, thing: Thing) -> bool:
        return need.friendly is None or not thing.owner or need.friendly == (thing.owner == act.player)

    def _filler(self, act: Act, need: Need, taken: list[Thing | str]) -> Thing | str:
        story, card = self.story, act.things[0]
        assert card.face
        if Type.BATTLEFIELD in need.types:
            return Place.HERE.value
        if Type.SPELL in need.types and need.place is not Place.TRASH:
            earlier = story.acts[: story.acts.index(act)]
            act.timing = act.timing or Timing.RESPONSE
            if earlier and earlier[-1].things and earlier[-1].things[0].type is Type.SPELL:
                return earlier[-1].things[0]
            raise Unclear("it doesn't say what is countered")
        if not need.types & {Type.UNIT, Type.GEAR, Type.SPELL}:
            raise Unclear("it doesn't say what that is aimed at")
        later = [
            thing for each in story.acts[story.acts.index(act) :] if each.verb is Verb.PLAY for thing in each.things
        ]
        known = [
            t
            for t in story.things
            if t.type in need.types and t not in (*taken, *later) and self._side_fits(act, need, t)
        ]
        known = (
            [] if need.place is Place.TRASH else [t for t in known if "facedown" not in t.states or story.involved(t)]
        )
        known = [thing for thing in known if not thing.spared and (story.involved(thing) or not self._onlooker(thing))]
        central: list[Thing | None] = [thing for thing in known if story.involved(thing) or thing in self._wanted]
        if card.invented or not card.named:
            central, known = [], []
        thing = self.picks.one(f"target {len(taken)} of {self.story.name(card)}", central or [None, *known], free=True)
        if not thing:
            type = min(need.types, key=[Type.UNIT, Type.GEAR, Type.SPELL, Type.ABILITY].index)
            example = "equipment" if "Equipment" in need.words else type.lower()
            thing = self._invent("", type, example * (type is not Type.UNIT or need.place is Place.TRASH))
            thing.owner = (
                "" if need.friendly is not None else other(act.player) if needs.hostile(card.face) else act.player
            )
        if not thing.owner and need.friendly is not None:
            thing.owner = act.player if need.friendly else other(act.player)
        self._wanted.setdefault(thing, need.place)
        return thing

    def _onlooker(self, thing: Thing) -> bool:
        """It is asked about for what it does to others, or when others do something."""
        patterns = [each.pattern for each in needs.triggers(thing.face)] if thing.face else []
        watches = all(pattern.kinds == {Kind.PLAY} and not pattern.about_me for pattern in patterns)
        return any(
            thing is c.agent or thing is c.subject and c.name == "triggers" and watches for c in self.story.claims
        )

    def _bystanders(self) -> None:
        alone = {act.player for act in self.story.acts if act.things and not act.things[0].invented} <= {ME}
        for thing in self.story.things:
            if (
                alone
                and not self.story.possibility
                and not (thing.owner or thing.tie)
                and thing.type is not Type.BATTLEFIELD
            ):
                thing.owner = self.picks.one(f"{BYSTANDER} {self.story.name(thing)}", (ME, THEY), free=True)
            elif thing.type is not Type.BATTLEFIELD:
                self.owner(thing)

    # How it starts

    def _opening(self) -> None:
        """Some stories need more before their first deed: a reason to act on the other's turn, or a combat."""
        story = self.story
        for act in story.acts:
            card = act.things[0] if act.things else None
            if (
                act.verb is Verb.PLAY
                and card
                and card.face
                and "Hidden" in cues.keywords(card.face)
                and not card.invented
            ):
                responding = act.timing is Timing.RESPONSE or act.player != (story.turn or story.acts[0].player)
                if (
                    responding
                    and "Reaction" not in needs.quick(card.face)
                    and not card.place
                    and "facedown" not in card.states
                ):
                    card.states |= (
                        {"facedown"} if self.picks.one(f"{self.story.name(card)} is facedown", (False, True)) else set()
                    )
            foes = [t for t in act.aimed if isinstance(t, Thing) and t.type is Type.UNIT and t.owner != act.player]
            if (
                card
                and "facedown" in card.states
                and any(not foe.place_said or foe.place is Place.HERE for foe in foes)
                and not story.march
            ):
                if story.acts[0].verb is Verb.BEGIN:
                    raise Misfit
                story.acts.insert(0, Act(Verb.MOVE, [], 0, other(act.player), attack=True, implied=True))
                break
        first = story.acts[0] if story.acts else None
        if first and (first.timing is Timing.RESPONSE or story.turn not in ("", first.player or story.turn)):
            opponent = other(first.player)
            if (
                first.timing is not Timing.RESPONSE
                and not story.calm
                and not story.march
                and self.picks.one("they attack", (False, True))
            ):
                story.acts.insert(0, Act(Verb.MOVE, [], 0, opponent, attack=True, implied=True))
                first.timing = Timing.DURING
            else:
                spell = self._invent(opponent, Type.SPELL, "slow spell")
                story.acts.insert(0, Act(Verb.PLAY, [spell], 0, opponent, implied=True))
                first.timing = Timing.RESPONSE
