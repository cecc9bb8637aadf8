title: The third move scores, and the second and fourth don't
players:
  Ana:
    at: {left: [{card: Yasuo Windrider, moved: 1}, {might: 2, id: holder}], right: [{might: 2, id: lookout}]}
  Bo: {}
steps:
  - Ana moves Yasuo Windrider to right
  - resolve chain
  - check:
      Ana: {points: 0}
  - Ana plays Ride the Wind targeting Yasuo Windrider to left
  - resolve chain
  - check:
      Ana: {points: 1}
  - Ana moves Yasuo Windrider to base
expect:
  Ana: {points: 1}
  Yasuo Windrider: {has: [Ganking]}
---
title: An opponent's move of him counts, and his controller scores
players:
  Ana: {}
  Bo: {base: [{card: Yasuo Windrider, moved: 2}], at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana plays Charm targeting Yasuo Windrider to left
expect:
  Bo: {points: 1}
  Ana: {points: 0}
