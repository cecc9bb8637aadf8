"""What is told not to have happened. It is held against the whole run, though the asker may mean only a part of it."""

from collections.abc import Sequence

from judge.asking.grammar.syntax import Clause
from judge.asking.story import Act, Claim, Story, Timing, Unclear

_SCORING = {"scores", "conquers", "holds", "wins", "score"}
_UNTIL_WHEN = "it is unclear until when that has not happened"


def check_tense(clause: Clause, told: Sequence[Claim]) -> None:
    """ "It hasn't died yet" says nothing of what follows."""
    if ("have" in clause.helpers or "yet" in clause.marks) and any(not each.wanted for each in told):
        raise Unclear(_UNTIL_WHEN)


def overtake(told: Sequence[Claim], deeds: Sequence[Act]) -> None:
    """Marks the denials that these deeds come after."""
    if any(not act.implied and act.timing not in (Timing.RESPONSE, Timing.DURING) for act in deeds):
        for each in told:
            each.overtaken = not each.wanted


def check(story: Story) -> None:
    denied = {given.name for given in story.givens if not given.wanted}
    if denied & _SCORING and any(claim.name in _SCORING for claim in story.claims):
        # "I didn't score it" is of the time before, and would rule out every yes.
        raise Unclear("it is unclear until when nothing was scored")
    for given in (each for each in story.givens if each.overtaken and story.claims):
        if given.name == "dies" and given.subject and not given.subject.face and given.subject.might is None:
            # The sizes that are tried leave out a unit that only just survived.
            raise Unclear("it doesn't say how much Might the unit that survived has")
        if not given.sequel:
            raise Unclear(_UNTIL_WHEN)
