title: Eight points no longer win, and nine do
phase: start
battlefields: {left: Aspirant's Climb}
players:
  Ana: {points: 7, at: {right: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - settle
  - check:
      Ana: {points: 8}
      game: {winner: none}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {points: 9}
  game: {winner: Ana}
