# Corners of references, options, payments and choices.
# Model-written from the scenario format and the rules.
title: Only one Recruit is a legal target
players:
  Ana: {base: [Recruit]}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana plays Hextech Ray targeting Recruit
expect:
  Bo: {controls: {Recruit: 0}}
  Ana: {controls: {Recruit: 1}}
---
title: A mover is the player's own
players:
  Ana: {base: [Daring Poro]}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana moves Daring Poro to left
expect:
  Ana's Daring Poro: {at: left}
  Bo's Daring Poro: {at: trash}
---
title: The second move takes the Recruit still ready
players:
  Ana: {base: [{card: Recruit, count: 2}]}
  Bo: {}
steps:
  - Ana moves Recruit to left
  - settle
  - Ana moves Recruit to right
expect:
  Ana: {points: 2}
---
title: Two copies of a spell on the chain
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Discipline targeting Daring Poro
  - Bo responds with Discipline targeting Daring Poro
  - Ana responds with Defy targeting Bo's Discipline
expect:
  Ana: {drew: 1}
  Bo: {drew: 0}
---
title: Defy against Defy
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Discipline targeting Daring Poro
  - Bo responds with Defy targeting Discipline
  - Ana responds with Defy targeting Defy
expect:
  Ana: {drew: 1}
