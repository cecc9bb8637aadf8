"""The guesses that a verdict stands on: what the asker left unsaid, and only one way was tried of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.asking.judging.verdicts import name
from judge.asking.staging.steps import called
from judge.asking.story import BATTLEFIELDS, ME, THEY, Act, Story, Thing, Timing, Verb
from judge.asking.trial import Version
from judge.engine.events import Event, Kind
from judge.engine.mights import MIGHTY
from judge.engine.objects import Type
from judge.engine.text import listing
from judge.rulebook.keys import Rule

_SIDED = r"friendly|enemy|opponent|\byour?\b"
_PLACED = r"this is at a battlefield|\bhere\b"
_NEEDS = {Verb.HIDE: ("Hidden",), Verb.EMPOWER: ("Empower",)}
_BARE_WORDS = 5
"""As in "can I hide my unit?", where nothing but the keyword is in question."""
_HURT = {"dies", "harmed"}


class Proviso(NamedTuple):
    words: str
    """They complete "I assumed that ..."."""
    shaky: bool = False
    """It is about a card that the asker hasn't pinned down, so it is too little to rest a verdict on."""


def provisos(shown: Version, tried: Sequence[Version]) -> list[Proviso]:
    assert shown.staged and shown.run
    story = shown.staged.story
    agreeing = [each.staged.story for each in tried if each.staged and each.value == shown.value]
    outcomes = shown.run.result.outcomes
    refused = {key for each in outcomes if all(each.illegal for each in outcomes) for key in each.trace[-1].keys}
    events = [event for each in outcomes for event in each.game.state.history]
    hits = any(event.kind is Kind.DAMAGE for event in events)
    by_size = Rule.TARGET_MEETS_RESTRICTIONS in refused or not refused and (hits or story.says("with Might at"))
    said = []
    for card in story.cards:
        twins = [each for other in agreeing for each in other.things if each.named and each.face is card.face]
        size, one_of_several = [*_size(story, card)] * by_size, len(twins) < len(agreeing)
        place = [*_place(story, card, twins)]
        if guesses := [*_owner(story, card, twins), *place, *size]:
            shaky = bool(size) and one_of_several or bool(place) and _only_out(story, card)
            said.append(Proviso(f"{name(card)} is {listing(guesses)}", shaky))
    if refused:
        said += _of_a_refusal(story, refused)
    elif shown.value:
        said += [*_of_a_play(story), *_of_a_use(story), *_of_a_keyword(story), *_of_being_mighty(story, agreeing)]
    said += [] if refused else [*_of_a_pick(story), *_of_a_later_death(story, shown.value, events)]
    said += [Proviso("the showdown for that battlefield is still open")] * story.conquering
    return list(dict.fromkeys([*said, *_of_a_defence(story, agreeing)]))


def _stands_by(story: Story, card: Thing) -> bool:
    return not (story.act_of(card) or card.fights or card.born or card.label)


def _owner(story: Story, card: Thing, twins: Sequence[Thing]) -> Iterator[str]:
    bears = card.says(_SIDED) and not story.involved(card) or any(claim.player for claim in story.claims)
    guessed = story.sided and not card.owner_said and len({each.owner for each in twins}) == 1
    if _stands_by(story, card) and bears and guessed:
        yield "yours" if card.owner == ME else "theirs"


def _place(story: Story, card: Thing, twins: Sequence[Thing]) -> Iterator[str]:
    said = any(each.place_said for each in (card, *_neighbours(story, card)))
    out = all(each.place in BATTLEFIELDS for each in twins)
    if _stands_by(story, card) and out and not said and card.type is Type.UNIT and card.says(_PLACED):
        others = {each.place for each in story.things if each is not card and not each.invented} & {*BATTLEFIELDS}
        apart = card.says(r"\bhere\b") and others and card.place not in others
        yield "at another battlefield" if apart else "at a battlefield"


def _neighbours(story: Story, card: Thing) -> list[Thing]:
    return [each for each in story.things if each.beside is card or each is card.beside]


def _only_out(story: Story, card: Thing) -> bool:
    """A game is told of, and nothing that is told could show the card at work."""
    asked = story.asked_about
    return not (story.general or story.givens or story.involved(card) or card in asked or _neighbours(story, card))


def _size(story: Story, unit: Thing) -> Iterator[str]:
    told = unit.might is not None or unit.boost or unit.damage or unit.states - {"attacking", "defending"}
    told = told or sum(unit in act.targets for act in story.acts) > 1
    if told or not unit.face or unit.face.token or not unit.face.might or story.act_of(unit, Verb.PLAY):
        return
    hurt = story.says(r"\bdeal ") and any(claim.subject is unit and claim.name in _HURT for claim in story.claims)
    if hurt or any(act.asked and unit in act.targets and act.says("with Might at") for act in story.acts):
        yield from ["undamaged"] * hurt
        yield f"at its printed {unit.face.might} Might to start with"


