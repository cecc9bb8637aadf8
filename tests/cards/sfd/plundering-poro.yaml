title: Gold for its own conquest only
players:
  Ana:
    base: [Plundering Poro, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to right
  - settle
  - Ana moves Plundering Poro to left
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
