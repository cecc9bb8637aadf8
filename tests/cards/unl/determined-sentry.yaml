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
