title: It takes two facedown cards, and the other battlefield still takes one
battlefields: {left: Bandle Tree}
players:
  Ana:
    hidden: {left: Block, right: Pakaa Cub}
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: lookout}]}
    hand: [Hidden Blade, Consult the Past]
  Bo: {}
steps:
  - illegal: Ana hides Hidden Blade at right
  - Ana hides Hidden Blade at left
  - illegal: Ana hides Consult the Past at left
expect:
  Hidden Blade: {at: hidden}
  Block: {at: hidden}
  Consult the Past: {at: hand}
