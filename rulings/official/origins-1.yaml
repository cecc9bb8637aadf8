id: ogn-faq-01
title: Holding and conquering each give a point
question: Ana starts her turn on one battlefield and then takes the other. What does she score?
answer: One point for the hold as her turn begins, and one for the conquest.
source: {name: Origins FAQ, entry: "1", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
players:
  Ana:
    base: [{might: 2, id: runner}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
  - check:
      Ana: {points: 1}
  - Ana moves runner to right
expect:
  Ana: {points: 2}
  right: {controller: Ana}
---
id: ogn-faq-02
title: Two conquests win from 6 points
question: Ana has 6 points and conquers both battlefields. Does she win?
answer: Yes. By the second conquest she has scored every battlefield this turn.
source: {name: Origins FAQ, entry: "2", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    points: 6
    base: [{might: 2, id: runner}, {might: 2, id: rider}]
  Bo: {}
steps:
  - Ana moves runner to left
  - settle
  - check:
      Ana: {points: 7}
      game: {winner: none}
  - Ana moves rider to right
expect:
  Ana: {points: 8, drew: 0}
  game: {winner: Ana}
---
id: ogn-faq-02b
title: Two conquests win from 7 points, after a draw
question: Ana has 7 points and conquers both battlefields. When does she win?
answer: On the second conquest. The first gives her a card in place of the final point.
source: {name: Origins FAQ, entry: "2", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    points: 7
    base: [{might: 2, id: runner}, {might: 2, id: rider}]
  Bo: {}
steps:
  - Ana moves runner to left
  - settle
  - check:
      Ana: {points: 7, drew: 1}
      game: {winner: none}
  - Ana moves rider to right
expect:
  Ana: {points: 8, drew: 1}
  game: {winner: Ana}
---
id: ogn-faq-02c
title: A hold and a conquest win from 6 points
question: Ana holds up to 7 points and conquers the other battlefield. Is that the final point?
answer: Yes, the held battlefield counts as scored.
source: {name: Origins FAQ, entry: "2", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
players:
  Ana:
    points: 6
    base: [{might: 2, id: runner}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
  - Ana moves runner to right
expect:
  Ana: {points: 8}
  game: {winner: Ana}
---
id: ogn-faq-02d
title: A single hold wins from 7 points
question: Ana has 7 points and holds just one battlefield. Does she win?
answer: Yes. Only conquests are restricted on the final point.
source: {name: Origins FAQ, entry: "2", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
players:
  Ana:
    points: 7
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 8, drew: 0}
  game: {winner: Ana}
---
id: ogn-faq-02e
title: With three battlefields the final point needs all three
question: In a four-player game Ana has 6 points and conquers three battlefields. What does each give?
answer: A point, then a card, then the winning point.
source: {name: Origins FAQ, entry: "2", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
mode: war
players:
  Ana:
    points: 6
    base: [{might: 2, id: runner}, {might: 2, id: rider}, {might: 2, id: walker}]
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - Ana moves runner to left
  - settle
  - Ana moves rider to middle
  - settle
  - check:
      Ana: {points: 7, drew: 1}
      game: {winner: none}
  - Ana moves walker to right
expect:
  Ana: {points: 8}
  game: {winner: Ana}
---
id: ogn-faq-02f
title: Three conquests win from 5 points
question: In a four-player game Ana has 5 points and conquers all three battlefields. Does she win?
answer: Yes, each gives a point and she draws nothing.
source: {name: Origins FAQ, entry: "2", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
mode: war
players:
  Ana:
    points: 5
    base: [{might: 2, id: runner}, {might: 2, id: rider}, {might: 2, id: walker}]
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - Ana moves runner to left
  - settle
  - Ana moves rider to middle
  - settle
  - check:
      Ana: {points: 7}
      game: {winner: none}
  - Ana moves walker to right
expect:
  Ana: {points: 8, drew: 0}
  game: {winner: Ana}
---
id: ogn-faq-02g
title: A hold and two conquests win from 5 points
question: In a four-player game Ana has 5 points, holds one battlefield and conquers the other two. Does she win?
answer: Yes, the hold counts towards scoring them all.
source: {name: Origins FAQ, entry: "2", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
mode: war
phase: start
players:
  Ana:
    points: 5
    base: [{might: 2, id: runner}, {might: 2, id: rider}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
  Cy: {}
  Di: {}
steps:
  - settle
  - Ana moves runner to middle
  - settle
  - Ana moves rider to right
expect:
  Ana: {points: 8, drew: 1}
  game: {winner: Ana}
---
id: ogn-faq-03
title: The Standard Move costs exhausting the unit
question: Where and when can a unit move by itself?
answer: Between base and a battlefield in its controller's Main Phase, outside showdowns. It exhausts to do so, so an exhausted unit stays put.
source: {name: Origins FAQ, entry: "3", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: runner}, {might: 2, id: sleeper, exhausted: true}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - illegal: Ana moves sleeper to left
  - illegal: Ana moves holder to right
    rule: 144
  - Ana moves runner to left
  - Ana moves holder to base
expect:
  runner: {at: left, exhausted: true}
  holder: {at: base, exhausted: true}
  sleeper: {at: base}
---
id: ogn-faq-04
title: A move by a spell exhausts nothing
question: Ana moves a ready and an exhausted unit with Flash. What state are they in?
answer: Each stays as it was. Exhausting is only the price of the Standard Move.
source: {name: Origins FAQ, entry: "4", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    at: {left: [{might: 2, id: runner}, {might: 2, id: sleeper, exhausted: true}]}
  Bo: {}
steps:
  - Ana plays Flash targeting runner and sleeper
expect:
  runner: {at: base, exhausted: false}
  sleeper: {at: base, exhausted: true}
---
id: ogn-faq-05
title: Units can move as a group
question: Can two units attack together, and when do their move triggers resolve?
answer: Yes, in one Standard Move. Move triggers resolve before the showdown opens.
source: {name: Origins FAQ, entry: "5", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Stellacorn Herder, {might: 3, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Stellacorn Herder and raider to left
  - check:
      game: {state: neutral closed, chain: [Stellacorn Herder]}
      raider: {at: left, exhausted: true, role: none}
  - resolve
  - stop
expect:
  game: {state: showdown open}
  raider: {role: attacker}
  Stellacorn Herder: {role: attacker}
  Ana: {drew: 1}
---
id: ogn-faq-06
title: Ganking adds a route, not a move
question: Does Ganking give a second move, and can the unit travel with others?
answer: It only lets the Standard Move go from one battlefield to another. The unit may join a group and is exhausted as usual.
source: {name: Origins FAQ, entry: "6", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: runner}]
    at: {left: [{might: 2, id: rover, keywords: [Ganking]}]}
  Bo: {}
steps:
  - Ana moves rover and runner to right
  - settle
  - illegal: Ana moves rover to left
expect:
  rover: {at: right, exhausted: true}
  runner: {at: right}
---
id: ogn-faq-07
title: Latecomers need an Action or a Reaction
question: Ana has attacked with one unit. Can she bring in another?
answer: Not by a Standard Move, since the showdown has begun. An Action such as Ride the Wind can do it.
source: {name: Origins FAQ, entry: "7", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 3, id: rider}]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves raider to left
  - illegal: Ana moves rider to left
    rule: 144
  - Ana plays Ride the Wind targeting rider to left
  - resolve
  - check:
      rider: {at: left, role: attacker}
expect:
  guard: {at: trash}
---
id: ogn-faq-08
title: Equal Might wipes out both sides
question: Each side of a combat has 5 Might in all. Who gets the battlefield?
answer: Nobody. All the units die and no point is scored.
source: {name: Origins FAQ, entry: "8", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: raider}, {might: 3, id: rider}]
  Bo:
    at: {left: [{might: 5, id: guard}]}
steps:
  - Ana moves raider and rider to left
expect:
  raider: {at: trash}
  rider: {at: trash}
  guard: {at: trash}
  left: {controller: none}
  Ana: {points: 0}
  Bo: {points: 0}
---
id: ogn-faq-09
title: Attackers go home when a stunned defender survives
question: Both sides still have units after combat damage. What happens?
answer: The attackers are recalled. The defender keeps the battlefield and scores nothing for it.
source: {name: Origins FAQ, entry: "9", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    at: {left: [{might: 5, id: guard, stunned: true}]}
steps:
  - Ana moves raider to left
expect:
  raider: {at: base, exhausted: true}
  guard: {at: left}
  left: {controller: Bo}
  Bo: {points: 0}
---
id: ogn-faq-09b
title: Kayn survives a lost fight and is recalled
question: Kayn, Unleashed attacks a bigger unit with his second move of the turn. What happens?
answer: He takes no damage and can't kill it, so he is recalled.
source: {name: Origins FAQ, entry: "9", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{card: Kayn Unleashed, moved: 1}]
  Bo:
    at: {left: [{might: 9, id: giant}]}
steps:
  - Ana moves Kayn Unleashed to left
expect:
  Kayn Unleashed: {at: base, damage: 0, exhausted: true}
  left: {controller: Bo}
---
id: ogn-faq-10
title: Units heal after each combat and each turn
question: When does damage go away?
answer: All units heal in every combat's cleanup, wherever they are, and again when the turn ends.
source: {name: Origins FAQ, entry: "10", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 5, id: raider}]
  Bo:
    base: [{might: 3, id: reserve, damage: 2}]
    at: {left: [{might: 2, id: guard}], right: [{might: 6, id: giant}]}
steps:
  - Ana moves raider to left
  - settle
  - check:
      raider: {at: left, damage: 0}
      reserve: {damage: 0}
  - Ana plays Hextech Ray targeting giant
  - resolve
  - check:
      giant: {damage: 3}
  - Ana ends the turn
expect:
  giant: {damage: 0}
---
id: ogn-faq-11
title: One rune gives both Energy and Power
question: Can a single Fury rune pay for Hextech Ray?
answer: Yes. It is exhausted for the Energy and then recycled for the Power.
source: {name: Origins FAQ, entry: "11", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    runes: {Fury: 1}
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
  Ana: {runes: 0, paid: {energy: 1, power: 1}}
---
id: ogn-faq-12
title: Twelve runes is the most
question: Ana has 11 runes as her turn begins. How many does she channel?
answer: One, the last of her twelve.
source: {name: Origins FAQ, entry: "12", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
players:
  Ana:
    runes: {Fury: 11}
  Bo: {}
steps:
  - settle
expect:
  Ana: {runes: 12, channeled: 1}
---
id: ogn-faq-13
title: A Seal gives Power, never Energy
question: Can Ana use a Seal as soon as she plays it, and can it pay for Cleave?
answer: It enters ready and adds 1 Power without leaving the board. That can't pay an Energy cost.
source: {name: Origins FAQ, entry: "13", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    exhausted_runes: {Fury: 1}
    base: [{might: 2, id: squire}]
  Bo: {}
steps:
  - Ana plays Seal of Rage
  - Ana activates Seal of Rage
  - illegal: Ana plays Cleave targeting squire
expect:
  Seal of Rage: {at: base, exhausted: true}
  Ana: {pool: {Fury: 1}}
---
id: ogn-faq-14
title: Accelerate costs 1 Energy and 1 Power more
question: What does an accelerated Legion Rearguard cost?
answer: 3 Energy and 1 Fury Power, which three Fury runes can pay.
source: {name: Origins FAQ, entry: "14", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    runes: {Fury: 3}
  Bo: {}
steps:
  - Ana plays Legion Rearguard with Accelerate
expect:
  Legion Rearguard: {exhausted: false}
  Ana: {paid: {energy: 3, power: 1}, runes: 2}
---
id: ogn-faq-15
title: Mighty means 5 or more Might
question: Which units trigger Relentless Storm?
answer: Any with at least 5 Might. No keyword is needed.
source: {name: Origins FAQ, entry: "15", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    legend: Relentless Storm
    runes: {Calm: 9}
  Bo: {}
steps:
  - Ana plays Noxus Hopeful
  - check:
      game: {chain: []}
  - Ana plays Playful Phantom
choices:
  - Ana accepts Relentless Storm
expect:
  Ana: {channeled: 1}
  Relentless Storm: {exhausted: true}
---
id: ogn-faq-16
title: Tokens and abilities don't turn on Legion
question: Ana has only made a Recruit with her legend. Is Noxus Hopeful discounted?
answer: No, neither the ability nor the token is a card.
source: {name: Origins FAQ, entry: "16", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    legend: Herald of the Arcane
  Bo: {}
steps:
  - Ana activates legend
  - Ana plays Noxus Hopeful
expect:
  Ana: {controls: {Recruit: 1}, paid: {energy: 5, power: 0}}
---
id: ogn-faq-17
title: Hiding costs any 1 Power and needs your own battlefield
question: Where can Ana hide Hidden Blade, and for what?
answer: Only at a battlefield she controls, for 1 Power of any domain.
source: {name: Origins FAQ, entry: "17", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    runes: {Fury: 1}
    hand: [Hidden Blade]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - illegal: Ana hides Hidden Blade at right
  - Ana hides Hidden Blade at left
expect:
  Hidden Blade: {at: hidden}
  Ana: {paid: {energy: 0, power: 1}}
---
id: ogn-faq-18
title: Hiding doesn't turn on Legion
question: Ana hides a card and then plays Noxus Hopeful. Is it discounted?
answer: No, a hidden card has not been played.
source: {name: Origins FAQ, entry: "18", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Hidden Blade at left
  - Ana plays Noxus Hopeful to base
expect:
  Ana: {paid: {energy: 4, power: 1}}
---
id: ogn-faq-19
title: A card can't be played on the turn it was hidden
question: Bo rides into the battlefield where Ana hid a card this turn. May she play it?
answer: No, it is playable only from the next turn on.
source: {name: Origins FAQ, entry: "19", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    hand: [Hidden Blade]
    base: [{might: 2, id: runner}]
    at: {left: [{might: 2, id: holder}]}
  Bo:
    base: [{might: 5, id: rider}]
steps:
  - Ana hides Hidden Blade at left
  - Ana moves runner to right
  - Bo plays Ride the Wind targeting rider to left
  - resolve
  - end showdown
  - check:
      rider: {role: attacker}
  - illegal: Ana plays Hidden Blade from hidden targeting rider
    rule: 811
expect:
  rider: {at: left}
  left: {controller: Bo}
---
id: ogn-faq-20
title: A facedown card needs nothing to react to
question: May Ana play last turn's hidden card in her Main Phase, with no chain or showdown?
answer: Yes, whenever a Reaction could be played.
source: {name: Origins FAQ, entry: "20", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Consult the Past}
  Bo: {}
steps:
  - Ana plays Consult the Past from hidden
expect:
  Ana: {drew: 2, paid: {energy: 0, power: 0}}
---
id: ogn-faq-21
title: A hidden unit enters where it was hidden
question: Can Ana play her facedown Pakaa Cub to her base?
answer: No, only to the battlefield where it lies.
source:
  - {name: Origins FAQ, entry: "21", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "64", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hidden: {left: Pakaa Cub}
  Bo: {}
steps:
  - illegal: Ana plays Pakaa Cub from hidden to base
    rule: 811
  - Ana plays Pakaa Cub from hidden
expect:
  Pakaa Cub: {at: left}
---
id: ogn-faq-22
title: A hidden spell targets at its own battlefield
question: Can a facedown Block choose a unit somewhere else?
answer: No, its target must be at the battlefield where it was hidden.
source:
  - {name: Origins FAQ, entry: "22", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "64", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: lookout}]}
    hidden: {left: Block}
  Bo: {}
steps:
  - illegal: Ana plays Block from hidden targeting lookout
    rule: 811
  - illegal: Ana plays Block from hidden targeting reserve
    rule: 811
  - Ana plays Block from hidden targeting holder
expect:
  holder: {has: [Tank]}
  lookout: {lacks: [Tank]}
---
id: ogn-faq-23
title: A hidden spell plays its units at its own battlefield
question: Where can the Sprite from a facedown Sprite Call go?
answer: Only to the battlefield where the spell was hidden.
source:
  - {name: Origins FAQ, entry: "23", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
  - {name: Origins FAQ, entry: "64", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: lookout}]}
    hidden: {left: Sprite Call}
  Bo: {}
steps:
  - Ana plays Sprite Call from hidden
expect:
  Sprite: {at: left}
---
id: ogn-faq-24
title: An exhaust ability works in combat only if it is ready and has Action
question: Can a defending Shadow use its ability?
answer: Yes. It has Action, and a defender didn't exhaust to get there.
source: {name: Origins FAQ, entry: "24", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [Shadow]}
steps:
  - Ana moves raider to left
  - Bo activates Shadow targeting raider
expect:
  Shadow: {at: left, exhausted: true}
  raider: {at: trash}
---
id: ogn-faq-24b
title: A unit that walked into combat can't exhaust again
question: Malzahar, Fanatic attacks by a Standard Move. Can he use his Action ability?
answer: No, the move has already exhausted him.
source: {name: Origins FAQ, entry: "24", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Malzahar Fanatic, {might: 1, id: reserve}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
steps:
  - Ana moves Malzahar Fanatic to left
  - illegal: Ana activates Malzahar Fanatic
expect:
  reserve: {at: base}
---
id: ogn-faq-25
title: Vi pumps before the fight or not at all
question: Can Vi, Destructive use her ability in a showdown?
answer: No, it has neither Action nor Reaction. Ana must use it before attacking.
source: {name: Origins FAQ, entry: "25", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [Vi Destructive]
    trash: [Cleave, Gust]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana activates Vi Destructive
  - Ana moves Vi Destructive to left
  - illegal: Ana activates Vi Destructive
expect:
  Vi Destructive: {at: left, might: 4}
  Bo: {points: 0}
---
id: ogn-faq-26
title: A legend's ability needs Action or Reaction on another's turn
question: Which legends can be used during an opponent's showdown?
answer: Eye of Twilight can, having Action. Blind Monk can't.
source: {name: Origins FAQ, entry: "26", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 2, id: raider}]
  Bo:
    legend: Blind Monk
    at: {left: [{might: 3, id: guard}]}
  Cy:
    legend: Eye of Twilight
    base: [{might: 2, id: reserve}]
steps:
  - Ana moves raider to left
  - Ana passes
  - illegal: Bo activates legend targeting guard
  - Cy activates legend targeting reserve
expect:
  guard: {buffed: false}
  reserve: {has: [Tank]}
---
id: ogn-faq-27
title: The end of a turn gives no window of its own
question: Can Bo play a Reaction as Ana ends her turn?
answer: Not when nothing triggers. He next gets priority in his own Main Phase.
source: {name: Origins FAQ, entry: "27", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana: {}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - illegal: now Bo plays Discipline targeting guard
  - Ana ends the turn
  - stop
expect:
  game: {turn: Bo, state: neutral open}
  guard: {might: 3}
---
id: ogn-faq-27b
title: An end-of-turn trigger opens a window
question: Ana's Dark Child triggers as her turn ends. Can Bo play a Reaction?
answer: Yes, there is now a chain to respond to.
source: {name: Origins FAQ, entry: "27", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    legend: Dark Child
    runes: {Fury: 2}
  Bo:
    base: [{might: 3, id: guard}]
steps:
  - Ana ends the turn
  - Bo responds with Discipline targeting guard
  - resolve
  - stop
expect:
  game: {turn: Ana}
  guard: {might: 5}
---
id: ogn-faq-28
title: A third player may act in others' showdown
question: Cy has no unit in the fight between Ana and Bo. Can he play an Action?
answer: Yes, focus goes round to every player in turn order.
source: {name: Origins FAQ, entry: "28", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{might: 3, id: raider}]
  Bo:
    at: {left: [{might: 2, id: guard}]}
  Cy: {}
steps:
  - Ana moves raider to left
  - Ana passes
  - Bo passes
  - check:
      game: {state: showdown open, focus: Cy}
  - Cy plays Hextech Ray targeting raider
expect:
  raider: {at: trash}
  guard: {at: left}
---
id: ogn-faq-29
title: There is no hand limit
question: Ana ends her turn with 15 cards. Does she discard?
answer: No, a hand may be any size.
source: {name: Origins FAQ, entry: "29", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    hand_size: 15
  Bo: {}
steps:
  - Ana ends the turn
expect:
  game: {turn: Bo}
  Ana: {hand: 15, trash: 0}
---
id: ogn-faq-30
title: There is no limit on units at a location
question: Can Ana add to twelve Recruits at a battlefield, or in her base?
answer: Yes, a location holds any number of units.
source: {name: Origins FAQ, entry: "30", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
players:
  Ana:
    base: [{card: Recruit, count: 12}]
    at: {left: [{card: Recruit, count: 12}]}
  Bo: {}
steps:
  - Ana plays Shipyard Skulker to left
  - Ana plays Playful Phantom to base
expect:
  Shipyard Skulker: {at: left}
  Playful Phantom: {at: base}
  Ana: {controls: {Recruit: 24}}
---
id: ogn-faq-31
title: Drawing from an empty deck is a Burn Out
question: Ana must draw with no deck. What happens?
answer: Her trash becomes her deck, Bo gains a point, and she then draws.
source: {name: Origins FAQ, entry: "31", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
players:
  Ana:
    deck_size: 0
    trash: [Cleave]
  Bo: {}
steps:
  - settle
expect:
  Cleave: {at: hand}
  Bo: {points: 1}
  game: {winner: none}
---
id: ogn-faq-31b
title: An empty deck and trash lose the game
question: Ana must draw with neither a deck nor a trash. What happens?
answer: She burns out over and over until Bo has won.
source: {name: Origins FAQ, entry: "31", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
players:
  Ana:
    deck_size: 0
  Bo: {}
steps:
  - settle
expect:
  game: {winner: Bo}
---
id: ogn-faq-32
title: An empty Rune Deck carries no penalty
question: All twelve of Ana's runes are out when she should channel. What happens?
answer: Nothing. Nobody gains a point.
source: {name: Origins FAQ, entry: "32", authority: official, date: 2025-10-16, url: "https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/"}
phase: start
players:
  Ana:
    runes: {Fury: 12}
  Bo: {}
steps:
  - settle
expect:
  Ana: {channeled: 0, runes: 12, drew: 1}
  Bo: {points: 0}
