title: The fifth card comes in 5 cheaper and the other four go under
players:
  Ana: {deck: [Cleave, Gust, Charm, Flash, Mega-Mech, Mountain Drake]}
  Bo: {}
steps:
  - Ana plays Reinforce
choices:
  - Ana picks Mega-Mech for Reinforce
expect:
  Mega-Mech: {at: base}
  Ana: {paid: {energy: 7, power: 0}, deck_top: [Mountain Drake]}
---
title: The sixth card is too deep
players:
  Ana: {deck: [Cleave, Gust, Charm, Flash, Stupefy, Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Reinforce
expect:
  Ana: {paid: {energy: 5, power: 0}, deck_top: [Mega-Mech]}
---
title: The discount covers Accelerate's Energy but no Power
players:
  Ana: {deck: [Jinx Demolitionist]}
  Bo: {}
steps:
  - Ana plays Reinforce
choices:
  - Ana picks Jinx Demolitionist for Reinforce
  - Ana picks Accelerate for Jinx Demolitionist
expect:
  Jinx Demolitionist: {at: base, exhausted: false}
  Ana: {paid: {energy: 5, power: 2}}
---
title: A unit that Ana can't pay for stays banished
players:
  Ana: {deck: [Mountain Drake], runes: {Calm: 6}}
  Bo: {}
steps:
  - Ana plays Reinforce
choices:
  - Ana picks Mountain Drake for Reinforce
expect:
  Mountain Drake: {at: banishment}
---
title: Ana may decline, and all five go under
players:
  Ana: {deck: [Mountain Drake, Cleave, Gust, Charm, Defy, Flash]}
  Bo: {}
steps:
  - Ana plays Reinforce
choices:
  - Ana declines Reinforce
expect:
  Ana: {deck_top: [Flash]}
---
title: A plain yes takes the only unit
players:
  Ana: {deck: [Mountain Drake, Cleave, Gust, Charm, Defy, Flash]}
  Bo: {}
steps:
  - Ana plays Reinforce
choices:
  - Ana accepts Reinforce
expect:
  Mountain Drake: {at: base}
