"""Seeded games between random legal decks, with invariants checked after every action.

For a long run: python tests/random_play/playouts.py GAMES [FIRST_SEED]
"""

import sys
import traceback
from collections import Counter
from functools import cache
from itertools import islice
from multiprocessing import Pool
from random import Random

from judge.cards import pool
from judge.engine import discretionary, loop, removal
from judge.engine.decisions import Ask, Refusal
from judge.engine.events import Kind
from judge.engine.modes import MODES
from judge.engine.objects import LIVES, NOBODY, OWNED, Type, Zone
from judge.scenario import table
from judge.scenario.model import Position, Side, Thing

NAMES = ("Ana", "Bo", "Cy", "Di")
MAIN_DECK, SIGNATURES, COPIES = 40, 3, 3
TURNS = 14
ACTIONS_A_TURN = 60
MOVES_WITHOUT_PRIORITY = 2_000


@cache
def of_type(*types):
    return [face for face in pool.cards() if set(types) & set(face.types)]


def random_deck(random, legend):
    """The Chosen Champion, and the 39 cards that go with it."""
    playable = [f for f in of_type(Type.UNIT, Type.GEAR, Type.SPELL) if set(f.domains) <= set(legend.domains)]
    own = [face for face in playable if set(face.tags) & set(legend.tags)]
    champion = random.choice([face for face in own if "Champion" in face.supertypes])
    signatures = [face for face in own if "Signature" in face.supertypes][:SIGNATURES]
    others = [face for face in playable if "Signature" not in face.supertypes]
    deck = signatures + random.sample(others * (COPIES - 1), MAIN_DECK - 1 - len(signatures))
    random.shuffle(deck)
    return champion, deck


def random_side(random, name, legend, rich):
    champion, deck = random_deck(random, legend)
    runes = [face for face in of_type(Type.RUNE) if face.domains[0] in legend.domains] * 6
    random.shuffle(runes)
    zones = {zone: [] for zone in OWNED}
    for zone, faces in ((Zone.CHAMPION, [champion]), (Zone.DECK, deck), (Zone.RUNE_DECK, runes)):
        zones[zone] = [Thing(face, 0) for face in faces]
    return Side(
        name=name,
        line=0,
        stated=frozenset({"hand", "deck"} | (set() if rich else {"runes"})),
        legends=[Thing(legend, 0)],
        base=[],
        at={},
        hidden={},
        zones=dict(sorted(zones.items())),
        runes=[],
        pool=(),
        numbers={"deck_size": len(deck)},
        scored=[],
        conquered=[],
        chosen_champion=champion.name,
        extra_legends=tuple(random.sample([face for face in of_type(Type.LEGEND) if face is not legend], 3)),
    )


