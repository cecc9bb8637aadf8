title: A 1-Might unit from Bilgewater
players:
  Ana:
    base: [Tentacle]
  Bo: {}
expect:
  Tentacle: {might: 1, tags: [Bilgewater], types: [Unit]}
