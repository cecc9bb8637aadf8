title: Ten Might at 11 XP and six just below
players:
  Ana:
    xp: 11
    base: [{card: Targonian Visionary, id: hero}]
  Bo:
    xp: 10
    base: [{card: Targonian Visionary, id: rival}]
expect:
  hero: {might: 10}
  rival: {might: 6}
