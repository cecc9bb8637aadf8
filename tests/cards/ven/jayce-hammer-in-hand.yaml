title: Waking up gives exactly one of three keywords
phase: start
players:
  Ana:
    base: [{card: Jayce Hammer in Hand, exhausted: true}]
  Bo: {}
steps:
  - settle
sometimes:
  - Jayce Hammer in Hand: {has: [Assault 2], lacks: [Deflect, Ganking]}
  - Jayce Hammer in Hand: {has: [Deflect 2], lacks: [Assault, Ganking]}
  - Jayce Hammer in Hand: {has: [Ganking], lacks: [Assault, Deflect]}
never:
  - Jayce Hammer in Hand: {lacks: [Assault, Deflect, Ganking]}
---
title: The keyword lasts one turn
players:
  Ana:
    base: [{card: Jayce Hammer in Hand, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Wallop targeting Jayce Hammer in Hand
  - settle
  - check:
      Jayce Hammer in Hand: {has: [Ganking]}
  - Ana ends the turn
choices:
  - Ana picks mode 3 for Jayce Hammer in Hand
expect:
  Jayce Hammer in Hand: {lacks: [Ganking]}
---
title: The keyword is picked by its mode
players:
  Ana: {base: [{card: Jayce Hammer in Hand, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays On the Hunt
choices:
  - Ana picks mode 2 for Jayce Hammer in Hand
expect:
  Jayce Hammer in Hand: {has: [Deflect 2], lacks: [Ganking]}
