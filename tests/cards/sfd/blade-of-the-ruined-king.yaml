title: Equipping it costs a friend's life
players:
  Ana:
    base: [Blade of the Ruined King, {might: 2, id: ally}, {might: 1, id: pal}]
  Bo: {}
steps:
  - Ana equips Blade of the Ruined King to ally
choices:
  - Ana picks pal for Blade of the Ruined King
expect:
  pal: {at: trash}
  ally: {might: 6}
  Blade of the Ruined King: {attached_to: ally}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Weaponmaster still needs the death
players:
  Ana: {base: [Blade of the Ruined King, Recruit]}
  Bo: {}
steps:
  - Ana plays Veteran Poro
choices:
  - Ana targets Blade of the Ruined King with Veteran Poro
  - Ana picks Recruit for Veteran Poro
expect:
  Veteran Poro: {might: 6}
  Recruit: {at: gone}
