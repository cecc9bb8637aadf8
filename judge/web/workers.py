"""Every page is made in a worker process: the engine's caches are not for threads, and a process can be stopped."""

from importlib import import_module

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from judge.web import limits, rendering
from judge.web.exchange import Declined, Query, Reply


class Workers:
    def __init__(self, seconds: float) -> None:
        self._seconds, self._places = seconds, CapacityLimiter(limits.WORKERS)

    async def reply(self, view: str, query: Query) -> Reply:
        """`view` is a module of `pages` and a function in it, named so that the server itself loads no cards."""
        if self._places.statistics().tasks_waiting >= 4 * limits.WORKERS:
            raise Declined(503, "The server is busy. Try again in a moment.")
        try:
            with fail_after(self._seconds):
                return await to_process.run_sync(_work, view, query, cancellable=True, limiter=self._places)
        except TimeoutError:
            advice = "State some of the open decisions, or use `judge run`, which has no time limit."
            raise Declined(503, f"No answer came within {self._seconds:g} seconds. {advice}") from None
        except BrokenWorkerProcess:
            raise Declined(503, "The process that was working on this has stopped. Try again.") from None


def _work(view: str, query: Query) -> Reply:
    from judge.scenario import limits as exploring
    from judge.scenario.errors import InputError, NoAnswer

    # This process serves nothing but the site.
    exploring.RUNS, exploring.BRANCHES = limits.RUNS, limits.BRANCHES
    module, function = view.split(".")
    packed = query.get("s")
    try:
        reply: Reply = getattr(import_module(f"judge.web.pages.{module}"), function)(query)
    except Declined as declined:
        return rendering.problem(query.form, declined.status, str(declined), packed * (declined.status == 422))
    except InputError as error:
        return rendering.problem(query.form, 400, f"{'Line ' * bool(error.line and not error.file)}{error}", packed)
    except NoAnswer as error:
        return rendering.problem(query.form, 422, f"No answer. {error}", packed)
    return reply
