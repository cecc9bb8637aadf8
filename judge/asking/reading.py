"""From a question's words to the story that they tell: which clause asks, and in what order the others happen."""

from collections.abc import Callable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from judge.asking import needs, picks, verbs  # noqa: F401 (it registers the verbs)
from judge.asking.grammar.clauses import Parser
from judge.asking.grammar.syntax import Clause, Mood, Noun, nouns_of, players_in
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import aftermath, denials, focus, leftovers
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Picks
from judge.asking.story import THEY, Act, Story, Timing, Unclear, Verb
from judge.engine.objects import Face, Type

Tell = Callable[[Picks], Story]
_MOST_WORDS, _MOST_PARSES = 70, 600
_SUBORDINATE = {"if", "when", "while", "after", "though", "since", "before"}
_PLAYERS_VERBS = {"card", "play", "ambush", "flip", "use", "equip", "hide", "pump"}
"""With no subject, these ask whether it can be done."""
_ON_RESOLVING = {"equip", "get", "draw", "see", "go", "ready", "stun", "leave", "move", "shrink", "land", "look"}
_ON_RESOLVING |= {"have", "start"}
"""To act "before" one of these is to respond to what would do it."""
_LATER = dict.fromkeys(("turn end", "next turn", "my next turn", "their next turn"), "turn")
_LATER |= {"over": "combat", "showdown over": "combat", "later": "later"}
_RULED = {"trigger", "draw", "get", "die", "score", "work", "give", "make"}
"""What a rule or a card's text is said to bring about."""
_TIMES = {"turn", "same", "combat", "fight", "showdown"}
_ANYBODY = {"a", "players", "someone", "somebody"}
"""The first words of the ways to name a player that could be either."""
_ASKING = {"what", "who", "how", "which", "where", "why", "can", "does", "do", "is", "are", "did", "will", "whose"}


class Part(NamedTuple):
    """A clause in its place in the question."""

    order: int
    clause: Clause
    sentence: int
    link: str
    """The conjunction that it is subordinate by, if any."""
    mood: Mood


