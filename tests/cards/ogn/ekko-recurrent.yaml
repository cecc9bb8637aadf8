title: Dying sends him to the deck and readies his side's runes
players:
  Ana: {}
  Bo: {base: [Ekko Recurrent], exhausted_runes: {Mind: 5}}
steps:
  - Ana plays Vengeance targeting Ekko Recurrent
expect:
  Ekko Recurrent: {has: [Accelerate]}
sometimes:
  - {Ekko Recurrent: {at: deck}, Bo: {ready_runes: 5}}
never:
  - {Ekko Recurrent: {at: trash}, Bo: {ready_runes: 5}}
