title: Units can walk in but not be played in
battlefields: {left: Rockfall Path}
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: ally}], right: [{might: 2, id: pal}]}
    hand: [Shipyard Skulker]
  Bo: {}
steps:
  - illegal: Ana plays Shipyard Skulker to left
  - Ana plays Shipyard Skulker to right
  - Ana moves scout to left
expect:
  Shipyard Skulker: {at: right}
  scout: {at: left}
---
title: A facedown unit cannot be played there
battlefields: {left: Rockfall Path}
players:
  Ana: {at: {left: [{might: 2, id: keeper}]}, hidden: {left: Windsinger}}
  Bo: {}
steps:
  - illegal: Ana plays Windsinger from hidden
expect:
  Windsinger: {at: hidden}
