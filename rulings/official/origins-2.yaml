id: ogn-faq-33
title: A dead Chosen Champion goes to the trash
question: Does the champion return to the Champion Zone when it dies?
answer: No, once played it is like any other card.
source: {name: Origins FAQ, entry: "33", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    champion: Jinx Rebel
  Bo: {}
steps:
  - Ana plays Jinx Rebel from champion zone
  - Ana plays Vengeance targeting Jinx Rebel
expect:
  Jinx Rebel: {at: trash}
---
id: ogn-faq-34
title: A card played by a spell waits until that spell is done
question: When does the unit from The Harrowing enter?
answer: It is pending until the spell has finished, and then enters with no window to react. Its play effect can be answered.
source: {name: Origins FAQ, entry: "34", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    trash: [Lecturing Yordle]
  Bo: {}
steps:
  - Ana plays The Harrowing targeting Lecturing Yordle
  - resolve
  - check:
      The Harrowing: {at: trash}
      Lecturing Yordle: {at: base}
      game: {chain: [Lecturing Yordle]}
      Ana: {drew: 0}
expect:
  Ana: {drew: 1, paid: {energy: 6, power: 2}}
---
id: ogn-faq-35
title: An unplayable card from a deck stays banished
question: Blind Fury finds Cruel Patron and Ana has no unit to kill. Where does it go?
answer: It was banished first, and stays there.
source: {name: Origins FAQ, entry: "35", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    deck: [Cruel Patron]
steps:
  - Ana plays Blind Fury
expect:
  Cruel Patron: {at: banishment}
---
id: ogn-faq-36
title: Promising Future plays the next player's card first
question: Bo banishes a unit and Ana a Vengeance. Can she aim it at his new unit?
answer: Yes. His card is finalized first and enters at once. Her spell then pays its Power but no Energy.
source: {name: Origins FAQ, entry: "36", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    deck: [Vengeance]
  Bo:
    deck: [Mountain Drake]
steps:
  - Ana plays Promising Future
  - resolve
  - check:
      Mountain Drake: {at: base}
      game: {chain: [Vengeance]}
choices:
  - Ana picks Vengeance for Promising Future
  - Bo picks Mountain Drake for Promising Future
expect:
  Mountain Drake: {at: trash}
  Ana: {paid: {energy: 5, power: 3}}
  Bo: {paid: {energy: 0, power: 0}}
---
id: ogn-faq-36b
title: Spells from Promising Future stack in the order played
question: Both players banish a spell with neither Action nor Reaction. Which resolves first?
answer: Ana's, which goes on top of Bo's despite its usual timing.
source: {name: Origins FAQ, entry: "36", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    deck: [Dredge Up]
  Bo:
    deck: [Mobilize]
steps:
  - Ana plays Promising Future
  - resolve
  - stop
choices:
  - Ana picks Dredge Up for Promising Future
  - Bo picks Mobilize for Promising Future
expect:
  game: {chain: [Mobilize, Dredge Up]}
---
id: ogn-faq-36c
title: Promising Future waives no additional cost
question: Ana plays Cruel Patron through Promising Future, and Bo a unit with Accelerate. What about their additional costs?
answer: She must kill a unit, and he may pay for Accelerate in full.
source: {name: Origins FAQ, entry: "36", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: squire}]
    deck: [Cruel Patron]
  Bo:
    deck: [Legion Rearguard]
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Cruel Patron for Promising Future
  - Bo picks Legion Rearguard for Promising Future
expect:
  Cruel Patron: {at: base}
  squire: {at: trash}
sometimes:
  - Legion Rearguard: {exhausted: false}
    Bo: {paid: {energy: 1, power: 1}}
  - Legion Rearguard: {exhausted: true}
    Bo: {paid: {energy: 0, power: 0}}
---
id: ogn-faq-38
title: Revealing Nocturne counts, and uses no trigger
question: Pakaa Protector reveals Nocturne, Horrifying. Can Ana play him for 1 Power?
answer: Yes. She may banish him in the act of revealing, and he enters once the Protector's ability is done.
source:
  - {name: Origins FAQ, entry: "38", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "37", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Pakaa Protector]
    deck: [Nocturne Horrifying]
  Bo: {}
steps:
  - Ana moves Pakaa Protector to left
  - resolve
  - stop
expect:
  game: {chain: []}
sometimes:
  - Nocturne Horrifying: {at: base}
    Ana: {paid: {energy: 0, power: 1}}
  - Nocturne Horrifying: {at: hand}
---
id: ogn-faq-39
title: Nocturne comes on top of Stacked Deck's card
question: Stacked Deck shows Nocturne and two other cards. Does Ana still get one of those?
answer: Yes. She can play him for 1 Power, take one of the two and recycle the last.
source: {name: Origins FAQ, entry: "39", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    deck: [Nocturne Horrifying, Cleave, Gust]
  Bo: {}
steps:
  - Ana plays Stacked Deck
choices:
  - Ana picks Cleave for Stacked Deck
expect:
  Cleave: {at: hand}
  Gust: {at: deck}
sometimes:
  - Nocturne Horrifying: {at: base, exhausted: true}
    Ana: {paid: {energy: 1, power: 1}}
---
id: ogn-faq-40
title: Three Nocturnes from one Stacked Deck
question: All three cards are Nocturne. Can Ana play them all?
answer: Yes, at 1 Power each. No card is then left for her hand.
source: {name: Origins FAQ, entry: "40", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    deck: [Nocturne Horrifying, Nocturne Horrifying, Nocturne Horrifying]
  Bo: {}
steps:
  - Ana plays Stacked Deck
sometimes:
  - Ana: {controls: {Nocturne Horrifying: 3}, hand: 0, paid: {energy: 1, power: 3}}
never:
  - Ana: {controls: {Nocturne Horrifying: 3}, hand: 1}
---
id: ogn-faq-41
title: Nocturne is extra to Promising Future's card
question: Ana sees Nocturne among her five cards. Does playing him use up her pick?
answer: No. He is banished by his own ability, and she still banishes and plays another.
source: {name: Origins FAQ, entry: "41", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    deck: [Nocturne Horrifying, Mountain Drake]
  Bo:
    deck: [Playful Phantom]
steps:
  - Ana plays Promising Future
choices:
  - Ana picks Mountain Drake for Promising Future
  - Bo picks Playful Phantom for Promising Future
expect:
  Mountain Drake: {at: base}
  Playful Phantom: {at: base}
sometimes:
  - Nocturne Horrifying: {at: base}
    Ana: {paid: {energy: 5, power: 2}}
---
id: ogn-faq-42
title: Dazzling Aurora stops at Nocturne
question: Ana plays a revealed Nocturne by his own ability. Does the Aurora look further?
answer: No, it has revealed a unit. She gets him alone, for 1 Power or for free.
source: {name: Origins FAQ, entry: "42", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Dazzling Aurora]
    deck: [Nocturne Horrifying, Mountain Drake]
  Bo: {}
steps:
  - Ana ends the turn
expect:
  Mountain Drake: {at: deck}
sometimes:
  - Nocturne Horrifying: {at: base}
    Ana: {paid: {energy: 0, power: 0}}
  - Nocturne Horrifying: {at: base}
    Ana: {paid: {energy: 0, power: 1}}
---
id: ogn-faq-43
title: Baited Hook finds nothing if the bait is saved
question: Unlicensed Armory saves the unit that Baited Hook would kill. Can Ana still play a unit?
answer: No. Nothing was killed, so there is no Might to compare with.
source: {name: Origins FAQ, entry: "43", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Unlicensed Armory, Baited Hook, {might: 4, id: bait}]
    hand: [Cleave]
    deck: [Shipyard Skulker]
  Bo: {}
steps:
  - Ana activates Unlicensed Armory targeting bait
  - Ana activates Baited Hook targeting bait
choices:
  - Ana accepts Unlicensed Armory
expect:
  bait: {at: base, exhausted: true}
  Shipyard Skulker: {at: deck}
---
id: ogn-faq-43b
title: Baited Hook finds nothing if the bait dies first
question: The chosen unit is killed in answer to Baited Hook. Can Ana still play a unit from her deck?
answer: No, the Hook itself killed nothing.
source: {name: Origins FAQ, entry: "43", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Baited Hook, {might: 1, id: squire}]
    at: {left: [{might: 4, id: bait}]}
    deck: [Cleave, Shipyard Skulker]
  Bo: {}
steps:
  - Ana activates Baited Hook targeting bait
  - Ana responds with Deathgrip targeting bait and squire
expect:
  bait: {at: trash}
  Shipyard Skulker: {at: deck}
---
id: ogn-faq-44
title: Convergent Mutation lasts one turn
question: Is the increase from Convergent Mutation permanent?
answer: No. The first English printing left out the duration by mistake.
source: {name: Origins FAQ, entry: "44", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: squire}, {might: 6, id: giant}]
  Bo: {}
steps:
  - Ana plays Convergent Mutation targeting squire and giant
  - resolve
  - check:
      squire: {might: 6}
  - Ana ends the turn
expect:
  squire: {might: 2}
---
id: ogn-faq-45
title: Dune Drake's bonus lasts one turn
question: Does Dune Drake keep the +2 from attacking?
answer: Only until the turn ends.
source: {name: Origins FAQ, entry: "45", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Dune Drake]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Dune Drake to left
  - settle
  - check:
      Dune Drake: {might: 7}
  - Ana ends the turn
expect:
  Dune Drake: {might: 5}
---
id: ogn-faq-46
title: Ravenborn Tome's bonus doesn't carry over
question: Ana uses the Tome and plays her next spell on Bo's turn. Does it deal extra damage?
answer: No, the bonus ended with her turn.
source: {name: Origins FAQ, entry: "46", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Ravenborn Tome]
  Bo:
    base: [{might: 4, id: raider}]
steps:
  - Ana activates Ravenborn Tome
  - Ana ends the turn
  - Bo moves raider to left
  - Ana plays Hextech Ray targeting raider
expect:
  raider: {at: left, damage: 3}
---
id: ogn-faq-47
title: Costs and other players' choices are not targets
question: Does Cull the Weak target, or the kill that pays for Cruel Patron?
answer: Neither does, so Deflect isn't paid and The Dreaming Tree stays silent. A target is a public object that you alone choose for the effect.
source: {name: Origins FAQ, entry: "47", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
battlefields: {left: The Dreaming Tree}
players:
  Ana:
    at: {left: [{might: 1, id: squire}, Irelia Fervent]}
  Bo:
    base: [Pouty Poro]
steps:
  - Ana plays Cull the Weak
  - Ana plays Cruel Patron to base
  - check:
      game: {chain: []}
choices:
  - Ana picks squire for Cull the Weak
expect:
  Pouty Poro: {at: trash}
  Irelia Fervent: {at: trash}
  Ana: {drew: 0, paid: {energy: 6, power: 1}}
---
id: ogn-faq-48
title: Charm's destination is fixed as it is played
question: Ana charms a unit toward its base and Bo flashes it there first. Can she send it elsewhere?
answer: No, she named the destination along with the target.
source: {name: Origins FAQ, entry: "48", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Charm targeting guard to base
  - Bo responds with Flash targeting guard
  - resolve
  - check:
      game: {chain: [Charm]}
expect:
  guard: {at: base}
  right: {controller: none}
---
id: ogn-faq-49
title: The Standard Move targets nothing
question: Does moving Irelia, Fervent choose her, and can Bo respond to the move?
answer: No to both. It uses no chain.
source: {name: Origins FAQ, entry: "49", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Irelia Fervent]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana moves Irelia Fervent to left
  - check:
      game: {state: neutral open}
  - illegal: Bo responds with Gust targeting holder
expect:
  Irelia Fervent: {at: left, might: 4}
---
id: ogn-faq-50
title: Back to Back needs two different units
question: Can Ana aim Back to Back at one unit twice, and what if a target leaves?
answer: It takes two different units to play. It still resolves for whichever remains.
source: {name: Origins FAQ, entry: "50", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    at: {left: [{might: 2, id: squire}, {might: 4, id: knight}]}
    hand: [Back to Back]
  Bo: {}
steps:
  - illegal: Ana plays Back to Back targeting knight and knight
  - Ana plays Back to Back targeting squire and knight
  - Bo responds with Gust targeting squire
expect:
  squire: {at: hand}
  knight: {might: 6}
---
id: ogn-faq-51
title: Sona works with fewer than four runes
question: Ana has only two runes. Does Sona, Harmonious ready them?
answer: Yes, since her erratum made the number a maximum.
source: {name: Origins FAQ, entry: "51", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    exhausted_runes: {Calm: 2}
    at: {left: [Sona Harmonious]}
  Bo: {}
steps:
  - Ana ends the turn
choices:
  - Ana targets a Calm rune and a Calm rune with Sona Harmonious
expect:
  Ana: {ready_runes: 2}
---
id: ogn-faq-51b
title: Kinkou Monk works with one other unit
question: Ana has just one other unit. Does Kinkou Monk buff it?
answer: Yes, two is only the maximum.
source: {name: Origins FAQ, entry: "51", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: squire}]
  Bo: {}
steps:
  - Ana plays Kinkou Monk
choices:
  - Ana targets squire with Kinkou Monk
expect:
  squire: {buffed: true}
---
id: ogn-faq-51c
title: Targon's Peak works with a single rune
question: Ana conquers Targon's Peak and has only one rune. Is it readied as her turn ends?
answer: Yes, two is only the maximum.
source: {name: Origins FAQ, entry: "51", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
battlefields: {left: Targon's Peak}
players:
  Ana:
    exhausted_runes: {Calm: 1}
    base: [{might: 2, id: runner}]
  Bo: {}
steps:
  - Ana moves runner to left
  - settle
  - check:
      Ana: {ready_runes: 0}
  - Ana ends the turn
sometimes:
  - Ana: {ready_runes: 1}
---
id: ogn-faq-52
title: Sigil of the Storm can't be dodged
question: Can Ana escape the Sigil by spending a rune for Power in response?
answer: No. It has no target, so she picks from the runes she has left when it resolves.
source: {name: Origins FAQ, entry: "52", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
battlefields: {left: Sigil of the Storm}
players:
  Ana:
    runes: {Mind: 3}
    base: [{might: 2, id: runner}]
  Bo:
    base: [{might: 5, id: reserve}]
steps:
  - Ana moves runner to left
  - end showdown
  - Ana responds with Smoke Screen targeting reserve
  - check:
      Ana: {runes: 2}
expect:
  Ana: {runes: 1}
---
id: ogn-faq-53
title: Fox-Fire after one Recruit gains 1 Might
question: One of Fox-Fire's four Recruits grows to 2 Might. Which die?
answer: Ana picks among them up to 4 Might in all, so three die and she decides which one lives.
source: {name: Origins FAQ, entry: "53", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Recruit, id: r1}, {card: Recruit, id: r2}, {card: Recruit, id: r3}, {card: Recruit, id: r4}]}
steps:
  - Ana plays Fox-Fire targeting r1, r2, r3 and r4
  - Bo responds with En Garde targeting r1
expect:
  Bo: {controls: {Recruit: 1}}
sometimes:
  - r1: {at: left}
  - r1: {at: gone}
---
id: ogn-faq-53b
title: Fox-Fire after one Recruit gains 3 Might
question: One of the four Recruits grows to 4 Might. Which die?
answer: That one alone, or the other three.
source: {name: Origins FAQ, entry: "53", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Recruit, id: r1}, {card: Recruit, id: r2}, {card: Recruit, id: r3}, {card: Recruit, id: r4}]}
steps:
  - Ana plays Fox-Fire targeting r1, r2, r3 and r4
  - Bo responds with En Garde targeting r1
  - Bo responds with Discipline targeting r1
sometimes:
  - r1: {at: left}
    Bo: {controls: {Recruit: 1}}
  - r1: {at: gone}
    Bo: {controls: {Recruit: 3}}
never:
  - Bo: {controls: {Recruit: 2}}
  - Bo: {controls: {Recruit: 0}}
---
id: ogn-faq-53c
title: Fox-Fire after one Recruit outgrows it
question: One of the four Recruits grows past 4 Might. Is the whole spell lost?
answer: No, that one lives and the other three must die.
source: {name: Origins FAQ, entry: "53", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Recruit, id: r1}, {card: Recruit, id: r2}, {card: Recruit, id: r3}, {card: Recruit, id: r4}]}
steps:
  - Ana plays Fox-Fire targeting r1, r2, r3 and r4
  - Bo responds with Discipline targeting r1
  - Bo responds with Discipline targeting r1
expect:
  r1: {at: left}
  Bo: {controls: {Recruit: 1}}
---
id: ogn-faq-53d
title: Fox-Fire after every Recruit gains 1 Might
question: All four Recruits grow to 2 Might. How many die?
answer: Exactly two, of Ana's choice.
source: {name: Origins FAQ, entry: "53", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Recruit, count: 4}]}
steps:
  - Ana plays Fox-Fire targeting Recruit, Recruit, Recruit and Recruit
  - Bo responds with Siphon Power targeting left
expect:
  Bo: {controls: {Recruit: 2}}
---
id: ogn-faq-53e
title: Fox-Fire after two Recruits gain 1 Might
question: Fox-Fire chose four Recruits, and two of them go up to 2 Might. Which can die?
answer: Both of the larger ones, or one of them along with both of the small ones.
source: {name: Origins FAQ, entry: "53", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Recruit, id: r1}, {card: Recruit, id: r2}, {card: Recruit, id: r3}, {card: Recruit, id: r4}]}
steps:
  - Ana plays Fox-Fire targeting r1, r2, r3 and r4
  - Bo responds with Bonds of Strength targeting r1 and r2
sometimes:
  - {r1: {at: gone}, r2: {at: gone}, r3: {at: left}, r4: {at: left}}
  - {r1: {at: gone}, r2: {at: left}, r3: {at: gone}, r4: {at: gone}}
  - {r1: {at: left}, r2: {at: gone}, r3: {at: gone}, r4: {at: gone}}
never:
  - Bo: {controls: {Recruit: 0}}
  - Bo: {controls: {Recruit: 3}}
  - Bo: {controls: {Recruit: 4}}
  - {r1: {at: left}, r2: {at: left}}
---
id: ogn-faq-53f
title: Fox-Fire after every Recruit gains 3 Might
question: All four of the chosen Recruits go up to 4 Might. How many die?
answer: Just one, and it has to.
source: {name: Origins FAQ, entry: "53", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Recruit, count: 4}]}
steps:
  - Ana plays Fox-Fire targeting Recruit, Recruit, Recruit and Recruit
  - Bo responds with Siphon Power targeting left
  - Bo responds with Siphon Power targeting left
  - Bo responds with Siphon Power targeting left
