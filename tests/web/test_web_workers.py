"""A slow request, stood in for by one that waits until the test lets it go."""

import os
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

pytest.importorskip("starlette", reason="needs the web extra")
pytest.importorskip("httpx", reason="needs the dev extra")

import httpx
from anyio.from_thread import start_blocking_portal

from judge.web import app, workers
from judge.web.exchange import Reply


def held(view, query):
    """Runs in the worker, and never yields to the server while its file is there."""
    if query.get("file"):
        file = Path(query.get("file"))
        file.write_text(str(os.getpid()))
        while file.exists():
            time.sleep(0.01)
    return Reply(str(os.getpid()))


@pytest.fixture
def file(monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "_work", held)
    yield tmp_path / "held"
    (tmp_path / "held").unlink(missing_ok=True)


@contextmanager
def visiting(seconds):
    """Gives a function that sends a request, and returns a future for its response."""
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app.create(seconds)), base_url="http://127.0.0.1")
    with start_blocking_portal() as portal:
        yield lambda path, **fields: portal.start_task_soon(partial(client.get, path, params=fields))


def test_a_slow_request_holds_up_no_other(file):
    with visiting(seconds=120) as get:
        slow = get("/api/run", file=str(file))
        while not (file.exists() or slow.done()):
            time.sleep(0.01)
        quick = get("/api/run").result()
        assert quick.status_code == 200 and not slow.done()
        file.unlink()
        assert slow.result().status_code == 200 and slow.result().text != quick.text


def test_a_request_past_the_time_limit_is_refused_and_the_server_goes_on(file):
    with visiting(seconds=0.5) as get:
        refusal = get("/api/run", file=str(file)).result()
        assert refusal.status_code == 503 and "No answer came within" in refusal.json()["error"]
        assert get("/api/card/gust").result().status_code == 200
