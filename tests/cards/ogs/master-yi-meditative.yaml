title: The eighth rune doubles him, even exhausted
players:
  Ana: {base: [Master Yi Meditative], runes: {Body: 7}}
  Bo: {runes: {Calm: 9}}
steps:
  - check:
      Master Yi Meditative: {might: 4}
  - Ana plays Mobilize
expect:
  Master Yi Meditative: {might: 8}