def _of_a_refusal(story: Story, refused: set[str]) -> Iterator[Proviso]:
    if Rule.RESOLVES_IMMEDIATELY in refused:
        played = [act.things[0] for act in story.acts if act.verb is Verb.PLAY and not act.asked]
        for card in (each for each in played[-1:] if not each.named and "plain" not in each.states):
            yield Proviso(f"playing {name(card)} triggers nothing")
    movers = [act.things[0] for act in story.acts if act.asked and act.verb is Verb.MOVE]
    for unit in (each for each in movers if "plain" not in each.states):
        shaky = not (unit.named or unit.indefinite)
        tired = "exhausted" in unit.states or any(c.subject is unit and c.word == "exhausted" for c in story.givens)
        if Rule.STANDARD_MOVE_DESTINATIONS in refused:
            yield Proviso(f"nothing gives {name(unit)} Ganking", shaky)
        elif Rule.STANDARD_MOVE_EXHAUSTS in refused and not tired:
            yield Proviso(f"nothing readies {name(unit)}", shaky)


def _of_a_play(story: Story) -> Iterator[Proviso]:
    for act in (each for each in story.acts if each.asked and each.verb is Verb.PLAY):
        card = act.things[0]
        if "facedown" in card.states and not card.invented and not story.act_of(card, Verb.HIDE):
            yield Proviso("the card was hidden on an earlier turn")
        if "any speed" in card.states and (speed := _speed_needed(story, act)):
            yield Proviso(f"{name(card)} has {speed}", story.general)
        for answered in (each for each in story.acts if each.card in act.aimed and act.says("that targets")):
            if not answered.targets and (unsaid := [each for each in answered.aimed if isinstance(each, Thing)]):
                spell, aimed_at = answered.things[0], listing(dict.fromkeys(map(name, unsaid)))
                only = "only " * (len(unsaid) > 1 and act.says("not one that targets"))
                yield Proviso(f"{name(spell)} is aimed {only}at {aimed_at}", not spell.named or len(unsaid) > 1)


def _speed_needed(story: Story, act: Act) -> str:
    if act.timing is Timing.RESPONSE:
        return "Reaction"
    return "Action or Reaction" if act.timing is Timing.DURING else ""


def _of_a_use(story: Story) -> Iterator[Proviso]:
    """What is exhausted as a cost has to be ready."""
    for card in (act.things[0] for act in story.acts if act.asked and act.verb is Verb.ACTIVATE):
        untouched = sum(card in (*act.things, *act.targets) and act.player == card.owner for act in story.acts) == 1
        if (
            card.says(r"for \[[^]]*exhaust this")
            and untouched
            and not card.born
            and not {"ready", "exhausted"} & card.states
        ):
            yield Proviso(f"{name(card)} is ready")


def _of_a_keyword(story: Story) -> Iterator[Proviso]:
    """The example was picked for having what the deed needs."""
    for act in (each for each in story.acts if each.asked and each.card and not each.card.named):
        card = act.things[0]
        bare = story.general and not card.indefinite and len(story.wording.split()) <= _BARE_WORDS
        for keyword in (each for each in (*act.options, *_NEEDS.get(act.verb, ())) if card.says(rf"\b{each}\b")):
            yield Proviso(f"{name(card)} has {keyword}", bare)


def _of_being_mighty(story: Story, agreeing: Sequence[Story]) -> Iterator[Proviso]:
    """A card asks for a Mighty unit, and every yes came of making one so."""

    def made_mighty(version: Story) -> list[Thing]:
        return [u for u in version.units if not u.sized and (u.might or 0) >= MIGHTY and "mighty" not in u.states]

    if story.says("Mighty unit you control") and all(map(made_mighty, agreeing)):
        for unit in (each for each in made_mighty(story) if each.owner == ME):
            yield Proviso(f"{name(unit)} is Mighty", not story.general)


def _of_a_pick(story: Story) -> Iterator[Proviso]:
    """A player picks what to kill, and was given only one thing to pick from."""
    told = {each for act in story.acts for each in (*act.things, *act.targets)} | {c.subject for c in story.givens}
    at_stake = any(claim.name == "controls" for claim in story.claims)
    for kind in (Type.UNIT, Type.GEAR) if story.claims and not story.hopeful else ():
        if not any(act.says(rf"kill what each player[^.]* picks in turn \(1 x {kind.lower()}") for act in story.acts):
            continue
        for player, whose in ((ME, "your"), (THEY, "their")):
            own = [each for each in story.things if each.type is kind and each.owner == player]
            if len(own) == 1 and own[0] not in told and "lone" not in own[0].states and (own[0].named or at_stake):
                yield Proviso(f"{name(own[0])} is {whose} only {kind.lower()}", not story.general)


def _of_a_later_death(story: Story, value: bool | None, events: Sequence[Event]) -> Iterator[Proviso]:
    """The unit is said to live, and the outcome shows it dead."""
    if not story.march or len(story.claims) != 1:
        return
    claim = story.claims[0]
    if claim.name == "dies" and value != claim.wanted and claim.subject and not claim.agent:
        dead = {each.subject.label for each in events if each.kind is Kind.DIE and not each.item}
        if called(claim.subject) in dead:
            yield Proviso("you mean before combat damage")


def _of_a_defence(story: Story, agreeing: Sequence[Story]) -> Iterator[Proviso]:
    """A defender conquers a battlefield that was open, but not one of its own."""
    defends = story.march and story.march.implied and story.march.player != ME
    scoring = any(claim.name in ("scores", "conquers") and claim.player == ME for claim in story.claims)
    if defends and scoring and all(each.holder == ME for each in agreeing):
        yield Proviso("the battlefield was yours already")
