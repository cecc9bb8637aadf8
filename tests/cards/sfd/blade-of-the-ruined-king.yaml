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
