title: A later unit buffs her, but not her own arrival or a gear
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Cithria of Cloudfield
  - Ana plays Seal of Rage
  - resolve chain
  - check:
      Cithria of Cloudfield: {buffed: false}
  - Ana plays Shipyard Skulker
expect:
  Cithria of Cloudfield: {buffed: true}
  Shipyard Skulker: {buffed: false}
---
title: A token counts
players:
  Ana: {base: [Cithria of Cloudfield], legend: Herald of the Arcane}
  Bo: {}
steps:
  - Ana activates legend
expect:
  Cithria of Cloudfield: {buffed: true}
