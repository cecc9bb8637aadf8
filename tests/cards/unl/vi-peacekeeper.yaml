title: The defender she attacks is stunned and cannot hit back
players:
  Ana:
    base: [Vi Peacekeeper]
  Bo:
    base: [{might: 1, id: far}]
    at: {left: [{might: 6, id: guard}]}
steps:
  - Ana moves Vi Peacekeeper to left
expect:
  guard: {stunned: true}
  far: {stunned: false}
  Vi Peacekeeper: {at: base, has: [Ambush]}
