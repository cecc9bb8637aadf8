title: A hold earns the third XP, a conquest earns none, and three buy a card
phase: start
players:
  Ana:
    legend: Keeper of the Hammer
    xp: 2
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
  - Ana moves scout to right
  - settle
  - check:
      Ana: {xp: 3}
  - Ana activates legend
expect:
  Ana: {xp: 0, drew: 2}
  Keeper of the Hammer: {exhausted: true}
