id: rad-notes-01
title: A unit saved from Ekko's deadline is safe for good
question: Unlicensed Armory saves the unit that Boy Who Shattered Time doomed. Does it die on a later turn?
answer: No, the deadline meant that turn only.
source: {name: Radiance patch notes, entry: "1", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    legend: {card: Boy Who Shattered Time, empowered: true}
    base: [Unlicensed Armory]
    hand: [Shipyard Skulker, Cleave]
  Bo: {}
steps:
  - Ana activates legend ability 2
  - Ana plays Shipyard Skulker
  - Ana activates Unlicensed Armory targeting Shipyard Skulker
  - Ana ends the turn
  - settle
  - Bo ends the turn
  - Ana ends the turn
choices:
  - Ana accepts Unlicensed Armory
expect:
  Shipyard Skulker: {at: base}
  Ana: {paid: {energy: 1, power: 1}}
---
id: rad-notes-01b
title: A replayed unit sheds Ekko's deadline
question: The doomed unit goes through Portal Rescue. Is it still killed?
answer: No, it returns as a new object without the granted text.
source: {name: Radiance patch notes, entry: "1", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    legend: {card: Boy Who Shattered Time, empowered: true}
  Bo: {}
steps:
  - Ana activates legend ability 2
  - Ana plays Shipyard Skulker
  - Ana plays Portal Rescue targeting Shipyard Skulker
  - Ana ends the turn
expect:
  Shipyard Skulker: {at: base}
---
id: rad-notes-02
title: A facedown card can't be shown off
question: Can Gutter Guardian show off a card hidden at a battlefield?
answer: No, a facedown card doesn't count as having Hidden. One in hand does.
source: {name: Radiance patch notes, entry: "2", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Block}
    hand: [Gutter Guardian, Pakaa Cub]
  Bo: {}
steps:
  - illegal: Ana plays Gutter Guardian to base showing off Block
  - Ana plays Gutter Guardian to base showing off Pakaa Cub
expect:
  Block: {at: hidden}
  Ana: {revealed: [Pakaa Cub]}
---
id: rad-notes-03
title: Chronobreak replays in turn order
question: Chronobreak banishes a unit of Ana's and one that Bo owns. In what order do they return?
answer: Hers and then his. Both enter before their play effects, which stack in the same order.
source: {name: Radiance patch notes, entry: "3", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [{card: Mystic Poro, owner: Bo}, Lecturing Yordle]
  Bo: {}
steps:
  - Ana plays Chronobreak targeting Mystic Poro and Lecturing Yordle
  - resolve
  - stop
choices:
  - Ana picks 2 for Chronobreak
expect:
  game: {chain: [Lecturing Yordle, Mystic Poro]}
  Lecturing Yordle: {at: base}
  Mystic Poro: {at: Bo's base, controller: Bo}
---
id: rad-notes-04
title: Transpositionist reads Gangplank's raised Might
question: An empowered Gangplank, Naval gets +3 in place of returning. Can Ana play Angler Wyrm?
answer: Yes, 8 is less than his present 9. The article would allow a 9 as well, though the card asks for less.
source: {name: Radiance patch notes, entry: "4", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [Transpositionist, {card: Gangplank Naval, empowered: true}]
    hand: [Angler Wyrm]
  Bo: {}
steps:
  - Ana activates Transpositionist targeting Gangplank Naval
choices:
  - Ana picks Angler Wyrm for Transpositionist
expect:
  Gangplank Naval: {at: base, might: 9}
  Angler Wyrm: {at: base}
---
id: rad-notes-05
title: Equipment that becomes a unit can't be attached
question: Lady of Clockwork animates an attached Doran's Blade. What happens to it?
answer: It detaches. Ana may still pay for Equip, to no effect.
source: {name: Radiance patch notes, entry: "5", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    base: [{might: 3, id: knight, equipment: [Doran's Blade]}]
  Bo: {}
steps:
  - settle
  - check:
      Doran's Blade: {attached_to: none, might: 2}
  - Ana equips Doran's Blade to knight
choices:
  - Ana targets Doran's Blade with Lady of Clockwork
expect:
  Doran's Blade: {attached_to: none}
  knight: {might: 3}
  Ana: {paid: {energy: 1, power: 1}}
---
id: rad-notes-05b
title: Weaponmaster can't attach Equipment that is a unit
question: Lady of Clockwork has made Doran's Blade a unit. What does Weaponmaster do with it?
answer: It can choose the Blade, which stays unattached.
source: {name: Radiance patch notes, entry: "5", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    base: [Doran's Blade]
  Bo: {}
steps:
  - settle
  - Ana plays Veteran Poro
  - check:
      game: {chain: [Veteran Poro]}
choices:
  - Ana targets Doran's Blade with Lady of Clockwork
  - Ana targets Doran's Blade with Veteran Poro
expect:
  Doran's Blade: {attached_to: none, might: 2}
  Veteran Poro: {might: 2}
---
id: rad-notes-06
title: An animated Deploy gear contests its battlefield
question: Lady of Clockwork animates a Gravity Field at Bo's battlefield. Is there a combat?
answer: Yes, once the chain is empty, with Ana attacking.
source: {name: Radiance patch notes, entry: "6", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    at: {left: [Gravity Field]}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - resolve
  - check:
      game: {combat: true}
      Gravity Field: {role: attacker, might: 5}
choices:
  - Ana targets Gravity Field with Lady of Clockwork
expect:
  guard: {at: trash}
  Ana: {points: 1}
---
id: rad-notes-07
title: Orianna's old gear reverts before the new one wakes
question: Lady of Clockwork chooses a second gear. What becomes of the first and its Equipment?
answer: It stops being a unit at once, so neither is one while the trigger waits. The Equipment stays attached.
source: {name: Radiance patch notes, entry: "7", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    base: [Iron Ballista, Garbage Grabber, Doran's Blade]
  Bo: {}
steps:
  - settle
  - Ana equips Doran's Blade to Iron Ballista
  - settle
  - check:
      Iron Ballista: {might: 5}
  - Ana ends the turn
  - Bo ends the turn
  - check:
      game: {chain: [Lady of Clockwork]}
  - illegal: Ana responds with Discipline targeting Iron Ballista
  - illegal: Ana responds with Discipline targeting Garbage Grabber
choices:
  - Ana targets Iron Ballista with Lady of Clockwork
  - Ana targets Garbage Grabber with Lady of Clockwork
expect:
  Garbage Grabber: {might: 2}
  Doran's Blade: {attached_to: Iron Ballista}
---
id: rad-notes-07b
title: A Deploy gear that reverts in base stays there
question: Gravity Field walked to base as a unit and has since reverted. Can it get back to a battlefield?
answer: Not by a Standard Move, but Command: Attack can move it.
source: {name: Radiance patch notes, entry: "7", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
phase: start
players:
  Ana:
    legend: Lady of Clockwork
    base: [Garbage Grabber]
    at: {left: [Gravity Field, {might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
  - Ana moves Gravity Field to base
  - Ana ends the turn
  - Bo ends the turn
  - settle
  - check:
      Gravity Field: {at: base}
  - illegal: Ana moves Gravity Field to left
  - Ana plays Command: Attack with mode 1 targeting Gravity Field to right
choices:
  - Ana targets Gravity Field with Lady of Clockwork
  - Ana targets Garbage Grabber with Lady of Clockwork
expect:
  Gravity Field: {at: right}
  right: {controller: none}
---
id: rad-notes-08
title: Neeko's legends are chosen with the deck
question: How are the legends for Neeko, Blending In chosen?
answer: Once, in deck building, for all her copies. They differ from each other and from the starting legend, and are secret until used (103.1).
source: {name: Radiance patch notes, entry: "8", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
note: It concerns deck building and deck lists.
cards: [Neeko Blending In]
---
id: rad-notes-09
title: Neeko adds a ready legend, but never the same one twice
question: Can Ana use the legend that Neeko, Blending In adds, and get a fresh one from a second Neeko?
answer: She can use it at once. A legend that is already there isn't added again.
source: {name: Radiance patch notes, entry: "9", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    legend: Loose Cannon
    extra_legends: [Blind Monk]
    base: [{might: 2, id: squire}, {might: 2, id: knight}]
  Bo: {}
steps:
  - Ana plays Neeko Blending In
  - Ana activates Blind Monk targeting squire
  - Ana plays Neeko Blending In
  - illegal: Ana activates Blind Monk targeting knight
expect:
  squire: {buffed: true}
  knight: {buffed: false}
---
id: rad-notes-09b
title: Neeko's legend leaves with her
question: Does the added legend stay after Neeko, Blending In dies?
answer: No, so Relentless Storm no longer sees Ana's Mighty unit.
source: {name: Radiance patch notes, entry: "9", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    legend: Loose Cannon
    extra_legends: [Relentless Storm]
  Bo: {}
steps:
  - Ana plays Neeko Blending In
  - settle
  - check:
      Relentless Storm: {exhausted: false}
  - Ana plays Vengeance targeting Neeko Blending In
  - Ana plays Playful Phantom
  - stop
expect:
  game: {chain: []}
  Ana: {channeled: 0}
---
id: rad-notes-09c
title: A friendly legend may be Neeko's or an ally's
question: Which legends can Heartening Soul ready, when Ana has one from Neeko and a teammate?
answer: Any of the three, and she names it as the trigger goes on the chain.
source: {name: Radiance patch notes, entry: "9", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
mode: 2v2
players:
  Ana:
    legend: {card: Loose Cannon, exhausted: true}
    extra_legends: [Herald of the Arcane]
  Bo:
    legend: {card: Eye of Twilight, exhausted: true}
  Cy:
    legend: {card: Blind Monk, exhausted: true}
  Di: {}
steps:
  - Ana plays Neeko Blending In
  - Ana activates Herald of the Arcane
  - Ana plays Heartening Soul
expect:
  Eye of Twilight: {exhausted: true}
sometimes:
  - Loose Cannon: {exhausted: false}
  - Herald of the Arcane: {exhausted: false}
  - Blind Monk: {exhausted: false}
---
id: rad-notes-09d
title: Your legend is any one of your own
question: Ana has a second legend from Neeko and pays for Hall of Legends. Which legend is readied?
answer: One of her two, picked on resolution. Her teammate's is not hers.
source: {name: Radiance patch notes, entry: "9", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
mode: 2v2
battlefields: {left: Hall of Legends}
players:
  Ana:
    legend: {card: Loose Cannon, exhausted: true}
    extra_legends: [Herald of the Arcane]
    base: [{might: 2, id: runner}]
  Bo: {}
  Cy:
    legend: {card: Blind Monk, exhausted: true}
  Di: {}
steps:
  - Ana plays Neeko Blending In
  - Ana activates Herald of the Arcane
  - Ana moves runner to left
choices:
  - Ana accepts Hall of Legends
expect:
  Blind Monk: {exhausted: true}
sometimes:
  - {Loose Cannon: {exhausted: false}, Herald of the Arcane: {exhausted: true}}
  - {Loose Cannon: {exhausted: true}, Herald of the Arcane: {exhausted: false}}
never:
  - {Loose Cannon: {exhausted: false}, Herald of the Arcane: {exhausted: false}}
---
id: rad-notes-10
title: Primordial Roar outlasts the unit shown
question: The shown unit is returned to hand in response. Is the damage dealt?
answer: Yes, by the Might it had when shown.
source: {name: Radiance patch notes, entry: "10", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [{might: 4, id: brute, this_turn: +2}]
  Bo:
    base: [{might: 9, id: giant}, {might: 1, id: reserve}]
steps:
  - Ana plays Primordial Roar showing off brute targeting giant
  - Bo responds with Star-Crossed targeting reserve and brute
expect:
  brute: {at: hand}
  giant: {damage: 6}
---
id: rad-notes-10b
title: Primordial Roar ignores later changes of Might
question: The unit that Ana showed off gains Might before Primordial Roar resolves. How much is dealt?
answer: What it had when shown.
source: {name: Radiance patch notes, entry: "10", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [{might: 4, id: brute}]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Primordial Roar showing off brute targeting giant
  - Ana responds with Discipline targeting brute
expect:
  brute: {might: 6}
  giant: {damage: 4}
---
id: rad-notes-11
title: Ahri triggers when Leona's reduction grows from nothing
question: Ana plays Discipline on her stunned 1-Might unit, facing Leona, Zealot and Ahri, Confident. Does Ahri trigger?
answer: Yes, Leona now takes 2 where she took none.
source: {name: Radiance patch notes, entry: "11", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
attacker: Ana
players:
  Ana:
    at: {left: [{might: 1, id: raider, stunned: true}]}
  Bo:
    at: {left: [Leona Zealot, Ahri Confident]}
steps:
  - Ana plays Discipline targeting raider
  - resolve chain
  - stop
expect:
  raider: {might: 1}
  Ahri Confident: {might: 5}
---
id: rad-notes-11b
title: Ahri ignores a reduction that was already there
question: The stunned unit has 3 Might, so Leona was already reducing it. Does Discipline trigger Ahri, Confident?
answer: No, no new reduction is applied.
source: {name: Radiance patch notes, entry: "11", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
attacker: Ana
players:
  Ana:
    at: {left: [{might: 3, id: raider, stunned: true}]}
  Bo:
    at: {left: [Leona Zealot, Ahri Confident]}
steps:
  - Ana plays Discipline targeting raider
  - resolve chain
  - stop
expect:
  Ana: {drew: 1}
  raider: {might: 1}
  Ahri Confident: {might: 4}
---
id: rad-notes-11c
title: Ahri triggers for a passive reduction
question: A 3-Might enemy is stunned beside Leona, Zealot. Does Ahri, Confident trigger?
answer: Yes, a passive ability can reduce Might just as a spell can.
source: {name: Radiance patch notes, entry: "11", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
attacker: Ana
players:
  Ana:
    at: {left: [{might: 3, id: raider}]}
  Bo:
    at: {left: [Leona Zealot, Ahri Confident]}
steps:
  - Bo plays Rune Prison targeting raider
  - resolve chain
  - stop
expect:
  raider: {might: 1}
  Ahri Confident: {might: 5}
---
id: rad-notes-11d
title: Ahri triggers for a spell's reduction
question: Bo's Stupefy hits an enemy unit at his Ahri, Confident, and then hits it again at 1 Might. How often does she trigger?
answer: Once. The second Stupefy takes nothing off.
source: {name: Radiance patch notes, entry: "11", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
attacker: Ana
players:
  Ana:
    at: {left: [{might: 2, id: raider}]}
  Bo:
    at: {left: [Ahri Confident]}
steps:
  - Bo plays Stupefy targeting raider
  - Bo plays Stupefy targeting raider
  - resolve chain
  - stop
expect:
  raider: {might: 1}
  Ahri Confident: {might: 5}
---
id: rad-notes-12
title: Deploy gear stays until an opponent holds
question: Can Gravity Field go to Bo's battlefield, and how long does it last?
answer: Yes. It isn't recalled, and it dies when he holds there.
source: {name: Radiance patch notes, entry: "12", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Gravity Field to left
  - check:
      Gravity Field: {at: left}
      game: {state: neutral open}
  - Ana ends the turn
expect:
  Gravity Field: {at: trash}
  Bo: {points: 1}
  Ana: {drew: 1}
---
id: rad-notes-13
title: Several instances of Disarm are one trigger
question: A Clanging Sentry has Disarm twice and attacks. What happens?
answer: One trigger gives a single enemy there -2.
source: {name: Radiance patch notes, entry: "13", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [{card: Clanging Sentry, id: raider}, {card: Clanging Sentry, id: reserve}]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves raider to left
  - resolve
  - stop
expect:
  guard: {might: 3}
  game: {chain: []}
---
id: rad-notes-13b
title: Disarm from two sources adds up
question: Ana has two Clanging Sentries, and a Mech attacks two units. Can she spread the Disarm?
answer: No, one trigger puts the whole -2 on one of them.
source: {name: Radiance patch notes, entry: "13", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [{card: Clanging Sentry, count: 2}, Mech]
  Bo:
    at: {left: [{might: 5, id: guard}, {might: 4, id: archer}]}
steps:
  - Ana moves Mech to left
  - resolve chain
  - stop
sometimes:
  - {guard: {might: 3}, archer: {might: 4}}
  - {guard: {might: 5}, archer: {might: 2}}
never:
  - guard: {might: 4}
---
id: rad-notes-14
title: Show Off can reveal a card in hand
question: Ana shows Playful Phantom from hand for Primordial Roar, then discards it. What is dealt?
answer: 5, as fixed when she showed it.
source:
  - {name: Radiance patch notes, entry: "14", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
  - {name: Radiance patch notes, entry: "10", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    hand: [Primordial Roar, Playful Phantom, Lunar Boon]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Primordial Roar showing off Playful Phantom targeting giant
  - Ana responds with Lunar Boon
expect:
  Playful Phantom: {at: trash}
  giant: {damage: 5}
---
id: rad-notes-15
title: A copy doesn't get a granted tag
question: Ana copies a unit wearing Experimental Hexplate. Is the copy a Mech, for Rumble, Hotheaded?
answer: No, copying comes before the layer that grants the tag.
source: {name: Radiance patch notes, entry: "15", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [Rumble Hotheaded, Shady Spectacles, {card: Stalwart Poro, id: wearer}, {card: Shipyard Skulker, id: model, equipment: [Experimental Hexplate]}]
  Bo: {}
steps:
  - Ana equips Shady Spectacles to wearer
choices:
  - Ana picks model for Shady Spectacles
expect:
  model: {has: [Assault]}
  wearer: {name: Shipyard Skulker, might: 3, lacks: [Assault]}
---
id: rad-notes-15b
title: Zilean's extra token has the first one's traits as if printed
question: Zilean, Time Mage doubles a Sprite. What does a unit become by copying the extra one?
answer: A Sprite with 3 Might and Temporary. The extra token simply is one, under no copy effect.
source: {name: Radiance patch notes, entry: "15", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [Shady Spectacles, {card: Stalwart Poro, id: wearer}]
    at: {left: [Zilean Time Mage]}
  Bo: {}
steps:
  - Ana plays Sprite Call
  - settle
  - check:
      Ana: {controls: {Sprite: 2}}
      the new Sprite: {might: 3, has: [Temporary]}
  - Ana equips Shady Spectacles to wearer
choices:
  - Ana accepts Zilean Time Mage
  - Ana picks the new Sprite for Shady Spectacles
expect:
  wearer: {name: Sprite, might: 3, has: [Temporary], lacks: [Shield]}
  Ana: {controls: {Sprite: 3}}
---
id: rad-notes-16
title: An effect sees another object's finished values
question: Garen, Commander lifts Vilemaw to 9 Might. Does an 8-Might attacker deal combat damage?
answer: No. Vilemaw's Might is worked out before it is compared.
source: {name: Radiance patch notes, entry: "16", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [{might: 8, id: giant}]
  Bo:
    at: {left: [Vilemaw, Garen Commander]}
steps:
  - Ana moves giant to left
expect:
  Garen Commander: {at: left}
  Vilemaw: {at: left, might: 9}
  giant: {at: trash}
---
id: rad-notes-17
title: Picking is not targeting
question: Ana picks Irelia, Fervent to show off. Does Irelia trigger?
answer: No, she was not chosen.
source: {name: Radiance patch notes, entry: "17", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [Irelia Fervent]
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana plays Primordial Roar showing off Irelia Fervent targeting giant
expect:
  Irelia Fervent: {might: 4}
  giant: {damage: 4}
---
id: rad-notes-18
title: A stolen spell remembers how it was played
question: Bo takes the Back Off that Ana played from her hand. Does he draw?
answer: Yes, it asks only whether that was done and not by whom.
source: {name: Radiance patch notes, entry: "18", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Back Off targeting guard
  - Bo responds with Mystic Reversal targeting Back Off
expect:
  Bo: {drew: 1}
  Ana: {drew: 0}
---
id: rad-notes-19
title: Repeating a choice targets again
question: Bo takes a spell aimed at his Irelia, Fervent and chooses her anew. Does she trigger?
answer: Yes, every choice is made afresh.
source: {name: Radiance patch notes, entry: "19", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana: {}
  Bo:
    base: [Irelia Fervent]
steps:
  - Ana plays Discipline targeting Irelia Fervent
  - Bo responds with Mystic Reversal targeting Discipline
choices:
  - Bo targets Irelia Fervent with Mystic Reversal
expect:
  Irelia Fervent: {might: 7}
  Bo: {drew: 1}
---
id: rad-notes-20
title: A pending spell can't be targeted
question: Under Promising Future, can Bo's Wind Wall counter the spell that Ana banished?
answer: No. Hers is still pending when his needs a target, so his stays banished.
source: {name: Radiance patch notes, entry: "20", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    deck: [Consult the Past]
  Bo:
    deck: [Wind Wall]
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Consult the Past for Promising Future
  - Bo picks Wind Wall for Promising Future
expect:
  Wind Wall: {at: banishment}
  Ana: {drew: 2}
---
id: rad-notes-21
title: A team can retake its own battlefield on an opponent's turn
question: On Bo's turn Cy leaves a battlefield and his teammate Ana takes it. Does she score?
answer: Yes, the limit applies only on her own team's turns.
source: {name: Radiance patch notes, entry: "21", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
mode: 2v2
turn: Bo
phase: start
players:
  Ana:
    base: [{might: 2, id: rider}]
  Bo:
    base: [{might: 2, id: runner}]
  Cy:
    at: {left: [{might: 2, id: partner}]}
  Di: {}
steps:
  - settle
  - Bo moves runner to right
  - Cy plays Flash targeting partner
  - Ana plays Ride the Wind targeting rider to left
expect:
  left: {controller: Ana}
  Ana: {points: 1}
---
id: rad-notes-21b
title: A team can't retake its own battlefield for a point on its turn
question: Ana clears her teammate off a battlefield on her turn and takes it. Does she score?
answer: No, he controlled it during her Scoring Step.
source: {name: Radiance patch notes, entry: "21", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
mode: 2v2
phase: start
players:
  Ana:
    base: [{might: 2, id: rider}]
  Bo: {}
  Cy:
    at: {left: [{might: 2, id: partner}]}
  Di: {}
steps:
  - settle
  - Ana plays Flash targeting partner
  - Ana moves rider to left
expect:
  left: {controller: Ana}
  Ana: {points: 0}
---
id: rad-faq-01
title: A borrowed Neeko brings none of her owner's legends
question: Ana's Kharox plays Bo's Neeko, Blending In. Does Ana get his Relentless Storm?
answer: No. With no legends chosen for a Neeko of her own, she adds nothing.
source: {name: Radiance FAQ, entry: "1", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Kharox]
  Bo:
    trash: [Neeko Blending In]
    extra_legends: [Relentless Storm]
steps:
  - Ana empowers Kharox
  - Ana plays Playful Phantom
  - stop
choices:
  - Ana targets Neeko Blending In with Kharox
expect:
  Neeko Blending In: {controller: Ana}
  game: {chain: []}
---
id: rad-faq-01b
title: A borrowed Neeko uses the borrower's legends
question: Ana has chosen legends for her own Neeko and plays Bo's with Kharox. Can she add one?
answer: Yes, one of hers.
source: {name: Radiance FAQ, entry: "1", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Kharox]
    extra_legends: [Blind Monk]
  Bo:
    trash: [Neeko Blending In]
    extra_legends: [Relentless Storm]
steps:
  - Ana empowers Kharox
  - Ana activates Blind Monk targeting Kharox
choices:
  - Ana targets Neeko Blending In with Kharox
expect:
  Kharox: {buffed: true}
---
id: rad-faq-02
title: Missing the Wyvern's extra rune draws nothing
question: With Seraphic Wyvern and one rune left to channel, does Mobilize draw?
answer: No, it channeled the one rune that it asked for.
source: {name: Radiance FAQ, entry: "2", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Seraphic Wyvern]
    runes: {Body: 11}
  Bo: {}
steps:
  - Ana plays Mobilize
expect:
  Ana: {channeled: 1, drew: 0}
---
id: rad-faq-02b
title: Catalyst of Aeons checks only its own two runes
question: With Seraphic Wyvern and two runes left, does Catalyst of Aeons draw?
answer: No, both of its runes were channeled.
source: {name: Radiance FAQ, entry: "2", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Seraphic Wyvern]
    runes: {Body: 10}
  Bo: {}
steps:
  - Ana plays Catalyst of Aeons
expect:
  Ana: {channeled: 2, drew: 0}
---
id: rad-faq-03
title: Iron Revenant can pay for the Restorationist
question: Can Power that is only for units and gear pay for Meticulous Restorationist's return?
answer: Yes, that payment is the cost of playing the unit.
source: {name: Radiance FAQ, entry: "3", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Iron Revenant
    runes: {Fury: 7}
    trash: [Meticulous Restorationist, Shipyard Skulker]
  Bo: {}
steps:
  - Ana plays Mega-Mech
  - Ana responds by activating legend
choices:
  - Ana accepts Meticulous Restorationist
  - Ana picks Shipyard Skulker for Iron Revenant
expect:
  Meticulous Restorationist: {at: base}
  Ana: {paid: {energy: 7, power: 1}}
---
id: rad-faq-04
title: Atakhan's victim can't also feed Iron Revenant
question: Can Ana banish the unit killed for Atakhan to make his last Power?
answer: No, Power is paid while it is still alive.
source: {name: Radiance FAQ, entry: "4", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Iron Revenant
    runes: {Order: 2, Fury: 5}
    base: [Shipyard Skulker]
  Bo: {}
steps:
  - illegal: Ana plays Atakhan with the additional cost using Iron Revenant
expect:
  Shipyard Skulker: {at: base}
  Atakhan: {at: hand}
---
id: rad-faq-04b
title: Iron Revenant can pay for Atakhan with an earlier death
question: Can a unit that was already in the trash make Atakhan's last Power?
answer: Yes.
source: {name: Radiance FAQ, entry: "4", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Iron Revenant
    runes: {Order: 2, Fury: 5}
    base: [Shipyard Skulker]
    trash: [Playful Phantom]
  Bo: {}
steps:
  - Ana plays Atakhan with the additional cost using Iron Revenant
expect:
  Atakhan: {at: base}
  Playful Phantom: {at: banishment}
  Shipyard Skulker: {at: trash}
---
id: rad-faq-05
title: Runeblade Anvil's permission ends as the Ending Phase starts
question: Ana kills the Anvil in her Main Phase. Can she play its card in response to an end-of-turn trigger?
answer: No, the time is up by then.
source: {name: Radiance FAQ, entry: "5", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Dark Child
    runes: {Fury: 6}
    base: [Runeblade Anvil, {might: 2, id: squire}]
    deck: [Discipline]
  Bo: {}
steps:
  - Ana activates Runeblade Anvil
  - Ana ends the turn
  - illegal: Ana responds with Discipline from banishment targeting squire
expect:
  Discipline: {at: banishment}
---
id: rad-faq-05b
title: An Anvil killed on another's turn lasts into the next
question: Bo kills Ana's Runeblade Anvil on his turn. Can she play its card on hers?
answer: Yes, until her Ending Phase starts.
source: {name: Radiance FAQ, entry: "5", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
turn: Bo
players:
  Ana:
    base: [Runeblade Anvil]
    deck: [Playful Phantom]
  Bo: {}
steps:
  - Bo plays Brittle Steel targeting Runeblade Anvil
  - Bo ends the turn
  - Ana plays Playful Phantom from banishment
expect:
  Playful Phantom: {at: base}
---
id: rad-faq-05c
title: An Anvil killed in the Main Phase leaves time to play its card
question: Ana kills Runeblade Anvil in her Main Phase. May she play the banished card in that phase, or on her next turn?
answer: In that phase only.
source: {name: Radiance FAQ, entry: "5", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Runeblade Anvil, Runeblade Anvil]
    deck: [Playful Phantom, Shipyard Skulker]
  Bo: {}
steps:
  - Ana activates Runeblade Anvil
  - Ana activates Runeblade Anvil
  - Ana plays Playful Phantom from banishment
  - Ana ends the turn
  - Bo ends the turn
  - illegal: Ana plays Shipyard Skulker from banishment
    rule: 420.1.a
expect:
  Playful Phantom: {at: base}
  Shipyard Skulker: {at: banishment}
---
id: rad-faq-06
title: Baron gets the discount of Hunters' Circle
question: Ana plays Baron Nashor to the Circle and he enters at the Pit. Is he discounted?
answer: Yes, the cost was settled before he was diverted.
source: {name: Radiance FAQ, entry: "6", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
battlefields: {left: Hunters' Circle}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Baron Nashor to left
expect:
  Baron Nashor: {at: Baron Pit}
  Ana: {paid: {energy: 9, power: 3}}
---
id: rad-faq-07
title: The Exile readies a diverted Baron
question: Ana plays Baron Nashor to her battlefield and he enters at the Pit. Is he ready?
answer: Yes, The Exile looks at where he was played to.
source: {name: Radiance FAQ, entry: "7", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: The Exile
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Baron Nashor to left
expect:
  Baron Nashor: {at: Baron Pit, exhausted: false}
---
id: rad-faq-08
title: Riven spends her buff on resolution
question: Is the buff of Riven, Broken Blade gone while her trigger waits?
answer: No. The effect opens with a choice of mode, so the buff is not its base cost.
source: {name: Radiance FAQ, entry: "8", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Riven Broken Blade, buffed: true}]
  Bo: {}
steps:
  - Ana moves Riven Broken Blade to left
  - check:
      Riven Broken Blade: {buffed: true}
      game: {chain: [Riven Broken Blade]}
choices:
  - Ana picks mode 3 for Riven Broken Blade
expect:
  Riven Broken Blade: {buffed: false, exhausted: false}
---
id: rad-faq-09
title: Exhaust triggers go under move triggers
question: Riven, Broken Blade and Stellacorn Herder move together. Can Ana order their triggers?
answer: No. Exhausting comes first, so Riven's is below and the Herder's resolves first.
source: {name: Radiance FAQ, entry: "9", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Stellacorn Herder, Riven Broken Blade]
  Bo: {}
steps:
  - Ana moves Stellacorn Herder and Riven Broken Blade to left
  - stop
choices:
  - Ana picks mode 1 for Riven Broken Blade
expect:
  game: {chain: [Riven Broken Blade, Stellacorn Herder]}
---
id: rad-faq-10
title: An unpaid Gravity Field undoes the whole move
question: Can Ana start a move into Gravity Field without paying, just to exhaust Riven, Broken Blade?
answer: No, the move is cancelled and nothing is exhausted.
source: {name: Radiance FAQ, entry: "10", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Riven Broken Blade]
    exhausted_runes: {Calm: 1}
  Bo:
    at: {left: [Gravity Field]}
steps:
  - illegal: Ana moves Riven Broken Blade to left
expect:
  Riven Broken Blade: {at: base, exhausted: false, buffed: false}
---
id: rad-faq-11
title: Charm into your own Gravity Field is free
question: Ana charms Bo's unit to her Gravity Field. Does he pay?
answer: No, it is she who moves it.
source: {name: Radiance FAQ, entry: "11", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Gravity Field]}
  Bo:
    base: [{might: 2, id: victim}]
steps:
  - Ana plays Charm targeting victim to left
expect:
  victim: {at: left}
  Bo: {paid: {energy: 0, power: 0}}
  Ana: {paid: {energy: 1, power: 1}}
---
id: rad-faq-11b
title: Charm into an enemy Gravity Field costs extra
question: Ana charms Bo's unit to his own Gravity Field. Who pays?
answer: Ana, as Charm resolves, or the unit stays.
source: {name: Radiance FAQ, entry: "11", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [{might: 2, id: victim}]
    at: {left: [Gravity Field]}
steps:
  - Ana plays Charm targeting victim to left
expect:
  Bo: {paid: {energy: 0, power: 0}}
sometimes:
  - victim: {at: left}
    Ana: {paid: {energy: 2, power: 2}}
never:
  - victim: {at: left}
    Ana: {paid: {energy: 1, power: 1}}
---
id: rad-faq-12
title: Gravity Field lets an opponent refuse Angler Wyrm
question: Ana's Wyrm shares a battlefield with her Gravity Field. Must Bo move a unit there?
answer: He does the moving, so the cost is his. If he doesn't pay, the unit stays.
source: {name: Radiance FAQ, entry: "12", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Angler Wyrm, Gravity Field]}
  Bo:
    base: [{might: 2, id: victim}]
steps:
  - Ana activates Angler Wyrm
expect:
  Ana: {paid: {energy: 0, power: 0}}
sometimes:
  - victim: {at: base}
    Bo: {paid: {energy: 0, power: 0}}
  - victim: {at: trash}
    Bo: {paid: {energy: 1, power: 1}}
---
id: rad-faq-12b
title: Angler Wyrm's catch stays if its player can't pay
question: Bo has no runes when Ana's Angler Wyrm calls a unit to her Gravity Field. Does it move?
answer: No, the cost can't be paid.
source: {name: Radiance FAQ, entry: "12", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Angler Wyrm, Gravity Field]}
  Bo:
    runes: {}
    base: [{might: 2, id: victim}]
steps:
  - Ana activates Angler Wyrm
expect:
  victim: {at: base}
  Angler Wyrm: {exhausted: true}
---
id: rad-faq-13
title: Angler Wyrm takes a unit that can move
question: Bo hunkers one of two units down. Can he offer that one to Angler Wyrm?
answer: No, he must move the other.
source: {name: Radiance FAQ, entry: "13", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Angler Wyrm]}
  Bo:
    base: [{might: 2, id: anchor}, {might: 2, id: victim}]
steps:
  - Ana activates Angler Wyrm
  - Bo responds with Hunker Down targeting anchor
expect:
  anchor: {at: base}
  victim: {at: trash}
---
id: rad-faq-13b
title: Angler Wyrm takes nothing if nothing can move
question: Bo hunkers his only unit down. What does Angler Wyrm do?
answer: Nothing.
source: {name: Radiance FAQ, entry: "13", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Angler Wyrm]}
  Bo:
    base: [{might: 2, id: anchor}]
steps:
  - Ana activates Angler Wyrm
  - Bo responds with Hunker Down targeting anchor
expect:
  Angler Wyrm: {exhausted: true}
  anchor: {at: base}
---
id: rad-faq-14
title: A possessed Ekko comes back to the thief
question: Ana takes Ekko, Revolutionary with Possession and uses his ability. Who gets him?
answer: Ana, since she is the one who plays him.
source: {name: Radiance FAQ, entry: "14", authority: official, date: 2026-10-26, url: "https://playriftbound.com/en-us/news/organizedplay/radiance-rules-faq-and-clarifications/"}
players:
  Ana:
    hand: [Possession, Cleave]
  Bo:
    at: {left: [Ekko Revolutionary]}
steps:
  - Ana plays Possession targeting Ekko Revolutionary
  - Ana activates Ekko Revolutionary
expect:
  Ekko Revolutionary: {at: Ana's base, controller: Ana}
  Cleave: {at: trash}
