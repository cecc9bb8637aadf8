title: Shrinks a Body enemy for the turn with no Deflect payment
players:
  Ana:
    base: [Pakaa Cub]
    hand: [Decree of Insight]
  Bo:
    base: [{card: Mountain Drake, keywords: [Deflect]}, Shipyard Skulker]
steps:
  - illegal: Ana plays Decree of Insight targeting Shipyard Skulker
  - illegal: Ana plays Decree of Insight targeting Pakaa Cub
  - Ana plays Decree of Insight targeting Mountain Drake
  - resolve
  - check:
      Mountain Drake: {might: 5}
      Ana: {paid: {energy: 1, power: 0}}
  - Ana ends the turn
expect:
  Mountain Drake: {might: 10}
  Decree of Insight: {has: [Reaction]}
