# A whole combat: designations, keywords, damage, healing and the recall.
title: A Tank soaks up the attack
question: Ana attacks with Petty Officer. She wants to kill the Sentry and the Skulker. May she leave Sunlit Guardian alone?
answer: No. The Guardian has Tank and takes the first 4 of her 6 damage. The other 2 can kill the Sentry, and the Officer dies.

players:
  Ana:
    base: [Petty Officer]
  Bo:
    at:
      left: [Sunlit Guardian, Watchful Sentry, Shipyard Skulker]

steps:
  - Ana moves Petty Officer to left
  - check:
      Petty Officer: {role: attacker, might: 6}      # 5, and Assault
      Sunlit Guardian: {role: defender, might: 4}    # 3, and Shield

# Decisions that no step states go here. For combat damage, give the order; the rules fix the amounts.
# Put the Sentry first and the ruling becomes "illegal". Delete the line and it becomes "depends".
choices:
  - Ana assigns damage to Sunlit Guardian then Watchful Sentry then Shipyard Skulker

expect:
  Sunlit Guardian: {at: trash}
  Watchful Sentry: {at: trash}
  Shipyard Skulker: {at: left, damage: 0}            # it took the last point, and healed
  Petty Officer: {at: trash}
  Bo: {drew: 1}                                      # the Sentry's Deathknell
  left: {controller: Bo}
