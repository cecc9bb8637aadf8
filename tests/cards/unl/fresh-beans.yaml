title: Draws for a unit played in a showdown, not before
players:
  Ana:
    base: [Fresh Beans, {might: 2, id: scout}]
  Bo: {}
steps:
  - Ana plays Shipyard Skulker
  - resolve chain
  - check: {Ana: {drew: 0}}
  - Ana moves scout to left
  - Ana plays Inferna to left
choices:
  - Ana accepts Fresh Beans
expect:
  Fresh Beans: {exhausted: true}
  Ana: {drew: 1}
