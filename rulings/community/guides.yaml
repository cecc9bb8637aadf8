id: guide-setup-1
title: The opening hand, a mulligan and both first turns
question: Ana goes first and mulligans two cards, and Bo keeps. What does each have in their first Main Phase?
answer: Ana's two cards go under her deck and the next two replace them, then she channels 2 and draws a fifth card. Bo also reaches five cards, and channels 3 for going second.
source: {name: Setup guide, entry: steps 6 to 8, authority: community}
phase: setup
turn_number: 1
players:
  Ana:
    deck: [Cleave, Magma Wurm, Blazing Scorcher, Hextech Ray, Pouty Poro, Legion Rearguard, Incinerate, Void Seeker]
  Bo:
    deck: [Stalwart Poro, Defy, Discipline, Charm, Sunlit Guardian, Wind Wall]
steps:
  - settle
  - check:
      game: {turn: Ana}
      Ana: {hand: 5, channeled: 2}
      Bo: {hand: 4, channeled: 0}
  - Ana ends the turn
choices:
  - Ana mulligans Magma Wurm and Blazing Scorcher
  - Bo keeps
expect:
  game: {turn: Bo}
  Bo: {hand: 5, channeled: 3}
  Magma Wurm: {at: deck}
  Blazing Scorcher: {at: deck}
  Pouty Poro: {at: hand}
  Legion Rearguard: {at: hand}
  Incinerate: {at: hand}
  Void Seeker: {at: deck}
  Sunlit Guardian: {at: hand}
  Wind Wall: {at: deck}
---
id: guide-setup-2
title: The Legend and Chosen Champion start outside the deck
question: Where are Ana's Legend and Chosen Champion when the game begins?
answer: Each is in its own zone, so the Champion is not among her five cards and can be played from there.
source: {name: Setup guide, entry: steps 1 and 2, authority: community}
phase: setup
turn_number: 1
players:
  Ana: {legend: Swift Scout, champion: Teemo Scout}
  Bo: {}
steps:
  - settle
  - check:
      Teemo Scout: {at: champion zone}
      Ana: {hand: 5}
  - Ana plays Teemo Scout from champion zone
choices:
  - Ana keeps
  - Bo keeps
expect:
  Teemo Scout: {at: base}
  Ana: {hand: 5}
---
id: guide-setup-3
title: A mulligan may be a single card
question: Bo mulligans just one card. What does he hold while Ana takes her first turn?
answer: Four cards again. The next card of his deck replaces it, and it goes to the bottom.
source: {name: Setup guide, entry: step 7, authority: community}
phase: setup
turn_number: 1
players:
  Ana: {}
  Bo: {deck: [Cleave, Gust, Charm, Defy, Flash, Stupefy]}
steps:
  - settle
choices:
  - Ana keeps
  - Bo mulligans Gust
expect:
  Gust: {at: deck}
  Flash: {at: hand}
  Bo: {hand: 4, deck_top: [Stupefy]}
  game: {turn: Ana}
---
id: guide-setup-4
title: The extra rune comes only once
question: Does the second player of a Duel channel three runes every turn?
answer: No, only in their first Channel Phase. After two turns each, Ana has channeled 4 and Bo 5.
source: {name: Setup guide, entry: going second, authority: community}
phase: setup
turn_number: 1
players:
  Ana: {}
  Bo: {}
steps:
  - settle
  - Ana ends the turn
  - Bo ends the turn
  - Ana ends the turn
choices:
  - Ana keeps
  - Bo keeps
expect:
  Ana: {channeled: 4}
  Bo: {channeled: 5}
