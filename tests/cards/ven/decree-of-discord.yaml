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
---
title: Over budget after a response, it takes only one
players:
  Ana: {}
  Bo: {base: [Honest Broker, Zaun Punk]}
steps:
  - Ana plays Decree of Discord targeting Honest Broker and Zaun Punk
  - Bo responds with Discipline targeting Zaun Punk
sometimes:
  - {Honest Broker: {at: hand}, Zaun Punk: {at: base}}
  - {Honest Broker: {at: base}, Zaun Punk: {at: hand}}
never:
  - {Honest Broker: {at: hand}, Zaun Punk: {at: hand}}
