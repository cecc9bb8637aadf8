title: Only champions standing here gain Might
battlefields: {left: Packed Amphitheater}
players:
  Ana:
    base: [Lulu Whimsical]
    at: {left: [Yasuo Remorseful, Shipyard Skulker]}
  Bo: {}
expect:
  Yasuo Remorseful: {might: 7}
  Shipyard Skulker: {might: 3}
  Lulu Whimsical: {might: 3}
---
title: A token copy of a champion counts
battlefields: {left: Packed Amphitheater}
players:
  Ana:
    at: {left: [{card: Reflection, copy_of: Lulu Whimsical, id: twin}]}
  Bo: {}
steps:
  - settle
expect:
  twin: {might: 4}
