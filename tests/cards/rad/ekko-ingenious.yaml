title: A friend goes back to hand to pay for him
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo: {}
steps:
  - Ana plays Ekko Ingenious
expect:
  ally: {at: hand}
  Ekko Ingenious: {at: base, has: [Ganking]}
---
title: An enemy will not do
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - illegal: Ana plays Ekko Ingenious
expect:
  Ekko Ingenious: {at: hand}
---
title: He takes the battlefield of the lone unit that he returns
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Ekko Ingenious to left
expect:
  holder: {at: hand}
  left: {controller: Ana}
