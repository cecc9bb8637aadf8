title: Leaves two Mechs in base when it dies
players:
  Ana: {}
  Bo:
    at: {left: [Ferrous Forerunner, {might: 2, id: guard}]}
steps:
  - Ana plays Vengeance targeting Ferrous Forerunner
expect:
  Bo: {controls: {Mech: 2}}
  Mech: {at: base, might: 3}
  Ana: {controls: {Mech: 0}}
