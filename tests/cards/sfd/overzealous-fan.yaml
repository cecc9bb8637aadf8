title: Dies to send an attacker home
turn: Bo
players:
  Ana:
    at: {left: [Overzealous Fan]}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Bo moves raider to left
  - check: {Overzealous Fan: {at: trash}}
choices:
  - Ana accepts Overzealous Fan
expect:
  raider: {at: base}
  Bo: {points: 0}
---
title: Declining leaves the combat alone
turn: Bo
players:
  Ana:
    at: {left: [Overzealous Fan]}
  Bo:
    base: [{might: 1, id: raider}]
steps:
  - Bo moves raider to left
choices:
  - Ana declines Overzealous Fan
expect:
  Overzealous Fan: {at: left}
  raider: {at: trash}
---
title: A death replaced by the Hourglass still pays
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {at: {left: [Overzealous Fan]}, base: [Zhonya's Hourglass]}
steps:
  - Ana moves raider to left
choices:
  - Bo accepts Overzealous Fan
expect:
  raider: {at: base}
  Overzealous Fan: {at: base}
  Zhonya's Hourglass: {at: trash}
