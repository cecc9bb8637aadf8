title: Going out earns XP and coming home does not
players:
  Ana:
    base: [Mister Root]
  Bo: {}
steps:
  - Ana moves Mister Root to left
  - Ana plays Flash targeting Mister Root
expect:
  Ana: {xp: 2}
  Mister Root: {at: base, has: [Accelerate]}
