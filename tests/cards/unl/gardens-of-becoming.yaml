title: A unit here can exhaust for XP and one elsewhere cannot
battlefields: {left: Gardens of Becoming}
players:
  Ana:
    at: {left: [{might: 2, id: ally}], right: [{might: 2, id: far}]}
  Bo: {}
steps:
  - illegal: Ana activates far
  - Ana activates ally
expect:
  ally: {exhausted: true}
  Ana: {xp: 1}
---
title: The granted ability comes after a printed one
battlefields: {left: Gardens of Becoming}
players:
  Ana:
    at: {left: [Arena Kingpin]}
  Bo: {}
steps:
  - Ana activates Arena Kingpin ability 2
expect:
  Ana: {xp: 1}
