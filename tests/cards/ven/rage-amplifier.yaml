title: One Might for Ana's units, or two once empowered
players:
  Ana:
    base: [Rage Amplifier]
    at: {left: [{might: 2, id: ally}]}
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - check:
      ally: {might: 3}
  - Ana empowers Rage Amplifier
expect:
  ally: {might: 4}
  foe: {might: 2}
  Ana: {paid: {energy: 6, power: 1}}
