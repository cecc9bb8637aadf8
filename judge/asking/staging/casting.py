"""Filling in a story, step by step, and what it takes for granted of the cards in it."""

import re

from judge.asking import cues, needs
from judge.asking.doings import GIVES_POINTS
from judge.asking.meaning import denials, focus
from judge.asking.picks import Picks
from judge.asking.staging import opening
from judge.asking.staging.aiming import Aiming
from judge.asking.staging.owners import Owners
from judge.asking.staging.placing import Placing
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type

_STANDING = {"might", "state", "gains", "applies", "has", "counts itself"}
"""Claims that can be asked of a board where nothing happens."""
_DONE_BY_A_SAVER = {"exhausted", "ready", "readied", "healed", "damaged"}
"""What the example that recalls a unit does to it besides."""
_OWN_DEED = r"\bthis (holds|conquers|attacks|moves)"
_SET_OFF = {"triggers", "works", "readied", "draws", "makes", "buffed", "chosen"}
"""Claims that don't turn on Might."""
_TURN_ON_MIGHT = {"dies", "might", "strikes", "harmed", "stays", "at", "goes", "bounced", "banished", "affected"}
_TURN_ON_MIGHT |= {"works", "resolves", "fizzles", "takes effect", "conquers", "wins combat", "scores", "controls"}


