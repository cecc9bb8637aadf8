"""Descriptions of events. One vocabulary serves triggers, replacements, prohibitions, permissions and history."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from judge.abilities.amounts import Number, Tally
from judge.abilities.nouns import HERE, ME, YOU
from judge.abilities.selectors import Selector
from judge.engine import mights, targeting
from judge.engine.abilities import Condition, Pattern
from judge.engine.actions.damage import BY_UNIT, COMBAT
from judge.engine.context import Context
from judge.engine.events import ZONE_CHANGES, Event, Kind
from judge.engine.objects import IN_PLAY, Zone
from judge.engine.scoring import AFTER_ATTACK
from judge.engine.state import Phase
from judge.engine.text import Node, second_person

EventTest = Callable[[Context, Event], bool]
_ORDINALS = {1: "first", 2: "second", 3: "third"}


class Happening(Pattern):
    def narrowed(self, test: EventTest, template: str, *parts: Node | str | int) -> Happening:
        made = Happening(
            self.kinds, lambda c, e: self.matches(c, e) and test(c, e), "{} {}", self, Node(template, *parts)
        )
        made.about_me, made.once = self.about_me, self.once
        return made

    def __or__(self, other: Pattern) -> Happening:
        either = super().__or__(other)
        made = Happening(either.kinds, either.test, "({})", either)
        made.about_me = either.about_me
        return made

    def _field(self, field: str, things: Selector, word: str) -> Happening:
        def test(ctx: Context, event: Event) -> bool:
            id = getattr(event, field)
            return bool(id) and things.test(ctx, ctx.game.obj(id))

        return self.narrowed(test, "{}" if things is HERE and word == "at" else f"{word} {{}}", things.some)

    def by(self, players: Selector) -> Happening:
        return self._field("player", players, "by")

    def at(self, places: Selector) -> Happening:
        return self._field("place", places, "at")

    def to(self, places: Selector) -> Happening:
        return self._field("place", places, "to")

    def from_(self, places: Selector) -> Happening:
        return self._field("origin", places, "from")

    def with_(self, sources: Selector) -> Happening:
        """Put down to a spell or permanent, or to an ability of one."""
        return self._field("source", sources, "by means of")

    def through(self, items: Selector) -> Happening:
        """Done by this spell or ability."""
        return self._field("item", items, "through")

    def of(self, other: Selector) -> Happening:
        """The second object of the event, such as the Equipment that attaches."""
        return self._field("other", other, "involving")

    def out_of(self, zone: Zone) -> Happening:
        return self.narrowed(
            lambda _, e: (e.from_zone or e.subject.zone) is zone,
            "from facedown" if zone is Zone.FACEDOWN else f"from the {zone}",
        )

    def not_out_of(self, zone: Zone) -> Happening:
        return self.narrowed(lambda _, e: e.from_zone is not zone, f"from anywhere but the {zone}")

    def where(self, condition: Condition) -> Happening:
        return self.narrowed(lambda c, e: condition.test(_about(c, e)), "where {}", condition)

    def how(self, words: str, *ways: str) -> Happening:
        return self.narrowed(lambda _, e: e.how in ways, words)

    @property
    def by_an_effect(self) -> Happening:
        return self.narrowed(lambda _, e: bool(e.source) and e.how not in (COMBAT, BY_UNIT), "by a spell or ability")

    @property
    def as_a_target(self) -> Happening:
        def test(ctx: Context, event: Event) -> bool:
            return bool(event.item) and event.subject.id in targeting.targets(ctx.game.obj(event.item))

        return self.narrowed(test, "by a spell or ability that targets it")

    @property
    def in_your_beginning_phase(self) -> Happening:
        def test(ctx: Context, event: Event) -> bool:
            state = ctx.game.state
            return (event.phase or state.phase) == Phase.BEGINNING and state.turn_player == ctx.controller

        return self.narrowed(test, "in your Beginning Phase")

    def at_once(self, least: int = 1) -> Happening:
        """Simultaneous events count as one."""

        def test(ctx: Context, event: Event) -> bool:
            return sum(self.matches(ctx, each) for each in event.together or (event,)) >= least

        made = self.narrowed(test, "({} or more at once, counting as one)", least)
        made.once = True
        return made

    def nth(self, n: int, per: str = "") -> Happening:
        """`per` is "player" or "controller" where each has their own count."""

        def whose(event: Event) -> int:
            return {"player": event.player, "controller": event.subject.controller}.get(per, 0)

        def test(ctx: Context, event: Event) -> bool:
            history = ctx.game.state.history
            # Plays yet to be finalized are counted against those finalized; plays that resolve, against those resolved.
            recorded = any(each is event for each in history)
            earlier = history[: history.index(event)] if recorded else _past(ctx)
            return sum(whose(each) == whose(event) and self.matches(ctx, each) for each in earlier) == n - 1

        return self.narrowed(test, f"for the {_ORDINALS[n]} time this turn" + (" for that player" if per else ""))


def _about(ctx: Context, event: Event) -> Context:
    ctx = ctx.about(event)
    ctx.lookback |= {event.subject.id}
    return ctx


def _past(ctx: Context) -> Iterator[Event]:
    """This turn's events as conditions see them: a card has been played once it is finalized."""
    for event in ctx.game.state.history:
        if event.kind is Kind.FINALIZE:
            event = event.copy()
            event.kind = Kind.PLAY
            yield event
        elif event.kind is not Kind.PLAY:
            yield event


