"""Taking a run through its steps one move at a time, with the passes that nobody writes out."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple

from judge.engine import discretionary, loop
from judge.engine.decisions import ForbiddenChoice, Refusal
from judge.engine.game import Game
from judge.engine.objects import Zone
from judge.engine.state import State
from judge.engine.text import listing
from judge.rulebook.keys import Rule
from judge.scenario import acts, limits, references
from judge.scenario.choosing import Said
from judge.scenario.errors import InputError, NoAnswer
from judge.scenario.model import Step, Verb
from judge.scenario.script import Script


class Stage(Enum):
    FRESH = auto()
    WAITING = auto()
    PERFORMED = auto()


# Python 3.11 is slow to look up the member of an enum, and these are wanted for every move.
_FRESH, _WAITING, _PERFORMED = Stage


class Progress(NamedTuple):
    """Where one run is in the scenario."""

    step: int = 0
    stage: Stage = Stage.FRESH
    goal: int = 0
    said: Said = Said()
    resolved_before: int = 0
    before: tuple[State, Said] | None = None
    """For a step marked illegal: what to go back to."""

    def key(self) -> Hashable:
        return self[:4]


class Driver:
    def __init__(
        self,
        game: Game,
        script: Script,
        observe: Callable[[int, Refusal | None], None],
        checkpoint: Callable[[], None] = lambda: None,
    ) -> None:
        """`observe` is told of each `check` reached, and of how each step marked illegal fared.

        `checkpoint` is called before anything that could meet a decision or be refused halfway.
        """
        self.game, self.script, self.observe, self.checkpoint = game, script, observe, checkpoint
        self.steps = script.steps
        self.misplaced: dict[int, InputError] = {}
        self.placed: set[int] = set()

    def finished(self, progress: Progress) -> bool:
        return progress.step >= len(self.steps) and loop.waiting(self.game)

    def advance(self, progress: Progress) -> Progress:
        """One move: a thing that the game does by itself, a pass, or a step's action. Raises `Refusal`."""
        game = self.game
        begun = progress.stage is _PERFORMED or (progress.stage is _WAITING and not self.steps[progress.step].player)
        self.script.begin(progress.said, progress.step + begun)
        if not loop.waiting(game):
            if _activity(game) - progress.resolved_before > limits.RESOLUTIONS_A_STEP:
                raise NoAnswer(_endless(game))
            if not loop.only_priority_is_due(game):
                self.checkpoint()
            loop.proceed(game)
        else:
            progress = self._step(self.steps[progress.step], progress)
        said = self.script.finish()
        return progress if said is progress.said else progress._replace(said=said)

    def _next(self, progress: Progress) -> Progress:
        return Progress(progress.step + 1, said=progress.said, resolved_before=_activity(self.game))

    def refused(self, progress: Progress, refusal: Refusal) -> Progress | None:
        """Go on after a step that was marked illegal; any other ends the run."""
        if progress.before is None:
            return None
        step = self.steps[progress.step]
        self.observe(progress.step, refusal)
        state, said = progress.before
        self.game.restore(state.copy())
        self.game.say(f'"{step.text}" is refused: {refusal.text}', *refusal.rules)
        # A choice that made the step illegal is spent with it.
        spent = progress.said if isinstance(refusal, ForbiddenChoice) else said
        return self._next(progress)._replace(said=said._replace(used=spent.used))

    def _step(self, step: Step, progress: Progress) -> Progress:
        game = self.game
        if step.verb is Verb.CHECK:
            self.observe(progress.step, None)
            return self._next(progress)
        if progress.stage is _PERFORMED:
            if progress.before:
                self.observe(progress.step, None)
                game.restore(progress.before[0].copy())
            return self._next(progress)
        if game.state.winner or step.verb is Verb.STOP:
            if step.illegal:
                self.observe(progress.step, Refusal("the game is over", Rule.WIN_ENDS_GAME))
            return self._next(progress)
        if progress.stage is _FRESH:
            return self._begin(step, progress)
        if not step.player:
            if not self._reached(step, progress.goal):
                return self._pass(progress)
            return progress._replace(stage=_PERFORMED) if step.illegal else self._next(progress)
        if step.verb is Verb.PASS and discretionary.neutral_open(game):
            return self._out_of_place(
                step, progress, "there is no chain or showdown to pass in", "`ends the turn` ends a turn."
            )
        if not step.now and self._must_wait(step):
            return self._pass(progress)
        self.checkpoint()
        self.script.begin(progress.said, progress.step + 1, step)
        if step.responds and not game.state.chain:
            self._respond_to_nothing(step)
        self.placed.add(progress.step)
        acts.perform(game, step)
        return progress._replace(stage=_PERFORMED)

    def _begin(self, step: Step, progress: Progress) -> Progress:
        game, goal = self.game, 0
        showdown = game.state.showdown
        if step.verb is Verb.RESOLVE:
            if not game.state.chain:
                hint = "Units, gear and Add abilities resolve at once; `resolve chain` may have nothing to do."
                return self._out_of_place(step, progress, "there is no chain to resolve", hint)
            goal = game.state.chain[-1].id
        if step.verb is Verb.END_SHOWDOWN:
            under_way = bool(showdown and showdown.focus)
            if not under_way and (showdown or not any(each.contested_by for each in game.state.battlefields)):
                return self._out_of_place(
                    step, progress, "there is no showdown to end", "`settle` may have nothing to do."
                )
            goal = game.state.showdowns + (not under_way)
        if not step.player:
            self.placed.add(progress.step)
        before = (game.state.copy(), progress.said) if step.illegal else None
        return Progress(progress.step, _WAITING, goal, progress.said, progress.resolved_before, before)

    def _out_of_place(self, step: Step, progress: Progress, problem: str, hint: str) -> Progress:
        """An error, unless the step finds its place in some other branch."""
        if step.illegal:
            raise Refusal(problem, Rule.DECLARE_END_OF_TURN)
        self.misplaced[progress.step] = InputError(problem, step.line, hint)
        return self._next(progress)

    def _reached(self, step: Step, goal: int) -> bool:
        game, showdown = self.game, self.game.state.showdown
        match step.verb:
            case Verb.RESOLVE:
                return not game.is_live(goal)
            case Verb.RESOLVE_CHAIN:
                return not game.state.chain
            case Verb.END_SHOWDOWN if game.state.showdowns >= goal:
                return not (showdown and showdown.number == goal and showdown.focus)
        return discretionary.neutral_open(game)

    def _must_wait(self, step: Step) -> bool:
        game, state = self.game, self.game.state
        player = references.player_id(game, step.player)
        if step.verb is Verb.CONCEDE or game.player(player).removed:
            return False
        if step.verb is Verb.END_TURN:
            return not discretionary.neutral_open(game)
        if step.verb is Verb.PASS:
            return state.priority != player
        if game.state.chain and not step.responds:
            return True
        if state.priority == player or step.verb is Verb.MOVE or not (game.state.chain or state.showdown):
            return False
        last_to_pass = len(game.turn_order()) - 1
        holder = game.name(state.priority)
        if game.state.chain and state.passes >= last_to_pass:
            text = f"{step.player} has passed priority, and if {holder} passes too the top item resolves"
            raise Refusal(
                text,
                Rule.ALL_PASSED_RESOLVE,
                Rule.PRIORITY_ALLOWS_ACTIONS,
                hint="Add `resolve` before this step to respond after that.",
            )
        if not game.state.chain and state.showdown and state.showdown.passes >= last_to_pass:
            text = f"{step.player} has passed focus, and if {holder} passes too the showdown ends"
            raise Refusal(
                text,
                Rule.ALL_PASSED_SHOWDOWN_ENDS,
                Rule.FOCUS_DEFINED,
                hint="Add `settle` before this step to play it after the showdown.",
            )
        return True

    def _respond_to_nothing(self, step: Step) -> None:
        game = self.game
        if not game.state.showdown:
            hint = "Units, gear, moves and hiding leave nothing on the chain; only their triggers can be responded to."
            text = f"there is no chain for {step.player} to respond to"
            raise Refusal(
                text,
                Rule.PRIORITY_AFTER_PASS,
                Rule.DEFAULT_TIMING,
                Rule.ONLY_TURN_PLAYER_ACTS,
                Rule.RESOLVES_IMMEDIATELY,
                Rule.RESPOND_ON_CHAIN,
                hint=hint,
            )
        game.say(f"There is no chain to respond to, so {step.player} acts with focus in the showdown", Rule.FOCUS_PLAYS)

    def _pass(self, progress: Progress) -> Progress:
        game = self.game
        if not game.state.chain or game.state.passes + 1 >= len(game.turn_order()):
            self.checkpoint()
        discretionary.pass_(game, game.state.priority)
        return progress


def _activity(game: Game) -> int:
    return game.state.resolved + game.state.showdowns


def _endless(game: Game) -> str:
    items = [obj for obj in game.state.former.values() if obj.zone is Zone.CHAIN and obj.ctx][-40:]
    repeating = [game.name(item) for item in items if item.face.is_ability] or [game.name(i) for i in items]
    culprits = listing(dict.fromkeys(repeating or ["showdowns"]))
    return f"The game never comes to rest: {culprits} keep setting each other off in an endless loop."
