"""A rules judge for the card game Riftbound. docs/python.md describes this API."""

__version__ = "0.1.0"
__all__ = [
    "Answer",
    "CheckResult",
    "Decision",
    "InputError",
    "NoAnswer",
    "Outcome",
    "RunResult",
    "TraceLine",
    "ask",
    "check",
    "run",
    "run_all",
]

# Every command imports this package, so the API and even `typing` are loaded only when they are used.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from judge.api import Answer, CheckResult, Decision, Outcome, RunResult, TraceLine, ask, check, run, run_all
    from judge.scenario.errors import InputError, NoAnswer
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from judge import api

        return getattr(api, name)

    def __dir__():
        return sorted({*globals(), *__all__})
