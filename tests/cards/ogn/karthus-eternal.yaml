title: Ana's Deathknell happens twice, and Bo's once
players:
  Ana: {base: [Karthus Eternal], at: {left: [Watchful Sentry]}}
  Bo: {at: {right: [Watchful Sentry]}}
steps:
  - Ana plays Flurry of Blades
expect:
  Ana: {drew: 2}
  Bo: {drew: 1}
---
title: He doubles a Deathknell that comes with his own death, and two of him make three
players:
  Ana: {at: {left: [{card: Karthus Eternal, count: 2}, Watchful Sentry]}}
  Bo: {}
steps:
  - Ana plays Unchecked Power
expect:
  Ana: {drew: 3}
