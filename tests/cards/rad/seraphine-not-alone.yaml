title: She arrives with one Recruit and counts other exhausted friends
players:
  Ana:
    base: [{might: 2, id: tired, exhausted: true}, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: guard, exhausted: true}]
steps:
  - Ana plays Seraphine Not Alone
expect:
  Ana: {controls: {Recruit: 1}}
  Seraphine Not Alone: {might: 3}
---
title: Exhausting her to move makes a Recruit in base
players:
  Ana:
    base: [Seraphine Not Alone]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves Seraphine Not Alone to left
expect:
  Ana: {controls: {Recruit: 1}}
  Recruit: {at: base}
  Seraphine Not Alone: {might: 2}
