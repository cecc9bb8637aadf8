title: He counts the buffed allies at his battlefield, himself included
players:
  Ana:
    base: [{might: 2, id: reserve, buffed: true}]
    at: {left: [{card: Sett Kingpin, buffed: true}, {might: 2, id: veteran, buffed: true}, {might: 2, id: novice}]}
  Bo: {}
expect:
  Sett Kingpin: {might: 8, has: [Tank]}
---
title: In the base he counts nobody
players:
  Ana: {base: [Sett Kingpin, {might: 2, id: veteran, buffed: true}]}
  Bo: {}
expect:
  Sett Kingpin: {might: 5}
