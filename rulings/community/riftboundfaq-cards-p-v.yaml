id: rbfaq-promising-future-1
title: The turn player's spell from Promising Future resolves first
question: Both players choose a spell with Promising Future. In what order do they go, and what is paid?
answer: Bo's is queued first, so Ana's is on top. Energy costs are ignored, but his Power is due.
source: {name: riftboundfaq, entry: promising-future/resolution, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#resolution"}
players:
  Ana: {deck: [Dredge Up]}
  Bo: {deck: [Vengeance], base: [{might: 2, id: reserve}]}
steps:
  - Ana plays Promising Future
  - resolve
  - stop
choices:
  - Ana picks Dredge Up for Promising Future
  - Bo picks Vengeance for Promising Future
expect:
  game: {chain: [Vengeance, Dredge Up]}
  Bo: {paid: {energy: 0, power: 2}}
  Ana: {paid: {energy: 5, power: 1}}
---
id: rbfaq-promising-future-1b
title: A card whose Power cannot be paid stays banished
question: Bo chooses Harnessed Dragon with Promising Future and has no Order Power. What becomes of it?
answer: The play is undone, and it remains in banishment.
source: {name: riftboundfaq, entry: promising-future/resolution, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#resolution"}
players:
  Ana: {deck: [Playful Phantom]}
  Bo: {runes: {Fury: 2}, deck: [Harnessed Dragon]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Playful Phantom for Promising Future
  - Bo picks Harnessed Dragon for Promising Future
expect:
  Harnessed Dragon: {at: banishment}
  Playful Phantom: {at: base}
---
id: rbfaq-promising-future-2
title: The turn player's counterspell can hit the other chosen spell
question: Ana chooses Wind Wall with Promising Future and Bo a spell. Can she counter it?
answer: Yes, his is finalized first and hers resolves first.
source: {name: riftboundfaq, entry: promising-future/counterspells, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#counterspells"}
players:
  Ana: {deck: [Wind Wall]}
  Bo: {deck: [Dredge Up]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Wind Wall for Promising Future
  - Bo picks Dredge Up for Promising Future
expect:
  Dredge Up: {at: trash}
  Wind Wall: {at: trash}
  Bo: {drew: 0}
---
id: rbfaq-promising-future-2b
title: A counterspell queued first has nothing to target
question: Bo chooses Wind Wall with Ana's Promising Future. Can he counter her chosen spell?
answer: No. Hers is still pending when he needs a target, so Wind Wall stays banished.
source: {name: riftboundfaq, entry: promising-future/counterspells, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#counterspells"}
players:
  Ana: {deck: [Dredge Up]}
  Bo: {deck: [Wind Wall]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Dredge Up for Promising Future
  - Bo picks Wind Wall for Promising Future
expect:
  Wind Wall: {at: banishment}
  Ana: {drew: 1}
---
id: rbfaq-promising-future-3
title: An earlier Brynhir strands the opponent's chosen card
question: Ana plays Brynhir and then Promising Future. Does Bo play his card?
answer: No, it stays banished.
source: {name: riftboundfaq, entry: promising-future/brynhir-thundersong, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#brynhir-thundersong"}
players:
  Ana: {deck: [Playful Phantom]}
  Bo: {deck: [Mountain Drake]}
steps:
  - Ana plays Brynhir Thundersong
  - Ana plays Promising Future
choices:
  - Ana picks Playful Phantom for Promising Future
  - Bo picks Mountain Drake for Promising Future
expect:
  Mountain Drake: {at: banishment}
  Playful Phantom: {at: base}
---
id: rbfaq-promising-future-3b
title: A Brynhir from Promising Future stops none of the other cards
question: Ana chooses Brynhir with Promising Future and Bo a spell. Does his spell resolve?
answer: Yes. Her play effect resolves first, but his spell is already on the chain.
source: {name: riftboundfaq, entry: promising-future/brynhir-thundersong, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#brynhir-thundersong"}
players:
  Ana: {deck: [Brynhir Thundersong]}
  Bo: {deck: [Dredge Up]}
steps:
  - Ana plays Promising Future
  - resolve
  - check:
      game: {chain: [Dredge Up, Brynhir Thundersong]}
choices:
  - Ana picks Brynhir Thundersong for Promising Future
  - Bo picks Dredge Up for Promising Future
expect:
  Bo: {drew: 1}
---
id: rbfaq-promising-future-4
title: Akshan can take an Aurora that is queued after him
question: Ana chooses Dazzling Aurora with Promising Future and Bo chooses Akshan. Can Akshan take it?
answer: Yes. Bo decides on the cost knowing her card, and the Aurora enters before the play effect needs a target.
source: {name: riftboundfaq, entry: promising-future/akshan-aurora, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#akshan-aurora"}
players:
  Ana: {deck: [Dazzling Aurora]}
  Bo: {deck: [Akshan Mischievous]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Dazzling Aurora for Promising Future
  - Bo picks Akshan Mischievous for Promising Future
  - Bo picks the additional cost for Akshan Mischievous
expect:
  Dazzling Aurora: {controller: Bo}
---
id: rbfaq-promising-future-5
title: Disarming Rake can kill an Aurora that is queued after it
question: Ana chooses Dazzling Aurora with Promising Future and Bo chooses Disarming Rake. Can the Rake kill it?
answer: Yes, its play effect is finalized only after the Aurora has entered.
source: {name: riftboundfaq, entry: promising-future/disarming-rake, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#disarming-rake"}
players:
  Ana: {deck: [Dazzling Aurora]}
  Bo: {deck: [Disarming Rake]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Dazzling Aurora for Promising Future
  - Bo picks Disarming Rake for Promising Future
  - Bo targets Dazzling Aurora with Disarming Rake
expect:
  Dazzling Aurora: {at: trash}
---
id: rbfaq-promising-future-6
title: Ravenbloom Prefect catches an Aurora that enters after it
question: Ana chooses Dazzling Aurora with Promising Future and Bo chooses Ravenbloom Prefect. Can he banish it?
answer: Yes. As the next player his unit enters first and sees the gear played.
source: {name: riftboundfaq, entry: promising-future/ravenbloom-prefect, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#ravenbloom-prefect"}
players:
  Ana: {deck: [Dazzling Aurora]}
  Bo: {deck: [Ravenbloom Prefect]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Dazzling Aurora for Promising Future
  - Bo picks Ravenbloom Prefect for Promising Future
  - Bo accepts Ravenbloom Prefect
expect:
  Dazzling Aurora: {at: banishment}
  Ravenbloom Prefect: {at: banishment}
---
id: rbfaq-promising-future-6b
title: Ravenbloom Prefect misses an Aurora that enters before it
question: Ana chooses Ravenbloom Prefect with Promising Future and Bo chooses Dazzling Aurora. Can she banish it?
answer: No, the Prefect is still pending when the gear is played.
source: {name: riftboundfaq, entry: promising-future/ravenbloom-prefect, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/promising-future#ravenbloom-prefect"}
players:
  Ana: {deck: [Ravenbloom Prefect]}
  Bo: {deck: [Dazzling Aurora]}
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Ravenbloom Prefect for Promising Future
  - Bo picks Dazzling Aurora for Promising Future
expect:
  Dazzling Aurora: {at: base}
  Ravenbloom Prefect: {at: base}
---
id: rbfaq-rebuttal-1
title: Rebuttal's extra Power is decided on resolution
question: When does Bo say whether he pays to take the spell?
answer: Only as Rebuttal resolves. Paying takes the spell and declining counters it.
source: {name: riftboundfaq, entry: rebuttal/power-payment-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/rebuttal#power-payment-timing"}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Dredge Up
  - Bo responds with Rebuttal targeting Dredge Up
  - check:
      Bo: {paid: {energy: 1, power: 1}}
expect:
  Ana: {drew: 0}
sometimes:
  - {Bo: {drew: 1, paid: {energy: 1, power: 2}}}
  - {Bo: {drew: 0, paid: {energy: 1, power: 1}}}
---
id: rbfaq-rebuttal-2
title: A stolen facedown spell stays tied to its battlefield
question: Ana takes Bo's facedown Hidden Blade with Rebuttal. Can she aim it at the other battlefield?
answer: No, only at a unit where it was hidden.
source: {name: riftboundfaq, entry: rebuttal/hidden-target-restriction, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/rebuttal#hidden-target-restriction"}
players:
  Ana: {base: [{might: 1, id: raider}]}
  Bo:
    at: {left: [{might: 5, id: guard}], right: [{might: 3, id: lookout}]}
    hidden: {left: Hidden Blade}
steps:
  - Ana moves raider to left
  - Bo plays Hidden Blade from hidden targeting raider
  - Ana responds with Rebuttal targeting Hidden Blade
expect:
  lookout: {at: right}
sometimes:
  - {guard: {at: trash}, Bo: {drew: 2}}
---
id: rbfaq-rebuttal-3
title: A stolen spell counts as played by its new controller
question: Bo takes Ana's spell with Rebuttal, and each has a Ravenbloom Student. Whose triggers?
answer: Bo's, once for each spell. Ana's does not trigger at all.
source: {name: riftboundfaq, entry: rebuttal/play-trigger-controller, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/rebuttal#play-trigger-controller"}
players:
  Ana: {base: [{card: Ravenbloom Student, id: hers}]}
  Bo: {base: [{card: Ravenbloom Student, id: his}]}
steps:
  - Ana plays Dredge Up
  - Bo responds with Rebuttal targeting Dredge Up
choices:
  - Bo accepts Rebuttal
expect:
  his: {might: 4}
  hers: {might: 2}
---
id: rbfaq-rebuttal-4
title: A stolen Back Off draws for its new controller
question: Ana plays Back Off from hand and Bo takes it with Rebuttal. Who draws?
answer: Bo. The spell asks only whether it was played from hand, and not by whom.
source: {name: riftboundfaq, entry: rebuttal/back-off-draw, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/rebuttal#back-off-draw"}
status: superseded
reason: The answer gives nobody the card, as Bo did not play it. Since 1.5 such a check passes whoever did the thing (135.2.b.7).
players:
  Ana: {}
  Bo: {base: [{might: 3, id: guard}]}
steps:
  - Ana plays Back Off targeting guard
  - Bo responds with Rebuttal targeting Back Off
choices:
  - Bo accepts Rebuttal
expect:
  Bo: {drew: 1}
  Ana: {drew: 0}
published:
  Bo: {drew: 0}
---
id: rbfaq-ruined-rex-1
title: Ruined Rex hits after the combat's healing
question: An 8-Might attacker kills Ruined Rex and takes 6. Does the Deathknell's 4 finish it?
answer: No, the 6 is healed first.
source: {name: riftboundfaq, entry: ruined-rex/heal-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/ruined-rex#heal-timing"}
players:
  Ana: {base: [{might: 8, id: giant}]}
  Bo: {at: {left: [Ruined Rex]}}
steps:
  - Ana moves giant to left
expect:
  giant: {at: left, damage: 4}
---
id: rbfaq-ruined-rex-2
title: Ruined Rex cannot hit Mechs that do not exist yet
question: Ruined Rex and Ferrous Forerunner kill each other. Can the Rex's Deathknell choose a new Mech?
answer: No. It needs its target before the Forerunner's has resolved.
source: {name: riftboundfaq, entry: ruined-rex/ferrous-forerunner-mechs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/ruined-rex#ferrous-forerunner-mechs"}
players:
  Ana: {base: [Ruined Rex]}
  Bo: {at: {left: [Ferrous Forerunner]}}
steps:
  - Ana moves Ruined Rex to left
expect:
  Ruined Rex: {at: trash}
  Bo: {controls: {Mech: 2}}
---
id: rbfaq-sacrifice-1
title: A countered Sacrifice returns nothing
question: Bo counters Sacrifice. Does Ana get her unit back?
answer: No, it was killed as a cost.
source: {name: riftboundfaq, entry: sacrifice/countered-additional-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/sacrifice#countered-additional-cost"}
players:
  Ana: {base: [{might: 5, id: giant}]}
  Bo: {}
steps:
  - Ana plays Sacrifice
  - Bo responds with Defy targeting Sacrifice
expect:
  giant: {at: trash}
  Ana: {drew: 0, channeled: 0}
---
id: rbfaq-sacrifice-2
title: Sacrifice's unit is dead before anyone can react
question: Can Bo shrink the 5-Might unit with Stupefy so that it can't pay for Sacrifice?
answer: No, it is in the trash by the time he has priority.
source: {name: riftboundfaq, entry: sacrifice/cost-reaction-window, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/sacrifice#cost-reaction-window"}
players:
  Ana: {base: [{might: 5, id: giant}]}
  Bo: {}
steps:
  - Ana plays Sacrifice
  - check:
      giant: {at: trash}
      game: {chain: [Sacrifice]}
  - illegal: Bo responds with Stupefy targeting giant
expect:
  Ana: {drew: 2}
---
id: rbfaq-sacrifice-3
title: The Deathknell resolves before Sacrifice draws
question: Ana sacrifices Rift Herald. Can its Deathknell play a unit that Sacrifice draws?
answer: No, it resolves first and sees only the hand that she had.
source: {name: riftboundfaq, entry: sacrifice/deathknell-before-spell, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/sacrifice#deathknell-before-spell"}
players:
  Ana:
    base: [Rift Herald]
    hand: [Sacrifice, Playful Phantom]
    deck: [Mountain Drake, Cleave]
  Bo: {}
steps:
  - Ana plays Sacrifice
  - check:
      game: {chain: [Sacrifice, Rift Herald]}
expect:
  Mountain Drake: {at: hand}
sometimes:
  - {Playful Phantom: {at: base}}
---
id: rbfaq-shadow-assassin-1
title: Shadow Assassin does not count itself
question: Ana plays her only Shadow Assassin from the trash. Does it enter ready?
answer: No, it has left the trash by then.
source: {name: riftboundfaq, entry: shadow-assassin/self-count, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/shadow-assassin#self-count"}
players:
  Ana: {base: [Endless Riches], trash: [Shadow Assassin]}
  Bo: {}
steps:
  - Ana plays Shadow Assassin from trash
expect:
  Shadow Assassin: {at: base, exhausted: true}
---
id: rbfaq-shadowblade-lurker-1
title: Shadowblade Lurker does not discount itself
question: Ana plays Shadowblade Lurker from a trash that holds one other copy. What does it cost?
answer: 3, as only the other copy counts.
source: {name: riftboundfaq, entry: shadowblade-lurker/self-count, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/shadowblade-lurker#self-count"}
players:
  Ana:
    base: [Endless Riches]
    trash: [{card: Shadowblade Lurker, count: 2}]
  Bo: {}
steps:
  - Ana plays Shadowblade Lurker from trash
expect:
  Ana: {paid: {energy: 3, power: 0}}
---
id: rbfaq-shady-spectacles-1
title: Shady Spectacles does not wash off Temporary
question: A Temporary Reflection puts on Shady Spectacles and copies a unit without the keyword. Is it still Temporary?
answer: Yes. The keyword was granted separately, and a copy effect leaves it alone.
source: {name: riftboundfaq, entry: shady-spectacles/copying-temporary, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/shady-spectacles#copying-temporary"}
players:
  Ana: {base: [Shady Spectacles, Playful Phantom, {card: Reflection, id: double, copy_of: Shipyard Skulker, keywords: [Temporary]}]}
  Bo: {}
steps:
  - Ana equips Shady Spectacles to double
  - resolve chain
  - check:
      double: {name: Playful Phantom, has: [Temporary]}
  - Ana ends the turn
  - Bo ends the turn
expect:
  double: {at: gone}
---
id: rbfaq-smite-1
title: Zhonya's Hourglass can save a unit from Smite
question: Smite deals lethal damage to a unit whose controller has the Hourglass. Is it banished?
answer: That is Bo's choice. Whichever replacement he applies first leaves nothing for the other.
source: {name: riftboundfaq, entry: smite/death-replacement-effects, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/smite#death-replacement-effects"}
players:
  Ana: {}
  Bo: {base: [Zhonya's Hourglass], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Smite targeting guard
sometimes:
  - {guard: {at: base}, Zhonya's Hourglass: {at: trash}}
  - {guard: {at: banishment}, Zhonya's Hourglass: {at: base}}
never:
  - {guard: {at: trash}}
---
id: rbfaq-smite-1b
title: Guardian Angel can save a unit from Smite
question: Can Bo apply Guardian Angel ahead of Smite?
answer: Yes. The Angel dies and the unit is recalled.
source: {name: riftboundfaq, entry: smite/death-replacement-effects, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/smite#death-replacement-effects"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard, equipment: [Guardian Angel]}]}}
steps:
  - Ana plays Smite targeting guard
choices:
  - Bo applies Guardian Angel first
expect:
  guard: {at: base, damage: 0}
  Guardian Angel: {at: trash}
---
id: rbfaq-sunken-temple-1
title: Assault counts for Sunken Temple
question: A unit that is Mighty only through Assault conquers Sunken Temple. Does the Temple trigger?
answer: Yes, it is still an attacker at the conquest.
source: {name: riftboundfaq, entry: sunken-temple/mighty-from-assault, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/sunken-temple#mighty-from-assault"}
battlefields: {left: Sunken Temple}
players:
  Ana: {base: [{might: 4, id: raider, keywords: [Assault]}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
choices:
  - Ana accepts Sunken Temple
expect:
  Ana: {drew: 1, paid: {energy: 1, power: 0}}
  raider: {might: 4}
---
id: rbfaq-switcheroo-1
title: Switcheroo uses the gap on resolution
question: A 2-Might unit gets Discipline while Switcheroo waits to swap it with a 7-Might one. What do they end at?
answer: 7 and 4, until the turn ends.
source: {name: riftboundfaq, entry: switcheroo/might-swap, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/switcheroo#might-swap"}
players:
  Ana: {at: {left: [{might: 2, id: scout}, {might: 7, id: giant}]}}
  Bo: {}
steps:
  - Ana plays Switcheroo targeting scout and giant
  - Ana responds with Discipline targeting scout
  - resolve chain
  - check:
      scout: {might: 7}
      giant: {might: 4}
  - Ana ends the turn
expect:
  scout: {might: 2}
  giant: {might: 7}
---
id: rbfaq-switcheroo-2
title: Equipment is not counted again after Switcheroo
question: A 2-Might unit wearing +3 is swapped with a 1-Might unit. Does it add the +3 again?
answer: No, it is at 1 and the other at 5. A later bonus applies as usual.
source: {name: riftboundfaq, entry: switcheroo/existing-modifiers, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/switcheroo#existing-modifiers"}
players:
  Ana: {at: {left: [{might: 2, id: knight, equipment: [Spinning Axe]}, {might: 1, id: page}]}}
  Bo: {}
steps:
  - Ana plays Switcheroo targeting knight and page
  - resolve chain
  - check:
      knight: {might: 1}
      page: {might: 5}
  - Ana plays Discipline targeting knight
expect:
  knight: {might: 3}
---
id: rbfaq-switcheroo-3
title: Losing Equipment after Switcheroo goes below zero
question: A unit swapped down to 1 then loses its +3 Equipment. What is its Might?
answer: -2, because Switcheroo's -4 remains.
source: {name: riftboundfaq, entry: switcheroo/later-modifier-changes, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/switcheroo#later-modifier-changes"}
players:
  Ana: {at: {left: [{might: 2, id: knight, equipment: [Spinning Axe]}, {might: 1, id: page}]}}
  Bo: {}
steps:
  - Ana plays Switcheroo targeting knight and page
  - Ana plays Factory Recall targeting Spinning Axe
expect:
  knight: {at: left, might: -2}
  page: {might: 5}
---
id: rbfaq-switcheroo-3b
title: Leaving the War Camp after Switcheroo costs only its bonus
question: A 1-Might unit is swapped up to 6 at Trifarian War Camp and goes home. What is its Might?
answer: 5. It keeps the +4 and loses the Camp's +1.
source: {name: riftboundfaq, entry: switcheroo/later-modifier-changes, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/switcheroo#later-modifier-changes"}
battlefields: {left: Trifarian War Camp}
players:
  Ana: {at: {left: [{might: 1, id: page}, {might: 5, id: giant}]}}
  Bo: {}
steps:
  - Ana plays Switcheroo targeting page and giant
  - Ana moves page to base
expect:
  page: {might: 5}
  giant: {might: 2}
---
id: rbfaq-switcheroo-3c
title: Wuju Bladesman's bonus ends and Switcheroo's does not
question: A lone defender at 5 through Wuju Bladesman is swapped down to 1, and a friend joins it. What is its Might?
answer: -1, from a base of 3 and Switcheroo's -4.
source: {name: riftboundfaq, entry: switcheroo/later-modifier-changes, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/switcheroo#later-modifier-changes"}
players:
  Ana: {base: [{might: 1, id: page}]}
  Bo: {legend: Wuju Bladesman, at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves page to left
  - Ana plays Switcheroo targeting page and guard
  - resolve
  - check:
      guard: {might: 1}
      page: {might: 5}
  - Bo plays Soulspinner to left
  - stop
expect:
  guard: {at: left, might: -1}
---
id: rbfaq-switcheroo-4
title: Might gained after Switcheroo starts from the negative value
question: A unit left at -2 by Switcheroo and a lost Equipment gets Punch First. What is its Might?
answer: 3. It survived at -2, and the +5 is added to that.
source: {name: riftboundfaq, entry: switcheroo/negative-might, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/switcheroo#negative-might"}
players:
  Ana: {at: {left: [{might: 2, id: knight, equipment: [Spinning Axe]}, {might: 1, id: page}]}}
  Bo: {}
steps:
  - Ana plays Switcheroo targeting knight and page
  - Ana plays Factory Recall targeting Spinning Axe
  - Ana plays Punch First targeting knight
expect:
  knight: {at: left, might: 3}
---
id: rbfaq-temporal-breach-1
title: A facedown Temporal Breach reaches only its own battlefield
question: Can Ana's facedown Temporal Breach choose a unit elsewhere?
answer: No, neither at another battlefield nor in a base.
source: {name: riftboundfaq, entry: temporal-breach/hidden-targeting-restriction, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#hidden-targeting-restriction"}
players:
  Ana:
    at: {left: [{card: Shipyard Skulker, damage: 1}]}
    hidden: {left: Temporal Breach}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {right: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Temporal Breach from hidden targeting guard
    rule: 811
  - illegal: Ana plays Temporal Breach from hidden targeting reserve
    rule: 811
  - Ana plays Temporal Breach from hidden targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: left, damage: 0}
---
id: rbfaq-temporal-breach-2
title: Temporal Breach clears statuses
question: An Empowered unit under Stupefy is replayed by Temporal Breach. What does it keep?
answer: Nothing, as it is a new object.
source: {name: riftboundfaq, entry: temporal-breach/replayed-unit-state, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#replayed-unit-state"}
players:
  Ana: {base: [{card: Serene Ascetic, empowered: true}]}
  Bo: {}
steps:
  - Ana plays Stupefy targeting Serene Ascetic
  - Ana plays Temporal Breach targeting Serene Ascetic
expect:
  Serene Ascetic: {at: base, empowered: false, might: 3}
---
id: rbfaq-temporal-breach-3
title: Temporal Breach leaves Equipment behind
question: Does a unit replayed by Temporal Breach still wear its Long Sword?
answer: No. The Sword detaches and is recalled to base.
source: {name: riftboundfaq, entry: temporal-breach/attached-equipment, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#attached-equipment"}
players:
  Ana: {}
  Bo: {at: {left: [{card: Shipyard Skulker, equipment: [Long Sword]}]}}
steps:
  - Ana plays Temporal Breach targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: left, might: 3}
  Long Sword: {at: base, attached_to: none}
---
id: rbfaq-temporal-breach-4
title: A replayed defender triggers again
question: Temporal Breach replays Ahri, Inquisitive after her defend trigger. Does she trigger a second time in that combat?
answer: Yes, the new object has not defended before.
source: {name: riftboundfaq, entry: temporal-breach/replayed-combat-triggers, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#replayed-combat-triggers"}
players:
  Ana: {base: [{might: 8, id: giant}]}
  Bo: {at: {left: [Ahri Inquisitive]}, hidden: {left: Temporal Breach}}
steps:
  - Ana moves giant to left
  - Bo plays Temporal Breach from hidden targeting Ahri Inquisitive
  - resolve chain
  - stop
expect:
  giant: {might: 4}
  Ahri Inquisitive: {role: defender}
---
id: rbfaq-temporal-breach-5
title: Ravenbloom Conservatory does not trigger for a replayed defender
question: Temporal Breach replays Bo's only defender at the Conservatory. Does the battlefield trigger again?
answer: No. Bo has been the defender all along.
source: {name: riftboundfaq, entry: temporal-breach/ravenbloom-conservatory, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#ravenbloom-conservatory"}
battlefields: {left: Ravenbloom Conservatory}
players:
  Ana: {base: [{might: 2, id: raider}]}
  Bo:
    at: {left: [Shipyard Skulker]}
    hidden: {left: Temporal Breach}
    deck: [Cleave, Gust]
steps:
  - Ana moves raider to left
  - Bo plays Temporal Breach from hidden targeting Shipyard Skulker
expect:
  Cleave: {at: hand}
  Gust: {at: deck}
---
id: rbfaq-temporal-breach-6
title: A token does not come back from Temporal Breach
question: Temporal Breach banishes a Mech token. Is it replayed?
answer: No, it has stopped existing.
source: {name: riftboundfaq, entry: temporal-breach/token-unit, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#token-unit"}
players:
  Ana: {}
  Bo: {base: [Mech]}
steps:
  - Ana plays Temporal Breach targeting Mech
expect:
  Bo: {controls: {Mech: 0}}
---
id: rbfaq-temporal-breach-7
title: A replayed unit may be accelerated
question: Can Ana pay Accelerate for a unit that Temporal Breach replays?
answer: Yes, at its usual price.
source: {name: riftboundfaq, entry: temporal-breach/optional-additional-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#optional-additional-costs"}
players:
  Ana: {base: [{card: Legion Rearguard, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Temporal Breach targeting Legion Rearguard
choices:
  - Ana picks Accelerate for Legion Rearguard
expect:
  Legion Rearguard: {at: base, exhausted: false}
  Ana: {paid: {energy: 3, power: 2}}
---
id: rbfaq-temporal-breach-8
title: An unpayable additional cost strands the unit
question: Temporal Breach banishes Cruel Patron, Bo's only unit. Does it return?
answer: No. He has nothing to kill for it, so it stays banished.
source: {name: riftboundfaq, entry: temporal-breach/mandatory-additional-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#mandatory-additional-cost"}
players:
  Ana: {}
  Bo: {base: [Cruel Patron]}
steps:
  - Ana plays Temporal Breach targeting Cruel Patron
expect:
  Cruel Patron: {at: banishment}
---
id: rbfaq-temporal-breach-9
title: A breached unit cannot be hidden instead
question: Temporal Breach banishes Pakaa Cub. May Bo put it facedown?
answer: No, he has to play it.
source: {name: riftboundfaq, entry: temporal-breach/hide-instead-of-play, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#hide-instead-of-play"}
players:
  Ana: {}
  Bo: {at: {left: [Pakaa Cub]}}
steps:
  - Ana plays Temporal Breach targeting Pakaa Cub
expect:
  Pakaa Cub: {at: left, exhausted: true}
---
id: rbfaq-temporal-breach-10
title: Temporal Breach does not reconquer your own battlefield
question: On Ana's turn Bo replays his only unit at a battlefield with Temporal Breach. Does he score?
answer: No, he never lost control.
source: {name: riftboundfaq, entry: temporal-breach/score-on-opponents-turn, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#score-on-opponents-turn"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {at: {left: [Shipyard Skulker]}, hidden: {left: Temporal Breach}}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Temporal Breach from hidden targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: left, exhausted: true}
  Bo: {points: 0}
---
id: rbfaq-temporal-breach-11
title: Temporal Breach at Rockfall Path banishes for good
question: Temporal Breach banishes a unit at Rockfall Path. Where does it return?
answer: Nowhere. It can't be played there, so it stays banished.
source: {name: riftboundfaq, entry: temporal-breach/rockfall-path, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#rockfall-path"}
battlefields: {left: Rockfall Path}
players:
  Ana: {}
  Bo: {at: {left: [Shipyard Skulker]}}
steps:
  - Ana plays Temporal Breach targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: banishment}
---
id: rbfaq-temporal-breach-12
title: Temporal Breach after Brynhir banishes for good
question: Ana plays Brynhir and then Temporal Breach on Bo's unit. Does it return?
answer: No, Bo can't play cards this turn.
source: {name: riftboundfaq, entry: temporal-breach/brynhir-thundersong, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/temporal-breach#brynhir-thundersong"}
players:
  Ana: {}
  Bo: {base: [Shipyard Skulker]}
steps:
  - Ana plays Brynhir Thundersong
  - Ana plays Temporal Breach targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: banishment}
---
id: rbfaq-thrill-of-the-hunt-1
title: Thrill of the Hunt does not reconquer your own battlefield
question: On Ana's turn Bo replays his only unit to the battlefield that it came from. Does he score?
answer: No, he controlled it throughout.
source: {name: riftboundfaq, entry: thrill-of-the-hunt/score-on-opponents-turn, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/thrill-of-the-hunt#score-on-opponents-turn"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {at: {left: [Shipyard Skulker]}}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Thrill of the Hunt targeting Shipyard Skulker
choices:
  - Bo picks left for Thrill of the Hunt
expect:
  Shipyard Skulker: {at: left, exhausted: true}
  Bo: {points: 0}
---
id: rbfaq-vex-apathetic-1
title: Vex, Apathetic stuns without choosing
question: Does Vex stun a unit that can't be chosen, and must Bo pay for one with Deflect?
answer: She stuns both for nothing, because her trigger has no target.
source: {name: riftboundfaq, entry: vex-apathetic/stun-targeting, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/vex-apathetic#stun-targeting"}
players:
  Ana: {}
  Bo: {at: {left: [Vex Apathetic]}}
steps:
  - Ana plays Ruin Runner
  - Ana plays Pouty Poro
expect:
  Ruin Runner: {stunned: true}
  Pouty Poro: {stunned: true}
  Bo: {paid: {energy: 0, power: 0}}
---
id: rbfaq-vex-cheerless-1
title: Vex, Cheerless taxes a facedown spell
question: Bo plays a facedown Hidden Blade while Ana's Vex is in combat. Is it free?
answer: No. Its base cost is ignored, and Vex then adds 1 Energy and a Power.
source: {name: riftboundfaq, entry: vex-cheerless/hidden-cost-increase, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/vex-cheerless#hidden-cost-increase"}
players:
  Ana: {base: [Vex Cheerless]}
  Bo: {at: {left: [{might: 2, id: guard}]}, hidden: {left: Hidden Blade}}
steps:
  - Ana moves Vex Cheerless to left
  - Bo plays Hidden Blade from hidden targeting Vex Cheerless
expect:
  Bo: {paid: {energy: 1, power: 1}}
---
id: rbfaq-vex-cheerless-1b
title: Vex, Cheerless does not tax a facedown unit
question: Bo plays a facedown Pakaa Cub while Ana's Vex is in combat. Does he pay?
answer: No, she raises only the cost of spells.
source: {name: riftboundfaq, entry: vex-cheerless/hidden-cost-increase, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/vex-cheerless#hidden-cost-increase"}
status: mistaken
reason: The answer opens by taxing every card played from facedown. Its reasoning holds for spells alone, and other cards stay free (811.1.b, 356.3).
players:
  Ana: {base: [Vex Cheerless]}
  Bo: {at: {left: [{might: 2, id: guard}]}, hidden: {left: Pakaa Cub}}
steps:
  - Ana moves Vex Cheerless to left
  - Bo plays Pakaa Cub from hidden
expect:
  Bo: {paid: {energy: 0, power: 0}}
published:
  Bo: {paid: {energy: 1, power: 1}}
---
id: rbfaq-vex-cheerless-2
title: Vex, Cheerless covers a Deflect cost
question: With her Vex in combat, what does Ana pay for Incinerate on Pouty Poro?
answer: 1 Energy. Deflect's Power is added first and then discounted.
source: {name: riftboundfaq, entry: vex-cheerless/deflect-cost-reduction, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/vex-cheerless#deflect-cost-reduction"}
players:
  Ana: {base: [Vex Cheerless]}
  Bo: {at: {left: [Pouty Poro]}}
steps:
  - Ana moves Vex Cheerless to left
  - Ana plays Incinerate targeting Pouty Poro
expect:
  Ana: {paid: {energy: 1, power: 0}}
