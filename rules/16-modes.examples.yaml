id: duel-first-turns
rule: 487.7
title: In a duel both players draw and the second channels three, once
phase: start
turn_number: 1
players:
  Ana: {}
  Bo: {}
steps:
  - check:
      Ana: {drew: 1, channeled: 2}
  - Ana ends the turn
  - check:
      Bo: {drew: 1, channeled: 3}
  - Bo ends the turn
  - Ana ends the turn
expect:
  Bo: {channeled: 5}
---
id: match-first-turns
rule: 488.7
title: A match game opens as a duel does
mode: match
phase: start
turn_number: 1
players:
  Ana: {}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Ana: {drew: 1, channeled: 2}
  Bo: {drew: 1, channeled: 3}
---
id: skirmish-has-three-battlefields
rule: 489.4
title: Two of three battlefields are not enough for the last point
players:
  Ana:
    points: 7
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
  Cy: {}
steps:
  - Ana moves scout to right
expect:
  Ana: {points: 7, drew: 1}
  game: {winner: none}
---
id: skirmish-first-turns
rule: 489.7
title: With three players the first skips a draw and the last channels three
phase: start
turn_number: 1
players:
  Ana: {}
  Bo: {}
  Cy: {}
steps:
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {drew: 0, channeled: 2}
  Bo: {drew: 1, channeled: 2}
  Cy: {drew: 1, channeled: 3}
---
id: war-has-no-teams
rule: 490.2
title: In a war the third player is an enemy like the others
mode: war
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo: {}
  Cy:
    at: {left: [{might: 3, id: guard}]}
  Di: {}
steps:
  - Ana moves raider to left
expect:
  guard: {at: trash}
  Ana: {points: 1}
  Cy: {points: 0}
---
id: war-first-turns
rule: 490.7
title: With four players only the first skips a draw and only the last channels three
mode: war
phase: start
turn_number: 1
players:
  Ana: {}
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - Ana ends the turn
  - Bo ends the turn
  - Cy ends the turn
expect:
  Ana: {drew: 0, channeled: 2}
  Bo: {drew: 1, channeled: 2}
  Cy: {drew: 1, channeled: 2}
  Di: {drew: 1, channeled: 3}
---
id: teams-play-to-eleven
rule: 491.3
title: Eight points do not win a team game
mode: 2v2
phase: start
players:
  Ana:
    points: 7
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
  Cy:
    points: 7
  Di: {}
expect:
  Ana: {points: 8}
  Cy: {points: 8}
  game: {winner: none}
---
id: one-concession-loses-for-the-team
rule: 491.6.a.1
title: A concession takes the teammate out too
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - Cy concedes
expect:
  game: {winner: Bo}
---
id: team-game-first-turns
rule: 491.7
title: In 2v2 the first player skips a draw and the fourth channels three
mode: 2v2
phase: start
turn_number: 1
players:
  Ana: {}
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - Ana ends the turn
  - Bo ends the turn
  - Cy ends the turn
expect:
  Ana: {drew: 0, channeled: 2}
  Bo: {drew: 1, channeled: 2}
  Cy: {drew: 1, channeled: 2}
  Di: {drew: 1, channeled: 3}
---
id: teammate-plays-on-invitation
rule: 491.8.a
title: A teammate may play a plain spell on Ana's turn, and an opponent may not
mode: 2v2
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    base: [{might: 3, id: guard}]
  Cy: {}
  Di: {}
steps:
  - illegal: Di plays Vengeance targeting scout
  - Cy plays Vengeance targeting guard
expect:
  guard: {at: trash}
  scout: {at: base}
---
id: teammates-battlefield-cannot-be-rescored
rule: 491.8.b.1
title: Clearing a teammate out and walking in scores nothing
mode: 2v2
phase: start
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
  Cy:
    at: {left: [{might: 3, id: ally}]}
  Di: {}
steps:
  - Cy plays Flash targeting ally
  - Ana moves scout to left
expect:
  left: {controller: Ana}
  Ana: {points: 0}
---
id: teammates-battlefield-is-no-conquest
rule: 491.8.b.1
title: A battlefield that a teammate held at the start of the turn scores nothing once vacated
mode: 2v2
players:
  Ana: {base: [{might: 3, id: scout}]}
  Bo: {}
  Cy: {at: {left: [{might: 3, id: guard}]}}
  Di: {}
steps:
  - Cy plays Flash targeting guard
  - Ana moves scout to left
expect:
  left: {controller: Ana}
  Ana: {points: 0}
---
id: control-is-not-shared
rule: 491.8.c
title: Ana can neither hide at Cy's battlefield nor march Cy's unit
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy:
    at: {left: [{might: 3, id: ally}]}
  Di: {}
steps:
  - illegal: Ana hides Pakaa Cub at left
  - illegal: Ana moves ally to base
expect:
  ally: {at: left}
  Pakaa Cub: {at: hand}
---
id: teammates-unit-is-friendly
rule: 491.8.e
title: A teammate's unit is friendly and no enemy
mode: 2v2
players:
  Ana: {}
  Bo: {}
  Cy:
    base: [{might: 3, id: ally, exhausted: true}]
  Di: {}
steps:
  - illegal: Ana plays Charm targeting ally to left
    rule: 355
  - Ana plays Hunker Down targeting ally
expect:
  ally: {exhausted: false}
---
id: final-point-excuses-the-allys-battlefield
rule: 491.8.g.1
title: The last point needs only the battlefields that the teammate did not occupy
mode: 2v2
phase: start
players:
  Ana:
    points: 9
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
  Cy:
    points: 9
    at: {middle: [{might: 3, id: ally}]}
  Di: {}
