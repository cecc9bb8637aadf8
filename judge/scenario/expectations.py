"""Reading expectations."""

import re

from judge import rulebook
from judge.abilities.keywords import KEYWORDS
from judge.cards import names
from judge.engine.objects import Role, Type
from judge.scenario import limits, sides
from judge.scenario.claims import BATTLEFIELD_FACTS, GAME_FACTS, OBJECT_FACTS, PLAYER_FACTS, STATES, ZONE_WORDS
from judge.scenario.mentions import Vocabulary
from judge.scenario.model import Claim, Claims, Expectations, Expected, Fact, Ref, Sort
from judge.scenario.tree import Value

_FLAGS = ("exhausted", "stunned", "buffed", "empowered", "combat")
_PLAYERS = ("controller", "winner", "turn", "focus", "priority")


def rule_numbers(value: Value, edition: str) -> tuple[str, ...]:
    """The numbers in today's edition."""
    numbers = []
    for item in value.items():
        number = item.text("a rule's number").rstrip(".").lower()
        today = rulebook.current_number(number, edition) if re.fullmatch(r"\d{3}(\.\w+)*", number) else None
        if not today:
            hint = f"Rule numbers look like 359.3.e; `rules:` says which edition they belong to (here {edition})."
            raise item.error(f'edition {edition} has no rule "{number}" that is still in force', hint)
        numbers.append(today)
    return tuple(numbers)


class ClaimReader:
    def __init__(self, vocabulary: Vocabulary, edition: str) -> None:
        self.vocabulary = vocabulary
        self.edition = edition

    def expectations(
        self, always: Value | None, sometimes: Value | None = None, never: Value | None = None
    ) -> Expectations:
        inside = {key.text().lower(): value for key, value in (always.pairs("expectations") if always else ())}

        def each(*values: Value | None) -> tuple[Claims, ...]:
            return tuple(self.claims(item) for value in values if value for item in value.items())

        return Expectations(
            self.claims(always, ("sometimes", "never")) if always else (),
            each(sometimes, inside.get("sometimes")),
            each(never, inside.get("never")),
        )

    def claims(self, value: Value, skip: tuple[str, ...] = ()) -> Claims:
        return tuple(
            self._claim(key, facts) for key, facts in value.pairs("expectations") if key.text().lower() not in skip
        )

    def _claim(self, key: Value, value: Value) -> Claim:
        name = key.text()
        if name.lower() == "cites":
            return Claim(
                None, tuple(Fact("cites", rule, rule, value.line) for rule in rule_numbers(value, self.edition))
            )
        subject = None if name.lower() == "game" else self.vocabulary.existing(name, key.line)
        by_sort = {Sort.PLAYER: ("a player", PLAYER_FACTS), Sort.PLACE: ("a battlefield", BATTLEFIELD_FACTS)}
        what, known = (
            ("the game", GAME_FACTS) if subject is None else by_sort.get(subject.sort, ("an object", OBJECT_FACTS))
        )
        facts = value.fields(f"the facts about {what}", known)
        return Claim(
            subject, tuple(Fact(fact, self._expected(fact, v), _written(v), v.line) for fact, v in facts.items())
        )

    def _expected(self, fact: str, value: Value) -> Expected:
        vocabulary = self.vocabulary
        if fact in _FLAGS:
            return value.number(fact) if fact == "empowered" and value.text(fact).isdigit() else value.flag(fact)
        if fact in _PLAYERS:
            return value.one_of(fact, [*vocabulary.players.values(), "none"])
        if fact in ("at", "attached_to"):
            return self._where(fact, value)
        if fact in ("chain", "deck_top", "revealed"):
            return tuple(vocabulary.existing(item.text(fact), item.line) for item in value.items())
        if fact in ("has", "lacks"):
            return tuple(_keyword(item) for item in value.items())
        if fact in ("tags", "types"):
            return tuple(item.one_of(fact, names.tags().values() if fact == "tags" else Type) for item in value.items())
        if fact in ("role", "state"):
            return value.one_of(fact, STATES if fact == "state" else list(Role))
        if fact == "name":
            return "blank" if value.text(fact).lower() == "blank" else sides.card(value).name
        if fact == "paid":
            return {key: n.number(key) for key, n in value.fields("`paid`", ("energy", "power")).items()} or {
                "energy": 0,
                "power": 0,
            }
        if fact == "pool":
            return sides.resources(value) or {"energy": 0, "power": 0}
        if fact == "controls":
            return {self._name(name): count.number("a count") for name, count in value.pairs("`controls`")}
        return value.number(fact, -limits.NUMBER if fact == "might" else 0)

    def _where(self, fact: str, value: Value) -> str | Ref:
        words = names.plain(value.text(fact))
        if words in (ZONE_WORDS if fact == "at" else ("none",)):
            return words
        ref = self.vocabulary.existing(value.text(), value.line)
        if fact == "at" and ref.sort is not Sort.PLACE:
            raise value.error(
                f'"{ref.text}" is not a place or a zone',
                f"It can be a battlefield, base, or {', '.join(ZONE_WORDS[:8])}.",
            )
        return ref

    def _name(self, value: Value) -> str:
        ref = self.vocabulary.refer(value.text(), value.line)
        if not ref.face and not ref.label:
            raise value.error(f'"{ref.text}" is not the name of a card or token', "`controls` counts by name.")
        return ref.face.name if ref.face else ref.label


def _keyword(value: Value) -> str:
    name, amount = sides.keyword(value)
    name = Value(name, value.line).one_of("a keyword", KEYWORDS)
    return name if amount is None else f"{name} {amount}"


def _written(value: Value) -> str:
    if isinstance(value.content, str):
        return value.content
    if isinstance(value.content, list):
        return f"[{', '.join(map(_written, value.content))}]"
    return "{" + ", ".join(f"{key.text()}: {_written(each)}" for key, each in value.content.values()) + "}"
