"""Tab completion in zsh and fish, where Typer's own falls short."""

import os
import shlex
import sys

import typer
from typer import _completion_shared
from typer._completion_classes import ZshComplete

VARIABLE = "_JUDGE_COMPLETE"

_FIRST_TAB = """

# Loaded from fpath, this file is itself run for the first Tab.
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
  %(complete_func)s "$@"
fi
"""


def mend_zsh_script() -> None:
    """Typer's only defines its function, so that the first Tab in each shell does nothing."""
    _completion_shared._completion_scripts["zsh"] = _completion_shared.COMPLETION_SCRIPT_ZSH + _FIRST_TAB


def answer(app: typer.Typer) -> bool:
    """Answer zsh or fish, if one is asking. Typer drops apostrophes in zsh, and misses `--option=value` in both."""
    shell = os.environ.get(VARIABLE)
    if shell not in ("complete_zsh", "complete_fish"):
        return False
    # Both scripts pass the line in the same way.
    completer = ZshComplete(typer.main.get_command(app), {}, "judge", VARIABLE)
    words, partial = completer.get_completion_args()
    option = partial[: partial.find("=") + 1] if partial.startswith("-") else ""
    found = {
        option + item.value: " ".join((item.help or "").split()) for item in completer.get_completions(words, partial)
    }
    if shell == "complete_zsh":
        entries = shlex.join(f"{value}:{help}" if help else value for value, help in found.items())
        files = "compset -P 1 '*='; _files" if option else "_files"
        print(f"local -a found=({entries}); _describe judge found" if found else files)
    elif os.environ.get("_TYPER_COMPLETE_FISH_ACTION") == "is-args":
        sys.exit(0 if found else 1)  # With 1, fish offers files.
    else:
        sys.stdout.writelines(f"{value}\t{help}\n" for value, help in found.items())
    return True
