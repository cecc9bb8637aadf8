title: It saves a buffed unit, and not an unbuffed one
players:
  Ana: {}
  Bo:
    legend: The Boss
    at: {left: [{might: 2, id: veteran, buffed: true}, {might: 2, id: novice}]}
steps:
  - Ana plays Hextech Ray targeting novice
  - Ana plays Hextech Ray targeting veteran
choices:
  - Bo accepts The Boss
expect:
  novice: {at: trash}
  veteran: {at: base, exhausted: true, damage: 0, buffed: false}
  The Boss: {exhausted: true}
  Bo: {paid: {energy: 0, power: 1}}
---
title: A conquest readies it
players:
  Ana:
    legend: {card: The Boss, exhausted: true}
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  The Boss: {exhausted: false}
---
title: Exhausted, it saves nobody
players:
  Ana: {}
  Bo:
    legend: {card: The Boss, exhausted: true}
    at: {left: [{might: 2, id: veteran, buffed: true}]}
steps:
  - Ana plays Hextech Ray targeting veteran
expect:
  veteran: {at: trash}
---
title: It can save a unit in the combat whose conquest readies it again
players:
  Ana: {legend: The Boss, base: [{might: 1, id: scout, buffed: true, keywords: [Tank]}, {might: 5, id: brute}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves scout, brute to left
choices:
  - Ana accepts The Boss
expect:
  scout: {at: base, buffed: false}
  The Boss: {exhausted: false}
  Ana: {points: 1}