steps:
  - Ana moves scout to right
expect:
  Ana: {points: 11}
  game: {winner: Ana}
---
id: conceding-needs-no-priority
rule: 650
title: A player may concede while the opponent holds priority
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - Bo concedes
expect:
  game: {winner: Ana}
  scout: {lacks: [Assault]}
---
id: defender-concedes-in-combat
rule: 651
title: When the defender concedes, the attacker conquers, and nobody concedes twice
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
  Cy: {}
steps:
  - Ana moves raider to left
  - Bo concedes
  - illegal: Bo concedes
expect: {left: {controller: Ana}, Ana: {points: 1}}
---
id: last-player-left-wins
rule: 651.1
title: Conceding a duel hands over the game whatever the score
players:
  Ana: {}
  Bo:
    points: 7
steps:
  - Bo concedes
expect:
  game: {winner: Ana}
---
id: removed-player-cannot-act
rule: 651.3
title: A player who has conceded can do nothing more
battlefields: {left: Black Market}
players: {Ana: {}, Bo: {}, Cy: {}}
steps:
  - Bo concedes
  - illegal: Bo activates Black Market
    rule: 651.3
expect:
  Bo: {drew: 0}
---
id: leavers-units-go-with-them
rule: 652.1
title: Play goes on without the leaver's units, even one that Ana had taken
players:
  Ana:
    base: [{might: 2, id: scout, owner: Cy}, {might: 3, id: ally}]
  Bo: {}
  Cy:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Cy concedes
expect:
  game: {winner: none}
  left: {controller: none}
  ally: {at: base}
never:
  - scout: {at: base}
---
id: created-battlefield-outlasts-its-maker
rule: 652.2
title: The Baron Pit stays when the player who made it concedes
battlefields: {left: {card: Void Gate, owner: Bo}}
players:
  Ana: {}
  Bo: {}
  Cy: {}
steps:
  - Ana plays Baron Nashor
  - Ana concedes
expect:
  Baron Pit: {name: Baron Pit}
---
id: leavers-battlefield-goes-blank
rule: 652.2.c
title: A leaver's battlefield stops giving Might, and the units there stay
battlefields: {left: {card: Trifarian War Camp, owner: Cy}}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
  Cy: {}
steps:
  - check:
      holder: {might: 3}
  - Cy concedes
expect:
  holder: {at: left, might: 2}
  left: {controller: Ana}
---
id: leavers-stolen-spell-goes-too
rule: 652.3
title: A spell leaves the game with its owner, whoever controls it
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
  Cy: {}
steps:
  - Ana plays Hextech Ray targeting guard
  - Cy responds with Mystic Reversal targeting Hextech Ray
  - resolve
  - Ana concedes
choices:
  - Cy declines Mystic Reversal
expect:
  guard: {at: left}
---
id: leavers-spells-are-countered
rule: 652.4
title: A spell is countered when its controller leaves
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
  Cy: {}
steps:
  - Ana plays Cleave targeting scout
  - Cy responds with Frigid Touch targeting scout
  - Cy concedes
expect:
  scout: {might: 2, has: [Assault 3]}
---
id: turn-passes-when-its-player-leaves
rule: 652.5.a.1
title: The next player's turn starts when the turn player concedes
players:
  Ana: {}
  Bo: {}
  Cy: {}
steps:
  - Ana concedes
expect:
  game: {turn: Bo, winner: none}
  Bo: {drew: 1}
---
id: conceding-attacker-ends-the-combat
rule: 652.5.a.1
title: When the attacking turn player concedes, the defender keeps the battlefield and holds it
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
  Cy: {}
steps:
  - Ana moves raider to left
  - Ana concedes
expect:
  game: {turn: Bo}
  Bo: {points: 1}
---
id: focus-passes-when-its-holder-leaves
rule: 652.5.b.1
title: Focus moves on from a player who concedes
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
  Cy: {}
steps:
  - Ana moves scout to left
  - Ana passes
  - Bo concedes
  - stop
expect:
  game: {state: showdown open, focus: Cy}
---
id: leaving-can-end-a-showdown
rule: 652.5.b.2
title: The showdown closes when the only player yet to pass concedes
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
  Cy: {}
steps:
  - Ana moves scout to left
  - Bo passes
  - Cy concedes
  - stop
expect:
  game: {state: neutral open}
  left: {controller: Ana}
---
id: leaving-can-complete-the-passes
rule: 652.5.c.2
title: The spell resolves when the only player yet to pass concedes
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
  Cy: {}
steps:
  - Ana plays Cleave targeting scout
  - Bo passes
  - Cy concedes
  - stop
expect:
  scout: {has: [Assault 3]}
  game: {chain: []}
---
id: gear-made-a-unit-beside-a-teammate
rule: 449.2.b
title: Gear that becomes a unit at a teammate's battlefield goes home
answer: The rules never let teammates share a battlefield, and are silent on this way in. We read it as a recall.
mode: 2v2
phase: start
players:
  Ana: {legend: Lady of Clockwork, at: {left: [Bushwhack Trap]}}
  Bo: {}
  Cy: {at: {left: [{might: 3, id: guard}]}}
  Di: {}
choices:
  - Ana targets Bushwhack Trap with Lady of Clockwork
expect:
  Bushwhack Trap: {at: base}
  guard: {at: left}
  left: {controller: Cy}
