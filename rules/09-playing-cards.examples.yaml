id: permanent-stays-and-spell-goes
rule: 351
title: A played unit stays on the board, and a played spell ends in the trash
players: {Ana: {}, Bo: {}}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Cleave targeting Shipyard Skulker
  - check:
      Cleave: {at: chain}
expect:
  Shipyard Skulker: {at: base, has: [Assault 3]}
  Cleave: {at: trash}
---
id: effect-finishes-before-its-card-is-played
rule: 354.3
title: Arcane Shift deals its damage before the replayed unit returns
players:
  Ana:
    base: [Annie Fiery]
  Bo:
    at: {left: [{might: 5, id: brute}]}
steps:
  - Ana plays Arcane Shift targeting Annie Fiery and brute
expect:
  brute: {damage: 3}
  Annie Fiery: {at: base}
---
id: only-offered-optional-costs
rule: 355.1.a
title: A spell without Accelerate cannot be played with it
players:
  Ana: {}
  Bo: {base: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Rocket Barrage targeting guard with mode 1, Accelerate
    rule: 355.1.a
expect:
  guard: {damage: 0}
---
id: unit-goes-to-base-or-own-battlefield
rule: 355.2.a
title: A unit may enter at a battlefield only if its player controls it
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hand: [Shipyard Skulker]
  Bo:
    at: {right: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Shipyard Skulker to right
    rule: 355
  - Ana plays Shipyard Skulker to left
expect:
  Shipyard Skulker: {at: left}
---
id: only-printed-modes
rule: 355.3
title: Rocket Barrage has no third mode
players:
  Ana: {}
  Bo: {base: [{might: 5, id: guard}]}
steps:
  - illegal: Ana plays Rocket Barrage targeting guard with mode 3
    rule: 355.3
expect:
  guard: {damage: 0}
---
id: a-move-needs-a-destination
rule: 355.4
title: A spell that moves one unit has exactly one destination
players:
  Ana: {deck: [Ride the Wind], deck_size: 1, base: [{might: 3, id: scout}]}
  Bo: {}
steps:
  - Ana plays Promising Future
  - Ana passes
  - illegal: Bo passes
    rule: 355.4
  - stop
choices:
  - Ana picks left, right for Ride the Wind
expect:
  scout: {at: base}
---
id: destination-must-be-elsewhere
rule: 355.4.a
title: A move effect cannot name the unit's present location
players:
  Ana:
    hand: [Charm]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Charm targeting guard to left
    rule: 355
  - Ana plays Charm targeting guard to base
expect:
  guard: {at: base}
---
id: sweep-chooses-nothing
rule: 355.5.a
title: A gear sweep owes no Deflect, while a stun on one unit does
players:
  Ana: {}
  Bo:
    base: [Watchful Curator, Orb of Regret, Pouty Poro]
steps:
  - Ana plays Thermo Beam
  - resolve
  - check:
      Orb of Regret: {at: trash}
      Ana: {paid: {energy: 5, power: 2}}
  - Ana plays Rune Prison targeting Pouty Poro
expect:
  Ana: {paid: {energy: 7, power: 4}}
---
id: play-effect-needs-no-target-to-play-the-unit
rule: 355.5.b
title: Harnessed Dragon can be played with no enemy to kill
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Harnessed Dragon
  - stop
expect:
  Harnessed Dragon: {at: base}
  game: {chain: []}
---
id: delayed-trigger-chooses-later
rule: 355.5.b
title: Targon's Peak can ready a rune that arrived after the conquest
battlefields: {left: Targon's Peak}
players:
  Ana:
    runes: {Fury: 1}
    rune_deck: [Fury]
    base: [{might: 2, id: scout}, {might: 3, id: ally}]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - Ana plays Life from Stone
  - resolve
  - check:
      Ana: {runes: 2, ready_runes: 0}
  - Ana ends the turn
choices:
  - Ana targets a Fury rune and a Fury rune with Targon's Peak
expect:
  Ana: {ready_runes: 2}
---
id: no-target-no-spell
rule: 355.8
title: Void Seeker cannot be played just for its card
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: Ana plays Void Seeker
    rule: 355
expect:
  Ana: {drew: 0}
---
id: text-decides-the-targets-zone
rule: 355.9.a
title: Vengeance looks on the board and Morbid Return in the trash
players:
  Ana:
    base: [{might: 2, id: scout}]
    trash: [Shipyard Skulker]
    hand: [Vengeance, Morbid Return]
  Bo: {}
steps:
  - illegal: Ana plays Vengeance targeting Shipyard Skulker
    rule: 355
  - illegal: Ana plays Morbid Return targeting scout
    rule: 355
  - Ana plays Vengeance targeting scout
  - Ana plays Morbid Return targeting scout
expect:
  scout: {at: hand}
---
id: pending-spell-is-no-target
rule: 355.9.a.2
title: A counterspell played by Promising Future cannot target a spell that is still pending
players:
  Ana: {deck: [Hextech Ray], deck_size: 1}
  Bo: {deck: [Wind Wall], deck_size: 1, at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Promising Future
  - Ana passes
  - illegal: Bo passes
    rule: 355.9.a.2
  - stop
choices:
  - Bo targets Hextech Ray with Wind Wall
---
id: every-restriction-must-be-met
rule: 355.9.b
title: Place, side and Might each rule out a target
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hand: [Gust, Charm]
  Bo:
    base: [{might: 2, id: scout}]
    at: {right: [{might: 4, id: brute}, {might: 3, id: guard}]}
steps:
  - illegal: Ana plays Gust targeting scout
    rule: 355
  - illegal: Ana plays Gust targeting brute
    rule: 355
  - illegal: Ana plays Charm targeting holder to base
    rule: 355
  - Ana plays Gust targeting guard
expect:
  guard: {at: hand}
---
id: unchoosable-unit-is-no-target
rule: 355.9.b
title: Ruin Runner fits the text of Vengeance and still cannot be chosen
players:
  Ana: {}
  Bo:
    base: [Ruin Runner, {might: 3, id: guard}]
steps:
  - illegal: Ana plays Vengeance targeting Ruin Runner
expect:
  Ruin Runner: {at: base}
---
id: counterspell-cannot-choose-itself
rule: 355.9.c
title: Wind Wall is not its own target
players:
  Ana: {}
  Bo: {}
steps:
  - illegal: Ana plays Wind Wall targeting Wind Wall
    rule: 355
expect:
  Wind Wall: {at: hand}
---
id: ability-may-choose-its-source
rule: 355.9.c
title: An ability can choose the unit that it came from
players:
  Ana:
    base: [Arena Kingpin]
  Bo: {}
steps:
  - Ana activates Arena Kingpin targeting Arena Kingpin
expect:
  Arena Kingpin: {might: 6}
---
id: card-in-the-trash-is-a-target
rule: 355.10.a
title: A unit recycled out of the trash is lost to Morbid Return
players:
  Ana:
    trash: [Shipyard Skulker, Playful Phantom]
  Bo: {}
steps:
  - Ana plays Morbid Return targeting Shipyard Skulker
  - Bo responds with Disposal Order targeting Shipyard Skulker with mode 1
expect:
  Shipyard Skulker: {at: deck}
  Playful Phantom: {at: trash}
---
id: card-in-hand-is-no-target
rule: 355.10.a
title: Here to Help can play a unit drawn after the spell was announced
players:
  Ana:
    deck: [Shipyard Skulker]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Here to Help
  - Ana responds with Discipline targeting holder
choices:
  - Ana picks Shipyard Skulker for Here to Help
expect:
  Shipyard Skulker: {at: left}
---
id: concealed-pick-must-fit
rule: 355.10.a
title: One card for a discard is picked on resolution, and no more
players:
  Ana: {hand: [Chemtech Enforcer, Cleave, Gust]}
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
  - Ana passes
  - illegal: Bo passes
    rule: 355.10.a
choices:
  - Ana picks Gust, Cleave for Chemtech Enforcer
expect:
  Ana: {hand: 1}
---
id: battlefield-as-restriction-is-no-target
rule: 355.10.b
title: A unit that changes battlefields is still at a battlefield
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}], right: [{might: 2, id: holder}]}
steps:
  - Ana plays Blast of Power targeting guard
  - Bo responds with Resonating Strike targeting right and guard
expect:
  guard: {at: trash}
---
id: play-location-is-no-target
rule: 355.10.b
title: Here to Help needs no battlefield to be announced
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Here to Help
expect:
  Here to Help: {at: trash}
  Ana: {paid: {energy: 2, power: 1}}
---
id: cost-is-no-target
rule: 355.10.c
title: Killing a unit as a cost does not choose it
players:
  Ana:
    base: [Jae Medarda]
  Bo: {}
steps:
  - Ana plays Sacrifice
expect:
  Jae Medarda: {at: trash}
  Ana: {drew: 2}
---
id: trigger-condition-is-no-target
rule: 355.10.c
title: The unit that sets off a trigger is not chosen by it
players:
  Ana:
    base: [Irelia Fervent]
  Bo:
    legend: Nine-Tailed Fox
    at: {left: [{might: 1, id: guard}]}
steps:
  - Ana moves Irelia Fervent to left
  - resolve chain
  - stop
expect:
  Irelia Fervent: {might: 3}
  Bo: {paid: {energy: 0, power: 0}}
---
id: replacement-effect-is-no-target
rule: 355.10.c
title: The Hourglass saves Irelia without choosing her
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass, Irelia Fervent]
steps:
  - Ana plays The Ruination
