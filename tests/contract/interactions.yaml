# Several cards at once, and the rules that refusals cite.
# Model-written from the scenario format and the rules.
title: A replaced death gives Deathgrip no Might
players:
  Ana: {base: [Zhonya's Hourglass, Mega-Mech, Daring Poro]}
  Bo: {}
steps:
  - Ana plays Deathgrip targeting Mega-Mech and Daring Poro
expect:
  Daring Poro: {might: 2}
  Ana: {drew: 1}
  Mega-Mech: {exhausted: true}
---
title: Karthus doubles a Deathknell that Equipment gives
players:
  Ana: {base: [Karthus Eternal, {card: Watchful Sentry, equipment: [Sacred Shears]}]}
  Bo: {}
steps:
  - Ana plays Cruel Patron
choices:
  - Ana picks Watchful Sentry for Cruel Patron
expect:
  Ana: {drew: 4}
  Sacred Shears: {at: base, attached_to: none}
---
title: Smite and the Hourglass are ordered by the unit's controller
players:
  Ana: {}
  Bo: {base: [Zhonya's Hourglass], at: {left: [Watchful Sentry]}}
steps:
  - Ana plays Smite targeting Watchful Sentry
expect:
  Bo: {drew: 0}
sometimes: [{Watchful Sentry: {at: banishment}, Zhonya's Hourglass: {at: base}}, {Watchful Sentry: {at: base}, Zhonya's Hourglass: {at: trash}}]
---
title: Bonus Damage is summed before doubling and prevention
battlefields: {left: Void Gate}
players:
  Ana: {base: [Annie Fiery]}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana plays Lotus Trap targeting Mountain Drake
  - Ana plays Hextech Ray targeting Mountain Drake
  - Bo responds with Ki Barrier targeting Mountain Drake
sometimes: [{Mountain Drake: {damage: 3}}, {Mountain Drake: {damage: 0}}]
never: [{Mountain Drake: {at: trash}}]
---
title: Challenge's damage comes from units
battlefields: {left: Void Gate}
players:
  Ana: {base: [Annie Fiery, Playful Phantom]}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana plays Challenge targeting Playful Phantom and Mountain Drake
  - Bo responds with Unyielding Spirit
expect:
  Mountain Drake: {damage: 5}
  Playful Phantom: {at: trash}
---
title: A stolen Void Seeker draws for the thief and pays no Deflect
players:
  Ana: {at: {right: [Pouty Poro]}, base: [Ravenbloom Student]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Void Seeker targeting Mega-Mech
  - Bo responds with Mystic Reversal targeting Void Seeker
choices:
  - Bo targets Pouty Poro with Mystic Reversal
expect:
  Pouty Poro: {at: trash}
  Bo: {drew: 1, paid: {energy: 4, power: 3}}
  Ana: {drew: 0}
---
title: Abandon on a Flow spell banishes it
players:
  Ana: {trash: [Dredge Up]}
  Bo: {}
steps:
  - Ana plays Dredge Up with Flow
  - Bo responds with Abandon targeting Dredge Up
expect:
  Dredge Up: {at: banishment}
  Ana: {drew: 0}
---
title: A countered spell from Fizz is recycled
players:
  Ana: {trash: [Dredge Up]}
  Bo: {}
steps:
  - Ana plays Fizz Trickster
  - resolve
  - Bo responds with Defy targeting Dredge Up
choices:
  - Ana targets Dredge Up with Fizz
expect:
  Dredge Up: {at: deck}
  Ana: {drew: 0}
---
title: Elder Dragon makes a Flurry lethal
players:
  Ana: {base: [Elder Dragon], at: {right: [Mega-Mech]}}
  Bo: {at: {left: [Mountain Drake, Ruin Runner]}}
steps:
  - Ana plays Flurry of Blades
expect:
  Mountain Drake: {at: trash}
  Ruin Runner: {at: trash}
  Mega-Mech: {damage: 1}
---
title: An aura's death kills the damaged in the next cleanup
players:
  Ana: {}
  Bo: {at: {left: [Garen Commander, {card: Shipyard Skulker, damage: 3}]}, base: [Viktor Leader]}
steps:
  - Ana plays Vengeance targeting Garen
expect:
  Shipyard Skulker: {at: trash}
  Bo: {controls: {Recruit: 2}}
---
title: An aura's death in combat comes before healing
players:
  Ana: {base: [{might: 8, id: u}]}
  Bo: {at: {left: [Garen Commander, Shipyard Skulker]}}
steps:
  - Ana moves u to left
choices:
  - Ana assigns damage to Garen then Shipyard Skulker
expect:
  Shipyard Skulker: {at: left, damage: 0}
  u: {at: trash}
---
title: Smoke Screen's limit is remembered
players:
  Ana: {}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Smoke Screen targeting Daring Poro
  - Ana plays Discipline targeting Daring Poro
  - Ana plays Dragon Form targeting Daring Poro
expect:
  Daring Poro: {might: 6}
---
title: Switcheroo swaps current Might
attacker: Ana
players:
  Ana: {at: {left: [Sharkling]}}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana plays Switcheroo targeting Sharkling and Mountain Drake
expect:
  Sharkling: {might: 6, at: left}
  Mountain Drake: {at: trash}
---
title: Hostile Takeover conquers and gives back
players:
  Ana: {}
  Bo: {at: {left: [{card: Kai'Sa Survivor, equipment: [Long Sword]}]}}
steps:
  - Ana plays Hostile Takeover targeting Kai'Sa
  - settle
  - check: {Ana: {points: 1, drew: 1}, Long Sword: {controller: Bo}}
  - Ana ends the turn
expect:
  Kai'Sa: {at: Bo's base, controller: Bo}
  left: {controller: none}
  Bo: {points: 0}
---
title: A possessed unit dies into its owner's trash for its controller
players:
  Ana: {}
  Bo: {at: {left: [Watchful Sentry]}}
steps:
  - Ana plays Possession targeting Watchful Sentry
  - Ana plays Cruel Patron
expect:
  Ana: {drew: 1}
  Bo: {drew: 0}
---
title: Portal Rescue gives a stolen unit back
players:
  Ana: {base: [{card: Lecturing Yordle, owner: Bo}]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Lecturing Yordle
expect:
  Lecturing Yordle: {at: Bo's base}
  Bo: {drew: 1}
---
title: A token doesn't come back from Portal Rescue
players:
  Ana: {base: [Sprite]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Sprite
expect:
  Sprite: {at: gone}
---
title: Tianna stops the point but not the trigger
players:
  Ana: {base: [Kai'Sa Survivor]}
  Bo: {at: {right: [Tianna Crownguard]}}
steps:
  - Ana moves Kai'Sa to left
expect:
  Ana: {points: 0, drew: 1}
---
title: Tianna doesn't stop endless Burn Out
players:
  Ana: {deck_size: 0, at: {left: [Tianna Crownguard]}}
  Bo: {points: 6}
steps:
  - Ana plays Discipline targeting Tianna
expect:
  game: {winner: Bo}
---
title: Aspirant's Climb moves the final point
battlefields: {right: Aspirant's Climb}
players:
  Ana: {points: 7, base: [Daring Poro]}
  Bo: {}
steps:
  - Ana moves Daring Poro to left
expect:
  Ana: {points: 8, drew: 0}
  game: {winner: none}
---
title: Tryndamere wins after a lone conquest
players:
  Ana: {points: 7, base: [Tryndamere Barbarian]}
  Bo: {at: {left: [Stalwart Poro]}}
steps:
  - Ana moves Tryndamere to left
expect:
  game: {winner: Ana}
  Ana: {drew: 1}
---
title: Skyfall turns a conquest into Ahri's point
players:
  Ana: {base: [{card: Ahri Alluring, equipment: [Skyfall of Areion]}, Red Brambleback]}
  Bo: {}
steps:
  - Ana moves Ahri and Red Brambleback to left
expect:
  Ana: {points: 3}
---
title: Svellsongur doubles a hold trigger with Blue Sentinel
phase: start
players:
  Ana: {at: {left: [{card: Ahri Alluring, equipment: [Svellsongur]}, Blue Sentinel]}}
  Bo: {}
expect:
  Ana: {points: 5}
---
title: Reckoner's Arena isn't doubled by Brambleback
phase: start
battlefields: {left: Reckoner's Arena}
players:
  Ana: {at: {left: [Kai'Sa Survivor, Red Brambleback]}}
  Bo: {}
expect:
  Ana: {drew: 2, points: 1}
---
title: A stunned attacker is recalled and no move trigger fires
players:
  Ana: {base: [Stellacorn Herder]}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana moves Stellacorn Herder to left
  - Bo plays Rune Prison targeting Stellacorn Herder
expect:
  Stellacorn Herder: {at: base, damage: 0}
  Ana: {drew: 1}
---
title: Vilemaw's Lair stops Flash but not a recall
battlefields: {left: Vilemaw's Lair}
attacker: Ana
players:
  Ana: {at: {left: [Shipyard Skulker]}}
  Bo: {at: {left: [{card: Mega-Mech, stunned: true}]}}
steps:
  - Ana plays Flash targeting Shipyard Skulker
  - resolve
  - check: {Shipyard Skulker: {at: left}}
expect:
  Shipyard Skulker: {at: base}
---
title: A hidden card outlives its last unit while the chain lasts
players:
  Ana: {}
  Bo: {at: {left: [Watchful Sentry]}, hidden: {left: Sprite Call}}
steps:
  - Ana plays Hextech Ray targeting Watchful Sentry
  - resolve
  - Bo responds with Sprite Call from hidden
expect:
  Sprite: {at: left}
  left: {controller: Bo}
  Bo: {points: 0}
---
title: A hidden card goes with the battlefield
players:
  Ana: {}
  Bo: {at: {left: [Daring Poro]}, hidden: {left: Sprite Call}}
steps:
  - Ana plays Hextech Ray targeting Daring Poro
  - resolve
  - illegal: Bo responds with Sprite Call from hidden
expect:
  Sprite Call: {at: trash}
---
title: Saboteur stops a hidden card
players:
  Ana: {base: [Noxus Saboteur]}
  Bo: {at: {left: [Daring Poro]}, hidden: {left: Block}}
steps:
  - Ana moves Noxus Saboteur to left
  - illegal: Bo plays Block from hidden targeting Daring Poro
    rule: 054
expect:
  Block: {at: trash}
---
title: A hidden Hourglass saves a unit and is gone
players:
  Ana: {}
  Bo: {at: {left: [Daring Poro]}, hidden: {left: Zhonya's Hourglass}}
steps:
  - Ana plays Hextech Ray targeting Daring Poro
  - Bo responds with Zhonya's Hourglass from hidden
  - check: {Zhonya's Hourglass: {at: base}, game: {priority: Ana}}
expect:
  Daring Poro: {at: base}
---
title: Glasc Mixologist brings a defender and a new combat
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Glasc Mixologist]}, trash: [Shipyard Skulker]}
steps:
  - Ana moves Mega-Mech to left
  - end showdown
  - resolve chain
  - check: {game: {combat: true, state: showdown open}, Ana: {points: 0}, Mega-Mech: {damage: 0}}
choices:
  - Bo targets Shipyard Skulker with Glasc
  - Bo picks left for Shipyard Skulker
expect:
  Ana: {points: 1}
  Shipyard Skulker: {at: trash}
---
title: Kog'Maw takes the winner with him
players:
  Ana: {base: [Vanguard Sergeant], legend: Glorious Executioner}
  Bo: {at: {left: [Kog'Maw Caustic]}}
steps:
  - Ana moves Vanguard Sergeant to left
expect:
  Vanguard Sergeant: {at: trash}
  Ana: {points: 0, drew: 0}
  left: {controller: none}
---
title: The defender conquers on the attacker's turn
players:
  Ana: {base: [Daring Poro]}
  Bo: {base: [Mega-Mech]}
steps:
  - Ana moves Daring Poro to left
  - Bo plays Ride the Wind targeting Mega-Mech to left
  - resolve
  - check: {Mega-Mech: {role: defender}, Daring Poro: {might: 3}, game: {focus: Ana}}
expect:
  Bo: {points: 1}
  left: {controller: Bo}
---
title: Imperial Decree kills after combat damage
players:
  Ana: {base: [Recruit]}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana plays Imperial Decree
  - Ana moves Recruit to left
expect:
  Mountain Drake: {at: trash}
  left: {controller: none}
---
title: Counter Strike stops one of Falling Star's hits
players:
  Ana: {}
  Bo: {base: [Vanguard Sergeant]}
steps:
  - Ana plays Falling Star targeting Vanguard Sergeant and the same
  - Bo responds with Counter Strike targeting Vanguard Sergeant
expect:
  Vanguard Sergeant: {damage: 3}
---
title: Deflect is paid for each choosing
players:
  Ana: {}
  Bo: {base: [Volibear Furious]}
steps:
  - Ana plays Falling Star targeting Volibear and the same
expect:
  Ana: {paid: {energy: 2, power: 6}}
---
title: Irelia is chosen twice by a Repeat
players:
  Ana: {base: [Irelia Fervent]}
  Bo: {}
steps:
  - Ana plays Feral Strength with Repeat targeting Irelia then Irelia
expect:
  Irelia: {might: 10}
---
title: Vex and Ezreal change a repeated spell's cost
attacker: Ana
players:
  Ana: {at: {left: [Mega-Mech]}, base: [Ezreal Prodigy]}
  Bo: {at: {left: [Vex Cheerless]}}
steps:
  - Ana plays Feral Strength with Repeat targeting Mega-Mech then Mega-Mech
  - stop
expect:
  Ana: {paid: {energy: 4, power: 1}}
---
title: A hidden card still pays increases
battlefields: {left: Mystic Vortex}
attacker: Ana
players:
  Ana: {at: {left: [Pouty Poro]}, base: [Helm of Suppression]}
  Bo: {at: {left: [Daring Poro]}, hidden: {left: Hidden Blade}}
steps:
  - Bo plays Hidden Blade targeting Pouty Poro
expect:
  Bo: {paid: {energy: 1, power: 2}}
  Ana: {drew: 2}
---
title: Brynhir can be answered before her trigger resolves
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Brynhir
  - Bo responds with Stupefy targeting Daring Poro
  - Ana plays Cleave targeting Daring Poro
  - illegal: Bo responds with Smoke Screen targeting Daring Poro
    rule: 054
expect:
  Daring Poro: {might: 1}
---
title: Mirror Image copies no buff and triggers no play effect
players:
  Ana: {}
  Bo: {base: [{card: Lecturing Yordle, id: y, buffed: true, equipment: [Long Sword]}]}
steps:
  - Ana plays Mirror Image targeting y
expect:
  Reflection: {might: 2, has: [Tank, Temporary], exhausted: false}
  Ana: {drew: 0, controls: {Lecturing Yordle: 1}}
---
title: Zilean doubles a Sprite ready
players:
  Ana: {at: {left: [Zilean Time Mage]}, base: [Cithria of Cloudfield]}
  Bo: {}
steps:
  - Ana plays Sprite Burst
choices:
  - Ana accepts Zilean
expect:
  Ana: {controls: {Sprite: 3}}
  Cithria: {buffed: true}
---
title: A token doesn't turn on Legion
players:
  Ana: {legend: Herald of the Arcane}
  Bo: {}
steps:
  - Ana activates legend
  - Ana plays Noxus Hopeful
expect:
  Ana: {paid: {energy: 5}}
---
title: Vex stuns an ambusher
players:
  Ana: {base: [Vex Apathetic]}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana moves Vex to left
  - Bo plays Vi Peacekeeper to left
  - resolve chain
  - check: {Vi: {stunned: true}}
  - Bo plays Flash targeting Vi
  - resolve
  - check: {Vi: {at: left}}
expect:
  Vex: {at: base}
---
title: Time Warp lets a battlefield score again
players:
  Ana: {points: 3, at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Time Warp
  - Ana ends the turn
expect:
  game: {turn: Ana}
  Ana: {points: 4}
  Time Warp: {at: banishment}
---
title: Might and damage expire together
players:
  Ana: {base: [{card: Daring Poro, this_turn: +4, damage: 5}]}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Daring Poro: {at: base, damage: 0, might: 2}
---
title: Assault's end doesn't kill a healed winner
players:
  Ana: {base: [Sharkling]}
  Bo: {at: {left: [Vanguard Sergeant]}}
steps:
  - Ana moves Sharkling to left
expect:
  Sharkling: {at: left, might: 1}
---
title: Leaving combat with damage is lethal
players:
  Ana: {base: [Sharkling]}
  Bo: {at: {left: [Vanguard Sergeant]}}
steps:
  - Ana moves Sharkling to left
  - Bo plays Incinerate targeting Sharkling
  - Ana plays Flash targeting Sharkling
expect:
  Sharkling: {at: trash}
---
title: Fiora becomes Mighty by Assault
players:
  Ana: {base: [Laurent Duelist, Fiora Worthy], legend: Grand Duelist}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana moves Laurent Duelist to left
choices:
  - Ana accepts Fiora
  - Ana accepts Grand Duelist
expect:
  Laurent Duelist: {exhausted: false}
  Ana: {channeled: 1}
---
title: Warden stops Ride the Wind's readying
players:
  Ana: {base: [{card: Daring Poro, exhausted: true}]}
  Bo: {at: {right: [Mageseeker Warden]}}
steps:
  - Ana plays Ride the Wind targeting Daring Poro to left
  - settle
  - illegal: Ana plays Pouty Poro to left
    rule: [054, 355.17.b]
expect:
  Daring Poro: {at: left, exhausted: true}
---
title: The Investigator's toll must be paid
players:
  Ana: {base: [{card: Recruit, count: 3}], runes: {Fury: 1}}
  Bo: {at: {left: [Mageseeker Investigator]}}
steps:
  - illegal: Ana moves Recruit, Recruit, Recruit to left
    rule: 204.4
  - Ana moves Recruit, Recruit to left
expect:
  Ana: {paid: {power: 1}, controls: {Recruit: 1}}
---
title: Baited Hook with its unit gone finds nothing
players:
  Ana: {base: [Baited Hook], at: {left: [Shipyard Skulker]}, deck: [Daring Poro]}
  Bo: {}
steps:
  - Ana activates Baited Hook targeting Shipyard Skulker
  - Bo responds with Gust targeting Shipyard Skulker
expect:
  Daring Poro: {at: deck}
---
title: Nocturne is played from a Stacked Deck
players:
  Ana: {deck: [Nocturne, Gust, Flash]}
  Bo: {}
steps:
  - Ana plays Stacked Deck
choices:
  - Ana accepts Nocturne
  - Ana accepts Nocturne
  - Ana picks Gust for Stacked Deck
expect:
  Nocturne: {at: base}
  Gust: {at: hand}
  Ana: {paid: {energy: 1, power: 1}}
---
title: The Phoenix returns from its own death
players:
  Ana: {at: {left: [Immortal Phoenix]}}
  Bo: {}
steps:
  - Ana plays Hextech Ray targeting Immortal Phoenix
choices:
  - Ana accepts Immortal Phoenix
  - Ana picks base for Immortal Phoenix
expect:
  Immortal Phoenix: {at: base}
---
title: Cull the Weak gives no Phoenix for the opponent's kill
players:
  Ana: {trash: [Immortal Phoenix]}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Cull the Weak
expect:
  Immortal Phoenix: {at: trash}
  Daring Poro: {at: trash}
---
title: Akshan's stolen gear goes home when he leaves
players:
  Ana: {}
  Bo: {base: [{card: Daring Poro, equipment: [B.F. Sword]}]}
steps:
  - Ana plays Akshan with the additional cost
  - resolve chain
  - check: {Akshan: {might: 7}}
  - Ana plays Retreat targeting Akshan
expect:
  B.F. Sword: {at: Bo's base, controller: Bo}
---
title: The Hourglass saves a gear unit from Thermo Beam
players:
  Ana: {}
  Bo: {base: [Patched Porobot, Zhonya's Hourglass]}
steps:
  - Ana plays Thermo Beam
expect:
  Patched Porobot: {at: base}
  Zhonya's Hourglass: {at: trash}
---
title: Bombs go off when an opponent holds
players:
  Ana: {at: {left: [{card: Bomb, count: 2}]}}
  Bo: {at: {left: [Vanguard Sergeant]}}
steps:
  - Ana ends the turn
expect:
  Vanguard Sergeant: {at: trash}
  Bo: {points: 1}
  Ana: {controls: {Bomb: 0}}
---
title: A third player can't join a combat
attacker: Ana
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {at: {left: [Mystic Poro]}}
  Cy: {base: [Mega-Mech]}
steps:
  - illegal: Cy plays Ride the Wind targeting Mega-Mech to left
    rule: [449.2.a, 464.1, 451.2]
  - illegal: Cy plays Rengar Trophy Hunter to left
    rule: 464.2
  - Cy plays Hextech Ray targeting Daring Poro
expect:
  left: {controller: Bo}
---
title: A teammate's battlefield isn't needed for the last point
mode: 2v2
players:
  Ana: {points: 10, at: {left: [Daring Poro]}, base: [Mystic Poro]}
  Bo: {}
  Cy: {at: {middle: [Pouty Poro]}}
  Di: {points: 0}
steps:
  - illegal: Ana hides Block at middle
    rule: 491.8.c.1
  - Ana moves Mystic Poro to right
expect:
  game: {winner: Cy}
---
title: A teammate's vacated battlefield gives no point
mode: 2v2
players:
  Ana: {base: [Mystic Poro]}
  Bo: {}
  Cy: {at: {middle: [Pouty Poro]}}
  Di: {points: 0}
steps:
  - illegal: Ana moves Pouty Poro to base
    rule: 491.8.c.2
  - Ana plays Flash targeting Pouty Poro
  - Ana moves Mystic Poro to middle
expect:
  Ana: {points: 0}
  middle: {controller: Ana}
---
title: A teammate pays no Deflect
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {base: [Pouty Poro]}
  Di: {points: 0}
steps:
  - Ana plays Cleave targeting Pouty Poro
expect:
  Ana: {paid: {power: 0}}
---
title: Refusals cite the cost that can't be met
players:
  Ana: {base: [Vi Destructive, Crowd Favorite, Sett Brawler, Ultrasoft Poro], xp: 1}
  Bo: {}
steps:
  - illegal: Ana activates Vi
    rule: 417.3
  - illegal: Ana activates Crowd Favorite
    rule: [203.3, 730.2]
  - illegal: Ana activates Sett
    rule: 702.2.b.1
  - illegal: Ana activates Ultrasoft Poro
    rule: 377.2.b
  - illegal: Ana plays Legion Quartermaster
    rule: [356.2.a, 203.3]
expect:
  Ana: {xp: 1}
---
title: Refusals cite the target's fault
players:
  Ana: {base: [Daring Poro]}
  Bo: {base: [Ruin Runner], at: {left: [Alpha Wildclaw, Mystic Poro]}}
steps:
  - illegal: Ana plays Vengeance targeting Ruin Runner
    rule: 758
  - illegal: Ana plays Gust targeting Mystic Poro
    rule: 758
  - illegal: Ana plays Defy
    rule: 355.8
  - Ana plays Progress Day
  - illegal: Bo responds with Defy targeting Progress Day
    rule: 355.9.b
  - illegal: Bo responds with Wind Wall targeting Wind Wall
    rule: 355.9.c
expect:
  Ana: {drew: 4}
---
title: A unit can't be countered
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Lecturing Yordle
  - illegal: Bo responds with Wind Wall targeting Lecturing Yordle
    rule: 355.9
expect:
  Ana: {drew: 1}
---
title: Gear goes to base unless it has Deploy
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - illegal: Ana plays Long Sword to left
    rule: [149.2, 148.1.a.1]
  - illegal: Ana plays Banner of Conquest to base
    rule: 830.1.b
  - Ana plays Banner of Conquest to right
expect:
  Banner of Conquest: {at: right}
  right: {controller: none}
---
title: Deflect that can't be paid is cited
players:
  Ana: {runes: {Fury: 1}}
  Bo: {at: {left: [Pouty Poro]}}
steps:
  - illegal: Ana plays Hextech Ray targeting Pouty Poro
    rule: 809
expect:
  Pouty Poro: {at: left}
---
title: Equip is too slow for a showdown
players:
  Ana: {base: [Daring Poro, B.F. Sword]}
  Bo: {base: [Mega-Mech]}
steps:
  - illegal: Ana equips B.F. Sword to Mega-Mech
    rule: [818.1.c.2, 355.9.b]
  - Ana moves Daring Poro to left
  - illegal: Ana equips B.F. Sword to Daring Poro
    rule: [151.2, 308.1.a]
  - illegal: Ana hides Block at left
  - Ana plays Long Sword
expect:
  Daring Poro: {might: 4}
---
title: Fox-Fire keeps a legal subset
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: a}, {might: 2, id: b}, {might: 1, id: c}]}}
steps:
  - illegal: Ana plays Fox-Fire targeting a, b, c
    rule: 355.11
  - Ana plays Fox-Fire targeting a and b
  - Bo responds with Discipline targeting a
expect:
  c: {at: left}
sometimes: [{a: {at: trash}, b: {at: left}}, {b: {at: trash}, a: {at: left}}]
never: [{a: {at: left}, b: {at: left}}]
---
title: Temporal Breach dodges a spell
players:
  Ana: {}
  Bo: {at: {left: [{card: Lecturing Yordle, buffed: true}]}, hidden: {left: Temporal Breach}}
steps:
  - Ana plays Void Seeker targeting Lecturing Yordle
  - Bo responds with Temporal Breach targeting Lecturing Yordle
expect:
  Lecturing Yordle: {at: left, damage: 0, buffed: false}
  Bo: {drew: 1, points: 0}
  Ana: {drew: 1}
---
title: Gangplank turns a stun into Might
players:
  Ana: {}
  Bo: {at: {left: [{card: Gangplank Naval, empowered: true}]}}
steps:
  - Ana plays Rune Prison targeting Gangplank
  - Ana plays Stupefy targeting Gangplank
  - Ana plays Thousand-Tailed Watcher
expect:
  Gangplank: {might: 9, stunned: false}
---
title: Mel's spell can't be countered but may be aimed at
players:
  Ana: {base: [{card: Mel Newly Awakened, empowered: true}]}
  Bo: {base: [Mega-Mech, Daring Poro]}
steps:
  - Ana plays Frigid Touch targeting Mega-Mech
  - Bo responds with Riposte targeting Daring Poro and Frigid Touch
expect:
  Mega-Mech: {might: 5}
  Daring Poro: {might: 4}
---
title: Aurora's unit arrives at the end of the turn
players:
  Ana: {base: [Dazzling Aurora], deck: [Gust, Deadbloom Predator]}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana ends the turn
choices:
  - Ana picks left for Deadbloom Predator
expect:
  Ana: {points: 1}
  Daring Poro: {at: trash}
  game: {turn: Bo}
---
title: Sacrifice's cost triggers a Deathknell above it
players:
  Ana: {base: [{card: Unsung Hero, equipment: [B.F. Sword]}]}
  Bo: {}
steps:
  - Ana plays Sacrifice
  - check: {game: {chain: [Sacrifice, Unsung Hero]}}
expect:
  Ana: {drew: 4}
---
title: Heimerdinger borrows a legend's ability
players:
  Ana: {legend: Herald of the Arcane, base: [Heimerdinger Inventor]}
  Bo: {}
steps:
  - Ana activates Heimerdinger
  - Ana activates legend
expect:
  Ana: {controls: {Recruit: 2}}
---
title: Promising Future plays in turn order
players:
  Ana: {deck: [Vengeance]}
  Bo: {deck: [Mega-Mech]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Vengeance for Promising Future
  - Bo picks Mega-Mech for Promising Future
expect:
  Mega-Mech: {at: trash}
---
title: Soraka saves her neighbors as she dies
players:
  Ana: {}
  Bo: {at: {left: [Soraka Wanderer, Watchful Sentry, Playful Phantom]}, base: [Daring Poro]}
steps:
  - Ana plays The Ruination
expect:
  Watchful Sentry: {at: base}
  Playful Phantom: {at: trash}
  Daring Poro: {at: trash}
  Soraka: {at: trash}
  Bo: {drew: 0}
---
title: Karthus dying alongside still doubles
players:
  Ana: {base: [Karthus Eternal, Watchful Sentry, Viktor Leader]}
  Bo: {}
steps:
  - Ana plays The Ruination
expect:
  Ana: {drew: 2, controls: {Recruit: 0}}
---
title: Lonely Poro dying with a friend is not alone
players:
  Ana: {}
  Bo: {at: {left: [Lonely Poro, Loyal Poro]}}
steps:
  - Ana plays Firestorm targeting left
expect:
  Bo: {drew: 1}
---
title: One Hourglass survives both of Falling Star's hits
players:
  Ana: {}
  Bo: {base: [Zhonya's Hourglass, Daring Poro]}
steps:
  - Ana plays Falling Star targeting Daring Poro and the same
expect:
  Daring Poro: {at: base, damage: 0}
---
title: Disintegrate draws nothing for a saved unit
players:
  Ana: {}
  Bo: {base: [Zhonya's Hourglass], at: {left: [Daring Poro]}}
steps:
  - Ana plays Disintegrate targeting Daring Poro
expect:
  Ana: {drew: 0}
---
title: Disintegrate draws with Bonus Damage
players:
  Ana: {base: [Ravenborn Tome]}
  Bo: {at: {left: [Vanguard Sergeant]}}
steps:
  - Ana activates Ravenborn Tome
  - Ana plays Disintegrate targeting Vanguard Sergeant
expect:
  Ana: {drew: 1}
---
title: A countered spell uses up the Tome and the Firebrand
players:
  Ana: {base: [Ravenborn Tome]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Raging Firebrand
  - Ana activates Ravenborn Tome
  - Ana plays Incinerate targeting Mega-Mech
  - Bo responds with Defy targeting Incinerate
  - Ana plays Void Seeker targeting Mega-Mech
expect:
  Mega-Mech: {damage: 4}
  Ana: {paid: {energy: 9}}
---
title: A stun feeds Leona, her legend and the Shrine
attacker: Ana
players:
  Ana: {at: {left: [Leona Zealot]}, legend: Radiant Dawn, base: [Solari Shrine]}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana plays Rune Prison targeting Mountain Drake
  - resolve chain
  - check: {Mountain Drake: {might: 2}, Leona: {buffed: true}}
choices:
  - Ana accepts Solari Shrine
expect:
  Ana: {drew: 1, points: 1}
---
title: Yasuo's third move triggers before the showdown
players:
  Ana: {points: 7, base: [Yasuo Windrider], legend: Unforgiven}
  Bo: {}
steps:
  - Ana plays Ride the Wind targeting Yasuo to left
  - settle
  - Ana activates legend targeting Yasuo to base
  - Ana moves Yasuo to left
  - stop
expect:
  game: {chain: [Yasuo], state: neutral closed, winner: none}
  Ana: {drew: 1}
---
title: Tideturner swaps a defender in
players:
  Ana: {base: [Vanguard Sergeant]}
  Bo: {at: {left: [Recruit]}, hidden: {left: Tideturner}, base: [Ahri Inquisitive]}
steps:
  - Ana moves Vanguard Sergeant to left
  - Bo plays Tideturner from hidden
  - resolve chain
  - stop
choices:
  - Bo targets Ahri with Tideturner
expect:
  Ahri: {role: defender}
  Tideturner: {at: base, role: none}
  Vanguard Sergeant: {might: 2}
  game: {focus: Ana}
---
title: An attacker that returns doesn't trigger again
players:
  Ana: {base: [Crackshot Corsair, Recruit]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana moves Crackshot Corsair and Recruit to left
  - Ana plays Flash targeting Crackshot Corsair
  - Ana plays Ride the Wind targeting Crackshot Corsair to left
  - resolve chain
  - stop
expect:
  Mega-Mech: {damage: 1}
  Crackshot Corsair: {role: attacker}
---
title: Thrill of the Hunt makes a new attacker
players:
  Ana: {base: [Crackshot Corsair]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana moves Crackshot Corsair to left
  - Ana plays Thrill of the Hunt targeting Crackshot Corsair
  - resolve chain
  - stop
choices:
  - Ana picks left for Crackshot Corsair
expect:
  Mega-Mech: {damage: 2}
---
title: Mask of Foresight lasts when a friend arrives
players:
  Ana: {base: [Mask of Foresight, Wielder of Water]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana moves Wielder of Water to left
  - Ana plays Inferna to left
  - stop
expect:
  Wielder of Water: {might: 3}
  Inferna: {might: 3}
---
title: Forbidding Waste leaves a unit that needs one damage
battlefields: {left: Forbidding Waste}
players:
  Ana: {base: [Scuttle Crab]}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana moves Scuttle Crab to left
expect:
  Daring Poro: {at: left}
  Scuttle Crab: {at: base}
---
title: The Symbol sends both sides home
players:
  Ana: {base: [Symbol of the Solari, Galio Indefatigable]}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana moves Galio to left
expect:
  Daring Poro: {at: base}
  left: {controller: none}
---
title: Vilemaw silences the smaller and Ambushes
players:
  Ana: {base: [Blazing Scorcher, Mountain Drake]}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana moves Blazing Scorcher and Mountain Drake to left
  - Bo plays Vilemaw to left
choices:
  - Bo assigns damage to Blazing Scorcher then Mountain Drake
expect:
  Vilemaw: {at: trash}
  Blazing Scorcher: {at: trash}
  Ana: {points: 1}
---
title: Ki Barrier raises lethal damage for a Tank
attacker: Ana
players:
  Ana: {at: {left: [Mountain Drake]}}
  Bo: {at: {left: [Sunlit Guardian, Recruit]}}
steps:
  - Bo plays Ki Barrier targeting Sunlit Guardian
expect:
  Sunlit Guardian: {at: left}
  Recruit: {at: left}
  Mountain Drake: {at: base}
---
title: Elder Dragon assigns one each
players:
  Ana: {base: [Elder Dragon, Daring Poro]}
  Bo: {at: {left: [Mega-Mech, Mountain Drake, Horns of the Dragon]}}
steps:
  - Ana moves Daring Poro to left
expect:
  Mega-Mech: {at: trash}
  Mountain Drake: {at: trash}
  Horns of the Dragon: {at: trash}
---
title: Draven saved from combat gives no point
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [{card: Draven Audacious, equipment: [Guardian Angel]}]}}
steps:
  - Ana moves Mega-Mech to left
expect:
  Ana: {points: 1}
  Draven: {at: base}
---
title: Draven killed by a spell in combat gives a point
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Draven Audacious]}}
steps:
  - Ana moves Mega-Mech to left
  - Ana plays Hidden Blade targeting Draven
expect:
  Ana: {points: 2}
---
title: Draven wins a combat by the attacker's flight
players:
  Ana: {base: [Recruit]}
  Bo: {at: {left: [Draven Audacious]}}
steps:
  - Ana moves Recruit to left
  - Ana plays Flash targeting Recruit
expect:
  Bo: {points: 1}
---
title: LeBlanc keeps a Sprite for the hold
phase: start
players:
  Ana: {at: {left: [LeBlanc Everywhere at Once, {card: Sprite, id: a}]}, base: [{card: Sprite, id: b}, Shard of Undoing]}
  Bo: {base: [Mega-Mech]}
expect:
  a: {at: left}
  b: {at: gone}
  Mega-Mech: {at: trash}
---
title: Sprite Fountain's Sprite survives its arrival
phase: start
players:
  Ana: {base: [Sprite Fountain]}
  Bo: {}
expect:
  Ana: {controls: {Sprite: 1, Sprite Fountain: 0}}
---
title: Spinning Axe dies only when detached
phase: start
players:
  Ana: {base: [{card: Spinning Axe, id: a}, {card: Recruit, equipment: [{card: Spinning Axe, id: b}]}]}
  Bo: {}
expect:
  a: {at: trash}
  b: {attached_to: Recruit}
---
title: Deceiver's copy comes too late to hold
phase: start
players:
  Ana: {legend: Deceiver, hand: [Gust], at: {left: [Ahri Alluring]}}
  Bo: {}
choices:
  - Ana accepts Deceiver
expect:
  Ana: {points: 2, controls: {Ahri Alluring: 2}}
---
title: Otterpus turns an early point into a card
turn_number: 2
players:
  Ana: {base: [Kai'Sa Survivor]}
  Bo: {base: [Otterpus]}
steps:
  - Ana moves Kai'Sa to left
expect:
  Ana: {points: 0, drew: 2}
---
title: Endless Riches banishes the dead with no Deathknell
players:
  Ana: {base: [Endless Riches, Watchful Sentry], trash: [Vengeance]}
  Bo: {}
steps:
  - Ana plays Vengeance from trash targeting Watchful Sentry
expect:
  Vengeance: {at: banishment}
  Watchful Sentry: {at: banishment}
  Ana: {drew: 0}
---
title: The Zero Drive brings its unit back
players:
  Ana: {base: [{card: Lecturing Yordle, equipment: [The Zero Drive]}], banishment: [Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Lecturing Yordle
  - Ana activates The Zero Drive ability 2
expect:
  Lecturing Yordle: {at: base}
  Mega-Mech: {at: banishment}
  Ana: {drew: 1}
---
title: Gearhead doubles only the base bonus
players:
  Ana: {base: [Gearhead, Brutalizer], legend: Purifier}
  Bo: {}
steps:
  - Ana equips Brutalizer to Gearhead
expect:
  Gearhead: {might: 7, has: [Assault 1]}
---
title: Hexplate makes a Mech for every aura
players:
  Ana: {base: [{card: Daring Poro, equipment: [Experimental Hexplate]}, Rumble Scrapper, Breakneck Mech, Clanging Sentry], legend: Mechanized Menace}
  Bo: {}
expect:
  Daring Poro: {might: 4, has: [Shield 1, Deflect 1, Ganking, Disarm 1]}
---
title: Fiora loses her keywords with her Might
attacker: Bo
players:
  Ana: {at: {left: [{card: Fiora Victorious, buffed: true}]}}
  Bo: {at: {left: [Recruit]}}
steps:
  - check: {Fiora: {might: 6}}
  - Bo plays Frigid Touch targeting Fiora
  - resolve
  - stop
expect:
  Fiora: {might: 3, lacks: [Shield]}
  Bo: {paid: {power: 1}}
---
title: Last Stand doubles nothing below zero
players:
  Ana: {base: [Shipyard Skulker]}
  Bo: {}
steps:
  - Ana plays Last Stand targeting Shipyard Skulker
  - Bo responds with Eclipse targeting Shipyard Skulker
expect:
  Shipyard Skulker: {might: -1, has: [Temporary]}
---
title: Ahri gains from Disarm
players:
  Ana: {base: [Ahri Confident, Trinket Peddler]}
  Bo: {at: {left: [Mountain Drake]}}
steps:
  - Ana moves Ahri and Trinket Peddler to left
  - resolve chain
  - stop
expect:
  Ahri: {might: 6}
  Mountain Drake: {might: 8}
---
title: Ziggs and the Amplifier feed a Bomb
players:
  Ana: {base: [Ziggs Short-Fused], at: {left: [Bomb, Detonation Amplifier]}}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Salvage targeting Bomb
sometimes: [{Mega-Mech: {damage: 6}}]
---
title: Gravity Field taxes only the opponent
players:
  Ana: {base: [Recruit, Daring Poro], runes: {Fury: 1}}
  Bo: {at: {left: [Gravity Field]}}
steps:
  - Ana moves Recruit and Daring Poro to left
expect:
  Ana: {paid: {energy: 1, power: 1}, points: 1}
  Gravity Field: {at: left}
---
title: The Ball becomes a unit and conquers
phase: start
players:
  Ana: {legend: Lady of Clockwork, at: {left: [The Ball]}}
  Bo: {}
choices:
  - Ana targets The Ball with Lady of Clockwork
expect:
  The Ball: {might: 5}
  Ana: {points: 1}
---
title: Kai'Sa gives plain spells Reaction in a showdown
attacker: Bo
players:
  Ana: {at: {left: [Kai'Sa Rebel]}}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Bo plays Cleave targeting Mega-Mech
  - Ana responds with Vengeance targeting Mega-Mech
expect:
  Mega-Mech: {at: trash}
  Kai'Sa: {at: left}
---
title: Mordekaiser's victim is saved by the Hourglass
players:
  Ana: {}
  Bo: {base: [Mordekaiser Twice Slain, Recruit, Zhonya's Hourglass]}
steps:
  - Ana plays Vengeance targeting Mordekaiser
choices:
  - Bo applies Mordekaiser first
  - Bo accepts Mordekaiser
  - Bo picks Recruit for Mordekaiser
expect:
  Mordekaiser: {at: base}
  Recruit: {at: base}
  Zhonya's Hourglass: {at: trash}
---
title: Riven's own move readies her by her buff
players:
  Ana: {base: [{card: Riven Broken Blade, buffed: true}]}
  Bo: {}
steps:
  - Ana moves Riven to left
choices:
  - Ana picks mode 3 for Riven
expect:
  Riven: {at: left, exhausted: false, buffed: false}
---
title: The Raider stops the Awaken Phase
players:
  Ana: {base: [Firebrand Raider]}
  Bo: {base: [{card: Recruit, exhausted: true}, {card: Gold, exhausted: true}]}
steps:
  - Ana ends the turn
  - Bo plays Daring Poro
expect:
  Recruit: {exhausted: true}
  Gold: {exhausted: false}
  Daring Poro: {exhausted: false}
---
title: Heimerdinger's Mech inherits ready
players:
  Ana: {at: {left: [Heimerdinger Academy Instructor]}}
  Bo: {}
steps:
  - Ana plays Sprite Call to base
choices:
  - Ana accepts Heimerdinger
expect:
  Mech: {exhausted: false, lacks: [Temporary]}
  Ana: {controls: {Sprite: 0}}
---
title: Bone Skewer forces a free play into a combat
players:
  Ana: {at: {left: [Mega-Mech]}}
  Bo: {hand: [Lecturing Yordle]}
steps:
  - Ana plays Bone Skewer targeting left
choices:
  - Ana picks Lecturing Yordle for Bone Skewer
expect:
  Lecturing Yordle: {at: trash}
  Bo: {drew: 1, paid: {energy: 0}}
---
title: Repulse can't counter a spell with two friendly targets
players:
  Ana: {}
  Bo: {at: {left: [Recruit, Daring Poro]}}
steps:
  - Ana plays Singularity targeting Recruit and Daring Poro
  - illegal: Bo responds with Repulse targeting Recruit and Singularity
    rule: 355.9.b
  - Bo responds with Not So Fast targeting Singularity
expect:
  Recruit: {at: left}
---
title: Hard Bargain repeated asks twice
players:
  Ana: {runes: {Fury: 3}, base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Recruit
  - Bo responds with Hard Bargain with Repeat targeting Cleave then Cleave
expect:
  Recruit: {lacks: [Assault]}
---
title: Lullaby leaves an earlier spell on the chain
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Recruit
  - Ana responds with Discipline targeting Recruit
  - Bo responds with Lilting Lullaby targeting Discipline
  - illegal: Ana plays En Garde targeting Recruit
    rule: 054
expect:
  Recruit: {has: [Assault 3], might: 1}
---
title: Darius counts himself as the second card
players:
  Ana: {base: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Recruit
  - Ana plays Darius Trifarian
expect:
  Darius: {might: 7, exhausted: false}
---
title: Virtuoso banishes by what was spent
players:
  Ana: {legend: Virtuoso, base: [Lux Illuminated]}
  Bo: {}
steps:
  - Ana plays Downstage Dramatics with Repeat
choices:
  - Ana accepts Virtuoso
expect:
  Downstage Dramatics: {at: banishment}
  Lux: {might: 5}
---
title: Sanction empowers for a turn and the Matriarch follows
players:
  Ana: {legend: Matriarch of War, base: [Steel Paws]}
  Bo: {}
steps:
  - Ana plays Sanction with mode 1 targeting Steel Paws
  - resolve chain
  - check: {Steel Paws: {might: 7}}
  - Ana ends the turn
expect:
  Steel Paws: {might: 0}
  Matriarch of War: {empowered: true}
---
title: Glowstone changes hands and goes off
players:
  Ana: {base: [{card: Glowstone, empowered: true}]}
  Bo: {base: [Playful Phantom]}
steps:
  - Ana activates Glowstone ability 2 targeting Bo
  - Ana ends the turn
  - Bo ends the turn
expect:
  Playful Phantom: {at: trash}
  Glowstone: {at: trash}
---
title: Jagged Cutlass stops Charm but not Gust
players:
  Ana: {}
  Bo: {at: {left: [{card: Watchful Sentry, equipment: [Jagged Cutlass]}]}}
steps:
  - Ana plays Charm targeting Watchful Sentry to base
  - resolve
  - check: {Watchful Sentry: {at: left}}
  - Ana plays Gust targeting Watchful Sentry
expect:
  Watchful Sentry: {at: hand}
  Jagged Cutlass: {at: base}
---
title: Akali leaves combat and can no longer be chosen
attacker: Ana
players:
  Ana: {at: {left: [Akali Silent]}}
  Bo: {at: {left: [Recruit]}}
steps:
  - Bo plays Final Spark targeting Akali
  - Ana responds with Flash targeting Akali
expect:
  Akali: {at: base, damage: 0}
  cites: [758.1]
---
title: A conceder's stolen unit is banished
players:
  Ana: {at: {left: [{card: Mega-Mech, owner: Bo}]}}
  Bo: {}
  Cy: {points: 0}
steps:
  - Bo concedes
expect:
  left: {controller: none}
  Ana: {controls: {Mega-Mech: 0}}
---
title: Both players reach eight and play goes on
players:
  Ana: {points: 7, deck_size: 0, trash: [Gust]}
  Bo: {points: 7, deck_size: 0, trash: [Flash]}
steps:
  - Ana plays Suave Negotiator
expect:
  game: {winner: none}
  Ana: {points: 8}
  Bo: {points: 8}
---
title: Dancing Grenade comes back harder
players:
  Ana: {base: [Mega-Mech]}
  Bo: {base: [Mountain Drake]}
steps:
  - Ana plays Dancing Grenade targeting Mountain Drake
choices:
  - Bo targets Mega-Mech with Dancing Grenade
  - Ana declines Dancing Grenade
expect:
  Mega-Mech: {damage: 3}
  Mountain Drake: {damage: 2}
  Bo: {paid: {power: 1}}
---
title: Last Caress frees a hidden unit
players:
  Ana: {at: {left: [Recruit]}, hidden: {left: Mischievous Marai}}
  Bo: {at: {right: [Daring Poro]}}
steps:
  - Ana plays Last Caress
  - Ana plays Mischievous Marai from hidden to right
expect:
  Daring Poro: {at: trash}
  Mischievous Marai: {buffed: true}
  Ana: {points: 1}
---
title: Rockfall Path stops a hidden unit and a token
battlefields: {left: Rockfall Path}
players:
  Ana: {at: {left: [Recruit]}, hidden: {left: Teemo Scout}, base: [Noxian Drummer]}
  Bo: {}
steps:
  - illegal: Ana plays Teemo from hidden
    rule: [054, 355.17.b]
  - Ana moves Noxian Drummer to left
expect:
  Ana: {controls: {Recruit: 1}}
---
title: The Dreaming Tree draws though the spell is countered
battlefields: {left: The Dreaming Tree}
players:
  Ana: {at: {left: [Jae Medarda]}}
  Bo: {}
steps:
  - Ana plays Discipline targeting Jae
  - Bo responds with Defy targeting Discipline
expect:
  Ana: {drew: 2}
  Jae: {might: 5}
---
title: Star-Crossed still returns the other
players:
  Ana: {base: [Daring Poro]}
  Bo: {base: [Mega-Mech]}
steps:
  - Ana plays Star-Crossed targeting Daring Poro and Mega-Mech
  - Bo responds with Shakedown targeting Daring Poro
choices:
  - Ana declines Shakedown
expect:
  Mega-Mech: {at: hand}
  Daring Poro: {at: trash}
