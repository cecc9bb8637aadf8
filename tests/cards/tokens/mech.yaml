title: A 3-Might unit that counts as a Mech
players:
  Ana:
    base: [Mech, Clanging Sentry]
  Bo: {}
expect:
  Mech: {might: 3, tags: [Mech], has: [Disarm]}
