title: With a Poro he gets a buff and a card
players:
  Ana: {base: [Stalwart Poro]}
  Bo: {}
steps:
  - Ana plays Poro Herder
expect:
  Poro Herder: {buffed: true}
  Ana: {drew: 1}
---
title: Bo's Poro is no help
players:
  Ana: {}
  Bo: {base: [Stalwart Poro]}
steps:
  - Ana plays Poro Herder
expect:
  Poro Herder: {buffed: false}
  Ana: {drew: 0}
---
title: Losing the Poro in response changes nothing
players:
  Ana: {at: {left: [Stalwart Poro]}}
  Bo: {}
steps:
  - Ana plays Poro Herder
  - Bo responds with Gust targeting Stalwart Poro
expect:
  Poro Herder: {buffed: true}
  Ana: {drew: 1}
