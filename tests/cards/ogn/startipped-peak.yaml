title: Holding it offers a third rune, exhausted
phase: start
battlefields: {left: Startipped Peak}
players:
  Ana: {runes: {Calm: 2}, at: {left: [{might: 2, id: holder}]}}
  Bo: {}
expect:
  Ana: {ready_runes: 4}
sometimes:
  - {Ana: {channeled: 3}}
  - {Ana: {channeled: 2}}
