title: Two Hidden cards come back, and hiding is free for the turn
players:
  Ana:
    trash: [Hidden Blade, Pakaa Cub, Cleave]
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: lookout}]}
    hand: [Guerilla Warfare]
  Bo: {}
steps:
  - illegal: Ana plays Guerilla Warfare targeting Cleave
  - Ana plays Guerilla Warfare targeting Hidden Blade and Pakaa Cub
  - Ana hides Hidden Blade at left
  - check:
      Pakaa Cub: {at: hand}
      Ana: {paid: {energy: 2, power: 1}}
  - Ana ends the turn
  - Bo ends the turn
  - Ana hides Pakaa Cub at right
expect:
  Hidden Blade: {at: hidden}
  Ana: {paid: {energy: 2, power: 2}}
---
title: It needs no targets to make hiding free
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Guerilla Warfare targeting nothing
  - Ana hides Block at left
expect:
  Ana: {paid: {energy: 2, power: 1}}
