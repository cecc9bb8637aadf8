title: It stuns one unit as it arrives
players:
  Ana: {}
  Bo: {base: [{might: 3, id: foe}, {might: 3, id: bystander}]}
steps:
  - Ana plays Solari Shieldbearer
choices:
  - Ana targets foe with Solari Shieldbearer
expect:
  foe: {stunned: true}
  bystander: {stunned: false}
