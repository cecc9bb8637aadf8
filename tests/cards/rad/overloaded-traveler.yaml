title: Only friendly deployed gear at its own battlefield helps
players:
  Ana:
    at: {left: [Overloaded Traveler], right: [Banner of Conquest]}
  Bo:
    at: {left: [Blossoming Dreamroot]}
steps:
  - check:
      Overloaded Traveler: {might: 2}
  - Ana plays Bushwhack Trap to left
expect:
  Overloaded Traveler: {might: 3}
