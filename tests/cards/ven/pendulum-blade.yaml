title: The wearer grows on the way out but not on the way home
players:
  Ana:
    base: [Pendulum Blade, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Pendulum Blade to ally
  - Ana moves ally to left
  - Ana plays Flash targeting ally
  - settle
  - check:
      ally: {might: 5, at: base}
      Ana: {paid: {energy: 2, power: 1}}
  - Ana ends the turn
expect:
  ally: {might: 3}
