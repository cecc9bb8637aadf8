title: It arrives ready and picks up a weapon at no extra cost
players:
  Ana: {base: [Long Sword]}
  Bo: {}
steps:
  - Ana plays Armed Assailant with Accelerate
expect:
  Armed Assailant: {has: [Accelerate, Weaponmaster]}
sometimes:
  - {Long Sword: {attached_to: Armed Assailant}, Armed Assailant: {exhausted: false, might: 8}, Ana: {paid: {energy: 7, power: 2}}}
