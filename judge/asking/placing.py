"""Filling in a story: who holds its battlefield, and where everything stands."""

import re

from judge.asking import cues
from judge.asking.story import Act, Misfit, Picks, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type


class Placing:
    def __init__(self, story: Story, picks: Picks, wanted: dict[Thing, Place | None]) -> None:
        self.story, self.picks, self._wanted = story, picks, wanted

    def _holder(self) -> None:
        story, march = self.story, self.story.march
        arrival = march or next((act for act in story.acts if act.to is Place.HERE), None)
        hold = next((act for act in story.acts if act.verb is Verb.HOLD), None)
        if hold:
            story.held_by(hold.player)
            for thing in hold.things:
                thing.place = Place.HERE
        if story.holder is not None or not arrival:
            return
        movers = (
            [each for each in arrival.aimed if isinstance(each, Thing)]
            if arrival.things and arrival.things[0].type is not Type.UNIT
            else []
        )
        side = movers[0].owner if movers else arrival.player
        there = [
            t.owner for t in story.things if t.place is Place.HERE and t.type is Type.UNIT and t not in arrival.things
        ]
        hidden = any("facedown" in t.states and t.owner != side and not t.place_said for t in story.things)
        if arrival.attack or other(side) in there or march and hidden:
            story.holder = other(side)
        elif (
            there
            and not march
            or arrival.verb in (Verb.HIDE, Verb.PLAY)
            and not movers
            and not arrival.asked
            or arrival.verb is Verb.HIDE
        ):
            story.holder = side
        else:
            contested = (
                arrival.implied
                or any(act.timing is Timing.DURING for act in story.acts)
                or arrival is march
                and len({a.player for a in story.acts}) > 1
            )
            story.holder = self.picks.one("who is there", (other(side), "") if contested else ("", other(side), side))

    def complete(self) -> None:
        story, march = self.story, self.story.march
        for act in story.acts:
            unit = act.things[0] if act.verb is Verb.PLAY and not act.to and not story.march else None
            if unit and unit.type is Type.UNIT and self._wanted.get(unit) is Place.FIELD and not unit.states:
                # It has to be played where the card aimed at it can reach.
                act.to = Place.HERE
        self._holder()
        for act in story.acts:
            if act.verb is Verb.MOVE:
                for mover in act.things:
                    self._start_of(mover, act)
        for thing in story.things:
            if thing.beside:
                thing.place = thing.beside.place = Place.FIELD
        fixed = sorted(story.things, key=lambda thing: (thing.place is not Place.HERE, thing not in self._wanted))
        for thing in fixed:
            if "facedown" in thing.states and not story.act_of(thing, Verb.HIDE):
                continue
            if story.act_of(thing, Verb.PLAY, Verb.HIDE):
                thing.place = thing.place or (
                    Place.TRASH if any("Flow" in a.options and thing in a.things for a in story.acts) else Place.HAND
                )
            elif thing.type is Type.UNIT or self._wanted.get(thing) is Place.TRASH:
                self._stand(thing)
        for thing in fixed:
            if "facedown" in thing.states and not story.act_of(thing, Verb.HIDE):
                self._lie(thing)
        if story.holder and not self._units(story.holder, Place.HERE):
            self.story.invent(story.holder, place=Place.HERE)
        for act in story.acts:
            if act.verb is Verb.MOVE and not act.things:
                if act.to is Place.BASE or act is not march:
                    raise Unclear("it doesn't say what moves")
                act.things.append(self.story.invent(act.player, place=Place.BASE))

    def _units(self, player: str, place: Place) -> list[Thing]:
        units = [t for t in self.story.things if t.type is Type.UNIT and t.owner == player]
        return [t for t in units if t.place is place and "facedown" not in t.states]

    def _start_of(self, mover: Thing, act: Act) -> None:
        if self.story.act_of(mover) is not act or any(
            mover in a.aimed for a in self.story.acts if a.to and a.order < act.order
        ):
            return
        if act.to is Place.BASE:
            mover.place = mover.place or Place.FIELD
        elif mover.place is Place.FIELD:
            mover.place = Place.AWAY
        elif mover.place is Place.HERE:
            raise Unclear("it is unclear where that goes")
        else:
            mover.place = mover.place or Place.BASE

    def _stand(self, unit: Thing) -> None:
        story, march = self.story, self.story.march
        first = next((act for act in story.acts if unit in act.aimed), None)
        arriving = bool(first and first.to is Place.HERE and first.things[0].type is not Type.UNIT)
        if not unit.place:
            unit.place = self.picks.one(
                f"where {self.story.name(unit)} is", self._places(unit, arriving), free=unit in self._wanted
            )
        if unit.place is Place.FIELD:
            welcome = story.holder in (None, unit.owner) or march and march.player == unit.owner
            unit.place = Place.HERE if welcome and not arriving else Place.AWAY
        if unit.place is Place.HERE and march and march.player == unit.owner != story.holder:
            unit.place = Place.BASE
            march.things.append(unit)
        elif unit.place is Place.HERE:
            if story.holder not in (None, unit.owner) and not unit.place_said:
                raise Unclear("it doesn't say how they come to share a battlefield")
            story.held_by(unit.owner)
        elif unit.place is Place.AWAY and self._units(other(unit.owner), Place.AWAY):
            raise Misfit

    def _places(self, unit: Thing, arriving: bool) -> list[Place]:
        story, march = self.story, self.story.march
        text = cues.text(unit.face) if unit.face else ""
        scene = any(thing.type is Type.BATTLEFIELD or "facedown" in thing.states for thing in story.things)
        if self._wanted.get(unit):
            return [place for place in (self._wanted[unit],) if place]
        if arriving:
            return [Place.BASE] if story.holder == "" or march else [Place.BASE, Place.FIELD]
        if unit not in self._wanted and not any(
            unit is claim.subject and claim.name != "triggers" for claim in story.claims
        ):
            if re.search(r"\bin combat|in a showdown", text) and not march:
                raise Unclear("it doesn't say whether there is a combat")
            return (
                [Place.FIELD]
                if re.search(r"\bhere\b|battlefield|combat|showdown|attack|defend", text)
                else [Place.BASE]
            )
        if march and (
            unit.owner == march.player
            and not march.things
            or unit.owner == story.holder
            and not self._units(unit.owner, Place.HERE)
        ):
            return [Place.HERE]
        if scene or "lone" in unit.states or re.search(r"at a battlefield", text):
            return [Place.FIELD]
        return [Place.FIELD, Place.BASE]

    def _lie(self, card: Thing) -> None:
        """A facedown card needs a battlefield that its owner controls."""
        story = self.story
        if card.place in (Place.BASE, Place.HAND, Place.TRASH):
            raise Unclear("nothing lies facedown there")
        here = card.place is not Place.AWAY and story.holder in (None, card.owner)
        card.place = Place.HERE if here else Place.AWAY
        if here:
            story.held_by(card.owner)
        elif self._units(other(card.owner), Place.AWAY):
            raise Misfit
        elif not self._units(card.owner, Place.AWAY):
            self.story.invent(card.owner, place=Place.AWAY)
