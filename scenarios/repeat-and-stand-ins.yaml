# Optional costs, tokens, and a stand-in for a unit whose name doesn't matter.
title: Defy counters a repeated spell whole
question: Ana pays Repeat on Piercing Light, 4 Energy and 2 Power in all. Can Defy still counter it, and does one execution get through?
answer: Defy looks at the printed cost, so it can. A repeated spell is one item on the chain, and all of it is countered.

players:
  Ana: {}
  Bo:
    at:
      left:
        - {might: 4, id: guard}        # some unit with 4 Might and no text
        - {card: Recruit, count: 2}    # tokens go by name too

steps:
  # An optional cost is paid only if `with` names it. `then` separates the targets of each execution.
  - Ana plays Piercing Light with Repeat targeting guard and Recruit then guard
  - Bo responds with Defy targeting Piercing Light

expect:
  guard: {at: left, damage: 0}
  Bo: {controls: {Recruit: 2}}
  Ana: {paid: {energy: 4, power: 2}}
