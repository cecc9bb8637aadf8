title: His death hits everything at his battlefield, friends included
players:
  Ana: {at: {right: [{might: 5, id: ally}]}}
  Bo:
    base: [{might: 5, id: reserve}]
    at: {left: [Kog'Maw Caustic, {might: 5, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting Kog'Maw Caustic
expect:
  guard: {damage: 4}
  ally: {damage: 0}
  reserve: {damage: 0}
---
title: Dying in a base hits nobody
players:
  Ana: {}
  Bo: {base: [Kog'Maw Caustic, {might: 5, id: reserve}]}
steps:
  - Ana plays Vengeance targeting Kog'Maw Caustic
expect:
  reserve: {damage: 0}
---
title: With Karthus the blast comes twice
players:
  Ana: {}
  Bo: {at: {left: [Kogmaw Caustic, {might: 9, id: guard}]}, base: [Karthus Eternal]}
steps:
  - Ana plays Hextech Ray targeting Kogmaw Caustic
expect:
  guard: {damage: 8}
---
title: Dying in combat, he hits the healed attacker before it conquers
players:
  Ana: {base: [{might: 4, id: brute}]}
  Bo: {at: {left: [Kogmaw Caustic]}}
steps:
  - Ana moves brute to left
expect:
  brute: {at: trash}
  Ana: {points: 0}
