title: Two buffs cover both Power
players:
  Ana:
    base: [{might: 2, id: ally, buffed: true}, {might: 2, id: partner, buffed: true}]
  Bo: {}
steps:
  - Ana plays Kraken Hunter with the additional cost
choices:
  - Ana picks ally and partner for Kraken Hunter
expect:
  ally: {buffed: false}
  partner: {buffed: false}
  Ana: {paid: {energy: 3, power: 0}}
  Kraken Hunter: {has: [Accelerate, Assault]}
---
title: With no buff spent it costs the full price
players:
  Ana: {base: [{might: 2, id: ally, buffed: true}]}
  Bo: {}
steps:
  - Ana plays Kraken Hunter
expect:
  ally: {buffed: true}
  Ana: {paid: {energy: 3, power: 2}}
---
title: A third buff pays for Accelerate's Power
players:
  Ana: {base: [{might: 1, id: scout, buffed: true}, {might: 1, id: archer, buffed: true}, {might: 1, id: guard, buffed: true}]}
  Bo: {}
steps:
  - Ana plays Kraken Hunter with Accelerate and the additional cost
choices:
  - Ana picks scout, archer, guard for Kraken Hunter
expect:
  Ana: {paid: {energy: 4, power: 0}}
  Kraken Hunter: {exhausted: false}
