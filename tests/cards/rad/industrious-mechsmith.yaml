title: An exhausted Mech appears beside it
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Industrious Mechsmith to left
expect:
  Mech: {at: left, exhausted: true}
  Ana: {controls: {Mech: 1}}
