title: A Recruit appears where it does
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Faithful Manufactor to left
expect:
  Recruit: {at: left, exhausted: true, might: 1}
  Ana: {controls: {Recruit: 1}}