---
title: A spell's name means the copy on the chain
players:
  Ana: {base: [Daring Poro], hand: [Cleave, Cleave]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Daring Poro
  - Bo responds with Defy targeting Cleave
expect:
  Daring Poro: {has: [Assault 1]}
---
title: A unit's name means the copy on the board
players:
  Ana: {}
  Bo: {at: {left: [Daring Poro]}, trash: [Daring Poro], hand: [Daring Poro]}
steps:
  - Ana plays Hextech Ray targeting Daring Poro
expect:
  Bo: {controls: {Daring Poro: 0}}
---
title: A bounced unit is played again
players:
  Ana: {at: {left: [{card: Lecturing Yordle, id: y, buffed: true}]}}
  Bo: {}
steps:
  - Ana plays Retreat targeting y
  - Ana plays y
expect:
  y: {at: base, buffed: false}
  Ana: {hand: 1}
---
title: A drawn card is played without another copy
players:
  Ana: {deck: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Dredge Up
  - Ana plays Daring Poro
expect:
  Daring Poro: {at: base}
  Ana: {hand: 0}
---
title: A copy in hand and a copy facedown
players:
  Ana: {hand: [Consult the Past], hidden: {left: Consult the Past}, at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Consult the Past from hidden
expect:
  Ana: {paid: {energy: 0}, hand: 3}
---
title: Flow is implied from the trash
players:
  Ana: {trash: [Dredge Up]}
  Bo: {}
steps:
  - Ana plays Dredge Up from trash
expect:
  Dredge Up: {at: banishment}
---
title: Flow from the hand is illegal
players:
  Ana: {hand: [Dredge Up]}
  Bo: {}
steps:
  - illegal: Ana plays Dredge Up with Flow
    rule: 829
expect:
  Dredge Up: {at: hand}
---
title: With Flow takes the copy in the trash
players:
  Ana: {hand: [Dredge Up], trash: [Dredge Up]}
  Bo: {}
steps:
  - Ana plays Dredge Up with Flow
expect:
  Ana: {hand: 2}
---
title: A Repeat's targets left out are open
players:
  Ana: {base: [Daring Poro, Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Feral Strength with Repeat targeting Daring Poro
sometimes: [{Daring Poro: {might: 6}}, {Mega-Mech: {might: 10}}]
---
title: Repeat needs no then
players:
  Ana: {base: [Daring Poro, Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Feral Strength with Repeat targeting Daring Poro and Mega-Mech
expect:
  Mega-Mech: {might: 10}
  Daring Poro: {might: 4}
---
title: Then follows nothing
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Bellows Breath with Repeat targeting nothing then Mega-Mech
expect:
  Mega-Mech: {damage: 1}
---
title: The same follows then
players:
  Ana: {}
  Bo: {base: [{might: 3, count: 2}], at: {left: [Mega-Mech]}}
steps:
  - Ana plays Frigid Touch with Repeat targeting Mega-Mech then the same
expect:
  Mega-Mech: {might: 4}
---
title: Repeated moves take a place each
players:
  Ana: {}
  Bo: {base: [Mega-Mech, Recruit], at: {left: [Daring Poro, Mystic Poro]}}
steps:
  - Ana plays Temptation with Repeat targeting Mega-Mech then Daring Poro to left and base
expect:
  Mega-Mech: {at: left}
  Daring Poro: {at: base}
---
title: A granted Repeat is paid
players:
  Ana: {base: [Temporal Portal]}
  Bo: {}
steps:
  - Ana activates Temporal Portal
  - Ana plays Dredge Up with Repeat
expect:
  Ana: {drew: 2, paid: {energy: 4, power: 1}}
---
title: Accelerate joins an additional cost
players:
  Ana: {base: [{card: Recruit, buffed: true, id: a}, {card: Recruit, buffed: true, id: b}]}
  Bo: {}
steps:
  - Ana plays Kraken Hunter with Accelerate and the additional cost
choices:
  - Ana picks a and b for Kraken Hunter
expect:
  Kraken Hunter: {exhausted: false}
  Ana: {paid: {energy: 4, power: 1}}
---
title: A mandatory cost may be named
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cruel Patron with the additional cost
expect:
  Recruit: {at: gone}
---
title: An alternative price isn't paid unless named
players:
  Ana: {legend: Swift Scout, at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana hides Block at left
sometimes: [{Ana: {paid: {energy: 0, power: 1}}}]
---
title: Two Gold pay together
players:
  Ana: {runes: {Calm: 2}, base: [{card: Gold, count: 2}]}
  Bo: {base: [Mega-Mech]}
steps:
  - Ana plays Falling Star targeting Mega-Mech, Mega-Mech using Gold, Gold
expect:
  Ana: {controls: {Gold: 0}, runes: 2}
---
title: Gold is used with unstated runes
players:
  Ana: {base: [Gold]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Hextech Ray targeting Mega-Mech using Gold
expect:
  Gold: {at: gone}
  Ana: {pool: {energy: 0, power: 0}}
---
title: A Seal pays for Equip
players:
  Ana: {runes: {Calm: 1}, base: [Seal of Unity, B.F. Sword, Recruit]}
  Bo: {}
steps:
  - Ana equips B.F. Sword to Recruit using Seal of Unity
expect:
  Recruit: {might: 4}
---
title: An exhausted Gold can't be used
players:
  Ana: {runes: {Calm: 1}, base: [{card: Gold, exhausted: true}]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - illegal: Ana plays Hextech Ray targeting Mega-Mech using Gold
expect:
  Gold: {at: base}
---
title: A recycled ready rune floats its Energy
players:
  Ana: {runes: {Fury: 2}}
  Bo: {}
steps:
  - Ana plays Seal of Rage
  - Ana plays Daring Poro
expect:
  Daring Poro: {at: base}
  Ana: {runes: 1}
---
title: A later response decides which runes are kept
players:
  Ana: {runes: {Fury: 2, Calm: 2}}
  Bo: {at: {left: [Pouty Poro]}}
steps:
  - Ana plays Hextech Ray targeting Pouty Poro
  - Bo responds with Discipline targeting Pouty Poro
  - Ana responds with Defy targeting Discipline
  - Ana plays Seal of Focus
expect:
  Pouty Poro: {at: trash}
  Ana: {runes: 0}
---
title: A trigger's cost decides which runes are kept
players:
  Ana: {runes: {Fury: 1, Calm: 1}, base: [Draven Vanquisher]}
  Bo: {at: {left: [Navori Scout]}}
steps:
  - Ana plays Cleave targeting Navori Scout
  - Ana moves Draven to left
choices:
  - Ana accepts Draven
expect:
  Draven: {at: left, might: 6}
---
title: A two-domain cost takes either
players:
  Ana: {runes: {Calm: 1, Chaos: 1}, base: [Daring Poro, Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Defiant Dance targeting Daring Poro and Mega-Mech
  - Ana plays Seal of Focus
expect:
  Ana: {runes: 0}
---
title: A two-domain cost takes the other
players:
  Ana: {runes: {Calm: 1, Chaos: 1}, base: [Daring Poro, Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Defiant Dance targeting Daring Poro and Mega-Mech
  - Ana plays Seal of Discord
expect:
  Ana: {runes: 0}
---
title: A played card's Power must be payable
players:
  Ana: {runes: {Chaos: 6}, trash: [Vi Destructive]}
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Vi
expect:
  Vi: {at: trash}
---
title: The pool empties at the end of the turn
players:
  Ana: {pool: {energy: 2}, runes: {}}
  Bo: {}
steps:
  - Ana ends the turn
  - Bo plays Daring Poro
  - Bo plays Cleave targeting Daring Poro
  - illegal: Ana responds with Discipline targeting Daring Poro
expect:
  Ana: {pool: {energy: 0}}
---
title: A tie at eight points wins nothing
players:
  Ana: {points: 8}
  Bo: {points: 8}
expect:
  game: {winner: none}
---
title: A battlefield card as a position key
battlefields: {left: Void Gate}
players:
  Ana: {at: {Void Gate: [Recruit]}, scored: [Void Gate]}
  Bo: {}
expect:
  Recruit: {at: left}
---
title: A defender who keeps the battlefield scores nothing
attacker: Ana
players:
  Ana: {at: {left: [Recruit]}}
  Bo: {at: {left: [Mega-Mech]}}
expect:
  Bo: {points: 0}
  left: {controller: Bo}
---
title: The attacker didn't hold the contested battlefield
attacker: Ana
players:
  Ana: {at: {left: [Mega-Mech]}}
  Bo: {at: {left: [Recruit]}}
expect:
  Ana: {points: 1}
---
title: Baron Pit goes by name
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Baron Nashor
  - settle
  - Ana moves Daring Poro to Baron Pit
expect:
  Baron Pit: {controller: Ana}
  Daring Poro: {at: Baron Pit, might: 4}
---
title: Brush keeps the id
players:
  Ana: {legend: Green Father, base: [Daring Poro]}
  Bo: {}
steps:
  - Ana moves Daring Poro to left
choices:
  - Ana accepts Green Father
expect:
  Daring Poro: {at: left, might: 3}
  Brush: {controller: Ana}
---
title: A unit on the board is shown off
players:
  Ana: {base: [Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Incorrigible Construct showing off Mega-Mech
expect:
  Incorrigible Construct: {exhausted: false}
---
title: Showing off must fit
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - illegal: Ana plays Incorrigible Construct showing off Daring Poro
    rule: 832
expect:
  Incorrigible Construct: {at: hand}
---
title: A legend is a target
players:
  Ana: {}
  Bo: {legend: Herald of the Arcane}
steps:
  - Ana plays Royal Entourage
choices:
  - Ana picks mode 2 for Royal Entourage
  - Ana targets Bo's legend with Royal Entourage
expect:
  Herald of the Arcane: {exhausted: true}
---
title: A facedown card is a target
players:
  Ana: {base: [Pack of Wonders], at: {left: [Recruit]}, hidden: {left: Block}}
  Bo: {}
steps:
  - Ana activates Pack of Wonders targeting Block
expect:
  Block: {at: hand}
---
title: A battlefield's ability is activated
battlefields: {left: Black Market}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana activates Black Market
  - illegal: Ana activates left
expect:
  Ana: {drew: 1}
---
title: An ability left unnumbered is open
players:
  Ana: {base: [Whirling Twirligig, Recruit]}
  Bo: {}
steps:
  - Ana activates Whirling Twirligig
sometimes: [{Ana: {controls: {Gold: 1}}}]
---
title: Empower counts as an activated ability
players:
  Ana: {base: [Tools of Empire, Recruit]}
  Bo: {}
steps:
  - Ana activates Tools of Empire ability 1
  - Ana activates Tools of Empire ability 2 targeting Recruit
expect:
  Recruit: {might: 5}
---
title: A target tells which ability
players:
  Ana: {base: [Tools of Empire, Recruit]}
  Bo: {}
steps:
  - Ana activates Tools of Empire targeting Recruit
expect:
  Recruit: {might: 3}
---
title: An ability's destination
players:
  Ana: {legend: Unforgiven, base: [Recruit]}
  Bo: {}
steps:
  - Ana activates legend targeting Recruit to right
expect:
  Ana: {points: 1}
---
title: A spell's token goes where the step says
players:
  Ana: {at: {left: [Recruit]}}
  Bo: {}
steps:
  - Ana plays Sprite Call to left
expect:
  Sprite: {at: left}
---
title: Battlefield and unit in text order
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech, Recruit]}}
steps:
  - Ana plays Crescent Strike targeting left and Mega-Mech
expect:
  Mega-Mech: {damage: 4}
  Recruit: {at: gone}
---
title: A battlefield left out of the list is implied
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech, Recruit]}}
steps:
  - Ana plays Crescent Strike targeting Mega-Mech
expect:
  Mega-Mech: {damage: 4}
---
title: Alpha Strike's split
players:
  Ana: {base: [Vanguard Sergeant]}
  Bo: {at: {left: [Daring Poro], right: [Mystic Poro]}}
steps:
  - Ana plays Alpha Strike targeting Vanguard Sergeant, Daring Poro, and Mystic Poro
choices:
  - Ana picks Daring Poro 2, Mystic Poro 2 for Alpha Strike
expect:
  Ana: {xp: 2}
---
title: Assigning to alike tokens
players:
  Ana: {base: [Daring Poro]}
  Bo: {at: {left: [{card: Recruit, count: 2}, Shipyard Skulker]}}
steps:
  - Ana moves Daring Poro to left
choices:
  - Ana assigns damage to Recruit then Recruit then Shipyard Skulker
expect:
  Bo: {controls: {Recruit: 0, Shipyard Skulker: 1}}
---
title: Assigning with one defender uses the line
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana moves Mega-Mech to left
choices:
  - Ana assigns damage to Recruit
  - Bo assigns damage to Mega-Mech
expect:
  Recruit: {at: gone}
---
title: A lone trigger uses its order line
players:
  Ana: {base: [Crackshot Corsair]}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana moves Crackshot Corsair to left
choices:
  - Ana resolves Crackshot Corsair first
  - Ana starts with left
expect:
  Recruit: {at: gone}
---
title: A lone replacement uses its order line
players:
  Ana: {}
  Bo: {base: [Zhonya's Hourglass, Recruit]}
steps:
  - Ana plays Vengeance targeting Recruit
choices:
  - Bo applies Zhonya's Hourglass first
  - Bo picks Recruit for Zhonya's Hourglass
expect:
  Recruit: {at: base}
---
title: Two Vision triggers take a line each
players:
  Ana: {base: [Gemcraft Seer], deck: [Gust, Flash, Charm]}
  Bo: {}
steps:
  - Ana plays Mystic Poro
choices:
  - Ana accepts Mystic Poro
  - Ana declines Mystic Poro
expect:
  Ana: {deck_top: [Flash, Charm]}
---
title: Predict 2 is ordered
players:
  Ana: {deck: [Gust, Flash, Charm]}
  Bo: {}
steps:
  - Ana plays Mysterious Chronomancer
choices:
  - Ana picks nothing for Mysterious Chronomancer
  - Ana picks Flash, Gust for Mysterious Chronomancer
expect:
  Ana: {deck_top: [Flash, Gust, Charm]}
---
title: Top or bottom is picked
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Keeper's Verdict targeting Mega-Mech
choices:
  - Bo picks top for Keeper's Verdict
expect:
  Bo: {deck_top: [Mega-Mech]}
---
title: Weaponmaster picks its Equipment
players:
  Ana: {base: [Long Sword, Cull]}
  Bo: {}
steps:
  - Ana plays Veteran Poro
choices:
  - Ana targets Cull with Veteran Poro
sometimes: [{Cull: {attached_to: Veteran Poro}}]
never: [{Long Sword: {attached_to: Veteran Poro}}]
---
title: Quick-Draw's target
players:
  Ana: {base: [Recruit, Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Long Sword
choices:
  - Ana targets Recruit with Long Sword
expect:
  Recruit: {might: 3}
---
title: An unknown card is discarded
players:
  Ana: {hand: [Chemtech Enforcer, Gust], hand_size: 3}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
choices:
  - Ana picks an unknown card for Chemtech Enforcer
expect:
  Gust: {at: hand}
---
title: An opponent's pick is dropped if a later step plays the card
players:
  Ana: {}
  Bo: {hand: [Gust, Flash], at: {left: [Recruit]}}
steps:
  - Ana plays Mindsplitter
  - Ana plays Cleave targeting Recruit
  - Bo responds with Gust targeting Recruit
expect:
  Flash: {at: trash}
---
title: A forced discard makes the later play illegal
players:
  Ana: {points: 0}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
  - illegal: Ana plays Daring Poro
expect:
  Daring Poro: {at: trash}
---
title: After step counts the step itself
players:
  Ana: {}
  Bo: {base: [{might: 2, id: a}, {might: 2, id: b}, {might: 2, id: c}]}
steps:
  - Ana plays Solari Shieldbearer
  - Ana plays Solari Shieldbearer
choices:
  - Ana targets c with Solari Shieldbearer after step 2
  - Ana targets a with Solari Shieldbearer after step 1
expect:
  a: {stunned: true}
  b: {stunned: false}
  c: {stunned: true}
---
title: A narrowed line beats an earlier general one
players:
  Ana: {legend: Pridestalker, base: [{might: 1, id: a}, {might: 1, id: b}]}
  Bo: {}
steps:
  - Ana plays Daring Poro
  - resolve
  - check: {b: {might: 2}}
  - Ana plays Pouty Poro
choices:
  - Ana targets b with Pridestalker after step 1
  - Ana targets a with Pridestalker
expect:
  a: {might: 2}
---
title: A response in a three-player chain passes on
players:
  Ana: {}
  Bo: {}
  Cy: {base: [Recruit]}
steps:
  - Ana plays Vengeance targeting Recruit
  - Cy responds with Discipline targeting Recruit
  - Bo responds with Stupefy targeting Recruit
  - check: {game: {chain: [Vengeance, Discipline, Stupefy], priority: Bo}}
expect:
  Recruit: {at: gone}
---
title: A response can't follow a closing pass
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Recruit
  - Ana passes
  - illegal: Ana responds with Discipline targeting Recruit
    rule: [339.1, 312]
expect:
  Recruit: {might: 1}
---
title: A step after conceding
players:
  Ana: {}
  Bo: {}
  Cy: {points: 0}
steps:
  - Bo concedes
  - illegal: Bo plays Gust
    rule: 651.3
  - Ana ends the turn
expect:
  game: {turn: Cy}
---
title: War has four sides
mode: war
players:
  Ana: {}
  Bo: {}
  Cy: {at: {middle: [Pouty Poro]}}
  Di: {base: [Recruit]}
steps:
  - Ana plays Cleave targeting Pouty Poro
  - Di responds with Discipline targeting Recruit
expect:
  Ana: {paid: {power: 1}}
---
title: A play in the Ending Phase waits for the next turn
players:
  Ana: {legend: Dark Child}
  Bo: {}
steps:
  - Ana ends the turn
  - Bo plays Daring Poro
expect:
  Daring Poro: {at: base}
---
title: A move waits for a showdown that its chain stages
players:
  Ana: {base: [Recruit, Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Ride the Wind targeting Recruit to left
  - illegal: Ana moves Mega-Mech to right
    rule: 144.1.c
  - Bo plays Gust targeting Recruit
expect:
  Recruit: {at: gone}
---
title: Settle runs through a combat and its Deathknell
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Machine Evangel]}}
steps:
  - Ana moves Mega-Mech to left
  - settle
  - check: {game: {state: neutral open, combat: false, priority: Ana}}
expect:
  Bo: {controls: {Recruit: 3}}
---
title: Steps ignore case and a full stop
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - ana Plays cleave Targeting recruit.
  - Resolve
expect:
  Recruit: {has: [assault 3]}
---
title: An older edition's numbers
rules: 1.4
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Recruit
expect:
  cites: [355.5]
---
title: The same follows a comma in a choice
players:
  Ana: {base: [{card: Lee Sin Ascetic, buffs: 2}]}
  Bo: {}
steps:
  - Ana plays Albus Ferros
choices:
  - Ana picks Lee Sin and the same for Albus Ferros
expect:
  Ana: {channeled: 2}
---
title: The same among tokens across then
players:
  Ana: {}
  Bo: {base: [{card: Mech, count: 2}]}
steps:
  - Ana plays Frigid Touch with Repeat targeting Mech then Mech
sometimes: [{Mech: {might: 1}}]
never: [{Mech: {might: -1}}]
---
title: Icathian Rain mixes same and other
players:
  Ana: {}
  Bo: {base: [{card: Mech, count: 4}]}
steps:
  - Ana plays Icathian Rain targeting Mech, the same, Mech, the same, Mech, the same
expect:
  Bo: {controls: {Mech: 1}}
---
title: Runes are kept for an opponent's Hard Bargain
players:
  Ana: {runes: {Fury: 3}}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana plays Hextech Ray targeting Daring Poro
  - Bo responds with Hard Bargain targeting Hextech Ray
choices:
  - Ana accepts Hard Bargain
expect:
  Daring Poro: {at: trash}
---
title: Runes are kept for an open trigger
players:
  Ana: {runes: {Fury: 1, Calm: 1}, base: [Draven Vanquisher]}
  Bo: {at: {left: [Navori Scout]}}
steps:
  - Ana plays Cleave targeting Navori Scout
  - Ana moves Draven to left
sometimes: [{Draven: {might: 6}}]
---
title: Runes are kept for an open trigger the other way
players:
  Ana: {runes: {Calm: 1, Fury: 1}, base: [Draven Vanquisher]}
  Bo: {at: {left: [Navori Scout]}}
steps:
  - Ana plays Cleave targeting Navori Scout
  - Ana moves Draven to left
sometimes: [{Draven: {might: 6}}]
---
title: Runes are kept for a card played by an effect
players:
  Ana: {runes: {Fury: 1, Calm: 1, Chaos: 3}, trash: [Hextech Ray], at: {right: [Recruit]}}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana hides Block at right
  - Ana plays Fizz
choices:
  - Ana targets Hextech Ray with Fizz
  - Ana targets Daring Poro with Hextech Ray
expect:
  Daring Poro: {at: trash}
---
title: Runes are kept for Equip
players:
  Ana: {runes: {Fury: 1, Order: 1}, base: [Serrated Dirk], at: {right: [Recruit]}}
  Bo: {}
steps:
  - Ana hides Block at right
  - Ana equips Serrated Dirk to Recruit
expect:
  Recruit: {has: [Assault 2]}
---
title: Runes are kept for Accelerate
players:
  Ana: {runes: {Fury: 1, Order: 2}, at: {right: [Recruit]}}
  Bo: {}
steps:
  - Ana hides Block at right
  - Ana plays Legion Rearguard with Accelerate
expect:
  Legion Rearguard: {exhausted: false}
---
title: Energy floats before a hide
players:
  Ana: {runes: {Fury: 2}, at: {right: [Recruit]}}
  Bo: {}
steps:
  - Ana hides Block at right
  - Ana plays Daring Poro
expect:
  Daring Poro: {at: base}
---
title: Runes stay exhausted in the opponent's turn
players:
  Ana: {runes: {Calm: 2}}
  Bo: {}
steps:
  - Ana plays Daring Poro
  - Ana ends the turn
  - Bo plays Cleave targeting Daring Poro
  - illegal: Ana responds with Defy targeting Cleave
    rule: 357
  - Bo ends the turn
expect:
  Ana: {ready_runes: 4}
---
title: A Gold is named for a trigger's cost
players:
  Ana: {runes: {}, base: [Draven Vanquisher, Gold]}
  Bo: {at: {left: [Navori Scout]}}
steps:
  - Ana activates Gold
  - Ana moves Draven to left
choices:
  - Ana accepts Draven
expect:
  Draven: {might: 6}
---
title: Gold pays a move's toll
players:
  Ana: {runes: {}, base: [{card: Recruit, count: 2}, Gold]}
  Bo: {at: {left: [Mageseeker Investigator]}}
steps:
  - Ana moves Recruit, Recruit to left using Gold
expect:
  Gold: {at: gone}
---
title: Gold is named for a hide
players:
  Ana: {runes: {}, base: [Gold], at: {left: [Recruit]}}
  Bo: {}
steps:
  - Ana hides Block at left using Gold
expect:
  Gold: {at: gone}
---
title: A cost's object is named as a target
players:
  Ana: {base: [Recruit, Daring Poro]}
  Bo: {}
steps:
  - Ana plays Cruel Patron targeting Recruit
expect:
  Recruit: {at: gone}
  Daring Poro: {at: base}
---
title: Sacrifice's object is named as a target
players:
  Ana: {base: [Mega-Mech, Mountain Drake]}
  Bo: {}
steps:
  - Ana plays Sacrifice targeting Mega-Mech
expect:
  Mega-Mech: {at: trash}
---
title: An alternative cost goes by its source
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Consult the Past
  - Ana plays Jhin Meticulous Killer with Jhin's cost
expect:
  Ana: {paid: {energy: 4, power: 1}}
---
title: An alternative cost isn't paid unnamed
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Consult the Past
  - Ana plays Jhin Meticulous Killer
expect:
  Ana: {paid: {energy: 8, power: 0}}
---
title: A unit is played from the trash for its own price
players:
  Ana: {trash: [Undying Legion]}
  Bo: {}
steps:
  - illegal: Ana plays Undying Legion
  - Ana plays Daring Poro
  - Ana plays Undying Legion from trash
expect:
  Ana: {paid: {energy: 5, power: 1}}
---
title: A spell that returns is played twice
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Recruit
  - Bo responds with Abandon targeting Cleave
  - Ana plays Cleave targeting Recruit
expect:
  Recruit: {has: [Assault 3]}
---
title: A spell is played from hand and then by Flow
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Dredge Up
  - Ana plays Dredge Up with Flow
expect:
  Ana: {drew: 2}
---
title: A spell is played from hand and then from the trash
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Dredge Up
  - Ana plays Dredge Up from trash
expect:
  Ana: {drew: 2}
---
title: A champion is played with no zone said
players:
  Ana: {champion: Jinx Rebel}
  Bo: {}
steps:
  - Ana plays Jinx
expect:
  Jinx: {at: base}
  Ana: {hand: 0}
---
title: A hide by a fragment then a play by the name
players:
  Ana: {at: {left: [Recruit]}}
  Bo: {}
steps:
  - Ana hides zhonyas at left
  - Ana ends the turn
  - Bo plays Vengeance targeting Recruit
  - Ana responds with Zhonya's Hourglass
expect:
  Recruit: {at: base}
  Ana: {hand: 0}
---
title: Two copies are hidden at two battlefields
players:
  Ana: {at: {left: [Recruit], right: [Daring Poro]}, hidden: {left: Block, right: Block}}
  Bo: {}
steps:
  - Ana plays Block from hidden targeting Daring Poro
expect:
  Daring Poro: {has: [Tank]}
---
title: Two hidden units are told apart by place
players:
  Ana: {at: {left: [Recruit], right: [Daring Poro]}, hidden: {left: Pakaa Cub, right: Pakaa Cub}}
  Bo: {}
steps:
  - Ana plays Pakaa Cub from hidden to right
expect:
  Ana: {controls: {Pakaa Cub: 1}}
---
title: Equip takes the unattached copy
players:
  Ana: {base: [Long Sword, {card: Recruit, equipment: [Long Sword]}, Daring Poro]}
  Bo: {}
steps:
  - Ana equips Long Sword to Daring Poro
expect:
  Daring Poro: {might: 4}
  Recruit: {might: 3}
---
title: Activation takes the ready copy
players:
  Ana: {base: [{card: Orb of Regret, count: 2}, Mega-Mech]}
  Bo: {}
steps:
  - Ana activates Orb of Regret targeting Mega-Mech
  - Ana activates Orb of Regret targeting Mega-Mech
  - illegal: Ana activates Orb of Regret targeting Mega-Mech
expect:
  Mega-Mech: {might: 6}
---
title: Empower takes the copy that can
players:
  Ana: {base: [{card: Solari Sunhawk, count: 2}]}
  Bo: {}
steps:
  - Ana empowers Solari Sunhawk
  - Ana empowers Solari Sunhawk
expect:
  Ana: {paid: {energy: 4}}
---
title: The same reaches back to the step before
players:
  Ana: {}
  Bo: {at: {left: [{card: Mech, count: 2}]}}
steps:
  - Ana plays Hextech Ray targeting Mech
  - Bo responds with Discipline targeting the same
expect:
  Bo: {controls: {Mech: 2}}
---
title: A dead token's name means the living one
players:
  Ana: {}
  Bo: {at: {left: [{card: Recruit, count: 2}]}}
steps:
  - Ana plays Incinerate targeting Recruit
  - Ana plays Incinerate targeting Recruit
expect:
  Bo: {controls: {Recruit: 0}}
---
title: A fact about two alike tokens holds for each
players:
  Ana: {}
  Bo: {at: {left: [{card: Recruit, count: 2}]}}
steps:
  - Ana plays Incinerate targeting Recruit
expect:
  Recruit: {at: gone}
---
title: Runs that differ only in a shield aren't merged early
players:
  Ana: {base: [Mega-Mech, Mountain Drake]}
  Bo: {}
steps:
  - Ana plays Highlander
  - Ana plays The Ruination
sometimes: [{Mega-Mech: {at: base}}, {Mountain Drake: {at: base}}]
---
title: Runs that differ only in targets on the chain
players:
  Ana: {}
  Bo: {base: [Recruit, Daring Poro]}
steps:
  - Ana plays Vengeance
  - Bo responds with Retreat targeting Daring Poro
sometimes: [{Recruit: {at: gone}}, {Recruit: {at: base}}]
---
title: An unknown card has no type
players:
  Ana: {base: [Apprentice Smith]}
  Bo: {}
steps:
  - Ana moves Apprentice Smith to left
expect:
  Ana: {drew: 0}
---
title: An unknown card has no cost
players:
  Ana: {hand_size: 2}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana plays Get Excited targeting Recruit
expect:
  Recruit: {at: left}
---
title: Aurora finds no unit among unknown cards
players:
  Ana: {base: [Dazzling Aurora]}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Bo: {points: 0}
---
title: Unstated runes are readied
players:
  Ana: {at: {left: [Sona Harmonious]}}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  game: {turn: Bo}
---
title: An attacker conquers on the defender's turn
attacker: Bo
players:
  Ana: {at: {left: [Recruit]}, points: 1}
  Bo: {at: {left: [Mega-Mech]}}
expect:
  Bo: {points: 1}
  Ana: {points: 1}
---
title: The Awaken Phase readies units and runes
phase: start
players:
  Ana: {base: [{card: Fretful Feline, exhausted: true}], exhausted_runes: {Body: 2}}
  Bo: {}
expect:
  Fretful Feline: {might: 7}
  Ana: {ready_runes: 4}
---
title: Later players have had one turn fewer
turn_number: 3
battlefields: {left: Forgotten Monument}
players:
  Ana: {base: [Recruit]}
  Bo: {base: [Mega-Mech]}
steps:
  - Ana plays Charm targeting Mega-Mech to left
  - settle
  - check: {Bo: {points: 0}}
  - Ana ends the turn
expect:
  Bo: {points: 1}
---
title: Earlier players have had as many
turn: Bo
turn_number: 3
battlefields: {left: Forgotten Monument}
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Bo plays Charm targeting Recruit to left
expect:
  Ana: {points: 1}
---
title: First Beginning Phases from setup
phase: setup
battlefields: {left: The Arena's Greatest, right: Obelisk of Power}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana ends the turn
choices:
  - Ana keeps
  - Bo keeps
expect:
  game: {turn: Bo}
  Ana: {points: 1, runes: 3}
  Bo: {points: 1, runes: 4}
---
title: A stand-in with Hidden
players:
  Ana: {hand: [{might: 2, id: u, keywords: [Hidden]}], at: {left: [Recruit]}}
  Bo: {}
steps:
  - Ana hides u at left
expect:
  u: {at: hidden}
---
title: Granted triggered keywords work
players:
  Ana: {base: [{might: 2, id: u, keywords: [Hunt 2, Disarm 3, Temporary]}]}
  Bo: {at: {left: [Vanguard Sergeant]}}
steps:
  - Ana moves u to left
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {xp: 2, points: 1}
  u: {at: trash}
---
title: Granted Deflect and Backline work
players:
  Ana: {base: [Daring Poro]}
  Bo: {at: {left: [{might: 1, id: u, keywords: [Deflect 2, Backline]}, Shipyard Skulker]}}
steps:
  - Ana plays Cleave targeting u
  - Ana moves Daring Poro to left
expect:
  Ana: {paid: {power: 2}}
  u: {at: left}
---
title: Stated Equipment wasn't attached this turn
players:
  Ana: {base: [{card: Recruit, equipment: [Brutalizer]}]}
  Bo: {}
expect:
  Recruit: {might: 2}
---
title: Stated Spectacles need their model
players:
  Ana: {base: [{card: Recruit, equipment: [Shady Spectacles], copy_of: Mega-Mech, id: r}]}
  Bo: {}
steps:
  - Ana plays Detonate targeting Shady Spectacles
expect:
  r: {might: 1}
---
title: An ability's name fits the chain fact
players:
  Ana: {base: [Orb of Regret, Mega-Mech]}
  Bo: {}
steps:
  - Ana activates Orb of Regret targeting Mega-Mech
  - stop
expect:
  game: {chain: [Orb of Regret's ability]}
  Orb of Regret: {at: base}
---
title: A spell on the chain has a place and a controller
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Recruit
  - Bo responds with Mystic Reversal targeting Cleave
  - resolve
  - stop
expect:
  Cleave: {at: chain, controller: Bo}
  game: {priority: Bo}
---
title: A payment on resolution counts as paid
players:
  Ana: {base: [Cull]}
  Bo: {}
steps:
  - Ana plays Jax Unrelenting
choices:
  - Ana targets Cull with Jax
  - Ana accepts Jax ability 1
  - Ana accepts Jax ability 2
expect:
  Ana: {drew: 1, paid: {energy: 5}}
---
title: Base in a fact is the controller's
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Possession targeting Mega-Mech
expect:
  Mega-Mech: {at: Ana's base, controller: Ana}
  Bo's Mega-Mech: {at: base}
---
title: An opponent orders their own triggers
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Ahri Inquisitive, Ezreal Dashing]}}
steps:
  - Ana moves Mega-Mech to left
  - stop
choices:
  - Bo resolves Ahri first
expect:
  game: {chain: [Ezreal, Ahri]}
---
title: The Boss is accepted by applying it
players:
  Ana: {}
  Bo: {legend: The Boss, base: [Zhonya's Hourglass, {card: Recruit, buffed: true}]}
steps:
  - Ana plays Vengeance targeting Recruit
choices:
  - Bo applies The Boss first
  - Bo accepts The Boss
expect:
  Zhonya's Hourglass: {at: base}
  Recruit: {buffed: false}
---
title: Declining The Boss leaves the Hourglass
players:
  Ana: {}
  Bo: {legend: The Boss, base: [Zhonya's Hourglass, {card: Recruit, buffed: true}]}
steps:
  - Ana plays Vengeance targeting Recruit
choices:
  - Bo applies The Boss first
  - Bo declines The Boss
expect:
  Zhonya's Hourglass: {at: trash}
  Recruit: {buffed: true}
---
title: Here to Help plays a card by a pick
players:
  Ana: {hand: [Here to Help, Mega-Mech, Daring Poro], at: {left: [Recruit]}}
  Bo: {}
steps:
  - Ana plays Here to Help
choices:
  - Ana picks Mega-Mech for Here to Help
expect:
  Mega-Mech: {at: left}
  Ana: {paid: {energy: 6}}
---
title: A played spell's destination and mode
players:
  Ana: {trash: [Charm]}
  Bo: {base: [Recruit]}
steps:
  - Ana plays Fizz
choices:
  - Ana targets Charm with Fizz
  - Ana targets Recruit with Charm
  - Ana picks left for Charm
expect:
  Recruit: {at: left}
---
title: A played spell's Repeat
players:
  Ana: {trash: [Downstage Dramatics]}
  Bo: {}
steps:
  - Ana plays Fizz
choices:
  - Ana targets Downstage Dramatics with Fizz
  - Ana picks Repeat for Fizz
expect:
  Ana: {drew: 2}
---
title: A reflexive trigger's target
players:
  Ana: {}
  Bo: {base: [Mega-Mech], at: {left: [Recruit, Daring Poro]}}
steps:
  - Ana plays Dragon's Rage targeting Mega-Mech to left
choices:
  - Ana targets Recruit with Dragon's Rage
expect:
  Recruit: {at: gone}
  Daring Poro: {at: left}
---
title: A reflexive trigger's target in the step
players:
  Ana: {}
  Bo: {base: [Mega-Mech], at: {left: [Recruit, Daring Poro]}}
steps:
  - Ana plays Dragon's Rage targeting Mega-Mech and Recruit to left
expect:
  Recruit: {at: gone}
---
title: Gear with no ability can't be activated
players:
  Ana: {base: [Zhonya's Hourglass]}
  Bo: {base: [Orb of Regret]}
steps:
  - illegal: Ana activates Zhonya's Hourglass
  - illegal: Ana activates Orb of Regret targeting Ana
    rule: 378
expect:
  Ana: {paid: {energy: 0}}
---
title: Flash to base may be said
players:
  Ana: {}
  Bo: {at: {left: [Recruit, Daring Poro]}}
steps:
  - Ana plays Hextech Ray targeting Recruit
  - Bo responds with Flash targeting Recruit and Daring Poro to base
expect:
  Recruit: {at: base}
