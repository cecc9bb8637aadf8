title: Three Might until the turn ends
players:
  Ana:
    base: [Heart of Dark Ice, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates Heart of Dark Ice targeting ally
  - resolve
  - check: {ally: {might: 5}, Heart of Dark Ice: {exhausted: true}}
  - Ana ends the turn
expect:
  ally: {might: 2}