def _parts(clauses: Sequence[Clause], asking: bool, questions: set[int]) -> list[Part]:
    """`questions` are where the sentences that end in a question mark end."""
    parts: list[Part] = []
    for index, clause in enumerate(clauses):
        last, links = parts[-1] if parts else None, set(clause.links)
        fresh = not last or bool(links & {".", "?"})
        link = next((each for each in clause.links if each in _SUBORDINATE), "")
        joined = last and not fresh and bool(links & {"and", "then"} or not links)
        if last and last.link and joined and not link and not clause.inverted and "," not in links:
            link = last.link
        if not (fresh or link or clause.inverted) and _goes_on_with_a_condition(clause, parts):
            link = parts[-1].link
        if "when" in clause.links[-1:] and (clause.inverted or not index and not clause.verb and not clause.subject):
            raise Unclear("it asks when, not whether")
        relative = last and any(noun.clause and noun.clause.end == last.clause.end for noun in last.clause.objects)
        dangling = last and not links and "later" in last.clause.marks and clause.subject and not clause.inverted
        if link == "after" and relative and "," not in links or dangling:
            raise Unclear("it is unclear what comes after that")
        if clause.inverted and link:
            link = ""
        mood = _mood(clause) if clause.inverted else Mood.TOLD
        if last and not fresh and not link and not clause.inverted and links & {"and", "then", "so"}:
            mood = (
                next((part.mood for part in reversed(parts) if not part.link), Mood.TOLD)
                if last.mood is not Mood.TOLD or last.link
                else Mood.TOLD
            )
            mood = mood if any(p.sentence == last.sentence and p.mood is not Mood.TOLD for p in parts) else Mood.TOLD
        if last and last.mood is Mood.CAN and _is_listed(clause, clauses[index + 1 :]):
            mood, joined = Mood.CAN, True
        if mood is Mood.CAN and not clause.inverted and not clause.subject and "already" in clause.marks:
            raise Unclear("it is unclear whether that is told or asked")
        participle = not links and not clause.subject and clause.form is Form.ING
        if last and participle and "still" in (*last.clause.marks[-1:], *clause.marks):
            mood = last.mood  # "Does it come back still wearing that?"
        if (
            not clause.subject
            and clause.verb
            and last
            and not fresh
            and (joined or link or last.clause.subject and _agrees(clause, last.clause))
        ):
            same = link and link == last.link and link not in clause.links
            main = last if same else next((part for part in reversed(parts) if not part.link or not link), last)
            of_a_player = main.clause.subject and main.clause.subject.head in ("i", "they")
            shared = not main.clause.passive or clause.passive or clause.helpers or of_a_player
            # In "Gust on it then Rebuke it", Gust plays nothing.
            by_a_player = clause.verb in _PLAYERS_VERBS and not main.clause.verb and not clause.passive
            clause = clause._replace(subject=main.clause.subject if shared and not by_a_player else None)
        if last and not fresh and not clause.subject and _goes_on_about_them(clause, last.clause):
            clause = clause._replace(subject=last.clause.subject)
        if clause.third and (not clause.subject or clause.subject.head in ("i", "they")):
            clause = clause._replace(subject=Noun("it", clause.start))
        parts.append(Part(index, clause, (last.sentence + fresh) if last else 0, link, mood))
    if asking and not any(part.mood is not Mood.TOLD for part in parts):
        _statement(parts, questions)
    if sum(part.clause.inverted for part in parts) > 1 or asking != any(p.mood is not Mood.TOLD for p in parts):
        raise Unclear("it doesn't ask just one yes-or-no thing")
    marked = {part.sentence for part in parts if part.clause.end in questions}
    if marked - {part.sentence for part in parts if part.mood is not Mood.TOLD}:
        raise Unclear("it asks more than one thing")
    if any(_is_a_remark(one, another, parts[another.order + 1 :]) for one, another in pairwise(parts)):
        raise Unclear("that may be a remark on the rules, and no part of the story")
    return parts


def _is_a_remark(one: Part, another: Part, rest: Sequence[Part]) -> bool:
    """As in "Deathknell triggers when a unit dies, they Gust mine", where nothing has died."""
    main, occasion = (another, one) if one.link else (one, another)
    paired = not main.link and occasion.link in ("when", "if") and not {",", ".", "?"} & set(another.clause.links)
    timeless = all(part.mood is Mood.TOLD and part.clause.form is Form.PLAIN for part in (one, another))
    goes_on = any(part.mood is Mood.TOLD and part.clause.verb for part in rest)
    return paired and timeless and goes_on and main.clause.verb in _RULED


def _is_listed(clause: Clause, rest: Sequence[Clause]) -> bool:
    """In "can I attack, Cleave and Flash out?", the middle deed is asked about in its turn, and not told."""
    bare = clause.links == (",",) and clause.verb and not clause.subject and clause.form is Form.PLAIN
    after = next((set(each.links) for each in rest if each.links != (",",)), set())
    return bool(bare and after & {"and", "then"} and not after & {".", "?"})


def _goes_on_with_a_condition(clause: Clause, parts: Sequence[Part]) -> bool:
    """In "does it die if they Gust it, I Defy that?", the last clause comes after the "if", and not before."""
    last = parts[-1]
    asked = any(part.sentence == last.sentence and part.clause.inverted for part in parts)
    a_fact = clause.verb in ("be", "have") or not (clause.verb or clause.marks or clause.phrases)
    if not asked or last.link not in ("if", "when", "after") or a_fact:
        return False
    if last.link == "after":
        raise Unclear("it is unclear what comes after that")
    return True


