title: Shield needs exactly one companion
players:
  Ana:
    at: {left: [Disciple of Shen]}
  Bo: {}
steps:
  - check:
      Disciple of Shen: {has: [Hidden], lacks: [Shield]}
  - Ana plays Shipyard Skulker to left
  - check:
      Disciple of Shen: {has: [Shield 3]}
  - Ana plays Vanguard Sergeant to left
expect:
  Disciple of Shen: {lacks: [Shield]}
---
title: A companion in base does not count
players:
  Ana:
    base: [Disciple of Shen, {might: 2, id: ally}]
  Bo: {}
expect:
  Disciple of Shen: {lacks: [Shield]}