expect:
  Bo: {controls: {Recruit: 3}}
---
id: ogn-faq-53g
title: Fox-Fire after every Recruit outgrows it
question: All four of the chosen Recruits go above 4 Might. Does any die?
answer: No. Not even one of them fits within the limit.
source: {name: Origins FAQ, entry: "53", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{card: Recruit, count: 4}]}
steps:
  - Ana plays Fox-Fire targeting Recruit, Recruit, Recruit and Recruit
  - Bo responds with Siphon Power targeting left
  - Bo responds with Siphon Power targeting left
  - Bo responds with Siphon Power targeting left
  - Bo responds with Siphon Power targeting left
expect:
  Bo: {controls: {Recruit: 4}}
  Fox-Fire: {at: trash}
---
id: ogn-faq-54
title: Fox-Fire gains no new targets
question: One of Fox-Fire's targets leaves. Can Ana kill a bystander with the Might to spare?
answer: No, only units that she chose at first.
source: {name: Origins FAQ, entry: "54", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: archer}, {might: 2, id: healer}, {might: 1, id: bystander}]}
steps:
  - Ana plays Fox-Fire targeting archer and healer
  - Bo responds with Retreat targeting archer
expect:
  archer: {at: hand}
  healer: {at: trash}
  bystander: {at: left}
