"""Limits on one request. They are tighter than the command line's, since a server is shared."""

SCENARIO_BYTES = 20_000
REQUEST_BYTES = 64_000
"""For the address, and for the body."""
RUNS = 1_000
BRANCHES = 10_000
SECONDS = 15.0
WORKERS = 6
"""Processes for requests that run the engine. Look-ups have as many again, so that they never wait for a run."""
