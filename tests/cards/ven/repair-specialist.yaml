title: Ana's two gear give it two Might on the attack
players:
  Ana:
    base: [Repair Specialist, Seal of Rage, Gold]
  Bo:
    base: [Long Sword]
    at: {left: [{might: 4, id: guard}]}
steps:
  - check:
      Repair Specialist: {might: 3}
  - Ana moves Repair Specialist to left
  - check:
      Repair Specialist: {might: 5, has: [Assault 2]}
expect:
  guard: {at: trash}
