title: Discarding her buys a friendly unit 2 Might
players:
  Ana:
    legend: {card: Master of Shadows, empowered: true}
    hand: [Mask Mother]
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana activates legend
  - settle
  - check:
      ally: {might: 4}
      guard: {might: 2}
      Ana: {paid: {energy: 1, power: 0}}
      Mask Mother: {at: trash}
  - Ana ends the turn
choices:
  - Ana accepts Mask Mother
expect:
  ally: {might: 2}
---
title: Dying is not being discarded
players:
  Ana:
    base: [Mask Mother, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Mask Mother
expect:
  ally: {might: 2}
  Ana: {paid: {energy: 4, power: 2}}
---
title: Being discarded as a cost counts
players:
  Ana: {base: [Punching Poro], hand: [Mask Mother]}
  Bo: {}
steps:
  - Ana empowers Punching Poro
choices:
  - Ana accepts Mask Mother
expect:
  Punching Poro: {might: 5}