expect:
  Irelia Fervent: {at: base, might: 4}
---
id: choosing-before-a-replacement-is-a-target
rule: 355.10.c
title: Highlander does choose the unit that it protects
players:
  Ana:
    base: [Irelia Fervent]
  Bo: {}
steps:
  - Ana plays Highlander targeting Irelia Fervent
expect:
  Irelia Fervent: {might: 5}
---
id: cost-pick-must-fit
rule: 355.10.c
title: Cruel Patron's victim is picked as a cost, from friendly units only
players:
  Ana: {base: [{might: 1, id: pawn}]}
  Bo: {base: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Cruel Patron
    rule: 355.10.c
choices:
  - Ana picks guard for Cruel Patron
expect:
  guard: {at: base}
  pawn: {at: base}
---
id: cost-inside-an-instruction-is-no-target
rule: 355.10.c.1
title: Dusk Rose Lab's victim is paid, not chosen
phase: start
battlefields: {left: Dusk Rose Lab}
players:
  Ana:
    base: [Spirit Wheel]
    at: {left: [{might: 2, id: scout}]}
  Bo: {}
choices:
  - Ana accepts Dusk Rose Lab
expect:
  scout: {at: trash}
  Spirit Wheel: {exhausted: false}
  Ana: {drew: 2}
---
id: effect-after-the-cost-has-a-target
rule: 355.10.c.1
title: The Fan's trigger does choose the attacker, so Deflect is owed
players:
  Ana:
    base: [Pouty Poro]
  Bo:
    at: {left: [Overzealous Fan]}
steps:
  - Ana moves Pouty Poro to left
choices:
  - Bo accepts Overzealous Fan
sometimes:
  - Pouty Poro: {at: base}
    Bo: {paid: {energy: 0, power: 1}}
never:
  - Pouty Poro: {at: base}
    Bo: {paid: {energy: 0, power: 0}}
---
id: all-units-there-targets-the-battlefield
rule: 355.10.d
title: Firestorm chooses a battlefield and none of the units
players:
  Ana: {}
  Bo:
    at: {left: [Pouty Poro, Ruin Runner], right: [{might: 3, id: guard}]}
steps:
  - Ana plays Firestorm targeting left
expect:
  Pouty Poro: {at: trash}
  Ruin Runner: {damage: 3}
  guard: {damage: 0}
  Ana: {paid: {energy: 6, power: 1}}
---
id: all-units-everywhere-targets-nothing
rule: 355.10.d
title: Flurry of Blades has no target for Not So Fast to notice
players:
  Ana: {}
  Bo:
    at: {left: [Pouty Poro]}
steps:
  - Ana plays Flurry of Blades
  - illegal: Bo responds with Not So Fast targeting Flurry of Blades
    rule: 355
expect:
  Pouty Poro: {damage: 1}
  Ana: {paid: {energy: 1, power: 0}}
---
id: sole-option-is-still-a-target
rule: 355.10.d.2
title: The only possible unit is chosen all the same
players:
  Ana: {}
  Bo:
    at: {left: [Pouty Poro]}
steps:
  - Ana plays Blast of Power
expect:
  Pouty Poro: {at: trash}
  Ana: {paid: {energy: 6, power: 2}}
---
id: shared-choice-is-no-target
rule: 355.10.e
title: Cull the Weak reaches a unit that cannot be chosen
players:
  Ana: {}
  Bo:
    base: [Ruin Runner]
steps:
  - Ana plays Cull the Weak
expect:
  Ruin Runner: {at: trash}
---
id: each-player-picks-their-own
rule: 355.10.e
title: For Cull the Weak, a player picks among their own units on resolution
players:
  Ana: {base: [{might: 1, id: pawn}]}
  Bo: {base: [Pouty Poro]}
steps:
  - Ana plays Cull the Weak
  - Ana passes
  - illegal: Bo passes
    rule: 355.10.e
choices:
  - Bo picks pawn for Cull the Weak
expect:
  Pouty Poro: {at: trash}
  Ana: {paid: {energy: 2, power: 1}}
---
id: must-is-decided-on-resolution
rule: 355.10.f
title: The rune for Sigil of the Storm is picked as the trigger resolves
battlefields: {left: Sigil of the Storm}
players:
  Ana:
    runes: {Mind: 2}
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - end showdown
  - check:
      Ana: {runes: 2}
      game: {chain: [Sigil of the Storm]}
expect:
  Ana: {runes: 1}
---
id: your-legend-is-found-on-resolution
rule: 355.10.g
title: Hall of Legends readies Ana's own legend with nothing to aim
battlefields: {left: Hall of Legends}
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
    base: [{might: 2, id: scout}]
  Bo:
    legend: {card: Unforgiven, exhausted: true}
steps:
  - Ana moves scout to left
choices:
  - Ana accepts Hall of Legends
expect:
  Blind Monk: {exhausted: false}
  Unforgiven: {exhausted: true}
---
id: friendly-legend-is-a-target
rule: 355.10.g
title: Heartening Soul aims at a legend, which may be a teammate's
mode: 2v2
players:
  Ana:
    legend: {card: Blind Monk, exhausted: true}
  Bo: {}
  Cy:
    legend: {card: Unforgiven, exhausted: true}
  Di: {}
steps:
  - Ana plays Heartening Soul
choices:
  - Ana targets Unforgiven with Heartening Soul
expect:
  Unforgiven: {exhausted: false}
  Blind Monk: {exhausted: true}
---
id: enemy-legend-is-a-target
rule: 355.10.g
title: Royal Entourage can aim at the opponent's legend
players:
  Ana:
    legend: Blind Monk
  Bo:
    legend: Unforgiven
steps:
  - Ana plays Royal Entourage
choices:
  - Ana targets Unforgiven with Royal Entourage
expect:
  Blind Monk: {exhausted: false}
sometimes:
  - Unforgiven: {exhausted: true}
---
id: fox-fire-shrinks-to-a-legal-group
rule: 355.11.b
title: Fox-Fire kills a legal part of a group that has grown too big
players:
  Ana: {}
  Bo:
    at: {left: [{card: Recruit, id: ash}, {card: Recruit, id: birch}, {card: Recruit, id: cedar}, {card: Recruit, id: elm}, {card: Recruit, id: fir}]}
steps:
  - Ana plays Fox-Fire targeting ash, birch, cedar and elm
  - Bo responds with Bonds of Strength targeting ash and birch
expect:
  fir: {at: left}
sometimes:
  - ash: {at: gone}
    birch: {at: gone}
    cedar: {at: left}
    elm: {at: left}
  - ash: {at: gone}
    birch: {at: left}
    cedar: {at: gone}
    elm: {at: gone}
never:
  - Bo: {controls: {Recruit: 1}}
  - Bo: {controls: {Recruit: 5}}
---
id: subset-must-be-as-full-as-possible
rule: 355.11.b.1
title: Bellows Breath hits both units that fled or the one that stayed
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: ash}, {might: 3, id: birch}, {might: 3, id: cedar}]}
steps:
  - Ana plays Bellows Breath targeting ash, birch and cedar
  - Bo responds with Flash targeting ash and birch
