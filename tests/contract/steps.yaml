# Each step and clause, and how steps wait.
# Model-written from the scenario format and the rules.
title: Clauses come in any order
players:
  Ana: {trash: [Twilight Step]}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Twilight Step with Flow to left targeting Daring Poro from trash
expect:
  Daring Poro: {at: left}
  Bo: {points: 1}
  Ana: {paid: {energy: 4, power: 1}}
  Twilight Step: {at: banishment}
---
title: A place for each move
players:
  Ana: {base: [Mega-Mech]}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Void Assault targeting Mega-Mech and Daring Poro to left and right
choices:
  - Ana starts with right
expect:
  Mega-Mech: {at: left}
  Daring Poro: {at: right}
  Ana: {points: 1}
  Bo: {points: 1}
---
title: A unit goes to base when no place is said
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Pouty Poro
  - Ana plays Mystic Poro to left
  - illegal: Ana plays Lonely Poro to right
    rule: 355.2.a
expect:
  Pouty Poro: {at: base}
  Mystic Poro: {at: left}
---
title: A destination left out is open
players:
  Ana: {}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana plays Charm targeting Daring Poro
sometimes: [{Daring Poro: {at: base}}, {Daring Poro: {at: right}}]
never: [{Daring Poro: {at: left}}]
---
title: A move needs another place
players:
  Ana: {}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - illegal: Ana plays Charm targeting Daring Poro to left
    rule: 355.4.a
  - illegal: Ana plays Charm targeting Daring Poro to Ana's base
    rule: 355.4
  - Ana plays Charm targeting Daring Poro to Bo's base
