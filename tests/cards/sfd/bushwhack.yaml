title: It leaves an exhausted Gold, and Ana's units arrive ready that turn
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Bushwhack
  - Ana plays Shipyard Skulker
  - check:
      Gold: {at: base, exhausted: true}
      Shipyard Skulker: {exhausted: false}
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Playful Phantom
expect:
  Playful Phantom: {exhausted: true}
  Ana: {controls: {Gold: 1}}
  Bushwhack: {has: [Hidden]}
---
title: Flipped on the opponent's turn, it readies a unit played in reaction and sends its Gold home
turn: Bo
players:
  Ana: {at: {left: [{might: 2, id: guard}]}, hidden: {left: Bushwhack}}
  Bo: {base: [{might: 1, id: raider}]}
steps:
  - Bo moves raider to left
  - Ana plays Bushwhack from hidden
  - Ana plays Shen Kinkou to left
  - stop
expect:
  Shen Kinkou: {exhausted: false}
  Gold: {at: base, exhausted: true}
---
title: Token units arrive ready too
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Bushwhack
  - Ana plays Desert's Call
expect:
  Sand Soldier: {exhausted: false}
