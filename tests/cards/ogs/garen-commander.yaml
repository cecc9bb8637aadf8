title: Only the allies beside him grow
players:
  Ana:
    base: [Garen Commander, {might: 2, id: ally}, {might: 2, id: reserve}]
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves Garen Commander and ally to left
  - stop
expect:
  Garen Commander: {might: 5}
  ally: {might: 3}
  reserve: {might: 2}
  guard: {might: 3}
