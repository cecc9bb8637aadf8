title: It buffs only a unit of Ana's that is exhausted
players:
  Ana:
    base: [Arena Bar, {might: 2, id: ally, exhausted: true}, {might: 2, id: partner}]
  Bo: {base: [{might: 2, id: foe, exhausted: true}]}
steps:
  - illegal: Ana activates Arena Bar targeting partner
  - illegal: Ana activates Arena Bar targeting foe
  - Ana activates Arena Bar targeting ally
expect:
  ally: {buffed: true, might: 3}
  Arena Bar: {exhausted: true}
