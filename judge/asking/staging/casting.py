"""Filling in a story: whose each thing is, and how it opens."""

import re
from itertools import pairwise

from judge.asking import cues, needs
from judge.asking.doings import OPPOSES
from judge.asking.picks import Need, Picks
from judge.asking.staging.aiming import Aiming
from judge.asking.staging.placing import Placing
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type

_STANDING = {"might", "state", "gains", "applies", "has", "counts itself"}
"""Claims that can be asked of a board where nothing happens."""
_OWN_DEED = r"\bthis (holds|conquers|attacks|moves)"
_SET_OFF = {"triggers", "works", "readied", "draws", "makes", "buffed", "chosen"}
"""Claims that don't turn on Might."""
_GAINS = {"draws", "makes", "channels", "gains xp", "scores", "works", "triggers", "legion"}


class Casting:
    def __init__(self, story: Story, picks: Picks) -> None:
        self.story, self.picks = story, picks
        self._tying: set[Thing] = set()
        self.aiming = Aiming(story, picks, self.owner)

    def complete(self) -> None:
        story = self.story
        if story.things and all(thing.invented for thing in story.things) and len(story.acts) == 1 and not story.turn:
            raise Unclear("it speaks of nothing in particular")
        if story.peace and story.showdown:
            story.held_by(story.holder or "")
            story.givens.append(Claim("combat", wanted=False))
        story.calm |= story.peace and not story.showdown
        self._unplayed()
        self._repeats()
        self._legions()
        self._scorers()
        self._worn()
        if not story.acts:
            if not story.claims or not all(claim.name in _STANDING for claim in story.claims):
                raise Unclear("nothing happens in it")
            if not story.calm and any(
                t.says("Assault|Shield|attack|defend|combat") or t.keywords for t in story.things
            ):
                raise Unclear("it doesn't say whether there is a combat")
        self._idle_cards()
        if story.passed and [act.player for act in story.acts[1:2]] != [THEY]:
            raise Unclear("that pass may end the showdown")
        self._natural_owners()
        self._sides()
        for act in list(story.acts):
            if act.verb is Verb.BEGIN and not act.things:
                act.player = act.player or story.turn or self.picks.one((ME, THEY))
            act.player = act.player or (self.owner(act.things[0]) if act.things else "")
            if act.uses:
                self.aiming.aim(act)
            elif act.verb is not Verb.END_TURN:
                act.player = act.player or ME
        self._bystanders()
        self._wearers()
        self.aiming.supply()
        if any(
            each.type is Type.GEAR and each.owner in story.gearless and not story.act_of(each) for each in story.things
        ):
            raise Misfit
        self._opening()
        Placing(story, self.picks, self.aiming.wanted).complete()

    def _unplayed(self) -> None:
        story = self.story
        for thing in story.things:
            idle = not story.involved(thing) and "facedown" not in thing.states and not thing.place
            threat = (
                thing.place is Place.HAND
                and thing.owner == THEY
                and thing.speeds
                and not story.involved(thing)
                and not story.says("hand")
            )
            if thing.type is Type.SPELL and (idle or threat):
                raise Unclear("it doesn't say when a spell is played")
            if thing.fights and not story.march:
                quick = [n for n, act in enumerate(story.acts) if act.card and act.speeds]
                late = quick[0] if quick and quick[-1] - quick[0] == len(story.acts) - 1 - quick[0] else len(story.acts)
                story.acts.insert(
                    min([late, *(n for n, a in enumerate(story.acts) if a.asked)]),
                    Act(Verb.MOVE, [], attack=True, implied=True),
                )
            act = story.act_of(thing, Verb.PLAY)
            if "flipped" in thing.states and not act:
                raise Unclear("it doesn't say when that is played")
            if (
                thing.type is Type.BATTLEFIELD
                and thing.face
                and needs.starts_turn(thing.face)
                and thing.can("damaged")
                and all(each.verb not in (Verb.BEGIN, Verb.HOLD) for each in story.acts)
            ):
                raise Unclear("it doesn't say what happened as the turn began")
            keywords = cues.keywords(thing.face) if thing.face and not thing.invented else ()
            if "Flow" in keywords and act and thing.place is Place.TRASH:
                act.options.append("Flow")
            if "Flow" in keywords and not thing.named and act and "Flow" not in act.options:
                raise Unclear("it doesn't say whether that is played with Flow")
            if "Deploy" in keywords and not act and not thing.place and not thing.born:
                raise Unclear("it doesn't say where that gear is")
            if (
                thing.invented
                and thing.says("buff.*extra Might")
                and any(claim.name not in _SET_OFF for claim in story.claims)
            ):
                raise Unclear("it doesn't say what buffs it")
            for state, option in (("repeated", "Repeat"), ("accelerated", "Accelerate")):
                if state in thing.states and not act:
                    raise Unclear("it doesn't say when that is played")
                if state in thing.states and act:
                    act.options.append(option)

    def _repeats(self) -> None:
        """In "do I draw again?" of a unit that is replayed, the first time came before the story."""
        story = self.story
        veterans = [
            each
            for each in story.things
            if each.named
            and each.type is not Type.SPELL
            and not story.act_of(each, Verb.PLAY)
            and any(trigger.pattern.about_me for trigger in each.triggers("play"))
        ]
        for claim in story.claims:
            cards = [each.card for each in (claim.subject, claim.agent) if each]
            if (
                claim.times
                and any(each in cards or each.can(claim.name) and not claim.agent for each in veterans)
                and not story.says("more time")
            ):
                claim.times = 0

    def _legions(self) -> None:
        """A unit whose Legion is asked about is played after all that is told."""
        story = self.story
        for card in dict.fromkeys(each.card for claim in story.claims for each in (claim.subject, claim.agent) if each):
            if (
                card.type is Type.UNIT
                and card.says("played another card")
                and card.triggers("play")
                and not story.involved(card)
            ):
                if card.place_said and all(claim.name == "gains" for claim in story.claims):
                    continue
                if not story.acts or card.place or card.states - {"exhausted"}:
                    raise Unclear("it doesn't say when that is played")
                story.acts.append(Act(Verb.PLAY, [card], timing=Timing.LATER, implied=True))
                story.first_card = True

    def _scorers(self) -> None:
        """A unit whose own trigger is asked about may be the one that holds, conquers or attacks."""
        story = self.story
        for act in (
            each
            for each in story.acts
            if each.verb in (Verb.HOLD, Verb.MOVE) and not each.things and each.to is not Place.BASE
        ):
            cards = [each.card for claim in story.claims for each in (claim.subject, claim.agent) if each]
            units = [
                u
                for u in dict.fromkeys(cards)
                if u.type is Type.UNIT
                and not (story.involved(u) or u.fights or u.place or u.born)
                and u.owner in ("", act.player or u.owner)
            ]
            units = [u for u in units if any(re.search(_OWN_DEED, each.pattern.words()) for each in u.triggers())]
            if len(units) == 1 and (not units[0].named or story.general or self.picks.either()):
                act.things, units[0].owner = units, units[0].owner or act.player

    def _worn(self) -> None:
        """Equipment that is asked about is on the one unit that is spoken of."""
        story = self.story
        units = [unit for unit in story.units if not unit.invented]
        for gear in (claim.subject for claim in story.claims if claim.subject and claim.subject.type is Type.GEAR):
            loose = gear.wearer or gear.place or story.involved(gear) or "loose" in gear.states
            if gear.is_equipment and not loose and len(units) == 1:
                if gear.owner and units[0].owner not in ("", gear.owner):
                    raise Unclear("it is unclear who wears that")
                gear.wearer, gear.tie, units[0].owner = units[0], (units[0], True), units[0].owner or gear.owner

    def _idle_cards(self) -> None:
        """A card that does nothing unless it is played or used can't be what the asker means by just being there."""
        story = self.story
        agents = {each.card for claim in story.claims for each in (claim.agent, claim.despite) if each}
        subjects = {claim.subject.card for claim in (*story.claims, *story.givens) if claim.subject}
        for thing in story.things:
            used = story.involved(thing) or thing.fights or thing.wearer or thing.born or thing.type is Type.BATTLEFIELD
            placed = thing.place or thing.states or thing in subjects
            if (
                thing.named
                and thing.face
                and not used
                and (thing in agents or not placed)
                and needs.dormant(thing.face)
            ):
                raise Unclear(f"it doesn't say that {thing.face.name} is played or used")

    def owner(self, thing: Thing, need: Need = Need.AGREE) -> str:
        thing = thing.card
        if not thing.owner and thing not in self._tying:
            self._tying.add(thing)
            ties = [thing.tie] if thing.tie else []
            ties += [
                (each, each.tie[1])
                for each in self.story.things
                if each.tie and each.tie[0].card is thing and each.owner
            ]
            ties.sort(key=lambda tie: not tie[0].card.owner)
            if ties and (ties[0][0].card.owner or ties[0][0].card not in self._tying):
                known = self.owner(ties[0][0])
                thing.owner = known if ties[0][1] else other(known)
        if not thing.owner:
            anybody = self.story.sided or any(each.owner for each in self.story.things)
            thing.owner = self.picks.one((ME, THEY) if anybody else (ME,), need)
            thing.guessed = anybody
        return thing.owner

    def _natural_owners(self) -> None:
        """Who plays a card, where that isn't said but the rest of the story shows it."""
        story = self.story
        told = [thing for thing in story.things if not thing.invented]
        gainers = {claim.player if claim.name in _GAINS else "" for claim in story.claims}
        # "Watchful Sentry dies, do I draw?" is asked of one's own.
        for thing in told if len(gainers := gainers - {""}) == 1 else ():
            attacked = any(
                thing in act.targets
                and act.player in gainers
                and act.card
                and act.card.face
                and needs.hostile(act.card.face)
                for act in story.acts
            )
            gives = (
                thing.face
                and thing.type is not Type.SPELL
                and any(thing.can(c.name) or c.subject and c.subject.card is thing for c in story.claims)
            )
            if (
                gives
                and thing.face
                and (not thing.tie or thing.tie[0].tie == (thing, True))
                and not attacked
                and not thing.says("opponent|that player|controller")
            ):
                thing.owner = thing.owner or next(iter(gainers)) * (thing.type is not Type.BATTLEFIELD)
        first = next((act.card for act in story.acts if act.card and not act.card.invented), None)
        for claim in story.claims if story.relative else ():
            if claim.agent and claim.agent.card.type is not Type.BATTLEFIELD and not claim.agent.card.tie:
                claim.agent.card.owner = claim.agent.card.owner or ME
        if first and not story.sided and not any(thing.owner for thing in story.things):
            first.owner = ME
        for n, act in enumerate(story.acts):
            card = act.card
            if (
                not card
                or card.owner
                or act.player
                or card.invented
                and card.tie
                or act.verb is Verb.MOVE
                and len(story.acts) > 1
            ):
                continue
            if card.tie and card.tie[0].card.owner:
                continue
            victims = [each.card.owner for each in act.targets if each.card.owner]
            after = story.acts[n + 1 : n + 2]
            answered = after and after[0].player and after[0].card and "Reaction" in after[0].card.speeds
            if "own" in {state for each in act.targets for state in each.states} and victims:
                card.owner = victims[0]
            elif story.relative or victims == [THEY] and (act.asked or story.general):
                card.owner = ME
            elif victims and card.face and act.verb is not Verb.MOVE:
                wanted = {need.friendly for need in act.slots} - {None} or (
                    {True} if card.says("mandatory [^.]*friendly unit") else set()
                )
                friendly = wanted.pop() if len(wanted) == 1 else victims[0] == ME and not needs.hostile(card.face)
                card.owner = self.picks.one((victims[0], other(victims[0]))[:: 1 if friendly else -1], Need.FIT)
            elif answered and card.type is Type.SPELL:
                card.owner = self.picks.one((other(after[0].player), after[0].player), Need.FIT)
            elif not n and not card.tie and not any(each.player for each in story.acts):
                said = {
                    story.turn,
                    story.holder,
                    *(each.owner for each in story.things),
                    *(c.player for c in story.claims),
                }
                mine = act.verb is Verb.MOVE and (story.holder or any(each.owner for each in story.things))
                if THEY not in said and not mine or story.holder == THEY and act.to:
                    card.owner = ME
            card.guessed = bool(card.owner)

    def _sides(self) -> None:
        """Who makes the move that the story turns on, and so whose the attackers and defenders are."""
        story, march = self.story, self.story.march
        if not march:
            return
        if story.calm:
            raise Unclear("it both has a showdown and has none")
        roles = [(t, "attacking" in t.states) for t in story.things if t.fights]
        march.attack |= bool(roles)
        roles += [(thing, True) for thing in march.things]
        for thing in (each for each in story.things if "fighting" in each.states and each.tie):
            assert thing.tie
            roles += [(thing, not attacks) for foe, attacks in list(roles) if foe is thing.tie[0]][:1]
        for thing, _ in roles:
            if thing.tie and thing.tie[0].card.owner:
                self.owner(thing)
        known = [thing.owner if attacks else other(thing.owner) for thing, attacks in roles if thing.owner]
        known += [other(story.holder)] if story.holder and (march.attack or march.implied) else []
        march.player = march.player or next(iter(known), story.turn)
        if not march.player and roles:
            march.player = self.owner(roles[0][0]) if roles[0][1] else other(self.owner(roles[0][0]))
        march.player = march.player or self.picks.one((THEY, ME))
        for thing, attacks in roles:
            if thing.owner not in ("", side := march.player if attacks else other(march.player)):
                raise Misfit
            thing.owner = side
            if thing not in march.things and not any(
                thing in act.things and act.verb is Verb.PLAY for act in story.acts
            ):
                if thing.place not in (None, Place.FIELD, Place.HERE):
                    raise Misfit
                thing.place = Place.HERE

    def _bystanders(self) -> None:
        """A card that is only asked about is taken to be on the side where it would work, if only the asker acts."""
        story = self.story
        actors = {act.player for act in story.acts if act.card and not act.card.invented}
        for thing in story.things:
            if thing.type is Type.BATTLEFIELD or thing.owner:
                continue
            claims = [c for c in story.claims if thing in (c.subject and c.subject.card, c.agent and c.agent.card)]
            first = next((act for act in story.acts if act.card and not act.card.invented), None)
            helped = thing.face and not thing.says(OPPOSES) and claims and not thing.tie
            own = [each.owner for each in story.things if "own" in each.states and each.owner]
            if own and thing.named and not thing.tie and not story.involved(thing) and story.general:
                thing.owner = own[0]
            elif (
                thing.place is Place.HERE
                and not story.march
                and thing.says(r"enemy[^.]*\bhere")
                and len(story.units) > 1
            ):
                raise Unclear("it doesn't say how they come to share a battlefield")
            elif (
                not claims
                and not thing.tie
                and thing.named
                and not story.involved(thing)
                and (side := self._focus(thing))
            ):
                thing.owner = side
            elif helped and first and (story.still or not story.general and len(actors) == 1 and first.player == ME):
                thing.owner = first.player
            elif helped and story.general and actors == {THEY}:
                thing.owner = ME
            elif claims and not thing.tie and story.sided and thing.says(OPPOSES):
                victims = [c.subject.card.owner for c in claims if c.subject and c.subject.card.owner]
                thing.owner = other(victims[0]) if victims else self.owner(thing)
            hopeful = (
                actors <= {ME} and all(claim.wanted for claim in story.claims) and claims and not story.possibility
            )
            watching = all(
                claim.name in ("triggers", "works", "applies") or thing is not claim.subject for claim in claims
            )
            self.owner(thing, Need.HOPE if hopeful and (watching or story.general) else Need.AGREE)

    def _wearers(self) -> None:
        """Equipment that is asked about is worn, unless it is said not to be."""
        story = self.story
        for gear in story.things:
            if (
                gear.named
                and gear.face
                and gear.face.effect_text
                and not (gear.wearer or story.involved(gear) or gear.place or "loose" in gear.states)
            ):
                aimed = [unit for unit in story.units if any(unit in act.aimed for act in story.acts)]
                own = [unit for unit in aimed if unit.owner == gear.owner] or [
                    unit for unit in story.units if unit.owner == gear.owner
                ]
                if len(own) > 1 or not own and not gear.says("Bonus Damage|friendly|you "):
                    raise Unclear("it is unclear who wears that")
                gear.wearer = own[0] if own else story.invent(gear.owner, Place.BASE)

    def _focus(self, card: Thing) -> str:
        """A card that is only said to be out is on the side where it bears on the question."""
        story = self.story
        asked = [act for act in story.acts if act.asked]
        about = [c.subject.card for c in story.claims if c.subject] + [
            each.card for act in asked for each in act.targets
        ]
        players = [c.player for c in story.claims if c.player] + [act.player for act in asked]
        if card.says("an opponent") and not card.says("friendly|you control|by you"):
            return next(
                (
                    other(player)
                    for player in (*(act.player for act in story.acts if not act.implied or act.uses), *players)
                    if player
                ),
                "",
            )
        if card.says("enemy") and not card.says("friendly|you control|by an opponent"):
            return next((other(each.owner) for each in about if each.owner), "")
        if card.says("friendly|you control|by you|instead") and not card.says(OPPOSES):
            side = next(
                (
                    side
                    for side in (
                        *(each.owner for each in about),
                        *players,
                        *(each.subject.card.owner for each in story.givens if each.subject),
                    )
                    if side
                ),
                "",
            )
            user = next((act.player for act in story.acts if act.uses and act.card and not act.card.invented), side)
            if user != side and card.says("Bonus Damage|spell|by you"):
                # It bears on what its player does, rather than on what is done to them.
                return user * (user == ME and not card.says("friendly unit|unit you control|instead"))
            return side * (side == ME or all(unit.owner != ME for unit in story.units))
        return ""

    def _opening(self) -> None:
        """Some stories need more before their first deed: a reason to act on the other's turn, or a combat."""
        story = self.story
        for n, act in enumerate(story.acts):
            card = act.card
            if (
                act.verb is Verb.PLAY
                and card
                and card.face
                and "Hidden" in cues.keywords(card.face)
                and not card.invented
            ):
                responding = (
                    act.timing is Timing.RESPONSE
                    or act.player != (story.turn or story.acts[0].player)
                    and not story.march
                )
                slow = responding and "Reaction" not in card.speeds or story.march and not card.speeds
                if slow and not card.place and "facedown" not in card.states:
                    card.states |= {"facedown"} if self.picks.either() else set()
            foes = [t for t in act.aimed if isinstance(t, Thing) and t.type is Type.UNIT and t.owner != act.player]
            near = any(
                foe.place is not Place.AWAY and (not foe.place_said or foe.place in (Place.HERE, Place.FIELD))
                for foe in foes
            )
            if (
                card
                and "facedown" in card.states
                and near
                and not story.march
                and card.place is not Place.AWAY
                and not story.act_of(card, Verb.HIDE)
            ):
                if story.acts[0].verb is Verb.BEGIN or not all(a.card and a.speeds for a in story.acts[:n]):
                    raise Misfit
                story.acts.insert(0, Act(Verb.MOVE, [], other(act.player), attack=True, implied=True))
                break
        turn = story.turn or next((act.player for act in story.acts if act.player), ME)
        for last, act in pairwise(list(story.acts)):
            afterwards = (
                act.timing in (Timing.RESOLVED, Timing.LATER)
                or act.sequel
                and not act.timing
                and last.says("not below")
            )
            quiet = not story.showdown and all(each.verb is not Verb.END_TURN for each in story.acts)
            if afterwards and not act.timing and act.player == turn:
                act.timing = Timing.RESOLVED
            elif afterwards and quiet and act.player != turn and "Reaction" in act.speeds and not act.asked:
                self._window(act, turn)
        for ending, act in pairwise(list(story.acts)):
            if ending.verb is Verb.END_TURN and ending.options == [other(act.player)] and act.speeds:
                self._window(act, other(act.player))
        first = story.acts[0] if story.acts else None
        if (
            first
            and first.verb is not Verb.END_TURN
            and (first.timing is Timing.RESPONSE or story.turn not in ("", first.player or story.turn))
        ):
            opponent = other(first.player)
            if story.calm and first.timing is Timing.RESOLVED:
                return
            if first.timing is not Timing.RESPONSE and not story.calm and not story.march and self.picks.either():
                story.acts.insert(0, Act(Verb.MOVE, [], opponent, attack=True, implied=True))
                first.timing = Timing.DURING
            elif any(each.named and each.triggers() and each.owner == opponent for each in first.targets):
                raise Unclear("it doesn't say what that is a response to")
            else:
                self._window(first, opponent)

    def _window(self, act: Act, player: str) -> None:
        """That player plays a spell of no consequence, for the act to respond to."""
        spell = self.story.add(Thing(Type.SPELL, needs.examples("slow spell")[0], invented=True, owner=player))
        self.story.acts.insert(
            self.story.acts.index(act), Act(Verb.PLAY, [spell], player, timing=Timing.LATER, implied=True)
        )
        act.timing = Timing.RESPONSE
