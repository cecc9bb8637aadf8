title: Empowered, he turns a stun, a reduction and a bounce into Might for the turn
players:
  Ana:
    at: {left: [Gangplank Naval]}
  Bo: {}
steps:
  - Ana empowers Gangplank Naval
  - settle
  - check:
      Ana: {paid: {energy: 0, power: 2}}
  - Ana ends the turn
  - Bo plays Rune Prison targeting Gangplank Naval
  - Bo plays Frigid Touch targeting Gangplank Naval
  - Bo plays Rebuke targeting Gangplank Naval
  - settle
  - check:
      Gangplank Naval: {at: left, stunned: false, might: 15}
  - Bo ends the turn
expect:
  Gangplank Naval: {might: 6}
---
title: Unempowered, he is stunned as usual
turn: Bo
players:
  Ana:
    at: {left: [Gangplank Naval]}
  Bo: {}
steps:
  - Bo plays Rune Prison targeting Gangplank Naval
expect:
  Gangplank Naval: {stunned: true, might: 6}
---
title: A reduction that does not choose him still applies
attacker: Ana
players:
  Ana:
    at: {left: [{card: Gangplank Naval, id: hero, empowered: true}]}
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Bo plays Moonfall targeting left
  - resolve
  - stop
expect:
  hero: {might: 4}
---
title: Downwell does not choose him
players:
  Ana: {}
  Bo: {base: [{card: Gangplank Naval, empowered: true}]}
steps:
  - Ana plays Downwell
expect:
  Gangplank Naval: {at: hand}
