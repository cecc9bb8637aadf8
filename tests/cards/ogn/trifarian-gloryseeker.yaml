title: After another card it arrives with a buff
players:
  Ana: {cards_played: 1}
  Bo: {}
steps:
  - Ana plays Trifarian Gloryseeker
expect:
  Trifarian Gloryseeker: {buffed: true, might: 3}
---
title: As the first card it doesn't
players:
  Ana: {}
  Bo: {}
steps:
  - Ana plays Trifarian Gloryseeker
expect:
  Trifarian Gloryseeker: {buffed: false}
