# Two replacement effects want the same death. This file also shows an object with details.
title: Guardian Angel or Zhonya's Hourglass, but not both
question: Bo's unit wears Guardian Angel, and he has Zhonya's Hourglass too. Vengeance would kill the unit. Which gear does he lose?
answer: The one that he applies first. No death is left for the other, and a Deathknell doesn't trigger for a unit that was saved.

players:
  Ana: {}
  Bo:
    base: [Zhonya's Hourglass]
    at:
      left:
        # A mapping in place of a name adds state, and an `id` for the rest of the file to use.
        - {card: Tasty Faefolk, id: faefolk, damage: 2, equipment: [Guardian Angel]}

steps:
  - Ana plays Vengeance targeting faefolk

choices:
  - Bo applies Zhonya's Hourglass first

expect:
  faefolk: {at: base, damage: 0, exhausted: true, might: 7}
  Zhonya's Hourglass: {at: trash}
  Guardian Angel: {attached_to: faefolk}
  Bo: {drew: 0}
  cites: [372]
