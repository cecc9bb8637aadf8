title: It kills Bo's unit, never Ana's
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 12, id: giant}]}
steps:
  - Ana plays Harnessed Dragon
expect:
  giant: {at: trash}
  ally: {at: base}
