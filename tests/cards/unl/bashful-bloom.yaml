title: Only Ana's Temporary units lower the price
players:
  Ana:
    legend: Bashful Bloom
    base: [Sprite, Sprite, {might: 2, id: ally}]
  Bo:
    base: [Sprite]
steps:
  - Ana activates legend
expect:
  Ana: {paid: {energy: 2, power: 0}, controls: {Sprite: 3}}
  the new Sprite: {exhausted: false, might: 3, has: [Temporary]}
  Bashful Bloom: {exhausted: true}
