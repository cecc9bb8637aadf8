title: Only a small enemy can be killed
players:
  Ana:
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 3, id: foe}, {might: 4, id: brute}]
steps:
  - Ana plays Sandshifter
expect:
  foe: {at: trash}
  brute: {at: base}
  ally: {at: base}
