title: Hiding a card readies her
players:
  Ana:
    at: {left: [{card: Katarina Reckless, exhausted: true}]}
  Bo: {}
steps:
  - Ana hides Hidden Blade at left
expect:
  Katarina Reckless: {exhausted: false}
---
title: A card from facedown hits an enemy, one from hand does not
players:
  Ana:
    at: {left: [Katarina Reckless]}
    hidden: {left: Consult the Past}
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Consult the Past from hidden
expect:
  foe: {damage: 2}
---
title: Her shot is not confined to the facedown card's battlefield
players:
  Ana:
    base: [Katarina Reckless]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Pyke Returned}
  Bo:
    base: [{might: 3, id: foe}]
steps:
  - Ana plays Pyke Returned from hidden
expect:
  foe: {damage: 2}
