title: Only its controller's Mechs gain Disarm, itself included
players:
  Ana:
    base: [Clanging Sentry, Mega-Mech, {might: 2, id: ally}]
  Bo:
    base: [Incorrigible Construct]
expect:
  Clanging Sentry: {has: [Disarm 1]}
  Mega-Mech: {has: [Disarm 1]}
  ally: {lacks: [Disarm]}
  Incorrigible Construct: {lacks: [Disarm]}
