title: A friend gains Tank in a showdown, for the turn
players:
  Ana:
    legend: Eye of Twilight
    base: [{might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana moves ally to left
  - illegal: Ana activates legend targeting guard
  - Ana activates legend targeting ally
  - settle
  - check:
      ally: {has: [Tank]}
      Eye of Twilight: {exhausted: true}
  - Ana ends the turn
expect:
  ally: {lacks: [Tank]}
