title: A conquest supplies Power of any domain
players:
  Ana:
    runes: {Calm: 1}
    base: [Sneaky Zeebles]
    hand: [Seal of Rage]
  Bo: {}
steps:
  - illegal: Ana plays Seal of Rage
  - Ana moves Sneaky Zeebles to left
  - settle
  - Ana plays Seal of Rage
expect:
  Seal of Rage: {at: base}
  Ana: {runes: 1}
