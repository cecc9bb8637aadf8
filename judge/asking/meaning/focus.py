"""Who has focus in a showdown, and deeds that are asked about before it has come round."""

from typing import TYPE_CHECKING

from judge.asking.story import ME, Act, Claim, Story, Timing, Unclear, Verb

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
