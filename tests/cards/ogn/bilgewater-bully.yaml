title: A buff lets it cross between battlefields
players:
  Ana: {legend: Blind Monk, at: {left: [Bilgewater Bully]}}
  Bo: {}
steps:
  - illegal: Ana moves Bilgewater Bully to right
  - Ana activates legend targeting Bilgewater Bully
  - Ana moves Bilgewater Bully to right
expect:
  Bilgewater Bully: {at: right, has: [Ganking]}
