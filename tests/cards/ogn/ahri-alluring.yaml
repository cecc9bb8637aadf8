title: Her hold is worth two points
phase: start
players:
  Ana: {at: {left: [Ahri Alluring]}}
  Bo: {}
expect:
  Ana: {points: 2}
---
title: She adds nothing from the base
phase: start
players:
  Ana: {base: [Ahri Alluring], at: {left: [{might: 2, id: holder}]}}
  Bo: {}
expect:
  Ana: {points: 1}
