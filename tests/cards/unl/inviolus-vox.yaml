title: Its conquest gives a friend eight for the turn
players:
  Ana:
    base: [Inviolus Vox, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana moves Inviolus Vox to left
  - settle
  - check: {ally: {might: 10}}
  - Ana ends the turn
choices:
  - Ana targets ally with Inviolus Vox
expect:
  ally: {might: 2}
