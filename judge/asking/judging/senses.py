"""Everyday words that have a second sense, in which this outcome would give the other answer."""

from collections.abc import Callable
from dataclasses import replace

from judge.asking.doings import GIVES_A_COMBAT_KEYWORD
from judge.asking.judging.fairness import Found, Test
from judge.asking.judging.look import Look
from judge.asking.story import ME, Act, Claim, Place, Thing, Timing, Unclear, Verb, other
from judge.engine.events import Kind
from judge.engine.objects import Type, Zone
from judge.rulebook.keys import Rule

_WHEREABOUTS = ("stays", "gone", "at", "goes", "moved")
_GAINS = ("draws", "scores", "wins", "makes", "channels", "gains xp", "conquers", "holds", "wins combat")
_OF_A_LOAN = ("stays", "dies", "harmed", "makes", "moved", "controls")
_LASTS = r"\b(keep|stay|lose|remain|survive|stick around|go away|go back|safe)"
_ENDS_IN_TIME = r"\b(wear off|carry over|persist|expire)"
_NEAR_VICTORY = 6
_NO_TIME = "it doesn't say when, and that may change later"


def check(look: Look, claim: Claim, found: Found, test: Test) -> None:
    """`found` is what the claim's `test` gave."""
    guessed = look.story.anybody and claim.name in _GAINS and claim.player
    if guessed and not found and test(look, replace(claim, player=other(claim.player))):
        raise Unclear("it doesn't say which player is meant")
    for sense in _SENSES:
        if why := sense(look, claim, found):
            raise Unclear(why)


def _moved_by_a_card(look: Look, thing: Thing) -> bool:
    return any(event.item for event in look.events(Kind.MOVE, thing))


def _staying(look: Look, claim: Claim, found: Found) -> str:
    story, thing = look.story, claim.subject
    if claim.name not in ("stays", "gone") or not thing:
        return ""
    if thing.type in (Type.LEGEND, Type.BATTLEFIELD) or look.obj(thing).zone is Zone.FACEDOWN:
        return "it is unclear what would count as gone"
    if story.necessity:
        return "that it stays doesn't show that it has to"
    if word := story.asks(r"\b(up|down|out)\b"):
        return f'"{word}" may not mean "on the board"'
    if not look.traits(thing):
        return ""
    if thing.wearer and look.events(Kind.MOVE, thing.wearer) and not story.asks(r"\b(keep|attached|equipped|on)\b"):
        return "it stays on its wearer, but not where it was"
    if look.obj(thing).controller != look.obj(thing).owner:
        return "it stays on the board, but changes sides"
    if _moved_by_a_card(look, thing) and not story.asks(r"\b(board|in play|table|keep)\b"):
        return "it stays on the board, but not where it was"
    return ""


def _the_spell_itself(look: Look, claim: Claim, found: Found) -> str:
    """ "Is it wasted?" and "does it go off?" were taken to be about a unit."""
    story, unit = look.story, claim.subject
    spells = [act.things[0] for act in story.acts if act.uses and act.things[0].type is Type.SPELL]
    if not (unit and unit.type is Type.UNIT and spells and story.asks(r"\b(it|that)\b")):
        return ""
    harmless = not story.showdown and not any(each.can("goes") or each.can("dies") for each in story.things)
    spent = any(map(look.countered, spells)) or claim.place is Place.TRASH and harmless
    meant = claim.name in _WHEREABOUTS and spent or claim.name == "played" and story.asks(r"\bland") and not found
    return '"it" may be the spell' if meant or claim.name == "moved" and story.asks(r"\bgo\w* off\b") else ""


def _working(look: Look, claim: Claim, found: Found) -> str:
    """What is played against a threat "works" only if it meets it."""
    story, card = look.story, claim.subject
    act = story.act_of(card.card) if card and claim.name == "works" and found else None
    if not act or not act.uses or act.things[0].type is not Type.SPELL:
        return ""
    if word := story.asks(r"\b(help|matter)"):
        return f'it takes effect, which may not be enough to "{word}"'
    threatened = any(each.player != act.player for each in story.acts[: story.acts.index(act)])
    own = [each for each in story.units if each.owner == act.player]
    lost = threatened and not story.still and any(look.events(Kind.DIE, each) for each in own)
    return "it takes effect, but does not save the unit" if lost else ""