---
id: guide-setup-5
title: What a deck consists of
question: What does a player bring to a game?
answer: A Legend, a Main Deck of 40 or more that counts the Chosen Champion, a Rune Deck and battlefields. The Legend's domains limit all the rest (103).
source: {name: Setup guide, entry: the deck, authority: community}
note: Deck construction is settled before a game and is no position on a board.
---
id: guide-setup-6
title: Battlefields, shuffling and turn order
question: What happens between setting out the Legends and drawing?
answer: In a Duel one of each player's three battlefields is used. Both decks are shuffled apart, and turn order is settled at random (113 to 115, 487.5).
source: {name: Setup guide, entry: steps 3 to 5, authority: community}
note: These steps are random and come before the opening draw, where a scenario begins at the earliest.
---
id: guide-overview-1
title: A countered spell still turns on Legion
question: Ana's first card of the turn is countered. Does Ravenbloom Student trigger, and does Noxus Hopeful get its Legion discount?
answer: The Student does not trigger, because the spell never resolved. Legion only asks that a card was finalized, so the Hopeful costs 2.
source: {name: Rift Table overview guide, entry: section 10, authority: community}
status: superseded
reason: The guide says without qualification that a countered spell was not played. Since 1.4 that is true only for triggered abilities (426.1.b); Legion counts finalized cards (420.4.b, 812.1.c).
players:
  Ana:
    base: [Ravenbloom Student]
  Bo: {}
steps:
  - Ana plays Cleave targeting Ravenbloom Student
  - Bo responds with Defy targeting Cleave
  - Ana plays Noxus Hopeful
expect:
  Ravenbloom Student: {might: 2, lacks: [Assault]}
  Noxus Hopeful: {at: base}
  Ana: {paid: {energy: 3, power: 0}}
published:
  Ana: {paid: {energy: 5, power: 0}}
---
id: guide-overview-2
title: Seven Might attacks four
question: Wielder of Water and Playful Phantom attack two 2-Might units. Who dies?
answer: Both defenders die and Ana conquers. Bo's 4 damage either kills the Wielder, with the rest wasted on the Phantom, or all goes on the Phantom and kills nothing.
source: {name: Rift Table overview guide, entry: section 9, authority: community}
players:
  Ana:
    base: [Wielder of Water, Playful Phantom]
  Bo:
    at: {left: [Mystic Poro, Sneaky Deckhand]}
steps:
  - Ana moves Wielder of Water and Playful Phantom to left
  - check:
      Wielder of Water: {role: attacker, might: 2}
expect:
  Mystic Poro: {at: trash}
  Sneaky Deckhand: {at: trash}
  Playful Phantom: {at: left, damage: 0}
  left: {controller: Ana}
  Ana: {points: 1}
sometimes:
  - Wielder of Water: {at: trash}
  - Wielder of Water: {at: left}
---
id: guide-overview-3
title: A hidden card waits a turn and aims only at its own battlefield
question: Ana hides Hidden Blade. When can she play it, at what, and what does it cost her in all?
answer: Not on the turn she hid it, and only at a unit at that battlefield. She pays 1 Power to hide it and nothing to play it.
source: {name: Rift Table overview guide, entry: section 7, authority: community}
players:
  Ana:
    at: {left: [{might: 2, id: guard}]}
    hand: [Hidden Blade]
  Bo:
    base: [{might: 5, id: raider}]
    at: {right: [{might: 3, id: lookout}]}
steps:
  - Ana hides Hidden Blade at left
  - check:
      Hidden Blade: {at: hidden}
      game: {state: neutral open}
  - illegal: Ana plays Hidden Blade from hidden targeting guard
    rule: 811
  - Ana ends the turn
  - Bo moves raider to left
  - Bo passes
  - illegal: Ana plays Hidden Blade from hidden targeting lookout
    rule: 811
  - Ana plays Hidden Blade from hidden targeting raider
expect:
  raider: {at: trash}
  guard: {at: left}
  Ana: {paid: {energy: 0, power: 1}}
