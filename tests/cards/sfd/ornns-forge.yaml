title: The first gear card is one cheaper, and a Gold does not use that up
battlefields: {left: Ornn's Forge}
players:
  Ana:
    at: {left: [{might: 2, id: ally}, Treasure Hunter]}
  Bo: {}
steps:
  - Ana moves Treasure Hunter to base
  - Ana plays Doran's Blade
  - check: {Ana: {paid: {energy: 1, power: 0}}}
  - Ana plays B.F. Sword
expect:
  Ana: {paid: {energy: 5, power: 0}}
---
title: No discount for the other player
battlefields: {left: Ornn's Forge}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Doran's Blade
expect:
  Ana: {paid: {energy: 2, power: 0}}
---
title: A gear played before taking it was the first
battlefields: {left: Ornn's Forge}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Doran's Blade
  - Ana moves scout to left
  - settle
  - Ana plays B.F. Sword
expect:
  Ana: {paid: {energy: 6, power: 0}}
