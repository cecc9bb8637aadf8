"""Holding each run against what its scenario expects."""

from collections.abc import Hashable

from judge import rulebook
from judge.engine.decisions import Refusal, Shortage
from judge.engine.game import Game
from judge.engine.text import listing
from judge.scenario import facts, missing
from judge.scenario.claims import written
from judge.scenario.missing import Miss
from judge.scenario.model import Claims, Expectations, Scenario, Verb
from judge.scenario.result import Problem, trace_of

_BEARING = 8


def _line(claims: Claims) -> int:
    return next((fact.line for claim in claims for fact in claim.facts), 0)


class Watcher:
    """Told of every run at each `check`, each step marked illegal, and the end."""

    def __init__(self, game: Game, scenario: Scenario) -> None:
        self.game, self.scenario = game, scenario
        self.origins: dict[int, Hashable] = {
            obj.serial: game.signature(obj.id) for obj in game.state.objects.values() if not obj.face.unknown
        }
        self._problems: dict[Hashable, Problem] = {}
        self._nearest: dict[tuple[int, int], list[Miss]] = {}
        self._published_fails = False
        self._ended = False
        self.unpaid_steps: set[int] = set()
        """The steps marked illegal that some run refused for want of Energy or Power."""
        self.allowed_steps: set[int] = set()
        """The steps marked illegal that some run allowed."""

    def _expectations(self) -> dict[int, Expectations]:
        steps = self.scenario.steps
        return {index: step.check for index, step in enumerate(steps) if step.check is not None} | {
            -1: self.scenario.expect
        }

    def cites(self) -> set[str]:
        every = [self.scenario.published]
        for expectations in self._expectations().values():
            every += [expectations.always, *expectations.sometimes, *expectations.never]
        return {str(fact.value) for claims in every for claim in claims for fact in claim.facts if fact.name == "cites"}

    def observe(self, index: int, refusal: Refusal | None) -> None:
        steps = self.scenario.steps
        if index >= len(steps):
            self._ended = True
            self._hold_against(-1, self.scenario.expect)
            self._published_fails |= bool(missing.misses(self.game, self.scenario.published, self.origins))
        elif steps[index].verb is Verb.CHECK:
            self._hold_against(index, steps[index].check or Expectations())
        else:
            self._judge_refusal(index, refusal)

    def _judge_refusal(self, index: int, refusal: Refusal | None) -> None:
        step = self.scenario.steps[index]
        if isinstance(refusal, Shortage):
            self.unpaid_steps.add(index)
        if refusal is None:
            self.allowed_steps.add(index)
            problem = Problem(
                f'"{step.text}" is marked illegal, but the rules allow it',
                step.line,
                tuple(trace_of(self.game.state)[-_BEARING:]),
            )
            self._problems.setdefault(index, problem)
            return
        cited = [rulebook.number(key) for key in refusal.rules]
        if step.rules and not any(facts.covers(rule, number) for rule in step.rules for number in cited):
            text = f'"{step.text}" is illegal under {listing(cited)} ({refusal.text}), not {listing(step.rules, "or")}'
            self._problems.setdefault(index, Problem(text, step.line))

    def _hold_against(self, index: int, expectations: Expectations) -> None:
        game = self.game
        for miss in missing.misses(game, expectations.always, self.origins):
            if (key := (index, miss.subject, miss.fact.name, miss.fact.text)) not in self._problems:
                self._problems[key] = self._problem(str(miss), miss.fact.line, miss.serials)
        for number, claims in enumerate(expectations.sometimes):
            nearest = self._nearest.get((index, number))
            if nearest != []:
                misses = missing.misses(game, claims, self.origins)
                self._nearest[index, number] = misses if nearest is None or len(misses) < len(nearest) else nearest
        for number, claims in enumerate(expectations.never):
            if (index, number) not in self._problems and not missing.misses(game, claims, self.origins):
                self._problems[index, number] = self._problem(
                    f"expected never, but it can happen: {written(claims)}", _line(claims), ()
                )

    def _problem(self, text: str, line: int, serials: tuple[int, ...]) -> Problem:
        trace = [each for each in trace_of(self.game.state) if not each.routine]
        about = [each for each in trace if set(each.about) & set(serials)]
        return Problem(text, line, tuple((about or trace)[-_BEARING:]))

    def problems(self) -> list[Problem]:
        found = list(self._problems.values())
        expectations = self._expectations()
        for (index, number), misses in self._nearest.items():
            if misses:
                claims = expectations[index].sometimes[number]
                text = f"expected sometimes, but it never happens: {written(claims)} (nearest: {misses[0]})"
                found.append(Problem(text, _line(claims)))
        if self.scenario.published and self._ended and not self._published_fails:
            found.append(Problem("the `published` outcome still holds", _line(self.scenario.published)))
        return sorted(found, key=lambda problem: problem.line)
