title: Only another buffed ally at his battlefield grows
players:
  Ana:
    base: [{might: 2, id: reserve, buffed: true}]
    at: {left: [{card: Lee Sin Centered, buffed: true}, {might: 2, id: veteran, buffed: true}, {might: 2, id: novice}]}
  Bo: {}
expect:
  veteran: {might: 5}
  novice: {might: 2}
  reserve: {might: 3}
  Lee Sin Centered: {might: 7, has: [Accelerate]}
---
title: A base is no battlefield
players:
  Ana: {base: [Lee Sin Centered, {might: 2, id: veteran, buffed: true}]}
  Bo: {}
expect:
  veteran: {might: 3}
---
title: Two of him add up
players:
  Ana: {at: {left: [{card: Lee Sin Centered, count: 2, buffed: true}, {might: 1, id: scout, buffed: true}]}}
  Bo: {}
steps:
  - settle
expect:
  scout: {might: 6}
---
title: Lee Sin Centered enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Lee Sin Centered with Accelerate
expect:
  Lee Sin Centered: {exhausted: false}
  Ana: {paid: {energy: 7, power: 1}}
