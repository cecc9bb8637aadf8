title: A unit may cross between battlefields for the turn
players:
  Ana: {legend: Bounty Hunter, at: {left: [{might: 2, id: ally}]}}
  Bo: {}
steps:
  - illegal: Ana moves ally to right
  - Ana activates legend targeting ally
  - Ana moves ally to right
  - settle
  - check:
      Bounty Hunter: {exhausted: true}
  - Ana ends the turn
expect:
  ally: {at: right, lacks: [Ganking]}
