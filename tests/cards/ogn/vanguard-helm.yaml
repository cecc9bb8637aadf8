title: Only the death of Ana's buffed unit passes a buff on
players:
  Ana:
    base: [Vanguard Helm, {might: 2, id: veteran, buffed: true}, {might: 2, id: novice}, {might: 2, id: ally}]
  Bo: {base: [{might: 2, id: foe, buffed: true}]}
steps:
  - Ana plays Vengeance targeting novice
  - Ana plays Vengeance targeting foe
  - resolve chain
  - check:
      ally: {buffed: false}
  - Ana plays Vengeance targeting veteran
expect:
  ally: {buffed: true}
---
title: A unit that dies at the same time can't take the buff
players:
  Ana: {base: [Vanguard Helm, {might: 3, id: guard}], at: {left: [{might: 0, id: scout, buffed: true}, {might: 1, id: archer}]}}
  Bo: {}
steps:
  - Ana plays Flurry of Blades
expect:
  guard: {buffed: true}
