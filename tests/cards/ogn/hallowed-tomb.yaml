title: Holding it puts the Chosen Champion back in its zone
phase: start
battlefields: {left: Hallowed Tomb}
players:
  Ana:
    chosen_champion: Jinx Rebel
    trash: [Jinx Rebel, Jinx Demolitionist]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
expect:
  Jinx Demolitionist: {at: trash}
sometimes:
  - {Jinx Rebel: {at: champion zone}}
  - {Jinx Rebel: {at: trash}}
---
title: An occupied Champion Zone takes no second copy
phase: start
battlefields: {left: Hallowed Tomb}
players:
  Ana:
    champion: Jinx Rebel
    trash: [{card: Jinx Rebel, id: spare}]
    at: {left: [{might: 2, id: holder}]}
  Bo: {}
expect:
  spare: {at: trash}
