title: Enters ready beside a Mech and shares its keywords with it
players:
  Ana:
    base: [Mega-Mech, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Breakneck Mech
expect:
  Breakneck Mech: {exhausted: false, has: [Deflect, Ganking]}
  Mega-Mech: {has: [Deflect, Ganking]}
  ally: {lacks: [Deflect, Ganking]}
---
title: An enemy Mech neither counts nor gains
players:
  Ana: {}
  Bo:
    base: [Mega-Mech]
steps:
  - Ana plays Breakneck Mech
expect:
  Breakneck Mech: {exhausted: true}
  Mega-Mech: {lacks: [Deflect, Ganking]}
