title: Two copies join it, make no more, and all three expire
players:
  Ana:
    hand: [{card: Keeper of Masks, id: hero}]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays hero to left
  - settle
  - check:
      Ana: {controls: {Keeper of Masks: 3}}
      the new Reflection: {at: left, might: 1, has: [Temporary]}
  - Ana ends the turn
  - Bo ends the turn
expect:
  Ana: {controls: {Keeper of Masks: 0}}
  hero: {at: trash, has: [Hidden, Temporary]}
