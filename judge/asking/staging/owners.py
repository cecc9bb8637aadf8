"""Filling in a story: whose each thing is."""

from judge.asking import needs
from judge.asking.doings import OPPOSES
from judge.asking.picks import Need, Picks
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Place, Story, Thing, Unclear, Verb, other
from judge.engine.objects import Type

_GAINS = {"draws", "makes", "channels", "gains xp", "scores", "works", "triggers", "legion"}


class Owners:
    def __init__(self, story: Story, picks: Picks) -> None:
        self.story, self.picks = story, picks
        self._tying: set[Thing] = set()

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

    def of_deeds(self) -> None:
        """Who plays a card, where that isn't said but the rest of the story shows it."""
        story = self.story
        told = [thing for thing in story.things if not thing.invented]
        only_mine = (
            {each.owner for each in told} - {""} == {ME}
            and not any(act.player == THEY for act in story.acts)
            and not story.says(OPPOSES)
        )
        gainers = {(claim.player or ME * only_mine) if claim.name in _GAINS else "" for claim in story.claims}
        # "Watchful Sentry dies, do I draw?" is asked of one's own.
        for thing in told if len(gainers := gainers - {""}) == 1 else ():
            attacked = any(
                thing in act.targets
                and act.card
                and (act.player or act.card.owner) in gainers
                and act.card.face
                and needs.hostile(act.card.face)
                for act in story.acts
            )
            gives = (
                thing.face
                and thing.type is not Type.SPELL
                and (
                    any(thing.can(c.name) or c.subject and c.subject.card is thing for c in story.claims)
                    or thing.says("more time")
                    and any(given.subject is thing for given in story.givens)
                )
            )
            if (
                gives
                and thing.face
                and (not thing.tie or thing.tie[0].tie == (thing, True))
                and not attacked
                and not (
                    story.march
                    and story.march.things
                    and thing.type is Type.UNIT
                    and not story.involved(thing)
                    and any(each.name == "dies" and each.subject is thing for each in story.givens)
                )
                and not thing.says("opponent(?!'s turn)|that player|controller")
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
            elif (
                story.relative
                or act.asked
                and victims
                and {need.friendly for need in act.slots} >= {True, False}
                or victims == [THEY]
                and (act.asked or story.general)
                or act.asked
                and act.to
                and act.verb is Verb.PLAY
                and card.type is Type.UNIT
                and not any(each.owner == ME and each.says("an opponent") for each in story.things)
            ):
                card.owner = ME
            elif card.says("can't be .* by an opponent") and after and after[0].asked and after[0].player:
                card.owner = other(after[0].player)
            elif victims and card.face and act.verb is not Verb.MOVE:
                wanted = {need.friendly for need in act.slots} - {None} or (
                    {True} if card.says("mandatory [^.]*friendly unit") else set()
                )
                friendly = wanted.pop() if len(wanted) == 1 else victims[0] == ME and not needs.hostile(card.face)
                either = len(wanted) > 1 and len(victims) == 1 and not act.asked
                sides = (victims[0], other(victims[0]))[:: 1 if friendly else -1]
                card.owner = self.picks.one(sides, Need.AGREE if either else Need.FIT)
            elif card.says("mandatory [^.]*kill [^.]*friendly") and any(
                c.name == "dies" and c.subject and c.subject.owner == ME for c in story.claims
            ):
                card.owner = ME
            elif (
                n
                and act.sequel
                and not story.sided
                and (earlier := story.acts[n - 1].card)
                and not card.can("countered")
            ):
                card.owner = earlier.owner
            elif answered and _helps_the_same_unit(act, after[0]):
                card.owner = after[0].player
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

    def of_the_fight(self) -> None:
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
        for thing, _ in roles if not (march.player or story.holder or any(each.owner for each, _ in roles)) else ():
            if side := self._likely_side(thing):
                thing.owner = self.picks.one((side, other(side)), Need.FIT)
                break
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

    def _likely_side(self, unit: Thing) -> str:
        """A fighter is the enemy of whoever aims harm at it, and the asker's if it may let them do what they ask."""
        story = self.story
        if act := next((each for each in story.acts if unit in each.targets), None):
            return other(act.player) * bool(act.player and act.card and act.card.face and needs.hostile(act.card.face))
        asks = any(act.asked and act.player == ME for act in story.acts)
        return ME * (asks and unit.says("you control|by you") and not unit.says(OPPOSES))

    def of_bystanders(self) -> None:
        """A card that is only asked about is taken to be on the side where it would work, if only the asker acts."""
        story = self.story
        told = [act for act in story.acts if act.card and not act.card.invented]
        actors, first = {act.player for act in told}, next(iter(told), None)
        for thing in story.things:
            if thing.type is Type.BATTLEFIELD or thing.owner:
                continue
            claims = [c for c in story.claims if thing in (c.subject and c.subject.card, c.agent and c.agent.card)]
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
            elif helped and (story.general and actors == {THEY} or self._serves_the_asker(thing, claims, first)):
                thing.owner = ME
            elif claims and not thing.tie and (story.sided or thing.says("by an opponent")) and thing.says(OPPOSES):
                victims = [c.subject.card.owner for c in claims if c.subject and c.subject.card.owner]
                thing.owner = other(victims[0]) if victims else self.owner(thing)
            hopeful = (
                actors <= {ME} and all(claim.wanted for claim in story.claims) and claims and not story.possibility
            )
            watching = all(
                claim.name in ("triggers", "works", "applies") or thing is not claim.subject for claim in claims
            )
            self.owner(thing, Need.HOPE if hopeful and (watching or story.general) else Need.AGREE)

    def _serves_the_asker(self, card: Thing, claims: list[Claim], first: Act | None) -> bool:
        """It is asked about for the sake of their countered spell, their unit or their XP."""
        story = self.story
        return bool(
            first
            and first.player == ME
            and any(first.card in act.targets for act in story.acts)
            and not card.says("opponent's turn")
            and not any(claim.agent and claim.agent.card.owner == THEY for claim in claims)
            or card.type is Type.LEGEND
            and any(claim.subject and claim.subject.owner == ME for claim in claims)
            or card.says(r"\bXP\b")
            and "xp" in story.sides[ME]
            and "xp" not in story.sides[THEY]
        )

    def _focus(self, card: Thing) -> str:
        """A card that is only said to be out is on the side where it bears on the question."""
        story = self.story
        asked = [act for act in story.acts if act.asked]
        about = [c.subject.card for c in story.claims if c.subject] + [
            each.card for act in asked for each in act.targets
        ]
        players = [c.player for c in story.claims if c.player] + [act.player for act in asked]
        if card.says("you are the attacker") and story.march:
            return story.march.player
        if card.says("an opponent") and not card.says("friendly|you control|by you|enemy unit here"):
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


def _helps_the_same_unit(act: Act, answer: Act) -> bool:
    """A spell that chooses its player's own unit is followed by another that is good for that unit."""
    own = bool(act.slots and act.slots[0].friendly) and len(act.targets) == 1
    return own and act.targets == answer.targets and answer.says(r"\+\d+ Might") and not answer.says("-\\d")
