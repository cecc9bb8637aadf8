"""A table to step through, with no terminal in it.

A session is only its scenario, replayed after each change, so `Session.from_text(session.text())` is the same table.
A method that raises `Refused`, `InputError` or `NoAnswer` has changed nothing.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from judge.cards.names import plain
from judge.engine import discretionary
from judge.engine.game import Game
from judge.inquiry import arranging, menus, options, rewinding, whatif, why
from judge.inquiry.draft import Draft
from judge.inquiry.replay import Refused, Replay, replay
from judge.rulebook.keys import Rule
from judge.scenario import runner
from judge.scenario.errors import InputError
from judge.scenario.model import Verb
from judge.scenario.result import Result, TraceLine, trace_of


class Undone(NamedTuple):
    step: str
    put_back: list[str]
    """Newest first."""


class Session:
    def __init__(self, draft: Draft | None = None) -> None:
        """Starts after the draft's steps, before they settle; or before the first of them that is illegal."""
        self.draft = draft = draft or Draft.empty()
        self.stopped: Refused | None = None
        """Why the draft's later steps were left out, if they were."""
        self._at = at = replay(draft.scenario())
        for error in at.misplaced.values():
            raise error
        if at.refusal:
            self.stopped = _refused(draft, at)
            self.draft = self._before(draft, at, at.step)
            self._at = replay(self.draft.scenario())
        self._entries: list[menus.Entry] | None = None

    @staticmethod
    def from_text(text: str, file: str = "") -> Session:
        return Session(Draft.from_text(text, file))

    # Looking

    @property
    def game(self) -> Game:
        """While a decision is open, the game as it stood just before."""
        return self._at.game

    @property
    def steps(self) -> list[str]:
        return [self.draft.sentence(index) for index in range(len(self.draft.steps))]

    @property
    def trace(self) -> list[TraceLine]:
        return trace_of(self.game.state)

    @property
    def situation(self) -> str:
        return options.situation(self.game)

    @property
    def decision(self) -> menus.Menu | None:
        """What a player has to decide before the game can go on."""
        return menus.menu(self._at, self._menu()) if self._at.pause else None

    @property
    def unused_choices(self) -> list[str]:
        """The lines that are waiting for their decision to come up."""
        return [line for index, line in enumerate(self.draft.choices) if index not in self._at.script.heeded]

    def options(self) -> options.Options:
        return options.options(self.draft)

    def result(self, settle: bool = False) -> Result:
        """The whole answer as things stand, or once everyone has passed."""
        return runner.run((self.draft if settle else self.draft.then("stop")).scenario())

    def why(self, subject: str, fact: str = "") -> list[why.Explanation]:
        return why.explain(self.result(), subject, fact)

    def whatif(self, step: str) -> whatif.WhatIf:
        return whatif.whatif(self.draft, step)

    def text(self) -> str:
        """A scenario that replays to this very moment."""
        if self._at.pause:
            return self.draft.then("stop").text()
        heeded = self._at.script.heeded
        used = self.draft._replace(choices=tuple(line for n, line in enumerate(self.draft.choices) if n in heeded))
        return (used if discretionary.neutral_open(self.game) else used.then("stop")).text()

    def names(self) -> list[str]:
        """What the objects, players and places of this table go by."""
        shown = (obj for obj in self.game.state.objects.values() if obj.label or obj.face.code or obj.face.token)
        return list(dict.fromkeys(obj.label or obj.face.name for obj in shown))

    # Playing. Each returns the lines that it added to the trace.

    def play(self, sentence: str) -> list[TraceLine]:
        """A step, or a line for `choices`."""
        sentence = " ".join(sentence.split())
        lines = [plain(entry.line) for entry in self._menu()]
        if plain(sentence) in lines:
            return self.choose(lines.index(plain(sentence)) + 1)
        if self._is_choice(sentence):
            return self._go_on(self.draft.choosing(sentence), sentence)
        draft = self.draft.then(sentence)
        if draft.scenario().steps[-1].verb is Verb.STOP:
            raise InputError("the table already stops after each step", hint="`settle` lets everything resolve.")
        if decision := self.decision:
            raise InputError(f"{decision.player} first has to decide {decision.question}", hint="Give its number.")
        if self.game.state.winner:
            raise InputError("the game is over", hint="`undo` takes the last step back.")
        return self._go_on(draft)

    def choose(self, number: int) -> list[TraceLine]:
        """Answer the open decision, counting from 1. If that makes a waiting step illegal, the step is taken back."""
        entries = self._menu()
        if not 1 <= number <= len(entries):
            hint = f"The options run from 1 to {len(entries)}." if entries else "No decision is open."
            raise InputError(f"there is no option {number}", hint=hint)
        draft = menus.stating(self.draft, self._at, entries[number - 1])
        at = replay(draft.scenario())
        if at.refusal:
            self._adopt(self._before(draft, at, at.step))
            raise _refused(draft, at)
        # The answer may leave a later step of the file with nothing to do.
        for index in sorted(at.misplaced, reverse=True):
            draft = draft.spliced(index, index + 1)
        return self._go_on(draft)

    def add(self, command: str) -> list[TraceLine]:
        """Put an object in the starting position: see `arranging.ADD_FORM`."""
        draft = arranging.added(self.draft, command)
        position = draft.scenario().position
        assert position
        places = [place for side in position.sides for place, things in side.at.items() if things]
        try:
            return self._go_on(draft)
        except InputError as error:
            if position.attacker or len(places) == len(set(places)) or "attacker" not in str(error):
                raise
            raise InputError(
                error.problem, hint='Move it there with a step, or add "attacking" after the place.'
            ) from None

    def add_attacking(self, command: str) -> list[TraceLine]:
        """Add a unit where opposing ones are, so that play starts in that combat with its player attacking."""
        player = arranging.whose(self.draft, command)[0]
        return self._go_on(arranging.with_setting(arranging.added(self.draft, command), f"attacker {player}"))

    def remove(self, command: str) -> list[TraceLine]:
        """Take an object out of the starting position, or a line out of `choices`."""
        lines = [re.sub(r" after step \d+$", "", plain(line)) for line in self.draft.choices]
        if index := max((n for n, line in enumerate(lines, 1) if line == plain(command)), default=0):
            choices = self.draft.choices
            return self._go_on(self.draft._replace(choices=choices[: index - 1] + choices[index:]))
        draft = arranging.removed(self.draft, command)
        try:
            draft.scenario()
        except InputError as error:
            hint = "Take back the steps and choices that name it first."
            raise InputError(f"without it, {error.problem}", hint=hint) from None
        return self._go_on(draft)

    def set(self, command: str) -> list[TraceLine]:
        """Change any other key of the starting position: see `arranging.SET_FORM`."""
        return self._go_on(arranging.with_setting(self.draft, command))

    def undo(self) -> Undone:
        return self.rewind(1)[0]

    def rewind(self, count: int) -> list[Undone]:
        """Take back the last steps, with the choices made during them. Newest first."""
        total = len(self.draft.steps)
        if not total:
            raise InputError("there is no step to take back", hint="`remove` takes out something that was added.")
        if not 1 <= count <= total:
            raise InputError(f"there {'is 1 step' if total == 1 else f'are {total} steps'} to take back")
        at, undone = self._at, []
        now = later = at.game.state
        for index in reversed(range(total - count, total)):
            earlier = next((moment.state for moment in at.moments if moment.step == index), later)
            undone.append(Undone(self.draft.sentence(index), rewinding.put_back(at.game, earlier, later)))
            later = earlier
        at.game.restore(now)
        self._adopt(self._before(self.draft, at, total - count))
        return undone

    def _menu(self) -> list[menus.Entry]:
        if self._entries is None:
            self._entries = menus.entries(self._at) if self._at.pause else []
        return self._entries

    def _is_choice(self, sentence: str) -> bool:
        player, rest = arranging.whose(self.draft, sentence)
        verbs = ("targets", "accepts", "declines", "picks", "resolves", "applies", "assigns", "starts", "mulligans")
        return bool(player) and plain(rest).partition(" ")[0] in (*verbs, "keeps")

    def _go_on(self, draft: Draft, said: str = "") -> list[TraceLine]:
        at = replay(draft.scenario())
        if at.refusal:
            raise Refused(said, at.refusal) if said else _refused(draft, at)
        for error in at.misplaced.values():
            raise error
        old, new = self.trace, trace_of(at.game.state)
        same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a.text != b.text), len(old))
        self.draft, self._at, self._entries = draft, at, None
        return new[same:]

    def _adopt(self, draft: Draft) -> None:
        self.draft, self._at, self._entries = draft, replay(draft.scenario()), None

    @staticmethod
    def _before(draft: Draft, at: Replay, index: int) -> Draft:
        """The draft before a step, without the choices that were used from there on."""
        kept = replay(at.scenario._replace(steps=at.scenario.steps[:index]))
        spent = at.script.heeded - (set() if kept.refusal else kept.script.heeded)
        shorter = Draft(draft.position, draft.steps[:index])
        return shorter.choosing(*(c for i, c in enumerate(draft.choices) if i not in spent and _readable(shorter, c)))


def _readable(draft: Draft, choice: str) -> bool:
    """A choice can name a card that only a step now taken back had brought in."""
    try:
        draft.choosing(choice).scenario()
    except InputError:
        return False
    return True


def _refused(draft: Draft, at: Replay) -> Refused:
    assert at.refusal
    if at.refusal.rules == (Rule.PLAY_FROM_HAND,) and not at.refusal.hint:
        at.refusal.hint = "A hand that is stated holds only what it lists: add the card to it."
    return Refused(draft.sentence(at.step) if at.step < len(draft.steps) else "a stated choice", at.refusal)
