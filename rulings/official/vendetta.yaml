id: ven-faq-01
title: Abandon can't return a Flow spell
question: Bo abandons a spell that Ana played for its Flow cost. Where does it go?
answer: To banishment, as it does on leaving the chain in any such way.
source: {name: Vendetta FAQ, entry: "1", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    trash: [Dredge Up]
  Bo: {}
steps:
  - Ana plays Dredge Up from trash with Flow
  - Bo responds with Abandon targeting Dredge Up
expect:
  Dredge Up: {at: banishment}
  Ana: {drew: 0}
---
id: ven-faq-01b
title: Abandon can't return Fizz's spell
question: Bo abandons the spell that Fizz, Trickster played. Where does it go?
answer: It is recycled.
source: {name: Vendetta FAQ, entry: "1", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    trash: [Hextech Ray]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Fizz Trickster
  - resolve
  - Bo responds with Abandon targeting Hextech Ray
choices:
  - Ana accepts Fizz Trickster
expect:
  Hextech Ray: {at: deck}
  guard: {at: left}
---
id: ven-faq-01c
title: Abandon can't return Kai'Sa's spell
question: Bo plays Abandon on the spell that Kai'Sa, Evolutionary played from the trash. Where does it go?
answer: It is recycled.
source: {name: Vendetta FAQ, entry: "1", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    points: 3
    base: [Kai'Sa Evolutionary]
    trash: [Hextech Ray]
  Bo:
    at: {right: [{might: 3, id: guard}]}
steps:
  - Ana moves Kai'Sa Evolutionary to left
  - end showdown
  - resolve
  - Bo responds with Abandon targeting Hextech Ray
choices:
  - Ana accepts Kai'Sa Evolutionary
  - Ana targets guard with Hextech Ray
expect:
  Hextech Ray: {at: deck}
  guard: {at: right}
---
id: ven-faq-02
title: Iascylla remembers the battlefield she held
question: Iascylla has left by the Main Phase. Where does her delayed trigger move the enemy?
answer: To the battlefield that she held.
source: {name: Vendetta FAQ, entry: "2", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
phase: start
players:
  Ana:
    at: {left: [Iascylla, {might: 5, id: holder}]}
  Bo:
    base: [{might: 1, id: victim}]
steps:
  - Ana responds with Flash targeting Iascylla
choices:
  - Ana targets victim with Iascylla
expect:
  Iascylla: {at: base}
  victim: {at: trash}
---
id: ven-faq-02b
title: Azir calls tokens to where he stands
question: Azir, Sovereign is back in base when his attack trigger resolves. Do the tokens move?
answer: No, he is at no battlefield.
source: {name: Vendetta FAQ, entry: "2", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Azir Sovereign]
    at: {right: [Recruit]}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Azir Sovereign to left
  - Ana responds with Flash targeting Azir Sovereign
choices:
  - Ana targets Recruit with Azir Sovereign
expect:
  Azir Sovereign: {at: base, exhausted: true}
  Recruit: {at: right}
---
id: ven-faq-03
title: Mel deepens Moonfall only for the chosen unit
question: What does Moonfall give with an empowered Mel, Newly Awakened?
answer: -3 to the unit it chose and -2 to the other enemies there.
source: {name: Vendetta FAQ, entry: "3", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
attacker: Ana
players:
  Ana:
    base: [{card: Mel Newly Awakened, empowered: true}]
    at: {left: [{might: 3, id: raider}]}
  Bo:
    base: [{might: 6, id: victim}]
    at: {left: [{might: 6, id: bystander}]}
steps:
  - Ana plays Moonfall targeting left and victim
  - resolve
  - stop
expect:
  victim: {at: left, might: 3}
  bystander: {might: 4}
---
id: ven-faq-04
title: Mel keeps Stupefy's minimum
question: What does Stupefy do with an empowered Mel, Newly Awakened?
answer: It gives -2 but still stops at 1 Might.
source: {name: Vendetta FAQ, entry: "4", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Mel Newly Awakened, empowered: true}]
  Bo:
    base: [{might: 2, id: squire}, {might: 4, id: knight}]
steps:
  - Ana plays Stupefy targeting squire
  - Ana plays Stupefy targeting knight
expect:
  squire: {might: 1}
  knight: {might: 2}
---
id: ven-faq-05
title: Abandon only predicts against Mel
question: Bo abandons a spell protected by an empowered Mel, Newly Awakened. What happens?
answer: He gets his Predict. The spell resolves and goes to the trash.
source: {name: Vendetta FAQ, entry: "5", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Mel Newly Awakened, empowered: true}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    deck: [Cleave, Gust]
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Abandon targeting Hextech Ray
choices:
  - Bo picks Cleave for Abandon
expect:
  guard: {at: trash}
  Hextech Ray: {at: trash}
  Bo: {deck_top: [Gust]}
---
id: ven-faq-06
title: Rebuttal can steal a spell that Mel protects
question: Does an empowered Mel, Newly Awakened stop Rebuttal?
answer: Only its counter. If Bo pays he takes the spell, and otherwise it resolves for Ana.
source: {name: Vendetta FAQ, entry: "6", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Mel Newly Awakened, empowered: true}]
  Bo: {}
steps:
  - Ana plays Consult the Past
  - Bo responds with Rebuttal targeting Consult the Past
sometimes:
  - Bo: {drew: 2, paid: {energy: 1, power: 2}}
    Ana: {drew: 0}
  - Bo: {drew: 0, paid: {energy: 1, power: 1}}
    Ana: {drew: 2}
never:
  - Bo: {drew: 0}
    Ana: {drew: 0}
---
id: ven-faq-07
title: New choices are no longer made piecemeal
question: Bo takes Falling Star and changes one target, keeping the other on his Irelia, Fervent. Has he chosen her?
answer: Yes. He redoes every choice, so she triggers.
source: {name: Vendetta FAQ, entry: "7", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
status: superseded
reason: The FAQ let a player change some choices and leave the others untouched. Core Rules 1.5 has all of them remade (753), which targets again (754).
players:
  Ana:
    base: [{might: 6, id: brute}]
  Bo:
    base: [Irelia Fervent, {might: 2, id: squire}]
steps:
  - Ana plays Falling Star targeting Irelia Fervent and squire
  - Bo responds with Rebuttal targeting Falling Star
choices:
  - Bo accepts Rebuttal
  - Bo targets Irelia Fervent and brute with Rebuttal
expect:
  Irelia Fervent: {might: 5, damage: 3}
  brute: {damage: 3}
  squire: {at: base}
published:
  Irelia Fervent: {might: 4}
---
id: ven-faq-07b
title: A stolen spell may keep an illegal target
question: Bo takes Ana's En Garde. Must he aim it at his own unit?
answer: No. He may change nothing, and it then misses because her unit isn't friendly to him.
source: {name: Vendetta FAQ, entry: "7", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 2, id: squire}]
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays En Garde targeting squire
  - Bo responds with Rebuttal targeting En Garde
choices:
  - Bo accepts Rebuttal
expect:
  squire: {might: 2}
sometimes:
  - guard: {might: 2}
  - guard: {might: 4}
---
id: ven-faq-07c
title: A stolen hidden spell stays tied to its battlefield
question: Ana takes a Hidden Blade played from facedown. Can she aim it at another battlefield?
answer: No, the restriction goes with the spell.
source: {name: Vendetta FAQ, entry: "7", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 5, id: guard}], right: [{might: 3, id: lookout}]}
    hidden: {left: Hidden Blade}
steps:
  - Ana moves raider to left
  - Bo plays Hidden Blade from hidden targeting raider
  - Ana responds with Rebuttal targeting Hidden Blade
choices:
  - Ana accepts Rebuttal
expect:
  lookout: {at: right}
sometimes:
  - guard: {at: trash}
---
id: ven-faq-08
title: Shady Spectacles doesn't copy Empowered
question: A buffed unit copies an empowered Serene Ascetic. What does it have?
answer: The printed traits and its own buff, but not the status.
source: {name: Vendetta FAQ, entry: "8", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Shady Spectacles, {card: Stalwart Poro, id: wearer, buffed: true}, {card: Serene Ascetic, id: model, empowered: true}]
  Bo: {}
steps:
  - Ana equips Shady Spectacles to wearer
expect:
  wearer: {name: Serene Ascetic, empowered: false, buffed: true, might: 4, lacks: [Deflect, Shield]}
---
id: ven-faq-09
title: Akshan copies Aphelios too late to trigger
question: Akshan, Mischievous steals Shady Spectacles and copies Aphelios, Exalted. Does the attach trigger fire?
answer: No, the copying follows the attaching. The former wearer is itself again.
source: {name: Vendetta FAQ, entry: "9", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
turn: Bo
players:
  Ana:
    base: [{card: Aphelios Exalted, id: model}]
    hand: [{card: Akshan Mischievous, id: thief}]
  Bo:
    base: [Shady Spectacles, {card: Stalwart Poro, id: wearer}, Playful Phantom]
steps:
  - Bo equips Shady Spectacles to wearer
  - Bo ends the turn
  - Ana plays thief with the additional cost
  - resolve
  - stop
expect:
  thief: {name: Aphelios Exalted}
  wearer: {name: Stalwart Poro, might: 2}
  game: {chain: []}
---
id: ven-faq-10
title: Svellsongur triggers Aphelios once
question: How often does attaching Svellsongur trigger Aphelios, Exalted?
answer: Once, since the text is copied just afterwards.
source: {name: Vendetta FAQ, entry: "10", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Aphelios Exalted, Svellsongur]
    runes: {Calm: 2}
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
---
id: ven-faq-11
title: Copying again renews a once-per-turn ability
question: A token copies Azir, Ascendant with Shady Spectacles and uses his ability. Can it do so again after re-equipping?
answer: Yes, each copying gives a new instance of the ability.
source: {name: Vendetta FAQ, entry: "11", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Shady Spectacles, {card: Sand Soldier, id: wearer}, {card: Azir Ascendant, id: model}]
    at: {left: [{might: 2, id: holder}]}
  Bo:
    base: [{might: 9, id: giant}]
steps:
  - Ana equips Shady Spectacles to wearer
  - Ana activates wearer targeting holder
  - illegal: Ana activates wearer targeting holder
  - Ana plays Strike Down targeting wearer and giant
  - Ana equips Shady Spectacles to wearer
  - check:
      wearer: {at: left}
  - Ana activates wearer targeting holder
choices:
  - Ana picks model for Shady Spectacles
  - Ana picks model for Shady Spectacles
expect:
  wearer: {at: base}
  holder: {at: left}
---
id: ven-faq-11b
title: Reattaching Svellsongur renews its copied ability
question: Azir, Ascendant wears Svellsongur and has used both instances of his ability. It is detached and attached again. May he use one once more?
answer: Yes, the newly copied one. His printed ability stays used.
source: {name: Vendetta FAQ, entry: "11", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Azir Ascendant, equipment: [Svellsongur]}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana activates Azir Ascendant ability 1 targeting holder
  - Ana activates Azir Ascendant ability 2 targeting holder
  - illegal: Ana activates Azir Ascendant ability 2 targeting holder
    rule: 377.2.b
  - Ana plays Angle Shot targeting Azir Ascendant and Svellsongur with mode 2
  - Ana equips Svellsongur to Azir Ascendant
  - settle
  - check:
      Azir Ascendant: {at: base}
  - illegal: Ana activates Azir Ascendant ability 1 targeting holder
    rule: 377.2.b
  - Ana activates Azir Ascendant ability 2 targeting holder
expect:
  Azir Ascendant: {at: left}
  holder: {at: base}
---
id: ven-faq-12
title: Ki Barrier before Lotus Trap leaves 3 prevention
question: A unit under both is assigned 4 combat damage, and Ana applies the Barrier first. What is left of it?
answer: 3, enough to stop a Hextech Ray afterwards.
source: {name: Vendetta FAQ, entry: "12", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Ki Barrier targeting raider
  - Ana plays Lotus Trap targeting raider
  - Ana moves raider to left
  - settle
  - Ana plays Hextech Ray targeting raider
choices:
  - Ana applies Ki Barrier first
  - Ana applies Ki Barrier first
expect:
  raider: {at: left, damage: 0}
---
id: ven-faq-12b
title: Lotus Trap before Ki Barrier uses it all up
question: The same unit has the Trap applied first. What happens?
answer: The 4 becomes 8, so it takes 1 and survives with no prevention left.
source: {name: Vendetta FAQ, entry: "12", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 4, id: raider}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana plays Ki Barrier targeting raider
  - Ana plays Lotus Trap targeting raider
  - Ana moves raider to left
  - settle
  - check:
      raider: {at: left}
  - Ana plays Flurry of Blades
choices:
  - Ana applies Lotus Trap first
expect:
  raider: {at: left, damage: 2}
---
id: ven-faq-13
title: Hwei gets both rewards for a unit gear
question: Hwei, Brooding Painter discards Patched Porobot. Which option applies?
answer: Both the unit's and the gear's, as two triggers.
source: {name: Vendetta FAQ, entry: "13", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Hwei Brooding Painter]
    hand: [Patched Porobot]
    exhausted_runes: {Mind: 2}
  Bo: {}
steps:
  - Ana moves Hwei Brooding Painter to left
choices:
  - Ana picks Patched Porobot for Hwei Brooding Painter
  - Ana targets a Mind rune and a Mind rune with Hwei Brooding Painter
expect:
  Hwei Brooding Painter: {might: 8}
  Ana: {ready_runes: 2, drew: 1}
---
id: ven-faq-14
title: Crumbling Sands can counter the earlier spell
question: Ana has two spells on the chain. Can Crumbling Sands counter the first?
answer: Yes, any other spell she has finalized this turn meets the condition.
source: {name: Vendetta FAQ, entry: "14", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo: {}
steps:
  - Ana plays Cleave targeting raider
  - Ana responds with Discipline targeting raider
  - Bo responds with Crumbling Sands targeting Cleave
expect:
  raider: {might: 4, lacks: [Assault]}
---
id: ven-faq-14b
title: Crumbling Sands counts a countered spell
question: Ana's first spell this turn was countered. Can Crumbling Sands counter her second?
answer: Yes, the first was finalized all the same.
source: {name: Vendetta FAQ, entry: "14", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo: {}
steps:
  - Ana plays Cleave targeting raider
  - Bo responds with Defy targeting Cleave
  - Ana plays Discipline targeting raider
  - Bo responds with Crumbling Sands targeting Discipline
expect:
  raider: {might: 2}
  Ana: {drew: 0}
---
id: ven-faq-14c
title: Crumbling Sands counts another opponent's spell
question: Ana has played a spell, and Cy answers with his first. Can Bo's Crumbling Sands counter Cy's?
answer: Yes, the other spell may be any opponent's.
source: {name: Vendetta FAQ, entry: "14", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo: {}
  Cy: {}
steps:
  - Ana plays Cleave targeting raider
  - Cy responds with Discipline targeting raider
  - Bo responds with Crumbling Sands targeting Discipline
expect:
  raider: {might: 2, has: [Assault 3]}
  Cy: {drew: 0}
---
id: ven-faq-15
title: Fallen Feline names its spell on resolution
question: Can Bo play Discipline in response to Fallen Feline's trigger?
answer: Yes, nothing is named yet. Once Ana has named it, he can't play another.
source: {name: Vendetta FAQ, entry: "15", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Fallen Feline to left
  - Bo responds with Discipline targeting guard
  - Ana plays Cleave targeting holder
  - illegal: Bo responds with Discipline targeting guard
choices:
  - Ana picks Discipline for Fallen Feline
expect:
  guard: {might: 4}
---
id: ven-faq-16
title: How to name a card
question: Must a player know a card's exact name to name it?
answer: No, a description that fits just one card will do. Anything ambiguous or nonexistent names nothing (761, 762).
source: {name: Vendetta FAQ, entry: "16", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
note: It concerns what players say to each other at the table.
cards: [Fallen Feline]
---
id: ven-faq-17
title: Kayle loses one Empowered status at a time
question: Kayle, Justified is empowered three times and then disempowered. What is left?
answer: Two statuses.
source: {name: Vendetta FAQ, entry: "17", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Kayle Justified, empowered: 3}]
  Bo: {}
steps:
  - Ana plays Lacerate targeting Kayle Justified
expect:
  Kayle Justified: {at: base, empowered: true, might: 7, lacks: [Ganking]}
---
id: ven-faq-18
title: Kayle may always activate Empower
question: Can Kayle, Justified use Empower when she is already empowered, even three times?
answer: Yes, but a fourth time does nothing.
source:
  - {name: Vendetta FAQ, entry: "18", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
  - {name: Radiance patch notes, entry: "22", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
players:
  Ana:
    base: [{card: Kayle Justified, empowered: 2}]
  Bo: {}
steps:
  - Ana empowers Kayle Justified
  - Ana empowers Kayle Justified
expect:
  Kayle Justified: {might: 9}
  Ana: {paid: {energy: 6, power: 0}}
---
id: ven-faq-19
title: Akali slips a spell by leaving combat
question: Akali, Silent is flashed out of combat in response to Star-Crossed. Is she returned?
answer: No, she can't be chosen any more, so the spell misses her.
source: {name: Vendetta FAQ, entry: "19", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
attacker: Ana
players:
  Ana:
    at: {left: [{might: 3, id: raider}]}
  Bo:
    at: {left: [Akali Silent]}
steps:
  - Ana plays Star-Crossed targeting raider and Akali Silent
  - Bo responds with Flash targeting Akali Silent
expect:
  Akali Silent: {at: base}
  raider: {at: hand}
---
id: ven-faq-20
title: A stolen spell triggers for the thief but wasn't finalized by her
question: Ana takes Stupefy with Rebuttal. What do her Ravenbloom Student and Battering Ram see?
answer: The Student triggers for both spells. The Ram counts only Rebuttal and costs 4.
source: {name: Vendetta FAQ, entry: "20", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Ravenbloom Student, {might: 3, id: runner}]
  Bo: {}
steps:
  - Ana moves runner to left
  - Bo plays Stupefy targeting runner
  - Ana responds with Rebuttal targeting Stupefy
  - settle
  - Ana plays Battering Ram to base
choices:
  - Ana accepts Rebuttal
  - Ana targets runner with Rebuttal
expect:
  Ravenbloom Student: {might: 4}
  Ana: {drew: 1, paid: {energy: 5, power: 2}}
---
id: ven-faq-20b
title: A stolen spell still turns on its first player's Legion
question: Bo takes Ana's only spell of the turn. Is her Noxus Hopeful discounted?
answer: Yes, it was she who finalized it.
source: {name: Vendetta FAQ, entry: "20", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana plays Stupefy targeting guard
  - Bo responds with Rebuttal targeting Stupefy
  - Ana plays Noxus Hopeful
choices:
  - Bo accepts Rebuttal
expect:
  Bo: {drew: 1}
  Ana: {paid: {energy: 3, power: 0}}
---
id: ven-faq-21
title: Patched Porobot is both of Swain's permanents
question: Ana has played only Patched Porobot and a spell. Does Swain, Visionary gain his point?
answer: Yes, one card can be the unit and the gear.
source: {name: Vendetta FAQ, entry: "21", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Swain Visionary]
  Bo:
    base: [{might: 3, id: reserve}]
steps:
  - Ana plays Patched Porobot
  - Ana plays Stupefy targeting reserve
  - Ana moves Swain Visionary to left
expect:
  Ana: {points: 2}
---
id: ven-faq-22
title: Switcheroo helps both Gangplank and its own unit
question: Ana swaps her 2 Might with an empowered Gangplank, Naval. What are the results?
answer: Her unit goes to 6. His loss is replaced, so he goes to 9.
source: {name: Vendetta FAQ, entry: "22", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
attacker: Ana
players:
  Ana:
    at: {left: [{might: 2, id: raider}]}
  Bo:
    at: {left: [{card: Gangplank Naval, empowered: true}]}
steps:
  - Ana plays Switcheroo targeting raider and Gangplank Naval
  - resolve
  - stop
expect:
  raider: {might: 6}
  Gangplank Naval: {might: 9}
---
id: ven-faq-22b
title: Mel deepens only the losing half of Switcheroo
question: Ana swaps 2 Might and 6 with an empowered Mel, Newly Awakened. What are the results?
answer: 6 and 1.
source: {name: Vendetta FAQ, entry: "22", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
attacker: Ana
players:
  Ana:
    base: [{card: Mel Newly Awakened, empowered: true}]
    at: {left: [{might: 2, id: raider}]}
  Bo:
    at: {left: [{might: 6, id: brute}]}
steps:
  - Ana plays Switcheroo targeting raider and brute
  - resolve
  - stop
expect:
  raider: {might: 6}
  brute: {might: 1}
---
id: ven-faq-23
title: Blast Cone stuns an empowered Gangplank
question: Does Gangplank, Naval turn Blast Cone's stun into Might?
answer: No, the trigger that stuns him doesn't choose him.
source: {name: Vendetta FAQ, entry: "23", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Gangplank Naval, empowered: true}]}
steps:
  - Ana plays Blast Cone
choices:
  - Ana accepts Blast Cone
  - Ana accepts Blast Cone
expect:
  Gangplank Naval: {stunned: true, might: 6}
---
id: ven-faq-24
title: A stunned Gangplank gains nothing from another stun
question: Back Off chooses an empowered Gangplank, Naval who is already stunned. Does he get +3?
answer: No, there is no stun to replace.
source: {name: Vendetta FAQ, entry: "24", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Gangplank Naval, empowered: true, stunned: true}]
  Bo: {}
steps:
  - Ana plays Back Off targeting Gangplank Naval
expect:
  Gangplank Naval: {might: 6, stunned: true}
  Ana: {drew: 1}
---
id: ven-faq-25
title: Stupefy gives a 1-Might Gangplank nothing
question: Does an empowered Gangplank, Naval at 1 Might get +3 from Stupefy?
answer: No, its minimum leaves no reduction to replace.
source: {name: Vendetta FAQ, entry: "25", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Gangplank Naval, empowered: true, this_turn: -5}]
  Bo: {}
steps:
  - Ana plays Stupefy targeting Gangplank Naval
expect:
  Ana: {drew: 1}
  Gangplank Naval: {might: 1}
---
id: ven-faq-26
title: Akali's move trigger outlives her
question: Akali, Deadly Weapon is killed in response to her trigger. Is the damage dealt?
answer: Yes, the battlefields were noted when she moved.
source: {name: Vendetta FAQ, entry: "26", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [Akali Deadly Weapon]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    hidden: {left: Hidden Blade}
steps:
  - Ana moves Akali Deadly Weapon to left
  - Bo responds with Hidden Blade from hidden targeting Akali Deadly Weapon
choices:
  - Ana targets guard with Akali Deadly Weapon
expect:
  Akali Deadly Weapon: {at: trash}
  guard: {damage: 1}
---
id: ven-faq-27
title: An empowered Heimerdinger uses the legend's Empowered ability
question: Defender of Tomorrow isn't empowered but Heimerdinger, Inventor is. Can he ready two gear?
answer: Yes, the condition looks at him.
source: {name: Vendetta FAQ, entry: "27", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Defender of Tomorrow
    base: [{card: Heimerdinger Inventor, empowered: true}, {card: Doran's Blade, exhausted: true}, {card: Doran's Shield, exhausted: true}]
  Bo: {}
steps:
  - Ana activates Heimerdinger Inventor ability 2 targeting Doran's Blade and Doran's Shield
expect:
  Doran's Blade: {exhausted: false}
  Doran's Shield: {exhausted: false}
---
id: ven-faq-27b
title: The legend's status doesn't help Heimerdinger
question: Defender of Tomorrow is empowered but Heimerdinger, Inventor isn't. Can he ready two gear?
answer: No.
source: {name: Vendetta FAQ, entry: "27", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: {card: Defender of Tomorrow, empowered: true}
    base: [Heimerdinger Inventor, {card: Doran's Blade, exhausted: true}, {card: Doran's Shield, exhausted: true}]
  Bo: {}
steps:
  - illegal: Ana activates Heimerdinger Inventor ability 2 targeting Doran's Blade and Doran's Shield
expect:
  Doran's Blade: {exhausted: true}
---
id: ven-faq-28
title: Astral Heron discounts the next card after its trigger
question: Which card gets Astral Heron's discount?
answer: The first one played after the trigger resolves, and not one played in response to it.
source: {name: Vendetta FAQ, entry: "28", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Astral Heron]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker to base
  - Ana responds with Discipline targeting Astral Heron
  - check:
      Ana: {paid: {energy: 5, power: 0}}
  - Ana plays Playful Phantom to base
expect:
  Ana: {paid: {energy: 8, power: 0}}
---
id: ven-faq-28b
title: Astral Heron's discount ends with the turn
question: Can Ana save the discount for Bo's turn?
answer: No.
source: {name: Vendetta FAQ, entry: "28", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    at: {left: [Astral Heron]}
  Bo:
    base: [{might: 2, id: guard}]
steps:
  - Ana plays Shipyard Skulker to base
  - Ana ends the turn
  - Bo plays Cleave targeting guard
  - Ana responds with Discipline targeting Astral Heron
expect:
  Ana: {paid: {energy: 5, power: 0}}
---
id: ven-faq-29
title: Clashing requirements leave a choice
question: Ana pays for Dragon Roost while Temporal Breach replays her Elder Dragon from base. Where does it go?
answer: To either place, as she likes.
source:
  - {name: Vendetta FAQ, entry: "29", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
  - {name: Radiance patch notes, entry: "22", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
battlefields: {left: Dragon Roost}
players:
  Ana:
    base: [Elder Dragon]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana plays Temporal Breach targeting Elder Dragon
sometimes:
  - Elder Dragon: {at: left}
    Ana: {paid: {energy: 2, power: 3}}
  - Elder Dragon: {at: base}
    Ana: {paid: {energy: 2, power: 3}}
---
id: ven-faq-30
title: Clashing restrictions leave no play
question: Ana has conquered only Rockfall Path. Where can Perched Grimwyrm go?
answer: Nowhere, since both restrictions hold.
source:
  - {name: Vendetta FAQ, entry: "30", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
  - {name: Radiance patch notes, entry: "22", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
battlefields: {left: Rockfall Path}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    scored: [left]
    conquered: [left]
    hand: [Perched Grimwyrm]
  Bo: {}
steps:
  - illegal: Ana plays Perched Grimwyrm to left
  - illegal: Ana plays Perched Grimwyrm to base
expect:
  Perched Grimwyrm: {at: hand}
---
id: ven-faq-31
title: Dragon Roost doesn't lift Grimwyrm's restriction
question: Can Ana pay to put Perched Grimwyrm at a Dragon Roost that she hasn't conquered?
answer: No. She can still play it, without that payment, where she did conquer.
source:
  - {name: Vendetta FAQ, entry: "31", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
  - {name: Radiance patch notes, entry: "22", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
battlefields: {left: Dragon Roost}
players:
  Ana:
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: runner}]}
    scored: [left, right]
    conquered: [right]
    hand: [Perched Grimwyrm]
  Bo: {}
steps:
  - illegal: Ana plays Perched Grimwyrm to left with Dragon Roost's cost
  - Ana plays Perched Grimwyrm to right
expect:
  Perched Grimwyrm: {at: right}
  Ana: {paid: {energy: 4, power: 0}}
---
id: ven-faq-32
title: Mageseeker Warden doesn't keep Baron from the Pit
question: Ana may play units only to base. Where does Baron Nashor enter?
answer: At the new Baron Pit. He is played to base, and only his entering is replaced.
source: {name: Vendetta FAQ, entry: "32", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    at: {left: [Mageseeker Warden]}
steps:
  - Ana plays Baron Nashor
expect:
  Baron Nashor: {at: Baron Pit}
---
id: ven-faq-33
title: Profiteer can disempower a legend
question: Is Ana's legend something she controls, for Profiteer?
answer: Yes.
source: {name: Vendetta FAQ, entry: "33", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: {card: Matriarch of War, empowered: true}
    base: [Kayle Justified]
  Bo: {}
steps:
  - Ana plays Profiteer
  - check:
      Matriarch of War: {empowered: false}
choices:
  - Ana targets Kayle Justified with Profiteer
expect:
  Kayle Justified: {empowered: true, might: 5}
---
id: ven-faq-34
title: Dragon Form after Stupefy never reaches 5
question: A stupefied unit gets Dragon Form. Is it Mighty for an instant, for Grand Duelist?
answer: No, it goes straight to 4.
source: {name: Vendetta FAQ, entry: "34", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    legend: Grand Duelist
    base: [{might: 3, id: squire}]
  Bo: {}
steps:
  - Ana plays Stupefy targeting squire
  - Ana plays Dragon Form targeting squire
expect:
  squire: {might: 4}
  Grand Duelist: {exhausted: false}
  Ana: {channeled: 0}
---
id: ven-faq-35
title: Temporal Breach strands a stolen unit
question: Ana breaches Bo's unit while it is in her base. Does it come back?
answer: No. He can't play it to her base, so it stays banished.
source: {name: Vendetta FAQ, entry: "35", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    at: {left: [Playful Phantom]}
steps:
  - Ana plays Hostile Takeover targeting Playful Phantom
  - settle
  - Ana moves Playful Phantom to base
  - Ana plays Temporal Breach targeting Playful Phantom
expect:
  Playful Phantom: {at: banishment}
---
id: ven-faq-36
title: Renekton must rise from below 10
question: Renekton, Brute is disempowered at 11 Might. Does going to 10 or 12 empower him again?
answer: No, only crossing up from less than 10 does.
source: {name: Vendetta FAQ, entry: "36", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{card: Renekton Brute, empowered: true, this_turn: +7}, {might: 2, id: squire}]
  Bo: {}
steps:
  - Ana plays Profiteer
  - Ana plays Stupefy targeting Renekton Brute
  - Ana activates Renekton Brute
  - Ana activates Renekton Brute
  - settle
  - check:
      Renekton Brute: {might: 12, empowered: false}
  - Ana plays Smoke Screen targeting Renekton Brute
  - Ana activates Renekton Brute
  - Ana activates Renekton Brute
choices:
  - Ana targets squire with Profiteer
expect:
  Renekton Brute: {might: 10, empowered: true}
---
id: ven-faq-37
title: One target at Heisho waives all of a spell's Deflect
question: Icathian Rain hits a Recruit at Heisho once and Irelia, Fervent in base five times. What Deflect is due?
answer: None. A spell with no target there pays as usual.
source: {name: Vendetta FAQ, entry: "37", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
battlefields: {left: Heisho Shell of the World}
players:
  Ana: {}
  Bo:
    base: [Irelia Fervent]
    at: {left: [Recruit]}
steps:
  - Ana plays Stupefy targeting Irelia Fervent
  - check:
      Ana: {paid: {energy: 1, power: 1}}
  - Ana plays Icathian Rain targeting Recruit, Irelia, Irelia, Irelia, Irelia and Irelia
expect:
  Irelia Fervent: {at: trash}
  Ana: {paid: {energy: 8, power: 4}}
---
id: ven-faq-38
title: Imperial Decree's kill is a kill with a spell
question: The Decree's trigger kills a unit that Hextech Ray damaged. Can Immortal Phoenix return?
answer: Yes, the spell that made the trigger gets the credit.
source: {name: Vendetta FAQ, entry: "38", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    trash: [Immortal Phoenix]
  Bo:
    at: {left: [Elder Dragon]}
steps:
  - Ana plays Imperial Decree
  - Ana plays Hextech Ray targeting Elder Dragon
choices:
  - Ana accepts Immortal Phoenix
expect:
  Elder Dragon: {at: trash}
  Immortal Phoenix: {at: base}
---
id: ven-faq-39
title: Ride the Wind readies a unit stuck at Vilemaw's Lair
question: The Lair blocks the move to base. Is the unit still readied?
answer: Yes. The move is negated and not ignored, so the rest goes ahead.
source:
  - {name: Vendetta FAQ, entry: "39", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
  - {name: Radiance patch notes, entry: "22", authority: official, date: 2026-10-09, url: "https://playriftbound.com/en-us/news/announcements/core-rules-radiance-patch-notes-effective-october-16-2026/"}
battlefields: {left: Vilemaw's Lair}
players:
  Ana:
    at: {left: [{might: 2, id: holder, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Ride the Wind targeting holder to base
expect:
  holder: {at: left, exhausted: false}
---
id: ven-faq-41
title: Hidden Blade that misses draws nothing
question: Bo flashes the target to base. Does he draw 2?
answer: No, the draw is ignored along with the kill.
source: {name: Vendetta FAQ, entry: "41", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hidden Blade targeting guard
  - Bo responds with Flash targeting guard
expect:
  guard: {at: base}
  Bo: {drew: 0}
---
id: ven-faq-41b
title: A repeated Hidden Blade on one unit draws 2
question: The Academy repeats Hidden Blade on the same unit. Does Bo draw 4?
answer: No, the second execution has lost its target.
source: {name: Vendetta FAQ, entry: "41", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
phase: start
battlefields: {left: The Academy}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo:
    at: {right: [{might: 3, id: guard}]}
steps:
  - settle
  - Ana plays Hidden Blade targeting guard then guard with Repeat
expect:
  guard: {at: trash}
  Bo: {drew: 2}
---
id: ven-faq-41c
title: Hidden Blade draws nothing for a unit returned to hand
question: Bo returns Hidden Blade's target to his hand with Star-Crossed. Does he draw 2?
answer: No, the draw falls with the kill.
source: {name: Vendetta FAQ, entry: "41", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana:
    base: [{might: 2, id: squire}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hidden Blade targeting guard
  - Bo responds with Star-Crossed targeting guard and squire
expect:
  guard: {at: hand}
  Bo: {drew: 0}
---
id: ven-faq-42
title: Hidden Blade after Smite draws nothing
question: Smite banishes the unit that Hidden Blade would kill. Does Bo draw 2?
answer: No. Another effect took it off the board, so it has no controller to look up.
source: {name: Vendetta FAQ, entry: "42", authority: official, date: 2026-08-14, url: "https://playriftbound.com/en-us/news/rules-and-releases/vendetta-rules-faq-and-clarifications/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 5, id: brute}]}
steps:
  - Ana plays Smite targeting brute
  - Ana plays Hidden Blade targeting brute
expect:
  brute: {at: banishment}
  Bo: {drew: 0}
