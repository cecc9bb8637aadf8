"""The rules of deck building, each as a function that yields what it finds wrong with one deck."""

from collections.abc import Iterator

from judge.deck import abilities, tournament
from judge.deck.model import Citation, Deck, Entry, Finding, Part, Terms, by_card, core, fault, home, note, total
from judge.engine.modes import MODES
from judge.engine.objects import Face
from judge.engine.text import counted, listing

MAIN_CARDS, RUNES, BATTLEFIELDS, COPIES, SIGNATURES = 40, 12, 3, 3, 3
Findings = Iterator[Finding]


def _names(entries: list[Entry]) -> str:
    return "; ".join(face.name for face in by_card(entries))


def _differs(deck: Deck, found: int, wanted: int) -> bool:
    """A line that wasn't read may hold what seems to be missing."""
    return found > wanted or (found < wanted and not deck.unread)


def _at_events(terms: Terms) -> tuple[Citation, ...]:
    return () if terms.casual else (tournament.REGISTRATION,)


def _in_sideboard(entries: list[Entry], *rules: Citation) -> tuple[Citation, ...]:
    return rules if any(entry.part is Part.SIDEBOARD for entry in entries) else ()


def one_legend(deck: Deck, terms: Terms) -> Findings:
    legends = [entry for entry in deck.part(Part.LEGEND) if home(entry.face) is Part.LEGEND]
    if _differs(deck, total(legends), 1):
        text = f"The deck has {counted(total(legends), 'Legend')}, and needs exactly one."
        unchecked = " Domains and champion tags can't be checked until it does." * (deck.legend is None)
        yield fault(text + unchecked, legends, core("one_champion_legend"), *_at_events(terms))


def extra_legends(deck: Deck, terms: Terms) -> Findings:
    chosen, rule = deck.part(Part.EXTRA_LEGENDS), core("deck_building_choices")
    allowed = abilities.extra_legends(deck.entries)
    if not allowed:
        if chosen and not deck.unread:
            yield fault("No card in the deck allows extra legends.", chosen, core("one_champion_legend"), rule)
        return
    source = _names([entry for entry in deck.entries if abilities.extra_legends([entry])])
    if total(chosen) > allowed:
        yield fault(f"{source} allows up to {allowed} extra legends, and {total(chosen)} are listed.", chosen, rule)
    for face, entries in by_card(deck.part(Part.LEGEND, Part.EXTRA_LEGENDS)).items():
        if total(entries) > 1:
            text = f"{face.name} is listed more than once: the Legend and the extra legends must all differ."
            yield fault(text, entries, rule)
    if chosen:
        yield note(f"Taken as the extra legends for {source}, of any domain: {_names(chosen)}.", chosen, rule)
    elif not terms.casual:
        yield note(f"{source} allows extra legends, but can add none unless they are on the list.", (), rule)


def _candidates(deck: Deck) -> list[Face]:
    legend = deck.legend
    champions = filter(abilities.is_champion_unit, by_card(deck.main))
    return [face for face in champions if legend and abilities.belongs_to(face, legend)]


def champion_of(deck: Deck) -> Face | None:
    """As the list states it, or else the first card that could be."""
    return next(iter([*by_card(deck.part(Part.CHAMPION)), *_candidates(deck)]), None)


