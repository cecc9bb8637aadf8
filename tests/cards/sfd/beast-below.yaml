title: Bounces one unit from each side
players:
  Ana:
    base: [Shipyard Skulker]
  Bo:
    at: {left: [Playful Phantom]}
steps:
  - Ana plays Beast Below
expect:
  Shipyard Skulker: {at: hand}
  Playful Phantom: {at: hand}
  Beast Below: {at: base}
---
title: With no other friend it bounces nobody
players:
  Ana: {}
  Bo:
    at: {left: [Playful Phantom]}
steps:
  - Ana plays Beast Below
expect:
  Playful Phantom: {at: left}
  Beast Below: {at: base}
