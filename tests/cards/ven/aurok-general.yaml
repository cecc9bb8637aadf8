title: Once empowered he lifts his side's empowered units
players:
  Ana:
    base: [Aurok General, {might: 2, id: ally, empowered: true}, {might: 2, id: scout}]
  Bo:
    base: [{might: 2, id: guard, empowered: true}]
steps:
  - check:
      ally: {might: 2}
  - Ana empowers Aurok General
expect:
  Aurok General: {might: 7}
  ally: {might: 4}
  scout: {might: 2}
  guard: {might: 2}
  Ana: {paid: {energy: 3, power: 1}}
