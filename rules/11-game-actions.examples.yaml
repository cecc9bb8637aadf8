id: no-actions-on-anothers-turn
rule: 410
title: A player cannot move or hide on the opponent's turn
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
steps:
  - illegal: Bo moves scout to right
  - illegal: Bo hides Pakaa Cub at left
expect:
  scout: {at: base}
  Pakaa Cub: {at: hand}
---
id: no-acting-with-what-is-not-there
rule: 411.1.b.1
title: A token that has not been made cannot move
players: {Ana: {}, Bo: {}}
steps:
  - illegal: Ana moves Sprite to left
    rule: 411.1.b.1
  - Ana plays Sprite Call
  - Ana moves Sprite to left
expect:
  left: {controller: Ana}
---
id: each-player-answers-for-their-own-kill
rule: 412.1
title: Bo's kill under Cull the Weak does not wake Ana's Phoenix
players:
  Ana:
    trash: [Immortal Phoenix]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Cull the Weak
expect:
  guard: {at: trash}
  Immortal Phoenix: {at: trash}
---
id: you-means-the-responsible-player
rule: 412.4
title: Blast Cone notices a move that Ana makes
players:
  Ana:
    base: [Blast Cone]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Charm targeting guard to base
choices:
  - Ana accepts Blast Cone
expect:
  guard: {at: base, stunned: true}
---
id: opponents-own-move-is-not-yours
rule: 412.4
title: Blast Cone ignores a move that Ana's spell has Bo make
players:
  Ana:
    base: [Blast Cone, {might: 2, id: scout}]
    at: {left: [{might: 5, id: holder}]}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Call to Battle targeting scout to left
  - resolve chain
  - stop
expect:
  guard: {at: left, stunned: false}
  Blast Cone: {exhausted: false}
---
id: draw-continues-after-a-burn-out
rule: 414.4
title: A draw of four from two cards burns out halfway
players:
  Ana:
    deck: [Cleave, Gust]
    deck_size: 2
    trash: [Charm, Flash]
  Bo: {}
steps:
  - Ana plays Progress Day
expect:
  Ana: {drew: 4, deck: 0}
  Charm: {at: hand}
  Progress Day: {at: trash}
  Bo: {points: 1}
---
id: moving-exhausts-the-unit
rule: 415.3.a
title: A Standard Move costs the unit's readiness
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Ana moves scout to base
expect:
  scout: {at: left, exhausted: true}
---
id: exhausted-unit-cannot-pay-again
rule: 415.4
title: Meditation's extra cost needs a ready unit
players:
  Ana:
    base: [{might: 2, id: scout, exhausted: true}]
    hand: [Meditation]
  Bo: {}
steps:
  - illegal: Ana plays Meditation with the additional cost
  - Ana plays Meditation
expect:
  Ana: {drew: 1}