class Casting:
    def __init__(self, story: Story, picks: Picks) -> None:
        self.story, self.picks = story, picks
        self.owners = Owners(story, picks)
        self.aiming = Aiming(story, picks, self.owners.owner)

    def complete(self) -> None:
        story = self.story
        if story.things and all(thing.invented for thing in story.things) and len(story.acts) == 1 and not story.turn:
            raise Unclear("it speaks of nothing in particular")
        self._check_enough_is_told()
        denials.check(story)
        focus.check(story)
        if story.peace and story.showdown:
            story.held_by(story.holder or "")
            story.givens.append(Claim("combat", wanted=False))
        story.calm |= story.peace and not story.showdown
        self._unplayed()
        self._countered_spells()
        self._repeats()
        self._legions()
        self._scorers()
        self._worn()
        self._survivor()
        if not story.acts:
            if story.possibility or not story.claims or not all(claim.name in _STANDING for claim in story.claims):
                raise Unclear("nothing happens in it")
            if any(each.type is Type.SPELL and each.place is Place.TRASH and each.named for each in story.things):
                raise Unclear("it doesn't say when a spell is played")
            sized = any(claim.name != "has" for claim in story.claims) or story.says("attack|defend|combat")
            if (
                sized
                and not story.calm
                and any(t.says("Assault|Shield|attack|defend|combat") or t.keywords for t in story.things)
            ):
                raise Unclear("it doesn't say whether there is a combat")
        self._idle_cards()
        if story.passed and not story.closed and not any(act.player == THEY or act.at_once for act in story.acts[1:2]):
            raise Unclear("that pass may end the showdown")
        players = [(act.player, act.asked) for act in story.acts if act.uses]
        if story.sides[THEY].get("passed") and (THEY, True) in players and (ME, False) not in players:
            raise Unclear("they may not get another chance after that pass")
        self.owners.of_deeds()
        self.owners.of_the_fight()
        for act in list(story.acts):
            if act.verb is Verb.BEGIN and not act.things:
                act.player = act.player or story.turn or self.picks.one((ME, THEY))
            act.player = act.player or (self.owners.owner(act.things[0]) if act.things else "")
            if act.uses:
                self.aiming.aim(act)
            elif act.verb is not Verb.END_TURN:
                act.player = act.player or ME
        self.owners.of_bystanders()
        self._whose_turn_ends()
        self._wearers()
        self.aiming.supply()
        if any(
            each.type is Type.GEAR and each.owner in story.gearless and not story.act_of(each) for each in story.things
        ):
            raise Misfit
        opening.prepare(story, self.picks)
        Placing(story, self.picks, self.aiming.wanted).complete()
        opening.ready_the_movers(story)

    def _check_enough_is_told(self) -> None:
        story, asked = self.story, {claim.name for claim in self.story.claims}
        if not story.things and story.holder is None and [act.verb for act in story.acts] == [Verb.BEGIN]:
            raise Unclear("it doesn't say how the turn starts")
        if any("seen" in each.states for each in story.things) and (asked != {"comes off the deck"} or story.acts[1:]):
            raise Unclear("it doesn't say what is done with the card that is seen")
        conquered = any(given.name == "conquers" for given in story.givens)
        if "draws" in asked and conquered and not story.points(ME) and not any(each.named for each in story.things):
            raise Unclear("it doesn't give the score")
        sized = asked & _TURN_ON_MIGHT or not asked and story.says("Might at most")
        result_told = any(given.name == "might" for given in story.givens)
        if sized and not result_told and any("any amount" in each.states for each in story.things):
            raise Unclear("it doesn't say by how much")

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
            if act and act is story.act_of(thing) and thing.type is Type.UNIT and "exhausted" in thing.states:
                thing.states.remove("exhausted")
                story.givens.append(Claim("enters", thing, word="exhausted"))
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
                if not story.involved(thing):
                    raise Unclear("it doesn't say where that gear is")
                thing.place = Place.HERE
            if thing.invented and thing.saves and any(_DONE_BY_A_SAVER & {c.name, c.word} for c in story.claims):
                raise Unclear("it doesn't say what recalls it")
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

    def _countered_spells(self) -> None:
        """One that isn't named costs enough to have set off the card that watches for dear spells."""
        story = self.story
        watchers = [each for each in story.things if each.says("spell with Energy cost at least [1-6] is played")]
        asked = all(c.name == "draws" or c.subject and c.subject.card in watchers for c in story.claims)
        for act in story.acts if watchers and asked else ():
            for spell in (each for each in act.targets if act.can("countered") and each.type is Type.SPELL):
                if (
                    not spell.named
                    and not spell.states
                    and not any(each.targets for each in story.acts if each.card is spell)
                ):
                    spell.face = needs.examples("slow spell")[0]
                    spell.states.add("dear")

    def _repeats(self) -> None:
        """In "do I draw again?" of a unit that is replayed or recalled, the first time came before the story."""
        story = self.story
        veterans = [
            each
            for each in story.things
            if each.named
            and each.type is not Type.SPELL
            and not story.act_of(each, Verb.PLAY)
            and any(trigger.pattern.about_me for trigger in each.triggers("play"))
        ]
        if story.march and story.march.underway:
            veterans += [each for each in story.units if each.triggers("move") and each.place is not Place.BASE]
        for claim in story.claims:
            cards = [each.card for each in (claim.subject, claim.agent) if each]
            if (
                claim.times
                and not story.twice
                and claim.name not in ("conquers", "holds")
                and any(
                    each in cards or each.can(claim.name) and not (claim.agent and claim.agent.card.face)
                    for each in veterans
                )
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
        """A unit whose own trigger or point is asked about may be the one that holds, conquers or attacks."""
        story = self.story
        for act in (
            each
            for each in story.acts
            if each.verb in (Verb.HOLD, Verb.MOVE) and not each.things and each.to is not Place.BASE
        ):
            cards = [each.card for claim in story.claims for each in (claim.subject, claim.agent) if each]
            if any(claim.name in ("wins", "scores") for claim in story.claims):
                cards += [each for each in story.units if each.named and each.says(GIVES_POINTS)]
            units = [
                u
                for u in dict.fromkeys(cards)
                if u.type is Type.UNIT
                and not (story.involved(u) or u.fights or u.place or u.born)
                and u.owner in ("", act.player or u.owner)
            ]
            units = [u for u in units if any(re.search(_OWN_DEED, each.pattern.words()) for each in u.triggers())]
            units += [
                gear.wearer
                for gear in story.things
                if gear.wearer
                and gear.says(_OWN_DEED)
                and not (story.involved(gear.wearer) or gear.wearer.fights or gear.wearer.place)
                and gear.wearer.owner in ("", act.player)
                and gear.wearer not in units
            ]
            if len(units) == 1 and (not units[0].named or story.general or self.picks.either()):
                act.things, units[0].owner = units, units[0].owner or act.player

    def _survivor(self) -> None:
        """If the attacker dies and its side conquers all the same, it had company."""
        story, march = self.story, self.story.march
        losses = {given.subject for given in story.givens if given.name == "dies" and given.wanted and given.subject}
        for killer in (each for each in story.units if each.invented and each.might == 20 and each.tie):
            if killer.tie and any(
                each.owner and each.owner == other(killer.tie[0].owner or each.owner) for each in losses
            ):
                raise Unclear("it doesn't say what else is in the fight")
        won = [given for given in story.givens if given.name in ("conquers", "wins combat") and given.wanted]
        dead = [given.subject for given in story.givens if given.name == "dies" and given.wanted and given.subject]
        if not march or len(won) != 1 or len(dead) != 1 or won[0].subject is dead[0] or won[0].player == THEY:
            return
        if (
            (winner := won[0].subject)
            and (winner.owner != ME or "defending" in winner.states)
            or not (winner or won[0].player)
        ):
            return
        if dead[0].owner != THEY and (dead[0] in march.things or "attacking" in dead[0].states):
            friend = won[0].subject or story.add(Thing(Type.UNIT, invented=True, might=20))
            friend.owner, dead[0].owner = friend.owner or ME, ME
            friend.states.add("attacking")
            story.things[:] = [
                each
                for each in story.things
                if not (each.invented and each.tie == (dead[0], False) and each.might == 20)
            ]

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

    def _whose_turn_ends(self) -> None:
        """ "At end of turn" is of the turn that a named card waits for."""
        story = self.story
        waiting = {each.owner for each in story.things if each.named and each.says("when your turn ends")}
        if not story.turn and len(waiting) == 1 and [act.verb for act in story.acts] == [Verb.END_TURN]:
            story.turn = waiting.pop()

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
