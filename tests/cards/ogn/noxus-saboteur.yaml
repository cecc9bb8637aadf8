title: Bo's facedown card is stuck at the Saboteur's battlefield but not at the other
players:
  Ana: {base: [Noxus Saboteur]}
  Bo:
    hidden: {left: Hidden Blade, right: Consult the Past}
    at: {left: [{might: 1, id: guard}], right: [{might: 1, id: lookout}]}
steps:
  - Ana moves Noxus Saboteur to left
  - illegal: Bo plays Hidden Blade from hidden targeting Noxus Saboteur
  - Bo plays Consult the Past from hidden
expect:
  Noxus Saboteur: {at: left}
  Bo: {drew: 2}
---
title: Ana's own facedown card is unaffected
players:
  Ana: {hidden: {left: Consult the Past}, at: {left: [Noxus Saboteur]}}
  Bo: {}
steps:
  - Ana plays Consult the Past from hidden
expect:
  Ana: {drew: 2}
---
title: Attacking, it locks the card that Bo hid there
players:
  Ana: {base: [Noxus Saboteur]}
  Bo: {at: {left: [{might: 1, id: guard}]}, hidden: {left: Hidden Blade}}
steps:
  - Ana moves Noxus Saboteur to left
  - illegal: Bo plays Hidden Blade from hidden targeting Noxus Saboteur
expect:
  Hidden Blade: {at: trash}
  left: {controller: Ana}
---
title: Once it is gone the facedown card is free again
players:
  Ana: {base: [Noxus Saboteur, {might: 4, id: brute}]}
  Bo: {at: {left: [{might: 1, id: guard}]}, hidden: {left: Hidden Blade}}
steps:
  - Ana moves Noxus Saboteur and brute to left
  - Bo plays Gust targeting Noxus Saboteur
  - Bo plays Hidden Blade from hidden targeting brute
expect:
  brute: {at: trash}
