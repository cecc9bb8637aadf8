"""Words that add nothing to a story, but that narrow or widen what is asked of it, which one run may not cover."""

import re
from collections.abc import Sequence

from judge.asking.judging.look import Run
from judge.asking.story import ME, THEY, Claim, Story, Verb
from judge.engine.objects import Type

_ASKS = re.compile(r"\b(?:do|does|did|will|would|can|could)\b[^,.?]*|(?:^|(?<=[,.?] ))(?:so )?(?:is|are)\b[^,.?]*")
_SIMPLY = (
    r"\w+(ed|ing)|one battlefield|dies?|gone|win|lose|go|sit|stay|by|from|for|to|an?|give (them|up)|hand"
    r"|get a|draw for free|take the|\w+ all"
)
"""What follows a "just" that doesn't mean "only"."""
_ONLY = re.compile(rf"(?<!\bif i )\b(just|purely|simply) (?!({_SIMPLY})\b)")
_ONLY_THEN = re.compile(r"\b(just|purely) (on|in|during|when|while)\b")
_NARROWER = re.compile(
    r"\b(random|exactly(?! enough|.* mighty)|separate|along|myself|(whole|entire) (board|battlefield|hand|deck))\b"
)
_STANDARD = re.compile(r"\b(standard|basic|normal|regular) move\b")
_RETREATS = re.compile(r"\bcan (i|they|you) (just |still )?retreat\b")
_AT_A_PLAYER = re.compile(r"\b((?:my|the|an?|other) (?:opponent|player)|players|my friend)(?: directly)? *$")
_OWN_GROUND = re.compile(r"\battack (my own battlefield)")
_PRINTED = re.compile(r"\b(printed|original) (might|cost|energy)\b")
_SURELY = re.compile(r"\b(automatically|definitely|for sure|by default)\b")
_AT_ONCE = re.compile(r"\b(automatically|directly|straight(?! away))\b")
_NO_WAIT = re.compile(r"\b(right away|straight away|immediately|instantly)\b")
_REMOVE = re.compile(r"\b(remove[sd]?|gets? rid of|take[sn]? out|wiped)\b")
_SEVERAL = re.compile(r"\b(a few|several|multiple|a bunch of)\b")
_EVER = r"\b(ever|somehow|at any point)\b"
_KIND = r"(?:(?:enemy|friendly|other) )?(?:(?:unit|spell|card|gear|token|guy|champion|action|reaction)s?|enemy|enemies)"
_ANY = re.compile(rf"\b(any {_KIND}|any location|at any point|either way|(?:any|some)thing else|(?:lots?|ton) of)\b")
_ANY_WAY = re.compile(r"\b((?<!do )anything|anyone|without paying again)\b(?! readying)")
_ALL = re.compile(rf"\b((?:all|every) (?:of )?(?:(?:my|their|the) )?{_KIND}|(?<!with )everything)\b")
_EACH = re.compile(rf"\b((?:each|both) {_KIND}|everyone)\b")
_SOMEWHERE = re.compile(r"\b(battlefields?|base|t?here)\b")
_IN_FULL = re.compile(r"\b(full|whole|normal|regular) (damage|might)\b")
_AS_EVER = re.compile(r"\b(as normal|as usual|like normal|normally)\b")
_NOT_THE_ONLY = re.compile(
    r"\b(one of (my|their|the|his|her)|(second|other|another)(?= \w+er\b)) ((attack|defend|block)ers?|units|guys)\b"
    r"|(?<!have )(?<!has )(?<!got )(?<!only )(?<!just )(?<!with )(?<!into )(?<!my )(?<!their )(?<!the )"
    r"\bone ((attack|defend|block)er|unit|guy)\b"
)
_CORRECTION = re.compile(
    r"[,.] (sorry|actually|wait)(?: ,)? (?!(?:so|do|does|did|can|could|is|are|am|will|would|if|when)\b)(?=\w.*[,.])"
)
_ADDS_MIGHT = r"\+\d+ Might|Assault|Shield"
_OF_A_SIDE = ("conquers", "controls", "holds", "scores", "wins", "lies")
_OF_A_PLAYER = ("draws", "scores", "channels", "gains xp")


def doubt(words: Sequence[str], story: Story, run: Run, value: bool) -> str:
    """Why the verdict may not answer the question as it was put; empty if it does."""
    text = " ".join(words)
    asked = " , ".join(_ASKS.findall(text)) or re.split(r"[.,] (?!right|correct|yes|yeah)", text.rstrip(" .?"))[-1]
    if found := _CORRECTION.search(text):
        return f'what follows "{found[1]}" may correct what came before, or add to it'
    if not story.possibility and (found := _PRINTED.search(asked)):
        return f'I looked at how things stand, and you ask about "{found[0]}"'
    if (found := _NOT_THE_ONLY.search(text)) and _turns_on_company(story):
        return f'it doesn\'t tell of the rest, where you say "{found[0]}"'
    if _buff_may_be_might(text, story):
        return '"buff" may mean any extra Might, and not a buff counter'
    if value:
        return _wider(asked, story) or _narrower(asked, story) or _unhindered(asked, story, run)
    if (found := _SEVERAL.search(text)) and found[0] not in asked:
        return f'it doesn\'t say how many "{found[0]}" is'
    if story.says(r"\b(return|banish|recycle) ") and (found := _REMOVE.search(asked)):
        return f'"{found[0]}" may mean more than "kill"'
    found = re.search(_EVER + r"|\bat all\b" * (not any(each.named for each in story.things)), asked)
    return f'some other position may make it so, and you ask "{found[0]}"' if found else ""


