title: Three cheap permanents come back free
players:
  Ana:
    trash: [Shipyard Skulker, Staunch Survivor, Orb of Regret, Daring Poro, Vanguard Sergeant, Cleave]
    hand: [Remember the Fallen]
  Bo: {}
steps:
  - illegal: Ana plays Remember the Fallen targeting Vanguard Sergeant
  - illegal: Ana plays Remember the Fallen targeting Cleave
  - illegal: Ana plays Remember the Fallen targeting Shipyard Skulker, Staunch Survivor, Orb of Regret and Daring Poro
  - Ana plays Remember the Fallen targeting Shipyard Skulker, Staunch Survivor and Orb of Regret
expect:
  Shipyard Skulker: {at: base}
  Staunch Survivor: {at: base}
  Orb of Regret: {at: base}
  Daring Poro: {at: trash}
  Ana: {paid: {energy: 8, power: 2}}
---
title: The rest return when one is recycled in response
players:
  Ana:
    trash: [Shipyard Skulker, Pillaged Armory, Stalwart Poro]
  Bo: {}
steps:
  - Ana plays Remember the Fallen targeting Shipyard Skulker, Pillaged Armory, Stalwart Poro
  - Bo responds with Disposal Order with mode 1 targeting Stalwart Poro
choices:
  - Ana picks left for Pillaged Armory
expect:
  Shipyard Skulker: {at: base}
  Pillaged Armory: {at: left}
  Stalwart Poro: {at: deck}
