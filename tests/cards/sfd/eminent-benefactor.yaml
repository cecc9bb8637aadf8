title: Two Gold for a hold
phase: start
players:
  Ana:
    at: {left: [Eminent Benefactor]}
  Bo: {}
steps:
  - settle
expect:
  Gold: {exhausted: true}
  Ana: {controls: {Gold: 2}}
---
title: None for a conquest
players:
  Ana:
    base: [Eminent Benefactor]
  Bo: {}
steps:
  - Ana moves Eminent Benefactor to left
expect:
  Ana: {controls: {Gold: 0}}