---
id: guide-overview-4
title: Applying Highlander first spares the Hourglass
question: Both Highlander and Zhonya's Hourglass could replace the same death. Does Bo lose the Hourglass?
answer: Not if he applies Highlander first, which is his choice as the unit's controller. No death is then left for the Hourglass to replace.
source: {name: Rift Table overview guide, entry: section 11, authority: community}
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Highlander targeting guard
choices:
  - Bo applies Highlander first
expect:
  guard: {at: base, exhausted: true, damage: 0}
  Zhonya's Hourglass: {at: base}
---
id: guide-overview-5
title: Holding one battlefield and conquering the other wins
question: Ana starts her turn on 6 points, holds one battlefield and then conquers the other. Does the conquest give her the final point?
answer: Yes. She needs to have scored every battlefield this turn, and a hold counts as scoring.
source: {name: Rift Table overview guide, entry: section 1, authority: community}
status: mistaken
reason: The guide requires conquering every battlefield that turn. The rule asks only that each was scored, by either method (473.1.b.1, 471).
phase: start
players:
  Ana:
    points: 6
    runes: {Fury: 1}
    exhausted_runes: {Chaos: 2}
    base: [{might: 2, id: runner, exhausted: true}]
    at: {left: [{might: 3, id: holder}]}
  Bo:
    base: [{might: 2, id: sleeper, exhausted: true}]
steps:
  - settle
  - check:
      Ana: {points: 7, channeled: 2, ready_runes: 5, drew: 1}
      runner: {exhausted: false}
      sleeper: {exhausted: true}
      game: {turn: Ana, state: neutral open, winner: none}
  - Ana moves runner to right
expect:
  Ana: {points: 8, drew: 1}
  game: {winner: Ana}
published:
  Ana: {points: 7, drew: 2}
  game: {winner: none}
---
id: guide-overview-6
title: A stunned defender deals nothing but is no easier to kill
question: Ana stuns a 5-Might unit and attacks it with a buffed unit of 4 Might in all. What happens?
answer: Neither dies, so the attacker is recalled, still exhausted and still buffed. The stun wears off at the end of the turn and Bo holds.
source: {name: Rift Table overview guide, entry: section 11, authority: community}
players:
  Ana:
    base: [{might: 3, id: raider, buffed: true}]
  Bo:
    at: {left: [{might: 5, id: giant}]}
steps:
  - Ana plays Rune Prison targeting giant
  - Ana moves raider to left
  - settle
  - check:
      raider: {at: base, exhausted: true, buffed: true, might: 4}
      giant: {at: left, stunned: true, might: 5, damage: 0}
      left: {controller: Bo}
  - Ana ends the turn
expect:
  giant: {stunned: false}
  Bo: {points: 1}
  Ana: {points: 0}
---
id: guide-overview-7
title: A Tank with Shield soaks up the whole of an Assault
question: Chemtech Enforcer attacks Sunlit Guardian and a 1-Might unit. Can Ana kill the small one?
answer: No. Assault gives her 4 damage, Tank sends it to the Guardian first, and with Shield the Guardian needs all 4.
source: {name: Rift Table overview guide, entry: section 9, authority: community}
players:
  Ana:
    base: [Chemtech Enforcer]
  Bo:
    at: {left: [Sunlit Guardian, {might: 1, id: squire}]}
steps:
  - Ana moves Chemtech Enforcer to left
  - check:
      Chemtech Enforcer: {role: attacker, might: 4}
      Sunlit Guardian: {role: defender, might: 4}
expect:
  Sunlit Guardian: {at: trash}
  squire: {at: left}
  Chemtech Enforcer: {at: trash}
  left: {controller: Bo}
---
id: guide-overview-8
title: A conquest pays once and a hold pays each turn
question: Ana takes a battlefield and keeps it through Bo's turn. What does she score?
answer: One point for the conquest and another when her next turn starts.
source: {name: Rift Table overview guide, entry: section 1, authority: community}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - Ana ends the turn
  - check:
      Ana: {points: 1}
      game: {turn: Bo}
  - Bo ends the turn
