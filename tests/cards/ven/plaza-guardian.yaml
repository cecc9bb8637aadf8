title: Ana's three gear take off three, attached or not, and Bo's takes off none
players:
  Ana:
    base: [Seal of Rage, Gold, {might: 1, id: ally, equipment: [Long Sword]}]
  Bo:
    base: [Seal of Focus]
steps:
  - Ana plays Plaza Guardian
expect:
  Ana: {paid: {energy: 7, power: 0}}
  Plaza Guardian: {has: [Deflect]}
