"""What it is for a keyword to apply."""

from judge.asking import cues, needs
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type

_HITS = {"hit", "drag", "damage", "stun", "kill", "bounce", "shrink"}


def claim_for(t: Teller, name: str, holder: Thing | None, agent: Thing | None, player: str) -> Claim:
    story = t.story
    if name == "Legion":
        return legion(t, holder, player)
    if name == "Deflect":
        return _deflect(t, agent, holder, player)
    having = [u for u in story.units if name in " ".join([*u.keywords, cues.text(u.face) if u.face else ""])]
    if not holder and not having and (givers := [a for a in story.acts if a.says(name)]):
        having = givers[0].targets
    if not holder and not having and name in ("Assault", "Shield"):
        blank = [unit for unit in story.units if not unit.face and not unit.invented]
        march = story.march
        if not story.units and march and (march.player or story.holder):
            blank = [
                story.add(
                    Thing(Type.UNIT, owner=ME, states={"attacking" * (march.attack and march.player == ME) or "plain"})
                )
            ]
            march.things += blank * (march.player == ME and not march.things)
            blank[0].states |= {"defending"} if march.player != ME else set()
        for unit in blank[:1] if len(blank) == 1 else ():
            t.describe(unit, name.lower())
            having = [unit]
    if not holder and len(having) != 1:
        raise Unclear(f"it is unclear whose {name} that is")
    unit = holder or having[0]
    if name in ("Assault", "Shield"):
        if not unit.face and not story.says(name) and name not in " ".join(unit.keywords):
            t.describe(unit, name.lower())
        return Claim("keyword counts", unit, word=name)
    if unit.face and unit.triggers(name.lower()):
        return Claim("works", Thing(Type.ABILITY, source=unit, kind=name.lower()), agent)
    if name not in ("Ganking", "Tank", "Backline", "Temporary"):
        raise Unclear(f"it is unclear what would count as having {name}")
    return Claim("has", unit, word=name)


def legion(t: Teller, holder: Thing | None, player: str) -> Claim:
    story = t.story
    named = [each for each in story.things if each.named and each.says("played another card")]
    card = holder or next(iter(named), None)
    story.first_card = True
    if not card and (not story.acts or not story.acts[0].things and not story.acts[0].player):
        raise Unclear("it is unclear whose Legion that is")
    if not card:
        card = t.example("legion")
        first = next(act for act in story.acts if act.things or act.player)
        card.owner, card.tie = player, (first.things[0], True) if first.things and not player else None
    if not card.face or not card.says("played another card"):
        raise Misfit
    if not story.act_of(card, Verb.PLAY) and (card.type is not Type.GEAR or len(story.acts) == 0):
        story.acts.append(Act(Verb.PLAY, [card], timing=Timing.LATER, implied=True))
    if needs.activated(card.face):
        story.acts.append(Act(Verb.ACTIVATE, [card], timing=Timing.LATER, asked=True))
    return Claim("legion", card)


def _deflect(t: Teller, agent: Thing | None, unit: Thing | None, player: str) -> Claim:
    story = t.story
    if not agent:
        acts = [act for act in story.acts if act.verb in (Verb.PLAY, Verb.ACTIVATE, Verb.EQUIP) and act.card]
        acts = [act for act in acts if not player or act.things[0].owner in ("", player)]
        acts = [
            act
            for act in acts
            if not (act.card and act.card.face and "Deflect" in cues.keywords(act.card.face) and len(acts) > 1)
        ]
        if not story.acts and unit:
            agent = t.example("targeting spell")
        elif len(acts) != 1:
            raise Unclear("it is unclear what Deflect would tax")
        else:
            agent = acts[0].things[0]
    card, act = agent.card, t.engage(agent)
    if card.type is Type.SPELL and not card.named and "facedown" in card.states:
        card.face = needs.plainest(Type.SPELL, "Hidden", frozenset({"kill"}))
    if card.type is Type.SPELL and not card.named and not (act and act.slots):
        raise Misfit
    t.own(card, player if agent.card.type is not Type.BATTLEFIELD else "")
    units = [each for each in story.units if each is not card and not each.invented]
    warded = [u for u in units if "Deflect" in " ".join([*u.keywords, cues.text(u.face) if u.face else ""])]
    unit = unit or next(iter(warded or act and act.targets or units), None) or story.add(Thing(Type.UNIT))
    if len({each.face for each in warded}) > 1 or len(units) > 1 and not warded and not (act and len(act.targets) == 1):
        raise Unclear("it is unclear whose Deflect that is")
    if not unit.face and not story.says("Deflect(?! ignored)"):
        if "Deflect" not in " ".join(unit.keywords):
            t.describe(unit, "deflect")
    elif unit.face and not story.says("Deflect") and not unit.keywords:
        raise Misfit
    if warded and unit not in warded and not story.says("(has|give|have) [^.]*Deflect"):
        raise Misfit
    unit.tie = unit.tie or (card, "own" in card.states)
    if card.type is Type.UNIT and not story.act_of(card, Verb.PLAY):
        unit.place = unit.place or Place.HERE
    t.reach(agent, unit, act)
    return Claim("pays deflect", unit, card)


def deflect(t: Teller, f: Frame, noun: Noun) -> None:
    t.must_be_asked()
    if t.mood is Mood.CAN and f.verb == "pay" or noun.number is not None:
        raise Unclear("it asks how Deflect is paid")
    player, agent = t.doer(f, "")
    f.phrases += noun.phrases
    if "combat" in f.clause.marks or any(each.clause and "combat" in each.clause.marks for _, each in f.phrases):
        raise Unclear("it may be a matter of combat damage")
    unit = None
    while each := f.phrase("for on with to against", lambda each: each.head == "deed" or t.is_agent(each)):
        if each.clause and each.clause.verb in _HITS and len(each.clause.objects) == 1 and not each.clause.marks:
            tools = [tool for prep, tool in each.clause.phrases if prep == "with"]
            if len(tools) == len(each.clause.phrases) and len(tools) + bool(agent or unit) == 1:
                agent, unit = t.agent(tools[0]) if tools else agent or unit, t.thing(each.clause.objects[0])
                if each.clause.verb == "kill" and not (agent and agent.can("dies")):
                    raise Unclear("it may be a matter of combat damage")
                continue
        thing = t.agent(each)
        unit, agent = (
            (thing, agent)
            if thing.type is Type.UNIT
            and not each.of
            and (
                agent
                or not thing.face
                or not needs.slots(thing.face, True)
                and not thing.triggers()
                or thing.says("^Deflect")
            )
            else (unit, thing)
        )
    claim = _deflect(t, agent, unit, player)
    claim.wanted = not f.mark("once")
    claim.times = 2 * bool(f.mark("twice", "again") or not claim.wanted)
    f.mark("only" * (not claim.wanted))
    t.story.claims.append(claim)
