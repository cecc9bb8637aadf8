title: Dying brings in an exhausted rune
turn: Bo
players:
  Ana:
    base: [Black Rose Dignitary]
    runes: {Order: 2}
  Bo: {}
steps:
  - Bo plays Vengeance targeting Black Rose Dignitary
expect:
  Ana: {channeled: 1, runes: 3, ready_runes: 2}
  Black Rose Dignitary: {has: [Assault]}
