"""Regenerate the index, after a change to the fixtures or to the rules that traces cite."""

import sys

from judge.corpus import describing, stored
from judge.scenario.errors import InputError, NoAnswer

if __name__ == "__main__":
    try:
        entries = describing.build()
    except (InputError, NoAnswer) as error:
        sys.exit(f"{error}\nThe index is unchanged. `judge check` lists every fixture that can't be run.")
    stored.write(entries)
    print(f"Indexed {len(entries):,} fixtures and notes in {stored.FILE}")
