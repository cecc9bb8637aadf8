"""What goes wrong with a scenario, as distinct from what the rules say about it."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """The scenario can't be read, or describes something impossible."""

    def __init__(self, problem: str, line: int = 0, hint: str = "", file: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.line = line
        self.hint = hint
        self.file = file

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{where + ': ' if where else ''}{self.problem}." + (f" {self.hint}" if self.hint else "")


class NoAnswer(Exception):
    """The engine can give no ruling: the game never comes to rest, or the engine itself has failed."""


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    options = list(known)
    by_case = {option.lower(): option for option in options}
    if close := get_close_matches(word.lower()[:80], by_case, n=1, cutoff=0.6):
        return f'Did you mean "{by_case[close[0]]}"?'
    return otherwise or f"It can be one of: {', '.join(options)}."
