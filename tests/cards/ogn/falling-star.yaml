title: Two hits on two units, wherever they stand
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: reserve}]
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Falling Star targeting guard and reserve
expect:
  guard: {damage: 3}
  reserve: {damage: 3}
---
title: Both hits may land on one unit
players:
  Ana: {}
  Bo: {base: [{might: 8, id: giant}]}
steps:
  - Ana plays Falling Star targeting giant and giant
expect:
  giant: {damage: 6}
---
title: Deflect is paid for each hit, and each hit gets Bonus Damage
players:
  Ana: {base: [Annie Fiery]}
  Bo: {base: [{might: 9, id: guard, keywords: [Deflect]}]}
steps:
  - Ana plays Falling Star targeting guard, guard
expect:
  guard: {damage: 8}
  Ana: {paid: {energy: 2, power: 4}}
---
title: Both hits land before the Hourglass is asked
players:
  Ana: {}
  Bo: {base: [Zhonyas Hourglass, {might: 3, id: guard}]}
steps:
  - Ana plays Falling Star targeting guard and guard
expect:
  guard: {at: base, damage: 0}
  Zhonyas Hourglass: {at: trash}
---
title: Counter Strike stops only the first hit
players:
  Ana: {}
  Bo: {base: [{might: 7, id: guard}]}
steps:
  - Ana plays Falling Star targeting guard, the same
  - Bo responds with Counter Strike targeting guard
expect:
  guard: {damage: 3}
---
title: Repeated, it has four hits
players:
  Ana: {base: [Temporal Portal]}
  Bo: {base: [{might: 7, id: guard}, {might: 7, id: brute}]}
steps:
  - Ana activates Temporal Portal
  - Ana plays Falling Star targeting guard, brute then guard, brute with Repeat
expect:
  guard: {damage: 6}
  brute: {damage: 6}
