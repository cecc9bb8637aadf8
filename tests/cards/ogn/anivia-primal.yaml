title: Her attack opens with 3 to each defender
players:
  Ana: {base: [Anivia Primal, {might: 4, id: ally}]}
  Bo:
    at: {left: [{might: 4, id: guard}, {might: 3, id: archer}], right: [{might: 4, id: lookout}]}
steps:
  - Ana moves Anivia Primal and ally to left
  - resolve chain
  - stop
expect:
  guard: {damage: 3}
  archer: {at: trash}
  lookout: {damage: 0}
  ally: {damage: 0}
