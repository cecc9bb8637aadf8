title: Hits only a Calm enemy, and Wind Wall cannot stop it
players:
  Ana:
    base: [Stalwart Poro]
    hand: [Decree of Rage]
  Bo:
    base: [Playful Phantom, Shipyard Skulker]
steps:
  - illegal: Ana plays Decree of Rage targeting Shipyard Skulker
  - illegal: Ana plays Decree of Rage targeting Stalwart Poro
  - Ana plays Decree of Rage targeting Playful Phantom
  - Bo responds with Wind Wall targeting Decree of Rage
expect:
  Playful Phantom: {damage: 4}
  Decree of Rage: {has: [Action]}
