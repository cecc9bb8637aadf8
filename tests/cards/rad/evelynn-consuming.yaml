title: A facedown play readies her and one from hand does not
players:
  Ana:
    base: [{card: Evelynn Consuming, exhausted: true}]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Consult the Past}
    hand: [Block]
  Bo: {}
steps:
  - Ana plays Block targeting holder
  - settle
  - check:
      Evelynn Consuming: {exhausted: true, might: 5}
  - Ana plays Consult the Past from hidden
expect:
  Evelynn Consuming: {exhausted: false, might: 6, has: [Ambush]}
