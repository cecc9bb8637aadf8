title: Even a costly spell is stopped
players:
  Ana: {}
  Bo: {base: [{might: 8, id: giant}]}
steps:
  - Ana plays Final Spark targeting giant
  - Bo responds with Wind Wall targeting Final Spark
expect:
  giant: {at: base, damage: 0}
  Final Spark: {at: trash}
  Ana: {paid: {energy: 8, power: 0}}
  Wind Wall: {has: [Reaction]}