def _agrees(clause: Clause, last: Clause) -> bool:
    """ "Kayn attacks, triggers, ..." goes on about Kayn."""
    return bool(
        last.subject
        and last.verb
        and (
            last.subject.head == "i"
            or clause.third
            or clause.form is Form.PAST
            and not clause.objects
            and last.subject.head == "named"
        )
    )


def _goes_on_about_them(clause: Clause, last: Clause) -> bool:
    """ "They attack, kill my guy, ..." """
    harms = clause.verb in ("kill", "stun", "hit", "damage") and any(each.article == "my" for each in clause.objects)
    return harms and not clause.third and bool(last.subject and last.subject.head == "they")


def _mood(clause: Clause) -> Mood:
    return Mood.CAN if "can" in clause.helpers else Mood.MUST if "must" in clause.helpers else Mood.DOES


def _statement(parts: list[Part], questions: set[int]) -> None:
    """With no "can I" or "does it", the question is the last main clause before the question mark."""
    sentences = [part.sentence for part in parts if part.clause.end in questions]
    mains = [part for part in parts if part.sentence in sentences[:1] and not part.link]
    while mains:
        part = mains.pop()
        bare = not part.clause.subject and part.clause.verb in _PLAYERS_VERBS and not part.clause.helpers
        parts[part.order] = part._replace(
            mood=Mood.CAN if bare and part.clause.form is Form.PLAIN else _mood(part.clause)
        )
        if (
            "and" not in part.clause.links
            or "," in part.clause.links
            or not (mains and _asked_together(mains[-1].clause, part.clause))
        ):
            return


def _asked_together(one: Clause, another: Clause) -> bool:
    """ "2 runes and a card?" and "it lives and I draw?" each ask two things."""
    outcome = one.verb in ("survive", "stay", "keep", "draw") and bool({".", ","} & set(one.links))
    return one.subject is another.subject or not (one.verb or another.verb) or outcome


def _in_order(parts: Sequence[Part]) -> list[Part]:
    """What is told comes before what is asked, and an "if" or "when" before its main clause."""

    def main_of(part: Part) -> Part:
        if not part.link:
            return part
        same = [each for each in parts if each.sentence == part.sentence and not each.link]
        leading = "," in part.clause.links or part.order == min(p.order for p in parts if p.sentence == part.sentence)
        earlier = [each for each in same if each.order < part.order]
        later = [each for each in same if each.order > part.order]
        return later[0] if later and (leading or not earlier) else earlier[-1] if earlier else part

    def place(part: Part) -> float:
        """In "if I play it after that resolves", the "after" goes with the "if"."""
        last = parts[part.order - 1]
        nested = part.order and part.clause.links == ("after",) and last.link and last.sentence == part.sentence
        return last.order - 0.5 if nested and part.clause.verb in (*_PLAYERS_VERBS, "resolve") else part.order

    def key(part: Part) -> tuple[bool, int, int, float]:
        main = main_of(part)
        rank = 2 if part.link == "before" else 0 if part.link else 1
        return main.mood is not Mood.TOLD, main.order if main.mood is Mood.TOLD else 0, rank, place(part)

    return sorted(parts, key=key)


