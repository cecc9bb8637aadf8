"""Rules and cards, the indexes, and search."""

from importlib.resources import files
from itertools import groupby

from judge import corpus, rulebook
from judge.cards import names, pool
from judge.corpus import ids, related, stored
from judge.corpus.filters import Filter
from judge.engine.objects import Face, Type
from judge.report import card as card_report
from judge.rulebook import answers, book, lookup, numbering
from judge.rulebook.answers import Json
from judge.rulebook.errors import RulebookError
from judge.web import addresses, article, rendering
from judge.web.article import Link, Part
from judge.web.exchange import Declined, Query, Reply

_MOST = 30
_LONGEST = 200
_INDEXES = [
    Link("Rules", "/rules", "the sections of the Core Rules"),
    Link("Cards", "/cards", "by set"),
    Link("Rulings", "/rulings", "official and community, and whether each still holds"),
]


def cards_fitting(words: str, types: tuple[Type, ...] = (), misspelt: bool = True) -> list[Face]:
    """For a name that is still being typed."""
    among = [face for face in (*pool.cards(), *pool.tokens()) if not types or set(types) & set(face.types)]
    words = words[:_LONGEST]
    found = [face for face in among if face is names.whole(words)] + names.fitting(words, among)
    found += [face for face in among if names.plain(words) and f" {names.plain(words)}" in f" {names.plain(face.name)}"]
    return list(dict.fromkeys(found or (names.near(words, among) if misspelt and words.strip() else [])))[:_MOST]


def completions(query: Query) -> Reply:
    """The cards that the end of a question may be the start of, and the text that each would replace."""
    words = query.get("q")[-_LONGEST:].split(" ")
    for tail in (" ".join(words[start:]) for start in range(max(0, len(words) - 4), len(words))):
        typed = names.plain(tail)
        fits = [face.name for face in pool.cards() if len(typed) > 2 and f" {typed}" in f" {names.plain(face.name)}"]
        if fits:
            fits.sort(key=lambda name: not names.plain(name).startswith(typed))
            return rendering.data({"replaces": tail.lstrip(), "names": fits[:6]})
    return rendering.data({"replaces": "", "names": []})


def _described(faces: list[Face]) -> list[Link]:
    return [Link(face.name, addresses.page("card", face.name), card_report.facts(face)) for face in faces]


def _stated(rules: list[Json]) -> list[Link]:
    return article.rule_links((r["number"], f"{r['title']}: {r['says']}" if r["title"] else r["says"]) for r in rules)


def search(query: Query) -> Reply:
    words = query.get("q").strip()[:_LONGEST]
    if not words:
        return article.reply(query, "Look up", [Part(links=_INDEXES)])
    found = lookup.find(words, book.load())
    rules = [(found.number, found.rule.says)] if found.rule and found.number else []
    rules += [(rule.number, rule.says) for rule in found.matches]
    mentioning = sorted(
        filter(Filter(words=tuple(words.split())).admits, stored.rulings()), key=lambda e: not e.official
    )
    rulings = list(dict.fromkeys([*ids.find(words), *mentioning]))[:_MOST] if names.plain(words) else []
    faces = [] if numbering.parse(words) else cards_fitting(words, misspelt=not (found.rule or rulings))
    parts = [
        Part("Cards", links=_described(faces)),
        Part("Rules", found.notes if rules else (), article.rule_links(rules)),
        Part("Rulings", links=article.ruling_links(rulings)),
    ]
    if found.rule and not found.notes and not names.whole(words):
        parts[:2] = parts[1::-1]
    nothing = Part(paragraphs=["No card, rule or ruling fits. Try fewer words."], links=_INDEXES)
    return article.reply(query, f"Look up: {words}", parts if any(part.links for part in parts) else [nothing])


