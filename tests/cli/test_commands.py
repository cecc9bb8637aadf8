"""run, check, card, new and schema, and what every command promises about its output and exit status."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import judge
from judge import cli
from judge.cli import delay

GUST = """\
title: Gust
players: {Ana: {}, Zoë: {at: {left: [Stalwart Poro]}}}
steps: [Ana plays Gust targeting Stalwart Poro]
"""
FILES = {
    "plain.yaml": GUST,
    "right.yaml": GUST + "expect: {Stalwart Poro: {at: hand}}",
    "wrong.yaml": GUST + "expect: {Stalwart Poro: {at: trash}}",
    "illegal.yaml": GUST.replace("{at: {left: [Stalwart Poro]}}", "{base: [Stalwart Poro]}") + "expect: {Ana: {xp: 0}}",
    "unused.yaml": GUST + "choices: [Ana declines Gust]\nexpect: {Ana: {xp: 0}}",
    "broken.yaml": GUST + "expcet: {}",
    "two.yaml": f"{GUST}---\n{GUST}",
    "deck.txt": "1 \x1b[2J[/bold] x\n",
    "hostile.yaml": 'title: "\\e[2J[/bold]"\nplayers: {Ana: {}, "\\e[2J[/bold]": {}}\nexpect: {Ana: {xp: 1}}',
}


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")


@pytest.fixture
def command(monkeypatch, capsys):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["judge", *arguments])
        monkeypatch.setattr(cli.gc, "set_threshold", lambda *_: None)
        with pytest.raises(SystemExit) as exit:
            sys.exit(cli.main())  # As the installed script does.
        return Ran(exit.value.code or 0, *capsys.readouterr())

    return command


def process(*arguments, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, "-m", "judge", *arguments], env=os.environ | (env or {}), **options)


@pytest.mark.parametrize(
    ("file", "run", "check", "said"),
    [
        ("right.yaml", 0, 0, "1 passed, 0 failed"),
        ("wrong.yaml", 1, 1, "line 4: Stalwart Poro: at expected trash, actual hand"),
        ("plain.yaml", 0, 1, "asserts nothing"),
        ("illegal.yaml", 0, 1, "is illegal"),
        ("unused.yaml", 0, 1, "never used"),
        ("broken.yaml", 2, 2, 'broken.yaml:4: "expcet" is not a key of a scenario. Did you mean "expect"?'),
        ("missing.yaml", 2, 2, "missing.yaml: can't be opened"),
    ],
)
def test_exit_statuses(command, file, run, check, said):
    ran, checked = command("run", file), command("check", file)
    assert (ran.status, checked.status) == (run, check)
    assert (bool(ran.out), bool(ran.err)) == (run != 2, run == 2)
    assert said in checked.out


def test_json(command):
    assert [json.loads(line)["verdict"] for line in command("run", "two.yaml", "--json").out.splitlines()] == [
        "resolved"
    ] * 2
    assert json.loads(command("run", "illegal.yaml", "--format", "JSON").out)["verdict"] == "illegal"
    results = json.loads(command("check", "--json", "right.yaml", "wrong.yaml", "broken.yaml").out)["results"]
    assert [(r["file"], r["title"], r["status"], bool(r["message"])) for r in results] == [
        ("right.yaml", "Gust", "pass", False),
        ("wrong.yaml", "Gust", "fail", True),
        ("broken.yaml", "Gust", "error", True),
    ]


def test_card(command):
    blade, yasuo = map(json.loads, command("card", "OGN-213", "yasuo remorseful", "--json").out.splitlines())
    assert (blade["id"], blade["name"], blade["energy"], blade["might"]) == ("OGN-213", "Hidden Blade", 2, None)
    assert yasuo["might"] == 6 and yasuo["abilities"]
    assert {"types", "domains", "power", "might_bonus", "tags"} <= set(yasuo)
    assert command("card", "hidden", "blade").out.startswith("Hidden Blade")
    status, out, err = command("card", "Gust", "Yasuo")
    assert status == 2 and out.startswith("Gust") and "Yasuo, Remorseful" in err


def test_the_starter_passes_and_runs_from_standard_input(command):
    starter = command("new").out
    Path("new.yaml").write_text(starter)
    assert command("check", "new.yaml").status == 0
    assert json.loads(process("run", "-", "--json", input=starter.encode("utf-16")).stdout)["verdict"] == "resolved"


def test_version_schema_and_help(command):
    version = command("--version").out
    assert all(part in version for part in (judge.__version__, "Core Rules 1.5", "Origins", "Radiance"))
    assert "Hidden Blade" in json.loads(command("schema").out)["definitions"]["card"]["examples"]
    assert "whatif" in command("--help").out


HOSTILE = "\x1b[2J[/bold]"


@pytest.mark.parametrize(
    "arguments",
    [
        *([name, HOSTILE] for name in ("run", "check", "card", "rule", "deck", "options")),
        *([name, "hostile.yaml"] for name in ("run", "check", "options")),
        ["deck", "deck.txt"],
        ["why", "plain.yaml", HOSTILE],
        ["whatif", "plain.yaml", HOSTILE],
        ["rulings", "--card", HOSTILE],
        ["rules", "import", HOSTILE],
        ["run", "plain.yaml", "--format", HOSTILE],
        [HOSTILE],
    ],
    ids=ascii,
)
def test_control_characters_and_markup_are_printed_as_text(command, arguments):
    _, out, err = command(*arguments)
    assert "\x1b[2J" not in out + err and "[/bold]" in out + err and "fault in judge" not in err


def fail(*_, **__):
    raise KeyError("broken on purpose")


@pytest.mark.parametrize(
    "arguments",
    [
        ["run", "right.yaml"],
        ["run", "right.yaml", "--json"],
        ["why", "right.yaml", "Poro"],
        ["options", "right.yaml"],
        ["whatif", "right.yaml", "Zoë responds with Flash"],
        ["table", "right.yaml"],
        ["run", "right.yaml", "--format", "html"],
    ],
    ids=" ".join,
)
def test_an_engine_failure_is_never_a_ruling(command, monkeypatch, arguments):
    monkeypatch.setattr("judge.engine.loop.waiting", fail)
    status, out, err = command(*arguments)
    assert (status, out) == (3, "") and err.startswith("No answer.") and "fault in judge" in err


def test_an_engine_failure_is_an_error_in_check(command, monkeypatch):
    monkeypatch.setattr("judge.engine.loop.waiting", fail)
    [result] = json.loads(command("check", "right.yaml", "--json").out)["results"]
    assert result["status"] == "error" and "please report it" in result["message"]


def test_a_failure_in_a_report_is_no_answer(command, monkeypatch):
    monkeypatch.setattr("judge.scenario.summary.summarize", fail)
    status, out, err = command("run", "right.yaml")
    assert (status, out) == (3, "") and "please report it" in err


def test_a_failure_in_a_command_without_a_scenario_asks_for_none(command, monkeypatch):
    monkeypatch.setattr("judge.deck.checking.check", fail)
    status, out, err = command("deck", "deck.txt")
    assert (status, out) == (3, "") and "please report it" in err and "scenario" not in err


@pytest.mark.parametrize("where", ["judge.cli.build", "os.fsync"])
def test_ctrl_c_leaves_no_traceback_and_the_old_file_whole(command, monkeypatch, where):
    def interrupt(*_):
        raise KeyboardInterrupt

    Path("report.xml").write_text("old")
    monkeypatch.setattr(where, interrupt)
    status, _, err = command("check", "right.yaml", "--junit", "report.xml")
    assert (status, err.strip(), Path("report.xml").read_text()) == (130, "", "old")
    assert set(os.listdir()) == {*FILES, "report.xml"}


UNHEARD = [
    (["schema"], 0),
    (["--help"], 0),
    (["rule", "deflect"], 0),
    (["check", "wrong.yaml"], 1),
    (["run", "broken.yaml"], 2),
    (["run", "--nonsense"], 2),
]


@pytest.mark.parametrize(("arguments", "status"), UNHEARD, ids=str)
def test_a_closed_pipe_keeps_the_exit_status(arguments, status):
    reading, writing = os.pipe()
    os.close(reading)
    done = process(*arguments, stdout=writing, stderr=writing if status == 2 else subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr or b"") == (status, b"")


@pytest.mark.parametrize(("arguments", "status"), UNHEARD, ids=str)
def test_so_do_closed_streams(command, monkeypatch, arguments, status):
    with monkeypatch.context() as patch:
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, None)
        assert command(*arguments).status == status


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_said():
    with open("/dev/full", "w") as full:
        done = process("new", stdout=full)
    assert (
        done.returncode == 2 and done.stderr.startswith(b"Reading or writing failed") and done.stderr.count(b"\n") == 1
    )


def test_a_console_that_is_not_utf_8():
    done = process("run", "plain.yaml", env={"PYTHONIOENCODING": "ascii", "NO_COLOR": "1"})
    assert done.returncode == 0 and b"Zoe's hand" in done.stdout and b"\x1b" not in done.stdout


def test_shell_completion():
    env = {"_JUDGE_COMPLETE": "complete_bash", "COMP_WORDS": "judge run --bo", "COMP_CWORD": "2"}
    assert process(env=env).stdout.split() == [b"--board"]


def completed(shell, line, action="get-args"):
    asking = {"_JUDGE_COMPLETE": f"complete_{shell}", "_TYPER_COMPLETE_FISH_ACTION": action}
    return process(env=asking | {"_TYPER_COMPLETE_ARGS": line}, text=True)


def test_fish_completes_values_and_leaves_files_to_the_shell():
    assert completed("fish", "judge run --format=ma").stdout.split() == ["--format=markdown"]
    assert completed("fish", "judge run --format ma").stdout.split() == ["markdown"]
    assert [completed("fish", line, "is-args").returncode for line in ("judge ru", "judge run pl")] == [0, 1]


@pytest.mark.skipif(not shutil.which("zsh"), reason="needs zsh")
@pytest.mark.parametrize(
    ("line", "offered"),
    [("judge car", "card:Show a card's"), ("judge run --format=ma", "--format=markdown"), ("judge run pl", "files")],
)
def test_zsh_completes_at_the_first_tab(line, offered, tmp_path):
    script = process("--show-completion", "zsh", env={"_TYPER_COMPLETE_TEST_DISABLE_SHELL_DETECTION": "1"}).stdout
    (tmp_path / "_judge").write_bytes(script)
    (tmp_path / "judge").write_text(f'#!/bin/sh\nexec "{sys.executable}" -m judge')
    (tmp_path / "judge").chmod(0o755)
    stubs = "compdef() {}; _files() { print files }; _describe() { print -rl -- ${(P)2} }"
    tab = f"path=($1 $path) fpath=($1) words=({line}); CURRENT=$#words; autoload -Uz _judge; _judge"
    done = subprocess.run(["zsh", "-fc", f"{stubs}; {tab}", "zsh", tmp_path], capture_output=True, text=True)
    assert done.stdout.startswith(offered)


@pytest.mark.parametrize(("terminal", "notices"), [(True, 1), (False, 0)])
def test_a_long_exploration_names_its_open_decisions_once_in_a_terminal(command, monkeypatch, terminal, notices):
    Path("open.yaml").write_text(
        "players: {Ana: {}, Bo: {base: [Pouty Poro, Stalwart Poro, Daring Poro]}}\nsteps: [Ana plays Vengeance]"
    )
    monkeypatch.setattr(delay, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    ran = command("run", "--json", "open.yaml")
    assert ran.err.count("Still following the options: Ana decides the target of Vengeance.") == notices
    assert len(json.loads(ran.out)["outcomes"]) == 3
