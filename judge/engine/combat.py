"""The steps of combat: the showdown, damage, and resolution."""

from judge.engine import assignment, lasting, scoring, showdown, triggers
from judge.engine.actions import damage, movement
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Obj, Role, Zone
from judge.engine.permissions import forbidden
from judge.engine.replacement import replace
from judge.engine.state import Showdown
from judge.rulebook.keys import Rule

_EVENT = {Role.ATTACKER: Kind.ATTACK, Role.DEFENDER: Kind.DEFEND}


def current(game: Game) -> Showdown:
    assert game.state.showdown
    return game.state.showdown


def begin(game: Game, battlefield: Obj) -> None:
    state, place = game.state, battlefield.id
    occupants = game.occupants(place)
    attacker = battlefield.contested_by if battlefield.contested_by in occupants else occupants[-1]
    defender = next(player for player in occupants if game.opposed(player, attacker))
    sides = f"{game.name(attacker)} attacks, {game.name(defender)} defends"
    events = [Event(Kind.COMBAT, battlefield, attacker, place=place, other=defender)]
    if state.showdown:
        text = f"The showdown at {game.name(place)} becomes a combat: {sides}"
        rules = (Rule.CLEANUP_UPGRADES_SHOWDOWN, Rule.SHOWDOWN_TURNS_INTO_COMBAT, Rule.ESTABLISH_ROLES)
    else:
        battlefield.contested_by = attacker
        events.append(showdown.start(game, battlefield))
        text = f"Combat begins at {game.name(place)}: {sides}, and {game.name(attacker)} has focus"
        rules = (Rule.CLEANUP_OPENS_COMBAT, Rule.ESTABLISH_ROLES, Rule.ATTACKER_GAINS_FOCUS)
    state.showdown = current(game)._replace(attacker=attacker, defender=defender, passes=0)
    line = game.say(text, *rules, about=[place], link=True)
    with game.following(line):
        triggers.record(game, events, line)
        players = [Event(_EVENT[role], game.obj(id), id, place=place) for id, role in _sides(game).items()]
        designate(game, players, Rule.DESIGNATIONS_GIVEN)


def _sides(game: Game) -> dict[Id, Role]:
    return {current(game).attacker: Role.ATTACKER, current(game).defender: Role.DEFENDER}


def designate(game: Game, events: list[Event], rule: Rule = Rule.NEWCOMER_GAINS_DESIGNATION) -> None:
    """Give units at the combat their side's designation, and take it from those that have left."""
    combat = current(game)
    sides, units = _sides(game), set(game.units(combat.place))
    changed = []
    none = Role.NONE
    for unit in game.state.board:
        role = sides.get(unit.controller, none) if unit in units else none
        if role is not unit.role:
            unit.role = role
            changed.append(unit)
    if not changed and not events:
        return
    game.changed()
    for unit in changed:
        if unit.role is Role.NONE:
            text = f"{game.name(unit)} is out of the combat, and has {game.traits(unit).might} Might"
            game.say(text, Rule.ABSENT_LOSES_DESIGNATION, about=[unit.id], link=True)
            continue
        again = (unit.id, unit.role) in combat.designated
        line = _say_role(game, unit, rule, again)
        if not again:
            events.append(Event(_EVENT[unit.role], unit, unit.controller, place=combat.place))
            events[-1].line = line
    game.state.showdown = combat._replace(designated=combat.designated | {(unit.id, unit.role) for unit in changed})
    others = [player.id for player in game.turn_order() if player.id not in sides]
    triggers.record(
        game, events, order=[combat.attacker, *others, combat.defender] if rule is Rule.DESIGNATIONS_GIVEN else None
    )


def _say_role(game: Game, unit: Obj, rule: Rule, again: bool) -> int:
    attacking = unit.role is Role.ATTACKER
    keyword, traits = "Assault" if attacking else "Shield", game.traits(unit)
    text, rules = f"{game.name(unit)} {'attacks' if attacking else 'defends'} with {traits.might} Might", [rule]
    if len(traits.sums) > 1:
        text += f" ({traits.sums[0][1]}, {', '.join(f'{amount:+} from {why}' for why, amount in traits.sums[1:])})"
    if traits.keywords.get(keyword):
        rules.append(Rule.ASSAULT_ADDS_MIGHT if attacking else Rule.SHIELD_ADDS_MIGHT)
    if again:
        text += "; it has done so in this combat, so nothing triggers"
        rules.append(Rule.ATTACK_TRIGGER_ONCE if attacking else Rule.DEFEND_TRIGGER_ONCE)
    return game.say(text, *rules, about=[unit.id], link=True)


def _side(game: Game, role: Role) -> list[Obj]:
    return [unit for unit in game.units(current(game).place) if unit.role is role]


