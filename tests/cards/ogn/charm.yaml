title: It moves Bo's unit and can't move Ana's
players:
  Ana: {base: [{might: 2, id: ally}], hand: [Charm]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - illegal: Ana plays Charm targeting ally to right
  - Ana plays Charm targeting guard to base
expect:
  guard: {at: Bo's base, exhausted: false}
  left: {controller: none}
