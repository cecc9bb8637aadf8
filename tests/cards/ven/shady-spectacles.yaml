title: The wearer copies another friend until the gear is gone
players:
  Ana:
    base: [Shady Spectacles, {card: Shipyard Skulker, id: wearer}, {card: Sunlit Guardian, id: model}]
  Bo:
    base: [Mega-Mech]
steps:
  - Ana equips Shady Spectacles to wearer
  - settle
  - check:
      wearer: {name: Sunlit Guardian, has: [Shield, Tank]}
      Ana: {paid: {energy: 1, power: 1}}
  - Ana plays Detonate targeting Shady Spectacles
expect:
  wearer: {name: Shipyard Skulker, lacks: [Tank]}
