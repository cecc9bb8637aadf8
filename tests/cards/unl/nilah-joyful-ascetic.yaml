title: Her own move earns XP and a friend's does not
players:
  Ana:
    at: {left: [Nilah Joyful Ascetic, {might: 1, id: ally}]}
  Bo: {}
steps:
  - Ana moves ally to base
  - Ana moves Nilah Joyful Ascetic to right
expect:
  Ana: {xp: 1}
  Nilah Joyful Ascetic: {at: right, has: [Accelerate, Ganking]}
