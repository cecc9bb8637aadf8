"""The examples in README.md and docs/ are run, so that they can't go stale.

- In a `console` block, each `$ ` line is run by bash, and must print the lines under it; `...` stands for anything.
  A block that shows no output at all is a synopsis, and only its options are checked. Set-up commands are left to CI.
- A `yaml` block with `players` or `note` must run and meet its own expectations.
- A `python` block must run, and print the `text` block that follows it, if one does.
- A block whose first line is `# NAME.yaml` is saved under that name, for the examples on its page.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from judge import cli
from judge.scenario import checking, reader, runner

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$(?=(?:\s*```text\n(.*?)^```$)?)")
SET_UP = re.compile(r"\b(pipx?|uv|venv(?!/)|pytest|git clone|cd|serve|install-completion|benchmarks|\.ci)\b")


def blocks(language):
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        text = page.read_text("utf-8")
        for block in BLOCK.finditer(text):
            if block[1] == language and (language != "yaml" or re.search(r"(?m)^(players|note):", block[2])):
                line = text.count("\n", 0, block.start()) + 1
                yield pytest.param(page, block, id=f"{page.name}:{line}")


@pytest.fixture
def shell(page, tmp_path):
    for folder in ("scenarios", "rulings", "rules", "tests/acceptance", "tests/deck/lists"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for block in BLOCK.finditer(page.read_text("utf-8")):
        if name := re.match(r"# ([\w-]+\.yaml)\n", block[2]):
            (tmp_path / name[1]).write_text(block[2], "utf-8")
    python = shlex.quote(sys.executable)
    prelude = f'python() {{ {python} "$@"; }}; judge() {{ python -m judge "$@"; }}; exec 2>&1\n'

    def shell(command, typed=""):
        script = prelude + command.replace(".venv/bin/", "")
        env = os.environ | {"PYTHONUTF8": "1"}
        return subprocess.run(
            ["bash", "-c", script], input=typed, stdout=subprocess.PIPE, encoding="utf-8", cwd=tmp_path, env=env
        )

    return shell


def shows(shown, printed):
    """Whether these words come in this order. Line breaks and spacing may differ."""
    pieces = (re.escape(" ".join(piece.split())) for piece in shown.split("..."))
    return re.fullmatch(".*".join(pieces), " ".join(printed.split())) is not None


def test_an_elision_is_the_only_licence():
    assert shows("a b\n...\ne", "a  b\nc d\ne\n") and not shows("a b", "a b c") and not shows("b ... a", "a b")


@pytest.mark.parametrize(("page", "block"), list(blocks("console")))
def test_commands(block, shell):
    examples = re.findall(r"(?ms)^\$ ((?:[^\n]*\\\n)*[^\n]*)\n(.*?)(?=^\$ |\Z)", block[2])
    assert examples, "a console block needs a line that starts with `$ `"
    for command, shown in examples:
        if SET_UP.search(re.sub(r"\"[^\"]*\"|'[^']*'|#.*", "", command)):
            continue
        if any(output.strip() for _, output in examples):
            done = shell(command)
            assert shows(shown, done.stdout) if shown.strip() else done.returncode == 0, f"$ {command}\n{done.stdout}"
        elif (words := shlex.split(command, comments=True))[0].endswith("judge"):
            assert CliRunner().invoke(cli.build(), [*words[1:], "--help"]).exit_code == 0, command


@pytest.mark.parametrize(("page", "block"), list(blocks("yaml")))
def test_scenarios(page, block):
    for scenario in reader.read_text(block[2], page.name):
        if scenario.position is None or checking.asserts_something(scenario):
            check, _ = checking.check_scenario(scenario)
            assert check.status in ("pass", "note"), check.message
        else:
            assert runner.run(scenario).warnings == []


@pytest.mark.parametrize(("page", "block"), list(blocks("python")))
def test_python(block, shell):
    done = shell("python -", block[2])
    assert done.returncode == 0 and shows(block[3] or "...", done.stdout), done.stdout
