title: Only its controller's Repeat is cheaper
battlefields: {left: Marai Spire}
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Downstage Dramatics with Repeat
  - Bo responds with Feral Strength targeting ally then ally with Repeat
  - Ana plays Desert's Call
expect:
  Ana: {paid: {energy: 5, power: 0}}
  Bo: {paid: {energy: 4, power: 0}}
---
title: It takes nothing off a Repeat cost without Energy
battlefields: {left: Marai Spire}
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}}
  Bo: {}
steps:
  - Ana plays Called Shot with Repeat
  - Ana plays Desert's Call
expect:
  Ana: {paid: {energy: 2, power: 2}}
