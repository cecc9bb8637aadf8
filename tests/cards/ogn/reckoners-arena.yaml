title: Holding it sets off the conquer effect of a unit there
phase: start
battlefields: {left: Reckoner's Arena}
players:
  Ana: {base: [Sett Brawler], at: {left: [Kai'Sa Survivor]}}
  Bo: {}
expect:
  Ana: {drew: 2, points: 1}
  Sett Brawler: {buffed: false}
---
title: It doesn't set off a legend, or a condition about attacking
phase: start
battlefields: {left: Reckoners Arena}
players:
  Ana: {legend: Might of Demacia, at: {left: [Tryndamere Barbarian, Sett Brawler, {card: Recruit, count: 2}]}}
  Bo: {}
steps:
  - settle
expect:
  Sett Brawler: {buffed: true}
  Ana: {points: 1, drew: 1}
