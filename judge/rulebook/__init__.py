"""The Core Rules by key: each rule's number, our statement of it, and the official wording if the user imported it.

The engine imports this package for its keys, so nothing is read or imported here until a function is called.
"""

EDITION = "1.5"


def number(key: str) -> str:
    """The rule's number in the current edition. Raises KeyError for an unknown key."""
    from judge.rulebook.cache import statements

    return statements()[key][0]


def statement(key: str) -> str:
    """The rule in our own words; for a section, its summary. Raises KeyError for an unknown key."""
    from judge.rulebook.cache import statements

    return statements()[key][1]


def wording(key: str) -> str:
    """The rule as it stands in the user's imported rulebook, or our statement if they have none that is current."""
    from judge.rulebook.store import official

    found = official(number(key))
    # A heading such as "Targeting" is official, but would explain nothing as a footnote.
    return found.text if found and found.in_force and not found.is_heading else statement(key)


def current_number(number: str, edition: str) -> str | None:
    """Today's number for a rule of `edition`, or None if there is no such rule or nothing corresponds to it today."""
    from judge.rulebook import edition as editions

    entry = editions.load(edition).get(number) if edition in editions.known() else None
    return entry.today if entry else None
