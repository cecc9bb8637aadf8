title: Playing her costs two cards of Ana's choice
players:
  Ana: {hand: [Jinx Demolitionist, Cleave, Gust, Charm]}
  Bo: {}
steps:
  - Ana plays Jinx Demolitionist
choices:
  - Ana picks Cleave and Gust for Jinx Demolitionist
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Charm: {at: hand}
  Jinx Demolitionist: {has: [Accelerate, Assault 2]}
