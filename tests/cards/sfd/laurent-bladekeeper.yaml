title: Has its printed keywords
players:
  Ana:
    hand: [Laurent Bladekeeper]
  Bo: {}
expect:
  Laurent Bladekeeper: {has: [Ganking]}
