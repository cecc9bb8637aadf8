"""Decisions that a scenario leaves open, wholly or in part. They are passed on, never decided here."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from itertools import islice

from judge.engine.decisions import Answer, Ask, Decision, ForbiddenChoice
from judge.engine.game import Game
from judge.engine.objects import Id, Zone
from judge.rulebook.keys import Rule
from judge.scenario import limits, references, stated
from judge.scenario.model import Scenario, Verb
from judge.scenario.stated import Statement

Opener = Callable[[Decision, Callable[[], Iterator[Answer]]], Answer]
"""Answers an open decision, given a way to list its legal answers."""


class Opening:
    def __init__(self, game: Game, scenario: Scenario, opener: Opener) -> None:
        self.game = game
        self.steps = list(scenario.steps)
        self.step_number = 0
        self.opener = opener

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
