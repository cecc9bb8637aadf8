"""Who has focus in a showdown, and deeds that are asked about before it has come round."""

from typing import TYPE_CHECKING

from judge.asking.story import ME, THEY, Act, Claim, Story, Timing, Unclear, Verb

if TYPE_CHECKING:
    from judge.asking.meaning.deeds import Deeds
    from judge.asking.meaning.teller import Teller


def rests_with(t: "Teller", player: str) -> None:
    """Told that a player has focus: they began the showdown, or the other player's chain has resolved."""
    story, march = t.story, t.fight(attack=False)
    last = story.acts[-1]
    if last is march and not story.passed:
        march.player = march.player or player
        story.passed = march.player == ME != player
        if march.player == THEY != player:
            story.sides[THEY]["passed"] = True
    elif last.uses and last.player == player:
        raise Unclear("it is unclear how focus came back")
    t.timing = Timing.RESOLVED if last.uses else Timing.DURING
    t.focus = player


def hurry(t: "Deeds", act: Act) -> None:
    """The deed is asked about at this very moment, with nobody passing first."""
    story = t.story
    if any(each.triggers() for each in story.things if each is not act.card):
        raise Unclear("a trigger may give a chance to respond")
    act.at_once = True


def follows_own_play(story: Story, act: Act) -> bool:
    """In a showdown, so that focus has gone to the other player once the chain has resolved."""
    earlier = story.acts[: story.acts.index(act)]
    in_showdown = story.march in earlier and not story.over
    return in_showdown and earlier[-1].uses and earlier[-1].things[0].owner == act.player


def passes(t: "Teller") -> None:
    """Asked whether focus passes once the story's one chain has resolved."""
    if not any(act.verb is not Verb.MOVE or act.things for act in t.story.acts):
        raise Unclear("it doesn't say what has resolved")
    t.fight(attack=False)
    t.story.claims.append(Claim("focus passes"))


def right_away(t: "Teller", act: Act) -> None:
    """In a showdown, a quick deed that is asked about "right away" is not to wait for its player's turn to act."""
    story = t.story
    earlier = story.acts[: story.acts.index(act)]
    if story.march not in earlier or story.over or not act.uses or act.timing in (Timing.RESPONSE, Timing.LATER):
        return
    if earlier[-1] is story.march:
        waits = act.player != earlier[-1].player and not story.sides[THEY].get("passed")
        if waits and act.speeds and earlier[-1].player:
            raise Unclear("it can be played, but only once the other player has passed focus")
    elif act.timing is Timing.RESOLVED:
        act.at_once = True
    elif follows_own_play(story, act):
        act.timing = Timing.RESPONSE
    else:
        raise Unclear("it doesn't say whether that is a response, or comes afterwards")


def check(story: Story) -> None:
    """The opponent's passes are left to the steps' own waiting, so no moment just after one can be asked about."""
    moment = any(act.at_once for act in story.acts) or any(claim.name == "has focus" for claim in story.claims)
    if moment and story.sides[THEY].get("passed"):
        raise Unclear("it is unclear who has focus by then")
