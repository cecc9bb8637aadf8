"""Filling in a story: what has to be under way for its deeds to be done when they are."""

from itertools import pairwise

from judge.asking import cues, needs
from judge.asking.picks import Picks
from judge.asking.story import ME, Act, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type


def prepare(story: Story, picks: Picks) -> None:
    """Some stories need more before their first deed: a reason to act on the other's turn, or a combat."""
    for n, act in enumerate(story.acts):
        card = act.card
        if act.verb is Verb.PLAY and card and card.face and "Hidden" in cues.keywords(card.face) and not card.invented:
            responding = (
                act.timing is Timing.RESPONSE or act.player != (story.turn or story.acts[0].player) and not story.march
            )
            slow = responding and "Reaction" not in card.speeds or story.march and not card.speeds
            if slow and not card.place and "facedown" not in card.states:
                card.states |= {"facedown"} if picks.either() else set()
        units = [t for t in act.aimed if isinstance(t, Thing) and t.type is Type.UNIT]
        if act.says("all are at one location") and all(each.place in (None, Place.FIELD, Place.HERE) for each in units):
            for unit in units if not story.act_of(card or units[0], Verb.HIDE) else ():
                unit.place = unit.place if story.act_of(unit) else Place.HERE
            if (
                len({each.owner for each in units}) > 1
                and not story.march
                and not story.calm
                and not n
                and not act.can("damaged")
                and all(claim.name not in ("combat", "showdown") for claim in story.claims)
            ):
                attacker = other(act.player) if card and "facedown" in card.states else picks.one((ME, other(ME)))
                story.acts.insert(0, Act(Verb.MOVE, [], attacker, attack=True, implied=True))
                for claim in story.claims:
                    # Nobody spoke of that combat, so its damage is no part of the answer.
                    claim.word = claim.word or "early" * (claim.name == "dies")
                break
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
    turn = story.first_turn
    _latecomer(story, turn)
    for last, act in pairwise(list(story.acts)):
        afterwards = (
            act.timing in (Timing.RESOLVED, Timing.LATER) or act.sequel and not act.timing and last.says("not below")
        )
        quiet = not story.showdown and not story.turn_ends
        if afterwards and not act.timing and act.player == turn:
            act.timing = Timing.RESOLVED
        elif (
            afterwards
            and quiet
            and act.player != turn
            and "Reaction" in act.speeds
            and (not act.asked or last.says("can't be"))
        ):
            _window(story, act, turn)
    for ending, act in pairwise(list(story.acts)):
        if ending.verb is Verb.END_TURN and ending.options == [other(act.player)] and act.speeds:
            _window(story, act, other(act.player))
    first = story.acts[0] if story.acts else None
    if (
        first
        and first.verb is not Verb.END_TURN
        and (first.timing is Timing.RESPONSE or story.turn not in ("", first.player or story.turn))
    ):
        opponent = other(first.player)
        if (
            first.timing not in (Timing.RESPONSE, Timing.RESOLVED)
            and not story.calm
            and not story.march
            and picks.either()
        ):
            story.acts.insert(0, Act(Verb.MOVE, [], opponent, attack=True, implied=True))
            first.timing = Timing.DURING
        elif first.timing is Timing.RESOLVED:
            return
        elif any(each.named and each.triggers() and each.owner == opponent for each in first.targets):
            raise Unclear("it doesn't say what that is a response to")
        else:
            _window(story, first, opponent)


def _window(story: Story, act: Act, player: str) -> None:
    """That player plays a spell of no consequence, for the act to respond to."""
    spell = story.add(Thing(Type.SPELL, needs.examples("slow spell")[0], invented=True, owner=player))
    story.acts.insert(story.acts.index(act), Act(Verb.PLAY, [spell], player, timing=Timing.LATER, implied=True))
    act.timing = Timing.RESPONSE


def _latecomer(story: Story, turn: str) -> None:
    """A unit that is played on the other's turn, after something that lasts for that turn, comes from facedown."""
    if len(story.acts) != 2 or story.showdown:
        return
    first, act = story.acts
    unit = act.card
    late = act.verb is Verb.PLAY and act.player != turn and not act.asked and act.timing is not Timing.RESPONSE
    if late and unit and not unit.face and unit.might is None and first.says("this turn"):
        unit.face, act.timing = needs.examples("hidden unit")[0], Timing.RESOLVED
        unit.states.add("facedown")
        # It may just as well be meant to come on the next turn.
        story.only_no = True


def ready_the_movers(story: Story) -> None:
    """A unit that is told to move was ready to. An attacker is exhausted by its attack; a second move needs help."""
    unnoticed = not story.able("readied") and not story.says(r"spell|target|ready|card is played|another card")
    moved: set[Thing] = set()
    for act in list(story.acts):
        if act.verb is Verb.END_TURN:
            moved.clear()
        if act.verb is not Verb.MOVE or act.asked:
            continue
        for mover in act.things:
            if "attacking" in mover.states or act.implied:
                mover.states.discard("exhausted")
            if mover in moved and unnoticed and act.timing is Timing.LATER:
                face = needs.examples("readied")[0]
                spell = story.add(Thing(Type.SPELL, face, invented=True, owner=act.player, place=Place.HAND))
                ready = Act(Verb.PLAY, [spell], act.player, timing=Timing.LATER, implied=True, aimed=[mover])
                story.acts.insert(story.acts.index(act), ready)
        moved.update(act.things)
