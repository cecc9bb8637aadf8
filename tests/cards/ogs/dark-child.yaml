title: As many as two runes ready as Ana's turn ends
players:
  Ana: {legend: Dark Child, exhausted_runes: {Fury: 3}}
  Bo: {}
steps:
  - Ana ends the turn
sometimes:
  - {Ana: {ready_runes: 2}}
never:
  - {Ana: {ready_runes: 3}}
