title: He makes the Pit, enters there and strengthens his friends
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Ana plays Baron Nashor
expect:
  Baron Nashor: {at: Baron Pit, might: 12}
  ally: {might: 4}
  foe: {might: 2}
  Ana: {points: 1}
---
title: With a Pit already there he enters as usual
battlefields: {left: blank, right: blank, pit: Baron Pit}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Baron Nashor
expect:
  Baron Nashor: {at: base}
  Ana: {points: 0}
---
title: Bo cannot aim at him but Ana can
turn: Bo
players:
  Ana:
    base: [Baron Nashor, {might: 2, id: ally}]
  Bo:
    hand: [Vengeance, Cleave]
steps:
  - illegal: Bo plays Vengeance targeting Baron Nashor
  - Bo plays Cleave targeting ally
  - Ana responds with Discipline targeting Baron Nashor
expect:
  Baron Nashor: {at: base, might: 14}
---
title: Played through Thrill of the Hunt he still makes the Pit
players:
  Ana:
    base: [Baron Nashor]
  Bo: {}
steps:
  - Ana plays Thrill of the Hunt targeting Baron Nashor
expect:
  Baron Nashor: {at: Baron Pit}
  Ana: {points: 1}
