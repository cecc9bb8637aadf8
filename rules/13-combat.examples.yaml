id: combat-waits-for-an-empty-chain
rule: 462
title: Combat opens only after the move trigger has resolved
players:
  Ana:
    base: [Stellacorn Herder]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Stellacorn Herder to left
  - check:
      game: {combat: false}
      guard: {role: none}
  - resolve
  - stop
expect:
  game: {combat: true}
  guard: {role: defender}
---
id: unstaged-combat-never-happens
rule: 463.2
title: A combat whose attacker leaves beforehand heals nobody
players:
  Ana:
    base: [Stellacorn Herder]
  Bo:
    at: {left: [{might: 3, id: guard, damage: 1}]}
steps:
  - Ana moves Stellacorn Herder to left
  - Bo responds with Gust targeting Stellacorn Herder
expect:
  guard: {damage: 1}
  left: {controller: Bo}
---
id: outsider-cannot-ambush-a-combat
rule: 464.2
title: A third player cannot play a unit into a combat
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
  Cy: {}
steps:
  - Ana moves raider to left
  - illegal: Cy plays Rengar Trophy Hunter to left
expect:
  Rengar Trophy Hunter: {at: hand}
---
id: play-into-a-staged-combat-goes-to-base
rule: 464.2.a
title: Lillia's Sprite goes to base when two other players have come to the place that she left
players:
  Ana: {at: {left: [Lillia Fae Fawn]}}
  Bo: {base: [{might: 3, id: guard}]}
  Cy: {base: [{might: 1, id: hunter}]}
steps:
  - Ana moves Lillia Fae Fawn to base
  - Bo responds with Thrill of the Hunt targeting guard
  - resolve
  - Cy responds with Thrill of the Hunt targeting hunter
choices:
  - Bo picks left for Thrill of the Hunt
  - Cy picks left for Thrill of the Hunt
expect:
  Sprite: {at: base}
  cites: [464.2.a]
---
id: attacker-is-whoever-contested
rule: 466.2.c.1
title: A unit pulled in by Charm attacks, on its opponent's turn
players:
  Ana:
    at: {left: [Stalwart Poro]}
  Bo:
    base: [Daring Poro]
steps:
  - Ana plays Charm targeting Daring Poro to left
  - resolve
  - stop
expect:
  Daring Poro: {role: attacker, might: 3}
  Stalwart Poro: {role: defender, might: 3}
  game: {focus: Bo}
---
id: outsider-starts-a-combat-between-others
rule: 466.2.c.1
title: A unit that a third player moves attacks, and conquers, for its own controller
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}]}}
  Cy: {at: {right: [{might: 3, id: raider}]}}
steps:
  - Ana plays Charm targeting raider to left
expect:
  left: {controller: Cy}
  Cy: {points: 1}
  Ana: {points: 0}
---
id: defenders-triggers-are-on-top
rule: 466.2.d.1
title: The defender's trigger resolves ahead of the attacker's
players:
  Ana:
    base: [Yasuo Remorseful]
  Bo:
    at: {left: [{card: Ahri Inquisitive, this_turn: +2}]}
steps:
  - Ana moves Yasuo Remorseful to left
  - check:
      game: {chain: [Yasuo Remorseful, Ahri Inquisitive]}
  - resolve chain
  - stop
expect:
  Ahri Inquisitive: {at: left, damage: 4}
---
id: combat-damage-is-simultaneous
rule: 467.2.c.1.a
title: Equal units kill each other
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: trash}
  guard: {at: trash}
  left: {controller: none}
---
id: lethal-before-the-next-unit
rule: 467.2.c.3
title: Five damage among four 3-Might units always kills exactly one
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [{card: Mech, count: 4}]}
steps:
  - Ana moves raider to left
expect:
  Bo: {controls: {Mech: 3}}
---
id: no-more-than-lethal
rule: 467.2.c.4
title: Five damage among four wounded 3-Might units always kills two
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [{card: Mech, count: 4, damage: 1}]}
steps:
  - Ana moves raider to left
expect:
  Bo: {controls: {Mech: 2}}
---
id: doubled-unit-takes-the-least-that-kills
rule: 467.2.c.4.a
title: Two points finish a trapped 3-Might unit and leave one over
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 1, id: squire}]}
steps:
  - Ana plays Lotus Trap targeting guard
  - Ana moves raider to left
choices:
  - Ana assigns damage to guard then squire
expect:
  guard: {at: trash}
  squire: {at: trash}
---
id: prevention-counts-during-assignment
rule: 467.2.c.5
title: Four damage is short of lethal for a 2-Might unit with 3 prevention
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 1, id: squire}]}
steps:
  - Ana plays Ki Barrier targeting guard
  - Ana plays Void Seeker targeting guard
  - Ana moves raider to left
choices:
  - Ana assigns damage to guard then squire
expect:
  guard: {at: left}
  squire: {at: left}
---
id: doubling-counts-during-assignment
rule: 467.2.c.5
title: Three damage kills two 2-Might units when one is trapped
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}, {might: 2, id: scout}]}
steps:
  - Ana plays Lotus Trap targeting guard
  - Ana moves raider to left
expect:
  guard: {at: trash}
  scout: {at: trash}
---
id: doubling-is-not-applied-again
rule: 467.2.c.5
title: One leftover point doubles to 2 and no further
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 2, id: scout}]}
steps:
  - Ana plays Lotus Trap targeting guard
  - Ana moves raider to left
choices:
  - Ana assigns damage to scout then guard
expect:
  guard: {at: left}
  scout: {at: trash}
