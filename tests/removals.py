"""Taking one ability or instruction away from a card, and finding a fixture that notices."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from judge import bundled
from judge.abilities.keywords import UNIQUE
from judge.cards import names
from judge.engine.abilities import (
    Ability,
    AdditionalCost,
    Cost,
    DeckRule,
    Effect,
    Instructed,
    Instructions,
    Replacement,
)
from judge.engine.objects import Face
from judge.engine.price import Price
from judge.scenario import checking, reader, runner
from judge.scenario.errors import InputError, NoAnswer
from judge.scenario.model import Scenario

TESTS = Path(__file__).parent


class Removal(NamedTuple):
    face: Face
    box: str
    """`abilities` or `effect_text`."""
    left: tuple[Ability, ...]
    """What that box then holds."""
    taken: Ability | Effect

    def __str__(self) -> str:
        return f"{self.face.name}: {self.taken.words()}"

    @contextmanager
    def applied(self) -> Iterator[None]:
        printed = getattr(self.face, self.box)
        setattr(self.face, self.box, self.left)
        self.face.plain = None
        try:
            yield
        finally:
            setattr(self.face, self.box, printed)
            self.face.plain = None


def _idle(effect: Effect) -> Effect:
    """It has the same targets and does nothing, and instructions linked to it see that it did nothing."""
    return Effect(lambda ctx: ctx.memory.update({effect: ()}), "{}", effect)


def _without(ability: Instructed, taken: list[Effect]) -> Instructed:
    return ability.but(effects=tuple(_idle(effect) if effect in taken else effect for effect in ability.effects))


def _only_chooses(effect: Effect) -> bool:
    return effect.template == "choose {}"


def builds_decks(ability: Ability) -> bool:
    return isinstance(ability, DeckRule) or ability is UNIQUE


def removals(face: Face) -> Iterator[Removal]:
    """An ability with instructions stays on the card and does nothing; an additional cost stays, and is free.

    Were it gone, the very step that uses it would be refused, and a fixture that expects nothing of it would fail.
    """
    for box in ("abilities", "effect_text"):
        printed = getattr(face, box)
        for index, ability in enumerate(printed):
            before, after = printed[:index], printed[index + 1 :]
            if builds_decks(ability):
                continue
            if isinstance(ability, AdditionalCost):
                free = ability.but(cost=Cost(lambda _: Price(), (), "{}", ability.cost))
                yield Removal(face, box, (*before, free, *after), ability)
                continue
            if not isinstance(ability, Instructed) or isinstance(ability, Replacement):
                yield Removal(face, box, before + after, ability)
                continue
            acts = [effect for effect in ability.effects if not _only_chooses(effect)]
            yield Removal(face, box, (*before, _without(ability, acts), *after), ability)
            for act in acts if isinstance(ability, Instructions) and len(acts) > 1 else ():
                yield Removal(face, box, (*before, _without(ability, [act]), *after), act)


def own_file(face: Face) -> Path:
    folder = "tokens" if face.token else face.code[:3].lower()
    stem = names.plain(face.name.replace(".", " ")).replace(" ", "-")
    return TESTS / "cards" / folder / f"{stem}.yaml"


@cache
def _scenarios(file: Path) -> list[Scenario]:
    """A file that can't be read proves nothing here, and fails as a test of its own."""
    try:
        return [scenario for scenario in reader.read_file(file) if scenario.position]
    except InputError:
        return []


@cache
def _every_scenario() -> list[Scenario]:
    files = checking.fixture_files([TESTS, bundled.RULES, bundled.RULINGS, bundled.SCENARIOS])
    return [scenario for file in files for scenario in _scenarios(file)]


def _names(scenario: Scenario, face: Face) -> bool:
    assert scenario.position
    return face in scenario.cards or any(face is rune for side in scenario.position.sides for rune, _ in side.runes)


def fixtures_for(face: Face) -> Iterator[Scenario]:
    """The card's own, then the others that name it."""
    own = own_file(face)
    yield from _scenarios(own)
    yield from (each for each in _every_scenario() if _names(each, face) and each.about.file != str(own))


def notices(scenario: Scenario, removal: Removal) -> bool:
    """Whether a fixture that passes is contradicted once the removal is made.

    Only a missed expectation or a step's changed legality counts: a crash, an error or an unused choice does not.
    """
    with removal.applied():
        try:
            result = runner.run(scenario)
        except (InputError, NoAnswer):
            return False
    contradicted = result.complete and (result.problems or any(outcome.illegal for outcome in result.outcomes))
    return bool(contradicted) and checking.check_scenario(scenario)[0].status == "pass"


def survives(removal: Removal) -> bool:
    return not any(notices(scenario, removal) for scenario in fixtures_for(removal.face))
