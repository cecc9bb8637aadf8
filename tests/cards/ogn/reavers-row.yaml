title: The defender may pull back a unit that stands there
battlefields: {left: Reaver's Row}
players:
  Ana: {base: [{might: 5, id: raider}]}
  Bo:
    at: {left: [{might: 2, id: guard}], right: [{might: 2, id: lookout}]}
steps:
  - Ana moves raider to left
expect:
  lookout: {at: right}
  left: {controller: Ana}
sometimes:
  - {guard: {at: base}}
  - {guard: {at: trash}}
