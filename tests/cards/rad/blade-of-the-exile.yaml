title: Either a Power or an exhausted friend pays to equip it
players:
  Ana:
    base: [Blade of the Exile, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Blade of the Exile to ally
expect:
  ally: {might: 5, has: [Ganking]}
  Blade of the Exile: {attached_to: ally}
sometimes:
  - ally: {exhausted: false}
    Ana: {paid: {energy: 0, power: 1}}
  - ally: {exhausted: true}
    Ana: {paid: {energy: 0, power: 0}}
never:
  - ally: {exhausted: false}
    Ana: {paid: {energy: 0, power: 0}}
