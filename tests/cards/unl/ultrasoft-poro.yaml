title: Makes two Birds from a battlefield
players:
  Ana:
    at: {left: [Ultrasoft Poro]}
  Bo: {}
steps:
  - Ana activates Ultrasoft Poro
expect:
  Ana: {controls: {Bird: 2}}
  Ultrasoft Poro: {exhausted: true}
  the new Bird: {might: 1, has: [Deflect]}
---
title: Unusable in the base
players:
  Ana:
    base: [Ultrasoft Poro]
  Bo: {}
steps:
  - illegal: Ana activates Ultrasoft Poro
expect:
  Ana: {controls: {Bird: 0}}
