title: A gear readies it, and a unit doesn't
players:
  Ana: {base: [{card: Pit Crew, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - resolve chain
  - check:
      Pit Crew: {exhausted: true}
  - Ana plays Seal of Rage
expect:
  Pit Crew: {exhausted: false}
