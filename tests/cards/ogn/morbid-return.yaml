title: It fetches only a unit, and only from Ana's trash
players:
  Ana: {trash: [Shipyard Skulker, Cleave], hand: [Morbid Return]}
  Bo: {trash: [Playful Phantom]}
steps:
  - illegal: Ana plays Morbid Return targeting Cleave
  - illegal: Ana plays Morbid Return targeting Playful Phantom
  - Ana plays Morbid Return targeting Shipyard Skulker
expect:
  Shipyard Skulker: {at: hand}
  Morbid Return: {has: [Action]}
