title: Six hits, shared out freely
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: brute}, {might: 5, id: reserve}]
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Icathian Rain targeting giant, giant, giant, brute, brute and reserve
expect:
  giant: {damage: 6}
  brute: {damage: 4}
  reserve: {damage: 2}
