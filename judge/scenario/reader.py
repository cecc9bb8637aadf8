"""Reading a scenario file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from judge import rulebook
from judge.engine.abilities import AdditionalCost, Triggered
from judge.engine.objects import Face, Type, Zone
from judge.engine.targeting import Slot
from judge.scenario import choice_lines, decoding, expectations, limits, sentences, sides, tree
from judge.scenario.errors import InputError
from judge.scenario.mentions import Vocabulary, off_board
from judge.scenario.model import About, Choice, Position, Says, Scenario, Source, Step, Thing, Verb
from judge.scenario.sentences import Sentence
from judge.scenario.tree import Value

FORMAT = 1
EDITIONS = ("1.1", "1.2", "1.3", "1.4", rulebook.EDITION)
STATUSES = ("current", "superseded", "mistaken", "unsettled")
_TEXT_KEYS = ("id", "title", "question", "answer", "reason", "note")
KEYS = (
    *("format", "rules", *_TEXT_KEYS, *sides.POSITION_KEYS, "steps", "choices", "expect", "sometimes", "never"),
    *("source", "status", "published", "readings", "rule", "cards"),
)


@contextmanager
def in_file(file: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.file = error.file or file
        raise


def documents(text: str, file: str = "") -> list[Value]:
    with in_file(file):
        if len(text) > limits.FILE_BYTES:
            raise InputError(f"is longer than {limits.FILE_BYTES:,} characters", hint="Split it into several files.")
        found = tree.documents(text)
        if not found:
            raise InputError("there is no scenario here", hint="`judge new` prints one to start from.")
        return found


def file_documents(path: Path) -> list[Value]:
    with in_file(str(path)):
        return documents(decoding.read(path), str(path))


def read_text(text: str, file: str = "") -> list[Scenario]:
    return [read_document(document, file) for document in documents(text, file)]


def read_file(path: Path) -> list[Scenario]:
    return [read_document(document, str(path)) for document in file_documents(path)]


def read_document(document: Value, file: str = "") -> Scenario:
    with in_file(file):
        if not document.is_mapping:
            raise document.error("this is not a scenario", "A scenario is YAML with `players`; `judge new` prints one.")
        fields = document.fields("a scenario", KEYS)
        about = _about(fields, file, document.line)
        if "players" in fields:
            return _scenario(fields, about)
        if about.note:
            return Scenario(about, None, tuple(map(sides.card, fields["cards"].items())) if "cards" in fields else ())
        raise document.error("a scenario needs `players`", "The least is `players: {Ana: {}, Bo: {}}`.")


def _about(fields: dict[str, Value], file: str, line: int) -> About:
    if "format" in fields and fields["format"].text("format") != str(FORMAT):
        raise fields["format"].error(f"this version reads format {FORMAT} only", "A newer file needs a newer judge.")
    text = {key: " ".join(fields[key].text(f"`{key}`").split()) if key in fields else "" for key in _TEXT_KEYS}
    edition = fields["rules"].one_of("rules", EDITIONS) if "rules" in fields else rulebook.EDITION
    return About(
        file,
        line,
        text["id"],
        text["title"],
        text["question"],
        text["answer"],
        edition,
        rule=next(iter(expectations.rule_numbers(fields["rule"], edition)), "") if "rule" in fields else "",
        sources=tuple(map(_source, fields["source"].items())) if "source" in fields else (),
        status=fields["status"].one_of("status", STATUSES) if "status" in fields else STATUSES[0],
        reason=text["reason"],
        readings=tuple(item.text("a reading") for item in fields["readings"].items()) if "readings" in fields else (),
        note=text["note"],
    )


def _source(value: Value) -> Source:
    fields = value.fields("a source", Source._fields)
    if "name" not in fields or "authority" not in fields:
        raise value.error(
            "a source needs `name` and `authority`", "For example {name: Origins FAQ, authority: official}."
        )
    texts = {key: each.text(key) for key, each in fields.items()}
    return Source(**texts | {"authority": fields["authority"].one_of("authority", ("official", "community"))})


def _scenario(fields: dict[str, Value], about: About) -> Scenario:
    position = sides.read_position(fields)
    vocabulary = Vocabulary(position)
    reader = expectations.ClaimReader(vocabulary, about.edition)
    listed = fields["steps"].items() if "steps" in fields else []
    choices = fields["choices"].items() if "choices" in fields else []
    if max(len(listed), len(choices)) > limits.STEPS:
        raise (listed + choices)[0].error(
            f"there are more than {limits.STEPS:,} steps or choices", "Start from a later position."
        )
    outlines = [_outline(item, vocabulary, about.edition) for item in listed]
    steps = tuple(
        sentences.complete(each, vocabulary)
        if isinstance(each, Sentence)
        else Step(Verb.CHECK, "check", each.line, check=reader.expectations(each))
        for each in outlines
    )
    if early := next((step for step in steps[:-1] if step.verb is Verb.STOP), None):
        raise InputError("`stop` can only be the last step", early.line, "Use `check:` to look at the game on the way.")
    fill_hands(position, steps)
    steps, aims = _play_effect_targets(position, steps)
    return Scenario(
        about,
        position,
        tuple(face for face in vocabulary.faces if face.code or face.token),
        steps,
        tuple(choice_lines.read(item.text("a choice"), item.line, vocabulary) for item in choices) + aims,
        reader.expectations(fields.get("expect"), fields.get("sometimes"), fields.get("never")),
        reader.claims(fields["published"]) if "published" in fields else (),
    )


def _outline(item: Value, vocabulary: Vocabulary, edition: str) -> Sentence | Value:
    """A step's sentence, or the expectations of a `check`."""
    if not item.is_mapping:
        return sentences.outline(item.text("a step"), item.line, vocabulary)
    fields = item.fields("a step", ("check", "illegal", "rule"))
    if set(fields) == {"check"}:
        return fields["check"]
    if "illegal" not in fields or "check" in fields:
        raise item.error(
            "a step is a sentence, a `check:`, or an `illegal:` with an optional `rule:`", "Start each with `- `."
        )
    sentence = sentences.outline(fields["illegal"].text("the illegal step"), item.line, vocabulary)
    if sentence.step.verb is Verb.STOP:
        raise item.error(f"`{sentence.step.text}` does nothing, so it can't be illegal", "Use `check:` instead.")
    rules = expectations.rule_numbers(fields["rule"], edition) if "rule" in fields else ()
    return sentence._replace(step=sentence.step._replace(illegal=True, rules=rules))


