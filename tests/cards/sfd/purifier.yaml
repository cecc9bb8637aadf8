title: Two worn Equipment give Assault 2
players:
  Ana:
    legend: Purifier
    base: [{might: 2, id: ally, equipment: [Doran's Blade, Hexdrinker]}, {might: 2, id: pal}]
  Bo:
    at: {left: [{might: 2, id: guard, equipment: [Long Sword]}]}
steps:
  - Ana moves ally and pal to left
  - stop
expect:
  ally: {might: 7, has: [Assault 2]}
  pal: {might: 2}
  guard: {lacks: [Assault]}
