title: Sifting five cards lets Ana draw the fifth and sixth
players:
  Ana:
    deck: [Cleave, Gust, Flash, Charm, Stupefy, Vengeance, Discipline]
  Bo: {}
steps:
  - Ana plays Clairvoyance
choices:
  - Ana picks Cleave, Gust, Flash and Charm for Clairvoyance
expect:
  Stupefy: {at: hand}
  Vengeance: {at: hand}
  Ana: {drew: 2, deck_top: [Discipline]}
  Clairvoyance: {has: [Reaction]}