def _teller(parts: Sequence[Part], words: Sequence[str], faces: Sequence[Face], reached: Callable[[int], None]) -> Tell:
    nouns = sorted({noun for part in parts for noun in nouns_of(part.clause)}, key=lambda noun: noun.at)
    ordered = _in_order(parts)
    asked = [part for part in parts if part.mood is not Mood.TOLD]
    clauses = [*(part.clause for part in parts), *(noun.clause for noun in nouns if noun.clause)]
    wording = " , ".join(" ".join(words[part.clause.start : part.clause.end]) for part in asked)
    sides = [words[noun.at] for part in asked for noun in nouns_of(part.clause) if noun.head in ("i", "they")]
    aloof = players_in(nouns) == {"they"}
    if "we" in sides and all(part.mood is not Mood.CAN for part in asked):
        raise Unclear('"we" may be one player or both')

    def tell(picks: Picks) -> Story:
        t = Teller(nouns, faces, picks)
        story = t.story
        story.wording, story.anybody, story.aloof = wording, set(sides) <= _ANYBODY, aloof
        story.possibility = any(part.mood is Mood.CAN for part in asked)
        story.necessity = any(part.mood is Mood.MUST for part in asked)
        story.still = any("still" in part.clause.marks for part in asked)
        story.already = any("already" in each.marks for each in clauses)
        story.twice = any("twice" in part.clause.marks for part in asked)
        story.general = len(parts) == 1
        story.every = len(asked) == 1 and _says_both(asked[0].clause)
        players: dict[int, str] = {}
        for part in ordered:
            reached(part.order)
            givens, before = len(story.givens), aftermath.standing(story)
            t.player = players.get(part.order - 1, "") if {"and", "then"} & set(part.clause.links) else ""
            t.followed = any("then" in each.clause.links for each in parts[part.order + 1 :][:1])
            _take(t, part, trailing=bool(asked and part.link and part.order > asked[0].order))
            if part.mood is Mood.TOLD:
                aftermath.check(story, before, part.clause, words)
            players[part.order] = t.player
            later = [act for act in t.made if act.timing is Timing.LATER and not act.implied]
            for given in story.givens[:givens] if later else ():
                given.sequel = given.sequel or later[0]
            denials.overtake(story.givens[:givens], t.made)
            t.read.update(range(part.clause.start, part.clause.end))
        leftovers.check(t, clauses)
        if not any(act.asked and not act.implied for act in story.acts):
            story.late = _lateness(parts, asked)
        for thing in story.things:
            thing.owner_said = bool(thing.owner) and thing not in t.leaned
        if asked and not (story.claims or any(act.asked for act in story.acts)):
            raise Unclear("nothing is asked")
        return story

    return tell


def _lateness(parts: Sequence[Part], asked: Sequence[Part]) -> str:
    """The later time that the question puts its outcome at, if any."""
    clauses = [each for part in asked for each in (part.clause, *(noun.clause for noun in nouns_of(part.clause)))]
    marks = {mark for clause in clauses if clause for mark in clause.marks}
    # "After damage" may be parsed as a clause of its own.
    if any(
        part.link == "after" and not part.clause.verb and part.order > each.order for part in parts for each in asked
    ):
        marks.add("over")
    return next((when for mark, when in _LATER.items() if mark in marks), "")


def _says_both(clause: Clause) -> bool:
    nouns = [noun for noun in (clause.subject, *clause.objects) if noun]
    return bool(
        {"both", "all"} & {*clause.marks, *(word for noun in nouns for word in (noun.head, *noun.article.split()))}
    )


def _take(t: Teller, part: Part, trailing: bool) -> None:
    clause, story = part.clause, t.story
    links = set(clause.links)
    t.sequel |= "then" in links
    if part.link == "before":
        return _before(t, part)
    if not part.order and part.mood is Mood.TOLD and "later" in clause.marks:
        raise Unclear("it is unclear what that comes after")
    if (
        part.link
        and clause.form is Form.ING
        and clause.subject
        and clause.subject == Noun("it", clause.start)
        and not clause.helpers
    ):
        raise Unclear("that is no clause")
    told = len(story.acts)
    if (part.link or "and" in links and part.mood is Mood.TOLD and story.acts) and not (
        clause.verb or clause.marks or clause.phrases
    ):
        raise Unclear("that is no clause")
    if trailing and part.link == "after" and clause.verb == "die" and story.possibility:
        story.only_no = True  # The death is staged as one that may yet be answered.
    t.already = "already" in clause.marks or part.link in ("when", "while") and clause.verb == "be"
    t.take(clause, part.mood)
    if trailing and part.link != "after":
        t.conditions += story.acts[told:]
    if (
        part.link == "after"
        and not t.timing
        and not (story.acts and story.acts[-1].card and story.acts[-1].card.type is Type.SPELL)
    ):
        t.timing = Timing.RESOLVED
    t.sequel = part.link == "after"
    if part.link in ("when", "while") and story.march in story.acts[told:] and not t.timing:
        t.timing = Timing.DURING
    return None


