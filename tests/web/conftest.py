"""A real `judge serve` on loopback, and a real Chromium."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec

import pytest

JUDGE = [sys.executable, "-c", "from judge.cli import main; main()"]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

if os.environ.get("JUDGE_REQUIRE_BROWSER"):
    import_module("playwright")  # Without it, the browser tests would skip as they are collected.


def _need(there, what):
    if not there:
        (pytest.fail if os.environ.get("JUDGE_REQUIRE_BROWSER") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def judge():
    def run(*arguments, stdin=""):
        return subprocess.run([*JUDGE, *arguments], input=stdin, capture_output=True, encoding="utf-8", timeout=120)

    return run


@pytest.fixture(scope="session")
def serving():
    """Starts a server, and gives its address and all that it printed."""
    _need(all(map(find_spec, ["starlette", "uvicorn", "jinja2", "segno", "httpx"])), "the web and dev extras")

    @contextmanager
    def serve(*arguments, before=""):
        command = [*JUDGE[:2], before + JUDGE[2], "serve", "--port", "0", *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                printed = ""
                while not (address := re.search(r"(http://\S+)/ ", printed)):
                    line = server.stdout.readline()
                    assert line, f"the server stopped, having printed {printed!r}"
                    printed += line
                yield address[1], printed
            finally:
                server.send_signal(signal.SIGTERM)

    return serve


@pytest.fixture(scope="session")
def site(serving):
    # A loaded test machine must not run into the time limit.
    with serving(before="from judge.web import limits; limits.SECONDS = 120; ") as (address, _):
        yield address


@pytest.fixture
def client(site):
    import httpx

    with httpx.Client(base_url=site, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("JUDGE_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    _need(find_spec("playwright"), "playwright, from the dev extra")
    _need(path, "Chromium on the PATH, or its path in JUDGE_CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def phone(browser):
    """Opens a page on a new phone. A script error, an alert or a request to another host fails the test."""
    contexts, faults = [], []

    def open_page(address):
        contexts.append(browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda r: r.url.startswith(("http://127.0.0.1:", "file:")) or faults.append(r.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
