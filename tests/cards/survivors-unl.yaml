title: Playing Jhin Meticulous Killer lets Ana recycle her top card or leave it
players:
  Ana: {deck: [Cleave, Defy]}
  Bo: {}
steps:
  - Ana plays Jhin Meticulous Killer
sometimes:
  - {Ana: {deck_top: [Defy]}}
  - {Ana: {deck_top: [Cleave, Defy]}}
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
---
title: Evelynn Entrancing can be hidden for one Power
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Evelynn Entrancing at left
expect:
  Evelynn Entrancing: {at: hidden}
  Ana: {paid: {energy: 0, power: 1}}
---
title: Scorchclaw gains 2 XP by conquering
players:
  Ana: {base: [Scorchclaw]}
  Bo: {}
steps:
  - Ana moves Scorchclaw to left
expect:
  Ana: {xp: 2, points: 1}
---
title: Herald of Spring gains 1 XP by conquering
players:
  Ana: {base: [Herald of Spring]}
  Bo: {}
steps:
  - Ana moves Herald of Spring to left
expect:
  Ana: {xp: 1, points: 1}
---
title: Wuju Apprentice gains 1 XP by conquering
players:
  Ana: {base: [Wuju Apprentice]}
  Bo: {}
steps:
  - Ana moves Wuju Apprentice to left
expect:
  Ana: {xp: 1, points: 1}
---
title: Crowd Favorite gains 1 XP by conquering
players:
  Ana: {base: [Crowd Favorite]}
  Bo: {}
steps:
  - Ana moves Crowd Favorite to left
expect:
  Ana: {xp: 1, points: 1}
---
title: Kha'Zix Evolving Hunter gains 1 XP by conquering
players:
  Ana: {base: [Kha'Zix Evolving Hunter]}
  Bo: {}
steps:
  - Ana moves Kha'Zix Evolving Hunter to left
expect:
  Ana: {xp: 1, points: 1}
---
title: Sumpworks Map dies as its controller's turn begins
phase: start
players:
  Ana: {base: [Sumpworks Map]}
  Bo: {}
steps:
  - settle
expect:
  Sumpworks Map: {at: trash}
---
title: Sharkling enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sharkling with Accelerate
expect:
  Sharkling: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Rengar Unseen enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Rengar Unseen with Accelerate
expect:
  Rengar Unseen: {exhausted: false}
  Ana: {paid: {energy: 5, power: 2}}
---
title: Red Brambleback enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Red Brambleback with Accelerate
expect:
  Red Brambleback: {exhausted: false}
  Ana: {paid: {energy: 5, power: 2}}
---
title: Lillia Fae Fawn enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Lillia Fae Fawn with Accelerate
expect:
  Lillia Fae Fawn: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Nilah Joyful Ascetic enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Nilah Joyful Ascetic with Accelerate
expect:
  Nilah Joyful Ascetic: {exhausted: false}
  Ana: {paid: {energy: 4, power: 2}}
