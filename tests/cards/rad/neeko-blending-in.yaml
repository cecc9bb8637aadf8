title: She adds one chosen legend, ready to use beside the first
players:
  Ana:
    legend: Hexplosives Expert
    extra_legends: [Blind Monk, Eye of Twilight]
  Bo: {}
steps:
  - Ana plays Neeko Blending In
  - Ana activates Blind Monk targeting Neeko Blending In
choices:
  - Ana picks Blind Monk for Neeko Blending In
expect:
  Neeko Blending In: {buffed: true}
  Blind Monk: {exhausted: true}
  Hexplosives Expert: {exhausted: false}
---
title: The added legend stops working once she has left
players:
  Ana:
    legend: Hexplosives Expert
    extra_legends: [The Exile]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Neeko Blending In
  - Ana plays Shipyard Skulker to left
  - Ana plays Vengeance targeting Neeko Blending In
  - Ana plays Vanguard Sergeant to left
expect:
  Shipyard Skulker: {exhausted: false}
  Vanguard Sergeant: {exhausted: true}
