title: One bigger only while it has company
players:
  Ana:
    base: [{might: 2, id: pal}]
    at: {left: [Trusty Ramhound, {might: 2, id: ally}, {might: 2, id: scout}]}
  Bo: {}
steps:
  - check: {Trusty Ramhound: {might: 3}}
  - Ana moves ally and scout to base
expect:
  Trusty Ramhound: {might: 2}
---
title: Losing its company can make old damage lethal
players:
  Ana: {base: [{card: Trusty Ramhound, damage: 2}, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana moves ally to left
expect:
  Trusty Ramhound: {at: trash}
