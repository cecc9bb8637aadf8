title: One spell gets the discount, and a unit doesn't use it up
players:
  Ana: {}
  Bo: {at: {left: [{might: 20, id: giant}]}}
steps:
  - Ana plays Raging Firebrand
  - Ana plays Shipyard Skulker
  - Ana plays Final Spark targeting giant
  - check:
      Ana: {paid: {energy: 12, power: 1}}
  - Ana plays Incinerate targeting giant
expect:
  Ana: {paid: {energy: 14, power: 1}}
