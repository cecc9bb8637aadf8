title: Two Bombs go off and are replaced together at the end of the turn
players:
  Ana:
    at: {left: [{card: Bomb, id: near}], right: [{card: Bomb, id: far}]}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Hexplosive Minefield targeting near and far
  - settle
  - check:
      giant: {damage: 2}
      Ana: {controls: {Bomb: 0}}
      Hexplosive Minefield: {has: [Action]}
  - Ana ends the turn
choices:
  - Ana picks right for Hexplosive Minefield
expect:
  Ana: {controls: {Bomb: 2}}
  the new Bomb: {at: right}
---
title: Bombs caught in the blast are not replaced
players:
  Ana:
    at: {left: [{card: Bomb, count: 2}]}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Hexplosive Minefield targeting Bomb
  - settle
  - check: {giant: {damage: 4}}
  - Ana ends the turn
choices:
  - Ana picks right for Hexplosive Minefield
expect:
  Ana: {controls: {Bomb: 1}}
