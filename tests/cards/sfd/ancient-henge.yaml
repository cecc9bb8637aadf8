title: Turns Energy into Power of any domain in the middle of a chain
turn: Bo
players:
  Ana:
    base: [Ancient Henge]
    runes: {Body: 2}
    hand: [Defy]
  Bo:
    base: [{might: 2, id: foe}]
steps:
  - Bo plays Cleave targeting foe
  - illegal: Ana responds with Defy targeting Cleave
  - Ana responds by activating Ancient Henge
  - Ana responds with Defy targeting Cleave
choices:
  - Ana picks 1 for Ancient Henge
expect:
  foe: {lacks: [Assault]}
  Ancient Henge: {exhausted: true}
  Ana: {runes: 2, ready_runes: 0}
