title: Only an enemy that has moved can be sent away
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {right: [{might: 2, id: holder}]}
  Bo:
    hand: [Siren's Song]
steps:
  - Ana moves scout to left
  - illegal: Bo plays Siren's Song targeting holder to base
  - Bo plays Siren's Song targeting scout to base
expect:
  scout: {at: base}
  left: {controller: none}
  Siren's Song: {has: [Reaction]}
