title: Both hands are replaced by four cards
players:
  Ana: {hand: [Invert Timelines, Cleave]}
  Bo: {hand: [Gust, Charm]}
steps:
  - Ana plays Invert Timelines
expect:
  Cleave: {at: trash}
  Gust: {at: trash}
  Charm: {at: trash}
  Ana: {hand: 4, drew: 4}
  Bo: {hand: 4, drew: 4}
