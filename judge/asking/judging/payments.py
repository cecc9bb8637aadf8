"""Claims about what a player pays."""

import re

from judge.asking import cues
from judge.asking.judging.fairness import often
from judge.asking.judging.look import Look
from judge.asking.staging.writing import POOL_ENERGY, POOL_POWER
from judge.asking.story import Act, Claim, Misfit, Thing, Unclear, Verb
from judge.engine.events import Kind
from judge.engine.objects import Zone
from judge.rulebook.keys import Rule

_OPTIONAL_DISCOUNT = r"optional additional cost: [^.]*(cost is then ignored|takes off [^.]*Energy)"


def prices_of(look: Look, thing: Thing | None) -> list[tuple[int, int]]:
    played = [e.subject.ctx for e in look.events(Kind.FINALIZE, thing) if e.subject.ctx]
    return [(ctx.play.spent.energy, len(ctx.play.spent.power)) for ctx in played]


def price(look: Look, thing: Thing | None) -> tuple[int, int]:
    if len(prices := prices_of(look, thing)) != 1:
        raise Unclear("it isn't played just once")
    return prices[0]


def pays_deflect(look: Look, claim: Claim) -> bool:
    if not claim.agent or not claim.subject or not claim.agent.face:
        raise Unclear("it is unclear what Deflect would tax")
    chosen, taxed = look.events(Kind.CHOOSE, claim.subject, claim.agent), Rule.DEFLECT_COSTS_POWER in look.cited
    if not chosen and sum(act.uses for act in look.story.acts) > 1:
        taxed = False  # It was for another card.
    if (
        not taxed
        and not chosen
        and not look.effects(claim.agent, claim.subject)
        and not look.story.general
        or chosen
        and claim.agent.sweeps
        and look.story.general
        and not claim.subject.named
    ):
        raise Unclear("it targets some things and not others")
    if not taxed and not chosen and not look.effects(claim.agent):
        raise Misfit
    if not claim.times or not taxed:
        return often(taxed, claim)
    if len(chosen) < 2:
        raise Misfit
    return price(look, claim.agent)[1] - claim.agent.face.power >= claim.times


def costs(look: Look, claim: Claim) -> bool:
    if claim.subject and not claim.subject.face and claim.subject.cost is None:
        raise Unclear("it doesn't say what that costs")
    energy, power = price(look, claim.subject)
    if not claim.amount and not energy and power:
        if Rule.DEFLECT_COSTS_POWER in look.cited and claim.amount is None:
            return False
        raise Unclear("it costs no Energy, but some Power")
    if energy > (claim.amount or 0) and claim.subject and (played := look.story.act_of(claim.subject)):
        _check_it_could_be_no_cheaper(played)
    return energy == (claim.amount or 0)


def _check_it_could_be_no_cheaper(played: Act) -> None:
    card = played.things[0]
    if card.says(_OPTIONAL_DISCOUNT) and not played.options:
        raise Unclear("it doesn't say whether the additional cost is paid")
    if played.asked and card.says("^Hidden") and not card.place_said and "facedown" not in card.states:
        raise Unclear("it doesn't say whether that is played from facedown")


def refunded(look: Look, claim: Claim) -> bool:
    if not any(
        e.subject.ctx and e.subject.ctx.play.spent.energy + len(e.subject.ctx.play.spent.power)
        for e in look.events(Kind.FINALIZE)
        if e.player == look.player(claim)
    ):
        raise Unclear("no runes were spent on it")
    runes = [rune for rune in look.game().zone(Zone.RUNES) if rune.controller == look.player(claim)]
    return len(runes) == 12 and not any(rune.exhausted for rune in runes)


def cheaper(look: Look, claim: Claim) -> bool:
    story = look.story
    others = [each for each in story.things if each.named and each is not claim.subject]
    lowering = [each for each in others if each.says(r"costs?\b[^.]*less")]
    idle = bool(lowering) and any(each not in lowering and not story.involved(each) for each in others)
    if idle or len(lowering) + bool(claim.subject and claim.subject.says("costs less")) > 1:
        raise Unclear("several cards could give that")
    if any(each.triggers("play") and not story.act_of(each, Verb.PLAY) for each in lowering):
        raise Unclear("it doesn't say when that is played")
    return price(look, claim.subject)[0] < look.obj(claim.subject).face.energy


def pays_power(look: Look, claim: Claim) -> bool:
    assert claim.subject and claim.subject.face
    if not claim.subject.face.power:
        raise Unclear("it costs no Power in any case")
    return price(look, claim.subject)[1] > 0


def funds(look: Look, claim: Claim) -> bool:
    """The engine spends what is earmarked before anything else, so some is left only if it can't be used."""
    assert claim.agent
    pool, power = look.game().player(look.player(claim)).pool, claim.word == "power"
    added = re.search(r"Add (\d)", cues.text(claim.agent.face)) if claim.agent.face else None
    if not added or sum(each.only is not None for each in pool) < int(added[1]):
        return bool(added)
    if sum(each.is_power == power and each.only is None for each in pool) == (POOL_POWER if power else POOL_ENERGY):
        raise Unclear(f"that costs no {claim.word.title()}")
    return False
