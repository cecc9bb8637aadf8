title: Bo gets the Bird
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Walking Roost
expect:
  Bird: {controller: Bo, might: 1, has: [Deflect]}
  Ana: {controls: {Bird: 0}}
  Walking Roost: {has: [Deflect]}