---
id: ready-unit-is-not-readied
rule: 416.1.c
title: Pirate's Haven rewards only a unit that was exhausted
players:
  Ana:
    base: [Pirate's Haven, {might: 2, id: scout}, {might: 3, id: ally, exhausted: true}]
  Bo: {}
steps:
  - Ana plays On the Hunt
expect:
  scout: {might: 2}
  ally: {might: 4, exhausted: false}
---
id: recycled-card-goes-to-its-owners-deck
rule: 417.1.c
title: Sabotage puts Bo's card under Bo's deck
players:
  Ana: {}
  Bo:
    hand: [Cleave]
    deck: [Gust]
steps:
  - Ana plays Sabotage targeting Bo
choices:
  - Ana picks Cleave for Sabotage
expect:
  Bo: {deck: 31, deck_top: [Gust]}
  Ana: {deck: 30}
---
id: recycle-cost-needs-a-card
rule: 417.3
title: Vi cannot grow from an empty trash
players:
  Ana:
    base: [Vi Destructive]
    trash: [Cleave]
  Bo: {}
steps:
  - Ana activates Vi Destructive
  - illegal: Ana activates Vi Destructive
expect:
  Vi Destructive: {might: 4}
  Cleave: {at: deck}
---
id: recycled-cards-go-underneath
rule: 417.5
title: Garbage Grabber's three cards go below the one it draws
players:
  Ana:
    base: [Garbage Grabber]
    trash: [Cleave, Gust, Charm]
    deck: [Flash]
    deck_size: 1
  Bo: {}
steps:
  - Ana activates Garbage Grabber
expect:
  Flash: {at: hand}
  Ana: {deck: 3, trash: 0}
---
id: recycle-effect-takes-what-there-is
rule: 417.6
title: Dr. Mundo recycles two cards when there are no more
phase: start
players:
  Ana:
    base: [Dr. Mundo Expert]
    trash: [Cleave, Gust]
  Bo: {}
expect:
  Ana: {trash: 0}
  Dr. Mundo Expert: {might: 6}
---
id: fully-prevented-damage-triggers-nothing
rule: 418.1.e.1
title: Imperial Decree ignores a hit that was wholly prevented
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Imperial Decree
  - Ana plays Ki Barrier targeting giant
  - Ana plays Void Seeker targeting giant
  - Ana plays Hextech Ray targeting giant
expect:
  giant: {at: left, damage: 0}
---
id: partly-prevented-damage-triggers
rule: 418.1.e.1
title: One point through the barrier is enough for Imperial Decree
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Imperial Decree
  - Ana plays Ki Barrier targeting giant
  - Ana plays Void Seeker targeting giant
  - Ana plays Void Seeker targeting giant
expect:
  giant: {at: trash}
---
id: spell-is-the-default-source
rule: 418.6.a
title: Void Seeker's damage is spell damage
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Void Seeker targeting guard
  - Bo responds with Unyielding Spirit
expect:
  guard: {at: left, damage: 0}
  Ana: {drew: 1}
---
id: ability-and-its-gear-are-both-sources
rule: 418.6.b.2.a
title: Iron Ballista gets the bonus for abilities and the one for gear
players:
  Ana:
    base: [Iron Ballista, Annie Fiery, Ziggs Short-Fused]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana activates Iron Ballista targeting giant
expect:
  giant: {damage: 4}
---
id: challenge-damage-comes-from-units
rule: 418.6.b.3
title: Challenge gets past protection from spell damage
players:
  Ana:
    base: [{might: 5, id: brute}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Challenge targeting brute and guard
  - Bo responds with Unyielding Spirit
expect:
  guard: {at: trash}
  brute: {damage: 3}
---
id: units-controller-answers-for-its-damage
rule: 418.6.b.4
title: In Ana's Challenge, the damage from Bo's unit is Bo's
players:
  Ana:
    base: [{might: 9, id: giant}]
  Bo:
    base: [Elder Dragon, {might: 1, id: squire}]
steps:
  - Ana plays Challenge targeting giant and squire
expect:
  giant: {at: trash}
  squire: {at: trash}
---
id: for-each-is-one-instance
rule: 418.8
title: Riven's three Equipment make one hit, so the bonus is added once
players:
  Ana:
    base: [Annie Fiery, {card: Riven Shattered, equipment: [Long Sword, Doran's Blade, B.F. Sword]}]
  Bo:
    at: {left: [{might: 12, id: giant}]}
steps:
  - Ana moves Riven Shattered to left
  - resolve
  - stop
expect:
  giant: {damage: 7}
---
id: healing-clears-damage
rule: 419.1
title: Janna heals her own side at her location only
players:
  Ana:
    base: [{might: 2, id: scout, damage: 1}]
    at: {left: [{might: 4, id: holder, damage: 3}, {might: 3, id: ally, damage: 1}]}
  Bo: {}
steps:
  - Ana plays Janna Savior to left
expect:
  holder: {damage: 0}
  ally: {damage: 0}
  scout: {damage: 1}
---
id: no-playing-from-the-trash
rule: 420.1.a
title: A card in the trash needs a permission to be played
players:
  Ana:
    trash: [Shipyard Skulker]
  Bo: {}
steps:
  - illegal: Ana plays Shipyard Skulker from trash
expect:
  Shipyard Skulker: {at: trash}
---
id: effect-fixes-the-play-location
rule: 420.3.b.2
title: Bone Skewer sends the unit to a battlefield that its player does not control
players:
  Ana:
    at: {left: [{might: 5, id: holder}]}
  Bo:
    hand: [Shipyard Skulker]
steps:
  - Ana plays Bone Skewer targeting left
  - resolve chain
  - stop
choices:
  - Ana picks Shipyard Skulker for Bone Skewer
expect:
  Shipyard Skulker: {at: left, controller: Bo, role: attacker, stunned: true}
---
id: here-is-fixed-as-the-trigger-resolves
rule: 420.3.b.2
title: A Rek'Sai who has gone home offers only the base
players:
  Ana:
    base: [Rek'Sai Swarm Queen]
    deck: [Shipyard Skulker, Cleave]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Rek'Sai Swarm Queen to left
  - Ana responds with Flash targeting Rek'Sai Swarm Queen
  - resolve chain
  - stop
choices:
  - Ana picks Shipyard Skulker for Rek'Sai Swarm Queen
expect:
  Shipyard Skulker: {at: base}
---
id: nothing-eligible-to-play
rule: 420.3.c
title: Promising Future goes on when one player's card can't be played
players:
  Ana: {deck: [Shipyard Skulker], deck_size: 1}
  Bo: {}
steps:
  - Ana plays Promising Future
expect:
  Shipyard Skulker: {at: base}
  cites: [420.3.c]
---
id: countered-spell-triggers-nothing
rule: 420.4.a.1
title: The Student gains nothing from a countered spell
players:
  Ana:
    base: [Ravenbloom Student]
  Bo: {}
steps:
  - Ana plays Cleave targeting Ravenbloom Student
  - Bo responds with Defy targeting Cleave
expect:
  Ravenbloom Student: {might: 2}
---
id: countered-spell-enables-legion
rule: 420.4.b
title: A countered spell is enough for Legion
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Defy targeting Cleave
  - Ana plays Trifarian Gloryseeker
expect:
  Trifarian Gloryseeker: {buffed: true}
---
id: countered-spell-discounts-the-ram
rule: 420.4.b
title: Battering Ram counts a countered spell
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Defy targeting Cleave
  - Ana plays Battering Ram
expect:
  Ana: {paid: {energy: 5, power: 0}}
---
id: next-card-is-the-next-one-announced
rule: 420.5
title: Astral Heron discounts the second card and not the third
players:
  Ana:
    at: {left: [Astral Heron]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker to base
  - Ana plays Magma Wurm to base
  - Ana plays Vanguard Sergeant to base
expect:
  Ana: {paid: {energy: 13, power: 0}}
---
id: effect-move-needs-no-ready-unit
rule: 421.2
title: A spell moves a unit without exhausting it or asking that it be ready
players:
  Ana:
    at: {left: [{might: 2, id: scout, exhausted: true}, {might: 3, id: ally}]}
  Bo: {}
steps:
  - Ana plays Flash targeting scout and ally
expect:
  scout: {at: base, exhausted: true}
  ally: {at: base, exhausted: false}
---
id: hide-only-where-you-control
rule: 422.1
title: A card can be hidden only at a battlefield that its player controls
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hand: [Pakaa Cub]
  Bo: {}
steps:
  - illegal: Ana hides Pakaa Cub at right
  - Ana hides Pakaa Cub at left
expect:
  Pakaa Cub: {at: hidden}
  Ana: {paid: {energy: 0, power: 1}}
---
id: hidden-card-is-free-on-a-later-turn
rule: 422.3
title: A hidden card is locked for the turn and free after it
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Pakaa Cub at left
  - illegal: Ana plays Pakaa Cub from hidden
    rule: 811
  - Ana ends the turn
  - Bo ends the turn
  - Ana plays Pakaa Cub from hidden
expect:
  Pakaa Cub: {at: left}
  Ana: {paid: {energy: 0, power: 1}}
---
id: facedown-card-is-shown-on-its-way-to-hand
rule: 422.4
title: A facedown card that returns to hand is revealed
players:
  Ana: {at: {left: [{might: 3, id: guard}]}, hidden: {left: Hidden Blade}, base: [Pack of Wonders]}
  Bo: {}
steps:
  - Ana activates Pack of Wonders targeting Hidden Blade
expect: {Ana: {revealed: [Hidden Blade]}}
---
id: discard-trigger-follows-the-discard
rule: 423.1.b
title: Scrapheap draws when it is discarded
players:
  Ana:
    hand: [Chemtech Enforcer, Scrapheap]
  Bo: {}
steps:
  - Ana plays Chemtech Enforcer
  - resolve
  - check:
      Scrapheap: {at: trash}
      Ana: {drew: 0}
expect:
  Ana: {drew: 1}
---
id: discard-cost-needs-the-cards
rule: 423.3
title: An empty hand cannot pay a discard
players:
  Ana:
    base: [Gutter Palace]
  Bo: {}
steps:
  - illegal: Ana activates Gutter Palace
expect:
  Gutter Palace: {exhausted: false}
  Ana: {controls: {Bird: 0}}
---
id: short-hand-discards-what-it-has
rule: 423.4
title: Undercover Agent discards one card of two and draws two
players:
  Ana: {}
  Bo:
    base: [Undercover Agent]
    hand: [Cleave]
steps:
  - Ana plays Vengeance targeting Undercover Agent
expect:
  Cleave: {at: trash}
  Bo: {drew: 2, hand: 2}
---
id: stunned-unit-is-not-stunned-again
rule: 424.1.a.1
title: Eclipse Herald gains nothing from a second stun
players:
  Ana:
    base: [{card: Eclipse Herald, exhausted: true}]
  Bo:
    base: [{might: 3, id: guard, stunned: true}]
steps:
  - Ana plays Rune Prison targeting guard
expect:
  Eclipse Herald: {exhausted: true, might: 7}
---
id: stunned-unit-deals-no-combat-damage
rule: 424.1.b
title: A stunned defender deals nothing and keeps its full toughness
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    at: {left: [{might: 3, id: guard, stunned: true}]}
steps:
  - Ana moves scout to left
expect:
  scout: {at: base}
  guard: {at: left}
---
id: revealed-cards-stay-put
rule: 425.1.a.2
title: A revealed hand is still a hand
players:
  Ana: {}
  Bo:
    hand: [Shipyard Skulker, Playful Phantom]
steps:
  - Ana plays Sabotage targeting Bo
expect:
  Bo: {hand: 2, revealed: [Shipyard Skulker, Playful Phantom]}
---
id: revealed-top-card-stays-on-top
rule: 425.3
title: Diana's revealed unit stays on top of the deck
players:
  Ana:
    base: [Diana Lunari]
    deck: [Shipyard Skulker, Cleave]
  Bo: {}
steps:
  - Ana moves Diana Lunari to left
choices:
  - Ana accepts Diana Lunari
  - Ana picks nothing for Diana Lunari
expect:
  Ana: {revealed: [Shipyard Skulker], deck_top: [Shipyard Skulker, Cleave], drew: 0}
---
id: later-cards-are-not-revealed
rule: 425.3.a.1
title: The card drawn after a hand is revealed stays private
players:
  Ana:
    xp: 2
  Bo:
    hand: [Cleave]
    deck: [Gust]
steps:
  - Ana plays Insightful Investigator
choices:
  - Ana accepts Insightful Investigator
expect:
  Gust: {at: hand}
  Bo: {revealed: [Cleave]}
---
id: revealed-card-can-be-sent-on
rule: 425.4.a
title: Apprentice Smith recycles the card that it reveals
players:
  Ana:
    base: [Apprentice Smith]
    deck: [Cleave, Gust]
  Bo: {}
steps:
  - Ana moves Apprentice Smith to left
expect:
  Ana: {revealed: [Cleave], deck_top: [Gust], drew: 0}
---
id: counter-refunds-nothing
rule: 426.1.c
title: A countered spell's costs stay paid, the additional one too
players:
  Ana:
    base: [{might: 6, id: giant}]
  Bo: {}
steps:
  - Ana plays Sacrifice
  - Bo responds with Wind Wall targeting Sacrifice
expect:
  giant: {at: trash}
  Sacrifice: {at: trash}
  Ana: {drew: 0, paid: {energy: 1, power: 0}}
---
id: some-units-stack-buffs
rule: 427.1.b.2
title: Lee Sin may hold a second buff
players:
  Ana:
    base: [{card: Lee Sin Ascetic, buffed: true}]
  Bo: {}
steps:
  - Ana activates Lee Sin Ascetic
expect:
  Lee Sin Ascetic: {buffs: 2, might: 7}
---
id: already-buffed-unit-is-not-buffed
rule: 427.1.c
title: Simian Ancestor readies for its first buff only
players:
  Ana:
    legend: Blind Monk
    base: [{card: Simian Ancestor, exhausted: true}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana activates legend targeting Simian Ancestor
  - Ana moves Simian Ancestor to left
  - Ana plays Stand United targeting Simian Ancestor
expect:
  Simian Ancestor: {at: left, buffs: 1, exhausted: true}
---
id: banishing-is-not-killing
rule: 428.2.a
title: A banished unit gets neither Deathknell nor Hourglass
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [Watchful Sentry]}
steps:
  - Ana plays Wind and Ghosts targeting Watchful Sentry
expect:
  Watchful Sentry: {at: banishment}
  Zhonya's Hourglass: {at: base}
  Bo: {drew: 0}
---
id: each-copy-tracks-its-own-banishments
rule: 428.3.a
title: One Zero Drive cannot replay what the other banished
players:
  Ana:
    base: [{card: The Zero Drive, id: older, banished_with: [Shipyard Skulker]}, {card: The Zero Drive, id: newer, banished_with: [Playful Phantom]}]
  Bo: {}
steps:
  - Ana activates newer ability 2
expect:
  Playful Phantom: {at: base}
  Shipyard Skulker: {at: banishment}
---
id: own-death-trigger-sees-the-board
rule: 429.1.a.1.b
title: Draven killed by a spell in combat still counts as dying in combat
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [Draven Audacious]}
steps:
  - Ana moves raider to left
  - Ana plays Blast of Power targeting Draven Audacious
  - resolve chain
  - stop
expect:
  Draven Audacious: {at: trash}
  Ana: {points: 1}
  left: {controller: Bo}
---
id: cleanup-kill-is-credited-to-the-spell
rule: 429.5.c
title: Lethal spell damage counts as a kill with that spell
players:
  Ana:
    trash: [Immortal Phoenix]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
choices:
  - Ana accepts Immortal Phoenix
expect:
  Immortal Phoenix: {at: base}
---
id: spells-trigger-shares-the-credit
rule: 429.5.d
title: A kill by Imperial Decree's trigger is a kill with a spell
players:
  Ana:
    base: [Iron Ballista]
    trash: [Immortal Phoenix]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Imperial Decree
  - Ana activates Iron Ballista targeting giant
choices:
  - Ana accepts Immortal Phoenix
expect:
  giant: {at: trash}
  Immortal Phoenix: {at: base}
---
id: kill-as-a-cost
rule: 429.6
title: Poro Snax dies to pay for its own ability
players:
  Ana:
    base: [Poro Snax]
  Bo: {}
steps:
  - Ana activates Poro Snax
  - check:
      Poro Snax: {at: trash}
      Ana: {drew: 0}
expect:
  Ana: {drew: 1}
---
id: add-trigger-resolves-on-the-spot
rule: 430.2
title: Jhin's resources arrive without waiting on the chain
players:
  Ana:
    runes: {Fury: 0}
    base: [Jhin Murderous Artist]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Jhin Murderous Artist to left
  - check:
      game: {chain: [], state: showdown open, focus: Ana}
  - Ana plays Hextech Ray targeting guard
  - resolve
  - stop
expect:
  guard: {at: trash}
---
id: add-while-paying-for-a-spell
rule: 430.3
title: A Seal can be used in the middle of paying
players:
  Ana:
    runes: {Mind: 1}
    base: [Seal of Rage]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard using Seal of Rage
expect:
  guard: {at: trash}
  Seal of Rage: {exhausted: true}
  Ana: {runes: 1}
---
id: add-while-paying-for-a-move
rule: 430.3
title: A rune can be recycled for the Investigator's toll with no priority
players:
  Ana:
    exhausted_runes: {Fury: 1}
    base: [{might: 2, id: scout}, {might: 5, id: raider}]
  Bo:
    at: {left: [Mageseeker Investigator]}
steps:
  - Ana moves scout and raider to left
  - stop
expect:
  Ana: {runes: 0, paid: {energy: 0, power: 1}}
  game: {state: showdown open, combat: true}
---
id: add-while-paying-for-a-trigger
rule: 430.3
title: A Gold token can pay the cost of a hold trigger
phase: start
battlefields: {left: Power Nexus}
players:
  Ana: {runes: {Fury: 3}, base: [Gold], at: {left: [{might: 3, id: guard}]}}
  Bo: {}
sometimes:
  - {Ana: {points: 2}, Gold: {at: gone}}
---
id: add-in-place-of-a-rune
rule: 430.3
title: A player who has the runes may still pay a trigger's cost with Gold
phase: start
battlefields: {left: Power Nexus}
players:
  Ana: {runes: {Fury: 4}, base: [Gold], at: {left: [{might: 3, id: guard}]}}
  Bo: {}
choices:
  - Ana picks Gold for Power Nexus
expect:
  Ana: {points: 2, runes: 3}
  Gold: {at: gone}
---
id: add-fills-the-pool
rule: 430.5
title: Added Energy and Power wait in the pool
players:
  Ana:
    runes: {Mind: 1}
    base: [Seal of Unity, Energy Conduit]
  Bo: {}
steps:
  - Ana activates Seal of Unity
  - Ana activates Energy Conduit
expect:
  Ana: {pool: {energy: 1, Order: 1}}
---
id: channel-exhausted
rule: 431.2
title: Mobilize's rune comes in exhausted
players:
  Ana:
    runes: {Body: 3}
  Bo: {}
steps:
  - Ana plays Mobilize
expect:
  Ana: {runes: 4, ready_runes: 1, drew: 0}
---
id: channel-as-many-as-possible
rule: 431.3
title: Catalyst of Aeons channels the last rune and draws for the shortfall
players:
  Ana:
    runes: {Body: 11}
  Bo: {}
steps:
  - Ana plays Catalyst of Aeons
expect:
  Ana: {channeled: 1, drew: 1}
---
id: looking-never-burns-out
rule: 432.1.c
title: Looking at more cards than the deck holds is harmless
players:
  Ana:
    deck: [Cleave]
    deck_size: 1
    trash: [Gust]
  Bo: {}
steps:
  - Ana plays Stacked Deck
expect:
  Cleave: {at: hand}
  Gust: {at: trash}
  Bo: {points: 0}
---
id: burn-out-in-the-draw-phase
rule: 432.2
title: An empty deck takes in the trash, gives a point away and then draws
phase: start
players:
  Ana:
    deck_size: 0
    trash: [Cleave]
  Bo: {}
  Cy: {}
choices:
  - Ana picks Cy for Burn Out
expect:
  Cleave: {at: hand}
  Cy: {points: 1}
  Bo: {points: 0}
---
id: endless-burn-out-loses
rule: 432.3.c
title: With no deck and no trash the points flow until Bo wins
phase: start
players:
  Ana:
    deck_size: 0
  Bo:
    points: 2
expect:
  game: {winner: Bo}
  Bo: {points: 8}
---
id: doubling-is-a-fixed-bonus
rule: 433.1.a
title: Doubling a shielded defender leaves the whole bonus after combat
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard, keywords: [Shield 2]}]}
steps:
  - Ana moves raider to left
  - Bo plays Last Stand targeting guard
  - resolve
  - check:
      guard: {might: 10}
expect:
  guard: {might: 8}
---
id: doubled-damage
rule: 433.1.b
title: Lotus Trap doubles each hit
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Lotus Trap targeting giant
  - Ana plays Hextech Ray targeting giant
expect:
  giant: {damage: 6}
---
id: swap-is-two-fixed-changes
rule: 434.1.b
title: Swapped Mights are a plus and a minus that later effects build on
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: scout}, {might: 6, id: brute}]}
steps:
  - Ana plays Switcheroo targeting scout and brute
  - resolve
  - check:
      scout: {might: 6}
      brute: {might: 2}
  - Ana plays Dragon Form targeting scout
