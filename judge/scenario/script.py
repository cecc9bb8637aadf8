"""Answering decisions from a scenario's steps and choices. What they leave open is passed on, never decided here."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from itertools import islice
from typing import NamedTuple

from judge.engine import resolving
from judge.engine.abilities import Triggered
from judge.engine.decisions import NO, YES, Answer, Ask, Decision, ForbiddenChoice, Refusal, UnpayableChoice
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Zone
from judge.engine.text import joined
from judge.rulebook.keys import Rule
from judge.scenario import limits, references, stated, wording
from judge.scenario.model import Choice, Ref, Says, Scenario, Sort, Step, Verb
from judge.scenario.stated import Statement

Opener = Callable[[Decision, Callable[[], Iterator[Answer]]], Answer]
"""Answers an open decision, given a way to list its legal answers."""

WHOLE_LINE = -1
_WAITING = (Verb.SETTLE, Verb.RESOLVE_CHAIN, Verb.PLAY, Verb.ACTIVATE, Verb.MOVE, Verb.HIDE, Verb.END_TURN)


class Said(NamedTuple):
    """How much of the scenario's script one run has used."""

    used: frozenset[tuple[int, int]] = frozenset()
    """Choice and value numbers; `WHOLE_LINE` once a line is finished with."""
    carried: tuple[tuple[Id, Ref], ...] = ()
    """Modes and places that a step gave, for its item to use as it resolves."""


