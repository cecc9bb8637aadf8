title: Two of Ana's units go home, but not three
players:
  Ana:
    at: {left: [{might: 2, id: ally}, {might: 2, id: holder}], right: [{might: 2, id: lookout}]}
    hand: [Flash]
  Bo: {}
steps:
  - illegal: Ana plays Flash targeting ally, holder and lookout
  - Ana plays Flash targeting ally and lookout
expect:
  ally: {at: base}
  lookout: {at: base}
  holder: {at: left}
  Flash: {has: [Reaction]}
---
title: One is enough, and it can't be Bo's
players:
  Ana: {at: {left: [{might: 2, id: ally}]}, hand: [Flash]}
  Bo: {at: {right: [{might: 2, id: foe}]}}
steps:
  - illegal: Ana plays Flash targeting foe
  - Ana plays Flash targeting ally
expect:
  ally: {at: base, exhausted: false}
---
title: The step may spell the destination out
players:
  Ana: {at: {left: [{might: 2, id: scout}, {might: 2, id: archer}]}}
  Bo: {}
steps:
  - Ana plays Flash targeting scout and archer to base
expect:
  scout: {at: base}
