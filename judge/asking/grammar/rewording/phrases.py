"""Turns of phrase for what is done, and for how things stand."""

from judge.asking.grammar.rewording.table import Table

_PHRASAL = "shuts?|turns?|finish|finishes|sets?|scoops?|pumps?|takes?|took|wipes?|blows?|brings?"
REWORDINGS: Table = (
    (r"\b(i|they|opponent) just (have|has) (?=an? |one |units )", r"\1 only \2 "),
    # Two will do for several, except of what a card may count.
    (
        r"\b(?:a few|a couple of|several|multiple|a bunch of) "
        r"(?!(?:xp|energy|mana|power|damage|might|runes|points|cards in|cards left)\b)",
        "2 ",
    ),
    # A trigger goes by the words that it opens with.
    (
        r"\b(his|her|its|the|'s|my|their) (?:when (?:i|you)|on) (attack|defend|move|conquer|hold|play)(?: me)?"
        r"(?: (?:trigger|effect|ability|thing))?",
        r"\1 \2 trigger",
    ),
    (r"(?<!\S)(am|are|is|'s|was)((?: i)?) the ones? (\w+ing)\b", r"\1\2 \3"),
    (r"\bis the only (?:one|thing|unit)(?: of mine| i have)?(?= there| at | on a )", "is my only unit"),
    (r"(?:^|(?<=[,.] ))(#\d+) repeated (?=on )", r"repeated \1 "),
    (r"\bmakes? (an? #\d+(?: token)?) with my legend\b", r"make \1"),
    (r"\b(?:i )?(?:start|started|begin) (?:my|the) turn with\b", "at the start of my turn i have"),
    (r"\b(?:i )?(?:start|started|begin) (?:my|the) turn\b", "at the start of my turn i am"),
    (r"\b(dies|die) (?:together with|at the same time as|along with) ([^,.?]+)", r"and \2 die together"),
    (
        r"(?<!can )(#\d+) (?:(?:makes his|makes her|'s) third move|moves for the third time)\b",
        r"\1 moved twice , then \1 moves",
    ),
    (r"^(do they .*)\bon the (#\d+) turn\b", r"\1on the extra turn if they play \2"),
    (r"\bon (?:the|my) (#\d+) turn\b", r"on the extra turn if i play \1"),
    (r"\bboth (#\d+) (?:hits|shots|halves)\b", r"both hits of \1"),
    (r"\b((?:hit|target) [^,.?]+) with both (?:hits|halves|shots) of (#\d+)", r"\1 twice with \2"),
    (r"\b(they(?: all| both)? \d+) s\b", r"\1"),
    (r"(?<=\d) s\b", " hits"),
    (r"\b(?:spend|spent) a buff to (?:cast|play) (#\d+)(?: for free)?", r"played \1 by spending a buff"),
    (r"\b(?:only |just )?(\d+|one) cards? (?:left )?in (?:my |the )?(deck|trash)\b", r"\1 \2 cards"),
    (r"(^|[,.] |\b(?:with|if|and) )(#\d+(?: is| 's)?(?: already)?) on (my|their) board\b", r"\1\3 \2 on the board"),
    (r"(is|'s) on their side(?: of the board)?\b", r"\1 theirs"),
    (r"with (#\d+) on their side(?: of the board)?\b", r"with their \1 out"),
    (r"(\bturn\b.*) (?:on|for) mine\b", r"\1 on my turn"),
    (r"(\bturn\b.*) (?:on|for) theirs\b", r"\1 on their turn"),
    (r"\b(keeps?|kept) (it|him|her|(?:my|their|the) \S+) alive\b", r"saves \2"),
    (r"\b(?:put |aim |point )?both (?:hits|halves|shots) of (#\d+) (?:on|at|into)\b", r"play \1 twice on"),
    (r"\b(?:let me )?put both (?:\d )?(?:hits|halves|shots) (?:on|at|into)\b", "put both on"),
    (r"(?<=#)(\d+) both hits on\b", r"\1 twice on"),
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
    (r"\bthe (?:one|guy|unit) (?:that 's left|that stayed|that is left)\b|\bthe last guy\b", "the other"),
    (r"\bat least (?![+-]?\d|one\b)", r"still "),
    (r"\b(?:puts?|plays?|places?) ((?:a )?card|it|something|(?:a |my )?#\d+) facedown\b", r"hide \1"),
    (r"\b(?:putting|playing) ((?:a )?card|it|something|(?:a |my )?#\d+) facedown\b", r"hiding \1"),
    (r"\b(?:the )?only thing i (?:did|have done) (?:this turn )?(?:was|is) ([^,.?]+)", r"i \1 and nothing else"),
    (r"\b(?:got |gets |is |was )?discounted (?:down )?to (\d+)\b", r"costs \1"),
    (r"(\bbuff\b.*\bgets?) (?:a second|another) one\b", r"\1 a second buff"),
    (r"\b(?:get to )?play (?:a unit|something) from the top 5\b", r"get a unit"),
    (r"\b(they|i) (pump|pumped)(?= [,.?]| before| in response)", r"\1 \2 a unit"),
    (r"\b(showdown|combat|fight)\b([^?]*) in it(?= (?:right )?\?)", r"\1\2 in the \1"),
    (r"(\b(?:cast|play) #\d+) (?:on|with) an empty board\b", r"\1 with no units in play"),
    (
        r"(?:\bthe |^|(?<=, ))only (?:thing|unit) (?:on|at) (my|the) battlefield is ((?:an? |my )?#\d+(?: token)?)",
        r"\2 is my only unit at \1 battlefield",
    ),
    (r"\ball (i|they) have is\b", r"\1 only have"),
    (
        r"(?:(?:even )?(?:if|though) |and |but )?(?:i )?"
        r"(?:have|did) not scored? the other(?: one| battlefield)?(?= [,.?])",
        "with only one battlefield",
    ),
    (
        r"\b(?:something|someone|a unit|a guy) already (stunned|buffed|exhausted|tapped)\b|"
        r"\ban already (stunned|buffed|exhausted|tapped) (?:unit|guy)\b",
        r"a \1\2 unit already",
    ),
    (r"(#\d+) (dies|died) without being (empowered|buffed)\b", r"\1 is not \3 and \2"),
    (r"\b(i am|they are) (?:at )?level (\d+)\b", r"\1 at \2 xp"),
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
    (
        r"\b(?:my|the) attack (?:stalls|stalled|(?:fails|failed)(?=.*(?:home|stuck|recalled)))"
        r"(?: with both sides alive)?(?= [,.]| and )",
        r"i attack and nobody dies",
    ),
    (r"\b(attacks?) and stalls\b", r"\1 and nobody dies"),
    (r"\b(it|#\d+)( still)? (?:explode|blow up)(?= \?)", r"\1\2 trigger"),
    (r"^((?:i )?hid) it\b", r"\1 a card"),
    (
        r"\b([3-5]) (of my|of mine|of their|units|guys|recruits|big)(.*)\b(do|save|kill) all \1(?= [,.?]| die)",
        r"\1 \2\3\4 them all",
    ),
    (r"\bdo them all\b", r"do they all"),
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
    (r"(#\d+) would kill(?= but| ,)", r"\1 is lethal"),
    (
        r"\bin response to (?=(?:saves?|pick|dodge|keep|protect|kill|stop|counter|draw|stun|bounce) "
        r"(?:it|him|her|my|their|the|a|\d)\b)",
        r"as a reaction to ",
    ),
    (
        r"^(.*?)(?:an?|the|their|my) (#\d+) (?:that )?(they|i) (?:only )?paid (\d+) for(?= [,.?])",
        r"\3 paid \4 for \2 , \1it",
    ),
    (r"\b(?:an?|the|their) (#\d+) (?:that )?they paid (?:the )?repeat on\b", r"their repeated \1"),
    (r"(?<=\d) (?:per hit|a hit|on (?:every|each) hit)\b", " each"),
    (r"\bpay the (?:chaos|calm|mind|body|order|purple|blue|orange)(?= [,.?]| for)", "pay a power"),
    (r"\b(hits?) me back\b", r"\1 back"),
    (r"(#\d+) both (?:halves|hits|shots) (?:into|on|at)\b", r"\1 twice on"),
    (r"\b(fight|combat|showdown) where ((?:i am|they are) (?:attacking|defending))\b", r"\1 \2"),
    (r"\b(?:dies|died) in the same (combat|fight)(?: damage)? as ([^,.?]+)", r"and \2 die in the same \1"),
    (r"(#\d+) x2\b", r"2 \1"),
    (r"\b(paid|pay|pays) the extra (?:body|fury|calm|mind|chaos|order)\b", r"\1 the extra"),
    (r"(?<!\S)(is|'s) the (first|second) card(?: himself| herself| itself)?(?= [,.?])", r"\1 my \2 card"),
    (r"\b(a|the|their) (guy|unit) i (stunned|damaged) earlier(?: this turn)?", r"their \3 \2"),
    (r"(#\d+ kills? #\d+) along with\b", r"\1 and"),
    (r"^(?:the )?score is (\d)(?= [,.])(?!.*\b(?:they|their|opponent)\b)", r"i am at \1"),
    (r"^only an? (#\d+(?: token)?) (?:on|at) (my battlefield|#\d+(?=.* i get the hold))", r"\1 is my only unit at \2"),
    (r"^(?:i )?got hit (?:by|with) (?:an? )?(#\d+)(?= [,.])", r"they \1 me"),
    (r"\b((?:sends?|sent) (?:\S+ ){1,3})at (?=(?:my|their) battlefield)", r"\1into "),
    # A particle that has strayed from its verb.
    (
        rf"\b({_PHRASAL}|gets?(?= (?:\S+ ){{1,2}}back)) "
        r"(it|him|her|them|\w+self|(?:(?:my|their|the|that) )?(?:#\d+|unit|guy|\d+)) (off|down|up|out|on \?|back)\b",
        r"\1 \3 \2",
    ),
)