expect:
  Ana: {points: 2}
---
id: guide-overview-9
title: Points come from more than battlefields
question: Ana holds one battlefield with Ahri, Alluring. Is the hold her only point?
answer: No, Ahri's ability gives her a second.
source: {name: Rift Table overview guide, entry: section 1, authority: community}
status: mistaken
reason: The guide allows points only from conquering and holding. Card effects and an opponent's Burn Out give them too (194.1.c, 194.1.d).
phase: start
players:
  Ana: {at: {left: [Ahri Alluring]}}
  Bo: {}
steps:
  - settle
expect:
  Ana: {points: 2}
published:
  Ana: {points: 1}
---
id: guide-overview-10
title: A single hold can be the final point
question: Ana starts her turn on 7 points with just one battlefield. Does she win?
answer: Yes. Only a conquest is restricted as the final point.
source: {name: Rift Table overview guide, entry: section 1, authority: community}
phase: start
players:
  Ana: {points: 7, at: {left: [{might: 2, id: holder}]}}
  Bo: {at: {right: [{might: 2, id: guard}]}}
steps:
  - settle
expect:
  game: {winner: Ana}
---
id: guide-overview-11
title: Reaching 8 wins only with the lead
question: Bo and Ana both have 8 points. Who has won?
answer: Nobody, until one of them is ahead, as Bo is after his next hold.
source: {name: Rift Table overview guide, entry: section 1, authority: community}
players:
  Ana: {points: 8}
  Bo: {points: 8, at: {left: [{might: 2, id: holder}]}}
steps:
  - check:
      game: {winner: none}
  - Ana ends the turn
expect:
  game: {winner: Bo}
---
id: guide-overview-12
title: The parts of a deck
question: How large is a deck, and what may be in it?
answer: One Legend, 12 runes, 3 battlefields and a Main Deck with no more than 3 of a name, all within the Legend's domains. The guide's 40 cards is a minimum and not an exact size (103.3).
source: {name: Rift Table overview guide, entry: section 2, authority: community}
note: Deck construction is settled before a game and is no position on a board.
---
id: guide-overview-13
title: Nobody controls a battlefield at the start
question: What does the board look like in Bo's first Main Phase of a Duel?
answer: Both battlefields are uncontrolled, and he has channeled 3 runes to Ana's 2.
source: {name: Rift Table overview guide, entry: section 3, authority: community}
phase: setup
turn_number: 1
players:
  Ana: {}
  Bo: {}
steps:
  - settle
  - Ana ends the turn
choices:
  - Ana keeps
  - Bo keeps
expect:
  left: {controller: none}
  right: {controller: none}
  Ana: {channeled: 2, points: 0}
  Bo: {channeled: 3, points: 0}
---
id: guide-overview-14
title: What players may look at
question: Is everything but a hand public?
answer: Trashes and the board are. The guide overlooks that facedown cards are private and that the order of each deck is secret (107.3.f, 108.4.e, 108.5.d).
source: {name: Rift Table overview guide, entry: section 4, authority: community}
note: Who may see a card is no fact of a position that a scenario can expect.
---
id: guide-overview-15
title: A card that leaves the board comes back fresh
question: A damaged, buffed unit with extra Might this turn is returned to hand and played again. What is left on it?
answer: Nothing, as it is a new object.
source: {name: Rift Table overview guide, entry: section 4, authority: community}
players:
  Ana:
    at: {left: [{card: Shipyard Skulker, buffed: true, damage: 2, this_turn: +2}]}
    hand: [Rebuke]
  Bo: {}
steps:
  - Ana plays Rebuke targeting Shipyard Skulker
  - Ana plays Shipyard Skulker
expect:
  Shipyard Skulker: {at: base, might: 3, damage: 0, buffed: false}
