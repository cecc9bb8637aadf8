title: Gear of both players dies, attached or not
players:
  Ana: {base: [Seal of Rage]}
  Bo:
    base: [Iron Ballista]
    at: {left: [{might: 3, id: knight, equipment: [Long Sword]}]}
steps:
  - Ana plays Thermo Beam
expect:
  Seal of Rage: {at: trash}
  Iron Ballista: {at: trash}
  Long Sword: {at: trash}
  knight: {at: left, might: 3}
  Thermo Beam: {has: [Action]}
