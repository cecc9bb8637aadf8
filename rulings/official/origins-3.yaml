id: ogn-faq-67
title: Ava plays the card and doesn't hide it
question: What does Ava Achiever do with a unit that has Hidden?
answer: She plays it face up to her battlefield, for 1 Power.
source:
  - {name: Origins FAQ, entry: "67", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "68", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Ava Achiever]
    hand: [Pakaa Cub]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Ava Achiever to left
  - resolve
  - stop
choices:
  - Ana picks Pakaa Cub for Ava Achiever
expect:
  Pakaa Cub: {at: left, role: attacker}
  Ana: {paid: {energy: 0, power: 1}}
---
id: ogn-faq-68
title: Ava's spells may target anywhere
question: Must a spell played by Ava Achiever aim at her battlefield?
answer: No, only units are tied to it.
source: {name: Origins FAQ, entry: "68", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Ava Achiever]
    hand: [Hidden Blade]
  Bo:
    at: {left: [{might: 2, id: guard}], right: [{might: 5, id: lookout}]}
steps:
  - Ana moves Ava Achiever to left
choices:
  - Ana picks Hidden Blade for Ava Achiever
  - Ana targets lookout with Hidden Blade
expect:
  lookout: {at: trash}
  Bo: {drew: 2}
---
id: ogn-faq-69
title: Pack of Wonders takes a facedown card only from a battlefield
question: Can the Pack return a card with Hidden from the trash, or a card from the deck?
answer: No. Besides units and gear, it reaches only cards hidden at battlefields.
source:
  - {name: Origins FAQ, entry: "69", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "70", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Pack of Wonders]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Block}
    trash: [Hidden Blade]
    deck: [Cleave]
  Bo: {}
steps:
  - illegal: Ana activates Pack of Wonders targeting Hidden Blade
  - illegal: Ana activates Pack of Wonders targeting Cleave
  - Ana activates Pack of Wonders targeting Block
expect:
  Block: {at: hand}
  Hidden Blade: {at: trash}
  Cleave: {at: deck}
