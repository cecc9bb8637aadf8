title: Showing a Mech from hand has it enter ready
players:
  Ana:
    hand: [Incorrigible Construct, Mega-Mech, Shipyard Skulker]
  Bo: {}
steps:
  - illegal: Ana plays Incorrigible Construct showing off Shipyard Skulker
  - Ana plays Incorrigible Construct showing off Mega-Mech
expect:
  Incorrigible Construct: {exhausted: false}
  Mega-Mech: {at: hand}
---
title: Showing nothing leaves it exhausted
players:
  Ana:
    base: [Mega-Mech]
  Bo: {}
steps:
  - Ana plays Incorrigible Construct
expect:
  Incorrigible Construct: {exhausted: true}
---
title: It cannot show itself off
players:
  Ana:
    hand: [Incorrigible Construct]
  Bo: {}
steps:
  - illegal: Ana plays Incorrigible Construct showing off Incorrigible Construct
expect:
  Incorrigible Construct: {at: hand}
---
title: A Mech token on the board will do
players:
  Ana:
    base: [Mech]
  Bo: {}
steps:
  - Ana plays Incorrigible Construct showing off Mech
expect:
  Incorrigible Construct: {exhausted: false}