def chosen_champion(deck: Deck, terms: Terms) -> Findings:
    stated, legend, rule = deck.part(Part.CHAMPION), deck.legend, core("champion_matches_legend")
    tag = listing(abilities.champion_tags(legend), "or") if legend else ""
    if len(by_card(stated)) > 1:
        yield fault(f"A deck has one Chosen Champion, not several: {_names(stated)}.", stated, core("chosen_champion"))
    for face, entries in by_card(stated).items():
        if not abilities.is_champion_unit(face):
            signature = [core("signature_not_champion")] * abilities.is_signature(face)
            yield fault(f"{face.name} is no champion unit, so can't be the Chosen Champion.", entries, rule, *signature)
        elif legend and not abilities.belongs_to(face, legend):
            yield fault(f"The Chosen Champion, {face.name}, lacks the Legend's tag, {tag}.", entries, rule)
    if stated or not legend or deck.unread:
        return
    if not (candidates := _candidates(deck)):
        yield fault(f"The Main Deck has no {tag} champion unit to be the Chosen Champion.", (), rule)
    elif len(candidates) > 1:
        text = f"The list doesn't mark its Chosen Champion. Taken as {candidates[0].name}, the first that could be."
        yield note(text, (), core("chosen_champion"))


def _why_too_many(deck: Deck) -> str:
    """Two habits of the deck sites that make a list of the right size look too long."""
    last = max((index for index, e in enumerate(deck.entries) if e.part in (Part.RUNES, Part.BATTLEFIELDS)), default=0)
    trailing = total(entry for entry in deck.entries[last:] if entry.part is Part.MAIN)
    if trailing == total(deck.main) - MAIN_CARDS and not deck.part(Part.SIDEBOARD):
        return f' If the list ends with a sideboard of {trailing}, put a "Sideboard:" line before it.'
    repeated = by_card(deck.part(Part.CHAMPION)).keys() & by_card(deck.part(Part.MAIN)).keys()
    twice = bool(repeated) and total(deck.main) == MAIN_CARDS + 1
    return " Is the Chosen Champion's own copy listed twice?" * twice


def main_deck_size(deck: Deck, terms: Terms) -> Findings:
    size = total(deck.main)
    text = f"The Main Deck has {counted(size, 'card')}, counting the Chosen Champion, and needs"
    if not _differs(deck, size, MAIN_CARDS):
        return
    if size < MAIN_CARDS and terms.casual:
        yield fault(f"{text} at least {MAIN_CARDS}.", (), core("main_deck_minimum"))
    elif not terms.casual:
        hint, minimum = ("", [core("main_deck_minimum")]) if size < MAIN_CARDS else (_why_too_many(deck), [])
        yield fault(f"{text} exactly {MAIN_CARDS}.{hint}", (), *minimum, tournament.REGISTRATION, tournament.EXACT_SIZE)


def card_types(deck: Deck, terms: Terms) -> Findings:
    keys = {
        Part.LEGEND: "one_champion_legend",
        Part.EXTRA_LEGENDS: "deck_building_choices",
        Part.MAIN: "main_deck_minimum",
        Part.CHAMPION: "main_deck_minimum",
        Part.RUNES: "twelve_runes",
        Part.BATTLEFIELDS: "deck_battlefields",
    }
    holds = {Part.CHAMPION: Part.MAIN, Part.SIDEBOARD: Part.MAIN, Part.EXTRA_LEGENDS: Part.LEGEND}
    for entry in deck.entries:
        if home(entry.face) is not holds.get(entry.part, entry.part):
            rule = core(keys[entry.part]) if entry.part in keys else tournament.SIDEBOARD_CONTENTS
            kind = entry.face.types[0].lower()
            yield fault(f"{entry.face.name} is a {kind}, and can't be listed under the {entry.part}.", [entry], rule)


def copies(deck: Deck, terms: Terms) -> Findings:
    for face, entries in by_card(deck.part(Part.CHAMPION, Part.MAIN, Part.SIDEBOARD)).items():
        if home(face) is not Part.MAIN or abilities.is_unlimited(face):
            continue
        shared = _in_sideboard(entries, tournament.COPIES_SHARED, tournament.COPIES_SHARED_IN_CONSTRUCTED)
        text = f"There are {total(entries)} copies of {face.name}{', counting the sideboard' * bool(shared)}"
        if abilities.is_unique(face) and total(entries) > 1:
            yield fault(f"{text}; it is Unique, so the limit is 1.", entries, core("unique_one_copy"), *shared)
        elif total(entries) > COPIES:
            chosen = [core("champion_counts_as_copy")] * (face is champion_of(deck))
            yield fault(f"{text}; the limit is {COPIES}.", entries, core("three_copy_limit"), *chosen, *shared)


