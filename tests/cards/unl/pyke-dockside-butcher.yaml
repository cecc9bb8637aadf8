title: One Fury readies him and adds two for the turn
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Pyke Dockside Butcher with the additional cost
  - resolve
  - check: {Pyke Dockside Butcher: {might: 4, exhausted: false}}
  - Ana ends the turn
expect:
  Pyke Dockside Butcher: {might: 2}
  Ana: {paid: {energy: 3, power: 1}}
---
title: Unpaid, he gets neither
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Pyke Dockside Butcher
expect:
  Pyke Dockside Butcher: {might: 2, exhausted: true}
  Ana: {paid: {energy: 3, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Pyke Dockside Butcher]
  Bo: {}
expect:
  Pyke Dockside Butcher: {has: [Hidden, Ganking]}
---
title: From facedown the extra Power is all that is paid
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Pyke Dockside Butcher}
  Bo: {}
steps:
  - Ana plays Pyke Dockside Butcher from hidden with the additional cost
expect:
  Pyke Dockside Butcher: {at: left, might: 4, exhausted: false}
  Ana: {paid: {energy: 0, power: 1}}
