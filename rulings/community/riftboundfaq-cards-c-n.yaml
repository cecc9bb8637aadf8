id: rbfaq-call-to-battle-1
title: Call to Battle must really move your unit
question: Can Ana name the battlefield where her unit already stands, just to drag an enemy there?
answer: No, a chosen destination has to be a different place.
source: {name: riftboundfaq, entry: call-to-battle/same-battlefield-destination, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/call-to-battle#same-battlefield-destination"}
players:
  Ana: {at: {left: [{might: 6, id: champ}]}}
  Bo: {base: [{might: 1, id: squire}]}
steps:
  - illegal: Ana plays Call to Battle targeting champ to left
expect:
  squire: {at: base}
---
id: rbfaq-consuming-curse-1
title: Consuming Curse does not count itself
question: Ana plays Consuming Curse from a trash that holds one other copy. How much does it deal?
answer: 3. The one being played is on the chain.
source: {name: riftboundfaq, entry: consuming-curse/self-count, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/consuming-curse#self-count"}
players:
  Ana: {base: [Endless Riches], trash: [{card: Consuming Curse, count: 2}]}
  Bo: {at: {left: [{might: 6, id: guard}]}}
steps:
  - Ana plays Consuming Curse from trash targeting guard
expect:
  guard: {damage: 3}
---
id: rbfaq-diana-lunari-1
title: Diana resolves after the attack and defend triggers
question: Crackshot Corsair attacks Diana, Lunari. Which trigger resolves first?
answer: The Corsair's. Hers comes from the start of the showdown and lies beneath it, although she defends.
source: {name: riftboundfaq, entry: diana-lunari/trigger-resolution-order, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/diana-lunari#trigger-resolution-order"}
players:
  Ana: {base: [Crackshot Corsair]}
  Bo: {at: {left: [Diana Lunari]}}
steps:
  - Ana moves Crackshot Corsair to left
  - stop
choices:
  - Bo accepts Diana Lunari
expect:
  game: {chain: [Diana Lunari, Crackshot Corsair]}
---
id: rbfaq-diana-lunari-2
title: Diana's Energy is paid before anyone reacts
question: When does Ana pay for Diana, Lunari's ability?
answer: As the trigger is finalized, ahead of seeing any card.
source: {name: riftboundfaq, entry: diana-lunari/ability-finalization-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/diana-lunari#ability-finalization-cost"}
players:
  Ana: {base: [Diana Lunari], deck: [Cleave, Gust]}
  Bo: {}
steps:
  - Ana moves Diana Lunari to left
  - check:
      game: {chain: [Diana Lunari]}
      Ana: {paid: {energy: 1, power: 0}, drew: 0}
choices:
  - Ana accepts Diana Lunari
expect:
  Ana: {drew: 1}
---
id: rbfaq-emperors-dais-1
title: Emperor's Dais takes its Energy and unit up front
question: When does Ana pay and return her unit for Emperor's Dais?
answer: Both as the trigger is finalized. The Sand Soldier comes when it resolves.
source: {name: riftboundfaq, entry: emperors-dais/ability-finalization-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/emperors-dais#ability-finalization-cost"}
battlefields: {left: Emperor's Dais}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
  - end showdown
  - check:
      game: {chain: [Emperor's Dais]}
      scout: {at: hand}
      Ana: {paid: {energy: 1, power: 0}, controls: {Sand Soldier: 0}}
choices:
  - Ana accepts Emperor's Dais
expect:
  Sand Soldier: {at: left}
  left: {controller: Ana}
---
id: rbfaq-emperors-dais-1b
title: Emperor's Dais returns no unit without the Energy
question: Ana has no Energy. Can she still return her unit with Emperor's Dais?
answer: No, the two are one cost.
source: {name: riftboundfaq, entry: emperors-dais/ability-finalization-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/emperors-dais#ability-finalization-cost"}
battlefields: {left: Emperor's Dais}
players:
  Ana: {exhausted_runes: {Fury: 1}, base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  scout: {at: left}
  Ana: {controls: {Sand Soldier: 0}}
---
id: rbfaq-endless-riches-1
title: Endless Riches skips every Draw Phase while it stays
question: Is only Ana's next Draw Phase skipped?
answer: No, all of them are, until the gear leaves the board.
source: {name: riftboundfaq, entry: endless-riches/draw-phase-duration, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/endless-riches#draw-phase-duration"}
phase: start
players:
  Ana: {base: [Endless Riches]}
  Bo: {}
steps:
  - settle
  - Ana ends the turn
  - Bo ends the turn
  - check:
      game: {turn: Ana}
      Ana: {drew: 0}
  - Ana plays Factory Recall targeting Endless Riches
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {drew: 1}
---
id: rbfaq-endless-riches-2
title: Endless Riches does not let you hide from the trash
question: Can Ana hide a Pakaa Cub that is in her trash?
answer: No. She may play it from there, and hiding is not playing.
source: {name: riftboundfaq, entry: endless-riches/hide-from-trash, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/endless-riches#hide-from-trash"}
players:
  Ana:
    base: [Endless Riches]
    at: {left: [{might: 2, id: holder}]}
    trash: [Pakaa Cub]
  Bo: {}
steps:
  - illegal: Ana hides Pakaa Cub at left
  - Ana plays Pakaa Cub from trash
expect:
  Pakaa Cub: {at: base}
---
id: rbfaq-endless-riches-3
title: Fizz's spell is recycled despite Endless Riches
question: Fizz replays a spell while Ana has Endless Riches. Is it banished?
answer: No, it is recycled in either order of the two replacements.
source: {name: riftboundfaq, entry: endless-riches/recycle-destination, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/endless-riches#recycle-destination"}
players:
  Ana: {base: [Endless Riches], trash: [Incinerate]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Fizz Trickster
choices:
  - Ana targets Incinerate with Fizz Trickster
expect:
  Incinerate: {at: deck}
  guard: {at: trash}
---
id: rbfaq-ezreal-prodigy-1
title: Ezreal takes Energy or Power off an optional cost
question: What does Blast Corps Cadet cost with its additional cost while Ana has Ezreal, Prodigy?
answer: Either 3 Energy, or 2 Energy and a Power, as she prefers.
source: {name: riftboundfaq, entry: ezreal-prodigy/optional-additional-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/ezreal-prodigy#optional-additional-costs"}
players:
  Ana: {base: [Ezreal Prodigy]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana plays Blast Corps Cadet with the additional cost
expect:
  guard: {at: trash}
sometimes:
  - {Ana: {paid: {energy: 3, power: 0}}}
  - {Ana: {paid: {energy: 2, power: 1}}}
never:
  - {Ana: {paid: {energy: 3, power: 1}}}
---
id: rbfaq-ezreal-prodigy-1b
title: Ezreal does not lower what Hard Bargain demands
question: Ana has Ezreal, Prodigy and pays to save her spell from Hard Bargain. How much?
answer: The full 2, since that is no additional cost of playing anything.
source: {name: riftboundfaq, entry: ezreal-prodigy/optional-additional-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/ezreal-prodigy#optional-additional-costs"}
players:
  Ana: {base: [Ezreal Prodigy]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Ezreal Prodigy
  - Bo responds with Hard Bargain targeting Cleave
choices:
  - Ana accepts Hard Bargain
expect:
  Ezreal Prodigy: {has: [Assault 3]}
  Ana: {paid: {energy: 3, power: 0}}
---
id: rbfaq-fallen-feline-1
title: Fallen Feline does not stop a spell already played
question: Bo replays Fallen Feline to a battlefield and names the Hextech Ray that is on the chain. Does it resolve?
answer: Yes. Only later copies are forbidden.
source: {name: riftboundfaq, entry: fallen-feline/existing-spells, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/fallen-feline#existing-spells"}
players:
  Ana: {}
  Bo: {base: [Fallen Feline], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hextech Ray targeting guard
  - Bo responds with Thrill of the Hunt targeting Fallen Feline
  - illegal: Ana plays Hextech Ray targeting Fallen Feline
choices:
  - Bo picks left for Thrill of the Hunt
  - Bo picks Hextech Ray for Fallen Feline
expect:
  guard: {at: trash}
  Fallen Feline: {at: left}
---
id: rbfaq-flash-1
title: Flash may choose a unit in base
question: Can Flash choose Irelia, Fervent while she is in base?
answer: Yes, as no destination is chosen. She stays put and triggers for being chosen.
source: {name: riftboundfaq, entry: flash/target-in-base, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/flash#target-in-base"}
players:
  Ana: {base: [Irelia Fervent]}
  Bo: {}
steps:
  - Ana plays Flash targeting Irelia Fervent
expect:
  Irelia Fervent: {at: base, might: 5}
---
id: rbfaq-gangplank-naval-1
title: Gangplank replaces only his own part of a spell
question: Ana plays Star-Crossed on her Empowered Gangplank and Bo's Elder Dragon. What happens?
answer: The Dragon goes to hand, and Gangplank stays with +3.
source: {name: riftboundfaq, entry: gangplank-naval/partial-resolution, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/gangplank-naval#partial-resolution"}
players:
  Ana: {base: [{card: Gangplank Naval, empowered: true}]}
  Bo: {base: [Elder Dragon]}
steps:
  - Ana plays Star-Crossed targeting Gangplank Naval and Elder Dragon
expect:
  Gangplank Naval: {at: base, might: 9}
  Elder Dragon: {at: hand}
---
id: rbfaq-gangplank-naval-2
title: Switcheroo raises both Gangplank and the other unit
question: Switcheroo swaps an Empowered Gangplank with a 1-Might unit. What do they end at?
answer: 9 and 6. His -5 becomes +3, and the other's +5 stands.
source: {name: riftboundfaq, entry: gangplank-naval/switcheroo-might-reduction, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/gangplank-naval#switcheroo-might-reduction"}
players:
  Ana: {at: {left: [{card: Gangplank Naval, empowered: true}, Determined Sentry]}}
  Bo: {}
steps:
  - Ana plays Switcheroo targeting Gangplank Naval and Determined Sentry
expect:
  Gangplank Naval: {might: 9}
  Determined Sentry: {might: 6}
---
id: rbfaq-glasc-mixologist-1
title: Glasc can bring back a unit that died with him
question: The Ruination kills Glasc Mixologist and a Poro together. Can his Deathknell choose the Poro?
answer: Yes, both are in the trash before it needs a target.
source: {name: riftboundfaq, entry: glasc-mixologist/same-event-target, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/glasc-mixologist#same-event-target"}
players:
  Ana: {}
  Bo: {base: [Glasc Mixologist, Daring Poro]}
steps:
  - Ana plays The Ruination
choices:
  - Bo targets Daring Poro with Glasc Mixologist
expect:
  Glasc Mixologist: {at: trash}
  Daring Poro: {at: base}
---
id: rbfaq-glasc-mixologist-2
title: Glasc's replacement can go where he died
question: Glasc Mixologist dies as Bo's only unit at a battlefield. Can the new unit be played there?
answer: Yes. The chain never empties, so Bo still controls it.
source: {name: riftboundfaq, entry: glasc-mixologist/play-to-same-battlefield, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/glasc-mixologist#play-to-same-battlefield"}
players:
  Ana: {}
  Bo: {at: {left: [Glasc Mixologist]}, trash: [Daring Poro]}
steps:
  - Ana plays Vengeance targeting Glasc Mixologist
choices:
  - Bo targets Daring Poro with Glasc Mixologist
  - Bo picks left for Daring Poro
expect:
  Daring Poro: {at: left}
  left: {controller: Bo}
  Bo: {points: 0}
---
id: rbfaq-glasc-mixologist-3
title: Glasc's Deathknell in a combat leads to a second combat
question: Glasc dies as the only defender and plays a unit to that battlefield. What happens to the attacker?
answer: It is healed and not recalled. The combat has no result, and a new one begins.
source: {name: riftboundfaq, entry: glasc-mixologist/deathknell-combat-result, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/glasc-mixologist#deathknell-combat-result"}
players:
  Ana: {base: [{might: 6, id: raider}]}
  Bo: {at: {left: [Glasc Mixologist]}, trash: [Shipyard Skulker]}
steps:
  - Ana moves raider to left
  - end showdown
  - resolve chain
  - check:
      raider: {at: left, damage: 0, role: attacker}
      Shipyard Skulker: {role: defender}
      game: {state: showdown open, combat: true}
      Ana: {points: 0}
choices:
  - Bo targets Shipyard Skulker with Glasc Mixologist
  - Bo picks left for Shipyard Skulker
expect:
  Shipyard Skulker: {at: trash}
  raider: {at: left}
  Ana: {points: 1}
---
id: rbfaq-heedless-resurrection-1
title: A countered Heedless Resurrection returns nothing
question: Bo counters Heedless Resurrection. Does Ana get back the unit that she killed for it?
answer: No, that was a cost.
source: {name: riftboundfaq, entry: heedless-resurrection/countered-additional-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/heedless-resurrection#countered-additional-cost"}
players:
  Ana: {base: [Shipyard Skulker], trash: [Daring Poro]}
  Bo: {}
steps:
  - Ana plays Heedless Resurrection targeting Daring Poro
  - Bo responds with Defy targeting Heedless Resurrection
expect:
  Shipyard Skulker: {at: trash}
  Daring Poro: {at: trash}
---
id: rbfaq-heedless-resurrection-2
title: Heedless Resurrection cannot bring back its own victim
question: Can Ana kill a unit for the spell and choose that unit to return?
answer: No. The target is chosen before the cost is paid, while that unit is still alive.
source: {name: riftboundfaq, entry: heedless-resurrection/self-resurrection, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/heedless-resurrection#self-resurrection"}
players:
  Ana: {base: [Shipyard Skulker]}
  Bo: {}
steps:
  - illegal: Ana plays Heedless Resurrection targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: base, exhausted: false}
---
id: rbfaq-heedless-resurrection-3
title: A resurrected unit still pays for Accelerate
question: Is Accelerate free on a unit played by Heedless Resurrection?
answer: No, only its base cost is ignored.
source: {name: riftboundfaq, entry: heedless-resurrection/ignore-additional-costs, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/heedless-resurrection#ignore-additional-costs"}
players:
  Ana: {base: [Shipyard Skulker], trash: [Legion Rearguard]}
  Bo: {}
steps:
  - Ana plays Heedless Resurrection targeting Legion Rearguard
choices:
  - Ana picks Accelerate for Legion Rearguard
expect:
  Legion Rearguard: {at: base, exhausted: false}
  Ana: {paid: {energy: 3, power: 2}}
---
id: rbfaq-heedless-resurrection-4
title: A repeated Heedless Resurrection kills only once
question: Temporal Portal gives the spell Repeat. Must Ana kill two units?
answer: No. One death pays for the spell, and two units return.
source: {name: riftboundfaq, entry: heedless-resurrection/repeat-cost, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/heedless-resurrection#repeat-cost"}
players:
  Ana:
    base: [Temporal Portal, Shipyard Skulker]
    trash: [Daring Poro, Stalwart Poro]
  Bo: {}
steps:
  - Ana activates Temporal Portal
  - Ana plays Heedless Resurrection targeting Daring Poro then Stalwart Poro with Repeat
expect:
  Shipyard Skulker: {at: trash}
  Daring Poro: {at: base}
  Stalwart Poro: {at: base}
---
id: rbfaq-hidden-blade-1
title: Hidden Blade draws even if the unit is saved
question: Zhonya's Hourglass replaces the death of Hidden Blade's target. Does Bo draw?
answer: Yes. The draw depends on a legal target and not on a death.
source: {name: riftboundfaq, entry: hidden-blade/draw-if-not-killed, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/hidden-blade#draw-if-not-killed"}
players:
  Ana: {}
  Bo: {base: [Zhonya's Hourglass], at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hidden Blade targeting guard
expect:
  guard: {at: base}
  Bo: {drew: 2}
---
id: rbfaq-hidden-blade-2
title: Hidden Blade draws nothing if its target has fled
question: Bo moves Hidden Blade's target to base in response. Does he draw?
answer: No. The kill is ignored, and the draw linked to it as well.
source: {name: riftboundfaq, entry: hidden-blade/draw-if-illegal, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/hidden-blade#draw-if-illegal"}
players:
  Ana: {}
  Bo: {at: {left: [{might: 3, id: guard}]}}
steps:
  - Ana plays Hidden Blade targeting guard
  - Bo responds with Flash targeting guard
expect:
  guard: {at: base}
  Bo: {drew: 0}
---
id: rbfaq-irelia-fervent-1
title: Irelia and Blade Dancer trigger ahead of a counter
question: Ana chooses her exhausted Irelia with a spell that Bo counters. What does she keep?
answer: Irelia's +1 for being chosen, Blade Dancer's readying, and another +1 for that.
source: {name: riftboundfaq, entry: irelia-fervent/targeting-before-counter, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/irelia-fervent#targeting-before-counter"}
players:
  Ana:
    legend: Blade Dancer
    base: [{card: Irelia Fervent, exhausted: true}]
  Bo: {}
steps:
  - Ana plays Cleave targeting Irelia Fervent
  - Bo responds with Wind Wall targeting Cleave
choices:
  - Ana accepts Blade Dancer
expect:
  Irelia Fervent: {might: 6, exhausted: false, lacks: [Assault]}
---
id: rbfaq-irelia-fervent-2
title: Blade Dancer does not choose Irelia
question: Ana chooses a ready Irelia with Cleave and uses Blade Dancer. Does the Legend give her a further +1?
answer: No. It neither chooses her nor, as she is ready, readies her.
source: {name: riftboundfaq, entry: irelia-fervent/blade-dancer, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/irelia-fervent#blade-dancer"}
players:
  Ana: {legend: Blade Dancer, base: [Irelia Fervent]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Irelia Fervent
choices:
  - Ana accepts Blade Dancer
expect:
  Irelia Fervent: {might: 5}
---
id: rbfaq-irelia-fervent-3
title: Irelia triggers on awakening only if she was exhausted
question: Ana's turn starts with one Irelia exhausted and one ready. Which gets +1?
answer: Only the one that actually becomes ready.
source: {name: riftboundfaq, entry: irelia-fervent/awaken-phase-readying, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/irelia-fervent#awaken-phase-readying"}
phase: start
players:
  Ana: {base: [{card: Irelia Fervent, id: tired, exhausted: true}, {card: Irelia Fervent, id: rested}]}
  Bo: {}
steps:
  - settle
expect:
  tired: {might: 5}
  rested: {might: 4}
---
id: rbfaq-irelia-fervent-4
title: Choosing Irelia for both executions triggers her twice
question: A repeated Feral Strength chooses Irelia both times. What does she gain?
answer: 6 in all, 4 from the spell and 1 for each choice.
source: {name: riftboundfaq, entry: irelia-fervent/repeat-targeting-twice, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/irelia-fervent#repeat-targeting-twice"}
players:
  Ana: {base: [Irelia Fervent]}
  Bo: {}
steps:
  - Ana plays Feral Strength targeting Irelia Fervent then Irelia Fervent with Repeat
expect:
  Irelia Fervent: {might: 10}
---
id: rbfaq-irresistible-faefolk-1
title: The Faefolk attacks the unit that it lures
question: Irresistible Faefolk moves to an open battlefield and pulls an enemy there. Who attacks?
answer: Ana, whose unit contested it first.
source: {name: riftboundfaq, entry: irresistible-faefolk/combat-attacker, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/irresistible-faefolk#combat-attacker"}
players:
  Ana: {base: [Irresistible Faefolk]}
  Bo: {base: [{might: 3, id: victim}]}
steps:
  - Ana moves Irresistible Faefolk to left
  - resolve
  - stop
choices:
  - Ana targets victim with Irresistible Faefolk
expect:
  Irresistible Faefolk: {role: attacker}
  victim: {at: left, role: defender}
---
id: rbfaq-irresistible-faefolk-2
title: Playing the Faefolk to a battlefield lures nobody
question: Does Irresistible Faefolk trigger when played straight to a battlefield?
answer: No, that is not a move.
source: {name: riftboundfaq, entry: irresistible-faefolk/playing-vs-moving, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/irresistible-faefolk#playing-vs-moving"}
players:
  Ana: {at: {left: [{might: 4, id: holder}]}}
  Bo: {base: [{might: 3, id: victim}]}
steps:
  - Ana plays Irresistible Faefolk to left
  - check:
      game: {chain: []}
expect:
  Irresistible Faefolk: {at: left}
  victim: {at: base}
---
id: rbfaq-irresistible-faefolk-3
title: The lure works after the Faefolk has gone
question: Bo returns the Faefolk to hand in answer to its trigger. Does his unit still move?
answer: Yes, the battlefield was fixed as it triggered. Alone there, his unit conquers it.
source: {name: riftboundfaq, entry: irresistible-faefolk/removed-in-response, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/irresistible-faefolk#removed-in-response"}
players:
  Ana: {base: [Irresistible Faefolk]}
  Bo: {base: [{might: 3, id: victim}]}
steps:
  - Ana moves Irresistible Faefolk to left
  - Bo responds with Gust targeting Irresistible Faefolk
choices:
  - Ana targets victim with Irresistible Faefolk
expect:
  victim: {at: left}
  Bo: {points: 1}
---
id: rbfaq-karthus-eternal-1
title: Karthus doubles a Deathknell as he dies with it
question: The Ruination kills Karthus and Watchful Sentry together. How many cards does Bo draw?
answer: Two, since the Deathknell triggers while Karthus is still on the board.
source: {name: riftboundfaq, entry: karthus-eternal/simultaneous-deathknell, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/karthus-eternal#simultaneous-deathknell"}
players:
  Ana: {}
  Bo: {base: [Karthus Eternal, Watchful Sentry]}
steps:
  - Ana plays The Ruination
expect:
  Bo: {drew: 2}
---
id: rbfaq-karthus-eternal-2
title: Not So Fast counters one of two Deathknells
question: Karthus doubles Ruined Rex's Deathknell, and both aim at Ana's unit. Does one Not So Fast stop both?
answer: No, they are separate abilities and the other deals its 4.
source: {name: riftboundfaq, entry: karthus-eternal/countering-dual-deathknells, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/karthus-eternal#countering-dual-deathknells"}
players:
  Ana: {base: [{might: 9, id: giant}]}
  Bo: {base: [Karthus Eternal, Ruined Rex]}
steps:
  - Ana plays Vengeance targeting Ruined Rex
  - resolve
  - Ana responds with Not So Fast targeting Ruined Rex's ability
expect:
  giant: {damage: 4}
---
id: rbfaq-kennen-storm-of-shuriken-1
title: Kennen cannot give Flow to what Minefield mills
question: Kennen conquers Minefield with an empty trash. Can he choose a spell that Minefield puts there?
answer: No. His target is chosen before either trigger resolves.
source: {name: riftboundfaq, entry: kennen-storm-of-shuriken/minefield-flow, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/kennen-storm-of-shuriken#minefield-flow"}
battlefields: {left: Minefield}
players:
  Ana: {base: [Kennen Storm of Shuriken], deck: [Cleave, Gust]}
  Bo: {}
steps:
  - Ana moves Kennen Storm of Shuriken to left
  - settle
  - illegal: Ana plays Cleave from trash targeting Kennen Storm of Shuriken with Flow
expect:
  Cleave: {at: trash}
---
id: rbfaq-khazix-mutating-horror-1
title: A late arrival does not undo Kha'Zix's trigger
question: Kha'Zix attacks a lone unit and Bo ambushes a second one in. Does Ana still get the Might and XP?
answer: Yes. Being alone was checked as he became an attacker.
source: {name: riftboundfaq, entry: khazix-mutating-horror/unit-play-in-response, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/khazix-mutating-horror#unit-play-in-response"}
players:
  Ana: {base: [Kha'Zix Mutating Horror]}
  Bo: {at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves Kha'Zix Mutating Horror to left
  - Bo responds with Soulspinner to left
expect:
  Kha'Zix Mutating Horror: {at: left, might: 6}
  Ana: {xp: 2}
---
id: rbfaq-khazix-mutating-horror-1b
title: Thinning the defenders later does not trigger Kha'Zix
question: Kha'Zix attacks two units and Ana removes one. Does he trigger then?
answer: No, the one check has already failed.
source: {name: riftboundfaq, entry: khazix-mutating-horror/unit-play-in-response, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/khazix-mutating-horror#unit-play-in-response"}
players:
  Ana: {base: [Kha'Zix Mutating Horror]}
  Bo: {at: {left: [{might: 2, id: guard}, {might: 2, id: archer}]}}
steps:
  - Ana moves Kha'Zix Mutating Horror to left
  - Ana plays Gust targeting archer
expect:
  archer: {at: hand}
  Kha'Zix Mutating Horror: {might: 4}
  Ana: {xp: 0}
---
id: rbfaq-khazix-mutating-horror-2
title: Kha'Zix triggers in each combat of a turn
question: Kha'Zix wins a combat, and Ana charms another lone enemy to him. Does he trigger again?
answer: Yes, the limit is once in a combat and not once in a turn.
source: {name: riftboundfaq, entry: khazix-mutating-horror/trigger-per-combat, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/khazix-mutating-horror#trigger-per-combat"}
players:
  Ana: {base: [Kha'Zix Mutating Horror]}
  Bo: {base: [{might: 2, id: victim}], at: {left: [{might: 2, id: guard}]}}
steps:
  - Ana moves Kha'Zix Mutating Horror to left
  - settle
  - Ana plays Charm targeting victim to left
expect:
  Kha'Zix Mutating Horror: {might: 8}
  Ana: {xp: 4}
---
id: rbfaq-lacerate-1
title: Lacerate can choose a large unit
question: Can Lacerate be aimed at an Empowered 6-Might unit?
answer: Yes. It is disempowered, and survives because of its Might.
source: {name: riftboundfaq, entry: lacerate/targeting-restriction, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/lacerate#targeting-restriction"}
players:
  Ana: {}
  Bo: {base: [{card: Gangplank Naval, empowered: true}]}
steps:
  - Ana plays Lacerate targeting Gangplank Naval
expect:
  Gangplank Naval: {at: base, empowered: false}
---
id: rbfaq-lilting-lullaby-1
title: Countering your own spell escapes Lilting Lullaby
question: Bo aims Lilting Lullaby at Ana's spell and she counters that spell herself. Can she play more spells?
answer: Yes. The Lullaby has no target left, so its ban is ignored too.
source: {name: riftboundfaq, entry: lilting-lullaby/own-counter, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/lilting-lullaby#own-counter"}
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {}
steps:
  - Ana plays Cleave targeting scout
  - Bo responds with Lilting Lullaby targeting Cleave
  - Ana responds with Defy targeting Cleave
  - Ana plays Discipline targeting scout
expect:
  scout: {might: 4, lacks: [Assault]}
---
id: rbfaq-lotus-trap-1
title: Lotus Trap doubles damage as it is assigned
question: Ana attacks with 4 Might into a trapped 3-Might unit and a 2-Might one. Can she kill both?
answer: Yes. 2 doubles to a lethal 4, which leaves 2 for the other.
source: {name: riftboundfaq, entry: lotus-trap/combat-assignment, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/lotus-trap#combat-assignment"}
players:
  Ana: {base: [{might: 4, id: raider}]}
  Bo: {at: {left: [{might: 3, id: guard}, {might: 2, id: archer}]}}
steps:
  - Ana plays Lotus Trap targeting guard
  - Ana moves raider to left
expect:
  guard: {at: trash}
  archer: {at: trash}
---
id: rbfaq-lux-crownguard-1
title: Lux's Energy cannot pay Hard Bargain
question: Ana's only Energy left is from Lux, Crownguard. Can it save her spell from Hard Bargain?
answer: No. That payment is not part of playing a spell.
source: {name: riftboundfaq, entry: lux-crownguard/hard-bargain-payment, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/lux-crownguard#hard-bargain-payment"}
players:
  Ana: {runes: {Fury: 1}, base: [Lux Crownguard]}
  Bo: {}
steps:
  - Ana plays Cleave targeting Lux Crownguard
  - Bo responds with Hard Bargain targeting Cleave
  - Ana responds by activating Lux Crownguard
expect:
  Lux Crownguard: {lacks: [Assault]}
  Ana: {paid: {energy: 1, power: 0}}
---
id: rbfaq-nocturne-horrifying-1
title: Milling Nocturne is not looking at him
question: Minefield or a Burn puts Nocturne from Ana's deck into her trash. May she banish and play him?
answer: No, neither has her look at or reveal the card.
source: {name: riftboundfaq, entry: nocturne-horrifying/burn-and-minefield, authority: community, date: 2026-08-16, url: "https://www.riftboundfaq.com/cards/nocturne-horrifying#burn-and-minefield"}
battlefields: {left: Minefield}
players:
  Ana:
    base: [{might: 2, id: scout}]
    deck: [{card: Nocturne Horrifying, id: mined}, Cleave, {card: Nocturne Horrifying, id: burned}, Gust]
  Bo: {}
steps:
  - Ana moves scout to left
  - settle
  - Ana plays Kennen Storm of Shuriken
expect:
  mined: {at: trash}
  burned: {at: trash}
