title: Three Recruits storm an enemy battlefield
players:
  Ana:
    hand: [Rally for War]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - illegal: Ana plays Rally for War targeting right
  - Ana plays Rally for War targeting left
  - resolve
  - check:
      Ana: {controls: {Recruit: 3}}
      Recruit: {at: left}
expect:
  guard: {at: trash}
  Ana: {controls: {Recruit: 1}, points: 1}
