title: Ana's exhausted unit moves and stands ready
players:
  Ana:
    at: {left: [{might: 2, id: ally, exhausted: true}]}
    hand: [Ride the Wind]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Ride the Wind targeting foe to right
  - Ana plays Ride the Wind targeting ally to right
expect:
  ally: {at: right, exhausted: false}
  Ana: {points: 1}
  Ride the Wind: {has: [Action]}
