title: Stays exhausted through Awaken but can still jump on weaker enemies
phase: start
players:
  Ana:
    base: [{card: Maduli the Gatekeeper, exhausted: true}]
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 3, id: other}]}
steps:
  - settle
  - check:
      Maduli the Gatekeeper: {exhausted: true}
  - Ana activates Maduli the Gatekeeper to left
expect:
  Maduli the Gatekeeper: {at: left}
  left: {controller: Ana}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Stays put once the enemies match its Might
players:
  Ana:
    base: [Maduli the Gatekeeper]
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 2, id: other}]}
steps:
  - Ana activates Maduli the Gatekeeper to left
  - Bo responds with Discipline targeting guard
expect:
  Maduli the Gatekeeper: {at: base}
  guard: {at: left}
---
title: The battlefield may be listed as a target
players:
  Ana:
    base: [Maduli the Gatekeeper]
  Bo:
    at: {left: [{might: 1, id: guard}], right: [{might: 1, id: other}]}
steps:
  - Ana activates Maduli targeting left
expect:
  guard: {at: trash}
  other: {at: right}
