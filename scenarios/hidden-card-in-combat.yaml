# A facedown card, and a dispute that starts in the middle of a combat.
title: A hidden card is free and fast, but stays at its battlefield
question: Ana attacks and plays Cleave. May Bo respond with his facedown Fight or Flight, and on which units?
answer: Yes, at no cost, because a card hidden on an earlier turn has Reaction. It can target only a unit at that battlefield.

# Opposing units share a battlefield, so say who attacks. Play starts in that showdown.
attacker: Ana
players:
  Ana:
    at:
      left: [Blazing Scorcher]
      right: [Pouty Poro]
  Bo:
    at: {left: [Stalwart Poro]}
    hidden: {left: Fight or Flight}     # hidden on an earlier turn

steps:
  - Ana plays Cleave targeting Blazing Scorcher
  - illegal: Bo responds with Fight or Flight from hidden targeting Pouty Poro
    rule: 811.1.d
  - Bo responds with Fight or Flight from hidden targeting Blazing Scorcher

expect:
  Blazing Scorcher: {at: base, has: [Assault 3], might: 5}   # Cleave resolved, but the unit no longer attacks
  Stalwart Poro: {at: left}
  left: {controller: Bo}
  Bo: {paid: {energy: 0, power: 0}}
