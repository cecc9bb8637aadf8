title: A unit on top is drawn
players:
  Ana:
    base: [Pakaa Protector]
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana moves Pakaa Protector to left
expect:
  Shipyard Skulker: {at: hand}
  Pakaa Protector: {might: 4}
  Ana: {drew: 1, revealed: [Shipyard Skulker]}
---
title: Anything else is trashed for Might that turn
players:
  Ana:
    base: [Pakaa Protector]
    deck: [Cleave]
  Bo: {}
steps:
  - Ana moves Pakaa Protector to left
  - settle
  - check:
      Cleave: {at: trash}
      Pakaa Protector: {might: 6}
      Ana: {drew: 0}
  - Ana ends the turn
expect:
  Pakaa Protector: {might: 4}
---
title: Bounced in response, it still reveals and draws
players:
  Ana: {base: [Pakaa Protector], deck: [Mega-Mech]}
  Bo: {}
steps:
  - Ana moves Pakaa Protector to left
  - Ana responds with Retreat targeting Pakaa Protector
expect:
  Mega-Mech: {at: hand}
