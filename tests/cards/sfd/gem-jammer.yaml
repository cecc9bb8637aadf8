title: It lends Ganking for the turn
players:
  Ana: {at: {left: [{might: 2, id: ally}]}}
  Bo: {}
steps:
  - Ana plays Gem Jammer
  - Ana moves ally to right
  - Ana ends the turn
choices:
  - Ana targets ally with Gem Jammer
expect:
  ally: {at: right, lacks: [Ganking]}
