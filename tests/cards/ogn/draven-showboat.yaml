title: His Might follows Ana's score, not Bo's
players:
  Ana: {points: 2, base: [Draven Showboat]}
  Bo: {points: 5}
steps:
  - check:
      Draven Showboat: {might: 5}
  - Ana moves Draven Showboat to left
expect:
  Draven Showboat: {might: 6}
  Ana: {points: 3}
---
title: Stolen, he follows his new controller's score
players:
  Ana: {points: 1}
  Bo: {points: 5, at: {left: [Draven Showboat]}}
steps:
  - Ana plays Possession targeting Draven Showboat
expect:
  Draven Showboat: {might: 4}
