title: Clears units and gear from both sides but leaves legends
players:
  Ana:
    legend: Blind Monk
    base: [Shipyard Skulker, Seal of Rage]
  Bo:
    at: {left: [{card: Playful Phantom, equipment: [Doran's Blade]}, Recruit]}
steps:
  - Ana plays Downwell
expect:
  Shipyard Skulker: {at: hand}
  Seal of Rage: {at: hand}
  Playful Phantom: {at: hand}
  Doran's Blade: {at: hand}
  Recruit: {at: gone}
  Ana: {hand: 2}
  Bo: {hand: 2}
