title: It stuns an enemy and may bring Ana's unit in to attack
players:
  Ana:
    base: [{might: 3, id: raider, exhausted: true}]
    hand: [Zenith Blade]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Zenith Blade targeting reserve and raider
  - Ana plays Zenith Blade targeting guard and raider
  - resolve chain
  - stop
choices:
  - Ana accepts Zenith Blade
expect:
  guard: {stunned: true}
  raider: {at: left, role: attacker}
  Zenith Blade: {has: [Action]}
---
title: With the enemy gone nobody moves
players:
  Ana: {base: [{might: 4, id: brute}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Zenith Blade targeting guard, brute
  - Bo responds with Flash targeting guard
expect:
  brute: {at: base}
  guard: {stunned: false}
---
title: Ana can choose her unit and then leave it
players:
  Ana: {base: [{might: 4, id: brute}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Zenith Blade targeting guard, brute
choices:
  - Ana declines Zenith Blade
expect:
  brute: {at: base}
  guard: {stunned: true}
---
title: The move is optional, but its target is not
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - illegal: Ana plays Zenith Blade targeting guard
expect:
  guard: {stunned: false}
---
title: Naming both and accepting brings the unit in as a defender of an open battlefield
turn: Bo
players:
  Ana: {base: [Leona Determined]}
  Bo: {base: [{might: 3, id: raider}]}
steps:
  - Bo moves raider to left
  - Ana plays Zenith Blade targeting raider and Leona Determined
  - resolve
  - check: {Leona Determined: {role: defender, might: 5}}
choices:
  - Ana accepts Zenith Blade
expect:
  raider: {at: trash}
  Ana: {points: 1}
---
title: The step may spell the destination out
players:
  Ana: {base: [{might: 4, id: brute}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Zenith Blade targeting guard and brute to left
expect:
  brute: {at: left}
