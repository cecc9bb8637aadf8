title: Bo must give up one of his own units
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 8, id: giant}, {might: 1, id: scout}]}
steps:
  - Ana plays King's Edict
expect:
  ally: {at: base}
  Bo: {trash: 1}
sometimes:
  - {giant: {at: trash}}
  - {scout: {at: trash}}
---
title: Two opponents can't name the same unit
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 8, id: giant}]}
  Cy: {base: [{might: 1, id: scout}]}
steps:
  - Ana plays King's Edict
expect:
  ally: {at: base}
  giant: {at: trash}
  scout: {at: trash}
