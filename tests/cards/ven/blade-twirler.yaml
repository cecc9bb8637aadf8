title: Only the first move of the turn burns a card
players:
  Ana:
    base: [Blade Twirler]
  Bo:
    deck: [Cleave, Gust]
steps:
  - Ana moves Blade Twirler to left
  - Ana plays Flash targeting Blade Twirler
choices:
  - Ana targets Bo with Blade Twirler
expect:
  Cleave: {at: trash}
  Bo: {deck_top: [Gust], trash: 1}
  Ana: {deck: 30}
