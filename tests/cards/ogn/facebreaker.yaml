title: One unit on each side of the same battlefield is stunned
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: reserve}]
    hand: [Facebreaker]
  Bo:
    at: {left: [{might: 5, id: guard}], right: [{might: 2, id: lookout}]}
steps:
  - Ana moves raider to left
  - illegal: Ana plays Facebreaker targeting raider and lookout
  - illegal: Ana plays Facebreaker targeting reserve and guard
  - Ana plays Facebreaker targeting raider and guard
expect:
  raider: {at: base, stunned: true}
  guard: {at: left, stunned: true}
  lookout: {stunned: false}
  Facebreaker: {has: [Hidden, Action]}
