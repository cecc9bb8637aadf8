title: Becoming empowered adds Might and sifts two cards
players:
  Ana:
    base: [Apprentice Mage]
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - check:
      Apprentice Mage: {might: 3}
  - Ana empowers Apprentice Mage
choices:
  - Ana picks Gust for Apprentice Mage
expect:
  Apprentice Mage: {might: 4}
  Ana: {paid: {energy: 2, power: 0}, deck_top: [Cleave, Flash]}
