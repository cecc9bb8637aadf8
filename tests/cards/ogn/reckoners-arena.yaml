title: Holding it sets off the conquer effect of a unit there
phase: start
battlefields: {left: Reckoner's Arena}
players:
  Ana: {base: [Sett Brawler], at: {left: [Kai'Sa Survivor]}}
  Bo: {}
expect:
  Ana: {drew: 2, points: 1}
  Sett Brawler: {buffed: false}
