topic: Playing cards
sections:
  - key: playing_cards
    numbers: {"1.5": "349", "1.4": "349", "1.3": "349", "1.2": "346", "1.1": "346"}
    title: Playing Cards
    summary: 'A card is played by going through the chain: permanents end up on the board, spells take effect and are trashed.'
    rules:
      - key: playing_defined
        numbers: {"1.5": "350", "1.4": "350", "1.3": "350", "1.2": "347", "1.1": "347"}
        says: Playing is how a player puts a card to use.
      - key: played_when_complete
        numbers: {"1.5": "350.1", "1.4": "350.1", "1.3": "350.1", "1.2": "347.1", "1.1": "347.1"}
        says: A card has been played only when the whole process is over.
      - key: tokens_can_be_played
        numbers: {"1.5": "350.2", "1.4": "350.2", "1.3": "350.2", "1.2": "347.2", "1.1": "347.2"}
        says: A token can be played although it is no card.
      - key: outcome_by_type
        numbers: {"1.5": "351", "1.4": "351", "1.3": "351", "1.2": "348", "1.1": "348"}
        says: What playing a card leads to depends on its type.
      - key: permanent_becomes_object
        numbers: {"1.5": "351.1", "1.4": "351.1", "1.3": "351.1", "1.2": "348.1", "1.1": "348.1"}
        says: A played permanent becomes an object on the board.
      - key: spell_effect_then_trash
        numbers: {"1.5": "351.2", "1.4": "351.2", "1.3": "351.2", "1.2": "348.2", "1.1": "348.2"}
        says: A played spell has its effect and then goes to the trash.
      - key: states_while_played
        numbers: {"1.5": "352", "1.4": "352", "1.3": "352", "1.2": "349", "1.1": "349"}
        says: A card being played is first pending and then finalized.
      - key: starts_pending
        numbers: {"1.5": "352.1", "1.4": "352.1", "1.3": "352.1", "1.2": "349.1", "1.1": "349.1"}
        says: A card starts out on the chain as pending.
      - key: ends_finalized
        numbers: {"1.5": "352.2", "1.4": "352.2", "1.3": "352.2", "1.2": "349.2", "1.1": "349.2"}
        says: A card becomes finalized towards the end of being played.

  - key: process_of_play
    numbers: {"1.5": "353", "1.4": "353", "1.3": "353", "1.2": "350", "1.1": "350"}
    title: The Process of Play
    summary: 'Six steps: put the card on the chain, make choices and pick targets, total the cost, pay, check legality and finalize; then what happens when targets go bad.'
    rules:
      - key: card_to_chain
        numbers: {"1.5": "354", "1.4": "354", "1.3": "354", "1.2": "351", "1.1": "351"}
        says: The first step of playing a card is to put it on the chain.
      - key: playing_closes_state
        numbers: {"1.5": "354.1", "1.4": "354.1", "1.3": "354.1", "1.2": "351.1", "1.1": "351.1"}
        says: Putting a card on the chain closes the turn.
      - key: card_is_pending
        numbers: {"1.5": "354.2", "1.4": "354.2", "1.3": "354.2", "1.2": "351.2", "1.1": "351.2"}
        says: The card is pending until its choices, costs and legality are dealt with.
      - key: play_waits_for_resolution
        numbers: {"1.5": "354.3", "1.4": "354.3", "1.3": "354.3", "1.2": "351.3", "1.1": "351.3"}
        says: A card played by an effect stays pending until that effect has finished resolving.
      - key: play_waits_for_tasks
        numbers: {"1.5": "354.4", "1.4": "354.4", "1.3": "354.4"}
        says: Outstanding tasks are finished before a pending card goes any further.
      - key: make_choices
        numbers: {"1.5": "355", "1.4": "355", "1.3": "355", "1.2": "352", "1.1": "352"}
        says: The second step of playing a card is to make its choices.
      - key: as_you_play_choices
        numbers: {"1.5": "355.1", "1.4": "355.1", "1.3": "355.1", "1.2": "352.1", "1.1": "352.1"}
        says: Whatever a card says to choose or do "as you play" it, costs aside, happens with its other choices.
      - key: choose_optional_costs
        numbers: {"1.5": "355.1.a", "1.4": "355.1.a"}
        says: Whether to pay an optional additional cost is decided with the card's other choices.
      - key: choose_unit_location
        numbers: {"1.5": "355.2", "1.4": "355.2", "1.3": "355.2", "1.2": "352.2", "1.1": "352.2"}
        says: Where a unit will enter is chosen as it is played.
      - key: valid_play_locations
        numbers: {"1.5": "355.2.a", "1.4": "355.2.a", "1.3": "355.2.a", "1.2": "352.2.a", "1.1": "106.2.b"}
        says: A unit is normally played to its controller's base or to a battlefield that they control.
      - key: extra_play_locations
        numbers: {"1.5": "355.2.b", "1.4": "355.2.b", "1.3": "355.2.b", "1.2": "352.2.b"}
        says: An effect can open up other places to play a unit.
      - key: choose_modes
        numbers: {"1.5": "355.3", "1.4": "355.3", "1.3": "355.3"}
        says: Modes are chosen as the spell or ability is played.
      - key: choose_move_destination
        numbers: {"1.5": "355.4", "1.4": "355.4", "1.3": "355.4", "1.2": "352.3", "1.1": "352.3"}
        says: The destination of each move is chosen as the spell or ability is played.
      - key: valid_move_destination
        numbers: {"1.5": "355.4.a", "1.4": "355.4.a", "1.3": "355.4.a"}
        says: A destination has to be somewhere else than the unit is now, and somewhere it is allowed to be.
      - key: choose_objects_now
        numbers: {"1.5": "355.5", "1.4": "355.5", "1.3": "355.5", "1.2": "352.4", "1.1": "352.4"}
        says: The particular objects that a card asks you to choose are chosen as it is played.
      - key: criteria_not_choice
        numbers: {"1.5": "355.5.a", "1.4": "355.5.a", "1.3": "355.5.a", "1.2": "352.4.a", "1.1": "352.4.a"}
        says: A card that affects everything of some description chooses nothing.
      - key: triggers_choose_later
        numbers: {"1.5": "355.5.b", "1.4": "355.5.b", "1.3": "355.5.b", "1.2": "352.4.b", "1.1": "352.4.b"}
        says: The choices of a card's triggers, delayed and reflexive ones included, wait until those triggers are finalized.
      - key: targeting
        numbers: {"1.5": "355.6", "1.4": "355.6", "1.3": "355.6", "1.2": "352.5", "1.1": "352.5"}
        says: Targets are the objects, players and zones chosen for a spell or ability as it is played.
      - key: chosen_is_targeted
        numbers: {"1.5": "355.7", "1.4": "355.7", "1.3": "355.7", "1.2": "352.6", "1.1": "352.6"}
        says: What a card chooses to affect is its target, while what it "picks" is not.
      - key: targets_required
        numbers: {"1.5": "355.8", "1.4": "355.8", "1.3": "355.8", "1.2": "352.7", "1.1": "352.7"}
        says: A spell or ability cannot be played without a valid choice for each of its targets.
      - key: valid_target
        numbers: {"1.5": "355.9", "1.4": "355.9", "1.3": "355.9", "1.2": "352.8", "1.1": "352.8"}
        says: A valid target is in the right zone, meets every restriction and is not the spell or ability itself.
      - key: target_right_zone
        numbers: {"1.5": "355.9.a", "1.4": "355.9.a", "1.3": "355.9.a", "1.2": "352.8.a", "1.1": "352.8.a"}
        says: A target has to be on the board or finalized on the chain, unless the text points to another zone.
      - key: unit_means_on_board
        numbers: {"1.5": "355.9.a.1", "1.4": "355.9.a.1", "1.3": "355.9.a.1", "1.2": "352.8.a.1", "1.1": "352.8.a.1"}
        says: '"Unit", "gear" and "rune" mean ones on the board unless the text says otherwise.'
      - key: spell_means_finalized
        numbers: {"1.5": "355.9.a.2", "1.4": "355.9.a.2", "1.3": "355.9.a.2", "1.2": "352.8.a.2", "1.1": "352.8.a.2"}
        says: '"Spell" and "ability" mean finalized ones on the chain unless the text says otherwise.'
      - key: facedown_card_meaning
        numbers: {"1.5": "355.9.a.3", "1.4": "355.9.a.3", "1.3": "355.9.a.3", "1.2": "352.8.a.3", "1.1": "352.8.a.3"}
        says: '"Facedown card" means one lying in a battlefield''s Facedown Zone.'
      - key: legend_meaning
        numbers: {"1.5": "355.9.a.4", "1.4": "355.9.a.4", "1.3": "355.9.a.4", "1.2": "352.8.a.4", "1.1": "352.8.a.4"}
        says: '"Legend" means one in a Legend Zone.'
      - key: chosen_champion_meaning
        numbers: {"1.5": "355.9.a.5", "1.4": "355.9.a.5", "1.3": "355.9.a.5", "1.2": "352.8.a.5", "1.1": "352.8.a.5"}
        says: As a target, "Chosen Champion" means the unit in the Champion Zone unless the text says otherwise.
      - key: target_meets_restrictions
        numbers: {"1.5": "355.9.b", "1.4": "355.9.b", "1.3": "355.9.b", "1.2": "352.8.b", "1.1": "352.8.b"}
        says: A target has to meet every restriction, whether from the card that chooses it or from elsewhere.
      - key: cannot_target_itself
        numbers: {"1.5": "355.9.c", "1.4": "355.9.c", "1.3": "355.9.c", "1.2": "352.8.c", "1.1": "352.8.c"}
        says: A spell or ability cannot be its own target, though an ability may target its source.
      - key: what_is_target
        numbers: {"1.5": "355.10", "1.4": "355.10", "1.3": "355.10", "1.2": "352.10", "1.1": "352.10"}
        says: Any object, player or zone that an effect mentions is a target, apart from a few exceptions.
      - key: concealed_not_target
        numbers: {"1.5": "355.10.a", "1.4": "355.10.a", "1.3": "355.10.a", "1.2": "352.10.a", "1.1": "352.10.a"}
        says: A card in a zone that is not public, such as a hand or deck, is never a target.
      - key: public_zones
        numbers: {"1.5": "355.10.a.1", "1.4": "355.10.a.1", "1.3": "355.10.a.1", "1.2": "352.10.a.1", "1.1": "352.10.a.1"}
        says: The public zones are the battlefields, bases, trashes, and the legend, champion and facedown zones.
      - key: restriction_not_target
        numbers: {"1.5": "355.10.b", "1.4": "355.10.b", "1.3": "355.10.b", "1.2": "352.10.b", "1.1": "352.10.b"}
        says: Something mentioned only to narrow another choice or an action is not a target.
      - key: cost_not_target
        numbers: {"1.5": "355.10.c", "1.4": "355.10.c", "1.3": "355.10.c", "1.2": "352.10.c", "1.1": "352.10.c"}
        says: Something mentioned only in a cost, a trigger's condition or a replacement is not a target.
      - key: inner_cost_not_target
        numbers: {"1.5": "355.10.c.1", "1.4": "355.10.c.1", "1.3": "355.10.c.1", "1.2": "352.10.c.1", "1.1": "352.10.c.1"}
        says: In "do X to do Y", nothing in X is a target.
      - key: automatic_not_target
        numbers: {"1.5": "355.10.d", "1.4": "355.10.d", "1.3": "355.10.d", "1.2": "352.10.d", "1.1": "352.10.d"}
        says: Something singled out by description, with no choice involved, is not a target.
      - key: automatic_means_never_chosen
        numbers: {"1.5": "355.10.d.1", "1.4": "355.10.d.1", "1.3": "355.10.d.1", "1.2": "352.10.d.1", "1.1": "352.10.d.1"}
        says: A selection is automatic only if there could never be a choice about it.
      - key: only_option_still_target
        numbers: {"1.5": "355.10.d.2", "1.4": "355.10.d.2", "1.3": "355.10.d.2", "1.2": "352.10.d.2", "1.1": "352.10.d.2"}
        says: The only valid option is a target all the same, if there could have been others.
      - key: others_choice_not_target
        numbers: {"1.5": "355.10.e", "1.4": "355.10.e", "1.3": "355.10.e", "1.2": "352.10.e", "1.1": "352.10.e"}
        says: Objects that other players help to choose are not targets, and are chosen on resolution.
      - key: must_not_target
        numbers: {"1.5": "355.10.f", "1.4": "355.10.f", "1.3": "355.10.f", "1.2": "352.10.f", "1.1": "352.10.f"}
        says: What a player is told they "must" act on is not a target, and is chosen on resolution.
      - key: your_legend_not_target
        numbers: {"1.5": "355.10.g"}
        says: '"Your legend" is not a target.'
      - key: group_targets
        numbers: {"1.5": "355.11", "1.4": "355.11", "1.3": "355.11", "1.2": "352.11", "1.1": "352.11"}
        says: Some requirements apply to a group of targets taken together.
      - key: group_valid_together
        numbers: {"1.5": "355.11.a", "1.4": "355.11.a", "1.3": "355.11.a", "1.2": "352.11.a", "1.1": "352.11.a"}
        says: Any group of valid targets may be chosen that together meets the requirement.
      - key: group_legal_subset
        numbers: {"1.5": "355.11.b", "1.4": "355.11.b", "1.3": "355.11.b", "1.2": "352.11.b", "1.1": "352.11.b"}
        says: If the group no longer qualifies on resolution, the controller picks a part of it that does.
      - key: subset_is_maximal
        numbers: {"1.5": "355.11.b.1"}
        says: The part picked cannot leave out a target that would still fit in it.
      - key: optional_action_still_targets
        numbers: {"1.5": "355.12", "1.4": "355.12", "1.3": "355.12", "1.2": "352.12", "1.1": "352.12"}
        says: What a spell "may" act on is targeted when it is played, whether or not the action is taken later.
      - key: up_to_allows_zero
        numbers: {"1.5": "355.13", "1.4": "355.13", "1.3": "355.13", "1.2": "352.13", "1.1": "352.13"}
        says: '"Up to" and "any number" allow choosing no target at all.'
      - key: split_damage
        numbers: {"1.5": "355.14", "1.4": "355.14", "1.3": "355.14", "1.2": "352.14", "1.1": "352.14"}
        says: Split damage has its targets chosen on playing and its amounts on resolution.
      - key: split_units_targeted
        numbers: {"1.5": "355.14.a", "1.4": "355.14.a", "1.3": "355.14.a", "1.2": "352.14.a", "1.1": "352.14.a"}
        says: Every unit chosen to share split damage is a target.
      - key: split_targets_on_play
        numbers: {"1.5": "355.14.b", "1.4": "355.14.b", "1.3": "355.14.b", "1.2": "352.14.b", "1.1": "352.14.b"}
        says: The units that share split damage are chosen as the spell or ability is finalized.
      - key: split_target_limit
        numbers: {"1.5": "355.14.c", "1.4": "355.14.c", "1.3": "355.14.c", "1.2": "352.14.c", "1.1": "352.14.c"}
        says: There can be no more targets than there is damage to split at the time of playing.
      - key: split_targets_count
        numbers: {"1.5": "355.14.d", "1.4": "355.14.d", "1.3": "355.14.d", "1.2": "352.14.d", "1.1": "352.14.d"}
        says: Each target of split damage counts separately for abilities that watch for being chosen.
      - key: split_amounts_on_resolution
        numbers: {"1.5": "355.14.e", "1.4": "355.14.e", "1.3": "355.14.e", "1.2": "352.14.e", "1.1": "352.14.e"}
        says: How the damage is divided is decided only on resolution.
      - key: split_each_gets_some
        numbers: {"1.5": "355.14.f", "1.4": "355.14.f", "1.3": "355.14.f", "1.2": "352.14.f", "1.1": "352.14.f"}
        says: Every target of split damage has to get some of it.
      - key: split_at_least_one
        numbers: {"1.5": "355.14.g", "1.4": "355.14.g", "1.3": "355.14.g", "1.2": "352.14.g", "1.1": "352.14.g"}
        says: Each share of split damage is a whole number of at least 1.
      - key: split_drops_targets
        numbers: {"1.5": "355.14.h", "1.4": "355.14.h", "1.3": "355.14.h", "1.2": "352.14.h", "1.1": "352.14.h"}
        says: If there is less damage than targets on resolution, the controller picks which targets to drop.
      - key: split_drops_minimum
        numbers: {"1.5": "355.14.h.1", "1.4": "355.14.h.1"}
        says: No more targets may be dropped than the shortage of damage requires.
      - key: dropped_target_costs_stand
        numbers: {"1.5": "355.14.i", "1.4": "355.14.i", "1.3": "355.14.i", "1.2": "352.14.i", "1.1": "352.14.i"}
        says: Dropping a target undoes neither the costs paid nor the triggers caused by choosing it.
      - key: choices_are_final
        numbers: {"1.5": "355.15", "1.4": "355.15", "1.3": "355.15", "1.2": "352.15", "1.1": "352.15"}
        says: Choices made in playing cannot be changed later, unless an effect says so.
        see: [making_new_choices]
      - key: no_doomed_choices
        numbers: {"1.5": "355.16", "1.4": "355.16", "1.3": "355.16", "1.2": "352.16", "1.1": "352.16"}
        says: A player who has an alternative may not make a choice that is certain to turn out illegal later in the play.
      - key: mandatory_requirements
        numbers: {"1.5": "355.17"}
        says: A requirement that an effect puts on a choice has to be met if it can be.
      - key: conflicting_requirements
        numbers: {"1.5": "355.17.a"}
        says: Meet all requirements that can go together; where they conflict, pick one largest compatible set and disregard the others.
      - key: restrictions_beat_requirements
        numbers: {"1.5": "355.17.b"}
        says: Restrictions on a choice always have to be obeyed, or the card fails to finalize.
      - key: other_choices_on_resolution
        numbers: {"1.5": "355.18", "1.4": "355.17", "1.3": "355.17", "1.2": "352.9", "1.1": "352.9"}
        says: Every other choice is made on resolution.
      - key: determine_total_cost
        numbers: {"1.5": "356", "1.4": "356", "1.3": "356", "1.2": "353", "1.1": "353"}
        says: The third step of playing a card is to work out its total cost.
      - key: modify_base_cost
        numbers: {"1.5": "356.1", "1.4": "356.1", "1.3": "356.1"}
        says: Changes to the base cost come first, in any order.
      - key: play_for_cost
        numbers: {"1.5": "356.1.a", "1.4": "356.1.a", "1.3": "356.1.a"}
        says: Playing a card "for" some cost puts that cost in place of its base cost.
      - key: ignored_cost_zero
        numbers: {"1.5": "356.1.b", "1.4": "356.1.b", "1.3": "356.1.b", "1.2": "353.1", "1.1": "353.1"}
        says: A base cost that is ignored becomes zero.
      - key: ignore_whole_cost
        numbers: {"1.5": "356.1.b.1", "1.4": "356.1.b.1", "1.3": "356.1.b.1", "1.2": "353.1.a", "1.1": "353.1.a"}
        says: '"Ignoring its cost" makes both the base Energy and the base Power zero.'
      - key: ignore_part_of_cost
        numbers: {"1.5": "356.1.b.2", "1.4": "356.1.b.2", "1.3": "356.1.b.2", "1.2": "353.1.b", "1.1": "353.1.b"}
        says: Ignoring just the Energy cost, or just the Power cost, leaves the other to be paid.
      - key: ignored_cost_extras_apply
        numbers: {"1.5": "356.1.b.3", "1.4": "356.1.b.3", "1.3": "356.1.b.3", "1.2": "353.1.c", "1.1": "353.1.c"}
        says: Additional costs and increases still have to be paid when the base cost is ignored.
      - key: base_cost_means_printed
        numbers: {"1.5": "356.1.c", "1.4": "356.1.c"}
        says: An effect that reads a base cost sees the printed or copied one, not the modified one.
      - key: apply_additional_costs
        numbers: {"1.5": "356.2", "1.4": "356.2", "1.3": "356.2", "1.2": "353.2", "1.1": "353.2"}
        says: Additional costs are added next, in any order.
      - key: mandatory_additional_cost
        numbers: {"1.5": "356.2.a", "1.4": "356.2.a", "1.3": "356.2.a", "1.2": "353.2.a", "1.1": "353.2.a"}
        says: An additional cost without "may" is compulsory.
      - key: mandatory_cost_required
        numbers: {"1.5": "356.2.a.1", "1.4": "356.2.a.1", "1.3": "356.2.a.1", "1.2": "353.2.a.1", "1.1": "353.2.a.1"}
        says: A card cannot be played without paying its compulsory additional costs.
      - key: deflect_is_mandatory
        numbers: {"1.5": "356.2.a.2", "1.4": "356.2.a.2", "1.3": "356.2.a.2", "1.2": "353.2.a.2", "1.1": "353.2.a.2"}
        says: Deflect's cost is a compulsory additional cost.
        see: [deflect]
      - key: optional_additional_cost
        numbers: {"1.5": "356.2.b", "1.4": "356.2.b", "1.3": "356.2.b", "1.2": "353.2.b", "1.1": "353.2.b"}
        says: An additional cost with "may" is optional.
      - key: optional_cost_if_chosen
        numbers: {"1.5": "356.2.b.1", "1.4": "356.2.b.1", "1.3": "356.2.b.1", "1.2": "353.2.b.1", "1.1": "353.2.b.1"}
        says: An optional additional cost is owed only if the player opted for it when making choices.
      - key: apply_cost_increases
        numbers: {"1.5": "356.3", "1.4": "356.3", "1.3": "356.3", "1.2": "353.3", "1.1": "353.3"}
        says: Cost increases are added after additional costs and before discounts.
      - key: apply_discounts
        numbers: {"1.5": "356.4", "1.4": "356.4", "1.3": "356.4", "1.2": "353.4", "1.1": "353.4"}
        says: Discounts are taken off after increases.
      - key: discount_any_source
        numbers: {"1.5": "356.4.a", "1.4": "356.4.a", "1.3": "356.4.a", "1.2": "353.4.a", "1.1": "353.4.a"}
        says: A discount can come from the card itself or from anything else.
      - key: discount_wording
        numbers: {"1.5": "356.4.b", "1.4": "356.4.b", "1.3": "356.4.b", "1.2": "353.4.b", "1.1": "353.4.b"}
        says: '"Costs less" and "is reduced by" both describe a discount.'
      - key: component_discount_first
        numbers: {"1.5": "356.4.c", "1.4": "356.4.c", "1.3": "356.4.c"}
        says: A discount on one part of a cost is taken as that part is added, ahead of other discounts.
      - key: component_discount_order
        numbers: {"1.5": "356.4.c.1", "1.4": "356.4.c.1", "1.3": "356.4.c.1"}
        says: Discounts on one part of a cost go in any order and touch that part alone.
      - key: component_not_below_zero
        numbers: {"1.5": "356.4.c.2"}
        says: A discount on one part of a cost cannot take that part below 0.
      - key: total_discount_last
        numbers: {"1.5": "356.4.d", "1.4": "356.4.d", "1.3": "356.4.d"}
        says: Discounts on the whole cost come after those on its parts.
      - key: total_discount_order
        numbers: {"1.5": "356.4.d.1", "1.4": "356.4.d.1", "1.3": "356.4.d.1"}
        says: Discounts on the whole cost may be taken in any order.
      - key: discount_minimum_own
        numbers: {"1.5": "356.4.e", "1.4": "356.4.e", "1.3": "356.4.e", "1.2": "353.4.c", "1.1": "353.4.c"}
        says: A discount's minimum limits that discount only, so another can go lower.
      - key: discount_additional_costs
        numbers: {"1.5": "356.4.f", "1.4": "356.4.f", "1.3": "356.4.f", "1.2": "353.4.d", "1.1": "353.4.d"}
        says: Discounts can eat into additional costs, all the way to 0.
      - key: discounted_cost_counts_paid
        numbers: {"1.5": "356.4.f.1", "1.4": "356.4.f.1", "1.3": "356.4.f.1", "1.2": "353.4.d.1", "1.1": "353.4.d.1"}
        says: An optional cost that the player opted for counts as paid, even if discounted to nothing.
      - key: variable_discount_fixed
        numbers: {"1.5": "356.4.g"}
        says: A variable discount is measured when the cost is totalled, and later changes do not alter it.
      - key: modify_total_cost
        numbers: {"1.5": "356.5", "1.4": "356.5"}
        says: Changes to the total cost come last, in any order.
      - key: ignore_all_costs
        numbers: {"1.5": "356.5.a", "1.4": "356.5.a"}
        says: Ignoring "any and all costs" wipes out the whole total, additional and non-resource costs included.
      - key: cost_not_below_zero
        numbers: {"1.5": "356.6", "1.4": "356.6", "1.3": "356.5", "1.2": "353.5", "1.1": "353.5"}
        says: Neither Energy nor Power in a cost can go below 0.
      - key: non_standard_costs
        numbers: {"1.5": "356.7", "1.4": "356.7", "1.3": "356.6", "1.2": "353.6", "1.1": "353.6"}
        says: A cost can include actions, such as killing or discarding, besides Energy and Power.
      - key: pay_costs
        numbers: {"1.5": "357", "1.4": "357", "1.3": "357", "1.2": "354", "1.1": "354"}
        says: The fourth step of playing a card is to pay for it.
      - key: pay_energy_and_power
        numbers: {"1.5": "357.1", "1.4": "357.1", "1.3": "357.1", "1.2": "354.1", "1.1": "354.1"}
        says: The total Energy and Power are paid together.
      - key: add_while_paying
        numbers: {"1.5": "357.1.a", "1.4": "357.1.a", "1.3": "357.1.a", "1.2": "354.1.a", "1.1": "354.1.a"}
        says: Reaction abilities that add resources can be used in the middle of paying.
      - key: pay_other_costs
        numbers: {"1.5": "357.2", "1.4": "357.2", "1.3": "357.2", "1.2": "354.2", "1.1": "354.2"}
        says: Costs other than Energy and Power are paid in any order.
      - key: replaced_payment_counts
        numbers: {"1.5": "357.2.a", "1.4": "357.2.a", "1.3": "357.2.a", "1.2": "354.2.a", "1.1": "354.2.a"}
        says: A payment that gets replaced by another event still pays the cost.
      - key: no_doomed_payment
        numbers: {"1.5": "357.3", "1.4": "357.3", "1.3": "357.3", "1.2": "354.3", "1.1": "354.3"}
        says: A player who has an alternative may not pay in a way that is certain to make the play illegal.
      - key: check_legality
        numbers: {"1.5": "358", "1.4": "358", "1.3": "358", "1.2": "355", "1.1": "355"}
        says: The fifth step of playing a card is to check that the play is legal.
      - key: check_choices
        numbers: {"1.5": "358.1", "1.4": "358.1", "1.3": "358.1", "1.2": "355.1", "1.1": "355.1"}
        says: The card's targets and other choices have to be legal at the check.
      - key: check_costs_paid
        numbers: {"1.5": "358.2", "1.4": "358.2"}
        says: Every cost has to have been paid in full.
      - key: check_illegal_state
        numbers: {"1.5": "358.3", "1.4": "358.3", "1.3": "358.2", "1.2": "355.2", "1.1": "355.2"}
        says: A card cannot be played if its outcome would be an illegal state.
      - key: prevented_action_playable
        numbers: {"1.5": "358.3.a", "1.4": "358.3.a"}
        says: A card may be played even though an effect will stop what it instructs.
      - key: check_this_card_only
        numbers: {"1.5": "358.3.b"}
        says: The check covers this card's own resolution, and whatever it sets off is checked separately.
      - key: check_timing
        numbers: {"1.5": "358.4", "1.4": "358.4", "1.3": "358.3"}
        says: The card has to be allowed at this timing.
      - key: illegal_play_undone
        numbers: {"1.5": "358.5", "1.4": "358.5", "1.3": "358.4", "1.2": "355.3", "1.1": "355.3"}
        says: A play that fails a check is taken back entirely, as though nothing in it had happened.
      - key: finish_finalizing
        numbers: {"1.5": "359", "1.4": "359", "1.3": "359", "1.2": "356", "1.1": "356"}
        says: The last step finalizes the card, which then goes on according to its type.
      - key: no_longer_pending
        numbers: {"1.5": "359.1", "1.4": "359.1", "1.3": "359.1", "1.2": "356.1", "1.1": "356.1"}
        says: A card that has passed the checks stops being pending.
      - key: permanent_enters
        numbers: {"1.5": "359.2", "1.4": "359.2", "1.3": "359.2", "1.2": "356.2", "1.1": "356.2"}
        says: A finalized permanent goes straight from the chain to the board.
      - key: passives_switch_on
        numbers: {"1.5": "359.2.a", "1.4": "359.2.a", "1.3": "359.2.a", "1.2": "356.2.a", "1.1": "356.2.a"}
        says: A permanent's passive abilities start working as it enters.
      - key: permanent_text_executes
        numbers: {"1.5": "359.2.b", "1.4": "359.2.b", "1.3": "359.2.b", "1.2": "356.2.b", "1.1": "356.2.b"}
        says: A permanent's text is carried out in written order as it enters.
      - key: unit_enters_at_location
        numbers: {"1.5": "359.2.c", "1.4": "359.2.c", "1.3": "359.2.c", "1.2": "356.2.c", "1.1": "356.2.c"}
        says: A unit enters exhausted, at the place chosen for it.
      - key: gear_enters_at_base
        numbers: {"1.5": "359.2.d", "1.4": "359.2.d", "1.3": "359.2.d", "1.2": "356.2.d", "1.1": "356.2.d"}
        says: A gear that is not a unit enters ready, in its player's base.
      - key: spell_lingers
        numbers: {"1.5": "359.3", "1.4": "359.3", "1.3": "359.3", "1.2": "356.3", "1.1": "356.3"}
        says: A finalized spell waits on the chain.
      - key: spell_is_finalized
        numbers: {"1.5": "359.3.a", "1.4": "359.3.a", "1.3": "359.3.a", "1.2": "356.3.a", "1.1": "356.3.a"}
        says: The spell is now a finalized item on the chain.
      - key: finalize_other_items
        numbers: {"1.5": "359.3.b", "1.4": "359.3.b", "1.3": "359.3.b", "1.2": "356.3.b", "1.1": "356.3.b"}
        says: Other pending items are finalized before the spell goes any further.
      - key: chance_to_react
        numbers: {"1.5": "359.3.c", "1.4": "359.3.c", "1.3": "359.3.c", "1.2": "356.3.c", "1.1": "356.3.c"}
        says: Players can answer a spell with Reactions before it resolves.
      - key: spell_resolves
        numbers: {"1.5": "359.3.d", "1.4": "359.3.d", "1.3": "359.3.d", "1.2": "356.3.d", "1.1": "356.3.d"}
        says: A spell resolves by having its text carried out in order, and then goes to its owner's trash.
      - key: illegal_and_impossible
        numbers: {"1.5": "359.3.e", "1.4": "359.3.e", "1.3": "359.3.e", "1.2": "356.3.e", "1.1": "356.3.e"}
        says: On resolution, instructions with illegal targets are ignored, impossible ones are negated, and the rest go ahead.
      - key: resolves_despite_targets
        numbers: {"1.5": "359.3.e.1", "1.4": "359.3.e.1", "1.3": "359.3.e.1", "1.2": "356.3.e.1", "1.1": "356.3.e.1"}
        says: A spell resolves even when its targets have become illegal.
      - key: illegal_target_defined
        numbers: {"1.5": "359.3.e.2", "1.4": "359.3.e.2", "1.3": "359.3.e.2", "1.2": "356.3.e.2", "1.1": "356.3.e.2"}
        says: A target is illegal on resolution if it no longer fits the requirements, or has gone into or out of an off-board zone.
      - key: outside_restrictions_count
        numbers: {"1.5": "359.3.e.2.a"}
        says: Restrictions from outside the spell's text, such as those of Hidden, are checked again on resolution too.
      - key: target_legal_again
        numbers: {"1.5": "359.3.e.3", "1.4": "359.3.e.3", "1.3": "359.3.e.3", "1.2": "356.3.e.3", "1.1": "356.3.e.3"}
        says: A target that stopped fitting but fits again by resolution is legal.
      - key: returned_target_illegal
        numbers: {"1.5": "359.3.e.4", "1.4": "359.3.e.4", "1.3": "359.3.e.4", "1.2": "356.3.e.4", "1.1": "356.3.e.4"}
        says: A target that left for an off-board zone and came back is a new object, and no longer the target.
        see: [new_object]
      - key: illegal_target_untouched
        numbers: {"1.5": "359.3.e.5", "1.4": "359.3.e.5", "1.3": "359.3.e.5", "1.2": "356.3.e.5", "1.1": "356.3.e.5"}
        says: A target that is no longer legal is left untouched.
      - key: ignored_or_negated
        numbers: {"1.5": "359.3.e.6", "1.4": "359.3.e.6", "1.3": "359.3.e.6", "1.2": "356.3.e.6", "1.1": "356.3.e.6"}
        says: An instruction that fails for an illegal target or missing information is ignored; one that fails otherwise is negated.
      - key: all_targets_gone
        numbers: {"1.5": "359.3.e.7", "1.4": "359.3.e.7", "1.3": "359.3.e.7", "1.2": "356.3.e.7", "1.1": "356.3.e.7"}
        says: An instruction that has lost all its targets is not carried out.
      - key: remaining_targets_affected
        numbers: {"1.5": "359.3.e.8", "1.4": "359.3.e.8", "1.3": "359.3.e.8", "1.2": "356.3.e.8", "1.1": "356.3.e.8"}
        says: An instruction that has lost only some targets still acts on the others.
      - key: mistargeting
        numbers: {"1.5": "359.3.e.9", "1.4": "359.3.e.9", "1.3": "359.3.e.9", "1.2": "356.3.e.9", "1.1": "356.3.e.9"}
        says: Mistargeting is the name for a chosen target becoming invalid or unavailable.
      - key: counting_mistargets
        numbers: {"1.5": "359.3.e.9.a", "1.4": "359.3.e.9.a"}
        says: An item's mistargeted choices still count among its targets, except those that went into or out of an off-board zone.
      - key: no_effect_still_played
        numbers: {"1.5": "359.3.e.10", "1.4": "359.3.e.10", "1.3": "359.3.e.10", "1.2": "356.3.e.10", "1.1": "356.3.e.10"}
        says: A spell that ends up doing nothing has still been played.
      - key: partial_instruction
        numbers: {"1.5": "359.3.e.11", "1.4": "359.3.e.11", "1.3": "359.3.e.11", "1.2": "356.3.e.11", "1.1": "356.3.e.11"}
        says: An instruction that can be done only in part is done that far, and the remainder is negated.
      - key: null_information
        numbers: {"1.5": "359.3.e.12", "1.4": "359.3.e.12", "1.3": "359.3.e.12", "1.2": "356.3.e.12", "1.1": "356.3.e.12"}
        says: Information about an illegal target or a departed object is null, and instructions that need it are ignored.
      - key: information_available
        numbers: {"1.5": "359.3.e.12.a", "1.4": "359.3.e.12.a", "1.3": "359.3.e.12.a"}
        says: Information about a legal target, or an object that is still as it was, can be read as usual.
      - key: look_back
        numbers: {"1.5": "359.3.e.13", "1.4": "359.3.e.13", "1.3": "359.3.e.13", "1.2": "356.3.e.13", "1.1": "356.3.e.13"}
        says: A spell or ability that itself sends something to another zone can use what that object was just before.
      - key: linked_instructions
        numbers: {"1.5": "359.3.e.14", "1.4": "359.3.e.14", "1.3": "359.3.e.14"}
        says: Instructions are linked when one refers to what another did or acted on.
      - key: linked_instruction_ignored
        numbers: {"1.5": "359.3.e.14.a", "1.4": "359.3.e.14.a", "1.3": "359.3.e.14.a"}
        says: When an instruction is ignored, so are those that build on it.
      - key: negated_link_continues
        numbers: {"1.5": "359.3.e.14.b", "1.4": "359.3.e.14.b", "1.3": "359.3.e.14.b"}
        says: A negated or replaced instruction does not stop a later linked one, unless that one depends on the action itself, as "if you do" does.
      - key: if_you_do_action
        numbers: {"1.5": "359.3.e.14.c", "1.4": "359.3.e.14.c"}
        says: '"If you do" asks only whether the action was done to that object, not how it turned out.'
      - key: leaving_chain_stops
        numbers: {"1.5": "359.3.e.15", "1.4": "359.3.e.15", "1.3": "359.3.e.15"}
        says: A spell or ability that leaves the chain while resolving stops right there.
      - key: expired_delayed_ability
        numbers: {"1.5": "359.3.e.16", "1.4": "359.3.e.16"}
        says: A delayed ability whose time is already over is never created, and its instructions are ignored.
      - key: referents
        numbers: {"1.5": "359.3.f", "1.4": "359.3.f", "1.3": "359.3.f"}
        says: Words such as "here", "my" and "its" take their meaning from the source, a target or the triggering event.
      - key: referent_defined
        numbers: {"1.5": "359.3.f.1", "1.4": "359.3.f.1", "1.3": "359.3.f.1"}
        says: '"Here", "my" and "its" read information from the ability''s source or from a target.'
      - key: referent_read_on_execution
        numbers: {"1.5": "359.3.f.2", "1.4": "359.3.f.2", "1.3": "359.3.f.2"}
        says: '"Here", "my Might" and the like are read when the instruction is carried out, not when it was played.'
      - key: referent_of_illegal_target
        numbers: {"1.5": "359.3.f.2.a", "1.4": "359.3.f.2.a"}
        says: A reference to an illegal target yields nothing, and the instructions that use it are ignored.
      - key: trigger_information_fixed
        numbers: {"1.5": "359.3.f.3", "1.4": "359.3.f.3", "1.3": "359.3.f.3"}
        says: What a trigger takes from the event that set it off is fixed at that moment.
      - key: delayed_information_fixed
        numbers: {"1.5": "359.3.f.3.a", "1.4": "359.3.f.3.a", "1.3": "359.3.f.3.a"}
        says: A delayed trigger takes its information when it is created, unless it says otherwise.
      - key: linked_trigger_information
        numbers: {"1.5": "359.3.f.3.b", "1.4": "359.3.f.3.b", "1.3": "359.3.f.3.a.1"}
        says: A linked ability can use information from the event that set off the trigger it is linked to.
      - key: enemy_relative_to_ability
        numbers: {"1.5": "359.3.f.4", "1.4": "359.3.f.4", "1.3": "359.3.f.4"}
        says: '"Friendly" and "enemy" in a trigger are judged from the trigger''s own controller, as the instruction is carried out.'
