id: rj-001
title: Focus stays put during a chain and moves when it ends
question: Ana attacks and plays Cleave. When does Bo get to play his own Action?
answer: Not on Ana's chain, where he has only priority and needs a Reaction. He gains focus once Cleave has resolved, and it returns to Ana after his spell.
source: {name: RiftJudge FAQ, entry: RJ-001, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    hand: [Rune Prison]
steps:
  - Ana moves raider to left
  - check:
      game: {state: showdown open, combat: true, focus: Ana, priority: Ana}
  - Ana plays Cleave targeting raider
  - Ana passes
  - check:
      game: {state: showdown closed, focus: Ana, priority: Bo}
  - illegal: Bo responds with Rune Prison targeting raider
  - resolve
  - check:
      game: {state: showdown open, focus: Bo, priority: Bo}
      raider: {might: 5, has: [Assault 3]}
  - Bo plays Rune Prison targeting raider
  - resolve
  - check:
      game: {state: showdown open, focus: Ana, priority: Ana}
  - Ana passes
  - check:
      game: {state: showdown open, focus: Bo}
  - Bo passes
expect:
  raider: {at: base, stunned: true}
  guard: {at: left}
---
id: rj-002
title: A chain resolves one item at a time
question: Bo answers Hextech Ray with Discipline and both players pass. Once Discipline has resolved, may Ana still react before the Ray does?
answer: Yes. Two passes resolve only the newest item, and Ana then has priority because the Ray is hers, so Stupefy brings the Poro back within reach of 3 damage.
source: {name: RiftJudge FAQ, entry: RJ-002, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo:
    at: {left: [Stalwart Poro]}
steps:
  - Ana plays Hextech Ray targeting Stalwart Poro
  - check:
      game: {state: neutral closed, priority: Ana, focus: none}
  - Ana passes
  - check:
      game: {priority: Bo, chain: [Hextech Ray]}
  - Bo responds with Discipline targeting Stalwart Poro
  - check:
      game: {priority: Bo, chain: [Hextech Ray, Discipline]}
  - resolve
  - check:
      game: {priority: Ana, chain: [Hextech Ray]}
      Stalwart Poro: {might: 4, damage: 0}
  - Ana responds with Stupefy targeting Stalwart Poro
  - resolve chain
expect:
  Stalwart Poro: {at: trash}
---
id: rj-002b
title: Pending items are finalized after the cleanup
question: Ana's spell kills Watchful Sentry. Is its Deathknell finalized as a part of the cleanup, and may anyone react before that?
answer: No to both. The cleanup finishes, then the trigger is finalized, and only then does its controller get priority.
source: {name: RiftJudge FAQ, entry: RJ-002, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: The ruling has the order right but places finalizing inside the cleanup. Nothing is finalized during a cleanup now; it is a step of its own that comes afterwards (320, 337.1).
players:
  Ana: {}
  Bo: {at: {left: [Watchful Sentry]}}
steps:
  - Ana plays Hextech Ray targeting Watchful Sentry
  - resolve
  - check:
      game: {chain: [Watchful Sentry], priority: Bo}
      Bo: {drew: 0}
expect:
  Bo: {drew: 1}
---
id: rj-003
title: A showdown needs no combat
question: Ana moves one unit to an empty battlefield and later another to Bo's. Which of the moves starts a combat?
answer: Both open a showdown, but only the one that meets an enemy unit is a combat.
source: {name: RiftJudge FAQ, entry: RJ-003, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 2, id: scout}, {might: 4, id: raider}]}
  Bo: {at: {right: [{might: 2, id: guard}]}}
steps:
  - Ana moves scout to left
  - check:
      game: {state: showdown open, combat: false}
  - settle
  - Ana moves raider to right
  - check:
      game: {state: showdown open, combat: true}
expect:
  Ana: {points: 2}
---
id: rj-003b
title: Not every move to a battlefield opens a showdown
question: Ana moves a second unit to a battlefield that she controls. Is there a showdown?
answer: No. Her own battlefield does not become contested, so the turn stays neutral.
source: {name: RiftJudge FAQ, entry: RJ-003, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling says that any move to a battlefield causes a showdown. It takes a contested battlefield, and a move to your own contests nothing (190.3.a.1, 344).
players:
  Ana: {base: [{might: 2, id: scout}], at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana moves scout to left
  - stop
expect:
  game: {state: neutral open}
  scout: {at: left}
published:
  game: {state: showdown open}
---
id: rj-004
title: Swift Scout hides for Energy in place of Power
question: Ana has Swift Scout and a single rune. Must she recycle the rune to hide a card?
answer: No. She may exhaust it for 1 Energy and keep it, or recycle it for the usual Power.
source: {name: RiftJudge FAQ, entry: RJ-004, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    legend: Swift Scout
    runes: {Mind: 1}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Pakaa Cub at left
expect:
  Pakaa Cub: {at: hidden}
sometimes:
  - {Ana: {paid: {energy: 1, power: 0}, runes: 1, ready_runes: 0}}
  - {Ana: {paid: {energy: 0, power: 1}, runes: 0}}
---
id: rj-005
title: The turn player who defends does not start with focus
question: On her own turn Ana charms Bo's unit onto her battlefield. Who has focus first?
answer: Bo does. His unit contested the battlefield, so he attacks and gets both focus and priority.
source: {name: RiftJudge FAQ, entry: RJ-005, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {at: {left: [{might: 4, id: guard}]}}
  Bo: {base: [{might: 2, id: raider}]}
steps:
  - Ana plays Charm targeting raider to left
  - resolve
  - stop
expect:
  game: {turn: Ana, combat: true, focus: Bo, priority: Bo}
  guard: {role: defender}
---
id: rj-005b
title: The defender can hold focus as a combat opens
question: Ana plays Cleave in a showdown at an open battlefield and Bo answers by ambushing there with Rengar. Does Ana, the attacker, have focus when the combat opens?
answer: No. Focus went to Bo when her chain ended, and turning the showdown into a combat leaves it with him.
source: {name: RiftJudge FAQ, entry: RJ-005, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: The ruling always gives the attacker first focus. A running showdown can now become a combat, and whoever has focus keeps it (466.2.c.1.b).
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana plays Cleave targeting scout
  - Bo responds with Rengar Trophy Hunter to left
  - resolve chain
  - stop
expect:
  game: {combat: true, focus: Bo}
  scout: {role: attacker}
published:
  game: {focus: Ana}
---
id: rj-006
title: A player may keep priority and add to their own chain
question: Ana plays Cleave in a showdown. May she add Discipline before Bo gets a say, and another Reaction after it has resolved?
answer: Yes. She has priority until she passes, regains it whenever her item is on top, and has focus until the chain is gone.
source: {name: RiftJudge FAQ, entry: RJ-006, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 2, id: raider}]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves raider to left
  - Ana plays Cleave targeting raider
  - now Ana responds with Discipline targeting raider
  - resolve
  - check:
      game: {chain: [Cleave], focus: Ana, priority: Ana}
  - now Ana responds with Stupefy targeting guard
  - resolve chain
  - stop
expect:
  game: {focus: Bo, priority: Bo}
  raider: {might: 7}
  guard: {might: 4}
---
id: rj-006b
title: Focus does not pass after every chain
question: Ana's attack trigger started the chain and has resolved. Does focus pass to Bo?
answer: No. A chain that a trigger opened leaves focus where it was.
source: {name: RiftJudge FAQ, entry: RJ-006, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling has focus pass whenever the item that began the chain resolves. Chains opened by a trigger or an Add ability are exceptions (346.1).
players:
  Ana: {base: [Crackshot Corsair]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves Crackshot Corsair to left
  - resolve
  - stop
expect:
  game: {state: showdown open, focus: Ana}
published:
  game: {focus: Bo}
---
id: rj-007
title: The first chain is not the only one that leaves focus alone
question: Ana keeps focus after her attack trigger. Does she lose it when she then uses a Seal?
answer: No. What counts is what opened the chain, and neither a trigger nor an Add ability passes focus.
source: {name: RiftJudge FAQ, entry: RJ-007, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: The ruling makes the initial chain the sole exception. The exception now covers every chain opened by a trigger or an Add ability (346.1).
players:
  Ana: {base: [Crackshot Corsair, Seal of Rage]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves Crackshot Corsair to left
  - resolve
  - check:
      game: {focus: Ana}
  - Ana activates Seal of Rage
  - stop
expect:
  game: {state: showdown open, focus: Ana}
published:
  game: {focus: Bo}
---
id: rj-008
title: A Seal supplies Power in the middle of a chain
question: Bo's only rune is a Mind rune. Can Seal of Focus provide the Calm Power he needs to Defy a Hextech Ray?
answer: Yes. The Seal's ability resolves on the spot and leaves him with priority, and the rune pays the Energy.
source: {name: RiftJudge FAQ, entry: RJ-008, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo:
    runes: {Mind: 1}
    base: [Seal of Focus]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds by activating Seal of Focus
  - check:
      game: {chain: [Hextech Ray], priority: Bo}
      Seal of Focus: {exhausted: true}
  - Bo responds with Defy targeting Hextech Ray
expect:
  guard: {at: left, damage: 0}
  Hextech Ray: {at: trash}
  Bo: {paid: {energy: 1, power: 1}, ready_runes: 0}
---
id: rj-008b
title: One rune pays both Energy and Power
question: Can Ana pay for Hextech Ray with a single Fury rune?
answer: Yes. She exhausts it for the Energy and then recycles it for the Power.
source: {name: RiftJudge FAQ, entry: RJ-008, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {runes: {Fury: 1}}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
  Ana: {paid: {energy: 1, power: 1}, runes: 0}
---
id: rj-009
title: Sigil of the Storm cannot be dodged by recycling a rune early
question: Ana conquers Sigil of the Storm and recycles a rune for Power while its trigger waits. Does that satisfy the Sigil?
answer: No. The trigger targets nothing, so when it resolves she has to recycle one of the runes that she has left.
source: {name: RiftJudge FAQ, entry: RJ-009, authority: community, url: "https://app.riftjudge.com"}
battlefields: {left: Sigil of the Storm}
players:
  Ana: {runes: {Fury: 3}, base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - end showdown
  - check:
      game: {chain: [Sigil of the Storm]}
      Ana: {runes: 3}
  - Ana responds by activating a Fury rune ability 2
expect:
  Ana: {runes: 1, pool: {Fury: 1}}
---
id: rj-010
title: The turn player picks which of two staged combats comes first
question: While Traveling Merchant's move trigger waits on the chain, Ana ambushes the other battlefield with Rengar. Which combat happens first?
answer: Neither can begin until the chain is empty, and then Ana picks as the turn player. The units at the other battlefield have no combat role until their own combat starts.
source: {name: RiftJudge FAQ, entry: RJ-010, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Traveling Merchant]
  Bo:
    at:
      left: [{might: 1, id: picket}]
      right: [{might: 3, id: guard}]
steps:
  - Ana moves Traveling Merchant to left
  - check:
      game: {state: neutral closed, combat: false, chain: [Traveling Merchant]}
  - Ana responds with Rengar Trophy Hunter to right
  - resolve chain
  - check:
      game: {state: showdown open, combat: true}
      Rengar Trophy Hunter: {role: attacker}
      guard: {role: defender}
      Traveling Merchant: {role: none}
      picket: {role: none}
choices:
  - Ana starts with right
expect:
  left: {controller: Ana}
  right: {controller: Ana}
  Ana: {points: 2}
---
id: rj-010b
title: An Action resolves after the Reactions to it
question: Ana's Hextech Ray opens a chain in a showdown and Bo answers with Discipline. Does the Action resolve first because it was played first?
answer: No. The newest item resolves first whatever its keyword, so the unit has 5 Might by the time it takes 3.
source: {name: RiftJudge FAQ, entry: RJ-010, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling says that Actions, unlike Reactions, resolve in the order played. Every chain resolves from its newest item (340.1).
players:
  Ana: {base: [{might: 1, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Discipline targeting guard
  - resolve chain
  - stop
expect:
  guard: {at: left, might: 5, damage: 3}
published:
  guard: {at: trash}
---
id: rj-010c
title: A showdown without combat goes before a combat
question: A combat and a showdown at an open battlefield are waiting together. May Ana start with the combat?
answer: No, the showdown without combat comes first.
source: {name: RiftJudge FAQ, entry: RJ-010, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Traveling Merchant]
  Bo:
    at: {right: [{might: 3, id: guard}]}
steps:
  - Ana moves Traveling Merchant to left
  - Ana responds with Rengar Trophy Hunter to right
  - resolve chain
  - stop
expect:
  game: {state: showdown open, combat: false}
  guard: {role: none}
  Rengar Trophy Hunter: {at: right, role: none}
---
id: rj-011
title: Battlefields are known before turn order is settled
question: In what order does a game start, and who decides who goes first?
answer: Legends, Chosen Champions and battlefields come out first, then shuffling, turn order, four cards and mulligans (111 to 118). In a tournament a randomly designated player chooses in the first game, and the last game's loser after that.
source: {name: RiftJudge FAQ, entry: RJ-011, authority: community, url: "https://app.riftjudge.com"}
note: It is about what happens before the opening draw, where a scenario begins at the earliest.
---
id: rj-012
title: A lone conquest at 7 points draws a card, and conquer effects follow
question: Ana has 7 points and has scored nothing this turn. She conquers one battlefield with Kai'Sa, Survivor. Does she win, and does Kai'Sa trigger?
answer: She draws a card in place of the final point. It is still a conquest, so Kai'Sa's trigger comes next and draws another.
source: {name: RiftJudge FAQ, entry: RJ-012, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    points: 7
    base: [Kai'Sa Survivor]
  Bo: {}
steps:
  - Ana moves Kai'Sa Survivor to left
  - end showdown
  - check:
      Ana: {points: 7, drew: 1}
      game: {chain: [Kai'Sa Survivor]}
expect:
  Ana: {points: 7, drew: 2}
  left: {controller: Ana}
  game: {winner: none}
  cites: [473.1]
---
id: rj-013
title: What is shown before anyone draws
question: Are Legends, Champions and battlefields revealed before the first player is known?
answer: Yes, and hands are drawn only after that (111 to 116). With four players, whoever goes first contributes no battlefield (490.4.b, 491.5.b).
source: {name: RiftJudge FAQ, entry: RJ-013, authority: community, url: "https://app.riftjudge.com"}
note: It is about what happens before the opening draw, where a scenario begins at the earliest.
---
id: rj-013b
title: Mulliganed cards go under the deck after the redraw
question: Ana mulligans two cards. Do they go to the bottom before she draws their replacements?
answer: No, she sets them aside, draws, and recycles them last. With a deck of normal size the hand comes out the same.
source: {name: RiftJudge FAQ, entry: RJ-013, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling sends the cards to the bottom first. They are recycled only after the redraw (117.2, 117.3).
phase: setup
turn_number: 1
players:
  Ana: {deck: [Cleave, Gust, Charm, Defy, Flash, Stupefy, Discipline, Vengeance]}
  Bo: {}
steps:
  - settle
choices:
  - Ana mulligans Cleave and Gust
  - Bo keeps
expect:
  Cleave: {at: deck}
  Gust: {at: deck}
  Flash: {at: hand}
  Stupefy: {at: hand}
  Ana: {hand: 5, deck_top: [Vengeance]}
---
id: rj-014
title: The order of things between games of a match
question: When do players sideboard between games?
answer: First of all. Legend, Chosen Champion, battlefield, turn order and the opening hands follow.
source: {name: RiftJudge FAQ, entry: RJ-014, authority: community, url: "https://app.riftjudge.com"}
note: Sideboarding is match procedure, outside any one game.
---
id: rj-015
title: Champions and battlefields are public before mulligans
question: May a Chosen Champion or battlefield stay facedown until hands are kept?
answer: No, both are shown before shuffling and turn order. The first player then mulligans first, so the second knows how many cards they changed (112, 113, 117).
source: {name: RiftJudge FAQ, entry: RJ-015, authority: community, url: "https://app.riftjudge.com"}
note: It concerns what players know during setup and what a deck list fixes, which no board shows.
---
id: rj-016
title: Choosing a battlefield in one game and in best of three
question: Do players pick their battlefield or draw it at random?
answer: In a single Duel it is random (487.5). In a Match each player picks, and a battlefield from a game that somebody won is not used again in best of three (488.5).
source: {name: RiftJudge FAQ, entry: RJ-016, authority: community, url: "https://app.riftjudge.com"}
note: Battlefields are selected before a scenario begins, and reuse spans several games.
---
id: rj-017
title: A Legend's plain ability is for your own quiet Main Phase
question: Blind Monk's ability has neither Action nor Reaction. Can Bo use it on Ana's turn, or in answer to his own spell?
answer: No. It needs his own turn, an empty chain and no showdown.
source:
  - {name: RiftJudge FAQ, entry: RJ-017, authority: community, url: "https://app.riftjudge.com"}
  - {name: RiftJudge FAQ, entry: RJ-024, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {legend: Blind Monk, base: [{might: 3, id: monk}]}
steps:
  - Ana moves scout to left
  - illegal: Bo activates legend targeting monk
  - Ana ends the turn
  - Bo plays Cleave targeting monk
  - illegal: Bo responds by activating legend targeting monk
  - Bo activates legend targeting monk
expect:
  monk: {buffed: true}
  game: {turn: Bo}
---
id: rj-018
title: Portal Rescue replays Harnessed Dragon in the middle of a combat
question: Bo's Harnessed Dragon is about to lose a fight and he plays Portal Rescue on it. Where does it go, and does Ana take the battlefield?
answer: It is banished and at once played to his base for free, and its play effect kills the attacker. With no units left there, nobody controls the battlefield.
source: {name: RiftJudge FAQ, entry: RJ-018, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling sends the unit to hand, to be played again later. Portal Rescue banishes it and plays it to base as part of the same effect (420.3).
players:
  Ana:
    base: [{might: 8, id: giant}]
  Bo:
    at: {left: [Harnessed Dragon]}
steps:
  - Ana moves giant to left
  - Bo plays Portal Rescue targeting Harnessed Dragon
  - resolve
  - check:
      game: {state: showdown closed, chain: [Harnessed Dragon]}
choices:
  - Bo targets giant with Harnessed Dragon
expect:
  Harnessed Dragon: {at: base, exhausted: true}
  giant: {at: trash}
  Bo: {paid: {energy: 3, power: 1}}
  Ana: {points: 0}
  left: {controller: none}
published:
  Harnessed Dragon: {at: hand}
---
id: rj-019
title: Four Fury runes pay for an accelerated Jinx
question: With four Fury runes, can Ana accelerate Jinx, Demolitionist? Could she accelerate the cheaper Chaos unit Mister Root instead?
answer: Jinx comes to 4 Energy and 2 Fury Power, so Ana exhausts all four runes and recycles two of them. Mister Root's Accelerate needs Chaos Power, which she cannot make.
source: {name: RiftJudge FAQ, entry: RJ-019, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    legend: Loose Cannon
    champion: Jinx Demolitionist
    runes: {Fury: 4}
    hand: [Mister Root, Cleave, Gust]
  Bo: {}
steps:
  - illegal: Ana plays Mister Root with Accelerate
  - Ana plays Jinx Demolitionist from champion zone with Accelerate
choices:
  - Ana picks Cleave and Gust for Jinx Demolitionist
expect:
  Jinx Demolitionist: {at: base, exhausted: false}
  Ana: {paid: {energy: 4, power: 2}, ready_runes: 0, hand: 1}
  Mister Root: {at: hand}
---
id: rj-020
title: A unit gives no window to react, but its play effect does
question: Can Bo respond with Gust when Ana plays a plain unit? What about a unit with a play effect?
answer: A unit resolves as soon as it is finalized, so Bo gets no priority against the plain one. The Yordle's trigger does wait on the chain, and Ana still draws after Bo has bounced its source.
source: {name: RiftJudge FAQ, entry: RJ-020, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    at: {left: [{might: 4, id: holder}]}
  Bo:
    hand: [Gust]
steps:
  - Ana plays Shipyard Skulker to left
  - check:
      game: {state: neutral open, priority: Ana}
      Shipyard Skulker: {at: left, exhausted: true}
  - illegal: Bo responds with Gust targeting Shipyard Skulker
  - Ana plays Lecturing Yordle to left
  - check:
      game: {chain: [Lecturing Yordle]}
      Lecturing Yordle: {at: left}
  - Bo responds with Gust targeting Lecturing Yordle
expect:
  Shipyard Skulker: {at: left}
  Lecturing Yordle: {at: hand}
  Ana: {drew: 1}
---
id: rj-021
title: You order your own simultaneous triggers
question: Kai'Sa, Survivor conquers Zaun Warrens while Ana's hand is empty. Which of the two triggers resolves first?
answer: She chooses. With the Warrens first she has nothing to discard and ends with two cards; with Kai'Sa first she ends with one.
source: {name: RiftJudge FAQ, entry: RJ-021, authority: community, url: "https://app.riftjudge.com"}
battlefields: {left: Zaun Warrens}
players:
  Ana: {base: [Kai'Sa Survivor], hand: []}
  Bo: {}
steps:
  - Ana moves Kai'Sa Survivor to left
expect:
  Ana: {drew: 2}
sometimes:
  - {Ana: {hand: 2}}
  - {Ana: {hand: 1}}
---
id: rj-022
title: Find Your Center's discount applies once with Repeat
question: Temporal Portal gives Find Your Center Repeat while Bo is close to winning. What does the repeated spell cost?
answer: 4 Energy. The Repeat cost is the printed 3, and the discount of 2 comes off the total of 6 just once.
source: {name: RiftJudge FAQ, entry: RJ-022, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {runes: {Calm: 8}, base: [Temporal Portal]}
  Bo: {points: 6}
steps:
  - Ana activates Temporal Portal
  - Ana plays Find Your Center with Repeat
expect:
  Ana: {paid: {energy: 4, power: 1}, drew: 2, channeled: 2}
---
id: rj-023
title: Combat healing comes before a Deathknell resolves
question: A 6-Might attacker kills Kog'Maw in combat. Is the 4 damage from his Deathknell healed when the combat ends?
answer: No. The Combat Cleanup heals the attacker's 1 combat damage while the Deathknell is still waiting, so the 4 lands afterwards and stays.
source: {name: RiftJudge FAQ, entry: RJ-023, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling puts healing after every other step of the combat. It is part of the Combat Cleanup (468.1.a.1), ahead of the triggers from that cleanup (468.2) and of the conquest (468.5).
players:
  Ana:
    base: [{might: 6, id: raider}]
  Bo:
    at: {left: [Kog'Maw Caustic]}
steps:
  - Ana moves raider to left
  - end showdown
  - check:
      game: {chain: [Kog'Maw Caustic], combat: true}
      Kog'Maw Caustic: {at: trash}
      raider: {damage: 0}
      Ana: {points: 0}
expect:
  raider: {at: left, damage: 4}
  Ana: {points: 1}
published:
  raider: {at: left, damage: 0}
---
id: rj-025
title: Baited Hook is not a Reaction
question: Bo aims Hextech Ray at Ana's unit during her turn. Can she feed the unit to Baited Hook in response?
answer: No. An exhaust cost says nothing about timing, and the ability lacks Reaction.
source: {name: RiftJudge FAQ, entry: RJ-025, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Baited Hook, {might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - Bo plays Hextech Ray targeting scout
  - illegal: Ana responds by activating Baited Hook targeting scout
expect:
  scout: {at: trash}
  Baited Hook: {exhausted: false}
---
id: rj-026
title: Abilities without Action or Reaction wait for the showdown to end
question: It is Ana's turn and she has focus in a showdown. May she use Blind Monk, or empower her unit?
answer: No, neither ability has Action or Reaction. Both become available again when the showdown is over.
source: {name: RiftJudge FAQ, entry: RJ-026, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    legend: Blind Monk
    base: [Serene Ascetic]
  Bo: {}
steps:
  - Ana moves Serene Ascetic to left
  - check:
      game: {state: showdown open, focus: Ana}
  - illegal: Ana activates legend targeting Serene Ascetic
  - illegal: Ana empowers Serene Ascetic
  - settle
  - Ana activates legend targeting Serene Ascetic
  - Ana empowers Serene Ascetic
expect:
  Serene Ascetic: {buffed: true, empowered: true, might: 4, has: [Deflect, Shield 3]}
  Blind Monk: {exhausted: true}
  Ana: {paid: {energy: 4, power: 0}}
---
id: rj-027
title: Runes can be used while a chain is waiting
question: May Bo exhaust a rune for Energy while Ana's spell is on the chain?
answer: Yes, a rune's abilities are Reactions. The Energy arrives at once and he still has priority.
source: {name: RiftJudge FAQ, entry: RJ-027, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {runes: {Calm: 1}}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds by activating a Calm rune ability 1
  - stop
expect:
  Bo: {pool: {energy: 1}, ready_runes: 0}
  game: {chain: [Cleave], priority: Bo}
---
id: rj-028
title: Unyielding Spirit does not stop Challenge
question: Bo answers Challenge with Unyielding Spirit. Is the damage prevented?
answer: No, because the two units deal it and the spell does not. A Hextech Ray later that turn is stopped.
source: {name: RiftJudge FAQ, entry: RJ-028, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 4, id: bully}]}
  Bo: {at: {left: [{might: 3, id: guard}, {might: 2, id: archer}]}}
steps:
  - Ana plays Challenge targeting bully and guard
  - Bo responds with Unyielding Spirit
  - Ana plays Hextech Ray targeting archer
expect:
  guard: {at: trash}
  bully: {damage: 3}
  archer: {at: left, damage: 0}
---
id: rj-028b
title: Unyielding Spirit does not stop Carnivorous Snapvine
question: Bo answers the Snapvine's play effect with Unyielding Spirit. Is his unit safe?
answer: No. The ability has the units deal the damage themselves.
source: {name: RiftJudge FAQ, entry: RJ-028, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Carnivorous Snapvine
  - Bo responds with Unyielding Spirit
expect:
  guard: {at: trash}
  Carnivorous Snapvine: {damage: 3}
---
id: rj-028c
title: Unyielding Spirit does not stop Last Breath or Gentlemen's Duel
question: Unyielding Spirit has resolved this turn. Do Last Breath and Gentlemen's Duel still kill?
answer: Yes, both name a unit as the source of the damage.
source: {name: RiftJudge FAQ, entry: RJ-028, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 3, id: duelist}]}
  Bo: {at: {left: [{might: 3, id: guard}, {might: 5, id: brute}]}}
steps:
  - Ana plays Last Breath targeting duelist and guard
  - Bo responds with Unyielding Spirit
  - Ana plays Gentlemen's Duel targeting duelist and brute
expect:
  guard: {at: trash}
  brute: {at: trash}
  duelist: {at: base, might: 6, damage: 5}
---
id: rj-028d
title: Unyielding Spirit doesn't stop Dragon's Rage
question: Do the two units of Dragon's Rage still damage each other after Unyielding Spirit?
answer: Yes, the units deal that damage.
source: {name: RiftJudge FAQ, entry: RJ-028, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: brute}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Dragon's Rage targeting brute to left
  - Bo responds with Unyielding Spirit
expect:
  guard: {at: trash}
  brute: {damage: 3}
---
id: rj-029
title: A Standard Move starts no chain
question: Ana moves a unit from a battlefield to her base. Can Bo catch it with Gust?
answer: No. The move is not an ability on the chain, so he never gets priority.
source: {name: RiftJudge FAQ, entry: RJ-029, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {at: {left: [{might: 2, id: scout}, {might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana moves scout to base
  - check:
      game: {state: neutral open, chain: [], priority: Ana}
  - illegal: Bo responds with Gust targeting holder
expect:
  scout: {at: base, exhausted: true}
---
id: rj-030
title: What can be played in a showdown
question: Which spells may be played in a showdown on Ana's turn?
answer: Either player may play Actions and Reactions on gaining focus. A spell with neither keyword has to wait, even for Ana.
source: {name: RiftJudge FAQ, entry: RJ-030, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - illegal: Ana plays Vengeance targeting guard
  - Ana plays Discipline targeting raider
  - Bo plays Rune Prison targeting raider
expect:
  raider: {at: base, stunned: true, might: 5}
  guard: {at: left}
---
id: rj-031
title: A combat waits for the second Dazzling Aurora
question: The first of two Auroras puts Deadbloom Predator on Bo's battlefield. Does the combat start at once, and may the second unit join it?
answer: The combat waits for an empty chain. Ana does not control that battlefield, so the second Aurora's ordinary unit goes to her base.
source: {name: RiftJudge FAQ, entry: RJ-031, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [{card: Dazzling Aurora, id: early}, {card: Dazzling Aurora, id: late}]
    deck: [Deadbloom Predator, Shipyard Skulker]
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana ends the turn
  - resolve
  - check:
      game: {state: neutral closed, combat: false, chain: [late]}
      Deadbloom Predator: {at: left}
  - resolve
  - check:
      game: {combat: true}
      Shipyard Skulker: {at: base}
choices:
  - Ana resolves early first
  - Ana picks left for Deadbloom Predator
expect:
  guard: {at: trash}
  Ana: {points: 1}
---
id: rj-031b
title: A second Deadbloom Predator can join the first
question: The second Dazzling Aurora finds another Deadbloom Predator. Can it go to the same enemy battlefield?
answer: Yes, by its own permission, and both then attack.
source: {name: RiftJudge FAQ, entry: RJ-031, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [{card: Dazzling Aurora, count: 2}]
    deck: [{card: Deadbloom Predator, id: first}, {card: Deadbloom Predator, id: second}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana ends the turn
  - resolve chain
  - stop
choices:
  - Ana picks left for first
  - Ana picks left for second
expect:
  first: {at: left, role: attacker}
  second: {at: left, role: attacker}
---
id: rj-032
title: A trigger's Deflect cost can be refused
question: Ahri, Inquisitive attacks a lone unit with Deflect. Must Ana pay, and what happens if she does not?
answer: She may refuse although she could afford it. The trigger then leaves the chain, and Qiyana keeps her 4 Might and wins the fight.
source: {name: RiftJudge FAQ, entry: RJ-032, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    runes: {Mind: 1}
    base: [Ahri Inquisitive]
  Bo:
    at: {left: [Qiyana Victorious]}
steps:
  - Ana moves Ahri Inquisitive to left
  - check:
      game: {state: showdown open, chain: []}
      Qiyana Victorious: {might: 4}
choices:
  - Ana declines Ahri Inquisitive
expect:
  Ahri Inquisitive: {at: trash}
  Qiyana Victorious: {at: left}
  Ana: {paid: {energy: 0, power: 0}, ready_runes: 1}
---
id: rj-033
title: The Hourglass is gone before Adaptatron conquers
question: Adaptatron beats a defender whose controller has Zhonya's Hourglass. Can its conquer effect kill the Hourglass first?
answer: No. The Hourglass is used up in the Combat Cleanup, ahead of the conquest, and with no gear left there is no buff.
source: {name: RiftJudge FAQ, entry: RJ-033, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Adaptatron]}
  Bo: {base: [Zhonya's Hourglass], at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves Adaptatron to left
expect:
  guard: {at: base, exhausted: true}
  Zhonya's Hourglass: {at: trash}
  Adaptatron: {at: left, buffed: false}
  Ana: {points: 1}
---
id: rj-034
title: Adaptatron needs a gear, not a dead unit
question: Zhonya's Hourglass saves the unit that Adaptatron beat, and Bo has another gear. Does the conquer effect fail?
answer: No. It kills the other gear and Adaptatron is buffed; what became of the unit is irrelevant.
source: {name: RiftJudge FAQ, entry: RJ-034, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling has the trigger fail because the unit survived. Its target is a gear, so it fails only when no gear is left to choose (403.4).
players:
  Ana: {base: [Adaptatron]}
  Bo:
    base: [Zhonya's Hourglass, Seal of Rage]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Adaptatron to left
choices:
  - Ana targets Seal of Rage with Adaptatron
expect:
  guard: {at: base}
  Seal of Rage: {at: trash}
  Adaptatron: {buffed: true}
published:
  Adaptatron: {buffed: false}
---
id: rj-035
title: A reduction with a minimum is fixed when it is applied
question: A Recruit attacks Trifarian War Camp against Nine-Tailed Fox, then leaves with Flash. What is its Might along the way?
answer: The Camp makes it 2, so the Fox's full -1 applies and is remembered. Back in base without the Camp's bonus it is at 0, and alive.
source: {name: RiftJudge FAQ, entry: RJ-035, authority: community, url: "https://app.riftjudge.com"}
battlefields: {left: Trifarian War Camp}
players:
  Ana:
    base: [Recruit]
  Bo:
    legend: Nine-Tailed Fox
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Recruit to left
  - check:
      game: {chain: [Nine-Tailed Fox]}
      Recruit: {might: 2}
  - resolve
  - check:
      Recruit: {might: 1}
  - Ana plays Flash targeting Recruit
expect:
  Recruit: {at: base, might: 0}
