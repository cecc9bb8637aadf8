title: The first unit played here sends another home and the second does not
battlefields: {left: Star Spring}
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker to left
  - Ana plays Stalwart Poro to left
choices:
  - Ana accepts Star Spring
expect:
  ally: {at: base}
  Shipyard Skulker: {at: left}
  Stalwart Poro: {at: left}
---
title: A token does not count
battlefields: {left: Star Spring}
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Sprite Call
choices:
  - Ana picks left for Sprite Call
expect:
  ally: {at: left}
  Sprite: {at: left}
---
title: A unit that sends a friend home can be followed by an ambusher
battlefields: {left: Star Spring}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker to left
  - Ana plays Cleave targeting holder
  - Bo responds with Rengar Trophy Hunter to left
  - resolve chain
  - stop
choices:
  - Ana accepts Star Spring
expect:
  holder: {at: base}
  Rengar Trophy Hunter: {at: left}
