title: She and one opponent draw, and the third player does not
players:
  Ana: {}
  Bo: {}
  Cy: {}
steps:
  - Ana plays Suave Negotiator
choices:
  - Ana targets Cy with Suave Negotiator
expect:
  Ana: {drew: 1}
  Cy: {drew: 1}
  Bo: {drew: 0}
