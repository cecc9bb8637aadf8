id: rbfaq-ambush-1
title: Ambush gives no Reaction in base
question: Can Bo play Soulspinner to his base in answer to a spell?
answer: No. It has Reaction only on its way to a battlefield where he has units.
source: {name: riftboundfaq, entry: ambush/ambush-base, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/ambush#ambush-base"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {at: {left: [{might: 2, id: guard}]}, hand: [Soulspinner]}
steps:
  - Ana plays Cleave targeting scout
  - illegal: Bo responds with Soulspinner to base
  - Bo responds with Soulspinner to left
expect:
  Soulspinner: {at: left}
---
id: rbfaq-ambush-2
title: An ambushing unit cannot be answered before it enters
question: Kha'Zix ambushes into a combat against a lone defender. Can Bo add a unit before he arrives?
answer: No. Bo's first chance comes with Kha'Zix there and his trigger already on the chain.
source: {name: riftboundfaq, entry: ambush/unit-play-reactions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/ambush#unit-play-reactions"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves scout to left
  - Ana plays Kha'Zix Mutating Horror to left
  - check:
      Kha'Zix Mutating Horror: {at: left, role: attacker}
      game: {chain: [Kha'Zix Mutating Horror]}
  - Bo responds with Soulspinner to left
  - resolve chain
  - stop
expect:
  Kha'Zix Mutating Horror: {might: 6}
---
id: rbfaq-ambush-3
title: An Ambush onto an empty chain passes focus
question: Ana attacks and ambushes a unit in. Who acts next?
answer: Bo. Her chain has come and gone.
source: {name: riftboundfaq, entry: ambush/ambush-showdown-focus, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/ambush#ambush-showdown-focus"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves scout to left
  - Ana plays Soulspinner to left
  - stop
expect:
  game: {state: showdown open, focus: Bo}
---
id: rbfaq-ambush-3b
title: An Ambush in response leaves focus alone
question: Ana ambushes a unit in while Bo's defend trigger waits. Who acts next?
answer: Bo gets priority for his trigger, and Ana keeps focus.
source: {name: riftboundfaq, entry: ambush/ambush-showdown-focus, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/ambush#ambush-showdown-focus"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {at: {left: [Ahri Inquisitive]}}
steps:
  - Ana moves scout to left
  - Ana responds with Soulspinner to left
  - stop
expect:
  game: {state: showdown closed, focus: Ana, priority: Bo}
---
id: rbfaq-deathknell-1
title: A Deathknell remembers where its unit was
question: Kog'Maw is in the trash when his Deathknell resolves. Does it still find his battlefield?
answer: Yes, his location was noted before he left.
source: {name: riftboundfaq, entry: deathknell/trigger-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/deathknell#trigger-timing"}
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [Kog'Maw Caustic, {might: 6, id: giant}]}
steps:
  - Ana plays Vengeance targeting Kog'Maw Caustic
expect:
  giant: {damage: 4}
  reserve: {at: base, damage: 0}
---
id: rbfaq-deathknell-1b
title: A replaced death leaves no Deathknell
question: Tactical Retreat saves Kog'Maw from Vengeance. Is the 4 damage dealt?
answer: No, he never went to the trash.
source: {name: riftboundfaq, entry: deathknell/trigger-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/deathknell#trigger-timing"}
players:
  Ana: {}
  Bo: {at: {left: [Kog'Maw Caustic, {might: 6, id: giant}]}}
steps:
  - Ana plays Vengeance targeting Kog'Maw Caustic
  - Bo responds with Tactical Retreat targeting Kog'Maw Caustic
expect:
  Kog'Maw Caustic: {at: base}
  giant: {damage: 0}
---
id: rbfaq-deathknell-2
title: The cleanup finishes before a Deathknell resolves
question: A 5-Might attacker kills Kog'Maw and takes 1. Does the 4 from his Deathknell finish it?
answer: No. The 1 is healed in the same cleanup that kills him.
source: {name: riftboundfaq, entry: deathknell/cleanup-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/deathknell#cleanup-timing"}
players:
  Ana: {base: [{might: 5, id: raider}]}
  Bo: {at: {left: [Kog'Maw Caustic]}}
steps:
  - Ana moves raider to left
expect:
  raider: {at: left, damage: 4}
---
id: rbfaq-deathknell-3
title: A Deathknell from a spell's cost resolves before the spell
question: Ana kills Watchful Sentry to pay for Heedless Resurrection. Which resolves first?
answer: The Deathknell, which lies above the spell.
source: {name: riftboundfaq, entry: deathknell/killing-card-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/deathknell#killing-card-timing"}
players:
  Ana: {base: [Watchful Sentry], trash: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Heedless Resurrection targeting Daring Poro
  - check:
      game: {chain: [Heedless Resurrection, Watchful Sentry]}
  - resolve
  - check:
      Ana: {drew: 1}
      Daring Poro: {at: trash}
expect:
  Daring Poro: {at: base}
---
id: rbfaq-deathknell-3b
title: A unit enters before the Deathknell from its cost
question: Ana kills Watchful Sentry to pay for Cruel Patron. Which comes first?
answer: The Patron, since a unit resolves on being finalized.
source: {name: riftboundfaq, entry: deathknell/killing-card-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/deathknell#killing-card-timing"}
players:
  Ana: {base: [Watchful Sentry]}
  Bo: {}
steps:
  - Ana plays Cruel Patron
  - check:
      Cruel Patron: {at: base}
      game: {chain: [Watchful Sentry]}
      Ana: {drew: 0}
expect:
  Ana: {drew: 1}
---
id: rbfaq-deathknell-3c
title: A killing spell finishes before the Deathknell
question: Hidden Blade kills Watchful Sentry. Which draw comes first?
answer: The Blade's two cards, and then the Sentry's one.
source: {name: riftboundfaq, entry: deathknell/killing-card-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/deathknell#killing-card-timing"}
players:
  Ana: {}
  Bo: {at: {left: [Watchful Sentry]}}
steps:
  - Ana plays Hidden Blade targeting Watchful Sentry
  - resolve
  - check:
      Bo: {drew: 2}
      game: {chain: [Watchful Sentry]}
expect:
  Bo: {drew: 3}
---
id: rbfaq-empower-1
title: Empower can be answered
question: Ana activates Serene Ascetic's Empower. Can Bo Gust her before she has Deflect?
answer: Yes, the ability waits on the chain like any other.
source: {name: riftboundfaq, entry: empower/empower-reactions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/empower#empower-reactions"}
players:
  Ana: {at: {left: [Serene Ascetic]}}
  Bo: {}
steps:
  - Ana empowers Serene Ascetic
  - Bo responds with Gust targeting Serene Ascetic
expect:
  Serene Ascetic: {at: hand}
  Bo: {paid: {energy: 1, power: 0}}
---
id: rbfaq-empower-2
title: Empower has ordinary timing
question: Can Ana empower a unit in response to a spell or during a showdown?
answer: No, only in her own Main Phase with nothing going on.
source: {name: riftboundfaq, entry: empower/empower-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/empower#empower-timing"}
players:
  Ana: {base: [Serene Ascetic, {might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - illegal: Ana responds by activating Serene Ascetic
  - Ana moves scout to left
  - illegal: Ana empowers Serene Ascetic
  - settle
  - Ana empowers Serene Ascetic
expect:
  Serene Ascetic: {empowered: true}
---
id: rbfaq-empower-3
title: A unit removed in response never becomes Empowered
question: Bo returns Mel, Defiant Soul to hand in answer to her Empower. Does she banish a unit?
answer: No. She is not on the board to become Empowered, and the discard stays paid.
source: {name: riftboundfaq, entry: empower/removed-source-trigger, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/empower#removed-source-trigger"}
players:
  Ana: {base: [Mel Defiant Soul], hand: [Cleave]}
  Bo: {base: [Recruit], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana empowers Mel Defiant Soul
  - Bo responds with Star-Crossed targeting Recruit and Mel Defiant Soul
expect:
  guard: {at: left}
  Cleave: {at: trash}
---
id: rbfaq-empower-4
title: Any unit can be made Empowered
question: Can Sanction empower a unit with no such text, and does an Empowered Aurok General count it?
answer: Yes to both.
source: {name: riftboundfaq, entry: empower/empower-other-objects, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/empower#empower-other-objects"}
players:
  Ana: {base: [{card: Aurok General, empowered: true}, Shipyard Skulker]}
  Bo: {}
steps:
  - Ana plays Sanction targeting Shipyard Skulker with mode 1
expect:
  Shipyard Skulker: {empowered: true, might: 5}
---
id: rbfaq-empower-4b
title: Any gear can be made Empowered
question: Can Hextech Formula empower a Seal?
answer: Yes, the status needs no text on the gear.
source: {name: riftboundfaq, entry: empower/empower-other-objects, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/empower#empower-other-objects"}
players:
  Ana: {base: [Hextech Formula, Seal of Rage]}
  Bo: {}
steps:
  - Ana activates Hextech Formula targeting Seal of Rage
expect:
  Seal of Rage: {empowered: true}
---
id: rbfaq-equipment-1
title: Equipment outlives its wearer
question: A unit wearing Long Sword dies at a battlefield. What becomes of the Sword?
answer: It detaches and is recalled to its controller's base.
source: {name: riftboundfaq, entry: equipment/equipment-after-death, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/equipment#equipment-after-death"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: knight, equipment: [Long Sword]}]}}
steps:
  - Ana plays Vengeance targeting knight
expect:
  Long Sword: {at: Bo's base, attached_to: none}
---
id: rbfaq-equipment-2
title: Taking a unit does not take its Equipment
question: Ana takes a unit that wears Bo's Long Sword, and it later dies in her base. Whose is the Sword?
answer: Bo's throughout. It stays on the unit while that lives and then goes back to his base.
source: {name: riftboundfaq, entry: equipment/equipment-control-change, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/equipment#equipment-control-change"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: knight, equipment: [Long Sword]}]}}
steps:
  - Ana plays Possession targeting knight
  - resolve chain
  - check:
      knight: {controller: Ana, might: 4}
      Long Sword: {controller: Bo, attached_to: knight}
  - Ana plays Vengeance targeting knight
expect:
  Long Sword: {at: Bo's base, attached_to: none}
---
id: rbfaq-equipment-2b
title: Weaponmaster can take Equipment back from a stolen unit
question: Ana has taken a unit that wears Bo's Long Sword. Can his Veteran Poro claim the Sword?
answer: Yes, he still controls it.
source: {name: riftboundfaq, entry: equipment/equipment-control-change, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/equipment#equipment-control-change"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: knight, equipment: [Long Sword]}]}}
steps:
  - Ana plays Possession targeting knight
  - Ana ends the turn
  - Bo plays Veteran Poro
choices:
  - Bo targets Long Sword with Veteran Poro
sometimes:
  - {Long Sword: {attached_to: Veteran Poro}, knight: {might: 2}}
---
id: rbfaq-equipment-3
title: Quick-Draw and Equip choose the unit
question: Ana puts Long Sword on Irelia, Fervent by Quick-Draw, then equips Doran's Blade to her. How often does Irelia trigger?
answer: Twice, which with both bonuses makes 10 Might.
source: {name: riftboundfaq, entry: equipment/equipment-unit-selection, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/equipment#equipment-unit-selection"}
players:
  Ana: {base: [Irelia Fervent, Doran's Blade]}
  Bo: {}
steps:
  - Ana plays Long Sword
  - resolve chain
  - check:
      Irelia Fervent: {might: 7}
  - Ana equips Doran's Blade to Irelia Fervent
expect:
  Irelia Fervent: {might: 10}
---
id: rbfaq-equipment-3b
title: Weaponmaster does not choose the unit
question: Veteran Poro picks up Doran's Blade as it is played. Does Blade Dancer trigger?
answer: No. The only thing chosen is the Equipment, so the Poro stays exhausted.
source: {name: riftboundfaq, entry: equipment/equipment-unit-selection, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/equipment#equipment-unit-selection"}
players:
  Ana: {legend: Blade Dancer, base: [Doran's Blade]}
  Bo: {}
steps:
  - Ana plays Veteran Poro
choices:
  - Ana targets Doran's Blade with Veteran Poro
expect:
  Veteran Poro: {exhausted: true}
  Blade Dancer: {exhausted: false}
sometimes:
  - {Doran's Blade: {attached_to: Veteran Poro}}
---
id: rbfaq-equipment-4
title: Quick-Draw's attaching can be answered
question: Ana plays Long Sword for her 2-Might unit. Can Bo Gust the unit before it has 4?
answer: Yes. The gear has entered, but attaching it is a trigger on the chain.
source: {name: riftboundfaq, entry: equipment/equipment-reactions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/equipment#equipment-reactions"}
players:
  Ana: {at: {left: [{might: 2, id: knight}]}}
  Bo: {}
steps:
  - Ana plays Long Sword
  - Bo responds with Gust targeting knight
expect:
  knight: {at: hand}
  Long Sword: {at: base, attached_to: none}
---
id: rbfaq-equipment-4b
title: Weaponmaster can be answered
question: Can Bo Gust Veteran Poro before its Weaponmaster attaches Doran's Blade?
answer: Yes, that is a trigger on the chain too.
source: {name: riftboundfaq, entry: equipment/equipment-reactions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/equipment#equipment-reactions"}
players:
  Ana: {base: [Doran's Blade], at: {left: [{might: 4, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Veteran Poro to left
  - Bo responds with Gust targeting Veteran Poro
choices:
  - Ana targets Doran's Blade with Veteran Poro
expect:
  Veteran Poro: {at: hand}
  Doran's Blade: {at: base, attached_to: none}
---
id: rbfaq-flow-1
title: Flow does not change a spell's timing
question: Can Ana play Dredge Up from her trash during a showdown?
answer: No. It has no Action, so it waits for the showdown to end.
source: {name: riftboundfaq, entry: flow/play-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/flow#play-timing"}
players:
  Ana: {base: [{might: 2, id: scout}], trash: [Dredge Up]}
  Bo: {}
steps:
  - Ana moves scout to left
  - illegal: Ana plays Dredge Up from trash with Flow
  - settle
  - Ana plays Dredge Up from trash with Flow
expect:
  Dredge Up: {at: banishment}
  Ana: {drew: 1}
---
id: rbfaq-flow-2
title: A countered Flow spell is banished
question: Bo counters a spell played for its Flow cost. Does it go back to the trash?
answer: No, it is banished.
source: {name: riftboundfaq, entry: flow/countered-destination, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/flow#countered-destination"}
players:
  Ana: {trash: [Dredge Up]}
  Bo: {}
steps:
  - Ana plays Dredge Up from trash with Flow
  - Bo responds with Wind Wall targeting Dredge Up
expect:
  Dredge Up: {at: banishment}
  Ana: {drew: 0}
---
id: rbfaq-flow-3
title: Defy looks at the printed cost of a Flow spell
question: Ana pays 4 and two Power for Lacerate's Flow. Can Defy counter it?
answer: Yes, its printed cost is within Defy's limits.
source: {name: riftboundfaq, entry: flow/printed-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/flow#printed-cost"}
players:
  Ana: {trash: [Lacerate]}
  Bo: {base: [{might: 3, id: guard}]}
steps:
  - Ana plays Lacerate from trash targeting guard with Flow
  - Bo responds with Defy targeting Lacerate
expect:
  guard: {at: base}
  Ana: {paid: {energy: 4, power: 2}}
---
id: rbfaq-flow-4
title: Abandon does not return a Flow spell to hand
question: Abandon counters a spell played for its Flow cost. Where does that spell go?
answer: To banishment, whichever replacement is applied first.
source: {name: riftboundfaq, entry: flow/abandon-destination, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/flow#abandon-destination"}
players:
  Ana: {trash: [Dredge Up]}
  Bo: {}
steps:
  - Ana plays Dredge Up from trash with Flow
  - Bo responds with Abandon targeting Dredge Up
expect:
  Dredge Up: {at: banishment}
  Ana: {hand: 0}
---
id: rbfaq-repeat-1
title: Repeat is paid before anyone responds
question: When does Ana pay for repeating Blood Rush and choose its second target?
answer: As she plays it. Both are fixed by the time Bo can respond.
source: {name: riftboundfaq, entry: repeat/repeat-decision-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/repeat#repeat-decision-timing"}
players:
  Ana: {base: [{might: 2, id: raider}, {might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Blood Rush targeting raider then scout with Repeat
  - check:
      Ana: {paid: {energy: 2, power: 0}}
      game: {chain: [Blood Rush]}
expect:
  raider: {has: [Assault 2]}
  scout: {has: [Assault 2]}
---
id: rbfaq-repeat-2
title: A repeated spell is played once
question: Ana repeats Downstage Dramatics. How often does Ravenbloom Student trigger?
answer: Once. The instructions run twice, but there is one spell.
source: {name: riftboundfaq, entry: repeat/repeated-instructions, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/repeat#repeated-instructions"}
players:
  Ana: {base: [Ravenbloom Student]}
  Bo: {}
steps:
  - Ana plays Downstage Dramatics with Repeat
expect:
  Ana: {drew: 2}
  Ravenbloom Student: {might: 3}
---
id: rbfaq-repeat-3
title: One counter stops both executions
question: Bo counters a repeated Feral Strength. Does the second execution happen?
answer: No, the whole spell is gone.
source: {name: riftboundfaq, entry: repeat/repeated-spell-countering, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/mechanics/repeat#repeated-spell-countering"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Feral Strength targeting scout then scout with Repeat
  - Bo responds with Defy targeting Feral Strength
expect:
  scout: {might: 2}
  Ana: {paid: {energy: 4, power: 0}}
