"""Filling in a story: who holds its battlefields, and where everything stands."""

from judge.asking import needs
from judge.asking.picks import Need, Picks
from judge.asking.story import BATTLEFIELDS, OFF_BOARD, Act, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type

_PLACED = r"\bhere\b|battlefield|combat|showdown|attack|defend"


class Placing:
    def __init__(self, story: Story, picks: Picks, wanted: dict[Thing, Place | None]) -> None:
        self.story, self.picks, self._wanted = story, picks, wanted

    def complete(self) -> None:
        story = self.story
        self._entries()
        self._holder()
        for act in story.acts:
            for mover in act.things if act.verb is Verb.MOVE else ():
                self._start_of(mover, act)
        for thing in story.things:
            if thing.beside:
                thing.place = thing.beside.place = thing.place or thing.beside.place or Place.FIELD
                thing.owner = thing.owner or thing.beside.owner
        fixed = sorted(story.things, key=lambda thing: (thing.place not in BATTLEFIELDS, thing not in self._wanted))
        lying = [thing for thing in fixed if "facedown" in thing.states and not story.act_of(thing, Verb.HIDE)]
        for thing in (each for each in fixed if each not in lying and not each.born and each.place not in OFF_BOARD):
            first = next((act for act in story.acts if thing in (*act.things, *act.targets, *act.aimed)), None)
            if first and thing in first.things and first.verb in (Verb.PLAY, Verb.HIDE):
                thing.place = Place.TRASH if "Flow" in first.options else Place.HAND
            elif thing.type is Type.UNIT or self._wanted.get(thing) is Place.TRASH:
                self._stand(thing)
            elif thing.type is Type.GEAR and thing.place and not thing.wearer and thing.place is not Place.BASE:
                thing.place = Place.HERE if thing.place is Place.FIELD else thing.place
        for thing in lying:
            self._lie(thing)
        for place, player in story.holders.items():
            if player in story.bare and not self._units(player, place):
                raise Misfit
            if player and not self._units(player, place):
                story.invent(player, place)
        self._movers()
        self._company()

    def _entries(self) -> None:
        """A unit is played where the story needs it."""
        story = self.story
        for act in story.acts:
            unit = act.card if act.verb is Verb.PLAY and not act.to else None
            if unit and unit.type is Type.UNIT and "facedown" not in unit.states and not story.act_of(unit, Verb.MOVE):
                fights = unit.fights or act.timing is Timing.DURING and unit.speeds
                during = story.march in story.acts[: story.acts.index(act)] and act.timing is not Timing.LATER
                fights = fights or during and bool(unit.speeds) and not act.asked and not self.picks.either(Need.FIT)
                awaited = any(unit in each.aimed for each in story.acts[story.acts.index(act) :])
                local = (
                    unit.named
                    and story.claims
                    and unit.says("when this is played[^.]*(if this is at a battlefield|friendly unit here)")
                    and not story.march
                )
                if (
                    fights
                    or local
                    and self.picks.either(Need.HOPE if story.possibility else Need.AGREE)
                    or story.scene
                    and unit.says(r"\bhere\b")
                    or self._wanted.get(unit) is Place.FIELD
                    and awaited
                    and not story.march
                ):
                    act.to = Place.HERE

    def _holder(self) -> None:
        story, march = self.story, self.story.march
        for hold in (act for act in story.acts if act.verb is Verb.HOLD):
            story.held_by(hold.player)
            for thing in hold.things:
                if thing.place not in (None, Place.HERE, Place.FIELD):
                    raise Misfit
                thing.place = Place.HERE
        arrival = march or next((act for act in story.acts if act.to is Place.HERE or act.verb is Verb.HIDE), None)
        if story.holder is not None or not arrival:
            return
        by_effect = (
            arrival.card
            and (arrival.card.type is Type.SPELL or arrival.verb is Verb.ACTIVATE)
            and arrival.verb is not Verb.HIDE
        )
        movers = [each for each in arrival.aimed if isinstance(each, Thing)] if by_effect else []
        side = movers[0].owner if movers else arrival.player
        there = [t.owner for t in story.units if t.place is Place.HERE and t not in arrival.things + movers]
        there += [
            t.owner
            for t in story.units
            if t.place is Place.HERE
            and story.acts.index(arrival)
            and story.act_of(t) is not arrival
            and t in arrival.things
        ]
        hidden = any("facedown" in t.states and t.owner != side and t.place is not Place.AWAY for t in story.things)
        if not march and not arrival.attack and other(side) not in there and any(t.place is Place.HERE for t in movers):
            story.held_by(side)
        elif arrival.attack or other(side) in there or march and hidden:
            story.held_by(other(side))
        elif (
            there
            and (not march or story.acts.index(march))
            or arrival.verb is Verb.HIDE
            or arrival.verb is Verb.PLAY
            and not movers
            and not arrival.asked
        ):
            story.held_by(side)
        elif any(given.name == "conquers" for given in story.givens) and len(story.units) < 2:
            story.held_by(self.picks.one(("", other(side)), self._whether_fought()))
        else:
            contested = arrival.implied or any(act.timing is Timing.DURING for act in story.acts)
            contested |= arrival is march and len({act.player for act in story.acts}) > 1
            options = (other(side), "") if contested else ("", other(side), side)
            story.held_by(self.picks.one(options, Need.HOPE if story.hopeful and story.claims else Need.AGREE))

    def _whether_fought(self) -> Need:
        """How to settle whether a conquest that is told took a combat."""
        story = self.story
        if story.says("excess|Mighty") and not story.general:
            return Need.AGREE
        return Need.HOPE if story.hopeful or story.says("attack|combat") else Need.FIT

    def _movers(self) -> None:
        story = self.story
        for n, act in enumerate(story.acts):
            if act.verb is not Verb.MOVE or act.things:
                continue
            earlier = [
                each
                for a in story.acts[:n]
                if a.verb in (Verb.MOVE, Verb.HOLD) and a.player == act.player
                for each in a.things
            ]
            if act.to is Place.BASE:
                act.things = self._units(act.player, Place.HERE) if not earlier else earlier[:1]
            elif act.player not in story.bare:
                act.things = [story.invent(act.player, Place.BASE)]
            if not act.things:
                raise Unclear("it doesn't say what moves")

    def _company(self) -> None:
        """ "My guys" are at least two."""
        story = self.story
        for unit in [each for each in story.units if "company" in each.states and each.place not in OFF_BOARD]:
            if not unit.born and story.says(r"alone|count of"):
                friend = story.invent(unit.owner, unit.place)
                for act in story.acts:
                    act.things += [friend] * (act.verb is Verb.MOVE and unit in act.things)

    def _units(self, player: str, place: Place) -> list[Thing]:
        return [t for t in self.story.units if t.owner == player and t.place is place and "facedown" not in t.states]

    def _start_of(self, mover: Thing, act: Act) -> None:
        earlier = self.story.acts[: self.story.acts.index(act)]
        if self.story.act_of(mover) is not act or any(mover in a.aimed and (a.to or a.can("moved")) for a in earlier):
            return
        if act.to is Place.BASE:
            mover.place = mover.place or Place.FIELD
        elif mover.place is Place.FIELD:
            mover.place = Place.AWAY if act.to is not Place.AWAY else Place.HERE
        elif mover.place is (act.to or Place.HERE):
            if any(a.can("goes") for a in earlier):
                return
            raise Unclear("it is unclear where that goes")
        else:
            mover.place = mover.place or (Place.AWAY if self._needed_out(mover, earlier) else Place.BASE)

    def _needed_out(self, unit: Thing, earlier: list[Act]) -> bool:
        if any(
            unit in act.aimed
            and act.card
            and act.card.face
            and any(n.place is Place.FIELD for n in needs.slots(act.card.face, True))
            for act in earlier
        ):
            raise Unclear("it is unclear where that moves from")
        return False

    def _stand(self, unit: Thing) -> None:
        story, march = self.story, self.story.march
        first = next((act for act in story.acts if unit in act.aimed), None)
        arriving = first.to if first and first.to in BATTLEFIELDS and first.things[0].type is not Type.UNIT else None
        arriving = (
            arriving
            if first and first.card and first.card.face and (len(first.aimed) == 1 or first.aimed[-1] is unit)
            else None
        )
        if story.aside and not unit.invented and unit.place in (None, Place.FIELD):
            unit.place = Place.AWAY
        if not unit.place:
            options, need = self._places(unit, bool(arriving))
            unit.place = self.picks.one(options, need)
        if unit.place is Place.FIELD:
            joins = (
                march
                and march.player == unit.owner
                and not (first and story.acts.index(first) < story.acts.index(march))
            )
            welcome = story.holder in (None, unit.owner) or joins
            if story.scene and not (welcome or unit.place_said or unit.invented or arriving):
                raise Misfit
            unit.place = Place.HERE if welcome and arriving is not Place.HERE else Place.AWAY
        if unit.place is Place.HERE and march and march.player == unit.owner != story.holder:
            unit.place = Place.BASE
            march.things += [unit] * (unit not in march.things)
        elif unit.place in BATTLEFIELDS:
            if story.holders.get(unit.place, unit.owner) != unit.owner and not unit.place_said:
                raise Misfit if unit.guessed else Unclear("it doesn't say how they come to share a battlefield")
            story.held_by(unit.owner, unit.place)
        if story.bare.get(unit.owner, Place.BASE) in (None, Place.FIELD if unit.place in BATTLEFIELDS else None):
            raise Misfit

    def _places(self, unit: Thing, arriving: bool) -> tuple[list[Place], Need]:
        story, march = self.story, self.story.march
        need = Need.HOPE if story.hopeful else Need.AGREE
        placed = bool(unit.says(_PLACED))
        if wanted := self._wanted.get(unit):
            return [wanted], need
        if arriving:
            return [Place.BASE] if story.holder == "" or march else [Place.BASE, Place.FIELD], need
        victim = any(unit is c.subject and c.name not in ("triggers", "works") for c in (*story.claims, *story.givens))
        if unit not in self._wanted and not victim:
            if unit.says(r"\bin combat|in a showdown") and not march and not story.calm:
                raise Unclear("it doesn't say whether there is a combat")
            lone = "lone" in unit.states or march and not unit.face and unit.owner == story.holder
            return [Place.FIELD if placed or lone else Place.BASE], need
        if march and (
            unit.owner == march.player
            and not march.things
            or unit.owner == story.holder
            and not self._units(unit.owner, Place.HERE)
        ):
            return [Place.HERE], need
        if any(act.says("each [^.]*unit at a battlefield") for act in story.acts):
            return [Place.FIELD], need
        scene = any(thing.type is Type.BATTLEFIELD or "facedown" in thing.states for thing in story.things)
        if scene or story.scene or "lone" in unit.states or unit.says("at a battlefield"):
            return [Place.FIELD], need
        if (
            not any(t.says(_PLACED + "|base|move|recall|location") for t in story.things)
            and not story.showdown
            and not any(c.name in ("controls", "at", "goes") for c in story.claims)
        ):
            return [Place.FIELD], need
        mover = next((act for act in story.acts if unit in act.aimed and act.says("to its base")), None)
        return [Place.FIELD] if mover else [Place.FIELD, Place.BASE], need

    def _lie(self, card: Thing) -> None:
        """A facedown card needs a battlefield that its owner controls."""
        story = self.story
        if card.place in (Place.BASE, *OFF_BOARD):
            raise Unclear("nothing lies facedown there")
        here = card.place is not Place.AWAY and story.holder in (None, card.owner)
        if not here and card.place is Place.HERE:
            raise Misfit
        if (
            not here
            and card.place is not Place.AWAY
            and any(
                isinstance(t, Thing) and t.type is Type.UNIT for a in story.acts if card in a.things for t in a.aimed
            )
            and not any(a.asked for a in story.acts)
        ):
            raise Misfit
        card.place = Place.HERE if here else Place.AWAY
        story.held_by(card.owner, card.place)
