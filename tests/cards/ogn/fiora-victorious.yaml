title: She has the three keywords only at 5 Might or more
players:
  Ana: {base: [Fiora Victorious]}
  Bo: {}
steps:
  - check:
      Fiora Victorious: {lacks: [Deflect, Ganking, Shield]}
  - Ana plays Discipline targeting Fiora Victorious
  - resolve chain
  - check:
      Fiora Victorious: {has: [Deflect, Ganking, Shield]}
  - Ana ends the turn
expect:
  Fiora Victorious: {lacks: [Deflect, Ganking, Shield]}
