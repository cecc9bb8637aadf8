"""Answering decisions from the lines under a scenario's `choices`."""

from collections.abc import Set
from copy import copy
from typing import NamedTuple

from judge.engine.context import Context
from judge.engine.decisions import NO, YES, Answer, Ask, Decision, ForbiddenChoice, Refusal, UnpayableChoice
from judge.engine.game import Game
from judge.engine.objects import Id
from judge.rulebook.keys import Rule
from judge.scenario import references
from judge.scenario.model import Choice, Ref, Says, Scenario, Sort
from judge.scenario.opening import Opener, Opening
from judge.scenario.stated import Statement

WHOLE_LINE = -1


class Said(NamedTuple):
    """How much of the scenario's script one run has used."""

    used: frozenset[tuple[int, int]] = frozenset()
    """Choice and value numbers; `WHOLE_LINE` once a line is finished with."""
    carried: tuple[tuple[Id, Ref], ...] = ()
    """Modes and places that a step gave, for its item to use as it resolves."""


class Choosing(Opening):
    def __init__(self, game: Game, scenario: Scenario, opener: Opener) -> None:
        super().__init__(game, scenario, opener)
        self.choices = list(scenario.choices)
        self.heeded: set[int] = set()
        """The choices that some run has used."""
        self.loose: Set[int] = frozenset()
        """`targets` and `picks` lines that may stand in for each other."""
        self.futile: set[int] = set()
        """`declines` lines whose source, in some run, did something that can't be declined."""
        self.binding: Set[int] = frozenset()
        """Those of them that are known to answer nothing else, and so are illegal."""
        if any(choice.says is Says.DECLINES for choice in self.choices):
            game.compelled = self._compelled
        self.said = Said()
        self.statements: dict[int, Statement] = {}
        self.spent_on: dict[int, Decision] = {}

    @property
    def unheeded(self) -> set[int]:
        return set(range(len(self.choices))) - self.heeded

    def _refuse_surplus(self) -> None:
        for index, statement in self.statements.items():
            decision = self.spent_on.get(index)
            surplus = decision and (
                decision.ask is Ask.TARGET or statement.fits(self.game, decision) or statement.objection
            )
            if decision and surplus and statement.offers(self.game, decision) and decision.ask is not Ask.LOCATION:
                self._mark(index, WHOLE_LINE)
                text = f'"{self.choices[index].text}" names too many for {decision.question}: at most {decision.most}'
                raise statement.objection or ForbiddenChoice(text, decision.rule)

    def _compelled(self, ctx: Context, rule: Rule) -> None:
        decision = ctx.decision(Ask.MAY, rule, "", ())
        for index in self._lines(decision, Says.DECLINES):
            others = () if self.choices[index].ability else self.game.traits(ctx.me).abilities
            if ctx.ability.leaves_a_choice or any(held.ability.leaves_a_choice for held in others):
                continue
            self.futile.add(index)
            if index in self.binding:
                self._mark(index, WHOLE_LINE)
                text = f"{self.choices[index].player} can't decline {ctx.name}: its ability is not optional"
                raise ForbiddenChoice(text, rule, hint='Only a "may" or a cost can be declined.')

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
