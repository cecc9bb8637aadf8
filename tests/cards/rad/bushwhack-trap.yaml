title: Two cards can be hidden there, but not three
players:
  Ana:
    at: {left: [Bushwhack Trap, {might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Block at left
  - Ana hides Hidden Blade at left
  - illegal: Ana hides Sprite Call at left
expect:
  Block: {at: hidden}
  Hidden Blade: {at: hidden}
  Bushwhack Trap: {has: [Deploy]}
---
title: An opponent's Trap gives no extra room
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo:
    at: {left: [Bushwhack Trap]}
steps:
  - Ana hides Block at left
  - illegal: Ana hides Hidden Blade at left
expect:
  Hidden Blade: {at: hand}