sometimes:
  - ash: {damage: 1}
    birch: {damage: 1}
    cedar: {damage: 0}
  - ash: {damage: 0}
    birch: {damage: 0}
    cedar: {damage: 1}
never:
  - ash: {damage: 1}
    birch: {damage: 0}
  - ash: {damage: 1}
    cedar: {damage: 1}
---
id: up-to-allows-none
rule: 355.13
title: An "up to" spell can be played at nothing
players:
  Ana:
    base: [Ravenbloom Student]
  Bo: {}
steps:
  - Ana plays Singularity targeting nothing
expect:
  Ravenbloom Student: {might: 3, damage: 0}
---
id: no-more-targets-than-damage
rule: 355.14.c
title: Five damage cannot be aimed at six units
players:
  Ana:
    hand: [Scorched Earth]
  Bo:
    at: {left: [{might: 1, id: ash}, {might: 1, id: birch}, {might: 1, id: cedar}, {might: 1, id: elm}, {might: 1, id: fir}, {might: 1, id: oak}]}
steps:
  - illegal: Ana plays Scorched Earth targeting ash, birch, cedar, elm, fir and oak
    rule: 355
  - Ana plays Scorched Earth targeting ash, birch, cedar, elm and fir
expect:
  ash: {at: trash}
  fir: {at: trash}
  oak: {at: left}
