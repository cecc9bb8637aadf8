title: The unit ends at either end of Bo's deck
players:
  Ana:
    hand: [Keeper's Verdict]
  Bo:
    base: [{might: 1, id: home}]
    deck: [Cleave]
    at: {left: [Shipyard Skulker]}
steps:
  - illegal: Ana plays Keeper's Verdict targeting home
  - Ana plays Keeper's Verdict targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: deck}
  Bo: {deck: 31}
  Keeper's Verdict: {has: [Action]}
sometimes:
  - Bo: {deck_top: [Shipyard Skulker, Cleave]}
  - Bo: {deck_top: [Cleave]}