def _before(t: Teller, part: Part) -> None:
    """ "Before it resolves" makes a response of a deed. Of an outcome, it asks which comes first."""
    clause, story = part.clause, t.story
    acts = [act for act in story.acts if act.asked] or [act for act in t.made if act.uses and not story.claims]
    if (
        acts
        and clause.verb in ("resolve", "trigger", "happen")
        and clause.subject
        and not clause.objects
        and not clause.phrases
    ):
        kinds = (Type.SPELL, Type.ABILITY)
        noun = clause.subject
        t.mood = Mood.TOLD
        thing = t.thing(noun, kinds, besides=acts[-1].card) if noun.head == "it" else t.agent(noun, acts[-1].card)
        return t.answers(acts[-1], thing)
    if (
        acts
        and clause.subject
        and clause.subject.head == "they"
        and clause.verb in ("do", "respond", "get")
        and len(story.acts) == 2
        and story.acts[0].card
        and story.acts[0].card.owner == acts[-1].player
    ):
        # One's own response comes first in any case.
        return None
    if (
        acts
        and story.acts == [story.march, acts[-1]]
        and story.acts[0].player == THEY
        and clause.subject
        and clause.subject.head in ("they", "attacker")
        and clause.verb in ("do", "respond", "play")
        and not clause.phrases
        and all(each.head == "something" for each in clause.objects)
    ):
        return focus.hurry(t, acts[-1])
    if not any(act.asked for act in story.acts) and not story.claims and clause.verb in ("move", "go", "attack"):
        return t.take(clause, Mood.TOLD)
    looming = (
        clause.verb in ("die", "score", "conquer", "hit", "kill", "take", "deal", "lose")
        or clause.subject
        and clause.subject.head in ("damage", "number", "signed")
        and (not clause.verb or clause.verb == "land")
    )
    if (
        acts
        and (
            clause.verb in ("conquer", "score")
            or clause.verb == "get"
            and [each.head for each in clause.objects] == ["point"]
        )
        and (story.march or any(each.fights for each in story.units))
        and not acts[-1].timing
    ):
        acts[-1].timing = Timing.DURING
        return None
    closing = clause.verb == "end" and clause.subject and clause.subject.head in ("showdown", "combat")
    if (
        closing
        and story.march
        and not story.over
        and story.acts[-1].uses
        and story.acts[-1].timing in (None, Timing.DURING, Timing.RESOLVED)
    ):
        story.acts[-1].timing = story.acts[-1].timing or Timing.DURING
        return None
    answerable = len(story.acts) > 1 and story.acts[-2].can("dies") and clause.verb == "die"
    if acts and answerable and acts[-1].timing is Timing.DURING:
        acts[-1].timing = None
    kills = (
        clause.verb == "die"
        and bool(story.acts)
        and story.acts[0].says(r": kill target")
        and acts[-1:] == story.acts[1:]
    )
    waiting = any(given.name == "chained" for given in story.givens) and clause.subject and clause.subject.head == "it"
    if acts and waiting and acts[-1].timing is Timing.RESPONSE:
        return None
    if acts and (clause.verb in _ON_RESOLVING or kills) and _answers_the_first(story, acts[-1]):
        acts[-1].timing = Timing.RESPONSE
        return None
    if acts and looming and len(story.acts) > len(acts) and not acts[-1].timing:
        cards = [each.face for each in story.things if each.face and each is not acts[-1].card]
        size = (
            clause.subject.number if clause.subject and clause.subject.head in ("damage", "number", "signed") else None
        )
        dealt = bool(
            size and clause.subject and any(needs.says(face, needs.gist(clause.subject.head, size)) for face in cards)
        )
        fights = story.acts[-2].verb is Verb.MOVE and any(needs.triggers(face) for face in cards) and not dealt
        acts[-1].timing = t.picks.one((Timing.RESPONSE, Timing.DURING)[: 1 + fights])
        return None
    if acts or len(story.claims) != 1:
        raise Unclear("it is unclear what comes before that")
    first = story.claims.pop()
    t.take(clause, Mood.DOES)
    if len(story.claims) != 1:
        raise Unclear("it is unclear what comes before that")
    first.before, story.claims[:] = story.claims[0], [first]
    return None


