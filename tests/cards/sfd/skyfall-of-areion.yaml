title: Equipping it costs what is printed and gives its bonus
players:
  Ana:
    base: [Skyfall of Areion, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - illegal: Ana equips Skyfall of Areion to foe
  - Ana equips Skyfall of Areion to ally
expect:
  Skyfall of Areion: {attached_to: ally}
  ally: {might: 4}
  Ana: {paid: {energy: 1, power: 1}}
---
title: A conquer effect fires on a hold
phase: start
players:
  Ana:
    at: {left: [{card: Plundering Poro, equipment: [Skyfall of Areion]}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 1, controls: {Gold: 1}}
---
title: A hold effect fires on a conquest, for the wearer only
players:
  Ana:
    base: [{card: Dunebreaker, equipment: [Skyfall of Areion]}, Eminent Benefactor]
  Bo: {}
steps:
  - Ana moves Dunebreaker and Eminent Benefactor to left
expect:
  Ana: {drew: 2, controls: {Gold: 0}}
---
title: Another Equipment's hold effect fires on a conquest
players:
  Ana: {base: [{might: 2, id: knight, equipment: [Skyfall of Areion, Trinity Force]}]}
  Bo: {}
steps:
  - Ana moves knight to left
expect:
  Ana: {points: 2}
---
title: An effect for both conquering and holding fires once
players:
  Ana: {base: [{might: 2, id: knight, keywords: [Hunt 2], equipment: [Skyfall of Areion]}]}
  Bo: {}
steps:
  - Ana moves knight to left
expect:
  Ana: {xp: 2}
