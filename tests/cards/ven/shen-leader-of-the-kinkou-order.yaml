title: Holding with one companion is worth an extra point
phase: start
players:
  Ana:
    at: {left: [Shen Leader of the Kinkou Order, {might: 2, id: ally}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 2}
  Shen Leader of the Kinkou Order: {has: [Shield]}
---
title: Two companions are too many
phase: start
players:
  Ana:
    at: {left: [Shen Leader of the Kinkou Order, {might: 2, id: ally}, {might: 2, id: scout}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 1}
