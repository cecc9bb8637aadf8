# Each form of choice, and decisions left open.
# Model-written from the scenario format and the rules.
title: A line is used once even as the only option
players:
  Ana: {base: []}
  Bo: {base: [{might: 2, id: a}], hand: [Shen Kinkou]}
steps:
  - Ana plays Solari Shieldbearer
  - Ana plays Harnessed Dragon
choices:
  - Ana targets a with Harnessed Dragon
  - Ana targets a with Solari Shieldbearer
expect:
  a: {at: trash}
---
title: Two lines serve two decisions in turn
players:
  Ana: {}
  Bo: {base: [{might: 2, id: a}, {might: 2, id: b}, {might: 2, id: c}]}
steps:
  - Ana plays Harnessed Dragon
  - resolve
  - check: {a: {at: trash}, b: {at: base}}
  - Ana plays Harnessed Dragon
choices:
  - Ana targets a with Harnessed Dragon
  - Ana targets b with Harnessed Dragon
expect:
  b: {at: trash}
  c: {at: base}
---
title: A line doesn't serve twice
players:
  Ana: {}
  Bo: {base: [{might: 2, id: a}, {might: 2, id: b}, {might: 2, id: c}]}
steps:
  - Ana plays Harnessed Dragon
  - Ana plays Harnessed Dragon
choices:
  - Ana targets a with Harnessed Dragon
expect:
  a: {at: trash}
sometimes: [{b: {at: trash}}, {c: {at: trash}}]
---
title: After step narrows a line
players:
  Ana: {legend: Pridestalker, base: [{might: 1, id: a}, {might: 1, id: b}]}
  Bo: {}
steps:
  - Ana plays Daring Poro
  - resolve
  - check: {a: {might: 2}, b: {might: 1}}
  - Ana plays Pouty Poro
choices:
  - Ana targets b with Pridestalker after step 4
  - Ana targets a with Pridestalker
expect:
  a: {might: 2}
  b: {might: 2}
---
title: Legend is a source
players:
  Ana: {legend: Pridestalker, base: [{might: 1, id: a}]}
  Bo: {}
steps:
  - Ana plays Daring Poro
choices:
  - Ana targets a with legend
expect:
  a: {might: 2}
---
title: Ability N narrows a line
players:
  Ana: {base: [Draven Vanquisher]}
  Bo: {at: {left: [Playful Phantom]}}
steps:
  - Ana moves Draven to left
choices:
  - Ana accepts Draven ability 2
expect:
  Draven: {at: left, might: 6}
  Ana: {controls: {Gold: 1}}
---
title: A forbidden choice makes its step illegal
players:
  Ana: {}
  Bo: {base: [Mega-Mech, Daring Poro]}
steps:
  - illegal: Ana plays Sandshifter
    rule: 355.9.b
choices:
  - Ana targets Mega-Mech with Sandshifter
expect:
  Mega-Mech: {at: base}
---
title: Targets says yes to a may
players:
  Ana: {}
  Bo: {base: [Gold, Long Sword]}
steps:
  - Ana plays Disarming Rake
choices:
  - Ana targets Long Sword with Disarming Rake
expect:
  Long Sword: {at: trash}
  Gold: {at: base}
---
title: Accepts and targets go together
players:
  Ana: {}
  Bo: {base: [Gold, Long Sword]}
steps:
  - Ana plays Disarming Rake
choices:
  - Ana targets Long Sword with Disarming Rake
  - Ana accepts Disarming Rake
expect:
  Long Sword: {at: trash}
---
title: Picks says yes to a may
players:
  Ana: {deck: [Gust, Long Sword, Cull, Flash, Charm]}
  Bo: {}
steps:
  - Ana plays Ornn Blacksmith
choices:
  - Ana picks Cull for Ornn
expect:
  Cull: {at: hand}
  Ana: {deck_top: [Charm], drew: 1}
---
title: Picking nothing
players:
  Ana: {deck: [Gust, Long Sword, Cull, Flash, Charm]}
  Bo: {}
steps:
  - Ana plays Ornn Blacksmith
choices:
  - Ana picks nothing for Ornn
expect:
  Ana: {hand: 0}
---
title: Declining a may on resolution
players:
  Ana: {deck: [Gust, Long Sword]}
  Bo: {}
steps:
  - Ana plays Ornn Blacksmith
