title: One Mind brings a Hidden unit into her attack
players:
  Ana: {base: [Ava Achiever], hand: [Pakaa Cub, Shipyard Skulker]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Ava Achiever to left
  - resolve chain
  - stop
choices:
  - Ana accepts Ava Achiever
expect:
  Shipyard Skulker: {at: hand}
sometimes:
  - {Pakaa Cub: {at: left, role: attacker}, Ana: {paid: {energy: 0, power: 1}}}
never:
  - {Pakaa Cub: {at: base}}
---
title: A Hidden spell works too
players:
  Ana: {base: [Ava Achiever], hand: [Consult the Past]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Ava Achiever to left
sometimes:
  - {Consult the Past: {at: trash}, Ana: {drew: 2, paid: {energy: 0, power: 1}}}
  - {Consult the Past: {at: hand}, Ana: {drew: 0, paid: {energy: 0, power: 0}}}
---
title: Her spell isn't tied to her battlefield, and doesn't feed Ember Monk
players:
  Ana: {base: [Ava Achiever, Ember Monk], hand: [Hidden Blade]}
  Bo: {at: {left: [{might: 1, id: guard}], right: [{might: 5, id: brute}]}}
steps:
  - Ana moves Ava Achiever to left
choices:
  - Ana picks Hidden Blade for Ava Achiever
  - Ana targets brute with Hidden Blade
expect:
  brute: {at: trash}
  Ember Monk: {might: 4}
  Ana: {paid: {energy: 0, power: 1}}
---
title: A Hidden gear goes to the base
players:
  Ana: {base: [Ava Achiever], hand: [Zhonyas Hourglass]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Ava Achiever to left
choices:
  - Ana picks Zhonyas Hourglass for Ava Achiever
expect:
  Zhonyas Hourglass: {at: base}
---
title: A plain yes plays her only Hidden card
players:
  Ana: {base: [Ava Achiever], hand: [Pakaa Cub]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Ava Achiever to left
choices:
  - Ana accepts Ava Achiever
sometimes:
  - {Pakaa Cub: {at: left}}
---
title: Sent home in response, she brings the unit to the base
players:
  Ana: {base: [Ava Achiever], hand: [Pakaa Cub, Flash]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Ava Achiever to left
  - Ana responds with Flash targeting Ava Achiever
choices:
  - Ana picks Pakaa Cub for Ava Achiever
expect:
  Pakaa Cub: {at: base}
