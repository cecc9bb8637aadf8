title: It hits the one enemy outside a base
players:
  Ana: {at: {right: [{might: 8, id: ally}]}}
  Bo:
    base: [{might: 8, id: reserve}]
    at: {left: [{might: 8, id: giant}]}
steps:
  - Ana plays Riptide Rex
expect:
  giant: {damage: 6}
  reserve: {damage: 0}
  ally: {damage: 0}
