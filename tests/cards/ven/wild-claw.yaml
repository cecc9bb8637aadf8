title: The fifth card is played for five less and empowered
players:
  Ana:
    deck: [Cleave, Gust, Flash, Charm, Mountain Drake, Stupefy]
  Bo: {}
steps:
  - Ana plays Wild Claw
choices:
  - Ana picks Mountain Drake for Wild Claw
expect:
  Mountain Drake: {at: base}
  Ana: {paid: {energy: 11, power: 1}, deck_top: [Stupefy]}
sometimes:
  - Mountain Drake: {empowered: true}
  - Mountain Drake: {empowered: false}
---
title: A gear will do, and its Power is still owed
players:
  Ana:
    deck: [Rage Amplifier, Cleave, Gust, Flash, Charm]
  Bo: {}
steps:
  - Ana plays Wild Claw
choices:
  - Ana picks Rage Amplifier for Wild Claw
expect:
  Rage Amplifier: {at: base}
  Ana: {paid: {energy: 7, power: 2}}
---
title: Its empowering sets off the new unit's trigger
players:
  Ana: {deck: [Mel Defiant Soul]}
  Bo: {at: {left: [{might: 2, id: foe}]}}
steps:
  - Ana plays Wild Claw
choices:
  - Ana picks Mel Defiant Soul for Wild Claw
  - Ana accepts Wild Claw
expect:
  foe: {at: banishment}
  Ana: {paid: {energy: 7, power: 1}}
---
title: The empowering can be declined
players:
  Ana: {deck: [Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Wild Claw
choices:
  - Ana picks Mega-Mech for Wild Claw
  - Ana declines Wild Claw
expect:
  Mega-Mech: {at: base, empowered: false}
