title: It has Ambush
players:
  Ana:
    base: [Soulspinner]
  Bo: {}
expect:
  Soulspinner: {has: [Ambush]}
