title: Leaving gives 1 Might for the turn, and arriving doesn't
battlefields: {left: Back-Alley Bar}
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: ally}, {might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana moves ally to base
  - resolve chain
  - check:
      ally: {might: 3}
      scout: {might: 2}
      holder: {might: 2}
  - Ana ends the turn
expect:
  ally: {might: 2}
---
title: It rewards a unit that an opponent moves out, though nobody holds it then
battlefields: {left: Back-Alley Bar}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Fight or Flight targeting guard
expect:
  guard: {might: 3}
