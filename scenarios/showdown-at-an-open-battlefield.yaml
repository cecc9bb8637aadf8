# A showdown with no combat, and who may act in it.
title: Gust stops a conquest of an open battlefield
question: Ana moves a unit to an empty battlefield. Does she score at once, or may Bo act first?
answer: A showdown comes first. Bo returns the unit to her hand, so nobody is there to take control when it closes.

players:
  Ana:
    base: [Daring Poro]
  Bo: {}

steps:
  - Ana moves Daring Poro to left
  - check:
      game: {state: showdown open, combat: false, focus: Ana}
      Daring Poro: {role: none, might: 2}    # nobody defends, so it is no attacker and Assault adds nothing
  # Ana has focus. Bo's step implies that she passes it to him.
  - Bo plays Gust targeting Daring Poro
  # `resolve` lets the top item resolve. The showdown goes on, with focus back at Ana.
  - resolve
  - check:
      game: {state: showdown open, focus: Ana}
  - end showdown

expect:
  Daring Poro: {at: hand}
  Ana: {points: 0}
  left: {controller: none}
