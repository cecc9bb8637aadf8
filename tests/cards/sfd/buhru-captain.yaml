title: A card or a buff or neither, never both
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Buhru Captain
sometimes:
  - {Ana: {drew: 1}, Buhru Captain: {buffed: false}}
  - {Ana: {drew: 0}, Buhru Captain: {buffed: true}}
  - {Ana: {drew: 0}, Buhru Captain: {buffed: false}}
never:
  - {Ana: {drew: 1}, Buhru Captain: {buffed: true}}
---
title: The second option is the buff
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Buhru Captain
choices:
  - Ana picks mode 2 for Buhru Captain
expect:
  Buhru Captain: {buffed: true}
  Ana: {drew: 0}
