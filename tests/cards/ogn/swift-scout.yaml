title: Energy can pay for hiding
players:
  Ana:
    legend: Swift Scout
    runes: {Mind: 1}
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana hides Hidden Blade at left
expect:
  Hidden Blade: {at: hidden}
sometimes:
  - {Ana: {paid: {energy: 1, power: 0}, runes: 1}}
---
title: It picks Ana's Teemo up off the board, and no other unit
players:
  Ana:
    legend: Swift Scout
    at: {left: [Teemo Scout, {might: 2, id: holder}]}
  Bo: {base: [Teemo Strategist]}
steps:
  - illegal: Ana activates legend targeting holder
  - illegal: Ana activates legend targeting Teemo Strategist
  - Ana activates legend targeting Teemo Scout
expect:
  Teemo Scout: {at: hand}
  Swift Scout: {exhausted: true}
  Ana: {paid: {energy: 1, power: 0}}
---
title: It also reaches the Champion Zone
players:
  Ana: {legend: Swift Scout, champion: Teemo Scout}
  Bo: {}
steps:
  - Ana activates legend targeting Teemo Scout
expect:
  Teemo Scout: {at: hand}
---
title: It takes back a Teemo whom Bo has stolen
players:
  Ana: {legend: Swift Scout}
  Bo: {base: [{card: Teemo Scout, owner: Ana}]}
steps:
  - Ana activates legend targeting Teemo Scout
expect:
  Teemo Scout: {at: hand}
  Ana: {hand: 1}
---
title: Accepting the legend pays the Energy
players:
  Ana: {legend: Swift Scout, at: {left: [{might: 2, id: scout}]}}
  Bo: {}
steps:
  - Ana hides Block at left
choices:
  - Ana accepts Swift Scout
expect:
  Ana: {paid: {energy: 1, power: 0}}