def how_often(pattern: Pattern) -> Number:
    return Tally(lambda c: sum(pattern.matches(c, event) for event in _past(c)), "the times this turn that {}", pattern)


def happened(pattern: Pattern) -> Condition:
    return Condition(lambda c: any(pattern.matches(c, event) for event in _past(c)), "this turn {}", pattern)


POWER_SPENT = Number(
    lambda c: sum(len(e.price.power) for e in c.game.state.history if e.kind is Kind.PAY and e.player == c.controller),
    "the Power you have spent this turn",
)


def on(kinds: Kind | Iterable[Kind], what: Selector, words: str) -> Happening:
    listed = [kinds] if isinstance(kinds, Kind) else kinds
    words = second_person(words) if what is YOU else words
    made = Happening(listed, lambda c, e: what.test(c, e.subject), f"{{}} {words}", what.some)
    made.about_me = what is ME
    return made


def _about_subject(kind: Kind, words: str) -> Callable[[Selector], Happening]:
    return lambda what: on(kind, what, words)


dies = _about_subject(Kind.DIE, "dies")
banished = _about_subject(Kind.BANISH, "is banished")
recycled = _about_subject(Kind.RECYCLE, "is recycled")
returned = _about_subject(Kind.RETURN, "is returned to hand")
discarded = _about_subject(Kind.DISCARD, "is discarded")
drawn = _about_subject(Kind.DRAW, "is drawn")
played = _about_subject(Kind.PLAY, "is played")
enters = _about_subject(Kind.ENTER, "enters the board")
token_made = _about_subject(Kind.MAKE_TOKEN, "is about to be played as a token")
chosen = _about_subject(Kind.CHOOSE, "is targeted")
countered = _about_subject(Kind.COUNTER, "is countered")
hidden = _about_subject(Kind.HIDE, "is hidden")
looked_at = _about_subject(Kind.LOOK, "is looked at")
revealed = _about_subject(Kind.REVEAL, "is revealed")
about_to_be_revealed = _about_subject(Kind.START_REVEALING, "on top of a deck is about to be revealed")
moves = _about_subject(Kind.MOVE, "moves")
damaged = _about_subject(Kind.DAMAGE, "takes damage")
exhausted = _about_subject(Kind.EXHAUST, "becomes exhausted")
readied = _about_subject(Kind.READY, "becomes ready")
stunned = _about_subject(Kind.STUN, "becomes stunned")
buffed = _about_subject(Kind.BUFF, "is buffed")
buff_spent = _about_subject(Kind.SPEND_BUFF, "has a buff spent")
empowered = _about_subject(Kind.EMPOWER, "becomes Empowered")
equipped = _about_subject(Kind.ATTACH, "has Equipment attached")
attacks = _about_subject(Kind.ATTACK, "attacks")
defends = _about_subject(Kind.DEFEND, "defends")
strikes = _about_subject(Kind.STRIKE, "deals combat damage")
wins_combat = _about_subject(Kind.WIN_COMBAT, "wins a combat")
combat_ends_for = _about_subject(Kind.COMBAT_END, "was in a combat that ends")
ties_as_attacker = _about_subject(Kind.TIE, "is the attacker in a tie")
gains_points = _about_subject(Kind.GAIN_POINTS, "gains a point")
gains_xp = _about_subject(Kind.GAIN_XP, "gains XP")
channels = _about_subject(Kind.CHANNEL, "channels")
adds = _about_subject(Kind.ADD, "Adds")
beginning_phase = _about_subject(Kind.BEGINNING_PHASE, "starts a Beginning Phase")
draw_phase = _about_subject(Kind.DRAW_PHASE, "has a Draw Phase")
main_phase = _about_subject(Kind.MAIN_PHASE, "starts a Main Phase")
end_of_turn = _about_subject(Kind.ENDING_PHASE, "reaches the end of the turn")
showdown_begins = _about_subject(Kind.SHOWDOWN, "sees a showdown begin")
combat_begins = _about_subject(Kind.COMBAT, "sees a combat begin")
conquered = _about_subject(Kind.CONQUER, "is conquered")
held = _about_subject(Kind.HOLD, "is held")


