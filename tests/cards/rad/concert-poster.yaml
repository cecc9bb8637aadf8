title: Arrival and a conquest there each sell a Recruit
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Concert Poster to left
  - Ana moves raider to left
  - settle
  - Ana moves scout to right
choices:
  - Ana accepts Concert Poster
  - Ana accepts Concert Poster
expect:
  Ana: {controls: {Recruit: 2}, paid: {energy: 3, power: 0}}
  Recruit: {at: base}
  Concert Poster: {has: [Deploy]}
