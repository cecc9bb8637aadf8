title: His death brings back a cheap unit for free
players:
  Ana: {}
  Bo:
    base: [Glasc Mixologist]
    trash: [Soraka Wanderer, Xin Zhao Vigilant, Cleave]
steps:
  - Ana plays Vengeance targeting Glasc Mixologist
choices:
  - Bo accepts Glasc Mixologist
expect:
  Xin Zhao Vigilant: {at: base}
  Soraka Wanderer: {at: trash}
  Glasc Mixologist: {at: trash}
  Bo: {paid: {energy: 0, power: 0}}
