title: A gear fights with its cost as Might until another is chosen
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    base: [Iron Ballista, Orb of Regret]
  Bo: {}
steps:
  - settle
  - check:
      Iron Ballista: {might: 3, types: [Unit, Gear]}
      Ana: {paid: {energy: 1, power: 0}}
  - Ana ends the turn
  - settle
  - check:
      Iron Ballista: {types: [Unit, Gear]}
  - Bo ends the turn
  - settle
  - illegal: Ana moves Iron Ballista to left
  - Ana moves Orb of Regret to left
choices:
  - Ana targets Iron Ballista with Lady of Clockwork
  - Ana targets Orb of Regret with Lady of Clockwork
expect:
  Orb of Regret: {at: left, might: 1}
  Ana: {points: 1, paid: {energy: 2, power: 0}}
---
title: Declining next turn keeps the gear a unit
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    base: [Shard of Undoing]
  Bo: {}
steps:
  - settle
  - Ana ends the turn
  - Bo ends the turn
choices:
  - Ana targets Shard of Undoing with Lady of Clockwork
  - Ana declines Lady of Clockwork
expect:
  Shard of Undoing: {might: 6}
---
title: A Gold becomes a unit with no Might, and survives
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    base: [Gold]
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Lady of Clockwork
expect:
  Gold: {might: 0, at: base}
