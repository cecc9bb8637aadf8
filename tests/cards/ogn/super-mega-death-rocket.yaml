title: Five damage anywhere
players:
  Ana: {}
  Bo: {base: [{might: 8, id: giant}]}
steps:
  - Ana plays Super Mega Death Rocket targeting giant
expect:
  giant: {damage: 5}
---
title: A conquest and a discard bring it back
players:
  Ana:
    base: [{might: 2, id: scout}]
    trash: [Super Mega Death Rocket]
    hand: [Cleave]
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Super Mega Death Rocket
expect:
  Super Mega Death Rocket: {at: hand}
  Cleave: {at: trash}
---
title: With an empty hand it stays in the trash
players:
  Ana: {base: [{might: 2, id: scout}], trash: [Super Mega Death Rocket]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Super Mega Death Rocket: {at: trash}
---
title: Discarded for its twin, it doesn't come back in the same conquest
players:
  Ana: {base: [{might: 2, id: scout}], trash: [{card: Super Mega Death Rocket, id: first}], hand: [{card: Super Mega Death Rocket, id: second}]}
  Bo: {}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Super Mega Death Rocket
expect:
  first: {at: hand}
  second: {at: trash}