---
id: guide-overview-16
title: The start of a turn runs by itself
question: What does Ana get before her Main Phase?
answer: Her things ready, she scores what she holds, channels 2 and draws 1.
source: {name: Rift Table overview guide, entry: section 5, authority: community}
phase: start
players:
  Ana:
    exhausted_runes: {Fury: 3}
    at: {left: [{might: 2, id: holder, exhausted: true}]}
  Bo: {}
steps:
  - settle
expect:
  holder: {exhausted: false}
  Ana: {points: 1, channeled: 2, ready_runes: 5, drew: 1}
---
id: guide-overview-17
title: The end of a turn heals, expires and empties
question: Ana ends her turn with Energy unspent and a unit that lives only thanks to Discipline. What is left?
answer: The unit is healed before the bonus ends, so it survives. The Energy is lost.
source: {name: Rift Table overview guide, entry: section 5, authority: community}
players:
  Ana:
    pool: {energy: 2}
    base: [{might: 2, id: scout, this_turn: +2, damage: 3}]
  Bo: {}
steps:
  - Ana ends the turn
expect:
  scout: {at: base, might: 2, damage: 0}
  Ana: {pool: {energy: 0}}
---
id: guide-overview-18
title: Exhausted runes ready and recycled ones are gone
question: Ana pays for Void Seeker with three Fury runes. How many has she on her next turn?
answer: Four. The recycled one is in her Rune Deck, the other two ready, and she channels two more.
source: {name: Rift Table overview guide, entry: section 5, authority: community}
players:
  Ana: {runes: {Fury: 3}}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Void Seeker targeting guard
  - check:
      Ana: {runes: 2, ready_runes: 0}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {runes: 4, ready_runes: 4}
---
id: guide-overview-19
title: Either domain pays for a two-domain card
question: Ana has only Chaos runes. Can she pay the Power of the Fury and Chaos Super Mega Death Rocket, or of the Fury Hextech Ray?
answer: The Rocket takes either of its domains, and the Ray only Fury.
source: {name: Rift Table overview guide, entry: section 6, authority: community}
players:
  Ana: {runes: {Chaos: 4}}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - illegal: Ana plays Hextech Ray targeting guard
  - Ana plays Super Mega Death Rocket targeting guard
expect:
  guard: {at: trash}
  Ana: {runes: 3}
---
id: guide-overview-20
title: A discount stops at zero
question: Sky Splitter costs 8 Energy and Ana's 10-Might unit takes 10 off. Does she gain the spare 2?
answer: No, the Energy cost is simply 0 and the Power is still due.
source: {name: Rift Table overview guide, entry: section 6, authority: community}
players:
  Ana: {base: [Mountain Drake]}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana plays Sky Splitter targeting guard
expect:
  Ana: {paid: {energy: 0, power: 1}, pool: {energy: 0}}
---
id: guide-overview-21
title: Where a unit may be played
question: Can Ana play a unit to an open battlefield?
answer: Only one that says so, like Sneaky Deckhand. Others go to her base or a battlefield of hers, exhausted.
source: {name: Rift Table overview guide, entry: section 7, authority: community}
players:
  Ana:
    at: {left: [{might: 2, id: holder}]}
    hand: [Shipyard Skulker, Sneaky Deckhand]
  Bo: {}
steps:
  - illegal: Ana plays Shipyard Skulker to right
  - Ana plays Shipyard Skulker to left
  - Ana plays Sneaky Deckhand to right
expect:
  Shipyard Skulker: {at: left, exhausted: true}
  right: {controller: Ana}
---
id: guide-overview-22
title: Gear is usable at once, and Bonus Damage helps a spell
question: Can Ana use Ravenborn Tome on the turn she plays it?
answer: Yes, gear enters ready. Her next Incinerate deals 3.
source: {name: Rift Table overview guide, entry: sections 7 and 12, authority: community}
players:
  Ana: {}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana plays Ravenborn Tome
  - Ana activates Ravenborn Tome
  - Ana plays Incinerate targeting guard
