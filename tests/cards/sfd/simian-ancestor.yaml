title: A buff readies it
players:
  Ana:
    legend: Blind Monk
    base: [{card: Simian Ancestor, exhausted: true}]
  Bo: {}
steps:
  - Ana activates legend targeting Simian Ancestor
expect:
  Simian Ancestor: {buffed: true, exhausted: false}
---
title: Already buffed, it stays exhausted
players:
  Ana:
    legend: Blind Monk
    base: [{card: Simian Ancestor, exhausted: true, buffed: true}]
  Bo: {}
steps:
  - Ana activates legend targeting Simian Ancestor
expect:
  Simian Ancestor: {exhausted: true}
