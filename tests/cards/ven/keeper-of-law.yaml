title: A battlefield of hers with two units gives the discount
players:
  Ana:
    at: {left: [{might: 2, id: holder}, {might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Keeper of Law
expect:
  Ana: {paid: {energy: 3, power: 0}}
---
title: Three units of hers or two of the enemy's do not
players:
  Ana:
    at: {left: [{might: 2, id: holder}, {might: 2, id: ally}, {might: 2, id: scout}]}
  Bo:
    at: {right: [{might: 2, id: guard}, {might: 2, id: lookout}]}
steps:
  - Ana plays Keeper of Law
expect:
  Ana: {paid: {energy: 5, power: 1}}
