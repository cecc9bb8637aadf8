title: Attacking readies a friend, never itself or an enemy
players:
  Ana:
    base: [Twilight Reveler, {might: 2, id: ally, exhausted: true}]
  Bo:
    base: [{might: 1, id: foe, exhausted: true}]
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Twilight Reveler to left
expect:
  ally: {exhausted: false}
  Twilight Reveler: {exhausted: true}
  foe: {exhausted: true}
