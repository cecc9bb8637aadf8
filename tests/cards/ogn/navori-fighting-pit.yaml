title: Holding it buffs a unit that stands there
phase: start
battlefields: {left: Navori Fighting Pit}
players:
  Ana:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
expect:
  holder: {buffed: true}
  reserve: {buffed: false}
