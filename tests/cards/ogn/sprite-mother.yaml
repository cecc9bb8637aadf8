title: A ready Sprite appears where she does
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Sprite Mother to left
expect:
  Sprite: {at: left, exhausted: false, might: 3, has: [Temporary]}
