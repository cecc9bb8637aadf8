title: Breaks one gear from hand and another from the trash
players:
  Ana:
    hand: [Brittle Steel]
  Bo:
    base: [Seal of Rage, Long Sword, {might: 1, id: foe}]
steps:
  - illegal: Ana plays Brittle Steel targeting foe
  - Ana plays Brittle Steel targeting Seal of Rage
  - settle
  - check:
      Seal of Rage: {at: trash}
      Ana: {paid: {energy: 2, power: 1}}
  - Ana plays Brittle Steel from trash with Flow targeting Long Sword
expect:
  Long Sword: {at: trash}
  Brittle Steel: {at: banishment}
  Ana: {paid: {energy: 6, power: 2}}