choices:
  - Ana declines Ornn
expect:
  Ana: {hand: 0}
---
title: A number is picked
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech, Shipyard Skulker]}}
steps:
  - Ana plays Bullet Time targeting left
choices:
  - Ana picks 3 for Bullet Time
expect:
  Mega-Mech: {damage: 3}
  Ana: {paid: {energy: 1, power: 3}}
---
title: An amount runs from 0 to 12
players:
  Ana: {}
  Bo: {at: {left: [{might: 20, id: u}]}}
steps:
  - Ana plays Bullet Time targeting left
sometimes: [{u: {damage: 0}}, {u: {damage: 12}}]
never: [{u: {damage: 13}}]
---
title: Stated runes bound an amount
players:
  Ana: {runes: {Body: 3}}
  Bo: {at: {left: [{might: 20, id: u}]}}
steps:
  - Ana plays Bullet Time targeting left
sometimes: [{u: {damage: 3}}]
never: [{u: {damage: 4}}]
---
title: A name is picked
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Fallen Feline to left
  - Ana plays Cleave targeting Daring Poro
  - illegal: Bo responds with Gust targeting Daring Poro
choices:
  - Ana picks Gust for Fallen Feline
expect:
  Daring Poro: {at: left}
---
title: A name outside the scenario is picked
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Fallen Feline to left
  - Ana plays Cleave targeting Daring Poro
  - Bo responds with Gust targeting Daring Poro
choices:
  - Ana picks Defy for Fallen Feline
expect:
  Daring Poro: {at: hand}
---
title: A tag is picked
players:
  Ana: {}
  Bo: {base: [Daring Poro, Mega-Mech]}
steps:
  - Ana plays The List
  - illegal: Ana activates The List targeting Mega-Mech
  - Ana activates The List targeting Daring Poro
choices:
  - Ana picks Poro for The List
expect:
  Daring Poro: {might: 0}
---
title: Burn Out is a source
players:
  Ana: {deck_size: 0, trash: [Gust]}
  Bo: {}
  Cy: {points: 0}
steps:
  - Ana plays Dredge Up
choices:
  - Ana picks Cy for Burn Out
expect:
  Cy: {points: 1}
  Bo: {points: 0}
---
title: Split damage is picked
players:
  Ana: {base: [Volibear Furious]}
  Bo: {at: {left: [{might: 4, id: a}, {might: 4, id: b}, {might: 4, id: c}]}}
steps:
  - Ana moves Volibear to left
  - resolve
  - stop
choices:
  - Ana targets a and b with Volibear
  - Ana picks a 3, b 2 for Volibear
expect:
  a: {damage: 3}
  b: {damage: 2}
  c: {damage: 0}
---
title: A split alone implies its targets
players:
  Ana: {base: [Volibear Furious]}
  Bo: {at: {left: [{might: 4, id: a}, {might: 4, id: b}, {might: 4, id: c}]}}
steps:
  - Ana moves Volibear to left
  - resolve
  - stop
choices:
  - Ana picks a 3, b 2 for Volibear
expect:
  a: {damage: 3}
  b: {damage: 2}
  c: {damage: 0}
---
title: A split among tokens
players:
  Ana: {}
  Bo: {at: {left: [{card: Recruit, count: 3}, Shipyard Skulker]}}
steps:
  - Ana plays Scorched Earth targeting Recruit, Recruit, Shipyard Skulker
choices:
  - Ana picks Recruit 1, Recruit 1, Shipyard Skulker 3 for Scorched Earth
expect:
  Bo: {controls: {Recruit: 1, Shipyard Skulker: 0}}
---
title: A trigger's mode is picked
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Buhru Captain
choices:
  - Ana picks mode 2 for Buhru Captain
expect:
  Buhru Captain: {buffed: true}
  Ana: {drew: 0}
