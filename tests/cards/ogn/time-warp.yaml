title: Ana gets one more turn before Bo's, and the spell is banished
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Time Warp
  - Ana ends the turn
  - check:
      game: {turn: Ana}
      Ana: {drew: 1}
  - Ana ends the turn
expect:
  Time Warp: {at: banishment}
  game: {turn: Bo}
