title: Only his side's Mechs gain Assault
players:
  Ana:
    base: [Rumble Hotheaded, Mega-Mech, {might: 2, id: ally}]
  Bo:
    base: [{might: 2, id: foe, tags: [Mech]}]
expect:
  Rumble Hotheaded: {has: [Assault 1]}
  Mega-Mech: {has: [Assault 1]}
  ally: {lacks: [Assault]}
  foe: {lacks: [Assault]}
---
title: A conquest trades a unit for a discounted Mech from the trash
players:
  Ana:
    base: [Rumble Hotheaded, Playful Phantom]
    trash: [Mega-Mech, Shipyard Skulker]
  Bo: {}
steps:
  - Ana moves Rumble Hotheaded to left
choices:
  - Ana accepts Rumble Hotheaded
expect:
  Playful Phantom: {at: deck}
  Shipyard Skulker: {at: trash}
  Rumble Hotheaded: {at: left}
  Ana: {paid: {energy: 2, power: 0}, controls: {Mega-Mech: 1}}
---
title: A buffed token is worth its Might on the board
players:
  Ana: {base: [Rumble Hotheaded, {card: Sand Soldier, buffed: true}], trash: [Mega-Mech]}
  Bo: {}
steps:
  - Ana moves Rumble Hotheaded to left
choices:
  - Ana targets Mega-Mech with Rumble Hotheaded
  - Ana picks Sand Soldier for Rumble Hotheaded
  - Ana picks left for Mega-Mech
expect:
  Mega-Mech: {at: left}
  Sand Soldier: {at: gone}
  Ana: {paid: {energy: 4, power: 0}}
---
title: With no Mech in the trash nothing is recycled
players:
  Ana: {base: [Rumble Hotheaded, Mega-Mech]}
  Bo: {}
steps:
  - Ana moves Rumble Hotheaded to left
expect:
  Mega-Mech: {at: base}
