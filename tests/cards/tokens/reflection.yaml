title: Without a copy effect it lives at 0 Might until damaged
players:
  Ana:
    at: {left: [Reflection]}
  Bo: {}
steps:
  - check:
      Reflection: {at: left, might: 0, types: [Unit]}
  - Ana plays Flurry of Blades
expect:
  Reflection: {at: gone}