---
id: split-is-decided-on-resolution
rule: 355.14.e
title: The split can take a response into account
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: scout}, {might: 1, id: squire}]}
steps:
  - Ana plays Scorched Earth targeting scout and squire
  - Bo responds with Discipline targeting scout
choices:
  - Ana picks scout 4, squire 1 for Scorched Earth
expect:
  scout: {at: trash}
  squire: {at: trash}
---
id: split-leaves-no-target-out
rule: 355.14.f
title: Split damage cannot all go to one of two targets
players:
  Ana: {base: [{might: 4, id: knight}]}
  Bo: {at: {left: [{might: 4, id: guard}, {might: 2, id: page}]}}
steps:
  - Ana plays Alpha Strike targeting knight, guard, page
  - Ana passes
  - illegal: Bo passes
    rule: 355.14.f
choices:
  - Ana picks guard 4 for Alpha Strike
expect:
  guard: {at: left}
---
id: shrunken-split-keeps-as-many-targets-as-it-can
rule: 355.14.h.1
title: Three damage left for five targets must go to three of them
players:
  Ana:
    base: [{might: 5, id: brute}]
  Bo:
    at: {left: [{card: Recruit, id: ash}, {card: Recruit, id: birch}, {card: Recruit, id: cedar}, {card: Recruit, id: elm}, {card: Recruit, id: fir}]}
steps:
  - Ana plays Alpha Strike targeting brute, ash, birch, cedar, elm and fir
  - Bo responds with Feral Strength targeting ash
  - Bo responds with Frigid Touch targeting brute
expect:
  ash: {at: left}
sometimes:
  - Bo: {controls: {Recruit: 2}}
    Ana: {xp: 3}
never:
  - Bo: {controls: {Recruit: 4}}
---
id: cannot-target-what-the-cost-must-remove
rule: 355.16
title: The only unit that can pay the cost cannot also be the target
players:
  Ana:
    at: {right: [{might: 2, id: holder}]}
    hand: [Parallel Convergence]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Parallel Convergence targeting holder
  - Ana plays Parallel Convergence targeting guard
expect:
  holder: {at: hand}
  guard: {at: trash}
---
id: required-location-is-binding
rule: 355.17
title: Here to Help's unit has to go to a battlefield
players:
  Ana:
    hand: [Here to Help, Playful Phantom]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Here to Help
choices:
  - Ana picks Playful Phantom for Here to Help
expect:
  Playful Phantom: {at: left}
  Ana: {paid: {energy: 4, power: 1}}
