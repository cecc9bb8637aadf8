id: unl-faq-01
title: A trigger's opening cost is paid before anyone can react
question: When is Piltover Enforcer exhausted for its trigger?
answer: As the trigger is finalized. Only the readying is left for resolution.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Piltover Enforcer
    base: [{might: 6, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
  - end showdown
  - check:
      game: {chain: [Piltover Enforcer]}
      Piltover Enforcer: {exhausted: true}
      raider: {exhausted: true}
choices:
  - Ana targets raider with Piltover Enforcer
expect:
  raider: {exhausted: false}
---
id: unl-faq-01b
title: Sona's condition is checked only as she triggers
question: Sona, Harmonious is returned to hand in response to her trigger. Are the runes readied?
answer: Yes, being at a battlefield is part of the condition and not of the effect.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    exhausted_runes: {Calm: 2}
    at: {left: [Sona Harmonious]}
  Bo:
    base: [{might: 2, id: reserve}]
steps:
  - Ana ends the turn
  - Bo responds with Star-Crossed targeting reserve and Sona Harmonious
choices:
  - Ana targets a Calm rune and a Calm rune with Sona Harmonious
expect:
  Sona Harmonious: {at: hand}
  Ana: {ready_runes: 2}
---
id: unl-faq-01c
title: An opening "you may" is settled before anyone can react
question: When does Ana decide whether to use Disarming Rake's trigger?
answer: As it is finalized. If she declines, it leaves the chain and there is nothing to respond to.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
status: superseded
reason: The FAQ has the choice made as the ability triggers, before it is pending. Since Core Rules 1.4 it is made during finalization (383.3.a); declining still leaves no chain.
players:
  Ana: {}
  Bo:
    base: [Seal of Rage]
steps:
  - Ana plays Disarming Rake
  - stop
choices:
  - Ana declines Disarming Rake
expect:
  game: {state: neutral open, chain: []}
  Seal of Rage: {at: base}
  Disarming Rake: {at: base}
---
id: unl-faq-01d
title: Ekko is recycled as the cost of his Deathknell
question: Where is Ekko, Recurrent while his trigger waits?
answer: Already in the deck.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [Ekko Recurrent]
    exhausted_runes: {Mind: 3}
steps:
  - Ana plays Vengeance targeting Ekko Recurrent
  - resolve
  - check:
      Ekko Recurrent: {at: deck}
      Bo: {ready_runes: 0}
choices:
  - Bo accepts Ekko Recurrent
expect:
  Bo: {ready_runes: 3}
---
id: unl-faq-01e
title: Loose Cannon counts the hand on resolution
question: Ana starts her turn with two cards. Can she play one in response and still draw for Loose Cannon?
answer: Yes. It triggers regardless, and its "if" belongs to the effect.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
phase: start
players:
  Ana:
    legend: Loose Cannon
    base: [{might: 2, id: squire}]
    hand: [En Garde, Cleave]
  Bo: {}
steps:
  - check:
      game: {chain: [Loose Cannon]}
  - Ana responds with En Garde targeting squire
expect:
  Ana: {drew: 2, hand: 3}
---
id: unl-faq-01f
title: Ornn's later "you may" waits for resolution
question: Does the trigger of Ornn, Blacksmith go on the chain even if Ana takes no gear?
answer: Yes. She decides only after looking at the cards.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    deck: [Seal of Rage, Cleave, Gust, Defy, Charm]
  Bo: {}
steps:
  - Ana plays Ornn Blacksmith
  - check:
      game: {chain: [Ornn Blacksmith]}
expect:
  Ana: {deck_top: [Charm]}
sometimes:
  - Seal of Rage: {at: hand}
  - Seal of Rage: {at: deck}
---
id: unl-faq-01g
title: A cost later in a trigger is paid on resolution
question: When does Ana spend the XP for Insightful Investigator?
answer: During resolution, after seeing the hand, with no window in between.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    xp: 2
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Insightful Investigator
  - check:
      Ana: {xp: 2}
      game: {chain: [Insightful Investigator]}
  - resolve
  - stop
choices:
  - Ana accepts Insightful Investigator
expect:
  Ana: {xp: 0}
  Cleave: {at: trash}
  Bo: {drew: 1}
  game: {chain: []}
---
id: unl-faq-01h
title: "\"If you do\" fails when the action is replaced"
question: The Hourglass saves the Patched Porobot that Jayce, Man of Progress would kill. Is Ana's next gear free?
answer: No. The kill is no cost, and it didn't happen.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Patched Porobot, Zhonya's Hourglass]
  Bo: {}
steps:
  - Ana plays Jayce Man of Progress
  - Ana plays Iron Ballista
choices:
  - Ana targets Patched Porobot with Jayce Man of Progress
expect:
  Patched Porobot: {at: base}
  Ana: {paid: {energy: 7, power: 0}}
---
id: unl-faq-01i
title: Draven, Vanquisher now pays up front
question: Does Ana pay for Draven's attack trigger only when it resolves?
answer: No, she pays as it is finalized.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
status: superseded
reason: An erratum replaced Draven's "if you do" with a cost at the start of the effect, which is paid to finalize the trigger (383.3.b).
players:
  Ana:
    base: [Draven Vanquisher]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Draven Vanquisher to left
  - stop
choices:
  - Ana accepts Draven Vanquisher
expect:
  game: {chain: [Draven Vanquisher]}
  Ana: {paid: {energy: 0, power: 1}}
published:
  Ana: {paid: {energy: 0, power: 0}}
---
id: unl-faq-01j
title: Piltover Enforcer's condition decides whether it triggers
question: Ana conquers with only 2 damage to spare. Does Piltover Enforcer go on the chain?
answer: No, an "if" right after the event is part of the trigger condition.
source: {name: Unleashed FAQ, entry: "1", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Piltover Enforcer
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves raider to left
  - end showdown
  - stop
expect:
  game: {state: neutral open}
  Ana: {points: 1}
  Piltover Enforcer: {exhausted: false}
---
id: unl-faq-02
title: Contesting an emptied enemy battlefield opens a showdown
question: Stormbringer kills Bo's defenders and moves Ana's unit in. What follows?
answer: Bo loses control, having no units there, and a showdown without combat opens.
source:
  - {name: Unleashed FAQ, entry: "2", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
  - {name: Spiritforged FAQ, entry: "25", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 5, id: brute}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Stormbringer targeting brute and left
  - resolve
  - check:
      game: {state: showdown open, combat: false}
      left: {controller: none}
      brute: {at: left, role: none}
expect:
  Ana: {points: 1}
---
id: unl-faq-03
title: Nobody is forced to play a certain kind of card from hand
question: Must Bo play a unit for Rift Herald's Deathknell?
answer: No. His hand is private, so he may skip an instruction that names a type of card.
source: {name: Unleashed FAQ, entry: "3", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [Rift Herald]
    hand: [Playful Phantom]
steps:
  - Ana plays Vengeance targeting Rift Herald
sometimes:
  - Playful Phantom: {at: hand}
  - Playful Phantom: {at: base}
---
id: unl-faq-04
title: Elder Dragon makes earlier damage lethal
question: Ana dealt 1 to a unit before playing Elder Dragon. Does it die?
answer: Yes, as soon as the Dragon is on the board.
source: {name: Unleashed FAQ, entry: "4", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 8, id: giant}]}
steps:
  - Ana plays Flurry of Blades
  - Ana plays Elder Dragon
  - check:
      giant: {at: trash}
expect:
  left: {controller: none}
---
id: unl-faq-04b
title: With Elder Dragon, 1 combat damage a unit is enough
question: Can a 3-Might attacker kill three big defenders while Ana has Elder Dragon?
answer: Yes, she needs to assign just 1 to each.
source: {name: Unleashed FAQ, entry: "4", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Elder Dragon, {might: 3, id: raider}]
  Bo:
    at: {left: [{might: 5, id: giant}, {might: 5, id: titan}, {might: 5, id: brute}]}
steps:
  - Ana moves raider to left
expect:
  giant: {at: trash}
  titan: {at: trash}
  brute: {at: trash}
---
id: unl-faq-05
title: Abandoned Hall's trigger belongs to the spell's player
question: Ana plays a spell while attacking Bo's Abandoned Hall. Who controls its trigger?
answer: Ana, since it is she who makes the choice.
source: {name: Unleashed FAQ, entry: "5", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
battlefields: {left: Abandoned Hall}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
  - Ana plays Cleave targeting raider
  - resolve
  - check:
      game: {chain: [Abandoned Hall], priority: Ana}
  - resolve
  - stop
choices:
  - Ana targets raider with Abandoned Hall
expect:
  raider: {might: 6}
  guard: {might: 3}
---
id: unl-faq-06
title: Triggers need a resolved card, other checks a finalized one
question: Ana's spell is countered. Does it count for Ravenbloom Student, or for Battering Ram?
answer: Only for the Ram, which asks what she finalized.
source: {name: Unleashed FAQ, entry: "6", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Ravenbloom Student]
  Bo: {}
steps:
  - Ana plays Cleave targeting Ravenbloom Student
  - Bo responds with Defy targeting Cleave
  - Ana plays Battering Ram
expect:
  Ravenbloom Student: {might: 2}
  Ana: {paid: {energy: 5, power: 0}}
---
id: unl-faq-06b
title: Brynhir stops cards from going on the chain
question: When can Bo still play a card against Brynhir Thundersong?
answer: In response to her trigger, and no longer once it has resolved.
source: {name: Unleashed FAQ, entry: "6", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: guard}]
    hand: [Discipline, En Garde]
steps:
  - Ana plays Brynhir Thundersong
  - Bo responds with Discipline targeting guard
  - Ana plays Cleave targeting Brynhir Thundersong
  - illegal: Bo responds with En Garde targeting guard
expect:
  guard: {might: 4}
---
id: unl-faq-06c
title: A countered spell lets Crescent Guardian enter ready
question: Ana's only spell this turn was countered. May she pay Crescent Guardian's additional cost?
answer: Yes, that check asks what she finalized.
source: {name: Unleashed FAQ, entry: "6", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 2, id: squire}]
  Bo: {}
steps:
  - Ana plays Cleave targeting squire
  - Bo responds with Defy targeting Cleave
  - Ana plays Crescent Guardian with the additional cost
expect:
  Crescent Guardian: {exhausted: false}
  Ana: {paid: {energy: 5, power: 1}}
---
id: unl-faq-07
title: A recall of the attackers gives no result
question: Only the defender remains after the attacker is recalled. Has he won the combat?
answer: No, so Draven, Audacious gains no point.
source: {name: Unleashed FAQ, entry: "7", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 9, id: giant, stunned: true}]
  Bo:
    at: {left: [Draven Audacious]}
