"""`judge table`: the prompt in front of a session."""

import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import output
from judge.cli.inquire import Which, document_in, without_lines

if TYPE_CHECKING:
    from judge.inquiry.session import Session
    from judge.scenario.result import TraceLine

HELP = """\
Ana plays Cleave targeting Poro   any step of the scenario format; also resolve,
                                  resolve chain, end showdown and settle
2                                 answer a menu (or write the choice out)
add Bo Stalwart Poro at left      also: to hand, hidden at left, 4-Might unit,
                                  with damage 2, exhausted, id guard
set Ana points 7                  also: set turn Bo, set left Void Gate,
                                  set Bo runes Calm 2, set players Ana, Bo, Cy
remove Poro                       take out an object, or a choice
board, steps, trace, outcome      every zone; the steps; every event; the end
options                           what may be played now, and what may not
why Poro [might]                  what decided it (or: why Bo draw)
whatif STEP                       try a step at every moment so far
undo, rewind N                    take back the last step, or the last N
save FILE, help, quit"""


class Prompt:
    """Carries out typed lines. `confirm` asks a question that is answered yes or no."""

    def __init__(self, session: "Session", confirm: Callable[[str], bool]) -> None:
        self.session, self.confirm = session, confirm
        self.commands: dict[str, Callable[[str], str]] = {
            "add": self.add,
            "set": lambda rest: self.arranged(session.set(rest)),
            "remove": lambda rest: self.arranged(session.remove(rest)),
            "board": lambda _: self.board(),
            "steps": lambda _: "\n".join(f"{n:>2}  {step}" for n, step in enumerate(session.steps, 1)) or "No steps.",
            "trace": lambda _: self.events(session.trace) or "Nothing has happened yet.",
            "outcome": lambda _: self.outcome(),
            "options": lambda _: self.options(),
            "why": self.why,
            "whatif": self.whatif,
            "undo": self.rewind,
            "rewind": self.rewind,
            "save": self.save,
            "help": lambda _: HELP,
        }

    def reply(self, line: str) -> str:
        from judge.inquiry import views
        from judge.inquiry.replay import Refused
        from judge.report.text import paragraph
        from judge.scenario.errors import InputError, NoAnswer

        word, _, rest = re.sub(r"(?i)^what if\b", "whatif", "help" if line == "?" else line).partition(" ")
        before = self.session.draft
        try:
            if word.lower() in self.commands and not self.session.draft.player(word):
                return self.commands[word.lower()](rest.strip())
            numbered = re.fullmatch(r"[0-9]{1,6}", line)
            unused = len(self.session.unused_choices)
            reply = self.played(self.session.choose(int(line)) if numbered else self.session.play(line))
            return "That choice is kept until it comes up.\n" * (len(self.session.unused_choices) > unused) + reply
        except Refused as refused:
            effect = "Nothing has changed." if self.session.draft is before else f"It is taken back.\n{self.standing()}"
            return f"{views.refusal_text(refused)}\n{effect}"
        except InputError as error:
            unknown = "is not a player" in error.problem
            return "\n".join(
                paragraph(f"Error: {error.problem}. {error.hint}" + " `help` lists the commands." * unknown)
            )
        except NoAnswer as error:
            return "\n".join(paragraph(f"No answer. {error}"))

    def standing(self) -> str:
        from judge.inquiry import views
        from judge.report.text import paragraph

        decision = self.session.decision
        return views.menu_text(decision) if decision else "\n".join(paragraph(self.session.situation, "-- "))

    def events(self, lines: "list[TraceLine]") -> str:
        from judge.report.layout import shown
        from judge.report.text import trace_lines

        new = {line.n for line in lines}
        return "\n".join(trace_lines([each for each in shown(self.session.trace, False) if each.line.n in new]))

    def played(self, lines: "list[TraceLine]") -> str:
        return "\n".join(filter(None, [self.events(lines), self.standing()]))

    def arranged(self, lines: "list[TraceLine]") -> str:
        changed = self.events(lines) or self.session.decision
        return f"With that in the position from the start:\n{self.played(lines)}" if changed else "Done."

    def add(self, rest: str) -> str:
        plainly, attacking = re.subn(r"(?i),? attacking\b", "", rest)
        return self.arranged((self.session.add_attacking if attacking else self.session.add)(plainly))

    def board(self) -> str:
        from judge.report.text import board_lines

        return "\n".join(board_lines(self.session.game, "Board"))

    def outcome(self) -> str:
        from judge.report import text

        return text.render(self.session.result(settle=True))

    def options(self) -> str:
        from judge.inquiry import views

        return views.options_text(self.session.options(), footnotes=False)

    def why(self, rest: str) -> str:
        from judge.inquiry import views
        from judge.inquiry.why import question

        return views.why_text(self.session.why(*question(rest)), footnotes=False)

    def whatif(self, rest: str) -> str:
        from judge.inquiry import views

        return views.whatif_text(self.session.whatif(rest.strip('"?')))

    def rewind(self, rest: str) -> str:
        from judge.inquiry import views

        if not re.fullmatch(r"[0-9]{0,6}", rest):
            return "Say how many steps to take back, as in: rewind 2."
        return f"{views.undone_text(self.session.rewind(int(rest or 1)))}\n{self.standing()}"

    def save(self, rest: str) -> str:
        from judge.rulebook.files import write_atomically

        if not rest:
            return "Say where, as in: save dispute.yaml."
        try:
            path, text = Path(rest.strip("\"'")).expanduser(), self.session.text()
            replacing = path.is_file()
            if replacing and not self.confirm(f"{path} exists. Overwrite it? [y/N] "):
                return "Not saved."
            if not path.parent.is_dir() or (path.exists() and not replacing):
                return f"Not saved: {path} is no place for a file."
            write_atomically(path.resolve(), text)
        except (OSError, ValueError, RuntimeError) as error:
            return f"Not saved: {getattr(error, 'strerror', None) or error}."
        return f"Saved to {path}."


