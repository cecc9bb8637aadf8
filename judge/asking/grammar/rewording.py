"""Turns of phrase that are put more plainly before they are parsed. `#n` stands for a card's name."""

import re
from collections.abc import Callable

_PHRASAL = "shuts?|turns?|finish|finishes|sets?|scoops?|pumps?|takes?|took|wipes?|blows?|brings?"
_SAYS = r"(?:only |just )?(?:says|does not say) (?:(?!\b(?:and|but|so|if|when|then)\b)[^,.?#])*"
_IS_IT_SO = r"(?:(?:do|does|is) (i|he|she|it|they)|(?:is that )?(?:right|true|correct)) \?$"
_AS_A_PLAYER = (
    r"(?:still |also |even )?(?:draw|score|channel|discard|recycle|gain|win|lose|conquer|hold|pay|owe|have|play|cast"
    r"|get (?!his|her|(?:the )?[+-]))"
)
_BARE = r"(?:(?!(?:an?|my|their|the|unit|if|when)\b)[^ ,.?#]+ )"
"""A word that gives a pronoun nothing to stand for."""


def _asked_back(found: re.Match[str]) -> str:
    """Only if what is asked has the subject of what was said."""
    said, pronoun = found[1], found[2]
    same = not pronoun or said.startswith(f"{pronoun} ") or pronoun == "they" and re.match(r"my \S+ ?-?s ", said)
    return f", {said} , right ?" if same else found[0]


_REWORDINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?: ,)? (?:yes or no|y / n|or no|or nah) \?", " ?"),
    (r"^(?:so )?what if ([^?]+) \? (?=[^?]+\?$)", r"\1 , "),
    # A trigger goes by the words that it opens with.
    (
        r"\b(his|her|its|the|'s|my|their) (?:when (?:i|you)|on) (attack|defend|move|conquer|hold|play)(?: me)?"
        r"(?: (?:trigger|effect|ability|thing))?",
        r"\1 \2 trigger",
    ),
    (r"(?<!\S)(am|are|is|'s|was)((?: i)?) the ones? (\w+ing)\b", r"\1\2 \3"),
    (r"\b(can \S+) be the one (?:who|that) (\w+)s\b", r"\1 \2"),
    (r"\b(?:am|are) (i|they) the ones? who (\w+?)s?\b", r"do \1 \2"),
    (r"(?<!\S)(is|'s) (?:himself|herself|itself) ", r"\1 "),
    (r"\bis the only (?:one|thing|unit)(?: of mine| i have)?(?= there| at | on a )", "is my only unit"),
    (r"(?:^|(?<=[,.] ))(#\d+) repeated (?=on )", r"repeated \1 "),
    (r"\bmakes? (an? #\d+(?: token)?) with my legend\b", r"make \1"),
    (r"(?<=with an empty hand) to (?:discard|pitch)\b", ""),
    (r"\b(?:after|once|when) (?=(?:in a showdown|mid combat)\b)", ""),
    (r"\b(?:i )?(?:start|started|begin) (?:my|the) turn with\b", "at the start of my turn i have"),
    (r"\b(?:i )?(?:start|started|begin) (?:my|the) turn\b", "at the start of my turn i am"),
    (r"\b(dies|die) (?:together with|at the same time as|along with) ([^,.?]+)", r"and \2 die together"),
    (
        r"(?<!can )(#\d+) (?:(?:makes his|makes her|'s) third move|moves for the third time)\b",
        r"\1 moved twice , then \1 moves",
    ),
    (r"\bon (?:the|my) (#\d+) turn\b", r"on the extra turn if i play \1"),
    (r"\bboth (#\d+) (?:hits|shots|halves)\b", r"both hits of \1"),
    (r"\b((?:hit|target) [^,.?]+) with both (?:hits|halves|shots) of (#\d+)", r"\1 twice with \2"),
    (r"\b(they(?: all| both)? \d+) s\b", r"\1"),
    (r"(?<=\d) s\b", " hits"),
    (r"\b(?:spend|spent) a buff to (?:cast|play) (#\d+)(?: for free)?", r"played \1 by spending a buff"),
    (r"\bdoes that (?:still )?make ((?:(?:my|their) )?#\d+) (free|cheaper) \?", r"is \1 \2 ?"),
    (r"\b(?:only |just )?(\d+|one) cards? (?:left )?in (?:my |the )?(deck|trash)\b", r"\1 \2 cards"),
    (r"(is|'s) on their side(?: of the board)?\b", r"\1 theirs"),
    (r"with (#\d+) on their side(?: of the board)?\b", r"with their \1 out"),
    # What somebody says of the answer is no part of the story.
    (r"\? (?:but )?(?:my )?(?:opponent|friend|they|he|she) (?:says?|said|thinks?|insists?|claims?) [^#?]*$", "?"),
    (r"(\bturn\b.*) (?:on|for) mine\b", r"\1 on my turn"),
    (r"(\bturn\b.*) (?:on|for) theirs\b", r"\1 on their turn"),
    # Nor is a reminder of what a card says.
    (
        r" (?:even though|though|since|because|when) "
        r"(?:he|she|it|the card) (?:can not be (?:chosen|targeted)|says [^,.?#]*)"
        r"(?= [,.?])",
        "",
    ),
    (rf"(?:(?:even though|though|since|because|but|and) |(?<=[,.?] ))(?:it|the card|card) {_SAYS}", ""),
    (rf"(#\d+) {_SAYS}", r"\1 "),
    (r"(?:, |even though |though )(?:he|she|it) can not (?:move|go)(?: to base)?(?: but)?(?= does| [?])", ","),
    (r"(#\d+) can not be (?:chosen|targeted)(?: by (?:my |their |enemy )?spells)? , (?:so|but) ", r"\1 out , "),
    (r"\b(keeps?|kept) (it|him|her|(?:my|their|the) \S+) alive\b", r"saves \2"),
    (r"\b(?:put |aim |point )?both (?:hits|halves|shots) of (#\d+) (?:on|at|into)\b", r"play \1 twice on"),
    (r"\b(?:let me )?put both (?:\d )?(?:hits|halves|shots) (?:on|at|into)\b", "put both on"),
    (r"(?<=#)(\d+) both hits on\b", r"\1 twice on"),
    (
        r"\b(take|takes|deal|deals|do|does|hit \S+ for|hit for) (?:\d )?(?:more|extra)(?: damage)? \?",
        r"\1 extra damage ?",
    ),
    (
        r"\bpay (?:the )?equip(?: cost)?(?: again)? to (?:move|shift|put) (my |a |the )?(\S+) "
        r"(?:from one (?:unit|of my units) )?(?:over )?(?:to|onto) (?:another(?: unit)?|a different unit)",
        r"equip \1equipped \2 to another unit",
    ),
    # The battlefields are often left to be understood.
    (
        r"\b(conquer|conquers|conquered|take|took|hold|held) (?:just |only )?one"
        r"(?= [,.?]| and | then | with | (?:to|for) (?:go to |go |hit |get to |reach )?\d)",
        r"\1 one battlefield",
    ),
    (
        r"((?:one battlefield|\bheld|\bhold) .*\b(?:conquer|conquers|conquered|take|took) the other)(?: one)?"
        r"(?= [,.?]| (?:the )?same turn)",
        r"\1 battlefield",
    ),
    (
        r"one battlefield (?:and|, then|and then|then) (conquer|conquered|take|took) the other battlefield",
        r"a battlefield , then \1 the other battlefield",
    ),
    (
        r"\b(conquer|conquered|take(?= both b)|took(?= both b)) both(?: battlefields)?"
        r"(?: this turn| in one turn| in the same turn)?(?= [,.?])",
        r"\1 a battlefield , then \1 the other battlefield",
    ),
    (r"\bdoes (#\d+) (?:still )?make ((?:(?:my|their) )?#\d+(?: on \S+)?) (free|cheaper) \?", r"\1 out , is \2 \3 ?"),
    (r"^(does .* (?:keep|stay|lose) .*) after (?:a )?(#\d+) \?", r"\1 if it gets \2 -ed ?"),
    (r"\bthe (?:one|guy|unit) (?:that 's left|that stayed|that is left)\b|\bthe last guy\b", "the other"),
    (r"\bat least (?![+-]?\d|one\b)", r"still "),
    (
        r"\bcan (?:i have 2 cards|2 cards be) (?:hidden|facedown) (?=there|at (?:the same|one|#))",
        r"can i hide a second card ",
    ),
    (r"\b(?:puts?|plays?|places?) ((?:a )?card|it|something|(?:a |my )?#\d+) facedown\b", r"hide \1"),
    (r"\b(?:putting|playing) ((?:a )?card|it|something|(?:a |my )?#\d+) facedown\b", r"hiding \1"),
    (r"\b(?:is (?:that|it) )?(still )?(#\d+) able \?", r"can \2 \1hit it ?"),
    (r"\b(?:the )?only thing i (?:did|have done) (?:this turn )?(?:was|is) ([^,.?]+)", r"i \1 and nothing else"),
    (r"(?<=\S) (?:to help(?: defend| out)?|as (?:a blocker|another unit))(?= [,.?])", r""),
    (r"\bdoes ganking let (#\d+|(?:an?|my) (?:\S+ )?unit) move\b", r"can \1 with ganking move"),
    (r"(\bdecline \S+) and (?:keep|save) (?:it|the #\d+|#\d+) for [^,.?]*", r"\1 "),
    (r"\bdoes ((?:an? |my )?(?:hidden )?#\d+) (?:really )?cost nothing \?", r"is \1 free ?"),
    (r"\b(?:got |gets |is |was )?discounted (?:down )?to (\d+)\b", r"costs \1"),
    (r"(\bbuff\b.*\bgets?) (?:a second|another) one\b", r"\1 a second buff"),
    (r"\b(?:get to )?play (?:a unit|something) from the top 5\b", r"get a unit"),
    (r"\bis it (\d+) (?:and \1|(?:on |to )?each(?: of them)?) \?", r"is that \1 each ?"),
    (r"\b(they|i) (pump|pumped)(?= [,.?]| before| in response)", r"\1 \2 a unit"),
    (r"\b(showdown|combat|fight)\b([^?]*) in it(?= (?:right )?\?)", r"\1\2 in the \1"),
    (r"(\b(?:cast|play) #\d+) (?:on|with) an empty board\b", r"\1 with no units in play"),
    (
        r"(?:\bthe |^|(?<=, ))only (?:thing|unit) (?:on|at) (my|the) battlefield is ((?:an? |my )?#\d+(?: token)?)",
        r"\2 is my only unit at \1 battlefield",
    ),
    (r"\b(i|they)( want to [^,.?]+), can \1 \?$", r"\1\2, is that legal ?"),
    (r"\ball (i|they) have is\b", r"\1 only have"),
    (
        r"(?:(?:even )?(?:if|though) |and |but )?(?:i )?"
        r"(?:have|did) not scored? the other(?: one| battlefield)?(?= [,.?])",
        "with only one battlefield",
    ),
    (
        r"(?:\b(?:do|does|would|will) |(?<=[,.] ))(i|they|(?:my |the )?opponent) (still )?(?:even )?"
        r"(?:get|have) (?:a chance|(?:a|any) window) to\b(?! win)(?=[^,.]*\?)",
        r"can \1 \2",
    ),
    (r"\b(?:is there|do i get) a window for (?:my|a) reaction\b", "can i respond"),
    # That a thing is not of some kind tells nothing that its card does not.
    (r" (?:even )?though (?:it|he|she|that) (?:'s|is|was) not (?:an? )?(?:spell|unit|gear|card|damage)(?= [,.?])", ""),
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
    (
        r"\b(?:something|someone|a unit|a guy) already (stunned|buffed|exhausted|tapped)\b|"
        r"\ban already (stunned|buffed|exhausted|tapped) (?:unit|guy)\b",
        r"a \1\2 unit already",
    ),
    (r"(#\d+) (dies|died) without being (empowered|buffed)\b", r"\1 is not \3 and \2"),
    (r"\b(i am|they are) (?:at )?level (\d+)\b", r"\1 at \2 xp"),
    (r"\bis (he|she|it|#\d+) (still )?small enough to (#\d+)", r"can i \2\3 \1"),
    (r"\b(gets?) (?:his|her|its|their) damage in\b", "deal damage"),
    (
        r"\bif (?:it|that) 's all (i|they) have\b",
        lambda found: f"if it is {'my' if found[1] == 'i' else 'their'} only unit",
    ),
    (r"(?<=\d) others\b", " other units"),
    (r"(?:^|(?<=[,.] ))repeat on (#\d+)(?= [,.])", r"repeated \1"),
    (r"\b(i|they) (?:am |are )?no runes\b", r"\1 have no runes"),
    (r"\b(?:those|these) 2\b(?! (?:\w+s|#\d+|might)\b)", "both"),
    (
        r"((?:#\d+|\bhe|\bshe) (?:dies|died)|\b(?:wins?|won) an? (?:combat|fight)) (?:while )?defending(?= [,.?])",
        r"\1 on defense",
    ),
    (r"\bin the middle of (their|my) attack\b", lambda found: f"while {'i' if found[1] == 'my' else 'they'} attack"),
    (r"\bwith ((?:my |their )?#\d+) ready(?= [,.?])", r"with \1 out"),
    (r"\b(?:the )?\+\d from (?:his |her |its )?(shield|assault)\b|\bthe (shield|assault) bonus\b", r"the \1\2"),
    (r"(#\d+.*) (?:(?:along )?with everything else|with the rest)\b", r"\1"),
    (r"\b(?:the|a) (\w+) keyword\b", r"\1"),
    (r"^((?!i |they )[^?]+ (?:response|showdown|combat|turn)\b[^?,]*) , can (?:i|they) \?$", r"\1 , is that legal ?"),
    (
        r"\b(repeat.*\b(?:stops?|counters?|gets?)) (?:both(?: halves| copies)?|the repeat too|the whole thing)(?= \?)",
        r"\1 it",
    ),
    (r"\b(?:stops?|counters?|gets?) both (?:halves|copies) of (?=a repeated)", r"stop "),
    (
        r"\b(?:my|the) attack (?:stalls|stalled|(?:fails|failed)(?=.*(?:home|stuck|recalled)))"
        r"(?: with both sides alive)?(?= [,.]| and )",
        r"i attack and nobody dies",
    ),
    (r"\b(attacks?) and stalls\b", r"\1 and nobody dies"),
    (r"\b(it|#\d+)( still)? (?:explode|blow up)(?= \?)", r"\1\2 trigger"),
    (r"\bis (#\d+) (still )?(#\d+) able \?", r"can \3 \2hit \1 ?"),
    (r"(#\d+) do (?:anything|something) (?:about|against) (?=#\d+ \?)", r"\1 work against "),
    (r"^((?:i )?hid) it\b", r"\1 a card"),
    (
        r"\b([3-5]) (of my|of mine|of their|units|guys|recruits|big)(.*)\b(do|save|kill) all \1(?= [,.?]| die)",
        r"\1 \2\3\4 them all",
    ),
    (r"\bdo them all\b", r"do they all"),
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
        r"\b(carry|last|stay|stick around)(?: over)? (?:in)?to (?:the next turn|next turn|later turns)",
        r"stay next turn",
    ),
    (r"\b(carry|last)(?: over)? (?:in)?to (?:their|my opponent 's) turn", r"stay on their next turn"),
    (
        r"(?:(?:when|after|once) |(?:, )?(?:then |and )?(?:there 's |there is |(?:i )?(?:have|had|fight) )?)"
        r"an? (?:combat|fight) (?:(?:happens|happened|ends) )?"
        r"(?:somewhere else|elsewhere|at the other(?: battlefield| one)?)(?: ends)?(?= [,.?])",
        r", after a combat elsewhere",
    ),
    (r"(#\d+) comes (?:down|in) (?:pointing at|aimed at|targeting)\b", r"\1 on"),
    (r"(#\d+ (?:\S+ ){1,2}(?:over|in)) to (?:block|defend)(?= [,.?])", r"\1"),
    (r"(#\d+) would kill(?= but| ,)", r"\1 is lethal"),
    (
        r"\bcan (#\d+) (?:get|pull|take) (my \S+|it|him|her) out of the (?:fight|combat)\b",
        r"can i \1 \2 out of the fight",
    ),
    (r"\bdoes that make me the (attacker|defender)\b", r"am i the \1"),
    (
        r"\bin response to (?=(?:saves?|pick|dodge|keep|protect|kill|stop|counter|draw|stun|bounce) "
        r"(?:it|him|her|my|their|the|a|\d)\b)",
        r"as a reaction to ",
    ),
    # A particle that has strayed from its verb.
    (
        rf"\b({_PHRASAL}|gets?(?= (?:\S+ ){{1,2}}back)) "
        r"(it|him|her|them|\w+self|(?:(?:my|their|the|that) )?(?:#\d+|unit|guy|\d+)) (off|down|up|out|on \?|back)\b",
        r"\1 \3 \2",
    ),
    (r"(\w) (?:twice )?for (?:each|both)(?: one)? \?", r"\1 twice ?"),
)


def reworded(text: str) -> str:
    for pattern, plainer in _REWORDINGS:
        text = re.sub(pattern, plainer, text)
    return text
