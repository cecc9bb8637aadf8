title: Replays a cheap spell for its Power and recycles it
players:
  Ana:
    trash: [Void Seeker, Falling Comet]
  Bo:
    at: {left: [{might: 9, id: guard}]}
steps:
  - Ana plays Fizz Trickster
choices:
  - Ana accepts Fizz Trickster
expect:
  guard: {damage: 4}
  Void Seeker: {at: deck}
  Falling Comet: {at: trash}
  Ana: {paid: {energy: 3, power: 2}}
