title: One Fury equips it, and its wearer attacks with 2 more
players:
  Ana: {base: [Serrated Dirk, {might: 2, id: knight}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana equips Serrated Dirk to knight
  - resolve chain
  - check:
      knight: {might: 2, has: [Assault 2]}
  - Ana moves knight to left
  - check:
      knight: {might: 4}
expect:
  Serrated Dirk: {attached_to: knight}
  guard: {at: trash}
  Ana: {paid: {energy: 0, power: 1}}
