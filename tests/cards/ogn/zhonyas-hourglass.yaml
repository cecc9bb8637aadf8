title: It dies in place of its controller's unit, and not for an enemy
players:
  Ana: {at: {left: [{might: 2, id: ally}]}}
  Bo: {base: [Zhonya's Hourglass], at: {right: [{might: 3, id: guard}]}}
steps:
  - Ana plays Incinerate targeting ally
  - Ana plays Hextech Ray targeting guard
expect:
  ally: {at: trash}
  guard: {at: base, exhausted: true, damage: 0}
  Zhonya's Hourglass: {at: trash, has: [Hidden]}
