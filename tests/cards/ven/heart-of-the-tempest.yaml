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
