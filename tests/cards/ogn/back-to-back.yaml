title: Two of Ana's units get 2 for the turn
players:
  Ana:
    base: [{might: 2, id: ally}]
    at: {left: [{might: 3, id: partner}]}
    hand: [Back to Back]
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - illegal: Ana plays Back to Back targeting ally and foe
  - illegal: Ana plays Back to Back targeting ally and ally
  - Ana plays Back to Back targeting ally and partner
  - resolve chain
  - check:
      ally: {might: 4}
      partner: {might: 5}
  - Ana ends the turn
expect:
  ally: {might: 2}
  partner: {might: 3}
  Back to Back: {has: [Reaction]}