def rules(query: Query) -> Reply:
    topics = groupby(book.load().sections, lambda section: section.topic)
    parts = [
        Part(topic, links=[Link(f"{s.number} {s.title}", addresses.page("rule", s.number)) for s in sections])
        for topic, sections in topics
    ]
    return article.reply(query, f"Core Rules {rulebook.EDITION}", parts)


def cards(query: Query) -> Reply:
    sets = groupby(pool.cards(), lambda face: face.code[:3])
    parts = [Part(pool.SETS[code], links=article.card_links(face.name for face in faces)) for code, faces in sets]
    return article.reply(query, "Cards", [*parts, Part("Tokens", links=_described(list(pool.tokens())))])


def rulings(query: Query) -> Reply:
    parts = [
        Part(heading, links=article.ruling_links(each for each in stored.rulings() if each.official is official))
        for heading, official in (("Official", True), ("Community", False))
    ]
    return article.reply(query, "Rulings", parts)


def llms(_: Query) -> Reply:
    text = files("judge.web").joinpath("llms.txt").read_text("utf-8")
    return Reply(text.replace("{edition}", rulebook.EDITION), media="text/plain")


def rule(query: Query) -> Reply:
    try:
        found = lookup.find(query.get("name")[:_LONGEST], book.load(), query.get("edition") or rulebook.EDITION)
    except RulebookError as error:
        raise Declined(400, str(error)) from None
    if not (found.rule or found.matches):
        raise Declined(404, " ".join(found.notes))
    about = answers.about_rule(found, book.load(), corpus.index())
    # Where the server keeps its files is nobody's business.
    about["notes"] = found.notes
    about["fixtures"] = [{"id": each["id"], "title": each["title"]} for each in about["fixtures"]]
    if query.form == "json":
        return rendering.data(about)
    if not found.rule:
        return article.reply(query, "Matching rules", [Part("", found.notes, _stated(about["matches"]))])
    official, section = about["official"], about["section"]
    quoted = [official["text"], official["examples"]] if official and official["in_force"] else []
    earlier = [f"{number} in {name}" for name, number in found.rule.numbers.items() if name != rulebook.EDITION]
    by_id = {entry.id: entry for entry in corpus.index()}
    showing = [by_id[each["id"]] for each in about["fixtures"]]
    parts = [
        Part(paragraphs=[found.rule.says, *found.notes]),
        Part("Official wording", quoted),
        Part("Sub-rules", links=_stated(about["sub_rules"])),
        Part("Its section", links=[] if found.rule.is_section else _stated([section])),
        Part("Related rules", links=_stated(about["related"])),
        Part("Rulings", links=article.ruling_links([each for each in showing if each.sources][:_MOST])),
        Part("Examples", links=article.ruling_links([each for each in showing if not each.sources][:_MOST])),
        Part("In earlier editions", [", ".join(earlier)]),
    ]
    return article.reply(query, f"Rule {found.number}: {section['title']}", parts)


def card(query: Query) -> Reply:
    try:
        face = names.find(query.get("name")[:_LONGEST])
    except names.UnknownName as unknown:
        if query.form == "json" or not unknown.candidates:
            raise Declined(404, f"{unknown.problem}. {unknown.hint}") from None
        return article.reply(query, "Which card?", [Part(links=_described(unknown.candidates[:_MOST]))], 404)
    using = related.using(face.name)
    if query.form == "json":
        return rendering.data(card_report.as_data(face) | {"rulings": [each.brief() for each in using]})
    abilities = card_report.abilities(face)
    words = f" {names.plain(' '.join(abilities))} "
    sections = [s for s in book.load().sections if f" {names.plain(s.title or s.key)} " in words]
    parts = [
        Part(paragraphs=[" · ".join(filter(None, [face.code, card_report.facts(face)]))]),
        Part("What the engine takes it to do", abilities or ["It has no text."]),
        Part("Rules", links=article.rule_links((s.number, f"{s.title}: {s.says}") for s in sections)),
        Part("Rulings", links=article.ruling_links(using)),
    ]
    return article.reply(query, face.name, parts)
