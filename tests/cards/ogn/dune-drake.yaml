title: A ready defender gives it 2 Might for the turn
players:
  Ana: {base: [Dune Drake]}
  Bo: {at: {left: [{might: 6, id: guard}]}}
steps:
  - Ana moves Dune Drake to left
  - settle
  - check:
      Dune Drake: {at: left, might: 7}
  - Ana ends the turn
expect:
  Dune Drake: {might: 5}
  guard: {at: trash}
---
title: An exhausted defender doesn't, nor a ready enemy elsewhere
players:
  Ana: {base: [Dune Drake]}
  Bo:
    at: {left: [{might: 2, id: guard, exhausted: true}], right: [{might: 2, id: lookout}]}
steps:
  - Ana moves Dune Drake to left
expect:
  Dune Drake: {at: left, might: 5}
---
title: A defender exhausted in response gives nothing
players:
  Ana: {base: [Dune Drake]}
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana moves Dune Drake to left
  - Bo responds with Meditation with the additional cost
expect:
  Dune Drake: {might: 5}