---
id: ogn-faq-71
title: A unit saved from lethal damage is healed
question: Highlander replaces a death by damage. Does the unit die again at once?
answer: No, it is healed as well as exhausted and recalled.
source: {name: Origins FAQ, entry: "71", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Highlander targeting guard
expect:
  guard: {at: base, damage: 0, exhausted: true}
---
id: ogn-faq-71b
title: The Boss replaces the death
question: Is The Boss a trigger that comes after the unit has died?
answer: No, it is a replacement. The unit never dies, so its Deathknell stays silent.
source: {name: Origins FAQ, entry: "71", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    legend: The Boss
    at: {left: [{card: Watchful Sentry, buffed: true}]}
steps:
  - Ana plays Hextech Ray targeting Watchful Sentry
  - resolve
  - check:
      game: {chain: []}
choices:
  - Bo accepts The Boss
expect:
  Watchful Sentry: {at: base, damage: 0, buffed: false}
  Bo: {drew: 0, paid: {energy: 0, power: 1}}
---
id: ogn-faq-72
title: A unit in base can be saved too
question: Does Zhonya's Hourglass work on a unit that is already in base?
answer: Yes. There is no need to recall it, but it is still healed and exhausted.
source: {name: Origins FAQ, entry: "72", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass, {might: 3, id: reserve, damage: 1}]
steps:
  - Ana plays Vengeance targeting reserve
expect:
  reserve: {at: base, damage: 0, exhausted: true}
  Zhonya's Hourglass: {at: trash}
---
id: ogn-faq-73
title: A replaced kill still pays for Cruel Patron
question: The Hourglass saves the unit killed for Cruel Patron. Is the cost paid?
answer: Yes, and Ana keeps both units.
source: {name: Origins FAQ, entry: "73", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Zhonya's Hourglass, {might: 2, id: squire}]
  Bo: {}
steps:
  - Ana plays Cruel Patron
expect:
  Cruel Patron: {at: base}
  squire: {at: base, exhausted: true}
  Zhonya's Hourglass: {at: trash}
---
id: ogn-faq-74
title: Hidden Blade draws although the unit is saved
question: Zhonya's Hourglass saves Hidden Blade's target. Does Bo draw 2?
answer: Yes. The draw needs only the unit's controller, not its death.
source:
  - {name: Origins FAQ, entry: "74", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Vendetta FAQ, entry: "40", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hidden Blade targeting guard
expect:
  guard: {at: base}
  Bo: {drew: 2}
---
id: ogn-faq-75
title: Survivors heal before losing Garen's bonus
question: Combat deals 5 to Garen, Commander and 1 to the Recruit he boosts. Does the Recruit die with him?
answer: No, it is healed before lethal damage is checked again.
source: {name: Origins FAQ, entry: "75", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 6, id: raider}]
  Bo:
    at: {left: [Garen Commander, Recruit]}
steps:
  - Ana moves raider to left
choices:
  - Ana assigns damage to Garen Commander then Recruit
expect:
  Garen Commander: {at: trash}
  Recruit: {at: left, might: 1, damage: 0}
---
id: ogn-faq-75b
title: Survivors heal before losing Taric's Shield
question: Taric, Protector dies in combat, and the Recruit that he shielded took 1 damage. Does it die too?
answer: No, it is healed before anything checks it at its lower Might.
source: {name: Origins FAQ, entry: "75", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 6, id: raider}]
  Bo:
    at: {left: [Taric Protector, Recruit]}
steps:
  - Ana moves raider to left
expect:
  Taric Protector: {at: trash}
  Recruit: {at: left, damage: 0}
  left: {controller: Bo}
---
id: ogn-faq-76
title: Kog'Maw's damage comes after the healing
question: Does Kog'Maw's Deathknell add to the combat damage he dealt?
answer: No. The attacker is healed first and then keeps the 4 damage.
source: {name: Origins FAQ, entry: "76", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    at: {left: [Kog'Maw Caustic]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: left, damage: 4}
---
id: ogn-faq-77
title: Unyielding Spirit stops damage from spells and abilities
question: Does Unyielding Spirit stop Void Seeker and Yasuo's attack trigger?
answer: Yes, both. Neither names a unit as the dealer.
source:
  - {name: Origins FAQ, entry: "77", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "78", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Yasuo Remorseful]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Void Seeker targeting guard
  - Bo responds with Unyielding Spirit
  - Ana moves Yasuo Remorseful to left
  - check:
      game: {chain: [Yasuo Remorseful]}
  - resolve
  - stop
expect:
  guard: {at: left, damage: 0}
---
id: ogn-faq-77b
title: Unyielding Spirit stops Stormbringer
question: Stormbringer's damage equals a unit's Might. Does Unyielding Spirit prevent it?
answer: Yes. The unit only sets the amount, and the spell deals it.
source: {name: Origins FAQ, entry: "77", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 5, id: brute}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Stormbringer targeting brute and left
  - Bo responds with Unyielding Spirit
  - resolve chain
  - stop
expect:
  guard: {at: left, damage: 0}
  brute: {at: left, role: attacker}
---
id: ogn-faq-78
title: Unyielding Spirit doesn't stop Challenge
question: Does Unyielding Spirit prevent the damage in a Challenge?
answer: No, the units deal that damage and the spell doesn't.
source:
  - {name: Origins FAQ, entry: "78", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "77", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 5, id: brute}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Challenge targeting brute and guard
  - Bo responds with Unyielding Spirit
expect:
  guard: {at: trash}
  brute: {damage: 3}
---
id: ogn-faq-79
title: Lethal spell damage is a kill with a spell
question: Void Seeker's damage kills a unit. Can Immortal Phoenix return?
answer: Yes, the death in the cleanup right after is credited to the spell.
source: {name: Origins FAQ, entry: "79", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    trash: [Immortal Phoenix]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Void Seeker targeting guard
choices:
  - Ana accepts Immortal Phoenix
expect:
  Immortal Phoenix: {at: base}
  Ana: {paid: {energy: 4, power: 2}}
---
id: ogn-faq-79b
title: Challenge is no kill with a spell
question: A unit dies in Ana's Challenge. Can her Immortal Phoenix return?
answer: No, a unit dealt that damage.
source: {name: Origins FAQ, entry: "79", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    trash: [Immortal Phoenix]
    base: [{might: 5, id: brute}]
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Challenge targeting brute and guard
expect:
  guard: {at: trash}
  Immortal Phoenix: {at: trash}
---
id: ogn-faq-79c
title: Shrinking a damaged unit is no kill with a spell
question: Stupefy makes Hextech Ray's earlier damage lethal. Can Immortal Phoenix return?
answer: No. The Ray resolved too early, and Stupefy dealt nothing.
source: {name: Origins FAQ, entry: "79", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    trash: [Immortal Phoenix]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Ana plays Stupefy targeting guard
expect:
  guard: {at: trash}
  Immortal Phoenix: {at: trash}
---
id: ogn-faq-79d
title: Cull the Weak wakes neither Phoenix when only the opponent kills
question: Ana has no units and plays Cull the Weak, and Bo kills his. Whose Immortal Phoenix triggers?
answer: Nobody's. Ana didn't do the killing, and the spell isn't Bo's.
source: {name: Origins FAQ, entry: "79", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    trash: [{card: Immortal Phoenix, id: hers}]
  Bo:
    trash: [{card: Immortal Phoenix, id: his}]
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Cull the Weak
expect:
  guard: {at: trash}
  hers: {at: trash}
  his: {at: trash}
---
id: ogn-faq-79e
title: A replaced death is no kill with a spell
question: The Hourglass saves the target of Ana's Vengeance. Can Immortal Phoenix return?
answer: No, the unit has to die.
source: {name: Origins FAQ, entry: "79", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    trash: [Immortal Phoenix]
  Bo:
    base: [Zhonya's Hourglass, {might: 3, id: guard}]
steps:
  - Ana plays Vengeance targeting guard
expect:
  Zhonya's Hourglass: {at: trash}
  guard: {at: base}
  Immortal Phoenix: {at: trash}
---
id: ogn-faq-79f
title: Charming a unit off the War Camp is no kill with a spell
question: Ana's Charm moves a damaged unit away from Trifarian War Camp, and it dies. Does Immortal Phoenix trigger?
answer: No, Charm neither killed nor damaged it.
source: {name: Origins FAQ, entry: "79", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
battlefields: {left: Trifarian War Camp}
players:
  Ana:
    trash: [Immortal Phoenix]
  Bo:
    at: {left: [{might: 3, id: guard, damage: 3}]}
steps:
  - Ana plays Charm targeting guard to base
expect:
  guard: {at: trash}
  Immortal Phoenix: {at: trash}
---
id: ogn-faq-79g
title: Bouncing Lee Sin is no kill with a spell
question: Ana's Rebuke returns Lee Sin, Centered, and a damaged unit dies without his bonus. Does Immortal Phoenix trigger?
answer: No, the spell did nothing to that unit.
source: {name: Origins FAQ, entry: "79", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    trash: [Immortal Phoenix]
  Bo:
    at: {left: [Lee Sin Centered, {might: 2, id: pupil, buffed: true, damage: 3}]}
steps:
  - Ana plays Rebuke targeting Lee Sin Centered
expect:
  pupil: {at: trash}
  Immortal Phoenix: {at: trash}
---
id: ogn-faq-79h
title: Killing your own unit with Cull the Weak wakes the Phoenix
question: Ana plays Cull the Weak and kills a unit of her own. Does her Immortal Phoenix trigger?
answer: Yes, the spell is hers and so is that kill.
source: {name: Origins FAQ, entry: "79", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    trash: [Immortal Phoenix]
    base: [{might: 2, id: squire}]
  Bo: {}
steps:
  - Ana plays Cull the Weak
choices:
  - Ana accepts Immortal Phoenix
expect:
  squire: {at: trash}
  Immortal Phoenix: {at: base}
---
id: ogn-faq-80
title: Immortal Phoenix sees its own death
question: Ana kills her own Phoenix with Hidden Blade. Can she replay it?
answer: Yes, it is already in the trash when the trigger is checked.
source: {name: Origins FAQ, entry: "80", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    at: {left: [Immortal Phoenix]}
  Bo: {}
steps:
  - Ana plays Hidden Blade targeting Immortal Phoenix
choices:
  - Ana accepts Immortal Phoenix
  - Ana picks base for Immortal Phoenix
expect:
  Immortal Phoenix: {at: base}
  Ana: {drew: 2, paid: {energy: 3, power: 2}}
---
id: ogn-faq-81
title: Void Gate adds damage only at the Gate
question: Singularity hits one unit at Void Gate and one elsewhere. Which takes extra?
answer: Only the one at the Gate.
source: {name: Origins FAQ, entry: "81", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
battlefields: {left: Void Gate}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 9, id: giant}], right: [{might: 9, id: titan}]}
steps:
  - Ana plays Singularity targeting giant and titan
expect:
  giant: {damage: 7}
  titan: {damage: 6}
---
id: ogn-faq-82
title: Darius counts himself as the second card
question: Darius, Trifarian is Ana's second card this turn. Does he trigger?
answer: Yes, he is on the board by the time that is checked.
source: {name: Origins FAQ, entry: "82", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana plays Darius Trifarian
expect:
  Darius Trifarian: {might: 7, exhausted: false}
---
id: ogn-faq-83
title: Darius as the third card has missed his moment
question: Darius, Trifarian is Ana's third card. Does he trigger then, or on later cards?
answer: No, he wasn't there for the second.
source: {name: Origins FAQ, entry: "83", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    cards_played: 2
  Bo: {}
steps:
  - Ana plays Darius Trifarian
  - Ana plays Shipyard Skulker
  - Ana plays Playful Phantom
expect:
  Darius Trifarian: {might: 5, exhausted: true}
---
id: ogn-faq-84
title: Hallowed Tomb returns any copy of the Chosen Champion
question: Ana's first Jinx, Rebel is on the board and another is in her trash. Can the Tomb return that one?
answer: Yes, every card of that name is her Chosen Champion.
source: {name: Origins FAQ, entry: "84", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
battlefields: {left: Hallowed Tomb}
players:
  Ana:
    chosen_champion: Jinx Rebel
    at: {left: [{card: Jinx Rebel, id: original}]}
    trash: [{card: Jinx Rebel, id: spare}]
  Bo: {}
steps:
  - settle
choices:
  - Ana accepts Hallowed Tomb
expect:
  spare: {at: champion zone}
  original: {at: left}
---
id: ogn-faq-85
title: Hallowed Tomb needs the same full name
question: Ana chose Jinx, Rebel. Can the Tomb return Jinx, Demolitionist?
answer: No, sharing the tag is not enough.
source: {name: Origins FAQ, entry: "85", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
battlefields: {left: Hallowed Tomb}
players:
  Ana:
    chosen_champion: Jinx Rebel
    at: {left: [{might: 2, id: holder}]}
    trash: [Jinx Demolitionist]
  Bo: {}
steps:
  - settle
expect:
  Jinx Demolitionist: {at: trash}
  Ana: {points: 1}
---
id: ogn-faq-86
title: Karma ignores recycled runes
question: Does paying Power trigger Karma, Channeler?
answer: No, runes aren't cards in card text.
source: {name: Origins FAQ, entry: "86", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    runes: {Fury: 2}
    base: [Karma Channeler]
  Bo: {}
steps:
  - Ana plays Seal of Rage
expect:
  Karma Channeler: {buffed: false}
  Ana: {runes: 1}
---
id: ogn-faq-87
title: Karma ignores cards recycled to another deck
question: Does Ana's Sabotage trigger her Karma, Channeler?
answer: No, the card goes into Bo's deck and not hers.
source: {name: Origins FAQ, entry: "87", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Karma Channeler]
  Bo:
    hand: [Cleave]
steps:
  - Ana plays Sabotage
expect:
  Cleave: {at: deck}
  Karma Channeler: {buffed: false}
---
id: ogn-faq-88
title: Sun Disc no longer turns on its own Legion
question: Sun Disc is Ana's first card this turn. Can she use it to have her next unit enter ready?
answer: No, she must first have played some other card.
source: {name: Origins FAQ, entry: "88", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
status: superseded
reason: Since Core Rules 1.3 Legion needs a card other than the one that has the ability (812.1.c), and until then the ability is inactive (727.1.b).
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Sun Disc
  - illegal: Ana activates Sun Disc
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {exhausted: true}
published:
  Shipyard Skulker: {exhausted: false}
---
id: ogn-faq-88b
title: Sun Disc works after another card
question: Sun Disc has been out since an earlier turn. What does Ana need to use it?
answer: To have played a card this turn.
source: {name: Origins FAQ, entry: "88", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Sun Disc]
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - Ana activates Sun Disc
  - Ana plays Playful Phantom
expect:
  Playful Phantom: {exhausted: false}
  Shipyard Skulker: {exhausted: true}
---
id: ogn-faq-89
title: Surviving on defense is not winning
question: A stunned Draven, Audacious and his attacker both survive. Has Bo won the combat?
answer: No, it is a tie. The attacker is recalled and Bo keeps the battlefield, with no point from Draven.
source: {name: Origins FAQ, entry: "89", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{card: Draven Audacious, stunned: true}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base, exhausted: true}
  left: {controller: Bo}
  Bo: {points: 0}
---
id: ogn-faq-89b
title: A combat that kills everyone is no longer called a tie
question: Both sides die in a combat. Is it a tie?
answer: It has no result, so as before nobody wins or loses, and the battlefield is left uncontrolled.
source:
  - {name: Origins FAQ, entry: "89", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Spiritforged FAQ, entry: "13", authority: official, date: 2026-01-14, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/"}
status: superseded
reason: Only the name has changed. A tie now needs survivors on both sides (740.3.a), and an empty battlefield is No Result (468.3.d).
players:
  Ana:
    base: [Symbol of the Solari, {might: 3, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: trash}
  guard: {at: trash}
  left: {controller: none}
  Ana: {points: 0}
---
id: ogn-faq-90
title: Symbol of the Solari empties the tied battlefield
question: Ana attacks with the Symbol and both sides survive. Who is recalled?
answer: Every unit at that battlefield and none elsewhere. Nobody controls it afterwards.
source:
  - {name: Origins FAQ, entry: "90", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "91", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Symbol of the Solari, {might: 2, id: raider}]
  Bo:
    at: {left: [{might: 5, id: guard, stunned: true}], right: [{might: 2, id: lookout}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base}
  guard: {at: base}
  lookout: {at: right}
  left: {controller: none}
---
id: ogn-faq-91
title: Symbol of the Solari does nothing on defense
question: The defender has the Symbol and the combat ties. Who is recalled?
answer: Only the attacker, as usual.
source: {name: Origins FAQ, entry: "91", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    base: [Symbol of the Solari]
    at: {left: [{might: 5, id: guard, stunned: true}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base, exhausted: true}
  guard: {at: left}
  left: {controller: Bo}
---
id: ogn-faq-92
title: Teemo played into a combat triggers once
question: Bo plays Teemo, Strategist from facedown while defending. How often does he trigger?
answer: Once, as he becomes a defender.
source: {name: Origins FAQ, entry: "92", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 6, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
    hidden: {left: Teemo Strategist}
    deck: [Hidden Blade, Block, Cleave, Gust, Defy]
steps:
  - Ana moves raider to left
  - Bo plays Teemo Strategist from hidden
  - check:
      game: {chain: [Teemo Strategist]}
  - resolve
  - stop
expect:
  raider: {damage: 2}
  game: {chain: []}
---
id: ogn-faq-92b
title: Rejoining a combat doesn't repeat an attack trigger
question: Dune Drake attacks, leaves and comes back in the same combat. Does it get +2 again?
answer: No, the trigger is checked once in each combat.
source: {name: Origins FAQ, entry: "92", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
status: superseded
reason: Since Core Rules 1.1 attack and defend triggers fire only the first time in a combat (383.4.e.2.a, 383.4.f.2.a).
players:
  Ana:
    base: [Dune Drake, {might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Dune Drake and raider to left
  - Ana plays Flash targeting Dune Drake
  - Ana plays Ride the Wind targeting Dune Drake to left
  - resolve chain
  - stop
expect:
  Dune Drake: {role: attacker, might: 7}
published:
  Dune Drake: {might: 9}
---
id: ogn-faq-92c
title: Assault returns with the unit
question: Daring Poro leaves a combat and rejoins it. Does Assault apply again?
answer: Yes. It is no trigger, and applies whenever the unit is an attacker.
source: {name: Origins FAQ, entry: "92", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Daring Poro, {might: 2, id: raider}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Daring Poro and raider to left
  - Ana plays Flash targeting Daring Poro
  - resolve
  - check:
      Daring Poro: {might: 2}
  - Ana plays Ride the Wind targeting Daring Poro to left
  - resolve
  - stop
expect:
  Daring Poro: {role: attacker, might: 3}
---
id: ogn-faq-93
title: Teemo has a single target
question: Can Teemo, Strategist spread his damage over two attackers?
answer: No. One is chosen as the trigger goes on the chain, and it takes everything.
source: {name: Origins FAQ, entry: "93", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 6, id: raider}, {might: 6, id: rider}]
  Bo:
    at: {left: [Teemo Strategist]}
    deck: [Hidden Blade, Block, Pakaa Cub, Gust, Defy]
steps:
  - Ana moves raider and rider to left
  - resolve
  - stop
sometimes:
  - raider: {damage: 3}
    rider: {damage: 0}
  - raider: {damage: 0}
    rider: {damage: 3}
never:
  - raider: {damage: 1}
  - raider: {damage: 2}
---
id: ogn-faq-94
title: Teemo counts the keyword, not the word
question: Do Ember Monk and Noxus Saboteur count for Teemo, Strategist?
answer: No, they mention Hidden without having it.
source: {name: Origins FAQ, entry: "94", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 6, id: raider}]
  Bo:
    at: {left: [Teemo Strategist]}
    deck: [Ember Monk, Noxus Saboteur, Block, Gust, Defy]
steps:
  - Ana moves raider to left
  - resolve
  - stop
expect:
  raider: {damage: 1}
---
id: ogn-faq-95
title: Wraith of Echoes ignores its own death
question: Does Bo draw when his Wraith is killed?
answer: No, it takes another unit's death.
source: {name: Origins FAQ, entry: "95", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    base: [Wraith of Echoes]
steps:
  - Ana plays Vengeance targeting Wraith of Echoes
expect:
  Wraith of Echoes: {at: trash}
  Bo: {drew: 0}
---
id: ogn-faq-96
title: Wraith of Echoes misses a death alongside its own
question: Unchecked Power kills the Wraith and a friend together. Does Bo draw?
answer: No, the Wraith is gone by the time the trigger is checked.
source: {name: Origins FAQ, entry: "96", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [Wraith of Echoes, {might: 3, id: guard}]}
steps:
  - Ana plays Unchecked Power
expect:
  guard: {at: trash}
  Bo: {drew: 0}
---
id: ogn-faq-97
title: Two deaths at once are one first time
question: Two of Bo's units die together while his Wraith is safe. How many cards does he draw?
answer: One.
source: {name: Origins FAQ, entry: "97", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    base: [Wraith of Echoes]
    at: {left: [{might: 3, id: guard}, {might: 2, id: archer}]}
steps:
  - Ana plays Unchecked Power
expect:
  Bo: {drew: 1}
