title: Hiding here makes a Gold and hiding elsewhere does not
battlefields: {left: Bandle Scouts' Academy}
players:
  Ana:
    at: {left: [{might: 2, id: holder}], right: [{might: 2, id: lookout}]}
  Bo: {}
steps:
  - Ana hides Block at right
  - settle
  - check:
      Ana: {controls: {Gold: 0}}
  - Ana hides Hidden Blade at left
expect:
  Ana: {controls: {Gold: 1}}
  Gold: {exhausted: true}
