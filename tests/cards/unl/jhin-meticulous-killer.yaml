title: After a four-Energy spell he costs one Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Consult the Past
  - Ana plays Jhin Meticulous Killer with Jhin Meticulous Killer's cost
expect:
  Jhin Meticulous Killer: {at: base, has: [Vision]}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Two cheaper spells do not add up
players:
  Ana:
    base: [{might: 2, id: ally}]
    hand: [Discipline, Flash, Jhin Meticulous Killer]
  Bo: {}
steps:
  - Ana plays Discipline targeting ally
  - Ana plays Flash targeting ally
  - illegal: Ana plays Jhin Meticulous Killer with Jhin Meticulous Killer's cost
  - Ana plays Jhin Meticulous Killer
expect:
  Ana: {paid: {energy: 8, power: 0}}
---
title: The cheap price works from the Champion Zone
players:
  Ana:
    champion: Jhin Meticulous Killer
  Bo: {}
steps:
  - Ana plays Concentrate
  - Ana plays Jhin Meticulous Killer from champion zone with Jhin Meticulous Killer's cost
expect:
  Jhin Meticulous Killer: {at: base}
  Ana: {paid: {energy: 5, power: 1}}
---
title: With one Mind rune left the cheap price is the only way
players:
  Ana:
    runes: {Mind: 5}
  Bo: {}
steps:
  - Ana plays Concentrate
  - Ana plays Jhin Meticulous Killer
expect:
  Jhin Meticulous Killer: {at: base}
  Ana: {paid: {energy: 5, power: 1}}
---
title: Playing Jhin Meticulous Killer lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Jhin Meticulous Killer
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
