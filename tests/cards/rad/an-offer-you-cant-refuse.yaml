title: The gear's controller is paid with a Gold
players:
  Ana: {}
  Bo:
    base: [Orb of Regret]
steps:
  - Ana plays An Offer You Can't Refuse targeting Orb of Regret
expect:
  Orb of Regret: {at: trash}
  Gold: {controller: Bo, exhausted: true}
  Ana: {controls: {Gold: 0}}
  An Offer You Can't Refuse: {has: [Action]}
---
title: A Gold cashed in response earns no new one
players:
  Ana: {}
  Bo:
    base: [Gold]
steps:
  - Ana plays An Offer You Can't Refuse targeting Gold
  - Bo responds by activating Gold
expect:
  Bo: {controls: {Gold: 0}}
---
title: A stolen gear pays its controller
players:
  Ana:
    base: [{card: Fresh Beans, owner: Bo}]
  Bo: {}
steps:
  - Ana plays An Offer You Can't Refuse targeting Fresh Beans
expect:
  Ana: {controls: {Gold: 1}}
  Bo: {trash: 1}
