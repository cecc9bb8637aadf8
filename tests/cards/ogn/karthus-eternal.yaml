title: Ana's Deathknell happens twice, and Bo's once
players:
  Ana: {base: [Karthus Eternal], at: {left: [Watchful Sentry]}}
  Bo: {at: {right: [Watchful Sentry]}}
steps:
  - Ana plays Flurry of Blades
expect:
  Ana: {drew: 2}
  Bo: {drew: 1}
