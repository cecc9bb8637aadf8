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