---
id: prevent-then-double
rule: 467.2.c.5
title: With 2 prevented first, 3 combat damage comes to 2
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Ki Barrier targeting guard
  - Ana plays Super Mega Death Rocket! targeting guard
  - Ana plays Lotus Trap targeting guard
  - Ana moves raider to left
choices:
  - Bo applies Ki Barrier first
expect:
  guard: {at: left}
---
id: double-then-prevent
rule: 467.2.c.5
title: With doubling first, 3 combat damage comes to 4
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Ki Barrier targeting guard
  - Ana plays Super Mega Death Rocket! targeting guard
  - Ana plays Lotus Trap targeting guard
  - Ana moves raider to left
choices:
  - Bo applies Lotus Trap first
expect:
  guard: {at: trash}
---
id: tank-then-plain-then-backline
rule: 467.2.c.6
title: Damage goes to the Tank, the plain unit and the Backline in that order
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard, keywords: [Tank]}, {might: 2, id: scout}, {might: 2, id: archer, keywords: [Backline]}]}
steps:
  - Ana moves raider to left
expect:
  guard: {at: trash}
  scout: {at: trash}
  archer: {at: left}
---
id: no-assigning-past-a-tank
rule: 467.2.c.6
title: An assignment that skips a Tank is refused
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 4, id: wall, keywords: [Tank]}, {might: 2, id: page}]}}
steps:
  - Ana moves raider to left
  - Ana passes
  - illegal: Bo passes
    rule: 467.2.c.6
choices:
  - Ana assigns damage to page then wall
expect:
  page: {at: left}
---
id: two-tanks-in-either-order
rule: 467.2.c.7
title: Either Tank may go first, and the plain unit comes after both
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard, keywords: [Tank]}, {might: 3, id: knight, keywords: [Tank]}, {might: 1, id: squire}]}
steps:
  - Ana moves raider to left
expect:
  squire: {at: left}
sometimes:
  - guard: {at: trash}
    knight: {at: left}
  - guard: {at: left}
    knight: {at: trash}
---
id: torn-unit-is-never-in-the-middle
rule: 467.2.c.8
title: Caitlyn with Tank cannot soak up damage between the two other units
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{card: Caitlyn Patrolling, keywords: [Tank]}, {might: 2, id: scout}, {might: 2, id: archer}]}
steps:
  - Ana moves raider to left
sometimes:
  - Caitlyn Patrolling: {at: trash}
    scout: {at: left}
    archer: {at: left}
  - Caitlyn Patrolling: {at: left}
    scout: {at: trash}
    archer: {at: trash}
never:
  - scout: {at: trash}
    archer: {at: left}
---
id: each-torn-unit-is-settled-apart
rule: 467.2.c.9
title: Two Caitlyns with Tank may both go first, or one first and one last
players:
  Ana:
    base: [{might: 6, id: raider}]
  Bo:
    at: {left: [{card: Caitlyn Patrolling, id: elder, keywords: [Tank]}, {card: Caitlyn Patrolling, id: younger, keywords: [Tank]}, {might: 3, id: guard}]}
steps:
  - Ana moves raider to left
sometimes:
  - elder: {at: trash}
    younger: {at: trash}
    guard: {at: left}
  - elder: {at: trash}
    younger: {at: left}
    guard: {at: trash}
---
id: undamageable-unit-is-passed-over
rule: 467.2.c.10
title: Kayn with Tank soaks up nothing while he cannot be damaged
attacker: Ana
players:
  Ana:
    at: {left: [{card: Kayn Unleashed, moved: 2, keywords: [Tank]}, {might: 2, id: scout}]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
expect:
  scout: {at: trash}
  Kayn Unleashed: {at: left}
---
id: shielded-unit-is-not-passed-over
rule: 467.2.c.10
title: A Tank under Counter Strike still has to be assigned the damage
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard, keywords: [Tank]}, {might: 1, id: squire}]}
steps:
  - Ana moves raider to left
  - Bo plays Counter Strike targeting guard
expect:
  guard: {at: left}
  squire: {at: left}
---
id: surviving-defender-sends-attackers-home
rule: 468.1.a.2
title: Attackers are healed and recalled when a defender survives
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 9, id: giant, stunned: true}, {might: 1, id: squire}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base, damage: 0, exhausted: true}
  giant: {damage: 0}
  left: {controller: Bo}
---
id: last-side-standing-wins
rule: 468.3.a
title: The side left alone wins the combat, even without damage
players:
  Ana:
    legend: Glorious Executioner
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - Bo plays Flash targeting guard
expect:
  Ana: {drew: 1, points: 1}
---
id: recall-means-no-result
rule: 468.3.d
title: The defender has not won a combat that ended in a recall
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    legend: Glorious Executioner
    at: {left: [{might: 3, id: guard, stunned: true}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base}
  Bo: {drew: 0}
---
id: conquest-clears-the-facedown-card
rule: 468.5.c
title: The loser's facedown card goes to the trash
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    hidden: {left: Pakaa Cub}
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  Pakaa Cub: {at: trash}
  left: {controller: Ana}
---
id: defender-can-conquer
rule: 468.5.e
title: A defender who did not control the battlefield conquers it by winning
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    base: [{might: 5, id: brute}]
steps:
  - Ana moves scout to left
  - Bo plays Ride the Wind targeting brute to left
expect:
  left: {controller: Bo}
  Bo: {points: 1}
  Ana: {points: 0}
---
id: this-combat-effects-end-with-it
rule: 468.7.c
title: Fiora's doubling ends with the combat
players:
  Ana:
    base: [Fiora Peerless]
  Bo:
    at: {left: [{might: 5, id: brute}]}
steps:
  - Ana moves Fiora Peerless to left
expect:
  brute: {at: trash}
  Fiora Peerless: {at: left, might: 3, role: none}
