title: A 5-Might unit earns an exhausted rune, and a 4-Might one doesn't
players:
  Ana: {legend: Relentless Storm, runes: {Body: 9}}
  Bo: {}
steps:
  - Ana plays Vanguard Sergeant
  - resolve chain
  - check:
      Relentless Storm: {exhausted: false}
      Ana: {channeled: 0}
  - Ana plays Playful Phantom
choices:
  - Ana accepts Relentless Storm
expect:
  Relentless Storm: {exhausted: true}
  Ana: {channeled: 1, ready_runes: 0}
---
title: Might gained on the board counts
battlefields: {left: Trifarian War Camp}
players:
  Ana: {legend: Relentless Storm, at: {left: [{might: 1, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Vanguard Sergeant to left
choices:
  - Ana accepts Relentless Storm
expect:
  Ana: {channeled: 1}
