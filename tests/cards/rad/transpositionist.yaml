title: A returned unit makes way for a strictly smaller one, free
players:
  Ana:
    base: [Transpositionist, {might: 4, id: brute}]
    hand: [Shipyard Skulker, Vanguard Sergeant]
  Bo: {}
steps:
  - Ana activates Transpositionist targeting brute
expect:
  brute: {at: hand}
  Vanguard Sergeant: {at: hand}
  Transpositionist: {exhausted: true}
  Ana: {paid: {energy: 0, power: 1}}
sometimes:
  - Shipyard Skulker: {at: base}
  - Shipyard Skulker: {at: hand}
