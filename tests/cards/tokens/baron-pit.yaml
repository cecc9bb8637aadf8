title: A unit without Ganking can walk in from a battlefield, but not out to one
battlefields: {left: blank, right: blank, pit: Baron Pit}
players:
  Ana:
    at: {left: [{might: 2, id: scout}], pit: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - illegal: Ana moves holder to right
  - Ana moves scout to pit
expect:
  scout: {at: pit}
  holder: {at: pit}
