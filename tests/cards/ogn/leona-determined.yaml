title: Her attack stuns a defender, who then deals nothing
players:
  Ana: {base: [Leona Determined]}
  Bo:
    at: {left: [{might: 8, id: giant}], right: [{might: 2, id: lookout}]}
steps:
  - Ana moves Leona Determined to left
expect:
  giant: {at: left, stunned: true}
  lookout: {stunned: false}
  Leona Determined: {at: base, has: [Shield]}
