"""Words that add nothing to the story, and are left out."""

from judge.asking.grammar.rewording.table import Table

_SAYS = r"(?:only |just )?(?:says|does not say) (?:(?!\b(?:and|but|so|if|when|then)\b)[^,.?#])*"
REWORDINGS: Table = (
    (r"(?: ,)? (?:yes or no|y / n|or no|or nah) \?", " ?"),
    (r"(?<!\S)(is|'s) (?:himself|herself|itself) ", r"\1 "),
    (r"(?<=with an empty hand) to (?:discard|pitch)\b", ""),
    (r"\b(?:after|once|when) (?=(?:in a showdown|mid combat)\b)", ""),
    # What somebody says of the answer is no part of the story.
    (r"\? (?:but )?(?:my )?(?:opponent|friend|they|he|she) (?:says?|said|thinks?|insists?|claims?) [^#?]*$", "?"),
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
    (r"(?<=\S) (?:to help(?: defend| out)?|as (?:a blocker|another unit))(?= [,.?])", r""),
    (r"(\bdecline \S+) and (?:keep|save) (?:it|the #\d+|#\d+) for [^,.?]*", r"\1 "),
    # That a thing is not of some kind tells nothing that its card does not.
    (r" (?:even )?though (?:it|he|she|that) (?:'s|is|was) not (?:an? )?(?:spell|unit|gear|card|damage)(?= [,.?])", ""),
    (r"(#\d+.*) (?:(?:along )?with everything else|with the rest)\b", r"\1"),
    (r"\b(?:the|a) (\w+) keyword\b", r"\1"),
    (r"(#\d+ (?:\S+ ){1,2}(?:over|in)) to (?:block|defend)(?= [,.?])", r"\1"),
    # Nor does a sum of what was paid, or that a token has no cost.
    (r"(repeat.*?) (?:(?<=\? )|, )?(?:so )?(?:that|it) 's \d+ (?:power )?total\b", r"\1"),
    (r"(flow.* for \d+) and (?:a|one|\d) power\b", r"\1"),
    (r"(#\d+[^?]* \?) it (?:does not have a|has no) cost(?: printed)?$", r"\1"),
    (r"(#\d+ from hand.*) (?:since|because|even though|though) it has hidden(?= [,.?])", r"\1"),
    # A run pays what it has to, and no response turns on how much that is.
    (r"(\b(?:come back|replay)\b.*) if i pay(?: for it| the (?:power|cost))?(?= [,.?])", r"\1"),
    (r"\bcan i pay and (?=replay|bring)", "can i "),
    (r"(#\d+) for \d+ (, can (?:i|they) (?:still )?#\d+ it \?)", r"\1 \2"),
    (r"(#\d+ able \?) it 's (?:only )?\d+ and (?:a|one|\d) power$", r"\1"),
)
