title: Only the death of Ana's buffed unit passes a buff on
players:
  Ana:
    base: [Vanguard Helm, {might: 2, id: veteran, buffed: true}, {might: 2, id: novice}, {might: 2, id: ally}]
  Bo: {base: [{might: 2, id: foe, buffed: true}]}
steps:
  - Ana plays Vengeance targeting novice
  - Ana plays Vengeance targeting foe
  - resolve chain
  - check:
      ally: {buffed: false}
  - Ana plays Vengeance targeting veteran
expect:
  ally: {buffed: true}