expect:
  scout: {might: 9}
  brute: {might: 2}
---
id: swapping-equal-mights
rule: 434.1.c
title: Swapping two equal Mights changes nothing
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}, {might: 2, id: page, buffed: true}]}}
steps:
  - Ana plays Switcheroo targeting guard, page
expect:
  guard: {might: 3}
  page: {might: 3}
  cites: [434.1.c]
---
id: attaching-elsewhere-detaches
rule: 435.1.f
title: Equipment leaves its old wearer for the new one
players:
  Ana:
    legend: Grandmaster at Arms
    base: [{might: 3, id: knight, equipment: [Long Sword]}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana activates legend ability 2 targeting Long Sword and holder
expect:
  Long Sword: {at: left, attached_to: holder}
  knight: {might: 3}
  holder: {might: 4}
---
id: attaching-again-does-nothing
rule: 435.1.g
title: Attaching Equipment to the unit that already wears it triggers nothing
players:
  Ana: {base: [Jax Unrelenting, Long Sword]}
  Bo: {}
steps:
  - Ana equips Long Sword to Jax Unrelenting
  - Ana responds with Angle Shot targeting Jax Unrelenting, Long Sword with mode 1
choices:
  - Ana accepts Jax Unrelenting
expect:
  Long Sword: {attached_to: Jax Unrelenting}
  Ana: {drew: 2}
  cites: [435.1.g]
---
id: attaching-does-not-ready
rule: 435.5
title: Exhausted Equipment stays exhausted when attached
players:
  Ana:
    base: [{might: 3, id: knight}, {card: Long Sword, exhausted: true}]
  Bo: {}
steps:
  - Ana equips Long Sword to knight
expect:
  Long Sword: {attached_to: knight, exhausted: true}
  knight: {exhausted: false, might: 5}
---
id: detaching-ends-bonus-and-text
rule: 436.1
title: A detached Shield gives neither Might nor Tank and goes home
players:
  Ana:
    at: {left: [{might: 3, id: knight, equipment: [Doran's Shield]}]}
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Strike Down targeting knight and giant
expect:
  giant: {damage: 4}
  knight: {might: 3, lacks: [Tank]}
  Doran's Shield: {at: base, attached_to: none}
---
id: predict-two-recycles-and-reorders
rule: 437.1.a
title: Predict 2 may keep both cards in either order or recycle any
players:
  Ana:
    deck: [Cleave, Gust, Charm]
  Bo: {}
steps:
  - Ana plays Mysterious Chronomancer
sometimes:
  - Ana: {deck_top: [Cleave, Gust, Charm]}
  - Ana: {deck_top: [Gust, Cleave, Charm]}
  - Ana: {deck_top: [Gust, Charm]}
  - Ana: {deck_top: [Charm]}
---
id: predicted-cards-go-back-in-any-order
rule: 437.1.a
title: Predict 2 can put both cards back the other way round
players:
  Ana: {base: [Dramatic Visionary], deck: [Gust, Cleave]}
  Bo: {}
steps:
  - Ana plays Vengeance targeting Dramatic Visionary
sometimes:
  - {Ana: {deck_top: [Gust, Cleave]}}
  - {Ana: {deck_top: [Cleave, Gust]}}
---
id: predict-never-burns-out
rule: 437.4.a
title: Predicting from an empty deck does nothing
players:
  Ana:
    deck_size: 0
    trash: [Cleave]
  Bo: {}
steps:
  - Ana plays Mystic Poro
expect:
  Cleave: {at: trash}
  Bo: {points: 0}
---
id: prevention-wears-down
rule: 438.3
title: A barrier of 7 stops 6 and then only 1
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana plays Ki Barrier targeting giant
  - Ana plays Falling Comet targeting giant
  - Ana plays Hextech Ray targeting giant
expect:
  giant: {damage: 2}
---
id: prevention-raises-lethal-assignment
rule: 438.5.a
title: A 2-Might Tank with 3 prevention soaks up 5 damage
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard, keywords: [Tank]}, {might: 1, id: squire}]}
steps:
  - Ana plays Ki Barrier targeting guard
  - Ana plays Void Seeker targeting guard
  - Ana moves raider to left
expect:
  guard: {at: trash}
  squire: {at: left}
---
id: replacement-token-is-the-same-battlefield
rule: 439.1.a
title: The Fighting Pit's trigger still works after Brush has taken its place
phase: start
battlefields: {left: Navori Fighting Pit}
players:
  Ana:
    legend: Green Father
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
choices:
  - Ana resolves Green Father first
  - Ana accepts Green Father
expect:
  left: {name: Brush, controller: Ana}
  holder: {buffed: true}
---
id: swapping-back
rule: 439.7.b
title: Brush gives way to the original battlefield at the next score
battlefields: {left: Trifarian War Camp}
players:
  Ana:
    legend: Green Father
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - check:
      left: {name: Brush}
      scout: {might: 2}
  - Ana ends the turn
  - Bo ends the turn
choices:
  - Ana accepts Green Father
  - Ana declines Green Father
  - Ana accepts Brush
expect:
  left: {name: Trifarian War Camp}
  scout: {might: 3}
---
id: brush-that-replaced-nothing-stays
rule: 439.7.c
title: A Brush with no card behind it cannot swap back
phase: start
battlefields: {left: Baron Pit}
players:
  Ana: {legend: Green Father, at: {left: [{might: 3, id: guard}]}}
  Bo: {}
steps:
  - Ana ends the turn
  - Bo ends the turn
choices:
  - Ana accepts Green Father
  - Ana accepts Brush
  - Ana declines Green Father
expect:
  left: {name: Brush}
  cites: [439.7.c]
---
id: played-token-is-played
rule: 440.2.c
title: A token made by "play" counts as a played unit
players:
  Ana:
    base: [Cithria of Cloudfield]
    legend: Herald of the Arcane
  Bo: {}
steps:
  - Ana activates legend
expect:
  Cithria of Cloudfield: {buffed: true}
  Recruit: {at: base}
---
id: created-legend-ends-with-its-duration
rule: 440.3.b
title: Neeko's extra legend stops working when she dies
players:
  Ana:
    legend: Loose Cannon
    extra_legends: [Wuju Master]
    xp: 6
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Neeko Blending In
  - resolve
  - check:
      scout: {might: 3}
  - Ana plays Vengeance targeting Neeko Blending In
expect:
  scout: {might: 2}
---
id: burn-mills-the-top-cards
rule: 441.1
title: Burn 2 puts the top two cards in the trash
players:
  Ana:
    deck: [Cleave, Gust, Charm]
  Bo: {}
steps:
  - Ana plays Kennen Storm of Shuriken
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Ana: {deck_top: [Charm], drew: 0}
---
id: burn-past-the-deck-burns-out
rule: 441.4
title: Burning more than the deck holds burns out and carries on
players:
  Ana:
    deck: [Cleave]
    deck_size: 1
    trash: [Gust, Charm]
  Bo: {}
steps:
  - Ana plays Kennen Storm of Shuriken
expect:
  Bo: {points: 1}
  Ana: {deck: 2, trash: 1}
---
id: empowering-twice-does-nothing
rule: 442.1.c
title: Empowering an empowered gear is no event
players:
  Ana:
    legend: Matriarch of War
    base: [Hextech Formula, {card: Tools of Empire, empowered: true}]
  Bo: {}
steps:
  - Ana activates Hextech Formula targeting Tools of Empire
expect:
  Matriarch of War: {empowered: false}
  Tools of Empire: {empowered: true}
---
id: disempowering-twice
rule: 443.1.a.1
title: The second of two delayed disempowerings finds nothing to remove
players:
  Ana: {base: [{might: 3, id: scout}]}
  Bo: {}
steps:
  - Ana plays Sanction targeting scout with mode 1
  - Ana plays Sanction targeting scout with mode 1
  - Ana ends the turn
expect:
  scout: {empowered: false}
  cites: [443.1.a.1]
---
id: disempower-removes-one-status
rule: 443.1.b
title: Kayle loses one of her three statuses
players:
  Ana: {}
  Bo:
    base: [{card: Kayle Justified, empowered: 3}]
steps:
  - Ana plays Lacerate targeting Kayle Justified
expect:
  Kayle Justified: {at: base, might: 7, empowered: true, lacks: [Ganking]}
---
id: skipped-draw-phase
rule: 444.1.a
title: Endless Riches skips the draw, so an empty deck does not burn out
phase: start
players:
  Ana:
    base: [Endless Riches]
    deck_size: 0
  Bo: {}
expect:
  Ana: {drew: 0, channeled: 2}
  Bo: {points: 0}
---
id: zero-cost-cannot-be-declined
rule: 445.1.b
title: An Equip cost that Weaponmaster cuts to nothing is always paid
players:
  Ana:
    base: [Spinning Axe]
  Bo: {}
steps:
  - Ana plays Veteran Poro
choices:
  - Ana targets Spinning Axe with Veteran Poro
expect:
  Spinning Axe: {attached_to: Veteran Poro}
  Ana: {paid: {energy: 2, power: 0}}
---
id: payment-can-be-refused
rule: 445.2
title: Ana may pay for Hard Bargain or let her spell be countered
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Hard Bargain targeting Cleave
sometimes:
  - scout: {has: [Assault 3]}
    Ana: {paid: {energy: 3, power: 0}}
  - scout: {lacks: [Assault]}
    Ana: {paid: {energy: 1, power: 0}}
never:
  - scout: {has: [Assault 3]}
    Ana: {paid: {energy: 1, power: 0}}
---
id: power-does-not-pay-for-energy-on-resolution
rule: 445.2
title: Gold tokens Add Power, which can't pay Hard Bargain's Energy
players:
  Ana: {runes: {Fury: 1}, base: [{card: Gold, count: 2}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Hard Bargain targeting Hextech Ray
expect:
  guard: {at: left}
  Ana: {controls: {Gold: 2}}
---
id: add-while-paying-on-resolution
rule: 445.2.c
title: Energy Conduits can Add the Energy for Hard Bargain as it resolves
players:
  Ana: {runes: {Fury: 1}, base: [{card: Energy Conduit, count: 2}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Hard Bargain targeting Hextech Ray
sometimes:
  - guard: {at: trash}
---
id: token-created-as-a-copy
rule: 446.3
title: Zilean's extra token has the first one's traits as its own
players:
  Ana:
    at: {left: [Zilean Time Mage]}
  Bo: {}
steps:
  - Ana plays Frisky Hunter to base
choices:
  - Ana accepts Zilean Time Mage
expect:
  Ana: {controls: {Bird: 2}}
  the new Bird: {might: 1, has: [Deflect], tags: [Bird]}
---
id: recycle-cost-refused
rule: 417.3
title: Vi has nothing to recycle from an empty trash
players: {Ana: {base: [Vi Destructive], trash: []}, Bo: {}}
steps:
  - illegal: Ana activates Vi
    rule: 417.3
expect:
  Vi: {might: 3}
---
id: discard-cost-needs-a-card
rule: 423.3
title: An empty hand can't pay a discard
players: {Ana: {base: [Unlicensed Armory, {might: 2, id: ally}], hand: []}, Bo: {}}
steps:
  - illegal: Ana activates Unlicensed Armory targeting ally
    rule: 423.3
expect:
  Unlicensed Armory: {exhausted: false}