def _typed(session: "Session", commands: Callable[[], list[str]]) -> Callable[[str], str | None]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document

    from judge.inquiry.completing import completions

    class Names(Completer):
        def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
            for text, replaced in completions(session, document.text_before_cursor, commands()):
                yield Completion(text, -replaced)

    terminal: PromptSession[str] = PromptSession(completer=Names(), complete_while_typing=False)

    def read(prompt: str) -> str | None:
        try:
            return terminal.prompt(prompt)
        except KeyboardInterrupt:
            return ""
        except EOFError:
            return None

    return read


def _piped() -> Callable[[str], str | None]:
    from judge.report.layout import printable
    from judge.scenario import decoding

    def read(prompt: str) -> str | None:
        line = decoding.clean(decoding.decode(sys.stdin.buffer.readline()))
        if line.strip() or prompt != "> ":
            output.show(printable(prompt + line.strip()))
        return line or None

    return read


def table(
    file: Annotated[
        str, typer.Argument(metavar="[FILE]", help="A scenario or ruling to start from.", show_default=False)
    ] = "",
    which: Which = "",
) -> None:
    """Step through a game one sentence at a time, with undo."""
    from judge.inquiry import views
    from judge.inquiry.draft import Draft
    from judge.inquiry.session import Session
    from judge.report.layout import printable

    def confirm(question: str) -> bool:
        answer = (read(question) or "").strip()
        # From a pipe, the next line may be a command that never saw the question coming.
        if answer.lower() not in ("y", "yes", "n", "no") and not interactive:
            waiting.append(answer)
        return answer.lower() in ("y", "yes")

    with output.reporting_errors(), without_lines():
        session = Session(Draft.of(*document_in(file, which)) if file else None)
        prompt, interactive = Prompt(session, confirm), sys.stdin.isatty()
        output.show("Type a step or a command; `help` lists them." + " Tab completes names." * interactive)
        if session.stopped:
            output.show(f"{views.refusal_text(session.stopped)}\nThe table starts just before that step.")
        output.show(prompt.played(session.trace))
    read = _typed(session, lambda: [*prompt.commands, "quit"]) if interactive else _piped()
    waiting: list[str] = []
    while (line := waiting.pop() if waiting else read("> ")) is not None:
        line = line.strip().removeprefix("- ")
        if line.lower() in ("quit", "exit"):
            break
        if line and not line.startswith("#"):
            output.show(printable(prompt.reply(line)))
            sys.stdout.flush()
