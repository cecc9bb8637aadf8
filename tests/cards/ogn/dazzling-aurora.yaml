title: The first unit in the deck comes in free as Ana's turn ends
players:
  Ana:
    base: [Dazzling Aurora]
    deck: [Cleave, Mountain Drake, Playful Phantom]
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Mountain Drake: {at: base}
  Cleave: {at: deck}
  Ana: {paid: {energy: 0, power: 0}, deck_top: [Playful Phantom], revealed: [Cleave, Mountain Drake]}
---
title: The end of Bo's turn does nothing
turn: Bo
players:
  Ana: {base: [Dazzling Aurora], deck: [Mountain Drake]}
  Bo: {}
steps:
  - Bo ends the turn
expect:
  Mountain Drake: {at: hand}
