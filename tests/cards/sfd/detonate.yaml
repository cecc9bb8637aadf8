title: The gear's controller gets two cards
players:
  Ana: {hand: [Detonate]}
  Bo: {base: [Iron Ballista, {might: 2, id: foe}]}
steps:
  - illegal: Ana plays Detonate targeting foe
  - Ana plays Detonate targeting Iron Ballista
expect:
  Iron Ballista: {at: trash}
  Bo: {drew: 2}
  Ana: {drew: 0}
