"""Instructions that give a player something: points, XP, runes, resources, turns, legends."""

from judge.abilities.amounts import Amount, number
from judge.abilities.conditions import WHILE_I_AM_ON_THE_BOARD
from judge.abilities.nouns import YOU
from judge.abilities.selectors import Selector
from judge.abilities.steps import Step, each_player
from judge.engine import lasting
from judge.engine.abilities import Condition, Cost
from judge.engine.actions import deck, points, traits
from judge.engine.context import Context
from judge.engine.decisions import Ask
from judge.engine.objects import Change, Id, Layer, Type, Zone
from judge.engine.price import Resource
from judge.engine.text import Node, listing
from judge.rulebook.keys import Rule

ANOTHER = "another"


def gain_point(by: Selector = YOU) -> Step:
    return each_player(
        lambda c, player: [player] * points.gain(c, player, 1, Rule.POINT_FROM_EFFECT), by, "gain 1 point"
    )


def gain_xp(amount: Amount) -> Step:
    much = number(amount)
    return each_player(lambda c, player: points.change_xp(c, player, much.of(c)), YOU, "gain {} XP", much)


def spend_xp(amount: int) -> Step:
    step = each_player(lambda c, player: points.change_xp(c, player, -amount), YOU, "spend {} XP", amount)
    step.able = lambda c: c.game.player(c.controller).xp >= amount
    return step


def channel(count: Amount, exhausted: bool = False, by: Selector = YOU) -> Step:
    many = number(count)
    return each_player(
        lambda c, p: deck.channel(c, p, many.of(c), exhausted), by, "channel {}{}", many, " exhausted" * exhausted
    )


def add(resources: Cost, only_if: Condition | None = None, by: Selector = YOU) -> Step:
    """`only_if` limits what they may pay for, with `IT` as the card or ability being played."""

    def act(ctx: Context, player: Id) -> None:
        price = resources.price(ctx)
        made = (Resource(False, (), only_if),) * price.energy + tuple(Resource(True, s, only_if) for s in price.power)
        points.add(ctx, player, made)

    limit = Node("") if only_if is None else Node(", to spend only if {}", only_if)
    step = each_player(act, by, "Add {}{}", resources, limit)
    step.adds = True
    return step


def _extra_turn(ctx: Context) -> None:
    ctx.game.state.extra_turns = (ctx.controller, *ctx.game.state.extra_turns)
    ctx.game.say(
        f"{ctx.game.name(ctx.controller)} will take a turn after this one",
        Rule.ADDITIONAL_TURN,
        Rule.SEVERAL_ADDITIONAL_TURNS,
        about=[ctx.controller],
    )


TAKE_ANOTHER_TURN = Step(_extra_turn, "take an additional turn after this one")
WIN = Step(lambda c: points.win(c.game, c.controller, "", Rule.WIN_BY_EFFECT), "win the game")


def _name(what: str, options: tuple[str, ...] = ()) -> Step:
    def perform(ctx: Context) -> None:
        game = ctx.game
        faces = [obj.face for obj in game.state.objects.values()]
        if what == "tag":
            present = {tag for face in faces for tag in face.tags}
        else:
            present = {face.name for face in faces if Type.SPELL in face.types}
        rule = Rule.NAME_REAL_TAG if what == "tag" else Rule.NAME_LEGAL_CARD
        decision = ctx.decision(Ask.NAME, rule, f"which {what} to name", options or [*sorted(present), ANOTHER])
        decision.vocabulary = "" if options else what
        name = str(game.decide(decision)[0])
        game.say(
            f"{game.name(ctx.controller)} names {f'some other {what}' if name == ANOTHER else name}",
            Rule.NAMING_DEFINED,
            about=[ctx.source],
        )
        if game.is_live(ctx.source):
            ctx.me.named = name
            game.changed()

    return Step(perform, f"name {listing(options, 'or') if options else f'a {what}'}")


def name_a_tag(*options: str) -> Step:
    return _name("tag", options)


NAME_A_SPELL = _name("spell")


def _add_legend(ctx: Context) -> None:
    game = ctx.game
    player = game.player(ctx.controller)
    present = [legend.face for legend in game.zone(Zone.LEGEND) if legend.owner == player.id]
    left = {face.name: face for face in player.extra_legends if face not in present}
    if not player.extra_legends:
        game.assume(f"{game.name(player)} chose no extra legends in deck building (`extra_legends` lists them)")
    if not game.is_live(ctx.source):
        game.say(f"{game.whereabouts(ctx.me)}, so no legend is added", Rule.EXPIRED_DELAYED_ABILITY, about=[ctx.source])
    elif not left:
        game.say(f"{game.name(player)} has no chosen legend left to add", Rule.CREATED_ONLY_ONE, about=[ctx.source])
    else:
        name = str(game.decide(ctx.decision(Ask.NAME, Rule.CREATED_ONLY_ONE, "which legend to add", list(left)))[0])
        lasting.impose(ctx, traits.create(ctx, left[name]), Change(Layer.EXISTENCE), WHILE_I_AM_ON_THE_BOARD)


ADD_A_CHOSEN_LEGEND = Step(_add_legend, "add one of the legends chosen with your deck, while this is on the board")
