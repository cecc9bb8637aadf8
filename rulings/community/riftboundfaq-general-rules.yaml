id: rbfaq-abilities-1
title: A trigger needs no Reaction on the opponent's turn
question: On Ana's turn Bo chooses his exhausted unit with Discipline. Does Blade Dancer trigger?
answer: Yes, a trigger goes on the chain on anyone's turn.
source: {name: riftboundfaq, entry: abilities/triggered-ability-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#triggered-ability-timing"}
players:
  Ana: {}
  Bo:
    legend: Blade Dancer
    at: {left: [{might: 3, id: guard, exhausted: true}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Discipline targeting guard
choices:
  - Bo accepts Blade Dancer
expect:
  guard: {at: left, exhausted: false}
  Blade Dancer: {exhausted: true}
---
id: rbfaq-abilities-2
title: Abilities can be answered unless they Add
question: Ana uses a Seal and then Blind Monk. Which of them can Bo respond to?
answer: Only the Monk. The Seal's ability is over before anyone gets priority.
source: {name: riftboundfaq, entry: abilities/ability-reactions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#ability-reactions"}
players:
  Ana:
    legend: Blind Monk
    base: [Seal of Rage]
    at: {left: [{might: 3, id: monk}]}
  Bo: {hand: [Gust]}
steps:
  - Ana activates Seal of Rage
  - illegal: Bo responds with Gust targeting monk
  - Ana activates legend targeting monk
  - Bo responds with Gust targeting monk
expect:
  monk: {at: hand}
---
id: rbfaq-abilities-3
title: A trigger resolves without its source
question: Bo returns Ashe, Focused to hand in answer to her play effect. Is a card still banished from his hand?
answer: Yes. The ability stays on the chain and needs nothing from her.
source: {name: riftboundfaq, entry: abilities/source-removal, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#source-removal"}
players:
  Ana: {}
  Bo: {base: [Recruit], hand: [Star-Crossed, Cleave]}
steps:
  - Ana plays Ashe Focused
  - Bo responds with Star-Crossed targeting Recruit and Ashe Focused
expect:
  Ashe Focused: {at: hand}
  Cleave: {at: banishment}
---
id: rbfaq-abilities-3b
title: A trigger that says here needs its source
question: Bo returns Vi, Peacekeeper to hand in answer to her attack trigger. Is his defender stunned?
answer: No. With Vi gone the ability has no place to refer to.
source: {name: riftboundfaq, entry: abilities/source-removal, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#source-removal"}
players:
  Ana: {base: [Vi Peacekeeper]}
  Bo: {base: [Recruit], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves Vi Peacekeeper to left
  - Bo responds with Star-Crossed targeting Recruit and Vi Peacekeeper
expect:
  Vi Peacekeeper: {at: hand}
  guard: {at: left, stunned: false}
---
id: rbfaq-abilities-4
title: An if right after the trigger is checked only then
question: Gutter Palace has triggered and Bo returns one of Ana's four units to hand. Does she still win?
answer: Yes. The condition belongs to the trigger and is not looked at again.
source: {name: riftboundfaq, entry: abilities/trigger-time-conditions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#trigger-time-conditions"}
phase: start
players:
  Ana:
    hand_size: 4
    base: [Gutter Palace]
    at: {left: [{might: 2, id: scout}, {card: Recruit, count: 3}]}
  Bo: {}
steps:
  - check:
      game: {chain: [Gutter Palace]}
  - Bo responds with Gust targeting scout
expect:
  game: {winner: Ana}
---
id: rbfaq-abilities-4b
title: An if after the instruction is checked on resolution
question: Ana starts her turn with two cards and Loose Cannon. Can she play one in response and still draw for it?
answer: Yes. It triggers whatever her hand size, and counts her cards as it resolves.
source: {name: riftboundfaq, entry: abilities/trigger-time-conditions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#trigger-time-conditions"}
phase: start
players:
  Ana: {legend: Loose Cannon, hand: [Gust, Cleave]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - check:
      game: {chain: [Loose Cannon]}
  - Ana responds with Gust targeting guard
expect:
  Ana: {drew: 2, hand: 3}
---
id: rbfaq-abilities-4c
title: Sunken Temple does not trigger without a Mighty unit
question: A 4-Might unit conquers Sunken Temple. Can Ana raise its Might in response to get the card?
answer: No. The requirement is part of the trigger, so nothing goes on the chain.
source: {name: riftboundfaq, entry: abilities/trigger-time-conditions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#trigger-time-conditions"}
battlefields: {left: Sunken Temple}
players:
  Ana: {base: [{might: 4, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - end showdown
  - check:
      game: {state: neutral open, chain: []}
expect:
  Ana: {points: 1, drew: 0}
---
id: rbfaq-abilities-5
title: A leading you may is decided before anyone reacts
question: Bo defends Reaver's Row and does not want its move. Does the trigger wait on the chain for him to decide?
answer: No. He decides as it is finalized, and declining removes it.
source: {name: riftboundfaq, entry: abilities/optional-trigger-decision, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#optional-trigger-decision"}
battlefields: {left: Reaver's Row}
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - check:
      game: {state: showdown open, chain: []}
choices:
  - Bo declines Reaver's Row
expect:
  guard: {at: trash}
---
id: rbfaq-abilities-6
title: A trigger's opening cost is paid up front
question: When does Ana pay the 1 for Vayne, Hunter's conquer effect?
answer: As it is finalized, so Bo can respond with the Energy already spent and Vayne still on the board.
source: {name: riftboundfaq, entry: abilities/costs-within-instructions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/abilities#costs-within-instructions"}
players:
  Ana: {base: [Vayne Hunter]}
  Bo: {}
steps:
  - Ana moves Vayne Hunter to left
  - end showdown
  - check:
      game: {chain: [Vayne Hunter]}
      Ana: {paid: {energy: 1, power: 0}}
      Vayne Hunter: {at: left}
choices:
  - Ana accepts Vayne Hunter
expect:
  Vayne Hunter: {at: hand}
---
id: rbfaq-chain-and-priority-1
title: A unit is on the board before anyone can react
question: Can Bo respond while Riptide Rex is being played?
answer: Only to its play effect, by which time the Rex has entered.
source: {name: riftboundfaq, entry: chain-and-priority/unit-play-reactions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/chain-and-priority#unit-play-reactions"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Riptide Rex
  - check:
      Riptide Rex: {at: base}
      game: {chain: [Riptide Rex]}
  - Bo responds with Flash targeting guard
expect:
  guard: {at: base, damage: 0}
---
id: rbfaq-chain-and-priority-2
title: Oldest finalizes first and newest resolves first
question: Portal Rescue replays Lecturing Yordle and triggers Ravenbloom Student. In what order do things go?
answer: The Yordle is the oldest pending item and enters at once. His play effect joins last, so it resolves before the Student's trigger.
source: {name: riftboundfaq, entry: chain-and-priority/pending-item-order, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/chain-and-priority#pending-item-order"}
players:
  Ana: {base: [Lecturing Yordle, Ravenbloom Student]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Lecturing Yordle
  - resolve
  - check:
      Lecturing Yordle: {at: base}
      game: {chain: [Ravenbloom Student, Lecturing Yordle]}
  - resolve
  - check:
      Ana: {drew: 1}
      Ravenbloom Student: {might: 2}
expect:
  Ravenbloom Student: {might: 3}
---
id: rbfaq-chain-and-priority-3
title: A card drawn mid-chain can be played on that chain
question: Bo counters Singularity, and Ana digs with Stupefy and draws a counterspell. Is it too late?
answer: No. Priority goes round again after each item, so she can counter his Wind Wall.
source: {name: riftboundfaq, entry: chain-and-priority/partial-chain-reactions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/chain-and-priority#partial-chain-reactions"}
players:
  Ana: {hand: [Singularity, Stupefy], deck: [Lilting Lullaby]}
  Bo: {base: [{might: 6, id: giant}]}
steps:
  - Ana plays Singularity targeting giant
  - Bo responds with Wind Wall targeting Singularity
  - Ana responds with Stupefy targeting giant
  - resolve
  - check:
      game: {priority: Bo, chain: [Singularity, Wind Wall]}
  - Ana responds with Lilting Lullaby targeting Wind Wall
expect:
  giant: {at: trash}
---
id: rbfaq-chain-and-priority-4
title: An emptied battlefield is kept while there is a chain
question: Bo's last unit at a battlefield dies and its Deathknell is waiting. Does he still control the battlefield?
answer: Yes, until a cleanup finds it empty with no chain.
source: {name: riftboundfaq, entry: chain-and-priority/empty-battlefield-control, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/chain-and-priority#empty-battlefield-control"}
players:
  Ana: {}
  Bo: {at: {left: [Watchful Sentry]}}
steps:
  - Ana plays Incinerate targeting Watchful Sentry
  - resolve
  - check:
      Watchful Sentry: {at: trash}
      left: {controller: Bo}
expect:
  left: {controller: none}
---
id: rbfaq-costs-and-payments-1
title: A discount's minimum binds only that discount
question: Ana has Eager Apprentice at a battlefield and a 7-Might unit. Can Sky Splitter cost no Energy?
answer: Yes. She applies the Apprentice first, and the spell's own discount takes the remaining 7.
source: {name: riftboundfaq, entry: costs-and-payments/total-cost-determination, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/costs-and-payments#total-cost-determination"}
players:
  Ana: {base: [{might: 7, id: giant}], at: {right: [Eager Apprentice]}}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Sky Splitter targeting guard
choices:
  - Ana applies Eager Apprentice first
expect:
  Ana: {paid: {energy: 0, power: 1}}
---
id: rbfaq-costs-and-payments-1b
title: Increases come before discounts
question: Find Your Center has its discount of 2, and Bo's Helm of Suppression adds 1. What does it cost?
answer: 2, as the base cost of 3 goes up to 4 and is then discounted.
source: {name: riftboundfaq, entry: costs-and-payments/total-cost-determination, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/costs-and-payments#total-cost-determination"}
players:
  Ana: {runes: {Calm: 4}}
  Bo: {points: 5, base: [Helm of Suppression]}
steps:
  - Ana plays Find Your Center
expect:
  Ana: {paid: {energy: 2, power: 0}}
---
id: rbfaq-costs-and-payments-2
title: A counter refunds nothing
question: Ana exhausts a unit for Meditation and Bo counters it. What does she get back?
answer: Nothing. The runes and the unit stay exhausted.
source: {name: riftboundfaq, entry: costs-and-payments/countered-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/costs-and-payments#countered-costs"}
players:
  Ana: {runes: {Calm: 2}, base: [{might: 2, id: monk}]}
  Bo: {}
steps:
  - Ana plays Meditation with the additional cost
  - Bo responds with Defy targeting Meditation
expect:
  monk: {exhausted: true}
  Ana: {drew: 0, ready_runes: 0}
---
id: rbfaq-costs-and-payments-3
title: Optional additional costs are chosen as the card is played
question: Ana accelerates one unit and not another. What does she pay?
answer: The extra 1 and Power only for the one she chose, as part of its total cost.
source: {name: riftboundfaq, entry: costs-and-payments/optional-additional-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/costs-and-payments#optional-additional-costs"}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Legion Rearguard with Accelerate
  - check:
      Ana: {paid: {energy: 3, power: 1}}
  - Ana plays Blazing Scorcher
expect:
  Legion Rearguard: {exhausted: false}
  Blazing Scorcher: {exhausted: true}
  Ana: {paid: {energy: 8, power: 1}}
---
id: rbfaq-costs-and-payments-4
title: An ignored cost can still be raised
question: Fizz replays Incinerate without its Energy cost while Bo has Helm of Suppression. Is it free?
answer: No. The base cost becomes 0 and the Helm then adds 1.
source: {name: riftboundfaq, entry: costs-and-payments/ignored-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/costs-and-payments#ignored-costs"}
players:
  Ana: {trash: [Incinerate]}
  Bo: {base: [Helm of Suppression], at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Fizz Trickster
choices:
  - Ana targets Incinerate with Fizz Trickster
expect:
  guard: {at: trash}
  Ana: {paid: {energy: 4, power: 1}}
---
id: rbfaq-costs-and-payments-5
title: Only Add abilities fit inside a payment
question: Ana pays for Cruel Patron by killing a unit and using Energy Conduit. Can Bo return that unit to hand first?
answer: No. The Conduit resolves inside the payment and nobody else gets priority.
source: {name: riftboundfaq, entry: costs-and-payments/cost-reaction-window, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/costs-and-payments#cost-reaction-window"}
players:
  Ana:
    runes: {Order: 3}
    base: [Energy Conduit]
    at: {left: [{might: 2, id: victim}]}
  Bo: {}
steps:
  - Ana plays Cruel Patron using Energy Conduit
  - illegal: Bo responds with Gust targeting victim
expect:
  victim: {at: trash}
  Cruel Patron: {at: base}
  Energy Conduit: {exhausted: true}
---
id: rbfaq-movement-1
title: Entering the board is not a move
question: Ana plays Noxian Drummer straight to her battlefield. Does she get a Recruit?
answer: No, it changed zones and did not move.
source: {name: riftboundfaq, entry: movement/entering-board, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/movement#entering-board"}
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Noxian Drummer to left
expect:
  Ana: {controls: {Recruit: 0, Noxian Drummer: 1}}
---
id: rbfaq-movement-2
title: A chosen destination must be somewhere else
question: Can Ana play Ride the Wind just to ready a unit, naming the place where it stands?
answer: No, she has to choose a different location.
source: {name: riftboundfaq, entry: movement/chosen-destination, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/movement#chosen-destination"}
players:
  Ana: {at: {left: [{might: 2, id: scout, exhausted: true}]}}
  Bo: {}
steps:
  - illegal: Ana plays Ride the Wind targeting scout to left
    rule: 355
expect:
  scout: {at: left, exhausted: true}
---
id: rbfaq-playing-cards-1
title: Play means resolve for triggers and finalize for counts
question: Ana's spell is countered. Does it count for Ravenbloom Student, and for Battering Ram?
answer: Not for the Student, whose trigger waits for a resolution. The Ram counts finalized cards and costs 4.
source: {name: riftboundfaq, entry: playing-cards/play-definition, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/playing-cards#play-definition"}
players:
  Ana: {base: [Ravenbloom Student]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Ravenbloom Student
  - Bo responds with Wind Wall targeting Cleave
  - Ana plays Battering Ram
expect:
  Ravenbloom Student: {might: 2}
  Ana: {paid: {energy: 5, power: 0}}
---
id: rbfaq-playing-cards-2
title: A card played from the trash has left it
question: Ana plays Rhasa from a trash of three cards through Endless Riches. How large is his discount?
answer: 2. He is on the chain when the cost is worked out.
source: {name: riftboundfaq, entry: playing-cards/playing-from-trash, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/playing-cards#playing-from-trash"}
players:
  Ana: {base: [Endless Riches], trash: [Rhasa the Sunderer, Cleave, Gust]}
  Bo: {}
steps:
  - Ana plays Rhasa the Sunderer from trash
expect:
  Ana: {paid: {energy: 8, power: 1}}
---
id: rbfaq-showdowns-1
title: A showdown closes only on passes
question: Ana kills the only defender with Hextech Ray. Is the showdown over?
answer: No. Bo gets focus and can still deny the conquest.
source: {name: riftboundfaq, entry: showdowns/showdown-close, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/showdowns#showdown-close"}
players:
  Ana: {base: [Ravenbloom Student]}
  Bo: {at: {left: [Stalwart Poro]}}
steps:
  - Ana moves Ravenbloom Student to left
  - Ana plays Hextech Ray targeting Stalwart Poro
  - resolve chain
  - check:
      Stalwart Poro: {at: trash}
      game: {state: showdown open, focus: Bo}
  - Bo plays Gust targeting Ravenbloom Student
expect:
  Ana: {points: 0}
  left: {controller: none}
---
id: rbfaq-showdowns-2
title: The player who joins a showdown defends
question: Bo moves Stalwart Poro into Ana's showdown at an open battlefield. Who attacks?
answer: Ana, who contested it first. The Poro defends, so its Shield applies and it wins.
source: {name: riftboundfaq, entry: showdowns/non-combat-showdown, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/showdowns#non-combat-showdown"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {base: [Stalwart Poro]}
steps:
  - Ana moves scout to left
  - Bo plays Ride the Wind targeting Stalwart Poro to left
  - resolve
  - check:
      scout: {role: attacker}
      Stalwart Poro: {role: defender, might: 3}
expect:
  scout: {at: trash}
  Bo: {points: 1}
---
id: rbfaq-showdowns-3
title: A unit that joins a combat late still triggers
question: Ride the Wind brings Yasuo, Remorseful into a combat already under way. Does his attack trigger fire?
answer: Yes, when he becomes an attacker.
source: {name: riftboundfaq, entry: showdowns/attack-defend-triggers, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/showdowns#attack-defend-triggers"}
players:
  Ana: {base: [{might: 2, id: scout}, Yasuo Remorseful]}
  Bo: {at: {left: [{might: 8, id: giant}]}}
steps:
  - Ana moves scout to left
  - Ana plays Ride the Wind targeting Yasuo Remorseful to left
  - resolve chain
  - stop
expect:
  giant: {damage: 6}
---
id: rbfaq-showdowns-3b
title: Leaving and rejoining a combat does not trigger again
question: Ahri, Inquisitive attacks, leaves with Flash and comes back in the same combat. Does she give -2 twice?
answer: No, an attack trigger is checked once in a combat.
source: {name: riftboundfaq, entry: showdowns/attack-defend-triggers, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/showdowns#attack-defend-triggers"}
players:
  Ana: {base: [{might: 2, id: scout}, Ahri Inquisitive]}
  Bo: {at: {left: [{might: 8, id: giant}]}}
steps:
  - Ana moves scout and Ahri Inquisitive to left
  - Ana plays Flash targeting Ahri Inquisitive
  - Ana plays Ride the Wind targeting Ahri Inquisitive to left
  - resolve chain
  - stop
expect:
  Ahri Inquisitive: {role: attacker}
  giant: {might: 6}
---
id: rbfaq-targeting-1
title: What is and is not a target
question: Ruin Runner can't be chosen by Ana. Can Vengeance kill it, or Cull the Weak?
answer: Vengeance targets without saying so, even with one unit to choose. Cull the Weak leaves the choice to Bo, targets nothing, and works.
source: {name: riftboundfaq, entry: targeting/target-definition, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/targeting#target-definition"}
players:
  Ana: {}
  Bo: {base: [Ruin Runner]}
steps:
  - illegal: Ana plays Vengeance targeting Ruin Runner
  - Ana plays Cull the Weak
expect:
  Ruin Runner: {at: trash}
---
id: rbfaq-targeting-2
title: A condition on the effect does not limit the target
question: Can Gust or Lacerate be aimed at a 4-Might unit?
answer: Gust can't, as its limit describes the target. Lacerate can, and kills it if it has shrunk by resolution.
source: {name: riftboundfaq, entry: targeting/target-restrictions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/targeting#target-restrictions"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - illegal: Ana plays Gust targeting guard
  - Ana plays Lacerate targeting guard
  - Ana responds with Stupefy targeting guard
expect:
  guard: {at: trash}
---
id: rbfaq-targeting-3
title: A spell with an illegal target still does the rest
question: The target of Void Seeker flees to base. Does Ana draw?
answer: Yes. Only the damage depends on the target.
source: {name: riftboundfaq, entry: targeting/illegal-targets, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/general-rules/targeting#illegal-targets"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Void Seeker targeting guard
  - Bo responds with Flash targeting guard
expect:
  guard: {at: base, damage: 0}
  Ana: {drew: 1}
