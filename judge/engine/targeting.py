"""The choices made as an item is finalized (modes, targets, destinations), and whether they still stand."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, count

from judge.engine.abilities import Effect, Ignored, run_all
from judge.engine.context import Context
from judge.engine.decisions import Answer, Ask, Decision, Refusal
from judge.engine.events import Event, Kind
from judge.engine.objects import OWNED, Id, Obj, Zone
from judge.engine.permissions import forbidden
from judge.engine.text import Node, joined
from judge.rulebook.keys import Rule

_written = count()


class Choice(Node):
    """Made while finalizing, in the order in which the card's text gives the choices."""

    def __init__(self, template: str, *parts: Node | str | int) -> None:
        super().__init__(template, *parts)
        self.position = next(_written)

    def choose(self, ctx: Context) -> None:
        raise NotImplementedError


class Slot(Choice):
    """Room for targets, or for a destination."""

    least = 1
    """Capped by `most`, so that a large number means "all of them"."""
    repeats = False
    is_destination = False
    local = True
    """A card played from facedown must fill it at that battlefield."""
    group: Callable[[Context, list[Obj]], bool] | None = None
    fixed_places = False
    """Each target must stay where it was chosen."""
    valid: Callable[[Context, Obj], Refusal | None] | None = None

    def __init__(
        self,
        pool: Callable[[Context], list[Obj]],
        test: Callable[[Context, Obj], bool],
        most: Callable[[Context], int],
        wanted: Node,
        template: str,
        *parts: Node | str | int,
    ) -> None:
        super().__init__(template, *parts)
        self.pool, self.test, self.most, self.wanted = pool, test, most, wanted
        self.places = Node("")

    def objection(self, ctx: Context, obj: Obj, worded: bool = True) -> Refusal | None:
        """Why this is no legal choice now. Most of a crowded board doesn't fit, and saying so takes the longest."""
        game = ctx.game
        if obj.id == ctx.item:
            return Refusal(f"{game.name(obj)} can't target itself", Rule.CANNOT_TARGET_ITSELF)
        if obj.pending:
            return Refusal(f"{game.name(obj)} is still pending", Rule.SPELL_MEANS_FINALIZED)
        try:
            fits = self.test(ctx, obj)
        except Ignored as missing:
            return Refusal(f"{game.name(obj)} depends on something that is gone", *missing.rules)
        if not fits:
            text = f"{game.name(obj)} is not {self.wanted.words(set(ctx.chosen) - {self})}" if worded else ""
            return Refusal(text, Rule.TARGET_MEETS_RESTRICTIONS)
        if self.is_destination:
            return None
        if ctx.confined_to and self.local:
            if ctx.event and not game.is_live(ctx.source):
                return Refusal(game.whereabouts(ctx.me), Rule.HIDDEN_EFFECT_NEEDS_SOURCE)
            if obj.place != ctx.confined_to:
                text = f"{game.name(obj)} is not at {game.name(ctx.confined_to)}, where {ctx.name} was hidden"
                return Refusal(text, Rule.HIDDEN_PLAY_EFFECT_TARGETS if ctx.event else Rule.HIDDEN_SPELL_TARGETS)
        if game.is_watched(Kind.CHOOSE) and (refusal := forbidden(game, ctx.propose(Kind.CHOOSE, obj))):
            return Refusal(
                f"{game.name(obj)} can't be chosen: {refusal.text}",
                Rule.UNTARGETABLE_NOT_LEGAL,
                Rule.TARGET_MEETS_RESTRICTIONS,
            )
        return None

    def _objection_now(self, ctx: Context, obj: Obj, worded: bool = True) -> Refusal | None:
        return self.objection(ctx, obj, worded) or (self.valid(ctx, obj) if self.valid else None)

    def choose(self, ctx: Context) -> None:
        game = ctx.game
        try:
            pool, most = self.pool(ctx), self.most(ctx)
        except Ignored:
            pool, most = [], min(self.least, 1)
        legal = [obj.id for obj in pool if not self._objection_now(ctx, obj, worded=False)]
        ask, rule = (
            (Ask.DESTINATION, Rule.CHOOSE_MOVE_DESTINATION)
            if self.is_destination
            else (Ask.TARGET, Rule.CHOOSE_OBJECTS_NOW)
        )
        what = "destination" if self.is_destination else "target" if most == 1 else "targets"
        decision = ctx.decision(ask, rule, f"the {what} of {ctx.name}", legal, min(self.least, most), most)
        decision.repeats = self.repeats

        def why_not(id: Id) -> Refusal | None:
            obj = game.obj(id)
            if obj not in pool:
                elsewhere = f"in the {obj.zone}, and so is " * (obj.zone in OWNED)
                return Refusal(
                    f"{game.name(obj)} is {elsewhere}not {self.wanted.words()}",
                    Rule.TARGET_RIGHT_ZONE,
                    Rule.TARGET_MEETS_RESTRICTIONS,
                )
            return self._objection_now(ctx, obj)

        decision.why_not = why_not
        if self.group:
            decision.allows = lambda answer: self._group_stands(ctx, [game.obj(int(id)) for id in answer])
        if most and len(legal) < (1 if self.repeats else decision.least):
            decision.impossible = Refusal(
                f"{ctx.name} has no legal choice for {self.wanted.words()}", Rule.TARGETS_REQUIRED
            )
        chosen = game.decide_objects(decision) if most else []
        ctx.chosen[self] = ctx.memory[self] = tuple(obj.id for obj in chosen)
        if self.fixed_places:
            ctx.chosen[self.places] = tuple(obj.place for obj in chosen)

    def _group_stands(self, ctx: Context, objects: list[Obj]) -> bool:
        try:
            return not objects or self.group is None or self.group(ctx, objects)
        except Ignored:
            return False

    def recheck(self, ctx: Context) -> None:
        """Work out which targets are still legal as the item resolves."""
        game = ctx.game
        legal = []
        for index, id in enumerate(ctx.chosen[self]):
            obj = game.obj(id)
            refusal = (
                self.objection(ctx, obj)
                if game.is_live(id)
                else Refusal(game.whereabouts(obj), Rule.RETURNED_TARGET_ILLEGAL)
            )
            if not refusal and self.fixed_places and obj.place != ctx.chosen[self.places][index]:
                refusal = Refusal(f"{game.name(obj)} is no longer where it was chosen")
            if not refusal:
                legal.append(obj)
                continue
            rules = [
                Rule.BECOMES_UNTARGETABLE if rule is Rule.UNTARGETABLE_NOT_LEGAL else rule
                for rule in refusal.rules
                if rule is not Rule.TARGET_MEETS_RESTRICTIONS
            ]
            text = f"{refusal.text}, so {game.name(obj) if game.name(obj) not in refusal.text else 'it'} is no longer"
            text += " a legal destination" if self.is_destination else " a legal target"
            because = [] if game.is_live(ctx.source) and not ctx.event else [game.last_line(ctx.me.serial)]
            game.say(
                text,
                Rule.ILLEGAL_TARGET_UNTOUCHED,
                Rule.ILLEGAL_TARGET_DEFINED,
                *rules,
                about=[id],
                link=True,
                because=because,
            )
        if not self._group_stands(ctx, legal):
            legal = self._legal_subset(ctx, legal)
        ctx.memory[self] = tuple(obj.id for obj in legal)

    def _legal_subset(self, ctx: Context, objects: list[Obj]) -> list[Obj]:
        def full(answer: Answer) -> bool:
            subset = [obj for obj in objects if obj.id in answer]
            others = [obj for obj in objects if obj.id not in answer]
            bigger = (subset + list(more) for n in (1, 2) for more in combinations(others, n))
            return self._group_stands(ctx, subset) and not any(self._group_stands(ctx, each) for each in bigger)

        question = f"which targets {ctx.name} still affects"
        decision = ctx.decision(
            Ask.PICK, Rule.GROUP_LEGAL_SUBSET, question, [obj.id for obj in objects], 0, len(objects)
        )
        decision.allows = full
        subset = ctx.game.decide_objects(decision)
        text = f"The targets no longer qualify together: {ctx.name} affects {ctx.game.names(subset)}"
        ctx.game.say(
            text, Rule.GROUP_LEGAL_SUBSET, Rule.SUBSET_IS_MAXIMAL, about=[obj.id for obj in objects], link=True
        )
        return subset


