title: Using it draws, channels and strengthens a friend
players:
  Ana:
    runes: {Calm: 1}
    base: [Resplendent Rostrum, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana activates Resplendent Rostrum
expect:
  Ana: {drew: 1, runes: 2, ready_runes: 1}
  ally: {might: 5}
  guard: {might: 2}
  Resplendent Rostrum: {exhausted: true}
