title: Ana's units are exhausted, and everyone at a battlefield takes 12
players:
  Ana:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 12, id: ally}]}
  Bo: {base: [{might: 2, id: foe}], at: {right: [{might: 13, id: giant}]}}
steps:
  - Ana plays Unchecked Power
expect:
  reserve: {at: base, exhausted: true, damage: 0}
  ally: {at: trash}
  foe: {at: base, exhausted: false}
  giant: {damage: 12, exhausted: false}
