"""Ways of asking."""

import re

from judge.asking.grammar.rewording.table import Table

_IS_IT_SO = r"(?:(?:do|does|is) (i|he|she|it|they)|(?:is that )?(?:right|true|correct)) \?$"
_AS_A_PLAYER = (
    r"(?:still |also |even )?(?:draw|score|channel|discard|recycle|gain|win|lose|conquer|hold|pay|owe|have|play|cast"
    r"|get (?!his|her|(?:the )?[+-]))"
)
_BARE = r"(?:(?!(?:an?|my|their|the|unit|if|when)\b)[^ ,.?#]+ )"
"""A word that gives a pronoun nothing to stand for."""

_MINE = r"((?:my|a|the) (?:#\d+|unit|guy|token))"
_KEEP = r"(?:keep|save) ((?:the |my )?(?:faceup )?#\d+(?: 's)?)(?: for (?:later|something \w+))?"


def _asked_back(found: re.Match[str]) -> str:
    """Only if what is asked has the subject of what was said."""
    said, pronoun = found[1], found[2]
    same = not pronoun or said.startswith(f"{pronoun} ") or pronoun == "they" and re.match(r"my \S+ ?-?s ", said)
    return f", {said} , right ?" if same else found[0]


REWORDINGS: Table = (
    (r"^(?:so )?what if ([^?]+) \? (?=[^?]+\?$)", r"\1 , "),
    (r"\b(can \S+) be the one (?:who|that) (\w+)s\b", r"\1 \2"),
    (r"\b(?:am|are) (i|they) the ones? who (\w+?)s?\b", r"do \1 \2"),
    (r"\bdoes that (?:still )?make ((?:(?:my|their) )?#\d+) (free|cheaper) \?", r"is \1 \2 ?"),
    (
        r"\b(take|takes|deal|deals|do|does|hit \S+ for|hit for) (?:\d )?(?:more|extra)(?: damage)? \?",
        r"\1 extra damage ?",
    ),
    (r"\bdoes (#\d+) (?:still )?make ((?:(?:my|their) )?#\d+(?: on \S+)?) (free|cheaper) \?", r"\1 out , is \2 \3 ?"),
    (r"^(does .* (?:keep|stay|lose) .*) after (?:a )?(#\d+) \?", r"\1 if it gets \2 -ed ?"),
    (
        r"\bcan (?:i have 2 cards|2 cards be) (?:hidden|facedown) (?=there|at (?:the same|one|#))",
        r"can i hide a second card ",
    ),
    (r"\b(?:is (?:that|it) )?(still )?(#\d+) able \?", r"can \2 \1hit it ?"),
    (r"\bdoes ganking let (#\d+|(?:an?|my) (?:\S+ )?unit) move\b", r"can \1 with ganking move"),
    (r"\bdoes ((?:an? |my )?(?:hidden )?#\d+) (?:really )?cost nothing \?", r"is \1 free ?"),
    (r"\bis it (\d+) (?:and \1|(?:on |to )?each(?: of them)?) \?", r"is that \1 each ?"),
    (r"\b(i|they)( want to [^,.?]+), can \1 \?$", r"\1\2, is that legal ?"),
    (
        r"(?:\b(?:do|does|would|will) |(?<=[,.] ))(i|they|(?:my |the )?opponent) (still )?(?:even )?"
        r"(?:get|have) (?:a chance|(?:a|any) window) to\b(?! win)(?=[^,.]*\?)",
        r"can \1 \2",
    ),
    (r"\b(?:is there|do i get) a window for (?:my|a) reaction\b", "can i respond"),
    # "He says that I draw. Do I?" asks whether I draw.
    (
        rf"(?:^|(?<=[,.] )|and )(?:he|she|they|(?:my )?(?:opponent|friend)) "
        rf"(?:says?|said|claims?) ([^,.?]+) [,.] {_IS_IT_SO}",
        _asked_back,
    ),
    (
        r"\b(?:(i|they) )?(?:tried|wanted) to ([^,.?]+) [,.] (?:can (?:i|they)(?: do that)?|allowed) \?$",
        lambda found: f"can {found[1] or 'i'} {found[2]} ?",
    ),
    (r"\bis that a (?:legal play|thing) \?", "is that legal ?"),
    # A pronoun that looks ahead to an "if" is read after it.
    (
        rf"^((?:can|do|does|is|will) {_BARE}*?(?:s?he(?! {_AS_A_PLAYER})|it|that|him|her|his|its) [^,.?]*?)"
        r"(?:(?:even )?if|when|\?) "
        r"((?:i|they|my|their|opponent|at|#\d+) [^,.?]*?)(?: \?)?$",
        r"\2 , \1?",
    ),
    (r"\bis (he|she|it|#\d+) (still )?small enough to (#\d+)", r"can i \2\3 \1"),
    (r"^((?!i |they )[^?]+ (?:response|showdown|combat|turn)\b[^?,]*) , can (?:i|they) \?$", r"\1 , is that legal ?"),
    (
        r"\b(repeat.*\b(?:stops?|counters?|gets?)) (?:both(?: halves| copies)?|the repeat too|the whole thing)(?= \?)",
        r"\1 it",
    ),
    (r"\b(?:stops?|counters?|gets?) both (?:halves|copies) of (?=a repeated)", r"stop "),
    (r"\bis (#\d+) (still )?(#\d+) able \?", r"can \3 \2hit \1 ?"),
    (r"(#\d+) do (?:anything|something) (?:about|against) (?=#\d+ \?)", r"\1 work against "),
    (r"\b(?:count as|be) (?:my|the) 8th(?: point)? \?", r"win it ?"),
    (r"\bcan (i|they) (?:just )?(?:skip|ignore) (?:the tank|#\d+) and (?=kill)", r"can \1 "),
    (
        r"^does (\w+ing [^,.?]+) give (?:them|my opponent) a (?:chance|window) to (?:react|respond) \?",
        r"\1 , can they respond ?",
    ),
    (
        r"^does tank (?:force|make|mean) (?:my |their |enemy )?(spells|#\d+) "
        r"(?:have )?to (?:go at|hit|target) (?:that unit|it|him|the tank)",
        r"does \1 have to target the tank",
    ),
    (
        r"^does tank (?:force|make) (?:them|me) (?:to )?(?:aim|point) (spells|#\d+) "
        r"at (?:that unit|it|him|the tank)",
        r"does \1 have to target the tank",
    ),
    (
        r"\bcan (#\d+) (?:get|pull|take) (my \S+|it|him|her) out of the (?:fight|combat)\b",
        r"can i \1 \2 out of the fight",
    ),
    (r"\bdoes that make me the (attacker|defender)\b", r"am i the \1"),
    (r"(\w) (?:twice )?for (?:each|both)(?: one)? \?", r"\1 twice ?"),
    (r", ([^,.?]*\d[^,.?]*?) (?:a|per) (move|conquer|hold) \?", r", it \2s , \1 ?"),
    (r"\bcan i (?:just )?cycle it \?", "can i play it for the draw ?"),
    (rf"\bcan i (?:just )?let {_MINE} die (?:and|to) {_KEEP}", r"\1 dies , can i decline \2"),
    (rf"\bcan i (?:just )?{_KEEP} and let {_MINE} die\b", r"\2 dies , can i decline \1"),
    (r"(\bdecline #\d+(?: 's)? (?:when|if) [^,.?]+) and (?:keep|save) it for [^,.?]*", r"\1 "),
    (r"^is (\w+ing[^,.?]*) something (?:they|my opponent) can respond to \?", r"\1 , can they respond ?"),
    (r"\bcount as one of (?:my|the) 2 (?:cards )?(?=for #)", "count as a card "),
    (r"\bis that (?=(?:winning|conquering|moving|choosing|targeting)\b)", "does that count as "),
    (r"\b(?:did|do) i win (?:the|that) (?:combat|fight) for the (draw|point|xp) \?", r"do i get the \1 ?"),
    (r"\bcount as dying alone\b", "die alone"),
    (r"\bis (#\d+) fast enough to (?:play|cast)\b", r"can i play \1"),
    (
        r"^does (disarm|assault|shield) (?:work|do anything|apply|trigger) "
        r"(?:on defense|when i am (?:defending|getting attacked)) \?",
        r"my unit with \1 defends , does \1 work ?",
    ),
    (r"(no units.*)do they (still )?have to (?:kill|sac) (?:one|a unit) \?", r"\1does their unit \2 die ?"),
    (r", (#\d+) for (\d+) energy \?", r", does \1 cost \2 ?"),
    (r"\bis that deflect twice \?", "do i pay deflect twice ?"),
    (r"\bis that (draw \d) \?", r"do i \1 ?"),
    (r"\bis (#\d+) (\d+) (?:and \2|each) \?", r"i play \1 , is that \2 each ?"),
)
