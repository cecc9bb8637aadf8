# With four players, say which mode. In 2v2 the first and third players are one team.
title: A teammate may help with spells, but not with units
question: Ana attacks. May her teammate Cy boost her unit? May Ana send a unit to the battlefield that Cy holds?
answer: Cy may, since Ana's units are friendly to him, and the point goes to the team. Teammates never share a battlefield.

mode: 2v2
players:
  Ana:
    base: [Shipyard Skulker]
  Bo:
    at: {left: [Vanguard Sergeant]}
  Cy:
    at: {middle: [Stalwart Poro]}      # three or four players have a third battlefield
  Di: {}

steps:
  - illegal: Ana moves Shipyard Skulker to middle
    rule: 449.2.b
  - Ana moves Shipyard Skulker to left
  - Cy plays En Garde targeting Shipyard Skulker     # Ana and Bo pass focus first
  - Cy plays Discipline targeting Shipyard Skulker   # `plays` waits until En Garde has resolved

expect:
  Vanguard Sergeant: {at: trash}
  Shipyard Skulker: {at: left}
  left: {controller: Ana}
  Ana: {points: 1}
  Cy: {points: 1}
