title: Neither walking nor Flash gets it home
players:
  Ana:
    at: {left: [Determined Sentry, {might: 2, id: ally}]}
  Bo: {}
steps:
  - illegal: Ana moves Determined Sentry to base
  - Ana plays Flash targeting Determined Sentry and ally
expect:
  Determined Sentry: {at: left}
  ally: {at: base}
---
title: A recall still brings it home
players:
  Ana:
    base: [Determined Sentry]
  Bo:
    at: {left: [{might: 5, id: guard, stunned: true}]}
steps:
  - Ana moves Determined Sentry to left
expect:
  Determined Sentry: {at: base}
