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
---
title: The Mech is ready like the Sprite, and is not Temporary
players:
  Ana:
    at: {left: [Heimerdinger Academy Instructor]}
  Bo: {}
steps:
  - Ana plays Sprite Fountain
choices:
  - Ana accepts Heimerdinger
expect:
  Mech: {at: base, exhausted: false, lacks: [Temporary]}
---
title: Each token is decided separately
players:
  Ana:
    at: {left: [Heimerdinger Academy Instructor]}
  Bo: {}
steps:
  - Ana plays Rousing Display
choices:
  - Ana accepts Heimerdinger
  - Ana declines Heimerdinger
expect:
  Ana: {controls: {Mech: 1, Recruit: 1}}