expect:
  Ravenborn Tome: {at: base, exhausted: true}
  guard: {damage: 3}
---
id: guide-overview-23
title: A target that has gone is skipped
question: Bo answers Incinerate by moving its target to base. Can Ana hit his other unit?
answer: No. The target was fixed as she played it, and the spell does nothing.
source: {name: Rift Table overview guide, entry: section 7, authority: community}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}, {might: 2, id: archer}]}}
steps:
  - Ana plays Incinerate targeting guard
  - Bo responds with Flash targeting guard
expect:
  guard: {at: base, damage: 0}
  archer: {at: left, damage: 0}
---
id: guide-overview-24
title: Three speeds of spell
question: Which of Vengeance, Incinerate and Gust can be played in a showdown, and which onto a chain?
answer: Vengeance in neither, Incinerate in a showdown with no chain, and Gust in both.
source: {name: Rift Table overview guide, entry: sections 7 and 11, authority: community}
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - illegal: Ana plays Vengeance targeting guard
  - Ana plays Incinerate targeting guard
  - illegal: Bo responds with Rune Prison targeting raider
  - Bo responds with Gust targeting guard
expect:
  guard: {at: hand}
---
id: guide-overview-25
title: Focus without priority allows no Reaction
question: Ana has focus but has passed priority on her own spell. May she play a Reaction at that moment?
answer: No, she needs priority as well.
source: {name: Rift Table overview guide, entry: sections 7 and 11, authority: community}
status: mistaken
reason: The guide allows a Reaction with either priority or focus. Focus alone permits nothing (313.4).
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - Ana plays Cleave targeting raider
  - Ana passes
  - illegal: now Ana responds with Discipline targeting raider
  - stop
expect:
  game: {focus: Ana, priority: Bo, chain: [Cleave]}
---
id: guide-overview-26
title: A hidden card is live on the very next turn
question: Ana hides Pakaa Cub. Must she wait for her own next turn to play it?
answer: No. She can play it on Bo's turn, which comes first.
source: {name: Rift Table overview guide, entry: section 7, authority: community}
status: mistaken
reason: The guide makes the card playable from its owner's next turn. It is playable from the next turn of any player (811.1.b).
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {base: [{might: 4, id: raider}]}
steps:
  - Ana hides Pakaa Cub at left
  - Ana ends the turn
  - Bo moves raider to left
  - Ana plays Pakaa Cub from hidden
  - stop
expect:
  Pakaa Cub: {at: left, role: defender}
published:
  Pakaa Cub: {at: hidden}
---
id: guide-overview-27
title: Only Ganking moves between battlefields
question: Which of Ana's units can go straight from one battlefield to the other?
answer: Only Master Yi, Honed, who has Ganking. The move exhausts him, so he cannot move again.
source: {name: Rift Table overview guide, entry: sections 8 and 11, authority: community}
players:
  Ana: {at: {left: [Master Yi Honed, {might: 2, id: holder}]}}
  Bo: {}
steps:
  - illegal: Ana moves holder to right
  - Ana moves Master Yi Honed to right
  - settle
  - illegal: Ana moves Master Yi Honed to base
expect:
  Master Yi Honed: {at: right, exhausted: true}
---
id: guide-overview-28
title: An empty battlefield is not conquered on arrival
question: Ana moves to a battlefield with nobody there. Does she have the point yet?
answer: No. A showdown comes first, and she conquers only if her unit is still there when it closes.
source: {name: Rift Table overview guide, entry: section 8, authority: community}
status: mistaken
reason: The guide awards the conquest as the unit arrives. Control is established when the showdown closes (344.2, 348.2.a).
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - stop
expect:
  game: {state: showdown open}
  Ana: {points: 0}
published:
  Ana: {points: 1}
