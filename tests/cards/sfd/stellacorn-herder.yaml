title: Draws for each of its own moves only
players:
  Ana:
    base: [Stellacorn Herder, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves ally to right
  - settle
  - Ana moves Stellacorn Herder to left
  - settle
  - check: {Ana: {drew: 1}}
  - Ana plays Flash targeting Stellacorn Herder
expect:
  Ana: {drew: 2}
