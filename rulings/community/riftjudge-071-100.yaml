id: rj-071
title: Using a Seal does not turn on Legion
question: Ana uses a Seal from an earlier turn to help pay for Vanguard Captain, her first card this turn. Does she get the Recruits?
answer: No, activating an ability is not playing a card. The Captain is one, so the Gloryseeker that follows does get its Legion buff.
source: {name: RiftJudge FAQ, entry: RJ-071, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    runes: {Fury: 5}
    base: [Seal of Unity]
  Bo: {}
steps:
  - Ana activates Seal of Unity
  - Ana plays Vanguard Captain
  - Ana plays Trifarian Gloryseeker
expect:
  Vanguard Captain: {at: base}
  Trifarian Gloryseeker: {buffed: true}
  Ana: {controls: {Recruit: 0}, paid: {energy: 5, power: 1}, ready_runes: 0}
---
id: rj-071b
title: Playing a Seal does turn on Legion
question: Seal of Rage is Ana's first card of the turn. Does Noxus Hopeful get its discount?
answer: Yes. Playing the gear is playing a card, unlike using it.
source: {name: RiftJudge FAQ, entry: RJ-071, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Seal of Rage
  - Ana plays Noxus Hopeful
expect:
  Ana: {paid: {energy: 2, power: 1}}
---
id: rj-072
title: Temporary given to attached Equipment still kills it
question: Fading Memories gives Temporary to Bo's attached Long Sword. Does the Sword die at the start of his turn?
answer: Yes. Attaching switches off only the printed rules text, so a granted keyword triggers as usual.
source: {name: RiftJudge FAQ, entry: RJ-072, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: In 1.2 all the rules text of an attached card was inactive. Since 1.3 granted text stays active (135.4.b, 718.2).
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: knight, equipment: [Long Sword]}]
steps:
  - Ana plays Fading Memories targeting Long Sword
  - Ana ends the turn
  - check:
      game: {turn: Bo, chain: [Long Sword]}
      knight: {might: 5}
expect:
  Long Sword: {at: trash}
  knight: {at: base, might: 3}
published:
  Long Sword: {attached_to: knight}
  knight: {might: 5}
---
id: rj-072b
title: Printed Temporary is switched off while attached
question: Does an attached Spinning Axe die to its own Temporary?
answer: No. That keyword is printed rules text, which is inactive for as long as the Axe is attached.
source: {name: RiftJudge FAQ, entry: RJ-072, authority: community, url: "https://app.riftjudge.com"}
phase: start
players:
  Ana: {base: [{might: 2, id: knight, equipment: [Spinning Axe]}]}
  Bo: {}
steps:
  - settle
expect:
  Spinning Axe: {attached_to: knight}
  knight: {might: 5}
---
id: rj-073
title: Deflect taxes a spell that targets, not one that hits everything
question: Ana has a single Fury rune. Can she hit Pouty Poro with Hextech Ray, or with Flurry of Blades?
answer: The rune covers the Ray's own cost but not the second Power that Deflect demands. Flurry of Blades chooses nothing, so it costs its usual 1.
source: {name: RiftJudge FAQ, entry: RJ-073, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    runes: {Fury: 1}
    hand: [Hextech Ray, Flurry of Blades]
  Bo:
    at: {left: [Pouty Poro]}
steps:
  - illegal: Ana plays Hextech Ray targeting Pouty Poro
  - Ana plays Flurry of Blades
expect:
  Pouty Poro: {at: left, damage: 1}
  Hextech Ray: {at: hand}
  Ana: {paid: {energy: 1, power: 0}}
---
id: rj-074
title: With no triggers a combat opens with an empty chain
question: Nobody has an attack or defend trigger. What happens as the combat starts?
answer: There is no chain, and the attacker has focus and may play an Action straight away.
source: {name: RiftJudge FAQ, entry: RJ-074, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 2, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
  - check:
      game: {state: showdown open, chain: [], focus: Ana}
  - now Ana plays Cleave targeting raider
expect:
  guard: {at: trash}
  raider: {at: left}
---
id: rj-075
title: Reinforcing a conquered battlefield opens no showdown
question: Ana conquers an open battlefield and then moves a second unit there. Does Bo get another window?
answer: No. She controls it by then, so the move contests nothing.
source: {name: RiftJudge FAQ, entry: RJ-075, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 2, id: scout}, {might: 2, id: porter}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - check:
      game: {state: showdown open, combat: false}
  - settle
  - Ana moves porter to left
  - check:
      game: {state: neutral open}
  - illegal: Bo plays Hextech Ray targeting porter
expect:
  Ana: {points: 1}
---
id: rj-076
title: Equipping Irelia chooses her
question: Ana equips Doran's Shield to Irelia, Fervent. Does Irelia's ability trigger, and what is her Might outside combat?
answer: Equip targets, so she gets +1 before the Shield attaches. The Shield's own +1 applies at all times, which makes 6, and it gives her Tank.
source: {name: RiftJudge FAQ, entry: RJ-076, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Irelia Fervent, Doran's Shield]
  Bo: {}
steps:
  - Ana equips Doran's Shield to Irelia Fervent
  - check:
      game: {chain: [Doran's Shield, Irelia Fervent]}
  - resolve
  - check:
      Irelia Fervent: {might: 5, lacks: [Tank]}
      Doran's Shield: {attached_to: none}
expect:
  Irelia Fervent: {might: 6, has: [Tank]}
  Doran's Shield: {attached_to: Irelia Fervent}
  Ana: {paid: {energy: 0, power: 1}}
---
id: rj-077
title: Equip chooses the unit
question: Ana equips Doran's Blade to an exhausted unit. Does Blade Dancer see her choose it?
answer: Yes. The unit is the target of Equip, so she may pay to ready it.
source: {name: RiftJudge FAQ, entry: RJ-077, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    legend: Blade Dancer
    base: [Doran's Blade, {might: 2, id: knight, exhausted: true}]
  Bo: {}
steps:
  - Ana equips Doran's Blade to knight
choices:
  - Ana accepts Blade Dancer
expect:
  knight: {exhausted: false, might: 4}
  Ana: {paid: {energy: 0, power: 2}}
---
id: rj-078
title: Equip can be answered, and can lose its target
question: Ana pays to equip Doran's Blade to a 2-Might unit and Bo responds with Gust. What becomes of the Blade?
answer: Equip uses the chain, so Gust finds the unit still at 2 Might and returns it. The Blade stays unattached in Ana's base and her Power is spent.
source: {name: RiftJudge FAQ, entry: RJ-078, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Doran's Blade]
    at: {left: [Pit Rookie]}
  Bo: {}
steps:
  - Ana equips Doran's Blade to Pit Rookie
  - check:
      game: {chain: [Doran's Blade]}
      Pit Rookie: {might: 2}
  - Bo responds with Gust targeting Pit Rookie
expect:
  Pit Rookie: {at: hand}
  Doran's Blade: {at: base, attached_to: none}
  Ana: {paid: {energy: 0, power: 1}}
  cites: [359.3]
---
id: rj-079
title: Being banished is not dying
question: Temporal Breach banishes Watchful Sentry beside Wraith of Echoes. Does either of them draw Bo a card?
answer: No, nothing died.
source: {name: RiftJudge FAQ, entry: RJ-079, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {base: [Watchful Sentry, Wraith of Echoes]}
steps:
  - Ana plays Temporal Breach targeting Watchful Sentry
expect:
  Bo: {drew: 0}
  Watchful Sentry: {at: base, exhausted: true}
---
id: rj-080
title: Portal Rescue sets off no Deathknell
question: Ana plays Portal Rescue on Ferrous Forerunner. Does she get the Mechs?
answer: No. It is banished and played again without ever going to the trash.
source: {name: RiftJudge FAQ, entry: RJ-080, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Ferrous Forerunner]}
  Bo: {}
steps:
  - Ana plays Portal Rescue targeting Ferrous Forerunner
expect:
  Ana: {controls: {Mech: 0}}
  Ferrous Forerunner: {at: base, exhausted: true}
---
id: rj-080b
title: Riptide Rex and Portal Rescue add up to 12
question: Ana plays Riptide Rex and then Portal Rescue on it. Can the two play effects kill a 12-Might unit?
answer: Yes. The replay triggers it again, and the first 6 damage has not healed.
source: {name: RiftJudge FAQ, entry: RJ-080, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 12, id: titan}]}}
steps:
  - Ana plays Riptide Rex
  - resolve chain
  - check:
      titan: {damage: 6}
  - Ana plays Portal Rescue targeting Riptide Rex
expect:
  titan: {at: trash}
---
id: rj-080c
title: A replayed unit's play effect joins Portal Rescue's chain
question: In a showdown Ana plays Portal Rescue on Lecturing Yordle. When does focus pass?
answer: Once, after the Yordle's trigger has resolved too.
source: {name: RiftJudge FAQ, entry: RJ-080, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Lecturing Yordle, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana plays Portal Rescue targeting Lecturing Yordle
  - resolve
  - check:
      game: {chain: [Lecturing Yordle], focus: Ana}
  - resolve
  - stop
expect:
  game: {state: showdown open, focus: Bo}
  Ana: {drew: 1}
---
id: rj-081
title: A trigger that cannot pay Deflect leaves the chain
question: Ahri, Inquisitive attacks a lone unit with Deflect and Ana has no runes. Does it get -2?
answer: No. The trigger targets, and being unable to pay ends it just as refusing would.
source: {name: RiftJudge FAQ, entry: RJ-081, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {runes: {}, base: [Ahri Inquisitive]}
  Bo: {at: {left: [Qiyana Victorious]}}
steps:
  - Ana moves Ahri Inquisitive to left
  - check:
      game: {chain: []}
      Qiyana Victorious: {might: 4}
expect:
  Qiyana Victorious: {at: left}
  Ahri Inquisitive: {at: trash}
---
id: rj-081b
title: A spell that targets a battlefield pays no Deflect
question: Does Firestorm cost extra when a unit at the chosen battlefield has Deflect?
answer: No. Only the battlefield is a target.
source: {name: RiftJudge FAQ, entry: RJ-081, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {at: {left: [Pouty Poro]}}
steps:
  - Ana plays Firestorm targeting left
expect:
  Pouty Poro: {at: trash}
  Ana: {paid: {energy: 6, power: 1}}
---
id: rj-082
title: Teemo turned up in a combat triggers once
question: Bo plays Teemo, Strategist from facedown while defending. How often does he trigger?
answer: Once, on becoming a defender.
source: {name: RiftJudge FAQ, entry: RJ-082, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 9, id: giant}]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
    hidden: {left: Teemo Strategist}
    deck: [Hidden Blade, Pakaa Cub, Cleave, Gust, Charm, Back Off]
steps:
  - Ana moves giant to left
  - Bo plays Teemo Strategist from hidden
  - check:
      game: {chain: [Teemo Strategist]}
  - resolve chain
  - stop
expect:
  giant: {damage: 2}
---
id: rj-082b
title: Teemo turned up before the combat gets no extra trigger
question: Bo plays Teemo, Strategist from facedown while Traveling Merchant's move trigger waits. Does Teemo trigger then as well as in the combat?
answer: No. He triggers only on defending, and the combat has not begun.
source: {name: RiftJudge FAQ, entry: RJ-082, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: The ruling counts a second trigger for being played from facedown. The card's current text has only a defend trigger, which needs the designation (383.4.f).
players:
  Ana: {base: [Traveling Merchant]}
  Bo:
    at: {left: [{might: 2, id: guard}]}
    hidden: {left: Teemo Strategist}
steps:
  - Ana moves Traveling Merchant to left
  - Bo responds with Teemo Strategist from hidden
  - stop
expect:
  game: {chain: [Traveling Merchant], combat: false}
published:
  game: {chain: [Traveling Merchant, Teemo Strategist]}
---
id: rj-083
title: Portal Rescue counts as two cards for Viktor
question: On Ana's turn Bo plays Portal Rescue on his buffed Watchful Sentry. How many Recruits does Viktor, Innovator make, and does the Deathknell trigger?
answer: Two, for the spell and for the Sentry; the Recruits are not cards and add no more. Banishing is not dying, so Bo draws nothing, and the Sentry returns without its buff.
source: {name: RiftJudge FAQ, entry: RJ-083, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo:
    base: [Viktor Innovator, {card: Watchful Sentry, buffed: true}]
steps:
  - Ana moves scout to left
  - Bo plays Portal Rescue targeting Watchful Sentry
expect:
  Bo: {controls: {Recruit: 2}, drew: 0}
  Watchful Sentry: {at: base, buffed: false, exhausted: true}
---
id: rj-083b
title: Portal Rescue on Viktor himself makes one Recruit
question: On Ana's turn Bo plays Portal Rescue on Viktor, Innovator. How many Recruits does he get?
answer: One. Viktor is off the board when the spell finishes, but he sees himself being played.
source: {name: RiftJudge FAQ, entry: RJ-083, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {base: [Viktor Innovator]}
steps:
  - Ana moves scout to left
  - Bo plays Portal Rescue targeting Viktor Innovator
expect:
  Bo: {controls: {Recruit: 1}}
---
id: rj-084
title: Burning Out can give the opponent the final point
question: Bo has 6 points, and Ana's deck is empty at the start of two turns running. Can he win from that alone?
answer: Yes. Each time she recycles her trash, gives him a point and then draws, and the limit on the final point applies only to conquests.
source: {name: RiftJudge FAQ, entry: RJ-084, authority: community, url: "https://app.riftjudge.com"}
phase: start
players:
  Ana:
    deck_size: 0
    trash: [Cleave]
    base: [{might: 2, id: scout}]
  Bo: {points: 6}
steps:
  - settle
  - check:
      Bo: {points: 7}
      Cleave: {at: hand}
      game: {winner: none}
  - Ana plays Cleave targeting scout
  - Ana ends the turn
  - Bo ends the turn
expect:
  Bo: {points: 8}
  game: {winner: Bo}
  cites: [432]
---
id: rj-085
title: Extra Might is not a buff
question: Does Primal Strength give Bilgewater Bully Ganking?
answer: No. Only an effect that says buff places one.
source: {name: RiftJudge FAQ, entry: RJ-085, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {at: {left: [Bilgewater Bully]}}
  Bo: {}
steps:
  - Ana plays Primal Strength targeting Bilgewater Bully
  - illegal: Ana moves Bilgewater Bully to right
expect:
  Bilgewater Bully: {might: 13, buffed: false, lacks: [Ganking]}
---
id: rj-086
title: A charmed Yasuo attacks and triggers
question: Ana charms Bo's Yasuo, Remorseful onto her battlefield. Does his attack trigger fire?
answer: Yes. He is the attacker no matter who moved him.
source: {name: RiftJudge FAQ, entry: RJ-086, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {at: {left: [{might: 6, id: guard}]}}
  Bo: {base: [Yasuo Remorseful]}
steps:
  - Ana plays Charm targeting Yasuo Remorseful to left
  - resolve
  - check:
      game: {chain: [Yasuo Remorseful]}
expect:
  guard: {at: trash}
  Yasuo Remorseful: {at: left}
  Bo: {points: 1}
---
id: rj-086b
title: Yasuo sent home deals nothing
question: Ana answers the charmed Yasuo's trigger with her facedown Fight or Flight. Is her unit hit?
answer: No. His target is no longer where he is.
source: {name: RiftJudge FAQ, entry: RJ-086, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {at: {left: [{might: 6, id: guard}]}, hidden: {left: Fight or Flight}}
  Bo: {base: [Yasuo Remorseful]}
steps:
  - Ana plays Charm targeting Yasuo Remorseful to left
  - resolve
  - check:
      game: {chain: [Yasuo Remorseful]}
  - Ana responds with Fight or Flight from hidden targeting Yasuo Remorseful
expect:
  guard: {at: left}
  Yasuo Remorseful: {at: base}
---
id: rj-087
title: A combat heals every unit, and a bare showdown heals none
question: Several units are damaged. Ana takes an open battlefield, then fights at the other one. Who heals, and when?
answer: The first showdown is no combat and heals nobody. The combat heals every unit on the board, wherever it is and whoever controls it.
source: {name: RiftJudge FAQ, entry: RJ-087, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [{might: 3, id: scout, damage: 1}, {might: 4, id: raider}]
  Bo:
    base: [{might: 3, id: reserve, damage: 2}]
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves scout to right
  - settle
  - check:
      right: {controller: Ana}
      scout: {damage: 1}
      reserve: {damage: 2}
  - Ana moves raider to left
expect:
  raider: {at: left, damage: 0}
  scout: {at: right, damage: 0}
  reserve: {at: base, damage: 0}
---
id: rj-088
title: Lower Might kills only a unit that has damage
question: Thousand-Tailed Watcher shrinks two 6-Might units, one of which has 3 damage. Which dies?
answer: The damaged one, in the cleanup after the trigger has resolved. The other lives however low it goes.
source: {name: RiftJudge FAQ, entry: RJ-088, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The outcome is right, but the ruling has the unit die at once with a cleanup to follow. It is the cleanup that kills it (142.4.a, 323.4).
players:
  Ana: {}
  Bo: {at: {left: [{might: 6, id: wounded, damage: 3}, {might: 6, id: healthy}]}}
steps:
  - Ana plays Thousand-Tailed Watcher
  - Ana plays Frigid Touch targeting healthy and healthy with Repeat
expect:
  wounded: {at: trash}
  healthy: {at: left, might: -1}
---
id: rj-089
title: Retaking a battlefield already scored this turn is no conquest
question: Ana held a battlefield this turn. If she leaves it and walks Kai'Sa, Survivor in, does she score again or draw for Kai'Sa?
answer: Neither. There is a showdown and she regains control, but a battlefield is scored only once a turn, so nothing is conquered.
source: {name: RiftJudge FAQ, entry: RJ-089, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    points: 3
    scored: [left]
    base: [Kai'Sa Survivor]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves holder to base
  - check:
      left: {controller: none}
  - Ana moves Kai'Sa Survivor to left
  - check:
      game: {state: showdown open}
expect:
  left: {controller: Ana}
  Ana: {points: 3, drew: 0}
---
id: rj-089b
title: Retaking your battlefield on the opponent's turn scores
question: Bo loses his battlefield on Ana's turn and wins it back that same turn. Does he conquer?
answer: Yes. He has not scored it during this turn.
source: {name: RiftJudge FAQ, entry: RJ-089, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 3, id: raider}, {might: 1, id: scout}]}
  Bo: {base: [{might: 5, id: brute}], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves raider to left
  - settle
  - check:
      left: {controller: none}
  - Ana moves scout to left
  - Bo plays Ride the Wind targeting brute to left
expect:
  left: {controller: Bo}
  Bo: {points: 1}
---
id: rj-090
title: A battlefield's conquer trigger uses the chain, and the showdown does not
question: Ana moves to an open Zaun Warrens. When is there a chain?
answer: Not until the showdown has closed and she has conquered. The battlefield's trigger then goes on the chain like a unit's.
source: {name: RiftJudge FAQ, entry: RJ-090, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling is right about battlefield triggers but says that the showdown makes a chain as well. A showdown is an Open State until something is played or triggers (342, 310.3).
battlefields: {left: Zaun Warrens}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - check:
      game: {state: showdown open, chain: []}
      Ana: {points: 0}
  - end showdown
  - check:
      game: {chain: [Zaun Warrens]}
      Ana: {points: 1, drew: 0}
expect:
  Ana: {drew: 1}
---
id: rj-091
title: A showdown at an open battlefield has no attacker
question: Daring Poro walks onto an open battlefield. Does Assault apply, and can Bo stop the conquest with an Action?
answer: This is a showdown without a combat, so the Poro is no attacker and stays at 2 Might. Bo gets focus after Ana, and Incinerate kills the Poro before it can conquer.
source: {name: RiftJudge FAQ, entry: RJ-091, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Daring Poro]
  Bo: {}
steps:
  - Ana moves Daring Poro to left
  - check:
      game: {state: showdown open, combat: false, focus: Ana, priority: Ana}
      Daring Poro: {role: none, might: 2}
      left: {controller: none}
  - Bo plays Incinerate targeting Daring Poro
expect:
  Daring Poro: {at: trash}
  Ana: {points: 0}
  left: {controller: none}
---
id: rj-092
title: Actions can stop a conquest of an empty battlefield
question: Ana walks onto an empty battlefield. May Bo play an Action although it is her turn?
answer: Yes, there is a showdown, and Rebuke leaves her nothing to conquer with.
source: {name: RiftJudge FAQ, entry: RJ-092, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 7, id: giant}]}
  Bo: {}
steps:
  - Ana moves giant to left
  - Bo plays Rebuke targeting giant
expect:
  giant: {at: hand}
  Ana: {points: 0}
---
id: rj-093
title: Irelia's trigger survives a counter
question: Ana chooses her own Irelia, Fervent with Discipline and Bo counters it with Defy. Does Irelia get anything?
answer: She gets her own +1, which triggered when she was chosen. Discipline gives no Might and no card, and its cost is not refunded.
source: {name: RiftJudge FAQ, entry: RJ-093, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Irelia Fervent]
  Bo: {}
steps:
  - Ana plays Discipline targeting Irelia Fervent
  - check:
      game: {chain: [Discipline, Irelia Fervent]}
  - Bo responds with Defy targeting Discipline
expect:
  Irelia Fervent: {might: 5}
  Discipline: {at: trash}
  Ana: {drew: 0, paid: {energy: 2, power: 0}}
  cites: [426]
---
id: rj-093b
title: The Dreaming Tree draws even if the spell is countered
question: Ana chooses her unit at The Dreaming Tree with Cleave and Bo counters it. Does she draw?
answer: Yes. The Tree triggered on the choice.
source: {name: RiftJudge FAQ, entry: RJ-093, authority: community, url: "https://app.riftjudge.com"}
battlefields: {left: The Dreaming Tree}
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
steps:
  - Ana plays Cleave targeting holder
  - Bo responds with Defy targeting Cleave
expect:
  Ana: {drew: 1}
  holder: {lacks: [Assault]}
---
id: rj-094
title: Spell damage is still there in the combat
question: Ana deals 5 to an 8-Might unit with a spell and then attacks it with 3 Might. Does it die?
answer: Yes. Nothing healed it when the chain ended.
source: {name: RiftJudge FAQ, entry: RJ-094, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 8, id: giant}]}}
steps:
  - Ana plays Super Mega Death Rocket targeting giant
  - Ana moves raider to left
expect:
  giant: {at: trash}
  raider: {at: trash}
---
id: rj-095
title: Damage from Challenge carries into the next combat
question: Ana's 5-Might unit takes 2 from Challenge and then attacks a 3-Might unit. Does it survive?
answer: No. The 2 is still marked, and 3 more is lethal.
source: {name: RiftJudge FAQ, entry: RJ-095, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 5, id: bully}]}
  Bo: {at: {left: [{might: 2, id: squire}, {might: 3, id: guard}]}}
steps:
  - Ana plays Challenge targeting bully and squire
  - Ana moves bully to left
expect:
  bully: {at: trash}
  guard: {at: trash}
---
id: rj-095b
title: Void Gate adds nothing to Challenge
question: Does Void Gate's Bonus Damage apply to a Challenge against a unit there?
answer: No, the damage comes from a unit and not from the spell.
source: {name: RiftJudge FAQ, entry: RJ-095, authority: community, url: "https://app.riftjudge.com"}
battlefields: {left: Void Gate}
players:
  Ana: {base: [{might: 3, id: bully}]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Challenge targeting bully and guard
expect:
  guard: {at: left, damage: 3}
---
id: rj-095c
title: Void Gate adds nothing to Carnivorous Snapvine
question: Does Snapvine's play effect deal Bonus Damage to a unit at Void Gate?
answer: No, the Snapvine deals the damage and its ability doesn't.
source: {name: RiftJudge FAQ, entry: RJ-095, authority: community, url: "https://app.riftjudge.com"}
battlefields: {left: Void Gate}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 7, id: giant}]}
steps:
  - Ana plays Carnivorous Snapvine
expect:
  giant: {at: left, damage: 6}
---
id: rj-097
title: Spell damage carries into combat and frees up combat damage
question: Ana deals 3 to a 5-Might unit, then attacks it and its two 2-Might friends with 4 Might. How much can she kill?
answer: The wounded unit needs only 2 more, which leaves 2 for one friend of her choice. Its damage does not lower its Might.
source: {name: RiftJudge FAQ, entry: RJ-097, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 5, id: brute}, {might: 2, id: archer}, {might: 2, id: healer}]}
steps:
  - Ana plays Hextech Ray targeting brute
  - Ana moves raider to left
  - check:
      brute: {might: 5, damage: 3}
choices:
  - Ana assigns damage to brute then archer then healer
expect:
  brute: {at: trash}
  archer: {at: trash}
  healer: {at: left}
---
id: rj-098
title: Shield raises what earlier damage has to reach
question: Volibear, Imposing has 5 damage and is attacked by 6 Might. Does he die?
answer: No. As a defender he has 13 Might, and he is healed before Shield ends.
source: {name: RiftJudge FAQ, entry: RJ-098, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 6, id: raider}]}
  Bo: {at: {left: [{card: Volibear Imposing, damage: 5}]}}
steps:
  - Ana moves raider to left
  - check:
      Volibear Imposing: {might: 13, damage: 5}
expect:
  Volibear Imposing: {at: left, might: 10, damage: 0}
---
id: rj-098b
title: Matching a shielded unit's Might is enough
question: Volibear, Imposing has 5 damage and is attacked by 8 Might, for exactly 13. Does he die?
answer: Yes, damage equal to Might is lethal.
source: {name: RiftJudge FAQ, entry: RJ-098, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling's remark on Shield says that the total has to exceed the raised Might. Equalling it kills (142.4.b).
players:
  Ana: {base: [{might: 8, id: raider}]}
  Bo: {at: {left: [{card: Volibear Imposing, damage: 5}]}}
steps:
  - Ana moves raider to left
expect:
  Volibear Imposing: {at: trash}
published:
  Volibear Imposing: {at: left}
---
id: rj-099
title: A damaged unit still deals its whole Might
question: Yasuo attacks Volibear, Furious, and Ana pays for Deflect to deal him 6 first. Does Yasuo survive the combat?
answer: No. Volibear has 6 damage but still 9 Might, so each kills the other and nobody keeps the battlefield.
source: {name: RiftJudge FAQ, entry: RJ-099, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Yasuo Remorseful]
  Bo:
    at: {left: [Volibear Furious]}
steps:
  - Ana moves Yasuo Remorseful to left
  - resolve
  - check:
      Volibear Furious: {might: 9, damage: 6}
choices:
  - Ana accepts Yasuo Remorseful
expect:
  Yasuo Remorseful: {at: trash}
  Volibear Furious: {at: trash}
  Ana: {points: 0, paid: {energy: 0, power: 2}}
  left: {controller: none}
---
id: rj-099b
title: Combat damage uses current Might, not printed Might
question: A damaged unit with 3 printed Might and +2 from Discipline fights a 5-Might unit. Does it kill it?
answer: Yes, it deals 5. Damage takes nothing off, and other changes to Might all count.
source: {name: RiftJudge FAQ, entry: RJ-099, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling is right that damage does not lower Might, but says that a unit deals its printed Might. It deals its current Might (467.2).
players:
  Ana: {base: [{might: 3, id: raider, damage: 1}]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana plays Discipline targeting raider
  - Ana moves raider to left
expect:
  guard: {at: trash}
published:
  guard: {at: left}
