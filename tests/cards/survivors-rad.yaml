title: Detonation Amplifier dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Detonation Amplifier]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Detonation Amplifier: {at: trash}
  Bo: {points: 1}
---
title: Blossoming Dreamroot dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Blossoming Dreamroot]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Blossoming Dreamroot: {at: trash}
  Bo: {points: 1}
---
title: Hunting Blind dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Hunting Blind]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Hunting Blind: {at: trash}
  Bo: {points: 1}
---
title: Resource Extractor dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Resource Extractor]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Resource Extractor: {at: trash}
  Bo: {points: 1}
---
title: Pillaged Armory dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Pillaged Armory]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Pillaged Armory: {at: trash}
  Bo: {points: 1}
---
title: Portable Portal dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Portable Portal]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Portable Portal: {at: trash}
  Bo: {points: 1}
---
title: The Good Stuff dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [The Good Stuff]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  The Good Stuff: {at: trash}
  Bo: {points: 1}
---
title: Bushwhack Trap dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Bushwhack Trap]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Bushwhack Trap: {at: trash}
  Bo: {points: 1}
---
title: Concert Poster dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Concert Poster]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Concert Poster: {at: trash}
  Bo: {points: 1}
---
title: The Ball dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [The Ball]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  The Ball: {at: trash}
  Bo: {points: 1}
---
title: Demacian Standard dies when an opponent holds its battlefield
players:
  Ana:
    at: {left: [Demacian Standard]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana ends the turn
expect:
  Demacian Standard: {at: trash}
  Bo: {points: 1}
---
title: Mysterious Chronomancer takes 2 Might from a defender by attacking
players:
  Ana: {base: [Mysterious Chronomancer]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Mysterious Chronomancer to left
  - resolve chain
  - stop
expect:
  guard: {might: 7}
---
title: Kai'Sa Rebel takes 1 Might from a defender by attacking
players:
  Ana: {base: [Kai'Sa Rebel]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Kai'Sa Rebel to left
  - resolve chain
  - stop
expect:
  guard: {might: 8}
---
title: Seraphine Inspiring takes 2 Might from a defender by attacking
players:
  Ana: {base: [Seraphine Inspiring]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Seraphine Inspiring to left
  - resolve chain
  - stop
expect:
  guard: {might: 7}
---
title: Disposal Expert takes 2 Might from a defender by attacking
players:
  Ana: {base: [Disposal Expert]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Disposal Expert to left
  - resolve chain
  - stop
expect:
  guard: {might: 7}
---
title: Siren of the Shallows takes 1 Might from a defender by attacking
players:
  Ana: {base: [Siren of the Shallows]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Siren of the Shallows to left
  - resolve chain
  - stop
expect:
  guard: {might: 8}
---
title: Evelynn In Control takes 1 Might from a defender by attacking
players:
  Ana: {base: [Evelynn In Control]}
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana moves Evelynn In Control to left
  - resolve chain
  - stop
expect:
  guard: {might: 8}
---
title: Protector's Shield attaches as it is played
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Protector's Shield
expect:
  Protector's Shield: {attached_to: ally}
  ally: {might: 3}
---
title: War Scout enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays War Scout with Accelerate
expect:
  War Scout: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
---
title: Mordekaiser Twice Slain enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Mordekaiser Twice Slain with Accelerate
expect:
  Mordekaiser Twice Slain: {exhausted: false}
  Ana: {paid: {energy: 8, power: 2}}
---
title: Riptide Mage enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Riptide Mage with Accelerate
expect:
  Riptide Mage: {exhausted: false}
  Ana: {paid: {energy: 5, power: 2}}
---
title: K'Sante Courageous enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays K'Sante Courageous with Accelerate
expect:
  K'Sante Courageous: {exhausted: false}
  Ana: {paid: {energy: 6, power: 1}}
---
title: Reckless Innovator enters ready for one more Energy and one more Power
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Reckless Innovator with Accelerate
expect:
  Reckless Innovator: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
