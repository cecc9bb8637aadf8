title: A play from the Champion Zone charges it and one from hand does not
players:
  Ana:
    legend: Heart of the Tempest
    champion: Kennen Storm of Shuriken
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - settle
  - check:
      Heart of the Tempest: {empowered: false}
  - illegal: Ana activates legend targeting Shipyard Skulker
  - Ana plays Kennen Storm of Shuriken from champion zone
  - settle
  - check:
      Heart of the Tempest: {empowered: true}
  - Ana activates legend targeting Shipyard Skulker
expect:
  Shipyard Skulker: {has: [Assault 2]}
  Heart of the Tempest: {empowered: false, exhausted: true}
---
title: A token does not charge it and a facedown card does
players:
  Ana: {legend: Heart of the Tempest, at: {left: [{might: 2, id: keeper}]}, hidden: {left: Consult the Past}}
  Bo: {}
steps:
  - Ana plays Desert's Call
  - settle
  - check: {Heart of the Tempest: {empowered: false}}
  - Ana plays Consult the Past from hidden
expect:
  Heart of the Tempest: {empowered: true}
