title: Comes back from the trash only after another card
players:
  Ana:
    base: [{might: 2, id: ally}]
    trash: [Undying Legion]
  Bo: {}
steps:
  - illegal: Ana plays Undying Legion from trash
  - Ana plays Cleave targeting ally
  - Ana plays Undying Legion from trash
expect:
  Undying Legion: {at: base}
  Ana: {paid: {energy: 4, power: 1}}
