title: Ana sees Bo's hand and picks his discard
players:
  Ana: {}
  Bo: {hand: [Cleave, Shipyard Skulker]}
steps:
  - Ana plays Mindsplitter
choices:
  - Ana picks Shipyard Skulker for Mindsplitter
expect:
  Shipyard Skulker: {at: trash}
  Cleave: {at: hand}
  Bo: {revealed: [Cleave, Shipyard Skulker]}
---
title: The opponent and the card each have a line
players:
  Ana: {}
  Bo: {hand: [Cleave, Gust]}
steps:
  - Ana plays Mindsplitter
choices:
  - Ana targets Bo with Mindsplitter
  - Ana picks Gust for Mindsplitter
expect:
  Gust: {at: trash}
  Cleave: {at: hand}
