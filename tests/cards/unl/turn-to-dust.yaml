title: The gear dies when its controller's turn begins
players:
  Ana:
    hand: [Turn to Dust]
  Bo:
    base: [Seal of Rage, {might: 2, id: foe}]
steps:
  - illegal: Ana plays Turn to Dust targeting foe
  - Ana plays Turn to Dust targeting Seal of Rage
  - resolve
  - check:
      Seal of Rage: {at: base, has: [Temporary]}
  - Ana ends the turn
expect:
  Seal of Rage: {at: trash}
