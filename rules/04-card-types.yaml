topic: Card types
sections:
  - key: units
    numbers: {"1.5": "140", "1.4": "140", "1.3": "140", "1.2": "139", "1.1": "137"}
    title: Units
    summary: Units have Might, take damage, enter exhausted and can make the Standard Move between base and battlefields.
    rules:
      - key: unit_defined
        numbers: {"1.5": "141", "1.4": "141", "1.3": "141", "1.2": "140", "1.1": "138"}
        says: Unit is a card type, and a unit on the board is a game object at a location.
      - key: unit_locations
        numbers: {"1.5": "141.1.a.1", "1.4": "141.1.a.1", "1.3": "141.1.a.1", "1.2": "140.1.a.1", "1.1": "138.1.a.1"}
        says: A unit on the board is either in its base or at a battlefield.
      - key: units_can_be_affected
        numbers: {"1.5": "141.1.a.3", "1.4": "141.1.a.3", "1.3": "141.1.a.3", "1.2": "140.1.a.3", "1.1": "138.1.a.3"}
        says: Whatever speaks of units can choose or affect a unit on the board.
      - key: units_can_die
        numbers: {"1.5": "141.1.a.4", "1.4": "141.1.a.4", "1.3": "141.1.a.4", "1.2": "140.1.a.4", "1.1": "138.1.a.4"}
        says: A unit on the board can be killed.
        see: [kill]
      - key: trashed_unit_off_board
        numbers: {"1.5": "141.1.b.2", "1.4": "141.1.b.2", "1.3": "141.1.b.2", "1.2": "140.1.b.2", "1.1": "138.1.b.2"}
        says: A unit in the trash is still a unit, but it cannot act and effects on the board's units miss it.
      - key: trashed_unit_reachable
        numbers: {"1.5": "141.1.b.3", "1.4": "141.1.b.3", "1.3": "141.1.b.3", "1.2": "140.1.b.3", "1.1": "138.1.b.3"}
        says: Effects that speak of units in the trash can reach a unit there.
      - key: unit_in_every_zone
        numbers: {"1.5": "141.2.b", "1.4": "141.2.b", "1.3": "141.2.b", "1.2": "140.2.b", "1.1": "138.2.b"}
        says: A unit card has the unit type in every zone.
      - key: damage_is_marked
        numbers: {"1.5": "142", "1.4": "142", "1.3": "142", "1.2": "141", "1.1": "139"}
        says: Damage is a number marked on a unit.
      - key: damage_per_unit
        numbers: {"1.5": "142.2", "1.4": "142.2", "1.3": "142.2", "1.2": "141.2", "1.1": "139.2"}
        says: Each unit keeps its own count of damage.
      - key: damage_has_player
        numbers: {"1.5": "142.3", "1.4": "142.3"}
        says: All damage is marked by some player.
      - key: damage_marked_by
        numbers: {"1.5": "142.3.a", "1.4": "142.3.a"}
        says: Damage counts as marked by the player responsible for dealing it.
      - key: your_damage
        numbers: {"1.5": "142.3.b", "1.4": "142.3.b"}
        says: '"Your damage" is the damage that you marked.'
      - key: damage_nears_death
        numbers: {"1.5": "142.4", "1.4": "142.4", "1.3": "142.3", "1.2": "141.3", "1.1": "139.3"}
        says: Damage measures how near a unit is to dying.
      - key: lethal_damage_kills
        numbers: {"1.5": "142.4.a", "1.4": "142.4.a"}
        says: Lethal damage is enough marked damage for the unit to die at a cleanup.
        see: [cleanup_lethal_damage]
      - key: lethal_damage_defined
        numbers: {"1.5": "142.4.b", "1.4": "142.4.b"}
        says: Damage is lethal when it is at least 1 and at least the unit's Might.
      - key: lethal_amount_altered
        numbers: {"1.5": "142.4.c", "1.4": "142.4.c"}
        says: An effect can change how much damage it takes to kill a unit.
      - key: damage_can_heal
        numbers: {"1.5": "142.5", "1.4": "142.5", "1.3": "142.4", "1.2": "141.4", "1.1": "139.4"}
        says: Healing removes damage.
        see: [heal]
      - key: unit_properties
        numbers: {"1.5": "143", "1.4": "143", "1.3": "143", "1.2": "142", "1.1": "140"}
        says: Units have tags and Might, carry damage, enter exhausted and cannot be attached.
      - key: unit_tags
        numbers: {"1.5": "143.1", "1.4": "143.1", "1.3": "143.1", "1.2": "142.1", "1.1": "140.1"}
        says: A unit's tags do nothing alone, but effects can refer to them.
      - key: might
        numbers: {"1.5": "143.2", "1.4": "143.2", "1.3": "143.2", "1.2": "142.2", "1.1": "140.2"}
        says: Might is both the damage a unit deals in combat and the damage it takes to kill it.
      - key: three_kinds_of_might
        numbers: {"1.5": "143.2.a"}
        says: A unit has a printed Might, a base Might that trait effects can change, and an effective Might after all arithmetic.
        see: [layers]
      - key: might_means_effective
        numbers: {"1.5": "143.2.a.1"}
        says: Plain "Might" means effective Might, with every modifier counted.
      - key: damage_reaching_might
        numbers: {"1.5": "143.2.b", "1.4": "143.2.a", "1.3": "143.2.a", "1.2": "142.2.a", "1.1": "140.2.a"}
        says: A damaged unit dies once its damage is as high as its Might.
      - key: negative_might_zero
        numbers: {"1.5": "143.2.c", "1.4": "143.2.b", "1.3": "143.2.b", "1.2": "142.2.b", "1.1": "140.2.b"}
        says: Might below 0 counts as 0 for combat damage and for effects that read it.
      - key: negative_might_kept
        numbers: {"1.5": "143.2.c.1", "1.4": "143.2.b.1", "1.3": "143.2.b.1"}
        says: Further increases and decreases start from the true negative Might, not from 0.
      - key: units_carry_damage
        numbers: {"1.5": "143.3", "1.4": "143.3", "1.3": "143.3", "1.2": "142.3", "1.1": "140.3"}
        says: Damage dealt to a unit stays on it until healed.
      - key: when_damage_heals
        numbers: {"1.5": "143.3.b", "1.4": "143.3.b", "1.3": "143.3.b", "1.2": "142.3.b", "1.1": "140.3.b"}
        says: Units heal at the end of every turn and in the cleanup after combat damage.
      - key: heal_each_turn
        numbers: {"1.5": "143.3.b.1", "1.4": "143.3.b.1", "1.3": "143.3.b.1", "1.2": "142.3.b.1", "1.1": "140.3.b.1"}
        says: All damage is healed as each turn ends.
      - key: heal_after_combat
        numbers: {"1.5": "143.3.b.2", "1.4": "143.3.b.2", "1.3": "143.3.b.2", "1.2": "142.3.b.2", "1.1": "140.3.b.2"}
        says: All damage is healed in a Combat Cleanup.
      - key: units_enter_exhausted
        numbers: {"1.5": "143.4", "1.4": "143.4", "1.3": "143.4", "1.2": "142.4", "1.1": "140.4"}
        says: A unit is exhausted when it enters the board.
      - key: entering_ready_effects
        numbers: {"1.5": "143.4.a", "1.4": "143.4.a", "1.3": "143.4.a", "1.2": "142.4.a", "1.1": "140.4.a"}
        says: Accelerate and similar effects can have a unit enter ready.
        see: [accelerate]
      - key: units_never_attached
        numbers: {"1.5": "143.5"}
        says: A unit can never be attached to another permanent.
      - key: attaching_unit_fails
        numbers: {"1.5": "143.5.a"}
        says: An attempt to attach a unit does nothing.
      - key: becoming_unit_detaches
        numbers: {"1.5": "143.5.b"}
        says: An attached object comes off at the moment it turns into a unit.
      - key: standard_move
        numbers: {"1.5": "144", "1.4": "144", "1.3": "144", "1.2": "143", "1.1": "141"}
        says: Every unit can make the Standard Move.
      - key: standard_move_timing
        numbers: {"1.5": "144.1", "1.4": "144.1", "1.3": "144.1", "1.2": "143.1", "1.1": "141.1"}
        says: The Standard Move is allowed only in its player's Main Phase, with no chain and no showdown.
      - key: standard_move_main_phase
        numbers: {"1.5": "144.1.a", "1.4": "144.1.a", "1.3": "144.1.a", "1.2": "143.1.a", "1.1": "141.1.a"}
        says: A player makes Standard Moves during their own Main Phase.
      - key: standard_move_not_closed
        numbers: {"1.5": "144.1.b", "1.4": "144.1.b", "1.3": "144.1.b", "1.2": "143.1.b", "1.1": "141.1.b"}
        says: No Standard Move can be made while there is a chain.
      - key: standard_move_not_showdown
        numbers: {"1.5": "144.1.c", "1.4": "144.1.c", "1.3": "144.1.c", "1.2": "143.1.c", "1.1": "141.1.c"}
        says: No Standard Move can be made while a showdown or combat is under way.
      - key: standard_move_exhausts
        numbers: {"1.5": "144.2", "1.4": "144.2", "1.3": "144.2", "1.2": "143.2", "1.1": "141.2"}
        says: A unit pays for its Standard Move by exhausting, so it has to be ready.
      - key: group_move
        numbers: {"1.5": "144.3", "1.4": "144.3", "1.3": "144.3", "1.2": "143.3", "1.1": "141.3"}
        says: Several units can make their Standard Move together, as a single action.
      - key: group_move_one_destination
        numbers: {"1.5": "144.3.a", "1.4": "144.3.a", "1.3": "144.3.a", "1.2": "143.3.a", "1.1": "141.3.a"}
        says: Units that move together all go to the same place.
      - key: group_move_any_origins
        numbers: {"1.5": "144.3.b", "1.4": "144.3.b", "1.3": "144.3.b", "1.2": "143.3.b", "1.1": "141.3.b"}
        says: Units that move together may start from different places.
      - key: group_move_exhausts_together
        numbers: {"1.5": "144.3.c", "1.4": "144.3.c", "1.3": "144.3.c", "1.2": "143.3.c", "1.1": "141.3.c"}
        says: Units that move together are all exhausted at once.
      - key: standard_move_destinations
        numbers: {"1.5": "144.4", "1.4": "144.4", "1.3": "144.4", "1.2": "143.4", "1.1": "141.4"}
        says: The Standard Move goes from base to a battlefield, or from a battlefield to base.
      - key: base_to_battlefield
        numbers: {"1.5": "144.4.a", "1.4": "144.4.a", "1.3": "144.4.a", "1.2": "143.4.a", "1.1": "141.4.a"}
        says: A unit in base can make its Standard Move to a battlefield.
      - key: standard_move_third_player
        numbers: {"1.5": "144.4.a.1", "1.4": "144.4.a.1", "1.3": "144.4.a.1", "1.2": "143.4.a.1", "1.1": "141.4.a.1"}
        says: A unit cannot move where two other players have units or are in combat.
      - key: battlefield_to_base
        numbers: {"1.5": "144.4.b", "1.4": "144.4.b", "1.3": "144.4.b", "1.2": "143.4.b", "1.1": "141.4.b"}
        says: A unit at a battlefield can make its Standard Move back to base.
      - key: ganking_widens_move
        numbers: {"1.5": "144.4.c", "1.4": "144.4.c", "1.3": "144.4.c", "1.2": "143.4.c", "1.1": "141.4.c"}
        says: Ganking gives the Standard Move more destinations.
        see: [ganking]
      - key: battlefield_to_battlefield
        numbers: {"1.5": "144.4.c.1", "1.4": "144.4.c.1", "1.3": "144.4.c.1", "1.2": "143.4.c.1", "1.1": "141.4.c.1"}
        says: It takes Ganking to make a Standard Move from one battlefield straight to another.
      - key: unit_activated_abilities
        numbers: {"1.5": "145", "1.4": "145", "1.3": "145", "1.2": "144", "1.1": "142"}
        says: A unit can have activated abilities, written as a cost, a colon and an effect.
      - key: unit_ability_timing
        numbers: {"1.5": "145.2", "1.4": "145.2", "1.3": "145.2", "1.2": "144.2", "1.1": "142.2"}
        says: A unit's activated ability is used in its controller's Main Phase, with no chain and no showdown.
      - key: unit_ability_like_spell
        numbers: {"1.5": "145.2.a", "1.4": "145.2.a", "1.3": "145.2.a", "1.2": "144.2.a", "1.1": "142.2.a"}
        says: A unit's activated ability is played like a card and then behaves like a spell.
      - key: unit_has_location
        numbers: {"1.5": "146", "1.4": "146", "1.3": "146"}
        says: A unit's location is the base or battlefield where it stands.

  - key: gear
    numbers: {"1.5": "147", "1.4": "147", "1.3": "147", "1.2": "145"}
    title: Gear
    summary: Gear are permanents that enter ready in their controller's base and are sent back there if left at a battlefield.
    rules:
      - key: gear_defined
        numbers: {"1.5": "148", "1.4": "148", "1.3": "148", "1.2": "146", "1.1": "143"}
        says: Gear is a card type, and a gear on the board is a game object.
      - key: gear_enters_base
        numbers: {"1.5": "148.1.a.1", "1.4": "148.1.a.1", "1.3": "148.1.a.1", "1.2": "146.1.a.1", "1.1": "143.1.a.1"}
        says: Gear goes to its player's base when played, unless an effect names another place.
      - key: gear_can_be_affected
        numbers: {"1.5": "148.1.a.3", "1.4": "148.1.a.3", "1.3": "148.1.a.3", "1.2": "146.1.a.3", "1.1": "143.1.a.3"}
        says: Whatever speaks of gear can choose or affect a gear on the board.
      - key: gear_can_die
        numbers: {"1.5": "148.1.a.4", "1.4": "148.1.a.4", "1.3": "148.1.a.4", "1.2": "146.1.a.4", "1.1": "143.1.a.4"}
        says: A gear on the board can be killed.
      - key: trashed_gear_off_board
        numbers: {"1.5": "148.1.b.2", "1.4": "148.1.b.2", "1.3": "148.1.b.2", "1.2": "146.1.b.2", "1.1": "143.1.b.2"}
        says: A gear in the trash is still gear, but it cannot act and effects on the board's gear miss it.
      - key: trashed_gear_reachable
        numbers: {"1.5": "148.1.b.3", "1.4": "148.1.b.3", "1.3": "148.1.b.3", "1.2": "146.1.b.3", "1.1": "143.1.b.3"}
        says: Effects that speak of gear in the trash can reach a gear there.
      - key: gear_in_every_zone
        numbers: {"1.5": "148.2.b", "1.4": "148.2.b", "1.3": "148.2.b", "1.2": "146.2.b", "1.1": "143.2.b"}
        says: A gear card has the gear type in every zone.
      - key: gear_properties
        numbers: {"1.5": "149", "1.4": "149", "1.3": "149", "1.2": "147", "1.1": "144"}
        says: Gear enters ready, is played to base and returns there when it strays.
      - key: gear_enters_ready
        numbers: {"1.5": "149.1", "1.4": "149.1", "1.3": "149.1", "1.2": "147.1", "1.1": "144.1"}
        says: A gear is ready when it enters the board.
      - key: gear_played_to_base
        numbers: {"1.5": "149.2", "1.4": "149.2", "1.3": "149.2", "1.2": "147.2", "1.1": "144.2"}
        says: Without an effect that allows more, base is the only place to play gear.
      - key: stray_gear_recalled
        numbers: {"1.5": "149.3", "1.4": "149.3", "1.3": "149.3", "1.2": "147.3", "1.1": "144.3"}
        says: A cleanup sends loose gear that is not a unit home from a battlefield or from someone else's base.
      - key: equipment
        numbers: {"1.5": "150", "1.4": "150"}
        says: Gear with the Equipment tag is called Equipment.
      - key: equipment_parts
        numbers: {"1.5": "150.2", "1.4": "150.2"}
        says: Equipment carries effect text and a Might Bonus.
      - key: equipment_keywords
        numbers: {"1.5": "150.3", "1.4": "150.3"}
        says: Equip and Quick-Draw are the keywords found on Equipment.
        see: [equip, quick_draw]
      - key: equipment_is_gear
        numbers: {"1.5": "150.4", "1.4": "150.4"}
        says: Everything that is true of gear is true of Equipment.
      - key: gear_activated_abilities
        numbers: {"1.5": "151", "1.4": "151", "1.3": "150", "1.2": "148", "1.1": "145"}
        says: A gear can have activated abilities, written as a cost, a colon and an effect.
      - key: gear_ability_timing
        numbers: {"1.5": "151.2", "1.4": "151.2", "1.3": "150.2", "1.2": "148.2", "1.1": "145.2"}
        says: A gear's activated ability is used in its controller's Main Phase, with no chain and no showdown.
      - key: gear_ability_like_spell
        numbers: {"1.5": "151.2.a", "1.4": "151.2.a", "1.3": "150.2.a", "1.2": "148.2.a", "1.1": "145.2.a"}
        says: A gear's activated ability is played like a card and then behaves like a spell.
      - key: gear_has_location
        numbers: {"1.5": "152", "1.4": "152", "1.3": "151"}
        says: A gear's location is the base or battlefield where it lies.
      - key: gear_at_battlefield
        numbers: {"1.5": "152.2", "1.4": "152.2", "1.3": "151.2"}
        says: Gear that is not a unit reaches a battlefield only by special means, such as being attached or hidden.

  - key: spells
    numbers: {"1.5": "153", "1.4": "153", "1.3": "152", "1.2": "149", "1.1": "146"}
    title: Spells
    summary: A spell is played, does what it says from top to bottom without interruption, and goes to the trash.
    rules:
      - key: spell_default_timing
        numbers: {"1.5": "155", "1.4": "155", "1.3": "154", "1.2": "151", "1.1": "148"}
        says: An ordinary spell is played on its controller's turn, with no chain and no showdown.
      - key: spell_controller
        numbers: {"1.5": "156", "1.4": "156", "1.3": "155", "1.2": "152", "1.1": "149"}
        says: Whoever plays a spell controls it.
      - key: spell_then_trash
        numbers: {"1.5": "157", "1.4": "157", "1.3": "156", "1.2": "153", "1.1": "150"}
        says: After a spell has had its effect, it goes to its owner's trash.
      - key: resolving_a_spell
        numbers: {"1.5": "158", "1.4": "158", "1.3": "157", "1.2": "154", "1.1": "151"}
        says: To resolve a spell is to carry out its text.
      - key: spell_top_to_bottom
        numbers: {"1.5": "158.1", "1.4": "158.1", "1.3": "157.1", "1.2": "154.1", "1.1": "151.1"}
        says: A spell's instructions are carried out in the order they are written.
      - key: later_text_replaces
        numbers: {"1.5": "158.2", "1.4": "158.2", "1.3": "157.2", "1.2": "154.2", "1.1": "151.2"}
        says: A later "instead" on a spell changes how its earlier instructions are carried out.
      - key: resolution_uninterrupted
        numbers: {"1.5": "158.3", "1.4": "158.3", "1.3": "157.3", "1.2": "154.3", "1.1": "151.3"}
        says: Nothing else is finalized or resolved in the middle of a resolution, not even the triggers it causes.
      - key: finish_spell_first
        numbers: {"1.5": "158.3.a", "1.4": "158.3.a", "1.3": "157.3.a", "1.2": "154.3.a", "1.1": "151.3.a"}
        says: A spell finishes completely before anything that it added to the chain or left to do is handled.
      - key: spell_timing_keywords
        numbers: {"1.5": "159", "1.4": "159", "1.3": "158", "1.2": "155", "1.1": "152"}
        says: Action and Reaction are properties of a spell, not instructions in it.
      - key: action_spell
        numbers: {"1.5": "159.2.a", "1.4": "159.2.a", "1.3": "158.2.a", "1.2": "155.2.a", "1.1": "152.2.a"}
        says: A spell with Action may also be played in a showdown when there is no chain.
        see: [action]
      - key: reaction_spell
        numbers: {"1.5": "159.2.b", "1.4": "159.2.b", "1.3": "158.2.b", "1.2": "155.2.b", "1.1": "152.2.b"}
        says: A spell with Reaction may be played whenever an Action could, and also onto a chain.
        see: [reaction]
      - key: reaction_spell_closed
        numbers: {"1.5": "159.2.b.2", "1.4": "159.2.b.2", "1.3": "158.2.b.2", "1.2": "155.2.b.2", "1.1": "152.2.b.2"}
        says: A Reaction spell may be played in any Closed State.
      - key: reaction_resolves_first
        numbers: {"1.5": "159.2.b.3", "1.4": "159.2.b.3", "1.3": "158.2.b.3", "1.2": "155.2.b.3", "1.1": "152.2.b.3"}
        says: A Reaction resolves ahead of whatever was on the chain before it.

  - key: runes
    numbers: {"1.5": "160", "1.4": "160", "1.3": "159", "1.2": "156", "1.1": "153"}
    title: Runes
    summary: 'Runes pay for things: exhaust one for Energy, recycle one for Power of its domain.'
    rules:
      - key: rune_not_main_deck
        numbers: {"1.5": "161.1", "1.4": "161.1", "1.3": "160.1", "1.2": "157.1", "1.1": "154.1"}
        says: Runes are not Main Deck cards.
      - key: rune_not_permanent
        numbers: {"1.5": "161.1.a", "1.4": "161.1.a", "1.3": "160.1.a", "1.2": "157.1.a", "1.1": "154.1.a"}
        says: A rune stays on the board, yet it is not a permanent.
      - key: runes_in_rune_deck
        numbers: {"1.5": "161.2", "1.4": "161.2", "1.3": "160.2", "1.2": "157.2", "1.1": "154.2"}
        says: Runes come from a Rune Deck of twelve.
      - key: rune_recycles_home
        numbers: {"1.5": "161.2.b", "1.4": "161.2.b", "1.3": "160.2.b", "1.2": "157.2.b", "1.1": "154.2.b"}
        says: A recycled rune goes under the Rune Deck.
      - key: runes_pay_costs
        numbers: {"1.5": "162", "1.4": "162", "1.3": "161", "1.2": "158", "1.1": "155"}
        says: Runes are the source of the resources that pay costs.
      - key: energy_and_power
        numbers: {"1.5": "163", "1.4": "163", "1.3": "162", "1.2": "159", "1.1": "156"}
        says: The two resources are Energy and Power.
      - key: energy
        numbers: {"1.5": "163.1", "1.4": "163.1", "1.3": "162.1", "1.2": "159.1", "1.1": "156.1"}
        says: Energy pays the numeric part of a cost and belongs to no domain.
      - key: power
        numbers: {"1.5": "163.2", "1.4": "163.2", "1.3": "162.2", "1.2": "159.2", "1.1": "156.2"}
        says: Power pays the domain symbols in a cost.
      - key: power_has_domain
        numbers: {"1.5": "163.2.a", "1.4": "163.2.a", "1.3": "162.2.a", "1.2": "159.2.a", "1.1": "156.2.a"}
        says: Power belongs to a domain, normally that of the rune it came from.
      - key: universal_power
        numbers: {"1.5": "163.2.b", "1.4": "163.2.b", "1.3": "162.2.b", "1.2": "159.2.b", "1.1": "156.2.b"}
        says: Universal Power pays for a symbol of any domain.
      - key: basic_runes
        numbers: {"1.5": "164", "1.4": "164", "1.3": "163", "1.2": "160", "1.1": "157"}
        says: There is one basic rune for each of the six domains.
      - key: basic_rune_abilities
        numbers: {"1.5": "164.2", "1.4": "164.2", "1.3": "163.2", "1.2": "160.2", "1.1": "157.2"}
        says: A basic rune can be exhausted for Energy and recycled for Power.
      - key: rune_exhausts_for_energy
        numbers: {"1.5": "164.2.a", "1.4": "164.2.a", "1.3": "163.2.a", "1.2": "160.2.a", "1.1": "157.2.a"}
        says: Exhausting a basic rune adds 1 Energy, at Reaction speed.
      - key: rune_recycles_for_power
        numbers: {"1.5": "164.2.b", "1.4": "164.2.b", "1.3": "163.2.b", "1.2": "160.2.b", "1.1": "157.2.b"}
        says: Recycling a basic rune, ready or exhausted, adds 1 Power, at Reaction speed.
      - key: rune_power_domain
        numbers: {"1.5": "164.2.b.1", "1.4": "164.2.b.1", "1.3": "163.2.b.1", "1.2": "160.2.b.1", "1.1": "157.2.b.1"}
        says: The Power from a recycled rune is of that rune's domain.

  - key: rune_pools
    numbers: {"1.5": "165", "1.4": "165", "1.3": "164", "1.2": "161", "1.1": "158"}
    title: Rune Pools
    summary: Energy and Power wait in a player's pool until spent, and are lost as a Main Phase starts and as a turn ends.
    rules:
      - key: rune_pool_defined
        numbers: {"1.5": "166", "1.4": "166", "1.3": "165", "1.2": "162", "1.1": "159"}
        says: A player's Rune Pool is the Energy and Power that they have ready to spend.
      - key: added_to_controller_pool
        numbers: {"1.5": "166.1", "1.4": "166.1", "1.3": "165.1", "1.2": "162.1", "1.1": "159.1"}
        says: Resources that a card adds go to its controller's pool.
      - key: spend_from_pool
        numbers: {"1.5": "166.2", "1.4": "166.2", "1.3": "165.2", "1.2": "162.2", "1.1": "159.2"}
        says: Energy and Power have to be in the pool before they can be spent.
      - key: pool_empties
        numbers: {"1.5": "167", "1.4": "167", "1.3": "166", "1.2": "163", "1.1": "160"}
        says: All Rune Pools are emptied when a Main Phase starts and when a turn ends.
      - key: unspent_resources_lost
        numbers: {"1.5": "167.1", "1.4": "167.1", "1.3": "166.1", "1.2": "163.1", "1.1": "160.1"}
        says: Energy and Power left in an emptied pool are gone.
      - key: add_means_pool
        numbers: {"1.5": "168", "1.4": "168", "1.3": "167", "1.2": "164", "1.1": "161"}
        says: An ability that says "Add" puts Energy or Power in the Rune Pool.
        see: [add]

  - key: battlefields
    numbers: {"1.5": "169", "1.4": "169", "1.3": "168", "1.2": "165", "1.1": "162"}
    title: Battlefields
    summary: Battlefields are fixed locations with abilities of their own; they are not permanents.
    rules:
      - key: battlefield_is_object
        numbers: {"1.5": "170", "1.4": "170", "1.3": "169", "1.2": "166", "1.1": "163"}
        says: A battlefield is a game object, owned by the player who brought it.
      - key: battlefields_stay
        numbers: {"1.5": "170.2.b", "1.4": "170.2.b", "1.3": "169.2.b", "1.2": "166.2.b", "1.1": "163.2.b"}
        says: Battlefields are set out before the game and stay throughout.
      - key: battlefield_cannot_die
        numbers: {"1.5": "170.3", "1.4": "170.3", "1.3": "169.3", "1.2": "166.3", "1.1": "163.3"}
        says: A battlefield cannot be killed.
      - key: battlefield_cannot_move
        numbers: {"1.5": "170.4", "1.4": "170.4", "1.3": "169.4", "1.2": "166.4", "1.1": "163.4"}
        says: A battlefield cannot be moved.
      - key: battlefield_is_location
        numbers: {"1.5": "170.5", "1.4": "170.5", "1.3": "169.5", "1.2": "166.5", "1.1": "163.5"}
        says: A battlefield is a location that units can move to and from.
      - key: battlefield_no_unit_limit
        numbers: {"1.5": "170.6", "1.4": "170.6", "1.3": "169.6", "1.2": "166.6", "1.1": "163.6"}
        says: There is no limit on how many units a battlefield holds.
      - key: battlefield_targetable
        numbers: {"1.5": "170.7", "1.4": "170.7", "1.3": "169.7", "1.2": "166.7", "1.1": "163.7"}
        says: Spells and abilities can target a battlefield.
      - key: battlefield_passives
        numbers: {"1.5": "170.8", "1.4": "170.8", "1.3": "169.8", "1.2": "166.8", "1.1": "163.8"}
        says: A battlefield may have passive abilities.
      - key: battlefield_triggers
        numbers: {"1.5": "170.9", "1.4": "170.9", "1.3": "169.9", "1.2": "166.9", "1.1": "163.9"}
        says: A battlefield may have triggered abilities.
      - key: battlefield_activated
        numbers: {"1.5": "170.10", "1.4": "170.10"}
        says: A battlefield may have activated abilities.
      - key: battlefield_states
        numbers: {"1.5": "170.11", "1.4": "170.11", "1.3": "169.10"}
        says: Cards describe battlefields as occupied, uncontrolled or open.
      - key: occupied_battlefield
        numbers: {"1.5": "170.11.a", "1.4": "170.11.a", "1.3": "169.10.a"}
        says: A battlefield is occupied when any unit is there.
      - key: uncontrolled_battlefield
        numbers: {"1.5": "170.11.b", "1.4": "170.11.b", "1.3": "169.10.b"}
        says: A battlefield is uncontrolled when nobody controls it.
      - key: open_battlefield
        numbers: {"1.5": "170.11.c", "1.4": "170.11.c", "1.3": "169.10.c"}
        says: A battlefield is open when it has neither units nor a controller.
      - key: battlefield_not_permanent
        numbers: {"1.5": "171", "1.4": "171", "1.3": "170", "1.2": "167", "1.1": "164"}
        says: A battlefield does not count as a permanent.
      - key: battlefields_by_mode
        numbers: {"1.5": "172", "1.4": "172", "1.3": "171", "1.2": "168", "1.1": "165"}
        says: The mode decides how many battlefields are in play.

  - key: legends
    numbers: {"1.5": "173", "1.4": "173", "1.3": "172", "1.2": "169", "1.1": "166"}
    title: Legends
    summary: A legend stays in the Legend Zone all game, lending its abilities; it is not a permanent.
    rules:
      - key: legend_is_object
        numbers: {"1.5": "174", "1.4": "174", "1.3": "173", "1.2": "170", "1.1": "167"}
        says: A legend is a game object, owned by the player who brought it.
      - key: legends_stay
        numbers: {"1.5": "174.2.b", "1.4": "174.2.b", "1.3": "173.2.b", "1.2": "170.2.b", "1.1": "167.2.b"}
        says: Legends are in place from the start and stay there; one created later arrives ready.
      - key: legend_cannot_die
        numbers: {"1.5": "174.3", "1.4": "174.3", "1.3": "173.3", "1.2": "170.3", "1.1": "167.3"}
        says: A legend cannot be killed.
      - key: legend_cannot_move
        numbers: {"1.5": "174.4", "1.4": "174.4", "1.3": "173.4", "1.2": "170.4", "1.1": "167.4"}
        says: A legend cannot be moved.
      - key: legend_targetable
        numbers: {"1.5": "174.5", "1.4": "174.5", "1.3": "173.5", "1.2": "170.5", "1.1": "167.5"}
        says: Spells and abilities can target a legend.
      - key: legend_passives
        numbers: {"1.5": "174.6", "1.4": "174.6", "1.3": "173.6", "1.2": "170.6", "1.1": "167.6"}
        says: A legend may have passive abilities.
      - key: legend_triggers
        numbers: {"1.5": "174.7", "1.4": "174.7", "1.3": "173.7", "1.2": "170.7", "1.1": "167.7"}
        says: A legend may have triggered abilities.
      - key: legend_activated
        numbers: {"1.5": "174.8", "1.4": "174.8", "1.3": "173.8", "1.2": "170.8", "1.1": "167.8"}
        says: A legend may have activated abilities.
      - key: legend_not_permanent
        numbers: {"1.5": "175", "1.4": "175", "1.3": "174", "1.2": "171", "1.1": "168"}
        says: A legend does not count as a permanent.
      - key: legend_domains
        numbers: {"1.5": "176", "1.4": "176", "1.3": "175", "1.2": "172", "1.1": "169"}
        says: A legend can have domains, and the Champion Legend's decide what its deck may hold.

  - key: multiple_types
    numbers: {"1.5": "177", "1.4": "177"}
    title: Multiple Types
    summary: An object of several types is all of them at once, and being a unit prevails where they clash.
    rules:
      - key: several_types
        numbers: {"1.5": "178", "1.4": "178"}
        says: One object can have several types at once.
      - key: all_types_properties
        numbers: {"1.5": "178.1", "1.4": "178.1"}
        says: An object of several types has the properties of each, as far as they are compatible.
      - key: prevailing_properties
        numbers: {"1.5": "178.1.a", "1.4": "178.1.a"}
        says: Where its types disagree, the properties of a unit or a rune prevail.
      - key: unit_type_prevails
        numbers: {"1.5": "178.1.a.1", "1.4": "178.1.a.1"}
        says: Anything that is a unit has Might, takes damage, enters exhausted and is played where units are, whatever else it is.
      - key: gear_unit_not_recalled
        numbers: {"1.5": "178.1.a.1.a", "1.4": "178.1.a.1.a"}
        says: A cleanup does not recall a gear or rune from a battlefield if it is also a unit.
      - key: rune_type_prevails
        numbers: {"1.5": "178.1.a.2", "1.4": "178.1.a.2"}
        says: Anything that is a rune is recycled to the Rune Deck, whatever else it is.
      - key: all_types_permissions
        numbers: {"1.5": "178.2", "1.4": "178.2"}
        says: An object of several types may do whatever any of them may.
      - key: any_unit_moves
        numbers: {"1.5": "178.2.a", "1.4": "178.2.a"}
        says: Anything that is a unit has the Standard Move and can go to battlefields.
      - key: affected_as_any_type
        numbers: {"1.5": "178.3", "1.4": "178.3"}
        says: An effect on any one of an object's types reaches that object.

  - key: tokens
    numbers: {"1.5": "179", "1.4": "179", "1.3": "176", "1.2": "173", "1.1": "170"}
    title: Tokens
    summary: Tokens are objects that effects create; they follow their type's rules but are not cards and vanish off the board.
    rules:
      - key: token_defined
        numbers: {"1.5": "180", "1.4": "180", "1.3": "177", "1.2": "174", "1.1": "171"}
        says: A token is an object that a spell or ability makes during the game.
      - key: token_controller
        numbers: {"1.5": "182", "1.4": "182", "1.3": "179", "1.2": "176", "1.1": "173"}
        says: A token is controlled by whoever controlled the effect that made it, unless that effect or its type says otherwise.
      - key: token_owner
        numbers: {"1.5": "183", "1.4": "183", "1.3": "180", "1.2": "177", "1.1": "174"}
        says: A token is owned by whoever controlled the effect that made it.
      - key: token_entry_stipulated
        numbers: {"1.5": "184", "1.4": "184", "1.3": "181", "1.2": "178", "1.1": "175"}
        says: The effect that makes a token can say how it enters.
      - key: token_ready_or_exhausted
        numbers: {"1.5": "184.1", "1.4": "184.1", "1.3": "181.1", "1.2": "178.1", "1.1": "175.1"}
        says: An effect can have its token enter ready or exhausted, against the default.
      - key: token_location_limited
        numbers: {"1.5": "184.2", "1.4": "184.2", "1.3": "181.2", "1.2": "178.2", "1.1": "175.2"}
        says: An effect can limit where its token is played.
      - key: token_granted_abilities
        numbers: {"1.5": "184.3", "1.4": "184.3", "1.3": "181.3", "1.2": "178.3", "1.1": "175.3"}
        says: An effect can give its token extra abilities or modifications.
      - key: token_not_card
        numbers: {"1.5": "185", "1.4": "185", "1.3": "182", "1.2": "179", "1.1": "176"}
        says: A token is not a card.
      - key: token_stays_token
        numbers: {"1.5": "185.1.a", "1.4": "185.1.a"}
        says: Nothing can make a token stop being a token.
      - key: card_never_token
        numbers: {"1.5": "185.1.b", "1.4": "185.1.b"}
        says: Nothing can turn a card into a token.
      - key: tokens_are_played
        numbers: {"1.5": "185.2.a", "1.4": "185.2.a", "1.3": "182.1.a", "1.2": "179.1.a", "1.1": "176.1.a"}
        says: A token is played by the same steps as a card, adjusted by the effect that made it.
      - key: token_might
        numbers: {"1.5": "185.2.b", "1.4": "185.2.b", "1.3": "182.1.b", "1.2": "179.1.b", "1.1": "176.1.b"}
        says: A unit token has Might like any unit.
      - key: token_tags
        numbers: {"1.5": "185.2.c", "1.4": "185.2.c", "1.3": "182.1.c", "1.2": "179.1.c", "1.1": "176.1.c"}
        says: A token can have tags.
      - key: token_follows_type
        numbers: {"1.5": "185.2.d", "1.4": "185.2.d", "1.3": "182.1.d", "1.2": "179.1.d", "1.1": "176.1.d"}
        says: A token obeys all the rules of its type.
      - key: token_recycle_destination
        numbers: {"1.5": "185.2.e", "1.4": "185.2.e", "1.3": "182.1.e"}
        says: A recycled token heads for the deck that cards of its type would.
      - key: token_has_no_cost
        numbers: {"1.5": "185.3.a", "1.4": "185.3.a", "1.3": "182.2.a", "1.2": "179.2.a", "1.1": "176.2.a"}
        says: A token has no cost.
      - key: token_cost_zero
        numbers: {"1.5": "185.3.a.1", "1.4": "185.3.a.1", "1.3": "182.2.a.1"}
        says: Whenever a token's cost matters, it counts as 0.
      - key: token_gains_cost
        numbers: {"1.5": "185.3.a.2", "1.4": "185.3.a.2"}
        says: A copy or other layer effect can give a token a cost.
      - key: token_has_no_domain
        numbers: {"1.5": "185.3.b", "1.4": "185.3.b", "1.3": "182.2.b", "1.2": "179.2.b", "1.1": "176.2.b"}
        says: A token has no domain.
      - key: token_gains_domain
        numbers: {"1.5": "185.3.b.1", "1.4": "185.3.b.1"}
        says: A copy or other layer effect can give a token a domain.
      - key: token_board_or_chain
        numbers: {"1.5": "186", "1.4": "186", "1.3": "183", "1.2": "180", "1.1": "177"}
        says: A token can exist only on the board or on the chain.
      - key: token_ceases_to_exist
        numbers: {"1.5": "186.1", "1.4": "186.1", "1.3": "183.1", "1.2": "180.1", "1.1": "177.1"}
        says: A token sent to a hand, deck, trash or Banishment gets there and at once stops existing.
      - key: standard_tokens
        numbers: {"1.5": "187", "1.4": "187", "1.3": "184", "1.2": "181", "1.1": "178"}
        says: Named tokens have set characteristics beyond those that the effect spells out.
      - key: recruit_token
        numbers: {"1.5": "187.1", "1.4": "187.1", "1.3": "184.1", "1.2": "181.1", "1.1": "178.1"}
        says: A Recruit is a 1 Might unit token tagged Recruit.
      - key: sprite_token
        numbers: {"1.5": "187.2", "1.4": "187.2", "1.3": "184.2", "1.2": "181.2", "1.1": "178.2"}
        says: A Sprite is a 3 Might unit token tagged Fae, with Temporary.
      - key: sand_soldier_token
        numbers: {"1.5": "187.3", "1.4": "187.3", "1.3": "184.3"}
        says: A Sand Soldier is a 2 Might unit token tagged Shurima.
      - key: mech_token
        numbers: {"1.5": "187.4", "1.4": "187.4", "1.3": "184.4"}
        says: A Mech is a 3 Might unit token tagged Mech.
      - key: gold_token
        numbers: {"1.5": "187.5", "1.4": "187.5", "1.3": "184.5"}
        says: Gold is a gear token that can be exhausted and killed, as a Reaction, for 1 Power of any domain.
      - key: reflection_token
        numbers: {"1.5": "187.6", "1.4": "187.6", "1.3": "184.6"}
        says: A Reflection is a unit token of 0 Might.
      - key: bird_token
        numbers: {"1.5": "187.7", "1.4": "187.7", "1.3": "184.7"}
        says: A Bird is a 1 Might unit token tagged Bird, with Deflect.
      - key: brush_token
        numbers: {"1.5": "187.8", "1.4": "187.8", "1.3": "184.8"}
        says: Brush is a battlefield token that gives +1 Might to Birds, Cats, Dogs, Poros and Iverns there, and that may be swapped back on scoring it.
      - key: baron_pit_token
        numbers: {"1.5": "187.9", "1.4": "187.9", "1.3": "184.9"}
        says: The Baron Pit is a battlefield token that units can move to from any location.
      - key: tentacle_token
        numbers: {"1.5": "187.10", "1.4": "187.10"}
        says: A Tentacle is a 1 Might unit token tagged Bilgewater.
      - key: shadow_clone_token
        numbers: {"1.5": "187.11", "1.4": "187.11"}
        says: A Shadow Clone is a 0 Might unit token that, on attacking, can banish a unit in its controller's trash to gain Assault 4 for the turn.
      - key: bomb_token
        numbers: {"1.5": "187.12"}
        says: A Bomb is a gear token with Deploy whose Deathknell deals 2 to an enemy unit there and kills its controller's other Bombs there.
