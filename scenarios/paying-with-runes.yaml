# List a player's runes when the dispute is about what they can afford. Unlisted, they can pay anything.
title: Two runes pay for Hextech Ray and Deflect
question: Ana has two ready runes. Can she aim Void Seeker at a unit with Deflect? Hextech Ray?
answer: Void Seeker needs 3 Energy, so no. For the Ray, one rune gives both Energy and Power, and the other, of any domain, pays for Deflect.

players:
  Ana:
    runes: {Fury: 1, Calm: 1}          # `exhausted_runes` lists the spent ones
  Bo:
    at: {left: [Pouty Poro]}

steps:
  - illegal: Ana plays Void Seeker targeting Pouty Poro
  - Ana plays Hextech Ray targeting Pouty Poro

expect:
  Pouty Poro: {at: trash}
  Ana: {paid: {energy: 1, power: 2}, runes: 0}     # Power comes from recycling, so both runes leave the board
  cites: [809]
