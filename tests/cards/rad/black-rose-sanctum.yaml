title: Each side gets one Recruit for its losses here
battlefields: {left: Black Rose Sanctum}
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 2, id: ally}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves raider and ally to left
expect:
  Ana: {controls: {Recruit: 1}}
  Bo: {controls: {Recruit: 1}}
---
title: Tokens and deaths elsewhere do not count, nor a second death
battlefields: {left: Black Rose Sanctum}
players:
  Ana: {}
  Bo:
    at: {left: [Tentacle, {might: 2, id: guard}, {might: 2, id: squire}], right: [{might: 1, id: lookout}]}
steps:
  - Ana plays Flurry of Blades
  - settle
  - check:
      Bo: {controls: {Recruit: 0}}
  - Ana plays Hextech Ray targeting guard
  - Ana plays Incinerate targeting squire
expect:
  Bo: {controls: {Recruit: 1}}
  Recruit: {at: base}
---
title: Two of one side dying together give one Recruit
battlefields: {left: Black Rose Sanctum}
players:
  Ana:
    at: {left: [{might: 2, id: ally}, {might: 2, id: other}]}
  Bo: {}
steps:
  - Ana plays The Ruination
expect:
  Ana: {controls: {Recruit: 1}}
---
title: A stolen unit's Recruit goes to its controller
battlefields: {left: Black Rose Sanctum}
players:
  Ana:
    at: {left: [{card: Shipyard Skulker, owner: Bo}]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Shipyard Skulker
expect:
  Recruit: {controller: Ana, at: Ana's base}
