# Position keys, their defaults, and the ways of naming things.
# Model-written from the scenario format and the rules.
title: Format and edition may be stated
format: 1
rules: 1.5
mode: match
players:
  Ana: {base: [{might: 1, id: u}]}
  Bo: {}
steps:
  - Ana plays Discipline targeting u
expect:
  u: {might: 3}
  cites: [355]
---
title: A name split at its comma is joined
players:
  Ana: {base: [Yasuo, Remorseful, Jinx, Rebel, Daring Poro]}
  Bo: {}
expect:
  Ana: {controls: {Yasuo Remorseful: 1, Jinx Rebel: 1, Daring Poro: 1, Recruit: 0}}
---
title: A name split at its colon is joined
players:
  Ana: {hand: [Command: Attack], at: {left: [Banner of Conquest, Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Command: Attack with mode 1 targeting Banner of Conquest to right
expect:
  Banner of Conquest: {at: right}
  Command Attack: {at: trash}
---
title: A comma name under card is joined
players:
  Ana: {base: [{card: Yasuo, Remorseful, id: y, damage: 2}]}
  Bo: {}
expect:
  y: {might: 6, damage: 2}
---
title: A comma name as a legend's neighbor
players:
  Ana: {champion: Jinx, Rebel, legend: Loose Cannon}
  Bo: {}
steps:
  - Ana plays Jinx, Rebel from champion zone
expect:
  Jinx, Rebel: {at: base, exhausted: true}
---
title: A comma name as a key of controls
players:
  Ana: {base: [Jinx Rebel]}
  Bo: {}
expect:
  Ana: {controls: {Jinx, Rebel: 1}}
---
title: A comma name in the chain
players:
  Ana: {base: [Yasuo Remorseful]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana moves Yasuo, Remorseful to left
  - stop
expect:
  game: {chain: [Yasuo, Remorseful]}
---
title: Three players get a middle battlefield
players:
  Ana: {}
  Bo: {}
  Cy: {at: {middle: [Daring Poro]}}
steps:
  - Ana ends the turn
  - Bo ends the turn
expect:
  Cy: {points: 1, drew: 1, channeled: 2}
  game: {turn: Cy}
  middle: {controller: Cy}
---
title: The turn player may be the second
turn: Bo
players:
  Ana: {}
  Bo: {}
steps:
  - illegal: Ana plays Daring Poro
    rule: [310.1.a, 316.5.b]
  - Bo plays Pouty Poro
expect:
  Pouty Poro: {at: base}
  game: {priority: Bo, focus: none}
---
title: The second player channels three on their first turn
turn_number: 1
players:
  Ana: {}
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Bo: {channeled: 3, drew: 1}
  cites: [487.7]
---
title: The first player's second turn is ordinary
turn: Bo
turn_number: 1
players:
  Ana: {}
  Bo: {}
steps:
  - Bo ends the turn
expect:
  Ana: {channeled: 2, drew: 1}
---
title: The first of three players skips the first draw
phase: start
turn_number: 1
players:
  Ana: {}
  Bo: {}
  Cy: {points: 0}
steps:
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {drew: 0, channeled: 2}
  Bo: {drew: 1, channeled: 2}
  Cy: {drew: 1, channeled: 3}
---
title: Ol' Poro waits for the fourth turn
turn_number: 3
players:
  Ana: {hand: [Ol' Poro]}
  Bo: {}
steps:
  - illegal: Ana plays Ol' Poro
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Ol' Poro
expect:
  Ol' Poro: {at: base}
---
title: Setup draws four and mulligans two
phase: setup
players:
  Ana: {deck: [Gust, Flash, Cleave, Defy, Charm, Rebuke, Block, Smite]}
  Bo: {}
choices:
  - Ana mulligans Gust and Flash
  - Bo keeps
expect:
  Gust: {at: deck}
  Charm: {at: hand}
  Block: {at: hand}
  Ana: {hand: 5, drew: 7, runes: 2, deck_top: [Smite]}
  Bo: {hand: 4}
---
title: An open mulligan is explored
phase: setup
players:
  Ana: {deck: [Gust]}
  Bo: {}
choices:
  - Bo keeps
expect:
  Ana: {hand: 5}
sometimes: [{Gust: {at: hand}}, {Gust: {at: deck}}]
---
title: Battlefields may have ids of their own
battlefields: {north: Trifarian War Camp, south: blank}
players:
  Ana: {at: {north: [Daring Poro]}}
  Bo: {}
expect:
  Daring Poro: {might: 3, at: Trifarian War Camp}
  south: {controller: none}
  Trifarian War Camp: {controller: Ana}
---
title: A combat in progress has no triggers left
attacker: Bo
players:
  Ana: {at: {left: [Ahri Inquisitive]}}
  Bo: {at: {left: [Yasuo Remorseful]}}
steps:
  - stop
expect:
  game: {focus: Bo, priority: Bo, combat: true, chain: [], turn: Ana}
  Yasuo: {role: attacker, might: 6}
  left: {controller: Ana}
---
title: Two hidden cards at Bandle Tree
battlefields: {left: Bandle Tree}
players:
  Ana: {at: {left: [Daring Poro]}, hidden: {left: [Block, Consult the Past]}}
  Bo: {}
steps:
  - Ana plays Consult the Past
expect:
  Ana: {drew: 2, hand: 2, paid: {energy: 0, power: 0}}
  Block: {at: hidden}
---
title: The hand has a copy for each step
players:
  Ana: {}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - check: {Ana: {hand: 3}}
  - Ana plays Hextech Ray targeting Mega-Mech
  - Ana plays Hextech Ray targeting Mega-Mech
  - illegal: Ana plays Hextech Ray targeting Ana
expect:
  Mega-Mech: {damage: 6}
  Ana: {hand: 1}
---
title: A card hidden by a step is not counted twice
players:
  Ana: {at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - check: {Ana: {hand: 1}}
  - Ana hides Consult the Past at left
  - Ana ends the turn
  - Bo plays Cleave targeting Daring Poro
  - Ana responds with Consult the Past
expect:
  Ana: {hand: 2, paid: {energy: 0, power: 1}}
---
title: A card on the board doesn't stand for the one played
players:
  Ana: {base: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Daring Poro
expect:
  Ana: {controls: {Daring Poro: 2}, hand: 0}
---
title: A card in the trash is played from there
players:
  Ana: {trash: [Dredge Up]}
  Bo: {}
steps:
  - check: {Ana: {hand: 0}}
  - Ana plays Dredge Up with Flow
expect:
  Dredge Up: {at: banishment}
  Ana: {hand: 1}
---
title: Hand size fills up with unknown cards
players:
  Ana: {hand_size: 4}
  Bo: {}
steps:
  - Ana plays Dunebreaker
expect:
  Dunebreaker: {exhausted: true}
  Ana: {hand: 3}
---
title: Unknown cards are interchangeable
players:
  Ana: {hand_size: 6}
  Bo: {}
steps:
  - Ana plays Jinx Demolitionist
expect:
  Ana: {hand: 3}
---
title: The deck holds thirty
players:
  Ana: {deck: [Gust], trash: [Cleave]}
  Bo: {}
steps:
  - Ana plays Progress Day
expect:
  Gust: {at: hand}
  Cleave: {at: trash}
  Bo: {points: 0}
---
title: A short deck burns out
players:
  Ana: {deck: [Gust], deck_size: 1, trash: [Cleave]}
  Bo: {}
steps:
  - Ana plays Consult the Past
expect:
  Gust: {at: hand}
  Cleave: {at: hand}
  Bo: {points: 1}
  cites: [432]
---
title: The rest of the twelve runes are in the Rune Deck
phase: start
players:
  Ana: {runes: {Fury: 6}, exhausted_runes: {Calm: 5}}
  Bo: {}
expect:
  Ana: {runes: 12, ready_runes: 12, channeled: 1}
---
title: An exhausted rune is recycled first
players:
  Ana: {runes: {Fury: 2}, exhausted_runes: {Fury: 1}}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Hextech Ray targeting Mega-Mech
expect:
  Ana: {runes: 2, ready_runes: 1}
---
title: Only exhausted runes give no Energy
players:
  Ana: {exhausted_runes: {Fury: 4}}
  Bo: {}
steps:
  - illegal: Ana plays Daring Poro
    rule: 357
  - Ana plays Seal of Rage
expect:
  Ana: {runes: 3}
---
title: A later payment decides which rune is exhausted
players:
  Ana: {runes: {Fury: 1, Calm: 1, Mind: 1}}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Cleave targeting Mega-Mech
  - Ana plays Hextech Ray targeting Mega-Mech
  - Ana plays Charm targeting Mega-Mech to base
expect:
  Ana: {runes: 1, ready_runes: 0}
---
title: A later payment decides which rune pays Deflect
players:
  Ana: {runes: {Calm: 1, Mind: 1}, exhausted_runes: {Fury: 1}}
  Bo: {at: {left: [Navori Scout]}}
steps:
  - Ana plays Cleave targeting Navori Scout
  - Ana plays Seal of Rage
expect:
  Ana: {runes: 1}
---
title: The pool pays before runes
players:
  Ana: {pool: {energy: 2, Fury: 1}, runes: {Fury: 3}}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana plays Hextech Ray targeting Mega-Mech
expect:
  Ana: {pool: {energy: 1, Fury: 0}, ready_runes: 3}
---
title: The top rune is known
players:
  Ana: {base: [Twisted Fate Gambler], rune_deck: [Mind, Fury], runes: {Fury: 2}}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana moves Twisted Fate to left
expect:
  Ana: {drew: 1}
---
title: The top rune goes by its card name too
players:
  Ana: {base: [Twisted Fate Gambler], rune_deck: [Order Rune]}
  Bo: {at: {left: [Mega-Mech]}}
steps:
  - Ana moves Twisted Fate to left
expect:
  Mega-Mech: {stunned: true}
  Twisted Fate: {at: base}
---
title: Stated XP was not gained this turn
players:
  Ana: {xp: 6, base: [Wily Newtfish, Gemhand Hunter]}
  Bo: {}
steps:
  - check: {Wily Newtfish: {might: 4, lacks: [Ganking]}, Gemhand Hunter: {might: 3}}
  - Ana plays Demacian Diplomat
expect:
  Ana: {xp: 7}
  Wily Newtfish: {might: 5, has: [Ganking]}
---
title: A controlled battlefield was held
players:
  Ana: {points: 7, at: {left: [Daring Poro]}, base: [Pouty Poro]}
  Bo: {}
steps:
  - Ana moves Pouty Poro to right
expect:
  game: {winner: Ana}
---
title: An empty scored list overrides the hold
players:
  Ana: {points: 7, scored: [], at: {left: [Daring Poro]}, base: [Pouty Poro]}
  Bo: {}
steps:
  - Ana moves Pouty Poro to right
expect:
  game: {winner: none}
  Ana: {drew: 1}
---
title: A battlefield scores once a turn
players:
  Ana: {points: 2, scored: [left], base: [Kai'Sa Survivor]}
  Bo: {}
steps:
  - Ana moves Kai'Sa to left
expect:
  Ana: {points: 2, drew: 0}
  left: {controller: Ana}
  cites: [472]
---
title: A conquered battlefield admits the Grimwyrm
players:
  Ana: {scored: [left, right], conquered: [left], at: {left: [Daring Poro], right: [Pouty Poro]}}
  Bo: {}
steps:
  - illegal: Ana plays Perched Grimwyrm to right
    rule: 355.17.b
  - illegal: Ana plays Perched Grimwyrm to base
  - Ana plays Perched Grimwyrm
expect:
  Ana: {controls: {Perched Grimwyrm: 1}}
---
title: Conquered alone leaves the other hold standing
players:
  Ana: {conquered: [left], at: {left: [Daring Poro]}}
  Bo: {}
steps:
  - Ana plays Perched Grimwyrm
expect:
  Perched Grimwyrm: {at: left}
---
title: Cards played earlier count
players:
  Ana: {cards_played: 1, base: [{card: Darius Trifarian, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Noxus Hopeful
  - Ana plays Battering Ram
expect:
  Darius: {might: 7, exhausted: false}
  Ana: {paid: {energy: 5}}
---
title: An owner may differ from the controller
players:
  Ana: {at: {left: [{card: Daring Poro, owner: Bo}]}}
  Bo: {}
steps:
  - Ana plays Retreat targeting Daring Poro
expect:
  Bo: {hand: 1, channeled: 1}
  Ana: {hand: 0, channeled: 0}
---
title: Every state key at once
players:
  Ana: {base: [{card: Punching Poro, id: p, damage: 1, exhausted: true, stunned: true, buffed: true, empowered: true, equipment: [Long Sword, Doran's Shield], this_turn: +2, keywords: [Assault 2, Ganking]}]}
  Bo: {}
steps:
  - check: {p: {might: 9, has: [Tank, Assault 2], stunned: true}}
  - Ana ends the turn
expect:
  p: {might: 7, damage: 0, stunned: false, exhausted: true, buffed: true, empowered: true, has: [Ganking], lacks: [Shield]}
  Long Sword: {attached_to: p}
---
title: Might taken earlier this turn
players:
  Ana: {base: [{card: Daring Poro, this_turn: -3}]}
  Bo: {}
expect:
  Daring Poro: {might: -1, at: base}
---
title: Granted keywords go when the unit leaves
players:
  Ana: {base: [{card: Daring Poro, keywords: [Assault 2, Tank]}]}
  Bo: {}
steps:
  - check: {Daring Poro: {has: [Assault 3]}}
  - Ana plays Portal Rescue targeting Daring Poro
expect:
  Daring Poro: {has: [Assault 1], lacks: [Tank]}
---
title: A stand-in has a cost and tags
players:
  Ana: {base: [{might: 2, id: u, cost: 4, tags: [Poro]}]}
  Bo: {}
steps:
  - Ana plays Poro Herder
  - Ana plays Atakhan with the additional cost
choices:
  - Ana picks u for Atakhan
expect:
  Ana: {drew: 1, paid: {energy: 9, power: 4}}
  u: {at: trash}
---
title: A stand-in is a card
players:
  Ana: {trash: [{might: 2, id: u}]}
  Bo: {}
steps:
  - Ana plays Morbid Return targeting u
  - Ana plays u
expect:
  u: {at: base, exhausted: true}
  Ana: {paid: {energy: 2}}
---
title: A stand-in in hand can be played
players:
  Ana: {hand: [{might: 5, id: u, cost: 3}]}
  Bo: {}
steps:
  - Ana plays u
expect:
  u: {at: base, might: 5}
  Ana: {paid: {energy: 3}}
---
title: A Reflection may be a copy
players:
  Ana: {base: [{card: Reflection, copy_of: Honest Broker, id: r}]}
  Bo: {}
steps:
  - check: {Ana: {controls: {Honest Broker: 1, Reflection: 0}}}
  - Ana plays Vengeance targeting r
expect:
  r: {at: gone}
  Ana: {controls: {Gold: 1}}
---
title: Several buffs on Lee Sin
players:
  Ana: {base: [{card: Lee Sin Ascetic, buffs: 3}]}
  Bo: {}
expect:
  Lee Sin: {might: 8, buffed: true}
---
title: An exhausted legend can't pay
players:
  Ana: {legend: {card: Herald of the Arcane, exhausted: true}}
  Bo: {}
steps:
  - illegal: Ana activates legend
    rule: [415.4, 203.3, 405]
expect:
  Ana: {controls: {Recruit: 0}}
---
title: Equipment may be a mapping
players:
  Ana: {base: [{might: 2, id: u, equipment: [{card: Long Sword, id: s, owner: Bo}]}]}
  Bo: {}
steps:
  - Ana plays Factory Recall targeting s
expect:
  u: {might: 2}
  Bo: {hand: 1}
  s: {attached_to: none}
---
title: Collector numbers and fragments name cards
players:
  Ana: {base: [zhonyas], at: {left: [DARING poro]}}
  Bo: {}
steps:
  - Ana plays OGN-213 targeting daring
expect:
  Daring Poro: {at: base}
  Ana: {drew: 2}
  Hidden Blade: {at: trash}
---
title: Accents don't matter
players:
  Ana: {base: [Kaï'Sa Survivór]}
  Bo: {}
expect:
  kaisa: {might: 4}
---
title: An id wins over a card name
players:
  Ana: {base: [{might: 5, id: Gust}]}
  Bo: {}
steps:
  - Ana plays Discipline targeting Gust
expect:
  Gust: {might: 7}
---
title: A whole name wins over a fragment
players:
  Ana: {base: [Shadow, Shadow Fiend, Recruit], hand: [Recruit the Vanguard, Cleave]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Shadow
  - Ana moves Recruit to left
expect:
  Shadow: {has: [Assault 3]}
  Recruit: {at: left}
---
title: An owner tells two alike apart
players:
  Ana: {base: [Recruit]}
  Bo: {base: [Recruit]}
steps:
  - Ana plays Discipline targeting Bo's Recruit
expect:
  Bo's Recruit: {might: 3, at: Bo's base}
  Ana's Recruit: {might: 1}
---
title: Each mention takes another Recruit
players:
  Ana: {}
  Bo: {base: [{card: Recruit, count: 3}]}
steps:
  - Ana plays Falling Star targeting Recruit, Recruit
expect:
  Bo: {controls: {Recruit: 1}}
---
title: The same repeats the one before
players:
  Ana: {}
  Bo: {base: [{card: Recruit, count: 3}]}
steps:
  - Ana plays Falling Star targeting Recruit and the same
expect:
  Bo: {controls: {Recruit: 2}}
---
title: A unique name may be repeated
players:
  Ana: {}
  Bo: {base: [Playful Phantom]}
steps:
  - Ana plays Falling Star targeting Playful Phantom and Playful Phantom
expect:
  Playful Phantom: {at: trash}
---
title: The new Sprite is the latest made
players:
  Ana: {base: [{card: Sprite, id: old}]}
  Bo: {}
steps:
  - Ana plays Sprite Call
  - Ana moves the new Sprite to left
expect:
  old: {at: base}
  the new Sprite: {at: left}
---
title: An ability goes by its source
players:
  Ana: {base: [Yasuo Remorseful]}
  Bo: {at: {left: [Daring Poro]}}
steps:
  - Ana moves Yasuo to left
  - Bo responds with Not So Fast targeting Yasuo's ability
  - resolve chain
  - stop
expect:
  Daring Poro: {at: left, damage: 0}
  game: {focus: Ana}
---
title: A rune goes by its domain
players:
  Ana: {runes: {Mind: 3}, exhausted_runes: {Fury: 2}, base: [{might: 1, id: u, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Acceleration Gate targeting a Fury rune, a Fury rune and u
expect:
  Ana: {ready_runes: 2, runes: 4}
  u: {exhausted: false}
---
title: Names with small words need no quotes
players:
  Ana: {at: {left: [Daring Poro]}, base: [Sprite, Pouty Poro]}
  Bo: {}
steps:
  - Ana plays Smoke and Mirrors targeting Daring Poro and Sprite
  - Ana plays Fight or Flight targeting Sprite
  - Ana plays Back to Back targeting Sprite and Pouty Poro
expect:
  Sprite: {at: base, might: 5}
  Daring Poro: {at: base}
---
title: Call to Battle takes a place
players:
  Ana: {at: {left: [Mega-Mech]}, base: [Pouty Poro]}
  Bo: {base: [Daring Poro]}
steps:
  - Ana plays Call to Battle to left targeting Pouty Poro
choices:
  - Bo assigns damage to Mega-Mech then Pouty Poro
expect:
  Daring Poro: {at: trash}
  Pouty Poro: {at: left}
---
title: Zed's name holds a clause word
players:
  Ana: {hand: [Zed From the Shadows, Gust]}
  Bo: {}
steps:
  - Ana plays Zed, From the Shadows with the additional cost
expect:
  Ana: {controls: {Shadow Clone: 1}}
  Gust: {at: trash}
---
title: A player is a target
players:
  Ana: {}
  Bo: {hand: [Gust]}
steps:
  - Ana plays Sabotage targeting Bo
expect:
  Gust: {at: deck}
---
title: A named card is part of the position
players:
  Ana: {}
  Bo: {at: {left: [{card: Fallen Feline, named: Cleave}]}}
steps:
  - illegal: Ana plays Cleave targeting Fallen Feline
    rule: 054
expect:
  Cleave: {at: hand}
---
title: Teammates share stated points
mode: 2v2
players:
  Ana: {points: 9, base: [Daring Poro]}
  Bo: {}
  Cy: {}
  Di: {points: 3}
steps:
  - Ana moves Daring Poro to left
expect:
  Cy: {points: 10}
  Bo: {points: 3}
  game: {winner: none}