def domain_identity(deck: Deck, terms: Terms) -> Findings:
    if not (legend := deck.legend):
        return
    keys = {
        Part.MAIN: "main_deck_identity",
        Part.RUNES: "runes_within_identity",
        Part.BATTLEFIELDS: "battlefields_within_identity",
    }
    for face, entries in by_card(deck.entries).items():
        if home(face) in keys and not set(face.domains) <= set(legend.domains):
            yield fault(
                f"{face.name} ({listing(face.domains)}) is outside the Domain Identity, {listing(legend.domains)}.",
                entries,
                core("cards_within_identity"),
                *[core("all_domains_must_fit")] * (len(face.domains) > 1),
                core(keys[home(face)]),
                *_in_sideboard(entries, tournament.SIDEBOARD_CONTENTS),
            )


def signatures(deck: Deck, terms: Terms) -> Findings:
    every = [entry for entry in deck.entries if abilities.is_signature(entry.face)]
    main, limit = [entry for entry in every if entry.part is not Part.SIDEBOARD], core("three_signatures_total")
    if total(main) > SIGNATURES:
        yield fault(f"There are {total(main)} Signature cards; the limit is {SIGNATURES} in all.", main, limit)
    elif total(every) > SIGNATURES:
        text = (
            f"With the sideboard there are {total(every)} Signature cards. Only limits by name are said to cover a "
            f"sideboard, so this is read as allowed while no game is played with over {SIGNATURES}; ask the head judge."
        )
        yield note(text, every, limit, tournament.COPIES_SHARED)
    for face, entries in by_card(every).items():
        if (legend := deck.legend) and not abilities.belongs_to(face, legend):
            tag = listing(abilities.champion_tags(legend), "or")
            rules = core("signature_matches_legend"), *_in_sideboard(entries, tournament.SIDEBOARD_CONTENTS)
            yield fault(f"{face.name} is a Signature card without the Legend's tag, {tag}.", entries, *rules)


def runes(deck: Deck, terms: Terms) -> Findings:
    listed = deck.part(Part.RUNES)
    if _differs(deck, total(listed), RUNES):
        text = f"The Rune Deck has {counted(total(listed), 'card')}, and needs exactly {RUNES}."
        yield fault(text, listed, core("twelve_runes"), *_at_events(terms))


def battlefields(deck: Deck, terms: Terms) -> Findings:
    listed = deck.part(Part.BATTLEFIELDS)
    if _differs(deck, total(listed), BATTLEFIELDS):
        text = f"The deck has {counted(total(listed), 'battlefield')}, and needs exactly {BATTLEFIELDS}."
        of_mode = core(f"{'team' if MODES[terms.mode].teams else terms.mode}_three_battlefields")
        yield fault(text, listed, core("battlefield_count_by_mode"), of_mode, *_at_events(terms))
    for face, entries in by_card(listed).items():
        if total(entries) > 1:
            text = f"There are {total(entries)} copies of {face.name}; the battlefields must all differ."
            yield fault(text, entries, core("battlefields_all_different"), *_at_events(terms))


def sideboard_size(deck: Deck, terms: Terms) -> Findings:
    if (size := total(deck.part(Part.SIDEBOARD))) > tournament.SIDEBOARD_CARDS:
        text = f"The sideboard has {size} cards; the limit is {tournament.SIDEBOARD_CARDS}."
        yield fault(text, (), tournament.SIDEBOARD_SIZE)


RULES = (
    *(one_legend, extra_legends, chosen_champion, main_deck_size, card_types, copies),
    *(domain_identity, signatures, runes, battlefields, sideboard_size),
)
