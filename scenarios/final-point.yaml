# One file can hold several scenarios, with `---` between them.
title: One conquest doesn't give the final point
question: Ana has 7 points and has scored nothing this turn. She conquers one battlefield. Does she win?
answer: No, she draws a card. A conquest gives the last point only once she has scored every battlefield that turn.

players:
  Ana:
    points: 7
    base: [Shipyard Skulker]
  Bo:
    at: {right: [Stalwart Poro]}

steps:
  - Ana moves Shipyard Skulker to left

expect:
  Ana: {points: 7, drew: 1}
  game: {winner: none}
  cites: [473.1.b]
---
title: Holding gives the final point with no conditions
question: Ana keeps that battlefield until her next turn. Does she win then?
answer: Yes. The limit on the last point applies only to conquests.

phase: start          # her turn is about to begin, so no step is needed
players:
  Ana:
    points: 7
    at: {left: [Shipyard Skulker]}
  Bo:
    at: {right: [Stalwart Poro]}

expect:
  Ana: {points: 8}
  game: {winner: Ana}
