title: Its controller draws when it dies
players:
  Ana: {}
  Bo: {at: {left: [Watchful Sentry]}}
steps:
  - Ana plays Hextech Ray targeting Watchful Sentry
expect:
  Watchful Sentry: {at: trash}
  Bo: {drew: 1}
  Ana: {drew: 0}
