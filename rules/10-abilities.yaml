topic: Abilities
sections:
  - key: abilities
    numbers: {"1.5": "360", "1.4": "360", "1.3": "360", "1.2": "357", "1.1": "357"}
    title: Abilities
    summary: Abilities are passive, replacement, activated, triggered or delayed, and a card can have several.
    nothing_to_run: It only lists the kinds of ability that follow.
    rules:
      - key: ability_defined
        numbers: {"1.5": "361", "1.4": "361", "1.3": "361", "1.2": "358", "1.1": "358"}
        says: 'An ability is something that an object or spell does: passive, replacement, activated, triggered or delayed.'
      - key: several_abilities
        numbers: {"1.5": "362", "1.4": "362", "1.3": "362", "1.2": "359", "1.1": "359"}
        says: One card may have many abilities, of different kinds.

  - key: passive_abilities
    numbers: {"1.5": "363", "1.4": "363", "1.3": "363", "1.2": "360", "1.1": "360"}
    title: Passive Abilities
    summary: A passive ability states something that is simply true while it is active, without using the chain.
    rules:
      - key: passive_defined
        numbers: {"1.5": "364", "1.4": "364", "1.3": "364", "1.2": "361", "1.1": "361"}
        says: A passive ability is a standing statement that changes how the game goes.
      - key: conditional_passive
        numbers: {"1.5": "364.3", "1.4": "364.3", "1.3": "364.3", "1.2": "361.3", "1.1": "361.3"}
        says: A passive ability can depend on a condition.
      - key: passive_if_or_while
        numbers: {"1.5": "364.3.a", "1.4": "364.3.a", "1.3": "364.3.a", "1.2": "361.3.a", "1.1": "361.3.a"}
        says: A passive ability with "if" or "while" applies only as long as that is true.
      - key: passives_on_permanents
        numbers: {"1.5": "365", "1.4": "365", "1.3": "365", "1.2": "362", "1.1": "362"}
        says: A permanent's passive abilities belong to the board.
      - key: passive_needs_board
        numbers: {"1.5": "365.1", "1.4": "365.1", "1.3": "365.1", "1.2": "362.1", "1.1": "362.1"}
        says: A permanent's passive ability normally works only while it is on the board.
      - key: passives_off_board
        numbers: {"1.5": "366", "1.4": "366", "1.3": "366", "1.2": "363", "1.1": "363"}
        says: Some passive abilities work away from the board.
      - key: passive_names_zone
        numbers: {"1.5": "366.1", "1.4": "366.1", "1.3": "366.1", "1.2": "363.1", "1.1": "363.1"}
        says: A passive ability that works off the board shows by its text where it does.
      - key: passive_alters_cost
        numbers: {"1.5": "366.2", "1.4": "366.2", "1.3": "366.2", "1.2": "363.2", "1.1": "363.2"}
        says: A passive ability can change what a card costs to play.
      - key: cost_passive_any_zone
        numbers: {"1.5": "366.2.a", "1.4": "366.2.a", "1.3": "366.2.a", "1.2": "363.2.a", "1.1": "363.2.a"}
        says: A card's ability that changes its own cost works wherever the card can be played from.

  - key: replacement_effects
    numbers: {"1.5": "367", "1.4": "367", "1.3": "367", "1.2": "364", "1.1": "364"}
    title: Replacement Effects
    summary: A replacement swaps an event for something else before it happens, once per event, in an order set by the affected side.
    rules:
      - key: replacement_defined
        numbers: {"1.5": "368", "1.4": "368", "1.3": "368", "1.2": "365", "1.1": "365"}
        says: A replacement effect changes how another effect or a rule plays out.
      - key: passive_replacement
        numbers: {"1.5": "368.1", "1.4": "368.1", "1.3": "368.1", "1.2": "365.1", "1.1": "365.1"}
        says: A passive ability can be a replacement effect.
      - key: replacement_intercedes
        numbers: {"1.5": "369", "1.4": "369", "1.3": "369", "1.2": "366", "1.1": "366"}
        says: A replacement effect steps in while something is happening and changes it.
      - key: replacement_wording
        numbers: {"1.5": "369.1", "1.4": "369.1", "1.3": "369.1", "1.2": "366.1", "1.1": "366.1"}
        says: '"Instead", "would" and "as" are the usual signs of a replacement effect.'
      - key: actions_that_replace
        numbers: {"1.5": "369.2", "1.4": "369.2", "1.3": "369.2"}
        says: Some game actions, such as Burn Out and Prevent, are replacement effects themselves.
      - key: entry_replacement
        numbers: {"1.5": "369.3", "1.4": "369.3"}
        says: Text about how or where a unit enters, or what happens as it does, replaces its ordinary entry.
      - key: replacement_alters_play
        numbers: {"1.5": "370", "1.4": "370", "1.3": "370", "1.2": "367", "1.1": "367"}
        says: A replacement effect can change the normal course of play, other cards' effects included.
      - key: replacement_applies
        numbers: {"1.5": "370.1", "1.4": "370.1", "1.3": "370.1"}
        says: A replacement effect applies to every event or instruction that fits its description.
      - key: event_defined
        numbers: {"1.5": "370.1.a", "1.4": "370.1.a"}
        says: An event is the single moment that an action or a change of state brings about.
      - key: replaced_never_happened
        numbers: {"1.5": "370.1.a.1", "1.4": "370.1.a.1"}
        says: Replacing an event replaces the action behind it, so the original never happened.
      - key: simultaneous_events
        numbers: {"1.5": "370.1.a.2", "1.4": "370.1.a.2"}
        says: Events are simultaneous only when one and the same action or change causes them.
      - key: replacement_substitutes
        numbers: {"1.5": "370.1.b", "1.4": "370.1.b", "1.3": "370.1.a"}
        says: A replacement puts other actions, events or instructions in place of the original.
      - key: as_adds_action
        numbers: {"1.5": "370.1.b.1", "1.4": "370.1.b.1"}
        says: An effect that acts "as" something happens keeps that event and adds its own action.
      - key: replacement_comes_before
        numbers: {"1.5": "370.1.c", "1.4": "370.1.c"}
        says: A replacement is applied before the event takes place.
      - key: secret_zone_replacement
        numbers: {"1.5": "370.1.c.1"}
        says: A card in a secret zone replaces an event involving itself only as that event happens, after other replacements.
      - key: replacement_once_per_event
        numbers: {"1.5": "370.2", "1.4": "370.2", "1.3": "370.2"}
        says: Each replacement effect gets one go at an event and at whatever that event is turned into.
      - key: replacement_must_precede
        numbers: {"1.5": "370.3", "1.4": "370.3", "1.3": "370.3"}
        says: A replacement that works from a certain zone needs its card to be there before the event.
      - key: replacement_while_leaving
        numbers: {"1.5": "370.4", "1.4": "370.4"}
        says: An object can still replace events that happen at the very moment it leaves.
      - key: limited_replacement
        numbers: {"1.5": "371", "1.4": "371", "1.3": "371"}
        says: Some replacement effects work only once, or a set number of times, in a turn.
      - key: replacement_limit_reached
        numbers: {"1.5": "371.1", "1.4": "371.1"}
        says: A replacement that has been used its number of times does nothing more that turn.
      - key: optional_replacement
        numbers: {"1.5": "371.2", "1.4": "371.2"}
        says: A replacement that says "may" is applied only if its player wishes.
      - key: optional_replacement_choice
        numbers: {"1.5": "371.2.a", "1.4": "371.2.a", "1.3": "371.1"}
        says: The controller of an optional replacement decides each time it could apply.
      - key: declined_replacement_unspent
        numbers: {"1.5": "371.2.b", "1.4": "371.2.b", "1.3": "371.2"}
        says: Declining an optional replacement does not use it up.
      - key: replacement_order
        numbers: {"1.5": "372", "1.4": "372", "1.3": "372", "1.2": "368", "1.1": "368"}
        says: When several replacements fit one event, the controller of the affected object puts them in order.
      - key: affected_player_orders
        numbers: {"1.5": "372.1", "1.4": "372.1", "1.3": "372.1", "1.2": "368.1", "1.1": "368.1"}
        says: When the event affects a player, that player orders the replacements.
      - key: turn_player_orders
        numbers: {"1.5": "372.2", "1.4": "372.2", "1.3": "372.2", "1.2": "368.2", "1.1": "368.2"}
        says: When the event affects an uncontrolled battlefield, the Turn Player orders the replacements.
      - key: simultaneous_replaced_separately
        numbers: {"1.5": "373", "1.4": "373", "1.3": "373"}
        says: Simultaneous events are replaced one by one, and a player chooses the order for their own replacements.
      - key: replacements_in_turn_order
        numbers: {"1.5": "373.1", "1.4": "373.1", "1.3": "373.1"}
        says: Different players' replacements for simultaneous events are carried out in turn order.
      - key: replacements_before_rest
        numbers: {"1.5": "373.1.a", "1.4": "373.1.a"}
        says: What the replacements do happens before the simultaneous events that were not replaced.
      - key: replacement_one_sequence
        numbers: {"1.5": "373.2", "1.4": "373.2", "1.3": "373.2"}
        says: Over simultaneous events a replacement gets a single run, which may cover any number of them.
      - key: sequence_defined
        numbers: {"1.5": "373.2.a", "1.4": "373.2.a", "1.3": "373.2.a"}
        says: A run is an unbroken series of applications of one replacement to simultaneous events.
      - key: nested_keeps_sequence
        numbers: {"1.5": "373.2.a.1", "1.4": "373.2.a.1", "1.3": "373.2.a.1"}
        says: Replacing something inside another replacement does not break that one's run.
      - key: replacement_controller
        numbers: {"1.5": "374", "1.4": "374", "1.3": "374"}
        says: A replacement effect is controlled by whoever controls its source.
      - key: replacement_inherits
        numbers: {"1.5": "375", "1.4": "375", "1.3": "375"}
        says: What replaces an event keeps the modifications that the original would have had, where they make sense.

  - key: activated_abilities
    numbers: {"1.5": "376", "1.4": "376", "1.3": "376", "1.2": "369", "1.1": "369"}
    title: Activated Abilities
    summary: '"Cost: effect" abilities go on the chain like spells, normally in their player''s own Main Phase.'
    rules:
      - key: activated_defined
        numbers: {"1.5": "377", "1.4": "377", "1.3": "377", "1.2": "370", "1.1": "370"}
        says: An activated ability can be used again and again by paying its cost, and goes through the chain.
      - key: activated_has_colon
        numbers: {"1.5": "377.1", "1.4": "377.1", "1.3": "377.1", "1.2": "370.1", "1.1": "370.1"}
        says: An activated ability is written with its cost before a colon and its effect after.
      - key: use_means_activate
        numbers: {"1.5": "377.2", "1.4": "377.2", "1.3": "377.2"}
        says: To "use" or "play" an ability is to activate it.
      - key: used_when_resolved
        numbers: {"1.5": "377.2.a", "1.4": "377.2.a", "1.3": "377.2.a"}
        says: A trigger that watches for an ability being used fires when that ability resolves.
      - key: activation_condition
        numbers: {"1.5": "377.2.b", "1.4": "377.2.b", "1.3": "377.2.b"}
        says: An ability with a condition on its use can be activated only while the condition holds.
      - key: activated_uses_chain
        numbers: {"1.5": "377.3", "1.4": "377.3", "1.3": "377.3", "1.2": "370.2", "1.1": "370.2"}
        says: An activated ability goes on the chain.
      - key: declare_activation
        numbers: {"1.5": "377.3.a", "1.4": "377.3.a", "1.3": "377.3.a", "1.2": "370.2.a", "1.1": "370.2.a"}
        says: Activating begins with announcing the ability.
      - key: activation_closes_state
        numbers: {"1.5": "377.3.a.1", "1.4": "377.3.a.1", "1.3": "377.3.a.1", "1.2": "370.2.a.1", "1.1": "370.2.a.1"}
        says: An activated ability closes the turn although no card is on the chain.
      - key: activation_follows_steps
        numbers: {"1.5": "377.3.b", "1.4": "377.3.b", "1.3": "377.3.b", "1.2": "370.2.b", "1.1": "370.2.b"}
        says: An announced ability is then played and resolved like any chain item.
      - key: respond_to_ability
        numbers: {"1.5": "377.3.b.2", "1.4": "377.3.b.2", "1.3": "377.3.b.2", "1.2": "370.2.b.2", "1.1": "370.2.b.2"}
        says: Opponents may respond to an activated ability as they would to a spell.
      - key: activated_executes
        numbers: {"1.5": "377.3.b.3", "1.4": "377.3.b.3", "1.3": "377.3.b.3", "1.2": "370.2.b.3", "1.1": "370.2.b.3"}
        says: An activated ability takes effect once nobody responds.
      - key: controller_activates
        numbers: {"1.5": "378", "1.4": "378", "1.3": "378", "1.2": "371", "1.1": "371"}
        says: It is up to the controller of the source whether and when to activate its ability.
      - key: owner_activates
        numbers: {"1.5": "378.1"}
        says: The ability of a source that nobody controls, battlefields aside, is its owner's to activate.
      - key: others_may_activate
        numbers: {"1.5": "378.2"}
        says: An ability can let other players activate it.
      - key: where_activated_appear
        numbers: {"1.5": "379", "1.4": "379", "1.3": "379", "1.2": "372", "1.1": "372"}
        says: Activated abilities are found on objects and on a few spells.
      - key: activate_on_board
        numbers: {"1.5": "380", "1.4": "380", "1.3": "380", "1.2": "373", "1.1": "373"}
        says: An activated ability normally needs its source to be on the board.
      - key: activation_timing
        numbers: {"1.5": "381", "1.4": "381", "1.3": "381", "1.2": "374", "1.1": "374"}
        says: An ordinary activated ability is used only on its player's turn and with no chain.
      - key: activation_controller_turn
        numbers: {"1.5": "381.1"}
        says: The controller of the source activates it in their own Main Phase, in an Open State.
      - key: activation_owner_turn
        numbers: {"1.5": "381.2"}
        says: An uncontrolled source's ability is activated in its owner's Main Phase, in an Open State.
      - key: activation_other_turn
        numbers: {"1.5": "381.3"}
        says: Another player who may activate an ability does so in their own Main Phase, in an Open State.

  - key: triggered_abilities
    numbers: {"1.5": "382", "1.4": "382", "1.3": "382", "1.2": "375", "1.1": "375"}
    title: Triggered Abilities
    summary: '"When" and "at" abilities go on the chain when their condition is met; this covers their order, options, costs and the named kinds.'
    rules:
      - key: triggered_defined
        numbers: {"1.5": "383", "1.4": "383", "1.3": "383", "1.2": "376", "1.1": "376"}
        says: A triggered ability happens each time its condition is met.
      - key: trigger_wording
        numbers: {"1.5": "383.1", "1.4": "383.1", "1.3": "383.1", "1.2": "376.1", "1.1": "376.1"}
        says: '"When", "at" and "the first time" are the usual signs of a triggered ability.'
      - key: trigger_words_anywhere
        numbers: {"1.5": "383.1.a", "1.4": "383.1.a", "1.3": "383.1.a", "1.2": "376.1.a", "1.1": "376.1.a"}
        says: The words that mark a trigger need not open the sentence.
      - key: nth_time_simultaneous
        numbers: {"1.5": "383.1.b", "1.4": "383.1.b", "1.3": "383.1.b", "1.2": "376.1.b", "1.1": "376.1.b"}
        says: If "the Nth time" happens several times at once, the ability triggers once, for the instance its controller picks.
      - key: condition_and_effect
        numbers: {"1.5": "383.2", "1.4": "383.2", "1.3": "383.2", "1.2": "376.2", "1.1": "376.2"}
        says: A triggered ability consists of a condition and an effect.
      - key: trigger_condition
        numbers: {"1.5": "383.2.a", "1.4": "383.2.a", "1.3": "383.2.a", "1.2": "376.2.a", "1.1": "376.2.a"}
        says: A trigger's condition is its "when", "at" or "Nth time" clause.
      - key: trigger_if_clause
        numbers: {"1.5": "383.2.a.1", "1.4": "383.2.a.1", "1.3": "383.3.e"}
        says: An "if" right after the trigger's condition has to be true for it to trigger, and is not checked again on resolution.
      - key: trigger_effect
        numbers: {"1.5": "383.2.b", "1.4": "383.2.b", "1.3": "383.2.b", "1.2": "376.2.b", "1.1": "376.2.b"}
        says: Everything outside the condition is the trigger's effect.
      - key: trigger_checked_after
        numbers: {"1.5": "383.2.c", "1.4": "383.2.c", "1.3": "383.2.c", "1.2": "376.2.c", "1.1": "376.2.c"}
        says: Conditions are checked just after the event, except for a source's own leaving of the board.
      - key: arriving_source_triggers
        numbers: {"1.5": "383.2.c.1", "1.4": "383.2.c.1", "1.3": "383.2.c.1", "1.2": "376.2.c.1", "1.1": "376.2.c.1"}
        says: An object that arrives in the zone where its trigger works, in the very event it watches for, does trigger.
      - key: departing_source_misses
        numbers: {"1.5": "383.2.c.2", "1.4": "383.2.c.2", "1.3": "383.2.c.2", "1.2": "376.2.c.2", "1.1": "376.2.c.2"}
        says: An object that leaves in the very event it watches for does not trigger.
      - key: leave_trigger_before
        numbers: {"1.5": "383.2.c.3", "1.4": "323.4", "1.3": "323.4", "1.2": "322.3"}
        says: A trigger on its own source leaving the board is handled just before the source goes.
      - key: leave_trigger_after_replacements
        numbers: {"1.5": "383.2.c.3.a"}
        says: Replacements come first, so a death or departure that is replaced sets off no trigger that needed it.
      - key: leave_trigger_remembers
        numbers: {"1.5": "383.2.c.3.b"}
        says: A trigger on leaving the board notes what it needs about its source and the game at that moment.
      - key: trigger_goes_on_chain
        numbers: {"1.5": "383.3", "1.4": "383.3", "1.3": "383.3", "1.2": "376.3", "1.1": "376.3"}
        says: A triggered ability goes on the chain when its condition is met.
      - key: optional_trigger
        numbers: {"1.5": "383.3.a", "1.4": "383.3.a", "1.3": "383.3.a"}
        says: When a trigger's effect opens with "may", its controller decides on finalizing whether to go ahead.
      - key: opening_may_only
        numbers: {"1.5": "383.3.a.1", "1.4": "383.3.a.1"}
        says: An opening "may" decides nothing except whether the trigger is performed.
      - key: declined_trigger_removed
        numbers: {"1.5": "383.3.a.2", "1.4": "383.3.a.2"}
        says: A declined trigger leaves the chain and counts as never having triggered.
      - key: later_may_on_resolution
        numbers: {"1.5": "383.3.a.3", "1.4": "383.3.a.3"}
        says: A "may" further into the effect is decided on resolution.
      - key: trigger_opening_cost
        numbers: {"1.5": "383.3.b", "1.4": "383.3.b", "1.3": "383.3.b"}
        says: A cost that opens a trigger's effect, or follows its opening "may", is the trigger's base cost.
      - key: trigger_cost_to_finalize
        numbers: {"1.5": "383.3.b.1", "1.4": "383.3.b.1", "1.3": "383.3.b.1"}
        says: A trigger with a base cost is finalized only if that cost is paid.
      - key: triggers_any_time
        numbers: {"1.5": "383.3.c", "1.4": "383.3.c", "1.3": "383.3.c", "1.2": "376.3.a", "1.1": "376.3.a"}
        says: Triggers go on the chain in any state and on anyone's turn.
      - key: order_own_triggers
        numbers: {"1.5": "383.3.d", "1.4": "383.3.d", "1.3": "383.3.d", "1.2": "376.3.b", "1.1": "376.3.b"}
        says: A player chooses the order in which their simultaneous triggers go on the chain.
      - key: triggers_in_turn_order
        numbers: {"1.5": "383.3.d.1", "1.4": "383.3.d.1", "1.3": "383.3.d.1", "1.2": "376.3.b.1", "1.1": "376.3.b.1"}
        says: Simultaneous triggers go on the chain in turn order from the Turn Player, so the Turn Player's resolve last.
      - key: limited_trigger
        numbers: {"1.5": "383.3.e", "1.4": "383.3.e", "1.3": "383.3.f"}
        says: Some triggers work only once, or a set number of times, in a turn.
      - key: trigger_limit_reached
        numbers: {"1.5": "383.3.e.1", "1.4": "383.3.e.1"}
        says: A trigger that has been performed its number of times does not trigger again that turn.
      - key: limited_trigger_optional
        numbers: {"1.5": "383.3.e.2", "1.4": "383.3.e.2"}
        says: A limited trigger that opens with "may" is performed only if its controller wishes.
      - key: limited_trigger_choice
        numbers: {"1.5": "383.3.e.2.a", "1.4": "383.3.e.2.a", "1.3": "383.3.f.1"}
        says: Whether to use a limited optional trigger is decided on finalizing it.
      - key: declined_trigger_unspent
        numbers: {"1.5": "383.3.e.2.b", "1.4": "383.3.e.2.b", "1.3": "383.3.f.2"}
        says: A limited trigger that is declined leaves the chain and is still available later in the turn.
      - key: named_triggers
        numbers: {"1.5": "383.4", "1.4": "383.4", "1.3": "383.4", "1.2": "376.4", "1.1": "376.4"}
        says: Play, targeting, conquer, hold, attack and defend triggers have rules of their own.
      - key: play_effect
        numbers: {"1.5": "383.4.a", "1.4": "383.4.a", "1.3": "383.4.a", "1.2": "376.4.a", "1.1": "376.4.a"}
        says: A play effect is a permanent's trigger on its own being played.
      - key: play_effect_after_entry
        numbers: {"1.5": "383.4.a.2", "1.4": "383.4.a.2", "1.3": "383.4.a.2", "1.2": "376.4.a.2", "1.1": "376.4.a.2"}
        says: A play effect goes on the chain once its permanent has entered the board.
      - key: others_play_not_play_effect
        numbers: {"1.5": "383.4.a.4", "1.4": "383.4.a.4", "1.3": "383.4.a.4", "1.2": "376.4.a.4", "1.1": "376.4.a.4"}
        says: A trigger on something else being played is not a play effect.
      - key: targeting_effect
        numbers: {"1.5": "383.4.b", "1.4": "383.4.b", "1.3": "383.4.b"}
        says: A targeting effect is a trigger on an object being targeted.
      - key: targeting_effect_timing
        numbers: {"1.5": "383.4.b.2", "1.4": "383.4.b.2", "1.3": "383.4.b.2"}
        says: A targeting effect goes on the chain after the spell or ability that did the targeting.
      - key: choose_means_target
        numbers: {"1.5": "383.4.b.3", "1.4": "383.4.b.3", "1.3": "383.4.b.3"}
        says: '"When you choose" triggers only for real targets.'
        see: [targeting]
      - key: conquer_effect
        numbers: {"1.5": "383.4.c", "1.4": "383.4.c", "1.3": "383.4.c", "1.2": "376.4.b", "1.1": "376.4.b"}
        says: A conquer effect is a trigger on conquering a battlefield.
      - key: conquer_effect_sources
        numbers: {"1.5": "383.4.c.2", "1.4": "383.4.c.2", "1.3": "383.4.c.2", "1.2": "376.4.b.2", "1.1": "376.4.b.2"}
        says: Conquer effects come from units present at the conquer and from abilities about the conquering player.
      - key: unit_conquer_trigger
        numbers: {"1.5": "383.4.c.2.a", "1.4": "383.4.c.2.a", "1.3": "383.4.c.2.a", "1.2": "376.4.b.2.a", "1.1": "376.4.b.2.a"}
        says: '"When I conquer" triggers for a unit that is at the battlefield as it is conquered.'
      - key: player_conquer_trigger
        numbers: {"1.5": "383.4.c.2.b", "1.4": "383.4.c.2.b", "1.3": "383.4.c.2.b", "1.2": "376.4.b.2.b", "1.1": "376.4.b.2.b"}
        says: '"When you conquer" triggers when its controller conquers.'
      - key: conquer_triggers_without_point
        numbers: {"1.5": "383.4.c.2.c", "1.4": "383.4.c.2.c", "1.3": "383.4.c.2.c", "1.2": "376.4.b.2.c", "1.1": "376.4.b.2.c"}
        says: Conquer effects trigger even if the point is denied or replaced.
      - key: hold_effect
        numbers: {"1.5": "383.4.d", "1.4": "383.4.d", "1.3": "383.4.d", "1.2": "376.4.c", "1.1": "376.4.c"}
        says: A hold effect is a trigger on holding a battlefield.
      - key: hold_effect_sources
        numbers: {"1.5": "383.4.d.2", "1.4": "383.4.d.2", "1.3": "383.4.d.2", "1.2": "376.4.c.2", "1.1": "376.4.c.2"}
        says: Hold effects come from units present at the hold and from abilities about the holding player.
      - key: unit_hold_trigger
        numbers: {"1.5": "383.4.d.2.a", "1.4": "383.4.d.2.a", "1.3": "383.4.d.2.a", "1.2": "376.4.c.2.a", "1.1": "376.4.c.2.a"}
        says: '"When I hold" triggers for a unit that is at the battlefield as it is held.'
      - key: player_hold_trigger
        numbers: {"1.5": "383.4.d.2.b", "1.4": "383.4.d.2.b", "1.3": "383.4.d.2.b", "1.2": "376.4.c.2.b", "1.1": "376.4.c.2.b"}
        says: '"When you hold" triggers when its controller holds.'
      - key: hold_triggers_without_point
        numbers: {"1.5": "383.4.d.2.c", "1.4": "383.4.d.2.c", "1.3": "383.4.d.2.c", "1.2": "376.4.c.2.c", "1.1": "376.4.c.2.c"}
        says: Hold effects trigger even if the point is denied or replaced.
      - key: attack_trigger
        numbers: {"1.5": "383.4.e", "1.4": "383.4.e", "1.3": "383.4.e", "1.2": "376.4.d", "1.1": "376.4.d"}
        says: An attack trigger fires when its unit or player first becomes an attacker in a combat.
      - key: attack_trigger_timing
        numbers: {"1.5": "383.4.e.2", "1.4": "383.4.e.2", "1.3": "383.4.e.2", "1.2": "376.4.d.2", "1.1": "376.4.d.2"}
        says: An attack trigger goes on the chain once its unit has been made an attacker.
      - key: attack_trigger_once
        numbers: {"1.5": "383.4.e.2.a", "1.4": "383.4.e.2.a", "1.3": "383.4.e.2.a", "1.2": "376.4.d.2.a", "1.1": "376.4.d.2.a"}
        says: An attack trigger is checked once in a combat, however often the unit leaves and returns.
      - key: attack_condition_missed
        numbers: {"1.5": "383.4.e.2.b", "1.4": "383.4.e.2.b", "1.3": "383.4.e.2.b"}
        says: If its other conditions are false as the unit becomes an attacker, an attack trigger misses that whole combat.
      - key: defend_trigger
        numbers: {"1.5": "383.4.f", "1.4": "383.4.f", "1.3": "383.4.f", "1.2": "376.4.e", "1.1": "376.4.e"}
        says: A defend trigger fires when its unit or player first becomes a defender in a combat.
      - key: defend_trigger_timing
        numbers: {"1.5": "383.4.f.2", "1.4": "383.4.f.2", "1.3": "383.4.f.2", "1.2": "376.4.e.2", "1.1": "376.4.e.2"}
        says: A defend trigger goes on the chain once its unit has been made a defender.
      - key: defend_trigger_once
        numbers: {"1.5": "383.4.f.2.a", "1.4": "383.4.f.2.a", "1.3": "383.4.f.2.a", "1.2": "376.4.e.2.a", "1.1": "376.4.e.2.a"}
        says: A defend trigger is checked once in a combat, however often the unit leaves and returns.
      - key: defend_condition_missed
        numbers: {"1.5": "383.4.f.2.b", "1.4": "383.4.f.2.b", "1.3": "383.4.f.2.b"}
        says: If its other conditions are false as the unit becomes a defender, a defend trigger misses that whole combat.
      - key: activate_named_triggers
        numbers: {"1.5": "383.4.g", "1.4": "383.4.g"}
        says: An effect can "activate" play, conquer, hold and other named triggers.
      - key: activated_trigger_conditions
        numbers: {"1.5": "383.4.g.1", "1.4": "383.4.g.1"}
        says: An activated trigger treats its named event as met, but its other conditions still have to be true.
      - key: activated_without_event
        numbers: {"1.5": "383.4.g.2"}
        says: Activating a trigger does not make the named event really happen.
      - key: triggers_on_permanents
        numbers: {"1.5": "384", "1.4": "384", "1.3": "384", "1.2": "377", "1.1": "377"}
        says: A permanent's triggers belong to the board.
      - key: trigger_needs_board
        numbers: {"1.5": "384.2", "1.4": "384.2", "1.3": "384.2", "1.2": "377.2", "1.1": "377.2"}
        says: A permanent's trigger watches for its condition only while the permanent is on the board.
      - key: triggers_off_board
        numbers: {"1.5": "385", "1.4": "385", "1.3": "385", "1.2": "378", "1.1": "378"}
        says: Some triggers work away from the board.
      - key: off_board_trigger_privacy
        numbers: {"1.5": "385.1", "1.4": "385.1", "1.3": "385.1", "1.2": "378.1", "1.1": "378.1"}
        says: A trigger off the board is subject to the privacy of its zone.
      - key: trigger_names_zone
        numbers: {"1.5": "385.2", "1.4": "385.2", "1.3": "385.2", "1.2": "378.2", "1.1": "378.2"}
        says: A trigger that works off the board says where, and works nowhere else.
      - key: per_turn_limits
        numbers: {"1.5": "386"}
        says: Replacements, passives and triggers can be limited to so many uses in a turn, or in each of your turns.
      - key: per_turn_limit_reached
        numbers: {"1.5": "386.1"}
        says: An ability that has had its uses for the turn neither triggers nor applies again in it.
      - key: limited_use_optional
        numbers: {"1.5": "386.2"}
        says: The controller of a limited ability with "may" chooses whether to spend a use.
      - key: limited_use_decided
        numbers: {"1.5": "386.2.a"}
        says: A limited replacement is declined as the event happens, and a limited trigger as it is finalized.
      - key: declined_use_unspent
        numbers: {"1.5": "386.2.b"}
        says: Declining a limited ability does not spend a use.
      - key: limited_passive
        numbers: {"1.5": "386.3"}
        says: A limited passive ability switches off once it has applied its number of times.
      - key: limited_passive_optional
        numbers: {"1.5": "386.3.a"}
        says: The controller of a limited passive with "may" can leave it out of an event and keep the use.

  - key: reflexive_triggers
    numbers: {"1.5": "387", "1.4": "386", "1.3": "386", "1.2": "379", "1.1": "379"}
    title: Reflexive Triggers
    summary: '"Do this:" puts a new item on the chain, which chooses its own targets and can be answered.'
    rules:
      - key: reflexive_defined
        numbers: {"1.5": "388", "1.4": "387", "1.3": "387", "1.2": "380", "1.1": "380"}
        says: A reflexive trigger is a part of an effect that becomes a chain item of its own.
      - key: reflexive_wording
        numbers: {"1.5": "388.1", "1.4": "387.1", "1.3": "387.1", "1.2": "380.1", "1.1": "380.1"}
        says: '"Do this:" and "Do one of the following:" mark a reflexive trigger.'
      - key: reflexive_n_times
        numbers: {"1.5": "388.1.a", "1.4": "387.1.a", "1.3": "387.1.a", "1.2": "380.1.a", "1.1": "380.1.a"}
        says: '"Do this N times" puts N separate items on the chain.'
      - key: reflexive_several_options
        numbers: {"1.5": "388.1.b", "1.4": "387.1.b"}
        says: With "do the following" and its variants, the effect says which of the listed triggers go on the chain.
      - key: reflexive_condition
        numbers: {"1.5": "388.2", "1.4": "387.2", "1.3": "387.2", "1.2": "380.2", "1.1": "380.2"}
        says: A reflexive trigger needs the condition written before it, and always happens if there is none.
      - key: reflexive_condition_form
        numbers: {"1.5": "388.3", "1.4": "387.3", "1.3": "387.3", "1.2": "380.3", "1.1": "380.3"}
        says: A reflexive trigger's condition is read like that of any trigger.
      - key: optional_reflexive
        numbers: {"1.5": "388.4"}
        says: When a reflexive trigger opens with "may", its controller decides on finalizing whether to go ahead.
      - key: reflexive_uses_chain
        numbers: {"1.5": "389", "1.4": "388", "1.3": "388", "1.2": "381", "1.1": "381"}
        says: A reflexive trigger goes on the chain, where it can be answered.
      - key: reflexive_is_pending
        numbers: {"1.5": "389.1", "1.4": "388.1", "1.3": "388.1", "1.2": "381.1", "1.1": "381.1"}
        says: A reflexive trigger is a new ability that joins the chain as pending.
      - key: reflexive_added_in_order
        numbers: {"1.5": "389.2", "1.4": "388.2", "1.3": "388.2", "1.2": "381.2", "1.1": "381.2"}
        says: Several reflexive triggers join the chain in order, and none is finalized until later.

  - key: delayed_abilities
    numbers: {"1.5": "390", "1.4": "389", "1.3": "389", "1.2": "382", "1.1": "382"}
    title: Delayed Abilities
    summary: An effect can set up a trigger, replacement or passive for a later time, which works even if its source is gone.
    rules:
      - key: delayed_defined
        numbers: {"1.5": "391", "1.4": "390", "1.3": "390", "1.2": "383", "1.1": "383"}
        says: A delayed ability is active only within a stated window.
      - key: delayed_any_kind
        numbers: {"1.5": "391.1", "1.4": "390.1", "1.3": "390.1", "1.2": "383.1", "1.1": "383.1"}
        says: A delayed ability can be of any kind, and follows the rules of that kind.
      - key: delayed_trigger
        numbers: {"1.5": "391.2", "1.4": "390.2", "1.3": "390.2", "1.2": "383.2", "1.1": "383.2"}
        says: A delayed trigger fires at a stated time, or on an event within a stated period.
      - key: delayed_replacement
        numbers: {"1.5": "391.3", "1.4": "390.3", "1.3": "390.3", "1.2": "383.3", "1.1": "383.3"}
        says: A delayed replacement waits for a stated occasion, such as the next time something would happen.
      - key: then_banish_replacement
        numbers: {"1.5": "391.3.a", "1.4": "390.3.a"}
        says: '"Then banish it" or "then recycle it" on a played card applies however it leaves the chain once finalized, unless its own text moves it.'
      - key: delayed_passive
        numbers: {"1.5": "391.4", "1.4": "390.4", "1.3": "390.4", "1.2": "383.4", "1.1": "383.4"}
        says: A delayed passive ability applies only during the period that its effect gave it.
      - key: delayed_linked_ability
        numbers: {"1.5": "391.5", "1.4": "390.5", "1.3": "390.5"}
        says: A delayed linked ability is tied to another ability or its objects, not to a period of time.
      - key: delayed_link_follows_object
        numbers: {"1.5": "391.5.a", "1.4": "390.5.a", "1.3": "390.5.a"}
        says: A delayed linked ability lasts while the affected object stays in the proper zone.
      - key: delayed_link_follows_source
        numbers: {"1.5": "391.5.b", "1.4": "390.5.b", "1.3": "390.5.b"}
        says: A delayed linked ability about its source lasts while the source stays in the proper zone.
      - key: delayed_link_zone
        numbers: {"1.5": "391.5.c", "1.4": "390.5.c"}
        says: The ability that made a delayed linked ability implies which zone is the proper one.
      - key: delayed_link_destination
        numbers: {"1.5": "391.5.c.1", "1.4": "390.5.c.1"}
        says: If the object was sent off the board, the proper zone is the one it was sent to.
      - key: delayed_link_origin
        numbers: {"1.5": "391.5.c.2", "1.4": "390.5.c.2"}
        says: Otherwise the proper zone is where the ability came from, or where the object was when affected.
      - key: delayed_only_in_window
        numbers: {"1.5": "392", "1.4": "391", "1.3": "391", "1.2": "384", "1.1": "384"}
        says: A delayed ability works like any other of its kind, but only at the time it was given.
      - key: delayed_outlives_source
        numbers: {"1.5": "393", "1.4": "392", "1.3": "392", "1.2": "385", "1.1": "385"}
        says: A delayed ability works whether or not its source is still on the board.

  - key: linked_abilities
    numbers: {"1.5": "394", "1.4": "393", "1.3": "393"}
    title: Linked Abilities
    summary: Abilities from one source that refer to each other see only what their own set did.
    rules:
      - key: linked_defined
        numbers: {"1.5": "395", "1.4": "394", "1.3": "394"}
        says: Abilities are linked when one of them refers to another.
      - key: linked_by_reference
        numbers: {"1.5": "395.1", "1.4": "394.1"}
        says: The link can be a mention of the other ability or of the objects it dealt with.
      - key: linked_same_source
        numbers: {"1.5": "396", "1.4": "395", "1.3": "395"}
        says: Linked abilities have to be printed on one object or granted by one source.
      - key: linked_any_kind
        numbers: {"1.5": "397", "1.4": "396", "1.3": "396"}
        says: Abilities of any kind can be linked.
      - key: linked_only_own_objects
        numbers: {"1.5": "398", "1.4": "397", "1.3": "397"}
        says: A linked ability reaches only the objects that its own partners affected.

  - key: playing_abilities
    numbers: {"1.5": "399", "1.4": "398", "1.3": "398", "1.2": "386", "1.1": "386"}
    title: Playing or Activating Abilities
    summary: Activated and triggered abilities go through the same six steps as cards.
    rules:
      - key: abilities_played_like_cards
        numbers: {"1.5": "400", "1.4": "399", "1.3": "399", "1.2": "387", "1.1": "387"}
        says: An ability is played by the same steps as a card.
      - key: ability_starts_pending
        numbers: {"1.5": "401", "1.4": "400", "1.3": "400", "1.2": "388", "1.1": "388"}
        says: An ability is pending on the chain until it has been through the steps of playing.
      - key: ability_finalized_like_spell
        numbers: {"1.5": "401.1", "1.4": "400.1", "1.3": "400.1", "1.2": "388.1", "1.1": "388.1"}
        says: An ability that has been through the steps is finalized, as a spell is.
      - key: add_ability_immediate
        numbers: {"1.5": "401.2", "1.4": "400.2", "1.3": "400.2", "1.2": "388.2", "1.1": "388.2"}
        says: An ability that adds resources resolves the moment it is finalized.
      - key: ability_to_chain
        numbers: {"1.5": "402", "1.4": "401", "1.3": "401", "1.2": "389", "1.1": "389"}
        says: The first step is that the ability is activated or triggers.
      - key: ability_item_added
        numbers: {"1.5": "402.1", "1.4": "401.1", "1.3": "401.1", "1.2": "389.1", "1.1": "389.1"}
        says: The ability joins the chain as a pending item and closes the turn.
      - key: ability_waits_for_resolution
        numbers: {"1.5": "402.2", "1.4": "401.2", "1.3": "401.2", "1.2": "389.2", "1.1": "389.2"}
        says: An ability that arises during a resolution stays pending until that is over.
      - key: ability_choices
        numbers: {"1.5": "403", "1.4": "402", "1.3": "402", "1.2": "390", "1.1": "390"}
        says: The second step is to make the ability's choices.
      - key: trigger_may_decided
        numbers: {"1.5": "403.1", "1.4": "402.1"}
        says: A trigger's opening "may" is decided along with its other choices.
      - key: trigger_declined
        numbers: {"1.5": "403.1.a", "1.4": "402.1.a"}
        says: A trigger that its controller declines is taken off the chain.
      - key: ability_targets_chosen
        numbers: {"1.5": "403.2", "1.4": "402.2", "1.3": "402.1", "1.2": "390.1", "1.1": "390.1"}
        says: An ability's targets and modes are chosen as it is finalized.
      - key: activation_needs_options
        numbers: {"1.5": "403.3", "1.4": "402.3", "1.3": "402.2", "1.2": "390.2", "1.1": "390.2"}
        says: An ability without legal choices cannot be activated.
      - key: trigger_without_targets
        numbers: {"1.5": "403.4", "1.4": "402.4", "1.3": "402.3", "1.2": "390.3", "1.1": "390.3"}
        says: A trigger without enough legal choices leaves the chain and is never finalized.
      - key: removal_not_counter
        numbers: {"1.5": "403.4.a", "1.4": "402.4.a", "1.3": "402.3.a", "1.2": "390.3.a", "1.1": "390.3.a"}
        says: A trigger removed for lack of choices has not been countered.
      - key: trigger_must_choose
        numbers: {"1.5": "403.4.b", "1.4": "402.4.b", "1.3": "402.3.b", "1.2": "390.3.b", "1.1": "390.3.b"}
        says: A trigger's controller has to choose when there is a legal option, even an unwelcome one.
      - key: ability_total_cost
        numbers: {"1.5": "404", "1.4": "403", "1.3": "403", "1.2": "391", "1.1": "391"}
        says: The third step is to work out the ability's total cost.
      - key: ability_base_cost
        numbers: {"1.5": "404.1", "1.4": "403.1", "1.3": "403.1", "1.2": "391.1", "1.1": "391.1"}
        says: An ability's total starts from its base cost.
      - key: cost_before_colon
        numbers: {"1.5": "404.1.a", "1.4": "403.1.a", "1.3": "403.1.a", "1.2": "391.1.a", "1.1": "391.1.a"}
        says: An activated ability costs what is written before its colon.
      - key: triggers_usually_free
        numbers: {"1.5": "404.1.b", "1.4": "403.1.b", "1.3": "403.1.b", "1.2": "391.1.b", "1.1": "391.1.b"}
        says: A trigger usually costs nothing.
      - key: trigger_inner_cost
        numbers: {"1.5": "404.1.b.1", "1.4": "403.1.b.1", "1.3": "403.1.b.1"}
        says: A trigger that opens with "do X to do Y" has X as its base cost.
      - key: ability_choice_costs
        numbers: {"1.5": "404.2", "1.4": "403.2", "1.3": "403.2", "1.2": "391.2", "1.1": "391.2"}
        says: Cost changes that come from the ability's choices, such as Deflect, are applied.
      - key: ability_other_costs
        numbers: {"1.5": "404.3", "1.4": "403.3", "1.3": "403.3", "1.2": "391.3", "1.1": "391.3"}
        says: Any other increases and discounts are applied after that.
      - key: ability_pay_costs
        numbers: {"1.5": "405", "1.4": "404", "1.3": "404", "1.2": "392", "1.1": "392"}
        says: The fourth step is to pay for the ability.
      - key: ability_costs_paid
        numbers: {"1.5": "405.1", "1.4": "404.1", "1.3": "404.1", "1.2": "392.1", "1.1": "392.1"}
        says: The ability's total cost is paid.
      - key: decline_trigger_cost
        numbers: {"1.5": "405.2", "1.4": "404.2", "1.3": "404.2", "1.2": "392.2", "1.1": "392.2"}
        says: A player may refuse to pay a trigger's cost, and the trigger then leaves the chain unfinalized.
      - key: unpaid_not_counter
        numbers: {"1.5": "405.2.a", "1.4": "404.2.a", "1.3": "404.2.a", "1.2": "392.2.a", "1.1": "392.2.a"}
        says: A trigger removed for going unpaid has not been countered.
      - key: ability_check_legality
        numbers: {"1.5": "406", "1.4": "405", "1.3": "405", "1.2": "393", "1.1": "393"}
        says: The fifth step is to check that the ability is legal.
      - key: ability_targets_checked
        numbers: {"1.5": "406.1", "1.4": "405.1", "1.3": "405.1", "1.2": "393.1", "1.1": "393.1"}
        says: The ability's targets have to be legal at the check.
      - key: ability_illegal_state
        numbers: {"1.5": "406.2", "1.4": "405.2", "1.3": "405.2", "1.2": "393.2", "1.1": "393.2"}
        says: An ability that would lead to an illegal state is undone, as a card would be.
      - key: ability_proceeds
        numbers: {"1.5": "407", "1.4": "406", "1.3": "406", "1.2": "394", "1.1": "394"}
        says: The last step finalizes the ability, which then waits to resolve.
      - key: ability_not_pending
        numbers: {"1.5": "407.1", "1.4": "406.1", "1.3": "406.1", "1.2": "394.1", "1.1": "394.1"}
        says: An ability that has passed the checks stops being pending.
      - key: ability_finalized
        numbers: {"1.5": "407.2", "1.4": "406.2", "1.3": "406.2", "1.2": "394.2", "1.1": "394.2"}
        says: The ability is now a finalized item on the chain.
      - key: ability_others_finalize
        numbers: {"1.5": "407.3", "1.4": "406.3", "1.3": "406.3", "1.2": "394.3", "1.1": "394.3"}
        says: Other pending items are finalized before the ability goes any further.
      - key: react_to_ability
        numbers: {"1.5": "407.4", "1.4": "406.4", "1.3": "406.4", "1.2": "394.4", "1.1": "394.4"}
        says: Players can answer an ability with Reactions before it resolves.
      - key: ability_resolves
        numbers: {"1.5": "407.5", "1.4": "406.5", "1.3": "406.5", "1.2": "394.5", "1.1": "394.5"}
        says: An ability resolves as a spell does and then leaves the chain.
