"""Matching what a scenario states, in a step or a choice, to the options of a decision."""

import re
from collections.abc import Sequence

from judge.cards import names
from judge.cards.names import plain
from judge.engine.decisions import Answer, Ask, Decision, ForbiddenChoice, Option, Refusal
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import Id, Type, Zone
from judge.engine.text import listing
from judge.rulebook.keys import Rule
from judge.scenario import references
from judge.scenario.errors import InputError
from judge.scenario.model import Ref, Sort

WORD_ASKS = (Ask.MODE, Ask.OPTIONS, Ask.TERMS, Ask.NUMBER, Ask.NAME)


class Statement:
    """A list of mentions that decisions draw on in order, each using a mention once."""

    def __init__(self, refs: Sequence[Ref], used: set[int] | None = None) -> None:
        self.refs = refs
        self.used = used or set()
        self.named: list[Id] = []
        self.objection: Refusal | None = None
        """Why the first unused mention was last turned down."""

    @property
    def left(self) -> list[Ref]:
        if len(self.used) == len(self.refs):
            return []
        return [ref for index, ref in enumerate(self.refs) if index not in self.used]

    def offers(self, game: Game, decision: Decision) -> list[int]:
        """The unused mentions that are the right sort of thing for a decision."""
        if len(self.used) == len(self.refs):
            return []
        return [i for i, ref in enumerate(self.refs) if i not in self.used and _right_sort(game, ref, decision)]

    def fits(self, game: Game, decision: Decision) -> bool:
        offers = self.offers(game, decision)
        return bool(offers) and self._option(game, self.refs[offers[0]], decision, ()) is not None

    def take(self, game: Game, decision: Decision) -> Answer:
        """As many of the next mentions as the decision will accept."""
        taken: Answer = ()
        for index in self.offers(game, decision):
            if len(taken) >= decision.most:
                break
            ref = self.refs[index]
            option = self._option(game, ref, decision, taken)
            more = (
                (option,) * (ref.times if ref.times and decision.ask is Ask.SPLIT else 1) if option is not None else ()
            )
            if option is None or (decision.ask is Ask.TARGET and decision.allows and not decision.allows(taken + more)):
                self.objection = (
                    objection(game, ref, decision, taken)
                    if option is None
                    else _as_a_group(game, decision, taken + more)
                )
                break
            taken += more
            self.used.add(index)
            if isinstance(option, int):
                self.named.append(option)
        return taken

    def _option(self, game: Game, ref: Ref, decision: Decision, taken: Answer) -> Option | None:
        free = [option for option in decision.candidates if decision.repeats or option not in taken]
        if decision.ask in WORD_ASKS:
            return word(game, ref, decision, free)
        if ref.special == "same":
            earlier = self.named or [event.subject.id for event in game.state.history if event.kind is Kind.CHOOSE]
            if not earlier:
                raise InputError('nothing comes before "the same"', ref.line, "Name the object.")
            return earlier[-1] if earlier[-1] in free else None
        objects = [game.obj(int(option)) for option in free]
        actor = decision.player if ref.special == "legend" or decision.ask is Ask.TARGET else 0
        found = references.matching(game, ref, objects, actor)
        found = found or references.matching(game, ref._replace(ability=True), objects, actor)
        if not found:
            return None
        fresh = [obj for obj in found if obj.id not in self.named and obj.id not in taken]
        return references.the_one(game, ref, fresh or found, decision.player).id


def _right_sort(game: Game, ref: Ref, decision: Decision) -> bool:
    words = plain(ref.text)
    if decision.ask is Ask.NAME:
        return ref.sort is not Sort.PLACE and not words.isdigit()
    if decision.ask is Ask.NUMBER:
        return words.isdigit()
    if decision.ask in (Ask.OPTIONS, Ask.TERMS):
        return ref.sort is Sort.WORD and _is_cost(words)
    if decision.ask is Ask.MODE:
        if words.startswith("mode "):
            return True
        return ref.sort is Sort.WORD and word(game, ref, decision, list(decision.candidates)) is not None
    if decision.ask in (Ask.LOCATION, Ask.DESTINATION, Ask.START):
        return ref.sort is Sort.PLACE
    if ref.times and decision.ask is not Ask.SPLIT:
        return False
    if not decision.candidates:
        return ref.sort is Sort.OBJECT
    return any(references.sort_of(game.obj(int(option))) is ref.sort for option in decision.candidates)


