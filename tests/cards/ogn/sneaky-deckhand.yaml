title: It can land on an empty battlefield, but not on Bo's
players:
  Ana: {hand: [Sneaky Deckhand]}
  Bo: {at: {right: [{might: 1, id: guard}]}}
steps:
  - illegal: Ana plays Sneaky Deckhand to right
  - Ana plays Sneaky Deckhand to left
expect:
  Sneaky Deckhand: {at: left}
  Ana: {points: 1}