def _answers_the_first(story: Story, act: Act) -> bool:
    """It can be a response to the story's one other deed, none of which is done as a cost."""
    first = story.acts[0]
    activates = first.uses or first.verb in (Verb.EMPOWER, Verb.EQUIP)
    other_players = story.acts == [first, act] and activates and first.player != act.player
    card = first.card
    known = card and (card.face or "plain" in card.states)
    return other_players and bool(known) and act.timing in (None, Timing.RESPONSE) and not first.says("additional cost")


def likeliest(faces: Sequence[Face], parser: Parser, asking: bool = True) -> Tell | None:
    """The first reading that makes sense, which tells the story afresh for each way of picking.

    Raises `Unclear` if there is none because some word isn't understood, rather than because of which cards these are.
    """
    words = parser.words
    if len(words) > _MOST_WORDS:
        raise Unclear("it is too long")
    points = words[-2:] == ["here", "?"] or any(a == "this" and b not in _TIMES for a, b in pairwise(words))
    if points and not {",", ".", "if", "when", "after"} & set(words):
        raise Unclear("it points at a board that it doesn't describe")
    if {"copy", "clone"} & set(words) and not any(
        needs.says(face, "copy|Reflection") or face.name == "Reflection" for face in faces
    ):
        raise Unclear("it is unclear what that is a copy of")

    if "use" in words and "it" in words and (words[-2:] == ["too", "?"] or words[-3:] == ["as", "well", "?"]):
        raise Unclear('"it" may be the card that is used')
    if words[:1] == ["since"]:
        raise Unclear("it starts from a claim about the rules")
    if "now" in words and not {",", ".", "if", "when", "after"} & set(words):
        raise Unclear("it doesn't say how things stand now")
    questions = {at for at in range(len(words)) if "?" in parser.links(at)[0]}
    failed: set[tuple[Clause, ...]] = set()
    doubt, progress, misfit = None, -1, False
    for clauses in islice(parser.parses(lambda begun: tuple(begun) in failed), _MOST_PARSES):
        furthest = [0]
        try:
            parts = _parts(clauses, asking, questions if asking else set())
            tell = _teller(parts, words, faces, furthest.append)
            if picks.first(tell):
                return tell
            misfit = True
        except Unclear as unclear:
            if len(set(furthest)) > progress:
                doubt, progress = unclear, len(set(furthest))
                doubt.words = tuple(
                    words[clauses[furthest[-1]].start : clauses[furthest[-1]].end] if len(furthest) > 1 else ()
                )
        if len(furthest) > 1:
            failed.add(tuple(clauses[: max(furthest) + 1]))
    if misfit:
        return None
    if not doubt:
        doubt = Unclear("some of it is not understood")
        doubt.words = parser.unread()
    raise doubt


def story_part(words: Sequence[str]) -> list[str]:
    """What comes before the question proper."""
    if words[:3] in (["what", "happens", "if"], ["what", "happens", "when"]):
        return list(words[3:])
    opening = (
        at
        for at, word in enumerate(words)
        if word in _ASKING and (not at or words[at - 1] in ",.?:" or words[at - 1] in ("and", "so", "now"))
    )
    return list(words[: next(opening, 0)])