def _is_cost(words: str) -> bool:
    return bool(re.fullmatch(r"(accelerate|repeat|flow|.* cost)( \d)?", words))


def word(game: Game, ref: Ref, decision: Decision, free: list[Option]) -> Option | None:
    words = plain(ref.text).removeprefix("the ")
    by_words = {plain(str(option)).removeprefix("the "): option for option in free}
    if words in by_words:
        return by_words[words]
    if decision.ask is Ask.NAME:
        if ref.face and ref.face.name in free:
            return ref.face.name
        if decision.vocabulary == "tag":
            return names.tags().get(words)
        return ref.face.name if decision.vocabulary and ref.face and Type.SPELL in ref.face.types else None
    if decision.ask is Ask.MODE:
        numbered = re.fullmatch(r"mode (\d+)", words)
        if numbered and not any(key.startswith("mode ") for key in by_words):
            return next(iter(decision.candidates[int(numbered[1]) - 1 :][:1]), None) if int(numbered[1]) else None
        return next((option for key, option in by_words.items() if not numbered and words in key), None)
    if decision.named and (ref.face or ref.label or ref.special):
        sources = ((option, decision.named[option][0]) for option in sorted(free, key=lambda o: is_keyword(str(o))))
        return next(
            (o for o, ids in sources if any(references.fits(game, ref, game.obj(id), decision.player) for id in ids)),
            None,
        )
    if words == "additional cost":
        others = [option for option in free if not is_keyword(str(option))]
        return others[0] if len(others) == 1 else None
    return (
        next((option for key, option in by_words.items() if key.startswith(f"{words} ")), None)
        if is_keyword(words)
        else None
    )


def is_keyword(text: str) -> bool:
    return text.lower().startswith(("accelerate", "repeat", "flow"))


def options_text(game: Game, decision: Decision) -> str:
    if not decision.candidates:
        return "There was no legal choice."
    words = [option.strip() if isinstance(option, str) else game.name(option) for option in decision.candidates]
    return f"It could have been {listing(words[:12], 'or')}."


def objection(game: Game, ref: Ref, decision: Decision, taken: Answer) -> Refusal:
    """Why a mention is none of a decision's options."""
    hint = options_text(game, decision)
    found = [] if decision.ask in WORD_ASKS else references.anywhere(game, ref, decision.player)
    found.sort(key=lambda obj: obj.zone not in (Zone.BOARD, Zone.CHAIN))
    if found and all(obj.id in taken for obj in found):
        return ForbiddenChoice(
            f"{game.name(found[0])} can be named only once for {decision.question}", decision.rule, hint=hint
        )
    if found and decision.why_not and (refusal := decision.why_not(found[0].id)):
        return ForbiddenChoice(
            refusal.text,
            *refusal.rules,
            *([Rule.TARGETS_REQUIRED] * (decision.ask is Ask.TARGET)),
            hint=refusal.hint or hint,
        )
    if decision.ask is Ask.OPTIONS and plain(ref.text) == "repeat" and word(game, ref, decision, list(taken)):
        return ForbiddenChoice("each Repeat cost can be paid only once", Rule.REPEAT_PAID_ONCE)
    if decision.ask is Ask.OPTIONS:
        rules = [Rule.FLOW_FROM_TRASH] * (plain(ref.text) == "flow")
        return ForbiddenChoice(f'this play offers no "{ref.text}" to pay for', *rules, decision.rule, hint=hint)
    return ForbiddenChoice(f"{ref.text} is not an option for {decision.question}", decision.rule, hint=hint)


def _as_a_group(game: Game, decision: Decision, answer: Answer) -> Refusal:
    return ForbiddenChoice(
        f"{game.names(map(int, answer))} don't qualify together as {decision.question}", Rule.GROUP_VALID_TOGETHER
    )
