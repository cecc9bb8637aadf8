title: Only Temporary units here get Shield
battlefields: {left: Black Flame Altar}
players:
  Ana:
    at: {left: [{card: Sprite, id: near}, {might: 2, id: ally}], right: [{card: Sprite, id: far}]}
  Bo: {}
expect:
  near: {has: [Shield]}
  ally: {lacks: [Shield]}
  far: {lacks: [Shield]}
