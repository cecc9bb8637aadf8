title: Its Power pays for Equip but not for a spell
players:
  Ana:
    legend: Fire Below the Mountain
    base: [Doran's Shield, {might: 2, id: ally}]
    runes: {Mind: 1}
    hand: [Charm]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana activates legend
  - illegal: Ana plays Charm targeting foe to left
  - Ana equips Doran's Shield to ally
expect:
  Fire Below the Mountain: {exhausted: true}
  ally: {might: 3}
  Ana: {runes: 1}
---
title: It pays for a gear in the middle of a chain
turn: Bo
players:
  Ana:
    legend: Fire Below the Mountain
    at: {left: [{might: 2, id: ally}]}
    runes: {Mind: 2}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting ally
  - Ana responds by activating legend
  - Ana responds with Long Sword
expect:
  ally: {at: left, might: 4}
  Ana: {runes: 2}
---
title: Its Power does not make up the cost of a spell
players:
  Ana: {legend: Fire Below the Mountain, base: [Akshan Mischievous], runes: {Body: 1}}
  Bo: {}
steps:
  - Ana activates legend
  - illegal: Ana plays Punch First targeting Akshan Mischievous
expect:
  Akshan Mischievous: {might: 4}
