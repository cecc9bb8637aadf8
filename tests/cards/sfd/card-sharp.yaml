title: An opponent who takes Gold earns you a second
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Card Sharp
choices:
  - Ana accepts Card Sharp
  - Bo accepts Card Sharp
expect:
  Ana: {controls: {Gold: 2}}
  Bo: {controls: {Gold: 1}}
---
title: An opponent who refuses leaves you with one
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Card Sharp
choices:
  - Ana accepts Card Sharp
  - Bo declines Card Sharp
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 1}}
  Bo: {controls: {Gold: 0}}
---
title: Refusing his own Gold still earns one for each taker
players:
  Ana: {}
  Bo: {}
  Cy: {}
steps:
  - Ana plays Card Sharp
choices:
  - Ana declines Card Sharp
  - Bo accepts Card Sharp
  - Cy accepts Card Sharp
expect:
  Ana: {controls: {Gold: 2}}
  Cy: {controls: {Gold: 1}}
