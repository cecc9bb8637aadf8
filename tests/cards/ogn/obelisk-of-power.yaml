title: Each player gets one more rune on their first turn only
phase: start
turn_number: 1
battlefields: {left: Obelisk of Power}
players:
  Ana: {runes: {}}
  Bo: {runes: {}}
steps:
  - settle
  - check:
      Ana: {channeled: 3, ready_runes: 3}
      Bo: {channeled: 0}
  - Ana ends the turn
  - settle
  - check:
      Bo: {channeled: 4}
  - Bo ends the turn
expect:
  Ana: {channeled: 5}
