title: Bo takes the spell, may aim it anew, and gets its card
players:
  Ana: {at: {left: [{might: 6, id: ally}]}}
  Bo: {at: {right: [{might: 6, id: guard}]}}
steps:
  - Ana plays Void Seeker targeting guard
  - Bo responds with Mystic Reversal targeting Void Seeker
expect:
  Bo: {drew: 1}
  Ana: {drew: 0, trash: 1}
  Mystic Reversal: {has: [Reaction]}
sometimes:
  - {ally: {damage: 4}, guard: {damage: 0}}
  - {ally: {damage: 0}, guard: {damage: 4}}
