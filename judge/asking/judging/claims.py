"""Whether a claim holds of one outcome. Where yes and no could both be fairly said, a test raises `Unclear`."""

from judge.asking.judging import abilities, attribution, fates, gains, payments, senses, traits
from judge.asking.judging.fairness import (
    Found,
    Test,
    by_the_other_player,
    first_is_told,
    had_its_chance,
    left_out,
    misaimed,
    often,
    out_of_reach,
    too_soon,
)
from judge.asking.judging.look import Look
from judge.asking.judging.traits import state
from judge.asking.story import ME, Claim, Misfit, Thing, Unclear
from judge.engine.events import Kind
from judge.engine.objects import Type, Zone
from judge.engine.state import Phase
from judge.rulebook.keys import Rule

_TO_A_UNIT = {"bounced": Kind.RETURN, "banished": Kind.BANISH, "stunned": Kind.STUN, "buffed": Kind.BUFF}
_TO_A_UNIT |= {"readied": Kind.READY, "exhausted": Kind.EXHAUST, "empowered": Kind.EMPOWER, "attached": Kind.ATTACH}
_BECOMING = {"ready": "readied", "exhausted": "exhausted", "stunned": "stunned", "buffed": "buffed"}


def holds(look: Look, claim: Claim) -> bool:
    unmeasured = claim.amount is not None and claim.name not in _MEASURED
    if unmeasured or claim.amount == 0 and claim.name not in _MAY_BE_ZERO:
        raise Unclear("it is unclear what that number is")
    sourceless = claim.name == "damaged" and not (claim.agent or look.story.able("damaged"))
    if not claim.subject and (claim.name in _OF_A_THING or sourceless):
        raise Unclear("it is unclear what that is asked of")
    if claim.subject and claim.name in _OF_A_UNIT and claim.subject.type is not Type.UNIT:
        raise Unclear("that is asked of something that is no unit")
    found = TESTS[claim.name](look, claim)
    if claim in look.story.claims:
        _check_it_answers(look, claim, found)
    if claim.despite and not any(TESTS[claim.name](twin, claim) for twin in look.twins(claim.despite)):
        raise Misfit
    if claim.times and claim.name not in _COUNT_THEMSELVES:
        if isinstance(found, bool):
            raise Unclear("it is unclear what happens twice")
        if claim.subject and claim.name in claim.subject.states:
            return bool(found) == claim.wanted
        if not found and look.story.already:
            return not claim.wanted
        first_is_told(look, [event.line for event in found])
        occasions = found if claim.name in ("chosen", "damaged") else {event.item or event.line for event in found}
        return often(len(occasions), claim) == claim.wanted
    if claim.before:
        later = TESTS[claim.before.name](look, claim.before)
        if (
            found
            and not later
            and claim.name == "dies"
            and claim.before.name in ("holds", "scores")
            and not isinstance(found, bool)
            and found[0].phase == Phase.BEGINNING
        ):
            return claim.wanted
        if isinstance(found, bool) or isinstance(later, bool) or not later or claim.before.name == "combat":
            raise Unclear("it is unclear which comes first")
        return bool(found) and found[0].line < later[0].line
    return bool(found) == claim.wanted


def _check_it_answers(look: Look, claim: Claim, found: Found) -> None:
    """For a claim that is asked, and not told."""
    senses.check(look, claim, found, TESTS[claim.name])
    if not found:
        misaimed(look, claim)
        left_out(look, claim)
        out_of_reach(look, claim)
        return
    by_the_other_player(look, claim, found)
    too_soon(look, claim, found)
    attribution.check(look, claim, found, TESTS[claim.name])
    if claim.despite:
        had_its_chance(look, claim.despite)


def _becomes(look: Look, claim: Claim) -> Found:
    if claim.word not in _BECOMING:
        return state(look, claim)
    return TESTS[_BECOMING[claim.word]](look, claim)


