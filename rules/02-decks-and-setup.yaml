topic: Decks and setup
sections:
  - key: game_concepts
    numbers: {"1.5": "100", "1.4": "100", "1.3": "100", "1.2": "100", "1.1": "100"}
    title: Game Concepts
    summary: 'The first part of the rulebook: decks, zones, cards and their types, control, winning and costs.'
    nothing_to_run: A heading over rules 101 to 206.
    rules: []

  - key: deck_construction
    numbers: {"1.5": "101", "1.4": "101", "1.3": "101", "1.2": "101", "1.1": "101"}
    title: Deck Construction
    summary: A deck is one legend, a Main Deck of 40 or more with a Chosen Champion, twelve runes and some battlefields, all within the legend's domains.
    nothing_to_run: Decks are checked before a game, not on a board.
    rules:
      - key: parts_of_deck
        numbers: {"1.5": "103", "1.4": "103", "1.3": "103", "1.2": "103", "1.1": "103"}
        says: A deck consists of a Champion Legend, a Main Deck, a Rune Deck and as many battlefields as the mode asks for.
      - key: deck_building_choices
        numbers: {"1.5": "103.1"}
        says: A card or a mode can call for extra choices that are made when the deck is built.
      - key: one_champion_legend
        numbers: {"1.5": "103.2", "1.4": "103.1", "1.3": "103.1", "1.2": "103.1", "1.1": "103.1"}
        says: A deck has exactly one Champion Legend.
      - key: legend_sets_identity
        numbers: {"1.5": "103.2.b", "1.4": "103.1.b", "1.3": "103.1.b", "1.2": "103.1.b", "1.1": "103.1.b"}
        says: The Champion Legend decides the deck's Domain Identity.
      - key: cards_within_identity
        numbers: {"1.5": "103.2.b.1", "1.4": "103.1.b.1", "1.3": "103.1.b.1", "1.2": "103.1.b.1", "1.1": "103.1.b.1"}
        says: Every card in a deck has to fit the deck's Domain Identity.
      - key: identity_is_legend_domains
        numbers: {"1.5": "103.2.b.2", "1.4": "103.1.b.2", "1.3": "103.1.b.2", "1.2": "103.1.b.2", "1.1": "103.1.b.2"}
        says: A deck's Domain Identity consists of the domains shown on its Champion Legend.
      - key: single_domain_fits
        numbers: {"1.5": "103.2.b.3", "1.4": "103.1.b.3", "1.3": "103.1.b.3", "1.2": "103.1.b.3", "1.1": "103.1.b.3"}
        says: A card of one domain fits any identity that includes that domain.
      - key: all_domains_must_fit
        numbers: {"1.5": "103.2.b.4", "1.4": "103.1.b.4", "1.3": "103.1.b.4", "1.2": "103.1.b.4", "1.1": "103.1.b.4"}
        says: A card of several domains fits only when the identity includes every one of them.
      - key: domainless_fits_any
        numbers: {"1.5": "103.2.b.5"}
        says: A card without a domain can go in any deck.
      - key: identity_exceptions
        numbers: {"1.5": "103.2.b.6", "1.4": "103.1.b.5"}
        says: Cards that an effect lets into a deck whatever their domain count as fitting its identity.
      - key: main_deck_minimum
        numbers: {"1.5": "103.3", "1.4": "103.2", "1.3": "103.2", "1.2": "103.2", "1.1": "103.2"}
        says: The Main Deck holds 40 or more units, gear and spells, counting the Chosen Champion.
      - key: chosen_champion
        numbers: {"1.5": "103.3.a", "1.4": "103.2.a", "1.3": "103.2.a", "1.2": "103.2.a", "1.1": "103.2.a"}
        says: Each deck names one champion unit as its Chosen Champion.
      - key: champion_starts_in_zone
        numbers: {"1.5": "103.3.a.1", "1.4": "103.2.a.1", "1.3": "103.2.a.1", "1.2": "103.2.a.1", "1.1": "103.2.a.1"}
        says: The Chosen Champion begins the game in the Champion Zone.
      - key: champion_matches_legend
        numbers: {"1.5": "103.3.a.2", "1.4": "103.2.a.2", "1.3": "103.2.a.2", "1.2": "103.2.a.2", "1.1": "103.2.a.2"}
        says: The Chosen Champion has to be a champion unit that shares its champion tag with the legend.
      - key: same_name_is_chosen
        numbers: {"1.5": "103.3.a.3", "1.4": "103.2.a.3", "1.3": "103.2.a.3", "1.2": "103.2.a.3", "1.1": "103.2.a.3"}
        says: During play, every champion unit named like your Chosen Champion counts as your Chosen Champion.
      - key: three_copy_limit
        numbers: {"1.5": "103.3.b", "1.4": "103.2.b", "1.3": "103.2.b", "1.2": "103.2.b", "1.1": "103.2.b"}
        says: No name may appear more than three times in a Main Deck.
      - key: champion_counts_as_copy
        numbers: {"1.5": "103.3.b.1", "1.4": "103.2.b.1", "1.3": "103.2.b.1", "1.2": "103.2.b.1", "1.1": "103.2.b.1"}
        says: The Chosen Champion is one of the three copies allowed.
      - key: subtitles_differ
        numbers: {"1.5": "103.3.b.2", "1.4": "103.2.b.2", "1.3": "103.2.b.2", "1.2": "103.2.b.2", "1.1": "103.2.b.2"}
        says: Two cards of one character with different subtitles have separate copy limits.
      - key: main_deck_identity
        numbers: {"1.5": "103.3.c", "1.4": "103.2.c", "1.3": "103.2.c", "1.2": "103.2.c", "1.1": "103.2.c"}
        says: The Main Deck has to stay within the Domain Identity.
      - key: signature_limit
        numbers: {"1.5": "103.3.d", "1.4": "103.2.d", "1.3": "103.2.d", "1.2": "103.2.d", "1.1": "103.2.d"}
        says: A deck may hold at most three Signature cards, all of its legend's champion.
      - key: three_signatures_total
        numbers: {"1.5": "103.3.d.1", "1.4": "103.2.d.1", "1.3": "103.2.d.1", "1.2": "103.2.d.1", "1.1": "103.2.d.1"}
        says: The limit of three Signature cards is a total across all names.
      - key: signature_matches_legend
        numbers: {"1.5": "103.3.d.2", "1.4": "103.2.d.2", "1.3": "103.2.d.2", "1.2": "103.2.d.2", "1.1": "103.2.d.2"}
        says: Every Signature card in a deck has to carry the legend's champion tag.
      - key: signature_not_champion
        numbers: {"1.5": "103.3.d.3", "1.4": "103.2.d.3", "1.3": "103.2.d.3", "1.2": "103.2.d.3", "1.1": "103.2.d.3"}
        says: A Signature card is no champion unit, so it cannot be the Chosen Champion.
      - key: format_legality
        numbers: {"1.5": "103.3.e", "1.4": "103.2.e"}
        says: Every card has to be legal in the format being played.
      - key: rune_deck_required
        numbers: {"1.5": "103.4", "1.4": "103.3", "1.3": "103.3", "1.2": "103.3", "1.1": "103.3"}
        says: Every deck includes a Rune Deck.
      - key: twelve_runes
        numbers: {"1.5": "103.4.a", "1.4": "103.3.a", "1.3": "103.3.a", "1.2": "103.3.a", "1.1": "103.3.a"}
        says: A Rune Deck holds exactly twelve runes.
      - key: runes_within_identity
        numbers: {"1.5": "103.4.a.1", "1.4": "103.3.a.1", "1.3": "103.3.a.1", "1.2": "103.3.a.1", "1.1": "103.3.a.1"}
        says: Each rune has to belong to one of the legend's domains.
      - key: rune_deck_separate
        numbers: {"1.5": "103.4.b", "1.4": "103.3.b", "1.3": "103.3.b", "1.2": "103.3.b", "1.1": "103.3.b"}
        says: The Rune Deck is shuffled by itself and never mixed with the Main Deck.
      - key: deck_battlefields
        numbers: {"1.5": "103.5", "1.4": "103.4", "1.3": "103.4", "1.2": "103.4", "1.1": "103.4"}
        says: Every deck includes battlefields.
      - key: battlefield_count_by_mode
        numbers: {"1.5": "103.5.a", "1.4": "103.4.a", "1.3": "103.4.a", "1.2": "103.4.a", "1.1": "103.4.a"}
        says: The mode says how many battlefields a deck brings.
      - key: battlefields_within_identity
        numbers: {"1.5": "103.5.b", "1.4": "103.4.b", "1.3": "103.4.b", "1.2": "103.4.b", "1.1": "103.4.b"}
        says: A battlefield that has a domain has to fit the Domain Identity.
      - key: battlefields_all_different
        numbers: {"1.5": "103.5.c", "1.4": "103.4.c", "1.3": "103.4.c", "1.2": "103.4.c", "1.1": "103.4.c"}
        says: A deck's battlefields must all have different names.

  - key: setup
    numbers: {"1.5": "104", "1.4": "104", "1.3": "104", "1.2": "104", "1.1": "104"}
    title: Setup
    summary: The zones of the game and the steps taken before the first turn.
    nothing_to_run: A heading over rules 105 to 118.
    rules: []

  - key: spaces
    numbers: {"1.5": "105", "1.4": "105", "1.3": "105", "1.2": "105", "1.1": "105"}
    title: Spaces
    summary: The table is divided into zones, some on the board and some off it.
    nothing_to_run: It only names the two groups of zones.
    rules:
      - key: play_area_zones
        numbers: {"1.5": "106", "1.4": "106", "1.3": "106", "1.2": "106.1", "1.1": "106.1"}
        says: Every zone of the play area is either part of the board or a Non-Board Zone.

  - key: the_board
    numbers: {"1.5": "107", "1.4": "107", "1.3": "107", "1.2": "106", "1.1": "106"}
    title: The Board
    summary: The board is made of the bases, the battlefields with their facedown spaces, and the legend zones.
    rules:
      - key: bases
        numbers: {"1.5": "107.1", "1.4": "107.1", "1.3": "107.1", "1.2": "106.2", "1.1": "106.2"}
        says: Every player has a base, the location where their permanents and runes normally stay.
      - key: base_is_location
        numbers: {"1.5": "107.1.b", "1.4": "107.1.b", "1.3": "107.1.b", "1.2": "106.2.c", "1.1": "106.2.c"}
        says: A base counts as a location.
      - key: base_holds_own
        numbers: {"1.5": "107.1.c", "1.4": "107.1.c", "1.3": "107.1.c", "1.2": "106.2.d", "1.1": "106.2.d"}
        says: A player's base is home to the permanents and runes that they control.
      - key: attached_in_base
        numbers: {"1.5": "107.1.c.1", "1.4": "107.1.c.1", "1.3": "107.1.c.1"}
        says: An attached card stays in the base of the card it is on, whoever controls it.
      - key: base_is_public
        numbers: {"1.5": "107.1.d", "1.4": "107.1.d", "1.3": "107.1.d"}
        says: Anyone may look at what is in a base.
      - key: battlefield_zone
        numbers: {"1.5": "107.2", "1.4": "107.2", "1.3": "107.2", "1.2": "106.3", "1.1": "106.3"}
        says: The Battlefield Zone holds all the battlefields in the game.
      - key: each_battlefield_location
        numbers: {"1.5": "107.2.b", "1.4": "107.2.b", "1.3": "107.2.b", "1.2": "106.3.c", "1.1": "106.3.c"}
        says: Every battlefield is a separate location.
      - key: battlefield_is_public
        numbers: {"1.5": "107.2.c", "1.4": "107.2.c", "1.3": "107.2.c"}
        says: Anyone may look at a battlefield and the permanents there.
      - key: facedown_zones
        numbers: {"1.5": "107.3", "1.4": "107.3", "1.3": "107.3", "1.2": "106.4", "1.1": "106.4"}
        says: Every battlefield has a space of its own for a facedown card.
      - key: one_facedown_card
        numbers: {"1.5": "107.3.b", "1.4": "107.3.b", "1.3": "107.3.b", "1.2": "106.4.b", "1.1": "106.4.b"}
        says: A battlefield has room for only one facedown card.
      - key: facedown_room_changes
        numbers: {"1.5": "107.3.b.1", "1.4": "107.3.b.1", "1.3": "107.3.b.1"}
        says: Effects can change how many facedown cards a battlefield has room for.
      - key: facedown_excess_trashed
        numbers: {"1.5": "107.3.b.2", "1.4": "107.3.b.2", "1.3": "107.3.b.2"}
        says: When the room for facedown cards shrinks, the controller trashes those that no longer fit.
      - key: facedown_needs_control
        numbers: {"1.5": "107.3.c", "1.4": "107.3.c", "1.3": "107.3.c", "1.2": "106.4.c", "1.1": "106.4.c"}
        says: A card can be facedown at a battlefield only while its controller controls that battlefield.
      - key: facedown_lost_with_control
        numbers: {"1.5": "107.3.d", "1.4": "107.3.d", "1.3": "107.3.d", "1.2": "106.4.d", "1.1": "106.4.d"}
        says: Losing a battlefield costs a player their facedown cards there, at the next cleanup.
        see: [cleanup_removes_hidden]
      - key: facedown_not_location
        numbers: {"1.5": "107.3.e", "1.4": "107.3.e", "1.3": "107.3.e", "1.2": "106.4.e", "1.1": "106.4.e"}
        says: The space for facedown cards is not a location.
      - key: facedown_zone_public
        numbers: {"1.5": "107.3.f", "1.4": "107.3.f"}
        says: The Facedown Zone is public, although the face of a card in it is private.
      - key: legend_zone
        numbers: {"1.5": "107.4", "1.4": "107.4", "1.3": "107.4", "1.2": "106.5", "1.1": "106.5"}
        says: The Legend Zone is where a player's Champion Legend stays.
      - key: legend_zone_not_location
        numbers: {"1.5": "107.4.b", "1.4": "107.4.b", "1.3": "107.4.b", "1.2": "106.5.b", "1.1": "106.5.b"}
        says: The Legend Zone does not count as a location.
      - key: champion_legend_stays
        numbers: {"1.5": "107.4.d", "1.4": "107.4.d", "1.3": "107.4.d", "1.2": "106.5.d", "1.1": "106.5.d"}
        says: Nothing can take a Champion Legend out of the Legend Zone.
      - key: added_legends
        numbers: {"1.5": "107.4.d.1", "1.4": "107.4.d.1"}
        says: A legend that an effect adds to the Legend Zone is not a Champion Legend.
      - key: added_legends_removable
        numbers: {"1.5": "107.4.d.2", "1.4": "107.4.d.2"}
        says: An added legend can leave the Legend Zone, but the only other place it can exist is Banishment.

  - key: non_board_zones
    numbers: {"1.5": "108", "1.4": "108", "1.3": "108", "1.2": "107", "1.1": "107"}
    title: Non-Board Zones
    summary: Off the board are the chain and each player's trash, Champion Zone, decks, Banishment and hand.
    rules:
      - key: chain_zone
        numbers: {"1.5": "108.1", "1.4": "108.1", "1.3": "108.1"}
        says: The chain is the public zone where cards and abilities wait while they are played.
        see: [chains]
      - key: trash_zone
        numbers: {"1.5": "108.2", "1.4": "108.2", "1.3": "108.2", "1.2": "107.1", "1.1": "107.1"}
        says: Each player has a public, unordered trash for their killed, discarded and spent cards.
      - key: trash_unordered
        numbers: {"1.5": "108.2.c", "1.4": "108.2.c", "1.3": "108.2.c", "1.2": "107.1.e", "1.1": "107.1.e"}
        says: The order of a trash means nothing and may be changed.
      - key: trash_is_public
        numbers: {"1.5": "108.2.d", "1.4": "108.2.d", "1.3": "108.2.d", "1.2": "107.1.f", "1.1": "107.1.f"}
        says: Anyone may look through any trash.
      - key: champion_zone
        numbers: {"1.5": "108.3", "1.4": "108.3", "1.3": "108.3", "1.2": "107.2", "1.1": "107.2"}
        says: Each player has a public Champion Zone, where their Chosen Champion starts.
      - key: champion_does_not_return
        numbers: {"1.5": "108.3.c", "1.4": "108.3.c", "1.3": "108.3.c", "1.2": "107.2.b", "1.1": "107.2.b"}
        says: A Chosen Champion does not ordinarily go back to the Champion Zone.
      - key: champion_zone_must_be_empty
        numbers: {"1.5": "108.3.c.1", "1.4": "108.3.c.1", "1.3": "108.3.c.1", "1.2": "107.2.b.1", "1.1": "107.2.b.1"}
        says: An effect can return a Chosen Champion to the Champion Zone only when that zone is empty.
      - key: play_from_champion_zone
        numbers: {"1.5": "108.3.d", "1.4": "108.3.d", "1.3": "108.3.d", "1.2": "107.2.c", "1.1": "107.2.c"}
        says: The Chosen Champion is played from the Champion Zone like any card from hand.
      - key: main_deck_zone
        numbers: {"1.5": "108.4", "1.4": "108.4", "1.3": "108.4", "1.2": "107.3", "1.1": "107.3"}
        says: Each player keeps their Main Deck face down in a zone of its own.
      - key: deck_size_public
        numbers: {"1.5": "108.4.d"}
        says: Anyone may know how many cards are left in a Main Deck.
      - key: deck_order_secret
        numbers: {"1.5": "108.4.e", "1.4": "108.4.d", "1.3": "108.4.d", "1.2": "107.3.c", "1.1": "107.3.c"}
        says: Nobody may know the order of a Main Deck.
      - key: rune_deck_zone
        numbers: {"1.5": "108.5", "1.4": "108.5", "1.3": "108.5", "1.2": "107.4", "1.1": "107.4"}
        says: Each player keeps their Rune Deck face down in a zone of its own.
      - key: rune_order_secret
        numbers: {"1.5": "108.5.d", "1.4": "108.5.d", "1.3": "108.5.d", "1.2": "107.4.c", "1.1": "107.4.c"}
        says: Nobody may know the order of a Rune Deck.
      - key: banishment_zone
        numbers: {"1.5": "108.6", "1.4": "108.6", "1.3": "108.6", "1.2": "107.5", "1.1": "107.5"}
        says: Each player has a public, unordered Banishment for their banished cards.
        see: [banish]
      - key: hand_zone
        numbers: {"1.5": "108.7", "1.4": "108.7", "1.3": "108.7", "1.2": "107.6", "1.1": "107.6"}
        says: Each player has a hand, which receives the cards they draw.
      - key: hand_is_private
        numbers: {"1.5": "108.7.c", "1.4": "108.7.c", "1.3": "108.7.c", "1.2": "107.6.c", "1.1": "107.6.c"}
        says: Only its owner may look at a hand.
      - key: hand_size_public
        numbers: {"1.5": "108.7.e", "1.4": "108.7.e", "1.3": "108.7.d", "1.2": "107.6.d", "1.1": "107.6.d"}
        says: Anyone may know how many cards a player holds.
      - key: hand_targetable
        numbers: {"1.5": "108.7.f", "1.4": "108.7.f", "1.3": "108.7.e", "1.2": "107.6.e", "1.1": "107.6.e"}
        says: A hand can be targeted as a zone, and effects that say so can reach the cards in it.
      - key: play_area_public
        numbers: {"1.5": "109", "1.4": "109", "1.3": "109", "1.2": "108", "1.1": "108"}
        says: The objects in play are open to everyone's inspection.
      - key: may_read_cards
        numbers: {"1.5": "109.1", "1.4": "109.1", "1.3": "109.1", "1.2": "108.1", "1.1": "108.1"}
        says: Any player is entitled to the printed text of a face-up card in play.
      - key: states_are_public
        numbers: {"1.5": "109.2", "1.4": "109.2", "1.3": "109.2", "1.2": "108.2", "1.1": "108.2"}
        says: Whether an object is exhausted, buffed and so on is open information.

  - key: setup_process
    numbers: {"1.5": "110", "1.4": "110", "1.3": "111", "1.2": "110", "1.1": "110"}
    title: Setup Process
    summary: Players lay out their legend, champion, battlefields and decks, settle the turn order, draw four and mulligan.
    rules:
      - key: setup_legend
        numbers: {"1.5": "111", "1.4": "111", "1.3": "112", "1.2": "111", "1.1": "111"}
        says: Each Champion Legend starts in its player's Legend Zone.
      - key: setup_champion
        numbers: {"1.5": "112", "1.4": "112", "1.3": "113", "1.2": "112", "1.1": "112"}
        says: Each Chosen Champion starts in its player's Champion Zone.
      - key: setup_battlefields
        numbers: {"1.5": "113", "1.4": "113", "1.3": "114", "1.2": "113", "1.1": "113"}
        says: Battlefields are put to one side, and the mode says which of them are used.
      - key: setup_shuffle
        numbers: {"1.5": "114", "1.4": "114", "1.3": "115", "1.2": "114", "1.1": "114"}
        says: Both decks are shuffled, each by itself, and put in their zones.
      - key: random_turn_order
        numbers: {"1.5": "115", "1.4": "115", "1.3": "116", "1.2": "115", "1.1": "115"}
        says: Turn order is settled at random, in any fair way that everyone accepts.
      - key: turn_order_repeats
        numbers: {"1.5": "115.1", "1.4": "115.1", "1.3": "116.1", "1.2": "115.1", "1.1": "115.1"}
        says: Turn order is a cycle through the players that repeats for the whole game.
      - key: clockwise_by_default
        numbers: {"1.5": "115.1.b", "1.4": "115.1.b", "1.3": "116.1.b", "1.2": "115.1.b", "1.1": "115.1.b"}
        says: Unless the mode says otherwise, turns go clockwise from the First Player.
      - key: turn_queue_loops
        numbers: {"1.5": "115.1.c", "1.4": "115.1.c", "1.3": "116.1.c", "1.2": "115.1.c", "1.1": "115.1.c"}
        says: Turns are taken from a looping queue that begins with the First Player.
      - key: first_turn_adjustments
        numbers: {"1.5": "115.2", "1.4": "115.2", "1.3": "116.2", "1.2": "115.2", "1.1": "115.2"}
        says: The mode may change what players do on their first turn.
      - key: opening_hand
        numbers: {"1.5": "116", "1.4": "116", "1.3": "117", "1.2": "116", "1.1": "116"}
        says: The opening hand is four cards.
      - key: mulligan
        numbers: {"1.5": "117", "1.4": "117", "1.3": "118", "1.2": "117", "1.1": "117"}
        says: 'Each player, in turn order, may mulligan once: set aside up to two cards, draw replacements, then recycle those set aside.'
      - key: mulligan_sets_aside
        numbers: {"1.5": "117.1", "1.4": "117.1", "1.3": "118.1", "1.2": "117.1", "1.1": "117.1"}
        says: A mulligan starts with putting at most two cards of the opening hand to one side.
      - key: mulligan_draws
        numbers: {"1.5": "117.2", "1.4": "117.2", "1.3": "118.2", "1.2": "117.2", "1.1": "117.2"}
        says: Each card put aside for a mulligan is made up for by a draw.
      - key: mulligan_recycles
        numbers: {"1.5": "117.3", "1.4": "117.3", "1.3": "118.3", "1.2": "117.3", "1.1": "117.3"}
        says: The cards put aside are recycled only after the draws, so a mulligan cannot bring them straight back.
      - key: first_player_begins
        numbers: {"1.5": "118", "1.4": "118", "1.3": "119", "1.2": "118", "1.1": "118"}
        says: The game opens with the First Player's turn.
