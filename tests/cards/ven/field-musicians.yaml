title: Three Might for one turn
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Field Musicians
  - settle
  - check:
      ally: {might: 5}
  - Ana ends the turn
choices:
  - Ana targets ally with Field Musicians
expect:
  ally: {might: 2}
