title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Experimental Hexplate, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Experimental Hexplate to foe
  - Ana equips Experimental Hexplate to ally
expect:
  Experimental Hexplate: {attached_to: ally}
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: The wearer counts as a Mech
players:
  Ana:
    legend: Mechanized Menace
    base: [{might: 2, id: ally, equipment: [Experimental Hexplate]}, {might: 2, id: pal}]
  Bo: {}
expect:
  ally: {tags: [Mech], has: [Shield]}
  pal: {lacks: [Shield]}
---
title: The tag brings a Mech's bonuses and keywords
players:
  Ana: {legend: Mechanized Menace, base: [Rumble Scrapper, {might: 2, id: pilot, equipment: [Experimental Hexplate]}]}
  Bo: {}
expect:
  pilot: {might: 4, has: [Shield 1]}
