title: Being chosen and being readied each add one for the turn
players:
  Ana:
    base: [{card: Irelia Fervent, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Wallop targeting Irelia Fervent
  - resolve chain
  - check: {Irelia Fervent: {might: 6, exhausted: false}}
  - Ana ends the turn
expect:
  Irelia Fervent: {might: 4}
---
title: An opponent choosing her adds nothing
players:
  Ana: {}
  Bo:
    base: [Irelia Fervent]
steps:
  - Ana plays Cleave targeting Irelia Fervent
expect:
  Irelia Fervent: {might: 4}
  Ana: {paid: {energy: 1, power: 1}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Irelia Fervent]
  Bo: {}
expect:
  Irelia Fervent: {has: [Deflect]}
---
title: Both executions of a repeated spell count
players:
  Ana: {base: [Irelia Fervent]}
  Bo: {}
steps:
  - Ana plays Feral Strength with Repeat targeting Irelia Fervent then Irelia Fervent
expect:
  Irelia Fervent: {might: 10}
---
title: Waking up counts as readying her
phase: start
players:
  Ana: {base: [{card: Irelia Fervent, exhausted: true}]}
  Bo: {}
expect:
  Irelia Fervent: {might: 5}
