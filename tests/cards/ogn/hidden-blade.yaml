title: The victim's controller gets two cards
players:
  Ana: {hand: [Hidden Blade]}
  Bo:
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 9, id: giant}]}
steps:
  - illegal: Ana plays Hidden Blade targeting reserve
  - Ana plays Hidden Blade targeting giant
expect:
  giant: {at: trash}
  Bo: {drew: 2}
  Ana: {drew: 0}
  Hidden Blade: {has: [Hidden, Action]}
