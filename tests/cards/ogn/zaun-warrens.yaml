title: Conquering it discards first and draws afterwards
battlefields: {left: Zaun Warrens}
players:
  Ana: {base: [{might: 2, id: scout}], hand: [Cleave], deck: [Gust]}
  Bo: {}
steps:
  - Ana moves scout to left
expect:
  Cleave: {at: trash}
  Gust: {at: hand}
