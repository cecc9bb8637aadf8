title: Discarding two at once readies her and adds just 1 for the turn
players:
  Ana:
    base: [{card: Jinx Rebel, exhausted: true}]
    hand: [Scrapyard Champion, Cleave, Gust]
    cards_played: 1
  Bo: {}
steps:
  - Ana plays Scrapyard Champion
  - resolve chain
  - check:
      Jinx Rebel: {exhausted: false, might: 6}
  - Ana ends the turn
expect:
  Jinx Rebel: {might: 5}
---
title: Bo's discard does nothing for her
players:
  Ana: {base: [{card: Jinx Rebel, exhausted: true}]}
  Bo: {hand: [Cleave]}
steps:
  - Ana plays Mindsplitter
expect:
  Cleave: {at: trash}
  Jinx Rebel: {exhausted: true, might: 5}
