title: Two Energy move a unit out of the base
players:
  Ana: {legend: Unforgiven, base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana activates legend targeting foe to left
  - Ana activates legend targeting ally to left
expect:
  ally: {at: left, exhausted: false}
  Unforgiven: {exhausted: true}
  Ana: {paid: {energy: 2, power: 0}}
---
title: A unit can come home, but can't cross between battlefields
players:
  Ana:
    legend: Unforgiven
    at: {left: [{might: 2, id: ally, exhausted: true}]}
  Bo: {}
steps:
  - illegal: Ana activates legend targeting ally to right
  - Ana activates legend targeting ally to base
expect:
  ally: {at: base}
---
title: A teammate's unit goes to its own base
mode: 2v2
players:
  Ana: {legend: Unforgiven}
  Bo: {}
  Cy: {at: {left: [{might: 2, id: scout}]}}
  Di: {}
steps:
  - Ana activates legend targeting scout
expect:
  scout: {at: Cy's base}
