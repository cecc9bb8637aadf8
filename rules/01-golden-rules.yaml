topic: Golden rules
sections:
  - key: golden_and_silver_rules
    numbers: {"1.5": "000", "1.4": "000", "1.3": "000", "1.2": "000", "1.1": "000"}
    title: Golden and Silver Rules
    summary: 'Two principles stand above everything else: cards outrank the rulebook, and cards speak a language of their own.'
    nothing_to_run: A heading over the two sections that follow.
    rules: []

  - key: golden_rule
    numbers: {"1.5": "001", "1.4": "001", "1.3": "001", "1.2": "001", "1.1": "001"}
    title: Golden Rule
    summary: Where a card and the rulebook disagree, the card wins.
    rules:
      - key: card_beats_rules
        numbers: {"1.5": "002", "1.4": "002", "1.3": "002", "1.2": "002", "1.1": "002"}
        says: When a card flatly contradicts a rule, do what the card says.

  - key: silver_rule
    numbers: {"1.5": "050", "1.4": "050", "1.3": "050", "1.2": "050", "1.1": "050"}
    title: Silver Rule
    summary: 'How to read card text: its own vocabulary, "can''t" over "can", doing as much as possible, and cards going home to their owner''s zones.'
    rules:
      - key: card_text_vocabulary
        numbers: {"1.5": "051", "1.4": "051", "1.3": "051", "1.2": "051", "1.1": "051"}
        says: Cards have their own vocabulary, so read them through the rules and not as if they were rules themselves.
      - key: card_means_main_deck
        numbers: {"1.5": "052", "1.4": "052", "1.3": "052", "1.2": "052", "1.1": "052"}
        says: On a card, the word "card" covers Main Deck cards only, never runes, legends or battlefields.
      - key: cards_name_themselves
        numbers: {"1.5": "053", "1.4": "053", "1.3": "053", "1.2": "053", "1.1": "053"}
        says: A card speaks of itself as "I", "this" or "here", depending on its type.
      - key: units_say_me
        numbers: {"1.5": "053.1", "1.4": "053.1", "1.3": "053.1", "1.2": "053.1", "1.1": "053.1"}
        says: '"I" and "me" on a unit or legend mean that very unit or legend.'
      - key: gear_says_this
        numbers: {"1.5": "053.2", "1.4": "053.2", "1.3": "053.2", "1.2": "053.2", "1.1": "053.2"}
        says: '"This" on a gear or spell means that very gear or spell.'
      - key: battlefields_say_here
        numbers: {"1.5": "053.3", "1.4": "053.3", "1.3": "053.3", "1.2": "053.3", "1.1": "053.3"}
        says: '"Here" on a battlefield means that very battlefield.'
      - key: own_name_means_self
        numbers: {"1.5": "053.4", "1.4": "053.4", "1.3": "053.4"}
        says: A card that uses its own name means only itself.
      - key: cant_beats_can
        numbers: {"1.5": "054", "1.4": "054", "1.3": "054", "1.2": "054", "1.1": "054"}
        says: '"Can''t" wins over "can".'
      - key: prohibition_beats_permission
        numbers: {"1.5": "054.1", "1.4": "054.1", "1.3": "054.1", "1.2": "054.1", "1.1": "054.1"}
        says: When one card forbids something and another allows it, it is forbidden.
      - key: only_excludes_others
        numbers: {"1.5": "054.2", "1.4": "054.2"}
        says: Something that may be done "only" in certain circumstances is forbidden in all others.
      - key: do_as_much
        numbers: {"1.5": "055", "1.4": "055", "1.3": "055", "1.2": "055", "1.1": "055"}
        says: Carry out as much of a card's text as is possible and leave out the rest.
      - key: impossible_card_resolves
        numbers: {"1.5": "055.1", "1.4": "055.1", "1.3": "055.1", "1.2": "055.1", "1.1": "055.1"}
        says: A card none of whose instructions can be done is played and resolves anyway, to no effect.
      - key: own_zones_only
        numbers: {"1.5": "056", "1.4": "056", "1.3": "056"}
        says: A card never ends up in the hand, deck, trash or other off-board zone of anyone but its owner.
      - key: personal_zones
        numbers: {"1.5": "056.1", "1.4": "056.1", "1.3": "056.1"}
        says: Each player's own off-board zones are the two decks, the hand, the trash, the Champion Zone and Banishment.
      - key: goes_to_owner
        numbers: {"1.5": "056.2", "1.4": "056.2", "1.3": "056.2", "1.2": "107.6.f", "1.1": "107.6.f"}
        says: A card headed for another player's off-board zone is put in the matching zone of its owner.
