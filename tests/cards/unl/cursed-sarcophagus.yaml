title: Units leave Ana's trash and can be played at full price
players:
  Ana:
    trash: [Shipyard Skulker, Cleave]
    banishment: [Playful Phantom]
  Bo:
    trash: [Stalwart Poro]
steps:
  - Ana plays Cursed Sarcophagus
  - settle
  - check:
      Shipyard Skulker: {at: banishment}
      Cleave: {at: trash}
      Stalwart Poro: {at: trash}
  - Ana activates Cursed Sarcophagus
expect:
  Shipyard Skulker: {at: base}
  Playful Phantom: {at: banishment}
  Cursed Sarcophagus: {exhausted: true}
  Ana: {paid: {energy: 7, power: 1}}
