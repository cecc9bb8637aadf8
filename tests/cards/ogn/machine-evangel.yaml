title: Its death puts three Recruits in the base
players:
  Ana: {}
  Bo: {at: {left: [Machine Evangel, {might: 2, id: guard}]}}
steps:
  - Ana plays Vengeance targeting Machine Evangel
expect:
  Bo: {controls: {Recruit: 3}}
  Ana: {controls: {Recruit: 0}}
never:
  - {Recruit: {at: left}}
