# A chain, three items deep. Start here: this file shows the usual parts of a scenario.
#   judge run scenarios/chain-of-responses.yaml      the ruling, with a rule for each line
#   judge check scenarios/chain-of-responses.yaml    whether `expect` holds

# These three are plain text for the report. The engine doesn't read them.
title: Defy counters the Discipline that would have saved the unit
question: Bo answers Hextech Ray with Discipline, and Ana answers that with Defy. Does the Skulker live, and does Bo draw?
answer: Neither. The newest item resolves first, so Discipline is gone before it can do anything, and 3 damage is lethal.

# Players go in turn order, and it is the first one's Main Phase unless you say otherwise.
# Write only what matters: each player holds the cards that their steps play, and can pay for them.
players:
  Ana: {}
  Bo:
    at: {left: [Shipyard Skulker]}   # a duel has two battlefields, `left` and `right`

# `plays` starts a chain and `responds` adds to it. Nobody writes out passes.
steps:
  - Ana plays Hextech Ray targeting Shipyard Skulker
  - Bo responds with Discipline targeting Skulker    # a fragment of a name is enough
  - Ana responds with Defy targeting Discipline
  - check:                                           # facts at this moment; the chain is listed oldest first
      game: {chain: [Hextech Ray, Discipline, Defy]}

# After the last step everyone passes until nothing is left to resolve. `expect` is optional.
expect:
  Shipyard Skulker: {at: trash}
  Bo: {drew: 0, paid: {energy: 2, power: 0}}         # a countered spell gets no refund
  cites: [426.1]                                     # the trace must cite this rule or one under it
