topic: Objects and cards
sections:
  - key: game_objects
    numbers: {"1.5": "119", "1.4": "119", "1.3": "120", "1.2": "119", "1.1": "119"}
    title: Game Objects
    summary: What counts as an object, and how an object starts afresh when it enters or leaves an off-board zone.
    rules:
      - key: game_object_defined
        numbers: {"1.5": "120", "1.4": "120", "1.3": "121", "1.2": "120", "1.1": "120"}
        says: Any piece that can cause an effect or enable an action is a game object.
      - key: kinds_of_object
        numbers: {"1.5": "123", "1.4": "123", "1.3": "124", "1.2": "123", "1.1": "123"}
        says: Cards of every type, tokens, abilities on the chain and counters are all game objects.
      - key: new_object
        numbers: {"1.5": "124", "1.4": "124"}
        says: Whatever goes into or comes out of an off-board zone is from then on a new object.
      - key: modifications_forgotten
        numbers: {"1.5": "124.1", "1.4": "124.1", "1.3": "110", "1.2": "109", "1.1": "109"}
        says: Going into or out of an off-board zone wipes damage, counters, statuses and every other temporary change.
      - key: object_statuses
        numbers: {"1.5": "124.2", "1.4": "124.2"}
        says: Objects can carry statuses such as exhausted, buffed, stunned, empowered, attached or attacking.

  - key: cards
    numbers: {"1.5": "125", "1.4": "125", "1.3": "125", "1.2": "124", "1.1": "124"}
    title: Cards
    summary: The game is played with the cards in the players' decks.
    nothing_to_run: It only introduces the parts of a card.
    rules: []

  - key: ownership
    numbers: {"1.5": "127", "1.4": "127", "1.3": "127", "1.2": "126", "1.1": "126"}
    title: Ownership
    summary: A card belongs, in the game, to whoever brought it in.
    rules:
      - key: owner_defined
        numbers: {"1.5": "127.1", "1.4": "127.1", "1.3": "127.1", "1.2": "126.1", "1.1": "126.1"}
        says: The owner of a card is the player who started the game with it or created it.

  - key: privacy
    numbers: {"1.5": "128", "1.4": "128", "1.3": "128", "1.2": "127", "1.1": "127"}
    title: Privacy
    summary: Cards are secret, private or public, and nobody can be forced to produce a certain kind of card from a concealed zone.
    rules:
      - key: privacy_follows_zone
        numbers: {"1.5": "128.2.a", "1.4": "128.2.a"}
        says: A card is as concealed as its zone, unless its own state says otherwise.
      - key: secret_information
        numbers: {"1.5": "128.3", "1.4": "128.3", "1.3": "128.3", "1.2": "127.3", "1.1": "127.3"}
        says: Nobody may look at a secret card.
      - key: private_information
        numbers: {"1.5": "128.4", "1.4": "128.4", "1.3": "128.4", "1.2": "127.4", "1.1": "127.4"}
        says: A private card may be seen only by its controller if on the board, and by its owner elsewhere.
      - key: public_information
        numbers: {"1.5": "128.5", "1.4": "128.5", "1.3": "128.5", "1.2": "127.5", "1.1": "127.5"}
        says: Everybody may look at a public card.
      - key: concealed_not_compelled
        numbers: {"1.5": "128.6", "1.4": "128.6"}
        says: Nobody can be forced to act on a private or secret card of a named type or quality.
      - key: may_fail_to_find
        numbers: {"1.5": "128.6.a", "1.4": "128.6.a"}
        says: A player told to act on a certain kind of concealed card may decline, and the instruction counts as impossible.

  - key: back_side
    numbers: {"1.5": "129", "1.4": "129", "1.3": "129", "1.2": "128", "1.1": "128"}
    title: Back Side
    summary: The back of a card hides its face and shows which kind of deck it is from.
    nothing_to_run: It describes the physical card.
    rules:
      - key: facedown_defined
        numbers: {"1.5": "129.4", "1.4": "129.4", "1.3": "129.4", "1.2": "128.4", "1.1": "128.4"}
        says: A card on the board with its back up is facedown, and its face is private.

  - key: front_side
    numbers: {"1.5": "130", "1.4": "130", "1.3": "130", "1.2": "129", "1.1": "129"}
    title: Front Side
    summary: Cards are played face up, and a face-up card is public even in a pile.
    nothing_to_run: It describes the physical card.
    rules:
      - key: face_up_is_public
        numbers: {"1.5": "130.6", "1.4": "130.6", "1.3": "130.6", "1.2": "129.6", "1.1": "129.6"}
        says: A face-up card is public even when other cards cover it.

  - key: printed_cost
    numbers: {"1.5": "131", "1.4": "131", "1.3": "131", "1.2": "130", "1.1": "130"}
    title: Cost
    summary: A Main Deck card prints an Energy number and perhaps Power symbols in its top left corner.
    nothing_to_run: It describes the card's layout.
    rules:
      - key: energy_cost
        numbers: {"1.5": "131.2", "1.4": "131.2", "1.3": "131.2", "1.2": "130.2", "1.1": "130.2"}
        says: The number in a card's cost corner is its Energy cost.
      - key: power_cost
        numbers: {"1.5": "131.3", "1.4": "131.3", "1.3": "131.3", "1.2": "130.3", "1.1": "130.3"}
        says: The domain symbols in a card's cost corner, if any, are its Power cost.

  - key: card_name
    numbers: {"1.5": "132", "1.4": "132", "1.3": "132", "1.2": "131", "1.1": "131"}
    title: Name
    summary: A card is identified by its full name, subtitle included, in whatever language it is printed.
    rules:
      - key: name_identifies_card
        numbers: {"1.5": "132.1", "1.4": "132.1", "1.3": "132.1", "1.2": "131.1", "1.1": "131.1"}
        says: A name belongs to one card only.
      - key: name_across_languages
        numbers: {"1.5": "132.3", "1.4": "132.3", "1.3": "132.3", "1.2": "131.3", "1.1": "131.3"}
        says: Translations of a card all have the same name.
      - key: name_includes_subtitle
        numbers: {"1.5": "132.4", "1.4": "132.4", "1.3": "132.4", "1.2": "131.4", "1.1": "131.4"}
        says: A card's name is its short name together with its subtitle.

  - key: category
    numbers: {"1.5": "133", "1.4": "133", "1.3": "133", "1.2": "132", "1.1": "132"}
    title: Category
    summary: Cards are sorted by type, supertype and tag, and effects use those words to pick things out.
    rules:
      - key: effects_refer_to_categories
        numbers: {"1.5": "133.3", "1.4": "133.3", "1.3": "133.3", "1.2": "132.3", "1.1": "132.3"}
        says: An effect can pick objects by having, or by lacking, a type, supertype, tag or other characteristic.
      - key: category_means_on_board
        numbers: {"1.5": "133.3.a"}
        says: A type or tag in card text means objects on the board, unless another zone is stated or implied.
      - key: permanents_defined
        numbers: {"1.5": "133.4.a", "1.4": "133.4.a", "1.3": "133.4.a", "1.2": "132.4.a", "1.1": "132.4.a"}
        says: 'Units and gear are the permanents: Main Deck objects that stay on the board once played.'
      - key: spells_do_not_stay
        numbers: {"1.5": "133.4.b", "1.4": "133.4.b", "1.3": "133.4.b", "1.2": "132.4.b", "1.1": "132.4.b"}
        says: Spells are Main Deck cards that never stay on the board.
      - key: runes_are_channeled
        numbers: {"1.5": "133.5.a", "1.4": "133.5.a", "1.3": "133.5.a", "1.2": "132.5.a", "1.1": "132.5.a"}
        says: Runes reach the board by being channeled, not played, and are not permanents.
      - key: battlefields_start_in_play
        numbers: {"1.5": "133.6.a", "1.4": "133.6.a", "1.3": "133.6.a", "1.2": "132.6.a", "1.1": "132.6.a"}
        says: Battlefields are on the board from the start and are never played.
      - key: legends_start_in_play
        numbers: {"1.5": "133.6.b", "1.4": "133.6.b", "1.3": "133.6.b", "1.2": "132.6.b", "1.1": "132.6.b"}
        says: Legends are in the Legend Zone from the start and are never played.
      - key: supertypes
        numbers: {"1.5": "133.7", "1.4": "133.7", "1.3": "133.7", "1.2": "132.7", "1.1": "132.7"}
        says: Supertypes, such as Champion and Signature, are printed ahead of the type and matter for deck building.
      - key: tags
        numbers: {"1.5": "133.8", "1.4": "133.8", "1.3": "133.8", "1.2": "132.8", "1.1": "132.8"}
        says: Tags are printed after the type, and objects of any type may have them.
      - key: tags_mean_nothing
        numbers: {"1.5": "133.8.a", "1.4": "133.8.a", "1.3": "133.8.a", "1.2": "132.8.a", "1.1": "132.8.a"}
        says: A tag does nothing until a rule or card refers to it.
      - key: champion_tags
        numbers: {"1.5": "133.8.b", "1.4": "133.8.b", "1.3": "133.8.b", "1.2": "132.8.b", "1.1": "132.8.b"}
        says: A champion tag ties a legend to its champion units and Signature cards.

  - key: domain
    numbers: {"1.5": "134", "1.4": "134", "1.3": "134", "1.2": "133", "1.1": "133"}
    title: Domain
    summary: The six domains are Fury, Calm, Mind, Body, Chaos and Order, each with a colour and a symbol.
    nothing_to_run: It describes colours and symbols.
    rules:
      - key: six_domains
        numbers: {"1.5": "134.1", "1.4": "134.1", "1.3": "134.1", "1.2": "133.1", "1.1": "133.1"}
        says: A card usually has at least one of the six domains.
      - key: domain_colours
        numbers: {"1.5": "134.2", "1.4": "134.2", "1.3": "134.2", "1.2": "133.2", "1.1": "133.2"}
        says: Fury is red [R], Calm green [G], Mind blue [B], Body orange [O], Chaos purple [P] and Order yellow [Y].

  - key: rules_text
    numbers: {"1.5": "135", "1.4": "135", "1.3": "135", "1.2": "134", "1.1": "134"}
    title: Rules Text
    summary: A card's text is made of abilities, instructions, keywords, reminder text and symbols.
    rules:
      - key: text_holds_abilities
        numbers: {"1.5": "135.2.a", "1.4": "135.2.a", "1.3": "135.2.a", "1.2": "134.2.a", "1.1": "134.2.a"}
        says: An ability is a self-contained piece of text saying what a card can or has to do.
      - key: instructions
        numbers: {"1.5": "135.2.b", "1.4": "135.2.b", "1.3": "135.2.b", "1.2": "134.2.b", "1.1": "134.2.b"}
        says: Instructions are the parts of spells and abilities that tell players to do something.
      - key: instruction_timing
        numbers: {"1.5": "135.2.b.3", "1.4": "135.2.b.3", "1.3": "135.2.b.3"}
        says: An instruction is carried out on resolution unless it names another moment.
      - key: one_action_per_instruction
        numbers: {"1.5": "135.2.b.5", "1.4": "135.2.b.5"}
        says: Each instruction is one game action along with who does it, to what, under what condition and for how long.
      - key: condition_covers_sentence
        numbers: {"1.5": "135.2.b.5.b"}
        says: A condition governs every instruction after it up to the end of its sentence.
      - key: conditions_not_instructions
        numbers: {"1.5": "135.2.b.6", "1.4": "135.2.b.6"}
        says: Neither a trigger's condition nor the event that a replacement watches for is an instruction.
      - key: finalization_facts_persist
        numbers: {"1.5": "135.2.b.7"}
        says: '"If you paid" and similar checks ask only whether it was done, so they stay true when the spell changes controller.'
      - key: keywords_abbreviate
        numbers: {"1.5": "135.2.c", "1.4": "135.2.c", "1.3": "135.2.c", "1.2": "134.2.c", "1.1": "134.2.c"}
        says: A keyword stands for a longer ability or instruction.
        see: [keywords]
      - key: reminder_text_inert
        numbers: {"1.5": "135.2.d.3", "1.4": "135.2.d.3", "1.3": "135.2.d.3", "1.2": "134.2.d.3", "1.1": "134.2.d.3"}
        says: Reminder text never changes how a card works.
      - key: exhaust_symbol
        numbers: {"1.5": "135.2.e.2", "1.4": "135.2.e.2", "1.3": "135.2.e.2", "1.2": "134.2.e.2", "1.1": "134.2.e.2"}
        says: The symbol [E] is the cost of exhausting the object it is printed on.
      - key: any_power_symbol
        numbers: {"1.5": "135.2.e.5", "1.4": "135.2.e.5", "1.3": "135.2.e.5", "1.2": "134.2.e.5", "1.1": "134.2.e.5"}
        says: The rainbow symbol [A] stands for Power of whatever domain.
      - key: any_power_cost
        numbers: {"1.5": "135.2.e.5.a", "1.4": "135.2.e.5.a", "1.3": "135.2.e.5.a", "1.2": "134.2.e.5.a", "1.1": "134.2.e.5.a"}
        says: Power of any domain pays a cost of [A].
      - key: universal_power_pays
        numbers: {"1.5": "135.2.e.5.b", "1.4": "135.2.e.5.b", "1.3": "135.2.e.5.b", "1.2": "134.2.e.5.b", "1.1": "134.2.e.5.b"}
        says: An [A] in the Rune Pool pays for Power of whichever domain is needed.
      - key: own_domain_symbol
        numbers: {"1.5": "135.2.e.6", "1.4": "135.2.e.6", "1.3": "135.2.e.6", "1.2": "134.2.e.6", "1.1": "134.2.e.6"}
        says: The shorthand [C] stands for Power of the card's own domain.
      - key: domainless_own_power
        numbers: {"1.5": "135.2.e.6.b", "1.4": "135.2.e.6.b", "1.3": "135.2.e.6.b", "1.2": "134.2.e.6.b", "1.1": "134.2.e.6.b"}
        says: On a card without a domain, [C] means Power of any domain.
      - key: multi_domain_power
        numbers: {"1.5": "135.2.e.6.c", "1.4": "135.2.e.6.c"}
        says: On a card with several domains, [C] can be paid with any one of them.
      - key: keyword_arrow
        numbers: {"1.5": "135.2.e.7", "1.4": "135.2.e.7", "1.3": "135.2.e.7"}
        says: The symbol [>] ties a keyword to the ability that follows it.
      - key: attached_text_off
        numbers: {"1.5": "135.4", "1.4": "135.4", "1.3": "135.4", "1.2": "134.4"}
        says: While a card is attached, the rules text printed on it is inactive.
        see: [attached_rules_text_inactive]
      - key: inactive_text_detectable
        numbers: {"1.5": "135.4.a", "1.4": "135.4.a", "1.3": "135.4.a", "1.2": "134.4.a"}
        says: Other effects can still see inactive text and keywords.
      - key: granted_text_stays_active
        numbers: {"1.5": "135.4.b", "1.4": "135.4.b", "1.3": "135.4.b"}
        says: Text given to a card by an effect keeps working while the card is attached.

  - key: effect_text
    numbers: {"1.5": "136", "1.4": "136", "1.3": "136", "1.2": "135"}
    title: Effect Text
    summary: A second text box that works only while its card is attached, and then as text of the card it is on.
    rules:
      - key: effect_text_needs_attachment
        numbers: {"1.5": "136.2.b", "1.4": "136.2.b", "1.3": "136.2.b", "1.2": "135.2.b"}
        says: Effect text does nothing while its card is unattached.
      - key: effect_text_appended
        numbers: {"1.5": "136.2.c", "1.4": "136.2.c", "1.3": "136.2.c", "1.2": "135.2.c"}
        says: The abilities in an attached card's effect text become abilities of the card it is on.
      - key: this_means_attached_card
        numbers: {"1.5": "136.2.d", "1.4": "136.2.d"}
        says: In effect text, "this" or the card's own name means the attached card, not its bearer.

  - key: might_bonus
    numbers: {"1.5": "137", "1.4": "137", "1.3": "137", "1.2": "136"}
    title: Might Bonus
    summary: The number in an attachable card's corner changes the Might of the unit that bears it.
    rules:
      - key: bonus_changes_might
        numbers: {"1.5": "137.3", "1.4": "137.3", "1.3": "137.3", "1.2": "136.3"}
        says: An attached card's Might Bonus is added to the Might of its bearer.
      - key: bonus_while_attached
        numbers: {"1.5": "137.3.a", "1.4": "137.3.a", "1.3": "137.3.a", "1.2": "136.3.a"}
        says: A Might Bonus ends the moment its card is detached.
      - key: bonus_needs_might
        numbers: {"1.5": "137.3.b", "1.4": "137.3.b", "1.3": "137.3.b", "1.2": "136.3.b"}
        says: A Might Bonus does nothing on a bearer that has no Might.

  - key: flavor_text
    numbers: {"1.5": "138", "1.4": "138", "1.3": "138", "1.2": "137", "1.1": "135"}
    title: Flavor Text
    summary: The italic quotation on a card is decoration.
    nothing_to_run: Flavour text has no effect on play.
    rules: []

  - key: illustration
    numbers: {"1.5": "139", "1.4": "139", "1.3": "139", "1.2": "138", "1.1": "136"}
    title: Illustration
    summary: The picture on a card is decoration.
    nothing_to_run: Art has no effect on play.
    rules: []
