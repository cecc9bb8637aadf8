title: Doubles the damage already marked
players:
  Ana: {}
  Bo:
    base: [{might: 7, id: foe, damage: 3}]
steps:
  - Ana plays Morgana Vindictive
choices:
  - Ana targets foe with Morgana Vindictive
expect:
  foe: {damage: 6}
  Morgana Vindictive: {has: [Ambush]}
---
title: An unhurt unit takes nothing
players:
  Ana: {}
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Morgana Vindictive
choices:
  - Ana targets foe with Morgana Vindictive
expect:
  foe: {at: base, damage: 0}
---
title: With no damage marked, Bonus Damage adds nothing
players:
  Ana: {base: [Annie Fiery]}
  Bo: {base: [{might: 1, id: foe}]}
steps:
  - Ana plays Morgana Vindictive
choices:
  - Ana targets foe with Morgana Vindictive
expect:
  foe: {at: base, damage: 0}
