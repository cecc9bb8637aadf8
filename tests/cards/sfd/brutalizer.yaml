title: The extra two lasts only for the turn it was attached
players:
  Ana:
    base: [Brutalizer, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Brutalizer to ally
  - resolve
  - check: {ally: {might: 5}}
  - Ana ends the turn
expect:
  ally: {might: 3}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Moving it to a new wearer renews the bonus
players:
  Ana: {legend: Grandmaster at Arms, base: [{might: 2, id: knight, equipment: [Brutalizer]}, {might: 2, id: squire}]}
  Bo: {}
steps:
  - check: {knight: {might: 3}}
  - Ana activates legend ability 2 targeting Brutalizer and squire
expect:
  squire: {might: 5}
  knight: {might: 2}