class Playout:
    def __init__(self, seed):
        self.random = random = Random(seed)
        mode = list(MODES.values())[seed % len(MODES)]
        # In half of the games any cost can be paid, so that dear cards get played too.
        rich = random.random() < 0.5
        legends = random.sample(of_type(Type.LEGEND), mode.players)
        sides = [random_side(random, name, legend, rich) for name, legend in zip(NAMES, legends, strict=False)]
        fields = random.sample(of_type(Type.BATTLEFIELD), mode.battlefields)
        battlefields = {f"field{n}": Thing(face, 0, owner=sides[-n - 1].name) for n, face in enumerate(fields)}
        self.game = table.lay_out(Position(mode, sides, battlefields, "Ana", "setup", 1, "", {"players": 0}))
        self.game.decider = self.decide
        self.cards = self.census()
        self.used = {face.name for face in (*legends, *fields)}
        self.actions = 0

    def decide(self, decision):
        if decision.impossible:
            raise decision.impossible
        if decision.ask is Ask.USING and not decision.least:
            return ()  # Add abilities get their turn as actions, and when a payer is short.
        answers = list(islice(decision.answers(self.game.signature), 60))
        if not answers:
            raise Refusal(f"there is no legal answer for {decision.question}", decision.rule)
        return self.random.choice(answers)

    def census(self):
        objects = self.game.state.objects.values()
        cards = [obj for obj in objects if obj.face.code or obj.replaced]
        return Counter([obj.id // LIVES for obj in cards if Type.LEGEND not in obj.face.types])

    def attempts(self, player):
        """Some things that the player might try, legal or not."""
        game, random = self.game, self.random
        places = [game.player(player).base, *(each.id for each in game.battlefields)]
        cards = [card for zone in (Zone.HAND, Zone.CHAMPION) for card in game.zone(zone, player)]
        others = game.zone(Zone.TRASH, player)[-2:] + game.zone(Zone.BANISHMENT, player)[-1:] + game.zone(Zone.FACEDOWN)
        found = [(discretionary.play, card) for card in cards + others]
        found += [(discretionary.hide, c, random.choice(game.battlefields)) for c in cards if game.has(c, "Hidden")]
        sources = [obj for obj in game.with_abilities() if obj.controller == player or obj.zone is Zone.BATTLEFIELDS]
        found += [(discretionary.activate, o, held) for o in sources for held in discretionary.abilities(game, o)]
        if ready := [unit for unit in game.units() if unit.controller == player and not unit.exhausted]:
            for _ in range(2):
                found.append(
                    (discretionary.move, random.sample(ready, random.randint(1, len(ready))), random.choice(places))
                )
        random.shuffle(found)
        return found

    def act(self, eager):
        game, random = self.game, self.random
        player, idle = game.state.priority, discretionary.neutral_open(game)
        if random.random() < 0.0005:
            removal.concede(game, random.choice(game.turn_order()).id)
            return
        tries = 0 if not eager else 8 if idle else int(random.random() < 0.4)
        before = (game.state.fingerprint(), len(game.state.trace)) if tries else None
        for action, *arguments in self.attempts(player)[:tries] if tries else ():
            try:
                action(game, player, *map(self.current, arguments))
            except Refusal as refusal:
                assert refusal.rules, refusal.text
                assert (game.state.fingerprint(), len(game.state.trace)) == before, f"changed by: {refusal.text}"
            else:
                return
        (discretionary.end_turn if idle else discretionary.pass_)(game, player)

    def current(self, argument):
        """A refusal restores the state, and with it the objects."""
        if isinstance(argument, list):
            return [self.current(each) for each in argument]
        return self.game.obj(argument.id) if hasattr(argument, "zone") else argument

    def come_to_rest(self):
        for _ in range(MOVES_WITHOUT_PRIORITY):
            if loop.waiting(self.game):
                return
            loop.proceed(self.game)
        raise AssertionError("nobody ever gets priority")

    def check_invariants(self, traced):
        game, state = self.game, self.game.state
        listed = [id for ids in state.zones.values() for id in ids]
        assert len(listed) == len(state.objects) and state.objects.keys() == set(listed), "zones and objects disagree"
        assert self.census() == self.cards, "a card is in no zone, or in two"
        for line in state.trace[traced:]:
            assert line.text and line.rules, f"an event cites no rule: {line}"
        for obj in game.zone(Zone.BOARD):
            assert obj.place and obj.controller, obj
            assert not obj.attached_to or state.objects[obj.attached_to].place == obj.place, f"{obj} is astray"
        if not state.winner:
            assert not game.player(state.priority).removed
            assert all(len(game.occupants(each.id)) < 3 for each in game.battlefields), "three players fight"
        if not state.winner and discretionary.neutral_open(game):
            for each in game.battlefields:
                assert game.occupants(each.id) == [each.controller] * (each.controller != NOBODY), (
                    "control is unsettled"
                )

    def play(self):
        game = self.game
        turn = actions = 0
        self.come_to_rest()
        while not game.state.winner and game.state.turn < TURNS:
            turn, actions = game.state.turn, actions + 1 if turn == game.state.turn else 0
            assert actions < 40 * ACTIONS_A_TURN, "the turn never ends"
            traced, recorded = len(game.state.trace), len(game.state.history)
            self.act(eager=actions < ACTIONS_A_TURN)
            self.come_to_rest()
            self.check_invariants(traced)
            self.used |= {e.subject.face.name for e in game.state.history[recorded:] if e.kind is Kind.FINALIZE}
            self.actions += 1
        self.used |= {rune.face.name for rune in game.zone(Zone.RUNES)}
        return game.state.trace


def one_game(seed, replay=True):
    playout = Playout(seed)
    trace = playout.play()
    assert not replay or Playout(seed).play() == trace, "the replay differs"
    return playout


def _reported(seed):
    try:
        playout = one_game(seed, replay=seed % 10 == 0)
    except Exception:
        return set(), 0, f"seed {seed}: {traceback.format_exc(-3)}"
    return playout.used, playout.actions, ""


def main(games, first=0):
    used, actions, faults = set(), 0, 0
    with Pool() as workers:
        for names, count, fault in workers.imap_unordered(_reported, range(first, first + games), 5):
            used, actions, faults = used | names, actions + count, faults + bool(fault)
            if fault:
                print(fault, flush=True)
    unplayed = [face.name for face in pool.cards() if face.name not in used]
    print(f"{games} games, {actions} actions, {faults} faults; {len(unplayed)} cards never played: {unplayed[:20]}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
