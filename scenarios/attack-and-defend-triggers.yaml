# Triggers need no step. This file also names a battlefield, and stops before the combat is over.
title: The defender's trigger resolves first and weakens the attacker's
question: Yasuo attacks Ahri at Void Gate, and both trigger. How much does Yasuo deal to the Mega-Mech beside her?
answer: 5. The attacker's trigger goes on the chain first and so resolves last. By then Yasuo has 4 Might, and Void Gate adds 1.

battlefields: {left: Void Gate}        # `right` stays blank
players:
  Ana:
    base: [Yasuo Remorseful]           # case and punctuation don't matter
  Bo:
    at: {left: [Ahri Inquisitive, Mega-Mech]}

steps:
  - Ana moves Yasuo to Void Gate       # "Yasuo" is enough here: only one is in the scenario
  - check:
      game: {chain: [Yasuo, Ahri]}
  - resolve chain
  - stop                               # report the game as it stands

# A trigger's targets are a choice. Ahri has only one, so hers needs no line.
choices:
  - Ana targets Mega-Mech with Yasuo

expect:
  Yasuo: {might: 4}
  Mega-Mech: {damage: 5}
  game: {state: showdown open, focus: Ana}
