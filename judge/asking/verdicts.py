"""Saying in one sentence that what was asked is so, or is not."""

from judge.asking.staging import called
from judge.asking.story import ME, Act, Claim, Story, Thing, Verb
from judge.engine.text import listing

# A subject, and what is said of it: `it` is the claim's subject, `by` its agent, and `who` its player.
SAID = {
    "triggers": ("it", "trigger{twice}"),
    "dies": ("it", "die"),
    "damaged": ("it", "take {amount}damage"),
    "takes in combat": ("it", "take combat damage"),
    "retargets": ("who", "get to choose a new target"),
    "stays": ("it", "stay on the board"),
    "affected": ("by", "affect {it}"),
    "pumped": ("it", "gain Might"),
    "shrinks": ("it", "lose Might"),
    "bounced": ("it", "return to hand"),
    "moved": ("it", "move"),
    "banished": ("it", "get banished"),
    "countered": ("it", "get countered"),
    "counts as": ("by", "count as {event}"),
    "happens": ("that", "count as {event}"),
    "saves": ("by", "save {it}"),
    "replaces": ("it", "replace the death"),
    "stops": ("by", "stop {it}"),
    "resolves": ("it", "resolve"),
    "fizzles": ("it", "resolve to no effect"),
    "might": ("it", "end at {amount}Might"),
    "gains": ("it", "get {signed} Might"),
    "state": ("it", "end up {word}"),
    "enters": ("it", "enter {word}"),
    "becomes": ("it", "become {word}"),
    "heals": ("it", "heal"),
    "at": ("it", "end up in {zone}"),
    "role": ("who", "become the {word}"),
    "keyword counts": ("it", "benefit from {word}"),
    "applies": ("by", "change the Might of {it}"),
    "draws": ("who", "draw {amount}"),
    "scores": ("who", "score {point}"),
    "points": ("who", "score {amount}in all"),
    "channels": ("who", "channel {amount}"),
    "conquers": ("who", "conquer"),
    "wins": ("who", "win the game"),
    "wins combat": ("who", "win the combat"),
    "controls": ("who", "control the battlefield afterwards"),
    "gets": ("who", "{gain}{twice}"),
    "makes": ("who", "get the token"),
    "places": ("who", "get to play that unit there"),
    "pays deflect": ("by", "cost extra for Deflect{twice}"),
    "costs": ("it", "cost {price}"),
    "legion": ("that", "turn Legion on"),
    "own legion": ("it", "turn its own Legion on"),
    "changes cost": ("by", "change the cost of {it}"),
    "changes damage": ("by", "change the damage of {it}"),
}
_EVENTS = {"die": "a death", "target": "targeting", "attack": "an attack", "attacking": "an attack", "damage": "damage"}
_EVENTS |= {"showdown": "starting a showdown", "combat": "starting a combat"}
_GAINS = {"xp": "gain XP", "rune": "channel a rune", "discard": "discard"}
_DEEDS = {Verb.PLAY: "play", Verb.ACTIVATE: "use", Verb.EQUIP: "equip", Verb.EMPOWER: "empower"}
_DEEDS |= {Verb.MOVE: "move", Verb.HIDE: "hide"}


def _player(name: str) -> str:
    return "you" if name == ME else "your opponent"


def _name(thing: Thing | None) -> str:
    return called(thing) if thing else ""


def _of_claim(claim: Claim, so: bool) -> str:
    role, pattern = SAID[claim.name]
    it, by = _name(claim.subject), _name(claim.agent)
    if claim.name == "damaged" and not it:
        role, pattern = "by", "deal {amount}damage"
    if claim.name == "applies" and claim.agent is claim.subject:
        pattern = "count itself"
    who = _player(claim.player) if claim.player else it or "the player"
    who += "'s controller" * (claim.name == "draws" and not claim.player and bool(it))
    subject = {"it": it, "by": by, "who": who}.get(role) or "that"
    verb, _, rest = pattern.format(
        it=it,
        word=claim.word,
        amount=f"{claim.amount} " * (claim.amount is not None),
        signed=f"{claim.amount or 0:+}",
        twice=" twice" * (claim.amount == 2),
        event=_EVENTS.get(claim.word, f"a {claim.word}"),
        zone={"banish": "Banishment", "trash": "the trash"}.get(claim.word, claim.word),
        point="an extra point" if claim.amount else "a point",
        gain=_GAINS.get(claim.word),
        price=f"{claim.amount or 0} Energy",
    ).partition(" ")
    ending = "" if subject == "you" else "es" if verb.endswith(("sh", "o")) else "s"
    said = f"{verb}{ending}" if so else f"{'do' if subject == 'you' else 'does'} not {verb}"
    return f"{subject} {said} {rest}".strip()


def _of_act(act: Act, allowed: bool) -> str:
    things, targets = listing(map(called, act.things)), list(dict.fromkeys(map(called, act.targets)))
    what = "respond" if act.verb is Verb.PLAY and act.things[0].invented else f"{_DEEDS[act.verb]} {things}"
    aimed = f" on {listing(targets)}" if targets else ""
    return f"{_player(act.player or ME)} {'can' if allowed else 'cannot'} {what}{aimed}{' like that' * (not allowed)}"


def sentence(story: Story, verdict: bool, refused: bool) -> str:
    """`refused` is whether the rules forbid the deed that was asked about."""
    parts = [_of_act(act, not refused) for act in story.acts if act.asked][-1:]
    claims = [] if refused else [_of_claim(claim, claim.wanted == verdict) for claim in story.claims]
    if len(claims) > 1 and not verdict:
        claims = [f"not all of this is so: {listing(_of_claim(claim, claim.wanted) for claim in story.claims)}"]
    return (", and " if verdict else ", but ").join(parts + claims)
