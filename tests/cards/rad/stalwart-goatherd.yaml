title: A 4-cost gear is within reach and a 5-cost one is not
players:
  Ana: {}
  Bo:
    base: [Ephemeral Ward, Forgotten Relic]
steps:
  - Ana plays Stalwart Goatherd
choices:
  - Ana accepts Stalwart Goatherd
expect:
  Ephemeral Ward: {at: trash}
  Forgotten Relic: {at: base}
  Stalwart Goatherd: {has: [Shield 2]}
