title: Bo is cut down to two of each kind
players:
  Ana: {runes: {Order: 7}}
  Bo:
    base: [{card: Shipyard Skulker, count: 3}, {card: Iron Ballista, count: 3}]
    runes: {Fury: 4}
    hand: [Cleave, Cleave, Cleave]
steps:
  - Ana plays Divine Judgment
expect:
  Bo: {hand: 2, trash: 0}
sometimes:
  - {Bo: {controls: {Shipyard Skulker: 2, Iron Ballista: 2}, runes: 2, deck: 33}, Ana: {runes: 2}}
