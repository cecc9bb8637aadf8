title: Kills only something small at a battlefield
players:
  Ana:
    hand: [Soul Harvest]
  Bo:
    base: [{might: 1, id: home}]
    at: {left: [{might: 3, id: small}, {might: 4, id: big}]}
steps:
  - illegal: Ana plays Soul Harvest targeting big
  - illegal: Ana plays Soul Harvest targeting home
  - Ana plays Soul Harvest targeting small
expect:
  small: {at: trash}
