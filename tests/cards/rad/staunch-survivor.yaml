title: It has both Assault 2 and Shield 2
players:
  Ana:
    base: [Staunch Survivor]
  Bo: {}
expect:
  Staunch Survivor: {has: [Assault 2, Shield 2]}