def _succeeding(look: Look, claim: Claim, found: Found) -> str:
    story = look.story
    if claim.name in ("attacks", "defends") and story.asks(r"\b(successfully|work|through)"):
        return "it may ask who wins the combat"
    if claim.name == "defends" and story.possibility and not story.showdown:
        return "it doesn't tell of an attack"
    of_units = claim.name in ("conquers", "holds", "wins combat") and claim.subject and story.asks(r"^\w+ they\b")
    if of_units and not found and look.events(Kind.GAIN_POINTS):
        return '"they" may be your opponent, and not those units'
    if claim.name == "wins combat" and not (claim.player or claim.subject):
        return "it doesn't say which player is meant"
    far_off = claim.name == "wins" and not found and story.points(claim.player or ME) < _NEAR_VICTORY
    if far_off and look.events(Kind.WIN_COMBAT) and not story.asks("game|gg") and not story.says("win the game"):
        return "it may ask who wins the combat"
    return "it may ask who wins the game" if claim.name == "wins combat" and look.end.winner and not found else ""


def _still_fighting(look: Look, claim: Claim, found: Found) -> str:
    """That a combat began doesn't show that it goes on, or that a unit is still in it."""
    story, unit = look.story, claim.subject
    if not found or claim.name not in ("attacks", "defends", "fights", "combat", "showdown"):
        return ""
    if story.over and story.asks(r"\bstill\b" + r"|^(is|are)\b" * bool(claim.subject)):
        return "it was so, but that combat is over"
    if claim.name == "showdown":
        return ""
    asks = story.asks(r"\b(fight|happen)\b" if claim.name == "combat" and not story.still else r"\bstill\b")
    if not asks or not (combats := look.events(Kind.COMBAT)):
        return ""
    leaving = [e for kind in (Kind.MOVE, Kind.RETURN, Kind.DIE, Kind.BANISH) for e in look.events(kind, unit) if e.item]
    left = any(each.line > combats[0].line and look.early(each) for each in leaving)
    fought = any(hit.how == "combat" for hit in look.events(Kind.DAMAGE, unit))
    return "it is so at first, but no combat damage follows" if left and not fought else ""


def _scoring_again(look: Look, claim: Claim, found: Found) -> str:
    """With one deed and nothing to add to it, "again" counts from a point that came before the story."""
    story = look.story
    once = claim.name == "scores" and claim.times and not found and len(story.acts) == 1
    plain = once and not any(each.named for each in story.things) and look.own(Kind.GAIN_POINTS, claim)
    return "it is unclear what happened the first time" if plain else ""


def _hitting(look: Look, claim: Claim, found: Found) -> str:
    sized = claim.name == "damaged" and claim.amount and claim.agent and claim.agent.says(f"[+-]{claim.amount} Might")
    if sized and not found and not look.story.asks(r"\b(deal|damage)"):
        return "that number is Might, and not damage"
    if claim.name != "damaged" or found or claim.agent or not (word := look.story.asks(r"\b(hit|hurt)\b")):
        return ""
    struck = any(look.effects(each, claim.subject) for each in look.story.things if each.face and not each.born)
    return f'it takes no damage, but "{word}" may mean more' if struck and not look.story.able("damaged") else ""


def _drawing(look: Look, claim: Claim, found: Found) -> str:
    story = look.story
    if claim.name != "draws":
        return ""
    if story.asks(r"\b(keep|lose) the card") and not (story.says("draw") and len(story.acts) > 1):
        return "it is unclear which card that is"
    if not found and story.asks(r"\bget (a|the) card") and look.events(Kind.RETURN):
        return "a card goes to a hand, but is not drawn"
    tie = story.showdown and story.asks(r"\ba draw\b") and not any(map(story.points, story.sides))
    return '"a draw" may be a tie' if tie and not found and not story.says("draw") else ""


def _lasting(look: Look, claim: Claim, found: Found) -> str:
    """With no time given, "does it wear off?" is not asked of the moment at which the story stops."""
    story = look.story
    if story.turn_ends or story.when or not story.acts or story.asks("this turn"):
        return ""
    if claim.name == "scores" and not found and story.asks(r"\b(keep|lose) (my|their|the) point"):
        tried = any(act.player == claim.player for act in story.acts)
        return "" if tried else "it may ask about a point that was scored before"
    if claim.name == "readied" and not (found or claim.agent or story.showdown) and len(story.acts) == 1:
        return "" if story.says("ready|Accelerate") else _NO_TIME
    unspent = not story.over and story.asks(_LASTS) and _is_fleeting(look, claim, story.acts[-1])
    so = not found if claim.name in ("dies", "harmed", "moved") else bool(found)
    return _NO_TIME if so and (unspent or story.asks(_ENDS_IN_TIME)) else ""


