title: Holding it with seven units wins
phase: start
battlefields: {left: The Grand Plaza}
players:
  Ana: {at: {left: [{card: Recruit, count: 7}]}}
  Bo: {}
expect:
  game: {winner: Ana}
---
title: Six there and one in the base don't
phase: start
battlefields: {left: The Grand Plaza}
players:
  Ana:
    base: [{might: 2, id: reserve}]
    at: {left: [{card: Recruit, count: 6}]}
  Bo: {}
expect:
  game: {winner: none}
  Ana: {points: 1}
---
title: Losing a unit in response doesn't stop the win
turn: Bo
battlefields: {left: The Grand Plaza}
players:
  Ana: {at: {left: [{card: Recruit, count: 7}]}}
  Bo: {}
steps:
  - Bo ends the turn
  - Bo responds with Gust targeting Recruit
expect:
  game: {winner: Ana}
