title: At a battlefield she readies as many as four runes
players:
  Ana: {exhausted_runes: {Calm: 5}, at: {left: [Sona Harmonious]}}
  Bo: {}
steps:
  - Ana ends the turn
sometimes:
  - {Ana: {ready_runes: 4}}
never:
  - {Ana: {ready_runes: 5}}
---
title: In the base she readies none
players:
  Ana: {base: [Sona Harmonious], exhausted_runes: {Calm: 5}}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Ana: {ready_runes: 0}
---
title: Killed in response, she still readies the runes
players:
  Ana: {at: {left: [Sona Harmonious]}, exhausted_runes: {Calm: 2}}
  Bo: {}
steps:
  - Ana ends the turn
  - Bo responds with Stupefy targeting Sona Harmonious
  - Bo responds with Shakedown targeting Sona Harmonious
choices:
  - Ana targets a Calm rune, a Calm rune with Sona Harmonious
  - Ana declines Shakedown
expect:
  Sona Harmonious: {at: trash}
  Ana: {ready_runes: 2}
