title: A 7-cost card brings it back for one Power, and a 6-cost one does not
players:
  Ana:
    trash: [Meticulous Restorationist]
  Bo: {}
steps:
  - Ana plays Horns of the Dragon
  - settle
  - check:
      Meticulous Restorationist: {at: trash}
  - Ana plays Mega-Mech
choices:
  - Ana accepts Meticulous Restorationist
expect:
  Meticulous Restorationist: {at: base}
  Ana: {paid: {energy: 13, power: 1}}
---
title: Killed to pay for the costly card, it comes straight back
players:
  Ana:
    base: [Meticulous Restorationist]
  Bo: {}
steps:
  - Ana plays Dune Devourer with the additional cost
choices:
  - Ana accepts Meticulous Restorationist
expect:
  Meticulous Restorationist: {at: base}
  Ana: {paid: {energy: 5, power: 2}}
