title: The stopped spell goes back to hand and Ana recycles her top card
turn: Bo
players:
  Ana:
    deck: [Cleave, Gust]
    at: {left: [{might: 3, id: guard}]}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting guard
  - Ana responds with Abandon targeting Hextech Ray
choices:
  - Ana picks Cleave for Abandon
expect:
  guard: {at: left, damage: 0}
  Hextech Ray: {at: hand}
  Bo: {hand: 1}
  Ana: {deck_top: [Gust]}
  Abandon: {has: [Reaction]}
