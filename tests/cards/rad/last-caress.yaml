title: Only the next unit may land among enemies, and it is buffed
players:
  Ana:
    hand: [Last Caress, Shipyard Skulker, Vanguard Sergeant]
  Bo:
    at: {left: [{might: 3, id: guard}], right: [{might: 1, id: lookout}]}
steps:
  - Ana plays Last Caress
  - Ana plays Shipyard Skulker to left
  - settle
  - illegal: Ana plays Vanguard Sergeant to right
  - Ana plays Vanguard Sergeant
expect:
  Shipyard Skulker: {at: left, buffed: true}
  guard: {at: trash}
  Vanguard Sergeant: {buffed: false}
  Last Caress: {has: [Reaction]}
---
title: A facedown unit may go to another battlefield
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Spiderling}
    hand: [Last Caress]
  Bo: {}
steps:
  - Ana plays Last Caress
  - Ana plays Spiderling from hidden to right
expect:
  Spiderling: {at: right, buffed: true}
---
title: It gives no timing of its own
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves ally to right
  - Ana plays Last Caress
  - illegal: Ana plays Shipyard Skulker to left
  - settle
  - Ana plays Shipyard Skulker to left
expect:
  Shipyard Skulker: {at: left, buffed: true}
---
title: The moved facedown unit aims at its new battlefield
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Mischievous Marai}
  Bo:
    at: {right: [{might: 2, id: guard}]}
steps:
  - Ana plays Last Caress
  - Ana plays Mischievous Marai from hidden to right
expect:
  guard: {at: trash}
  right: {controller: Ana}
