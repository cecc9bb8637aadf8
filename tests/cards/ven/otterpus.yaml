title: Second-turn scoring gives cards to both players, and the third turn gives points
turn_number: 2
players:
  Ana:
    base: [Otterpus]
  Bo:
    at: {right: [{might: 2, id: holder}]}
steps:
  - Ana moves Otterpus to left
  - settle
  - check:
      Ana: {points: 0, drew: 1}
  - Ana ends the turn
  - settle
  - check:
      Bo: {points: 0, drew: 2}
  - Bo ends the turn
expect:
  Ana: {points: 1, drew: 2}