---
id: ogn-faq-54b
title: Shrinking a target makes no room in Fox-Fire
question: Ana shrinks one of the chosen units in response. May Fox-Fire take a further unit as well?
answer: No, the spare Might goes unused.
source: {name: Origins FAQ, entry: "54", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: archer}, {might: 2, id: healer}, {might: 1, id: bystander}]}
steps:
  - Ana plays Fox-Fire targeting archer and healer
  - Ana responds with Stupefy targeting archer
expect:
  archer: {at: trash}
  healer: {at: trash}
  bystander: {at: left}
---
id: ogn-faq-55
title: Dragon's Rage picks its second unit later
question: What does Ana choose as she plays Dragon's Rage?
answer: Only the unit to move and where to. The fight is a separate trigger, which Bo can answer.
source: {name: Origins FAQ, entry: "55", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: brute}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Dragon's Rage targeting brute to left
  - resolve
  - check:
      brute: {at: left, damage: 0}
      game: {chain: [Dragon's Rage]}
  - Bo responds with Discipline targeting brute
expect:
  guard: {at: trash}
  brute: {might: 7, damage: 3}
---
id: ogn-faq-55b
title: Dragon's Rage with nobody to fight
question: No other enemy is at the destination. Can the spell be played?
answer: Yes. The unit moves and no trigger is left on the chain.
source: {name: Origins FAQ, entry: "55", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Dragon's Rage targeting guard to base
  - resolve
  - stop
expect:
  guard: {at: base, damage: 0}
  game: {chain: []}
---
id: ogn-faq-55c
title: Dragon's Rage starts no fight without the move
question: Bo returns the chosen unit to hand in response. Is there a trigger for the unit waiting at the destination?
answer: No, nothing moved, so there is no destination to look at.
source: {name: Origins FAQ, entry: "55", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    base: [{might: 5, id: brute}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Dragon's Rage targeting brute to left
  - Bo responds with Retreat targeting brute
  - resolve
  - resolve
  - stop
expect:
  guard: {at: left, damage: 0}
  brute: {at: hand}
  game: {chain: []}
---
id: ogn-faq-56
title: Disintegrate draws through a trigger
question: The unit dies only after Disintegrate has resolved. Does Ana still draw?
answer: Yes. The death sets off a reflexive trigger, which draws the card.
source: {name: Origins FAQ, entry: "56", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Disintegrate targeting guard
  - resolve
  - check:
      guard: {at: trash}
      game: {chain: [Disintegrate]}
      Ana: {drew: 0}
expect:
  Ana: {drew: 1}
---
id: ogn-faq-57
title: Falling Star no longer makes triggers
question: Does Falling Star resolve into two triggers that choose their units afterwards?
answer: No. Both targets are chosen as it is played, and it deals the damage itself.
source: {name: Origins FAQ, entry: "57", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
status: superseded
reason: The Spiritforged FAQ reworded Falling Star and Icathian Rain as ordinary instructions, whose targets are chosen on play (355.5).
players:
  Ana: {}
  Bo:
    at: {left: [{might: 6, id: brute}]}
steps:
  - Ana plays Falling Star targeting brute and brute
  - resolve
  - stop
expect:
  brute: {at: trash}
  game: {chain: []}
published:
  brute: {at: left, damage: 0}
  game: {chain: [Falling Star, Falling Star]}
---
id: ogn-faq-58
title: Twisted Fate's result is a trigger of its own
question: Can Bo react after seeing the rune that Twisted Fate, Gambler reveals?
answer: Yes, the matching option goes on the chain as a reflexive trigger.
source: {name: Origins FAQ, entry: "58", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    runes: {Chaos: 2}
    rune_deck: [Order]
    base: [Twisted Fate Gambler]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves Twisted Fate Gambler to left
  - resolve
  - check:
      game: {chain: [Twisted Fate Gambler]}
      guard: {stunned: false}
expect:
  guard: {at: trash}
  Twisted Fate Gambler: {at: left}
---
id: ogn-faq-59
title: Teammates bring different legends and battlefields
question: In 2v2, may allies use the same legend or the same battlefield?
answer: No, both must differ (491.8.h, 491.8.i).
source: {name: Origins FAQ, entry: "59", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
note: It limits the decks that a team brings, before any game begins.
---
id: ogn-faq-60
title: An ally's units are friendly
question: In 2v2, can Ana play Back to Back on her own unit and Cy's?
answer: Yes, friendly takes in what a teammate controls.
source: {name: Origins FAQ, entry: "60", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
mode: 2v2
players:
  Ana:
    base: [{might: 2, id: squire}]
  Bo:
    base: [{might: 2, id: guard}]
  Cy:
    base: [{might: 2, id: partner}]
  Di: {}
steps:
  - illegal: Ana plays Back to Back targeting squire and guard
  - Ana plays Back to Back targeting squire and partner
expect:
  partner: {might: 4}
  guard: {might: 2}
---
id: ogn-faq-61
title: An ally's units are not yours
question: Rumble, Hotheaded gives Ana's Mechs Assault. Does her teammate's Mech get it?
answer: No, "your" means only what she controls.
source: {name: Origins FAQ, entry: "61", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
mode: 2v2
players:
  Ana:
    base: [{card: Mech, id: mine}]
  Bo: {}
  Cy:
    base: [{card: Mech, id: theirs}]
  Di: {}
steps:
  - Ana plays Rumble Hotheaded
expect:
  mine: {has: [Assault]}
  theirs: {lacks: [Assault]}
---
id: ogn-faq-62
title: Allies never share a battlefield
question: Can Ana move a unit to the battlefield that her teammate occupies?
answer: No, that is not a valid destination.
source: {name: Origins FAQ, entry: "62", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
mode: 2v2
players:
  Ana:
    base: [{might: 2, id: runner}]
  Bo: {}
  Cy:
    at: {left: [{might: 2, id: partner}]}
  Di: {}
steps:
  - illegal: Ana moves runner to left
expect:
  runner: {at: base, exhausted: false}
  left: {controller: Cy}
---
id: ogn-faq-63
title: An ally's unit goes to the ally's base
question: Ana uses Unforgiven on her teammate's unit. Does it come to her base?
answer: No, it goes to Cy's and remains his.
source: {name: Origins FAQ, entry: "63", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
mode: 2v2
players:
  Ana:
    legend: Unforgiven
  Bo: {}
  Cy:
    at: {left: [{might: 2, id: partner}]}
  Di: {}
steps:
  - Ana activates legend targeting partner
expect:
  partner: {at: Cy's base, controller: Cy}
---
id: ogn-faq-63b
title: Portal Rescue gives a stolen unit back
question: Ana plays Portal Rescue on a unit that she took with Possession. Who gets it?
answer: Its owner, who plays it to his own base.
source: {name: Origins FAQ, entry: "63", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [Playful Phantom]}
steps:
  - Ana plays Possession targeting Playful Phantom
  - Ana plays Portal Rescue targeting Playful Phantom
expect:
  Playful Phantom: {at: Bo's base, controller: Bo}
---
id: ogn-faq-63c
title: The Syren sends an ally's unit to the ally's base
question: Ana uses The Syren on her teammate's unit. Whose base does it go to?
answer: Cy's.
source: {name: Origins FAQ, entry: "63", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
mode: 2v2
players:
  Ana:
    base: [The Syren]
  Bo: {}
  Cy:
    at: {left: [{might: 2, id: partner}]}
  Di: {}
steps:
  - Ana activates The Syren targeting partner
expect:
  partner: {at: Cy's base, controller: Cy}
---
id: ogn-faq-65
title: A hidden Tideturner reaches other locations
question: Can Tideturner, played from facedown, swap with a unit elsewhere?
answer: Yes. Its target can never be at its own battlefield, so the usual limit is lifted.
source: {name: Origins FAQ, entry: "65", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 5, id: reserve}]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Tideturner}
  Bo: {}
steps:
  - Ana plays Tideturner from hidden
choices:
  - Ana targets reserve with Tideturner
expect:
  Tideturner: {at: base}
  reserve: {at: left}
---
id: ogn-faq-66
title: A hidden Hourglass saves a unit anywhere
question: Does Zhonya's Hourglass, played from facedown, guard only that battlefield?
answer: No. It chooses nothing, so it works for any friendly unit.
source: {name: Origins FAQ, entry: "66", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: holder}], right: [{might: 3, id: lookout}]}
    hidden: {left: Zhonya's Hourglass}
steps:
  - Ana plays Hextech Ray targeting lookout
  - Bo responds with Zhonya's Hourglass from hidden
expect:
  lookout: {at: base, damage: 0}
  Zhonya's Hourglass: {at: trash}
---
id: ogn-faq-66b
title: A hidden Stand United boosts buffs everywhere
question: Which parts of a facedown Stand United are tied to its battlefield?
answer: Only the new buff. The extra Might reaches every buffed friendly unit.
source: {name: Origins FAQ, entry: "66", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: reserve, buffed: true}]
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Stand United}
  Bo: {}
steps:
  - illegal: Ana plays Stand United from hidden targeting reserve
    rule: 811
  - Ana plays Stand United from hidden targeting holder
expect:
  holder: {might: 4}
  reserve: {might: 4}
