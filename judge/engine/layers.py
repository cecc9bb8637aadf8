"""Characteristics, derived through the layers: copy, traits, abilities, arithmetic."""

from judge.engine.objects import Change, Face, Held, Id, Layer, Obj, Role, Traits, Type, Zone

ROLE_KEYWORD = {Role.ATTACKER: "Assault", Role.DEFENDER: "Shield"}


def copyable(obj: Obj) -> Face:
    """The printed face, or the one that the latest copy effect put in its place."""
    for lasting in reversed(obj.effects):
        if lasting.change.face:
            return lasting.change.face
    return obj.face


def controller(obj: Obj) -> Id:
    taken = [lasting.change.amount for lasting in obj.effects if lasting.change.layer is Layer.CONTROL]
    return taken[-1] if taken else obj.first_controller


def printed(face: Face) -> Traits:
    if face.plain is None:
        face.plain = derive(Obj(0, face, 0, Zone.GONE), [])
    return face.plain


def derive(obj: Obj, changes: list[Change]) -> Traits:
    face, copied_at = obj.face, 0
    changes = sorted(changes, key=lambda change: change.stamp)
    for change in changes:
        if change.face:
            face, copied_at = change.face, change.stamp
    types, tags = face.types, face.tags
    base = ("printed", face.might or 0)
    held = [Held(ability, stamp=copied_at) for ability in face.abilities]
    inactive = len(held) if obj.attached_to else 0
    arithmetic = []
    for change in changes:
        if change.layer is Layer.MIGHT or change.layer is Layer.RAISE_MIGHT:
            arithmetic.append(change)
        elif change.layer is Layer.ABILITY and change.ability:
            held.append(Held(change.ability, change.giver, change.stamp))
        elif change.layer is Layer.TAG and change.word not in tags:
            tags += (change.word,)
        elif change.layer is Layer.TYPE and change.word not in types:
            types += (Type(change.word),)
        elif change.layer is Layer.BASE_MIGHT:
            base = (f"base Might set by {change.why}", change.amount)
    # "If it doesn't already" depends on every other grant, so it comes after them.
    for change in changes:
        given = change.ability if change.layer is Layer.MISSING_ABILITY else None
        if given and all(h.ability.keyword != given.keyword for h in held):
            held.append(Held(given, change.giver, change.stamp))
    keywords: dict[str, int] = {}
    for ability, _, _ in held:
        if ability.keyword:
            keywords[ability.keyword] = keywords.get(ability.keyword, 0) + ability.value
        for implied in ability.implies:
            keywords.setdefault(implied, 0)
    if bonus := keywords.get(ROLE_KEYWORD.get(obj.role, "")):
        arithmetic.append(Change(Layer.MIGHT, bonus, why=f"{ROLE_KEYWORD[obj.role]} {bonus}"))
    sums = (base, *_arithmetic(base[1], arithmetic)) if Type.UNIT in types else ()
    return Traits(face, types, tags, sum(n for _, n in sums), tuple(held[inactive:]), keywords, sums)


def _contribution(change: Change, might: int) -> int:
    if change.layer is Layer.RAISE_MIGHT:
        return max(0, change.amount - might)
    if change.floor is None:
        return change.amount
    return max(change.amount, min(0, change.floor - might))


def _altered_by(change: Change, other: Change, might: int) -> bool:
    return _contribution(change, might) != _contribution(change, might + _contribution(other, might))


def _arithmetic(might: int, changes: list[Change]) -> list[tuple[str, int]]:
    """Increases, then decreases. An effect waits for those that alter it without being altered by it."""
    sums = []
    for waiting in ([c for c in changes if c.amount >= 0], [c for c in changes if c.amount < 0]):
        while waiting:
            free = (
                change
                for change in waiting
                if (change.floor is None and change.layer is Layer.MIGHT)
                or not any(_altered_by(change, o, might) and not _altered_by(o, change, might) for o in waiting)
            )
            change = next(free, waiting[0])
            waiting.remove(change)
            if amount := _contribution(change, might):
                might += amount
                sums.append((change.why, amount))
    return sums