def _is_fleeting(look: Look, claim: Claim, last: Act) -> bool:
    """The story's last deed gave it, and it ends by itself."""
    if claim.name == "state":
        return claim.word in ("stunned", "damaged") and last.can(claim.word)
    if claim.name in ("keeps", "might", "has"):
        given = "Might" if claim.name != "has" else claim.word
        return len(look.story.acts) == 1 and last.says(f"give [^.]*{given}[^.]* this turn")
    sprite = last.says("Sprite token") and (claim.word == "Sprite" or bool(claim.subject and claim.subject.born))
    return claim.name in _OF_A_LOAN and (sprite or last.says("give [^.]*Temporary|lose control"))


def _its_own_keyword(look: Look, claim: Claim, found: Found) -> str:
    story, card = look.story, claim.subject
    act = story.act_of(card, Verb.PLAY) if card else None
    if not card or not act:
        return ""
    if claim.name == "legion" and story.acts == [act] and story.asks(r"\b(enable|count|turn on)\b(?!.* (own|itself))"):
        return "it may ask about the next card's Legion"
    unpaid = card.says("Accelerate") and "Accelerate" not in act.options and not card.named
    tired = claim.name == "state" and claim.word in ("ready", "exhausted")
    return "it doesn't say whether Accelerate is paid" if unpaid and tired else ""


def _loosely(look: Look, claim: Claim, found: Found) -> str:
    """Players say "bounce" of a unit that is sent home, "target" of a sweep, and "pump" of Assault or Shield."""
    story, unit = look.story, claim.subject
    if found or not unit or claim.word == "counts":
        return ""
    if claim.name == "bounced" and not story.asks("hand") and not story.able("bounced"):
        sent_home = look.lines(Rule.RECALL_DEFINED, unit) or _moved_by_a_card(look, unit)
        return "it is sent back, but not to a hand" if sent_home else ""
    if claim.name == "chosen" and claim.agent and claim.agent.sweeps and story.asks(r"\b(own|too|also|all)\b"):
        return 'it targets nothing, but to "target" may be to hit'
    if claim.name == "moved" and story.act_of(unit, Verb.PLAY) and story.asks(r"\bgo there"):
        return "it comes there by being played"
    keyworded = claim.name == "pumped" and story.says(GIVES_A_COMBAT_KEYWORD)
    return "it is given a keyword, which may add Might" if keyworded else ""


def _several(look: Look, claim: Claim, found: Found) -> str:
    """ "My units" was taken for the one that a card is aimed at."""
    story, unit = look.story, claim.subject
    aimed = unit and any(unit in act.aimed and not act.things[0].sweeps for act in story.acts)
    plural = len(story.claims) == 1 and story.asks(r"^(do|are|will) (my|their) (units|guys)\b")
    return "it is so of one unit, and you ask about several" if found and aimed and plural else ""


def _dealing(look: Look, claim: Claim, found: Found) -> str:
    """A unit whose ability deals nothing may still deal its combat damage."""
    unit = claim.agent
    if found or claim.name != "damaged" or claim.amount or not unit or unit.type is not Type.UNIT:
        return ""
    hits = [each for each in look.events(Kind.DAMAGE) if each.how == "combat"]
    struck = any(each.player == look.seat(unit.owner) for each in hits) and look.story.asks(r"(deal|do) (any )?damage")
    return "that may be combat damage" if struck else ""


def _the_occasion(look: Look, claim: Claim, found: Found) -> str:
    """That it happens is no yes if the question says how, and it comes about some other way."""
    story = look.story
    if not found or not claim.wanted:
        return ""
    way = claim.name == "scores" and story.asks(r"\b(hold|conquer)(?= point)")
    if way and not look.own(Kind.HOLD if way == "hold" else Kind.CONQUER, claim):
        return f"there is a point, but not for a {way}"
    if story.asks(r"\bin response\b") and all(act.timing is not Timing.RESPONSE for act in story.acts):
        return "it is unclear what the response is"
    by_a_card = claim.name == "dies" and not isinstance(found, bool) and all(event.item for event in found)
    if by_a_card and not claim.agent and story.march and story.march.implied and story.asks(r"\bdie in combat\b"):
        return "it dies, but not of combat damage"
    return ""


_SENSES: tuple[Callable[[Look, Claim, Found], str], ...] = (
    _staying,
    _the_spell_itself,
    _working,
    _succeeding,
    _still_fighting,
    _scoring_again,
    _hitting,
    _drawing,
    _lasting,
    _its_own_keyword,
    _loosely,
    _several,
    _dealing,
    _the_occasion,
)