def _buff_may_be_might(text: str, story: Story) -> bool:
    """Only the question itself speaks of a buff, and a card that it names adds Might in some other way."""
    adds = any(each.named and (each.says(_ADDS_MIGHT) or each.is_equipment) for each in story.things)
    technical = text.count("buff") > 1 or story.says("buff") or re.search(r"\b(counts?|counter|actual|real)\b", text)
    asked = any("buffed" in (claim.name, claim.word) for claim in story.claims)
    return adds and asked and not technical


def _turns_on_company(story: Story) -> bool:
    """No two units of one side are told of, and it matters how many there are."""
    sides = [unit.owner for unit in story.units if not unit.invented]
    told = len(sides) > len(set(sides)) and not any("company" in unit.states for unit in story.units)
    matters = story.march or story.says("alone|only unit") or any(claim.name in _OF_A_SIDE for claim in story.claims)
    return bool(matters and story.claims) and not told


def _wider(asked: str, story: Story) -> str:
    """One example doesn't show that something is so of all."""
    found = _ANY.search(asked) or story.possibility and _ANY_WAY.search(asked)
    sweeps = any(each.sweeps for each in story.things)
    if not found and (every := _ALL.search(asked)):
        found = None if sweeps and _SOMEWHERE.search(asked, every.end()) else every
    if not found and not sweeps and len(story.claims) == 1:
        found = _EACH.search(asked)
    if not found and story.says("first time"):
        found = re.search(r"\bwhenever\b", asked)
    return f'I tried only some examples, and you ask "{found[0]}"' if found else ""


def _narrower(asked: str, story: Story) -> str:
    exact = story.claims and all(claim.amount is not None and claim.name != "gains" for claim in story.claims)
    if not exact and (found := (_ONLY_THEN if story.possibility else _ONLY).search(asked)):
        return f'"{found[1]}" may mean "only"'
    if not (exact or story.possibility) and (found := _NARROWER.search(asked)):
        return f'I could not test "{found[0]}"'
    if any(claim.name == "moved" and claim.agent for claim in story.claims) and _STANDARD.search(asked):
        return "a move that a card makes is no standard move"
    if story.possibility and (found := _AT_A_PLAYER.search(asked)) and any(act.targets for act in story.acts):
        return f'I aimed it at a unit, and you ask about "{found[1]}"'
    if story.asks(r"^can (?!i |they )[^,]* take an? #") and not story.claims:
        return 'to "take" a spell may be to survive it'
    if found := _OWN_GROUND.search(asked):
        return f'a move to "{found[1]}" is no attack'
    if _RETREATS.search(asked) and _may_just_walk(story):
        return 'to "retreat" may be to make a standard move, and not to play Retreat'
    if story.says(r"-\d+ Might|prevent|[Bb]onus [Dd]amage|double") and (found := _IN_FULL.search(asked)):
        return f'a card may change the amount, and you ask "{found[0]}"'
    taxed = any(each.says("Deflect|costs? [^.]*more") or "Deflect" in " ".join(each.keywords) for each in story.things)
    if taxed and (found := _AS_EVER.search(asked)):
        return f'it may cost more, and you ask "{found[0]}"'
    not_mine = any(c.player == THEY or c.name in _OF_A_PLAYER and not _is_mine(c) for c in story.claims)
    if "for me" in asked and not_mine:
        return "it is unclear who gets that"
    return ""


def _may_just_walk(story: Story) -> bool:
    """Retreat is asked about where a standard move is not allowed, and no spell is there to be escaped."""
    retreats = [act for act in story.acts if act.asked and act.verb is Verb.PLAY]
    threat = any(act.uses and act not in retreats and act.can("goes") | act.can("dies") for act in story.acts)
    tired = any("exhausted" in unit.states for unit in story.units)
    return bool(retreats and not threat and (story.march or tired or story.first_turn != retreats[0].player))


def _is_mine(claim: Claim) -> bool:
    if claim.player or not claim.agent:
        return claim.player == ME
    return claim.agent.card.owner == ME and not claim.agent.says("controller|opponent|player")


def _unhindered(asked: str, story: Story, run: Run) -> str:
    """That something comes about doesn't show that nobody had a say in it."""
    if story.possibility:
        return ""
    if (found := _SURELY.search(asked)) and any(each.startswith("whether") for _, each in run.result.questions):
        return f'a player has a choice in it, and you ask "{found[0]}"'
    if (found := _AT_ONCE.search(asked)) and any(_can_be_answered(story, claim) for claim in story.claims):
        return f'players can act before that, and you ask "{found[0]}"'
    lone_spell = len(story.acts) == 1 and story.acts[0].uses and story.acts[0].things[0].type is Type.SPELL
    its_doing = lone_spell and any(story.acts[0].can(each.effect) for each in story.claims)
    if its_doing and not story.showdown and (found := _NO_WAIT.search(asked)):
        return f'players can respond before that, and you ask "{found[0]}"'
    return ""


def _can_be_answered(story: Story, claim: Claim) -> bool:
    """A showdown comes before a conquest, and the chain before a spell's going to the trash."""
    if claim.name in ("scores", "conquers", "controls"):
        return any(act.verb is Verb.MOVE for act in story.acts)
    return claim.name == "goes" and bool(claim.subject and claim.subject.type is Type.SPELL) and len(story.acts) == 1
