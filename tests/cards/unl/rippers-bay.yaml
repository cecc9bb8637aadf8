title: The player who gets the unit back may buy a rune
battlefields: {left: Ripper's Bay}
players:
  Ana: {}
  Bo:
    runes: {Chaos: 2}
    at: {left: [{might: 2, id: foe}, {might: 2, id: other}]}
steps:
  - Ana plays Gust targeting foe
choices:
  - Bo accepts Ripper's Bay
expect:
  Bo: {paid: {energy: 1, power: 0}, runes: 3, ready_runes: 1}
  Ana: {channeled: 0}
---
title: A bounce elsewhere offers nothing
battlefields: {left: Ripper's Bay}
players:
  Ana: {}
  Bo:
    runes: {Chaos: 2}
    at: {left: [{might: 2, id: other}], right: [{might: 2, id: foe}]}
steps:
  - Ana plays Gust targeting foe
expect:
  Bo: {paid: {energy: 0, power: 0}, runes: 2}
---
title: A token's return counts
battlefields: {left: Ripper's Bay}
players:
  Ana:
    at: {left: [Recruit]}
  Bo: {}
steps:
  - Ana plays Gust targeting Recruit
choices:
  - Ana accepts Ripper's Bay
expect:
  Ana: {channeled: 1}