---
id: offered-location-is-optional
rule: 355.17
title: Rek'Sai's unit may join her or go to base
players:
  Ana:
    base: [Rek'Sai Swarm Queen]
    deck: [Shipyard Skulker, Cleave]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Rek'Sai Swarm Queen to left
  - resolve
  - stop
choices:
  - Ana picks Shipyard Skulker for Rek'Sai Swarm Queen
sometimes:
  - Shipyard Skulker: {at: left}
  - Shipyard Skulker: {at: base}
---
id: paid-roost-binds-the-dragon
rule: 355.17
title: A Dragon whose Roost cost is paid cannot go to base
battlefields: {left: Dragon Roost}
players: {Ana: {}, Bo: {}}
steps:
  - illegal: Ana plays Blazing Scorcher to base with Dragon Roost's cost
    rule: 355.17
expect:
  Blazing Scorcher: {at: hand}
---
id: clashing-requirements-leave-a-choice
rule: 355.17.a
title: Paying for Dragon Roost against a facedown Here to Help allows either battlefield
battlefields: {left: Targon's Peak, right: Dragon Roost}
players:
  Ana:
    hidden: {left: Here to Help}
    hand: [Dune Drake]
    at: {left: [{might: 2, id: holder}], right: [{might: 3, id: ally}]}
  Bo: {}
steps:
  - Ana plays Here to Help from hidden
choices:
  - Ana picks Dune Drake for Here to Help
sometimes:
  - Dune Drake: {at: left}
    Ana: {paid: {energy: 2, power: 2}}
  - Dune Drake: {at: right}
    Ana: {paid: {energy: 2, power: 2}}
never:
  - Dune Drake: {at: right}
    Ana: {paid: {energy: 2, power: 0}}
  - Dune Drake: {at: base}
---
id: compatible-requirements-must-all-be-met
rule: 355.17.a
title: From hand, paying for Dragon Roost leaves only the Roost
battlefields: {left: Targon's Peak, right: Dragon Roost}
players:
  Ana:
    hand: [Here to Help, Dune Drake]
    at: {left: [{might: 2, id: holder}], right: [{might: 3, id: ally}]}
  Bo: {}
steps:
  - Ana plays Here to Help
choices:
  - Ana picks Dune Drake for Here to Help
sometimes:
  - Dune Drake: {at: right}
    Ana: {paid: {energy: 4, power: 3}}
never:
  - Dune Drake: {at: left}
    Ana: {paid: {energy: 4, power: 3}}
---
id: restriction-outranks-requirement
rule: 355.17.b
title: Here to Help cannot bring Perched Grimwyrm to a battlefield that was only held
players:
  Ana:
    hand: [Here to Help, Perched Grimwyrm]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Here to Help
expect:
  Perched Grimwyrm: {at: hand}
  Ana: {paid: {energy: 2, power: 1}}
---
id: two-restrictions-leave-nowhere
rule: 355.17.b
title: Mageseeker Warden leaves Perched Grimwyrm with no place to go
players:
  Ana:
    scored: [left]
    conquered: [left]
    at: {left: [{might: 2, id: holder}]}
    hand: [Perched Grimwyrm]
  Bo:
    at: {right: [Mageseeker Warden]}
steps:
  - illegal: Ana plays Perched Grimwyrm to left
  - illegal: Ana plays Perched Grimwyrm to base
expect:
  Perched Grimwyrm: {at: hand}
---
id: ignoring-energy-leaves-power
rule: 356.1.b.2
title: A unit played without its Energy cost still costs its Power
players:
  Ana:
    trash: [Magma Wurm]
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Magma Wurm
expect:
  Magma Wurm: {at: base}
  Ana: {paid: {energy: 6, power: 3}}
---
id: free-unit-still-pays-accelerate
rule: 356.1.b.3
title: Accelerate is paid on top of an ignored cost
players:
  Ana:
    base: [Legion Rearguard]
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Legion Rearguard
choices:
  - Ana picks Accelerate for Legion Rearguard
expect:
  Legion Rearguard: {at: base, exhausted: false}
  Ana: {paid: {energy: 4, power: 2}}
---
id: mandatory-cost-is-always-paid
rule: 356.2.a.1
title: Cruel Patron takes a friendly unit's life without being asked
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cruel Patron
expect:
  scout: {at: trash}
  Cruel Patron: {at: base}
---
id: optional-cost-earns-its-discount
rule: 356.2.b.1
title: Brazen Buccaneer is 2 cheaper for a discard
players:
  Ana:
    hand: [Brazen Buccaneer, Cleave]
  Bo: {}
steps:
  - Ana plays Brazen Buccaneer with the additional cost
expect:
  Cleave: {at: trash}
  Ana: {paid: {energy: 4, power: 0}}
---
id: increases-come-before-discounts
rule: 356.3
title: A tax is added before a discount with a floor is applied
players:
  Ana:
    at: {left: [Eager Apprentice]}
  Bo:
    base: [Helm of Suppression]
steps:
  - Ana plays Cleave targeting Eager Apprentice
expect:
  Ana: {paid: {energy: 1, power: 0}}
---
id: discount-on-one-component
rule: 356.4.c
title: Ezreal trims the Repeat cost and leaves the base cost alone
players:
  Ana:
    base: [Ezreal Prodigy]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Frigid Touch targeting giant
  - resolve
  - check:
      Ana: {paid: {energy: 2, power: 0}}
  - Ana plays Frigid Touch targeting giant then giant with Repeat
expect:
  giant: {might: 3}
sometimes:
  - Ana: {paid: {energy: 5, power: 0}}
---
id: payer-orders-the-discounts
rule: 356.4.d.1
title: Sky Splitter costs 0 or 1 Energy, by the order of its two discounts
players:
  Ana: {base: [{might: 7, id: giant}], at: {left: [Eager Apprentice]}}
  Bo: {at: {right: [{might: 3, id: guard}]}}
steps:
  - Ana plays Sky Splitter targeting guard
sometimes:
  - Ana: {paid: {energy: 0, power: 1}}
  - Ana: {paid: {energy: 1, power: 1}}
---
id: floor-binds-only-its-own-discount
rule: 356.4.e
title: With the Apprentice applied first, Sky Splitter costs no Energy
players:
  Ana:
    base: [{might: 7, id: giant}]
    at: {right: [Eager Apprentice]}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Sky Splitter targeting guard
choices:
  - Ana applies Eager Apprentice first
expect:
  Ana: {paid: {energy: 0, power: 1}}
---
id: floor-applied-last-holds
rule: 356.4.e
title: With its own discount applied first, Sky Splitter costs 1 Energy
players:
  Ana:
    base: [{might: 7, id: giant}]
    at: {right: [Eager Apprentice]}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Sky Splitter targeting guard
choices:
  - Ana applies Sky Splitter first
expect:
  Ana: {paid: {energy: 1, power: 1}}
---
id: cost-reduced-to-nothing-is-still-paid
rule: 356.4.f.1
title: Clockwork Keeper draws though its extra cost came to nothing
players:
  Ana:
    base: [Ezreal Prodigy]
  Bo: {}
steps:
  - Ana plays Clockwork Keeper with the additional cost
expect:
  Ana: {drew: 1}
sometimes:
  - Ana: {paid: {energy: 2, power: 0}}
---
id: variable-discount-is-fixed-before-paying
rule: 356.4.g
title: Rhasa's price holds when paying for him shrinks the trash
players:
  Ana:
    legend: Iron Revenant
    runes: {Fury: 7}
    trash: [Shipyard Skulker, Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Rhasa the Sunderer using Iron Revenant
expect:
  Rhasa the Sunderer: {at: base}
  Shipyard Skulker: {at: banishment}
  Ana: {paid: {energy: 7, power: 1}}
---
id: any-and-all-costs-includes-a-kill
rule: 356.5.a
title: Bone Skewer waives even Cruel Patron's kill
players:
  Ana: {}
  Bo:
    base: [{might: 1, id: squire}]
    hand: [Cruel Patron]
steps:
  - Ana plays Bone Skewer targeting left
choices:
  - Ana picks Cruel Patron for Bone Skewer
expect:
  Cruel Patron: {at: left, stunned: true}
  squire: {at: base}
  Bo: {paid: {energy: 0, power: 0}}
---
id: cost-stops-at-zero
rule: 356.6
title: A discount larger than the cost pays nothing back
players:
  Ana:
    runes: {Fury: 2}
    base: [Mountain Drake]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Sky Splitter targeting guard
  - illegal: Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 0, power: 1}}
---
id: cost-can-be-an-action
rule: 356.7
title: Legion Quartermaster costs a gear's return as well as Energy
players:
  Ana:
    base: [Orb of Regret]
  Bo: {}
steps:
  - Ana plays Legion Quartermaster
expect:
  Orb of Regret: {at: hand}
  Ana: {paid: {energy: 3, power: 0}}
---
id: using-needs-an-add-ability
rule: 357.1.a
title: Only an Add ability can be used in the middle of paying
players:
  Ana: {base: [Iron Ballista]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - illegal: Ana plays Shipyard Skulker using Iron Ballista
    rule: 357.1.a
expect:
  Iron Ballista: {exhausted: false}
---
id: replaced-cost-counts-as-paid
rule: 357.2.a
title: Cruel Patron arrives although the Hourglass saved his victim
players:
  Ana:
    base: [{might: 2, id: scout}, Zhonya's Hourglass]
  Bo: {}
steps:
  - Ana plays Cruel Patron
expect:
  Cruel Patron: {at: base}
  scout: {at: base, exhausted: true}
  Zhonya's Hourglass: {at: trash}
---
id: cost-must-spare-the-target
rule: 357.3
title: The cost has to be paid with a unit other than the target
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 6, id: holder}]}
  Bo: {}
steps:
  - Ana plays Parallel Convergence targeting holder
expect:
  scout: {at: hand}
  holder: {at: left, damage: 5}
---
id: play-with-a-bad-choice-is-refused
rule: 358.1
title: A play is refused when one of its two targets is wrong
players:
  Ana:
    base: [{might: 2, id: scout}, {might: 3, id: ally}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: Ana plays Challenge targeting scout and ally
expect:
  scout: {damage: 0}
  Challenge: {at: hand}
  Ana: {paid: {energy: 0, power: 0}}
---
id: no-playing-into-a-three-way-fight
rule: 358.3
title: A third player's spell cannot move a unit into a combat
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
  Cy:
    base: [{might: 2, id: scout}]
steps:
  - Ana moves raider to left
  - illegal: Cy plays Ride the Wind targeting scout to left
expect:
  scout: {at: base}
  Cy: {paid: {energy: 0, power: 0}}
---
id: no-playing-into-anothers-base
rule: 358.3
title: A stolen unit cannot be replayed to the thief's base
players:
  Ana:
    base: [{card: Shipyard Skulker, owner: Bo}]
  Bo: {}
steps:
  - Ana plays Temporal Breach targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: banishment}
---
id: forbidden-action-does-not-forbid-the-card
rule: 358.3.a
title: Flash may be played at Vilemaw's Lair and does nothing
battlefields: {left: Vilemaw's Lair}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Flash targeting holder
expect:
  holder: {at: left}
  Flash: {at: trash}
  Ana: {paid: {energy: 2, power: 0}}
---
id: first-card-needs-action-later-ones-reaction
rule: 358.4
title: In a showdown an Action may open a chain but only a Reaction may join it
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana plays Cleave targeting scout
  - illegal: Bo responds with Incinerate targeting scout
  - Bo responds with Gust targeting scout
expect:
  scout: {at: hand}
---
id: failed-play-is-undone
rule: 358.5
title: A play that cannot be paid for leaves no trace
players:
  Ana:
    runes: {Order: 3}
    base: [Watchful Sentry]
  Bo: {}
steps:
  - illegal: Ana plays Cruel Patron
expect:
  Watchful Sentry: {at: base}
  Cruel Patron: {at: hand}
  Ana: {ready_runes: 3, drew: 0}
---
id: facedown-restriction-is-checked-again
rule: 359.3.e.2.a
title: A facedown Temporal Breach loses a target that leaves the battlefield
players:
  Ana:
    base: [{might: 3, id: raider, buffed: true}]
  Bo:
    hidden: {left: Temporal Breach}
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Temporal Breach from hidden targeting raider
  - Ana responds with Flash targeting raider
expect:
  raider: {at: base, buffed: true}
---
id: target-that-comes-back-is-legal
rule: 359.3.e.3
title: A unit that leaves for base and returns is hit after all
players:
  Ana: {}
  Bo:
    at: {left: [{might: 4, id: guard}, {might: 2, id: holder}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Flash targeting guard
  - resolve
  - Bo responds with Resonating Strike targeting left and guard
expect:
  guard: {at: left, damage: 3}
---
id: replayed-target-is-a-new-object
rule: 359.3.e.4
title: A unit banished and replayed in the same place dodges the spell
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 2, id: holder}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Thrill of the Hunt targeting guard
choices:
  - Bo picks left for Thrill of the Hunt
expect:
  guard: {at: left, damage: 0}
---
id: target-that-turns-friendly-is-illegal
rule: 359.3.e.4
title: An enemy unit that changes sides is no longer the spell's target
turn: Bo
players:
  Ana:
    hidden: {left: Hostile Takeover}
    at: {left: [{might: 2, id: holder}]}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Bo moves raider to left
  - Ana plays Keeper's Verdict targeting raider
  - Ana responds with Hostile Takeover from hidden targeting raider
expect:
  raider: {at: left, controller: Ana}
---
id: target-that-grows-is-illegal
rule: 359.3.e.4
title: A unit that outgrows Gust stays
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Gust targeting guard
  - Bo responds with Discipline targeting guard
expect:
  guard: {at: left, might: 5}
---
id: target-that-readies-is-illegal
rule: 359.3.e.4
title: Arena Bar cannot buff a unit that has been readied
players:
  Ana:
    base: [Arena Bar, {might: 2, id: scout, exhausted: true}]
  Bo: {}
steps:
  - Ana activates Arena Bar targeting scout
  - Ana responds with Hunker Down targeting scout
expect:
  scout: {exhausted: false, buffed: false}
---
id: void-seeker-draws-without-its-target
rule: 359.3.e.5
title: Void Seeker misses and still draws
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Void Seeker targeting guard
  - Bo responds with Flash targeting guard
expect:
  guard: {at: base, damage: 0}
  Ana: {drew: 1}
---
id: leaving-combat-restores-protection
rule: 359.3.e.5
title: Akali is safe from Bellows Breath once she is out of combat
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [Akali Silent]}
steps:
  - Ana moves raider to left
  - Ana plays Bellows Breath targeting Akali Silent
  - Bo responds with Flash targeting Akali Silent
  - resolve chain
  - stop
expect:
  Akali Silent: {at: base, damage: 0}
---
id: tideturner-dodges-a-facedown-blade
rule: 359.3.e.5
title: Swapping to another battlefield escapes a facedown Hidden Blade
turn: Bo
players:
  Ana:
    hidden: {left: Hidden Blade}
    at: {left: [{might: 2, id: holder}]}
  Bo:
    base: [{might: 4, id: raider}]
    hidden: {right: Tideturner}
    at: {right: [{might: 3, id: ally}]}
steps:
  - Bo moves raider to left
  - Ana plays Hidden Blade from hidden targeting raider
  - Bo responds with Tideturner from hidden
  - resolve chain
  - stop
choices:
  - Bo targets raider with Tideturner
expect:
  raider: {at: right}
  Tideturner: {at: left}
  Bo: {drew: 0}
---
id: blocked-move-is-negated
rule: 359.3.e.6
title: Base is a legal destination from Vilemaw's Lair, but the move fails
battlefields: {left: Vilemaw's Lair}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Ride the Wind targeting holder to base
expect:
  holder: {at: left}
  Ride the Wind: {at: trash}
---
id: kill-on-a-lost-target-is-ignored
rule: 359.3.e.6
title: Hidden Blade does not follow a unit to base
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hidden Blade targeting guard
  - Bo responds with Flash targeting guard
expect:
  guard: {at: base}
  Hidden Blade: {at: trash}
---
id: remaining-target-is-still-hit
rule: 359.3.e.8
title: Singularity hits the target that is left
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}, {might: 5, id: brute}]
steps:
  - Ana plays Singularity targeting guard and brute
  - Bo responds with Retreat targeting guard
expect:
  guard: {at: hand}
  brute: {at: trash}
---
id: mistargeted-damage-is-not-dealt
rule: 359.3.e.9
title: Incinerate does not switch to another unit
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 3, id: holder}]}
steps:
  - Ana plays Incinerate targeting guard
  - Bo responds with Flash targeting guard
