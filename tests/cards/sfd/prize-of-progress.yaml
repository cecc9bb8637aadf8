title: Grows for a gear's ability, not a legend's
players:
  Ana:
    legend: Blind Monk
    base: [Prize of Progress, Heart of Dark Ice, {might: 2, id: ally}]
  Bo: {}
steps:
  - Ana activates legend targeting ally
  - Ana activates Heart of Dark Ice targeting ally
  - resolve chain
  - check: {Prize of Progress: {might: 4}}
  - Ana ends the turn
expect:
  Prize of Progress: {might: 3}
