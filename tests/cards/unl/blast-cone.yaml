title: Its own move can be followed by its stun
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: foe}]}
steps:
  - Ana plays Blast Cone
choices:
  - Ana targets foe with Blast Cone
  - Ana picks base for Blast Cone
  - Ana accepts Blast Cone ability 2
expect:
  foe: {at: base, stunned: true}
  Blast Cone: {exhausted: true}
---
title: Moving a friend offers no stun, but Charm on an enemy does
players:
  Ana:
    base: [Blast Cone]
    at: {right: [{might: 2, id: ally}]}
  Bo:
    at: {left: [{might: 3, id: foe}]}
steps:
  - Ana moves ally to base
  - Ana plays Charm targeting foe to base
choices:
  - Ana accepts Blast Cone
expect:
  ally: {stunned: false}
  foe: {stunned: true}
  Blast Cone: {exhausted: true}
---
title: A move that is prevented offers no stun
players:
  Ana:
    base: [Blast Cone]
  Bo:
    at: {left: [Determined Sentry]}
steps:
  - Ana plays Charm targeting Determined Sentry to base
expect:
  Determined Sentry: {stunned: false}
  Blast Cone: {exhausted: false}
