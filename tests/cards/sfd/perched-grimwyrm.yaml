title: Only the battlefield just conquered will take it
players:
  Ana:
    base: [{might: 2, id: scout}]
    at: {left: [{might: 2, id: ally}]}
    hand: [Perched Grimwyrm]
  Bo: {}
steps:
  - Ana moves scout to right
  - settle
  - illegal: Ana plays Perched Grimwyrm to base
  - illegal: Ana plays Perched Grimwyrm to left
  - Ana plays Perched Grimwyrm to right
expect:
  Perched Grimwyrm: {at: right}
