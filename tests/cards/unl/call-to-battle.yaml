title: Bo must send a unit of his choice to Ana's battlefield
players:
  Ana:
    base: [{might: 4, id: ally}]
    at: {left: [{might: 2, id: holder}]}
    hand: [Call to Battle]
  Bo:
    base: [{might: 1, id: foe}, {might: 3, id: other}]
steps:
  - illegal: Ana plays Call to Battle targeting ally to right
  - Ana plays Call to Battle targeting ally to left
  - resolve
  - check:
      ally: {at: left}
      foe: {at: left, role: attacker}
      other: {at: base}
choices:
  - Bo picks foe for Call to Battle
expect:
  foe: {at: trash}
