"""Limits on a scenario, all far above what a real table needs."""

FILE_BYTES = 1_000_000
NESTING = 20
VALUES = 30_000
"""Keys, values, lists and mappings in one scenario."""
OBJECTS = 2_000
STEPS = 2_000
NUMBER = 10_000
MOVES = 50
"""Earlier moves of one object this turn."""
VALUE_CHARACTERS = 10_000
NAME_CHARACTERS = 200
SENTENCE_WORDS = 300
RUNS = 5_000
"""Distinct runs explored."""
ODDS = 1_000_000
"""The odds, at the least, against a sample putting a scenario past `RUNS` or `BRANCHES` when it is within both."""
BRANCHES = 20_000
"""Answers tried, counting those that merge again."""
FORESEEN_WIDE = 20_000
"""Combinations of the decisions with very many options."""
FORESEEN, BRANCHES_FIRST = 5_000_000, 300
"""Combinations of all decisions, and the answers that are tried all the same, in case they merge."""
RESOLUTIONS_A_STEP = 400
"""Chain items resolved within one step; more than this is an endless loop."""
