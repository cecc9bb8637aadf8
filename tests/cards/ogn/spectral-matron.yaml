title: A unit at both limits returns for free
players:
  Ana: {trash: [Eager Drakehound]}
  Bo: {}
steps:
  - Ana plays Spectral Matron
choices:
  - Ana targets Eager Drakehound with Spectral Matron
expect:
  Eager Drakehound: {at: base}
  Ana: {paid: {energy: 4, power: 2}}
---
title: Four Energy or two Power is too much
players:
  Ana: {trash: [Vanguard Sergeant, Kraken Hunter]}
  Bo: {}
steps:
  - Ana plays Spectral Matron
expect:
  Vanguard Sergeant: {at: trash}
  Kraken Hunter: {at: trash}
