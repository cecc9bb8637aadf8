title: Exhausting it makes an exhausted Gold
players:
  Ana:
    base: [Whirling Twirligig]
  Bo: {}
steps:
  - Ana activates Whirling Twirligig ability 1
expect:
  Gold: {exhausted: true}
  Whirling Twirligig: {exhausted: true}
  Ana: {controls: {Gold: 1}}
---
title: A gear becomes a Recruit
players:
  Ana:
    base: [Whirling Twirligig, Orb of Regret]
  Bo: {}
steps:
  - Ana activates Whirling Twirligig ability 2
choices:
  - Ana picks Orb of Regret for Whirling Twirligig
expect:
  Orb of Regret: {at: trash}
  Whirling Twirligig: {exhausted: true}
  Ana: {controls: {Recruit: 1}}
---
title: A unit becomes a Mech
players:
  Ana:
    base: [Whirling Twirligig, {might: 1, id: fodder}]
  Bo: {}
steps:
  - Ana activates Whirling Twirligig ability 3
expect:
  fodder: {at: trash}
  Whirling Twirligig: {exhausted: true}
  Ana: {controls: {Mech: 1}}
---
title: It can feed on itself
players:
  Ana:
    base: [Whirling Twirligig]
  Bo: {}
steps:
  - Ana activates Whirling Twirligig ability 2
expect:
  Whirling Twirligig: {at: trash}
  Ana: {controls: {Recruit: 1}}
