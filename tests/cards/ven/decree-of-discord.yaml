title: It bounces enemy Order units within a budget of 5 Might
players:
  Ana:
    base: [Hunting Dog]
    hand: [Decree of Discord]
  Bo:
    base: [Daring Poro, Soulspinner, Vanguard Sergeant, Shipyard Skulker]
steps:
  - illegal: Ana plays Decree of Discord targeting Daring Poro and Vanguard Sergeant
  - illegal: Ana plays Decree of Discord targeting Shipyard Skulker
  - illegal: Ana plays Decree of Discord targeting Hunting Dog
  - Ana plays Decree of Discord targeting Daring Poro and Soulspinner
expect:
  Daring Poro: {at: hand}
  Soulspinner: {at: hand}
  Vanguard Sergeant: {at: base}
