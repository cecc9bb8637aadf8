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
