title: A friendly unit and a friendly gear together make two
players:
  Ana:
    at: {left: [Steadfast Outrider, {might: 2, id: ally}]}
  Bo:
    at: {left: [Banner of Conquest]}
steps:
  - check:
      Steadfast Outrider: {might: 3, has: [Tank]}
  - Ana plays Bushwhack Trap to left
expect:
  Steadfast Outrider: {might: 5}
---
title: Company in base does not count
players:
  Ana:
    base: [Steadfast Outrider, {might: 2, id: ally}, {might: 2, id: scout}]
  Bo: {}
expect:
  Steadfast Outrider: {might: 3}
---
title: Equipment that it wears counts
players:
  Ana:
    at: {left: [{card: Steadfast Outrider, equipment: [Nazuman Ntofo]}, Recruit]}
  Bo: {}
steps:
  - settle
expect:
  Steadfast Outrider: {might: 5}
