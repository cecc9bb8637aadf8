"""The ASGI application: routes, limits on size, and headers."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from urllib.parse import parse_qsl

from anyio import create_task_group
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from judge.web import limits, rendering
from judge.web.exchange import Declined, Form, Query, Reply
from judge.web.workers import Workers

_ALSO_MARKDOWN = {
    "/ask": "ask.ask",
    "/answer": "answer.answer",
    "/lookup": "lookup.search",
    "/rules": "lookup.rules",
    "/cards": "lookup.cards",
    "/rulings": "lookup.rulings",
    "/rule/{name}": "lookup.rule",
    "/card/{name}": "lookup.card",
    "/ruling/{name}": "ruling.ruling",
}
_VIEWS = {f"{path}.md": view for path, view in _ALSO_MARKDOWN.items()} | _ALSO_MARKDOWN
_VIEWS |= {
    "/": "ask.ask",
    "/why": "answer.why",
    "/table": "table.table",
    "/table/add": "adding.add",
    "/yaml": "source.edit",
    "/scenario.yaml": "source.download",
    "/llms.txt": "lookup.llms",
    "/api/run": "answer.answer",
    "/api/ask": "ask.ask",
    "/api/card/{name}": "lookup.card",
    "/api/rule/{name}": "lookup.rule",
    "/api/names": "lookup.completions",
}
_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
}
_TOO_BIG = f"The request is longer than {limits.REQUEST_BYTES:,} bytes."


def create(seconds: float = limits.SECONDS) -> Starlette:
    running, looking_up = Workers(seconds), Workers(max(seconds, limits.SECONDS))

    def endpoint(view: str) -> Callable[[Request], Awaitable[Response]]:
        async def respond(request: Request) -> Response:
            try:
                query = Query(await _fields(request), _form(request))
                wanted = "ask.ask" if query.get("ask") else view
                return _response(await (looking_up if wanted.startswith("lookup.") else running).reply(wanted, query))
            except Declined as declined:
                return _response(rendering.problem(_form(request), declined.status, str(declined)))

        return respond

    async def warm_up() -> None:
        with suppress(Declined):
            await running.reply("ask.ask", Query((("ask", "can I Gust a unit in a base?"),)))

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with create_task_group() as tasks:
            tasks.start_soon(warm_up)
            yield
            tasks.cancel_scope.cancel()

    routes: list[BaseRoute] = [Route(path, endpoint(view), methods=["GET", "POST"]) for path, view in _VIEWS.items()]
    routes += [_report_asset("answer.css", "text/css"), _report_asset("answer.js", "text/javascript")]
    routes.append(Mount("/static", StaticFiles(packages=[("judge.web", "static")])))
    return Starlette(
        routes=routes,
        middleware=[Middleware(GZipMiddleware)],
        exception_handlers={HTTPException: _failed, Exception: _failed},
        lifespan=lifespan,
    )


def _report_asset(name: str, media: str) -> Route:
    """The site and the file that stands alone share their style and script."""
    reply = Reply(files("judge.report").joinpath(name).read_text("utf-8"), media=media)
    return Route(f"/{name}", lambda _: _response(reply))


def _form(request: Request) -> Form:
    path = request.url.path
    return "json" if path.startswith("/api/") else "markdown" if path.endswith((".md", ".txt")) else "html"


async def _fields(request: Request) -> tuple[tuple[str, str], ...]:
    if len(request.scope["query_string"]) + len(request.scope["path"]) > limits.REQUEST_BYTES:
        raise Declined(414, _TOO_BIG)
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.REQUEST_BYTES:
            raise Declined(413, _TOO_BIG)
    posted = _posted(body, request.headers.get("content-type", "")) if body else []
    return (*request.path_params.items(), *request.query_params.multi_items(), *posted)


def _posted(body: bytes, media: str) -> list[tuple[str, str]]:
    """A JSON object, one of our forms, or else a scenario as it is (which `curl --data` labels as a form)."""
    text = body.decode("utf-8-sig", "replace")
    if not media.startswith("application/json"):
        return parse_qsl(text) if text.startswith(("scenario=", "s=", "q=", "ask=")) else [("scenario", text)]
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or not all(isinstance(value, str) for value in fields.values()):
        raise Declined(400, 'The body must be a JSON object of strings, such as {"scenario": "players: ..."}.')
    return [(name, value.encode(errors="replace").decode()) for name, value in fields.items()]


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, _HEADERS | dict(reply.headers), reply.media)


async def _failed(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, message = error.status_code, "There is no such page." if error.status_code == 404 else error.detail
    else:
        status, message = 500, "This is a fault in judge, not a ruling. Please report it, with this page's address."
    return _response(rendering.problem(_form(request), status, message))
