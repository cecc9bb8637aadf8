title: The Mights shift before the two trade blows
players:
  Ana:
    base: [{might: 3, id: ally}]
  Bo:
    base: [{might: 6, id: giant}]
steps:
  - Ana plays Realm of Death targeting giant and ally
expect:
  giant: {at: trash}
  ally: {at: base, might: 5, damage: 4}
