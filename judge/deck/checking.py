"""Checking decks, alone or as a team."""

from collections.abc import Iterator
from dataclasses import replace

from judge.deck import bans, building
from judge.deck.model import Check, Deck, Finding, Part, Terms, by_card, core, fault, note
from judge.engine.modes import MODES


def check(deck: Deck, terms: Terms, teammate: Deck | None = None) -> Check:
    findings: list[Finding] = []
    if not deck.entries:
        return Check(deck, None, findings)
    counted = deck
    if terms.casual and deck.part(Part.SIDEBOARD):
        counted = replace(deck, entries=[entry for entry in deck.entries if entry.part is not Part.SIDEBOARD])
        findings.append(note("The Core Rules have no sideboard, so it was not checked."))
    findings += [finding for rule in building.RULES for finding in rule(counted, terms)]
    if not terms.casual:
        findings += bans.findings(deck, terms)
    if MODES[terms.mode].teams:
        findings += _beside(deck, teammate)
    return Check(deck, building.champion_of(deck), findings)


def check_all(decks: list[Deck], terms: Terms) -> list[Check]:
    """In a mode with teams, two lists are one team."""
    if MODES[terms.mode].teams and len(decks) == 2:
        return [check(decks[0], terms, decks[1]), check(decks[1], terms, decks[0])]
    return [check(deck, terms) for deck in decks]


def _beside(deck: Deck, teammate: Deck | None) -> Iterator[Finding]:
    rules = {Part.LEGEND: core("team_different_legends"), Part.BATTLEFIELDS: core("team_different_battlefields")}
    if teammate is None or teammate.unread:
        text = "Not fully compared with a teammate's deck: that takes two readable lists, given together."
        yield note(text, (), *rules.values())
    for part, rule in rules.items():
        for face, entries in by_card(deck.part(part)).items():
            if teammate and face in by_card(teammate.part(part)):
                yield fault(f"{face.name} is in the teammate's deck too.", entries, rule)
