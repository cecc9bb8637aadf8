title: After another card he readies, and the allies beside him grow
players:
  Ana:
    cards_played: 1
    base: [{might: 2, id: reserve}]
    at: {left: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Darius Executioner to left
expect:
  Darius Executioner: {exhausted: false, might: 6}
  ally: {might: 3}
  reserve: {might: 2}
---
title: As the first card he stays exhausted, and still helps
players:
  Ana: {base: [{might: 2, id: ally}]}
  Bo: {}
steps:
  - Ana plays Darius Executioner
expect:
  Darius Executioner: {exhausted: true}
  ally: {might: 3}
