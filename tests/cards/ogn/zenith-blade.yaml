title: It stuns an enemy and may bring Ana's unit in to attack
players:
  Ana:
    base: [{might: 3, id: raider, exhausted: true}]
    hand: [Zenith Blade]
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 3, id: guard}]}
steps:
  - illegal: Ana plays Zenith Blade targeting reserve and raider
  - Ana plays Zenith Blade targeting guard and raider
  - resolve chain
  - stop
expect:
  guard: {stunned: true}
  Zenith Blade: {has: [Action]}
sometimes:
  - {raider: {at: left, role: attacker}}
  - {raider: {at: base}}
