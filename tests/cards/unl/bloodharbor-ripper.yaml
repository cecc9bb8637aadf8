title: A friend at a battlefield is traded for a Gold
players:
  Ana:
    legend: Bloodharbor Ripper
    base: [{might: 2, id: home}]
    at: {left: [{might: 2, id: ally}]}
  Bo:
    at: {right: [{might: 2, id: foe}]}
steps:
  - illegal: Ana activates legend targeting home
  - illegal: Ana activates legend targeting foe
  - Ana activates legend targeting ally
expect:
  ally: {at: hand}
  Gold: {exhausted: true}
  Bloodharbor Ripper: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
---
title: The Gold comes though the unit has gone
players:
  Ana:
    legend: Bloodharbor Ripper
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana activates legend targeting ally
  - Bo responds with Gust targeting ally
expect:
  Ana: {controls: {Gold: 1}}
