"""Assigning combat damage."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from judge.engine import replacement
from judge.engine.actions import damage
from judge.engine.decisions import Answer, Ask, Decision, Option
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import Id, Obj
from judge.engine.permissions import forbidden, ignores
from judge.rulebook.keys import Rule

FIRST, MIDDLE, LAST = 0, 1, 2


class Recipient(NamedTuple):
    hit: Event
    needs: int
    """The least that is lethal when assigned; more than there is, if nothing would be."""
    ranks: tuple[int, ...]


def assign(game: Game, player: Id, total: int, units: list[Obj], source: Id) -> tuple[list[Event], int]:
    """One player's combat damage as events yet to be dealt, and how much of it was beyond lethal."""
    recipients: dict[Option, Recipient] = {}
    for unit in units:
        hit = Event(Kind.DAMAGE, unit, player, source=source, amount=1, place=unit.place, how=damage.COMBAT)
        if refusal := forbidden(game, hit):
            game.say(
                f"{game.name(unit)} is assigned nothing: {refusal.text}", Rule.IMMUNE_UNIT_SKIPPED, about=[unit.id]
            )
        else:
            recipients[unit.id] = Recipient(hit, _needs(game, hit, total), _ranks(game, unit, player))
    if not recipients or total <= 0:
        return [], 0
    decision = Decision(
        player,
        Ask.ASSIGN,
        Rule.ASSIGN_COMBAT_DAMAGE,
        "the damage assignment",
        list(recipients),
        1,
        len(recipients),
    )
    decision.completions = lambda start: _orders(game, recipients, total, start)
    order = [recipients[id] for id in game.decide(decision)]
    left, hits = total, []
    for index, recipient in enumerate(order):
        last = index == len(recipients) - 1
        recipient.hit.amount = left if last else min(left, recipient.needs)
        left -= recipient.hit.amount
        if recipient.hit.amount:
            hits.append(recipient.hit)
    excess = max(0, total - sum(recipient.needs for recipient in recipients.values()))
    _say(game, player, total, hits, list(recipients.values()))
    return hits, excess


def _say(game: Game, player: Id, total: int, hits: list[Event], recipients: list[Recipient]) -> None:
    rules = [Rule.ASSIGN_COMBAT_DAMAGE]
    if len(recipients) > 1:
        ranks = {rank for recipient in recipients for rank in recipient.ranks}
        rules += [
            Rule.LETHAL_BEFORE_NEXT,
            *([Rule.TANK_ASSIGNED_FIRST] * (FIRST in ranks)),
            *([Rule.BACKLINE_ASSIGNED_LAST] * (LAST in ranks)),
        ]
        rules += [Rule.CONFLICTING_ASSIGNMENT] * any(len(recipient.ranks) > 1 for recipient in recipients)
    rules += [Rule.MODIFIERS_APPLY_TO_ASSIGNMENT] * any(recipient.hit.order for recipient in recipients)
    shares = ", ".join(f"{hit.amount} to {game.name(hit.subject)}" for hit in hits)
    text = f"{game.name(player)} assigns {shares if len(hits) == 1 else f'{total} damage: {shares}'}"
    game.say(text, *rules, about=[hit.subject.id for hit in hits])


def _ranks(game: Game, unit: Obj, player: Id) -> tuple[int, ...]:
    def binding(keyword: str) -> bool:
        if game.has(unit, keyword) and ignores(game, keyword, unit, player, unit.place):
            game.say(
                f"{game.name(player)} ignores {game.name(unit)}'s {keyword}", Rule.IGNORED_IS_INACTIVE, about=[unit.id]
            )
            return False
        return game.has(unit, keyword)

    return (FIRST,) * binding("Tank") + (LAST,) * binding("Backline") or (MIDDLE,)


def _needs(game: Game, hit: Event, total: int) -> int:
    """Replacement effects apply as damage is assigned, so their order is settled now."""
    unit = hit.subject
    waiting = [(ability, ctx) for ability, ctx in replacement.candidates(game, hit) if ability.scale]
    scales = []
    while waiting and total > 0:
        first = replacement.first_to_apply(game, unit.controller, [ctx for _, ctx in waiting])
        scales += [pair for pair in waiting if pair[1] is first]
        waiting.remove(scales[-1])
    hit.order = tuple(ctx.instance for _, ctx in scales)
    wanted = max(1, damage.lethal(game, unit, hit.player) - unit.damage)
    if not scales:
        return wanted
    for assigned in range(1, total + 1):
        amount = assigned
        for ability, ctx in scales:
            assert ability.scale
            amount = ability.scale(ctx, amount) if amount else 0
        if amount >= wanted:
            return assigned
    return total + 1


def _wounds_matter(game: Game) -> bool:
    """Whether damage that kills nobody, and is healed at once, could be noticed by anything."""
    abilities = [held.ability for obj in game.with_abilities() for held in game.traits(obj).abilities]
    abilities += [delayed.ctx.ability for delayed in game.state.delayed]
    return any(Kind.DAMAGE in ability.watched for ability in abilities)


def _orders(game: Game, recipients: dict[Option, Recipient], total: int, start: Answer) -> Iterator[Answer]:
    """The legal orders that begin with `start`: one for each different result."""
    kinds = {id: (game.signature(id), recipient.needs) for id, recipient in recipients.items()}
    numbers = {kind: n for n, kind in enumerate(kinds.values())}
    wounds_matter = _wounds_matter(game)
    seen: set[Hashable] = set()
    position = {id: n for n, id in enumerate(sorted(recipients, key=lambda id: numbers[kinds[id]]))}
    one_rank_each = all(len(recipient.ranks) == 1 for recipient in recipients.values())

    def may_follow(order: Answer, rank: int) -> list[tuple[Option, int]]:
        rest = [id for id in position if id not in order]
        latest = min((max(recipients[id].ranks) for id in rest), default=LAST)
        fitting = ((id, [r for r in recipients[id].ranks if rank <= r <= latest]) for id in rest)
        return [(id, ranks[0]) for id, ranks in fitting if ranks]

    def worth_trying(order: Answer, rank: int, left: int) -> list[tuple[Option, int]]:
        """Units of one rank that all die do so in any order, so only one order of them is followed."""
        options = may_follow(order, rank)
        needs = [recipients[id].needs for id, _ in options]
        if sum(needs) < left:
            # Only the last of all takes anything beyond lethal.
            final = wounds_matter and len(order) + len(options) == len(recipients)
            return options[: 1 + final]
        same_rank = len(order) > len(start) and options[0][1] == rank
        after = position[order[-1]] if same_rank else -1
        return [
            (id, its_rank)
            for n, (id, its_rank) in enumerate(options)
            if needs[n] > left or (position[id] > after and sum(needs[n:]) + max(needs[:n], default=1) - 1 >= left)
        ]

    def extend(order: Answer, rank: int, left: int) -> Iterator[Answer]:
        stated = len(order) < len(start)
        if not stated:
            wounded = order[-1:] if left < 0 else ()
            killed = tuple(sorted(numbers[kinds[id]] for id in order if id not in wounded))
            done = left <= 0 or len(order) == len(recipients)
            noticed = order[-1:] if done and left and wounds_matter else ()
            key = (killed, done, *(kinds[id] for id in noticed), 0 if done else rank)
            if key in seen:
                return
            seen.add(key)
            if done:
                yield order
                return
        for id, next_rank in (
            worth_trying(order, rank, left) if one_rank_each and not stated else may_follow(order, rank)
        ):
            if not stated or id == start[len(order)]:
                yield from extend((*order, id), next_rank, left - recipients[id].needs)

    return extend((), FIRST, total)
