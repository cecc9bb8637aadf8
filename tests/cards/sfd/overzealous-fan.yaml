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
