title: Her units are stronger until she plays one
players:
  Ana:
    base: [Ephemeral Ward, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Orb of Regret
  - settle
  - check:
      ally: {might: 4}
      guard: {might: 2}
  - Ana plays Shipyard Skulker
expect:
  Ephemeral Ward: {at: trash}
  ally: {might: 2}
---
title: An opponent's unit does not break it
players:
  Ana: {}
  Bo:
    base: [Ephemeral Ward]
steps:
  - Ana plays Shipyard Skulker
expect:
  Ephemeral Ward: {at: base}
---
title: A token breaks it, and a damaged unit dies with it
players:
  Ana:
    base: [Ephemeral Ward, {might: 2, id: ally, damage: 3}]
  Bo: {}
steps:
  - Ana plays Sprite Burst
expect:
  Ephemeral Ward: {at: trash}
  ally: {at: trash}