def _play_effect_targets(position: Position, steps: tuple[Step, ...]) -> tuple[tuple[Step, ...], tuple[Choice, ...]]:
    """Players say that a card targets what its play effect does, or what is given up to pay for it."""
    kept, aims = list(steps), []
    for index, step in enumerate(steps):
        card = step.objects[0] if step.verb is Verb.PLAY and step.targets and not step.illegal else None
        face = card and (card.face or next((t.face for t in sides.everything(position) if t.label == card.label), None))
        if face and _chooses_without_targeting(face):
            values = tuple(ref for part in step.targets or () for ref in part)
            aims.append(Choice(Says.TARGETS, step.text, step.line, step.player, card, values, after=index + 1))
            kept[index] = step._replace(targets=None)
    return tuple(kept), tuple(aims)


def _chooses_without_targeting(face: Face) -> bool:
    if Type.SPELL not in face.types:
        return any(isinstance(each, Triggered | AdditionalCost) for each in face.abilities)
    gives_up = any(isinstance(each, AdditionalCost) and each.cost.actions for each in face.abilities)
    return gives_up and not any(isinstance(node, Slot) for each in face.abilities for node in each.walk(True))


def fill_hands(position: Position, steps: tuple[Step, ...]) -> None:
    """An unstated hand holds a copy for each step that needs a card from nowhere else."""
    for side in position.sides:
        plays = [step for step in steps if step.player == side.name and step.verb in (Verb.PLAY, Verb.HIDE)]
        if "hand" in side.stated or not plays:
            continue
        available = {thing.face for thing in off_board(side)}
        hid = set()
        for step in plays:
            face = step.objects[0].face
            if face and face not in available and face not in hid and not step.objects[0].whose:
                if face.token or not {Type.UNIT, Type.GEAR, Type.SPELL} & set(face.types):
                    raise InputError(
                        f"{face.name} is not a card that can be in a hand", step.line, "Put it in the position."
                    )
                side.zones[Zone.HAND].append(Thing(face, step.line))
            if face and step.verb is Verb.HIDE and not step.illegal:
                hid.add(face)
