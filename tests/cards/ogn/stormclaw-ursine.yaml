title: It brings an exhausted rune
players:
  Ana: {runes: {Body: 7}}
  Bo: {}
steps:
  - Ana plays Stormclaw Ursine
expect:
  Ana: {channeled: 1, runes: 8, ready_runes: 0}
  Stormclaw Ursine: {has: [Tank]}
