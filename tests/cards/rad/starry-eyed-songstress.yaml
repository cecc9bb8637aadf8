title: She and three friends exhaust to save 2 Energy
players:
  Ana:
    legend: Starry-Eyed Songstress
    base: [{might: 2, id: ally}, {might: 2, id: scout}, {might: 1, id: squire}]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Falling Comet targeting giant with Starry-Eyed Songstress's cost
expect:
  Ana: {paid: {energy: 3, power: 0}}
  Starry-Eyed Songstress: {exhausted: true}
  ally: {exhausted: true}
  scout: {exhausted: true}
  squire: {exhausted: true}
---
title: Two ready friends are too few
players:
  Ana:
    legend: Starry-Eyed Songstress
    base: [{might: 2, id: ally}, {might: 2, id: scout}, {might: 1, id: tired, exhausted: true}]
    hand: [Falling Comet]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - illegal: Ana plays Falling Comet targeting giant with Starry-Eyed Songstress's cost
  - Ana plays Falling Comet targeting giant
expect:
  Ana: {paid: {energy: 5, power: 0}}
  Starry-Eyed Songstress: {exhausted: false}
---
title: Her cost is not the spell's own additional cost
players:
  Ana:
    legend: Starry-Eyed Songstress
    base: [{card: Recruit, count: 3}]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Conscription targeting guard with Starry-Eyed Songstress's cost
expect:
  guard: {controller: Bo}
