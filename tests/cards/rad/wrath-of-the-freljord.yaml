title: It arrives ready, with Shield 3
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Wrath of the Freljord
expect:
  Wrath of the Freljord: {exhausted: false, has: [Shield 3]}
