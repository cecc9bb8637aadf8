# A starter scenario. Save it (`judge new > dispute.yaml`), edit it, then `judge run dispute.yaml`.
# Only `players` is required. Case and punctuation in names don't matter.
title: Flash in response to Hidden Blade
question: The Poro is no longer at a battlefield. Does it die, and does Bo draw?

# battlefields: {left: Void Gate}     # left and right have no text unless you name them
# turn: Bo                            # the first player's turn when unsaid

players:
  Ana:
    base: [{might: 4, id: brute}]     # a stand-in: "some 4-Might unit"
    # runes: {Order: 3}               # when unsaid, any cost can be paid
    # points: 7
  Bo:
    at:
      left: [Stalwart Poro]           # or {card: Stalwart Poro, damage: 1, buffed: true}
    # hidden: {left: Zhonya's Hourglass}

# What was played, in order. Leave out the passes. Cards played here are taken to be in hand.
steps:
  - Ana plays Hidden Blade targeting Stalwart Poro
  - Bo responds with Flash targeting Stalwart Poro
  # - Ana moves brute to left
  # - illegal: Bo plays Gust targeting brute

# Decisions that the steps don't state. Any that you leave out are explored, each way.
# choices:
#   - Bo declines Reaver's Row
#   - Ana assigns damage to Stalwart Poro

# Optional: what you believe happens. `judge check dispute.yaml` holds the engine to it.
expect:
  Stalwart Poro: {at: base}
  Bo: {drew: 0}
