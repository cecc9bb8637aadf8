title: Only Tanks standing here gain Might
battlefields: {left: Kinkou Temple}
players:
  Ana:
    at: {left: [Sunlit Guardian, {might: 2, id: ally}], right: [Horns of the Dragon]}
  Bo: {}
expect:
  Sunlit Guardian: {might: 4}
  ally: {might: 2}
  Horns of the Dragon: {might: 6}
---
title: Tank from an Equipment counts
battlefields: {left: Kinkou Temple}
players:
  Ana: {at: {left: [{might: 2, id: monk, equipment: [Doran's Shield]}]}}
  Bo: {}
expect:
  monk: {might: 4}
