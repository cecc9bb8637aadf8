title: Empowering a unit charges a ready
players:
  Ana:
    legend: Matriarch of War
    base: [Solari Sunhawk, {might: 2, id: tired, exhausted: true}]
  Bo: {}
steps:
  - illegal: Ana activates legend targeting tired
  - Ana empowers Solari Sunhawk
  - settle
  - check:
      Matriarch of War: {empowered: true}
  - Ana activates legend targeting tired
expect:
  tired: {exhausted: false}
  Matriarch of War: {empowered: false, exhausted: true}
  Ana: {paid: {energy: 2, power: 1}}
