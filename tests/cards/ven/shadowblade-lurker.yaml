title: Only namesakes in her own trash lower the cost
players:
  Ana:
    hand: [{card: Shadowblade Lurker, id: fresh}]
    trash: [Shadowblade Lurker, Shadowblade Lurker, Shipyard Skulker]
  Bo:
    trash: [Shadowblade Lurker]
steps:
  - Ana plays fresh
expect:
  fresh: {at: base}
  Ana: {paid: {energy: 1, power: 0}}
