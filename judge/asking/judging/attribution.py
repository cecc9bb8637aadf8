"""That something happens is no yes if it comes of another deed than the one that is asked about."""

from collections.abc import Sequence
from dataclasses import replace

from judge.asking.judging.fairness import Found, Test
from judge.asking.judging.look import Look
from judge.asking.story import Claim, Misfit, Unclear, Verb
from judge.engine.events import Event, Kind
from judge.engine.objects import Type
from judge.rulebook.keys import Rule

_OUTCOMES = {"draws", "scores", "channels", "gains xp", "makes", "gains", "damaged", "exhausted", "showdown", "combat"}
_AT_WORK = {"triggers", "works"}
_LASTING = {"gains", "pumped", "shrunk", "buffed", "stunned", "works", "applies", "affected"}


def check(look: Look, claim: Claim, found: Found, test: Test) -> None:
    """`found` is what the claim's `test` gave, and is a yes."""
    if not claim.wanted:
        return
    if claim.name in _LASTING and _is_lost_since(look, claim):
        raise Unclear("that happens, but the unit then leaves the board")
    if claim.name in _LASTING and _is_only_for_extras(look, claim, test):
        raise Unclear("that happens, but not to the unit that you tell of")
    if claim.name in _AT_WORK and _is_used_up(look, claim):
        raise Unclear("that works once, and it may be the later card that you ask about")
    if claim.name not in _OUTCOMES | _AT_WORK:
        return
    if _happens_without_its_agent(look, claim, found, test):
        raise Unclear("that happens, but it may be another card's doing")
    if _is_over_already(look, claim, found):
        raise Unclear("that happens, but before the last thing that you tell of")


def _happens_without_its_agent(look: Look, claim: Claim, found: Found, test: Test) -> bool:
    """As in "I play Discipline and Cleave, do I draw from Cleave?"."""
    story, agent = look.story, claim.occasion or claim.agent
    if not agent or agent.can(claim.effect) and not claim.occasion or len(story.acts) < 2:
        return False
    its_own = claim.subject and claim.subject.card is agent.card
    if its_own or not any(act.uses and act.card is agent.card for act in story.acts):
        return False
    try:
        return all(_count(test(twin, claim)) >= _count(found) for twin in look.twins(agent))
    except (Misfit, Unclear):
        return False


def _is_lost_since(look: Look, claim: Claim) -> bool:
    """As in "I Discipline my unit and Retreat it, does the +2 still apply?"."""
    giver = claim.subject if claim.name == "works" else claim.agent
    if not giver or not giver.says(r"(give|buff|stun) [^.]*(target|each|this)"):
        return False
    unit = None if claim.name == "works" else claim.subject
    gone = [each for kind in (Kind.RETURN, Kind.BANISH) for each in look.events(kind, unit) if not look.by(each, giver)]
    if (giver.sweeps or giver.says("give this")) and (played := look.events(Kind.FINALIZE, agent=giver)):
        return any(each.line > played[0].line for each in gone)
    chosen = {each.subject.serial: each.line for each in look.events(Kind.CHOOSE, agent=giver)}
    return any(each.line > chosen.get(each.subject.serial, each.line) for each in gone)


def _is_only_for_extras(look: Look, claim: Claim, test: Test) -> bool:
    """As in "I play Decisive Strike, then ambush Inferna, does the +2 apply?"."""
    if claim.subject or not claim.agent or not claim.agent.sweeps:
        return False
    told = [each for each in look.story.units if not each.invented and each is not claim.agent.card]
    played = [each for each in told if look.story.act_of(each, Verb.PLAY)]
    return bool(played) and not any(test(look, replace(claim, subject=each)) for each in told)


def _is_used_up(look: Look, claim: Claim) -> bool:
    """As in "I use Ravenborn Tome, play Incinerate, then Hextech Ray, does it still work?"."""
    card = claim.subject.card if claim.subject else None
    if not card or not card.says(r"once: \(when") or not (act := look.story.act_of(card)):
        return False
    later = look.story.acts[look.story.acts.index(act) + 1 :]
    return sum(each.verb is Verb.PLAY and each.player == act.player for each in later) > 1


def _count(found: Found) -> int:
    return found if isinstance(found, bool) else len(found)


def _is_over_already(look: Look, claim: Claim, found: Found) -> bool:
    """As in "I played Discipline, now I play Cleave, do I draw?"."""
    story = look.story
    if story.still or story.possibility or claim.times or claim.before or claim.amount and claim.name != "gains":
        return False
    events = _doings(look, claim) if isinstance(found, bool) else found
    return bool(events) and max(each.line for each in events) < _last_told(look)


def _last_told(look: Look) -> int:
    """The line of the last deed or recall, or 0 if that is all that is told."""
    story = look.story
    cards = [act.card for act in story.acts[-2:] if act.card and not (act.card.named or act.card.invented)]
    alike = len(cards) == 2 and cards[0].face and cards[0].face is cards[1].face  # "Two reactions" is told at once.
    lines = [look.last_deed * (len(story.acts) > 1 and not story.acts[-1].implied and not alike)]
    if any(given.name == "recalled" and given.wanted for given in story.givens):
        lines += [n for n, line in enumerate(look.end.trace) if Rule.RECALL_DEFINED in line.rules]
    return max(lines)


def _doings(look: Look, claim: Claim) -> Sequence[Event]:
    """All that the cards with a trigger did, where a test doesn't say when."""
    cards = [claim.subject] if claim.name in _AT_WORK else [claim.agent] if claim.agent else look.story.able("pumped")
    if not all(card and card.triggers() and card.card.type is not Type.SPELL for card in cards):
        return []
    return [each for card in cards for each in look.events(None, agent=card) if each.item]
