title: Empowering adds Might and opens the way between battlefields
players:
  Ana:
    at: {left: [Brutal Hunter]}
  Bo: {}
steps:
  - check:
      Brutal Hunter: {might: 4}
  - illegal: Ana moves Brutal Hunter to right
  - Ana empowers Brutal Hunter
  - Ana moves Brutal Hunter to right
expect:
  Brutal Hunter: {might: 6, at: right}
  Ana: {paid: {energy: 3, power: 0}}