expect:
  Daring Poro: {at: Bo's base}
---
title: A card is played from banishment
players:
  Ana: {deck: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Runeblade Anvil
  - Ana plays Daring Poro from banishment
expect:
  Daring Poro: {at: base}
  Ana: {hand: 0, paid: {energy: 3}}
---
title: A banished card needs permission
players:
  Ana: {banishment: [Daring Poro], trash: [Pouty Poro]}
  Bo: {}
steps:
  - illegal: Ana plays Daring Poro
    rule: 420.1.a
  - illegal: Ana plays Pouty Poro from trash
    rule: 420.1.a
expect:
  Ana: {hand: 0}
---
title: Abilities count from the top
players:
  Ana: {base: [Whirling Twirligig, Gold]}
  Bo: {}
steps:
  - Ana activates Whirling Twirligig ability 2
choices:
  - Ana picks Gold for Whirling Twirligig
expect:
  Ana: {controls: {Recruit: 1, Gold: 0}}
---
title: An ability takes a place
players:
  Ana: {legend: Herald of the Arcane, at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana activates legend to left
expect:
  Recruit: {at: left}
  legend: {exhausted: true}
---
title: An ability takes a mode and a target
players:
  Ana: {base: [{card: Udyr Wildman, buffed: true}]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana activates Udyr with mode 2 targeting Mega-Mech
expect:
  Mega-Mech: {stunned: true}
  Udyr: {buffed: false}
---
title: A response may be an ability
players:
  Ana: {base: [Energy Conduit, Orb of Regret, Daring Poro]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Daring Poro
  - illegal: Ana responds by activating Orb of Regret targeting Daring Poro
    rule: [309.1.a, 381]
  - Ana responds by activating Energy Conduit
  - check: {game: {chain: [Cleave], priority: Ana}, Ana: {pool: {energy: 1}}}
expect:
  Energy Conduit: {exhausted: true}
---
title: Equip and Empower have verbs
players:
  Ana: {base: [B.F. Sword, Solari Sunhawk]}
  Bo: {}
steps:
  - Ana equips B.F. Sword to Solari Sunhawk
  - Ana empowers Solari Sunhawk
  - illegal: Ana empowers Solari Sunhawk
    rule: 827.1.c.1
  - illegal: Ana equips B.F. Sword to Solari Sunhawk
    rule: [718.2, 721.2]
expect:
  Solari Sunhawk: {might: 7, has: [Deflect 2]}
  Ana: {paid: {energy: 2, power: 1}}
---
title: A legend can be empowered
players:
  Ana: {legend: Rogue Assassin}
  Bo: {}
steps:
  - Ana empowers legend
expect:
  Rogue Assassin: {empowered: true}
---
title: One move takes several units
players:
  Ana: {base: [{card: Recruit, count: 3}], at: {right: [Laurent Bladekeeper, Daring Poro]}}
  Bo: {}
steps:
  - illegal: Ana moves Daring Poro to left
    rule: 144.4
  - Ana moves Recruit, Recruit and Laurent Bladekeeper to left
  - illegal: Ana moves Laurent Bladekeeper to base
    rule: [144.1.c]
expect:
  Ana: {points: 1}
  Laurent Bladekeeper: {at: left, exhausted: true}
---
title: An exhausted unit can't move
players:
  Ana: {base: [{card: Daring Poro, exhausted: true}]}
  Bo: {base: [Pouty Poro]}
steps:
  - illegal: Ana moves Daring Poro to left
    rule: 144.2
  - illegal: Bo moves Pouty Poro to left
    rule: [144.1.a, 410, 316.5.b]
  - illegal: Ana moves Pouty Poro to left
expect:
  left: {controller: none}
---
title: Hiding has conditions
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - illegal: Ana hides Block at right
    rule: [422.1, 811.1.b]
  - illegal: Ana hides Gust at left
    rule: [811.1, 422.2.a]
  - Ana hides Sprite Call at left
  - illegal: Ana hides Back Off at left
    rule: [107.3.b, 811.1.b]
expect:
  Sprite Call: {at: hidden}
---
title: A champion hides from the Champion Zone
players:
  Ana: {champion: Teemo Scout, at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana hides Teemo at left
expect:
  Teemo: {at: hidden}
  Ana: {hand: 0}
---
title: A pass hands on priority
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Daring Poro
  - check: {game: {priority: Ana, state: neutral closed}}
  - Ana passes
  - check: {game: {priority: Bo}}
  - Bo passes
  - check: {game: {chain: [], state: neutral open}}
expect:
  Daring Poro: {has: [Assault 4]}
---
title: A pass passes for those before
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
  Cy: {points: 0}
steps:
  - Ana plays Cleave targeting Daring Poro
  - Bo passes
  - stop
expect:
  game: {priority: Cy, chain: [Cleave]}
---
title: Settle may have nothing to do
players:
  Ana: {}
  Bo: {}
steps:
  - resolve chain
  - settle
expect:
  game: {state: neutral open}
---
title: Ending the turn stops at an end-of-turn trigger
players:
  Ana: {legend: Dark Child, exhausted_runes: {Fury: 3}}
  Bo: {}
steps:
  - Ana ends the turn
  - check: {game: {turn: Ana, chain: [Dark Child]}}
choices:
  - Ana targets a Fury rune and a Fury rune with Dark Child
expect:
  game: {turn: Bo}
  Ana: {ready_runes: 2}
---
title: Ending the turn stops at the next player's trigger
players:
  Ana: {}
  Bo: {at: {left: [Sprite]}}
steps:
  - Ana ends the turn
  - check: {game: {turn: Bo, chain: [Sprite]}}
  - Bo responds with Discipline targeting Sprite
expect:
  Sprite: {at: gone}
  Bo: {points: 0, drew: 2}
---
title: Ending the turn finishes the combat
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Watchful Sentry]}}
steps:
  - Ana moves Mega-Mech to left
  - Ana ends the turn
  - check: {game: {turn: Bo, state: neutral open}}
expect:
  Ana: {points: 1}
  Bo: {drew: 2}
---
title: Only the turn player ends the turn
players:
  Ana: {}
  Bo: {}
steps:
  - illegal: Bo ends the turn
    rule: 316.9
expect:
  game: {turn: Ana}
---
title: A play waits for the Main Phase
phase: start
players:
  Ana: {legend: Loose Cannon}
  Bo: {}
steps:
  - check: {game: {chain: [Loose Cannon]}}
  - illegal: now Ana plays Daring Poro
  - Ana plays Pouty Poro
expect:
  Ana: {drew: 1}
  Pouty Poro: {at: base}
---
title: A concession is immediate
players:
  Ana: {}
  Bo: {}
  Cy: {at: {left: [Daring Poro]}}
steps:
  - Ana plays Hextech Ray targeting Daring Poro
  - Ana concedes
expect:
  Daring Poro: {at: left}
  game: {turn: Bo, winner: none}
---
title: A teammate's concession loses for both
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {}
  Di: {points: 0}
steps:
  - Cy concedes
expect:
  game: {winner: Di}
---
title: End showdown stops at a Deathknell
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Watchful Sentry]}}
steps:
  - Ana moves Mega-Mech to left
  - end showdown
  - check: {game: {chain: [Watchful Sentry], combat: true, state: showdown closed}, Ana: {points: 0}, Mega-Mech: {damage: 0, role: attacker}}
  - Bo responds with Flurry of Blades
