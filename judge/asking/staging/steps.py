"""Writing a story's acts as steps: when each comes, and in what words."""

from judge.asking.meaning import focus
from judge.asking.picks import Picks
from judge.asking.story import BATTLEFIELDS, ME, Act, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.events import Kind
from judge.engine.objects import Type

_OF_A_MOVE = {Kind.MOVE, Kind.ATTACK, Kind.DEFEND, Kind.SHOWDOWN, Kind.COMBAT, Kind.EXHAUST}


def called(thing: Thing | str) -> str:
    if isinstance(thing, str):
        return thing
    if thing.source:
        return f"{called(thing.source)}'s ability"
    return thing.label or (thing.face.name if thing.face else "")


class Steps:
    def __init__(self, story: Story, picks: Picks) -> None:
        self.story, self.picks = story, picks
        self.turn = story.first_turn
        """As it stands at the step being written."""
        self.steps: list[str] = []
        self.choices: list[str] = []
        self.asked: dict[int, Act] = {}
        self.starts: dict[Act, int] = {}
        self._since = 0
        """The first act after the game was last at rest."""

    def write(self) -> None:
        acts = self.story.acts
        for index, act in enumerate(acts):
            if act.verb is Verb.END_TURN:
                self._end_turn(act.options[0], acts[index + 1 :])
                self._since = index + 1
                continue
            timing = self._timing(act, acts[self._since : index]) if index > self._since else act.timing
            if timing is Timing.DURING and self._chain_may_be_open(act, acts[index - 1]) and self.picks.either():
                self.steps.append("resolve")
                timing = Timing.RESPONSE
            if index and not act.asked and self._must_wait_a_turn(act, timing):
                if any(
                    each.uses
                    and each.says("this turn|end of the turn")
                    or each.implied
                    and each.verb is Verb.MOVE
                    and self.story.says("this turn")
                    for each in acts[self._since : index]
                ):
                    raise Unclear("it doesn't say whether the turn has ended")
                if act in self.story.same_turn:
                    raise Misfit
                if self.story.march in acts[self._since : index] and act.verb is Verb.MOVE and not self.story.over:
                    raise Unclear("it doesn't say whether the showdown is over")
                self._end_turn(act.player, [])
                timing = Timing.LATER
            if timing is Timing.LATER and index:
                self.steps += ["settle"] * (self.steps[-1:] != ["settle"])
                self._since = index
            at_once = act.at_once and timing is not Timing.RESPONSE
            self.steps += ["resolve chain"] * (at_once and acts[index - 1].uses)
            self.starts[act] = len(self.steps)
            stepless = act.verb in (Verb.HOLD, Verb.BEGIN) or act.underway
            if act.asked and stepless:
                raise Unclear("that is no deed of a player's")
            if act.asked:
                self.asked[len(self.steps)] = act
            if not stepless:
                self.steps.append("now " * at_once + self._sentence(act, timing is Timing.RESPONSE))
            self.steps += ["resolve"] * (act.resolves or act.lasting)
            if act is self.story.march and self.story.closed:
                self.steps += [f"{act.player} passes", f"{other(act.player)} passes"]
            elif act is self.story.march and self.story.passed and any(each.at_once for each in acts):
                self.steps.append(f"{ME} passes")

    def _chain_may_be_open(self, act: Act, last: Act) -> bool:
        """In "I respond with this, then that", what was responded to may be waiting still."""
        own = last.timing is Timing.RESPONSE and last.player == act.player and last.uses
        return own and not act.timing and not act.at_once and "Reaction" in act.speeds

    def _must_wait_a_turn(self, act: Act, timing: Timing | None) -> bool:
        """ "I hide it, they attack": the attack is on their turn."""
        acts = self.story.acts[: self.story.acts.index(act) + 1]
        said = not act.implied and not any(t.guessed or t.invented and t.face for each in acts for t in each.things)
        slow = not act.speeds and timing is not Timing.RESPONSE and act.timing is not Timing.DURING
        return (
            said
            and slow
            and act.player != self.turn
            and (act.verb is Verb.MOVE or act.things[0].type is Type.UNIT or act.sequel)
        )

    def _end_turn(self, until: str, later: list[Act]) -> None:
        slow = next((act.player for act in later[:1] if not act.speeds), "") if until == "next turn" else ""
        for _ in range(2):
            self.steps += ["settle"] * (self.steps[-1:] == [f"{other(self.turn)} {Verb.END_TURN}"])
            self.steps += [f"{self.turn} {Verb.END_TURN}"]
            self.turn = other(self.turn)
            if self.turn == (slow or until) or until not in (ME, other(ME)) and not slow:
                return

    def _timing(self, act: Act, earlier: list[Act]) -> Timing:
        story, last, speeds = self.story, earlier[-1], act.speeds
        showdown = any(
            each.verb is Verb.MOVE
            and each.to is not Place.BASE
            or each.to in BATTLEFIELDS
            and each.verb is not Verb.HIDE
            and (each.aimed or story.holders.get(each.to) != each.player)
            for each in earlier
        )
        triggers = self._sets_off(last, act)
        permanent = last.verb is Verb.PLAY and last.things[0].type is not Type.SPELL
        if act.at_once and act.timing is not Timing.RESPONSE:
            return Timing.DURING
        if (
            act.asked
            and act.timing is Timing.RESOLVED
            and not act.things[0].named
            and focus.follows_own_play(story, act)
        ):
            raise Unclear("it can be played, but only when focus comes back")
        if act.to_a_deed and act.asked and last.verb is Verb.MOVE and showdown and not act.things[0].invented:
            story.only_no = True
            return Timing.DURING
        if act.to_a_deed and act.asked and (last.verb is Verb.MOVE and showdown or permanent and triggers):
            raise Unclear("the deed can't be responded to, but what it sets off can")
        vague = (
            permanent
            and not last.things[0].named
            and not last.things[0].triggers()
            and "plain" not in last.things[0].states
        )
        if vague and act.asked and act.timing is Timing.RESPONSE and act.things[0].invented:
            raise Unclear("a permanent can't be responded to, but its play effect can")
        if (
            act.timing is Timing.LATER
            and act.sequel
            and showdown
            and speeds
            and not story.over
            and act.to is Place.HERE
        ):
            raise Unclear("it doesn't say whether the showdown is over")
        if last.verb is Verb.BEGIN and act.timing not in (Timing.RESPONSE, Timing.LATER):
            raise Unclear("it doesn't say whether that is a response, or comes afterwards")
        if act.timing is Timing.RESPONSE and last.verb is Verb.MOVE and not triggers and showdown:
            if last.implied and any(each.uses for each in earlier):
                raise Unclear("it is unclear what is responded to")
            return Timing.DURING
        if act.timing in (Timing.RESPONSE, Timing.LATER) or last.verb is Verb.HOLD:
            return Timing.RESPONSE if act.timing is Timing.RESPONSE else Timing.LATER
        options = []
        answerable = (
            triggers if last.verb is Verb.MOVE or permanent and last.player == act.player else last.player != act.player
        )
        if "Reaction" in speeds and answerable and act.timing is not Timing.RESOLVED:
            options.append(Timing.RESPONSE)
            changes = (
                last.card
                and last.card.face
                and set(act.aimed) & set(last.aimed) - {Place.FIELD.value}
                and last.says("give|move|buff")
            )
            if (
                act.asked
                and (act.sequel or changes or last.says("can't be"))
                or changes
                and act.sequel
                and not showdown
            ):
                raise Unclear("it doesn't say whether that is a response, or comes afterwards")
            shared = (
                last.verb is not Verb.MOVE
                and set(act.aimed) & {*last.aimed, *last.things}
                and not act.sequel
                and not (permanent and last.player == act.player)
            )
            if story.still and not act.sequel or not showdown and act.player != self.turn or act.asked or shared:
                return Timing.RESPONSE if last.verb is not Verb.MOVE or not act.asked else Timing.DURING
        if not showdown or speeds or act.timing is Timing.DURING or act.asked and not act.sequel:
            options.append(Timing.DURING)
        if showdown and act.timing is not Timing.DURING and (not speeds or act.sequel and act.player == self.turn):
            options.append(Timing.LATER)
        if act.asked and act.player != self.turn and Timing.LATER in options and not act.sequel:
            options.remove(Timing.LATER)
        return self.picks.one(options)

    def _sets_off(self, last: Act, act: Act) -> bool:
        """Whether some trigger may go on the chain for a move, or for a permanent that is played."""
        kinds = _OF_A_MOVE if last.verb is Verb.MOVE else {Kind.PLAY}
        cards = [
            each for each in self.story.things if each.face and (each is not act.card or act.verb is not Verb.PLAY)
        ]
        patterns = [(card, each.pattern) for card in cards if card.face for each in card.triggers()]
        return any(
            each.kinds & kinds and (last.verb is Verb.MOVE or not each.about_me or card is last.card)
            for card, each in patterns
        )

    def _sentence(self, act: Act, responds: bool) -> str:
        player, things = act.player or self.turn, " and ".join(map(called, act.things))
        now = "now " * responds
        match act.verb:
            case Verb.MOVE:
                return f"{now}{player} moves {things} to {act.to or Place.HERE}"
            case Verb.HIDE:
                return f"{now}{player} hides {things} at {Place.HERE}"
            case Verb.EQUIP | Verb.EMPOWER if responds:
                aimed = f" targeting {called(act.targets[0])}" if act.targets else ""
                return f"{player} responds by activating {things}{aimed}"
            case Verb.EQUIP:
                return f"{player} equips {things} to {called(act.targets[0])}"
        card = act.things[0]
        if card.type is Type.RUNE:
            return f"{player} {act.verb} {things} {act.options[0]}"
        verb = act.verb if not responds else "responds with" if act.verb is Verb.PLAY else "responds by activating"
        words = f"{player} {verb} {things}" + " from hidden" * ("facedown" in card.states and act.verb is Verb.PLAY)
        first = self.story.act_of(card) is act and act.verb is Verb.PLAY
        zone = Place.TRASH if "Flow" in act.options else card.place if first else None
        words += f" from {zone}" * (zone in (Place.TRASH, Place.CHAMPION))
        subjects = [c.subject.place for c in self.story.claims if c.subject and not c.subject.place_said] + [
            each.place for each in act.aimed if isinstance(each, Thing)
        ]
        field = next((place for place in subjects if place in BATTLEFIELDS), Place.HERE)
        aimed = " and ".join(field if each == Place.FIELD else called(each) for each in act.aimed)
        if aimed and "Repeat" in act.options:
            aimed += " then " + (" and ".join(map(called, act.again)) or aimed)
        if act.verb is Verb.PLAY and card.type is not Type.SPELL:
            chosen = aimed or " and ".join(map(called, act.targets)) * bool(card.says("Quick-Draw"))
            self.choices += [f"{player} targets {chosen} with {things}"] * bool(chosen)
            worn = card.says("^Quick-Draw") and all(each.owner == player for each in act.targets)
            if act.untargeted or act.asked and act.targets and act.aimed and not self.story.claims and not worn:
                raise Unclear("it asks about the target of a play effect")
        elif aimed or act.untargeted:
            words += f" targeting {aimed or 'nothing'}"
        if act.to is Place.FIELD:
            raise Misfit
        words += f" to {act.to}" * bool(act.to)
        options = [*dict.fromkeys(act.options), *["Repeat"] * 2 * act.overpaid]
        return words + f" with {' and '.join(options)}" * bool(options)
