title: One of Ana's units dies to pay for it
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Cruel Patron
expect:
  ally: {at: trash}
  foe: {at: base}
  Cruel Patron: {at: base}
---
title: With no unit of her own she can't play it
players:
  Ana: {hand: [Cruel Patron]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Cruel Patron
expect:
  Cruel Patron: {at: hand}
---
title: He can take the place of the only unit at a battlefield
players:
  Ana: {at: {left: [Recruit]}}
  Bo: {}
steps:
  - Ana plays Cruel Patron to left
expect:
  Cruel Patron: {at: left}
  left: {controller: Ana}
---
title: In 2v2 a teammate's unit can be the victim
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {base: [{might: 2, id: scout}]}
  Di: {}
steps:
  - Ana plays Cruel Patron
expect:
  scout: {at: trash}
