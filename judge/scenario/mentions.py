"""Working out what a name in a step, choice or expectation refers to."""

import re

from judge.cards import names, pool
from judge.cards.names import plain
from judge.engine.objects import DOMAINS, Face, Zone
from judge.engine.text import listing
from judge.scenario import limits, sides
from judge.scenario.errors import InputError, did_you_mean
from judge.scenario.model import Position, Ref, Side, Sort, Thing

_POSSESSIVE = re.compile(r"(?i)(.+?)'s? (.+)")
_WORDS = re.compile(
    r"\d{1,4}|mode \d{1,2}|(accelerate|repeat|flow|(the )?additional cost)( \d)?"
    r"|top|bottom|cards|runes|(\d+ )?(\w+ )?(energy|power)|ready|exhaust|unit|gear|spell|another|burn out"
)


class Vocabulary:
    """The names that one scenario gives meaning to."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.players = {plain(side.name): side.name for side in position.sides}
        self.places = {plain(id): id for id in position.battlefields}
        listed = list(sides.everything(position))
        self.labels = {plain(thing.label): thing.label for thing in listed if thing.label}
        faces = [face for thing in listed for face in (thing.face, thing.copy_of) if face and not face.unknown]
        faces += [face for side in position.sides for face in side.extra_legends]
        self.faces = list(dict.fromkeys(faces))
        self.phrases = {words for words in (*self.players, *self.places, *self.labels) if " " in words}

    def side(self, player: str) -> Side:
        return next(side for side in self.position.sides if side.name == player)

    def card_to_play(self, text: str, line: int, player: str) -> Ref:
        """A card of that player's that the position lists, or else any card at all."""
        _check_length(text, line)
        if plain(text) in self.labels:
            return Ref(text, line, Sort.OBJECT, label=self.labels[plain(text)])
        if (match := _POSSESSIVE.fullmatch(text)) and plain(match[1]) in self.players and not names.whole(text):
            return self.card_to_play(match[2], line, player)._replace(whose=self.players[plain(match[1])])
        try:
            face = names.whole(text) or self._by_fragment(text, player)
        except names.UnknownName as unknown:
            raise InputError(unknown.problem, line, unknown.hint) from None
        if face not in self.faces:
            self.faces.append(face)
        return Ref(text, line, Sort.OBJECT, face=face)

    def _by_fragment(self, text: str, player: str) -> Face:
        theirs = names.fitting(text, [thing.face for thing in off_board(self.side(player))])
        return theirs[0] if len(theirs) == 1 else names.find(text)

    def refer(self, text: str, line: int) -> Ref:
        _check_length(text, line)
        if found := self._exactly(text, line):
            return found
        words = plain(text)
        if words.endswith(" ability") and (match := re.fullmatch(r"(?is)(.+?)(?:'s?)?\s+ability\W*", text)):
            return self.refer(match[1], line)._replace(text=text, ability=True)
        if (match := _POSSESSIVE.fullmatch(text)) and plain(match[1]) in self.players:
            return self.refer(match[2], line)._replace(text=text, whose=self.players[plain(match[1])])
        if match and (place := {**self.places, "base": "base"}.get(plain(match[1]))):
            return self.refer(match[2], line)._replace(text=text, where=place)
        article, _, rest = text.partition(" ")
        if words.startswith("the new "):
            return self.refer(rest.partition(" ")[2], line)._replace(text=text, newest=True)
        if plain(article) in ("a", "an", "the", "her", "his", "their") and rest and not names.fitting(text, self.faces):
            return self.refer(rest, line)._replace(text=text)
        found_faces = names.fitting(text, self.faces) or names.fitting(re.sub(r"(?i) token$", "", text), pool.tokens())
        if len(found_faces) == 1:
            return self._to_face(text, line, found_faces[0])
        if found_faces:
            options = listing((f'"{face.name}"' for face in found_faces), "or")
            raise InputError(f'"{text}" fits several cards in this scenario', line, f"Did you mean {options}?")
        known = [*self.labels.values(), *self.players.values(), *self.places.values(), *(f.name for f in self.faces)]
        close = names.near(text, self.faces, 1) if self.faces else []
        otherwise = f'Did you mean "{close[0].name}"?' if close else "Add it to a player's side, or use an id."
        raise InputError(f'nothing in this scenario is called "{text}"', line, did_you_mean(text, known, otherwise))

    def _exactly(self, text: str, line: int) -> Ref | None:
        words = plain(text)
        if words in self.labels:
            return Ref(text, line, Sort.OBJECT, label=self.labels[words])
        if words in self.places:
            return Ref(text, line, Sort.PLACE, label=self.places[words])
        if words in self.players:
            return Ref(text, line, Sort.PLAYER, label=self.players[words])
        if words == "base":
            return Ref(text, line, Sort.PLACE, special="base")
        if special := {"legend": "legend", "rune": "rune", "unknown card": "unknown", "the same": "same"}.get(words):
            return Ref(text, line, Sort.OBJECT, special=special)
        face = names.whole(text)
        return self._to_face(text, line, face) if face else None

    def _to_face(self, text: str, line: int, face: Face) -> Ref:
        return Ref(text, line, Sort.PLACE if "Battlefield" in face.types else Sort.OBJECT, face=face)

    def existing(self, text: str, line: int) -> Ref:
        """A reference that has to be to something in the scenario, or something that play can make."""
        ref = self.refer(text, line)
        face = ref.face
        if face and face not in self.faces and not face.token and face.name.removesuffix(" Rune") not in DOMAINS:
            inside = names.fitting(text, self.faces)
            hint = f'Did you mean "{inside[0].name}"?' if inside else "Add it to a player's side."
            raise InputError(f"there is no {face.name} in this scenario", line, hint)
        return ref

    def value(self, text: str, line: int) -> Ref:
        """What a player picks or names: a thing in the scenario, or a word."""
        _check_length(text, line)
        words = plain(text)
        if found := self._exactly(text, line):
            return found
        if _WORDS.fullmatch(words):
            return Ref(text, line, Sort.WORD)
        if match := re.fullmatch(r"(?i)(.+?)(?:'s?)? cost", text):
            return self.existing(match[1], line)._replace(text=text, sort=Sort.WORD)
        if (match := re.fullmatch(r"(.+) (\d{1,4})", text)) and not _WORDS.fullmatch(plain(match[1])):
            return self.existing(match[1], line)._replace(times=int(match[2]))
        try:
            return self.refer(text, line)
        except InputError:
            if words in names.tags():
                return Ref(text, line, Sort.WORD)
            if len(anywhere := names.fitting(text, pool.cards())) == 1:
                return Ref(text, line, Sort.WORD, face=anywhere[0])
            raise


def _check_length(name: str, line: int) -> None:
    if len(name) > limits.NAME_CHARACTERS:
        problem = f"this name is longer than {limits.NAME_CHARACTERS} characters"
        raise InputError(problem, line, "Separate names with commas.")


def off_board(side: Side) -> list[Thing]:
    """The cards that a side lists facedown or off the board."""
    listed = [thing for things in (*side.hidden.values(), *side.zones.values()) for thing in things]
    on_board = [*side.legends, *side.base, *(thing for things in side.at.values() for thing in things)]
    linked = [card for thing in on_board for holder in (thing, *thing.equipment) for card in holder.banished_with]
    return [thing for thing in listed + linked if thing not in side.zones[Zone.RUNE_DECK]]
