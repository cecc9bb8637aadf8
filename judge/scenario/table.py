"""Laying a position out as a game, and refusing one that no game could reach."""

from copy import copy

from judge.abilities.conditions import as_long_as
from judge.cards.names import plain
from judge.engine import cleanup, lasting, triggers, turn
from judge.engine.abilities import FOREVER, THIS_TURN, AsAttached, Condition
from judge.engine.context import Context
from judge.engine.decisions import Answer, Decision
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import (
    NOBODY,
    UNKNOWN_CARD,
    UNKNOWN_RUNE,
    Change,
    Face,
    Id,
    Layer,
    Obj,
    Player,
    Role,
    Type,
    Zone,
)
from judge.engine.permissions import allowed
from judge.engine.state import Phase, Showdown, State, Task
from judge.engine.text import listing
from judge.scenario.errors import InputError
from judge.scenario.model import Position, Side, Thing
from judge.scenario.sides import RUNES, is_brought

DECK_SIZE = 30
_PLAYER, _BASE = Face("player", (Type.PLAYER,)), Face("base", (Type.BASE,))
_DEFAULTED = ("points", "xp", "cards_played", "scored", "trash")


def _nobody_decides(decision: Decision) -> Answer:
    raise AssertionError(f"laying out a position asked for a decision: {decision.question}")


def lay_out(position: Position) -> Game:
    return _Table(position).game


