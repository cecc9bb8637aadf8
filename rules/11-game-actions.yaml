topic: Game actions
sections:
  - key: game_actions
    numbers: {"1.5": "408", "1.4": "407", "1.3": "407", "1.2": "395", "1.1": "395"}
    title: Game Actions
    summary: Some actions a player takes at will on their turn; the rest happen only when a card or rule calls for them.
    rules:
      - key: game_action_defined
        numbers: {"1.5": "409", "1.4": "408", "1.3": "408", "1.2": "396", "1.1": "396"}
        says: Game actions are the things that players do in the game.
      - key: act_on_own_turn
        numbers: {"1.5": "410", "1.4": "409", "1.3": "409", "1.2": "397", "1.1": "397"}
        says: A player acts only on their own turn, unless something allows or asks otherwise.
      - key: two_kinds_of_action
        numbers: {"1.5": "411", "1.4": "410", "1.3": "410", "1.2": "398", "1.1": "398"}
        says: Every game action is either discretionary or limited.
      - key: discretionary_action
        numbers: {"1.5": "411.1", "1.4": "410.1", "1.3": "410.1", "1.2": "398.1", "1.1": "398.1"}
        says: A discretionary action is one that a player takes of their own accord.
      - key: discretionary_timing
        numbers: {"1.5": "411.1.a", "1.4": "410.1.a", "1.3": "410.1.a", "1.2": "398.1.a", "1.1": "398.1.a"}
        says: Discretionary actions are taken on your own turn, with no chain and no showdown.
      - key: discretionary_unlimited
        numbers: {"1.5": "411.1.b", "1.4": "410.1.b", "1.3": "410.1.b", "1.2": "398.1.b", "1.1": "398.1.b"}
        says: There is no limit on the number of discretionary actions in a turn.
      - key: discretionary_conditions
        numbers: {"1.5": "411.1.b.1", "1.4": "410.1.b.1", "1.3": "410.1.b.1", "1.2": "398.1.b.1", "1.1": "398.1.b.1"}
        says: A discretionary action needs its conditions to be met.
      - key: discretionary_costs
        numbers: {"1.5": "411.1.b.2", "1.4": "410.1.b.2", "1.3": "410.1.b.2", "1.2": "398.1.b.2", "1.1": "398.1.b.2"}
        says: A discretionary action needs its costs to be paid.
      - key: discretionary_not_forbidden
        numbers: {"1.5": "411.1.b.3", "1.4": "410.1.b.3", "1.3": "410.1.b.3", "1.2": "398.1.b.3", "1.1": "398.1.b.3"}
        says: A discretionary action may not bring about a forbidden action or state.
      - key: limited_action
        numbers: {"1.5": "411.2", "1.4": "410.2", "1.3": "410.2", "1.2": "398.2", "1.1": "398.2"}
        says: A limited action is one that a card or the turn makes a player take.
      - key: limited_not_at_will
        numbers: {"1.5": "411.2.a", "1.4": "410.2.a", "1.3": "410.2.a", "1.2": "398.2.a", "1.1": "398.2.a"}
        says: Nobody can take a limited action just because they want to.
      - key: limited_when_instructed
        numbers: {"1.5": "411.2.b", "1.4": "410.2.b", "1.3": "410.2.b", "1.2": "398.2.b", "1.1": "398.2.b"}
        says: A limited action is taken only on instruction or at its place in the turn.

  - key: responsibility
    numbers: {"1.5": "412", "1.4": "411", "1.3": "411"}
    title: Responsibility
    summary: Which player "you" did an action, and which spell or ability it was done "with".
    rules:
      - key: performer_responsible
        numbers: {"1.5": "412.1", "1.4": "411.1", "1.3": "411.1"}
        says: The player who performs an action is the one responsible for it.
      - key: nobody_responsible
        numbers: {"1.5": "412.2", "1.4": "411.2", "1.3": "411.2"}
        says: Nobody is responsible for what the game's own procedures do.
      - key: responsibility_assigned
        numbers: {"1.5": "412.3", "1.4": "411.3", "1.3": "411.3"}
        says: Some rules make a player responsible for an action that they did not perform.
      - key: when_you_means_responsible
        numbers: {"1.5": "412.4", "1.4": "411.4", "1.3": "411.4"}
        says: '"When you" do something triggers on the actions that you are responsible for.'
      - key: attribution_differs
        numbers: {"1.5": "412.5", "1.4": "411.5", "1.3": "411.5"}
        says: Attributing a kill to a spell or ability is separate from a player's responsibility for it.
      - key: attribution_and_responsibility
        numbers: {"1.5": "412.5.a", "1.4": "411.5.a", "1.3": "411.5.a"}
        says: Actions are attributed to spells and abilities, and are the responsibility of players.
      - key: done_with_object
        numbers: {"1.5": "412.6", "1.4": "411.6", "1.3": "428.5.e"}
        says: You did something "with" an object if you are responsible and it is attributed to that object's spell or ability under your control.
      - key: effect_text_counts_both
        numbers: {"1.5": "412.6.a", "1.4": "411.6.a"}
        says: An ability granted by effect text counts as both the attached card's and the bearer's for what was done "with" them.

  - key: types_of_actions
    numbers: {"1.5": "413", "1.4": "412", "1.3": "412", "1.2": "399", "1.1": "399"}
    title: Types of Actions
    summary: The list of named game actions, from Draw to Copy.
    nothing_to_run: A heading over rules 414 to 446.
    rules: []

  - key: draw
    numbers: {"1.5": "414", "1.4": "413", "1.3": "413", "1.2": "400", "1.1": "400"}
    title: Draw
    summary: Drawing moves the top card of the Main Deck to the hand; running out causes a Burn Out.
    rules:
      - key: draw_defined
        numbers: {"1.5": "414.1", "1.4": "413.1", "1.3": "413.1", "1.2": "400.1", "1.1": "400.1"}
        says: To draw is to take a card into your hand.
      - key: draw_from_top
        numbers: {"1.5": "414.1.a", "1.4": "413.1.a", "1.3": "413.1.a"}
        says: Cards are drawn off the top of the Main Deck unless the effect names another place.
      - key: draw_each_turn
        numbers: {"1.5": "414.2.a", "1.4": "413.2.a", "1.3": "413.2.a", "1.2": "400.2.a", "1.1": "400.2.a"}
        says: A player draws one card in each of their Draw Phases.
      - key: draw_when_instructed
        numbers: {"1.5": "414.2.b", "1.4": "413.2.b", "1.3": "413.2.b", "1.2": "400.2.b", "1.1": "400.2.b"}
        says: A player draws when an effect tells them to.
      - key: draw_past_deck
        numbers: {"1.5": "414.4", "1.4": "413.4", "1.3": "413.4", "1.2": "400.4", "1.1": "400.4"}
        says: A player who has to draw more than their deck holds draws what is there, burns out and draws the rest.
        see: [burn_out]
      - key: draw_what_remains
        numbers: {"1.5": "414.4.a", "1.4": "413.4.a", "1.3": "413.4.a", "1.2": "400.4.a", "1.1": "400.4.a"}
        says: A player short of cards first draws all that are left.
      - key: draw_burns_out
        numbers: {"1.5": "414.4.b", "1.4": "413.4.b", "1.3": "413.4.b", "1.2": "400.4.b", "1.1": "400.4.b"}
        says: A player who still has to draw from an empty deck burns out.
      - key: draw_the_rest
        numbers: {"1.5": "414.4.c", "1.4": "413.4.c", "1.3": "413.4.c", "1.2": "400.4.c", "1.1": "400.4.c"}
        says: After burning out, the player finishes the draw.

  - key: exhaust
    numbers: {"1.5": "415", "1.4": "414", "1.3": "414", "1.2": "401", "1.1": "401"}
    title: Exhaust
    summary: Exhausting turns an object sideways as spent; what is already exhausted cannot pay an exhaust cost.
    rules:
      - key: exhaust_defined
        numbers: {"1.5": "415.1", "1.4": "414.1", "1.3": "414.1", "1.2": "401.1", "1.1": "401.1"}
        says: To exhaust an object on the board is to mark it as spent.
      - key: cannot_exhaust_twice
        numbers: {"1.5": "415.1.b", "1.4": "414.1.b", "1.3": "414.1.b", "1.2": "401.1.b", "1.1": "401.1.b"}
        says: What is exhausted cannot be exhausted again.
      - key: already_exhausted
        numbers: {"1.5": "415.1.c", "1.4": "414.1.c", "1.3": "414.1.c", "1.2": "401.1.c", "1.1": "401.1.c"}
        says: An instruction to exhaust something already exhausted does nothing.
      - key: exhausted_state
        numbers: {"1.5": "415.2", "1.4": "414.2", "1.3": "414.2", "1.2": "401.2", "1.1": "401.2"}
        says: Rules and effects can ask whether an object is exhausted.
      - key: exhaust_cost_needs_ready
        numbers: {"1.5": "415.4", "1.4": "414.4", "1.3": "414.4", "1.2": "401.4", "1.1": "401.4"}
        says: Only a ready object can be exhausted to pay a cost.
      - key: exhaust_symbol_cost
        numbers: {"1.5": "415.5", "1.4": "414.5", "1.3": "414.5", "1.2": "401.5", "1.1": "401.5"}
        says: The exhaust symbol in a cost means exhausting the ability's own source.

  - key: ready
    numbers: {"1.5": "416", "1.4": "415", "1.3": "415", "1.2": "402", "1.1": "402"}
    title: Ready
    summary: Readying turns an exhausted object upright again, in the Awaken Phase or by an effect.
    rules:
      - key: ready_defined
        numbers: {"1.5": "416.1", "1.4": "415.1", "1.3": "415.1", "1.2": "402.1", "1.1": "402.1"}
        says: To ready an object on the board is to make it available again.
      - key: cannot_ready_twice
        numbers: {"1.5": "416.1.b", "1.4": "415.1.b", "1.3": "415.1.b", "1.2": "402.1.b", "1.1": "402.1.b"}
        says: What is ready cannot be readied again.
      - key: already_ready
        numbers: {"1.5": "416.1.c", "1.4": "415.1.c", "1.3": "415.1.c", "1.2": "402.1.c", "1.1": "402.1.c"}
        says: An instruction to ready something already ready does nothing.
      - key: ready_state
        numbers: {"1.5": "416.2", "1.4": "415.2", "1.3": "415.2", "1.2": "402.2", "1.1": "402.2"}
        says: Rules and effects can ask whether an object is ready.
      - key: ready_each_turn
        numbers: {"1.5": "416.3.a", "1.4": "415.3.a", "1.3": "415.3.a", "1.2": "402.3.a", "1.1": "402.3.a"}
        says: A player readies all they control in their Awaken Phase.
      - key: ready_when_instructed
        numbers: {"1.5": "416.3.b", "1.4": "415.3.b", "1.3": "415.3.b", "1.2": "402.3.b", "1.1": "402.3.b"}
        says: An effect can ready an object at other times.

  - key: recycle
    numbers: {"1.5": "417", "1.4": "416", "1.3": "416", "1.2": "403", "1.1": "403"}
    title: Recycle
    summary: Recycling puts cards on the bottom of their owner's matching deck.
    rules:
      - key: recycle_defined
        numbers: {"1.5": "417.1", "1.4": "416.1", "1.3": "416.1", "1.2": "403.1", "1.1": "403.1"}
        says: To recycle a card is to put it on the bottom of the deck it belongs in.
      - key: recycle_to_main_deck
        numbers: {"1.5": "417.1.a", "1.4": "416.1.a", "1.3": "416.1.a", "1.2": "403.1.a", "1.1": "403.1.a"}
        says: A Main Deck card is recycled under the Main Deck.
      - key: recycle_to_rune_deck
        numbers: {"1.5": "417.1.b", "1.4": "416.1.b", "1.3": "416.1.b", "1.2": "403.1.b", "1.1": "403.1.b"}
        says: A rune is recycled under the Rune Deck.
      - key: recycle_to_owner
        numbers: {"1.5": "417.1.c", "1.4": "416.1.c", "1.3": "416.1.c", "1.2": "403.1.c", "1.1": "403.1.c"}
        says: A card is recycled to its owner's deck, whoever does the recycling.
      - key: recycle_when_instructed
        numbers: {"1.5": "417.2.a", "1.4": "416.2.a", "1.3": "416.2.a", "1.2": "403.2.a", "1.1": "403.2.a"}
        says: A player has to recycle when an effect or cost says so.
      - key: recycle_cost_in_full
        numbers: {"1.5": "417.3", "1.4": "416.3", "1.3": "416.3", "1.2": "403.3", "1.1": "403.3"}
        says: A cost of recycling can be paid only in full.
      - key: recycle_as_many
        numbers: {"1.5": "417.4", "1.4": "416.4", "1.3": "416.4", "1.2": "403.4", "1.1": "403.4"}
        says: An effect that recycles takes as many of the cards as there are.
      - key: recycle_random_order
        numbers: {"1.5": "417.5", "1.4": "416.5", "1.3": "416.5", "1.2": "403.5", "1.1": "403.5"}
        says: Cards recycled to the Main Deck together go under it in random order.
      - key: recycle_runes_chosen_order
        numbers: {"1.5": "417.5.a", "1.4": "416.5.a", "1.3": "416.5.a", "1.2": "403.5.a", "1.1": "403.5.a"}
        says: Runes recycled together go under the Rune Deck in the order their owner likes.
      - key: recycle_count_untargeted
        numbers: {"1.5": "417.6", "1.4": "416.6", "1.3": "416.6", "1.2": "403.6", "1.1": "403.6"}
        says: '"Recycle X from" a zone targets nothing, and the player picks the cards when doing it.'

  - key: deal
    numbers: {"1.5": "418", "1.4": "417", "1.3": "417", "1.2": "404", "1.1": "404"}
    title: Deal
    summary: Dealing marks damage on units; every deal has a source and a responsible player.
    rules:
      - key: deal_defined
        numbers: {"1.5": "418.1", "1.4": "417.1", "1.3": "417.1", "1.2": "404.1", "1.1": "404.1"}
        says: Spells, abilities and units can deal damage to units.
      - key: assigning_precedes_dealing
        numbers: {"1.5": "418.1.a", "1.4": "417.1.a", "1.3": "417.1.a", "1.2": "404.1.a", "1.1": "404.1.a"}
        says: Combat damage is dealt only when all of it has been assigned.
      - key: deal_marks_damage
        numbers: {"1.5": "418.1.b", "1.4": "417.1.b", "1.3": "417.1.b", "1.2": "404.1.b", "1.1": "404.1.b"}
        says: Damage dealt to a unit is marked on it.
      - key: damage_marked_separately
        numbers: {"1.5": "418.1.c", "1.4": "417.1.c", "1.3": "417.1.c", "1.2": "404.1.c", "1.1": "404.1.c"}
        says: Each unit's damage is marked on that unit alone.
      - key: deal_simultaneously
        numbers: {"1.5": "418.1.d", "1.4": "417.1.d", "1.3": "417.1.d", "1.2": "404.1.d", "1.1": "404.1.d"}
        says: One action can damage several units at once.
      - key: valid_damage
        numbers: {"1.5": "418.1.e", "1.4": "417.1.e", "1.3": "417.1.e"}
        says: Damage has to be a whole number of at least 1.
      - key: zero_damage_not_dealt
        numbers: {"1.5": "418.1.e.1", "1.4": "417.1.e.1", "1.3": "417.1.e.1"}
        says: Damage of less than 1 is not dealt at all.
      - key: only_damage_dealt
        numbers: {"1.5": "418.2", "1.4": "417.2", "1.3": "417.2", "1.2": "404.2", "1.1": "404.2"}
        says: Nothing but damage is ever dealt.
      - key: assignment_causes_dealing
        numbers: {"1.5": "418.3.a", "1.4": "417.3.a", "1.3": "417.3.a", "1.2": "404.3.a", "1.1": "404.3.a"}
        says: Assigning combat damage leads to its being dealt without any instruction.
      - key: deal_may_have_bonus
        numbers: {"1.5": "418.4", "1.4": "417.4", "1.3": "417.4", "1.2": "404.4", "1.1": "404.4"}
        says: A deal action can carry Bonus Damage.
        see: [bonus_damage]
      - key: bonus_alters_deal
        numbers: {"1.5": "418.5", "1.4": "417.5", "1.3": "417.5", "1.2": "404.5", "1.1": "404.5"}
        says: Bonus Damage raises the amount that a deal action deals.
      - key: damage_sources
        numbers: {"1.5": "418.6", "1.4": "417.6", "1.3": "417.6", "1.2": "404.6", "1.1": "404.6"}
        says: Damage comes from one source or from several.
      - key: effect_is_source
        numbers: {"1.5": "418.6.a", "1.4": "417.6.a", "1.3": "417.6.a", "1.2": "404.6.a", "1.1": "404.6.a"}
        says: When no source is named, the spell or ability itself deals the damage.
      - key: named_source
        numbers: {"1.5": "418.6.b", "1.4": "417.6.b", "1.3": "417.6.b", "1.2": "404.6.b", "1.1": "404.6.b"}
        says: When an effect names what deals the damage, that is the source.
      - key: unit_or_spell_source
        numbers: {"1.5": "418.6.b.1", "1.4": "417.6.b.1", "1.3": "417.6.b.1", "1.2": "404.6.b.1", "1.1": "404.6.b.1"}
        says: A unit or a spell can be a source of damage.
      - key: ability_source
        numbers: {"1.5": "418.6.b.2", "1.4": "417.6.b.2", "1.3": "417.6.b.2", "1.2": "404.6.b.2", "1.1": "404.6.b.2"}
        says: An ability can be a source of damage.
      - key: ability_and_its_source
        numbers: {"1.5": "418.6.b.2.a", "1.4": "417.6.b.2.a", "1.3": "417.6.b.2.a", "1.2": "404.6.b.2.a", "1.1": "404.6.b.2.a"}
        says: Damage from an ability also counts as coming from the card that has the ability.
      - key: unit_deals_not_spell
        numbers: {"1.5": "418.6.b.3", "1.4": "417.6.b.3", "1.3": "417.6.b.3", "1.2": "404.6.b.3", "1.1": "404.6.b.3"}
        says: When an effect has a unit deal damage, the unit is the source and the spell or ability is not.
      - key: source_controller_responsible
        numbers: {"1.5": "418.6.b.4", "1.4": "417.6.b.4"}
        says: The controller of the source is responsible for its damage, unless another player is named.
      - key: combat_damage_source
        numbers: {"1.5": "418.6.c", "1.4": "417.6.c", "1.3": "417.6.c", "1.2": "404.6.c", "1.1": "404.6.c"}
        says: The units in a combat are the source of its damage.
      - key: opposing_side_is_source
        numbers: {"1.5": "418.6.c.1", "1.4": "417.6.c.1", "1.3": "417.6.c.1", "1.2": "404.6.c.1", "1.1": "404.6.c.1"}
        says: Combat damage to either side comes from the units of the other.
      - key: combat_or_not
        numbers: {"1.5": "418.7", "1.4": "417.7", "1.3": "417.7", "1.2": "404.7", "1.1": "404.7"}
        says: Damage can be dealt in combat or outside it.
      - key: for_each_one_instance
        numbers: {"1.5": "418.8"}
        says: '"Deal X for each" is a single lot of damage, not several.'

  - key: heal
    numbers: {"1.5": "419", "1.4": "418", "1.3": "418", "1.2": "405", "1.1": "405"}
    title: Heal
    summary: Healing clears damage from units.
    rules:
      - key: heal_defined
        numbers: {"1.5": "419.1", "1.4": "418.1", "1.3": "418.1", "1.2": "405.1", "1.1": "405.1"}
        says: To heal a unit is to clear damage from it.
      - key: any_clearing_heals
        numbers: {"1.5": "419.1.a", "1.4": "418.1.a", "1.3": "418.1.a", "1.2": "405.1.a", "1.1": "405.1.a"}
        says: Any removal of damage counts as healing.
      - key: heal_several
        numbers: {"1.5": "419.2", "1.4": "418.2", "1.3": "418.2", "1.2": "405.2", "1.1": "405.2"}
        says: Several units can be healed at once.
      - key: heal_when_instructed
        numbers: {"1.5": "419.3.a", "1.4": "418.3.a", "1.3": "418.3.a", "1.2": "405.3.a", "1.1": "405.3.a"}
        says: Units heal only when an effect or a step of the turn says so.

  - key: play
    numbers: {"1.5": "420", "1.4": "419", "1.3": "419", "1.2": "406", "1.1": "406"}
    title: Play
    summary: Cards are played from hand or the Champion Zone, or by effects; "when you play" waits for resolution, while other checks count finalized cards.
    rules:
      - key: play_action
        numbers: {"1.5": "420.1", "1.4": "419.1", "1.3": "419.1", "1.2": "406.1", "1.1": "406.1"}
        says: To play a card is to put it on the chain to be finalized.
        see: [process_of_play]
      - key: play_from_hand
        numbers: {"1.5": "420.1.a", "1.4": "419.1.a", "1.3": "419.1.a"}
        says: Without special permission, cards are played only from the hand or the Champion Zone.
      - key: play_is_discretionary
        numbers: {"1.5": "420.2", "1.4": "419.2", "1.3": "419.2", "1.2": "406.2", "1.1": "406.2"}
        says: Playing a card is something a player does of their own accord.
      - key: play_if_able
        numbers: {"1.5": "420.2.a", "1.4": "419.2.a", "1.3": "419.2.a", "1.2": "406.2.a", "1.1": "406.2.a"}
        says: A player may play any card that they can pay for and make legal choices for.
      - key: play_by_effect
        numbers: {"1.5": "420.3", "1.4": "419.3", "1.3": "419.3", "1.2": "406.3", "1.1": "406.3"}
        says: An effect can have a card played as it resolves.
      - key: effect_play_is_limited
        numbers: {"1.5": "420.3.a", "1.4": "419.3.a", "1.3": "419.3.a", "1.2": "406.3.a", "1.1": "406.3.a"}
        says: A card played by an effect is played on instruction, not of the player's own accord.
      - key: effect_play_normal_steps
        numbers: {"1.5": "420.3.b", "1.4": "419.3.b", "1.3": "419.3.b", "1.2": "406.3.b", "1.1": "406.3.b"}
        says: A card played by an effect goes through all the usual steps, except as the effect says.
      - key: effect_play_stipulations
        numbers: {"1.5": "420.3.b.1"}
        says: The effect can fix or change the card's cost, location, targets or other choices.
      - key: stipulation_checked_late
        numbers: {"1.5": "420.3.b.2"}
        says: A stipulation that depends on the board is checked when the played card is finalized, unless it was fixed earlier.
      - key: nothing_to_play
        numbers: {"1.5": "420.3.c", "1.4": "419.3.c", "1.3": "419.3.c", "1.2": "406.3.c", "1.1": "406.3.c"}
        says: With no eligible card to play, that instruction does nothing and the effect goes on.
      - key: watching_plays
        numbers: {"1.5": "420.4", "1.4": "419.4", "1.3": "419.4", "1.2": "406.4", "1.1": "406.4"}
        says: Some abilities trigger on, or ask about, cards being played.
      - key: play_trigger_on_resolution
        numbers: {"1.5": "420.4.a", "1.4": "419.4.a", "1.3": "419.4.a", "1.2": "406.4.a", "1.1": "406.4.a"}
        says: A trigger on playing a card fires when that card has resolved.
      - key: countered_no_play_trigger
        numbers: {"1.5": "420.4.a.1", "1.4": "419.4.a.1", "1.3": "419.4.b", "1.2": "406.4.b", "1.1": "406.4.b"}
        says: A card that never resolves, as when countered, sets off no trigger on playing it.
      - key: played_means_finalized
        numbers: {"1.5": "420.4.b", "1.4": "419.4.b"}
        says: Checks other than triggers, such as Legion, count a card as played once finalized, even if it is then countered.
      - key: next_card_played
        numbers: {"1.5": "420.5"}
        says: Other mentions of playing a card, such as "the next card you play", mean putting it on the chain.

  - key: move
    numbers: {"1.5": "421", "1.4": "420", "1.3": "420", "1.2": "407", "1.1": "407"}
    title: Move
    summary: Moving takes an object from one location to another, by an effect or by the Standard Move.
    rules:
      - key: move_action
        numbers: {"1.5": "421.1", "1.4": "420.1", "1.3": "420.1", "1.2": "407.1", "1.1": "407.1"}
        says: To move is to go from one location on the board to another.
        see: [movement]
      - key: move_when_instructed
        numbers: {"1.5": "421.2.a", "1.4": "420.2.a", "1.3": "420.2.a", "1.2": "407.2.a", "1.1": "407.2.a"}
        says: Apart from the Standard Move, things move only when an effect or cost says so.
      - key: standard_move_moves
        numbers: {"1.5": "421.2.b", "1.4": "420.2.b", "1.3": "420.2.b", "1.2": "407.2.b", "1.1": "407.2.b"}
        says: A unit's Standard Move is a move like any other.
      - key: standard_move_discretionary
        numbers: {"1.5": "421.3", "1.4": "420.3", "1.3": "420.3", "1.2": "407.3", "1.1": "407.3"}
        says: A player makes the Standard Move of their own accord.
        see: [standard_move]
      - key: standard_move_cost
        numbers: {"1.5": "421.3.a", "1.4": "420.3.a", "1.3": "420.3.a", "1.2": "407.3.a", "1.1": "407.3.a"}
        says: The Standard Move costs exhausting the units that make it.
      - key: standard_move_effect
        numbers: {"1.5": "421.3.b", "1.4": "420.3.b", "1.3": "420.3.b", "1.2": "407.3.b", "1.1": "407.3.b"}
        says: The Standard Move moves the units that were exhausted for it.

  - key: hide
    numbers: {"1.5": "422", "1.4": "421", "1.3": "421", "1.2": "408", "1.1": "408"}
    title: Hide
    summary: Hiding puts a card facedown at a battlefield that you control.
    rules:
      - key: hide_defined
        numbers: {"1.5": "422.1", "1.4": "421.1", "1.3": "421.1", "1.2": "408.1", "1.1": "408.1"}
        says: To hide a card is to lay it facedown at a battlefield under your control.
      - key: hide_is_discretionary
        numbers: {"1.5": "422.2", "1.4": "421.2", "1.3": "421.2", "1.2": "408.2", "1.1": "408.2"}
        says: A player hides a card of their own accord.
      - key: hide_needs_hidden
        numbers: {"1.5": "422.2.a", "1.4": "421.2.a", "1.3": "421.2.a", "1.2": "408.2.a", "1.1": "408.2.a"}
        says: The Hidden keyword lets a card be hidden from the hand or Champion Zone, for a cost.
        see: [hidden]
      - key: facedown_properties
        numbers: {"1.5": "422.3", "1.4": "421.3", "1.3": "421.3", "1.2": "408.3", "1.1": "408.3"}
        says: A facedown card can do only what the effect that put it there allows.
      - key: facedown_revealed_leaving
        numbers: {"1.5": "422.4", "1.4": "421.4", "1.3": "421.4", "1.2": "408.4", "1.1": "408.4"}
        says: A facedown card is shown to everyone when it changes zones or the game ends.

  - key: discard
    numbers: {"1.5": "423", "1.4": "422", "1.3": "422", "1.2": "409", "1.1": "409"}
    title: Discard
    summary: Discarding puts cards from a hand into the trash, chosen by the discarding player.
    rules:
      - key: discard_defined
        numbers: {"1.5": "423.1", "1.4": "422.1", "1.3": "422.1", "1.2": "409.1", "1.1": "409.1"}
        says: To discard is to put a card from hand straight into the trash, without its text taking effect.
      - key: discarder_chooses
        numbers: {"1.5": "423.1.a", "1.4": "422.1.a", "1.3": "422.1.a", "1.2": "409.1.a", "1.1": "409.1.a"}
        says: The player who discards picks the cards.
      - key: discard_triggers_after
        numbers: {"1.5": "423.1.b", "1.4": "422.1.b", "1.3": "422.1.b", "1.2": "409.1.b", "1.1": "409.1.b"}
        says: Triggers on discarding happen after the discard.
      - key: discard_when_instructed
        numbers: {"1.5": "423.2.a", "1.4": "422.2.a", "1.3": "422.2.a", "1.2": "409.2.a", "1.1": "409.2.a"}
        says: A player has to discard when an effect or cost says so.
      - key: discard_cost_in_full
        numbers: {"1.5": "423.3", "1.4": "422.3", "1.3": "422.3", "1.2": "409.3", "1.1": "409.3"}
        says: A cost of discarding can be paid only in full.
      - key: discard_as_many
        numbers: {"1.5": "423.4", "1.4": "422.4", "1.3": "422.4", "1.2": "409.4", "1.1": "409.4"}
        says: A player told to discard more than they hold discards what they have, and the remainder is negated.

  - key: stun
    numbers: {"1.5": "424", "1.4": "423", "1.3": "423", "1.2": "410", "1.1": "410"}
    title: Stun
    summary: A stunned unit deals no combat damage for the rest of the turn, but is as hard to kill as before.
    rules:
      - key: stun_defined
        numbers: {"1.5": "424.1", "1.4": "423.1", "1.3": "423.1", "1.2": "410.1", "1.1": "410.1"}
        says: To stun a unit is to give it the stunned status.
      - key: stun_is_binary
        numbers: {"1.5": "424.1.a", "1.4": "423.1.a", "1.3": "423.1.a", "1.2": "410.1.a", "1.1": "410.1.a"}
        says: A unit is either stunned or not.
      - key: already_stunned
        numbers: {"1.5": "424.1.a.1", "1.4": "423.1.a.1", "1.3": "423.1.a.1", "1.2": "410.1.a.1", "1.1": "410.1.a.1"}
        says: A stunned unit cannot be stunned again, so nothing triggers on the attempt.
      - key: stun_wears_off
        numbers: {"1.5": "424.1.a.2", "1.4": "423.1.a.2", "1.3": "423.1.a.2", "1.2": "410.1.a.2", "1.1": "410.1.a.2"}
        says: Stun wears off at the end of the turn, along with "this turn" effects.
      - key: stunned_deals_nothing
        numbers: {"1.5": "424.1.b", "1.4": "423.1.b", "1.3": "423.1.b", "1.2": "410.1.b", "1.1": "410.1.b"}
        says: A stunned unit adds nothing to its side's combat damage.
      - key: stunned_keeps_might
        numbers: {"1.5": "424.1.c", "1.4": "423.1.c", "1.3": "423.1.c", "1.2": "410.1.c", "1.1": "410.1.c"}
        says: It still takes damage equal to its full Might to kill a stunned unit.
      - key: stun_when_instructed
        numbers: {"1.5": "424.2.a", "1.4": "423.2.a", "1.3": "423.2.a", "1.2": "410.2.a", "1.1": "410.2.a"}
        says: Units are stunned only when an effect says so.

  - key: reveal
    numbers: {"1.5": "425", "1.4": "424", "1.3": "424", "1.2": "411", "1.1": "411"}
    title: Reveal
    summary: Revealing shows concealed cards to everyone for a while, without moving them.
    rules:
      - key: reveal_defined
        numbers: {"1.5": "425.1", "1.4": "424.1", "1.3": "424.1", "1.2": "411.1", "1.1": "411.1"}
        says: To reveal a card is to show it to all players from a zone where it was concealed.
      - key: revealed_is_state
        numbers: {"1.5": "425.1.a", "1.4": "424.1.a", "1.3": "424.1.a", "1.2": "411.1.a", "1.1": "411.1.a"}
        says: Being revealed is a passing state, not a zone.
      - key: reveal_can_be_watched
        numbers: {"1.5": "425.1.a.1", "1.4": "424.1.a.1", "1.3": "424.1.a.1", "1.2": "411.1.a.1", "1.1": "411.1.a.1"}
        says: Abilities can respond to a card being revealed, that card's own included.
      - key: revealed_stays_put
        numbers: {"1.5": "425.1.a.2", "1.4": "424.1.a.2", "1.3": "424.1.a.2", "1.2": "411.1.a.2", "1.1": "411.1.a.2"}
        says: A revealed card stays in the zone it was in.
      - key: reveal_duration
        numbers: {"1.5": "425.1.a.3", "1.4": "424.1.a.3"}
        says: A card stays revealed for the time stated, or else until the spell or ability finishes resolving.
      - key: reveal_only_shows
        numbers: {"1.5": "425.1.b", "1.4": "424.1.b", "1.3": "424.1.b", "1.2": "411.1.b", "1.1": "411.1.b"}
        says: Revealing does nothing to a card except make it known.
      - key: reveal_when_instructed
        numbers: {"1.5": "425.2.a", "1.4": "424.2.a", "1.3": "424.2.a", "1.2": "411.2.a", "1.1": "411.2.a"}
        says: Cards are revealed only when an effect says so.
      - key: showing_not_revealing
        numbers: {"1.5": "425.2.b", "1.4": "424.2.b", "1.3": "424.2.b", "1.2": "411.2.b", "1.1": "411.2.b"}
        says: Showing a private card voluntarily is allowed, but it is not revealing and triggers nothing.
      - key: reveal_whole_zone
        numbers: {"1.5": "425.3.a", "1.4": "424.3.a"}
        says: To reveal a zone is to reveal all the cards in it at that moment.
      - key: later_cards_not_revealed
        numbers: {"1.5": "425.3.a.1", "1.4": "424.3.a.1"}
        says: Cards that reach a revealed zone afterwards are not revealed.
      - key: revealed_can_be_used
        numbers: {"1.5": "425.4", "1.4": "424.4", "1.3": "424.4", "1.2": "411.4", "1.1": "411.4"}
        says: An effect can go on to act on the cards it revealed.
      - key: revealed_can_be_moved
        numbers: {"1.5": "425.4.a", "1.4": "424.4.a", "1.3": "424.4.a", "1.2": "411.4.a", "1.1": "411.4.a"}
        says: Revealed cards can be picked from and sent elsewhere.

  - key: counter
    numbers: {"1.5": "426", "1.4": "425", "1.3": "425", "1.2": "412", "1.1": "412"}
    title: Counter
    summary: A countered spell or ability leaves the chain without effect, and nothing paid for it comes back.
    rules:
      - key: counter_defined
        numbers: {"1.5": "426.1", "1.4": "425.1", "1.3": "425.1", "1.2": "412.1", "1.1": "412.1"}
        says: To counter a card or ability is to cancel it on the chain.
      - key: countered_does_nothing
        numbers: {"1.5": "426.1.a", "1.4": "425.1.a", "1.3": "425.1.a", "1.2": "412.1.a", "1.1": "412.1.a"}
        says: A countered card or ability leaves the chain and has no effect.
      - key: countered_to_trash
        numbers: {"1.5": "426.1.a.1", "1.4": "425.1.a.1"}
        says: A countered card goes to the trash.
      - key: countered_not_played
        numbers: {"1.5": "426.1.b", "1.4": "425.1.b", "1.3": "425.1.b", "1.2": "412.1.b", "1.1": "412.1.b"}
        says: For triggers on playing cards, a countered card was not played.
      - key: counter_no_refund
        numbers: {"1.5": "426.1.c", "1.4": "425.1.c", "1.3": "425.1.c", "1.2": "412.1.c", "1.1": "412.1.c"}
        says: Nothing paid for a countered card or ability is given back.
      - key: no_refund_additional
        numbers: {"1.5": "426.1.c.1", "1.4": "425.1.c.1", "1.3": "425.1.c.1", "1.2": "412.1.c.1", "1.1": "412.1.c.1"}
        says: Additional costs of a countered card are lost too.
      - key: counter_when_instructed
        numbers: {"1.5": "426.2.a", "1.4": "425.2.a", "1.3": "425.2.a", "1.2": "412.2.a", "1.1": "412.2.a"}
        says: Things are countered only when an effect says so.

  - key: buff
    numbers: {"1.5": "427", "1.4": "426", "1.3": "426", "1.2": "413", "1.1": "413"}
    title: Buff
    summary: Buffing gives a unit a buff counter, unless it has one.
    rules:
      - key: buff_defined
        numbers: {"1.5": "427.1", "1.4": "426.1", "1.3": "426.1", "1.2": "413.1", "1.1": "413.1"}
        says: To buff a unit is to put a buff counter on it.
        see: [buffs]
      - key: buff_is_object
        numbers: {"1.5": "427.1.a", "1.4": "426.1.a", "1.3": "426.1.a", "1.2": "413.1.a", "1.1": "413.1.a"}
        says: The word "buff" also names the counter itself.
      - key: buff_if_unbuffed
        numbers: {"1.5": "427.1.b", "1.4": "426.1.b", "1.3": "426.1.b", "1.2": "413.1.b", "1.1": "413.1.b"}
        says: A unit without a buff gets one when it is buffed.
      - key: already_buffed
        numbers: {"1.5": "427.1.b.1", "1.4": "426.1.b.1", "1.3": "426.1.b.1", "1.2": "413.1.b.1", "1.1": "413.1.b.1"}
        says: A unit that has a buff does not get a second.
      - key: multiple_buffs_allowed
        numbers: {"1.5": "427.1.b.2", "1.4": "426.1.b.2"}
        says: An effect can allow a unit more than one buff.
      - key: buffed_can_be_chosen
        numbers: {"1.5": "427.1.c", "1.4": "426.1.c", "1.3": "426.1.c", "1.2": "413.1.c", "1.1": "413.1.c"}
        says: A buffed unit can be chosen for a buff, but it does not count as being buffed by it.
      - key: buff_when_instructed
        numbers: {"1.5": "427.2.a", "1.4": "426.2.a", "1.3": "426.2.a", "1.2": "413.2.a", "1.1": "413.2.a"}
        says: Units are buffed only when an effect says so.

  - key: banish
    numbers: {"1.5": "428", "1.4": "427", "1.3": "427", "1.2": "414", "1.1": "414"}
    title: Banish
    summary: Banishing sends a card straight to Banishment; it is neither a kill nor a discard.
    rules:
      - key: banish_defined
        numbers: {"1.5": "428.1", "1.4": "427.1", "1.3": "427.1", "1.2": "414.1", "1.1": "414.1"}
        says: To banish a card is to put it in Banishment, from wherever it is.
      - key: banish_is_direct
        numbers: {"1.5": "428.2", "1.4": "427.2", "1.3": "427.2", "1.2": "414.2", "1.1": "414.2"}
        says: A banished card passes through no other zone on the way.
      - key: banish_not_kill
        numbers: {"1.5": "428.2.a", "1.4": "427.2.a", "1.3": "427.2.a", "1.2": "414.2.a", "1.1": "414.2.a"}
        says: A banished permanent has not been killed.
      - key: banish_not_discard
        numbers: {"1.5": "428.2.b", "1.4": "427.2.b", "1.3": "427.2.b", "1.2": "414.2.b", "1.1": "414.2.b"}
        says: A card banished from hand has not been discarded.
      - key: banished_with_this
        numbers: {"1.5": "428.3", "1.4": "427.3", "1.3": "427.3", "1.2": "414.3", "1.1": "414.3"}
        says: An object's abilities can refer to the cards which that object banished.
      - key: banished_per_object
        numbers: {"1.5": "428.3.a", "1.4": "427.3.a", "1.3": "427.3.a", "1.2": "414.3.a", "1.1": "414.3.a"}
        says: Each object knows only the cards it banished itself, not those of another copy.
      - key: banish_when_instructed
        numbers: {"1.5": "428.4.a", "1.4": "427.4.a", "1.3": "427.4.a", "1.2": "414.4.a", "1.1": "414.4.a"}
        says: Cards are banished only when an effect says so.

  - key: kill
    numbers: {"1.5": "429", "1.4": "428", "1.3": "428", "1.2": "415", "1.1": "415"}
    title: Kill
    summary: A permanent is killed when it goes from the board to the trash, by instruction or by lethal damage; the kill is credited to its cause.
    rules:
      - key: kill_defined
        numbers: {"1.5": "429.1", "1.4": "428.1", "1.3": "428.1", "1.2": "415.1", "1.1": "415.1"}
        says: A permanent is killed when it goes from the board to the trash.
      - key: active_or_passive_kill
        numbers: {"1.5": "429.1.a", "1.4": "428.1.a", "1.3": "428.1.a", "1.2": "415.1.a", "1.1": "415.1.a"}
        says: A kill is either instructed or the consequence of a state.
      - key: active_kill
        numbers: {"1.5": "429.1.a.1", "1.4": "428.1.a.1", "1.3": "428.1.a.1", "1.2": "415.1.a.1", "1.1": "415.1.a.1"}
        says: An active kill is one that an effect or a cost calls for.
      - key: death_trigger_noted_first
        numbers: {"1.5": "429.1.a.1.b", "1.4": "428.1.a.1.b", "1.3": "428.1.a.1.b", "1.2": "415.1.a.1.b"}
        says: Before a killed unit goes to the trash, its own death triggers join the chain and its details are noted.
      - key: passive_kill
        numbers: {"1.5": "429.1.a.2", "1.4": "428.1.a.2", "1.3": "428.1.a.2", "1.2": "415.1.a.2", "1.1": "415.1.a.2"}
        says: A passive kill is one that follows from lethal damage or another state.
      - key: killed_to_trash
        numbers: {"1.5": "429.2", "1.4": "428.2", "1.3": "428.2", "1.2": "415.2", "1.1": "415.2"}
        says: A killed permanent goes straight to the trash.
      - key: killed_only_from_board
        numbers: {"1.5": "429.2.a", "1.4": "428.2.a", "1.3": "428.2.a", "1.2": "415.2.a", "1.1": "415.2.a"}
        says: Only something that was on the board can be killed.
      - key: kill_not_move
        numbers: {"1.5": "429.2.b", "1.4": "428.2.b", "1.3": "428.2.b", "1.2": "415.2.b", "1.1": "415.2.b"}
        says: Being killed is not a move.
      - key: kill_when_instructed
        numbers: {"1.5": "429.3.a", "1.4": "428.3.a", "1.3": "428.3.a", "1.2": "415.3.a", "1.1": "415.3.a"}
        says: Players kill only when an effect says so.
      - key: kill_by_cleanup
        numbers: {"1.5": "429.4", "1.4": "428.4", "1.3": "428.4", "1.2": "415.4", "1.1": "415.4"}
        says: A cleanup can kill too.
      - key: kill_attribution
        numbers: {"1.5": "429.5", "1.4": "428.5", "1.3": "428.5", "1.2": "415.5", "1.1": "415.5"}
        says: A kill can be credited to one object or to several.
      - key: killed_by_object
        numbers: {"1.5": "429.5.a", "1.4": "428.5.a", "1.3": "428.5.a", "1.2": "415.5.a", "1.1": "415.5.a"}
        says: What died was "killed by" each object credited with the kill.
      - key: kill_instruction_credited
        numbers: {"1.5": "429.5.b", "1.4": "428.5.b", "1.3": "428.5.b", "1.2": "415.5.b", "1.1": "415.5.b"}
        says: A spell or ability that says to kill is credited with the kill.
      - key: damage_kill_credited
        numbers: {"1.5": "429.5.c", "1.4": "428.5.c", "1.3": "428.5.c", "1.2": "415.5.c", "1.1": "415.5.c"}
        says: A death in a cleanup is credited to the spell or ability that resolved just before and damaged the unit.
      - key: damage_dealer_kills
        numbers: {"1.5": "429.5.c.1", "1.4": "428.5.c.1"}
        says: The player responsible for the damage is responsible for the kill.
      - key: combat_kill_credited
        numbers: {"1.5": "429.5.c.2", "1.4": "428.5.c.2"}
        says: A death from combat damage is credited to the opposing units, and their controller is responsible.
      - key: kill_credits_source_too
        numbers: {"1.5": "429.5.d", "1.4": "428.5.d", "1.3": "428.5.d", "1.2": "415.5.d", "1.1": "415.5.d"}
        says: A kill credited to an ability is also credited to the card that the ability came from.

  - key: add
    numbers: {"1.5": "430", "1.4": "429", "1.3": "429", "1.2": "416", "1.1": "416"}
    title: Add
    summary: Adding puts Energy or Power in the Rune Pool; abilities that add resolve at once and cannot be answered.
    rules:
      - key: add_defined
        numbers: {"1.5": "430.1", "1.4": "429.1", "1.3": "429.1", "1.2": "416.1", "1.1": "416.1"}
        says: To add is to put Energy or Power in a Rune Pool.
      - key: add_resolves_at_once
        numbers: {"1.5": "430.2", "1.4": "429.2", "1.3": "429.3.a", "1.2": "416.2", "1.1": "416.2"}
        says: An ability that adds resources is finalized and resolves immediately, even in the middle of something else.
      - key: add_keeps_priority
        numbers: {"1.5": "430.2.a", "1.4": "429.2.a", "1.3": "429.2.a", "1.2": "416.2.a", "1.1": "416.2.a"}
        says: An Add ability moves neither priority nor focus.
      - key: add_spell_normal
        numbers: {"1.5": "430.2.b", "1.4": "429.2.b"}
        says: A spell that adds resources waits on the chain like any other spell.
      - key: add_whenever_paying
        numbers: {"1.5": "430.3", "1.4": "429.3", "1.3": "429.3", "1.2": "416.3", "1.1": "416.3"}
        says: A Reaction ability that adds resources can be used whenever a payment is asked for.
      - key: add_when_instructed
        numbers: {"1.5": "430.4.a", "1.4": "429.4.a", "1.3": "429.4.a", "1.2": "416.4.a", "1.1": "416.4.a"}
        says: Resources are added only when an effect says so.

  - key: channel
    numbers: {"1.5": "431", "1.4": "430", "1.3": "430", "1.2": "417", "1.1": "417"}
    title: Channel
    summary: Channeling brings runes from the top of the Rune Deck to the board, ready unless told otherwise.
    rules:
      - key: channel_defined
        numbers: {"1.5": "431.1", "1.4": "430.1", "1.3": "430.1", "1.2": "417.1", "1.1": "417.1"}
        says: To channel is to put the top rune of your Rune Deck on the board.
      - key: channel_stipulations
        numbers: {"1.5": "431.2", "1.4": "430.2", "1.3": "430.2", "1.2": "417.2", "1.1": "417.2"}
        says: An effect can say how the runes it channels enter, such as exhausted.
      - key: channeled_ready
        numbers: {"1.5": "431.2.a", "1.4": "430.2.a"}
        says: A channeled rune is ready unless the effect says otherwise.
      - key: channel_as_many
        numbers: {"1.5": "431.3", "1.4": "430.3"}
        says: With too few runes in the Rune Deck, a player channels those that are there.
      - key: channel_each_turn
        numbers: {"1.5": "431.4.a", "1.4": "430.4.a"}
        says: A player channels two runes in each of their Channel Phases.
      - key: channel_when_instructed
        numbers: {"1.5": "431.4.b", "1.4": "430.4.b", "1.3": "430.3.a", "1.2": "417.3.a", "1.1": "417.3.a"}
        says: An effect can channel further runes.

  - key: burn_out
    numbers: {"1.5": "432", "1.4": "431", "1.3": "431", "1.2": "418", "1.1": "418"}
    title: Burn Out
    summary: A player who runs out of Main Deck recycles their trash, gives an opponent a point and carries on.
    rules:
      - key: burn_out_defined
        numbers: {"1.5": "432.1", "1.4": "431.1", "1.3": "431.1", "1.2": "418.1", "1.1": "418.1"}
        says: A player burns out on having to take more cards from their Main Deck than it holds.
      - key: burn_out_drawing
        numbers: {"1.5": "432.1.a", "1.4": "431.1.a", "1.3": "431.1.a", "1.2": "418.1.a", "1.1": "418.1.a"}
        says: A draw that empties the deck is interrupted by a Burn Out and then finished.
      - key: burn_out_moving
        numbers: {"1.5": "432.1.b", "1.4": "431.1.b", "1.3": "431.1.b", "1.2": "418.1.b", "1.1": "418.1.b"}
        says: Sending more cards from the deck to another zone than it holds causes a Burn Out, after which the rest are sent.
      - key: looking_no_burn_out
        numbers: {"1.5": "432.1.c", "1.4": "431.1.c", "1.3": "431.1.c", "1.2": "418.1.c", "1.1": "418.1.c"}
        says: Looking at or revealing more cards than the deck holds uses those that are there, with no Burn Out.
      - key: short_look_negated
        numbers: {"1.5": "432.1.c.1", "1.4": "431.1.c.1", "1.3": "431.1.c.1", "1.2": "418.1.c.1", "1.1": "418.1.c.1"}
        says: Instructions left without cards by a short look or reveal are negated, again with no Burn Out.
      - key: burn_out_steps
        numbers: {"1.5": "432.2", "1.4": "431.2", "1.3": "431.2", "1.2": "418.2", "1.1": "418.2"}
        says: To burn out, do what you can, recycle your trash, give an opponent a point and finish the action.
      - key: burn_out_does_possible
        numbers: {"1.5": "432.2.a", "1.4": "431.2.a", "1.3": "431.2.a", "1.2": "418.2.a", "1.1": "418.2.a"}
        says: A player who burns out first does as much of the action as they can.
      - key: burn_out_recycles_trash
        numbers: {"1.5": "432.2.b", "1.4": "431.2.b", "1.3": "431.2.b", "1.2": "418.2.b", "1.1": "418.2.b"}
        says: A player who burns out shuffles their trash to make a new Main Deck.
      - key: burn_out_gives_point
        numbers: {"1.5": "432.2.c", "1.4": "431.2.c", "1.3": "431.2.c", "1.2": "418.2.c", "1.1": "418.2.c"}
        says: A player who burns out picks an opponent, who gains a point.
      - key: burn_out_finishes_action
        numbers: {"1.5": "432.2.d", "1.4": "431.2.d", "1.3": "431.2.d", "1.2": "418.2.d", "1.1": "418.2.d"}
        says: After burning out, the player does the rest of the action.
      - key: burn_out_again
        numbers: {"1.5": "432.3", "1.4": "431.3", "1.3": "431.3", "1.2": "418.3", "1.1": "418.3"}
        says: If the deck is still empty afterwards, the player burns out again.
      - key: burn_out_until_loss
        numbers: {"1.5": "432.3.a", "1.4": "431.3.a", "1.3": "431.3.a", "1.2": "418.3.a", "1.1": "418.3.a"}
        says: With no deck and no trash, a player keeps burning out until an opponent wins.
      - key: repeated_points_unstoppable
        numbers: {"1.5": "432.3.b", "1.4": "431.3.b"}
        says: From the second Burn Out in a row, nothing can prevent or replace the point.
      - key: repeated_burn_out_wins
        numbers: {"1.5": "432.3.c", "1.4": "431.3.c", "1.3": "431.3.b"}
        says: A point from a repeated Burn Out wins the game for a player who reaches the Victory Score and leads.
      - key: burn_out_wins_immediately
        numbers: {"1.5": "432.3.c.1", "1.4": "431.3.c.1"}
        says: A win from repeated Burn Outs is immediate, with no cleanup needed.
      - key: burn_out_not_voluntary
        numbers: {"1.5": "432.4.a", "1.4": "431.4.a", "1.3": "431.4.a", "1.2": "418.4.a", "1.1": "418.4.a"}
        says: A player cannot choose to burn out.
      - key: burn_out_is_replacement
        numbers: {"1.5": "432.5", "1.4": "431.5", "1.3": "431.5", "1.2": "418.5", "1.1": "418.5"}
        says: Burn Out counts as a replacement effect.

  - key: double
    numbers: {"1.5": "433", "1.4": "432", "1.3": "432", "1.2": "419"}
    title: Double
    summary: Doubling a number adds its present value to it; doubling damage is a replacement.
    rules:
      - key: double_defined
        numbers: {"1.5": "433.1", "1.4": "432.1", "1.3": "432.1", "1.2": "419.1"}
        says: To double a value is to raise it by what it is now.
      - key: double_fixed_amount
        numbers: {"1.5": "433.1.a", "1.4": "432.1.a", "1.3": "432.1.a", "1.2": "419.1.a"}
        says: Doubling gives a fixed increase for its duration, whatever happens to the value later.
      - key: double_damage
        numbers: {"1.5": "433.1.b"}
        says: Doubling damage replaces it with twice as much from the same source.
      - key: double_when_instructed
        numbers: {"1.5": "433.2.a", "1.4": "432.2.a", "1.3": "432.2.a", "1.2": "419.2.a"}
        says: Values are doubled only when an effect says so.

  - key: swap
    numbers: {"1.5": "434", "1.4": "433", "1.3": "433", "1.2": "420"}
    title: Swap
    summary: Swapping two numbers raises the lower and lowers the higher by their difference.
    rules:
      - key: swap_defined
        numbers: {"1.5": "434.1", "1.4": "433.1", "1.3": "433.1", "1.2": "420.1"}
        says: To swap two values is to raise one and lower the other until they have traded places.
      - key: swap_two_effects
        numbers: {"1.5": "434.1.a", "1.4": "433.1.a", "1.3": "433.1.a", "1.2": "420.1.a"}
        says: A swap makes two separate effects, an increase and a decrease, for the stated duration.
      - key: swap_by_difference
        numbers: {"1.5": "434.1.b", "1.4": "433.1.b", "1.3": "433.1.b", "1.2": "420.1.b"}
        says: In a swap, the lower value gains the difference and the higher one loses it.
      - key: swap_equal_nothing
        numbers: {"1.5": "434.1.c", "1.4": "433.1.c", "1.3": "433.1.c", "1.2": "420.1.c"}
        says: Swapping equal values does nothing.
      - key: swap_might_is_giving
        numbers: {"1.5": "434.1.d"}
        says: Swapping Might counts as giving one unit more Might and the other less.
      - key: swap_when_instructed
        numbers: {"1.5": "434.2.a", "1.4": "433.2.a", "1.3": "433.2.a", "1.2": "420.2.a"}
        says: Values are swapped only when an effect says so.

  - key: attach
    numbers: {"1.5": "435", "1.4": "434", "1.3": "434", "1.2": "421"}
    title: Attach
    summary: Attaching puts one card on another, which gains its effect text and Might Bonus.
    rules:
      - key: attach_defined
        numbers: {"1.5": "435.1", "1.4": "434.1", "1.3": "434.1", "1.2": "421.1"}
        says: To attach is to join one card on the board to another, which becomes the Top-Most Card.
        see: [attachment]
      - key: attach_affects_both
        numbers: {"1.5": "435.1.a", "1.4": "434.1.a", "1.3": "434.1.a", "1.2": "421.1.a"}
        says: 'Attaching affects both cards: one becomes attached and the other Top-Most.'
      - key: attach_order_irrelevant
        numbers: {"1.5": "435.1.b.1", "1.4": "434.1.b.1", "1.3": "434.1.b.1", "1.2": "421.1.b.1"}
        says: The order of several cards attached to one bearer makes no difference.
      - key: attach_grants_text
        numbers: {"1.5": "435.1.c", "1.4": "434.1.c", "1.3": "434.1.c", "1.2": "421.1.c"}
        says: The bearer gains the effect text of everything attached to it.
      - key: attach_grants_might
        numbers: {"1.5": "435.1.d", "1.4": "434.1.d", "1.3": "434.1.d", "1.2": "421.1.d"}
        says: The bearer's Might changes by the Might Bonus of everything attached to it.
      - key: attach_silences_text
        numbers: {"1.5": "435.1.e", "1.4": "434.1.e", "1.3": "434.1.e", "1.2": "421.1.e"}
        says: A card's printed rules text is inactive for as long as it is attached.
      - key: reattach_detaches
        numbers: {"1.5": "435.1.f", "1.4": "434.1.f", "1.3": "434.1.f", "1.2": "421.1.f"}
        says: Attaching a card to a new bearer takes it off the old one.
      - key: attach_same_bearer
        numbers: {"1.5": "435.1.g", "1.4": "434.1.g", "1.3": "434.1.g"}
        says: Attaching a card to the bearer it is already on does nothing.
      - key: cannot_attach_unit
        numbers: {"1.5": "435.1.h"}
        says: A unit cannot be attached to anything.
      - key: attach_unit_nothing
        numbers: {"1.5": "435.1.h.1"}
        says: An instruction to attach a unit has no result.
      - key: attached_unit_detaches
        numbers: {"1.5": "435.1.h.2"}
        says: An attached card that turns into a unit is detached as it does.
      - key: attach_again_nothing
        numbers: {"1.5": "435.1.i", "1.4": "434.1.h", "1.3": "434.1.h"}
        says: An instruction to attach a card where it already is changes nothing.
      - key: attach_when_instructed
        numbers: {"1.5": "435.2.a", "1.4": "434.2.a", "1.3": "434.2.a", "1.2": "421.2.a"}
        says: Cards are attached only when an effect says so.
      - key: attach_not_targeting
        numbers: {"1.5": "435.3", "1.4": "434.3", "1.3": "434.3", "1.2": "421.3"}
        says: Attaching targets nothing in itself, though the effect behind it may.
      - key: attach_takes_location
        numbers: {"1.5": "435.4", "1.4": "434.4", "1.3": "434.4", "1.2": "421.4"}
        says: A card that is attached goes to where its bearer is.
      - key: attach_not_move
        numbers: {"1.5": "435.4.a", "1.4": "434.4.a", "1.3": "434.4.a", "1.2": "421.4.a"}
        says: Changing location by being attached is not a move.
      - key: attach_keeps_state
        numbers: {"1.5": "435.5", "1.4": "434.5"}
        says: Attaching leaves both cards' other states, such as exhausted, as they were.

  - key: detach
    numbers: {"1.5": "436", "1.4": "435", "1.3": "435", "1.2": "422"}
    title: Detach
    summary: Detaching takes a card off its bearer and leaves it at the bearer's location.
    rules:
      - key: detach_defined
        numbers: {"1.5": "436.1", "1.4": "435.1", "1.3": "435.1", "1.2": "422.1"}
        says: To detach is to separate an attached card from its bearer.
      - key: detach_needs_attached
        numbers: {"1.5": "436.1.a", "1.4": "435.1.a", "1.3": "435.1.a", "1.2": "422.1.a"}
        says: Only an attached card can be detached.
      - key: detach_unattached_nothing
        numbers: {"1.5": "436.1.a.1", "1.4": "435.1.a.1", "1.3": "435.1.a.1", "1.2": "422.1.a.1"}
        says: An instruction to detach a card that is not attached does nothing.
      - key: detached_state_ends
        numbers: {"1.5": "436.1.b", "1.4": "435.1.b", "1.3": "435.1.b", "1.2": "422.1.b"}
        says: A detached card is no longer attached.
      - key: last_detach_ends_topmost
        numbers: {"1.5": "436.1.b.2", "1.4": "435.1.b.2", "1.3": "435.1.b.2", "1.2": "422.1.b.2"}
        says: A bearer with nothing left on it is no longer a Top-Most Card.
      - key: detach_restores_text
        numbers: {"1.5": "436.1.c", "1.4": "435.1.c", "1.3": "435.1.c", "1.2": "422.1.c"}
        says: A detached card's rules text works again, and its effect text stops.
      - key: detach_removes_text
        numbers: {"1.5": "436.1.d", "1.4": "435.1.d", "1.3": "435.1.d", "1.2": "422.1.d"}
        says: The bearer loses the effect text of a detached card.
      - key: detach_removes_might
        numbers: {"1.5": "436.1.e", "1.4": "435.1.e", "1.3": "435.1.e", "1.2": "422.1.e"}
        says: The bearer loses the Might Bonus of a detached card.
      - key: detach_when_instructed
        numbers: {"1.5": "436.2.a", "1.4": "435.2.a", "1.3": "435.2.a", "1.2": "422.2.a"}
        says: Players detach cards only when an effect says so.
      - key: detach_not_targeting
        numbers: {"1.5": "436.3", "1.4": "435.3", "1.3": "435.3", "1.2": "422.3"}
        says: Detaching targets nothing in itself, though the effect behind it may.
      - key: detach_location
        numbers: {"1.5": "436.4", "1.4": "435.4", "1.3": "435.4", "1.2": "422.4"}
        says: A detached card is left where its bearer is.
      - key: detached_gear_recalled
        numbers: {"1.5": "436.4.a", "1.4": "435.4.a", "1.3": "435.4.a", "1.2": "422.4.a"}
        says: Gear detached at a battlefield goes back to base in the next cleanup.
      - key: detach_last_location
        numbers: {"1.5": "436.4.b", "1.4": "435.4.b", "1.3": "435.4.b", "1.2": "422.4.b"}
        says: When a bearer leaves the board, its attachments are left where it last was.

  - key: predict
    numbers: {"1.5": "437", "1.4": "436", "1.3": "436"}
    title: Predict
    summary: Predicting is looking at the top of the Main Deck and recycling what you do not want.
    rules:
      - key: predict_defined
        numbers: {"1.5": "437.1", "1.4": "436.1", "1.3": "436.1"}
        says: To predict is to look at your deck's top card and either leave it or recycle it.
      - key: predict_several
        numbers: {"1.5": "437.1.a", "1.4": "436.1.a", "1.3": "436.1.a"}
        says: Predicting several cards lets you recycle any of them and put the others back in any order.
      - key: predict_when_instructed
        numbers: {"1.5": "437.2.a", "1.4": "436.2.a", "1.3": "436.2.a"}
        says: A player predicts only when an effect says so.
      - key: predict_default_one
        numbers: {"1.5": "437.3.a", "1.4": "436.3.a", "1.3": "436.3.a"}
        says: Predict without a number means one card.
      - key: predict_as_many
        numbers: {"1.5": "437.4", "1.4": "436.4", "1.3": "436.4"}
        says: With too few cards in the deck, a player predicts those that are there.
      - key: predict_no_burn_out
        numbers: {"1.5": "437.4.a", "1.4": "436.4.a", "1.3": "436.4.a"}
        says: Predicting never causes a Burn Out.

  - key: prevent
    numbers: {"1.5": "438", "1.4": "437", "1.3": "437"}
    title: Prevent
    summary: Prevention is a shield that reduces the next damage to a unit and wears down as it does.
    rules:
      - key: prevent_defined
        numbers: {"1.5": "438.1", "1.4": "437.1", "1.3": "437.1"}
        says: To prevent damage is to reduce how much a unit would take.
      - key: prevent_includes_bonus
        numbers: {"1.5": "438.1.a.1", "1.4": "437.1.a.1"}
        says: Prevention works on the total damage, Bonus Damage included.
      - key: prevent_terms
        numbers: {"1.5": "438.1.b", "1.4": "437.1.b", "1.3": "437.1.b"}
        says: A prevention says how much damage it stops, from what source and for how long.
      - key: prevent_value
        numbers: {"1.5": "438.1.b.1.a", "1.4": "437.1.b.1.a", "1.3": "437.1.b.1.a"}
        says: The amount that a prevention can still stop is its Prevent Value.
      - key: prevent_all
        numbers: {"1.5": "438.1.b.1.b", "1.4": "437.1.b.1.b", "1.3": "437.1.b.1.b"}
        says: Preventing "all" damage has no limit.
      - key: prevent_next_damage
        numbers: {"1.5": "438.1.b.2", "1.4": "437.1.b.2", "1.3": "437.1.b.2"}
        says: A prevention always applies to the next damage that its unit would take.
      - key: prevent_reduces_damage
        numbers: {"1.5": "438.2", "1.4": "437.2", "1.3": "437.2"}
        says: Prevented damage is replaced by the same damage less the Prevent Value.
      - key: prevent_to_zero
        numbers: {"1.5": "438.2.a", "1.4": "437.2.a", "1.3": "437.2.a"}
        says: Prevention can bring damage down to 0, which is no damage at all, but not lower.
      - key: prevent_wears_down
        numbers: {"1.5": "438.3", "1.4": "437.3", "1.3": "437.3"}
        says: The Prevent Value goes down by the amount that it stopped.
      - key: prevent_used_up
        numbers: {"1.5": "438.3.a", "1.4": "437.3.a", "1.3": "437.3.a"}
        says: A prevention ends when its value reaches 0.
      - key: prevent_remainder
        numbers: {"1.5": "438.3.b", "1.4": "437.3.b", "1.3": "437.3.b"}
        says: What is left of a Prevent Value carries over to later damage.
      - key: prevent_all_remains
        numbers: {"1.5": "438.3.c", "1.4": "437.3.c", "1.3": "437.3.c"}
        says: A prevention of "all" damage is never worn down.
      - key: prevented_not_dealt
        numbers: {"1.5": "438.4", "1.4": "437.4", "1.3": "437.4"}
        says: Damage that is wholly prevented was never dealt.
      - key: prevent_in_combat
        numbers: {"1.5": "438.5", "1.4": "437.5", "1.3": "437.5"}
        says: Combat damage can be assigned to a protected unit, and is then reduced as usual.
      - key: prevent_raises_lethal
        numbers: {"1.5": "438.5.a", "1.4": "437.5.a", "1.3": "437.5.a"}
        says: Lethal combat damage for a protected unit includes enough to get through its prevention.
      - key: prevent_all_never_lethal
        numbers: {"1.5": "438.5.b", "1.4": "437.5.b", "1.3": "437.5.b"}
        says: No assignment is lethal to a unit with all damage prevented.
      - key: prevent_when_instructed
        numbers: {"1.5": "438.6.a", "1.4": "437.6.a", "1.3": "437.6.a"}
        says: Damage is prevented only when an effect says so.
      - key: prevent_is_replacement
        numbers: {"1.5": "438.7", "1.4": "437.7", "1.3": "437.7"}
        says: A prevention is a delayed replacement effect.

  - key: replace
    numbers: {"1.5": "439", "1.4": "438", "1.3": "438"}
    title: Replace
    summary: Replacing puts a token in an object's place, with all its statuses, while the original waits in Banishment.
    rules:
      - key: replace_defined
        numbers: {"1.5": "439.1", "1.4": "438.1", "1.3": "438.1"}
        says: To replace an object is to create a token in its place, unplayed, that takes over its effects and statuses.
      - key: replacing_token_same_object
        numbers: {"1.5": "439.1.a", "1.4": "438.1.a"}
        says: Effects that targeted or referred to the replaced object now treat the token as that object.
      - key: replace_when_instructed
        numbers: {"1.5": "439.2.a", "1.4": "438.2.a", "1.3": "438.2.a"}
        says: Objects are replaced only when an effect says so.
      - key: replaced_by_token
        numbers: {"1.5": "439.3.b.1", "1.4": "438.3.b.1", "1.3": "438.3.b.1"}
        says: What takes a replaced object's place is always a token.
      - key: replace_not_banish
        numbers: {"1.5": "439.4", "1.4": "438.4", "1.3": "438.4"}
        says: Replacing an object is not banishing it.
      - key: replaced_to_banishment
        numbers: {"1.5": "439.5", "1.4": "438.5", "1.3": "438.5"}
        says: A replaced card is put in Banishment.
      - key: replaced_not_banished
        numbers: {"1.5": "439.5.a", "1.4": "438.5.a", "1.3": "438.5.a"}
        says: A replaced card in Banishment counts as replaced, not as banished.
      - key: replaced_token_vanishes
        numbers: {"1.5": "439.6", "1.4": "438.6", "1.3": "438.6"}
        says: A token that is replaced stops existing.
      - key: vanished_token_replaced
        numbers: {"1.5": "439.6.a", "1.4": "438.6.a", "1.3": "438.6.a"}
        says: The new token stays even though the token it replaced is gone.
      - key: swap_back
        numbers: {"1.5": "439.7", "1.4": "438.7", "1.3": "438.7"}
        says: A token that replaced a card can be told to swap back.
      - key: swap_back_restores
        numbers: {"1.5": "439.7.b", "1.4": "438.7.b", "1.3": "438.7.b"}
        says: On swapping back, the token vanishes and the card returns in its place with its current effects and statuses.
      - key: swap_back_through_tokens
        numbers: {"1.5": "439.7.b.1", "1.4": "438.7.b.1"}
        says: A token can swap back to a card that an earlier token in its place had replaced.
      - key: nothing_to_swap_back
        numbers: {"1.5": "439.7.c", "1.4": "438.7.c", "1.3": "438.7.c"}
        says: A token with no card waiting in Banishment cannot swap back.

  - key: create
    numbers: {"1.5": "440", "1.4": "439", "1.3": "439"}
    title: Create
    summary: Creating brings a new object into the game, directly in the zone where it belongs.
    rules:
      - key: create_defined
        numbers: {"1.5": "440.1", "1.4": "439.1", "1.3": "439.1"}
        says: To create is to bring into the game an object that was not in it.
      - key: created_in_zone
        numbers: {"1.5": "440.2", "1.4": "439.2", "1.3": "439.2"}
        says: A created object appears directly in the zone that the effect names.
      - key: created_from_nowhere
        numbers: {"1.5": "440.2.a", "1.4": "439.2.a", "1.3": "439.2.a"}
        says: A created object comes from no other zone, and afterwards changes zones like others of its type.
      - key: created_default_zone
        numbers: {"1.5": "440.2.b", "1.4": "439.2.b", "1.3": "439.2.b"}
        says: With no zone named, an object is created where its type belongs.
      - key: created_permanent
        numbers: {"1.5": "440.2.b.1", "1.4": "439.2.b.1"}
        says: A permanent is created at any location where it could be played.
      - key: created_spell
        numbers: {"1.5": "440.2.b.2", "1.4": "439.2.b.2", "1.3": "439.2.b.1"}
        says: A spell is created on the chain.
      - key: created_rune
        numbers: {"1.5": "440.2.b.3", "1.4": "439.2.b.3", "1.3": "439.2.b.2"}
        says: A rune is created in base.
      - key: created_legend
        numbers: {"1.5": "440.2.b.4", "1.4": "439.2.b.4", "1.3": "439.2.b.3"}
        says: A legend is created in its player's Legend Zone.
      - key: created_battlefield
        numbers: {"1.5": "440.2.b.5", "1.4": "439.2.b.5", "1.3": "439.2.b.4"}
        says: A battlefield is created alongside the other battlefields.
      - key: created_zone_implied
        numbers: {"1.5": "440.2.c", "1.4": "439.2.c"}
        says: The action can imply the zone, so that a token that is "played" is created on the chain.
      - key: created_as_specified
        numbers: {"1.5": "440.3", "1.4": "439.3", "1.3": "439.3"}
        says: The creating effect says what the object is and what state it is in.
      - key: created_token_rules
        numbers: {"1.5": "440.3.a", "1.4": "439.3.a", "1.3": "439.3.a"}
        says: A created token follows the usual rules for tokens.
      - key: created_for_duration
        numbers: {"1.5": "440.3.b"}
        says: An object created for a set time stops existing when that time is up.
      - key: created_only_one
        numbers: {"1.5": "440.3.c"}
        says: A card chosen in deck building to be created cannot be created while it is already on the board or chain.
      - key: creator_owns
        numbers: {"1.5": "440.4", "1.4": "439.4", "1.3": "439.4"}
        says: A created object is owned by the player who created it, unless the effect says otherwise.
      - key: creator_controls
        numbers: {"1.5": "440.4.a", "1.4": "439.4.a", "1.3": "439.4.a"}
        says: A created permanent, rune, legend or spell starts under its owner's control.
      - key: created_battlefield_uncontrolled
        numbers: {"1.5": "440.4.b", "1.4": "439.4.b", "1.3": "439.4.b"}
        says: A created battlefield starts with no controller.
      - key: create_when_instructed
        numbers: {"1.5": "440.6.a", "1.4": "439.6.a", "1.3": "439.6.a"}
        says: Objects are created only when an effect says so.

  - key: burn
    numbers: {"1.5": "441", "1.4": "440"}
    title: Burn
    summary: Burning puts cards from the top of the Main Deck into the trash.
    rules:
      - key: burn_defined
        numbers: {"1.5": "441.1", "1.4": "440.1"}
        says: To burn is to put cards off the top of your Main Deck into your trash.
      - key: burn_triggers_after
        numbers: {"1.5": "441.1.a", "1.4": "440.1.a"}
        says: Triggers on burning happen after the cards are burned.
      - key: burn_when_instructed
        numbers: {"1.5": "441.3.a", "1.4": "440.3.a"}
        says: A player has to burn when an effect or cost says so.
      - key: burn_past_deck
        numbers: {"1.5": "441.4", "1.4": "440.4"}
        says: A player told to burn more than their deck holds burns what is there, burns out and burns the rest.

  - key: empower_action
    numbers: {"1.5": "442", "1.4": "441"}
    title: Empower (game action)
    summary: Empowering gives an object the Empowered status, which it normally can have only once.
    rules:
      - key: empower_defined
        numbers: {"1.5": "442.1", "1.4": "441.1"}
        says: To empower an object is to give it the Empowered status.
        see: [empower, empowered]
      - key: empowered_is_binary
        numbers: {"1.5": "442.1.a", "1.4": "441.1.a"}
        says: An object is either Empowered or not.
      - key: cannot_empower_twice
        numbers: {"1.5": "442.1.b", "1.4": "441.1.b"}
        says: What is Empowered cannot be empowered again.
      - key: already_empowered
        numbers: {"1.5": "442.1.c", "1.4": "441.1.c"}
        says: An instruction to empower something already Empowered does nothing.
      - key: empowered_stacks
        numbers: {"1.5": "442.1.c.1", "1.4": "441.1.c.1"}
        says: An object that may be empowered several times collects the status once for each.
      - key: empowered_state
        numbers: {"1.5": "442.2", "1.4": "441.2"}
        says: Effects can ask whether an object on the board is Empowered.
      - key: becoming_empowered_event
        numbers: {"1.5": "442.2.a", "1.4": "441.2.a"}
        says: Becoming Empowered is an event that abilities can trigger on.
      - key: empower_when_instructed
        numbers: {"1.5": "442.3.a", "1.4": "441.3.a"}
        says: Objects are empowered only when an effect says so.

  - key: disempower
    numbers: {"1.5": "443", "1.4": "442"}
    title: Disempower
    summary: Disempowering takes one Empowered status away.
    rules:
      - key: disempower_defined
        numbers: {"1.5": "443.1", "1.4": "442.1"}
        says: To disempower an object is to take away its Empowered status.
      - key: disempower_needs_empowered
        numbers: {"1.5": "443.1.a", "1.4": "442.1.a"}
        says: Only an Empowered object can be disempowered.
      - key: disempower_nothing
        numbers: {"1.5": "443.1.a.1", "1.4": "442.1.a.1"}
        says: An instruction to disempower something that is not Empowered does nothing.
      - key: disempower_removes_one
        numbers: {"1.5": "443.1.b"}
        says: An object empowered several times loses just one of them.
      - key: disempower_when_instructed
        numbers: {"1.5": "443.2.a", "1.4": "442.2.a"}
        says: Objects are disempowered only when an effect says so.

  - key: skip
    numbers: {"1.5": "444", "1.4": "443"}
    title: Skip
    summary: Skipping replaces an event or a part of the turn with nothing.
    rules:
      - key: skip_defined
        numbers: {"1.5": "444.1", "1.4": "443.1"}
        says: To skip something is to replace it with nothing.
      - key: skip_events_or_phases
        numbers: {"1.5": "444.1.a", "1.4": "443.1.a"}
        says: Both events and parts of the turn can be skipped.
      - key: turn_procedures
        numbers: {"1.5": "444.1.a.2", "1.4": "443.1.a.2"}
        says: A whole turn, a phase or a step can be skipped.
      - key: skipped_does_not_happen
        numbers: {"1.5": "444.2", "1.4": "443.2"}
        says: What is skipped does not happen, and play goes on past it.
      - key: skipped_no_triggers
        numbers: {"1.5": "444.2.a", "1.4": "443.2.a"}
        says: Nothing triggers on a skipped event or phase.
      - key: skip_when_instructed
        numbers: {"1.5": "444.3.a", "1.4": "443.3.a"}
        says: Things are skipped only when an effect says so.
      - key: skip_is_replacement
        numbers: {"1.5": "444.4", "1.4": "443.4"}
        says: Skipping counts as a replacement effect.

  - key: pay
    numbers: {"1.5": "445", "1.4": "444"}
    title: Pay
    summary: Paying takes Energy or Power out of the Rune Pool, and a player may always decline.
    rules:
      - key: pay_defined
        numbers: {"1.5": "445.1", "1.4": "444.1"}
        says: To pay is to take Energy or Power out of your Rune Pool.
      - key: zero_not_paying
        numbers: {"1.5": "445.1.b"}
        says: A cost of 0 is met without any paying, and cannot be declined.
      - key: may_decline_to_pay
        numbers: {"1.5": "445.2", "1.4": "444.2"}
        says: A player told to pay may refuse, and the instruction is then negated.
      - key: unpaid_play_undone
        numbers: {"1.5": "445.2.a", "1.4": "444.2.a"}
        says: Not paying for a card or ability undoes the playing of it.
      - key: unpaid_effect_skipped
        numbers: {"1.5": "445.2.b", "1.4": "444.2.b"}
        says: Not paying any other cost means that its effect does not happen.
      - key: add_when_told_to_pay
        numbers: {"1.5": "445.2.c", "1.4": "444.2.c"}
        says: Whenever told to pay, a player may first use Reaction abilities that add resources.
      - key: pay_when_instructed
        numbers: {"1.5": "445.3.a", "1.4": "444.3.a"}
        says: Resources are paid only when something asks for them.

  - key: copy
    numbers: {"1.5": "446"}
    title: Copy
    summary: Copying gives one object the copyable traits of another.
    rules:
      - key: copy_defined
        numbers: {"1.5": "446.1"}
        says: To copy is to give an object some or all of another's copyable traits.
        see: [copy_layer]
      - key: copy_uses_layer
        numbers: {"1.5": "446.2"}
        says: Copying takes effect in the first layer.
      - key: created_as_copy
        numbers: {"1.5": "446.3"}
        says: An object created as a copy has the original's traits as its own, with no copy effect involved.
      - key: copy_when_instructed
        numbers: {"1.5": "446.4.a"}
        says: Objects are copied only when an effect says so.
