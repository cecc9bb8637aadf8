title: At one Might only the one-cost gear is within reach
players:
  Ana:
    base: [Noxian Demolitionist]
  Bo:
    base: [Doran's Shield, Long Sword]
steps:
  - Ana moves Noxian Demolitionist to left
choices:
  - Ana accepts Noxian Demolitionist
expect:
  Doran's Shield: {at: trash}
  Long Sword: {at: base}
---
title: A buff extends the reach
players:
  Ana:
    base: [{card: Noxian Demolitionist, buffed: true}]
  Bo:
    base: [Long Sword]
steps:
  - Ana moves Noxian Demolitionist to left
choices:
  - Ana accepts Noxian Demolitionist
expect:
  Long Sword: {at: trash}
---
title: Shrunk in response, it no longer reaches the gear
players:
  Ana: {base: [{card: Noxian Demolitionist, buffed: true}]}
  Bo: {base: [Doran's Blade]}
steps:
  - Ana moves Noxian Demolitionist to left
  - end showdown
  - Bo responds with Stupefy targeting Noxian Demolitionist
choices:
  - Ana targets Doran's Blade with Noxian Demolitionist
expect:
  Doran's Blade: {at: base}
