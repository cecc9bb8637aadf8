title: A hold makes a ready Sprite beside him
phase: start
players:
  Ana:
    at: {left: [Trevor Snoozebottom]}
  Bo: {}
steps:
  - settle
expect:
  Sprite: {at: left, might: 3, exhausted: false, has: [Temporary]}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Trevor Snoozebottom]
  Bo: {}
expect:
  Trevor Snoozebottom: {has: [Shield]}
