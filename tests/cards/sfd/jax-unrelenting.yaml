title: Equipping him, and not a friend, lets you buy a card
players:
  Ana:
    base: [Jax Unrelenting, {might: 2, id: ally}, Doran's Blade, Hexdrinker]
  Bo: {}
steps:
  - Ana equips Hexdrinker to ally
  - resolve chain
  - check: {Ana: {drew: 0}}
  - Ana equips Doran's Blade to Jax Unrelenting
choices:
  - Ana accepts Jax Unrelenting
expect:
  Ana: {drew: 1, paid: {energy: 1, power: 2}}
---
title: Picks up an Equipment on arrival with the Power waived
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Jax Unrelenting
choices:
  - Ana targets Doran's Blade with Jax Unrelenting
expect:
  Jax Unrelenting: {has: [Weaponmaster]}
  Doran's Blade: {attached_to: Jax Unrelenting}
---
title: His own Weaponmaster sets off the draw
players:
  Ana: {base: [Doran's Blade]}
  Bo: {}
steps:
  - Ana plays Jax Unrelenting
choices:
  - Ana targets Doran's Blade with Jax Unrelenting
expect:
  Jax Unrelenting: {might: 5}
sometimes:
  - {Ana: {drew: 1, paid: {energy: 5, power: 1}}}
