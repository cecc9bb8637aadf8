title: Each player gets a point on their first turn only
phase: start
turn_number: 1
battlefields: {left: The Arena's Greatest}
players:
  Ana: {}
  Bo: {}
steps:
  - settle
  - check:
      Ana: {points: 1}
      Bo: {points: 0}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {points: 1}
  Bo: {points: 1}
  game: {turn: Ana}