---
title: A played card's options go by the effect's source
players:
  Ana: {trash: [Legion Rearguard], at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Legion Rearguard
choices:
  - Ana picks Accelerate for The Harrowing
  - Ana picks left for The Harrowing
expect:
  Legion Rearguard: {at: left, exhausted: false}
  Ana: {paid: {energy: 7, power: 3}}
---
title: A played card's options go by its own name
players:
  Ana: {trash: [Legion Rearguard], at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Legion Rearguard
choices:
  - Ana picks base for Legion Rearguard
  - Ana picks nothing for Legion Rearguard
expect:
  Legion Rearguard: {at: base, exhausted: true}
---
title: A played card's options and place are open
players:
  Ana: {trash: [Legion Rearguard], at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Legion Rearguard
sometimes: [{Legion Rearguard: {at: left, exhausted: false}}, {Legion Rearguard: {at: base, exhausted: true}}]
---
title: A played spell's targets follow the trigger's
players:
  Ana: {trash: [Hextech Ray]}
  Bo: {at: {left: [Daring Poro, Mystic Poro]}}
steps:
  - Ana plays Fizz Trickster
choices:
  - Ana targets Hextech Ray with Fizz
  - Ana targets Mystic Poro with Fizz
expect:
  Mystic Poro: {at: trash}
  Hextech Ray: {at: deck}
  Ana: {paid: {energy: 3, power: 2}}
---
title: Tokens go to several places
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Sprite Burst
choices:
  - Ana picks left and base for Sprite Burst
expect:
  Ana: {controls: {Sprite: 2}}
  the new Sprite: {at: base}
---
title: A token's place goes by the token
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Sprite Call
choices:
  - Ana picks left for Sprite
expect:
  Sprite: {at: left}
---
title: Equipment is a source
players:
  Ana: {base: [{might: 1, id: u, equipment: [Recurve Bow]}]}
  Bo: {at: {left: [Daring Poro, Mystic Poro]}}
steps:
  - Ana moves u to left
  - resolve
  - stop
choices:
  - Ana targets Mystic Poro with Recurve Bow
expect:
  Mystic Poro: {at: trash}
---
title: Its wearer is a source
players:
  Ana: {base: [{might: 1, id: u, equipment: [Recurve Bow]}]}
  Bo: {at: {left: [Daring Poro, Mystic Poro]}}
steps:
  - Ana moves u to left
  - resolve
  - stop
choices:
  - Ana targets Mystic Poro with u
expect:
  Mystic Poro: {at: trash}
---
title: Triggers resolve in the stated order
players:
  Ana: {base: [Warwick Hunter, Crackshot Corsair]}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana moves Warwick and Crackshot Corsair to left
  - check: {game: {chain: [Warwick, Crackshot Corsair]}}
  - resolve chain
  - stop
choices:
  - Ana resolves Crackshot Corsair first
expect:
  Mountain Drake: {at: trash}
---
title: An open order is explored
players:
  Ana: {base: [Warwick Hunter, Crackshot Corsair]}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana moves Warwick and Crackshot Corsair to left
  - resolve chain
  - stop
sometimes: [{Mountain Drake: {at: trash}}, {Mountain Drake: {damage: 1}}]
---
title: Three triggers take two lines
players:
  Ana: {base: [Warwick Hunter, Crackshot Corsair, Leona Determined]}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana moves Warwick, Leona and Crackshot Corsair to left
  - stop
choices:
  - Ana resolves Leona first
  - Ana resolves Warwick first
expect:
  game: {chain: [Crackshot Corsair, Warwick, Leona]}
---
title: Discounts apply in the stated order
players:
  Ana: {at: {left: [Eager Apprentice]}, base: [{might: 7}]}
  Bo: {at: {right: [Daring Poro]}}
steps:
  - Ana plays Sky Splitter targeting Daring Poro
choices:
  - Ana applies Sky Splitter first
expect:
  Ana: {paid: {energy: 1, power: 1}}
---
title: The order of discounts is open
players:
  Ana: {at: {left: [Eager Apprentice]}, base: [{might: 7}]}
  Bo: {at: {right: [Daring Poro]}}
steps:
  - Ana plays Sky Splitter targeting Daring Poro
sometimes: [{Ana: {paid: {energy: 1}}}, {Ana: {paid: {energy: 0}}}]
---
title: Which death is replaced is a pick
players:
  Ana: {}
  Bo: {base: [Zhonya's Hourglass, Daring Poro, Mystic Poro]}
steps:
  - Ana plays The Ruination
choices:
  - Bo picks Mystic Poro for Zhonya's Hourglass
expect:
  Mystic Poro: {at: base}
  Daring Poro: {at: trash}
---
title: A partial assignment leaves the rest open
players:
  Ana: {base: [{might: 4, id: u}]}
  Bo: {at: {left: [{might: 2, id: a}, {might: 2, id: b}, {might: 2, id: c}]}}
steps:
  - Ana moves u to left
choices:
  - Ana assigns damage to a
expect:
  a: {at: trash}
sometimes: [{b: {at: trash}}, {c: {at: trash}}]
---
title: Tank can't be skipped
players:
  Ana: {base: [{might: 4, id: u}]}
  Bo: {at: {left: [Sunlit Guardian, Daring Poro]}}
steps:
  - Ana moves u to left
  - illegal: end showdown
    rule: 815
  - stop
choices:
  - Ana assigns damage to Daring Poro then Sunlit Guardian
expect:
  game: {combat: true}
---
title: The turn player picks the first combat
players:
  Ana: {base: [Mega-Mech], at: {left: [Mountain Drake]}}
  Bo: {base: [Daring Poro], at: {right: [Mystic Poro]}}
steps:
  - Ana plays Void Assault targeting Mega-Mech, Daring Poro to right, left
  - resolve
  - check: {Daring Poro: {role: attacker}, Mega-Mech: {role: none}, game: {focus: Bo}}
  - end showdown
  - check: {Daring Poro: {at: trash}, Mystic Poro: {at: right}}
choices:
  - Ana starts with left
expect:
  Mystic Poro: {at: trash}
---
title: A card that a later step plays isn't discarded
players:
  Ana: {hand: [Chemtech Enforcer, Gust, Daring Poro]}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
  - Ana plays Daring Poro
expect:
  Gust: {at: trash}
  Daring Poro: {at: base}
---
title: A target too dear is dropped
players:
  Ana: {runes: {Fury: 1}}
  Bo: {at: {left: [Pouty Poro, Daring Poro]}}
steps:
  - Ana plays Hextech Ray
expect:
  Daring Poro: {at: trash}
---
title: An opponent's pick
players:
  Ana: {base: [Daring Poro]}
  Bo: {base: [Mystic Poro, Mega-Mech]}
steps:
  - Ana plays Cull the Weak
choices:
  - Bo picks Mystic Poro for Cull the Weak
  - Ana picks Daring Poro for Cull the Weak
expect:
  Mega-Mech: {at: base}
---
title: An opponent pays for Hard Bargain
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Daring Poro
  - Bo responds with Hard Bargain targeting Cleave
choices:
  - Ana accepts Hard Bargain
expect:
  Ana: {paid: {energy: 3}}
  Daring Poro: {has: [Assault 4]}
---
title: Predict recycles by accepting
players:
  Ana: {deck: [Gust, Flash]}
  Bo: {}
steps:
  - Ana plays Mystic Poro
choices:
  - Ana accepts Mystic Poro
expect:
  Ana: {deck_top: [Flash]}
---
title: Predict recycles by picking
players:
  Ana: {deck: [Gust, Flash]}
  Bo: {}
steps:
  - Ana plays Mystic Poro
choices:
  - Ana picks Gust for Mystic Poro
expect:
  Ana: {deck_top: [Flash]}
---
title: A battlefield is a source by its id
battlefields: {left: Reaver's Row}
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana moves Mega-Mech to left
choices:
  - Bo targets Daring Poro with left
expect:
  Daring Poro: {at: base}
---
title: A word is picked
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Party Favors
choices:
  - Bo picks Runes for Party Favors
expect:
  Ana: {channeled: 1}
  Bo: {channeled: 1, drew: 0}
---
title: A trigger's destination is picked
players:
  Ana: {}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Blast Cone
choices:
  - Ana targets Daring Poro with Blast Cone
  - Ana picks right for Blast Cone
  - Ana accepts Blast Cone ability 2
expect:
  Daring Poro: {at: right, stunned: true}
---
title: Sometimes stands inside a check
players:
  Ana: {}
  Bo: {base: [Playful Phantom]}
steps:
  - Ana plays Shakedown targeting Playful Phantom
  - resolve
  - check: {sometimes: [{Ana: {drew: 2}}], never: [{Ana: {drew: 1}}], Shakedown: {at: trash}}
---
title: A superseded ruling no longer holds
source: {name: Example, authority: community, date: 2026-01-02, url: "https://example.org/x"}
status: superseded
reason: Example.
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Daring Poro
expect:
  Daring Poro: {exhausted: true}
published: {Daring Poro: {exhausted: false}}
