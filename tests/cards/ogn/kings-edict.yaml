title: Bo must give up one of his own units
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 8, id: giant}, {might: 1, id: scout}]}
steps:
  - Ana plays King's Edict
expect:
  ally: {at: base}
  Bo: {trash: 1}
sometimes:
  - {giant: {at: trash}}
  - {scout: {at: trash}}
---
title: Two opponents can't name the same unit
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 8, id: giant}]}
  Cy: {base: [{might: 1, id: scout}]}
steps:
  - Ana plays King's Edict
expect:
  ally: {at: base}
  giant: {at: trash}
  scout: {at: trash}
---
title: The kill is Ana's, and costs no Deflect
players:
  Ana: {trash: [Immortal Phoenix]}
  Bo: {base: [Pouty Poro]}
steps:
  - Ana plays Kings Edict
choices:
  - Ana accepts Immortal Phoenix
expect:
  Immortal Phoenix: {at: base}
  Ana: {paid: {energy: 7, power: 3}}
---
title: Stolen, it makes Ana give up a unit
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {base: [{might: 2, id: guard}]}
steps:
  - Ana plays Kings Edict
  - Bo responds with Mystic Reversal targeting Kings Edict
expect:
  scout: {at: trash}
  guard: {at: base}
---
title: In 2v2 the teammate chooses too
mode: 2v2
players:
  Ana: {}
  Bo: {base: [{might: 2, id: guard}]}
  Cy: {base: [{might: 2, id: scout}]}
  Di: {base: [{might: 2, id: archer}]}
steps:
  - Ana plays Kings Edict
expect:
  scout: {at: trash}
  guard: {at: trash}
  archer: {at: trash}
