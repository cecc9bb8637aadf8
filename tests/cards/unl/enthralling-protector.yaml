title: The XP from hunting completes the price of a buff
players:
  Ana:
    xp: 1
    base: [Enthralling Protector]
  Bo: {}
steps:
  - illegal: Ana activates Enthralling Protector
  - Ana moves Enthralling Protector to left
  - settle
  - Ana activates Enthralling Protector
expect:
  Enthralling Protector: {buffed: true, might: 3, has: [Hunt]}
  Ana: {xp: 0}
