title: A friend's death earns XP, while an enemy's and its own do not
players:
  Ana:
    base: [Vicious Snapjaws, {might: 1, id: ally}]
  Bo:
    base: [{might: 1, id: foe}]
steps:
  - Ana plays Vengeance targeting foe
  - settle
  - check:
      Ana: {xp: 0}
  - Ana plays Vengeance targeting ally
  - Ana plays Vengeance targeting Vicious Snapjaws
expect:
  Ana: {xp: 1}
