title: All three Repeat costs run all four modes
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: home}]
    at: {left: [{might: 5, id: foe}, {might: 5, id: other}]}
steps:
  - Ana plays Curtain Call with Repeat, Repeat 2, Repeat 3, mode 1, mode 2, mode 3 and mode 4 targeting foe then home then other
  - settle
  - check:
      foe: {damage: 2}
      home: {damage: 3}
      other: {might: 1}
      Ana: {drew: 1, paid: {energy: 6, power: 2}}
  - Ana ends the turn
expect:
  other: {might: 5}
---
title: No mode twice, and each mode keeps to its location
players:
  Ana:
    hand: [Curtain Call]
  Bo:
    base: [{might: 5, id: home}]
    at: {left: [{might: 5, id: foe}]}
steps:
  - illegal: Ana plays Curtain Call with Repeat, mode 1 and mode 1
  - illegal: Ana plays Curtain Call with mode 2 targeting home
  - illegal: Ana plays Curtain Call with mode 3 targeting foe
  - Ana plays Curtain Call with mode 1
expect:
  Ana: {drew: 1, paid: {energy: 4, power: 0}}
---
title: Only the Power Repeat is paid
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Curtain Call with Repeat 2, mode 1, mode 3 targeting foe
expect:
  foe: {damage: 3}
  Ana: {drew: 1, paid: {energy: 4, power: 1}}
