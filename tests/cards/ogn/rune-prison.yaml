title: The stun lasts to the end of the turn
players:
  Ana: {}
  Bo: {base: [{might: 3, id: foe}, {might: 3, id: bystander}]}
steps:
  - Ana plays Rune Prison targeting foe
  - resolve chain
  - check:
      foe: {stunned: true}
      bystander: {stunned: false}
  - Ana ends the turn
expect:
  foe: {stunned: false}
  Rune Prison: {has: [Action]}
