title: Holding channels a ready rune
phase: start
players:
  Ana:
    runes: {Body: 1}
    at: {left: [K'Sante Courageous]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {channeled: 3, ready_runes: 4}
  K'Sante Courageous: {has: [Accelerate, Shield 2]}
---
title: Conquering does not
players:
  Ana:
    base: [K'Sante Courageous]
  Bo: {}
steps:
  - Ana moves K'Sante Courageous to left
expect:
  Ana: {channeled: 0}
