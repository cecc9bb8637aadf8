title: He cannot scratch a one-Might defender and is recalled
players:
  Ana:
    base: [Galio Indefatigable]
  Bo:
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Galio Indefatigable to left
expect:
  guard: {at: left}
  Galio Indefatigable: {at: base, has: [Deflect, Tank]}
---
title: Damage outside combat is dealt as usual
players:
  Ana:
    base: [Galio Indefatigable]
  Bo:
    base: [{might: 5, id: foe}]
steps:
  - Ana plays Challenge targeting Galio Indefatigable and foe
expect:
  foe: {at: trash}
