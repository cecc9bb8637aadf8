"""The verbs for coming upon a card at the top of the deck."""

from judge.asking.grammar.syntax import Mood
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, sense, verb
from judge.asking.meaning.kinds import CARD
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Misfit, Place, Thing, Unclear
from judge.engine.objects import Type

_SEES_ITSELF = "this is looked at"
_DIGS = r"deck's top|top \d+ of your deck|Burn \d|Vision|Predict"


@verb("show")
def show(t: Teller, f: Frame) -> None:
    if not turns_up(t, f):
        raise Unclear("it is unclear what is shown")


def turns_up(t: Teller, f: Frame) -> bool:
    """ "Stacked Deck shows Nocturne", of a card that does something as it is seen."""
    if t.mood is not Mood.TOLD or not t.any_says(_SEES_ITSELF) or t.story.acts or not f.objects:
        return False
    player, agent = t.doer(f, "with from")
    card = t.thing(f.needed(), CARD)
    if agent and not agent.says(_DIGS):
        raise Misfit
    if not agent or not card.says(_SEES_ITSELF):
        raise Unclear("it is unclear where that is found")
    t.own(agent, player or agent.card.owner or ME * (agent.type is not Type.BATTLEFIELD))
    t.own(card, agent.card.owner or ME)
    card.place, card.place_said = Place.DECK, True
    card.states.add("seen")
    if not t.engage(agent if agent.source or not agent.triggers() else Thing(Type.ABILITY, source=agent)):
        raise Unclear("it is unclear what sets that ability off")
    return True


@sense("play")
def _played_as_it_is_seen(t: Teller, f: Frame) -> bool:
    seen = [each for each in t.story.things if "seen" in each.states]
    if t.mood is not Mood.CAN or not seen or not f.objects or t.thing(f.objects[0]) is not seen[0]:
        return False
    f.object()
    t.own(seen[0], t.actor(f))
    f.phrase("from", lambda noun: noun.head in ("that", "it"))
    f.phrase("for", lambda noun: noun.head in ("number", "power") and noun.number in (None, 1) and not noun.phrases)
    state(t, Claim("comes off the deck", seen[0]))
    return True
