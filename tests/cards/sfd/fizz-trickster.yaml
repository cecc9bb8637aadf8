title: Replays a cheap spell for its Power and recycles it
players:
  Ana:
    trash: [Void Seeker, Falling Comet]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Fizz Trickster
choices:
  - Ana accepts Fizz Trickster
expect:
  guard: {damage: 4}
  Void Seeker: {at: deck}
  Falling Comet: {at: trash}
  Ana: {paid: {energy: 3, power: 2}}
---
title: A countered replay is recycled too
players:
  Ana: {trash: [Hextech Ray]}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Fizz Trickster
  - resolve
  - Bo responds with Wind Wall targeting Hextech Ray
choices:
  - Ana targets Hextech Ray with Fizz Trickster
  - Ana targets foe with Hextech Ray
expect:
  Hextech Ray: {at: deck}
  foe: {at: left}
---
title: A spell with no target stays in the trash
players:
  Ana: {trash: [Hextech Ray]}
  Bo: {}
steps:
  - Ana plays Fizz Trickster
expect:
  Hextech Ray: {at: trash}