expect:
  Mega-Mech: {damage: 1}
  Ana: {points: 1}
---
title: End showdown resolves an open chain
players:
  Ana: {base: [Daring Poro]}
  Bo: {at: {left: [Playful Phantom]}}
steps:
  - Ana moves Daring Poro to left
  - Ana plays Cleave targeting Daring Poro
  - end showdown
  - stop
expect:
  Playful Phantom: {at: trash}
  game: {combat: false}
---
title: A unit can't be played in a showdown
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana moves Daring Poro to left
  - illegal: Ana plays Pouty Poro
    rule: [308.1.a, 343.1.a]
  - settle
  - Ana plays Pouty Poro to left
expect:
  Ana: {points: 1, hand: 1}
---
title: Waiting never closes a showdown
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana moves Daring Poro to left
  - Ana passes
  - illegal: Ana plays Cleave targeting Daring Poro
  - check: {game: {focus: Bo}}
expect:
  Ana: {points: 1}
---
title: An illegal step undoes its waiting
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Daring Poro
  - illegal: Ana plays Hextech Ray targeting Daring Poro
    rule: 355.9.b
  - check: {game: {chain: [Cleave], priority: Ana}}
expect:
  Hextech Ray: {at: hand}
---
title: Now skips the waiting
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Daring Poro
  - illegal: now Ana moves Daring Poro to left
    rule: 144.1.b
  - illegal: now Bo responds with Discipline targeting Daring Poro
    rule: 312
  - now Ana plays En Garde targeting Daring Poro
  - check: {game: {chain: [Cleave, En Garde]}}
expect:
  Daring Poro: {might: 4}
---
title: Now needs focus
players:
  Ana: {base: [Daring Poro]}
  Bo: {hand: [Gust]}
steps:
  - Ana moves Daring Poro to left
  - illegal: now Bo plays Gust targeting Daring Poro
    rule: [313, 347]
  - Ana passes
  - now Bo plays Gust targeting Daring Poro
expect:
  Daring Poro: {at: hand}
---
title: A response with no chain is a play in a showdown
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - illegal: Ana responds with Discipline targeting Daring Poro
  - Ana moves Daring Poro to left
  - Bo responds with Hextech Ray targeting Daring Poro
expect:
  Daring Poro: {at: trash}
---
title: A teammate's step implies the invitation
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {base: [Pouty Poro]}
  Di: {base: [Mega-Mech]}
steps:
  - Cy plays Vengeance targeting Mega-Mech
  - illegal: Cy moves Pouty Poro to left
  - illegal: Bo plays Discipline targeting Pouty Poro
expect:
  Mega-Mech: {at: trash}
  cites: [491.8.a]
---
title: A win ends the run
players:
  Ana: {points: 7, at: {left: [Renata Glasc Mastermind]}}
  Bo: {}
steps:
  - Ana activates Renata ability 2
  - Ana plays Daring Poro
expect:
  game: {winner: Ana}
  Daring Poro: {at: hand}