expect:
  guard: {damage: 0}
  holder: {damage: 0}
---
id: mistargeted-units-still-count
rule: 359.3.e.9.a
title: Units that fled to base still count as chosen, so Repulse has no target
players:
  Ana:
    base: [Volibear Furious]
  Bo:
    at: {left: [{might: 3, id: ash}, {might: 3, id: birch}, {might: 3, id: cedar}]}
steps:
  - Ana moves Volibear Furious to left
  - Bo responds with Flash targeting birch and cedar
  - resolve
  - illegal: Bo responds with Repulse targeting ash and Volibear Furious's ability
  - resolve chain
  - stop
choices:
  - Ana targets ash, birch and cedar with Volibear Furious
expect:
  ash: {at: trash}
  birch: {at: base, damage: 0}
---
id: dead-targets-no-longer-count
rule: 359.3.e.9.a
title: With the other two targets dead, Repulse can counter the trigger
players:
  Ana:
    base: [Volibear Furious]
  Bo:
    trash: [{might: 1, id: elm}, {might: 1, id: fir}]
    at: {left: [{might: 3, id: ash}, {might: 3, id: birch}, {might: 3, id: cedar}]}
steps:
  - Ana moves Volibear Furious to left
  - Bo responds with Heedless Resurrection targeting elm
  - Bo responds with Heedless Resurrection targeting fir
  - Bo responds with Repulse targeting ash and Volibear Furious's ability
  - resolve chain
  - stop
