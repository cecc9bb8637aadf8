title: One Energy off a spell on her, none off a spell on a friend
players:
  Ana:
    base: [Irelia Graceful, {might: 2, id: ally}]
    runes: {Calm: 1}
    hand: [Discipline]
  Bo: {}
steps:
  - illegal: Ana plays Discipline targeting ally
  - Ana plays Discipline targeting Irelia Graceful
expect:
  Irelia Graceful: {might: 6}
  Ana: {paid: {energy: 1, power: 0}}
---
title: The discount can be Power
players:
  Ana:
    at: {left: [Irelia Graceful]}
    runes: {Calm: 1}
  Bo: {}
steps:
  - Ana plays Hextech Ray targeting Irelia Graceful
expect:
  Irelia Graceful: {damage: 3}
  Ana: {paid: {energy: 1, power: 0}}
---
title: An opponent pays in full
players:
  Ana: {}
  Bo:
    base: [Irelia Graceful]
steps:
  - Ana plays Discipline targeting Irelia Graceful
expect:
  Ana: {paid: {energy: 2, power: 0}}
---
title: Choosing her twice earns one discount
players:
  Ana: {base: [Irelia Graceful]}
  Bo: {}
steps:
  - Ana plays Feral Strength with Repeat targeting Irelia Graceful then Irelia Graceful
expect:
  Ana: {paid: {energy: 3, power: 0}}
