title: Its death leaves a Bird in base
players:
  Ana: {}
  Bo:
    at: {left: [Hunting Dog, {might: 2, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting Hunting Dog
expect:
  Bird: {at: base, controller: Bo, has: [Deflect 1]}
  Bo: {controls: {Bird: 1}}
