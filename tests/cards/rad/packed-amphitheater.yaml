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
