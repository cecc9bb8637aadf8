title: At a battlefield it locks the named spell for opponents only
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Fallen Feline to left
  - Ana plays Discipline targeting holder
  - illegal: Bo responds with Discipline targeting guard
  - Bo responds with Stupefy targeting holder
choices:
  - Ana picks Discipline for Fallen Feline
expect:
  holder: {might: 3}
  guard: {might: 2}
---
title: In base it locks nothing
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [{card: Fallen Feline, named: Discipline}]
steps:
  - Ana plays Discipline targeting ally
expect:
  ally: {might: 4}
---
title: It locks a facedown copy too
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}, hidden: {left: Consult the Past}}
  Bo: {at: {right: [{card: Fallen Feline, named: Consult the Past}]}}
steps:
  - illegal: Ana plays Consult the Past from hidden
expect:
  Ana: {drew: 0}
