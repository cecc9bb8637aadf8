title: Its Bird appears in the base, not where it died
players:
  Ana:
    at: {left: [Carrion Dredger, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Carrion Dredger
expect:
  Bird: {at: base, might: 1, controller: Ana, has: [Deflect]}
