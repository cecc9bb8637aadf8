title: One Fury wins the fight, and the Assault lasts the turn
players:
  Ana:
    base: [Baccai Reaper]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Baccai Reaper to left
  - resolve
  - check:
      Baccai Reaper: {might: 6, has: [Assault 2]}
      Ana: {paid: {energy: 0, power: 1}}
  - Ana ends the turn
choices:
  - Ana accepts Baccai Reaper
expect:
  Baccai Reaper: {at: left, lacks: [Assault]}
  guard: {at: trash}
