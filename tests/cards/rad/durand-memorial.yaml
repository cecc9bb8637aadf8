title: A defender is a Tank until the combat ends
battlefields: {left: Durand Memorial}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 1, id: squire}]}
steps:
  - Ana moves raider to left
  - resolve
  - check:
      guard: {has: [Tank]}
      squire: {lacks: [Tank]}
choices:
  - Bo targets guard with Durand Memorial
expect:
  squire: {at: left}
  guard: {at: left, lacks: [Tank]}