choices:
  - Ana targets ash, birch and cedar with Volibear Furious
  - Bo picks birch for Heedless Resurrection
  - Bo picks cedar for Heedless Resurrection
expect:
  ash: {at: left, damage: 0}
---
id: spell-that-misses-was-still-played
rule: 359.3.e.10
title: The Student grows from a spell that hit nothing
players:
  Ana:
    base: [Ravenbloom Student]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Incinerate targeting guard
  - Bo responds with Flash targeting guard
expect:
  guard: {damage: 0}
  Ravenbloom Student: {might: 3}
---
id: empty-hand-still-draws
rule: 359.3.e.11
title: Lunar Boon draws with nothing to discard
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Lunar Boon
expect:
  Ana: {drew: 2, hand: 2, trash: 1}
---
id: baited-hook-without-its-victim
rule: 359.3.e.12
title: With its victim gone, Baited Hook has no Might to compare
players:
  Ana:
    base: [Baited Hook]
    deck: [Watchful Sentry, Cleave, Charm, Flash, Defy, Stupefy]
    at: {left: [{might: 3, id: guard}]}
  Bo: {}
steps:
  - Ana activates Baited Hook targeting guard
  - Bo responds with Gust targeting guard
expect:
  guard: {at: hand}
  Watchful Sentry: {at: deck}
  Ana: {deck_top: [Stupefy]}
---
id: strike-down-without-equipment
rule: 359.3.e.12
title: Strike Down deals nothing once its unit is unequipped
players:
  Ana:
    base: [{might: 3, id: knight, equipment: [Long Sword]}]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Strike Down targeting knight and giant
  - Bo responds with Angle Shot targeting knight and Long Sword
sometimes:
  - giant: {damage: 0}
    Long Sword: {attached_to: none}
never:
  - giant: {damage: 3}
---
id: departed-source-has-no-might
rule: 359.3.e.12
title: Caitlyn's shot deals nothing after she has left the board
players:
  Ana:
    at: {right: [Caitlyn Patrolling]}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana activates Caitlyn Patrolling targeting guard
  - Bo responds with Gust targeting Caitlyn Patrolling
expect:
  guard: {at: left, damage: 0}