class _Table:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.state = state = State(position.mode)
        self.game = Game(state, _nobody_decides)
        self.players = {plain(side.name): self._seat(side, seat) for seat, side in enumerate(position.sides)}
        state.turn_player = state.last_regular_turn = self._player(position.turn).id
        self.places = {id: self._battlefield(id, thing) for id, thing in position.battlefields.items()}
        self.placed: list[tuple[Thing, Obj]] = []
        for side in position.sides:
            self._lay_out_side(side)
        self._count_turns()
        self._share_points()
        self._give_control()
        for side in position.sides:
            self._check_facedown(side)
            self._earlier_this_turn(side)
        self._check_statuses()
        self._start()

    def _player(self, name: str) -> Player:
        return self.players[plain(name)]

    def _seat(self, side: Side, seat: int) -> Player:
        state = self.state
        id = state.new_id()
        player = Player(id, _PLAYER, id, Zone.PLAYERS)
        state.insert(player)
        base = state.create(_BASE, id, Zone.BASES)
        player.base = base.place = base.id
        player.label, player.team = side.name, seat % 2 if state.mode.teams else seat
        player.points, player.xp = side.numbers.get("points", 0), side.numbers.get("xp", 0)
        player.pool, player.runes_stated = side.pool, bool(side.stated & {"runes", "exhausted_runes"})
        player.chosen_champion, player.extra_legends = side.chosen_champion, side.extra_legends
        unsaid = set(_DEFAULTED) - side.stated
        unsaid |= {zone for zone in ("hand", "deck") if not side.stated & {zone, f"{zone}_size"}}
        if self.position.phase != "main" or side.name != self.position.turn:
            unsaid -= {"scored"}
        player.unsaid = frozenset(() if self.position.phase == "setup" else unsaid)
        return player

    def _battlefield(self, id: str, thing: Thing) -> Obj:
        obj = self.state.create(thing.face, self._player(thing.owner).id if thing.owner else NOBODY, Zone.BATTLEFIELDS)
        obj.label, obj.place, obj.controller, obj.first_controller = id, obj.id, NOBODY, NOBODY
        obj.stamp = self.state.stamp()
        return obj

    def _put(self, thing: Thing, player: Player, zone: Zone, place: Id = NOBODY) -> Obj:
        state = self.state
        if thing.keywords and zone is not Zone.BOARD and not thing.face.code and not thing.face.token:
            thing = _printed_keywords(thing)
        obj = state.create(thing.face, self._player(thing.owner).id if thing.owner else player.id, zone)
        if place:
            obj.controller = obj.first_controller = player.id
        elif obj.owner != player.id:
            raise InputError(
                f"{thing.face.name} can't be in another player's {zone}", thing.line, "List it under its owner."
            )
        obj.label, obj.place, obj.named, obj.stamp = thing.label, place, thing.named, state.stamp()
        obj.damage, obj.exhausted, obj.stunned = thing.damage, thing.exhausted, thing.stunned
        obj.buffs, obj.empowered = thing.buffs, thing.empowered
        self.placed.append((thing, obj))
        changes = [(Change(Layer.COPY, face=thing.copy_of), FOREVER)] if thing.copy_of else []
        changes += [(Change(Layer.ABILITY, ability=keyword), FOREVER) for keyword in thing.keywords]
        changes += [(Change(Layer.MIGHT, thing.this_turn), THIS_TURN)] if thing.this_turn else []
        for change, duration in changes:
            earlier = change._replace(why="an earlier effect")
            lasting.impose(Context(self.game, player.id), state.objects[obj.id], earlier, duration)
        for worn in thing.equipment:
            if zone is not Zone.BOARD:
                raise InputError(f"{thing.face.name} can't wear Equipment", thing.line, "Only permanents can.")
            gear = self._put(worn, self._player(worn.owner) if worn.owner else player, zone, place)
            gear.attached_to, gear.attached_at = obj.id, state.stamp()
            if thing.copy_of and any(isinstance(ability, AsAttached) for ability in worn.face.abilities):
                self._copy_while_worn(obj, gear)
        for card in thing.banished_with:
            self._put(card, self._player(card.owner) if card.owner else player, Zone.BANISHMENT).linked_to = obj.id
        return obj

    def _copy_while_worn(self, wearer: Obj, gear: Obj) -> None:
        """A copy that Equipment made ends when it comes off."""
        worn = Condition(lambda c: c.game.is_live(gear.id) and c.game.obj(gear.id).attached_to == wearer.id, "worn")
        wearer.effects = (wearer.effects[0]._replace(duration=as_long_as(worn)), *wearer.effects[1:])

    def _lay_out_side(self, side: Side) -> None:
        player = self._player(side.name)
        for thing in side.legends:
            self._put(thing, player, Zone.LEGEND)
        for thing in side.base:
            self._put(thing, player, Zone.BOARD, player.base)
        for zone, listed in ((Zone.BOARD, side.at), (Zone.FACEDOWN, side.hidden)):
            for place, things in listed.items():
                for thing in things:
                    self._put(thing, player, zone, self.places[place].id)
        for zone, things in side.zones.items():
            for thing in things:
                self._put(thing, player, zone)
        for face, exhausted in side.runes:
            self._put(Thing(face, side.line, exhausted=exhausted), player, Zone.RUNES, player.base)
        named = len(side.zones[Zone.DECK])
        self._fill(side, Zone.HAND, side.numbers.get("hand_size", len(side.zones[Zone.HAND])), UNKNOWN_CARD)
        self._fill(side, Zone.DECK, side.numbers.get("deck_size", max(DECK_SIZE, named)), UNKNOWN_CARD)
        self._fill(side, Zone.RUNE_DECK, RUNES - len(side.runes), UNKNOWN_RUNE)

    def _fill(self, side: Side, zone: Zone, size: int, face: Face) -> None:
        named = len(side.zones[zone])
        if named > size:
            problem = f"{side.name} has {named} cards in {zone}, more than the {zone}_size of {size}"
            raise InputError(problem, side.line, f"`{zone}_size` counts the named cards too.")
        self.state.create_unknown(face, self._player(side.name).id, zone, size - named)

    def _count_turns(self) -> None:
        position = self.position
        number = 1 if position.phase == "setup" else position.turn_number or Player.LATE + 1
        current = [side.name for side in position.sides].index(position.turn)
        for seat, player in enumerate(self.players.values()):
            begun = seat < current or (seat == current and position.phase == "main")
            player.turns = number - (not begun)

    def _share_points(self) -> None:
        sides = self.position.sides
        for side, mate in zip(sides, sides[2:] + sides[:2], strict=True) if self.state.mode.teams else ():
            if "points" in mate.stated:
                if side.numbers.get("points", mate.numbers["points"]) != mate.numbers["points"]:
                    raise InputError(
                        f"{side.name} and {mate.name} are a team, and share their points", side.line, "State them once."
                    )
                player = self._player(side.name)
                player.points, player.unsaid = mate.numbers["points"], player.unsaid - {"points"}

    def _give_control(self) -> None:
        game, position = self.game, self.position
        game.changed()
        attacker = self._player(position.attacker).id if position.attacker else NOBODY
        line = position.lines.get("attacker", position.lines["players"])
        for id, battlefield in self.places.items():
            present = game.occupants(battlefield.id)
            if len(present) > 2 or (len(present) == 2 and game.allied(*present)):
                raise InputError(
                    f"{game.names(present)} can't all have units at {id}", line, "Only two opposing players can."
                )
            if len(present) == 2:
                if attacker not in present:
                    raise InputError(
                        f"{game.names(present)} both have units at {id}", line, "Say which is the `attacker`."
                    )
                battlefield.contested_by = attacker
                present.remove(attacker)
            battlefield.controller = present[0] if present else NOBODY
        contested = [each for each in self.places.values() if each.contested_by]
        if attacker and (not contested or position.phase != "main"):
            hint = "It needs opposing units at one battlefield, in the Main Phase; otherwise use a `moves` step."
            raise InputError("there is no combat for an `attacker` to be in", line, hint)
        if len(contested) > 1:
            raise InputError(
                "only one combat can be under way", line, "Start earlier, and move the units in with steps."
            )
        for battlefield in contested:
            self._open_combat(battlefield)
        game.changed()

    def _open_combat(self, battlefield: Obj) -> None:
        attacker, units = battlefield.contested_by, self.game.units(battlefield.id)
        for unit in units:
            unit.role = Role.ATTACKER if unit.controller == attacker else Role.DEFENDER
        designated = frozenset((unit.id, unit.role) for unit in units)
        self.state.showdowns = 1
        self.state.showdown = Showdown(battlefield.id, attacker, 1, 0, attacker, battlefield.controller, designated)

    def _check_facedown(self, side: Side) -> None:
        for place, things in side.hidden.items():
            battlefield = self.places[place]
            if things and battlefield.controller != self._player(side.name).id:
                problem = f"{side.name} has a facedown card at {place} without controlling it"
                raise InputError(problem, things[0].line, f"Give {side.name} a unit there, under `at`.")
            if len(things) > cleanup.facedown_room(self.game, battlefield):
                raise InputError(f"{place} has no room for {len(things)} facedown cards", things[0].line, "Keep one.")
            if plain_card := next((t for t in things if not t.face.unknown and "Hidden" not in _keywords(t)), None):
                raise InputError(
                    f"{plain_card.face.name} lacks Hidden, so it can't be facedown",
                    plain_card.line,
                    "Put it in `hand`.",
                )

    def _earlier_this_turn(self, side: Side) -> None:
        state, game, player = self.state, self.game, self._player(side.name)
        scored = [*side.scored, *side.conquered]
        if "scored" not in side.stated and self.position.phase == "main" and side.name == self.position.turn:
            scored += [id for id, battlefield in self.places.items() if battlefield.controller == player.id]
            mates = (each for each in self.places.values() if game.allied(each.controller, player.id))
            state.scored |= {(player.team, battlefield.id) for battlefield in mates}
        events = []
        for id in dict.fromkeys(scored):
            battlefield, conquered = self.places[id], id in side.conquered
            state.scored |= {(player.team, battlefield.id)}
            events.append(Event(Kind.CONQUER if conquered else Kind.HOLD, battlefield, player.id, place=battlefield.id))
            events[-1].present = tuple(unit.id for unit in game.units(battlefield.id))
            if player.points or "points" not in side.stated:
                events.append(
                    Event(Kind.GAIN_POINTS, player, player.id, amount=1, how="conquer" if conquered else "hold")
                )
        for _ in range(side.numbers.get("cards_played", 0)):
            card = Obj(state.new_id(), UNKNOWN_CARD, player.id, Zone.CHAIN)
            state.former[card.id] = card = game.snapshot(card)
            events += [Event(kind, card, player.id, from_zone=Zone.HAND) for kind in (Kind.FINALIZE, Kind.PLAY)]
        for thing, obj in self.placed:
            if obj.controller == player.id:
                events += [Event(Kind.MOVE, obj, player.id) for _ in range(thing.moved)]
                events += [Event(Kind.DAMAGE, obj, amount=obj.damage)] if obj.damage else []
        if self.position.phase == "main" and side.name == self.position.turn and not turn.skips_draw(game):
            card = Obj(state.new_id(), UNKNOWN_CARD, player.id, Zone.HAND)
            state.former[card.id] = card = game.snapshot(card)
            events.append(Event(Kind.DRAW, card, player.id, amount=1))
            if game.watchers(Kind.DRAW):
                game.assume(f"{side.name} has drawn one card this turn, in the Draw Phase")
        for event in events:
            event.subject = game.snapshot(event.subject)
        state.history += events

    def _check_statuses(self) -> None:
        game = self.game
        game.changed()
        for thing, obj in self.placed:
            for count, kind, key in ((thing.buffs, Kind.BUFF, "buffs"), (thing.empowered, Kind.EMPOWER, "empowered")):
                if count > 1:
                    setattr(obj, key, count - 1)
                    if not allowed(game, Event(kind, obj)):
                        raise InputError(
                            f"{thing.face.name} can't have `{key}: {count}`",
                            thing.line,
                            "Its text would have to allow that.",
                        )
                    setattr(obj, key, count)

    def _start(self) -> None:
        state, game, position = self.state, self.game, self.position
        if position.phase != "main":
            state.agenda = (Task.SETUP,) * (position.phase == "setup") + turn.START_OF_TURN
            state.phase = Phase.SETUP if position.phase == "setup" else Phase.AWAKEN
        triggers.record(game, [])
        defaults = [f"{position.turn}'s Main Phase"] if "phase" not in position.lines else []
        mode, brought = position.mode, sum(map(is_brought, position.battlefields.values()))
        if brought > mode.battlefields:
            defaults.append(f"all {brought} battlefields are in play, though {mode.name} has only {mode.battlefields}")
        for player in self.players.values():
            if held := [id for id, battlefield in self.places.items() if battlefield.controller == player.id]:
                defaults.append(f"{player.label} controls {listing(held)}")
        state.assumed = (*defaults, *state.assumed)


def _printed_keywords(stand_in: Thing) -> Thing:
    """Keywords that were only granted would be lost as it is played."""
    face = copy(stand_in.face)
    face.abilities, face.plain = tuple(stand_in.keywords), None
    return stand_in._replace(face=face, keywords=())


def _keywords(thing: Thing) -> set[str]:
    return {ability.keyword for ability in (*thing.face.abilities, *thing.keywords)}
