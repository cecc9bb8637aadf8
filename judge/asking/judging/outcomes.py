"""One yes or no from all the claims of a story, and from all the outcomes of its run."""

from contextlib import suppress

from judge.asking.judging import claims
from judge.asking.judging.look import Look, Run
from judge.asking.story import ME, Misfit, Story, Timing, Unclear
from judge.engine.events import Kind
from judge.rulebook.keys import Rule

_WELCOME = {
    "triggers",
    "works",
    "draws",
    "makes",
    "channels",
    "gains xp",
    "gains",
    "scores",
    "buffed",
    "readied",
    "costs",
    "replaces",
    "returns",
}
"""What a player is said to get, even though they could turn it down."""
_BEFORE_DAMAGE = {"costs", "cheaper", "gains", "might", "pays deflect"}
"""Claims that are settled before combat damage is assigned."""


def values(looks: list[Look]) -> dict[Look, bool]:
    """Without the outcomes in which a player's choice goes against what the question takes for granted."""
    found = {}
    for look in looks:
        with suppress(Misfit):
            found[look] = _value(look)
    if looks and not found:
        raise Misfit
    return found


def _value(look: Look) -> bool:
    story = look.story
    values = [claims.holds(look, claim) for claim in story.claims]
    if len(set(values)) > 1 and not (story.possibility or story.every):
        raise Unclear("one part of it is so and another isn't")
    if (
        not all(values)
        and Rule.TRIGGER_WITHOUT_TARGETS in look.cited
        and not any(c.subject and c.agent for c in story.claims)
    ):
        raise Unclear("a trigger had nothing to choose")
    if not values and Rule.PROHIBITION_BEATS_PERMISSION in look.cited:
        raise Unclear("it can be played, but not all of it has an effect")
    return all(values)


def by_choice(story: Story, run: Run) -> bool | None:
    """Where the outcomes differ: yes, if it is for the one who would gain to make it so."""
    questions = run.result.questions
    if not story.over and all(claim.name in _BEFORE_DAMAGE for claim in story.claims):
        questions = [each for each in questions if "damage assignment" not in each[1]] or questions
    deciders = {player for player, _ in questions}
    choosers = {each.card.owner for claim in story.claims for each in (claim.agent, claim.despite) if each} - {""}
    if story.necessity:
        return (
            False
            if deciders == {claim.player or ME for claim in story.claims}
            and all(c.name != "pays deflect" for c in story.claims)
            else None
        )
    if story.possibility:
        return (
            True
            if deciders
            == {next((act.player for act in story.acts if act.asked), next(iter(choosers), story.chooser or ME))}
            else None
        )
    if (
        (story.hopeful or all(claim.despite and claim.despite.saves for claim in story.claims))
        and deciders == choosers
        or all(c.name == "costs" and not c.amount for c in story.claims)
        and len(deciders) == 1
    ):
        return True
    gainers = {
        claim.player or next((each.card.owner for each in (claim.agent, claim.subject) if each), "")
        for claim in story.claims
    }
    optional = (
        any(question.startswith("whether") for _, question in questions)
        and (len(deciders) == 1 and all(claim.name in ("works", "triggers") for claim in story.claims))
        or all(question.startswith("whether") for _, question in questions)
        or all(
            c.name == "costs" and not c.amount or c.name == "works" and c.subject and c.subject.says("up to")
            for c in story.claims
        )
    )
    welcome = all(claim.name in _WELCOME and claim.wanted for claim in story.claims)
    return True if optional and welcome and (deciders == gainers or gainers == {""} and len(deciders) == 1) else None


def lacks_its_showdown(look: Look) -> bool:
    """A deed is asked about during a showdown, and the move that was to start one didn't."""
    march = look.story.march
    during = any(act.asked and act.timing is Timing.DURING for act in look.story.acts)
    return bool(during and march and march.implied and not march.underway and not look.events(Kind.SHOWDOWN))


def attacks_nobody(look: Look) -> bool:
    """The last thing told is an attack, and it was staged as a move to the attacker's own battlefield."""
    last = look.story.acts[-1] if look.story.acts else None
    if not last or not last.attack or last.implied or last.underway:
        return False
    return all(each.line < look.last_deed for kind in (Kind.SHOWDOWN, Kind.COMBAT) for each in look.events(kind))


def aimed_as_asked(story: Story, looks: list[Look]) -> list[Look]:
    """A trigger that is asked about together with a unit is meant to be aimed at it."""
    for claim in story.claims if len(looks) > 1 and not story.necessity else ():
        cards = [each for each in story.able(claim.name) if each is not claim.subject]
        if (
            claim.subject
            and not claim.subject.born
            and len(cards) == 1
            and cards[0].triggers()
            and (claim.agent or story.still)
        ):
            looks = [each for each in looks if each.events(Kind.CHOOSE, claim.subject, cards[0])] or looks
    return looks
