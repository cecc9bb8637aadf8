title: Only the Mind card can be taken from Bo's hand
players:
  Ana: {}
  Bo:
    hand: [Stupefy, Cleave]
steps:
  - Ana plays Decree of Strength
expect:
  Stupefy: {at: deck}
  Cleave: {at: hand}
  Bo: {revealed: [Stupefy, Cleave]}
