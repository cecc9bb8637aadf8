title: A kill by Ana's spell brings it back
players:
  Ana: {trash: [Immortal Phoenix]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
choices:
  - Ana accepts Immortal Phoenix
expect:
  Immortal Phoenix: {at: base, has: [Assault 2]}
  Ana: {paid: {energy: 2, power: 2}}
---
title: A kill in combat doesn't
players:
  Ana: {trash: [Immortal Phoenix], base: [{might: 5, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
expect:
  Immortal Phoenix: {at: trash}
  guard: {at: trash}
---
title: Nor does a kill by Bo's spell
turn: Bo
players:
  Ana: {trash: [Immortal Phoenix], at: {left: [{might: 3, id: guard}]}}
  Bo: {}
steps:
  - Bo plays Hextech Ray targeting guard
expect:
  Immortal Phoenix: {at: trash}
  guard: {at: trash}
---
title: It can return from its own death by Ana's spell
players:
  Ana: {at: {left: [Immortal Phoenix]}}
  Bo: {}
steps:
  - Ana plays Hidden Blade targeting Immortal Phoenix
choices:
  - Ana accepts Immortal Phoenix
  - Ana picks base for Immortal Phoenix
expect:
  Immortal Phoenix: {at: base}
  Ana: {drew: 2, paid: {energy: 3, power: 2}}
---
title: Challenge, a Might reduction and Bo's share of Cull the Weak are not Ana's spell kills
players:
  Ana: {trash: [Immortal Phoenix], base: [{might: 3, id: scout}]}
  Bo: {base: [{might: 3, id: guard}, {might: 3, id: brute, damage: 2}, {might: 1, id: archer}]}
steps:
  - Ana plays Challenge targeting scout, guard
  - Ana plays Stupefy targeting brute
  - Ana plays Cull the Weak
expect:
  Immortal Phoenix: {at: trash}
  archer: {at: trash}
---
title: Ana's own share of her Cull the Weak counts
players:
  Ana: {trash: [Immortal Phoenix], base: [{might: 3, id: scout}]}
  Bo: {}
steps:
  - Ana plays Cull the Weak
choices:
  - Ana accepts Immortal Phoenix
expect:
  Immortal Phoenix: {at: base}
---
title: Her share of Bo's Cull the Weak doesn't
turn: Bo
players:
  Ana: {trash: [Immortal Phoenix], base: [{might: 3, id: scout}]}
  Bo: {}
steps:
  - Bo plays Cull the Weak
expect:
  Immortal Phoenix: {at: trash}
---
title: The delayed kill of Noxian Guillotine counts
players:
  Ana: {trash: [Immortal Phoenix], base: [Iron Ballista]}
  Bo: {at: {left: [{might: 7, id: guard}]}}
steps:
  - Ana plays Noxian Guillotine targeting guard
  - Ana activates Iron Ballista targeting guard
choices:
  - Ana accepts Immortal Phoenix
expect:
  Immortal Phoenix: {at: base}
