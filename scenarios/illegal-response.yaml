# "Can I do that?" Write the step and run it: a refusal names the rule and what would have been legal.
# Mark the step `illegal` to assert the refusal and carry on from where the game stood.
title: An Action is too slow to answer a spell
question: Ana aims Void Seeker at Bo's unit. May he get it away with Ride the Wind? With Flash?
answer: Only with Flash. While a chain exists a card needs Reaction, and Ride the Wind has just Action. Ana still draws.

players:
  Ana: {}
  Bo:
    at: {left: [Vanguard Sergeant]}

steps:
  - Ana plays Void Seeker targeting Vanguard Sergeant
  - illegal: Bo responds with Ride the Wind targeting Vanguard Sergeant to base
    rule: [309.1.a, 338.1.a, 358.4]     # optional; with a list, the refusal must cite one of them
  - Bo responds with Flash targeting Vanguard Sergeant

expect:
  Vanguard Sergeant: {at: base, damage: 0}
  Ride the Wind: {at: hand}             # a refused step costs nothing
  Ana: {drew: 1}                        # the draw doesn't depend on the target
