title: Playing it costs Ana one card of her choice
players:
  Ana: {hand: [Chemtech Enforcer, Cleave, Gust]}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
choices:
  - Ana picks Gust for Chemtech Enforcer
expect:
  Gust: {at: trash}
  Cleave: {at: hand}
  Chemtech Enforcer: {has: [Assault 2]}
