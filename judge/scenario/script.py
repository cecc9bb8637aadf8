"""Answering decisions from a scenario: first from the step in hand, then from its choices."""

from judge.engine import resolving
from judge.engine.abilities import Triggered
from judge.engine.decisions import Answer, Ask, Decision, ForbiddenChoice
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id
from judge.engine.text import joined
from judge.rulebook.keys import Rule
from judge.scenario import destinations, stated, wording
from judge.scenario.choosing import WHOLE_LINE, Choosing, Said
from judge.scenario.model import Ref, Says, Scenario, Step, Verb
from judge.scenario.opening import Opener
from judge.scenario.stated import Statement

_WAITING = (Verb.SETTLE, Verb.RESOLVE_CHAIN, Verb.PLAY, Verb.ACTIVATE, Verb.MOVE, Verb.HIDE, Verb.END_TURN)


class Script(Choosing):
    def __init__(self, game: Game, scenario: Scenario, opener: Opener) -> None:
        super().__init__(game, scenario, opener)
        self.begin(Said(), 0)

    def begin(self, said: Said, step_number: int, step: Step | None = None) -> None:
        """Start one move of the game; with `step`, it is that step's own action."""
        self.said, self.step_number, self.step = said, step_number, step
        self.item = NOBODY
        self.statements, self.spent_on = {}, {}
        self.executions: dict[int, int] = {}
        if step:
            self.targets = [Statement(part) for part in step.targets or ()]
            for part in self.targets[1:]:
                part.named = self.targets[0].named
            self.places, self.options = Statement(step.places), Statement(step.options)
            self.shown, self.using = Statement(step.shown), Statement(step.using)

    def finish(self) -> Said:
        """End the move. Anything stated for it that found no place makes it illegal."""
        if self.statements:
            self._refuse_surplus()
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
            if statement.refs and (unplaced := [ref for ref in statement.left if ref not in later]):
                raise statement.objection or ForbiddenChoice(f"{name} offers no use for {unplaced[0].text}", rule)
        if step.verb in (Verb.PLAY, Verb.ACTIVATE) and (places := self.places.left):
            if self.game.is_live(self.item):
                destinations.refuse_contradiction(self.game, self.item, places)
            later += places
        if later:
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
        if decision.counts_targets and self.targets and not self._lines(decision, Says.PICKS):
            named = str(len(self.targets[0].refs))
            return (named,) if named in decision.candidates else None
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