---
title: An unnamed option isn't paid
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Legion Rearguard
  - Ana plays Blazing Scorcher with Accelerate
  - illegal: Ana plays Daring Poro with Accelerate
expect:
  Legion Rearguard: {exhausted: true}
  Blazing Scorcher: {exhausted: false}
  Ana: {paid: {energy: 8, power: 1}}
---
title: The second Repeat has its own cost
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Curtain Call with Repeat 2, mode 1 and mode 2 targeting Mega-Mech
expect:
  Ana: {paid: {energy: 4, power: 1}, drew: 1}
  Mega-Mech: {damage: 2}
---
title: Every Repeat with every mode
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech]}, base: [Daring Poro]}
steps:
  - Ana plays Curtain Call with Repeat, Repeat 2, Repeat 3, mode 4, mode 3, mode 2, mode 1 targeting Mega-Mech then Daring Poro then Mega-Mech
expect:
  Ana: {paid: {energy: 6, power: 2}, drew: 1}
  Mega-Mech: {damage: 2, might: 4}
  Daring Poro: {at: trash}
---
title: Then ends an up-to list
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: a}, {might: 3, id: b}]}}
steps:
  - Ana plays Bellows Breath with Repeat targeting a then a and b
expect:
  a: {damage: 2}
  b: {damage: 1}
---
title: Another card's cost goes by its source
battlefields: {left: Dragon Roost}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Dune Drake with Dragon Roost's cost
expect:
  Dune Drake: {at: left}
  Ana: {paid: {energy: 5, power: 2}, points: 1}
---
title: A legend's cost goes by its name
players:
  Ana: {legend: Starry-Eyed Songstress, base: [{card: Recruit, count: 3}]}
  Bo: {}
steps:
  - Ana plays Consult the Past with Starry-Eyed Songstress's cost
expect:
  Ana: {paid: {energy: 2}}
  Recruit: {exhausted: true}
---
title: A mode counts an unbulleted choice
players:
  Ana: {base: [Legion Marauder, Daring Poro]}
  Bo: {}
steps:
  - Ana empowers Legion Marauder with mode 2
expect:
  Ana: {paid: {energy: 0, power: 1}}
  Legion Marauder: {might: 3}
---
title: Two modes of one spell
players:
  Ana: {}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Encore with mode 1 and mode 2 targeting Daring Poro
expect:
  Daring Poro: {at: trash}
  Ana: {controls: {Recruit: 2}}
---
title: A mode left out is open
players:
  Ana: {}
  Bo: {base: [Daring Poro, Gold]}
steps:
  - Ana plays Rocket Barrage
sometimes: [{Daring Poro: {at: trash}}, {Gold: {at: gone}}]
---
title: A target implies its mode
players:
  Ana: {}
  Bo: {base: [Daring Poro, Gold]}
steps:
  - Ana plays Rocket Barrage targeting Gold
expect:
  Gold: {at: gone}
  Daring Poro: {at: base}
---
title: Targeting nothing chooses none
players:
  Ana: {}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Singularity targeting nothing
  - illegal: Ana plays Vengeance targeting nothing
    rule: 355.8
expect:
  Daring Poro: {at: base}
  Singularity: {at: trash}
---
title: An up-to list is complete
players:
  Ana: {}
  Bo: {base: [Daring Poro, Lonely Poro]}
steps:
  - Ana plays Singularity targeting Daring Poro
expect:
  Lonely Poro: {at: base}
---
title: An up-to list left out is open
players:
  Ana: {}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Singularity
sometimes: [{Daring Poro: {at: base}}, {Daring Poro: {at: trash}}]
---
title: A second target left out is open
players:
  Ana: {}
  Bo: {base: [Daring Poro, Mystic Poro]}
steps:
  - Ana plays Falling Star targeting Daring Poro
expect:
  Daring Poro: {at: trash}
sometimes: [{Mystic Poro: {at: base}}, {Mystic Poro: {at: trash}}]
---
title: Too many targets
players:
  Ana: {}
  Bo: {base: [Daring Poro, Mystic Poro, Lonely Poro]}
