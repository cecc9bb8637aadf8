title: Two of Bo's own units strike each other
players:
  Ana: {}
  Bo:
    base: [{might: 6, id: big}]
    at: {left: [{might: 4, id: small}]}
steps:
  - Ana plays Clash of Giants targeting big and small
expect:
  big: {damage: 4}
  small: {at: trash}
