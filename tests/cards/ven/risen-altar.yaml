title: Empowering here saves either an Energy or a Power
battlefields: {left: Risen Altar}
players:
  Ana:
    at: {left: [Noxian Emissary]}
  Bo: {}
steps:
  - Ana empowers Noxian Emissary
expect:
  Noxian Emissary: {empowered: true}
sometimes:
  - Ana: {paid: {energy: 0, power: 1}}
  - Ana: {paid: {energy: 1, power: 0}}
never:
  - Ana: {paid: {energy: 0, power: 0}}
---
title: A unit elsewhere pays in full
battlefields: {left: Risen Altar}
players:
  Ana:
    base: [Noxian Emissary]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana empowers Noxian Emissary
expect:
  Ana: {paid: {energy: 1, power: 1}}
---
title: A unit's other abilities cost the same
battlefields: {left: Risen Altar}
players:
  Ana: {at: {left: [Renekton Brute]}}
  Bo: {}
steps:
  - Ana activates Renekton Brute
expect:
  Ana: {paid: {energy: 1, power: 0}}
