id: rj-036
title: The attacker's triggers go on first, even on the defender's turn
question: Ana charms Bo's 3-Might unit onto her battlefield. Bo has Mask of Foresight, and she has Ahri and Nine-Tailed Fox. What Might does the unit end up with?
answer: Two. Bo is the attacker, so the Mask lies at the bottom of the chain and adds its 1 after Ana's triggers have taken the unit down to their floor of 1.
source: {name: RiftJudge FAQ, entry: RJ-036, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    legend: Nine-Tailed Fox
    at: {left: [Ahri Inquisitive]}
  Bo:
    base: [Mask of Foresight, {might: 3, id: raider}]
steps:
  - Ana plays Charm targeting raider to left
  - resolve
  - check:
      game: {focus: Bo, chain: [Mask of Foresight, Nine-Tailed Fox, Ahri Inquisitive]}
      raider: {role: attacker}
      Ahri Inquisitive: {role: defender}
  - resolve chain
  - stop
choices:
  - Ana resolves Ahri Inquisitive first
expect:
  raider: {might: 2}
  game: {state: showdown open, focus: Bo}
---
id: rj-037
title: The Fox's reduction does not catch up later
question: A Recruit attacks against Nine-Tailed Fox and then gets +3 from Cleave. What is its Might?
answer: 4. The floor made the reduction 0 when it was applied, and it stays 0.
source: {name: RiftJudge FAQ, entry: RJ-037, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The total of 4 is right, but the ruling first takes the token to 0. The minimum of 1 limits the reduction as it is applied (479.4.b).
players:
  Ana: {base: [Recruit]}
  Bo: {legend: Nine-Tailed Fox, at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana moves Recruit to left
  - resolve
  - check:
      Recruit: {might: 1}
  - Ana plays Cleave targeting Recruit
  - resolve
  - stop
expect:
  Recruit: {might: 4}
---
id: rj-038
title: Wuju Bladesman applies before Ahri's trigger
question: Ahri, Inquisitive attacks a lone 2-Might defender whose Legend is Wuju Bladesman. What Might is it left with?
answer: 2. The passive makes it 4 with no chain, so Ahri takes off her full 2.
source: {name: RiftJudge FAQ, entry: RJ-038, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Ahri Inquisitive]}
  Bo: {legend: Wuju Bladesman, at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves Ahri Inquisitive to left
  - check:
      guard: {might: 4}
      game: {chain: [Ahri Inquisitive], focus: Ana, priority: Ana}
  - resolve
  - stop
expect:
  guard: {might: 2}
---
id: rj-039
title: War Camp's bonus is there before the Fox triggers
question: Two 1-Might units attack Trifarian War Camp against Nine-Tailed Fox. Does the Fox's floor of 1 spare them?
answer: No. Each is already at 2 on arrival, and each is brought down to 1.
source: {name: RiftJudge FAQ, entry: RJ-039, authority: community, url: "https://app.riftjudge.com"}
battlefields: {left: Trifarian War Camp}
players:
  Ana: {base: [{might: 1, id: page}, {might: 1, id: squire}]}
  Bo: {legend: Nine-Tailed Fox, at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves page and squire to left
  - check:
      page: {might: 2}
      squire: {might: 2}
  - resolve chain
  - stop
expect:
  page: {might: 1}
  squire: {might: 1}
---
id: rj-040
title: Stolen gear returns to its owner's hand
question: Akshan has taken Bo's gear and Ana plays Factory Recall on it. Whose hand does it go to?
answer: Bo's. Akshan changes who controls the gear and never who owns it.
source: {name: RiftJudge FAQ, entry: RJ-040, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {base: [Mask of Foresight]}
steps:
  - Ana plays Akshan Mischievous with the additional cost
  - resolve chain
  - check:
      Mask of Foresight: {controller: Ana}
  - Ana plays Factory Recall targeting Mask of Foresight
expect:
  Mask of Foresight: {at: hand}
  Bo: {hand: 1}
  Ana: {hand: 0}
---
id: rj-041
title: A unit token enters exhausted
question: Can the Recruit from Faithful Manufactor move on the turn it is made?
answer: No. It is played like any unit, so it enters exhausted.
source: {name: RiftJudge FAQ, entry: RJ-041, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Faithful Manufactor
  - illegal: Ana moves Recruit to left
expect:
  Recruit: {at: base, exhausted: true}
---
id: rj-042
title: Tokens and cards enter under the same rule
question: Do unit tokens enter differently from units played from hand?
answer: No. Both are exhausted unless an effect says otherwise, as Sprite Mother does for her Sprite.
source: {name: RiftJudge FAQ, entry: RJ-042, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: Recruits do enter exhausted, but not by a special rule for tokens as the ruling claims. A token follows the rules for its type (185.2.d, 143.4).
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Faithful Manufactor
  - Ana plays Sprite Mother
expect:
  Faithful Manufactor: {exhausted: true}
  Recruit: {exhausted: true}
  Sprite: {exhausted: false}
---
id: rj-043
title: A facedown Fight or Flight blanks Anivia's trigger
question: Bo answers Anivia's attack trigger with his facedown Fight or Flight. Where does she go, and is his unit damaged?
answer: She goes to her base. The trigger resolves with her there, so nothing at the battlefield is hit.
source: {name: RiftJudge FAQ, entry: RJ-043, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The trigger does miss, but the ruling moves the unit to another battlefield, where the card says base. It also omits that only a facedown copy can respond (811.6, 309.1.a).
players:
  Ana: {base: [Anivia Primal]}
  Bo: {at: {left: [{might: 3, id: guard}]}, hidden: {left: Fight or Flight}}
steps:
  - Ana moves Anivia Primal to left
  - check:
      game: {chain: [Anivia Primal]}
  - Bo responds with Fight or Flight from hidden targeting Anivia Primal
expect:
  Anivia Primal: {at: base}
  guard: {at: left}
published:
  Anivia Primal: {at: right}
---
id: rj-044
title: Hidden Blade from hand has to wait for Anivia's trigger
question: Anivia's attack trigger is on the chain. Which of Smoke Screen and Hidden Blade can Bo play from hand?
answer: Only Smoke Screen. The Blade is an Action, so it comes after the 3 damage and after Ana has had focus.
source: {name: RiftJudge FAQ, entry: RJ-044, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Anivia Primal]}
  Bo:
    at: {left: [{might: 3, id: guard}]}
    hand: [Smoke Screen, Hidden Blade]
steps:
  - Ana moves Anivia Primal to left
  - illegal: Bo responds with Hidden Blade targeting Anivia Primal
  - Bo responds with Smoke Screen targeting Anivia Primal
  - resolve chain
  - check:
      guard: {at: trash}
      Anivia Primal: {might: 4}
      game: {combat: true, focus: Ana}
  - Bo plays Hidden Blade targeting Anivia Primal
expect:
  Anivia Primal: {at: trash}
  Ana: {points: 0, drew: 2}
---
id: rj-045
title: Ahri's defend trigger resolves before Anivia's attack trigger
question: Anivia attacks Ahri, Inquisitive. Does Ahri weaken her before dying to the 3 damage?
answer: Yes. The attacker's trigger goes on the chain first, so the defender's is on top and resolves first.
source: {name: RiftJudge FAQ, entry: RJ-045, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Anivia Primal]
  Bo:
    at: {left: [Ahri Inquisitive]}
steps:
  - Ana moves Anivia Primal to left
  - check:
      game: {state: showdown closed, chain: [Anivia Primal, Ahri Inquisitive], focus: Ana, priority: Bo}
  - resolve
  - check:
      Anivia Primal: {might: 6}
      Ahri Inquisitive: {at: left, damage: 0}
  - resolve
  - check:
      Ahri Inquisitive: {at: trash}
choices:
  - Bo targets Anivia Primal with Ahri Inquisitive
expect:
  Anivia Primal: {at: left, might: 6}
  Ana: {points: 1}
---
id: rj-046
title: A facedown Hidden Blade stops Anivia's attack trigger
question: Anivia's attack trigger is on the chain. Can Bo answer it with an Action from hand or with his facedown Hidden Blade, and is the damage still dealt?
answer: Only the facedown card has Reaction. It kills Anivia for free, Ana draws 2, and the trigger then has no "here" to damage.
source: {name: RiftJudge FAQ, entry: RJ-046, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Anivia Primal]
  Bo:
    at: {left: [{might: 3, id: guard}]}
    hidden: {left: Hidden Blade}
    hand: [Fight or Flight]
steps:
  - Ana moves Anivia Primal to left
  - illegal: Bo responds with Fight or Flight targeting Anivia Primal
  - Bo responds with Hidden Blade from hidden targeting Anivia Primal
  - resolve
  - check:
      Anivia Primal: {at: trash}
      game: {chain: [Anivia Primal]}
  - resolve
  - check:
      guard: {at: left, damage: 0}
expect:
  Ana: {drew: 2}
  Bo: {drew: 0, paid: {energy: 0, power: 0}}
  left: {controller: Bo}
---
id: rj-047
title: The showdown goes on after an attack trigger kills the only defender
question: Anivia's attack trigger kills Bo's only unit. Does Ana conquer at once, and who acts next?
answer: Nothing is scored until the combat is over. Ana keeps focus because a trigger opened the chain, and when she passes Bo can still remove Anivia and deny the point.
source: {name: RiftJudge FAQ, entry: RJ-047, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Anivia Primal]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves Anivia Primal to left
  - resolve
  - check:
      guard: {at: trash}
      game: {state: showdown open, combat: true, focus: Ana}
      left: {controller: Bo}
      Ana: {points: 0}
  - Ana passes
  - Bo plays Rebuke targeting Anivia Primal
expect:
  Anivia Primal: {at: hand}
  Ana: {points: 0}
  left: {controller: none}
---
id: rj-048
title: A facedown unit is safe from Anivia
question: Bo leaves Pakaa Cub facedown until Anivia's trigger has resolved. Does it take the 3 damage?
answer: No. A facedown card is not a unit at the battlefield, and he can still play it unharmed afterwards.
source: {name: RiftJudge FAQ, entry: RJ-048, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Anivia Primal]}
  Bo: {at: {left: [{might: 4, id: guard}]}, hidden: {left: Pakaa Cub}}
steps:
  - Ana moves Anivia Primal to left
  - resolve
  - Bo plays Pakaa Cub from hidden
  - stop
expect:
  guard: {damage: 3, might: 4}
  Pakaa Cub: {at: left, damage: 0, role: defender}
---
id: rj-048b
title: A unit turned up in answer to Anivia is hit
question: Bo plays his facedown Pakaa Cub in response to Anivia's trigger. Does it take the 3 damage?
answer: Yes. It is there when the trigger resolves, and dies.
source: {name: RiftJudge FAQ, entry: RJ-048, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Anivia Primal]}
  Bo: {at: {left: [{might: 4, id: guard}]}, hidden: {left: Pakaa Cub}}
steps:
  - Ana moves Anivia Primal to left
  - Bo responds with Pakaa Cub from hidden
  - resolve
  - stop
expect:
  Pakaa Cub: {at: trash}
---
id: rj-049
title: Shen keeps Shield after the only attacker has left
question: Arcane Shift takes the only attacker away and deals 3 to Shen, Kinkou. Does he die when Shield ends?
answer: No. He defends until the combat is over, and he is healed before he stops being a defender.
source: {name: RiftJudge FAQ, entry: RJ-049, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Ahri Alluring]}
  Bo: {at: {left: [Shen Kinkou]}}
steps:
  - Ana moves Ahri Alluring to left
  - Ana plays Arcane Shift targeting Ahri Alluring and Shen Kinkou
  - resolve chain
  - check:
      Ahri Alluring: {at: base}
      Shen Kinkou: {role: defender, might: 5, damage: 3}
      game: {state: showdown open}
expect:
  Shen Kinkou: {at: left, might: 3, damage: 0}
---
id: rj-050
title: Karma can buff the unit that Dazzling Aurora finds
question: Dazzling Aurora plays a unit and recycles a spell, which triggers Karma, Channeler. Can Karma choose the new unit?
answer: Yes. The unit went on the chain before her trigger, so it is finalized and on the board by the time she needs a target.
source: {name: RiftJudge FAQ, entry: RJ-050, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [Dazzling Aurora, Karma Channeler]
    deck: [Challenge, Mountain Drake]
  Bo: {}
steps:
  - Ana ends the turn
choices:
  - Ana targets Mountain Drake with Karma Channeler
expect:
  Mountain Drake: {at: base, buffed: true, might: 11}
  Karma Channeler: {buffed: false}
  Challenge: {at: deck}
  Ana: {paid: {energy: 0, power: 0}}
---
id: rj-050b
title: The play effect of Aurora's unit resolves before Karma
question: Dazzling Aurora plays Lecturing Yordle and recycles a card, triggering Karma. Which trigger is on top?
answer: The Yordle's. Karma's was added while he was still pending, and his only once he had entered.
source: {name: RiftJudge FAQ, entry: RJ-050, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: The order in the ruling still holds, but it has a cleanup finalize the pending triggers. Finalizing is now a separate step that never happens in a cleanup (320, 337.1).
players:
  Ana:
    base: [Dazzling Aurora, Karma Channeler]
    deck: [Challenge, Lecturing Yordle]
  Bo: {}
steps:
  - Ana ends the turn
  - resolve
  - check:
      game: {chain: [Karma Channeler, Lecturing Yordle]}
choices:
  - Ana targets Lecturing Yordle with Karma Channeler
expect:
  Lecturing Yordle: {buffed: true}
  Ana: {drew: 1}
---
id: rj-051
title: A cleanup does not heal
question: Ana plays Incinerate twice on a 4-Might unit, on separate chains. Does it heal in between?
answer: No. Cleanups kill units with lethal damage and heal none, so the second spell finishes it.
source:
  - {name: RiftJudge FAQ, entry: RJ-051, authority: community, url: "https://app.riftjudge.com"}
  - {name: RiftJudge FAQ, entry: RJ-053, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {hand: [{card: Incinerate, count: 2}]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana plays Incinerate targeting guard
  - resolve chain
  - check:
      guard: {damage: 2}
      game: {state: neutral open}
  - Ana plays Incinerate targeting guard
expect:
  guard: {at: trash}
---
id: rj-052
title: Challenge is not a combat and heals nobody
question: Two units hit each other through Challenge and both live. Do they heal afterwards?
answer: No, the damage stays until a combat or the turn ends.
source: {name: RiftJudge FAQ, entry: RJ-052, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 5, id: bully}]}
  Bo:
    base: [{might: 2, id: squire, damage: 1}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana plays Challenge targeting bully and guard
expect:
  guard: {at: trash}
  bully: {damage: 3}
  squire: {damage: 1}
---
id: rj-054
title: Spell damage lasts until the turn ends
question: Hextech Ray leaves a 5-Might unit alive and no combat follows. When does it heal?
answer: At the end of the turn and no sooner.
source: {name: RiftJudge FAQ, entry: RJ-054, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 5, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
  - resolve chain
  - check:
      guard: {damage: 3}
  - Ana ends the turn
expect:
  guard: {at: left, damage: 0}
---
id: rj-055
title: Taking an empty battlefield heals nothing
question: A damaged unit conquers an empty battlefield. Is it healed?
answer: No. That showdown is not a combat.
source: {name: RiftJudge FAQ, entry: RJ-055, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 4, id: scout, damage: 2}]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  scout: {at: left, damage: 2}
  Ana: {points: 1}
---
id: rj-056
title: Reaver's Row can pull Yasuo's target away
question: Yasuo attacks Reaver's Row and aims his trigger at the only defender. Does it die?
answer: That is up to Bo. The Row's trigger resolves first, and if he uses it the unit is no longer "here" and takes nothing; Ana conquers either way.
source: {name: RiftJudge FAQ, entry: RJ-056, authority: community, url: "https://app.riftjudge.com"}
battlefields: {left: Reaver's Row}
players:
  Ana:
    base: [Yasuo Remorseful]
  Bo:
    at: {left: [{might: 4, id: guard}]}
steps:
  - Ana moves Yasuo Remorseful to left
choices:
  - Ana targets guard with Yasuo Remorseful
expect:
  left: {controller: Ana}
  Ana: {points: 1}
sometimes:
  - guard: {at: base}
  - guard: {at: trash}
---
id: rj-056b
title: The attacker's trigger is placed first, whoever's turn it is
question: Ana charms Bo's Yasuo onto her Reaver's Row. Does her trigger go on the chain first because it is her turn?
answer: No. Bo attacks, so Yasuo's goes first and the Row's resolves ahead of it.
source: {name: RiftJudge FAQ, entry: RJ-056, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling orders the combat's opening triggers by turn order. They go attacker first and defender last (466.2.d.1).
battlefields: {left: Reaver's Row}
players:
  Ana: {at: {left: [{might: 4, id: guard}]}}
  Bo: {base: [Yasuo Remorseful]}
steps:
  - Ana plays Charm targeting Yasuo Remorseful to left
  - resolve
  - stop
choices:
  - Ana accepts Reaver's Row
expect:
  game: {chain: [Yasuo Remorseful, Reaver's Row]}
published:
  game: {chain: [Reaver's Row, Yasuo Remorseful]}
---
id: rj-057
title: A buff does not survive a trip to hand
question: Ana returns her buffed Poro to hand with Gust and plays it again. Is it still buffed?
answer: No. It comes back as a new object with nothing on it.
source: {name: RiftJudge FAQ, entry: RJ-057, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {at: {left: [{card: Stalwart Poro, buffed: true}]}, hand: [Gust]}
  Bo: {}
steps:
  - Ana plays Gust targeting Stalwart Poro
  - Ana plays Stalwart Poro
expect:
  Stalwart Poro: {at: base, buffed: false, might: 2}
---
id: rj-058
title: A combat heals units in the enemy base
question: Ana damages a unit in Bo's base and then fights at a battlefield. Does that unit heal too?
answer: Yes, the Combat Cleanup heals every unit on the board.
source: {name: RiftJudge FAQ, entry: RJ-058, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {base: [{might: 8, id: giant}], at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Super Mega Death Rocket targeting giant
  - Ana moves raider to left
  - check:
      giant: {damage: 5}
expect:
  giant: {at: base, damage: 0}
---
id: rj-059
title: Gentlemen's Duel is not a combat
question: Does the winner of a Gentlemen's Duel heal when the spell is done?
answer: No. Units damaging each other through a spell is no combat.
source: {name: RiftJudge FAQ, entry: RJ-059, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 3, id: duelist}]}
  Bo: {base: [{might: 4, id: rival}]}
steps:
  - Ana plays Gentlemen's Duel targeting duelist and rival
expect:
  rival: {at: trash}
  duelist: {might: 6, damage: 4}
---
id: rj-060
title: Entering ready is not being readied
question: Ana accelerates a unit while she has Pirate's Haven. Does it get +1?
answer: No. It was never exhausted, so nothing readied it.
source: {name: RiftJudge FAQ, entry: RJ-060, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [Pirate's Haven]}
  Bo: {}
steps:
  - Ana plays Legion Rearguard with Accelerate
expect:
  Legion Rearguard: {exhausted: false, might: 2}
---
id: rj-060b
title: Accelerate works under Mageseeker Warden
question: Bo's Mageseeker Warden is at a battlefield. Does Ana's accelerated unit enter ready?
answer: Yes. The Warden forbids readying, and Accelerate only changes how the unit enters.
source: {name: RiftJudge FAQ, entry: RJ-060, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {at: {left: [Mageseeker Warden]}}
steps:
  - Ana plays Legion Rearguard with Accelerate
expect:
  Legion Rearguard: {at: base, exhausted: false}
---
id: rj-061
title: Damage does not lower Might
question: A 5-Might unit with 3 damage attacks a 4-Might unit. Can it still kill it?
answer: Yes, it deals all 5. The damage matters only in that 2 more will kill it.
source:
  - {name: RiftJudge FAQ, entry: RJ-061, authority: community, url: "https://app.riftjudge.com"}
  - {name: RiftJudge FAQ, entry: RJ-096, authority: community, url: "https://app.riftjudge.com"}
  - {name: RiftJudge FAQ, entry: RJ-100, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 5, id: veteran, damage: 3}]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana moves veteran to left
  - check:
      veteran: {might: 5, damage: 3}
expect:
  guard: {at: trash}
  veteran: {at: trash}
---
id: rj-062
title: Might can go below zero
question: A repeated Frigid Touch gives a 2-Might unit -4. Does it die, and what is its Might after Discipline adds 2?
answer: It lives, having no damage. Its Might is really -2, so Discipline only brings it up to 0.
source: {name: RiftJudge FAQ, entry: RJ-062, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: The ruling stops Might at 0 for every purpose. Since 1.3 it only counts as 0 for references and combat damage, and later changes start from the true value (143.2.c.1).
players:
  Ana:
    base: [{might: 2, id: scout}]
  Bo: {}
steps:
  - Ana moves scout to left
  - Bo plays Frigid Touch targeting scout and scout with Repeat
  - resolve
  - check:
      scout: {at: left, might: -2}
      Bo: {paid: {energy: 4, power: 0}}
  - Ana plays Discipline targeting scout
expect:
  scout: {at: left, might: 0}
published:
  scout: {at: left, might: 2}
---
id: rj-063
title: A unit at 0 Might lives until it takes damage
question: Frigid Touch takes a 2-Might unit to 0. Does it die?
answer: Not of that. It takes at least 1 damage to kill it, which Flurry of Blades then supplies.
source: {name: RiftJudge FAQ, entry: RJ-063, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Frigid Touch targeting guard
  - resolve chain
  - check:
      guard: {at: left, might: 0}
  - Ana plays Flurry of Blades
expect:
  guard: {at: trash}
---
id: rj-064
title: An enemy arriving turns the showdown into a combat
question: During Ana's showdown at an open battlefield, Bo moves a unit in with Ride the Wind. Must that showdown finish before there is a combat?
answer: No, it becomes a combat showdown as soon as the spell has resolved. Ana contested the battlefield, so her Poro attacks and its Assault applies.
source: {name: RiftJudge FAQ, entry: RJ-064, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: Since 1.3 the running showdown is converted into a combat showdown instead of finishing first (316.8.b.1.a, 323.13).
players:
  Ana:
    base: [Daring Poro]
  Bo:
    base: [{might: 2, id: blocker}]
steps:
  - Ana moves Daring Poro to left
  - Bo plays Ride the Wind targeting blocker to left
  - resolve
  - stop
expect:
  game: {state: showdown open, combat: true, focus: Ana}
  Daring Poro: {role: attacker, might: 3}
  blocker: {at: left, role: defender}
published:
  game: {combat: false}
  Daring Poro: {role: none, might: 2}
---
id: rj-065
title: Doran's Shield gives its Might on attack too
question: Does a unit wearing Doran's Shield have the +1 when it is not defending?
answer: Yes. A Might bonus always applies, and has nothing to do with the Shield keyword.
source: {name: RiftJudge FAQ, entry: RJ-065, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{might: 3, id: knight, equipment: [Doran's Shield]}]}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana moves knight to left
  - check:
      knight: {role: attacker, might: 4, lacks: [Shield]}
expect:
  knight: {at: left, might: 4}
  guard: {at: trash}
---
id: rj-066
title: A recalled unit keeps what it had and has not moved
question: A buffed Traveling Merchant with Discipline on it is recalled after a combat. What does it lose, and does its move trigger fire again?
answer: It loses nothing, and a recall is no move. Ana's only draws are the one for moving in and Discipline's.
source: {name: RiftJudge FAQ, entry: RJ-066, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {base: [{card: Traveling Merchant, buffed: true}], hand: [Discipline]}
  Bo: {at: {left: [{might: 9, id: giant, stunned: true}]}}
steps:
  - Ana plays Discipline targeting Traveling Merchant
  - Ana moves Traveling Merchant to left
expect:
  Traveling Merchant: {at: base, buffed: true, might: 5}
  Ana: {drew: 2}
---
id: rj-067
title: Negative Might adds nothing in combat and subtracts nothing
question: A unit at -3 Might attacks beside a 3-Might ally, against one 3-Might defender. Who dies?
answer: The attackers deal 3 and kill the defender. Bo can kill one of them but not both, because even the unit at -3 has to be assigned 1 damage.
source: {name: RiftJudge FAQ, entry: RJ-067, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [{might: 2, id: weakling, this_turn: -5}, {might: 3, id: ally}]
  Bo:
    at: {left: [{might: 3, id: guard}]}
steps:
  - Ana moves weakling and ally to left
expect:
  guard: {at: trash}
  left: {controller: Ana}
sometimes:
  - weakling: {at: trash}
    ally: {at: left}
  - weakling: {at: left, might: -3}
    ally: {at: trash}
---
id: rj-068
title: A unit saved by Zhonya's Hourglass goes to base without its Deathknell
question: The Hourglass saves Watchful Sentry from Hextech Ray. Where does the Sentry go, and does Bo draw?
answer: It is healed, exhausted and recalled to his base. It never died, so Bo draws nothing.
source: {name: RiftJudge FAQ, entry: RJ-068, authority: community, url: "https://app.riftjudge.com"}
status: mistaken
reason: The ruling is right that Deathknell does not trigger, but it has the unit return to hand. The Hourglass recalls it, and a recall goes to base (457).
players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at: {left: [Watchful Sentry]}
steps:
  - Ana plays Hextech Ray targeting Watchful Sentry
expect:
  Watchful Sentry: {at: base, exhausted: true, damage: 0}
  Zhonya's Hourglass: {at: trash}
  Bo: {drew: 0}
published:
  Watchful Sentry: {at: hand}
---
id: rj-069
title: Shield does nothing outside a combat
question: Ana plays Incinerate on Stalwart Poro at a battlefield, with no combat going on. Does Shield save it?
answer: No. It is not a defender, so 2 damage is lethal.
source: {name: RiftJudge FAQ, entry: RJ-069, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo: {at: {left: [Stalwart Poro]}}
steps:
  - Ana plays Incinerate targeting Stalwart Poro
expect:
  Stalwart Poro: {at: trash}
---
id: rj-070
title: Zhonya's Hourglass saves either of two units that die together
question: Bo plays his facedown Hourglass during the showdown, and combat damage then kills his Tank and another unit. Must it save the Tank?
answer: No. Tank only orders the assignment and both would die in the same cleanup, so Bo picks the one to save.
source: {name: RiftJudge FAQ, entry: RJ-070, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana:
    base: [{might: 9, id: giant}]
  Bo:
    at: {left: [Sunlit Guardian, Stalwart Poro]}
    hidden: {left: Zhonya's Hourglass}
steps:
  - Ana moves giant to left
  - Bo plays Zhonya's Hourglass from hidden
  - check:
      Zhonya's Hourglass: {at: base}
expect:
  Zhonya's Hourglass: {at: trash}
  left: {controller: Ana}
sometimes:
  - Sunlit Guardian: {at: base, exhausted: true, damage: 0}
    Stalwart Poro: {at: trash}
  - Stalwart Poro: {at: base, exhausted: true, damage: 0}
    Sunlit Guardian: {at: trash}
---
id: rj-070b
title: A facedown Hourglass saves nobody
question: Bo leaves Zhonya's Hourglass facedown while his unit there is killed. Does it step in?
answer: No, he has to play it before the death.
source: {name: RiftJudge FAQ, entry: RJ-070, authority: community, url: "https://app.riftjudge.com"}
players:
  Ana: {}
  Bo:
    at: {left: [{might: 3, id: guard}, {might: 2, id: holder}]}
    hidden: {left: Zhonya's Hourglass}
steps:
  - Ana plays Hextech Ray targeting guard
expect:
  guard: {at: trash}
  Zhonya's Hourglass: {at: hidden}
---
id: rj-070c
title: An Hourglass from facedown guards units anywhere
question: Bo's Hourglass is facedown at one battlefield and Ana aims at his unit at the other. Can it save that unit?
answer: Yes, once he has played it. Its replacement targets nothing, so it is not tied to a battlefield.
source: {name: RiftJudge FAQ, entry: RJ-070, authority: community, url: "https://app.riftjudge.com"}
status: superseded
reason: The save works, but the ruling has the gear played to base. Hidden gear is now played to its battlefield and then recalled (811.1.d.1.a, 811.2, 323.6).
players:
  Ana: {}
  Bo:
    at: {left: [{might: 2, id: holder}], right: [{might: 3, id: guard}]}
    hidden: {left: Zhonya's Hourglass}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Zhonya's Hourglass from hidden
expect:
  guard: {at: base, exhausted: true}
  Zhonya's Hourglass: {at: trash}
