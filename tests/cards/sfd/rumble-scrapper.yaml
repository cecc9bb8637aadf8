title: His hold builds a Mech, and his Mechs are one bigger
phase: start
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [Rumble Scrapper]}
  Bo:
    base: [Mega-Mech]
steps:
  - settle
expect:
  Mech: {at: base, might: 4}
  Rumble Scrapper: {might: 5}
  ally: {might: 2}
  Mega-Mech: {might: 8}
