title: Cracked during a showdown for two Might that turn
players:
  Ana:
    base: [Divining Shells, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana activates Divining Shells targeting scout
  - resolve
  - check:
      scout: {might: 4}
      Divining Shells: {at: trash}
  - Ana ends the turn
expect:
  scout: {might: 2}
  Divining Shells: {has: [Vision]}
---
title: Picking nothing keeps the top card
players:
  Ana:
    deck: [Cleave]
  Bo: {}
steps:
  - Ana plays Divining Shells
choices:
  - Ana picks nothing for Divining Shells
expect:
  Ana: {deck_top: [Cleave]}
---
title: Playing Divining Shells lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Divining Shells
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