steps:
  - Ana moves giant to left
expect:
  giant: {at: base, exhausted: true}
  Bo: {points: 0}
  left: {controller: Bo}
---
id: unl-faq-08
title: Brushing Aspirant's Climb at 8 points each wins for nobody
question: Both players have 8 when Green Father replaces the Climb. Who wins?
answer: Nobody yet, as a winner must be ahead. Ana's conquest drew a card, and scoring the other battlefield too then wins.
source: {name: Unleashed FAQ, entry: "8", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
battlefields: {left: Aspirant's Climb}
players:
  Ana:
    legend: Green Father
    points: 8
    base: [{might: 2, id: runner}, {might: 2, id: rider}]
  Bo:
    points: 8
steps:
  - Ana moves runner to left
  - settle
  - check:
      left: {name: Brush}
      Ana: {points: 8, drew: 1}
      game: {winner: none}
  - Ana moves rider to right
choices:
  - Ana accepts Green Father
expect:
  Ana: {points: 9}
  game: {winner: Ana}
---
id: unl-faq-09
title: A Brush on a Brush still swaps back to the original
question: Green Father replaces a Brush with another. Is the first battlefield lost?
answer: No, the new token inherits the link to it.
source: {name: Unleashed FAQ, entry: "9", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
phase: start
battlefields: {left: Void Gate}
players:
  Ana:
    legend: Green Father
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
  - Ana ends the turn
  - Bo ends the turn
  - resolve
  - check:
      left: {name: Brush}
      Green Father: {exhausted: true}
choices:
  - Ana accepts Green Father
  - Ana accepts Green Father
  - Ana resolves Green Father first
  - Ana accepts Brush
expect:
  left: {name: Void Gate}
---
id: unl-faq-10
title: Turn to Dust kills attached Equipment
question: Does Temporary work on an attached Equipment?
answer: Yes when it is granted, since only printed text is switched off.
source: {name: Unleashed FAQ, entry: "10", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: knight, equipment: [Doran's Blade]}]
steps:
  - Ana plays Turn to Dust targeting Doran's Blade
  - Ana ends the turn
expect:
  Doran's Blade: {at: trash}
  knight: {at: base, might: 3}
---
id: unl-faq-11
title: A second Temporary kills an attached Spinning Axe
question: The Axe's own Temporary is inactive. Is a granted one redundant?
answer: No, the granted one is active and triggers.
source: {name: Unleashed FAQ, entry: "11", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: knight, equipment: [Spinning Axe]}]
steps:
  - Ana plays Turn to Dust targeting Spinning Axe
  - Ana ends the turn
expect:
  Spinning Axe: {at: trash}
---
id: unl-faq-12
title: Cruel Patron can replace a lone holder
question: Ana kills her only unit at a battlefield for Cruel Patron. Can he enter there?
answer: Yes, control isn't lost while there is a chain.
source: {name: Unleashed FAQ, entry: "12", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Recruit]}
  Bo: {}
steps:
  - Ana plays Cruel Patron to left
  - stop
expect:
  Cruel Patron: {at: left}
  Recruit: {at: gone}
  left: {controller: Ana}
  game: {state: neutral open}
---
id: unl-faq-12b
title: Baited Hook's catch can take the bait's place
question: The bait was alone at a battlefield. Can the new unit be played there?
answer: Yes, it is pending on the chain, so Ana still has control.
source: {name: Unleashed FAQ, entry: "12", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Baited Hook]
    at: {left: [{might: 4, id: bait}]}
    deck: [Playful Phantom]
  Bo: {}
steps:
  - Ana activates Baited Hook targeting bait
choices:
  - Ana picks Playful Phantom for Baited Hook
  - Ana picks left for Playful Phantom
expect:
  bait: {at: trash}
  Playful Phantom: {at: left}
  left: {controller: Ana}
---
id: unl-faq-12c
title: Arcane Shift can put a lone unit back
question: Can Thousand-Tailed Watcher return to the battlefield it held alone?
answer: Yes, Ana never lost control of it.
source: {name: Unleashed FAQ, entry: "12", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Thousand-Tailed Watcher]}
  Bo:
    at: {right: [{might: 9, id: giant}]}
steps:
  - Ana plays Arcane Shift targeting Thousand-Tailed Watcher and giant
choices:
  - Ana picks left for Thousand-Tailed Watcher
expect:
  Thousand-Tailed Watcher: {at: left}
  giant: {might: 6, damage: 3}
---
id: unl-faq-12d
title: Glasc Mixologist's heir can hold his battlefield
question: He dies alone at a battlefield outside combat. Can his Deathknell play a unit there?
answer: Yes, the trigger keeps the chain, and so Bo's control, alive.
source: {name: Unleashed FAQ, entry: "12", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    at: {left: [Glasc Mixologist]}
    trash: [Shipyard Skulker]
steps:
  - Ana plays Vengeance targeting Glasc Mixologist
choices:
  - Bo accepts Glasc Mixologist
  - Bo picks left for Shipyard Skulker
expect:
  Shipyard Skulker: {at: left}
  left: {controller: Bo}
---
id: unl-faq-13
title: No cleanup interrupts finalizing
question: Can a cleanup happen between the choices, the payment and the legality check of one card?
answer: No. Cleanups come between the steps of handling the chain and never inside one (334.2.a).
source: {name: Unleashed FAQ, entry: "13", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
note: It describes moments at which nobody has priority, and names no cards whose outcome turns on them.
---
id: unl-faq-14
title: Deceiver and Zilean make two copies and no more
question: Deceiver copies Zilean, Time Mage after he doubles the token. Does it loop?
answer: No. Both Reflections become Zilean only after they are played, for three in all.
source: {name: Unleashed FAQ, entry: "14", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Deceiver
    base: [{card: Zilean Time Mage, id: mage}]
    hand: [Cleave]
  Bo: {}
steps:
  - Ana moves mage to left
choices:
  - Ana accepts Deceiver
  - Ana accepts mage
  - Ana targets mage with Deceiver
expect:
  Ana: {controls: {Zilean Time Mage: 3}}
  mage: {lacks: [Temporary]}
---
id: unl-faq-14b
title: Both of Deceiver's Reflections are ready and Temporary
question: Zilean doubles Deceiver's Reflection. Does the extra token get what the first one gets?
answer: Yes, it enters ready, becomes the copy and is Temporary too, so both die as Ana's next turn begins.
source: {name: Unleashed FAQ, entry: "14", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Deceiver
    base: [{card: Zilean Time Mage, id: mage}]
    hand: [Cleave]
  Bo: {}
steps:
  - Ana moves mage to left
  - settle
  - check:
      the new Zilean Time Mage: {exhausted: false, has: [Temporary]}
  - Ana ends the turn
  - Bo ends the turn
choices:
  - Ana accepts Deceiver
  - Ana accepts mage
  - Ana targets mage with Deceiver
  - Ana declines Deceiver after step 4
expect:
  Ana: {controls: {Zilean Time Mage: 1}}
  mage: {at: left}
---
id: unl-faq-15
title: Counter Strike saves a unit from Elder Dragon
question: Is a unit killed by Elder Dragon's 1 damage if that is prevented?
answer: No, prevented damage is never dealt.
source: {name: Unleashed FAQ, entry: "15", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Elder Dragon
  - Bo responds with Counter Strike targeting guard
  - check:
      game: {chain: [Elder Dragon, Counter Strike]}
choices:
  - Ana targets guard with Elder Dragon
expect:
  guard: {at: left, damage: 0}
---
id: unl-faq-16
title: Flash dodges Elder Dragon's play effect
question: Bo flashes two of the three targets to base. Which are hit?
answer: Only the one that was chosen in base. Each target is tied to the location it had.
source: {name: Unleashed FAQ, entry: "16", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: reserve}]
    at: {left: [{might: 3, id: guard}], right: [{might: 3, id: lookout}]}
steps:
  - Ana plays Elder Dragon
  - Bo responds with Flash targeting guard and lookout
choices:
  - Ana targets guard, lookout and reserve with Elder Dragon
expect:
  guard: {at: base, damage: 0}
  lookout: {at: base, damage: 0}
  reserve: {at: trash}
---
id: unl-faq-17
title: A countered spell still makes Jhin cheap
question: Ana's Singularity is countered. Can she play Jhin, Meticulous Killer for 1 Power?
answer: Yes, the Energy was spent all the same.
source: {name: Unleashed FAQ, entry: "17", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    runes: {Mind: 6}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Singularity targeting guard
  - Bo responds with Wind Wall targeting Singularity
  - Ana plays Jhin Meticulous Killer with Jhin's cost
expect:
  Jhin Meticulous Killer: {at: base}
  Ana: {paid: {energy: 6, power: 3}}
---
id: unl-faq-18
title: Units flashed away are still chosen, for Repulse
question: Bo flashes two of Alpha Strike's three victims to base. Can he now Repulse it?
answer: No. They are no longer legal targets, but the spell still chooses them.
source: {name: Unleashed FAQ, entry: "18", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Master Yi Unstoppable]
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 3, id: archer}, {might: 3, id: healer}]}
steps:
  - Ana plays Alpha Strike targeting Master Yi Unstoppable, guard, archer and healer
  - Bo responds with Flash targeting archer and healer
  - resolve
  - illegal: Bo responds with Repulse targeting guard and Alpha Strike
expect:
  guard: {at: trash}
  archer: {at: base, damage: 0}
---
id: unl-faq-18b
title: Units that left the board are no longer chosen, for Repulse
question: Two of Alpha Strike's three victims return to hand. Can Bo now Repulse it?
answer: Yes, it chooses only one of his units now.
source: {name: Unleashed FAQ, entry: "18", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Master Yi Unstoppable]
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 3, id: archer}, {might: 3, id: healer}]}
steps:
  - Ana plays Alpha Strike targeting Master Yi Unstoppable, guard, archer and healer
  - Bo responds with Gust targeting archer
  - resolve
  - Bo responds with Gust targeting healer
  - resolve
  - Bo responds with Repulse targeting guard and Alpha Strike
expect:
  Alpha Strike: {at: trash}
  guard: {at: left, damage: 0}
---
id: unl-faq-19
title: Reckoner's Arena doesn't set off Yone
question: Ana holds the Arena with Yone, Blademaster and Kai'Sa, Survivor. Which trigger?
answer: Only Kai'Sa. Yone also needs the battlefield to have been uncontrolled.
source: {name: Unleashed FAQ, entry: "19", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
phase: start
battlefields: {left: Reckoner's Arena}
players:
  Ana:
    at: {left: [Yone Blademaster, Kai'Sa Survivor]}
  Bo:
    base: [{might: 5, id: reserve}]
steps:
  - settle
expect:
  reserve: {at: base, damage: 0}
  Ana: {drew: 2, points: 1}
---
id: unl-faq-20
title: Atakhan keeps the Accelerate of the Rek'Sai he kills
question: Played from the deck, Atakhan pays for Accelerate and kills Rek'Sai, Breacher. Does he enter ready?
answer: Yes, paying is what counts, even if the keyword is then lost.
source: {name: Unleashed FAQ, entry: "20", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Rek'Sai Breacher]
    deck: [Atakhan, Cleave]
  Bo: {}
steps:
  - Ana plays Void Rush
choices:
  - Ana picks Atakhan for Void Rush
sometimes:
  - Atakhan: {at: base, exhausted: false}
    Rek'Sai Breacher: {at: trash}
---
id: unl-faq-21
title: Each part of a combat's end has its own chain
question: In what order come a Deathknell, a trigger for winning and a conquer effect?
answer: In that order. The chain is emptied after the cleanup, after the result and after control is settled.
source: {name: Unleashed FAQ, entry: "21", authority: official, date: 2026-04-29, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/unleashed-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Draven Audacious, Kai'Sa Survivor]
  Bo:
    at: {left: [Watchful Sentry]}
steps:
  - Ana moves Draven Audacious and Kai'Sa Survivor to left
  - end showdown
  - check:
      game: {chain: [Watchful Sentry]}
  - resolve
  - check:
      game: {chain: [Draven Audacious]}
      Ana: {points: 0}
  - resolve
  - check:
      game: {chain: [Kai'Sa Survivor], combat: true}
      Ana: {points: 2}
expect:
  Ana: {drew: 1}
  Bo: {drew: 1}
