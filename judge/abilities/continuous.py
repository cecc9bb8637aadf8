"""Changes to characteristics: given for a while by an instruction, or kept up by a passive ability."""

from collections.abc import Callable, Iterator

from judge.abilities.amounts import Amount, Number, number
from judge.abilities.nouns import ME
from judge.abilities.selectors import Selector
from judge.abilities.steps import Step, verb
from judge.engine import layers
from judge.engine.abilities import THIS_TURN, Ability, Activated, Duration, Ignored, Passive
from judge.engine.actions import traits
from judge.engine.context import Context
from judge.engine.objects import Change, Id, Layer, Obj, Type
from judge.engine.text import Node, joined, listing
from judge.rulebook.keys import Rule


class Modifier(Node):
    def __init__(self, changes: Callable[[Context], list[Change]], template: str, *parts: Node | str | int) -> None:
        super().__init__(template, *parts)
        self.changes = changes


Gift = Modifier | Ability | Number | int
"""A number is that much Might."""


def _grant(ability: Ability, stamp: int = 0) -> Change:
    return Change(Layer.ABILITY, ability=ability, stamp=stamp)


def _modifier(gift: Gift, minimum: int | None = None) -> Modifier:
    if isinstance(gift, Modifier):
        return gift
    if isinstance(gift, Ability):
        return Modifier(lambda _: [_grant(gift)], "{}" if gift.keyword else '"{}"', gift)
    amount = number(gift)
    words = f"{gift:+} Might" if isinstance(gift, int) else "extra Might equal to {}"
    limit = "" if minimum is None else f" (not below {minimum})"
    return Modifier(lambda c: [Change(Layer.MIGHT, amount.of(c), floor=minimum)], words + limit, amount)


def scaled(keyword: Callable[[int], Ability], value: Number) -> Modifier:
    """A keyword whose value is worked out; with none, it isn't given."""
    return Modifier(
        lambda c: [_grant(keyword(n))] if (n := value.of(c)) > 0 else [], "{} equal to {}", keyword(1).keyword, value
    )


def unless_it_has(ability: Ability) -> Modifier:
    return Modifier(lambda _: [Change(Layer.MISSING_ABILITY, ability=ability)], "{} (if it has none)", ability)


def base_might(amount: Amount) -> Modifier:
    much = number(amount)
    return Modifier(lambda c: [Change(Layer.BASE_MIGHT, much.of(c))], "a base Might of {}", much)


def might_raised_to(amount: int) -> Modifier:
    """For a passive ability; an instruction works out the difference once, with `raise_might`."""
    return Modifier(lambda _: [Change(Layer.RAISE_MIGHT, amount)], "Might increased to {}", amount)


def tag(name: str) -> Modifier:
    return Modifier(lambda _: [Change(Layer.TAG, word=name)], "the tag {}", name)


THE_NAMED_TAG = Modifier(lambda c: [Change(Layer.TAG, word=c.me.named)] if c.me.named else [], "the tag named for it")
UNIT_TYPE = Modifier(lambda _: [Change(Layer.TYPE, word=Type.UNIT)], "the unit type")


def copy_of(original: Selector) -> Modifier:
    return Modifier(
        lambda c: [Change(Layer.COPY, face=layers.copyable(original.one(c)))], "the copyable traits of {}", original
    )


def keywords_of(source: Selector) -> Modifier:
    def changes(ctx: Context) -> list[Change]:
        return [_grant(h.ability) for h in ctx.game.traits(source.one(ctx)).abilities if h.ability.keyword]

    return Modifier(changes, "the keywords of {}", source)


def text_of(source: Selector) -> Modifier:
    return Modifier(
        lambda c: [_grant(a) for a in layers.copyable(source.one(c)).abilities],
        "a copy of the printed text of {}",
        source,
    )


def exhaust_abilities_of(sources: Selector) -> Modifier:
    def changes(ctx: Context) -> list[Change]:
        held = [h.ability for obj in sources.select(ctx) for h in ctx.game.traits(obj).abilities]
        usable = [
            a for a in held if isinstance(a, Activated) and a.cost and any(x.exhausts_source for x in a.cost.actions)
        ]
        return [_grant(ability) for ability in dict.fromkeys(usable)]

    return Modifier(changes, "the exhaust abilities of {}", sources)


def _describe(change: Change) -> str:
    if change.ability:
        return change.ability.words() if change.ability.keyword else f'"{change.ability.words()}"'
    if change.face:
        return f"the traits of {change.face.name}, as a copy"
    return (
        f"a base Might of {change.amount}" if change.layer is Layer.BASE_MIGHT else f"the {change.word} {change.layer}"
    )


def give(what: Selector, *gifts: Gift, minimum: int | None = None, until: Duration = THIS_TURN) -> Step:
    modifiers = [_modifier(gift, minimum) for gift in gifts]

    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        changes = [change for modifier in modifiers for change in modifier.changes(ctx)]
        others = [change for change in changes if change.layer is not Layer.MIGHT]
        for obj in found if others else ():
            traits.alter(ctx, obj, others, until, f"gets {listing(map(_describe, others))}")
        for change in changes:
            if change.layer is Layer.MIGHT:
                traits.give_might(ctx, [(obj, change.amount) for obj in found], until, minimum)
        return [obj.id for obj in found]

    return verb(act, what, f"give {{}} {{}} {until.text}".strip(), joined(" and ", modifiers))


def double_might(what: Selector, until: Duration = THIS_TURN) -> Step:
    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        gifts = [(unit, max(0, ctx.game.traits(unit).might)) for unit in found]
        negative = any(ctx.game.traits(unit).might < 0 for unit in found)
        return traits.give_might(
            ctx, gifts, until, None, Rule.DOUBLE_DEFINED, *([Rule.NO_NEGATIVE_INCREASE] * negative)
        )

    return verb(act, what, f"double the Might of {{}} {until.text}")


def raise_might(what: Selector, to: Number) -> Step:
    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        gifts = [(unit, max(0, to.of(ctx) - ctx.game.traits(unit).might)) for unit in found]
        return traits.give_might(ctx, gifts, THIS_TURN, None, Rule.SNAPSHOT)

    return verb(act, what, "increase the Might of {} to {} this turn", to)


def swap_mights(two: Selector) -> Step:
    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        if len(found) < 2:
            raise Ignored("Only one of the two units is still a legal target", Rule.NULL_INFORMATION)
        a, b = found
        gap = ctx.game.traits(b).might - ctx.game.traits(a).might
        return traits.give_might(
            ctx, [(a, gap), (b, -gap)], THIS_TURN, None, Rule.SWAP_BY_DIFFERENCE if gap else Rule.SWAP_EQUAL_NOTHING
        )

    return verb(act, two, "swap the Mights of {} this turn")


def have(what: Selector, *gifts: Gift, minimum: int | None = None) -> Passive:
    """A passive ability. In its amounts, `IT` is each object affected."""
    modifiers = [_modifier(gift, minimum) for gift in gifts]

    def changes(ctx: Context) -> Iterator[tuple[Id, Change]]:
        for obj in what.select(ctx):
            if ctx.game.is_live(obj.id):
                ctx.it = obj.id
                yield from ((obj.id, change) for modifier in modifiers for change in modifier.changes(ctx))

    passive = Passive("{} has {}", what, joined(" and ", modifiers))
    passive.changes = changes
    return passive


def i_have(*gifts: Gift) -> Passive:
    return have(ME, *gifts)
