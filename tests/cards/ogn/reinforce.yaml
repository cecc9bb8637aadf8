title: The fifth card comes in 5 cheaper and the other four go under
players:
  Ana: {deck: [Cleave, Gust, Charm, Flash, Mega-Mech, Mountain Drake]}
  Bo: {}
steps:
  - Ana plays Reinforce
choices:
  - Ana picks Mega-Mech for Reinforce
expect:
  Mega-Mech: {at: base}
  Ana: {paid: {energy: 7, power: 0}, deck_top: [Mountain Drake]}
---
title: The sixth card is too deep
players:
  Ana: {deck: [Cleave, Gust, Charm, Flash, Stupefy, Mega-Mech]}
  Bo: {}
steps:
  - Ana plays Reinforce
expect:
  Ana: {paid: {energy: 5, power: 0}, deck_top: [Mega-Mech]}
