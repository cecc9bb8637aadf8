title: Empowering her brings back a cheap unit for free
players:
  Ana:
    base: [Tail-Cloaked Matriarch]
    trash: [Shipyard Skulker, Vanguard Sergeant]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
steps:
  - Ana empowers Tail-Cloaked Matriarch
choices:
  - Ana accepts Tail-Cloaked Matriarch
expect:
  Tail-Cloaked Matriarch: {empowered: true}
  Shipyard Skulker: {at: base}
  Vanguard Sergeant: {at: trash}
  Ana: {paid: {energy: 2, power: 1}}
