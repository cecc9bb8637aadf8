title: It plants a Bomb at an enemy battlefield
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Amateur Demolitionist
choices:
  - Ana picks left for Amateur Demolitionist
expect:
  Bomb: {at: left, controller: Ana}
  Ana: {controls: {Bomb: 1}}