class Modes(Choice):
    """A bulleted list, of which `count` are chosen."""

    opaque = True

    def __init__(self, modes: Sequence[Sequence[Effect]], count: int, unused: str) -> None:
        """`unused` is "turn" or "item" where a mode can be had only once in that span."""
        scope = {"turn": " not yet chosen this turn", "item": " not yet chosen"}.get(unused, "")
        listed = [Node(f"({n}) {{}}", joined(", then ", mode)) for n, mode in enumerate(modes, 1)]
        super().__init__(f"choose {count}{scope}: {{}}", joined("; ", listed))
        self.modes, self.count, self.unused = modes, count, unused

    def choose(self, ctx: Context) -> None:
        game = ctx.game
        span = (self, ctx.instance if self.unused == "turn" else ctx.item)
        left = [f"mode {n}" for n in range(1, len(self.modes) + 1) if not (self.unused and game.uses((span, n)))]
        decision = ctx.decision(Ask.MODE, Rule.CHOOSE_MODES, f"the mode of {ctx.name}", left, self.count, self.count)
        if len(left) < self.count:
            decision.impossible = Refusal(f"{ctx.name} has no mode left to choose", Rule.CHOOSE_MODES)
        numbers = sorted(int(str(word).split()[1]) for word in game.decide(decision))
        ctx.chosen[self] = ctx.memory[self] = tuple(numbers)
        for number in numbers:
            if self.unused:
                game.use((span, number))
            choose_all(ctx, self.modes[number - 1])

    def run(self, ctx: Context) -> None:
        for number in ctx.chosen[self]:
            run_all(ctx, self.modes[number - 1])


