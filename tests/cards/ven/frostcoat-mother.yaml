title: Eight runes, ready or not, bring Empower down to four
players:
  Ana:
    base: [Frostcoat Mother]
    runes: {Calm: 5}
    exhausted_runes: {Calm: 3}
  Bo: {}
steps:
  - check:
      Frostcoat Mother: {might: 3}
  - Ana empowers Frostcoat Mother
expect:
  Frostcoat Mother: {might: 6, empowered: true}
  Ana: {paid: {energy: 4, power: 0}}
