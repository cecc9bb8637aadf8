title: Her gear's Energy cost sets the damage
players:
  Ana:
    base: [Iron Ballista]
    hand: [Improvised Projectile]
  Bo:
    base: [Orb of Regret, {might: 2, id: reserve}]
    at: {left: [{might: 5, id: brute}]}
steps:
  - illegal: Ana plays Improvised Projectile targeting Orb of Regret and brute
  - illegal: Ana plays Improvised Projectile targeting Iron Ballista and reserve
  - Ana plays Improvised Projectile targeting Iron Ballista and brute
expect:
  brute: {damage: 3}
  Iron Ballista: {at: base}
  Improvised Projectile: {has: [Action]}