TESTS: dict[str, Test] = {name: fates.happened(kind) for name, kind in _TO_A_UNIT.items()} | {
    "triggers": abilities.triggered,
    "chained": lambda look, claim: bool(
        claim.subject and abilities.firings(look, Thing(Type.ABILITY, source=claim.subject, kind=claim.word))
    ),
    "works": abilities.works,
    "replaces": abilities.replaces,
    "takes effect": abilities.takes_effect,
    "resolves": abilities.resolves,
    "fizzles": abilities.fizzles,
    "countered": lambda look, claim: look.countered(claim.subject),
    "applies": abilities.applies,
    "changes cost": abilities.changes_cost,
    "changes damage": abilities.changes_damage,
    "counts itself": abilities.counts_itself,
    "dies": fates.dies,
    "threatened": fates.threatened,
    "deaths": lambda look, claim: (
        len(deaths := look.events(Kind.DIE)) > 0 and (not claim.wanted or len({e.subject.owner for e in deaths}) > 1)
    ),
    "harmed": fates.harmed,
    "damaged": fates.damaged,
    "takes in combat": lambda look, claim: [
        hit
        for hit in look.events(Kind.DAMAGE, claim.subject)
        if hit.how == "combat" and claim.amount in (None, hit.amount)
    ],
    "strikes": fates.strikes,
    "deals in all": fates.deals_in_all,
    "affected": fates.affected,
    "chosen": fates.chosen,
    "retargets": lambda look, claim: look.events(Kind.CHOOSE, claim.subject, claim.agent),
    "at": fates.at,
    "goes": fates.at,
    "moved": fates.moved,
    "recalled": fates.recalled,
    "stays": fates.stays,
    "gone": lambda look, claim: not fates.stays(look, claim),
    "stolen": fates.stolen,
    "lies": lambda look, claim: look.obj(claim.subject).zone is Zone.FACEDOWN,
    "passes": traits.passes,
    "refunded": payments.refunded,
    "given up": lambda look, claim: look.events(Kind.DISCARD, claim.subject),
    "cheaper": payments.cheaper,
    "stacks": traits.stacks,
    "xp": lambda look, claim: look.game().player(look.player(claim)).xp == claim.amount,
    "reaches": lambda look, claim: look.story.points(claim.player or ME) + 1 == claim.amount,
    "gains": traits.gains,
    "pumped": traits.changed_might(1),
    "shrunk": traits.changed_might(-1),
    "keeps": traits.keeps,
    "might": traits.might,
    "net": traits.net,
    "no weaker": traits.no_weaker,
    "state": state,
    "has": traits.has,
    "enters": traits.enters,
    "becomes": _becomes,
    "healed": traits.healed,
    "fights": lambda look, claim: look.events(Kind.ATTACK, claim.subject) or look.events(Kind.DEFEND, claim.subject),
    "attacks": traits.role(Kind.ATTACK),
    "defends": traits.role(Kind.DEFEND),
    "keyword counts": traits.keyword_counts,
    "draws": gains.counted(Kind.DRAW, r"\bdraw"),
    "discarded": gains.counted(Kind.DISCARD, "discard"),
    "recycled": gains.counted(Kind.RECYCLE, "recycle"),
    "channels": gains.counted(Kind.CHANNEL, "channel"),
    "gains xp": gains.counted(Kind.GAIN_XP, r"gain \w+ XP|Hunt"),
    "scores": gains.scores,
    "burns out": lambda look, claim: Rule.BURN_OUT_DEFINED in look.cited,
    "score": lambda look, claim: look.game().player(look.player(claim)).points == claim.amount,
    "wins": gains.wins,
    "conquers": gains.conquers,
    "holds": gains.holds,
    "controls": gains.controls,
    "has focus": gains.has_focus,
    "focus passes": gains.focus_passes,
    "wins combat": gains.won,
    "loses combat": lambda look, claim: [e for e in look.events(Kind.WIN_COMBAT) if e.player != look.player(claim)],
    "showdown": lambda look, claim: look.events(Kind.SHOWDOWN),
    "combat": lambda look, claim: look.events(Kind.COMBAT),
    "makes": gains.makes,
    "played": gains.played,
    "comes off the deck": lambda look, claim: look.events(Kind.PLAY, claim.subject),
    "returns": lambda look, claim: look.events(Kind.PLAY, claim.subject),
    "pays deflect": payments.pays_deflect,
    "costs": payments.costs,
    "pays power": payments.pays_power,
    "funds": payments.funds,
    "in time": abilities.in_time,
    "floats": lambda look, claim: bool(look.game().player(look.player(claim)).pool),
    "paid": lambda look, claim: payments.price(look, claim.subject)[0] == claim.amount,
    "legion": abilities.legion,
}
_MEASURED = {"damaged", "takes in combat", "strikes", "gains", "keeps", "might", "state", "draws", "discarded"}
_MEASURED |= {
    "recycled",
    "channels",
    "gains xp",
    "scores",
    "score",
    "makes",
    "costs",
    "paid",
    "passes",
    "reaches",
    "xp",
}
_MEASURED |= {"pumped", "shrunk", "has", "net", "deals in all"}
_MAY_BE_ZERO = {"might", "costs", "paid", "passes", "xp", "score", "net"}
_OF_A_THING = {"healed", "strikes", "no weaker", "enters", "keeps", "might", "state", "has", "at", "stays", "stolen"}
_OF_A_UNIT = {
    "net",
    "fights",
    "attacks",
    "defends",
    "strikes",
    "healed",
    "might",
    "keyword counts",
    "conquers",
    "holds",
    "wins combat",
}
_COUNT_THEMSELVES = {"triggers", "works", "gains", "scores", "pays deflect"}
