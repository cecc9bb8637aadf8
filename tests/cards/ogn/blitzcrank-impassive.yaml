title: Played to a battlefield, he drags an enemy into a fight
players:
  Ana: {at: {left: [{might: 1, id: holder}]}}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Blitzcrank Impassive to left
  - resolve chain
  - check:
      foe: {at: left, role: attacker}
choices:
  - Ana targets foe with Blitzcrank Impassive
expect:
  foe: {at: trash}
  holder: {at: left}
  Blitzcrank Impassive: {has: [Tank]}
---
title: Played to the base, he pulls nobody
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Blitzcrank Impassive
expect:
  foe: {at: left}
---
title: He goes back to hand after holding
phase: start
players:
  Ana: {at: {left: [Blitzcrank Impassive]}}
  Bo: {}
expect:
  Blitzcrank Impassive: {at: hand}
  Ana: {points: 1}
---
title: The dragged unit is the attacker
players:
  Ana: {at: {left: [{might: 1, id: scout}]}}
  Bo: {base: [Yasuo Remorseful]}
steps:
  - Ana plays Blitzcrank Impassive to left
  - resolve
  - check: {Yasuo Remorseful: {role: attacker}, Blitzcrank Impassive: {role: defender}}
  - stop
choices:
  - Ana targets Yasuo Remorseful with Blitzcrank Impassive
  - Bo targets scout with Yasuo Remorseful
---
title: With him gone nobody is dragged
players:
  Ana: {at: {left: [{might: 1, id: scout}]}}
  Bo: {base: [{might: 3, id: guard}]}
steps:
  - Ana plays Blitzcrank Impassive to left
  - Ana responds with Retreat targeting Blitzcrank Impassive
choices:
  - Ana targets guard with Blitzcrank Impassive
expect:
  guard: {at: base}
