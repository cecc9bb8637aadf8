id: sfd-faq-00
title: Deflect is paid for each time a unit is chosen
question: Ana aims both halves of Falling Star at one unit with Deflect. What does she pay?
answer: 2 extra Power, as she plays the spell and names both targets.
source: {name: Spiritforged FAQ, entry: "Falling Star and Deflect", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana: {}
  Bo:
    base: [{might: 6, id: brute, keywords: [Deflect]}]
steps:
  - Ana plays Falling Star targeting brute and brute
  - check:
      Ana: {paid: {energy: 2, power: 4}}
expect:
  brute: {at: trash}
---
id: sfd-faq-00b
title: Icathian Rain names all six targets at once
question: Bo saves one of Icathian Rain's targets in response. Can Ana redirect those hits?
answer: No, they were all chosen as she played it.
source: {name: Spiritforged FAQ, entry: "Falling Star and Deflect", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana: {}
  Bo:
    base: [{might: 6, id: guard}, {might: 9, id: giant}]
steps:
  - Ana plays Icathian Rain targeting guard, guard, guard, giant, giant and giant
  - Bo responds with Retreat targeting guard
expect:
  guard: {at: hand}
  giant: {at: base, damage: 6}
---
id: sfd-faq-01
title: Void Rush banishes before it plays
question: Ana takes Cruel Patron with Void Rush but has no unit to kill. Does she draw it?
answer: No, it stays banished. She draws only the other card.
source: {name: Spiritforged FAQ, entry: "1", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    deck: [Cruel Patron, Cleave]
  Bo: {}
steps:
  - Ana plays Void Rush
choices:
  - Ana picks Cruel Patron for Void Rush
expect:
  Cruel Patron: {at: banishment}
  Cleave: {at: hand}
---
id: sfd-faq-01b
title: Reinforce banishes before it plays
question: Ana takes Cruel Patron with Reinforce and has no unit to kill for it. Is it recycled with the rest?
answer: No, it stays banished.
source: {name: Spiritforged FAQ, entry: "1", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    deck: [Cruel Patron]
  Bo: {}
steps:
  - Ana plays Reinforce
choices:
  - Ana picks Cruel Patron for Reinforce
expect:
  Cruel Patron: {at: banishment}
---
id: sfd-faq-02
title: Arise! readies its soldiers with a trigger
question: How can Arise! ready tokens that enter only after it has resolved?
answer: By a reflexive trigger, which waits on the chain once they are there.
source: {name: Spiritforged FAQ, entry: "2", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Doran's Blade]
  Bo: {}
steps:
  - Ana plays Arise!
  - resolve
  - check:
      Sand Soldier: {at: base, exhausted: true}
      game: {chain: [Arise!]}
choices:
  - Ana targets Sand Soldier with Arise!
expect:
  Sand Soldier: {exhausted: false}
---
id: sfd-faq-02b
title: Rell attaches her Equipment with a trigger
question: When does the Equipment that Rell, Magnetic plays become attached?
answer: After it has entered, when a second trigger resolves.
source: {name: Spiritforged FAQ, entry: "2", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Rell Magnetic]
    hand: [Doran's Blade]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves Rell Magnetic to left
  - resolve
  - check:
      Doran's Blade: {attached_to: none}
      game: {chain: [Rell Magnetic]}
choices:
  - Ana picks Doran's Blade for Rell Magnetic
expect:
  Rell Magnetic: {at: left, might: 6}
  guard: {at: trash}
  Ana: {paid: {energy: 0, power: 0}}
---
id: sfd-faq-03
title: Blood Rush lasts one turn
question: Does the Assault from Blood Rush stay?
answer: No, the duration was left off the card by accident.
source: {name: Spiritforged FAQ, entry: "3", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo: {}
steps:
  - Ana plays Blood Rush targeting raider
  - resolve
  - check:
      raider: {has: [Assault 2]}
  - Ana ends the turn
expect:
  raider: {lacks: [Assault]}
---
id: sfd-faq-04
title: Deathgrip kills on resolution
question: Is Deathgrip's victim a cost?
answer: No, it is a target and lives until the spell resolves.
source: {name: Spiritforged FAQ, entry: "4", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 3, id: victim}, {might: 2, id: knight}]
  Bo: {}
steps:
  - Ana plays Deathgrip targeting victim and knight
  - check:
      victim: {at: base}
expect:
  victim: {at: trash}
  knight: {might: 5}
  Ana: {drew: 1}
---
id: sfd-faq-04b
title: Deathgrip gives no Might without the kill
question: The Hourglass saves Deathgrip's victim. What does Ana get?
answer: Only the card.
source: {name: Spiritforged FAQ, entry: "4", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Zhonya's Hourglass, {might: 3, id: victim}, {might: 2, id: knight}]
  Bo: {}
steps:
  - Ana plays Deathgrip targeting victim and knight
expect:
  victim: {at: base}
  knight: {might: 2}
  Ana: {drew: 1}
---
id: sfd-faq-04c
title: Deathgrip gives no Might if its victim has gone
question: Bo returns Deathgrip's first target to hand in response. What does Ana get?
answer: Only the card.
source: {name: Spiritforged FAQ, entry: "4", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 2, id: knight}]
    at: {left: [{might: 3, id: victim}]}
  Bo: {}
steps:
  - Ana plays Deathgrip targeting victim and knight
  - Bo responds with Gust targeting victim
expect:
  victim: {at: hand}
  knight: {might: 2}
  Ana: {drew: 1}
---
id: sfd-faq-05
title: Edge of Night attaches from facedown
question: Edge of Night is recalled while its trigger waits. Does it still attach, and to whom?
answer: Yes, to a unit at the battlefield where it was hidden.
source: {name: Spiritforged FAQ, entry: "5", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Edge of Night}
  Bo: {}
steps:
  - Ana plays Edge of Night from hidden
expect:
  Edge of Night: {attached_to: holder}
  holder: {might: 4}
  reserve: {might: 2}
---
id: sfd-faq-06
title: Janna heals with no enemy around
question: Does Janna, Savior heal when she has no enemy to move?
answer: Yes, the move is optional.
source: {name: Spiritforged FAQ, entry: "6", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    at: {left: [{might: 4, id: holder, damage: 3}]}
  Bo: {}
steps:
  - Ana plays Janna Savior to left
expect:
  holder: {damage: 0}
---
id: sfd-faq-07
title: Jax gives both halves of Quick-Draw
question: With Jax, Unmatched, does Equipment played as a Reaction also attach?
answer: Yes, it keeps the keyword on the board.
source: {name: Spiritforged FAQ, entry: "7", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [Jax Unmatched]}
steps:
  - Ana plays Stupefy targeting Jax Unmatched
  - Bo responds with Doran's Blade
expect:
  Doran's Blade: {attached_to: Jax Unmatched}
  Jax Unmatched: {might: 6}
---
id: sfd-faq-08
title: Kato can't boost himself
question: Kato the Arm moves with no other friendly unit. Does he double his Might?
answer: No, he must choose another unit.
source: {name: Spiritforged FAQ, entry: "8", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Kato the Arm]
  Bo: {}
steps:
  - Ana moves Kato the Arm to left
expect:
  Kato the Arm: {at: left, might: 3}
---
id: sfd-faq-09
title: Kato passes on what he has at the time
question: Does Kato the Arm share Might and keywords from Equipment, and do later changes follow?
answer: He gives all that he has as the trigger resolves, and that is then fixed.
source: {name: Spiritforged FAQ, entry: "9", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{card: Kato the Arm, equipment: [Doran's Shield]}, {might: 2, id: squire}]
  Bo: {}
steps:
  - Ana moves Kato the Arm to left
  - settle
  - Ana plays Stupefy targeting Kato the Arm
expect:
  squire: {might: 6, has: [Deflect, Tank]}
  Kato the Arm: {might: 3}
---
id: sfd-faq-10
title: Tianna stops the point and not the conquest
question: Kai'Sa, Survivor conquers while Tianna Crownguard is at a battlefield. What does Ana get?
answer: The battlefield and Kai'Sa's card, but no point.
source: {name: Spiritforged FAQ, entry: "10", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Kai'Sa Survivor]
  Bo:
    at: {right: [Tianna Crownguard]}
steps:
  - Ana moves Kai'Sa Survivor to left
expect:
  Ana: {points: 0, drew: 1}
  left: {controller: Ana}
---
id: sfd-faq-10b
title: Tianna leaves the draw at 7 points alone
question: Ana has 7 points and conquers one battlefield under Tianna. Does she still draw in place of the point?
answer: Yes.
source: {name: Spiritforged FAQ, entry: "10", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    points: 7
    base: [{might: 2, id: runner}]
  Bo:
    at: {right: [Tianna Crownguard]}
steps:
  - Ana moves runner to left
expect:
  Ana: {points: 7, drew: 1}
---
id: sfd-faq-10c
title: Tianna stops a hold's point and not its triggers
question: Ana holds with Vilemaw while Bo's Tianna Crownguard is at a battlefield. What does she get?
answer: Vilemaw's card, but no point.
source: {name: Spiritforged FAQ, entry: "10", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
phase: start
players:
  Ana:
    at: {left: [Vilemaw]}
  Bo:
    at: {right: [Tianna Crownguard]}
steps:
  - settle
expect:
  Ana: {points: 0, drew: 2}
---
id: sfd-faq-11
title: Forgotten Monument stops the conquest itself
question: Kai'Sa, Survivor takes the Monument on Ana's second turn. Does she trigger?
answer: No. Ana gains control without conquering, so there is no point and no card.
source: {name: Spiritforged FAQ, entry: "11", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
turn_number: 2
battlefields: {left: Forgotten Monument}
players:
  Ana:
    base: [Kai'Sa Survivor]
  Bo: {}
steps:
  - Ana moves Kai'Sa Survivor to left
expect:
  Ana: {points: 0, drew: 0}
  left: {controller: Ana}
---
id: sfd-faq-11b
title: Forgotten Monument allows points from abilities
question: Can Renata Glasc, Mastermind gain a point at the Monument before the third turn?
answer: Yes, her point doesn't come from scoring the battlefield.
source: {name: Spiritforged FAQ, entry: "11", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
turn_number: 2
battlefields: {left: Forgotten Monument}
players:
  Ana:
    at: {left: [Renata Glasc Mastermind]}
  Bo: {}
steps:
  - Ana activates Renata Glasc Mastermind ability 2
expect:
  Ana: {points: 1}
---
id: sfd-faq-11c
title: Forgotten Monument stops the hold itself
question: On her second turn Ana has Vilemaw at Forgotten Monument. Does its hold effect trigger?
answer: No. She doesn't hold there, so she draws only her card for the turn.
source: {name: Spiritforged FAQ, entry: "11", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
phase: start
turn_number: 2
battlefields: {left: Forgotten Monument}
players:
  Ana:
    at: {left: [Vilemaw]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 0, drew: 1}
---
id: sfd-faq-12
title: Yone triggers on taking an uncontrolled battlefield
question: Yone, Blademaster walks onto an empty battlefield. Does he trigger, though it is now Ana's?
answer: Yes, he looks at who controlled it just before.
source: {name: Spiritforged FAQ, entry: "12", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Yone Blademaster]
  Bo:
    base: [{might: 5, id: reserve}]
steps:
  - Ana moves Yone Blademaster to left
expect:
  reserve: {at: trash}
---
id: sfd-faq-12b
title: Yone triggers after a surprise defense
question: Yone rides in to beat Ana's unit at an uncontrolled battlefield. Does he trigger?
answer: Yes, nobody controlled it before he conquered.
source: {name: Spiritforged FAQ, entry: "12", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 2, id: runner}, {might: 5, id: reserve}]
  Bo:
    base: [Yone Blademaster]
steps:
  - Ana moves runner to left
  - Bo plays Ride the Wind targeting Yone Blademaster to left
expect:
  reserve: {at: trash}
  Bo: {points: 1}
---
id: sfd-faq-12c
title: Yone doesn't trigger on an enemy's battlefield
question: Yone kills the defenders and conquers. Does he trigger?
answer: No, the battlefield was Bo's until then.
source: {name: Spiritforged FAQ, entry: "12", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Yone Blademaster]
  Bo:
    base: [{might: 5, id: reserve}]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Yone Blademaster to left
expect:
  reserve: {at: base, damage: 0}
  Ana: {points: 1}
---
id: sfd-faq-13
title: A combat can be won without combat damage
question: A spell kills the only attacker facing Draven, Audacious. Does he win the combat?
answer: Yes. His side alone remains, and a defender can win too.
source: {name: Spiritforged FAQ, entry: "13", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [Draven Audacious]}
steps:
  - Ana moves raider to left
  - Bo plays Hextech Ray targeting raider
expect:
  Bo: {points: 1}
---
id: sfd-faq-14
title: Draven's point comes before the conquest
question: Ana has 6 points and conquers one battlefield by winning with Draven, Audacious. Does she win?
answer: No. Draven takes her to 7 first, so the conquest draws a card.
source: {name: Spiritforged FAQ, entry: "14", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    points: 6
    base: [Draven Audacious]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Draven Audacious to left
expect:
  Ana: {points: 7, drew: 1}
  game: {winner: none}
---
id: sfd-faq-15
title: Pickpocket can kill a Gold token
question: A token has no cost. Can Pickpocket choose one?
answer: Yes, its cost counts as 0.
source: {name: Spiritforged FAQ, entry: "15", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana: {}
  Bo:
    base: [{card: Gold, id: loot}]
steps:
  - Ana plays Pickpocket
choices:
  - Ana targets loot with Pickpocket
expect:
  Bo: {controls: {Gold: 0}}
  Ana: {controls: {Gold: 1}}
---
id: sfd-faq-16
title: Rumble can recycle a token
question: Rumble, Hotheaded recycles a Mech token. Does he get the discount?
answer: Yes. The token vanishes, and its 3 Might comes off the cost.
source: {name: Spiritforged FAQ, entry: "16", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Rumble Hotheaded, {card: Mech, id: scrap}]
    trash: [Mega-Mech]
  Bo: {}
steps:
  - Ana moves Rumble Hotheaded to left
choices:
  - Ana accepts Rumble Hotheaded
expect:
  scrap: {at: gone}
  Ana: {controls: {Mega-Mech: 1}, paid: {energy: 4, power: 0}}
---
id: sfd-faq-17
title: Svellsongur copies only printed text
question: Daring Poro has Assault from Cleave and is given Svellsongur. What is doubled?
answer: Only its printed Assault, for 5 in all.
source: {name: Spiritforged FAQ, entry: "17", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Daring Poro, Svellsongur]
  Bo: {}
steps:
  - Ana plays Cleave targeting Daring Poro
  - Ana equips Svellsongur to Daring Poro
expect:
  Daring Poro: {has: [Assault 5]}
---
id: sfd-faq-17b
title: Svellsongurs don't copy one another
question: How much Assault has Daring Poro with three Svellsongurs?
answer: Four, not eight.
source: {name: Spiritforged FAQ, entry: "17", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Daring Poro, {card: Svellsongur, id: s1}, {card: Svellsongur, id: s2}, {card: Svellsongur, id: s3}]
  Bo: {}
steps:
  - Ana equips s1 to Daring Poro
  - Ana equips s2 to Daring Poro
  - Ana equips s3 to Daring Poro
expect:
  Daring Poro: {has: [Assault 4]}
---
id: sfd-faq-18
title: Svellsongur no longer triggers Aphelios twice
question: Ana attaches Svellsongur to Aphelios, Exalted. Is the copied ability in time for that attachment?
answer: No, he triggers once.
source: {name: Spiritforged FAQ, entry: "18", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
status: superseded
reason: The Vendetta FAQ withdrew this answer. The text is copied in an event that follows the attaching (370.1.a.2, 370.1.b.1).
players:
  Ana:
    base: [Aphelios Exalted, Svellsongur]
    runes: {Calm: 2}
  Bo: {}
steps:
  - Ana equips Svellsongur to Aphelios Exalted
  - resolve
  - stop
expect:
  game: {chain: [Aphelios Exalted]}
published:
  game: {chain: [Aphelios Exalted, Aphelios Exalted]}
---
id: sfd-faq-18b
title: Each copy of Aphelios's ability keeps its own tally
question: Aphelios, Exalted wears Svellsongur and gets another Equipment. Can both triggers take the same mode?
answer: Yes, each instance remembers only its own choices.
source: {name: Spiritforged FAQ, entry: "18", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{card: Aphelios Exalted, equipment: [Svellsongur]}, Doran's Shield]
    runes: {Calm: 2}
  Bo: {}
steps:
  - Ana equips Doran's Shield to Aphelios Exalted
choices:
  - Ana picks mode 2 for Aphelios Exalted
  - Ana picks mode 2 for Aphelios Exalted
expect:
  Ana: {channeled: 2}
---
id: sfd-faq-19
title: Stupefy keeps its minimum
question: Newer cards reduce Might without a floor. Has Stupefy lost its own?
answer: No, older cards work as printed.
source: {name: Spiritforged FAQ, entry: "19", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana: {}
  Bo:
    base: [{might: 1, id: squire}]
steps:
  - Ana plays Stupefy targeting squire
expect:
  Ana: {drew: 1}
  squire: {might: 1}
---
id: sfd-faq-20
title: A Recruit can end up at 0 Might
question: Stupefy hits a Recruit at Trifarian War Camp, which then leaves. What is its Might?
answer: 0. The -1 was fixed while the Camp's bonus applied.
source: {name: Spiritforged FAQ, entry: "20", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
battlefields: {left: Trifarian War Camp}
players:
  Ana:
    at: {left: [Recruit]}
  Bo: {}
steps:
  - Ana plays Stupefy targeting Recruit
  - Ana moves Recruit to base
expect:
  Recruit: {at: base, might: 0}
---
id: sfd-faq-21
title: A unit at 0 Might lives until it is damaged
question: Does Frigid Touch kill a 2-Might unit?
answer: No, that still takes at least 1 damage.
source: {name: Spiritforged FAQ, entry: "21", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana plays Frigid Touch targeting guard
  - resolve
  - check:
      guard: {at: left, might: 0}
  - Ana plays Flurry of Blades
expect:
  guard: {at: trash}
---
id: sfd-faq-22
title: Negative Might takes nothing from the team
question: A unit at -3 Might attacks beside a 3-Might ally. How much do they deal?
answer: 3, since the negative value counts as 0 for damage.
source: {name: Spiritforged FAQ, entry: "22", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 1, id: weakling, this_turn: -4}, {might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves weakling and raider to left
expect:
  guard: {at: trash}
---
id: sfd-faq-22b
title: Might climbs from its true value
question: What does +2 do for a unit at -3 Might?
answer: It brings it to -1.
source: {name: Spiritforged FAQ, entry: "22", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 1, id: weakling, this_turn: -4}]
  Bo: {}
steps:
  - Ana plays Discipline targeting weakling
expect:
  weakling: {might: -1}
---
id: sfd-faq-23
title: Ezreal discounts Repeat
question: With Ezreal, Prodigy, can three runes pay for a repeated Frigid Touch?
answer: Yes, Repeat is an optional additional cost.
source: {name: Spiritforged FAQ, entry: "23", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Ezreal Prodigy]
    runes: {Mind: 3}
  Bo:
    base: [{might: 6, id: brute}]
steps:
  - Ana plays Frigid Touch targeting brute then brute with Repeat
expect:
  brute: {might: 2}
  Ana: {paid: {energy: 3, power: 0}}
---
id: sfd-faq-23b
title: Ezreal discounts Accelerate but not Equip
question: Which of Accelerate and Equip does Ezreal, Prodigy make cheaper?
answer: Only Accelerate. Equip is an ability's own cost.
source: {name: Spiritforged FAQ, entry: "23", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Ezreal Prodigy, Doran's Blade]
    runes: {Fury: 2}
    exhausted_runes: {Body: 1}
  Bo: {}
steps:
  - Ana plays Legion Rearguard with Accelerate
  - Ana equips Doran's Blade to Ezreal Prodigy
expect:
  Legion Rearguard: {exhausted: false}
  Ana: {paid: {energy: 2, power: 2}}
---
id: sfd-faq-23c
title: Ezreal discounts a card's own optional cost
question: Ana has Ezreal, Prodigy and pays the additional cost of Blast Corps Cadet. Is it cheaper?
answer: Yes, by 1 Energy or by the Power.
source: {name: Spiritforged FAQ, entry: "23", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Ezreal Prodigy]
    runes: {Fury: 2}
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana plays Blast Corps Cadet with the additional cost
expect:
  guard: {damage: 2}
  Ana: {paid: {energy: 2, power: 1}}
---
id: sfd-faq-24
title: Ezreal doesn't discount Deflect
question: Does Ezreal, Prodigy cover a Deflect cost?
answer: No, that cost is mandatory.
source: {name: Spiritforged FAQ, entry: "24", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Ezreal Prodigy]
  Bo:
    at: {left: [Pouty Poro]}
steps:
  - Ana plays Hextech Ray targeting Pouty Poro
expect:
  Ana: {paid: {energy: 1, power: 2}}
---
id: sfd-faq-25
title: Stealing the only defender starts a plain showdown
question: Ana takes Bo's lone unit at a battlefield with Hostile Takeover. Does she conquer at once?
answer: No. Bo loses control and a showdown without combat comes first, as the rules now provide (344.2).
source: {name: Spiritforged FAQ, entry: "25", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hostile Takeover targeting guard
  - resolve
  - check:
      game: {state: showdown open, combat: false, focus: Ana}
      left: {controller: none}
      Ana: {points: 0}
expect:
  left: {controller: Ana}
  Ana: {points: 1}
---
id: sfd-faq-26
title: Repeat copies the instructions and not the discount
question: Temporal Portal repeats a discounted Find Your Center. What does the spell cost?
answer: 4 Energy, which is 3 and 3 less a single discount of 2.
source: {name: Spiritforged FAQ, entry: "26", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [Temporal Portal]
    runes: {Calm: 6}
  Bo:
    points: 5
steps:
  - Ana activates Temporal Portal
  - Ana plays Find Your Center with Repeat
expect:
  Ana: {paid: {energy: 4, power: 1}, drew: 2, channeled: 2}
---
id: sfd-faq-27
title: Weaponmaster is optional
question: Must Yone, Blademaster take an Equipment from another unit as he is played?
answer: No, Ana may decline.
source: {name: Spiritforged FAQ, entry: "27", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
players:
  Ana:
    base: [{might: 3, id: knight, equipment: [Doran's Blade]}]
  Bo: {}
steps:
  - Ana plays Yone Blademaster
sometimes:
  - Doran's Blade: {attached_to: knight}
  - Doran's Blade: {attached_to: Yone Blademaster}
