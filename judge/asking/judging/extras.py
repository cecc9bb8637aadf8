"""Units that nobody spoke of fill a story's gaps. An answer must not come of one that took a told unit's part."""

from judge.asking import needs
from judge.asking.story import OFF_BOARD, THEY, Act, Story, Thing, Unclear, Verb
from judge.engine.objects import Type

_BEARS_ON_OTHERS = r"\b(each|friendly|opponents?|players?|your?|units?)\b"


def check(story: Story, value: bool | None) -> None:
    if value and (_passed_over(story) or _aimed_past_the_enemy(story)):
        raise Unclear("it doesn't say whether that is done with the unit that you tell of")
    if _worn_by_an_extra(story):
        raise Unclear("it doesn't say which unit is equipped")
    if _moved_by_an_extra(story):
        raise Unclear("it doesn't say whether that is the unit that moves")
    if _one_too_many(story):
        raise Unclear("it takes one more unit than you say there are")


def check_a_no(story: Story) -> None:
    if _aimed_past_its_unit(story) or _done_by_a_stand_in(story):
        raise Unclear("it doesn't say what that is aimed at")
    if _given_no_part(story):
        raise Unclear("it doesn't say what part the unit that you name has in that")


def _parts(act: Act) -> list[Thing]:
    """What it moves, or is aimed at."""
    return [each for each in (*act.things * (act.verb is Verb.MOVE), *act.aimed) if isinstance(each, Thing)]


def _told_for_itself(unit: Thing) -> bool:
    """It has no text that would be a reason to mention it as a bystander."""
    return not (unit.invented or unit.born) and (unit.says("this is targeted") or not unit.says(_BEARS_ON_OTHERS))


def _passed_over(story: Story) -> bool:
    """As in "my unit is exhausted, can I attack?"."""
    asked, scoring = story.asked_about, any(claim.name in ("conquers", "scores") for claim in story.claims)
    hoped = story.possibility and scoring
    deeds = [act for act in story.acts if act.asked or act.card in asked or hoped and act.implied]
    extras = [each for act in deeds for each in _parts(act) if each.invented and each.type is Type.UNIT]
    busy = asked | {each for act in story.acts for each in _parts(act)} | {c.subject for c in story.givens}
    if not scoring:
        busy |= {each for act in story.acts for each in act.things}
    idle = [each for each in story.units if _told_for_itself(each) and not each.fights and each not in busy]
    return any(unit.owner == extra.owner for unit in idle for extra in extras)


def _aimed_past_the_enemy(story: Story) -> bool:
    """As in "they attack with a 5 Might, does Gust work?"."""
    asked = story.asked_about
    deeds = [act for act in story.acts if act.uses and (act.asked or act.card in asked) and not act.targets]
    harmful = [act for act in deeds if act.card and act.card.named and act.card.face and needs.hostile(act.card.face)]
    return any(
        (unit.owner != act.player or act.player == THEY and not act.things[0].owner_said) and _told_for_itself(unit)
        for act in harmful
        if (parts := _parts(act)) and all(each.invented and each.type is Type.UNIT for each in parts)
        for unit in story.units
    )


def _worn_by_an_extra(story: Story) -> bool:
    """As in "I equip Long Sword, they Gust my unit, is it still equipped?"."""
    wearers = [each for act in story.acts if act.verb is Verb.EQUIP for each in act.targets if each.invented]
    told = [each for each in story.units if not (each.invented or each.named)]
    return bool(story.claims) and any(unit.owner == wearer.owner for unit in told for wearer in wearers)


def _moved_by_an_extra(story: Story) -> bool:
    """As in "they conquer, then I attack, does my unit die?"."""
    moves = [act for act in story.acts if act.verb is Verb.MOVE and not act.implied]
    movers = [each for act in moves for each in act.things if each.invented]
    asked = [each for each in story.asked_about if each.type is Type.UNIT and not (each.named or each.born)]
    idle = [each for each in asked if story.unplaced(each) and "facedown" not in each.states]
    return any(unit.owner == mover.owner for unit in idle for mover in movers)


def _one_too_many(story: Story) -> bool:
    with_one = {each.owner for each in story.units if "sole" in each.states}
    counted = story.counted | with_one
    return any(
        each.invented and each.owner in counted or each.owner in with_one and _is_a_second_target(story, each)
        for each in story.units
        if not each.born
    )


def _is_a_second_target(story: Story, unit: Thing) -> bool:
    """It is aimed at, and would have had to be on the board beside its player's only unit."""
    was_there = unit.place not in OFF_BOARD and not story.act_of(unit, Verb.PLAY)
    return was_there and "sole" not in unit.states and any(unit in act.targets for act in story.acts)


def _given_no_part(story: Story) -> bool:
    """As in "I have Sentry, they attack, do I draw?", where only its own death could make it so."""
    spoken_of = story.asked_about | {given.subject for given in story.givens}
    able = [each for claim in story.claims if claim.wanted and not claim.subject for each in story.able(claim.effect)]
    idle = [each for each in able if each.type is Type.UNIT and story.unplaced(each) and each not in spoken_of]
    return any(each.triggers() and all(t.pattern.words().startswith("this ") for t in each.triggers()) for each in idle)


def _aimed_past_its_unit(story: Story) -> bool:
    """A card was aimed at a unit that nobody spoke of, past one that watches for that or is asked about as a mover."""
    named = story.cards
    aimed = [each for act in story.acts if act.card in named for each in act.aimed if isinstance(each, Thing)]
    units = [each for each in named if each.says("when [^:]*this is targeted")]
    units += [each for act in story.acts if act.asked and act.verb is Verb.MOVE for each in act.things]
    return any(unit.owner == extra.owner and extra.invented and unit not in aimed for unit in units for extra in aimed)


def _done_by_a_stand_in(story: Story) -> bool:
    """A unit that watches only itself is asked about, and one that nobody spoke of was given its part."""
    told = [act for act in story.acts if not act.implied or act.verb is not Verb.MOVE]
    parts = [each for act in told for each in (*act.things, *act.targets, *act.aimed) if isinstance(each, Thing)]
    asked = story.asked_about
    idle = [each for each in story.cards if each in asked and each.type is Type.UNIT and each not in parts]
    return any(
        extra.invented and extra.type is Type.UNIT and extra.owner == unit.owner
        for unit in idle
        if unit.triggers() and all(each.pattern.about_me for each in unit.triggers()) and not unit.fights
        for extra in parts
    )
