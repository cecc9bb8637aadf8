title: Stunning an enemy earns a buff, and stunning a friend doesn't
players:
  Ana: {legend: Radiant Dawn, base: [{might: 2, id: ally}]}
  Bo: {base: [{might: 2, id: foe}]}
steps:
  - Ana plays Rune Prison targeting ally
  - resolve chain
  - check:
      ally: {buffed: false}
  - Ana plays Rune Prison targeting foe
expect:
  ally: {buffed: true}
  foe: {buffed: false}