def scored(battlefields: Selector) -> Happening:
    return on((Kind.CONQUER, Kind.HOLD), battlefields, "is conquered or held")


def you_play(what: Selector) -> Happening:
    return played(what).by(YOU)


def leaves_the_board(what: Selector) -> Happening:
    return on(ZONE_CHANGES, what, "leaves").narrowed(lambda _, e: e.from_zone in IN_PLAY, "the board")


def goes_to_trash(what: Selector) -> Happening:
    return on(ZONE_CHANGES, what, "goes").narrowed(lambda _, e: e.zone is Zone.TRASH, "to the trash")


def weakened(what: Selector) -> Happening:
    return on(Kind.GIVE_MIGHT, what, "is given").narrowed(lambda _, e: e.amount < 0, "negative Might")


def might_reaches(what: Selector, might: int) -> Happening:
    def test(ctx: Context, event: Event) -> bool:
        return 0 <= ctx.game.traits(event.subject).might - might < event.amount

    return on(Kind.MIGHT_CHANGE, what, "rises").narrowed(test, f"from below {might} Might to at least that")


def becomes_mighty(what: Selector) -> Happening:
    return might_reaches(what, mights.MIGHTY)


def ability_triggers(source: Selector, keyword: str = "", on_: Pattern | None = None) -> Happening:
    """An ability of `source` triggering: one with this keyword, or one set off by such an event."""
    base = on(Kind.TRIGGER, source, "has an ability trigger")
    if on_ is None:
        return base.how(f"that is {keyword}", keyword)
    return base.narrowed(
        lambda c, e: bool(e.cause and e.cause.how != "activated" and on_.matches(c, e.cause)), "because {}", on_
    )


def _worded(pattern: Happening, words: str) -> Happening:
    made = Happening(pattern.kinds, pattern.test, words)
    made.about_me = pattern.about_me
    return made


I_AM_PLAYED = played(ME)
I_ATTACK = attacks(ME)
I_DEFEND = defends(ME)
I_MOVE = moves(ME)
YOU_CONQUER_HERE = _worded(conquered(HERE).by(YOU), "you conquer here")
YOU_HOLD_HERE = _worded(held(HERE).by(YOU), "you hold here")
I_CONQUER = _worded(YOU_CONQUER_HERE, "this conquers")
I_HOLD = _worded(YOU_HOLD_HERE, "this holds")
YOU_CONQUER = Happening([Kind.CONQUER], lambda c, e: e.player == c.controller, "you conquer")
YOU_HOLD = Happening([Kind.HOLD], lambda c, e: e.player == c.controller, "you hold")
YOU_DEFEND_HERE = _worded(defends(YOU).at(HERE), "you defend here")
I_CONQUER_AFTER_AN_ATTACK = I_CONQUER.how("after attacking", AFTER_ATTACK)
I_CONQUER_UNCONTROLLED = I_CONQUER.narrowed(lambda _, e: not e.other, "and nobody controlled it")
YOUR_BEGINNING_PHASE = _worded(beginning_phase(YOU), "your Beginning Phase starts")
YOUR_MAIN_PHASE = _worded(main_phase(YOU), "your Main Phase starts")
END_OF_YOUR_TURN = _worded(end_of_turn(YOU), "your turn ends")
THIS_CARD_DEALS_DAMAGE = Happening(
    [Kind.DAMAGE], lambda c, e: bool(e.source) and c.game.obj(e.source).serial == c.me.serial, "this card deals damage"
)
I_TAKE_PART_IN_A_CONQUEST = Happening(
    [Kind.CONQUER], lambda c, e: e.player == c.controller and c.source in e.present, "this conquers"
)
"""Unlike `I_CONQUER`, it finds earlier conquests wherever the unit is now."""
