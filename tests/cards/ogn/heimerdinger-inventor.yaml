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
