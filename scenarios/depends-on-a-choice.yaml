# The engine never picks for a player. Leave a decision out, and it reports every way things can end.
title: Shakedown leaves the choice to the unit's controller
question: Ana plays Shakedown on Bo's Playful Phantom. Does it die?
answer: That is up to Bo. Either it takes 6 damage and dies, or Ana draws 2. Never both.

players:
  Ana: {}
  Bo:
    base: [Playful Phantom]

steps:
  - Ana plays Shakedown targeting Playful Phantom

# `expect` holds in every outcome,
expect:
  Shakedown: {at: trash}
# each entry of `sometimes` in at least one,
sometimes:
  - {Playful Phantom: {at: trash}, Ana: {drew: 0}}
  - {Playful Phantom: {at: base, damage: 0}, Ana: {drew: 2}}
# and each entry of `never` in none.
never:
  - {Playful Phantom: {at: trash}, Ana: {drew: 2}}
