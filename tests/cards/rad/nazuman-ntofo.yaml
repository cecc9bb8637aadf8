title: One Energy gives the wearer Shield 2
players:
  Ana:
    base: [Nazuman Ntofo, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana equips Nazuman Ntofo to ally
expect:
  ally: {might: 2, has: [Shield 2]}
  Nazuman Ntofo: {attached_to: ally}
  Ana: {paid: {energy: 1, power: 0}}
