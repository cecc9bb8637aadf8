title: A friend's death draws a card and puts one back at either end
players:
  Ana:
    base: [Altar of Memories, {might: 2, id: ally}]
    hand: [Vengeance, Cleave]
    deck: [Gust, Flash]
  Bo: {}
steps:
  - Ana plays Vengeance targeting ally
choices:
  - Ana accepts Altar of Memories
expect:
  Altar of Memories: {exhausted: true}
  Ana: {drew: 1, hand: 1}
sometimes:
  - {Gust: {at: hand}, Ana: {deck_top: [Cleave, Flash]}}
  - {Gust: {at: hand}, Ana: {deck_top: [Flash]}}
  - {Cleave: {at: hand}}
---
title: An enemy's death does nothing
players:
  Ana:
    base: [Altar of Memories]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Vengeance targeting foe
expect:
  Altar of Memories: {exhausted: false}
  Ana: {drew: 0}
---
title: The card and the end of the deck can be stated
players:
  Ana: {base: [Altar of Memories, {might: 2, id: ally}], hand: [Vengeance, Cleave], deck: [Gust, Flash]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting ally
choices:
  - Ana picks Cleave for Altar of Memories
  - Ana picks top for Altar of Memories
expect:
  Ana: {deck_top: [Cleave, Flash]}
