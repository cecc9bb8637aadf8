title: Boosts the rest of its side for the turn
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 3, id: pal}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Undertitan
  - resolve
  - check: {ally: {might: 4}, pal: {might: 5}, foe: {might: 2}, Undertitan: {might: 5}}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: Revealed from the deck, it adds two Energy
players:
  Ana:
    at: {left: [Apprentice Smith]}
    deck: [Undertitan]
    runes: {Calm: 1}
    hand: [Shipyard Skulker]
  Bo: {}
steps:
  - illegal: Ana plays Shipyard Skulker
  - Ana moves Apprentice Smith to base
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {at: base}
  Undertitan: {at: deck}
  Ana: {ready_runes: 0}
---
title: Its Energy helps to pay for itself under Void Rush
players:
  Ana: {deck: [Undertitan, Cleave], runes: {Order: 4}}
  Bo: {}
steps:
  - Ana plays Void Rush
choices:
  - Ana picks Undertitan for Void Rush
expect:
  Undertitan: {at: base}
  Cleave: {at: hand}
