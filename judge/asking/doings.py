"""What a card's text has to say for it to be able to do each thing."""

MEANS = {
    "dies": r"\bkill|\bdeal |\bsplit |-\d+ Might|give [^.]*Temporary",
    "damaged": r"\bdeal |\bsplit ",
    "bounced": r"\breturn ",
    "recalled": r"\brecall",
    "goes": r"\bmove |recall|return |kill",
    "moved": r"\bmove |swap",
    "banished": r"\bbanish",
    "stunned": r"\bstun ",
    "buffed": r"\bbuff ",
    "readied": r"(?<!becomes )\bready",
    "exhausted": r"\bexhaust (?!this)",
    "pumped": r"\+\d+ Might|extra Might|\bbuff |Assault|Shield",
    "shrunk": r"-\d+ Might",
    "countered": r"\bcounter ",
    "stolen": r"control of",
    "attached": r"\battach|Weaponmaster",
    "empowered": r"\bempower ",
    "chosen": r"\btarget ",
    "affected": r"\w",
    "healed": r"\bheal",
}
"""By the name of the claim that it is done to a unit or a spell."""
DOINGS = MEANS | {
    "makes": r"\btoken",
    "discarded": "discard",
    "recycled": "recycle",
    "draws": r"\bdraw",
    "channels": "channel",
    "gains xp": r"gain \w+ XP|Hunt",
}
PLAYS_A_CARD = r"\bplay (?!\d)"
"""Tokens are played by number."""
REPLAYS_ITS_TARGET = r"banish target[^.]*\bplay "
GIVES_A_COMBAT_KEYWORD = "give [^.]*(Assault|Shield)"
HAS_A_UNIT_DEAL = r"have [^,]* (deal|split)"
GIVES_POINTS = r"gain \d point"
OPPOSES = r"enemy|opponent(?!'s turn)"
"""It bears on the other side."""
GISTS = {
    "move": MEANS["moved"],
    "die": MEANS["dies"],
    "kill": MEANS["dies"],
    "stun": MEANS["stunned"],
    "recall": MEANS["recalled"],
    "bounce": MEANS["bounced"],
    "buff": MEANS["pumped"],
    "bonus": MEANS["pumped"],
    "pump": MEANS["pumped"],
    "minus": MEANS["shrunk"],
    "ready": MEANS["readied"],
    "damage": MEANS["damaged"],
    "draw": DOINGS["draws"],
    "recycle": DOINGS["recycled"],
    "discard": DOINGS["discarded"],
    "discount": "less",
}
"""By the noun for it, as in "Tideturner's swap"."""