---
id: guide-overview-29
title: Control outlasts the last unit during a combat
question: Bo's only defender is killed in the showdown. Has he lost the battlefield?
answer: Not yet. Control stays as it is until the combat settles it.
source: {name: Rift Table overview guide, entry: section 8, authority: community}
status: mistaken
reason: The guide ends control the instant that the last unit is gone. It ends in a cleanup, and only with no chain and no showdown or combat there (190.4.b, 190.4.c).
players:
  Ana: {base: [{might: 3, id: raider}]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves raider to left
  - Ana plays Incinerate targeting guard
  - resolve
  - stop
expect:
  guard: {at: trash}
  left: {controller: Bo}
published:
  left: {controller: none}
---
id: guide-overview-30
title: A recall neither exhausts nor counts as a move
question: Possession takes and recalls Bo's ready Traveling Merchant. Is it exhausted, and does its move trigger fire?
answer: Neither. It is ready in Ana's base and hers to use.
source: {name: Rift Table overview guide, entry: sections 8 and 13, authority: community}
players:
  Ana: {}
  Bo: {at: {left: [Traveling Merchant]}}
steps:
  - Ana plays Possession targeting Traveling Merchant
expect:
  Traveling Merchant: {at: Ana's base, controller: Ana, exhausted: false}
  Ana: {drew: 0}
  Bo: {drew: 0}
---
id: guide-overview-31
title: A combat goes triggers, showdown, damage, cleanup
question: Crackshot Corsair attacks a 4-Might unit. In what order do things happen?
answer: Its trigger deals 1, Ana gets focus, and then both sides deal damage together, so the two kill each other.
source: {name: Rift Table overview guide, entry: section 9, authority: community}
players:
  Ana: {base: [Crackshot Corsair]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana moves Crackshot Corsair to left
  - resolve
  - check:
      guard: {damage: 1}
      game: {state: showdown open, focus: Ana}
expect:
  guard: {at: trash}
  Crackshot Corsair: {at: trash}
  Ana: {points: 0}
---
id: guide-overview-32
title: The side that deals the damage assigns it
question: Ana attacks two 3-Might units with 4 Might. Who decides which of them dies?
answer: Ana does. She has to give one of them its full 3 before the other gets the last 1, which then heals.
source: {name: Rift Table overview guide, entry: section 9, authority: community}
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}, {might: 3, id: archer}]}}
steps:
  - Ana moves raider to left
choices:
  - Ana assigns damage to archer then guard
expect:
  archer: {at: trash}
  guard: {at: left, damage: 0}
---
id: guide-overview-33
title: The last spell played resolves first
question: Ana plays Incinerate, Bo answers with Discipline, and Ana answers that with Defy. What happens?
answer: Defy resolves first and counters Discipline, so Incinerate finds the unit at 2 Might.
source: {name: Rift Table overview guide, entry: section 10, authority: community}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Incinerate targeting guard
  - Bo responds with Discipline targeting guard
  - Ana responds with Defy targeting Discipline
  - check:
      game: {chain: [Incinerate, Discipline, Defy], priority: Ana}
expect:
  guard: {at: trash}
  Bo: {drew: 0}
---
id: guide-overview-34
title: Vision asks its question as it resolves
question: Ana plays Mystic Poro. What can she do with the top card of her deck?
answer: Leave it there, or recycle it to the bottom.
source: {name: Rift Table overview guide, entry: sections 10 and 11 and 13, authority: community}
players:
  Ana: {deck: [Cleave, Gust]}
  Bo: {}
steps:
  - Ana plays Mystic Poro
  - check:
      game: {chain: [Mystic Poro]}
expect:
  Ana: {drew: 0}
sometimes:
  - {Ana: {deck_top: [Cleave]}}
  - {Ana: {deck_top: [Gust]}}
---
id: guide-overview-35
title: Deflect taxes only opponents
question: Both players aim a spell at Bo's Pouty Poro. Who pays extra?
answer: Only Ana, who pays one Power more.
source: {name: Rift Table overview guide, entry: section 11, authority: community}
players:
  Ana: {}
  Bo: {at: {left: [Pouty Poro]}}
