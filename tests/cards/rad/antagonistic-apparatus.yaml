title: It and its Mech arrive ready at the same place
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Antagonistic Apparatus to left
expect:
  Antagonistic Apparatus: {exhausted: false}
  Mech: {at: left, exhausted: false}
  Ana: {controls: {Mech: 1}}
---
title: Bounced in response, it leaves no Mech
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Antagonistic Apparatus to left
  - Bo responds with Gust targeting Antagonistic Apparatus
expect:
  Ana: {controls: {Mech: 0}}
