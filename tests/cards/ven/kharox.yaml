title: The opponent burns three and loses a unit from the trash
players:
  Ana:
    base: [Kharox]
    trash: [Mega-Mech]
  Bo:
    deck: [Cleave, Playful Phantom, Gust, Flash]
steps:
  - Ana empowers Kharox
choices:
  - Ana accepts Kharox
expect:
  Playful Phantom: {at: base, controller: Ana}
  Mega-Mech: {at: trash}
  Cleave: {at: trash}
  Gust: {at: trash}
  Bo: {deck_top: [Flash]}
  Ana: {paid: {energy: 6, power: 2}}
