title: Draws on arrival, and its death shows a hand and gives XP
players:
  Ana: {}
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Scuttle Crab
  - resolve
  - check: {Ana: {drew: 1, xp: 0}, Scuttle Crab: {at: base, might: 0}}
  - Ana plays Vengeance targeting Scuttle Crab
expect:
  Ana: {xp: 1}
  Bo: {xp: 0, revealed: [Cleave]}