class Script:
    def __init__(self, game: Game, scenario: Scenario, opener: Opener) -> None:
        self.game = game
        self.choices = list(scenario.choices)
        self.steps = list(scenario.steps)
        self.opener = opener
        self.heeded: set[int] = set()
        """The choices that some run has used."""
        self.loose: set[int] = set()
        """`targets` and `picks` lines that may stand in for each other."""
        self.begin(Said(), 0)

    def begin(self, said: Said, step_number: int, step: Step | None = None) -> None:
        """Start one move of the game; with `step`, it is that step's own action."""
        self.said, self.step_number, self.step = said, step_number, step
        self.item = NOBODY
        self.statements: dict[int, Statement] = {}
        self.executions: dict[int, int] = {}
        self.spent_on: dict[int, Decision] = {}
        if step:
            self.targets = [Statement(part) for part in step.targets or ()]
            for part in self.targets[1:]:
                part.named = self.targets[0].named
            self.places, self.options = Statement(step.places), Statement(step.options)
            self.shown, self.using = Statement(step.shown), Statement(step.using)

    def finish(self) -> Said:
        """End the move. Anything stated for it that found no place makes it illegal."""
        for index, statement in self.statements.items():
            decision = self.spent_on.get(index)
            surplus = decision and (
                decision.ask is Ask.TARGET or statement.fits(self.game, decision) or statement.objection
            )
            if decision and surplus and statement.offers(self.game, decision) and decision.ask is not Ask.LOCATION:
                self._mark(index, WHOLE_LINE)
                text = f'"{self.choices[index].text}" names too many for {decision.question}: at most {decision.most}'
                raise statement.objection or ForbiddenChoice(text, decision.rule)
        if self.step:
            self._finish_step(self.step)
        return self.said

    def _finish_step(self, step: Step) -> None:
        name = step.objects[0].text if step.objects else ""
        later: list[Ref] = []
        for statement in self.targets:
            if statement.left and not step.illegal and not statement.objection and self._aims_again():
                later += statement.left
            elif statement.left:
                hint = (
                    "A permanent's play effect gets its targets under `choices`, as do costs and cards in hidden zones."
                )
                text = f"{name} has no room for {statement.left[0].text} as a target"
                raise statement.objection or ForbiddenChoice(
                    text, Rule.CHOOSE_OBJECTS_NOW, Rule.WHAT_IS_TARGET, hint=hint
                )
        later += [ref for ref in self.options.left if ref.text.lower().startswith("mode")]
        for statement, rule in (
            (self.options, Rule.OPTIONAL_COST_IF_CHOSEN),
            (self.shown, Rule.SHOW_OFF_DEFINED),
            (self.using, Rule.ADD_WHILE_PAYING),
        ):
            if unplaced := [ref for ref in statement.left if ref not in later]:
                raise statement.objection or ForbiddenChoice(f"{name} offers no use for {unplaced[0].text}", rule)
        later += self.places.left if step.verb in (Verb.PLAY, Verb.ACTIVATE) else []
        self.said = self.said._replace(carried=self.said.carried + tuple((self.item, ref) for ref in later))

    def _aims_again(self) -> bool:
        """Whether the step's item has a reflexive trigger, to which further targets can belong."""
        item = self.game.obj(self.item) if self.item else None
        effects = resolving.effects_of(self.game, item) if item and item.ctx else []
        return any(isinstance(node, Triggered) for node in joined("", effects).walk())

    def __call__(self, decision: Decision) -> Answer:
        if self.step and decision.item and not self.item:
            self.item = decision.item
        answer = self._from_step(decision) if self.step else None
        if answer is None and self.said.carried:
            answer = self._carried(decision)
        if answer is None and self.choices:
            answer = self._from_choices(decision)
        if answer is None and decision.implied is not None:
            answer = decision.implied
            if answer and decision.ask is not Ask.USING:
                self.game.assume(wording.taken_for_granted(self.game, decision, answer))
        if answer is None and decision.ask is Ask.SHOW_OFF:
            answer = ()
        return self._open(decision) if answer is None else answer

    def nothing_sees_the_order(self, player: Id) -> bool:
        """No choice orders this player's triggers, and the next step lets the whole chain resolve."""
        name = self.game.name(player)
        if any(choice.player == name and choice.says is Says.RESOLVES for choice in self.choices):
            return False
        return all(
            step.verb in _WAITING and not step.responds and not step.now for step in self.steps[self.step_number :][:1]
        )

    # Steps

    def _from_step(self, decision: Decision) -> Answer | None:
        game, step, ask = self.game, self.step, decision.ask
        assert step
        if decision.item not in (NOBODY, self.item):
            return None
        if ask is Ask.TARGET and self.targets:
            # `then` parts the executions that have targets.
            part = self.executions.setdefault(decision.execution, len(self.executions)) if len(self.targets) > 1 else 0
            if part >= len(self.targets):
                return None
            statement = self.targets[part]
            if statement.refs and not statement.left and (answer := self._from_lines(decision, Says.TARGETS)):
                return answer
            if statement.offers(game, decision) or not self.places.offers(game, decision):
                return self._complete(decision, statement)
        if ask in (Ask.DESTINATION, Ask.LOCATION, Ask.TARGET):
            for statement in (self.places, *(self.targets if ask is Ask.DESTINATION else ())):
                if statement.offers(game, decision):
                    return self._complete(decision, statement)
            base = game.player(decision.player).base
            return (base,) if ask is Ask.LOCATION and base in decision.candidates else None
        if ask is Ask.TERMS:
            return self.options.take(game, decision) or self._terms(decision, step)
        if ask is Ask.MODE and self.options.offers(game, decision):
            return (
                self._complete(decision, self.options) if decision.item or self.options.fits(game, decision) else None
            )
        if listed := {Ask.OPTIONS: self.options, Ask.SHOW_OFF: self.shown, Ask.USING: self.using}.get(ask):
            if (
                ask is Ask.OPTIONS
                and decision.candidates
                and not listed.offers(game, decision)
                and any(self._statement(i).offers(game, decision) for i in self._lines(decision, Says.PICKS))
            ):
                return self._from_lines(decision, Says.PICKS) or ()
            if decision.owed and not any(not stated.is_keyword(str(option)) for option in decision.candidates):
                listed.used |= {
                    i for i in listed.offers(game, decision) if listed.refs[i].text.lower().endswith(" cost")
                }
            taken = listed.take(game, decision)
            if offers := listed.offers(game, decision):
                raise stated.objection(game, listed.refs[offers[0]], decision, taken)
            if ask is Ask.SHOW_OFF and decision.allows and not decision.allows(taken):
                raise ForbiddenChoice("each Show Off takes one object of its own kind", decision.rule)
            return taken
        return None

    def _terms(self, decision: Decision, step: Step) -> Answer | None:
        """Another way to pay, which the step didn't name. A play then goes the usual way; for hiding it is open."""
        assert decision.named is not None
        for index in self._unused(decision, Says.ACCEPTS, Says.DECLINES):
            choice = self.choices[index]
            for option in decision.candidates:
                if self._names(choice, *decision.named[option], decision.player) and choice.says is Says.ACCEPTS:
                    self._mark(index, WHOLE_LINE)
                    return (option,)
                if self._names(choice, *decision.named[option], decision.player) and not decision.least:
                    self._mark(index, WHOLE_LINE)
                    return ()
        return None if decision.least or decision.implied or step.verb is Verb.HIDE else ()

    def _carried(self, decision: Decision) -> Answer | None:
        if decision.ask not in (Ask.MODE, Ask.LOCATION, Ask.TARGET):
            return None
        item = self.game.obj(decision.item) if decision.item else None
        parent = item.ctx.play.terms.by if item and item.ctx else None
        origins = (decision.item, parent.item if parent else NOBODY, item.ctx.origin if item and item.ctx else NOBODY)
        pairs = [pair for pair in self.said.carried if pair[0] in origins]
        statement = Statement([ref for _, ref in pairs])
        if not statement.offers(self.game, decision):
            return None
        answer = self._complete(decision, statement)
        if len(pairs) == 1 and item and item.face.token:
            return answer  # One place serves every token of the spell.
        carried = list(self.said.carried)
        for index in statement.used:
            carried.remove(pairs[index])
        self.said = self.said._replace(carried=tuple(carried))
        return answer

    def _complete(self, decision: Decision, statement: Statement) -> Answer:
        """What a statement says, with the rest left open if it says too little."""
        taken = statement.take(self.game, decision)
        short = len(taken) < decision.least
        if short and statement.offers(self.game, decision) and statement.objection:
            raise statement.objection
        if short and not statement.refs and not decision.impossible:
            hint = stated.options_text(self.game, decision)
            raise ForbiddenChoice(
                f"something must be chosen for {decision.question}",
                Rule.TARGETS_REQUIRED if decision.ask is Ask.TARGET else decision.rule,
                hint=hint,
            )
        if decision.completions or (short and decision.ask is not Ask.SPLIT):
            return self._open(decision, taken)
        if short or len(taken) > decision.most or (decision.allows and not decision.allows(taken)):
            problem = f"that is not a legal answer for {decision.question}"
            if decision.ask is Ask.SPLIT and len(taken) != decision.most:
                problem = f"the shares come to {len(taken)}, and there is {decision.most} damage to split"
            raise ForbiddenChoice(
                problem,
                decision.rule,
                hint=stated.options_text(self.game, decision),
            )
        return taken

    # Choices

    def _mark(self, index: int, *values: int) -> None:
        self.said = self.said._replace(used=self.said.used | {(index, value) for value in values})
        self.heeded.add(index)

    def _names(self, choice: Choice, sources: tuple[Id, ...], numbers: tuple[int, ...], player: Id) -> bool:
        source, game = choice.source, self.game
        if source is None or source.sort is Sort.WORD:
            return source is None or not sources
        if choice.ability and choice.ability not in numbers:
            return False
        objects = [each for id in sources for each in (game.obj(id), game.latest(id))]
        return bool(references.matching(game, source, objects, player))

    def _unused(self, decision: Decision, *kinds: Says) -> list[int]:
        name = self.game.name(decision.player)
        return [
            index
            for index, choice in enumerate(self.choices)
            if choice.player == name
            and (choice.says in kinds or (index in self.loose and {Says.TARGETS, Says.PICKS} & set(kinds)))
            and choice.after <= self.step_number
            and (index, WHOLE_LINE) not in self.said.used
        ]

    def _lines(self, decision: Decision, *kinds: Says) -> list[int]:
        """The unused choices of these kinds that have the decision's player and source."""
        unused = self._unused(decision, *kinds)
        return [
            i
            for i in unused
            if self._names(self.choices[i], decision.sources, decision.ability_numbers, decision.player)
        ]

    def _statement(self, index: int) -> Statement:
        if index not in self.statements:
            used = {value for line, value in self.said.used if line == index}
            self.statements[index] = Statement(self.choices[index].values, used)
        return self.statements[index]

    def _from_choices(self, decision: Decision) -> Answer | None:
        match decision.ask:
            case Ask.MAY:
                return self._may(decision)
            case Ask.TRIGGER_ORDER | Ask.EFFECT_ORDER:
                return self._first(decision)
            case Ask.ABILITY:
                return None
            case Ask.ASSIGN:
                return self._assignment(decision)
            case Ask.TARGET:
                return self._targets(decision)
            case Ask.START | Ask.MULLIGAN:
                return self._from_lines(decision, Says.STARTS if decision.ask is Ask.START else Says.MULLIGANS)
            case Ask.LOCATION if len(decision.candidates) == 1:
                return self._from_lines(decision, Says.PICKS)
            case Ask.DESTINATION | Ask.LOCATION:
                return self._from_lines(decision, Says.PICKS, Says.TARGETS)
            case Ask.OPTIONS | Ask.SHOW_OFF | Ask.USING if not decision.candidates:
                return None
        answer = self._from_lines(decision, Says.PICKS)
        if answer is None and decision.picking and self._lines(decision, Says.PICKS):
            return decision.picking
        return (
            self._optional_pick(decision)
            if answer is None and decision.ask in (Ask.PICK, Ask.OPTIONS) and not decision.least
            else answer
        )

    def _from_lines(self, decision: Decision, *kinds: Says) -> Answer | None:
        game = self.game
        lines = self._lines(decision, *kinds)
        # `nothing` answers whatever can be left empty, and makes a pick that can't be illegal.
        takes_nothing = (not decision.least and decision.ask is not Ask.USING) or (
            decision.ask in (Ask.TARGET, Ask.PICK) and not decision.incidental and not decision.completions
        )
        lines = [
            i
            for i in lines
            if self._statement(i).offers(game, decision) or (takes_nothing and not self.choices[i].values)
        ]
        fitting = [i for i in lines if not self.choices[i].values or self._statement(i).fits(game, decision)]
        if not fitting and (not lines or self._meant_for_later(decision, self._statement(lines[0]))):
            return None
        index = (fitting or lines)[0]
        statement = self._statement(index)
        self.spent_on[index] = decision
        try:
            answer = self._complete(decision, statement)
            if not fitting and statement.objection and decision.ask is not Ask.TARGET:
                raise statement.objection
        except Refusal:
            self._mark(index, WHOLE_LINE)
            raise
        self._mark(index, *statement.used, *([] if statement.left else [WHOLE_LINE]))
        for accepts in (
            self._lines(decision, Says.ACCEPTS)[:1] if decision.ask is Ask.PICK and not decision.least else ()
        ):
            self.heeded.add(accepts)
        return answer

    def _meant_for_later(self, decision: Decision, statement: Statement) -> bool:
        if decision.ask is Ask.START:
            ref = statement.left[0]
            return not any(decision.why_not and decision.why_not(o.id) for o in references.anywhere(self.game, ref))
        if decision.ask is not Ask.PICK:
            return decision.ask in (Ask.SHOW_OFF, Ask.USING) or (decision.ask is Ask.MODE and not decision.item)
        kinds = {(o.zone, o.face.types) for o in map(self.game.obj, map(int, decision.candidates))}
        named = references.anywhere(
            self.game, statement.refs[statement.offers(self.game, decision)[0]], decision.player
        )
        forced = len(decision.candidates) <= decision.least and bool(kinds)
        return decision.incidental or (forced and not any((o.zone, o.face.types) in kinds for o in named))

    def _targets(self, decision: Decision) -> Answer | None:
        begun = [
            i for i, earlier in self.spent_on.items() if earlier.ask is Ask.TARGET and earlier.item == decision.item
        ]
        if begun and not decision.least and not self._statement(begun[-1]).left:
            return ()
        answer = self._from_lines(decision, Says.TARGETS)
        if answer is not None:
            return answer
        for index in self._lines(decision, Says.PICKS):
            # Shares of split damage name the targets too, and a player or a battlefield is as well picked as targeted.
            shares = Statement([ref._replace(times=0) for ref in self.choices[index].values if ref.times])
            if shares.refs and not decision.least:
                return self._complete(decision, shares)
            if self._statement(index).fits(self.game, decision) and self._statement(index).left[0].sort is Sort.PLAYER:
                return self._from_lines(decision, Says.PICKS)
        return None

    def _may(self, decision: Decision) -> Answer | None:
        lines = self._lines(decision, Says.ACCEPTS, Says.DECLINES, Says.TARGETS, Says.PICKS)
        if not lines:
            return None
        first = self.choices[lines[0]]
        if first.says is Says.DECLINES:
            self._mark(lines[0], WHOLE_LINE)
            return (NO,)
        if YES not in decision.candidates and first.says is not Says.ACCEPTS:
            return None
        for index in [i for i in lines if self.choices[i].says is Says.ACCEPTS][:1]:
            self._mark(index, WHOLE_LINE)
        if YES not in decision.candidates:
            raise UnpayableChoice(
                f"{first.player} can't {decision.question.removeprefix('whether to ')}: the cost can't be paid",
                Rule.IMPOSSIBLE_COST_UNPAID,
                decision.rule,
            )
        return (YES,)

    def _optional_pick(self, decision: Decision) -> Answer | None:
        """A pick of "up to one" is also a "you may"."""
        for index in self._lines(decision, Says.ACCEPTS, Says.DECLINES)[:1]:
            accepts = self.choices[index].says is Says.ACCEPTS
            if not accepts or decision.candidates:
                self._mark(index, WHOLE_LINE)
                some = copy(decision)
                some.least = 1
                return self._open(some) if accepts else ()
        return None

    def _first(self, decision: Decision) -> Answer | None:
        assert decision.named
        for index in self._unused(decision, Says.RESOLVES if decision.ask is Ask.TRIGGER_ORDER else Says.APPLIES):
            choice = self.choices[index]
            named = [o for o in decision.candidates if self._names(choice, *decision.named[o], decision.player)]
            # A wearer's own ability goes by its name before one that Equipment lends it.
            named.sort(key=lambda option: len(decision.named[option][0]) if decision.named else 0)
            if named:
                # With nothing to put in order, the line is kept for a time when there is.
                self._mark(index, *([WHOLE_LINE] if len(decision.candidates) > 1 else []))
                return (named[0],)
        return None

    def _assignment(self, decision: Decision) -> Answer | None:
        game = self.game
        units = [game.obj(int(option)) for option in decision.candidates]
        for index in self._unused(decision, Says.ASSIGNS):
            present = [ref for ref in self.choices[index].values if references.matching(game, ref, units)]
            if not present:
                continue
            self._mark(index, WHOLE_LINE)
            order = Statement(present).take(game, decision)
            assert decision.completions
            if next(decision.completions(order), None) is None:
                keywords = {keyword for unit in units for keyword in game.traits(unit).keywords}
                rules = [Rule.TANK_ASSIGNED_FIRST] * ("Tank" in keywords) + [Rule.BACKLINE_ASSIGNED_LAST] * (
                    "Backline" in keywords
                )
                text = (
                    f"{game.name(decision.player)} can't assign damage to {game.names(map(int, order))} in that order"
                )
                raise ForbiddenChoice(
                    text,
                    *rules,
                    Rule.OBEY_ASSIGNMENT_RULES,
                    hint="Units with Tank come first, and those with Backline last.",
                )
            return self._open(decision, order)
        return None

    # What is left open

    def _open(self, decision: Decision, start: Answer = ()) -> Answer:
        if decision.impossible:
            raise decision.impossible
        if not start and not decision.completions and not decision.allows:
            if not decision.candidates and not decision.least:
                return ()
            if len(decision.candidates) == 1 == decision.least == decision.most:
                return (decision.candidates[0],)
        return self.opener(decision, lambda: self._answers(decision, start))

    def _answers(self, decision: Decision, start: Answer) -> Iterator[Answer]:
        if decision.completions:
            return decision.completions(start)
        rest, allows = copy(decision), decision.allows
        rest.candidates = [option for option in decision.candidates if decision.repeats or option not in start]
        rest.least, rest.most = decision.least - len(start), decision.most - len(start)
        rest.allows = allows and (lambda answer: allows(start + answer))
        answers = (start + answer for answer in rest.answers(self.game.signature))
        if not decision.gives_up:
            return answers
        every = list(islice(answers, limits.RUNS + 1))
        return iter([answer for answer in every if self._keeps_what_is_needed(decision.gives_up, answer)] or every)

    def _keeps_what_is_needed(self, player: Id, answer: Answer) -> bool:
        """Whether the cards that later steps play are still in hand after giving these up."""
        game = self.game
        later = [s for s in self.steps[self.step_number :] if s.verb in (Verb.PLAY, Verb.HIDE) and not s.illegal]
        refs = [
            s.objects[0]
            for s in later
            if s.player == game.name(player)
            and s.from_zone in (None, Zone.HAND)
            and not any(o.text.lower() == "flow" for o in s.options)
        ]
        hand = game.zone(Zone.HAND, player)
        for ref, needed in Counter(ref._replace(text="", line=0) for ref in refs).items():
            copies = [card for card in hand if references.fits(game, ref, card)]
            if sum(card.id not in answer for card in copies) < min(needed, len(copies)):
                return False
        return True
