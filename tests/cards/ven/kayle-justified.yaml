title: She stacks three times and gains keywords at the third
players:
  Ana:
    base: [Kayle Justified]
  Bo: {}
steps:
  - Ana empowers Kayle Justified
  - Ana empowers Kayle Justified
  - settle
  - check:
      Kayle Justified: {might: 7, lacks: [Deflect, Ganking]}
  - Ana empowers Kayle Justified
  - settle
  - check:
      Kayle Justified: {might: 9, has: [Deflect 3, Ganking]}
  - Ana empowers Kayle Justified
expect:
  Kayle Justified: {might: 9}
  Ana: {paid: {energy: 12, power: 0}}
---
title: Another effect can add a status
players:
  Ana: {base: [{card: Kayle Justified, empowered: 1}]}
  Bo: {}
steps:
  - Ana plays Sanction with mode 1 targeting Kayle Justified
  - resolve chain
  - check: {Kayle Justified: {might: 7}}
  - Ana ends the turn
expect:
  Kayle Justified: {might: 5}
