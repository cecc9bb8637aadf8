title: Two Tentacles from hand and two more through Flow
players:
  Ana:
    hand: [Up from the Deep]
  Bo: {}
steps:
  - Ana plays Up from the Deep
  - settle
  - check:
      Ana: {controls: {Tentacle: 2}, paid: {energy: 3, power: 0}}
  - Ana plays Up from the Deep from trash with Flow
expect:
  Ana: {controls: {Tentacle: 4}, paid: {energy: 6, power: 0}}
  Up from the Deep: {at: banishment}