---
id: spell-looks-back-at-what-it-killed
rule: 359.3.e.13
title: Deathgrip uses the Might that the unit had on the board
players:
  Ana:
    base: [{might: 3, id: guard, buffed: true}, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Deathgrip targeting guard and scout
expect:
  guard: {at: trash}
  scout: {might: 6}
---
id: linked-draw-goes-to-the-victims-controller
rule: 359.3.e.14
title: Hidden Blade's cards go to the controller of the dead unit
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hidden Blade targeting guard
expect:
  guard: {at: trash}
  Bo: {drew: 2}
  Ana: {drew: 0}
---
id: ignored-kill-takes-the-draw-with-it
rule: 359.3.e.14.a
title: Nobody draws when Hidden Blade misses
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hidden Blade targeting guard
  - Bo responds with Retreat targeting guard
expect:
  guard: {at: hand}
  Bo: {drew: 0}
  Ana: {drew: 0}
---
id: negated-kill-keeps-the-draw
rule: 359.3.e.14.b
title: A unit saved from Hidden Blade still earns two cards
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hidden Blade targeting guard
expect:
  guard: {at: base}
  Bo: {drew: 2}
---
id: if-you-do-needs-the-real-kill
rule: 359.3.e.14.b
title: Deathgrip gives no Might when the death is replaced
players:
  Ana:
    base: [{might: 3, id: guard}, {might: 2, id: scout}, Zhonya's Hourglass]
  Bo: {}
steps:
  - Ana plays Deathgrip targeting guard and scout
expect:
  guard: {at: base}
  scout: {might: 2}
  Ana: {drew: 1}
---
id: negated-move-keeps-the-ready
rule: 359.3.e.14.b
title: Ride the Wind readies a unit that it could not move
battlefields: {left: Vilemaw's Lair}
players:
  Ana:
    at: {left: [{might: 2, id: holder, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Ride the Wind targeting holder to base
expect:
  holder: {at: left, exhausted: false}
---
id: only-the-action-itself-is-checked
rule: 359.3.e.14.c
title: Mobilize channeled its rune, so missing the Wyvern's extra one draws nothing
players:
  Ana:
    runes: {Body: 11}
    base: [Seraphic Wyvern]
  Bo: {}
steps:
  - Ana plays Mobilize
expect:
  Ana: {channeled: 1, drew: 0}
---
id: peak-conquered-too-late
rule: 359.3.e.16
title: Targon's Peak readies nothing when conquered in the Ending Phase
battlefields: {left: Targon's Peak}
players:
  Ana:
    runes: {Fury: 3}
    base: [{might: 2, id: scout}]
    at: {right: [{might: 2, id: holder}, Resource Extractor]}
  Bo: {}
steps:
  - Ana ends the turn
  - Ana responds with Thrill of the Hunt targeting scout
choices:
  - Ana picks left for Thrill of the Hunt
expect:
  Ana: {points: 1, runes: 2, ready_runes: 1}
  game: {turn: Bo}
---
id: takeover-played-too-late-is-kept
rule: 359.3.e.16
title: A unit taken during the Ending Phase is never given back
players:
  Ana:
    hidden: {left: Hostile Takeover}
    at: {left: [{might: 2, id: holder}, Resource Extractor]}
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Ana ends the turn
  - Bo responds with Thrill of the Hunt targeting raider
  - resolve
  - Ana responds with Hostile Takeover from hidden targeting raider
  - settle
  - Bo ends the turn
choices:
  - Bo picks left for Thrill of the Hunt
expect:
  raider: {at: left, controller: Ana}
  game: {turn: Ana}
---
id: akshan-gone-before-he-steals
rule: 359.3.e.16
title: Akshan takes no gear if he has left before his trigger resolves
players:
  Ana: {}
  Bo:
    base: [Orb of Regret]
steps:
  - Ana plays Akshan Mischievous with the additional cost
  - Ana responds with Retreat targeting Akshan Mischievous
expect:
  Orb of Regret: {at: Bo's base, controller: Bo}
---
id: here-is-read-on-resolution
rule: 359.3.f.2
title: Yasuo sent home no longer has his target "here"
players:
  Ana:
    base: [Yasuo Remorseful]
  Bo:
    hidden: {left: Fight or Flight}
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Yasuo Remorseful to left
  - Bo responds with Fight or Flight from hidden targeting Yasuo Remorseful
  - resolve chain
  - stop
expect:
  Yasuo Remorseful: {at: base}
  guard: {at: left, damage: 0}
---
id: might-is-read-on-resolution
rule: 359.3.f.2
title: A stupefied Yasuo deals 5
players:
  Ana:
    base: [Yasuo Remorseful]
  Bo:
    at: {left: [{might: 6, id: brute}]}
steps:
  - Ana moves Yasuo Remorseful to left
  - Bo responds with Stupefy targeting Yasuo Remorseful
  - resolve chain
  - stop
expect:
  brute: {at: left, damage: 5}
---
id: origin-is-noted-when-the-trigger-fires
rule: 359.3.f.3
title: Lillia's Sprite appears where she came from even after she is bounced
players:
  Ana:
    base: [Lillia Fae Fawn]
  Bo: {}
steps:
  - Ana moves Lillia Fae Fawn to left
  - Bo responds with Gust targeting Lillia Fae Fawn
expect:
  Lillia Fae Fawn: {at: hand}
  Sprite: {at: base}
---
id: delayed-trigger-remembers-the-held-battlefield
rule: 359.3.f.3.b
title: Iascylla pulls the enemy to the battlefield she held, though she has left
phase: start
players:
  Ana:
    at: {left: [Iascylla]}
  Bo:
    base: [{might: 3, id: raider}]
steps:
  - Ana responds with Flash targeting Iascylla
choices:
  - Ana targets raider with Iascylla
expect:
  Iascylla: {at: base}
  raider: {at: left}
---
id: enemy-is-judged-from-the-trigger
rule: 359.3.f.4
title: Stealing Yasuo does not save the target of his trigger
players:
  Ana:
    base: [Yasuo Remorseful]
  Bo:
    hidden: {left: Hostile Takeover}
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Yasuo Remorseful to left
  - Bo responds with Hostile Takeover from hidden targeting Yasuo Remorseful
  - resolve chain
  - stop
expect:
  Yasuo Remorseful: {controller: Bo}
  guard: {at: trash}
---
id: stolen-item-sees-enemies-afresh
rule: 359.3.f.4
title: A stolen spell left on its old target finds no enemy there
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Charm targeting guard to base
  - Bo responds with Mystic Reversal targeting Charm
expect:
  guard: {at: left}