def _strength(game: Game, units: list[Obj]) -> int:
    strength = 0
    for unit in units:
        might, name = game.traits(unit).might, game.name(unit)
        if unit.stunned:
            game.say(f"{name} is stunned, and deals no combat damage", Rule.STUNNED_DEALS_NOTHING, about=[unit.id])
        elif refusal := forbidden(game, Event(Kind.STRIKE, unit, unit.controller, place=unit.place)):
            game.say(f"{name} deals no combat damage: {refusal.text}", *refusal.rules, about=[unit.id])
        elif might < 0:
            game.say(f"{name} has {might} Might, which counts as 0", Rule.NEGATIVE_MIGHT_ZERO, about=[unit.id])
        else:
            strength += might
    return strength


def deal_damage(game: Game) -> None:
    combat = current(game)
    attackers, defenders = _side(game, Role.ATTACKER), _side(game, Role.DEFENDER)
    if not attackers or not defenders:
        missing = "attackers" if not attackers else "defenders"
        game.say(
            f"No {missing} remain, so there is no combat damage", Rule.DAMAGE_NEEDS_BOTH_SIDES, about=[combat.place]
        )
        return
    attack, defence = _strength(game, attackers), _strength(game, defenders)
    text = f"Combat damage: the attackers have {attack} Might, the defenders {defence}"
    with game.following(
        game.say(text, Rule.SUM_ATTACKER_MIGHT, Rule.SUM_DEFENDER_MIGHT, about=[combat.place], link=True)
    ):
        dealt, excess = assignment.assign(game, combat.attacker, attack, defenders, attackers[0].id)
        taken, spare = assignment.assign(game, combat.defender, defence, attackers, defenders[0].id)
        game.state.showdown = combat._replace(excess=(excess, spare))
        damage.deal(Context(game), dealt + taken, Rule.DEAL_COMBAT_DAMAGE)


def special_cleanup(game: Game) -> None:
    """The steps that the Combat Cleanup adds after deaths."""
    combat = current(game)
    damage.heal(game, game.units(), Rule.COMBAT_HEALS_UNITS, Rule.HEAL_AFTER_COMBAT)
    if _side(game, Role.ATTACKER) and _side(game, Role.DEFENDER):
        game.state.showdown = combat._replace(recalled=True)
        if replace(game, [Event(Kind.TIE, game.obj(combat.attacker), combat.attacker, place=combat.place)]):
            movement.recall(game, _side(game, Role.ATTACKER), Rule.ATTACKERS_RECALLED)


def determine_result(game: Game) -> None:
    combat = current(game)
    left = [player for player in game.occupants(combat.place) if player in _sides(game)]
    if combat.recalled or len(left) != 1:
        reason = "units were recalled" if combat.recalled else "both sides remain" if left else "no units remain"
        game.say(f"The combat has no result: {reason}", Rule.COMBAT_NO_RESULT, about=[combat.place])
        return
    winners = [game.obj(left[0]), *game.units(combat.place)]
    line = game.say(f"{game.name(left[0])} wins the combat", Rule.COMBAT_WON, about=[combat.place], link=True)
    with game.following(line):
        triggers.record(game, [Event(Kind.WIN_COMBAT, each, left[0], place=combat.place) for each in winners], line)


def settle_control(game: Game) -> None:
    combat = current(game)
    battlefield, occupants = game.obj(combat.place), game.occupants(combat.place)
    name = game.name(battlefield)
    game.state.cleanup_due = True
    if len(occupants) > 1:
        game.say(
            f"Both players have units at {name}, so another combat is staged",
            Rule.COMBAT_RESTAGED,
            about=[combat.place],
        )
        return
    battlefield.contested_by = NOBODY
    if not occupants:
        if battlefield.controller:
            game.say(
                f"No units remain, so nobody controls {name}",
                Rule.EMPTY_BECOMES_UNCONTROLLED,
                about=[combat.place],
                link=True,
            )
        battlefield.controller = NOBODY
        game.changed()
        scoring.remove_hidden(game, Rule.COMBAT_REMOVES_HIDDEN)
    elif occupants[0] == battlefield.controller:
        game.say(
            f"{game.name(occupants[0])} keeps control of {name}",
            Rule.COMBAT_ESTABLISHES_CONTROL,
            about=[combat.place],
            link=True,
        )
    else:
        attacked = occupants[0] == combat.attacker
        how = scoring.AFTER_ATTACK if attacked else ""
        scoring.establish_control(
            game, battlefield, occupants[0], Rule.COMBAT_ESTABLISHES_CONTROL, how, combat.excess[0 if attacked else 1]
        )


def end(game: Game) -> None:
    combat = current(game)
    took_part = {id for id, _ in combat.designated}
    veterans = [unit for unit in game.zone(Zone.BOARD) if unit.id in took_part]
    for unit in veterans:
        unit.role = Role.NONE
    game.state.showdown = None
    line = game.say(f"The combat at {game.name(combat.place)} ends", Rule.COMBAT_ENDS, routine=True)
    triggers.record(
        game, [Event(Kind.COMBAT_END, unit, unit.controller, place=combat.place) for unit in veterans], line
    )
    if lasting.expire(game, "combat"):
        triggers.record(game, [], game.say('Effects that last "this combat" expire', Rule.THIS_COMBAT_EXPIRES))
