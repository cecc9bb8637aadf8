"""The commands that can be typed at `judge table`, and their replies."""

import re
from collections.abc import Callable
from pathlib import Path

from judge.inquiry import views
from judge.inquiry.replay import Refused
from judge.inquiry.session import Session
from judge.inquiry.topics import question
from judge.report.layout import shown
from judge.report.text import board_lines, paragraph, render, trace_lines
from judge.rulebook.files import write_atomically
from judge.scenario import limits
from judge.scenario.errors import InputError, NoAnswer, failure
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

    def __init__(self, session: Session, confirm: Callable[[str], bool]) -> None:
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
        word, _, rest = re.sub(r"(?i)^what if\b", "whatif", "help" if line == "?" else line).partition(" ")
        before = self.session.draft
        try:
            if len(line) > limits.VALUE_CHARACTERS:
                raise InputError(f"this line is longer than {limits.VALUE_CHARACTERS:,} characters")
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
        except Exception as error:  # The table outlives a fault, so that it can still be saved and reported.
            return "\n".join(paragraph(f"No answer. {error if isinstance(error, NoAnswer) else failure(error)}"))

    def standing(self) -> str:
        decision = self.session.decision
        return views.menu_text(decision) if decision else "\n".join(paragraph(self.session.situation, "-- "))

    def events(self, lines: list[TraceLine]) -> str:
        new = {line.n for line in lines}
        return "\n".join(trace_lines([each for each in shown(self.session.trace, False) if each.line.n in new]))

    def played(self, lines: list[TraceLine]) -> str:
        return "\n".join(filter(None, [self.events(lines), self.standing()]))

    def arranged(self, lines: list[TraceLine]) -> str:
        changed = self.events(lines) or self.session.decision
        return f"With that in the position from the start:\n{self.played(lines)}" if changed else "Done."

    def add(self, rest: str) -> str:
        plainly, attacking = re.subn(r"(?i),? attacking\b", "", rest)
        return self.arranged((self.session.add_attacking if attacking else self.session.add)(plainly))

    def board(self) -> str:
        return "\n".join(board_lines(self.session.game, "Board"))

    def outcome(self) -> str:
        return render(self.session.result(settle=True))

    def options(self) -> str:
        return views.options_text(self.session.options(), footnotes=False)

    def why(self, rest: str) -> str:
        return views.why_text(self.session.why(*question(rest)), footnotes=False)

    def whatif(self, rest: str) -> str:
        return views.whatif_text(self.session.whatif(rest.strip('"?')))

    def rewind(self, rest: str) -> str:
        if not re.fullmatch(r"[0-9]{0,6}", rest):
            return "Say how many steps to take back, as in: rewind 2."
        return f"{views.undone_text(self.session.rewind(int(rest or 1)))}\n{self.standing()}"

    def save(self, rest: str) -> str:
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
