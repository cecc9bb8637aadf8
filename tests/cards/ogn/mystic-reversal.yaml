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
---
title: Left as it was, a stolen friendly-only spell misses
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays En Garde targeting scout
  - Bo responds with Mystic Reversal targeting En Garde
expect:
  scout: {might: 2}
---
title: One line gives the new target
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {base: [{might: 2, id: guard}]}
steps:
  - Ana plays Vengeance targeting guard
  - Bo responds with Mystic Reversal targeting Vengeance
choices:
  - Bo targets scout with Mystic Reversal
expect:
  scout: {at: trash}
  guard: {at: base}
  Ana: {trash: 2}
---
title: A stolen Time Warp gives Bo the extra turn
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Time Warp
  - Bo responds with Mystic Reversal targeting Time Warp
  - Ana ends the turn
  - check: {game: {turn: Bo}}
  - Bo ends the turn
expect:
  game: {turn: Bo}
