title: It can pick up a weapon at no extra cost
players:
  Ana: {base: [Long Sword]}
  Bo: {}
steps:
  - Ana plays Sentinel Adept
expect:
  Sentinel Adept: {has: [Weaponmaster]}
sometimes:
  - {Long Sword: {attached_to: Sentinel Adept}, Sentinel Adept: {might: 5}, Ana: {paid: {energy: 3, power: 0}}}
  - {Long Sword: {attached_to: none}}
