title: A unit can cross from it, but not to it
battlefields: {left: Windswept Hillock}
players:
  Ana:
    at: {left: [{might: 2, id: ally}], right: [{might: 2, id: lookout}]}
  Bo: {}
steps:
  - illegal: Ana moves lookout to left
  - check:
      ally: {has: [Ganking]}
  - Ana moves ally to right
expect:
  ally: {at: right, lacks: [Ganking]}
