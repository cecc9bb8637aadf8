title: Only your Mechs gain Shield
players:
  Ana:
    legend: Mechanized Menace
    base: [Mega-Mech, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe, tags: [Mech]}]
expect:
  Mega-Mech: {has: [Shield 1]}
  ally: {lacks: [Shield]}
  foe: {lacks: [Shield]}
