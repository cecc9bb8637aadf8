title: At a battlefield he upgrades a token where it was headed
players:
  Ana:
    base: [Hunting Dog]
    at: {left: [Heimerdinger Academy Instructor]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Hunting Dog
choices:
  - Ana accepts Heimerdinger Academy Instructor
expect:
  Ana: {controls: {Mech: 1, Bird: 0}}
  Mech: {at: base}
---
title: In base he changes nothing
players:
  Ana:
    base: [Hunting Dog, Heimerdinger Academy Instructor]
  Bo: {}
steps:
  - Ana plays Vengeance targeting Hunting Dog
expect:
  Ana: {controls: {Mech: 0, Bird: 1}}