steps:
  - illegal: Ana plays Singularity targeting Daring Poro, Mystic Poro and Lonely Poro
    rule: 355
  - illegal: Ana plays Singularity targeting Daring Poro and the same
    rule: 355
expect:
  Daring Poro: {at: base}
---
title: Nothing is shown unless said
players:
  Ana: {hand: [Primordial Roar, Primordial Roar, Mega-Mech]}
  Bo: {base: [Mountain Drake]}
steps:
  - Ana plays Primordial Roar targeting Mountain Drake
  - resolve
  - check: {Mountain Drake: {damage: 0}}
  - Ana plays Primordial Roar showing off Mega-Mech targeting Mountain Drake
expect:
  Mountain Drake: {damage: 8}
  Mega-Mech: {at: hand}
---
title: Gold pays only when named
players:
  Ana: {runes: {Calm: 1}, base: [Gold]}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - illegal: Ana plays Hextech Ray targeting Daring Poro
    rule: 357
  - Ana plays Hextech Ray using Gold targeting Daring Poro
expect:
  Gold: {at: gone}
  Ana: {runes: 1, ready_runes: 0}
---
title: A Seal activated earlier pays
players:
  Ana: {runes: {Calm: 1}, base: [Seal of Rage]}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana activates Seal of Rage
  - check: {Ana: {pool: {Fury: 1}}}
  - Ana plays Hextech Ray targeting Daring Poro
expect:
  Daring Poro: {at: trash}
  Ana: {paid: {energy: 1, power: 1}}
---
title: Restricted Power pays only for spells
players:
  Ana: {legend: Daughter of the Void, runes: {Calm: 4}}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - illegal: Ana plays Vi Destructive using legend
  - Ana plays Hextech Ray targeting Daring Poro using legend
expect:
  Daughter of the Void: {exhausted: true}
  Ana: {runes: 4}
---
title: Gold pays for a hide
players:
  Ana: {runes: {}, base: [Gold], at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana activates Gold
  - Ana hides Block at left
expect:
  Block: {at: hidden}
  Ana: {paid: {power: 1}}
---
title: A rune can be recycled by a step
players:
  Ana: {runes: {Fury: 2}}
  Bo: {}
steps:
  - Ana activates a Fury rune ability 2
expect:
  Ana: {runes: 1, pool: {Fury: 1}}
---
title: A hidden unit enters at its battlefield
players:
  Ana: {at: {left: [Daring Poro]}, hidden: {left: Teemo Scout}}
  Bo: {}
steps:
  - illegal: Ana plays Teemo from hidden to base
    rule: 811.1.d.1
  - Ana plays Teemo from hidden
expect:
  Teemo: {at: left, might: 4}
---
title: Ambush answers at a battlefield
players:
  Ana: {base: [Mega-Mech]}
  Bo: {at: {left: [Daring Poro]}, hand: [Soulspinner]}
steps:
  - Ana moves Mega-Mech to left
  - Ana plays Cleave targeting Mega-Mech
  - illegal: Bo responds with Soulspinner to base
  - Bo responds with Soulspinner
  - check: {Soulspinner: {at: left, role: defender}, game: {priority: Ana}}
expect:
  Soulspinner: {at: trash}
---
title: A step may give a play effect its target
players:
  Ana: {}
  Bo: {base: [Daring Poro, Mystic Poro]}
steps:
  - Ana plays Harnessed Dragon targeting Daring Poro
expect:
  Daring Poro: {at: trash}
  Mystic Poro: {at: base}
---
title: A granted Repeat goes by its source
players:
  Ana: {base: [Temporal Portal]}
  Bo: {}
steps:
  - Ana activates Temporal Portal
  - Ana plays Downstage Dramatics with Repeat and Temporal Portal's cost
expect:
  Ana: {drew: 3}
---
title: A stand-in with Accelerate
players:
  Ana: {hand: [{might: 2, id: u, keywords: [Accelerate]}]}
  Bo: {}
steps:
  - Ana plays u with Accelerate
expect:
  u: {exhausted: false}