@lru_cache(maxsize=4096)
def _choices(effects: tuple[Effect, ...]) -> list[Choice]:
    choices = {node for node in joined("", effects).walk() if isinstance(node, Choice)}
    return sorted(choices, key=lambda each: each.position)


def choose_all(ctx: Context, effects: Iterable[Effect]) -> None:
    for choice in _choices(tuple(effects)):
        if choice not in ctx.chosen:
            choice.choose(ctx)


class _Choosable(Exception):
    pass


def require_choices(ctx: Context, effects: Sequence[Effect]) -> None:
    """Raises `Refusal` if the first choice that these instructions call for has no legal answer."""

    def first_decision(decision: Decision) -> Answer:
        raise decision.impossible or _Choosable

    game = ctx.game
    decider, game.decider = game.decider, first_decision
    try:
        with suppress(_Choosable):
            choose_all(ctx.copy(), effects)
    finally:
        game.decider = decider


def choose_executions(ctx: Context, effects: Sequence[Effect], times: int) -> tuple[dict[Node, tuple[int, ...]], ...]:
    """The choices for each execution. Those that an outer ability made are not made again."""
    inherited = ctx.chosen
    executions = []
    for ctx.execution in range(times):
        ctx.chosen = inherited.copy()
        choose_all(ctx, effects)
        executions.append({choice: made for choice, made in ctx.chosen.items() if choice not in inherited})
    ctx.chosen, ctx.execution = inherited, 0
    return tuple(executions)


def begin_execution(ctx: Context, choices: dict[Node, tuple[int, ...]]) -> None:
    ctx.chosen.update(choices)
    ctx.memory.update(choices)
    for choice in choices:
        if isinstance(choice, Slot):
            choice.recheck(ctx)


def targets(item: Obj) -> list[Id]:
    """What a chain item targets, once for each time that it was chosen."""
    return [id for choices in item.executions for _, id in aimed(choices)]


def aimed(choices: dict[Node, tuple[int, ...]]) -> list[tuple[Slot, Id]]:
    return [
        (slot, id) for slot, ids in choices.items() if isinstance(slot, Slot) and not slot.is_destination for id in ids
    ]


def choosing_events(ctx: Context, item: Obj) -> list[Event]:
    objects = [ctx.game.obj(id) for id in targets(item)]
    events = [ctx.propose(Kind.CHOOSE, obj) for obj in objects if obj.zone is not Zone.PLAYERS]
    for event in events:
        event.place = event.subject.place
    return events


def describe(ctx: Context, item: Obj) -> str:
    """The choices as the trace gives them, such as " at Ana's Recruit, to left"."""
    parts = []
    for choices in item.executions:
        modes = [f"mode {n}" for choice, made in choices.items() if isinstance(choice, Modes) for n in made]
        slots = [(choice, made) for choice, made in choices.items() if isinstance(choice, Slot)]
        chosen = [id for _, id in aimed(choices)]
        places = [id for slot, made in slots if slot.is_destination for id in made]
        words = [f" ({', '.join(modes)})"] if modes else []
        words += [f" targeting {ctx.game.names(chosen)}"] if chosen else []
        words += [f" (destination: {ctx.game.names(places)})"] if places else []
        parts.append("".join(words))
    return ", then".join(filter(None, parts))
