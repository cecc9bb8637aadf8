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
