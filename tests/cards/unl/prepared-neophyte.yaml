title: Needs four Energy on a single spell, and fades with the turn
players:
  Ana:
    base: [Prepared Neophyte, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Discipline targeting ally
  - Ana plays Discipline targeting ally
  - Ana plays Playful Phantom
  - check: {Prepared Neophyte: {might: 1}}
  - Ana plays Consult the Past
  - resolve
  - check: {Prepared Neophyte: {might: 5}}
  - Ana ends the turn
expect:
  Prepared Neophyte: {might: 1}
---
title: A Repeat payment counts toward the four
players:
  Ana:
    base: [Prepared Neophyte]
  Bo: {}
steps:
  - Ana plays Downstage Dramatics with Repeat
expect:
  Prepared Neophyte: {might: 5}
