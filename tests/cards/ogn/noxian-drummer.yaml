title: A Recruit joins it at a battlefield, but not on the way home
players:
  Ana: {base: [Noxian Drummer]}
  Bo: {}
steps:
  - Ana moves Noxian Drummer to left
  - settle
  - Ana plays Flash targeting Noxian Drummer
expect:
  Recruit: {at: left}
  Noxian Drummer: {at: base}
  Ana: {controls: {Recruit: 1}}
