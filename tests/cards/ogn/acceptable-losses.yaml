title: Each player gives up one gear of their choice
players:
  Ana: {base: [Seal of Rage]}
  Bo: {base: [Iron Ballista, Seal of Focus]}
steps:
  - Ana plays Acceptable Losses
choices:
  - Bo picks Seal of Focus for Acceptable Losses
expect:
  Seal of Rage: {at: trash}
  Seal of Focus: {at: trash}
  Iron Ballista: {at: base}
  Acceptable Losses: {has: [Action]}
