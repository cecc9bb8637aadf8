title: Breaking a gear is optional
players:
  Ana: {}
  Bo:
    base: [Seal of Rage]
steps:
  - Ana plays Disarming Rake
sometimes:
  - {Seal of Rage: {at: trash}}
  - {Seal of Rage: {at: base}}
