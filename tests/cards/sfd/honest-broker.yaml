title: Its controller gets Gold when it dies
players:
  Ana: {}
  Bo:
    at: {left: [Honest Broker]}
steps:
  - Ana plays Hextech Ray targeting Honest Broker
expect:
  Gold: {exhausted: true}
  Bo: {controls: {Gold: 1}}
  Ana: {controls: {Gold: 0}}
