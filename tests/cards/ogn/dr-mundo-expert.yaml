title: He grows with Ana's trash, which shrinks by three as her turn begins
turn: Bo
players:
  Ana: {base: [Dr. Mundo Expert], trash: [Cleave, Gust, Charm, Flash]}
  Bo: {trash: [Stupefy]}
steps:
  - check:
      Dr. Mundo Expert: {might: 10}
  - Bo ends the turn
expect:
  Dr. Mundo Expert: {might: 7}
  Ana: {trash: 1}
  Bo: {trash: 1}
---
title: A short trash is emptied
phase: start
players:
  Ana: {base: [Dr Mundo Expert], trash: [Cleave, Gust]}
  Bo: {}
steps:
  - settle
expect:
  Dr Mundo Expert: {might: 6}
  Ana: {trash: 0}
