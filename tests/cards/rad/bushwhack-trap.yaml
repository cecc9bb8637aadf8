title: Two cards can be hidden there, but not three
players:
  Ana:
    at: {left: [Bushwhack Trap, {might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Block at left
  - Ana hides Hidden Blade at left
  - illegal: Ana hides Sprite Call at left
expect:
  Block: {at: hidden}
  Hidden Blade: {at: hidden}
  Bushwhack Trap: {has: [Deploy]}
---
title: An opponent's Trap gives no extra room
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo:
    at: {left: [Bushwhack Trap]}
steps:
  - Ana hides Block at left
  - illegal: Ana hides Hidden Blade at left
expect:
  Hidden Blade: {at: hand}
---
title: Losing the Trap costs one of the two facedown cards
turn: Bo
players:
  Ana:
    at: {left: [Bushwhack Trap, {might: 2, id: holder}]}
    hidden: {left: [Lotus Trap, Back Off]}
  Bo: {}
steps:
  - Bo plays Lost to the Sands with mode 2 targeting Bushwhack Trap
expect:
  Ana: {trash: 2}
---
title: Bushwhack Trap dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Bushwhack Trap]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Bushwhack Trap: {at: trash}
  Bo: {points: 1}
