"""What goes wrong with a scenario, as distinct from what the rules say about it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_LONGEST_PROBLEM = 400


class InputError(Exception):
    """The scenario can't be read, or describes something impossible."""

    def __init__(self, problem: str, line: int = 0, hint: str = "", file: str = "") -> None:
        if len(problem) > _LONGEST_PROBLEM:  # It quotes the user's text, which can be of any length.
            problem = f"{problem[:150]}...{problem[-100:]}"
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


class EngineFailure(NoAnswer):
    """The fault is judge's own."""


def failure(error: Exception) -> NoAnswer:
    """What to say of an error that nothing expected."""
    return EngineFailure(
        f"The engine failed on this scenario ({type(error).__name__}: {error}), so it has no answer. "
        "This is a fault in judge, not a ruling: please report it, with the scenario file and `judge --version`."
    )


@contextmanager
def guarded() -> Iterator[None]:
    """Only `InputError` and `NoAnswer` get out."""
    try:
        yield
    except (InputError, NoAnswer):
        raise
    except Exception as error:
        raise failure(error) from error


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    options = list(known)
    by_case = {option.lower(): option for option in options}
    if close := get_close_matches(word.lower()[:80], by_case, n=1, cutoff=0.6):
        return f'Did you mean "{by_case[close[0]]}"?'
    return otherwise or f"It can be one of: {', '.join(options)}."
