"""Limits on a scenario, all far above what a real table needs."""

FILE_BYTES = 2_000_000
NESTING = 20
OBJECTS = 2_000
STEPS = 2_000
NUMBER = 10_000
SENTENCE_WORDS = 300
RUNS = 5_000
"""Distinct runs explored."""
BRANCHES = 40_000
"""Answers tried, counting those that merge again."""
RESOLUTIONS_A_STEP = 400
"""Chain items resolved within one step; more than this is an endless loop."""
