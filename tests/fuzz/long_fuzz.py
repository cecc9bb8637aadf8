"""Coverage-guided fuzzing, for runs too long for CI. After `pip install atheris`, in a scratch folder:

    python PATH/TO/tests/fuzz/long_fuzz.py TARGET [libFuzzer's options, such as -max_total_time=60]

It prints each distinct failure after "FINDING", with its input, and carries on.
"""

import sys
import tempfile
import traceback
from pathlib import Path

import atheris

if sys.argv[1] not in ("file", "step", "choice"):
    import judge.cards.names  # noqa: F401  Loaded first, so that the engine and the look-up of names run at full speed.
with atheris.instrument_imports(include=["judge"]):
    import fuzz_targets as targets

SEEDS = {
    "file": targets.SAMPLES,
    "step": [
        "Ana plays Charm targeting Bo's Poro to right",
        "Ana equips Long Sword to brute",
        "Ana moves Yasuo to left",
    ],
    "choice": ["Ana targets guard with Yasuo ability 1 after step 1", "Ana assigns damage to guard then Poro"],
    "table": ["add Bo 2 Recruit at right with damage 1\nAna plays Gust\n1\nwhy Poro\nundo", "set Ana runes Calm 2"],
    "question": ["Can I Gust a unit in a base?", "I play Hidden Blade on their Poro and they Flash it. Do they draw?"],
    "deck_list": [
        *(path.read_text("utf-8") for path in Path(__file__).parents[1].glob("deck/lists/*.txt")),
        'Count,Name,Id,Section\n1,"Neeko, Blending In",,Main\n3,Charm,OGN-043,Sideboard',
        "My deck\nLegend: Blind Monk\nCharm x3 [OGN-043]\nOGN-045-1 OGN-045-1",
    ],
    "rulebook": [
        "Core Rules\n414. Tilting\n414.1. Lanterns tilt. See rule 415.\nExample: Ana tilts one.\n415. Shelving"
    ],
}


def main() -> None:
    name, options = sys.argv[1], sys.argv[2:]
    target, seen = getattr(targets, name), set()

    def one(content: bytes) -> None:
        try:
            target(content if name in ("file", "deck_list") else content.decode(errors="replace"))
        except Exception as error:
            cause = error.__cause__ or error
            frame = traceback.extract_tb(cause.__traceback__)[-1]
            if (frame.filename, frame.lineno) not in seen:
                seen.add((frame.filename, frame.lineno))
                print(f"FINDING {frame.filename}:{frame.lineno} {cause!r}\n{content!r}", flush=True)

    corpus = Path(tempfile.mkdtemp(prefix=f"{name}-", dir="."))
    for index, seed in enumerate(SEEDS[name]):
        (corpus / str(index)).write_text(seed, "utf-8")
    words = corpus.with_suffix(".dict")
    known = targets.DECK_WORDS if name == "deck_list" else targets.WORDS
    words.write_text("".join(f'" {word}"\n' for word in known))
    atheris.Setup([sys.argv[0], str(corpus), f"-dict={words}", "-print_final_stats=1", *options], one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
