title: One of three is drawn and the others are trashed
players:
  Ana:
    deck: [Cleave, Gust, Flash, Charm]
  Bo: {}
steps:
  - Ana plays Lightning Rush
choices:
  - Ana picks Gust for Lightning Rush
expect:
  Gust: {at: hand}
  Cleave: {at: trash}
  Flash: {at: trash}
  Ana: {drew: 1, deck_top: [Charm]}
---
title: Through Flow, taking none trashes all three
players:
  Ana:
    trash: [Lightning Rush]
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Lightning Rush from trash with Flow
choices:
  - Ana picks nothing for Lightning Rush
expect:
  Ana: {drew: 0, trash: 3, paid: {energy: 2, power: 1}}
  Lightning Rush: {at: banishment}
