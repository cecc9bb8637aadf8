id: rbfaq-abandoned-hall-1
title: A countered spell does not trigger Abandoned Hall
question: Ana's spell is countered. Does her unit at Abandoned Hall get +1?
answer: No, the spell never resolved.
source: {name: riftboundfaq, entry: abandoned-hall/countered-spell, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/abandoned-hall#countered-spell"}
battlefields: {left: Abandoned Hall}
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Cleave targeting holder
  - Bo responds with Defy targeting Cleave
  - check:
      game: {chain: [Cleave, Defy]}
expect:
  Cleave: {at: trash}
  holder: {might: 2}
---
id: rbfaq-abandoned-hall-2
title: The Hall sees the board after the spell has moved a unit in
question: Ride the Wind moves Ana's unit to Abandoned Hall. Can it get the Hall's +1 for that spell?
answer: Yes, it is there by the time the Hall triggers.
source: {name: riftboundfaq, entry: abandoned-hall/movement-eligibility, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/abandoned-hall#movement-eligibility"}
battlefields: {left: Abandoned Hall}
players:
  Ana: {base: [{might: 2, id: scout}], at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Ride the Wind targeting scout to left
choices:
  - Ana targets scout with Abandoned Hall
expect:
  scout: {at: left, might: 3}
---
id: rbfaq-abandoned-hall-2b
title: A unit moved out by the spell misses the Hall's bonus
question: Flash moves Ana's unit from Abandoned Hall to base. Can it get the +1 for that spell?
answer: No, it has left before the Hall triggers.
source: {name: riftboundfaq, entry: abandoned-hall/movement-eligibility, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/abandoned-hall#movement-eligibility"}
battlefields: {left: Abandoned Hall}
players:
  Ana: {at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana plays Flash targeting scout
expect:
  scout: {at: base, might: 2}
---
id: rbfaq-abandoned-hall-3
title: A unit replayed to the Hall can get its bonus
question: Arcane Shift replays Ana's unit at Abandoned Hall. Can the Hall choose it for that spell?
answer: Yes. The unit is the older pending item and enters before the trigger needs a target.
source: {name: riftboundfaq, entry: abandoned-hall/replay, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/abandoned-hall#replay"}
battlefields: {left: Abandoned Hall}
players:
  Ana: {at: {left: [Shipyard Skulker]}}
  Bo: {at: {right: [{might: 5, id: guard}]}}
steps:
  - Ana plays Arcane Shift targeting Shipyard Skulker and guard
choices:
  - Ana picks left for Shipyard Skulker
  - Ana targets Shipyard Skulker with Abandoned Hall
expect:
  Shipyard Skulker: {at: left, might: 4}
---
id: rbfaq-akshan-mischievous-1
title: An Aurora stolen at end of turn is too late to trigger
question: Ana's Dazzling Aurora plays Akshan, who takes Bo's Aurora. Does that one trigger this turn too?
answer: No. The end of her turn was reached while Bo still had it.
source: {name: riftboundfaq, entry: akshan-mischievous/aurora-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/akshan-mischievous#aurora-timing"}
players:
  Ana: {base: [Dazzling Aurora], deck: [Akshan Mischievous, Mountain Drake]}
  Bo: {base: [{card: Dazzling Aurora, id: loot}]}
steps:
  - Ana ends the turn
choices:
  - Ana picks the additional cost for Akshan Mischievous
expect:
  loot: {controller: Ana}
  Mountain Drake: {at: deck}
  game: {turn: Bo}
---
id: rbfaq-akshan-mischievous-2
title: The later Akshan holds the gear while he lasts
question: Ana's Akshan takes Bo's gear, Bo's Akshan takes it back, and then Bo's dies. Who controls it?
answer: Bo while both live, as his effect is newer. After that Ana's effect applies again.
source: {name: riftboundfaq, entry: akshan-mischievous/dual-akshan-control, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/akshan-mischievous#dual-akshan-control"}
players:
  Ana: {}
  Bo: {base: [Mask of Foresight]}
steps:
  - Ana plays Akshan Mischievous with the additional cost
  - Ana ends the turn
  - Bo plays Akshan Mischievous with the additional cost
  - resolve chain
  - check:
      Mask of Foresight: {controller: Bo}
  - Bo plays Vengeance targeting Bo's Akshan Mischievous
expect:
  Mask of Foresight: {controller: Ana, at: Ana's base}
---
id: rbfaq-akshan-mischievous-2b
title: With both Akshans gone the gear goes home
question: Each player's Akshan has taken Bo's gear in turn, and both die. Who controls it?
answer: Bo, who had it to begin with.
source: {name: riftboundfaq, entry: akshan-mischievous/dual-akshan-control, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/akshan-mischievous#dual-akshan-control"}
players:
  Ana: {}
  Bo: {base: [Mask of Foresight]}
steps:
  - Ana plays Akshan Mischievous with the additional cost
  - settle
  - check:
      Mask of Foresight: {controller: Ana}
  - Ana ends the turn
  - Bo plays Akshan Mischievous with the additional cost
  - Bo plays The Ruination
expect:
  Mask of Foresight: {controller: Bo, at: Bo's base}
---
id: rbfaq-alpha-strike-1
title: Alpha Strike has at most one enemy target for each Might
question: Ana's unit has 2 Might. How many enemies can Alpha Strike choose, and is Deflect owed?
answer: No more than two, all chosen as she plays it. Each is a target, so Pouty Poro costs an extra Power.
source: {name: riftboundfaq, entry: alpha-strike/targeting, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/alpha-strike#targeting"}
players:
  Ana: {base: [{might: 2, id: blade}]}
  Bo: {at: {left: [{might: 1, id: page}, {might: 1, id: squire}, Pouty Poro]}}
steps:
  - illegal: Ana plays Alpha Strike targeting blade, page, squire and Pouty Poro
  - Ana plays Alpha Strike targeting blade, page and Pouty Poro
expect:
  page: {at: trash}
  Pouty Poro: {damage: 1}
  Ana: {paid: {energy: 3, power: 2}, xp: 1}
---
id: rbfaq-alpha-strike-2
title: Alpha Strike's damage is divided on resolution
question: Ana raises her 4-Might unit to 6 with Alpha Strike on the chain. How much does she divide among its three targets?
answer: All 6, as she likes, provided that each gets at least 1.
source: {name: riftboundfaq, entry: alpha-strike/split-distribution, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/alpha-strike#split-distribution"}
players:
  Ana: {base: [{might: 4, id: blade}]}
  Bo: {at: {left: [{might: 4, id: brute}, {might: 3, id: guard}, {might: 3, id: archer}]}}
steps:
  - Ana plays Alpha Strike targeting blade, brute, guard and archer
  - Ana responds with Discipline targeting blade
sometimes:
  - {brute: {at: trash}, guard: {damage: 1}, archer: {damage: 1}}
  - {brute: {damage: 2}, guard: {damage: 2}, archer: {damage: 2}}
never:
  - {guard: {at: trash}, archer: {at: trash}}
---
id: rbfaq-alpha-strike-3
title: Alpha Strike deals nothing once its unit has left the board
question: Bo returns Ana's chosen unit to hand in response. Is any damage dealt?
answer: No, there is no Might to read.
source: {name: riftboundfaq, entry: alpha-strike/illegal-friendly-target, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/alpha-strike#illegal-friendly-target"}
players:
  Ana: {at: {right: [{might: 3, id: blade}]}}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Alpha Strike targeting blade and guard
  - Bo responds with Gust targeting blade
expect:
  blade: {at: hand}
  Alpha Strike: {at: trash}
  guard: {at: left, damage: 0}
---
id: rbfaq-alpha-strike-3b
title: Alpha Strike works from anywhere on the board
question: Ana's chosen unit moves to base before Alpha Strike resolves. Does it still deal its damage?
answer: Yes, it only has to be a friendly unit.
source: {name: riftboundfaq, entry: alpha-strike/illegal-friendly-target, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/alpha-strike#illegal-friendly-target"}
players:
  Ana: {at: {right: [{might: 3, id: blade}]}}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Alpha Strike targeting blade and guard
  - Ana responds with Flash targeting blade
expect:
  guard: {at: trash}
---
id: rbfaq-alpha-strike-4
title: An enemy that flees Alpha Strike leaves the damage to the rest
question: One of Alpha Strike's two enemy targets moves to base. Who takes the 4?
answer: The one that stayed takes all of it.
source: {name: riftboundfaq, entry: alpha-strike/illegal-enemy-target, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/alpha-strike#illegal-enemy-target"}
players:
  Ana: {base: [{might: 4, id: blade}]}
  Bo: {at: {left: [{might: 2, id: runner}, {might: 4, id: guard}]}}
steps:
  - Ana plays Alpha Strike targeting blade, runner and guard
  - Bo responds with Flash targeting runner
expect:
  runner: {at: base, damage: 0}
  guard: {at: trash}
---
id: rbfaq-alpha-strike-5
title: A weakened Alpha Strike drops as few targets as it can
question: Alpha Strike has three enemy targets and its unit falls to 2 Might. Can Ana put both damage on one?
answer: No. She drops exactly one target, and the other two take 1 each.
source: {name: riftboundfaq, entry: alpha-strike/might-reduction, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/alpha-strike#might-reduction"}
players:
  Ana: {base: [{might: 3, id: blade}]}
  Bo: {at: {left: [{might: 1, id: page}, {might: 1, id: squire}, {might: 2, id: guard}]}}
steps:
  - Ana plays Alpha Strike targeting blade, page, squire and guard
  - Bo responds with Stupefy targeting blade
expect:
  guard: {at: left}
sometimes:
  - {page: {at: trash}, squire: {at: trash}}
  - {page: {at: trash}, squire: {at: left}, guard: {damage: 1}}
---
id: rbfaq-aphelios-exalted-1
title: Svellsongur triggers Aphelios once
question: Ana attaches Svellsongur to Aphelios, Exalted. Does the copied text trigger too?
answer: No. The copying comes after the attaching, so there is a single trigger.
source: {name: riftboundfaq, entry: aphelios-exalted/equipment-copy-effects, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/aphelios-exalted#equipment-copy-effects"}
players:
  Ana: {base: [Aphelios Exalted, Svellsongur]}
  Bo: {}
steps:
  - Ana equips Svellsongur to Aphelios Exalted
  - resolve
  - check:
      game: {chain: [Aphelios Exalted]}
choices:
  - Ana picks mode 2 for Aphelios Exalted
expect:
  Ana: {channeled: 1}
  Aphelios Exalted: {buffed: false}
---
id: rbfaq-aphelios-exalted-1b
title: Becoming Aphelios through Shady Spectacles triggers nothing
question: Shady Spectacles makes another unit a copy of Aphelios. Does the copy trigger for that attachment?
answer: No, it lacked the ability when the Spectacles were attached.
source: {name: riftboundfaq, entry: aphelios-exalted/equipment-copy-effects, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/aphelios-exalted#equipment-copy-effects"}
players:
  Ana: {base: [Aphelios Exalted, Shady Spectacles, {might: 1, id: mimic}]}
  Bo: {}
steps:
  - Ana equips Shady Spectacles to mimic
  - resolve
  - check:
      game: {chain: []}
expect:
  mimic: {name: Aphelios Exalted, buffed: false}
  Ana: {channeled: 0}
---
id: rbfaq-applied-researchers-1
title: Applied Researchers discounts Repeat and Deflect
question: With Empowered Researchers, what does a repeated Frigid Touch cost if one execution chooses Pouty Poro?
answer: 3 Energy. The discount comes off the total of 4 and one Power.
source: {name: riftboundfaq, entry: applied-researchers/other-spell-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/applied-researchers#other-spell-costs"}
players:
  Ana: {base: [{card: Applied Researchers, empowered: true}]}
  Bo: {base: [Pouty Poro, {might: 3, id: guard}]}
steps:
  - Ana plays Frigid Touch targeting Pouty Poro then guard with Repeat
expect:
  Ana: {paid: {energy: 3, power: 0}}
---
id: rbfaq-applied-researchers-1b
title: Applied Researchers discounts Flow but no ability
question: Does the discount apply to Lacerate's Flow cost, and to Deflect on a trigger?
answer: To the Flow cost, which drops to 3 and one Power. Ahri's trigger is no spell and pays its Power in full.
source: {name: riftboundfaq, entry: applied-researchers/other-spell-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/applied-researchers#other-spell-costs"}
players:
  Ana:
    base: [{card: Applied Researchers, empowered: true}, Ahri Inquisitive]
    trash: [Lacerate]
  Bo: {base: [{might: 3, id: reserve}], at: {left: [Pouty Poro]}}
steps:
  - Ana plays Lacerate from trash targeting reserve with Flow
  - check:
      Ana: {paid: {energy: 3, power: 1}}
  - Ana moves Ahri Inquisitive to left
choices:
  - Ana accepts Ahri Inquisitive
expect:
  Ana: {paid: {energy: 3, power: 2}}
---
id: rbfaq-applied-researchers-2
title: Shock Blast can be free
question: Can Empowered Applied Researchers bring Shock Blast down to nothing?
answer: Yes, if their discount goes first and the spell's own takes the last 2.
source: {name: riftboundfaq, entry: applied-researchers/shock-blast-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/applied-researchers#shock-blast-cost"}
players:
  Ana: {base: [{card: Applied Researchers, empowered: true}]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Shock Blast targeting guard
choices:
  - Ana applies Applied Researchers first
expect:
  guard: {at: trash}
  Ana: {paid: {energy: 0, power: 0}}
---
id: rbfaq-arcane-shift-1
title: Arcane Shift can put a lone unit back on its battlefield
question: Arcane Shift banishes Ana's only unit at her battlefield. Can she replay it there?
answer: Yes. The pending unit keeps a chain in being, so she never loses control.
source: {name: riftboundfaq, entry: arcane-shift/replay-at-same-battlefield, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/arcane-shift#replay-at-same-battlefield"}
players:
  Ana: {at: {left: [Shipyard Skulker]}}
  Bo: {at: {right: [{might: 3, id: guard}]}}
steps:
  - Ana plays Arcane Shift targeting Shipyard Skulker and guard
choices:
  - Ana picks left for Shipyard Skulker
expect:
  Shipyard Skulker: {at: left}
  left: {controller: Ana}
  Arcane Shift: {at: banishment}
---
id: rbfaq-arcane-shift-1b
title: An attacker cannot be shifted back into the fight
question: Arcane Shift banishes Ana's attacker. Can she replay it at that battlefield?
answer: No, she does not control it.
source: {name: riftboundfaq, entry: arcane-shift/replay-at-same-battlefield, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/arcane-shift#replay-at-same-battlefield"}
players:
  Ana: {base: [Shipyard Skulker]}
  Bo: {at: {left: [{might: 6, id: guard}]}}
steps:
  - Ana moves Shipyard Skulker to left
  - Ana plays Arcane Shift targeting Shipyard Skulker and guard
  - resolve chain
  - stop
expect:
  Shipyard Skulker: {at: base, exhausted: true}
  guard: {damage: 3}
---
id: rbfaq-astral-heron-1
title: Astral Heron's discount starts once its trigger has resolved
question: Ana adds Discipline to the chain on top of her first card. Does Astral Heron discount it?
answer: No. The Heron triggers only when a card has resolved, and the card she plays after that trigger gets the discount.
source: {name: riftboundfaq, entry: astral-heron/trigger-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/astral-heron#trigger-timing"}
players:
  Ana: {at: {left: [Astral Heron]}}
  Bo: {}
steps:
  - Ana plays Cleave targeting Astral Heron
  - Ana responds with Discipline targeting Astral Heron
  - check:
      Ana: {paid: {energy: 3, power: 0}}
  - Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 4, power: 0}}
---
id: rbfaq-astral-heron-1b
title: A countered first card leaves Astral Heron waiting
question: Ana's first card is countered. Can her second trigger Astral Heron?
answer: Yes, it is the first to be played in full, so her third card is discounted.
source: {name: riftboundfaq, entry: astral-heron/trigger-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/astral-heron#trigger-timing"}
players:
  Ana: {at: {left: [Astral Heron]}}
  Bo: {}
steps:
  - Ana plays Cleave targeting Astral Heron
  - Bo responds with Defy targeting Cleave
  - Ana plays Shipyard Skulker
  - check:
      Ana: {paid: {energy: 4, power: 0}}
  - Ana plays Playful Phantom
expect:
  Ana: {paid: {energy: 7, power: 0}}
---
id: rbfaq-astral-heron-2
title: Astral Heron can trigger for itself
question: The Heron is Ana's first card and goes to a battlefield. Is her next card cheaper?
answer: Yes, it is already there when the trigger is checked.
source: {name: riftboundfaq, entry: astral-heron/self-trigger, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/astral-heron#self-trigger"}
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Astral Heron to left
  - Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 8, power: 0}}
---
id: rbfaq-astral-heron-3
title: A first card that sends the Heron home earns no discount
question: Ana's first card is Flash on Astral Heron. Does it trigger?
answer: No, it is in base once the spell has resolved.
source: {name: riftboundfaq, entry: astral-heron/moved-during-resolution, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/astral-heron#moved-during-resolution"}
players:
  Ana: {at: {left: [Astral Heron]}}
  Bo: {}
steps:
  - Ana plays Flash targeting Astral Heron
  - Ana plays Shipyard Skulker
expect:
  Ana: {paid: {energy: 5, power: 0}}
---
id: rbfaq-astral-heron-4
title: Removing the Heron in response does not stop the discount
question: Bo returns Astral Heron to hand with its trigger on the chain. Is Ana's next card cheaper?
answer: Yes. Its location mattered only as it triggered.
source: {name: riftboundfaq, entry: astral-heron/removed-in-response, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/astral-heron#removed-in-response"}
players:
  Ana: {at: {left: [Astral Heron]}}
  Bo: {base: [Recruit]}
steps:
  - Ana plays Shipyard Skulker
  - Bo responds with Star-Crossed targeting Recruit and Astral Heron
  - Ana plays Playful Phantom
expect:
  Astral Heron: {at: hand}
  Ana: {paid: {energy: 6, power: 0}}
---
id: rbfaq-astral-heron-5
title: A countered spell has used up the Heron's discount
question: The spell that got the discount is countered. Does the next card get it instead?
answer: No, it was spent on that spell's cost.
source: {name: riftboundfaq, entry: astral-heron/discount-after-counter, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/astral-heron#discount-after-counter"}
players:
  Ana: {at: {left: [Astral Heron]}}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Discipline targeting Astral Heron
  - Bo responds with Defy targeting Discipline
  - Ana plays Playful Phantom
expect:
  Ana: {paid: {energy: 8, power: 0}}
---
id: rbfaq-azir-sovereign-1
title: Azir sent home brings no tokens
question: Overzealous Fan moves Azir, Sovereign to base before his attack trigger resolves. Does his token still move in?
answer: No, he has no battlefield for it to go to.
source: {name: riftboundfaq, entry: azir-sovereign/attack-trigger-without-azir, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/azir-sovereign#attack-trigger-without-azir"}
players:
  Ana: {base: [Azir Sovereign, Sand Soldier]}
  Bo: {at: {left: [Overzealous Fan]}}
steps:
  - Ana moves Azir Sovereign to left
choices:
  - Ana targets Sand Soldier with Azir Sovereign
  - Bo accepts Overzealous Fan
expect:
  Azir Sovereign: {at: base}
  Sand Soldier: {at: base}
  Ana: {points: 0}
---
id: rbfaq-azir-sovereign-1b
title: A dead Azir brings no tokens
question: A facedown Hidden Blade kills Azir, Sovereign in answer to his attack trigger. Does his token still move in?
answer: No, the instruction is ignored.
source: {name: riftboundfaq, entry: azir-sovereign/attack-trigger-without-azir, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/azir-sovereign#attack-trigger-without-azir"}
players:
  Ana: {base: [Azir Sovereign, Sand Soldier]}
  Bo: {at: {left: [{might: 1, id: guard}]}, hidden: {left: Hidden Blade}}
steps:
  - Ana moves Azir Sovereign to left
  - Bo responds with Hidden Blade from hidden targeting Azir Sovereign
choices:
  - Ana targets Sand Soldier with Azir Sovereign
expect:
  Azir Sovereign: {at: trash}
  Sand Soldier: {at: base}
  guard: {at: left}
---
id: rbfaq-baited-hook-1
title: Shrinking the bait lowers Baited Hook's limit
question: Bo answers Baited Hook with Stupefy on its 4-Might target. Can Ana still fetch a 5-Might unit?
answer: No. The kill comes on resolution, at 3 Might, so her limit is 4.
source: {name: riftboundfaq, entry: baited-hook/kill-reaction-window, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baited-hook#kill-reaction-window"}
players:
  Ana:
    base: [Baited Hook, {might: 4, id: bait}]
    deck: [Playful Phantom, Noxus Hopeful, Cleave, Gust, Charm]
  Bo: {}
steps:
  - Ana activates Baited Hook targeting bait
  - check:
      bait: {at: base}
  - Bo responds with Stupefy targeting bait
expect:
  bait: {at: trash}
  Playful Phantom: {at: deck}
sometimes:
  - {Noxus Hopeful: {at: base}}
---
id: rbfaq-baited-hook-2
title: Baited Hook finds nothing without its bait
question: Bo returns Baited Hook's target to hand in response. Can Ana play one of the five cards?
answer: No, there is no Might to compare with. She recycles all five.
source: {name: riftboundfaq, entry: baited-hook/illegal-target, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baited-hook#illegal-target"}
players:
  Ana:
    base: [Baited Hook]
    at: {left: [{might: 3, id: bait}]}
    deck: [Determined Sentry, Cleave, Charm, Defy, Flash, Vengeance]
  Bo: {}
steps:
  - Ana activates Baited Hook targeting bait
  - Bo responds with Gust targeting bait
expect:
  Determined Sentry: {at: deck}
  Ana: {deck_top: [Vengeance]}
---
id: rbfaq-baited-hook-3
title: The bait's Deathknell resolves last
question: Baited Hook kills Ruined Rex and plays Lecturing Yordle. Which trigger resolves first?
answer: The Yordle's, which joined the chain after the Deathknell.
source: {name: riftboundfaq, entry: baited-hook/deathknell-order, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baited-hook#deathknell-order"}
players:
  Ana:
    base: [Baited Hook, Ruined Rex]
    deck: [Lecturing Yordle, Cleave, Gust, Charm, Defy]
  Bo: {base: [{might: 4, id: guard}]}
steps:
  - Ana activates Baited Hook targeting Ruined Rex
  - resolve
  - check:
      Lecturing Yordle: {at: base}
      game: {chain: [Ruined Rex, Lecturing Yordle]}
  - resolve
  - check:
      Ana: {drew: 1}
      guard: {at: base, damage: 0}
choices:
  - Ana picks Lecturing Yordle for Baited Hook
expect:
  guard: {at: trash}
---
id: rbfaq-baited-hook-4
title: A Karthus fetched by the Hook is too late to double the bait
question: Baited Hook kills Glasc Mixologist and plays Karthus, Eternal. Does the Deathknell trigger twice?
answer: No, Karthus was not on the board when it triggered.
source: {name: riftboundfaq, entry: baited-hook/karthus-deathknell-timing, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baited-hook#karthus-deathknell-timing"}
players:
  Ana:
    base: [Baited Hook, Glasc Mixologist]
    deck: [Karthus Eternal, Cleave, Gust, Charm, Defy]
    trash: [Daring Poro, Stalwart Poro]
  Bo: {}
steps:
  - Ana activates Baited Hook targeting Glasc Mixologist
  - resolve
  - check:
      Karthus Eternal: {at: base}
      game: {chain: [Glasc Mixologist]}
choices:
  - Ana picks Karthus Eternal for Baited Hook
  - Ana targets Daring Poro with Glasc Mixologist
expect:
  Daring Poro: {at: base}
  Stalwart Poro: {at: trash}
---
id: rbfaq-baron-nashor-1
title: Baron Nashor enters the Pit without moving
question: Does Baron Nashor's arrival at a new Baron Pit trigger Bo's Volibear, Imposing?
answer: No. He enters there directly, which is no move.
source: {name: riftboundfaq, entry: baron-nashor/creation-movement, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baron-nashor#creation-movement"}
players:
  Ana: {}
  Bo: {at: {left: [Volibear Imposing]}}
steps:
  - Ana plays Baron Nashor
expect:
  Baron Nashor: {at: Baron Pit}
  Bo: {drew: 0}
---
id: rbfaq-baron-nashor-2
title: Baron Nashor's arrival opens a showdown
question: What follows when Baron Nashor enters the new Pit?
answer: A showdown without a combat, after which Ana conquers it.
source: {name: riftboundfaq, entry: baron-nashor/baron-pit-showdown, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baron-nashor#baron-pit-showdown"}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Baron Nashor
  - check:
      game: {state: showdown open, combat: false, focus: Ana}
      Ana: {points: 0}
expect:
  Baron Pit: {controller: Ana}
  Ana: {points: 1}
---
id: rbfaq-baron-nashor-3
title: The Baron Pit counts toward the final point
question: Ana has 7 points and has held one battlefield. She conquers the other while Bo has the Baron Pit. Does she win?
answer: No. She has not scored the Pit, so she draws a card.
source: {name: riftboundfaq, entry: baron-nashor/baron-pit-victory, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baron-nashor#baron-pit-victory"}
battlefields: {left: blank, right: blank, pit: Baron Pit}
players:
  Ana:
    points: 7
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {at: {pit: [{might: 2, id: guard}]}}
steps:
  - Ana moves scout to right
expect:
  Ana: {points: 7, drew: 1}
  game: {winner: none}
---
id: rbfaq-baron-nashor-4
title: A unit survives losing Baron Nashor's bonus in the same combat
question: Combat damage kills Baron Nashor and leaves 2 on a Poro that has 4 Might only through him. Does the Poro die?
answer: No. Deaths are checked once, and it is healed before the next check.
source: {name: riftboundfaq, entry: baron-nashor/might-loss-survival, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baron-nashor#might-loss-survival"}
players:
  Ana: {base: [Baron Nashor, Mystic Poro]}
  Bo: {at: {left: [{might: 14, id: titan}]}}
steps:
  - Ana moves Baron Nashor and Mystic Poro to left
choices:
  - Bo assigns damage to Baron Nashor then Mystic Poro
expect:
  Baron Nashor: {at: trash}
  Mystic Poro: {at: left, might: 2, damage: 0}
---
id: rbfaq-baron-nashor-5
title: Mageseeker Warden does not keep Baron Nashor out of a new Pit
question: Bo's Warden confines Ana's plays to her base. Where does Baron Nashor enter?
answer: At the Pit that he adds, because his text replaces where he enters.
source: {name: riftboundfaq, entry: baron-nashor/warden-play-lock, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baron-nashor#warden-play-lock"}
players:
  Ana: {}
  Bo: {at: {left: [Mageseeker Warden]}}
steps:
  - Ana plays Baron Nashor
expect:
  Baron Nashor: {at: Baron Pit}
---
id: rbfaq-baron-nashor-5b
title: With the Pit already there Baron Nashor obeys the Warden
question: Ana controls the Baron Pit and Bo's Warden is at a battlefield. Where does Baron Nashor enter?
answer: In her base. He adds no Pit, so nothing is replaced.
source: {name: riftboundfaq, entry: baron-nashor/warden-play-lock, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/baron-nashor#warden-play-lock"}
battlefields: {left: blank, right: blank, pit: Baron Pit}
players:
  Ana: {at: {pit: [{might: 2, id: holder}]}, hand: [Baron Nashor]}
  Bo: {at: {left: [Mageseeker Warden]}}
steps:
  - illegal: Ana plays Baron Nashor to pit
  - Ana plays Baron Nashor
expect:
  Baron Nashor: {at: base}
---
id: rbfaq-bone-skewer-1
title: Bone Skewer picks and stuns a unit that can't be chosen
question: Can Bone Skewer take Ruin Runner from Bo's hand, and is it stunned?
answer: Yes to both. Its protection does nothing in hand, and the stun involves no choice.
source:
  - {name: riftboundfaq, entry: bone-skewer/targeting-protection, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/bone-skewer#targeting-protection"}
  - {name: riftboundfaq, entry: bone-skewer/stun-targeting, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/bone-skewer#stun-targeting"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}]}, hand: [Ruin Runner]}
steps:
  - Ana plays Bone Skewer targeting left
choices:
  - Ana picks Ruin Runner for Bone Skewer
expect:
  Ruin Runner: {at: left, stunned: true, controller: Bo}
  Bo: {paid: {energy: 0, power: 0}}
---
id: rbfaq-bone-skewer-2
title: Bone Skewer's stun pays no Deflect
question: Does Ana pay extra to stun a Pouty Poro that Bone Skewer brought out?
answer: No, the stun targets nothing.
source: {name: riftboundfaq, entry: bone-skewer/stun-targeting, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/bone-skewer#stun-targeting"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}]}, hand: [Pouty Poro]}
steps:
  - Ana plays Bone Skewer targeting left
choices:
  - Ana picks Pouty Poro for Bone Skewer
expect:
  Pouty Poro: {at: left, stunned: true}
  Ana: {paid: {energy: 2, power: 1}}
---
id: rbfaq-bone-skewer-3
title: A skewered unit cannot be hidden instead
question: Bone Skewer picks Pakaa Cub. May Bo hide it at that battlefield?
answer: No. Hiding is not playing, and he is told to play it.
source: {name: riftboundfaq, entry: bone-skewer/hide-instead-of-play, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/bone-skewer#hide-instead-of-play"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}]}, hand: [Pakaa Cub]}
steps:
  - Ana plays Bone Skewer targeting left
choices:
  - Ana picks Pakaa Cub for Bone Skewer
expect:
  Pakaa Cub: {at: left, stunned: true}
---
id: rbfaq-bone-skewer-4
title: A skewered unit gets its optional cost for free
question: Bone Skewer makes Bo play Nami, Headstrong. Can he have her stun without paying?
answer: Yes. Choosing the additional cost counts as paying it, though the total is set to 0.
source: {name: riftboundfaq, entry: bone-skewer/optional-additional-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/bone-skewer#optional-additional-costs"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {at: {left: [{might: 2, id: guard}]}, hand: [Nami Headstrong]}
steps:
  - Ana plays Bone Skewer targeting left
choices:
  - Ana picks Nami Headstrong for Bone Skewer
  - Bo picks the additional cost for Nami Headstrong
expect:
  scout: {stunned: true}
  Bo: {paid: {energy: 0, power: 0}}
---
id: rbfaq-brynhir-thundersong-1
title: Brynhir does not stop a spell already played
question: Bo replays Brynhir in answer to Ana's Hextech Ray. Does the Ray still resolve?
answer: Yes. Ana can play nothing further, but what is on the chain stays.
source: {name: riftboundfaq, entry: brynhir-thundersong/existing-cards, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/brynhir-thundersong#existing-cards"}
players:
  Ana: {}
  Bo: {base: [Brynhir Thundersong], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Thrill of the Hunt targeting Brynhir Thundersong
  - resolve
  - resolve
  - check:
      game: {chain: [Hextech Ray]}
  - illegal: Ana responds with Stupefy targeting guard
choices:
  - Bo picks left for Thrill of the Hunt
expect:
  guard: {at: trash}
