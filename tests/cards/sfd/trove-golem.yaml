title: Arrives with four Gold
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Trove Golem
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 4}}