steps:
  - Ana plays Incinerate targeting Pouty Poro
  - Bo responds with Discipline targeting Pouty Poro
expect:
  Ana: {paid: {energy: 2, power: 1}}
  Bo: {paid: {energy: 2, power: 0}}
---
id: guide-overview-36
title: Might adds up, with one buff at most
question: A buffed 4-Might unit with Assault is buffed again, given Discipline and attacks. What is its Might?
answer: 8 in the combat and 7 after it. The second buff adds nothing.
source: {name: Rift Table overview guide, entry: section 12, authority: community}
players:
  Ana:
    legend: Blind Monk
    base: [{might: 4, id: raider, buffed: true, keywords: [Assault]}]
  Bo: {at: {left: [{might: 1, id: guard}]}}
steps:
  - Ana activates legend targeting raider
  - Ana plays Discipline targeting raider
  - Ana moves raider to left
  - check:
      raider: {might: 8}
expect:
  raider: {might: 7, buffs: 1}
---
id: guide-overview-37
title: Bonus Damage is not added in combat
question: Annie, Fiery is in Ana's base while her 3-Might unit attacks a 4-Might one. Does the defender die?
answer: No. The bonus is for spells and abilities.
source: {name: Rift Table overview guide, entry: section 12, authority: community}
players:
  Ana: {base: [Annie Fiery, {might: 3, id: raider}]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana moves raider to left
expect:
  raider: {at: trash}
  guard: {at: left}
---
id: guide-overview-38
title: An extra turn leaves the order as it was
question: Ana plays Time Warp. Who takes the next two turns?
answer: Ana, and then Bo.
source: {name: Rift Table overview guide, entry: section 13, authority: community}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Time Warp
  - Ana ends the turn
  - check:
      game: {turn: Ana}
      Time Warp: {at: banishment}
  - Ana ends the turn
expect:
  game: {turn: Bo}
---
id: guide-overview-39
title: A unit that you take scores for you
question: Ana takes Bo's unit with Possession and moves it to a battlefield. Who conquers?
answer: Ana, who controls it.
source: {name: Rift Table overview guide, entry: section 13, authority: community}
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: turncoat}]}}
steps:
  - Ana plays Possession targeting turncoat
  - Ana moves turncoat to right
expect:
  right: {controller: Ana}
  Ana: {points: 1}
---
id: guide-overview-40
title: A token off the board is gone
question: Gust returns a Recruit. Does Bo get a card in hand?
answer: No, the token stops existing.
source: {name: Rift Table overview guide, entry: section 13, authority: community}
players:
  Ana: {}
  Bo: {at: {left: [Recruit]}}
steps:
  - Ana plays Gust targeting Recruit
expect:
  Recruit: {at: gone}
  Bo: {hand: 0}
---
id: guide-overview-41
title: Burning Out also gives away a point
question: Ana has to draw from an empty deck. Does she just shuffle her trash back in?
answer: She does that and draws, but Bo gains a point as well.
source: {name: Rift Table overview guide, entry: section 13, authority: community}
status: mistaken
reason: The guide describes only the reshuffle. An opponent also gains 1 point (432.2.c).
phase: start
players:
  Ana: {deck_size: 0, trash: [Cleave]}
  Bo: {}
steps:
  - settle
expect:
  Cleave: {at: hand}
  Bo: {points: 1}
published:
  Bo: {points: 0}
---
id: guide-overview-42
title: Looking at a card and revealing it
question: What is the difference between looking and revealing?
answer: A card looked at is shown to one player and a revealed card to all. Either way it stays in its zone (425.1.a.2, 432.1.c.1).
source: {name: Rift Table overview guide, entry: section 13, authority: community}
note: The two differ only in who has seen the card.
