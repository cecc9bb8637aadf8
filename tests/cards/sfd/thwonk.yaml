title: Repeated, it stuns two attackers, and a defender is off limits
turn: Bo
players:
  Ana:
    at: {left: [{might: 2, id: ally}]}
    hand: [Thwonk!]
  Bo:
    base: [{might: 3, id: raider}, {might: 3, id: brute}]
steps:
  - Bo moves raider and brute to left
  - illegal: Ana plays Thwonk! targeting ally
  - Ana plays Thwonk! targeting raider then brute with Repeat
expect:
  raider: {stunned: true}
  brute: {stunned: true}
  ally: {at: left}
  Ana: {paid: {energy: 4, power: 0}}
---
title: Has its printed keywords
players:
  Ana:
    hand: [Thwonk!]
  Bo: {}
expect:
  Thwonk!: {has: [Action]}
