title: A unit in the base blasts one battlefield and then goes there
players:
  Ana:
    base: [{might: 5, id: brute}]
    at: {right: [{might: 5, id: ally}]}
    hand: [Stormbringer]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 5, id: guard}, {might: 7, id: giant}]}
steps:
  - illegal: Ana plays Stormbringer targeting ally and left
  - Ana plays Stormbringer targeting brute and left
  - resolve chain
  - stop
expect:
  guard: {at: trash}
  giant: {damage: 5}
  reserve: {at: base, damage: 0}
  brute: {at: left, damage: 0, role: attacker}
