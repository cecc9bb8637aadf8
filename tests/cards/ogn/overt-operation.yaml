title: A buffed unit may ready, and all of Ana's end up buffed
players:
  Ana:
    base: [{might: 2, id: veteran, buffed: true, exhausted: true}]
    at: {left: [{might: 2, id: novice, exhausted: true}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Overt Operation
expect:
  veteran: {buffed: true}
  novice: {buffed: true, exhausted: true}
  foe: {buffed: false}
  Overt Operation: {has: [Action]}
sometimes:
  - {veteran: {exhausted: false}}
  - {veteran: {exhausted: true}}
