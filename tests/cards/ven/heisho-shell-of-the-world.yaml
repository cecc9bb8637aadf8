title: Deflect is free here and still costs elsewhere
battlefields: {left: Heisho Shell of the World}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Pouty Poro, id: near}], right: [{card: Pouty Poro, id: far}]}
steps:
  - Ana plays Incinerate targeting near
  - check:
      Ana: {paid: {energy: 2, power: 0}}
  - Ana plays Incinerate targeting far
expect:
  Ana: {paid: {energy: 4, power: 1}}
---
title: A trigger is spared the Deflect cost too
battlefields: {left: Heisho Shell of the World}
players:
  Ana: {}
  Bo: {at: {left: [Pouty Poro]}}
steps:
  - Ana plays Sandshifter
expect:
  Pouty Poro: {at: trash}
  Ana: {paid: {energy: 5, power: 2}}
