title: Only the first permanent played here gives a Predict
battlefields: {left: Rakelstake}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    deck: [Cleave, Gust, Flash]
  Bo: {}
steps:
  - Ana plays Playful Phantom
  - settle
  - check:
      Ana: {deck_top: [Cleave]}
  - Ana plays Shipyard Skulker to left
  - Ana plays Bushwhack Trap to left
choices:
  - Ana picks Cleave for Rakelstake
expect:
  Ana: {deck_top: [Gust]}
---
title: Gear counts, for the player who played it
battlefields: {left: Rakelstake}
players:
  Ana:
    deck: [Cleave, Gust]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Bushwhack Trap to left
choices:
  - Ana picks Cleave for Rakelstake
expect:
  Ana: {deck_top: [Gust]}
