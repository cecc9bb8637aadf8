title: He borrows a gear's ability and exhausts himself for it
players:
  Ana: {base: [Heimerdinger Inventor, Iron Ballista]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana activates Heimerdinger Inventor targeting guard
expect:
  guard: {damage: 2}
  Heimerdinger Inventor: {exhausted: true}
  Iron Ballista: {exhausted: false}
---
title: He borrows the legend's ability
players:
  Ana:
    legend: Blind Monk
    base: [Heimerdinger Inventor, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates Heimerdinger Inventor targeting ally
expect:
  ally: {buffed: true}
  Heimerdinger Inventor: {exhausted: true}
  Blind Monk: {exhausted: false}
  Ana: {paid: {energy: 1, power: 0}}
---
title: Enemy abilities and those with no exhaust cost aren't his
players:
  Ana: {base: [Heimerdinger Inventor, Vi Destructive], trash: [Cleave]}
  Bo: {base: [Iron Ballista], at: {left: [{might: 5, id: guard}]}}
steps:
  - illegal: Ana activates Heimerdinger Inventor
expect:
  Heimerdinger Inventor: {exhausted: false, might: 3}
---
title: A borrowed ability means him when it says "me"
players:
  Ana: {base: [Heimerdinger Inventor, {card: Lee Sin Ascetic, exhausted: true}]}
  Bo: {}
steps:
  - Ana activates Heimerdinger Inventor
expect:
  Heimerdinger Inventor: {buffed: true, exhausted: true}
  Lee Sin Ascetic: {buffed: false}
---
title: A borrowed Gold ability kills him
players:
  Ana: {base: [Heimerdinger Inventor, Gold]}
  Bo: {}
steps:
  - Ana activates Heimerdinger Inventor
expect:
  Heimerdinger Inventor: {at: trash}
  Gold: {at: base}
---
title: Caitlyn's limit comes with her ability
players:
  Ana: {base: [Heimerdinger Inventor], at: {left: [Caitlyn Patrolling]}}
  Bo: {at: {right: [{might: 5, id: guard}]}}
steps:
  - illegal: Ana activates Heimerdinger Inventor targeting guard
expect:
  guard: {damage: 0}
---
title: He can stand in for a Seal
players:
  Ana: {base: [Heimerdinger Inventor, {card: Seal of Rage, exhausted: true}], runes: {Mind: 1}}
  Bo: {at: {right: [{might: 5, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard using Heimerdinger Inventor
expect:
  guard: {damage: 3}
  Heimerdinger Inventor: {exhausted: true}
---
title: With two abilities on offer, the target shows which he uses
players:
  Ana: {base: [Heimerdinger Inventor, Iron Ballista, Seal of Rage]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana activates Heimerdinger Inventor targeting guard
expect:
  guard: {damage: 2}
  Iron Ballista: {exhausted: false}
---
title: Malzahar's ability is among them
players:
  Ana: {base: [Heimerdinger Inventor, Malzahar Fanatic]}
  Bo: {}
steps:
  - Ana activates Heimerdinger Inventor
choices:
  - Ana picks Malzahar Fanatic for Heimerdinger Inventor
expect:
  Malzahar Fanatic: {at: trash}
  Heimerdinger Inventor: {exhausted: true}
