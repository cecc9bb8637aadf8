title: Friendly tokens grow, while cards and enemy tokens do not
players:
  Ana:
    base: [Soul Shepherd, {might: 2, id: ally}]
    at: {left: [{card: Recruit, id: mine}]}
  Bo:
    base: [{card: Recruit, id: theirs}]
expect:
  mine: {might: 2}
  theirs: {might: 1}
  ally: {might: 2}
  Soul Shepherd: {might: 3}
