title: A Fury rune hits one defender for 2 and the rest for 1
players:
  Ana: {base: [Twisted Fate Gambler], runes: {Fury: 1}, rune_deck: [Fury]}
  Bo:
    at: {left: [{might: 4, id: guard}, {might: 4, id: archer}], right: [{might: 4, id: lookout}]}
steps:
  - Ana moves Twisted Fate Gambler to left
  - resolve chain
  - stop
choices:
  - Ana targets guard with Twisted Fate Gambler
expect:
  guard: {damage: 2, stunned: false}
  archer: {damage: 1}
  lookout: {damage: 0}
  Ana: {drew: 0}
---
title: A Mind rune draws, and goes to the bottom of the Rune Deck
players:
  Ana:
    base: [Twisted Fate Gambler]
    runes: {Body: 2}
    rune_deck: [Mind, Fury]
    hand: [Mobilize, Seal of Rage, Seal of Insight]
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Twisted Fate Gambler to left
  - resolve chain
  - check:
      guard: {at: left, damage: 0, stunned: false}
      Ana: {drew: 1}
  - settle
  - Ana plays Mobilize
  - illegal: Ana plays Seal of Insight
  - Ana plays Seal of Rage
expect:
  Seal of Rage: {at: base}
---
title: An Order rune stuns an enemy anywhere
players:
  Ana: {base: [Twisted Fate Gambler], runes: {Fury: 1}, rune_deck: [Order]}
  Bo:
    base: [{might: 4, id: reserve}]
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves Twisted Fate Gambler to left
  - resolve chain
  - stop
choices:
  - Ana targets reserve with Twisted Fate Gambler
expect:
  reserve: {stunned: true}
  guard: {damage: 0, stunned: false}
  Ana: {drew: 0}
---
title: A rune of another domain does nothing
players:
  Ana: {base: [Twisted Fate Gambler], runes: {Chaos: 2}, rune_deck: [Chaos]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves Twisted Fate Gambler to left
  - resolve chain
  - stop
expect:
  guard: {damage: 0, stunned: false}
  Ana: {drew: 0}
