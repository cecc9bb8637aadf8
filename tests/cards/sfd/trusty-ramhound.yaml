title: One bigger only while it has company
players:
  Ana:
    base: [{might: 2, id: pal}]
    at: {left: [Trusty Ramhound, {might: 2, id: ally}, {might: 2, id: scout}]}
  Bo: {}
steps:
  - check: {Trusty Ramhound: {might: 3}}
  - Ana moves ally and scout to base
expect:
  Trusty Ramhound: {might: 2}
