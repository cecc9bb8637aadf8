title: The cold bites on the opponent's turn too, and only here
battlefields: {left: Frozen Fortress}
players:
  Ana:
    at: {left: [{might: 1, id: small}, {might: 3, id: big}], right: [{might: 1, id: far}]}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  small: {at: trash}
  big: {damage: 1}
  far: {at: right, damage: 0}
---
title: It kills a lone small holder before the point is scored
phase: start
battlefields: {left: Frozen Fortress}
players:
  Ana:
    at: {left: [{might: 1, id: small}]}
  Bo: {}
steps:
  - settle
expect:
  small: {at: trash}
  Ana: {points: 0}
